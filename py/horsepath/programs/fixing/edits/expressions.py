"""Edits within an expression: its operators, its numbers and its names."""

from __future__ import annotations

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import combinations, pairwise

from horsepath.programs.fixing.edits.table import Code, Proposal, edit, proposal
from horsepath.programs.source.shapes import (
    arguments_of,
    called_name,
    calls_to,
    cell_of,
    integer_of,
    reads_input,
    unbracketed,
)
from horsepath.programs.source.splices import Splice
from horsepath.programs.source.tree import LOOPS, Node
from horsepath.programs.source.variables import Variable

__all__ = ["clauses_of", "conditions", "joined_clauses"]

_COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
_OTHER_STRICTNESS = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
_OTHER_OPERATORS = {
    "+": "- *", "-": "+", "*": "+ /", "/": "% *", "%": "/", "//": "% /", "&": "&& |", "|": "|| &",
    "=": "+=", "+=": "= -=", "-=": "+= =", "|=": "=", "++": "--", "--": "++",
    "&&": "||", "||": "&&", "and": "or", "or": "and",
}  # fmt: skip
_OTHER_WORDS = {
    "min": "max", "max": "min", "true": "false", "false": "true", "True": "False", "False": "True",
    "first": "second", "second": "first", "any": "all", "all": "any",
}  # fmt: skip
_OTHER_CHARACTERS = {"0": "1", "1": "0", "a": "A", "A": "a"}
_LOGICAL = ("&&", "||", "and", "or")
_MOST_NAMES = 6
_FAR_MORE = "1000000000"


def conditions(code: Code) -> list[Node]:
    """Returns the whole of each test: in a branch, in a loop, or as a value."""
    logical = [
        each
        for each in code.find("binary_expression")
        if each.text_of("operator") in _LOGICAL + _COMPARISONS
    ]
    tests = [
        each for each in code.tree.root.walk() if each.field == "condition" and code.is_code(each)
    ]
    return tests + [
        each
        for each in logical
        if not any(other.holds(each) and other is not each for other in (*logical, *tests))
        and each not in tests
    ]


def clauses_of(condition: Node) -> tuple[str, list[Node]]:
    """Returns the operator that joins a condition's parts, and those parts."""
    operator = condition.text_of("operator")
    if condition.kind != "binary_expression" or operator not in _LOGICAL:
        return "", [condition]
    nested = [
        clauses_of(part) if part.text_of("operator") == operator else ("", [part])
        for part in condition.parts
    ]
    return operator, [clause for _, clauses in nested for clause in clauses]


def joined_clauses(operator: str, clauses: list[Node | str]) -> str:
    """Returns the clauses joined, with brackets around those that are joined in another way."""
    texts = [
        each
        if isinstance(each, str)
        else f"({each.text})"
        if each.text_of("operator") in _LOGICAL and len(clauses) > 1
        else each.text
        for each in clauses
    ]
    return f" {operator} ".join(texts)


def _operators(node: Node, *kinds: str) -> list[Node]:
    return [each for each in node.walk() if each.field == "operator" and each.kind in kinds]


def _is_data(node: Node) -> bool:
    """Whether it is in a table of numbers, which has edits of its own."""
    lists = [each for each in node.ancestors() if each.kind == "initializer_list"]
    return bool(lists) and len(lists[-1].find("number_literal")) > 7


def _numbers(code: Code, scope: Node) -> list[tuple[Node, int]]:
    found = [
        (each, integer_of(each)) for each in scope.find("number_literal") if code.is_code(each)
    ]
    return [(node, value) for node, value in found if value is not None and not _is_data(node)]


def _number(node: Node, value: int) -> Splice:
    is_after_sign = value < 0 and node.tree.text[node.start - 1] in "+-"
    return node.replaced(f"({value})" if is_after_sign else str(value))


