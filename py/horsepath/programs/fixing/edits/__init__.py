"""The table of candidate edits. A new kind is one function with `@edit`, and its sentence.

The function yields what it would change. Its sentence is `edit_NAME` in messages/fixing.py, and
says what is wrong without giving the fix away.
"""

from __future__ import annotations

from horsepath.programs.fixing.edits import declarations, expressions, missing, output, statements
from horsepath.programs.fixing.edits.table import TABLE, Code, Edit

__all__ = [
    "Code",
    "Edit",
    "declarations",
    "edits_of",
    "expressions",
    "missing",
    "output",
    "statements",
]


def edits_of(code: Code) -> list[Edit]:
    """Returns every candidate, with the likeliest first. No two give the same program."""
    found: dict[object, Edit] = {}
    for edit in sorted((edit for entry in TABLE for edit in entry(code)), key=code.rank):
        splices = [
            each for each in edit.splices if code.tree.text[each.start : each.end] != each.text
        ]
        if splices:
            found.setdefault(frozenset(splices), edit._replace(splices=tuple(splices)))
    return [*found.values()]
