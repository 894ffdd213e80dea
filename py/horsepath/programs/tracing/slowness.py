"""Why a program is slow, from counts of what it does on a small input."""

from __future__ import annotations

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
    target_of,
)
from horsepath.programs.source.tree import FUNCTIONS, LOOPS, WRITES, Node, Tree
from horsepath.programs.tracing.log import Trace
from horsepath.programs.tracing.queues import Queue, placed_queue, queues_in
from horsepath.programs.tracing.setting import Setting
from horsepath.work import Work

__all__ = ["Repeats", "busiest_line", "most_repeated"]

_MARKING_CALLS = ("add", "insert", "emplace")


class Repeats(NamedTuple):
    """A square that was visited again and again, and how often each was."""

    cause: Cause
    times: int
    heat: dict[Square, int]


def most_repeated(trace: Trace, setting: Setting, text: str) -> Work[Repeats | None]:
    """Returns the square that one case queued or recursed into most often, with the remedy."""
    found = []
    for queue in queues_in(trace)[:3]:
        found.append((yield from _repeats(queue, trace, setting, text)))
    return max(filter(None, found), key=lambda each: each.times, default=None)


def busiest_line(trace: Trace, tree: Tree, cases: int, squares: int) -> Cause | None:
    """Returns the line that took most of a run on so many cases and squares, with the remedy."""
    if not trace.counts:
        return None
    line = max(trace.counts, key=lambda n: (trace.counts[n] + trace.costs[n], -n))
    times, text, end = trace.counts[line], tree.line_text(line), tree.line_starts[line] - 2
    statement = tree.covering(end, end).statement()
    loops = [each for each in (statement, *statement.ancestors()) if each.kind in LOOPS]
    if trace.costs[line] > times:  # its work is done in the library
        is_search = "*" not in text and any(word in text for word in ("find", "count", " in "))
        code = "slow_search" if is_search else "slow_clearing"
    elif loops and _only_clears(loops[0]):
        code = "slow_clearing_loop"
    elif loops and _only_searches(loops[0]) and times > 20 * squares:
        code, line = "slow_scan", loops[0].line
    elif len(loops) >= 3 and times > 50 * squares:
        code = "slow_passes"
    else:
        code = "slow_each_case" if cases > 1 else "slow_line"
    return Cause("too_slow", Note(code, line, times=times, cases=cases))


def _repeats(queue: Queue, trace: Trace, setting: Setting, text: str) -> Work[Repeats | None]:
    [(site, _)] = Counter(visit.site for visit in queue.visits).most_common(1)
    array, heat = (yield from placed_queue(queue, setting)), Counter[Square]()
    for step in array.table.steps if array else ():
        square = array and array.placement.square(step.cell)
        if (
            square
            and square in setting.board
            and (queue.is_recursion or step.site.line == site.line)
        ):
            heat[square] += 1
    if array and heat and not _is_computation(queue, site.node):
        [(hottest, times)] = heat.most_common(1)
        shown = array.table.written(array.placement.index_of(hottest))
        code = "slow_depth_first" if setting.subject in ("distance", "map") else "slow_every_path"
    elif queue.is_recursion:
        [(arguments, times)] = Counter(visit.values for visit in queue.visits).most_common(1)
        shown = ",".join(str(value) for value in arguments if value is not None)
        code = "slow_recomputed"
    else:
        return None
    if not queue.is_recursion:
        code = _remedy_for_queue(site.node)
    elif setting.subject == "tour":
        code = "slow_backtracking"
    how_often = Note("times_at_least" if trace.is_cut else "times", times=times)
    note = Note(code, site.line, input=text, name=queue.name, square=shown, times=how_often)
    return Repeats(Cause("too_slow", note), times, dict(heat))


def _is_computation(queue: Queue, call: Node) -> bool:
    """Whether it is a recursion that returns a value and marks nothing, so that a memo helps."""
    functions = [f for f in call.tree.find(*FUNCTIONS) if function_name(f) == queue.name]
    if not (functions and queue.is_recursion) or call.parent.kind == "expression_statement":
        return False
    returns_value = any(each.parts for each in functions[0].find("return_statement"))
    return returns_value and not _marks_in(functions[0])


def _marks_in(scope: Node) -> list[Node]:
    """Returns the writes to tables and the additions to sets, but not those that fill a queue."""
    writes = [each for each in scope.find(*WRITES) if not target_of(each).find(*WRITES)]
    marks = [each for each in writes if (cell := cell_of(target_of(each))) and not cell.member]
    return marks + calls_to(scope, *_MARKING_CALLS)


def _remedy_for_queue(push: Node) -> str:
    loops = loops_around(push)
    tail = push.parts[0].find("identifier")[1:2] if push.kind in WRITES else []

    def has_marks(loop: Node) -> bool:
        targets = [mark.text.partition("=")[0] for mark in _marks_in(loop) if mark is not push]
        return any(not tail or f"[{tail[0].text}]" not in target for target in targets)

    takes_last = len(loops) > 1 and calls_to(loops[1], "top", "back", "pop_back")
    if takes_last and not push.tree.named("priority_queue"):
        return "slow_stack"
    if not loops or has_marks(loops[0]):
        return "slow_queued_again"
    return "slow_marked_late" if len(loops) > 1 and has_marks(loops[1]) else "slow_unmarked"


def _only_clears(loop: Node) -> bool:
    writes = (loop.get("body") or loop).find("assignment_expression")
    is_plain = not loop.find("if_statement", "call_expression") or loop.tree.is_python
    kinds = {each.parts[-1].kind for each in writes}
    return is_plain and bool(writes) and kinds <= {"number_literal", "false", "true"}


def _only_searches(loop: Node) -> bool:
    body = loop.get("body") or loop
    calls = {called_name(call) for call in body.find("call_expression")} - {"size", "abs", "len"}
    return bool(body.find("if_statement")) and not (body.find(*LOOPS) or _marks_in(body) or calls)
