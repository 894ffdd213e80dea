"""Writing many edits of a C or C++ program into its source, as choices that are made at run time.

An edited value becomes `hp_choices[place] == 1 ? edit1 : ... : original`, a test a `switch`, and a
statement a chain of `if` and `else`. Each place has its own choice, so one run can have several
edits. Each alternative begins a line, so that a compiler's errors name the edits to drop.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import product
from typing import Literal, NamedTuple

from horsepath.programs.fixing.edits import Edit
from horsepath.programs.source.splices import Splice, Wrap, spliced, wrapping
from horsepath.programs.source.tree import BLOCKS, LOOPS, Node, Tree
from horsepath.programs.toolchain.draft import Draft

_MARK = "/*variant "
_LISTS = ("initializer_list", "argument_list", "comma_expression")
_NEVER_CHOSEN = ("initializer_list", "argument_list", "declaration", "lambda_expression")

PlaceRole = Literal["statement", "gap", "test", "effect", "value"]


class _Template(NamedTuple):
    """How a choice is written: its opening, each `other` alternative, and the original's frame."""

    opening: str
    other: str
    own: str
    closing: str


# A line end follows each edited statement, which may end in a comment. A test can have hundreds of
# alternatives, and gcc takes seconds over so long a chain of `?:`.
_BRANCH = "if (%(choice)s == %(number)d) { %(text)s\n} else"
_FORMS = {
    "statement": _Template("\n{ HP_SPEND(1);", _BRANCH, "", " }"),
    "gap": _Template("\n{ HP_SPEND(1);", _BRANCH, "; }", ""),
    "value": _Template("(HP_SPEND(1),", "%(choice)s == %(number)d ? (%(text)s) :", "(", "))"),
    "effect": _Template(
        "(HP_SPEND(1),", "%(choice)s == %(number)d ? (void)(%(text)s) :", "(void)(", "))"
    ),
    "test": _Template(
        "({ char hp_holds; HP_SPEND(1); switch (%(choice)s) {",
        "case %(number)d: hp_holds = !!(%(text)s); break;",
        "default: hp_holds = !!(",
        "); } hp_holds; })",
    ),
}


class _Place(NamedTuple):
    """A stretch of the source that can become a choice. A `gap` lies between two statements."""

    start: int
    end: int
    role: PlaceRole

    def holds(self, other: _Place) -> bool:
        """Whether `other` is inside it. A gap at either of its ends is not."""
        is_within = self.start <= other.start and other.end <= self.end
        is_at_an_end = other.role == "gap" and other.start in (self.start, self.end)
        return is_within and not is_at_an_end and other != self


class EditPlaces:
    """Where in a program each of some numbered edits would be chosen."""

    def __init__(self, draft: Draft, edits: dict[int, Edit]) -> None:
        self._draft = draft
        self.places: dict[int, dict[_Place, list[Splice]]] = {}
        """The splices of each edit that has a place, by its number."""
        labels = [each.start for each in draft.tree.find("labeled_statement")]
        for number, edit in edits.items():
            places = _places(draft.tree, edit)
            # A copy of a place with a label would define that label again.
            if places and not any(s <= label < end for s, end, _ in places for label in labels):
                self.places[number] = places
        distinct = dict.fromkeys(place for places in self.places.values() for place in places)
        self._indices = {place: index for index, place in enumerate(distinct)}

    def made_by(self, numbers: Collection[int]) -> list[tuple[int, int]]:
        """Returns the index of each place that these edits change, with the edit's number."""
        return [(self._indices[place], n) for n in numbers for place in self.places[n]]

    def clash(self, one: int, other: int) -> bool:
        """Whether one run cannot have both edits, since one replaces a place of the other."""
        pairs = product(self.places[one], self.places[other])
        return any(a == b or a.holds(b) or b.holds(a) for a, b in pairs)

    def text(self, numbers: Collection[int], chosen: Collection[int]) -> str:
        """Returns the source with the edits `chosen`. The places of all `numbers` count steps."""
        alternatives: dict[_Place, list[tuple[int, str]]] = defaultdict(list)
        for number in numbers:
            for place, splices in self.places[number].items():
                others = alternatives[place]
                if number in chosen:
                    others.append((number, _edited(self._draft, place, splices)))
        outside_in = sorted(alternatives, key=lambda place: place.role != "statement")
        wraps = [_choice(place, self._indices[place], alternatives[place]) for place in outside_in]
        return spliced(self._draft.tree.text, [*wrapping(wraps), *self._draft.splices])


