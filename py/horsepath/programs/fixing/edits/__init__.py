"""The table of candidate edits. A new kind is one function with `@edit`, and its sentence.

The function's docstring names a bug, and it yields the changes that would fix that. Its sentence is
`edit_NAME` in messages/fixing.json, and says what is wrong without giving the fix away.
"""

from horsepath.programs.fixing.edits import (  # noqa: F401 - importing them fills the table
    conditions,
    declarations,
    guards,
    names,
    output,
    sizes,
    state,
    statements,
    values,
)
from horsepath.programs.fixing.edits.code import Code, Hints
from horsepath.programs.fixing.edits.table import Edit, edits_of

__all__ = ["Code", "Edit", "Hints", "edits_of"]
