"""Edits to what an expression computes: its operators and its numbers, the moves among them."""

from collections.abc import Iterable, Iterator
from itertools import combinations, pairwise, permutations, product

from horsepath.pieces import Step
from horsepath.programs.fixing.edits.code import Code
from horsepath.programs.fixing.edits.conditions import COMPARISONS, OTHER_STRICTNESS
from horsepath.programs.fixing.edits.table import (
    Suggestions,
    change,
    edit,
    insertion,
    rebuild,
    rewrite,
)
from horsepath.programs.source import moves
from horsepath.programs.source.splices import Splice, spliced
from horsepath.programs.source.tree import LOOPS, Node

SIMPLE_STATEMENTS = ("expression_statement", "declaration", "return_statement")
_ARITHMETIC = ("+", "-", "*", "/", "//", "%")
_OTHER_OPERATORS = {
    "+": "- *", "-": "+", "*": "+ /", "/": "% *", "%": "/", "//": "% /", "&": "&& |", "|": "|| &",
    "=": "+=", "+=": "= -=", "-=": "+= =", "|=": "=", "++": "--", "--": "++",
}  # fmt: skip
_OTHER_WORDS = {
    "min": "max", "max": "min", "true": "false", "false": "true", "True": "False", "False": "True",
    "first": "second", "second": "first", "any": "all", "all": "any",
}  # fmt: skip
_OPPOSITE = {"==": "!=", "!=": "=="}
_OTHER_CHARACTERS = {"0": "1", "1": "0", "a": "A", "A": "a"}
# An operator, with those that bind more tightly and are often taken not to.
_TIGHTER = {"+": ("%", "/", "*"), "-": ("%", "+", "-"), "||": ("&&",), "or": ("and",)}
_GIVE_NUMBERS = ("abs", "min", "max", "len", "int", "ord", "sum")
_FAR_MORE = 10**9
_MOST_MISTYPED = 3  # moves
_LONGEST_LIST = 7  # numbers; more are a table of moves or the like, which has edits of its own


def loop_nests(code: Code) -> Iterator[list[Node]]:
    """Yields each counting loop, and each with the one directly inside it."""
    for loop in code.find("for_statement", "for_range_loop"):
        yield [loop]
        for inner in loop.find(loop.kind)[1:]:
            if inner.enclosing(*LOOPS) is loop:
                yield [loop, inner]


def number_pairs(code: Code) -> Iterator[tuple[Node, Node]]:
    """Yields the neighbouring numbers that may be a square's row and column."""
    lists = code.find("argument_list", "initializer_list")
    groups = [each.parts for each in lists if each.field not in ("left", "declarator")]
    groups += [cell.indices for cell in map(Node.cell, code.find("subscript_expression")) if cell]
    for group in groups:
        for pair in pairwise(group):
            if all(_can_add_to(code, each) and not _is_data(each) for each in pair):
                yield pair


def _is_data(node: Node) -> bool:
    """Whether `node` is in a long list, or is the null pointer of `cin.tie(0)`."""
    if node.parent.kind == "argument_list" and node.parent.parent.called_name() == "tie":
        return True
    lists = [each for each in node.ancestors() if each.kind == "initializer_list"]
    return bool(lists) and len(lists[-1].find("number_literal")) > _LONGEST_LIST


def _can_add_to(code: Code, node: Node) -> bool:
    """Whether `node` is a number to which 1 can be added without brackets."""
    match node.kind:
        case "identifier":
            named = code.variables.of(node)
            return bool(named and named.is_number and named.node != node and named.type != "bool")
        case "binary_expression":
            return node.text_of("operator") in _ARITHMETIC and not code.is_object(node)
        case "call_expression" if node.receiver():
            return node.called_name() in ("size", "length", "count")
        case "call_expression":
            return node.called_name() in (*_GIVE_NUMBERS, *code.functions_with_values)
        case "subscript_expression" if cell := node.cell():
            members = (e for e in code.variables.all if cell.table.text.endswith(f".{e.name}"))
            table = code.variables.of(cell.table) or next(members, None)
            return not table or (table.holds_numbers and len(cell.subscripts) == table.rank)
    return node.kind in ("field_expression", "number_literal")


def _integers(code: Code, within: Node | None = None) -> list[tuple[Node, int]]:
    found = [(each, each.integer()) for each in code.find("number_literal", within=within)]
    return [(node, value) for node, value in found if value is not None and not _is_data(node)]


def _number(node: Node, value: int) -> Splice:
    is_after_sign = value < 0 and node.tree.text[node.start - 1] in "+-"
    return node.replaced(f"({value})" if is_after_sign else str(value))


