"""A failing program, as the entries of the table of edits read it and write to it."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from horsepath.judges.problem import Problem
from horsepath.programs.kinds import CauseKind
from horsepath.programs.source.splices import Splice
from horsepath.programs.source.tree import BLOCKS, FUNCTIONS, LOOPS, WRITES, Cell, Node, Tree
from horsepath.programs.source.variables import Variable, Variables
from horsepath.programs.tracing.faults import Fault

_NOT_RUN = ("ERROR", "sizeof_expression", "template_argument_list", "array_declarator")
_NOT_IN_A_SQUARE = ("call_expression", "string_literal", "pointer_expression", *WRITES)
_MAKE_OBJECTS = ("string", "to_string", "make_pair", "begin", "end")
_TESTS = ("&&", "||", "and", "or", "<", "<=", ">", ">=", "==", "!=")
_MOST_SQUARES = 4


class Hints(NamedTuple):
    """What the failure and its trace suggest."""

    expected: str = ""
    actual: str = ""
    is_large: bool = False
    """Whether only a large input fails."""
    faults: Sequence[Fault] = ()
    suspect_lines: Sequence[int] = ()
    lines_run: Sequence[int] = ()
    kinds: Sequence[CauseKind] = ()
    """The kinds of the causes that are known already."""


class Code:
    """A program, with the ways to write new code in its language and its layout."""

    def __init__(self, tree: Tree, problem: Problem, hints: Hints) -> None:
        self.tree, self.problem, self.hints = tree, problem, hints
        self.variables, self.is_python = Variables(tree), tree.is_python
        self.both = "and" if self.is_python else "&&"
        self.either = "or" if self.is_python else "||"
        self.negation = "not " if self.is_python else "!"
        self.end = "" if self.is_python else ";"
        self._found: dict[tuple[str, ...], list[Node]] = {}
        self.nodes = [*tree.root.walk()] if self.is_python else [*_running(tree.root)]
        """All that runs, as opposed to what the compiler works out."""
        statements = (node for node in self.nodes if node.is_statement and node.kind not in BLOCKS)
        self.statements = [s for s in statements if s.field != "initializer"]
        self.reads = [*filter(Node.reads_input, self.find("expression_statement"))]
        self.prints = [*filter(Node.prints, self.statements)]
        self.conditions = [each for each in self.nodes if each.field == "condition"]
        """The whole of each test: in a branch, in a loop, or as a value."""
        for test in self.binary(*_TESTS):
            if not any(other.holds(test) for other in self.conditions):
                self.conditions.append(test)

    @cached_property
    def first_in_main(self) -> Node | None:
        """The first statement of a program in C or C++."""
        mains = [] if self.is_python else self.tree.definitions("main")
        return next((first for each in mains for first in each.block()), None)

    @cached_property
    def functions_with_values(self) -> set[str]:
        """The names of its own functions that may return a number."""
        functions, types = self.tree.find(*FUNCTIONS), ("", "int", "long long", "ll", "double")
        names = {each.function_name() for each in functions if each.text_of("type") in types}
        return names - self._struct_names  # a constructor has no type either

    @cached_property
    def _struct_names(self) -> set[str]:
        structs = [each.parent for each in self.tree.find("field_declaration_list")]
        return {each.parent.text_of("declarator") or each.text_of("name") for each in structs}

    def find(self, *kinds: str, within: Node | None = None) -> list[Node]:
        """Returns those `nodes` that are of these kinds."""
        if kinds not in self._found:
            self._found[kinds] = [node for node in self.nodes if node.kind in kinds]
        return [node for node in self._found[kinds] if within is None or within.holds(node)]

    def binary(self, *operators: str) -> list[Node]:
        """Returns the binary expressions with one of these operators."""
        return [e for e in self.find("binary_expression") if e.text_of("operator") in operators]

    def variables_in(self, node: Node) -> list[Variable]:
        """Returns the variables that `node` names, each once."""
        return [*dict.fromkeys(filter(None, map(self.variables.of, node.find("identifier"))))]

    def declared_by(self, declaration: Node) -> list[Variable]:
        """Returns the variables of a declaration."""
        return [each for each in self.variables.all if each.declaration is declaration]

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
        value = named.value if named and named.is_constant else node
        return value.integer() if value else None

    def filling(self, name: str, byte: str) -> str:
        """Returns the statement that fills an array, even if `memset` is not declared."""
        has_header = self.tree.includes().keys() & {"string.h", "cstring", "bits/stdc++.h"}
        return f"{'' if has_header else '__builtin_'}memset({name}, {byte}, sizeof({name}));"

    def is_number(self, name: Node) -> bool:
        """Whether `name` is a variable that holds one number."""
        variable = self.variables.of(name)
        return variable is not None and variable.is_number

    def is_object(self, node: Node) -> bool:
        """Whether the declared types show that `node` is a string, an array or a struct."""
        if node.kind == "binary_expression" and node.text_of("operator") in ("+", "-"):
            return any(map(self.is_object, node.parts))
        if node.kind == "call_expression":
            return node.called_name() in (*_MAKE_OBJECTS, *self._struct_names)
        cell = node.cell()
        variable = self.variables.of(cell.table if cell else node)
        if not (variable and variable.type) or (cell and cell.member):
            return node.kind == "string_literal"
        is_struct = variable.type.removeprefix("struct ") in self._struct_names
        return is_struct or len(cell.subscripts if cell else ()) < variable.rank

    def sees(self, place: Node, expression: Node) -> bool:
        """Whether every name in `expression` is a variable that can be named at `place`."""
        names = expression.find("identifier")
        return all(self.variables.seen_from(place, each.text) for each in names)

    def can_copy(self, node: Node, place: Node) -> bool:
        """Whether the variables in `node` can still be named at `place`."""
        return all(self.variables.seen_from(place, each.name) for each in self.variables_in(node))

    def squares_in(self, scope: Node, place: Node) -> list[tuple[str, str]]:
        """Returns the pairs in `scope` that may be a square at `place`, the nearest first."""

        def is_usable(node: Node) -> bool:
            if node.kind == "identifier":
                return self.is_number(node) and self.sees(place, node)
            is_plain = node.find("identifier") and not node.find(*_NOT_IN_A_SQUARE)
            return bool(is_plain) and self.sees(place, node)

        groups = [each.parts for each in scope.find("argument_list", "initializer_list")]
        cells = map(Node.cell, scope.find("subscript_expression"))
        groups += [cell.indices for cell in cells if cell]
        for read in filter(scope.holds, self.reads):
            groups.append([sign.parent.parts[-1] for sign in read.find(">>")][-4:])
        for parameters in map(Node.parameters, scope.find(*FUNCTIONS)):
            groups.append([name for each in parameters for name in each.find("identifier")[:1]])
        groups += [[v.node for v in self.declared_by(each)] for each in scope.find("declaration")]
        pairs = [pair for group in groups for pair in pairwise(group) if all(map(is_usable, pair))]
        pairs.sort(key=lambda pair: abs(pair[0].line - place.line))
        return [*dict.fromkeys((a.text, b.text) for a, b in pairs)][:_MOST_SQUARES]

    def grids_at(self, place: Node) -> dict[Cell, set[str]]:
        """Returns a cell of each grid that `place` can name, with the values assigned to it."""
        grids: dict[str, tuple[Cell, set[str]]] = {}
        for node, cell, name in self._grid_cells:
            variable = self.variables.seen_from(place, name.text)
            is_listed = variable and variable.value and variable.value.find("number_literal")[4:]
            if variable and not (variable.is_number or is_listed):
                _, values = grids.setdefault(cell.table.text + cell.member, (cell, set()))
                if node.field == "left" and node.parent.kind == "assignment_expression":
                    values.add(node.parent.parts[-1].text)
        return dict(grids.values())

    @cached_property
    def _grid_cells(self) -> list[tuple[Node, Cell, Node]]:
        """Each use of a cell with two subscripts or a pair for its key, with the table's name."""
        found = []
        for node in self.find("subscript_expression", "field_expression"):
            if node.field != "argument" and (cell := node.cell()):
                kinds = [each.kind for each in cell.indices]
                if len(kinds) == 2 or kinds == ["initializer_list"]:
                    found += [(node, cell, name) for name in node.find("identifier")[:1]]
        return found

    def guarded(self, test: str, statement: str) -> str:
        """Returns the text of a statement that runs only if `test` holds."""
        return f"if {test}: {statement}" if self.is_python else f"if ({test}) {statement}"

    def indent_of(self, node: Node) -> str | None:
        """Returns the white space before `node`, if nothing else is before it on its line."""
        before = self.tree.text[self.tree.line_starts[node.line - 1] : node.start]
        return None if before.strip() else before

    def before(self, statement: Node, text: str) -> Splice:
        """Returns the splice that puts the statement `text` before `statement`."""
        if not statement.is_in_block:
            return statement.replaced(f"{{ {text} {statement.text} }}")
        return Splice(statement.start, statement.start, text + self._gap(statement))

    def after(self, statement: Node, text: str) -> Splice:
        """Returns the splice that puts the statement `text` after `statement` and its comment."""
        if not statement.is_in_block:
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
        if not statement.is_in_block:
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
        outer = (each for each in self.variables_in(statement) if not statement.holds(each.node))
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


def _running(root: Node) -> Iterator[Node]:
    """Yields the nodes of C or C++ that are in a function's body, and are not compile-time."""
    waiting = [(root, False)]
    while waiting:
        node, is_in_body = waiting.pop()
        if is_in_body:
            yield node
        is_static = node.kind == "declaration" and node.text.startswith("static")
        if not is_static and node.kind not in (*_NOT_RUN, "lambda_capture_specifier"):
            is_in_body |= node.kind == "compound_statement"
            waiting += [(child, is_in_body) for child in reversed(node.children)]
