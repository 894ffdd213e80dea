"""The line on which a slow program spends its time, and what to write instead."""

from horsepath.errors import Note
from horsepath.programs.kinds import Cause
from horsepath.programs.source.shapes import (
    called_name,
    function_name,
    functions_reached,
    marks_in,
    reads_input,
)
from horsepath.programs.source.tree import FUNCTIONS, LOOPS, Node, Tree
from horsepath.programs.tracing.log import Trace

__all__ = ["busiest_lines"]

_MANY_SEARCHES = 8


def busiest_lines(trace: Trace, tree: Tree, squares: int) -> list[Cause]:
    """Returns the line that took most of a run on so many squares, with the remedy."""
    if not trace.counts:
        return []
    line = max(trace.counts, key=lambda n: (trace.counts[n] + trace.costs[n], -n))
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
        code = "slow_clearing_loop"
    elif loops and _only_searches(loops[0]) and times > 20 * squares:
        code, line = "slow_scan", loops[0].line
    elif start := _start_for_each_query(statement, trace):
        notes = Note("slow_each_case", start.line), Note("slow_in_all", line, times=times)
        return [Cause("too_slow", note) for note in notes]
    else:
        code = "slow_passes" if len(loops) >= 3 and times > 50 * squares else "slow_line"
    return [Cause("too_slow", Note(code, line, times=times))]


def _start_for_each_query(work: Node, trace: Trace) -> Node | None:
    """Returns the statement that leads to `work` anew for each of many queries or squares."""
    function = work.enclosing(*FUNCTIONS)
    for loop in work.tree.find(*LOOPS):
        is_caller = function in functions_reached(loop) and _is_outermost(loop)
        if is_caller or (loop.holds(work) and reads_input(loop)):
            calls = loop.find("call_expression") if is_caller else []
            starts = [each for each in calls if function in functions_reached(each)] or [loop]
            if trace.counts.get(starts[0].line, 0) >= _MANY_SEARCHES:
                return starts[0]
    return None


def _is_outermost(loop: Node) -> bool:
    """Whether `loop` is in the part of the program that runs once."""
    function = loop.enclosing(*FUNCTIONS)
    return function is None or function_name(function) == "main"


def _only_clears(loop: Node) -> bool:
    writes = (loop.get("body") or loop).find("assignment_expression")
    is_plain = not loop.find("if_statement", "call_expression") or loop.tree.is_python
    kinds = {each.parts[-1].kind for each in writes}
    return is_plain and bool(writes) and kinds <= {"number_literal", "false", "true"}


def _only_searches(loop: Node) -> bool:
    body = loop.get("body") or loop
    calls = {called_name(call) for call in body.find("call_expression")} - {"size", "abs", "len"}
    has_sums = any(each.parts[-1].find("+") for each in body.find("assignment_expression"))
    does_more = body.find(*LOOPS) or marks_in(body) or calls or has_sums
    return bool(body.find("if_statement")) and not does_more
