"""Edits that add a missing change of state: a reset, a mark, an unmark or a step."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, product, takewhile

from horsepath.programs.fixing.edits.code import Code
from horsepath.programs.fixing.edits.table import Suggestions, edit, insertion
from horsepath.programs.source.tree import FUNCTIONS, LOOPS, PUSHES, WRITES, Node
from horsepath.programs.source.variables import Variable

_UNDO = {"append": "pop()", "push_back": "pop_back()", "add": "remove({})", "insert": "erase({})"}
_UNMARKS = {"true": ["false"], "True": ["False"]}
_MARKS = ("true", "True", "-1")  # besides 1 and 0, if the program writes them


@edit("stale", 1.9)
def missing_reset(code: Code) -> Suggestions:
    """A variable, or both ends of a queue, not reset before each case or each search."""
    changed = _changes(code)
    for rank, anchor in enumerate(sorted(_beginnings(code), key=lambda each: not _is_reset(each))):
        scope = anchor.enclosing(*LOOPS, *FUNCTIONS) or anchor
        visible = code.variables.in_scope(anchor)
        stale = [each for each in changed if each in visible and not scope.holds(each.node)]
        for variable in stale:
            for at, text in enumerate(_resets(code, variable)):
                yield insertion(variable.node, code.before(anchor, text), 0.1 * at + 0.05 * rank)
        for one, other in pairwise(each for each in stale if each.is_number):
            if one.declaration is other.declaration and not code.is_python:
                text = f"{_resets(code, one)[0]} {_resets(code, other)[0]}"
                yield insertion(one.node, code.before(anchor, text), 0.3)


def _changes(code: Code) -> dict[Variable, list[Node]]:
    """Returns each variable that is changed somewhere, with the writes and pushes that do it."""
    adding = code.tree.calls(*PUSHES, "insert", "add")
    targets = [*map(Node.target, code.find(*WRITES)), *filter(None, map(Node.receiver, adding))]
    changes = defaultdict(list)
    for target in targets:
        for variable in filter(None, map(code.variables.of, target.find("identifier")[:1])):
            changes[variable].append(target)
    return changes


def _beginnings(code: Code) -> Iterator[Node]:
    """Yields the statements before which a new case, or a new search, may begin."""
    for loop in code.find(*LOOPS):
        block = loop.block()
        if loop.reads_input() or any(map(Node.prints, block)):
            reads = [at for at, each in enumerate(takewhile(_opens, block)) if each.reads_input()]
            yield from block[max(reads, default=-1) + 1 :][:1]
        elif loop.kind in ("while_statement", "do_statement") and (test := loop.get("condition")):
            yield from block[:1] if test.unbracketed().kind == "identifier" else []  # a flag
    passed_over = {"main", *map(Node.called_name, code.tree.recursive_calls)}
    for function in code.tree.find("function_definition"):
        if function.function_name() not in passed_over and function.find(*LOOPS):
            yield from [each for each in function.block() if each.kind != "global_statement"][:1]


def _is_reset(statement: Node) -> bool:
    """Whether it clears something. A missing reset is likeliest beside another."""
    is_simple = statement.kind == "expression_statement"
    return is_simple and bool(statement.calls("memset", "clear", "fill"))


def _is_counter(named: Variable | None) -> bool:
    return bool(named and named.is_number and named.type != "bool" and not named.is_constant)


def _opens(statement: Node) -> bool:
    """Whether it only asks for a case or reads it. A loop that reads a grid follows the reset."""
    is_reading = statement.reads_input() and not statement.kind.startswith(("for", "macro"))
    return is_reading or statement.prints() or statement.kind == "declaration"


def _resets(code: Code, variable: Variable) -> list[str]:
    """Returns the statements that may put `variable` back to how it began."""
    name, value = variable.name, variable.value
    if code.is_python:
        if not value:
            return []
        if variable.is_number:
            return [f"{name} = {value.text}", *[f"{name} = False"] * (value.kind == "true")]
        return [f"{name} = {value.text}", f"{name}[:] = {value.text}", f"{name}.clear()"]
    if variable.sides:
        return [code.filling(name, byte) for byte in ("0", "-1", "0x3f")]
    if variable.is_number:
        zero = "false" if variable.type == "bool" else "0"
        values = [value.text, zero] if value else [zero, "1", "-1"]
        return [f"{name} = {each};" for each in values]
    if "queue" in variable.type or "stack" in variable.type:
        return [f"while (!{name}.empty()) {name}.pop();"]
    return [f"{name}.clear();"] if "<" in variable.type or variable.type == "string" else []


@edit("uninitialised", 2.5)
def missing_fill(code: Code) -> Suggestions:
    """A table that should begin with -1 or a large number on every square."""
    for variable in _changes(code):
        if len(variable.sides) == 2 and not variable.value and code.first_in_main:
            first = code.first_in_main if variable.is_global else variable.declaration
            beside = code.before if variable.is_global else code.after
            for byte in "-1", "0x3f":
                yield insertion(variable.node, beside(first, code.filling(variable.name, byte)))


@edit("missing", 2.2)
def missing_mark(code: Code) -> Suggestions:
    """A square that is not marked in a table or a set before it is searched from."""
    for anchor in dict.fromkeys(_searches(code)):
        is_loop = anchor.kind in LOOPS
        whole = anchor.enclosing(*FUNCTIONS) or code.tree.root
        is_table = is_loop and bool(anchor.find(*LOOPS)[1:])
        has_start = any(spot.role == "start" for spot in code.problem.spots)
        corners = [("0", "0"), ("1", "1")] * (is_table and not has_start)
        squares = [] if is_loop else code.squares_in(anchor, anchor)
        for square in (squares or code.squares_in(whole, anchor)) + corners:
            for about, text, rarity in _marks(code, square, anchor):
                yield insertion(about, code.before(anchor, text + code.end), rarity + 0.3 * is_loop)


def _searches(code: Code) -> Iterator[Node]:
    """Yields the statements that queue a square or recurse, and each case's outermost loops."""
    calls = code.tree.calls(*PUSHES, "deque", *map(Node.called_name, code.tree.recursive_calls))
    writes = code.find("assignment_expression")
    queued = [each for each in writes if each.target().find("update_expression")]
    queued += filter(_moves_a_tail, code.find("update_expression"))
    yield from (each.statement() for each in (*calls, *queued) if each in code.nodes)
    for loop in code.find(*LOOPS):
        if (outer := loop.enclosing(*LOOPS)) is None or outer.reads_input():
            yield loop


