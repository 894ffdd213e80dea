"""Reading the log of an instrumented program into a `Trace`.

A recorder writes each record to the error output, as the character 0x1E and a line of JSON. SITE is
a number that `Sites` gave, and ID tells one table from another whatever it is called.

    ["table", SITE, ID, rows, cols]        a table is made, refilled, or seen for the first time
    ["cells", count, value]                its next cells, in the order of memory
    ["shared", SITE]                       all its rows are one Python list
    ["write", SITE, ID, indices, value, shown]
    ["sweep", SITE, ID, row, col, is_down, count, value]     many writes, ending at that cell
    ["v", SITE, values]                    a square is queued or recursed into
    ["i", SITE, index, length]             an index is out of range
    ["u", SITE, 0, 0]                      a variable is read before it is set
    ["overflow", line, left, sign, right, bits]
    ["cut"]                                no more writes or visits are logged
    ["last"]                               the steps have run out, and a few more are logged in full
    ["t", SITE, values]                    an iteration begins, with the values of its condition
    ["stopped"]                            those steps have run out too
    ["line", line, count, cost]            how often it ran, and the steps that it cost besides
    ["end", steps, line]                   the steps of the whole run, and its last line

After each statement that prints, its line is written to the output between two characters 0x1F.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from horsepath.programs.source.tree import Tree
from horsepath.programs.toolchain.machine import Run
from horsepath.programs.tracing.sites import Site
from horsepath.programs.tracing.tables import (
    UNBOUNDED,
    Block,
    CellValue,
    Table,
    TableStep,
    blocks_from,
)
from horsepath.work import Work

_RECORD = re.compile(r'\x1e(\[".*\])\n')
_AT_A_TIME = 2000  # records
_MOST_LAYERS = 4  # of a third index


class Visit(NamedTuple):
    """The `values` that were queued, or passed to a recursive function."""

    site: Site
    time: int
    values: tuple[CellValue, ...]


@dataclass
class Trace:
    """One recorded run. `run` is as it would have been without the recorder."""

    run: Run
    tree: Tree
    sites: Sequence[Site]
    tables: list[Table] = field(default_factory=list)
    visits: list[Visit] = field(default_factory=list)
    faults: list[list[Any]] = field(default_factory=list)
    """The records of bad indices, unset variables, overflows and shared rows, in order."""
    counts: dict[int, int] = field(default_factory=dict)
    costs: dict[int, int] = field(default_factory=dict)
    """For each line, the steps that its calls to the library stand for."""
    printed: list[tuple[int, str]] = field(default_factory=list)
    """Each piece of the output, with the line that printed it."""
    last_records: list[list[Any]] = field(default_factory=list)
    length: int = 0
    """How many records were logged as the program ran."""
    steps: int = 0
    last_line: int = 0
    is_cut: bool = False
    is_stopped: bool = False
    """Whether it ran out of steps."""


def trace_of(run: Run, tree: Tree, sites: Sequence[Site]) -> Work[Trace]:
    """Returns the trace that the output and the error output of `run` hold."""
    output, errors = run.output.split("\x1f"), _RECORD.split(run.errors)
    run = run._replace(output="".join(output[::2]), errors="".join(errors[::2]))
    marks = zip(output[1::2], output[::2], strict=False)
    trace = Trace(run, tree, sites)
    trace.printed = [(int(line), text) for line, text in marks if line.isdecimal()]
    reader, texts = _Reader(trace), errors[1::2]
    for begin in range(0, len(texts), _AT_A_TIME):
        try:
            records = json.loads(f"[{','.join(texts[begin : begin + _AT_A_TIME])}]")
        except ValueError:  # A program that writes outside its arrays can corrupt the log.
            trace.is_cut = True
            break
        for time, record in enumerate(records, begin):
            reader.read(time, record)
        yield None
    if trace.is_stopped:
        trace.run = trace.run._replace(status="timeout", errors="")
    return trace


class _Reader:
    def __init__(self, trace: Trace) -> None:
        self._trace, self._sites, self._is_ending = trace, trace.sites, False
        self._names: dict[int, str] = {}
        """What each table was first called. A function may know it by another name."""
        self._tables: dict[tuple[str, str], Table] = {}
        self._shared: set[str] = set()
        self._filling: TableStep | None = None
        self._cells_read = self._cols = 0

    def read(self, time: int, record: list[Any]) -> None:
        trace = self._trace
        match record:  # The commonest come first.
            case ["t" | "write" | "v" | "table" | "cells" | "sweep", *_] if self._is_ending:
                trace.last_records.append(record)
            case ["write", site, identity, key, value, shown]:
                step = TableStep("write", self._sites[site], time, [], tuple(shown))
                self._write(step, identity, key, value)
            case ["v", site, values]:
                trace.visits.append(Visit(self._sites[site], time, tuple(values)))
            case ["table", site, identity, rows, cols]:
                self._begin(self._sites[site], time, identity, rows, cols)
            case ["cells", count, value] if self._filling:
                self._filling.blocks.extend(blocks_from(self._cells_read, count, self._cols, value))
                self._cells_read += count
            case ["sweep", site, identity, row, col, is_down, count, value]:
                rows, cols = (count, 1) if is_down else (1, count)
                block = Block(row + 1 - rows, col + 1 - cols, rows, cols, value)
                step = TableStep("fill", self._sites[site], time, [block])
                self._table(step.site, identity).steps.append(step)
            case ["shared", site]:
                self._shared.add(self._sites[site].name)
                trace.faults.append(record)
            case ["i" | "u" | "overflow", *_]:
                trace.faults.append(record)
            case ["line", line, count, cost]:
                trace.length = trace.length or time
                trace.counts[line], trace.costs[line] = count, cost
            case ["end", steps, line]:
                trace.steps, trace.last_line = steps, line
            case ["cut"]:
                trace.is_cut = True
            case ["last"]:
                self._is_ending = trace.is_cut = True
            case ["stopped"]:
                trace.is_stopped = True

    def _table(self, site: Site, identity: int, layer: str = "") -> Table:
        key = self._names.setdefault(identity, site.name), layer + site.member
        if key not in self._tables:
            self._tables[key] = Table(*key, [])
            self._trace.tables.append(self._tables[key])
        return self._tables[key]

    def _begin(self, site: Site, time: int, identity: int, rows: int, cols: int) -> None:
        """Starts the step that makes or refills a table, whose cells follow in later records."""
        node, self._filling = site.node, None
        is_assigned = node.is_statement and node.text.startswith(site.name + " =")
        if is_made := node.kind == "declaration" or is_assigned:
            self._names[identity] = site.name
        table = self._table(site, identity)
        if table.steps and not node.is_statement:  # Each line logs it before its first write.
            return
        sides = (rows, cols) if rows > 0 and cols > 0 else (UNBOUNDED, UNBOUNDED)
        if is_made or not table.steps or sides != table.sides or UNBOUNDED in sides:
            self._filling = TableStep("new", site, time, [Block(0, 0, *sides, None)])
        else:
            self._filling = TableStep("fill", site, time, [])
        table.steps.append(self._filling)
        table.sides, self._cells_read, self._cols = sides, 0, cols

    def _write(self, step: TableStep, identity: int, key: list[int], value: CellValue) -> None:
        if not key or len(key) > 3 or (len(key) == 3 and not 0 <= key[2] < _MOST_LAYERS):
            return
        table = self._table(step.site, identity, f"[{key[2]}]" if len(key) == 3 else "")
        row, col = (0, key[0]) if len(key) == 1 else key[:2]
        if table.is_flat != (len(key) == 1):
            if any(each.kind == "write" for each in table.steps):
                return
            table.is_flat = len(key) == 1
        step.blocks.append(Block(row, col, 1, 1, value))
        if (row < 0 or col < 0) and self._trace.tree.is_python and UNBOUNDED not in table.sides:
            step.blocks.append(Block(row % table.sides[0], col % table.sides[1], 1, 1, value))
        if table.name in self._shared:
            step.blocks.append(Block(0, col, table.sides[0], 1, value))
        table.steps.append(step)
