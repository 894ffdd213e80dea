"""How a function is entered in the table of edits, what it yields, and how edits are ranked."""

from collections import Counter
from collections.abc import Callable, Iterator
from math import log
from typing import NamedTuple

from horsepath.errors import Note
from horsepath.programs.fixing.edits.code import Code
from horsepath.programs.kinds import Cause, CauseKind
from horsepath.programs.source.splices import Splice
from horsepath.programs.source.tree import Node

LIKELIEST = 250
"""Most fixes are among so many edits."""

_NEAR_SUSPECT, _OF_KNOWN_KIND, _NEVER_RAN = -0.4, -0.8, 2.0  # added to an edit's rarity
_FOR_CROWDING, _RUNS_A_BUILD = 0.3, 100


class Edit(NamedTuple):
    """A candidate. One that `is_alone` changes a declaration, and so needs a build of its own."""

    cause: Cause
    splices: tuple[Splice, ...]
    rarity: float
    """How seldom this is the bug. Of the edits that pass, the least rare is offered."""
    is_alone: bool

    @property
    def is_sure(self) -> bool:
        """Whether it changes what is hardly ever right, such as `=` in a condition."""
        return self.rarity < 1


class Suggestion(NamedTuple):
    """`splices`, whose sentence quotes `node`. `rarity` is added to that of the whole entry."""

    node: Node
    splices: tuple[Splice, ...]
    rarity: float
    is_alone: bool = False
    is_shown_at_splice: bool = False
    """Whether the student is shown the line of the splice, even if `node` is elsewhere."""

    def note(self, code: str) -> Note:
        """Returns its sentence, which quotes the first line of `node`, up to any block."""
        node, (start, end, _) = self.node, self.splices[0]
        is_inside = node.start <= start and end <= node.end
        line = node.tree.line_at(start) if self.is_shown_at_splice or is_inside else node.line
        text = node.text.partition("\n")[0]
        return Note(code, line, text=(text.partition("{")[0] or text).strip())


Suggestions = Iterator[Suggestion]
EditRule = Callable[[Code], Suggestions]
_TABLE: dict[EditRule, tuple[CauseKind, float, bool | None]] = {}


def edit(
    kind: CauseKind, rarity: float, python: bool | None = None
) -> Callable[[EditRule], EditRule]:
    """Enters a function in the table, with the kind of cause that its edits show.

    With `python`, it is only for programs in Python or, if that is False, only for the others.
    """

    def enter(entry: EditRule) -> EditRule:
        _TABLE[entry] = kind, rarity, python
        return entry

    return enter


def change(node: Node, *splices: Splice, rarity: float = 0) -> Suggestion:
    """Proposes to change running code. A proposal that changes nothing is dropped."""
    return Suggestion(node, splices, rarity)


def rewrite(node: Node, text: str, rarity: float = 0) -> Suggestion:
    """Proposes `text` in place of `node`."""
    return Suggestion(node, (node.replaced(text),), rarity)


def insertion(about: Node, splice: Splice, rarity: float = 0) -> Suggestion:
    """Proposes to add what is missing. Its sentence quotes `about`."""
    return Suggestion(about, (splice,), rarity, is_shown_at_splice=True)


def rebuild(node: Node, *splices: Splice, rarity: float = 0) -> Suggestion:
    """Proposes to change what is fixed at compile time, such as a declaration."""
    return Suggestion(node, splices, rarity, is_alone=True)


def edits_of(code: Code) -> list[Edit]:
    """Returns every candidate, with the likeliest first. No two make the same splices."""
    text, edits = code.tree.text, []
    for entry, (kind, rarity, python) in _TABLE.items():
        for each in entry(code) if python in (None, code.is_python) else ():
            if splices := tuple(s for s in each.splices if text[s.start : s.end] != s.text):
                cause = Cause(kind, each.note(f"edit_{entry.__name__}"))
                edits.append(Edit(cause, splices, rarity + each.rarity, each.is_alone))

    def rank(edit: Edit) -> float:
        line, hints = edit.cause.line or 0, code.hints
        around = {line - 1, line, line + 1}
        is_suspect = not around.isdisjoint(hints.suspect_lines)
        never_ran = hints.lines_run and around.isdisjoint(hints.lines_run) and not edit.is_alone
        bonus = _OF_KNOWN_KIND * (edit.cause.kind in hints.kinds)
        return edit.rarity + _NEAR_SUSPECT * is_suspect + bonus + _NEVER_RAN * bool(never_ran)

    distinct: dict[frozenset[Splice], Edit] = {}
    for candidate in sorted(edits, key=rank):
        distinct.setdefault(frozenset(candidate.splices), candidate)
    counts = Counter(each.cause.note.code for each in distinct.values())

    def rank_in_crowd(edit: Edit) -> float:
        """Ranks an edit lower if its entry proposes many, or if it costs a build of its own."""
        crowd = _RUNS_A_BUILD if edit.is_alone else counts[edit.cause.note.code]
        return rank(edit) + _FOR_CROWDING * log(crowd)

    unlikely = set(sorted(distinct.values(), key=rank_in_crowd)[LIKELIEST:])
    return sorted(distinct.values(), key=unlikely.__contains__)
