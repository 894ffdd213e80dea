"""Recognising a loop that never ends, from the last steps of a run that was stopped."""

from horsepath.errors import Note
from horsepath.programs.kinds import Cause
from horsepath.programs.source.shapes import functions_reached, reads_input
from horsepath.programs.source.tree import Node
from horsepath.programs.tracing.log import Trace

__all__ = ["endless_loop"]

_FEWEST_CYCLES = 4


def endless_loop(trace: Trace) -> Cause | None:
    """Returns the loop that never ends, if the last steps repeat exactly.

    Those steps hold every write, visit and iteration, with the values of each loop's condition.
    """
    records = trace.last_records[len(trace.last_records) // 4 :] if trace.is_stopped else []
    periods = (n for n in range(1, len(records) // _FEWEST_CYCLES) if records[n] == records[0])
    period = next((n for n in periods if records[n:] == records[:-n]), 0)
    loops = {trace.sites[record[1]].node for record in records[:period] if record[0] == "t"}
    outermost = [each for each in loops if not any(_contains(other, each) for other in loops)]
    if len(outermost) != 1:
        return None
    line, condition = outermost[0].line, outermost[0].get("condition")
    if condition and reads_input(condition):
        return Cause("endless", Note("endless_reading", line))
    if condition and condition.find("identifier"):
        return Cause("endless", Note("endless_condition", line, condition=condition.flat_text))
    return Cause("endless", Note("endless_loop", line))


def _contains(loop: Node, other: Node) -> bool:
    """Whether `other` is nested in `loop`, or in a function that `loop` calls."""
    scopes = loop, *functions_reached(loop)
    return any(scope.holds(other) and scope is not other for scope in scopes)
