"""Why a program is slow: the square that it visits most often, or the line that it runs most."""

from collections import Counter
from typing import NamedTuple

from horsepath.board import Square
from horsepath.errors import Note
from horsepath.programs.kinds import Cause
from horsepath.programs.source.tree import FUNCTIONS, LOOPS, WRITES, Node
from horsepath.programs.tracing.log import Trace
from horsepath.programs.tracing.placing import TracedQueue, queues_in
from horsepath.programs.tracing.setting import Setting
from horsepath.work import Work

_MANY_SEARCHES = 8


class Repeats(NamedTuple):
    """A square or a call that was visited so many `times`, and the `visits` to every square."""

    cause: Cause
    times: int
    visits: dict[Square, int]


def most_repeated(trace: Trace, setting: Setting, text: str) -> Work[Repeats | None]:
    """Returns what was queued or recursed into most often on the input `text`, with the remedy."""
    found = []
    for queue in queues_in(trace)[:3]:
        found.append((yield from _repeats(queue, trace, setting, text)))
    return max(filter(None, found), key=lambda each: each.times, default=None)


def _repeats(queue: TracedQueue, trace: Trace, setting: Setting, text: str) -> Work[Repeats | None]:
    [(site, _)] = Counter(visit.site for visit in queue.visits).most_common(1)
    visits = Counter[Square]()
    if array := (yield from queue.placed(setting)):
        steps = (s for s in array.table.steps if queue.is_recursion or s.site.line == site.line)
        squares = (array.placement.square(step.cell) for step in steps)
        visits.update(square for square in squares if square in setting.board)
    if array and visits and not _can_be_memoised(queue, site.node):
        [(hottest, times)] = visits.most_common(1)
        shown = array.cell_text(hottest)
        code = "slow_depth_first" if setting.asks == "distance" else "slow_every_path"
    elif queue.is_recursion and queue.varying:
        [(arguments, times)] = Counter(visit.values for visit in queue.visits).most_common(1)
        shown = ",".join(str(value) for value in arguments if value is not None)
        code = "slow_recomputed"
    else:
        return None
    if not queue.is_recursion and times <= _searches_in(trace, site.node):
        return None
    if setting.asks == "tour":
        code = "slow_backtracking"
    elif not queue.is_recursion:
        code = _remedy_for_queue(site.node)
    how_often = Note("times_at_least" if trace.is_cut else "times", times=times)
    note = Note(code, site.line, input=text, name=queue.name, square=shown, times=how_often)
    return Repeats(Cause("too_slow", note), times, dict(visits))


def _searches_in(trace: Trace, push: Node) -> int:
    """Returns at most how often the search that holds `push` was begun."""
    loops = [e for e in push.loops_around() if not e.reads_input() and e.kind != "for_range_loop"]
    block = loops[-1].parent if loops else push.enclosing(*FUNCTIONS)
    simple = [each for each in block.parts if each.kind == "expression_statement"] if block else []
    return min(filter(None, (trace.counts.get(each.line) for each in simple)), default=1)


def _can_be_memoised(queue: TracedQueue, call: Node) -> bool:
    """Whether it is a recursion that returns a value and marks nothing."""
    functions = [f for f in call.tree.find(*FUNCTIONS) if f.function_name() == queue.name]
    if not (functions and queue.is_recursion) or call.parent.kind == "expression_statement":
        return False
    returns_value = any(each.parts for each in functions[0].find("return_statement"))
    return returns_value and not functions[0].marks()


