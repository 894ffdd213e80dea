"""Faults that a run shows by itself: those that were logged, exceptions and endless loops."""

import re
from math import inf
from typing import Any, NamedTuple

from horsepath.errors import Note
from horsepath.programs.kinds import Cause, CauseKind
from horsepath.programs.source.files import split
from horsepath.programs.source.tree import Node
from horsepath.programs.toolchain.building import Program
from horsepath.programs.toolchain.machine import Run
from horsepath.programs.tracing.log import Trace

_FEWEST_CYCLES = 4
_STOPPED = re.compile(r"\[stopped on line (\d+): (\w+)\]")
_PYTHON_FRAME = re.compile(r'^\s*File "(?:.*[/\\])?(.*)", line (\d+)', re.MULTILINE)
_PYTHON_ERROR = re.compile(r"^(\w+(?:Error|Exception|Iteration))\b:? ?(.*)", re.MULTILINE)
_JAVA_FRAME = re.compile(r"(?m)^\s+at (?!javax?\.|jdk\.|sun\.|HorsepathMain).*\.java:(\d+)\)")
_JAVA_ERROR = re.compile(r'^Exception in thread ".*?" (?:\w+\.)*(\w+):? ?(.*)', re.MULTILINE)
_JAVA_INDEX = re.compile(r"Index (-?\d+) out of bounds for length (\d+)")
_EXCEPTIONS: dict[str, tuple[CauseKind, str]] = {
    "IndexError": ("index", "found_index_unknown"),
    "IndexOutOfBoundsException": ("index", "found_index_unknown"),
    "ArrayIndexOutOfBoundsException": ("index", "found_index_unknown"),
    "ZeroDivisionError": ("division", "found_division"),
    "ArithmeticException": ("division", "found_division"),
    "RecursionError": ("recursion", "found_recursion_limit"),
    "StackOverflowError": ("recursion", "found_recursion"),
    "UnboundLocalError": ("uninitialised", "found_unbound"),
    "EOFError": ("reading", "found_end_of_input"),
    "NoSuchElementException": ("reading", "found_end_of_input"),
    "MemoryError": ("memory", "found_memory"),
    "OutOfMemoryError": ("memory", "found_memory"),
}


class Fault(NamedTuple):
    """A fault, with the `name` of the variable that it is about, and the index that was used."""

    cause: Cause
    name: str = ""
    declared: int | None = None
    """The line that declares the variable at fault."""
    at: int = 0

    @property
    def place(self) -> tuple[CauseKind, int | None]:
        """Its kind and its line, by which it is recognised in another run."""
        return self.cause.kind, self.cause.line


def faults_in(trace: Trace) -> list[Fault]:
    """Returns the faults that the recorder logged, in the order in which they happened."""
    faults = [_fault(record, trace) for record in trace.faults]
    if trace.run.status == "stack":
        lines = [call.line for call in trace.tree.recursive_calls]
        line = max(lines, key=lambda each: trace.counts.get(each, 0), default=None)
        faults.append(Fault(Cause("recursion", Note("found_recursion", line))))
    return faults


def _fault(record: list[Any], trace: Trace) -> Fault:
    kind, *fields = record
    if kind == "overflow":
        line, left, sign, right, bits = fields
        if sign == "/" and not right:
            return Fault(Cause("division", Note("found_division", line)))
        note = Note("found_overflow", line, sum=f"{left} {sign} {right}", bits=bits)
        return Fault(Cause("overflow", note))
    node, _, name, _, _, variable = trace.sites[fields[0]]
    declared = variable.node.line if variable and not variable.is_parameter else None
    if kind == "shared":
        return Fault(Cause("shared_rows", Note("found_shared_rows", node.line, name=name)), name)
    if kind == "u":
        is_cell = node.kind == "subscript_expression"
        note = Note("found_unset", node.line, name=node.flat_text if is_cell else name)
        return Fault(Cause("uninitialised", note), name, declared)
    index, size = fields[1:]
    if node.kind == "call_expression" and node.called_name() != "at":
        note = Note("found_empty", node.line, name=name, method=node.called_name())
        return Fault(Cause("index", note), name, declared, -1)
    cell = node.cell()
    unit = Note("columns" if cell and cell.subscripts[1:] else "unit_elements")
    unit = Note("rows") if node.with_subscripts()[1] else unit
    note = Note("found_index", index=index, name=name, size=size, unit=unit, last=size - 1)
    if not size:
        note = Note("found_index_empty", index=index, name=name)
    if declared and declared != node.line:
        note = Note("with_declaration", what=note, name=name, declared=declared)
    return Fault(Cause("index", note).on_line(node.line), name, declared, index)


def ending_of(run: Run, program: Program | None) -> Cause | None:
    """Returns the exception or the forbidden statement that ended a run, if its error output says.

    Without the `program`, the first file in a Python traceback is taken for it.
    """
    if not run.has_crashed:
        return None
    if stopped := _STOPPED.search(run.errors):
        kind: CauseKind = "no_return" if stopped[2] == "return" else "portability"
        return Cause(kind, Note(f"found_{stopped[2]}", int(stopped[1])))
    frames = _PYTHON_FRAME.findall(run.errors)
    if frames and (raised := _PYTHON_ERROR.findall(run.errors)):
        name, message = raised[-1]
        own_files = split(program.tree.source) if program else frames[0][:1]
        end = len(program.tree.line_starts) if program else inf  # A driver's lines come after it.
        own = [int(number) for file, number in frames if file in own_files and int(number) < end]
        line = own[-1] if own else None
    elif thrown := _JAVA_ERROR.search(run.errors):
        name, message = thrown.groups()
        line = next(map(int, _JAVA_FRAME.findall(run.errors)), None)
    else:
        return None
    if index := _JAVA_INDEX.match(message):
        return Cause("index", Note("found_index_length", line, index=index[1], size=index[2]))
    kind, code = _EXCEPTIONS.get(name, ("exception", "found_exception"))
    return Cause(kind, Note(code, line, name=name, message=message))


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
    if condition and condition.reads_input():
        return Cause("endless", Note("endless_reading", line))
    if condition and condition.find("identifier"):
        return Cause("endless", Note("endless_condition", line, condition=condition.flat_text))
    return Cause("endless", Note("endless_loop", line))


def _contains(loop: Node, other: Node) -> bool:
    """Whether `other` is nested in `loop`, or in a function that `loop` calls."""
    scopes = loop, *loop.functions_reached()
    return any(scope.holds(other) and scope is not other for scope in scopes)