def _plus(node: Node, one: int) -> Splice:
    """Returns `node` with 1 or -1 added, as a person would write it."""
    if (value := node.integer()) is not None:
        return _number(node, value + one)
    sign, opposite = "+-" if one > 0 else "-+"
    is_binary = node.kind == "binary_expression"
    if is_binary and node.text_of("operator") == opposite and node.parts[-1].text == "1":
        return node.replaced(node.tree.text[node.start : node.children[-2].start].rstrip())
    return node.replaced(f"{node.text} {sign} 1")


def _moved_ends(loop: Node, one: int) -> tuple[Splice, Splice] | None:
    """Returns the splices that move a counting loop's first value, and its last, by one."""
    call, start, test = loop.get("right"), loop.get("initializer"), loop.get("condition")
    if call and call.kind == "call_expression" and call.called_name() == "range":
        match call.arguments():
            case [stop]:
                return Splice(stop.start, stop.start, f"{one}, "), _plus(stop, one)
            case [first, stop, *_]:
                return _plus(first, one), _plus(stop, one)
    values = [each for each in start.walk() if each.field in ("value", "right")] if start else []
    if not (values and test and test.kind == "binary_expression"):
        return None
    sign = test.children[1]
    if sign.kind == ("<" if one > 0 else "<="):
        return _plus(values[0], one), sign.replaced(OTHER_STRICTNESS[sign.kind])
    return _plus(values[0], one), _plus(test.parts[-1], one)


@edit("move_table", 0.3)
def move_table(code: Code) -> Suggestions:
    """Moves that are wrong or repeated, in place of those that the table lacks."""
    table = moves.move_table(code.tree, code.problem.steps)
    if table is None or not 0 < len(table.lacking) <= _MOST_MISTYPED:
        return
    steps = table.steps
    spare = [at for at, s in enumerate(steps) if s not in table.wanted or steps.count(s) > 1]
    ways = [
        (_rewritten([table.pairs[at] for at in places], table.lacking), places)
        for places in permutations(spare[::-1], len(table.lacking))
    ]
    ways.sort(key=lambda way: len(way[0]))
    if not code.problem.question.needs_backtracking:  # the order of the moves does not matter
        replaced = [sorted(steps[at] for at in places) for _, places in ways]
        ways = [way for at, way in enumerate(ways) if replaced[at] not in replaced[:at]]
    for splices, places in ways[:3]:
        is_padding = any(steps[at] == (0, 0) for at in places)
        about = code.tree.covering(splices[0].start, splices[0].end)
        yield rebuild(about, *splices, rarity=0.3 * len(splices) + 3 * is_padding)


@edit("move_order", 2.5)
def move_order(code: Code) -> Suggestions:
    """Moves in an order that does not find the first tour in dictionary order."""
    table, question = moves.move_table(code.tree, code.problem.steps), code.problem.question
    if table and question.needs_backtracking and not (table.lacking or question.has_many_answers):
        for order in sorted(table.steps), sorted(table.steps, key=lambda step: step[::-1]):
            if splices := _rewritten(table.pairs, order):
                yield rebuild(code.tree.covering(*splices[0][:2]), *splices)


@edit("missing", 3.4)
def missing_move(code: Code) -> Suggestions:
    """Where the moves are written out one by one, the mirror image of one is left out."""
    for sign in code.find("+", "-"):
        statement = sign.statement()
        anchor = statement.parent if statement.field == "consequence" else statement
        near = [each.kind for each in anchor.parent.parts if abs(each.line - anchor.line) <= 2]
        is_listed = near.count("if_statement") + near.count("expression_statement") > 2
        is_step = sign.parent.parts[-1].text in ("1", "2") and len(sign.parent.parts) == 2
        if is_listed and is_step and statement.kind == "expression_statement":
            mirrored = [sign.replaced("-" if sign.kind == "+" else "+")]
            for copied in statement, anchor:
                text = spliced(code.tree.text, mirrored, copied.start, copied.end)
                yield insertion(statement, code.after(anchor, text))


def _rewritten(pairs: Iterable[tuple[Node, Node]], steps: Iterable[Step]) -> list[Splice]:
    """Returns the splices that make these pairs of numbers into `steps`."""
    return [
        node.replaced(str(number))
        for nodes, step in zip(pairs, steps, strict=True)
        for node, number in zip(nodes, step, strict=True)
        if node.integer() != number
    ]


