"""Edits to a test: its comparisons, and how its clauses are joined."""

from collections.abc import Iterable, Sequence

from horsepath.programs.fixing.edits.code import Code
from horsepath.programs.fixing.edits.table import Suggestions, change, edit, rewrite
from horsepath.programs.source.splices import Splice
from horsepath.programs.source.tree import Node

COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
OTHER_STRICTNESS = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
_OPPOSITES = {"==", "!="}, {"<", ">"}, {"<=", ">="}, {"<", ">="}, {">", "<="}
_OTHER_JOINT = {"&&": "||", "||": "&&", "and": "or", "or": "and"}
_OTHER_MEMBERSHIP = {"in": "not in", "not in": "in"}


def clauses_of(condition: Node) -> tuple[str, list[Node]]:
    """Returns the operator that joins a condition's parts, and those parts."""
    joint = condition.text_of("operator")
    if joint not in _OTHER_JOINT:
        return "", [condition]
    clauses = []
    for part in condition.parts:
        clauses += clauses_of(part)[1] if part.text_of("operator") == joint else [part]
    return joint, clauses


def joined_clauses(joint: str, clauses: Sequence[Node | str]) -> str:
    """Returns the clauses joined, with brackets around those that are joined in another way."""

    def written(clause: Node | str) -> str:
        if isinstance(clause, str):
            return clause
        needs_brackets = clause.text_of("operator") in _OTHER_JOINT and len(clauses) > 1
        return f"({clause.text})" if needs_brackets else clause.text

    return f" {joint} ".join(map(written, clauses))


def _operators(nodes: Iterable[Node], *kinds: str) -> list[Node]:
    return [each for each in nodes if each.field == "operator" and each.kind in kinds]


def _replaced(operators: list[Node], others: dict[str, str]) -> list[Splice]:
    return [each.replaced(others[each.kind]) for each in operators]


@edit("off_by_one", 1)
def strictness(code: Code) -> Suggestions:
    """`<` for `<=`: in one place, or in every like place of a condition."""
    for operator in _operators(code.nodes, *OTHER_STRICTNESS):
        yield change(operator.parent, *_replaced([operator], OTHER_STRICTNESS))
    for condition in code.conditions:
        for kinds in *([kind] for kind in OTHER_STRICTNESS), OTHER_STRICTNESS:
            group = _operators(condition.walk(), *kinds)
            yield change(condition, *_replaced(group, OTHER_STRICTNESS), rarity=0.4)


@edit("condition", 2.6)
def comparison(code: Code) -> Suggestions:
    """Any comparison for any other. An iterator or a map's sign is only equal or not."""
    for operator in _operators(code.nodes, *COMPARISONS):
        sides = operator.parent.parts
        signs = [s for s in sides if s.kind == "char_literal" and not s.text[1].isdigit()]
        has_order = not (signs or any(map(code.is_object, sides)))
        for other in (
            COMPARISONS if has_order or operator.kind in OTHER_STRICTNESS else ("==", "!=")
        ):
            is_opposite = {operator.kind, other} in _OPPOSITES
            yield change(operator.parent, operator.replaced(other), rarity=-0.6 * is_opposite)
    for operator in _operators(code.nodes, *_OTHER_MEMBERSHIP):
        yield change(operator.parent, *_replaced([operator], _OTHER_MEMBERSHIP))


@edit("condition", 0.5)
def assignment_in_test(code: Code) -> Suggestions:
    """`=` for `==`."""
    for condition in code.conditions:
        for operator in _operators(condition.walk(), "="):
            yield change(operator.parent, operator.replaced("=="))


@edit("condition", 0.5, python=False)
def chained_comparison(code: Code) -> Suggestions:
    """`0 <= x < n`, which only Python understands."""
    for condition in code.conditions:
        firsts = [each.parent.parts[0] for each in _operators(condition.walk(), *OTHER_STRICTNESS)]
        middles = [each.parts[1] for each in firsts if each.text_of("operator") in OTHER_STRICTNESS]
        yield change(condition, *(each.replaced(f"{each.text} && {each.text}") for each in middles))


@edit("condition", 1.5)
def logic(code: Code) -> Suggestions:
    """`&&` for `||`: in one place, or all through a condition."""
    for condition in code.conditions:
        singles = [[each] for each in _operators(condition.walk(), *_OTHER_JOINT)]
        for group in *singles, *(_operators(condition.walk(), kind) for kind in _OTHER_JOINT):
            yield change(condition, *_replaced(group, _OTHER_JOINT))


@edit("condition", 2.8)
def negation(code: Code) -> Suggestions:
    """A `!` too many, or too few."""
    sign = code.negation.strip()
    for condition in code.conditions:
        for clause in clauses_of(condition)[1]:
            if clause.kind == "unary_expression" and clause.text.startswith(sign):
                yield rewrite(clause, clause.text.removeprefix(sign).strip(), -0.5)
            elif clause.kind != "binary_expression":
                yield rewrite(clause, code.negation + clause.text)


@edit("condition", 3)
def extra_clause(code: Code) -> Suggestions:
    """A clause that does not belong in its condition."""
    for node in code.binary(*_OTHER_JOINT):
        joint, clauses = clauses_of(node)
        if node.parent.text_of("operator") != joint:
            for clause in clauses:
                rest = [each for each in clauses if each is not clause]
                yield change(clause, node.replaced(joined_clauses(joint, rest)))
