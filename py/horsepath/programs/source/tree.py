"""The syntax tree, which is the same for every language, and the questions that are asked of it.

Kinds and fields have the names of tree-sitter's C++ grammar, such as `binary_expression` with its
`left`, `operator` and `right`. The kind of a keyword or an operator is its own text.
"""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from horsepath.programs.source.languages import Source
from horsepath.programs.source.splices import Splice, Wrap, spliced

LOOPS = ("for_statement", "for_range_loop", "while_statement", "do_statement", "macro_loop")
FUNCTIONS = ("function_definition", "lambda_expression")
COMPREHENSIONS = ("listcomp", "setcomp", "dictcomp", "generatorexp")
BLOCKS = ("compound_statement", "case_statement")
WRITES = ("assignment_expression", "update_expression")
PUSHES = (
    *("push", "push_back", "push_front", "emplace", "emplace_back"),
    *("append", "appendleft", "put", "heappush"),
)

_MARKING_CALLS = ("add", "insert", "emplace")
_READS = ("scanf", "scanf_s", "cin", "getline", "gets", "fgets", "getchar", "input", "stdin")
_PRINTS = ("printf", "printf_s", "puts", "putchar", "cout", "print", "stdout")


class Cell(NamedTuple):
    """`table[a][b].step` has the `table`, two `subscripts`, and the `member` ".step"."""

    table: Node
    subscripts: tuple[Node, ...]
    member: str

    @property
    def indices(self) -> list[Node]:
        return [each.parts[-1] for each in self.subscripts]

    def text_at(self, square: Sequence[str]) -> str:
        """Returns the text of the cell of the same table for `square`."""
        if len(self.subscripts) == 2:
            return f"{self.table.text}[{square[0]}][{square[1]}]{self.member}"
        key = self.indices[0]
        splices = [part.replaced(text) for part, text in zip(key.parts, square, strict=False)]
        return f"{self.table.text}[{spliced(key.tree.text, splices, key.start, key.end)}]"


