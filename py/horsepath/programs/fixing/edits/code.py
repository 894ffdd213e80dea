"""A failing program, as the entries of the table of edits read it and write to it."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from horsepath.judges.problem import Problem
from horsepath.programs.kinds import Kind
from horsepath.programs.source.moves import MoveTable, move_table
from horsepath.programs.source.shapes import function_name, includes, integer_of, reads_input
from horsepath.programs.source.splices import Splice
from horsepath.programs.source.tree import BLOCKS, FUNCTIONS, LOOPS, Node, Tree
from horsepath.programs.source.variables import Variable, Variables
from horsepath.programs.tracing.faults import Fault

__all__ = ["Code", "Hints", "block_of", "siblings_of"]

_HOLDERS = (*BLOCKS, "translation_unit")
_NOT_CODE = (
    "ERROR", "sizeof_expression", "template_argument_list", "array_declarator",
    "lambda_capture_specifier",
)  # fmt: skip


class Hints(NamedTuple):
    """What the failure and its trace suggest."""

    expected: str = ""
    actual: str = ""
    is_large: bool = False
    """Whether only a large input fails."""
    faults: Sequence[Fault] = ()
    suspect_lines: Sequence[int] = ()
    lines_run: Sequence[int] = ()
    kinds: Sequence[Kind] = ()
    """Those of the causes that are known already."""


def block_of(statement: Node) -> list[Node]:
    """Returns the statements of a loop's or a function's body, or of a first branch."""
    body = statement.get("body") or statement.get("consequence")
    if body is None:
        return []
    return body.parts if body.kind in BLOCKS else [body]


def siblings_of(statement: Node) -> tuple[list[Node], list[Node]]:
    """Returns the statements of the same block that stand before it, and those after it."""
    if statement.parent.kind not in _HOLDERS:
        return [], []
    parts = [each for each in statement.parent.parts if each.is_statement]
    at = parts.index(statement)
    return parts[:at], parts[at + 1 :]


class Code:
    """A program, with the ways to write new code in its language and its layout."""

    def __init__(self, tree: Tree, problem: Problem, hints: Hints) -> None:
        self.tree, self.problem, self.hints = tree, problem, hints
        self.variables, self.is_python = Variables(tree), tree.is_python
        self.both = "and" if self.is_python else "&&"
        self.either = "or" if self.is_python else "||"
        self.negation = "not " if self.is_python else "!"
        self.end = "" if self.is_python else ";"

    @cached_property
    def move_table(self) -> MoveTable | None:
        """Its table of moves, if it has one."""
        return move_table(self.tree, self.problem.steps)

    @cached_property
    def nodes(self) -> list[Node]:
        """All that runs, and is no part of a declaration that the compiler works out."""
        return [node for node in self.tree.root.walk() if self.is_python or _runs(node)]

    @cached_property
    def statements(self) -> list[Node]:
        """The statements that stand in a block or a branch, but for the blocks themselves."""
        statements = (node for node in self.nodes if node.is_statement)
        return [s for s in statements if s.kind not in BLOCKS and s.field != "initializer"]

    @cached_property
    def reads(self) -> list[Node]:
        """The simple statements that read input."""
        return [*filter(reads_input, self.find("expression_statement"))]

    @cached_property
    def main(self) -> Node | None:
        """The function at which a program in C or C++ begins."""
        functions = [] if self.is_python else self.tree.find("function_definition")
        return next((f for f in functions if function_name(f) == "main" and block_of(f)), None)

    @cached_property
    def functions_with_values(self) -> set[str]:
        """The names of its own functions that may return a number."""
        functions = self.tree.find(*FUNCTIONS)
        kinds = "", "int", "long long", "ll", "double"
        return {function_name(each) for each in functions if each.text_of("type") in kinds}

    def find(self, *kinds: str, within: Node | None = None) -> list[Node]:
        """Returns those `nodes` that are of these kinds."""
        scope = within or self.tree.root
        return [node for node in self.nodes if node.kind in kinds and scope.holds(node)]

    def faulted(self, kind: str) -> list[Variable]:
        """Returns the variables with a fault of this kind, but for any with a negative index."""
        faults = [each for each in self.hints.faults if each.cause.kind == kind]
        names = {each.name for each in faults} - {each.name for each in faults if each.at < 0}
        named = [each for each in self.variables.all if each.name in names]
        declared = {each.declared for each in faults}  # an earlier edit may have moved the lines
        return [each for each in named if each.node.line in declared] or named

    def constant_value(self, node: Node) -> int | None:
        """Returns the value of a number, or of a constant that is defined as one."""
        named = self.variables.of(node)
        return integer_of(named.value if named and named.is_constant else node)

    def filling(self, name: str, byte: str) -> str:
        """Returns the statement that fills an array, even if `memset` is not declared."""
        has_header = includes(self.tree).keys() & {"string.h", "cstring", "bits/stdc++.h"}
        return f"{'' if has_header else '__builtin_'}memset({name}, {byte}, sizeof({name}));"

    def is_number(self, name: Node) -> bool:
        """Whether `name` is a variable that holds one number."""
        variable = self.variables.of(name)
        return variable is not None and variable.is_number

    def sees(self, place: Node, expression: Node) -> bool:
        """Whether every name in `expression` is a variable that can be named at `place`."""
        names = expression.find("identifier")
        return all(self.variables.seen_from(place, each.text) for each in names)

    def guarded(self, test: str, statement: str) -> str:
        """Returns the text of a statement that runs only if `test` holds."""
        return f"if {test}: {statement}" if self.is_python else f"if ({test}) {statement}"

    def indent_of(self, node: Node) -> str | None:
        """Returns the white space before `node`, if nothing else is before it on its line."""
        before = self.tree.text[self.tree.line_starts[node.line - 1] : node.start]
        return None if before.strip() else before

    def before(self, statement: Node, text: str) -> Splice:
        """Returns the splice that puts the statement `text` before `statement`."""
        if statement.parent.kind not in _HOLDERS:
            return statement.replaced(f"{{ {text} {statement.text} }}")
        return Splice(statement.start, statement.start, text + self._gap(statement))

    def after(self, statement: Node, text: str) -> Splice:
        """Returns the splice that puts the statement `text` after `statement` and its comment."""
        if statement.parent.kind not in _HOLDERS:
            return statement.replaced(f"{{ {statement.text} {text} }}")
        line_end = self.tree.line_starts[self.tree.line_at(statement.end)] - 1
        rest = self.tree.text[statement.end : line_end].strip()
        ends_line = not rest or rest.startswith(("//", "#"))
        at = line_end if ends_line and self.indent_of(statement) is not None else statement.end
        return Splice(at, at, self._gap(statement) + text)

    def otherwise(self, branch: Node, text: str) -> Splice:
        """Returns the splice that gives `branch` an `else` with the statement `text`."""
        keyword = "else:" if self.is_python else "else"
        return branch.replaced(f"{branch.text}\n{self.indent_of(branch) or ''}{keyword} {text}")

    def without(self, statement: Node) -> Splice:
        """Returns the splice that deletes `statement`, and its line if nothing else is on it."""
        if statement.parent.kind not in _HOLDERS:
            return statement.replaced("{}")
        if self.is_python and len(statement.parent.parts) == 1:
            return statement.replaced("pass")
        begin = self.tree.line_starts[statement.line - 1]
        end = self.tree.line_starts[self.tree.line_at(statement.end)]
        if self.tree.text[begin : end - 1].strip() == statement.text:
            return Splice(begin, min(end, len(self.tree.text)), "")
        return statement.replaced("pass" if self.is_python else "")

    def move(self, statement: Node, anchor: Node, is_after: bool) -> tuple[Splice, ...]:
        """Returns the splices that move `statement` beside `anchor`, if it can stand there."""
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
        if is_after and anchor.end == statement.end:  # in Python, it ends the anchor's block
            return (Splice(statement.start - len(old), statement.end, new + text),)
        return self.without(statement), (self.after if is_after else self.before)(anchor, text)

    def _gap(self, statement: Node) -> str:
        if (indent := self.indent_of(statement)) is not None:
            return f"\n{indent}"
        return "; " if self.is_python else " "


def _runs(node: Node) -> bool:
    path = [*node.ancestors()]
    is_static = any(e.kind == "declaration" and e.text.startswith("static") for e in path)
    kinds = {each.kind for each in path}
    return "compound_statement" in kinds and not (is_static or kinds.intersection(_NOT_CODE))
