"""Edits that add what a program has left out: a reset, a mark, a return, or a test."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise, product, takewhile

from horsepath.programs.fixing.edits.expressions import clauses_of, conditions, joined_clauses
from horsepath.programs.fixing.edits.statements import block_of, siblings_of
from horsepath.programs.fixing.edits.table import Code, Proposal, edit, proposal
from horsepath.programs.source.shapes import (
    PUSHES,
    Cell,
    arguments_of,
    called_name,
    calls_to,
    cell_of,
    function_name,
    loops_around,
    parameters_of,
    prints,
    reads_input,
    receiver_of,
    recursive_calls,
    target_of,
)
from horsepath.programs.source.splices import Splice, spliced
from horsepath.programs.source.tree import FUNCTIONS, LOOPS, WRITES, Node
from horsepath.programs.source.variables import Variable

__all__ = []

_LITERALS = ("number_literal", "true", "false")
_MOST_BOUNDS, _MOST_SQUARES = 6, 4


def _written(code: Code) -> dict[Variable, list[Node]]:
    """Returns each variable that is changed somewhere, with the writes and pushes that do it."""
    changes: dict[Variable, list[Node]] = {}
    adding = calls_to(code.tree.root, *PUSHES, "insert", "add")
    for node in *code.find(*WRITES), *adding:
        target = receiver_of(node) if node in adding else target_of(node)
        names = target.find("identifier") if target else []
        if names and (variable := code.variables.of(names[0])):
            changes.setdefault(variable, []).append(node)
    return changes


def _resets(code: Code, variable: Variable) -> list[str]:
    """Returns the statements that may put `variable` back to how it began."""
    name, value = variable.name, variable.value
    if code.is_python:
        return [f"{name} = {value.text}"] if value else []
    if variable.sides:
        fill = (
            "memset"
            if calls_to(code.tree.root, "memset")
            or "string" in code.tree.text
            or "stdc++" in code.tree.text
            else "__builtin_memset"
        )
        return [f"{fill}({name}, {byte}, sizeof({name}));" for byte in ("0", "-1", "0x3f")]
    if variable.is_number:
        firsts = [value.text] if value else ["false" if variable.type == "bool" else "0", "1", "-1"]
        return [f"{name} = {each};" for each in firsts]
    if "queue" in variable.type or "stack" in variable.type:
        return [f"while (!{name}.empty()) {name}.pop();"]
    return [f"{name}.clear();"] if "<" in variable.type or variable.type == "string" else []


def _beginnings(code: Code) -> list[Node]:
    """Returns the statements before which a new case, or a new search, may begin."""
    blocks = [
        block_of(loop)
        for loop in code.find(*LOOPS)
        if reads_input(loop) or any(map(prints, block_of(loop)))
    ]
    anchors = []
    for block in filter(None, blocks):
        opening = [*takewhile(_is_opening, block)]
        reads = [at for at, each in enumerate(opening) if reads_input(each)]
        anchors += block[reads[-1] + 1 if reads else 0 :][:1]
    recursive = {called_name(call) for call in recursive_calls(code.tree)}
    for function in code.tree.find("function_definition"):
        if (
            function_name(function) not in {*recursive, "main"}
            and function.find(*LOOPS)
            and not code.is_python
        ):
            anchors += block_of(function)[:1]
    return anchors


def _is_opening(statement: Node) -> bool:
    """Whether it only asks for a case or reads it. A loop that reads a grid comes after the reset."""
    is_reading = reads_input(statement) and not statement.kind.startswith(("for", "macro"))
    return is_reading or prints(statement) or statement.kind == "declaration"


@edit("stale", 1.9)
def missing_reset(code: Code) -> Iterator[Proposal]:
    changed = _written(code)
    for rank, anchor in enumerate(_beginnings(code)):
        scope = anchor.enclosing(*LOOPS, *FUNCTIONS) or anchor
        stale = [
            v
            for v in changed
            if code.variables.seen_from(anchor, v.name) is v and not scope.holds(v.node)
        ]
        for variable in stale:
            for at, text in enumerate(_resets(code, variable)):
                yield _insertion(variable.node, code.before(anchor, text), 0.1 * at + 0.05 * rank)
        ends = [each for each in stale if each.is_number]
        for one, other in pairwise(ends):
            if one.declaration is other.declaration and not code.is_python:
                text = f"{_resets(code, one)[0]} {_resets(code, other)[0]}"
                yield _insertion(one.node, code.before(anchor, text), 0.3)


def _insertion(about: Node, splice: Splice, rarity: float = 0) -> Proposal:
    return proposal(about, splice, rarity=rarity, is_placed=True)


def _tables(code: Code) -> dict[str, tuple[Node, Cell]]:
    """Returns each table that is assigned to, by name, with one such write."""
    cells = ((write, cell_of(target_of(write))) for write in code.find("assignment_expression"))
    found = [(write, cell) for write, cell in cells if cell and not target_of(write).find(*WRITES)]
    return {
        cell.table.text + cell.member: (write, cell)
        for write, cell in sorted(found, key=lambda each: len([*each[0].ancestors()]))
    }


def _squares(code: Code, scope: Node, place: Node) -> list[tuple[str, str]]:
    """Returns the pairs in `scope` that may be a square, and that can be named at `place`."""
    groups = [each.parts for each in scope.find("argument_list", "initializer_list")]
    groups += [
        cell.indices for each in scope.find("subscript_expression") if (cell := cell_of(each))
    ]
    groups += [
        [p.find("identifier")[0] for p in parameters_of(f) if p.find("identifier")]
        for f in scope.find(*FUNCTIONS)
    ]
    groups += [
        [v.node for v in code.variables.all if v.declaration is each]
        for each in scope.find("declaration")
    ]

    def is_usable(node: Node) -> bool:
        names = node.find("identifier")
        is_simple = not node.find(
            "call_expression", "string_literal", "pointer_expression", *WRITES
        ) and bool(names)
        variable = code.variables.of(node)
        return (
            is_simple
            and (not variable or variable.is_number)
            and all(code.variables.seen_from(place, n.text) for n in names)
        )

    pairs = [
        (a, b) for group in groups for a, b in pairwise(group) if is_usable(a) and is_usable(b)
    ]
    pairs.sort(key=lambda pair: abs(pair[0].line - place.line))
    return [*dict.fromkeys((a.text, b.text) for a, b in pairs)][:_MOST_SQUARES]


def _cell_at(cell: Cell, square: tuple[str, str]) -> str:
    index = cell.indices[0]
    if len(cell.subscripts) == 1 and index.kind == "initializer_list":
        return f"{cell.table.text}[{spliced(index.tree.text, [p.replaced(t) for p, t in zip(index.parts, square, strict=False)], index.start, index.end)}]"
    return (
        f"{cell.table.text}[{square[0]}][{square[1]}]{cell.member}"
        if len(cell.subscripts) == 2
        else ""
    )


def _searches(code: Code) -> list[Node]:
    """Returns the statements that queue a square, or that start or continue a recursion."""
    recursive = {called_name(call) for call in recursive_calls(code.tree)}
    calls = [
        call
        for call in code.find("call_expression")
        if called_name(call) in (*PUSHES, *recursive, "deque")
    ]
    queued = [
        w for w in code.find("assignment_expression") if target_of(w).find("update_expression")
    ]
    return [*dict.fromkeys(each.statement() for each in (*calls, *queued))]


@edit("missing", 2.2)
def missing_mark(code: Code) -> Iterator[Proposal]:
    loops = [
        each
        for each in code.find("while_statement", "for_statement")
        if not each.enclosing(*LOOPS) or reads_input(each.enclosing(*LOOPS) or each)
    ]
    anchors = [
        *_searches(code),
        *loops,
        *(
            each
            for f in code.tree.find("function_definition")
            for each in block_of(f)
            if each.kind in LOOPS
        ),
    ]
    tables = {name: cell for name, (_, cell) in _tables(code).items()}
    tables |= {
        c.table.text: c
        for each in code.find("subscript_expression")
        if (c := cell_of(each))
        and len(c.subscripts) == 2
        and c.table.text not in tables
        and (v := code.variables.of(c.table))
        and not v.value
    }
    for anchor in dict.fromkeys(anchors):
        nearby = (
            anchor if anchor.kind not in LOOPS else anchor.enclosing(*FUNCTIONS) or code.tree.root
        )
        for square in _squares(code, nearby, anchor):
            for name, cell in tables.items():
                write = _tables(code).get(name, (None,))[0]
                given = write.parts[-1] if write else None
                values = [given.text] if given and given.kind in _LITERALS else []
                for at, value in enumerate(
                    dict.fromkeys(
                        [*values, "1", "0"]
                        if not values or values == ["0"] or values[0].lower() == "false"
                        else [*values, "1"][: 1 + (values[0] == "-1")]
                    )
                ):
                    if target := _cell_at(cell, square):
                        yield _insertion(
                            cell.table,
                            code.before(anchor, f"{target} = {value}{code.end}"),
                            0.1 * at + 0.3 * (anchor.kind in LOOPS),
                        )
            for call in calls_to(code.tree.root, "add", "insert")[:2]:
                pair = (
                    f"({square[0]}, {square[1]})"
                    if code.is_python
                    else f"{{{square[0]}, {square[1]}}}"
                )
                yield _insertion(
                    call.parts[0].parts[0] if call.parts[0].parts else call,
                    code.before(anchor, f"{call.parts[0].text}({pair}){code.end}"),
                )


@edit("not_undone", 1.9)
def missing_unmark(code: Code) -> Iterator[Proposal]:
    for call in recursive_calls(code.tree):
        function, statement = call.enclosing(*FUNCTIONS) or call, call.statement()
        for mark in function.find("expression_statement"):
            if not mark.parts or mark.start > call.start:
                continue
            change, holders = mark.parts[0], [statement, *statement.ancestors()]
            anchors = [each for each in holders if each.parent is mark.parent][:1]
            for anchor in dict.fromkeys(
                anchors
                + [
                    each
                    for each in siblings_of(mark)[1]
                    if each.holds(call) or recursive_calls(code.tree)[-1].statement() is each
                ]
            ):
                for at, text in enumerate(_undoings(code, change)):
                    yield _insertion(change.parts[0], code.after(anchor, text + code.end), 0.1 * at)


def _undoings(code: Code, change: Node) -> list[str]:
    if change.kind == "call_expression" and (receiver := receiver_of(change)):
        arguments = ", ".join(each.text for each in arguments_of(change))
        undo = {
            "append": "pop()",
            "push_back": "pop_back()",
            "add": f"remove({arguments})",
            "insert": f"erase({arguments})",
        }
        return (
            [f"{receiver.text}.{undo[called_name(change)]}"] if called_name(change) in undo else []
        )
    if change.kind not in WRITES:
        return []
    target, sign = target_of(change).text, change.text_of("operator")
    if sign in ("++", "+="):
        return [f"{target}--" if sign == "++" else f"{target} -= {change.parts[-1].text}"]
    other = {"true": ["false"], "True": ["False"]}.get(change.parts[-1].text, ["0", "-1"])
    return [f"{target} = {value}" for value in other] if cell_of(target_of(change)) else []


@edit("missing", 2.4)
def missing_step(code: Code) -> Iterator[Proposal]:
    """The front of a queue is never taken off, or a loop's variable never moves on."""
    for call in calls_to(code.tree.root, "front", "top"):
        if (receiver := receiver_of(call)) and call.statement().kind in (
            "declaration",
            "expression_statement",
        ):
            yield _insertion(receiver, code.after(call.statement(), f"{receiver.text}.pop();"))
    for loop in code.find("while_statement"):
        block, names = (
            block_of(loop),
            [each for part in loop.parts[:1] for each in part.find("identifier")],
        )
        for name in names:
            variable = code.variables.of(name)
            for sign in "+-" if block and variable and variable.is_number else "":
                text = f"{name.text} {sign}= 1" if code.is_python else f"{name.text}{sign}{sign};"
                uses = [
                    each
                    for each in block
                    if any(use.text == name.text for use in each.find("identifier"))
                ]
                for anchor in dict.fromkeys([*uses[-1:], block[-1]]):
                    yield _insertion(name, code.after(anchor, text))


