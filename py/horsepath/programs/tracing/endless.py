"""Recognising a loop that never ends, from the last steps of a run that was stopped."""

import json

from horsepath.errors import Note
from horsepath.programs.kinds import Cause
from horsepath.programs.source.shapes import functions_reached, reads_input
from horsepath.programs.source.tree import Node, Tree
from horsepath.programs.tracing.log import Trace

__all__ = ["endless_loop", "reading_loop"]

_FEWEST_CYCLES = 4


def endless_loop(trace: Trace) -> Cause | None:
    """Returns the loop that goes round without end, if the last steps repeat exactly.

    Those steps hold every write, visit and turn, with the values of each loop's condition.
    """
    last_period = trace.last_records[::-1][: _period(trace)] if trace.is_stopped else []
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


def _period(trace: Trace) -> int:
    """Returns after how many records the last steps repeat, or 0 if they do not."""
    records = [json.dumps(record) for record in trace.last_records]
    records = records[len(records) // 4 :]
    periods = (n for n in range(1, len(records) // _FEWEST_CYCLES) if records[n] == records[0])
    return next((n for n in periods if records[n:] == records[:-n]), 0)


def _begins(loop: Node, other: Node) -> bool:
    """Whether a turn of `loop` may begin `other` anew: it holds it, or calls what does."""
    scopes = loop, *functions_reached(loop)
    return any(scope.holds(other) and scope is not other for scope in scopes)


def reading_loop(tree: Tree) -> Node | None:
    """Returns the outermost loop that reads the input."""
    loops = tree.find("while_statement", "do_statement", "for_statement")
    return next(filter(reads_input, loops), None)
