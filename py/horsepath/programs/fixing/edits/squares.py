"""What in a program may be a square or a board, for the edits that write new code about them."""

from collections.abc import Iterator
from itertools import pairwise

from horsepath.programs.fixing.edits.code import Code
from horsepath.programs.source.shapes import Cell, cell_of, parameters_of
from horsepath.programs.source.splices import spliced
from horsepath.programs.source.tree import FUNCTIONS, WRITES, Node

__all__ = ["cell_at", "grids_in", "squares_in"]

_MOST_SQUARES = 4
_NOT_PLAIN = ("call_expression", "string_literal", "pointer_expression", *WRITES)


def squares_in(code: Code, scope: Node, place: Node) -> list[tuple[str, str]]:
    """Returns the pairs in `scope` that may be a square at `place`, the nearest first."""

    def is_usable(node: Node) -> bool:
        names = node.find("identifier")
        if not names or node.find(*_NOT_PLAIN):
            return False
        is_number = node.kind != "identifier" or code.is_number(node)
        return is_number and code.sees(place, node)

    pairs = [pair for group in _lists_in(code, scope) for pair in pairwise(group)]
    pairs = [pair for pair in pairs if all(map(is_usable, pair))]
    pairs.sort(key=lambda pair: abs(pair[0].line - place.line))
    return [*dict.fromkeys((a.text, b.text) for a, b in pairs)][:_MOST_SQUARES]


def grids_in(code: Code, place: Node) -> dict[Cell, set[str]]:
    """Returns a cell of each table of squares that `place` can name, with what is written there."""
    cells, written = dict[str, Cell](), dict[str, set[str]]()
    for node in code.find("subscript_expression", "field_expression"):
        cell, name = cell_of(node), node.find("identifier")[:1]
        if not (cell and name and _is_square(cell)) or node.field == "argument":
            continue
        variable = code.variables.seen_from(place, name[0].text)
        is_data = variable and variable.value and variable.value.find("number_literal")[4:]
        if variable and not is_data:
            key = cell.table.text + cell.member
            cells.setdefault(key, cell)
            values = written.setdefault(key, set())
            if node.field == "left" and node.parent.kind == "assignment_expression":
                values.add(node.parent.parts[-1].text)
    return {cell: written[key] for key, cell in cells.items()}


def cell_at(cell: Cell, square: tuple[str, str]) -> str:
    """Returns the text of the cell of the same table for `square`."""
    if len(cell.subscripts) == 2:
        return f"{cell.table.text}[{square[0]}][{square[1]}]{cell.member}"
    key = cell.indices[0]
    splices = [part.replaced(text) for part, text in zip(key.parts, square, strict=False)]
    return f"{cell.table.text}[{spliced(key.tree.text, splices, key.start, key.end)}]"


def _is_square(cell: Cell) -> bool:
    """Whether it has two subscripts, or a pair for its key."""
    kinds = [each.kind for each in cell.indices]
    return len(kinds) == 2 or kinds == ["initializer_list"]


def _lists_in(code: Code, scope: Node) -> Iterator[list[Node]]:
    """Yields the lists of arguments, of subscripts, of what is read, and of declared names."""
    yield from (each.parts for each in scope.find("argument_list", "initializer_list"))
    yield from (cell.indices for cell in map(cell_of, scope.find("subscript_expression")) if cell)
    for statement in filter(scope.holds, code.reads):
        yield [sign.parent.parts[-1] for sign in statement.find(">>")][-4:]
    for function in scope.find(*FUNCTIONS):
        yield [name for each in parameters_of(function) for name in each.find("identifier")[:1]]
    for declaration in scope.find("declaration"):
        yield [each.node for each in code.variables.all if each.declaration is declaration]