@edit("missing", 2.8)
def missing_handover(code: Code) -> Iterator[Proposal]:
    """Each turn of a loop works out a new layer or table, which never becomes the old one."""
    changes = _written(code)
    for loop in code.find(*LOOPS):
        changed = [v for v, writes in changes.items() if any(map(loop.holds, writes))]
        used = dict.fromkeys(filter(None, map(code.variables.of, loop.find("identifier"))))
        for old, new, last in product(used, changed, block_of(loop)[-1:]):
            are_alike = (old.type, old.rank) == (new.type, new.rank) and not (
                old.sides or new.sides
            )
            is_visible = code.variables.seen_from(last, new.name) is new
            if are_alike and is_visible and not new.is_number and old not in changed:
                yield _insertion(old.node, code.after(last, f"{old.name} = {new.name}{code.end}"))


@edit("same_square", 3.4)
def missing_start_test(code: Code) -> Iterator[Proposal]:
    """A search that tests for the goal as it moves on never notices a start that is the goal."""
    for branch in code.find("if_statement"):
        function, jumps = branch.enclosing(*FUNCTIONS), branch.find("return_statement")
        operator, clauses = clauses_of(branch.parts[0])
        are_tests = [each.text_of("operator") for each in clauses] == ["==", "=="]
        loops = loops_around(branch)
        if not (function and jumps and loops and are_tests and operator == code.both):
            continue
        goal, zero = [each.parts[-1].text for each in clauses], f"return 0{code.end}"
        for start in _squares(code, function, loops[-1]) if len(block_of(branch)) == 1 else ():
            test = f"{start[0]} == {goal[0]} {code.both} {start[1]} == {goal[1]}"
            text = f"if {test}: {zero}" if code.is_python else f"if ({test}) {zero}"
            if [*start] != goal:
                yield _insertion(branch.parts[0], code.before(loops[-1], text))


