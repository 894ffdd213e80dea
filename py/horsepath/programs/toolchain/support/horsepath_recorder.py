"""Runs an instrumented Python program, and writes the log that tracing/log.py describes.

This file is copied beside the program. It does for Python what recorder.c does for C.
"""

import builtins
import json
import os
import runpy
import sys
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import groupby
from types import FrameType
from typing import Any

LAST_STEPS, MOST_CELLS, SWEEPS_LOGGED, OUT_OF_STEPS = 6000, 1 << 21, 600, 124

counts: list[int] = []
costs: dict[int, int] = {}
records: list[Any] = []
expressions: list[list[str]] = []
"""For each site, the expressions whose values are logged with it."""
tables: dict[int, Any] = {}
"""Every table that was seen. Holding them keeps their ids from being used again."""
sweeps: dict[int, list[Any]] = {}
steps_left = steps_allowed = records_left = line_now = 0
cells_left = MOST_CELLS
is_ending = False


class OutOfSteps(BaseException):
    """Ends the program."""


def record(*fields: Any) -> None:
    global records_left
    records.append(fields)
    records_left -= 1
    if not records_left:
        records.append(["cut"])


def number(value: Any) -> Any:
    if isinstance(value, int | float):
        return value + 0 if abs(value) < 1e30 else None
    return len(value) if isinstance(value, list | deque | set | dict) else None


def flat(value: Any) -> list[Any]:
    """Returns the numbers in a square, however it is held."""
    if isinstance(value, tuple | list) and len(value) <= 4:
        return [each for item in value for each in flat(item)]
    if hasattr(value, "__dict__") and not callable(value) and len(vars(value)) <= 4:
        return [number(each) for each in vars(value).values()]
    return [value + 0 if isinstance(value, int) else None]


def values_at(site: int, frame: FrameType) -> list[Any]:
    found = []
    for expression in expressions[site]:
        try:
            found.append(eval(expression, frame.f_globals, frame.f_locals))
        except Exception:
            found.append(None)
    return found


def out_of_steps() -> None:
    """The last steps are logged in full, even after the log was cut, to show if they repeat."""
    global is_ending, records_left, steps_left, steps_allowed
    if is_ending:
        raise OutOfSteps
    records.append(["last"])
    is_ending, records_left = True, 3 * LAST_STEPS
    steps_allowed, steps_left = steps_allowed + LAST_STEPS - steps_left, LAST_STEPS


def hp_line(line: int, times: int) -> None:
    global steps_left, line_now
    counts[line] += times
    line_now = line
    steps_left -= 1
    if steps_left < 0:
        out_of_steps()


def hp_turn(line: int, times: int, site: int) -> None:
    hp_line(line, times)
    if is_ending:
        record("t", site, [number(each) for each in values_at(site, sys._getframe(1))])


def hp_turns(line: int, times: int, site: int, items: Iterable[Any]) -> Iterator[Any]:
    for item in items:
        hp_line(line, times)
        if is_ending:
            record("t", site, flat(item))
        yield item


def hp_cost(line: int, cells_a_step: int, items: Any) -> Any:
    global steps_left
    if isinstance(items, list | deque | tuple):
        costs[line] = costs.get(line, 0) + len(items) // cells_a_step
        steps_left -= len(items) // cells_a_step
    return items


def hp_visit(site: int) -> None:
    if records_left > 0:
        record("v", site, [n for each in values_at(site, sys._getframe(1)) for n in flat(each)])


def hp_mark_output(line: int) -> None:
    if records_left > 0:
        sys.stdout.write(f"\x1f{line}\x1f")


def hp_table(site: int, table: Any = None) -> None:
    """Logs a table's size, and its cells as runs of equal values."""
    global cells_left
    if records_left <= 0:
        return
    table = values_at(site, sys._getframe(1))[0] if table is None else table
    tables[id(table)] = table
    if not (isinstance(table, list) and table):
        record("table", site, id(table), -1, -1)
        return
    rows = table if all(isinstance(row, list) for row in table) else [table]
    cols = max(map(len, rows))
    record("table", site, id(table), len(rows), cols)
    if len(rows) > 1 and all(row is rows[0] for row in rows):
        record("shared", site)
    if (cells_left := cells_left - len(rows) * cols) >= 0:
        cells = (cell for row in rows for cell in row + [None] * (cols - len(row)))
        for value, run in groupby(cells):
            record("cells", len([*run]), number(value) if isinstance(value, int | float) else None)


