"""The table of edits: what its entries give back, and how a function is entered in it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from horsepath.errors import Note
from horsepath.programs.fixing.edits.code import Code
from horsepath.programs.kinds import Cause, Kind
from horsepath.programs.source.splices import Splice
from horsepath.programs.source.tree import Node

__all__ = ["TABLE", "Edit", "Proposals", "change", "edit", "insertion", "redeclaration"]


class Proposal(NamedTuple):
    """`splices` that change something about `node`. `rarity` is added to that of the entry."""

    node: Node
    splices: tuple[Splice, ...]
    rarity: float
    is_alone: bool = False
    is_placed: bool = False
    """Whether its line is where the splice is, even if `node` is elsewhere."""

    @property
    def line(self) -> int:
        """The line that the student is shown."""
        tree, (start, end, _) = self.node.tree, self.splices[0]
        is_inside = self.node.holds(tree.covering(start, end))
        return tree.line_at(start) if self.is_placed or is_inside else self.node.line

    @property
    def quotation(self) -> str:
        """The first line of `node`, up to any block."""
        line = self.node.text.partition("\n")[0]
        return (line.partition("{")[0] or line).strip()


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


Proposals = Iterator[Proposal]
Entry = Callable[[Code], Proposals]
TABLE: list[Callable[[Code], Iterator[Edit]]] = []


def change(node: Node, *splices: Splice, rarity: float = 0) -> Proposal:
    """Returns the proposal to change running code. Without splices it is passed over."""
    return Proposal(node, splices, rarity)


def insertion(about: Node, splice: Splice, rarity: float = 0) -> Proposal:
    """Returns the proposal to add what is missing. Its sentence quotes `about`."""
    return Proposal(about, (splice,), rarity, is_placed=True)


def redeclaration(node: Node, *splices: Splice, rarity: float = 0) -> Proposal:
    """Returns the proposal to change what is fixed when the program is compiled."""
    return Proposal(node, splices, rarity, is_alone=True)


def edit(kind: Kind, rarity: float) -> Callable[[Entry], Entry]:
    """Enters a function in the table, with the kind of cause that its edits show."""

    def enter(entry: Entry) -> Entry:
        def edits(code: Code) -> Iterator[Edit]:
            for each in entry(code):
                if each.splices:
                    note = Note(f"edit_{entry.__name__}", each.line, text=each.quotation)
                    yield Edit(Cause(kind, note), each.splices, rarity + each.rarity, each.is_alone)

        TABLE.append(edits)
        return entry

    return enter