class Node:
    """A part of a program, from character `start` up to `end`. `field` is its role in `parent`."""

    __slots__ = ("children", "end", "field", "is_named", "kind", "parent", "start", "tree")

    def __init__(self, parent: Node | Tree, kind: str, field: str, start: int, end: int) -> None:
        self.kind, self.field, self.start, self.end = kind, field, start, end
        self.is_named = True
        """A parser clears this for keywords and punctuation."""
        self.children: list[Node] = []
        self.tree: Tree = parent if isinstance(parent, Tree) else parent.tree
        self.parent: Node = self if isinstance(parent, Tree) else parent
        """The root is its own parent, so that no caller has to test for None."""
        if isinstance(parent, Node):
            parent.children.append(self)

    def get(self, field: str) -> Node | None:
        """Returns the first child with this `field`."""
        return next((child for child in self.children if child.field == field), None)

    def text_of(self, field: str) -> str:
        """Returns the text of the first child with this `field`, or ""."""
        child = self.get(field)
        return child.text if child else ""

    @property
    def text(self) -> str:
        return self.tree.text[self.start : self.end]

    @property
    def flat_text(self) -> str:
        """Its source on one line, without comments."""
        if "\n" not in self.text:
            return self.text
        return " ".join(node.text for node in self.walk() if not node.children)

    @property
    def line(self) -> int:
        """The line on which it begins, from 1."""
        return self.tree.line_at(self.start)

    @property
    def parts(self) -> list[Node]:
        """Its children, without keywords and punctuation."""
        return [child for child in self.children if child.is_named]

    @property
    def is_statement(self) -> bool:
        """Whether it is a statement, a block or a declaration."""
        return self.kind.endswith("_statement") or self.kind in ("declaration", *LOOPS)

    @property
    def is_in_block(self) -> bool:
        """Whether it is in a list of statements, and not a branch or a body without braces."""
        return self.parent.kind in (*BLOCKS, "translation_unit")

    def walk(self) -> Iterator[Node]:
        """Yields itself and its descendants, in the order of the source."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children)

    def find(self, *kinds: str) -> list[Node]:
        """Returns the nodes of these kinds, among itself and its descendants."""
        return [node for node in self.walk() if node.kind in kinds]

    def ancestors(self) -> Iterator[Node]:
        """Yields its ancestors, from its parent to the root."""
        node = self
        while node.parent is not node:
            yield (node := node.parent)

    def enclosing(self, *kinds: str) -> Node | None:
        return next((node for node in self.ancestors() if node.kind in kinds), None)

    def loops_around(self) -> list[Node]:
        """Returns the loops that hold it, from the innermost out."""
        return [each for each in self.ancestors() if each.kind in LOOPS]

    def loop_depth(self) -> int:
        """Returns how many loops hold it, and one more if it is a loop itself."""
        return len(self.loops_around()) + (self.kind in (*LOOPS, *COMPREHENSIONS))

    def may_be_skipped(self) -> bool:
        """Whether its parent can be evaluated without it, or it may evaluate nothing itself."""
        is_logical = self.parent.text_of("operator") in ("&&", "||", "and", "or")
        is_branch = self.parent.kind == "conditional_expression" and self.field != "condition"
        return is_branch or (is_logical and self.field == "right") or self.kind in COMPREHENSIONS

    def statement(self) -> Node:
        """Returns the smallest statement that holds it, or else the root."""
        nodes = [self, *self.ancestors()]
        return next((node for node in nodes if node.is_statement), nodes[-1])

    def holds(self, other: Node) -> bool:
        return self.start <= other.start and other.end <= self.end

    def replaced(self, text: str) -> Splice:
        return Splice(self.start, self.end, text)

    def wrapped(self, before: str, after: str = "") -> Wrap:
        return Wrap(self.start, self.end, before, after)

    def block(self) -> list[Node]:
        """Returns the statements of a loop's or a function's body, or of a first branch."""
        body = self.get("body") or self.get("consequence")
        if body is None:
            return []
        return body.parts if body.kind in BLOCKS else [body]

    def siblings(self) -> tuple[list[Node], list[Node]]:
        """Returns the statements of the same block that stand before it, and those after it."""
        if not self.is_in_block:
            return [], []
        parts = [each for each in self.parent.parts if each.is_statement]
        at = parts.index(self)
        return parts[:at], parts[at + 1 :]

    def unbracketed(self) -> Node:
        node = self
        while node.kind == "parenthesized_expression" and node.parts:
            node = node.parts[0]
        return node

    def integer(self) -> int | None:
        """Returns its value, if it is a plain decimal number."""
        text = self.text.strip()
        digits = text.removeprefix("-").removeprefix("+")
        return int(text) if digits.isascii() and digits.isdecimal() and len(digits) < 20 else None

    def cell(self) -> Cell | None:
        """Returns it as a cell of a table, if it is one."""
        node, subscripts = self, list[Node]()
        while node.kind == "field_expression":
            node = node.parts[0]
        member = self.tree.text[node.end : self.end]
        while node.kind == "subscript_expression":
            subscripts.insert(0, node)
            node = node.parts[0]
        return Cell(node, (*subscripts,), member) if subscripts else None

    def with_subscripts(self) -> tuple[Node, int]:
        """Returns `d[x][y]` and 2 for the `d` in it."""
        node, count = self, 0
        while node.field == "argument" and node.parent.kind == "subscript_expression":
            node, count = node.parent, count + 1
        return node, count

    def target(self) -> Node:
        """Returns what an assignment, `++` or `--` writes to."""
        return self.parts[0]

    def calls(self, *names: str) -> list[Node]:
        """Returns the calls in it to a function or a method of one of these names."""
        return [call for call in self.find("call_expression") if call.called_name() in names]

    def called_name(self) -> str:
        """Returns the last name before a call's brackets: "push" for `q.push(x)`."""
        function = self.parts[0]
        if function.kind == "template_function":
            function = function.parts[0]
        names = function.find("identifier", "field_identifier")
        return self.tree.aliases.get(names[-1].text, names[-1].text) if names else ""

    def receiver(self) -> Node | None:
        """Returns the `q` of `q.push(x)`."""
        return self.parts[0].parts[0] if self.parts[0].kind == "field_expression" else None

    def arguments(self) -> list[Node]:
        arguments = self.get("arguments")
        return arguments.parts if arguments else []

    def function_name(self) -> str:
        """Returns a function's name. A lambda has that of the variable that holds it."""
        holder = self.parent if self.kind == "lambda_expression" else self
        header = holder.get("name") or holder.get("declarator") or holder.get("left")
        if header and (declarators := header.find("function_declarator")):
            header = declarators[0].parts[0]
        names = header.find("identifier", "field_identifier") if header else []
        return names[-1].text if names else ""

    def parameters(self) -> list[Node]:
        """Returns the declarations of a function's parameters."""
        header = [child for child in self.children if child.field not in ("body", "type")]
        kinds = "parameter_declaration", "optional_parameter_declaration"
        found = [each for child in header for each in child.find(*kinds)]
        return [each for each in found if each.text not in ("void", "self")]

    def functions_reached(self) -> list[Node]:
        """Returns the program's own functions that it calls, directly or through others."""
        functions, scopes = self.tree.find(*FUNCTIONS), [self]
        for caller in scopes:
            called = {call.called_name() for call in caller.find("call_expression")}
            scopes += [e for e in functions if e.function_name() in called and e not in scopes[1:]]
        return scopes[1:]

    def marks(self) -> list[Node]:
        """Returns its writes to tables and additions to sets, but not those that fill a queue."""
        writes = [each for each in self.find(*WRITES) if not each.target().find(*WRITES)]
        marks = [each for each in writes if (cell := each.target().cell()) and not cell.member]
        return marks + self.calls(*_MARKING_CALLS)

    def reads_input(self) -> bool:
        return any(name.text in _READS for name in self.find("identifier", "field_identifier"))

    def prints(self) -> bool:
        """Whether it is a simple statement that writes to standard output."""
        if self.kind != "expression_statement" or self.find(*FUNCTIONS):
            return False
        names = {name.text for name in self.find("identifier", "field_identifier")}
        names -= set() if self.tree.is_python else {"print"}  # in C it is the author's own
        is_assignment = bool(self.parts) and self.parts[0].kind in WRITES
        return bool(names.intersection(_PRINTS)) and not ("freopen" in names or is_assignment)