class Writer:
    """Stands in for a table while one of its cells is assigned to."""

    def __init__(self, site: int, depth: int, table: Any, shown: list[Any]) -> None:
        self.site, self.depth, self.table, self.shown = site, depth, table, shown
        self.part, self.key = table, list[Any]()

    def __getitem__(self, index: Any) -> Any:
        if self.depth == 1:
            return self.part[index]
        self.part, self.key, self.depth = self.part[index], self.key + flat(index), self.depth - 1
        return self

    def __setitem__(self, index: Any, value: Any) -> None:
        key = self.key + flat(index)
        logged = number(value) if isinstance(value, int | float) else None
        if None not in key and not self.continues_sweep(key, logged):
            record("write", self.site, id(self.table), key, logged, self.shown)
        self.part[index] = value

    def continues_sweep(self, key: list[int], value: Any) -> bool:
        """Once a line has long filled a row with one value, each such sweep is a single record."""
        row, col = [0, *key][-2:]
        last, swept, sweep = sweeps.get(self.site, (None, 0, None))
        is_next = len(key) <= 2 and last == (row, col - 1, value)
        if not is_next or swept < SWEEPS_LOGGED:
            sweeps[self.site] = [(row, col, value), swept + is_next, None]
            return False
        if sweep is None:
            records.append(sweep := ["sweep", self.site, id(self.table), row, col, 0, 0, value])
        sweep[4], sweep[6] = col, sweep[6] + 1
        sweeps[self.site] = [(row, col, value), swept, sweep]
        return True


def hp_cell(site: int, depth: int, table: Any) -> Any:
    if records_left <= 0:
        return table
    if id(table) not in tables:
        hp_table(site, table)
    return Writer(site, depth, table, [number(each) for each in values_at(site, sys._getframe(1))])


def log_bad_index(error: IndexError, subscripts: dict[int, list[int]]) -> None:
    """Finds the subscript that was out of range, among those on the line that failed."""
    place, last = error.__traceback__, None
    while place:
        last = place if place.tb_frame.f_globals is not globals() else last
        place = place.tb_next
    for site in subscripts.get(last.tb_lineno, ()) if last else ():
        items, index = values_at(site, last.tb_frame) if last else (None, None)
        size = len(items) if isinstance(items, list | tuple | str) else None
        if size is not None and isinstance(index, int) and not -size <= index < size:
            records.append(["i", site, index, size])
            return


def run(
    name: str, names: dict[str, Any], lines: int, shown: list[Any], subscripts: dict[int, list[int]]
) -> None:
    """Runs the program in the file `name`, with these global `names`."""
    global steps_left, steps_allowed, records_left
    steps_allowed, records_left = map(int, os.read(0, 32).split())
    steps_left = steps_allowed
    counts.extend([0] * (lines + 2))
    expressions.extend(shown)
    vars(builtins).update({key: value for key, value in globals().items() if key[:3] == "hp_"})
    # Solutions start a thread only to get a deeper stack, and the log must end after it.
    for method, instead in ("start", threading.Thread.run), ("join", lambda *_: None):
        setattr(threading.Thread, method, instead)
    try:
        runpy.run_path(os.path.join(os.path.dirname(__file__), name), names, "__main__")
    except OutOfSteps:
        sys.exit(OUT_OF_STEPS)
    except IndexError as error:
        log_bad_index(error, subscripts)
        raise
    finally:
        records.extend(["line", n, runs, costs.get(n, 0)] for n, runs in enumerate(counts) if runs)
        records.extend([["stopped"]] * (steps_left < 0))
        records.append(["end", steps_allowed - steps_left, line_now])
        sys.stderr.write("".join(f"\x1e{json.dumps(each)}\n" for each in records))
