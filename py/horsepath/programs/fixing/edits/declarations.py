"""Edits to what is declared: types, sizes, first values, constants and the table of moves."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, permutations

from horsepath.programs.fixing.edits.table import Code, Proposal, edit, proposal
from horsepath.programs.source.shapes import arguments_of, calls_to, integer_of, recursive_calls
from horsepath.programs.source.splices import Splice
from horsepath.programs.source.tree import Node
from horsepath.programs.source.variables import Variable

__all__ = []

_NARROW = (
    "int",
    "long",
    "unsigned",
    "unsigned int",
    "short",
    "char",
    "signed char",
    "unsigned char",
    "float",
    "bool",
)
_MARGIN = 5
_MOST_MISTYPED = 2


def _faulted(code: Code, kind: str) -> list[Variable]:
    """Returns the variables at which the trace saw a fault of this kind."""
    places = {(f.declared, f.name) for f in code.hints.faults if f.cause.kind == kind and f.at >= 0}
    return [each for each in code.variables.all if (each.node.line, each.name) in places]


@edit("move_table", 0.3)
def move_table(code: Code) -> Iterator[Proposal]:
    table = code.move_table
    if table is None or not 0 < len(table.lacking) <= _MOST_MISTYPED:
        return
    steps = table.steps
    spare = [
        at for at, step in enumerate(steps) if step not in table.wanted or steps.count(step) > 1
    ]
    for places in permutations(spare, len(table.lacking)):
        changes = [
            (node, number)
            for at, step in zip(places, table.lacking, strict=True)
            for node, number in zip(table.pairs[at], step, strict=True)
            if integer_of(node) != number
        ]
        is_padding = any(steps[at] == (0, 0) for at in places)
        splices = (node.replaced(str(number)) for node, number in changes)
        yield proposal(
            changes[0][0], *splices, rarity=0.3 * len(changes) + 3 * is_padding, is_alone=True
        )


@edit("move_order", 3)
def move_order(code: Code) -> Iterator[Proposal]:
    table, question = code.move_table, code.problem.question
    if (
        table
        and not table.lacking
        and question.needs_backtracking
        and not question.has_many_answers
    ):
        for order in sorted(table.steps), sorted(table.steps, key=lambda step: step[::-1]):
            pairs = zip(table.pairs, order, strict=True)
            changes = [
                (n, v)
                for nodes, step in pairs
                for n, v in zip(nodes, step, strict=True)
                if integer_of(n) != v
            ]
            if changes:
                yield proposal(
                    changes[0][0],
                    *(node.replaced(str(value)) for node, value in changes),
                    is_alone=True,
                )


def _widened(code: Code, variables: list[Variable], functions: list[Node]) -> list[Splice]:
    """Returns the splices that widen these declarations, and the formats that print or read them."""
    types = {each.declaration.get("type") for each in variables} | {
        each.get("type") for each in functions
    }
    wide = {"float": "double", "bool": "int", "char": "int", "short": "int"}
    splices, names = [], {v.name for v in code.variables.all if v.declaration.get("type") in types}
    names |= {
        each.text for function in functions for each in function.parts[1].find("identifier")[:1]
    }
    for kind in sorted(filter(None, types), key=lambda each: each.start):
        narrow = (
            [each for each in kind.find("primitive_type") if each.text in _NARROW]
            if "<" in kind.text
            else [kind] * (kind.text in _NARROW)
        )
        splices += [each.replaced(wide.get(each.text.split()[-1], "long long")) for each in narrow]
        for declaration in [kind.parent] if "<" in kind.text else []:
            splices += [
                each.replaced("long long")
                for each in declaration.find("primitive_type")
                if each.text == "int" and not kind.holds(each)
            ]
    for call in (
        calls_to(code.tree.root, "printf", "scanf")
        if any("long" in each.text for each in splices)
        else ()
    ):
        form, *values = arguments_of(call)
        head, *conversions = form.text.split("%")
        for at, value in enumerate(values[: len(conversions)]):
            first = value.find("identifier")[:1]
            if first and first[0].text in names and "ll" not in conversions[at]:
                conversions[at] = conversions[at].replace("ld", "d", 1).replace("d", "lld", 1)
        splices.append(form.replaced("%".join([head, *conversions])))
    return splices


@edit("overflow", 1.2)
def wider_type(code: Code) -> Iterator[Proposal]:
    lines = {fault.cause.line for fault in code.hints.faults if fault.cause.kind == "overflow"}
    if code.is_python or not (
        lines
        or code.hints.is_large
        or code.tree.named("float")
        or any(v.type in ("bool", "char", "float") and v.rank for v in code.variables.all)
    ):
        return
    narrow = [
        v
        for v in code.variables.all
        if any(word in v.type for word in _NARROW) and "long long" not in v.type
    ]
    functions = [
        f
        for f in code.tree.find("function_definition")
        if f.text_of("type") in _NARROW and "main" not in f.parts[1].text
    ]
    at_fault = [
        v
        for v in narrow
        if any(use.line in lines for use in v.uses)
        and (v.rank or any(u.field == "left" for u in v.uses))
    ]
    tables = [each for each in narrow if each.rank > 1 or (each.rank and not each.value)]
    groups = [*(([each], []) for each in at_fault), (at_fault, []), (at_fault, functions)]
    groups += [*(([each], []) for each in tables[:3]), ([], functions), (narrow, functions)]
    for at, (variables, chosen) in enumerate(groups):
        if splices := _widened(code, variables, chosen):
            about = variables[0].declaration if variables else chosen[0].parts[0]
            is_unseen = not lines and not code.hints.is_large
            yield proposal(
                about, *splices, rarity=0.15 * at + 1.5 * (not lines) + 2 * is_unseen, is_alone=True
            )
    for node in code.find("binary_expression"):
        if (
            node.line in lines
            and node.text_of("operator") in ("+", "*")
            and node.parts[0].kind != "binary_expression"
        ):
            yield proposal(
                node, node.parts[0].replaced(f"(long long){node.parts[0].text}"), rarity=1.2
            )


def _sizes(code: Code, variable: Variable) -> list[Node]:
    """Returns the expressions that give the sides of an array, a vector or a list."""
    if variable.sides:
        return [*filter(None, variable.sides)]
    made = variable.declarator if not code.is_python else variable.value or variable.node
    lists = [
        each.parts[0]
        for each in made.find("argument_list", "parameter_list")
        if each.parts and each.parent.text.split("(")[0] != "sizeof"
    ]
    repeats = [
        each.parts[-1]
        for each in made.find("binary_expression")
        if each.parts[0].kind == "initializer_list"
    ]
    return [each for each in lists + repeats if not each.find("initializer_list")]


def _larger(code: Code, size: Node, needed: int) -> Splice:
    """A size that is a named constant is changed where that is defined."""
    constant = code.variables.of(size)
    if constant and constant.is_constant and constant.value and integer_of(constant.value):
        if all(use.parent.kind == "array_declarator" for use in constant.uses):
            size = constant.value
    value = integer_of(size)
    return size.replaced(
        f"{size.text} + {needed}"
        if value is None
        else str(value + needed) + " " * size.text.endswith(" ")
    )


@edit("index", 2.9)
def larger_array(code: Code) -> Iterator[Proposal]:
    faulted = _faulted(code, "index")
    for variable in faulted[:2]:
        sizes = _sizes(code, variable)
        twins = [
            v
            for v in code.variables.all
            if [s.text for s in _sizes(code, v)] == [s.text for s in sizes]
        ]
        is_fixed = all(
            integer_of(s) or ((c := code.variables.of(s)) and c.is_constant) for s in sizes
        )
        largest = max(
            (
                integer_of(s) or integer_of((code.variables.of(s) or variable).value) or 0
                for s in sizes
            ),
            default=0,
        )
        steps = [_MARGIN, 3 * largest] if is_fixed else [1, _MARGIN]
        steps += [max(10**6 - largest, largest)] * (len(sizes) == 1 and is_fixed) + [
            1005 - largest
        ] * (len(sizes) == 2 and 0 < largest < 1000)
        for at, needed in enumerate(steps if sizes else []):
            splices = dict.fromkeys(
                _larger(code, size, needed)
                for each in (variable, *twins)
                for size in _sizes(code, each)
            )
            yield proposal(
                variable.declarator,
                *splices,
                rarity=0.2 * at - 2.2 * (code.hints.is_large or not is_fixed),
                is_alone=True,
                is_placed=True,
            )


@edit("uninitialised", 2.1)
def first_value(code: Code) -> Iterator[Proposal]:
    for variable in _faulted(code, "uninitialised")[:2]:
        node = variable.declarator
        if not variable.sides:
            yield from (
                proposal(
                    node, node.replaced(f"{node.text} = {n}"), rarity=abs(n) - 1.5, is_alone=True
                )
                for n in (0, 1)
            )
        elif all(
            integer_of(s) or ((c := s and code.variables.of(s)) and c.is_constant)
            for s in variable.sides
        ):
            yield proposal(node, node.replaced(f"{node.text} = {{0}}"), is_alone=True)
        else:
            yield proposal(
                node,
                code.after(
                    variable.declaration,
                    f"__builtin_memset({variable.name}, 0, sizeof({variable.name}));",
                ),
            )
    for call in calls_to(code.tree.root, "malloc"):
        yield proposal(
            call,
            call.parts[0].replaced("calloc"),
            *(each.replaced(f"1, {each.text}") for each in arguments_of(call)),
            rarity=1,
        )


@edit("value", 4.5)
def named_constant(code: Code) -> Iterator[Proposal]:
    """Those of C and C++ that stand outside every function. Python's are ordinary code."""
    numbers = [
        (v, v.value, integer_of(v.value))
        for v in code.variables.all
        if v.is_global and v.value and not code.is_python
    ]
    numbers = [
        (v, node, value)
        for v, node, value in numbers
        if value is not None and any(map(code.is_code, v.uses))
    ]
    sides = code.problem.size or ()
    for (one, first, a), (_, second, b) in combinations(numbers, 2):
        if a != b and a in sides and b in sides:
            yield proposal(
                one.declaration,
                first.replaced(str(b)),
                second.replaced(str(a)),
                rarity=-2,
                is_alone=True,
            )
    for variable, node, value in numbers:
        assert value is not None
        known = [
            each
            for each in (*sides, code.problem.modulus)
            if each and abs(each - value) <= max(2, each // 2)
        ]
        others = [
            *known,
            *(
                [value + 1, value - 1]
                if value < 20
                else [10**9]
                if "n" in variable.name.lower()[1:]
                else []
            ),
        ]
        for at, other in enumerate(dict.fromkeys(others)):
            yield proposal(
                variable.declaration,
                node.replaced(str(other)),
                rarity=0.2 * at - (other in known),
                is_alone=True,
            )


@edit("shared_rows", 0.2)
def shared_rows(code: Code) -> Iterator[Proposal]:
    for node in code.find("binary_expression") if code.is_python else ():
        rows, count = node.parts[0], node.parts[-1]
        if (
            node.text_of("operator") == "*"
            and rows.kind == "initializer_list"
            and len(rows.parts) == 1
            and "[" in rows.parts[0].text
        ):
            yield proposal(
                node, node.replaced(f"[{rows.parts[0].text} for _ in range({count.text})]")
            )


@edit("recursion", 3)
def recursion_limit(code: Code) -> Iterator[Proposal]:
    is_deep = (
        code.is_python
        and code.hints.is_large
        and any(f.cause.kind == "recursion" for f in code.hints.faults)
    )
    for call in recursive_calls(code.tree)[:1] if is_deep else ():
        yield proposal(
            call, Splice(0, 0, "import sys\nsys.setrecursionlimit(1000000)\n"), is_alone=True
        )