def _plus(node: Node, sign: str) -> Splice:
    """Returns `node` with 1 added or taken away, as a person would write it."""
    if (value := integer_of(node)) is not None:
        return _number(node, value + int(f"{sign}1"))
    operator, last = node.text_of("operator"), node.parts[-1] if node.parts else node
    if node.kind == "binary_expression" and last.text == "1" and {operator, sign} == {"+", "-"}:
        return node.replaced(node.tree.text[node.start : node.children[-2].start].rstrip())
    return node.replaced(f"{node.text} {sign} 1")


def _is_number(code: Code, node: Node) -> bool:
    """Whether `node` is a number to which 1 can be added without brackets."""
    if node.kind == "identifier":
        variable = code.variables.of(node)
        return bool(
            variable
            and variable.is_number
            and node is not variable.node
            and variable.type != "bool"
        )
    if node.kind == "binary_expression":
        return node.text_of("operator") in ("+", "-", "*", "/", "//", "%")
    if node.kind == "call_expression":
        return called_name(node) not in ("range", "input", "map", "split", "scanf", "list", "deque")
    return node.kind in ("subscript_expression", "field_expression", "number_literal")


def _loop_nests(code: Code) -> Iterator[list[Node]]:
    """Yields each counting loop, and each with the one directly inside it."""
    for loop in code.find("for_statement", "for_range_loop"):
        yield [loop]
        for inner in loop.find(loop.kind)[1:]:
            if inner.enclosing(*LOOPS) is loop:
                yield [loop, inner]


def _loop_ends(loop: Node, sign: str) -> tuple[Splice, Splice] | None:
    """Returns the splices that move a counting loop's first value, and its last, by one."""
    if (
        (call := loop.get("right"))
        and call.kind == "call_expression"
        and called_name(call) == "range"
    ):
        first, *rest = arguments_of(call)
        if rest:
            return _plus(first, sign), _plus(rest[0], sign)
        return Splice(first.start, first.start, f"{int(sign + '1')}, "), _plus(first, sign)
    start, test = loop.get("initializer"), loop.get("condition")
    values = [each for each in start.walk() if each.field in ("value", "right")] if start else []
    if not (values and test and test.kind == "binary_expression"):
        return None
    operator = test.children[1]
    is_toggled = operator.kind == {"+": "<", "-": "<="}[sign]
    last = (
        operator.replaced(_OTHER_STRICTNESS[operator.kind])
        if is_toggled
        else _plus(test.parts[-1], sign)
    )
    return _plus(values[0], sign), last


@edit("off_by_one", 1)
def strictness(code: Code) -> Iterator[Proposal]:
    for operator in filter(code.is_code, _operators(code.tree.root, *_OTHER_STRICTNESS)):
        yield proposal(operator.parent, operator.replaced(_OTHER_STRICTNESS[operator.kind]))
    for condition in conditions(code):
        operators = _operators(condition, *_OTHER_STRICTNESS)
        groups = [[each for each in operators if each.kind == kind] for kind in _OTHER_STRICTNESS]
        for group in *groups, operators:
            if len(group) > 1:
                yield proposal(
                    condition,
                    *(each.replaced(_OTHER_STRICTNESS[each.kind]) for each in group),
                    rarity=0.4,
                )


@edit("off_by_one", 1.3)
def loop_range(code: Code) -> Iterator[Proposal]:
    for loops in _loop_nests(code):
        for sign in "+-":
            ends = [_loop_ends(loop, sign) for loop in loops]
            if all(ends):
                firsts, lasts = zip(*filter(None, ends), strict=True)
                for splices in firsts, lasts, firsts + lasts:
                    yield proposal(loops[0], *splices, rarity=0.2 * len(splices))


@edit("condition", 2.6)
def comparison(code: Code) -> Iterator[Proposal]:
    for operator in filter(code.is_code, _operators(code.tree.root, *_COMPARISONS)):
        for other in _COMPARISONS:
            is_opposite = {operator.kind, other} in ({"==", "!="}, {"<", ">"}, {"<=", ">="})
            yield proposal(operator.parent, operator.replaced(other), rarity=-0.6 * is_opposite)
    for operator in filter(code.is_code, _operators(code.tree.root, "in", "not in")):
        yield proposal(
            operator.parent, operator.replaced("not in" if operator.kind == "in" else "in")
        )