@edit("off_by_one", 1.3)
def loop_range(code: Code) -> Suggestions:
    """A loop, or a pair of them, that begins or ends one off."""
    for loops, one in product(loop_nests(code), (1, -1)):
        ends = [moved for loop in loops if (moved := _moved_ends(loop, one))]
        if len(ends) == len(loops):
            firsts, lasts = zip(*ends, strict=True)
            for splices in firsts, lasts, firsts + lasts:
                yield change(loops[0], *splices, rarity=0.2 * len(splices))


@edit("off_by_one", 2.5)
def plus_one(code: Code) -> Suggestions:
    """A `+ 1` or a `- 1` too many or too few: in one value, or in both numbers of a square."""
    for node, one in product(filter(_is_whole_value, code.nodes), (1, -1)):
        if node.kind != "number_literal" and _can_add_to(code, node):
            splice = _plus(node, one)
            is_removal = len(splice.text) < len(node.text)
            about = node.parent if node.kind == "identifier" else node
            is_stored = node.field == "value" or node.parent.kind == "assignment_expression"
            yield change(about, splice, rarity=-1.0 * is_removal - 0.3 * is_stored)
    for pair, one in product(number_pairs(code), (1, -1)):
        yield change(pair[0].statement(), *(_plus(each, one) for each in pair), rarity=0.1)


def _is_whole_value(node: Node) -> bool:
    """Whether `node` is all of an index, an argument, or what is assigned, compared or printed."""
    parent = node.parent
    if parent.kind in ("argument_list", "initializer_list", "return_statement"):
        return parent.field not in ("left", "declarator")
    if parent.kind == "assignment_expression":
        return node.field == "right"
    if parent.kind == "init_declarator" and parent.text.startswith("&"):
        return False
    is_operand = parent.text_of("operator") in (*COMPARISONS, "<<")
    return is_operand or node.field in ("index", "value", "consequence", "alternative")


@edit("value", 0.5)
def test_for_assignment(code: Code) -> Suggestions:
    """`==` for `=`."""
    for node in code.binary("=="):
        if node.parent.kind == "expression_statement":
            yield change(node, node.children[1].replaced("="))


@edit("value", 0.5)
def unused_sum(code: Code) -> Suggestions:
    """`i + 1` for `i += 1`."""
    for node in code.find("binary_expression"):
        is_unused = node.field == "update" or node.parent.kind == "expression_statement"
        if is_unused and (sign := node.children[1]).kind in _ARITHMETIC:
            yield change(node, sign.replaced(f"{sign.kind}="))


@edit("value", 2.4)
def operator(code: Code) -> Suggestions:
    """A wrong operator, `i++` for `++i`, `min` for `max` and the like."""
    for sign in code.find(*_OTHER_OPERATORS):
        is_arithmetic = sign.field == "operator" and sign.parent.kind != "pointer_expression"
        is_of_numbers = sign.kind != "=" or _holds_sum(code, sign.parent)
        if is_arithmetic and is_of_numbers and not code.is_object(sign.parent):
            for other in _OTHER_OPERATORS[sign.kind].split():
                yield change(sign.parent, sign.replaced(other))
    for update in code.find("update_expression"):
        if update.parent.kind != "expression_statement" and update.field != "update":
            twice, operand = update.text_of("operator"), update.parts[0].text
            for text in twice + operand, operand + twice, f"{operand} {twice[0]} 1":
                yield rewrite(update, text, -0.6)
    for word in code.find("identifier", "field_identifier", "true", "false"):
        if word.text in _OTHER_WORDS and not code.variables.of(word):
            about = word if word.parent.kind == "argument_list" else word.parent
            yield change(about, word.replaced(_OTHER_WORDS[word.text]))


def _holds_sum(code: Code, assignment: Node) -> bool:
    """Whether `+=` could stand for its `=`."""
    target, value = assignment.parts[0], assignment.parts[-1]
    return _can_add_to(code, target) and value.kind not in ("true", "false")


@edit("value", 3.2)
def missing_abs(code: Code) -> Suggestions:
    """A difference of two numbers that may be negative."""
    name = "abs" if code.is_python or code.tree.named("abs") else "__builtin_abs"
    for node in code.binary("-"):
        is_bare = not node.parent.parent.text.startswith("abs") and node.field != "index"
        if is_bare and node.parts[-1].integer() is None and not node.find("call_expression"):
            yield rewrite(node, f"{name}({node.text})")


@edit("value", 2.6)
def brackets(code: Code) -> Suggestions:
    """`a + b % m` for `(a + b) % m`, and the like."""
    for node in code.binary(*_TIGHTER):
        left, right = node.parts[0], node.parts[-1]
        tighter, spans = _TIGHTER[node.text_of("operator")], []
        if right.kind == node.kind and right.text_of("operator") in tighter:
            spans.append((left.start, right.parts[0].end))
        if left.kind == node.kind and left.text_of("operator") in tighter:
            spans.append((left.parts[-1].start, right.end))
        for start, end in spans:
            yield change(node, Splice(start, end, f"({code.tree.text[start:end]})"))