@edit("missing", 2.3)
def missing_return(code: Code) -> Iterator[Proposal]:
    for function in code.tree.find("function_definition"):
        block, returns = (
            block_of(function),
            [each.text for each in function.find("return_statement")],
        )
        values = [*dict.fromkeys([*returns, *(f"return {n}{code.end}" for n in ("0", "-1"))])]
        is_void = function.text_of("type") == "void" or (
            code.is_python and not any(len(each) > 7 for each in returns)
        )
        if block and block[-1].kind != "return_statement" and not is_void:
            yield from (
                _insertion(function.parts[1 - code.is_python], code.after(block[-1], each))
                for each in values
            )
        for branch in function.find("if_statement"):
            inside = block_of(branch)
            if inside and inside[-1].kind == "expression_statement":
                jumps = [f"return{code.end}"] if is_void else values[:3]
                jumps += [
                    f"{each}{code.end}"
                    for each in ("break", "continue")
                    if branch.enclosing(*LOOPS)
                ]
                yield from (
                    _insertion(branch.parts[0], code.after(inside[-1], each), 0.4) for each in jumps
                )
    for branch in code.find("if_statement") if code.is_python else ():
        if branch.enclosing(*LOOPS) and not branch.enclosing(*FUNCTIONS) and block_of(branch):
            yield from (
                _insertion(branch.parts[0], code.after(block_of(branch)[-1], each), 0.4)
                for each in ("break", "continue")
            )
    for call in recursive_calls(code.tree):
        if call.parent.kind == "expression_statement":
            passed_on = (
                f"if {call.text}: return True" if code.is_python else f"if ({call.text}) return 1;"
            )
            for text in f"return {call.parent.text}", passed_on:
                yield _insertion(call, call.parent.replaced(text))


