"""Edits that put one variable in the place of another."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import combinations, product

from horsepath.programs.fixing.edits.code import Code
from horsepath.programs.fixing.edits.table import Suggestions, change, edit
from horsepath.programs.fixing.edits.values import SIMPLE_STATEMENTS, loop_nests, number_pairs
from horsepath.programs.source.tree import FUNCTIONS, LOOPS, WRITES, Node
from horsepath.programs.source.variables import Variable

_MOST_NAMES = 6
_VERY_ALIKE = 0.8


@edit("name", 3)
def name(code: Code) -> Suggestions:
    """One variable or member written in place of another."""
    for use, others in _alternatives(code).items():
        about = use.parent.parent if use.parent.kind == "argument_list" else use.parent
        for other, likeness in others.items():
            yield change(about, use.replaced(other), rarity=-likeness)
    fields = [each for each in code.find("field_identifier") if each.parent.field != "function"]
    structs = code.tree.find("field_declaration_list")
    groups = [
        [
            e.text
            for e in struct.find("field_identifier")
            if is_array == (e.parent.kind == "array_declarator")
        ]
        for struct, is_array in product(structs, (False, True))
    ]
    groups += [sorted({each.text for each in fields})] * code.is_python
    for field in fields:
        for member in next((each for each in groups if field.text in each), [])[:_MOST_NAMES]:
            yield change(field.parent, field.replaced(member), rarity=-0.8)


@edit("name", 3.1)
def other_square(code: Code) -> Suggestions:
    """Both numbers of a cell are those of another square, such as the start."""
    for row, col in number_pairs(code):
        if row.field == "index" and row.kind == col.kind == "identifier":
            for other in code.squares_in(row.enclosing(*FUNCTIONS) or code.tree.root, row):
                if {*other}.isdisjoint([row.text, col.text]):
                    both = row.replaced(other[0]), col.replaced(other[1])
                    yield change(col.parent, *both, rarity=-1.0 * _is_stray_mark(col.parent, row))


def _is_stray_mark(cell: Node, row: Node) -> bool:
    """Whether `cell` is written in a loop that has no other use for its `row`."""
    loop = cell.enclosing(*LOOPS)
    names = [each.text for each in loop.find("identifier")] if loop else []
    return cell.field == "left" and names.count(row.text) == 1


@edit("axes", 2.2)
def exchanged(code: Code) -> Suggestions:
    """Two arguments or subscripts exchanged, or two names all through a statement or a cell."""
    for first, second in *number_pairs(code), *_arguments_read(code):
        about = first.parent.parent if first.field == "index" else first.statement()
        both = first.replaced(second.text), second.replaced(first.text)
        yield change(about, *both, rarity=-0.4 * _is_reversed(code, first, second))
    for about, uses in _scopes(code):
        others = {use.text: _alternatives(code).get(use, {}) for use in uses}
        for one, other in combinations(sorted(others), 2):
            if others[one].get(other, 0) >= _VERY_ALIKE:
                swap = {one: other, other: one}
                splices = (use.replaced(swap[use.text]) for use in uses if use.text in swap)
                yield change(about, *splices, rarity=-0.1)


def _is_reversed(code: Code, first: Node, second: Node) -> bool:
    """Whether the two begin with variables that were declared in the other order."""
    names = [each.find("identifier")[:1] for each in (first, second)]
    match [code.variables.of(name) for each in names for name in each]:
        case [Variable() as one, Variable() as other]:
            return other.node.start < one.node.start
    return False


def _arguments_read(code: Code) -> Iterator[tuple[Node, ...]]:
    """Yields pairs of what one statement reads, and `memset`'s two numbers."""
    for call in code.tree.calls("scanf", "scanf_s", "memset"):
        yield from combinations(call.arguments()[1:], 2)
    for sign in code.find(">>"):
        if (inner := sign.parent.parts[0]).text_of("operator") == ">>":
            yield inner.parts[-1], sign.parent.parts[-1]


def _scopes(code: Code) -> Iterator[tuple[Node, list[Node]]]:
    """Yields the names in each statement, test and cell, and in two nested loops' headers."""
    for outer, *inner in loop_nests(code):
        if inner:
            headers = [part for loop in (outer, *inner) for part in loop.parts]
            names = (code.find("identifier", within=h) for h in headers if h.field != "body")
            yield outer, [use for each in names for use in each]
    for scope in *code.find(*SIMPLE_STATEMENTS), *code.conditions:
        yield scope.unbracketed(), code.find("identifier", within=scope)
    for cell in code.find("subscript_expression"):
        yield cell, code.find("identifier", within=cell)


@lru_cache(1)
def _alternatives(code: Code) -> dict[Node, dict[str, float]]:
    """Returns, for each use of a variable, the likeliest others for that place, with how likely."""
    found, sorts = {}, {each: _sort_of(each) for each in code.variables.all}
    constants = {each for each in code.variables.all if each.is_constant and not each.rank}
    for use in code.find("identifier"):
        variable = code.variables.of(use)
        is_assigned = code.is_python and variable and not variable.is_parameter
        if variable and (use is not variable.node or is_assigned):
            is_operand = use.field in ("right", "index") and use.parent.text_of("operator") != ">>"
            is_only_read = is_operand or use.parent.kind == "argument_list"
            alike = (e for e in code.variables.in_scope(use) if sorts[e] == sorts[variable])
            # A whole array, and what is counted up, must keep its very type.
            is_whole_array = code.is_object(cell := use.with_subscripts()[0])
            is_typed = is_whole_array or use.parent.kind == "update_expression"
            alike = (e for e in alike if not is_typed or e.type == variable.type)
            is_written = cell.parent.kind in WRITES and cell.parent.target() is cell
            if (is_written or is_whole_array) and not variable.is_constant:
                alike = (e for e in alike if not (e.rank and e.is_constant))
            others = (e for e in alike if is_only_read or e not in constants)
            likeness = {e.name: _likeness(variable, e, use) for e in others if e is not variable}
            found[use] = dict(sorted(likeness.items(), key=lambda each: -each[1])[:_MOST_NAMES])
    return found


def _sort_of(variable: Variable) -> tuple[object, ...]:
    """Returns what two variables must share for one to compile in place of the other."""
    is_numeric = variable.is_number or (variable.rank and variable.holds_numbers)
    is_fraction, is_map = variable.type in ("float", "double"), "map" in variable.type
    return (
        is_fraction,
        is_map,
        variable.is_number,
        variable.rank,
        None if is_numeric else variable.type,
    )


@lru_cache(4096)
def _spelling(name: str, other: str) -> tuple[float, bool]:
    """Returns how alike two names are, and whether they differ only as `x` and `y` do."""
    apart = sum(abs(ord(a) - ord(b)) for a, b in zip(name, other, strict=False))
    return SequenceMatcher(None, name, other).ratio(), apart == 1 and len(name) == len(other)


def _likeness(variable: Variable, other: Variable, use: Node) -> float:
    """Returns how easily `other` is typed in place of `variable`, from 0 to about 2."""
    line, (spelling, is_next_letter) = use.line, _spelling(variable.name, other.name)
    are_declared_together = variable.node.line == other.node.line
    is_near = any(abs(each.line - line) <= 1 for each in other.uses)
    is_copied = any(each.start < use.start and each.line >= line - 1 for each in variable.uses)
    by_place = 0.5 * are_declared_together + 0.3 * is_near + 0.3 * is_copied
    is_hardly_used = len(other.uses) < 2
    return by_place + 0.8 * spelling + 0.6 * is_next_letter + 0.6 * is_hardly_used