class Tree:
    """The tree of `source`. A parser adds the nodes below `root`."""

    def __init__(self, source: Source) -> None:
        self.source, self.language, self.text = source, source.language, source.text
        self.is_python = source.language == "python"
        self.root = Node(self, "translation_unit", "", 0, len(source.text))
        self.line_starts = [0, *accumulate(len(line) + 1 for line in source.text.split("\n"))]

    def line_at(self, position: int) -> int:
        """Returns the number of the line that holds this character, from 1."""
        return bisect_right(self.line_starts, position)

    def line_text(self, line: int) -> str:
        """Returns one line without its line end."""
        return self.text[self.line_starts[line - 1] : self.line_starts[line] - 1]

    def find(self, *kinds: str) -> list[Node]:
        found = [node for kind in kinds for node in self._by_kind[kind]]
        return sorted(found, key=lambda node: (node.start, -node.end))

    def named(self, name: str) -> list[Node]:
        """Returns every identifier that reads `name`, whatever it names."""
        kinds = "identifier", "type_identifier", "field_identifier", "namespace_identifier"
        return [node for node in self.find(*kinds) if node.text == name]

    def covering(self, start: int, end: int) -> Node:
        """Returns the smallest node that holds these characters."""
        node = self.root
        while inner := [each for each in node.children if each.start <= start and end <= each.end]:
            node = inner[0]
        return node

    def calls(self, *names: str) -> list[Node]:
        """Returns the calls to a function or a method of one of these names."""
        return [call for call in self.find("call_expression") if call.called_name() in names]

    def definitions(self, *names: str) -> list[Node]:
        """Returns the functions of one of these names, but no lambdas."""
        return [each for each in self.find("function_definition") if each.function_name() in names]

    def includes(self) -> dict[str, Node]:
        """Returns the name of each included header, with the node that gives it."""
        paths = (include.get("path") for include in self.find("preproc_include"))
        return {path.text[1:-1]: path for path in paths if path}

    def numbers(self) -> set[int | None]:
        """Returns the values of the plain numbers in the program and in its macros."""
        return {each.integer() for each in self.find("number_literal", "preproc_arg")}

    @cached_property
    def aliases(self) -> dict[str, str]:
        """The names that macros such as `#define pb push_back` stand for."""
        macros = self.find("preproc_def")
        values = {e.parts[0].text: e.text_of("value").partition("<")[0].strip() for e in macros}
        return {name: value for name, value in values.items() if value.isidentifier()}

    @cached_property
    def recursive_calls(self) -> Sequence[Node]:
        """The calls that lead back to the function that makes them."""
        reached = {function: function.functions_reached() for function in self.find(*FUNCTIONS)}
        calls = []
        for function, others in reached.items():
            names = [each.function_name() for each in others if function in reached[each]]
            names += ["self"] * (function.kind == "lambda_expression")
            calls += function.calls(*filter(None, names))
        return calls

    @cached_property
    def _by_kind(self) -> dict[str, list[Node]]:
        nodes = defaultdict(list)
        for node in self.root.walk():
            nodes[node.kind].append(node)
        return nodes