@edit("condition", 0.5)
def assignment_in_test(code: Code) -> Iterator[Proposal]:
    for condition in conditions(code):
        for operator in _operators(condition, "="):
            yield proposal(operator.parent, operator.replaced("=="))


@edit("value", 0.5)
def test_for_assignment(code: Code) -> Iterator[Proposal]:
    for statement in code.find("expression_statement"):
        if statement.parts and statement.parts[0].text_of("operator") == "==":
            yield proposal(statement.parts[0], statement.parts[0].children[1].replaced("="))


@edit("value", 0.5)
def unused_sum(code: Code) -> Iterator[Proposal]:
    for node in code.find("binary_expression"):
        is_unused = node.field == "update" or node.parent.kind == "expression_statement"
        if is_unused and (sign := node.children[1]).kind in ("+", "-", "*", "/", "%"):
            yield proposal(node, sign.replaced(f"{sign.kind}="))


@edit("condition", 0.5)
def chained_comparison(code: Code) -> Iterator[Proposal]:
    for condition in [] if code.is_python else conditions(code):
        chains = [
            each
            for each in condition.find("binary_expression")
            if each.text_of("operator") in _OTHER_STRICTNESS
        ]
        chains = [
            each.parts[0]
            for each in chains
            if each.parts[0].text_of("operator") in _OTHER_STRICTNESS
        ]
        if chains:
            yield proposal(
                condition,
                *(
                    each.parts[1].replaced(f"{each.parts[1].text} && {each.parts[1].text}")
                    for each in chains
                ),
            )


@edit("condition", 1.5)
def logic(code: Code) -> Iterator[Proposal]:
    for condition in conditions(code):
        operators = _operators(condition, *_LOGICAL)
        groups = [[each for each in operators if each.kind == kind] for kind in _LOGICAL]
        for group in *([each] for each in operators), *filter(None, groups):
            yield proposal(
                condition, *(each.replaced(_OTHER_OPERATORS[each.kind]) for each in group)
            )


@edit("condition", 2.8)
def negation(code: Code) -> Iterator[Proposal]:
    for condition in conditions(code):
        for clause in clauses_of(condition)[1]:
            if clause.kind == "unary_expression" and clause.text.startswith(code.negation.strip()):
                yield proposal(
                    clause,
                    clause.replaced(clause.text.removeprefix(code.negation.strip()).strip()),
                    rarity=-0.5,
                )
            elif clause.kind != "binary_expression":
                yield proposal(clause, clause.replaced(code.negation + clause.text))


@edit("condition", 3)
def extra_clause(code: Code) -> Iterator[Proposal]:
    for condition in conditions(code):
        for node in condition.find("binary_expression"):
            operator, clauses = clauses_of(node)
            for clause in (
                clauses if operator and node.parent.text_of("operator") != operator else ()
            ):
                rest: list[Node | str] = [each for each in clauses if each is not clause]
                yield proposal(clause, node.replaced(joined_clauses(operator, rest)))


@edit("value", 2.4)
def operator(code: Code) -> Iterator[Proposal]:
    for sign in filter(
        code.is_code, _operators(code.tree.root, *_OTHER_OPERATORS.keys() - _LOGICAL)
    ):
        if (
            sign.parent.kind != "pointer_expression"
            and sign.enclosing("init_declarator") is not sign.parent
        ):
            for other in _OTHER_OPERATORS[sign.kind].split():
                yield proposal(sign.parent, sign.replaced(other))
    for update in code.find("update_expression"):
        if update.parent.kind != "expression_statement" and update.field != "update":
            twice, operand = update.text_of("operator"), update.parts[0].text
            for text in twice + operand, operand + twice, f"{operand} {twice[0]} 1":
                yield proposal(update, update.replaced(text), rarity=-0.6)
    for word in code.find("identifier", "field_identifier", "true", "false"):
        if word.text in _OTHER_WORDS:
            yield proposal(
                word.parent if word.parent.kind != "argument_list" else word,
                word.replaced(_OTHER_WORDS[word.text]),
            )
    for node in code.find("binary_expression"):
        if node.text_of("operator") == "-" and not (
            node.enclosing("call_expression")
            and "abs" in node.statement().text.partition(node.text)[0][-5:]
        ):
            yield proposal(node, node.replaced(f"abs({node.text})"), rarity=1.2)


