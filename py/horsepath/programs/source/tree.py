"""The syntax tree, which is the same for every language.

Kinds and fields have the names of tree-sitter's C++ grammar, such as `binary_expression` with its
`left`, `operator` and `right`. The kind of a keyword or an operator is its own text.
"""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate

from horsepath.programs.source.languages import Source
from horsepath.programs.source.splices import Splice

LOOPS = ("for_statement", "for_range_loop", "while_statement", "do_statement", "macro_loop")
FUNCTIONS = ("function_definition", "lambda_expression")
COMPREHENSIONS = ("listcomp", "setcomp", "dictcomp", "generatorexp")
BLOCKS = ("compound_statement", "case_statement")
WRITES = ("assignment_expression", "update_expression")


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

    def statement(self) -> Node:
        """Returns the smallest statement that holds it, or else the root."""
        nodes = [self, *self.ancestors()]
        return next((node for node in nodes if node.is_statement), nodes[-1])

    def with_subscripts(self) -> tuple[Node, int]:
        """Returns `d[x][y]` and 2 for the `d` in it."""
        node, count = self, 0
        while node.field == "argument" and node.parent.kind == "subscript_expression":
            node, count = node.parent, count + 1
        return node, count

    def holds(self, other: Node) -> bool:
        return self.start <= other.start and other.end <= self.end

    def replaced(self, text: str) -> Splice:
        return Splice(self.start, self.end, text)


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

    @cached_property
    def _by_kind(self) -> dict[str, list[Node]]:
        nodes = defaultdict(list)
        for node in self.root.walk():
            nodes[node.kind].append(node)
        return nodes
