"""Why a program is slow or never ends, from counts of what it does on a small input."""

from __future__ import annotations

import json
from collections import Counter
from typing import NamedTuple

from horsepath.board import Square
from horsepath.errors import Note
from horsepath.programs.kinds import Cause
from horsepath.programs.source.shapes import (
    called_name,
    calls_to,
    cell_of,
    function_name,
    loops_around,
    reads_input,
    target_of,
)
from horsepath.programs.source.tree import FUNCTIONS, LOOPS, WRITES, Node, Tree
from horsepath.programs.tracing.log import Trace
from horsepath.programs.tracing.queues import Queue, placed_queue, queues_in
from horsepath.programs.tracing.setting import Setting
from horsepath.work import Work

__all__ = ["Repeats", "busiest_line", "endless_loop", "most_repeated", "reading_loop"]

_FEWEST_CYCLES = 4
_MARKING_CALLS = ("add", "insert", "emplace")


class Repeats(NamedTuple):
    """A square that was visited again and again, and how often each was."""

    cause: Cause
    times: int
    heat: dict[Square, int]


def endless_loop(trace: Trace) -> Cause | None:
    """Returns the loop that goes round without end, if the last steps repeat exactly.

    Those steps hold every write, visit and turn, with the values of each loop's condition.
    """
    records = [json.dumps(record) for record in trace.last_records] if trace.is_stopped else []
    records = records[len(records) // 4 :]
    periods = range(1, len(records) // _FEWEST_CYCLES)
    period = next(
        (n for n in periods if records[n] == records[0] and records[n:] == records[:-n]), 0
    )
    last_period = trace.last_records[-period:] if period else []
    turning = {trace.sites[record[1]].node for record in last_period if record[0] == "t"}
    outermost = [each for each in turning if not any(_begins(other, each) for other in turning)]
    if len(outermost) != 1:
        return None
    loop, condition = outermost[0], outermost[0].get("condition")
    if condition and reads_input(condition):
        return Cause("endless", Note("endless_reading", loop.line))
    if condition and condition.find("identifier"):
        return Cause("endless", Note("endless_condition", loop.line, condition=condition.flat_text))
    return Cause("endless", Note("endless_loop", loop.line))


def _begins(loop: Node, other: Node) -> bool:
    """Whether a turn of `loop` may begin `other` anew: it holds it, or calls what does."""
    functions, scopes = loop.tree.find(*FUNCTIONS), [loop]
    for scope in scopes:
        called = {called_name(call) for call in scope.find("call_expression")}
        scopes += [
            each for each in functions if function_name(each) in called and each not in scopes
        ]
    return any(scope.holds(other) and scope is not other for scope in scopes)


def reading_loop(tree: Tree) -> Node | None:
    """Returns the outermost loop that reads the input and is not a plain count."""
    return next(
        (
            loop
            for loop in tree.find("while_statement", "do_statement", "for_statement")
            if reads_input(loop)
        ),
        None,
    )


def most_repeated(trace: Trace, setting: Setting, text: str) -> Work[Repeats | None]:
    """Returns the square that the run of one case queued or recursed into most often, with the remedy."""
    best = None
    for queue in queues_in(trace)[:3]:
        found = yield from _repeats(queue, trace, setting, text)
        best = found if found and (not best or found.times > best.times) else best
    return best


def busiest_line(trace: Trace, tree: Tree, cases: int, squares: int) -> Cause | None:
    """Returns the line that took most steps of a run on so many cases and squares, with the remedy."""
    if not trace.counts:
        return None
    line = max(trace.counts, key=lambda n: (trace.counts[n] + trace.costs[n], -n))
    times, cost = trace.counts[line], trace.costs[line]
    statement = tree.covering(*[tree.line_starts[line] - 2] * 2).statement()
    if cost > times:
        is_search = any(word in tree.line_text(line) for word in ("find", "count", " in "))
        is_search &= "*" not in tree.line_text(line)
        return Cause(
            "too_slow", Note("slow_search" if is_search else "slow_clearing", line, times=times)
        )
    loops = [each for each in (statement, *statement.ancestors()) if each.kind in LOOPS]
    if loops and _only_clears(loops[0]):
        return Cause("too_slow", Note("slow_clearing_loop", line, times=times))
    if loops and _only_searches(loops[0]) and times > 20 * squares:
        return Cause("too_slow", Note("slow_scan", loops[0].line, times=times))
    if len(loops) >= 3 and times > 50 * squares:
        return Cause("too_slow", Note("slow_passes", line, times=times))
    return Cause(
        "too_slow",
        Note("slow_each_case" if cases > 1 else "slow_line", line, times=times, cases=cases),
    )


def _repeats(queue: Queue, trace: Trace, setting: Setting, text: str) -> Work[Repeats | None]:
    site = Counter(visit.site for visit in queue.visits).most_common(1)[0][0]
    array = yield from placed_queue(queue, setting)
    heat = Counter[Square]()
    if array:
        steps = [s for s in array.table.steps if queue.is_recursion or s.site.line == site.line]
        heat = Counter(
            s for step in steps if (s := array.placement.square(step.cell)) in setting.board
        )
    function = next(
        (f for f in site.node.tree.find(*FUNCTIONS) if function_name(f) == queue.name), None
    )
    is_computed = (
        function
        and queue.is_recursion
        and _gives_value(function, site.node)
        and not _marks_in(function)
    )
    if is_computed or not (array and heat):
        values, times = (
            Counter(v.values for v in queue.visits if queue.is_recursion).most_common(1)[0]
            if queue.is_recursion
            else ((), 0)
        )
        square = ",".join(str(value) for value in values if value is not None)
    else:
        hottest, times = heat.most_common(1)[0]
        square = array.table.written(array.placement.index_of(hottest))
    if times < 2:
        return None
    if not queue.is_recursion:
        code = _remedy_for_queue(site.node)
    elif setting.subject == "tour":
        code = "slow_backtracking"
    elif is_computed or not (array and heat):
        code = "slow_recomputed"
    else:
        code = "slow_depth_first" if setting.subject in ("distance", "map") else "slow_every_path"
    how_often = Note("times_at_least" if trace.is_cut else "times", times=times)
    note = Note(code, site.line, input=text, name=queue.name, square=square, times=how_often)
    return Repeats(Cause("too_slow", note), times, dict(heat))


def _gives_value(function: Node, call: Node) -> bool:
    """Whether the function's result is used, as opposed to only what it changes."""
    is_used = call.parent.kind != "expression_statement"
    return is_used and any(each.parts for each in function.find("return_statement"))


def _marks_in(scope: Node) -> list[Node]:
    """Returns the writes to tables and the additions to sets, but not those that fill a queue."""
    writes = [
        each
        for each in scope.find(*WRITES)
        if (cell := cell_of(target_of(each))) and not cell.member
    ]
    writes = [each for each in writes if not target_of(each).find(*WRITES)]
    return writes + calls_to(scope, *_MARKING_CALLS)


def _remedy_for_queue(push: Node) -> str:
    loops = loops_around(push)
    index = push.parts[0].find("identifier")[1:2] if push.kind in WRITES else []

    def marks(loop: Node) -> list[Node]:
        found = _marks_in(loop)
        return [
            m
            for m in found
            if m is not push and not (index and f"[{index[0].text}]" in m.text.partition("=")[0])
        ]

    pops = [called_name(call) for loop in loops[1:2] for call in loop.find("call_expression")]
    if {"top", "back", "pop_back"} & {*pops} and "priority_queue" not in push.tree.text:
        return "slow_stack"
    if not loops or marks(loops[0]):
        return "slow_queued_again"
    return "slow_marked_late" if len(loops) > 1 and marks(loops[1]) else "slow_unmarked"


def _only_clears(loop: Node) -> bool:
    writes = (loop.get("body") or loop).find("assignment_expression")
    is_plain = not loop.find("if_statement", "call_expression") or loop.tree.is_python
    return (
        bool(writes)
        and is_plain
        and all(w.parts[-1].kind in ("number_literal", "false", "true") for w in writes)
    )


def _only_searches(loop: Node) -> bool:
    body = loop.get("body") or loop
    is_inner = len(body.find(*LOOPS)) == 0
    calls = [
        call
        for call in body.find("call_expression")
        if called_name(call) not in ("size", "abs", "len")
    ]
    return is_inner and bool(body.find("if_statement")) and not _marks_in(body) and not calls
