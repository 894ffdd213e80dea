"""Edits that add a missing test, or the `return`, `break` or `continue` that should follow one."""

from collections.abc import Iterator
from itertools import permutations, product
from typing import NamedTuple

from horsepath.programs.fixing.edits.code import Code
from horsepath.programs.fixing.edits.conditions import clauses_of, joined_clauses
from horsepath.programs.fixing.edits.table import Suggestions, change, edit, insertion, rewrite
from horsepath.programs.source.tree import FUNCTIONS, LOOPS, WRITES, Node

_MOST_BOUNDS, _MOST_INDICES, _MOST_SIGNS = 6, 4, 3
_LARGEST_SIDE = 1000
_RANGES = (0, "<", ">="), (0, "<=", ">"), (1, "<=", ">")  # the first row, and tests of the last


class _Guard(NamedTuple):
    """A test, written as it `holds` for a square that may be used and as it `fails`."""

    holds: str
    fails: str
    rarity: float
    reads_table: bool = False


@edit("edges", 3.3)
def missing_test(code: Code) -> Suggestions:
    """A condition, or a write, that lacks a test of an edge, an obstacle or a visit."""
    for condition in code.conditions:
        if condition.parent.kind not in LOOPS:
            yield from _with_more_clauses(code, condition)
    for write in code.find(*WRITES):
        statement = write.parent
        is_whole_line = not code.is_python or code.indent_of(statement) is not None
        is_in_loop = statement.kind == "expression_statement" and statement.loops_around()
        if is_whole_line and is_in_loop and write.target().cell():
            for holds, _, rarity, _ in _tests(code, statement, statement):
                yield rewrite(statement, code.guarded(holds, statement.text), 0.4 + rarity)


def _with_more_clauses(code: Code, condition: Node) -> Suggestions:
    joint, clauses = clauses_of(condition)
    scope = condition.enclosing(*LOOPS, *FUNCTIONS) or condition.statement()
    first = [each.kind for each in condition.statement().block()[:1]]
    rejects = first in (["continue_statement"], ["return_statement"])
    joints = [code.either, code.both] if rejects and not joint else [joint or code.both]
    for each, test in product(joints, _tests(code, scope, condition)):
        text = test.fails if each == code.either else test.holds
        parts: list[Node | str] = [*clauses, text] if test.reads_table else [text, *clauses]
        if text not in condition.text:
            yield rewrite(condition, joined_clauses(each, parts), test.rarity)
    squares = code.squares_in(scope, condition)[:2] if joint != code.both else []
    read = [(names[-2], names[-1]) for names in _names_read(code, condition) if len(names) > 1]
    for square, given in product(squares, read):
        if square != given:
            text = joined_clauses(code.either, [*clauses, f"({_same(code, square, given)})"])
            yield rewrite(condition, text, 0.4)


def _tests(code: Code, scope: Node, place: Node) -> Iterator[_Guard]:
    """Yields each test of the squares in `scope` that may be missing at `place`."""
    bounds, squares = _bounds(code, place), code.squares_in(scope, place)[:2]
    sums = [each.parts[-1] for each in scope.find("subscript_expression")]
    sums = [each for each in sums if each.kind == "binary_expression" and code.sees(place, each)]
    indices = [*dict.fromkeys(each.text for each in sums)][:_MOST_INDICES]
    numbers = [*(number for square in squares for number in square), *indices]
    for number in dict.fromkeys(each for each in numbers if each not in bounds):
        for low in "01":
            yield _Guard(f"{number} >= {low}", f"{number} < {low}", 0)
        for bound in bounds:
            yield _Guard(f"{number} < {bound}", f"{number} >= {bound}", 0.2)
            yield _Guard(f"{number} <= {bound}", f"{number} > {bound}", 0.2)
    signs = sorted({each.text for each in code.tree.find("char_literal")})[:_MOST_SIGNS]
    for row, col in squares:
        yield _Guard(
            f"{row} >= 0 {code.both} {col} >= 0", f"{row} < 0 {code.either} {col} < 0", 0.1
        )
        if row not in bounds:
            yield from _tests_of_all_edges(code, (row, col), bounds[:2])
        for cell in code.grids_at(place):
            text = cell.text_at((row, col))
            yield _Guard(code.negation + text, text, 0.1, reads_table=True)
            yield _Guard(f"{text} == -1", f"{text} != -1", 0.3, reads_table=True)
            for sign in signs:
                yield _Guard(f"{text} != {sign}", f"{text} == {sign}", 0.3, reads_table=True)


def _tests_of_all_edges(code: Code, square: tuple[str, str], sides: list[str]) -> Iterator[_Guard]:
    pairs = dict.fromkeys((*permutations(sides, 2), *((side, side) for side in sides[:1])))
    for ends, (low, inside, outside) in product(pairs, _RANGES):
        axes = [*zip(square, ends, strict=True)]
        holds = [test for at, end in axes for test in (f"{at} >= {low}", f"{at} {inside} {end}")]
        fails = [test for at, end in axes for test in (f"{at} < {low}", f"{at} {outside} {end}")]
        yield _Guard(joined_clauses(code.both, holds), joined_clauses(code.either, fails), 0.3)


def _bounds(code: Code, place: Node) -> list[str]:
    """Returns what the board's sides may be called at `place`: numbers read or compared with."""
    sides = [str(side) for side in code.problem.size or () if side <= _LARGEST_SIDE]
    names = (name for each in code.conditions for name in each.find("identifier"))
    compared = {name.text for name in names if name.field == "right"}
    read = {name for names in _names_read(code, place) for name in names[:2]}
    known = compared.union(read).intersection(_numbers_in_scope(code, place))
    likeliest = sorted(known, key=lambda name: (-(name in compared) - (name in read), name))
    return [*dict.fromkeys(sides), *likeliest][:_MOST_BOUNDS]