def _remedy_for_queue(push: Node) -> str:
    """Returns why squares repeat. The loops around `push` go over the moves, then the queue."""
    loops = push.loops_around()
    tail = push.parts[0].find("identifier")[1:2] if push.kind in WRITES else []

    def has_marks(loop: Node) -> bool:
        marks = [e for e in loop.marks() if e is not push and _is_tested(e, loops[-1])]
        targets = [mark.text.partition("=")[0] for mark in marks]
        return any(not tail or f"[{tail[0].text}]" not in target for target in targets)

    takes_last = len(loops) > 1 and loops[1].calls("top", "back", "pop_back")
    if takes_last and not push.tree.named("priority_queue"):
        return "slow_stack"
    if not loops or has_marks(loops[0]):
        return "slow_queued_again"
    return "slow_marked_late" if len(loops) > 1 and has_marks(loops[1]) else "slow_unmarked"


def _is_tested(mark: Node, scope: Node) -> bool:
    """Whether a condition or a `return` that `scope` reaches looks at what `mark` writes to."""
    nodes = (node for each in (scope, *scope.functions_reached()) for node in each.walk())
    tests = (node for node in nodes if node.field == "condition" or node.kind == "return_statement")
    name = mark.find("identifier")[0].text
    return any(each.text == name for test in tests for each in test.find("identifier"))


def busiest_lines(trace: Trace, squares: int) -> list[Cause]:
    """Returns the line that took most of a run on so many squares, with the remedy."""
    if not trace.counts:
        return []
    tree, line = trace.tree, max(trace.counts, key=lambda n: (trace.counts[n] + trace.costs[n], -n))
    times, text, end = trace.counts[line], tree.line_text(line), tree.line_starts[line] - 2
    statement = tree.covering(end, end).statement()
    loops = [each for each in (statement, *statement.ancestors()) if each.kind in LOOPS]
    parameters = [each for each in tree.find("parameter_declaration") if each.line == line]
    if trace.costs[line] > times and any("vector" in each.text for each in parameters):
        code = "slow_copy"
    elif trace.costs[line] > times:  # its work is done in the library
        is_search = "*" not in text and any(word in text for word in ("find", "count", " in "))
        code = "slow_search" if is_search else "slow_clearing"
    elif loops and _only_clears(loops[0]):
        code = "slow_clearing"
    elif loops and _only_searches(loops[0]) and times > 20 * squares:
        code, line = "slow_scan", loops[0].line
    elif start := _start_for_each_query(statement, trace):
        notes = Note("slow_each_case", start.line), Note("slow_in_all", line, times=times)
        return [Cause("too_slow", note) for note in notes]
    else:
        code = "slow_passes" if len(loops) >= 3 and times > 50 * squares else "slow_line"
    return [Cause("too_slow", Note(code, line, times=times))]


def _start_for_each_query(work: Node, trace: Trace) -> Node | None:
    """Returns the call or the loop that starts `work` again for each of many queries or squares."""
    function = work.enclosing(*FUNCTIONS)
    for loop in trace.tree.find(*LOOPS):
        owner = loop.enclosing(*FUNCTIONS)
        is_in_main = owner is None or owner.function_name() == "main"
        is_caller = is_in_main and function in loop.functions_reached()
        if is_caller or (loop.holds(work) and loop.reads_input()):
            calls = loop.find("call_expression") if is_caller else []
            start = next((each for each in calls if function in each.functions_reached()), loop)
            if trace.counts.get(start.line, 0) >= _MANY_SEARCHES:
                return start
    return None


def _only_clears(loop: Node) -> bool:
    writes = (loop.get("body") or loop).find("assignment_expression")
    is_plain = not loop.find("if_statement", "call_expression") or loop.tree.is_python
    kinds = {each.parts[-1].kind for each in writes}
    return is_plain and bool(writes) and kinds <= {"number_literal", "false", "true"}


def _only_searches(loop: Node) -> bool:
    body = loop.get("body") or loop
    calls = {*map(Node.called_name, body.find("call_expression"))} - {"size", "abs", "len"}
    has_sums = any(each.parts[-1].find("+") for each in body.find("assignment_expression"))
    does_more = body.find(*LOOPS) or body.marks() or calls or has_sums
    return bool(body.find("if_statement")) and not does_more