@edit("value", 2)
def constant(code: Code) -> Iterator[Proposal]:
    for node, value in _numbers(code, code.tree.root):
        context = node.statement() if node.parent.kind == "argument_list" else node.parent
        for other, rarity in (
            (value + 1, 0),
            (value - 1, 0),
            (-value, 0.6),
            (0, 0.8),
            (-1, 1),
            (1, 1),
        ):
            yield proposal(context, _number(node, other), rarity=rarity)
        if value > 2:
            known = {
                *(code.problem.size or ()),
                code.problem.modulus,
                8,
                value * 2,
                value + 2,
                value - 2,
            } - {0}
            for other in sorted(each for each in known if each < 2**31):
                yield proposal(context, _number(node, other), rarity=1.5)
            if node.field in ("value", "right") and node.parent.kind != "binary_expression":
                yield proposal(context, node.replaced(_FAR_MORE), rarity=1.5)
    for scope in (
        *conditions(code),
        *(each for each in code.statements if each.kind in ("expression_statement", "declaration")),
    ):
        numbers = _numbers(code, scope)
        for value in sorted({value for _, value in numbers}):
            alike = [node for node, each in numbers if each == value]
            for change in (1, -1) if len(alike) > 1 else ():
                yield proposal(
                    scope, *(_number(node, value + change) for node in alike), rarity=0.2
                )
        for one, other in combinations(sorted({value for _, value in numbers if value > 2}), 2):
            swap = {one: other, other: one}
            yield proposal(
                scope, *(_number(node, swap[value]) for node, value in numbers if value in swap)
            )


@edit("value", 2)
def character(code: Code) -> Iterator[Proposal]:
    """A digit or a letter is turned into a number from the wrong one: '0' for '1', or 'A' for 'a'."""
    for statement in code.find("expression_statement", "declaration", "return_statement"):
        literals = statement.find("char_literal", "string_literal")
        for old, new in _OTHER_CHARACTERS.items():
            alike = [each for each in literals if each.text[1:-1] == old]
            for group in alike, *([each] for each in alike):
                yield proposal(statement, *(each.replaced(each.text.replace(old, new)) for each in group))


@edit("off_by_one", 2.5)
def plus_one(code: Code) -> Iterator[Proposal]:
    for node in code.tree.root.walk():
        parent = node.parent
        is_compared = (
            parent.text_of("operator") in _COMPARISONS or parent.text_of("operator") == "<<"
        )
        is_value = node.field in ("index", "value", "consequence", "alternative") or (
            node.field == "right" and parent.kind == "assignment_expression"
        )
        is_listed = parent.kind in (
            "argument_list",
            "initializer_list",
            "return_statement",
        ) and parent.field not in ("left", "declarator")
        if (
            node.is_named
            and (is_compared or is_value or is_listed)
            and code.is_code(node)
            and _is_number(code, node)
        ):
            for sign in "+-" if node.kind != "number_literal" else "":
                splice = _plus(node, sign)
                yield proposal(
                    node if node.kind != "identifier" else parent,
                    splice,
                    rarity=-1.0 * (len(splice.text) < len(node.text)),
                )
    for group in _pairs(code):
        for sign in "+-":
            yield proposal(group[0].statement(), *(_plus(each, sign) for each in group), rarity=0.1)


def _pairs(code: Code) -> Iterator[list[Node]]:
    """Yields the neighbouring numbers that may be a square's row and column."""
    groups = [
        each.parts
        for each in code.find("argument_list", "initializer_list")
        if not _is_data(each) and each.field not in ("left", "declarator")
    ]
    groups += [
        cell.indices for each in code.find("subscript_expression") if (cell := cell_of(each))
    ]
    for group in groups:
        for pair in pairwise(group):
            if all(_is_number(code, each) and not _is_data(each) for each in pair):
                yield [*pair]


