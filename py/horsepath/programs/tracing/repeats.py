"""The square that a slow program comes to most often on a small input, and why."""

from collections import Counter
from typing import NamedTuple

from horsepath.board import Square
from horsepath.errors import Note
from horsepath.programs.kinds import Cause
from horsepath.programs.source.shapes import (
    calls_to,
    function_name,
    functions_reached,
    loops_around,
    marks_in,
    reads_input,
)
from horsepath.programs.source.tree import FUNCTIONS, WRITES, Node
from horsepath.programs.tracing.log import Trace
from horsepath.programs.tracing.queues import Queue, placed_queue, queues_in
from horsepath.programs.tracing.setting import Setting
from horsepath.work import Work

__all__ = ["Repeats", "most_repeated"]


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


def _searches_in(trace: Trace, push: Node) -> int:
    """Returns how often the search that holds `push` was begun, at most."""
    function, loops = push.enclosing(*FUNCTIONS), loops_around(push)
    searching = [each for each in loops if not reads_input(each) and each.kind != "for_range_loop"]
    block = searching[-1].parent if searching else function
    firsts = [each for each in block.parts if each.kind == "expression_statement"] if block else []
    return min(filter(None, (trace.counts.get(each.line) for each in firsts)), default=1)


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
    elif queue.is_recursion and queue.varying:
        [(arguments, times)] = Counter(visit.values for visit in queue.visits).most_common(1)
        shown = ",".join(str(value) for value in arguments if value is not None)
        code = "slow_recomputed"
    else:
        return None
    if not queue.is_recursion and times <= _searches_in(trace, site.node):
        return None
    if setting.subject == "tour":
        code = "slow_backtracking"
    elif not queue.is_recursion:
        code = _remedy_for_queue(site.node)
    how_often = Note("times_at_least" if trace.is_cut else "times", times=times)
    note = Note(code, site.line, input=text, name=queue.name, square=shown, times=how_often)
    return Repeats(Cause("too_slow", note), times, dict(heat))


def _is_computation(queue: Queue, call: Node) -> bool:
    """Whether it is a recursion that returns a value and marks nothing, so that a memo helps."""
    functions = [f for f in call.tree.find(*FUNCTIONS) if function_name(f) == queue.name]
    if not (functions and queue.is_recursion) or call.parent.kind == "expression_statement":
        return False
    returns_value = any(each.parts for each in functions[0].find("return_statement"))
    return returns_value and not marks_in(functions[0])


def _remedy_for_queue(push: Node) -> str:
    loops = loops_around(push)
    tail = push.parts[0].find("identifier")[1:2] if push.kind in WRITES else []

    def has_marks(loop: Node) -> bool:
        marks = [
            each for each in marks_in(loop) if each is not push and _is_tested(each, loops[-1])
        ]
        targets = [mark.text.partition("=")[0] for mark in marks]
        return any(not tail or f"[{tail[0].text}]" not in target for target in targets)

    takes_last = len(loops) > 1 and calls_to(loops[1], "top", "back", "pop_back")
    if takes_last and not push.tree.named("priority_queue"):
        return "slow_stack"
    if not loops or has_marks(loops[0]):
        return "slow_queued_again"
    return "slow_marked_late" if len(loops) > 1 and has_marks(loops[1]) else "slow_unmarked"


def _is_tested(mark: Node, scope: Node) -> bool:
    """Whether a condition that `scope` reaches looks at what `mark` writes to."""
    scopes, name = (scope, *functions_reached(scope)), mark.find("identifier")[0].text
    tests = [node for each in scopes for node in each.walk() if node.field == "condition"]
    tests += [node for each in scopes for node in each.find("return_statement")]
    return any(each.text == name for test in tests for each in test.find("identifier"))