def _numbers_in_scope(code: Code, place: Node) -> set[str]:
    return {each.name for each in code.variables.in_scope(place) if each.is_number}


def _names_read(code: Code, place: Node) -> Iterator[list[str]]:
    """Yields the numbers that each statement reads, if they can be named at `place`."""
    known = _numbers_in_scope(code, place)
    for statement in code.reads:
        yield [name.text for name in statement.find("identifier") if name.text in known]


def _same(code: Code, one: tuple[str, ...], other: tuple[str, ...]) -> str:
    return f"{one[0]} == {other[0]} {code.both} {one[1]} == {other[1]}"


@edit("same_square", 3.4)
def missing_start_test(code: Code) -> Suggestions:
    """A search that tests for the goal only after a move, which misses a start on the goal."""
    for branch in code.find("if_statement"):
        function, loops = branch.enclosing(*FUNCTIONS), branch.loops_around()
        joint, clauses = clauses_of(branch.parts[0])
        signs = [each.text_of("operator") for each in clauses]
        returns = [each.kind for each in branch.block()] == ["return_statement"]
        if function and loops and returns and joint == code.both and signs == ["==", "=="]:
            goal = tuple(each.parts[-1].text for each in clauses)
            for start in code.squares_in(function, loops[-1]):
                text = code.guarded(_same(code, start, goal), f"return 0{code.end}")
                yield insertion(branch.parts[0], code.before(loops[-1], text))


@edit("unchecked", 2.4)
def missing_corner_test(code: Code) -> Suggestions:
    """A check of a tour that never looks at the square on which it must begin."""
    for node in code.find("false"):
        function = node.enclosing(*FUNCTIONS)
        if function and node.parent.kind == "return_statement" and code.problem.no:
            first = function.block()[0]
            for cell in code.grids_at(first):
                text = code.guarded(f"{cell.text_at(('0', '0'))} != 0", node.parent.text)
                yield insertion(cell.table, code.before(first, text))


@edit("blocked", 2.8)
def missing_otherwise(code: Code) -> Suggestions:
    """A square that a loop skips, which should get 0 or end the loop."""
    for branch in code.find("if_statement"):
        inside, loop = branch.block(), branch.enclosing(*LOOPS)
        if not (loop and inside) or branch.get("alternative"):
            continue
        targets = (each.target() for each in loop.find("assignment_expression"))
        numbers = (each for each in targets if each.cell() and not code.is_object(each))
        cells = [each.text for each in numbers if code.sees(branch, each)]
        zeroings = [f"{each} = 0{code.end}" for each in dict.fromkeys(cells)][:2]
        if inside[-1].kind == "continue_statement":
            splices = [code.before(inside[-1], each) for each in zeroings]
        else:
            splices = [code.otherwise(branch, each) for each in (f"break{code.end}", *zeroings)]
        yield from (change(branch.parts[0], each) for each in splices)


@edit("missing", 2.4)
def missing_stop(code: Code) -> Suggestions:
    """A recursion that notes its success, and searches on."""
    for call in code.tree.recursive_calls:
        function = call.enclosing(*FUNCTIONS) or call
        writes = function.find("assignment_expression")
        flags = [e.target() for e in writes if e.parts[-1].text in ("1", "true", "True")]
        first = next(e for e in function.block() or [call] if e.kind != "global_statement")
        for flag in (each for each in flags if code.is_number(each) and code.sees(first, each)):
            text = code.guarded(flag.text, _returns(code, function, first)[0])
            yield insertion(flag, code.after(call.statement(), text))
            yield insertion(flag, code.before(first, text), 0.1)


@edit("no_return", 2)
def missing_last_return(code: Code) -> Suggestions:
    """A function that can reach its end without a value."""
    for function in code.tree.find("function_definition"):
        for last in function.block()[-1:]:
            returns = _returns(code, function, last)
            if last.kind != "return_statement" and len(returns) > 1:
                name = function.get("declarator") or function.parts[0]
                yield from (insertion(name, code.after(last, each)) for each in returns)


@edit("missing", 2.3)
def missing_return(code: Code) -> Suggestions:
    """A branch that lacks a jump at its end, or a recursive call whose result is dropped."""
    for branch in code.find("if_statement"):
        inside, owner = branch.block(), branch.enclosing(*FUNCTIONS)
        jumps = _returns(code, owner, inside[-1])[:3] if owner and inside else []
        jumps += [f"break{code.end}", f"continue{code.end}"] if branch.loops_around() else []
        if inside and inside[-1].kind == "expression_statement":
            for jump in jumps:
                yield insertion(branch.parts[0], code.after(inside[-1], jump), 0.4)
    for call in code.tree.recursive_calls:
        function, statement = call.enclosing(*FUNCTIONS) or call, call.parent
        if statement.kind == "expression_statement" and len(_returns(code, function, call)) > 1:
            success = "return True" if code.is_python else "return 1;"
            for text in f"return {statement.text}", code.guarded(call.text, success):
                yield insertion(call, statement.replaced(text))


def _returns(code: Code, function: Node, place: Node) -> list[str]:
    """Returns each `return` that may be missing at `place`; only one if there is no value."""
    valued = [each for each in function.find("return_statement") if each.parts]
    if function.text_of("type") == "void" or (code.is_python and not valued):
        return [f"return{code.end}"]
    copies = [each.text for each in valued if code.can_copy(each, place)]
    return [*dict.fromkeys([*copies, f"return 0{code.end}", f"return -1{code.end}"])]
