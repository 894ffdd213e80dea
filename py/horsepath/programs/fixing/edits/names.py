"""Edits that put one variable in the place of another."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import combinations

from horsepath.programs.fixing.edits.code import Code
from horsepath.programs.fixing.edits.conditions import conditions_in
from horsepath.programs.fixing.edits.table import Proposals, change, edit
from horsepath.programs.fixing.edits.values import SIMPLE_STATEMENTS, loop_nests, number_pairs
from horsepath.programs.source.shapes import arguments_of, calls_to, unbracketed
from horsepath.programs.source.tree import Node
from horsepath.programs.source.variables import Variable

__all__ = []

_MOST_NAMES = 6
_VERY_ALIKE = 0.8
_FRACTIONS = ("float", "double")


@edit("name", 3)
def name(code: Code) -> Proposals:
    """Another variable that is in scope, or another member."""
    for use, others in _stand_ins(code).items():
        about = use.parent.parent if use.parent.kind == "argument_list" else use.parent
        for other, likeness in others.items():
            yield change(about, use.replaced(other), rarity=-likeness)
    fields = [each for each in code.find("field_identifier") if each.parent.field != "function"]
    structs = code.tree.find("field_declaration_list")
    groups = [[each.text for each in struct.find("field_identifier")] for struct in structs]
    groups += [sorted({each.text for each in fields})] * code.is_python
    for field in fields:
        for member in next((each for each in groups if field.text in each), [])[:_MOST_NAMES]:
            yield change(field.parent, field.replaced(member), rarity=-0.8)


@edit("axes", 2.2)
def exchanged(code: Code) -> Proposals:
    """Two arguments or subscripts exchanged, or two names all through a statement."""
    for first, second in *number_pairs(code), *_arguments_read(code):
        about = first.parent.parent if first.field == "index" else first.statement()
        both = first.replaced(second.text), second.replaced(first.text)
        yield change(about, *both, rarity=-0.4 * _is_reversed(code, first, second))
    for about, uses in _scopes(code):
        stand_ins = {use.text: _stand_ins(code).get(use, {}) for use in uses}
        for one, other in combinations(sorted(stand_ins), 2):
            if stand_ins[one].get(other, 0) >= _VERY_ALIKE:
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
    for call in calls_to(code.tree.root, "scanf", "scanf_s", "memset"):
        yield from combinations(arguments_of(call)[1:], 2)
    for sign in code.find(">>"):
        if (inner := sign.parent.parts[0]).text_of("operator") == ">>":
            yield inner.parts[-1], sign.parent.parts[-1]


def _scopes(code: Code) -> Iterator[tuple[Node, list[Node]]]:
    """Yields the names in the headers of each two nested loops, and in each statement and test."""
    for outer, *inner in loop_nests(code):
        if inner:
            headers = [part for loop in (outer, *inner) for part in loop.parts]
            names = (code.find("identifier", within=h) for h in headers if h.field != "body")
            yield outer, [use for each in names for use in each]
    for scope in *code.find(*SIMPLE_STATEMENTS), *conditions_in(code):
        yield unbracketed(scope), code.find("identifier", within=scope)


@lru_cache(1)
def _stand_ins(code: Code) -> dict[Node, dict[str, float]]:
    """Returns, for each use of a variable, the likeliest others for that place, with how likely."""
    found = {}
    for use in code.find("identifier"):
        variable = code.variables.of(use)
        is_assigned = code.is_python and variable and not variable.is_parameter
        if variable and (use is not variable.node or is_assigned):
            others = [e for e in code.variables.in_scope(use) if _can_replace(e, variable, use)]
            likeness = {other.name: _likeness(variable, other, use) for other in others}
            found[use] = dict(sorted(likeness.items(), key=lambda each: -each[1])[:_MOST_NAMES])
    return found


def _can_replace(other: Variable, variable: Variable, use: Node) -> bool:
    is_operand = use.field in ("right", "index") and use.parent.text_of("operator") != ">>"
    is_only_read = is_operand or use.parent.kind == "argument_list"
    if (other.type in _FRACTIONS) != (variable.type in _FRACTIONS):
        return False
    if other is variable or (other.is_constant and not is_only_read and not other.rank):
        return False
    if (other.is_number, other.rank) != (variable.is_number, variable.rank):
        return False
    are_of_numbers = other.holds_numbers and variable.holds_numbers
    return other.is_number or (other.rank > 0 and are_of_numbers) or other.type == variable.type


def _likeness(variable: Variable, other: Variable, use: Node) -> float:
    """Returns how easily `other` is typed in place of `variable`, from 0 to about 2."""
    are_declared_together = variable.node.line == other.node.line
    is_near = any(abs(each.line - use.line) <= 1 for each in other.uses)
    spelling = SequenceMatcher(None, variable.name, other.name).ratio()
    apart = sum(abs(ord(a) - ord(b)) for a, b in zip(variable.name, other.name, strict=False))
    is_next_letter = apart == 1 and len(variable.name) == len(other.name)
    is_copied = any(e.start < use.start and e.line >= use.line - 1 for e in variable.uses)
    is_hardly_used = len(other.uses) < 2
    return (
        0.5 * are_declared_together
        + 0.3 * is_near
        + 0.3 * is_copied
        + 0.8 * spelling
        + 0.6 * is_next_letter
        + 0.6 * is_hardly_used
    )
