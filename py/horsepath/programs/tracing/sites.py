"""The places in a program at which its run is logged, in any language."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple, Self

from horsepath.programs.source.splices import Wrap, spliced, wrapping
from horsepath.programs.source.tree import FUNCTIONS, PUSHES, WRITES, Cell, Node, Tree
from horsepath.programs.source.variables import Variable, Variables

_MOST_SHOWN = 6
_PURE_CALLS = (
    *("front", "back", "top", "begin", "end", "size", "len"),
    *("abs", "min", "max", "pair", "make_pair", "make_tuple"),
)
_FILLING_FUNCTIONS = ("memset", "memcpy", "fill", "fill_n", "copy", "swap")
_FILLING_METHODS = ("assign", "resize", "clear", "append", "push_back")
_NOT_RUN = (
    *("ERROR", "sizeof_expression", "decltype", "template_argument_list", "array_declarator"),
    *("field_initializer_list", "static_assert_declaration", "enumerator"),
)


class Site(NamedTuple):
    """A place at which the run is logged. `name` is that of its table, queue or function."""

    node: Node
    line: int
    name: str
    member: str
    shown: tuple[str, ...]
    """The expressions whose values are logged there."""
    variable: Variable | None
    """The variable that `name` begins with."""


class Sites:
    """Finds the sites of a tree, and numbers those that are added."""

    def __init__(self, tree: Tree, skipped_lines: set[int]) -> None:
        self.tree, self.variables, self._skipped_lines = tree, Variables(tree), skipped_lines
        self.all: list[Site] = []
        self._recursive = {call.called_name() for call in tree.recursive_calls}
        self._pure = {*_PURE_CALLS, *(each.text for each in tree.find("type_identifier"))}
        self._functions = {each.function_name() for each in tree.find(*FUNCTIONS)}

    def add(self, node: Node, name: str = "", member: str = "", shown: tuple[str, ...] = ()) -> int:
        """Adds a site, and returns the number by which the log will refer to it."""
        uses = (each for each in node.walk() if each.text == name.partition(".")[0])
        variable = next(filter(None, map(self.variables.of, uses)), None) if name else None
        self.all.append(Site(node, node.line, name, member, shown, variable))
        return len(self.all) - 1

    def instrumented(self, parts: Iterable[Callable[[Self], Iterable[Wrap]]]) -> str:
        """Returns the text with the additions of each part. Those of earlier parts are outside."""
        return spliced(self.tree.text, wrapping(wrap for part in parts for wrap in part(self)))

    def running(self, *kinds: str) -> list[Node]:
        """Returns the nodes of these kinds that run as code, and so can take a call."""
        return [node for node in self.tree.find(*kinds) if self.runs(node)]

    def runs(self, node: Node) -> bool:
        """Whether `node` runs as code, and is not a constant that a C compiler evaluates."""
        if node.line in self._skipped_lines:
            return False
        if self.tree.is_python:
            return True
        path = [node, *node.ancestors()]
        is_label = any(e.field == "value" and e.parent.kind == "case_statement" for e in path)
        is_constant = any(each.kind in _NOT_RUN for each in path) or any(map(_is_static, path[1:]))
        return not (is_label or is_constant) and node.enclosing("compound_statement") is not None

    def counted(self, steps: Iterable[Node]) -> set[Node]:
        """Returns each line's most deeply nested step, whose count is taken as the line's."""
        deepest_last = sorted(steps, key=lambda step: (step.loop_depth(), -step.start))
        return {*{step.line: step for step in deepest_last}.values()}

    @cached_property
    def writes(self) -> list[tuple[Node, Cell]]:
        """Each write to a cell of a table, except to a recursive function's local arrays."""
        found = []
        for write in self.running(*WRITES):
            for target in write.parts[:-1] or write.parts:
                targets = target.parts if target.kind == "initializer_list" else [target]
                cells = map(Node.cell, map(Node.unbracketed, targets))
                found += [(write, cell) for cell in cells if cell and self._is_table(cell)]
        return found

    def refills(self) -> list[tuple[Node, Cell]]:
        """Returns the statements that declare, clear or replace a table, with one of its cells."""
        cells = {(c.table.text, c.member, len(c.subscripts)): c for _, c in self.writes}
        found = []
        for statement in self.running("declaration", "expression_statement"):
            if statement.parent.kind != "for_statement" or statement.field == "body":
                for cell in cells.values():
                    if any(self._is_refilled(e, cell) for e in statement.find(cell.table.kind)):
                        found.append((statement, cell))
        return found

    def visits(self) -> list[tuple[Node, list[Node]]]:
        """Returns each call that queues a square or recurses, with the values that it passes."""
        found = []
        for call in self.running("call_expression"):
            name = call.called_name()
            is_own_push = name in self._functions and re.search("push|enq", name.lower())
            if name in PUSHES or name in self._recursive or is_own_push:
                values = [leaf for each in call.arguments() for leaf in _leaves(each)]
                found.append((call, [each for each in values if self._is_plain(each, name)]))
        return [(call, values) for call, values in found if values]

    def values_on(self, write: Node) -> tuple[str, ...]:
        """Returns what is worth showing beside a write: its variables, and the cells it reads."""
        shown: list[Node] = []
        for node in write.walk():
            variable = self.variables.of(node)
            is_part = node.field in ("argument", "function") and node.parent.kind not in WRITES
            is_read = node.kind in ("subscript_expression", "field_expression")
            path = filter(write.holds, [node, *node.ancestors()])
            is_certain = not any(map(Node.may_be_skipped, path))
            is_cell = is_read and is_certain and not is_part and node is not write.target()
            is_number = variable and variable.is_number and not variable.is_constant
            if (is_number or is_cell) and self.is_pure(node) and not node.find("slice"):
                shown.append(node)
        return tuple(dict.fromkeys(each.flat_text for each in shown))[:_MOST_SHOWN]

    def loop_state(self, loop: Node) -> tuple[str, ...]:
        """Returns the variables on which it depends whether `loop` goes on."""
        header = loop.get("condition") or loop.get("declarator") or loop.get("arguments")
        variables = map(self.variables.of, header.find("identifier") if header else [])
        return tuple(dict.fromkeys(each.name for each in variables if each and not each.rank))

    def is_pure(self, node: Node) -> bool:
        """Whether `node` has no side effects, so that the recorder may evaluate it again."""
        called = {call.called_name() for call in node.find("call_expression")}
        effects = node.find("new_expression", "namedexpr", *FUNCTIONS, *WRITES)
        return called <= self._pure and not effects

    def _is_table(self, cell: Cell) -> bool:
        if cell.table.find("subscript_expression", "call_expression", *WRITES):
            return False
        variable, function = self.variables.of(cell.table), cell.table.enclosing(*FUNCTIONS)
        is_local = variable and not variable.is_global and not variable.is_parameter
        is_in_recursion = function and function.function_name() in self._recursive
        is_scratch = variable and function and is_local and function.holds(variable.node)
        has_slice = any(each.kind == "slice" for each in cell.indices)
        return not (has_slice or (is_scratch and is_in_recursion))

    def _is_refilled(self, node: Node, cell: Cell) -> bool:
        variable = self.variables.of(node)
        if node.text != cell.table.text or variable is not self.variables.of(cell.table):
            return False
        if variable and node is variable.node:
            return not variable.is_parameter and variable.declaration.kind != "for_range_loop"
        node, depth = node.with_subscripts()
        call = node.enclosing("call_expression")
        if call and call.called_name() in (*_FILLING_FUNCTIONS, *_FILLING_METHODS):
            is_receiver = call.parts[0].holds(node)
            return is_receiver or call.parts[0].kind != "field_expression"
        is_assigned = node.field == "left" and node.parent.kind == "assignment_expression"
        return is_assigned and depth < len(cell.subscripts)

    def _is_plain(self, value: Node, callee: str) -> bool:
        variable = self.variables.of(value)
        is_table = variable is not None and variable.rank > 0 and not self.tree.is_python
        is_text = value.kind in ("string_literal", "keyword", "starred", "generatorexp")
        return self.is_pure(value) and not (is_table or is_text or value.text in (callee, "self"))


def _leaves(value: Node) -> list[Node]:
    """Returns the items of `value`: braces are no expression in C++, so each is logged alone."""
    is_braced = value.kind == "initializer_list" and not value.tree.is_python
    return [leaf for part in value.parts for leaf in _leaves(part)] if is_braced else [value]


def _is_static(node: Node) -> bool:
    words = {child.text for child in node.children if child.end - child.start < 10}
    return "constexpr" in words or (node.kind == "declaration" and "static" in words)
