"""The table of candidate edits. A new kind is one function with `@edit`, and its sentence.

The function yields what it would change. Its sentence is `edit_NAME` in messages/fixing.json, and
says what is wrong without giving the fix away.
"""

from functools import partial

from horsepath.programs.fixing.edits import (  # noqa: F401 - importing them fills the table
    conditions,
    declarations,
    guards,
    moves,
    names,
    output,
    sizes,
    state,
    statements,
    values,
)
from horsepath.programs.fixing.edits.code import Code, Hints
from horsepath.programs.fixing.edits.table import TABLE, Edit

__all__ = ["Code", "Edit", "Hints", "edits_of"]

_NEAR_SUSPECT, _OF_THE_KIND, _NEVER_RAN = -0.4, -0.8, 2.0  # added to an edit's rarity


def edits_of(code: Code) -> list[Edit]:
    """Returns every candidate, with the likeliest first. No two make the same splices."""
    edits = [edit for entry in TABLE for edit in entry(code)]
    text, found = code.tree.text, dict[object, Edit]()
    for edit in sorted(edits, key=partial(_rank, code.hints)):
        splices = tuple(each for each in edit.splices if text[each.start : each.end] != each.text)
        if splices:
            found.setdefault(frozenset(splices), edit._replace(splices=splices))
    return [*found.values()]


def _rank(hints: Hints, edit: Edit) -> float:
    line = edit.cause.line or 0
    around = {line - 1, line, line + 1}
    is_suspect = not around.isdisjoint(hints.suspect_lines)
    never_ran = bool(hints.lines_run) and around.isdisjoint(hints.lines_run) and not edit.is_alone
    fits = edit.cause.kind in hints.kinds
    return edit.rarity + _NEAR_SUSPECT * is_suspect + _OF_THE_KIND * fits + _NEVER_RAN * never_ran