@edit("value", 1.5)
def whole_division(code: Code) -> Suggestions:
    """A division that drops the fraction."""
    has_fractions = any(each.text == "double" for each in code.tree.find("primitive_type"))
    for sign in code.find("/", "/=", "//"):
        divisor = sign.parent.parts[-1]
        if sign.kind == "//":
            yield change(sign.parent, sign.replaced("/"))
        elif not code.is_python and has_fractions:
            is_literal = divisor.integer() is not None
            text = f"{divisor.text}.0" if is_literal else f"(double){divisor.text}"
            yield change(sign.parent, divisor.replaced(text))


@edit("value", 1.2, python=True)
def true_division(code: Code) -> Suggestions:
    """Python's `/` for `//`."""
    for sign in code.find("/", "/="):
        yield change(sign.parent, sign.replaced(f"/{sign.kind}"))


@edit("overflow", 1.8)
def missing_modulus(code: Code) -> Suggestions:
    """A sum, or the answer, that is not reduced by the problem's modulus."""
    if not (modulus := code.problem.modulus):
        return
    named = (each for each in code.variables.all if "mod" in each.name.lower())
    text = next((each.name for each in named), str(modulus))
    for node in code.find("assignment_expression", "return_statement"):
        if node.text_of("operator") == "+=":
            total, term = node.parts[0].text, node.parts[-1].text
            yield rewrite(node, f"{total} = ({total} + {term}) % {text}")
        elif node.parts and _can_add_to(code, value := node.parts[-1]) and not value.integer():
            operand = f"({value.text})" if value.kind == "binary_expression" else value.text
            yield change(node, value.replaced(f"{operand} % {text}"))


@edit("value", 2)
def constant(code: Code) -> Suggestions:
    """A wrong number: in one place, in every like place of a statement, or two exchanged."""
    for node, value in _integers(code):
        about = node.statement() if node.parent.kind == "argument_list" else node.parent
        for other, rarity in _other_numbers(code, node, value):
            yield change(about, _number(node, other), rarity=rarity)
    for scope in *code.conditions, *code.find("expression_statement", "declaration"):
        numbers = _integers(code, scope)
        values = sorted({value for _, value in numbers})
        swaps = [{value: value + one} for value, one in product(values, (1, -1))]
        swaps += [{a: b, b: a} for a, b in combinations(values, 2) if a > 2]
        for swap in swaps:
            splices = (_number(node, swap[value]) for node, value in numbers if value in swap)
            yield change(scope, *splices, rarity=0.2)


def _other_numbers(code: Code, node: Node, value: int) -> Iterator[tuple[int, float]]:
    """Yields what may have been meant by the number at `node`, each with its rarity."""
    yield from [(value + 1, 0), (value - 1, 0), (-value, 0.6), (0, 0.8), (-1, 1), (1, 1)]
    if value > 2:
        yield len(code.problem.steps), 0 if node.parent.parent.kind in LOOPS else 1.5
        stated = *(code.problem.size or ()), code.problem.modulus or 0
        others = sorted({*stated, value * 2, value + 2, value - 2})
        yield from ((each, 1.5) for each in others if 0 < each < 2**31)
        if node.field in ("value", "right") and node.parent.kind != "binary_expression":
            yield _FAR_MORE, 1.5


@edit("value", 2)
def character(code: Code) -> Suggestions:
    """'0' for '1' or 'A' for 'a' in a conversion, or one of a map's signs for another."""
    for statement in code.find(*SIMPLE_STATEMENTS):
        literals = statement.find("char_literal", "string_literal")
        for old, new in _OTHER_CHARACTERS.items():
            alike = [each for each in literals if each.text[1:-1] == old]
            splices = [each.replaced(each.text.replace(old, new)) for each in alike]
            for group in splices, *([each] for each in splices):
                yield change(statement, *group)
    literals = code.find("char_literal", "string_literal")
    compared = [each for each in literals if each.parent.text_of("operator") in _OPPOSITE]
    signs = sorted({each for each in code.problem.sample if not each.isspace() and each.isascii()})
    signs = [each for each in signs if each not in "0123456789'\"\\"]
    for literal, sign in product(compared, signs[:5]):
        quote = literal.text[0]
        other, test = literal.replaced(quote + sign + quote), literal.parent.children[1]
        yield change(literal.parent, other, rarity=0.5)
        yield change(literal.parent, other, test.replaced(_OPPOSITE[test.kind]), rarity=0.6)