def owners_of(text: str, lines: Collection[int | None]) -> set[int]:
    """Returns the numbers of the edits that these lines of a text with choices belong to.

    If they are all the original's, they belong to all the edits of the choice before them.
    """
    owners, choosers, choice, is_open = set[int](), set[int](), list[int](), False
    for number, line in enumerate(text.split("\n"), 1):
        if line.startswith(_MARK):
            owner = int(line.removeprefix(_MARK).partition("*")[0])
            choice, is_open = [*(choice if is_open else []), owner], owner > 0
        if number in lines:
            owners.update(choice[-1:])
            choosers.update(choice)
    return owners - {0} or choosers - {0}


def _edited(draft: Draft, place: _Place, splices: Sequence[Splice]) -> str:
    """Returns the text of `place` with `splices`, and with the draft's own that they leave."""
    kept = [
        each
        for each in draft.splices
        if place.start <= each.start < place.end
        and not any(splice.start <= each.start < splice.end for splice in splices)
    ]
    return spliced(draft.tree.text, [*splices, *kept], place.start, place.end)


def _choice(place: _Place, index: int, alternatives: list[tuple[int, str]]) -> Wrap:
    form, choice = _FORMS[place.role], {"choice": f"hp_choices[{index}]"}
    opening = form.opening % choice
    for number, text in alternatives:
        opening += f"\n{_MARK}{number}*/ " + form.other % {**choice, "number": number, "text": text}
    return Wrap(place.start, place.end, f"{opening}\n{_MARK}0*/ {form.own}", form.closing)


def _places(tree: Tree, edit: Edit) -> dict[_Place, list[Splice]]:
    """Returns the splices of `edit` by the place that each changes; nothing if one has no place."""
    splices = [_trimmed(tree, each) for each in edit.splices]
    if any(_changes_nesting(tree, each) for each in splices):
        whole = tree.covering(min(s.start for s in splices), max(s.end for s in splices))
        block = whole if whole.kind in BLOCKS else whole.enclosing("compound_statement")
        return {_Place(block.start, block.end, "statement"): splices} if block else {}
    places = [place for each in splices if (place := _place_of(tree, each))]
    if len(places) < len(splices):
        return {}
    found: dict[_Place, list[Splice]] = defaultdict(list)
    for splice, place in zip(splices, places, strict=True):
        holders = [other for other in places if other.holds(place)]
        found[max(holders, key=lambda each: each.end - each.start, default=place)].append(splice)
    return found


def _changes_nesting(tree: Tree, splice: Splice) -> bool:
    old, new = tree.text[splice.start : splice.end], splice.text
    is_balanced = new.count("{") - new.count("}") == old.count("{") - old.count("}")
    return not is_balanced or new.split()[:1] == ["else"] or old in (";", "else")


def _trimmed(tree: Tree, splice: Splice) -> Splice:
    """Returns the splice without the white space at its ends, as a deleted line has."""
    old = tree.text[splice.start : splice.end]
    if not old.strip():
        return splice
    return Splice(splice.end - len(old.lstrip()), splice.start + len(old.rstrip()), splice.text)


def _place_of(tree: Tree, splice: Splice) -> _Place | None:
    if splice.start == splice.end and splice.text.rstrip()[-1:] in (";", "}"):
        return _Place(splice.start, splice.end, "gap")
    node = tree.covering(splice.start, splice.end)
    for each in node, *node.ancestors():
        if each.kind == "declaration":
            break
        if each.is_statement and each.kind != "case_statement":
            return _Place(each.start, each.end, "statement")
        if role := _role_of(each):
            return _Place(each.start, each.end, role)
    return None


def _role_of(node: Node) -> PlaceRole | None:
    """Returns what an expression is for, if it has no statement of its own to be edited in."""
    parent = holder = node.parent
    if not node.is_named or node.kind in _NEVER_CHOSEN:
        return None
    if parent.is_statement and node.field in ("condition", "initializer", "update"):
        if parent.kind == "switch_statement":
            return "value"
        return "test" if node.field == "condition" else "effect"
    while holder.kind in _LISTS and holder.field != "arguments":
        holder = holder.parent
    is_first_value = holder.kind == "init_declarator" and node.field != "declarator"
    is_one_of_several = parent.kind == "comma_expression" and node.kind != "comma_expression"
    is_macro_argument = is_one_of_several and holder.parent.kind in LOOPS
    return "value" if is_first_value or is_macro_argument else None