def _moves_a_tail(update: Node) -> bool:
    """Whether it is a `tail++` by itself, beside a statement that fills `queue[tail]`."""
    if update.parent.kind != "expression_statement":
        return False
    before, after = update.parent.siblings()
    writes = (w for each in before[-1:] + after[:1] for w in each.find("assignment_expression"))
    return any(f"[{update.target().text}]" in each.target().text for each in writes)


def _marks(code: Code, square: tuple[str, str], place: Node) -> Iterator[tuple[Node, str, float]]:
    """Yields each way to mark `square`: the table, the statement, and its rarity."""
    for cell, written in code.grids_at(place).items():
        values = [*(each for each in _MARKS if each in written), "1", "0"]
        for at, value in enumerate(values):
            yield cell.table, f"{cell.text_at(square)} = {value}", 0.1 * at
    pair = ("({}, {})" if code.is_python else "{{{}, {}}}").format(*square)
    for call in code.tree.calls("add", "insert")[:2]:
        yield call.receiver() or call, f"{call.parts[0].text}({pair})", 0


@edit("not_undone", 1.9)
def missing_unmark(code: Code) -> Suggestions:
    """What is done before a recursive call, and not undone after it."""
    calls = code.tree.recursive_calls
    for statement in code.find("expression_statement"):
        followers = statement.siblings()[1]
        anchors = [each for each in followers if any(map(each.holds, calls))]
        for anchor, action in product(anchors[-1:], statement.parts[:1]):
            for at, text in enumerate(_undoings(action)):
                yield insertion(action.parts[0], code.after(anchor, text + code.end), 0.1 * at)


def _undoings(action: Node) -> list[str]:
    if action.kind == "call_expression":
        receiver, undo = action.receiver(), _UNDO.get(action.called_name())
        arguments = ", ".join(each.text for each in action.arguments())
        return [f"{receiver.text}.{undo.format(arguments)}"] if receiver and undo else []
    if action.kind not in WRITES:
        return []
    target, value = action.target(), action.parts[-1].text
    match action.text_of("operator"):
        case "++":
            return [f"{target.text}--"]
        case "+=":
            return [f"{target.text} -= {value}"]
    values = _UNMARKS.get(value, ["0", "-1"]) if target.cell() else []
    return [f"{target.text} = {each}" for each in values]


@edit("endless", 2.4)
def missing_step(code: Code) -> Suggestions:
    """The front of a queue is never taken off, or a loop's variable never moves on."""
    for call in code.tree.calls("front", "top"):
        statement, queue = call.statement(), call.receiver()
        if queue and statement.kind in ("declaration", "expression_statement"):
            yield insertion(queue, code.after(statement, f"{queue.text}.pop();"))
    for loop in code.find("while_statement"):
        block, tested = loop.block(), loop.parts[0].find("identifier")
        counters = [each for each in tested if _is_counter(code.variables.of(each))]
        for name, sign in product(counters, "+-"):
            text = f"{name.text} {sign}= 1" if code.is_python else f"{name.text}{sign}{sign};"
            uses = [s for s in block if name.text in (use.text for use in s.find("identifier"))]
            for anchor in *uses[-1:], *block[-1:]:
                yield insertion(name, code.after(anchor, text))


@edit("missing", 2.8)
def missing_handover(code: Code) -> Suggestions:
    """Each iteration computes a new layer or table, which never becomes the old one."""
    changes = _changes(code)
    for loop in code.find(*LOOPS):
        changed = [each for each, writes in changes.items() if any(map(loop.holds, writes))]
        for old, new, last in product(code.variables_in(loop), changed, loop.block()[-1:]):
            are_alike = (old.type, old.rank) == (new.type, new.rank)
            can_assign = not (old.sides or new.sides or old.is_number or new.is_number)
            is_visible = all(code.variables.seen_from(last, e.name) is e for e in (old, new))
            if are_alike and can_assign and is_visible and old not in changed:
                yield insertion(old.node, code.after(last, f"{old.name} = {new.name}{code.end}"))
