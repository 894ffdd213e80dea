"""What the entries of the table of edits are given, and what they give back."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from horsepath.errors import Note
from horsepath.judges.problem import Problem
from horsepath.programs.kinds import Cause, Kind
from horsepath.programs.source.moves import MoveTable, move_table
from horsepath.programs.source.splices import Splice
from horsepath.programs.source.tree import BLOCKS, LOOPS, Node, Tree
from horsepath.programs.source.variables import Variables
from horsepath.programs.tracing.faults import Fault

__all__ = ["TABLE", "Code", "Edit", "Hints", "Proposal", "edit", "proposal"]

_NEAR_SUSPECT, _NEVER_RAN = -0.4, 2.0
_NOT_CODE = (
    "ERROR",
    "sizeof_expression",
    "template_argument_list",
    "array_declarator",
    "lambda_capture_specifier",
)


class Hints(NamedTuple):
    """What the failure and its trace suggest."""

    expected: str = ""
    actual: str = ""
    is_large: bool = False
    """Whether only a large input fails."""
    faults: Sequence[Fault] = ()
    suspect_lines: Sequence[int] = ()
    lines_run: Sequence[int] = ()


class Proposal(NamedTuple):
    """`splices` that change something about `node`. `rarity` says how seldom that is the bug."""

    node: Node
    splices: tuple[Splice, ...]
    rarity: float
    is_alone: bool
    is_placed: bool
    """Whether its line is where the splice is, as for what is missing, and not where `node` is."""


class Edit(NamedTuple):
    """A candidate. One that `is_alone` changes a declaration, and so needs a build of its own."""

    cause: Cause
    splices: tuple[Splice, ...]
    rarity: float
    is_alone: bool


def proposal(
    node: Node, *splices: Splice, rarity: float = 0, is_alone: bool = False, is_placed: bool = False
) -> Proposal:
    """Returns a proposal. Its `rarity` is added to that of its entry."""
    return Proposal(node, splices, rarity, is_alone, is_placed)


Entry = Callable[["Code"], Iterable[Proposal]]
TABLE: list[Callable[[Code], Iterator[Edit]]] = []


def edit(kind: Kind, rarity: float) -> Callable[[Entry], Entry]:
    """Enters a function in the table. Of the fixes that pass, the least rare is the one offered."""

    def enter(entry: Entry) -> Entry:
        def edits(code: Code) -> Iterator[Edit]:
            for node, splices, more, is_alone, is_placed in entry(code):
                if not splices:
                    continue
                line = (
                    code.tree.line_at(splices[0].start)
                    if is_placed or node.holds(code.tree.covering(*splices[0][:2]))
                    else node.line
                )
                note = Note(
                    f"edit_{entry.__name__}",
                    line,
                    text=node.flat_text.partition("{")[0] or node.flat_text,
                )
                yield Edit(Cause(kind, note), splices, rarity + more, is_alone)

        TABLE.append(edits)
        return entry

    return enter


class Code:
    """A failing program, with the ways to write new code in its language and its layout."""

    def __init__(self, tree: Tree, problem: Problem, hints: Hints) -> None:
        self.tree, self.problem, self.hints = tree, problem, hints
        self.variables, self.is_python = Variables(tree), tree.is_python
        self.both, self.either, self.negation = (
            ("and", "or", "not ") if self.is_python else ("&&", "||", "!")
        )
        self.end = "" if self.is_python else ";"

    @cached_property
    def move_table(self) -> MoveTable | None:
        """Its table of moves, if it has one."""
        return move_table(self.tree, self.problem.steps)

    @cached_property
    def statements(self) -> list[Node]:
        """The statements that stand in a block or a branch, but for the blocks themselves."""
        return [
            node
            for node in self.tree.root.walk()
            if node.is_statement and node.kind not in BLOCKS and self.is_code(node)
            and node.field != "initializer"
        ]  # fmt: skip

    def rank(self, edit: Edit) -> float:
        """Returns a number that is lower for a likelier edit."""
        line, hints = edit.cause.line or 0, self.hints
        is_near = any(abs(line - suspect) <= 1 for suspect in hints.suspect_lines)
        has_run = (
            edit.is_alone or not hints.lines_run or any(abs(line - n) <= 1 for n in hints.lines_run)
        )
        return edit.rarity + _NEAR_SUSPECT * is_near + _NEVER_RAN * (not has_run)

    def find(self, *kinds: str) -> list[Node]:
        """Returns the nodes of these kinds that are running code."""
        return [node for node in self.tree.find(*kinds) if self.is_code(node)]

    def is_code(self, node: Node) -> bool:
        """Whether `node` runs, and is no part of a declaration that the compiler works out."""
        if self.is_python:
            return True
        path = [*node.ancestors()]
        is_fixed = any(
            each.kind in _NOT_CODE
            or (each.kind == "declaration" and each.text.startswith("static"))
            for each in path
        )
        return not is_fixed and any(each.kind == "compound_statement" for each in path)

    def indent_of(self, node: Node) -> str | None:
        """Returns the white space before `node`, if nothing else is before it on its line."""
        before = self.tree.text[self.tree.line_starts[node.line - 1] : node.start]
        return None if before.strip() else before

    def before(self, statement: Node, text: str) -> Splice:
        """Returns the splice that puts the statement `text` before `statement`."""
        return self._beside(statement, text, statement.start, f"{text}{self._gap(statement)}")

    def after(self, statement: Node, text: str) -> Splice:
        """Returns the splice that puts the statement `text` after `statement`."""
        line_end = self.tree.line_starts[self.tree.line_at(statement.end)] - 1
        rest = self.tree.text[statement.end : line_end].strip()
        is_last = self.indent_of(statement) is not None and (
            not rest or rest.startswith(("//", "#"))
        )
        return self._beside(
            statement, text, line_end if is_last else statement.end, f"{self._gap(statement)}{text}"
        )

    def without(self, statement: Node) -> Splice:
        """Returns the splice that deletes `statement`, and its line if nothing else is on it."""
        if statement.parent.kind not in (*BLOCKS, "translation_unit"):
            return statement.replaced("{}")
        if self.is_python and len(statement.parent.parts) == 1:
            return statement.replaced("pass")
        begin, end = (
            self.tree.line_starts[statement.line - 1],
            self.tree.line_starts[self.tree.line_at(statement.end)],
        )
        if self.tree.text[begin : end - 1].strip() == statement.text:
            return Splice(begin, min(end, len(self.tree.text)), "")
        return statement.replaced("pass" * self.is_python)

    def move(self, statement: Node, anchor: Node, is_after: bool) -> tuple[Splice, ...]:
        """Returns the splices that move `statement` beside `anchor`; none if it cannot stand there."""
        place = [*anchor.walk()][-1] if is_after and anchor.kind == "declaration" else anchor
        used = filter(None, map(self.variables.of, statement.find("identifier")))
        outer = (each for each in used if not statement.holds(each.node))
        jumps = statement.find("break_statement", "continue_statement")
        needs_loop = any(not statement.holds(each.enclosing(*LOOPS) or anchor) for each in jumps)
        if needs_loop and not anchor.enclosing(*LOOPS):
            return ()
        if any(self.variables.seen_from(place, each.name) is not each for each in outer):
            return ()
        old, new = self.indent_of(statement) or "", self.indent_of(anchor) or ""
        text = statement.text.replace(f"\n{old}", f"\n{new}")
        return self.without(statement), (self.after if is_after else self.before)(anchor, text)

    def _gap(self, statement: Node) -> str:
        indent = self.indent_of(statement)
        return f"\n{indent}" if indent is not None else "; " if self.is_python else " "

    def _beside(self, statement: Node, text: str, at: int, insertion: str) -> Splice:
        if statement.parent.kind in (*BLOCKS, "translation_unit"):
            return Splice(at, at, insertion)
        both = (text, statement.text) if at == statement.start else (statement.text, text)
        return statement.replaced(f"{{ {' '.join(both)} }}")
