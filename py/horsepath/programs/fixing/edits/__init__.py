"""The table of candidate edits. A new kind is one function with `@edit`, and its sentence.

The function's docstring names a bug, and it yields the changes that would fix that. Its sentence is
`edit_NAME` in messages/fixing.json, and says what is wrong without giving the fix away.
"""

from importlib import import_module

from horsepath.programs.fixing.edits.code import Code, Hints
from horsepath.programs.fixing.edits.table import Edit, edits_of

__all__ = ["Code", "Edit", "Hints", "edits_of"]

# Importing these fills the table. Of two edits that are equally likely, the earlier is tried first.
_MODULES = "conditions declarations guards values names output sizes state statements"
for _module in _MODULES.split():
    import_module(f"{__name__}.{_module}")