def _bounds(code: Code, place: Node) -> list[str]:
    """Returns what the board's sides may be called at `place`: the first numbers that are read."""
    size = [] if code.problem.size is None or max(code.problem.size) > 1000 else code.problem.size
    compared = [
        n.text for c in conditions(code) for n in c.find("identifier") if n.field == "right"
    ]
    read = [
        n.text
        for s in code.statements
        if reads_input(s) and s.kind not in LOOPS
        for n in s.find("identifier")
    ]
    variables = {each.name for each in code.variables.in_scope(place) if each.is_number}
    names = sorted(
        {*compared, *read} & variables,
        key=lambda name: (-(name in compared) - (name in read), name),
    )
    return [*map(str, dict.fromkeys(size)), *names][:_MOST_BOUNDS]


def _squares_read(code: Code, place: Node) -> list[tuple[str, str]]:
    """Returns the last two numbers of each read, if they can be named at `place`."""
    known = {each.name for each in code.variables.in_scope(place) if each.is_number}
    reads = filter(reads_input, code.find("expression_statement"))
    names = ([n.text for n in read.find("identifier") if n.text in known] for read in reads)
    return [(each[-2], each[-1]) for each in names if len(each) > 1]


def _tests(code: Code, scope: Node, place: Node) -> Iterator[tuple[str, str, float]]:
    """Yields each test of an edge or an obstacle that may be missing: as it holds, and as it fails."""
    bounds, squares = _bounds(code, place), _squares(code, scope, place)[:2]
    indices = [
        i.text
        for each in scope.find("subscript_expression")
        for i in each.parts[1:]
        if i.kind == "binary_expression"
    ]
    for value in dict.fromkeys([*(each for square in squares for each in square), *indices[:4]]):
        yield from ((f"{value} >= {low}", f"{value} < {low}", 0) for low in "01")
        for bound in bounds if value not in bounds else ():
            yield f"{value} < {bound}", f"{value} >= {bound}", 0.2
            yield f"{value} <= {bound}", f"{value} > {bound}", 0.2
    cells = {
        c.table.text: c
        for each in code.find("subscript_expression")
        if (c := cell_of(each)) and len(c.subscripts) == 2
    }
    for square in squares:
        yield (
            f"{square[0]} >= 0 {code.both} {square[1]} >= 0",
            f"{square[0]} < 0 {code.either} {square[1]} < 0",
            0.1,
        )
        for cell in cells.values():
            if code.variables.seen_from(place, cell.table.text.partition(".")[0]):
                text = _cell_at(cell, square)
                yield f"{code.negation}{text}", text, 0.1
                yield f"{text} == -1", f"{text} != -1", 0.3
                for mark in sorted({each.text for each in code.tree.find("char_literal")})[:3]:
                    yield f"{text} != {mark}", f"{text} == {mark}", 0.3