def _likeness(variable: Variable, other: Variable, use: Node) -> float:
    """Returns how easily `other` is typed in place of `variable`, from 0 to about 2."""
    are_declared_together = (
        variable.declaration is other.declaration or variable.node.line == other.node.line
    )
    is_near = any(abs(each.line - use.line) <= 1 for each in other.uses)
    spelling = SequenceMatcher(None, variable.name, other.name).ratio()
    is_next_letter = (
        len(variable.name) == len(other.name)
        and sum(abs(ord(a) - ord(b)) for a, b in zip(variable.name, other.name, strict=True)) == 1
    )
    return (
        0.5 * are_declared_together
        + 0.3 * is_near
        + 0.8 * spelling
        + 0.6 * is_next_letter
        + 0.6 * (len(other.uses) < 2)
    )


def _alike(code: Code, use: Node) -> list[tuple[float, Variable]]:
    """Returns the variables in scope that could stand where `use` does, the likeliest first."""
    variable = code.variables.of(use)
    if variable is None or (use is variable.node and not code.is_python):
        return []
    others = [
        other
        for other in code.variables.in_scope(use)
        if other is not variable and other.is_number == variable.is_number and other.rank == variable.rank
        and (other.is_number or other.rank or other.type == variable.type) and not other.is_constant > (use.field == "right" or use.field == "index" or use.parent.kind == "argument_list")
    ]  # fmt: skip
    return sorted(
        ((_likeness(variable, other, use), other) for other in others), key=lambda each: -each[0]
    )[:_MOST_NAMES]


@edit("name", 3)
def name(code: Code) -> Iterator[Proposal]:
    for use in code.find("identifier"):
        context = use.parent if use.parent.kind != "argument_list" else use.parent.parent
        for likeness, other in _alike(code, use):
            yield proposal(context, use.replaced(other.name), rarity=-likeness)
    fields = code.find("field_identifier")
    members = {each.text for each in fields if each.parent.field != "function"}
    for field in fields:
        for member in sorted(members)[:_MOST_NAMES] if field.text in members else ():
            yield proposal(field.parent, field.replaced(member), rarity=-0.8)


@edit("axes", 2.2)
def exchanged(code: Code) -> Iterator[Proposal]:
    def swapped(first: Node, second: Node) -> tuple[Splice, Splice]:
        return first.replaced(second.text), second.replaced(first.text)

    for first, second in _pairs(code):
        yield proposal(
            first.parent.parent if first.field == "index" else first.statement(),
            *swapped(first, second),
        )
    for call in calls_to(code.tree.root, "scanf", "scanf_s", "memset"):
        for first, second in combinations(arguments_of(call)[1:], 2):
            yield proposal(call, *swapped(first, second))
    for chain in code.find("binary_expression"):
        inner, sign = chain.parts[0], chain.text_of("operator")
        if sign in (">>", "<<") and inner.text_of("operator") == sign and reads_input(chain):
            yield proposal(chain.statement(), *swapped(inner.parts[-1], chain.parts[-1]))
    headers = [
        [each for loop in loops for each in loop.parts if each.field != "body"]
        for loops in _loop_nests(code)
        if loops[1:]
    ]
    simple = [
        [each]
        for each in code.statements
        if each.kind in ("expression_statement", "declaration", "return_statement")
    ]
    for scope in *headers, *simple, *([each] for each in conditions(code)):
        uses = [use for part in scope for use in part.find("identifier") if code.is_code(use)]
        alike = {
            use.text: {other.name for likeness, other in _alike(code, use) if likeness >= 0.8}
            for use in uses
        }
        for one, other in combinations(sorted(alike), 2):
            if other in alike[one]:
                swap = {one: other, other: one}
                splices = [use.replaced(swap[use.text]) for use in uses if use.text in swap]
                yield proposal(
                    scope[0].statement() if scope[1:] else unbracketed(scope[0]),
                    *splices,
                    rarity=-0.1,
                )