@edit("edges", 3.3)
def missing_test(code: Code) -> Iterator[Proposal]:
    for condition in conditions(code):
        if condition.parent.kind in LOOPS:
            continue
        operator, clauses = clauses_of(condition)
        statement = condition.statement()
        scope = condition.enclosing(*LOOPS, *FUNCTIONS) or statement
        is_guard = any(
            each.kind.startswith(("continue", "return")) for each in block_of(statement)[:1]
        )
        for holds, fails, rarity in _tests(code, scope, condition):
            is_either = operator == code.either or (not operator and is_guard)
            joint, test = (code.either, fails) if is_either else (code.both, holds)
            parts: list[Node | str] = (
                [*clauses, test]
                if ("[" in test and test.rstrip()[-1] == "]") or "][" in test
                else [test, *clauses]
            )
            if test not in condition.text:
                yield proposal(
                    condition, condition.replaced(joined_clauses(joint, parts)), rarity=rarity
                )
        for square, given in product(_squares(code, scope, condition)[:2], _squares_read(code, condition)):
            test = f"({square[0]} == {given[0]} {code.both} {square[1]} == {given[1]})"
            if square != given and operator != code.both:
                yield proposal(condition, condition.replaced(joined_clauses(code.either, [*clauses, test])), rarity=0.4)
    for statement in code.find("expression_statement"):
        is_write = (
            bool(statement.parts)
            and statement.parts[0].kind in WRITES
            and cell_of(target_of(statement.parts[0]))
        )
        is_whole_line = not code.is_python or code.indent_of(statement) is not None
        if is_write and is_whole_line and statement.enclosing(*LOOPS):
            for holds, _, rarity in _tests(code, statement, statement):
                text = (
                    f"if {holds}: {statement.text}"
                    if code.is_python
                    else f"if ({holds}) {statement.text}"
                )
                yield proposal(statement, statement.replaced(text), rarity=0.4 + rarity)


@edit("base", 2.6)
def other_base(code: Code) -> Iterator[Proposal]:
    """What was read counts from 1, and the program from 0; or the other way round."""
    for statement in code.statements:
        names = [
            n for n in statement.find("identifier") if (v := code.variables.of(n)) and v.is_number
        ]
        is_read = reads_input(statement) and statement.kind == "expression_statement"
        for group in [names[-2:], names[-4:], names[:2]] if is_read and len(names) > 1 else []:
            for sign, by in product("-+", (1, 2)):
                text = "; ".join(f"{name.text} {sign}= {by}" for name in group) + code.end
                yield proposal(statement, code.after(statement, text), rarity=by - 1)


@edit("missing", 3.4)
def missing_move(code: Code) -> Iterator[Proposal]:
    """Where the moves are written out one by one, the mirror image of one is left out."""
    for statement in code.find("expression_statement"):
        anchor = statement.parent if statement.field == "consequence" else statement
        kinds = [each.kind for each in anchor.parent.parts if abs(each.line - anchor.line) <= 2]
        is_listed = kinds.count("if_statement") + kinds.count("expression_statement") > 2
        for term in statement.find("binary_expression") if is_listed else ():
            sign = term.children[1]
            if sign.kind in ("+", "-") and term.parts[-1].text in ("1", "2"):
                mirrored = [sign.replaced("-" if sign.kind == "+" else "+")]
                for copied in statement, anchor:
                    text = spliced(code.tree.text, mirrored, copied.start, copied.end)
                    yield _insertion(statement, code.after(anchor, text))
