"""Watch my program: the trace of one case, prepared for playback on the board."""

from __future__ import annotations

from array import array
from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from horsepath.board import Board, Square, Window
from horsepath.errors import Note
from horsepath.judges.solving import solve_work
from horsepath.programs.labs.trials import LabTrials
from horsepath.programs.testing.inputs import Input
from horsepath.programs.testing.recording import recorded
from horsepath.programs.testing.trials import Trials
from horsepath.programs.tracing.judging import MOST_TABLES, first_wrong
from horsepath.programs.tracing.log import Trace
from horsepath.programs.tracing.meaning import Meaning
from horsepath.programs.tracing.placing import Placed
from horsepath.programs.tracing.setting import Setting
from horsepath.programs.tracing.tables import (
    UNBOUNDED,
    Block,
    CellValue,
    Table,
    TableStep,
    with_fills,
)
from horsepath.programs.tracing.tracer import Tracer
from horsepath.work import Work, time_to_yield

MOST_STEPS = 20_000

_MOST_FILLED = 10_000_000  # spots, which the page fills again each time that it seeks backwards
_REACH = 2  # A write that is farther from the board than this is drawn at this distance.
_MOST_OUTSIDE = 400
_CHARACTERS = {0, *range(32, 127)}
_LONGEST_SIDE, _MARGIN = 400, 2  # of the window on a large board
_SMALL_TABLE = 12  # A table with no longer side is drawn whole, however little of it is used.

_CellChange = tuple[int, int, int]
_integers = partial(array, "i")


@dataclass
class TableWrites:
    """One table's steps. Those before `first` belong to earlier cases.

    A spot is a square of the window, row by row, or after those an entry of `outside`. A value is
    an index into the rising `texts`, or -1 if it is unset. Each three numbers of `changes` give the
    spots from one up to another a value. The fields from `ends` on have an entry for each step.
    """

    title: str
    holds: str
    is_queue: bool
    first: int
    texts: list[str]
    fault: tuple[int, Note] | None = None
    """The first step that cannot be right, and why."""
    remarks: list[Note] = field(default_factory=list)
    outside: list[Square] = field(default_factory=list)
    changes: array[int] = field(default_factory=_integers)
    ends: array[int] = field(default_factory=_integers)
    """The length of `changes` after the step."""
    blanks: array[int] = field(default_factory=_integers)
    """The value that is not drawn, because a fill gave it to most squares."""
    spots: array[int] = field(default_factory=_integers)
    """The spot of a write, and otherwise -1."""
    lines: array[int] = field(default_factory=_integers)
    kinds: list[str] = field(default_factory=list)
    """The kind of the `TableStep` or, for a write, perhaps "off_board" or "outside_array"."""
    captions: list[str] = field(default_factory=list)
    """`d[3][4] = 1` for a write, the value of a fill if it has only one, or the sides of `new`."""


class Showing(NamedTuple):
    """One table, ready to be played in a `window` on the board of `setting`."""

    playback: TableWrites
    setting: Setting
    window: Window
    meaning: Meaning | None


class Watched(NamedTuple):
    """The tables, the most telling first, on case `number` of so many `cases`."""

    showings: list[Showing]
    remarks: list[Note]
    case_text: str
    number: int = 1
    cases: int = 1


def watch_case(trials: Trials, tracer: Tracer, text: str, number: int) -> Work[Watched]:
    """Watches case `number` of `text`, from 1, or the last if there are fewer."""
    if isinstance(trials, LabTrials):
        given = yield from trials.input_typed(text)
    else:
        text = text if text.strip() else trials.problem.sample
        solution = yield from solve_work(trials.problem, text)
        given = Input(text.rstrip("\n") + "\n", solution._replace(cases=[*solution.cases]))
    if not (given and given.cases):
        return (yield from watch_unjudged(tracer, text))
    number = max(1, min(number, len(given.cases)))
    recording = yield from recorded(trials, tracer, given, number - 1)
    trace, traced = recording.trace, recording.trial
    plain = yield from trials.of(traced.input, trials.limit(given.cases) / 2)
    remarks = [Note("watch_alone")] * recording.is_alone
    if trace.run.status == plain.run.status == "ok" and trace.run.output != plain.run.output:
        remarks.append(Note("watch_differs"))
    # However odd its writes look, a program is only blamed on an input that it gets wrong.
    is_wrong = plain.failure in ("wrong", "crash") and traced.failure not in (None, "layout")
    showings = []
    for placed in recording.tables:
        showings.append(showing := (yield from _showing(placed, recording.setting, trace)))
        playback, wrong = showing.playback, is_wrong and first_wrong(placed)
        if wrong and wrong.at < len(playback.lines):
            playback.fault = wrong.at, wrong.cause.sentence
        elif placed.meaning:
            code = "watch_no_blame" if plain.failure else "watch_is_right"
            playback.remarks.append(Note(code, name=playback.title))
    showings.sort(key=lambda each: not each.playback.fault)
    lines = trials.problem.lines_of(given.cases[number - 1])
    shown = given.text if isinstance(trials, LabTrials) else "\n".join(lines)
    return Watched(showings, remarks + _remarks(trace, showings), shown, number, len(given.cases))


def watch_unjudged(tracer: Tracer, text: str) -> Work[Watched]:
    """Watches a run for which no problem is chosen. The used part of each table is its board."""
    trace, showings = (yield from tracer.record(text, is_console=True)), []
    for table in map(with_fills, trace.tables):
        if not table.is_flat and min(table.sides) >= 3 and (cells := table.cells_written()):
            used = (max(0, *axis) + 1 for axis in zip(*cells, strict=True))
            sides = max([table.sides, *(step.sides for step in table.steps if step.kind == "new")])
            rows, cols = sides if max(sides) <= _SMALL_TABLE else map(min, sides, used)
            showings.append((yield from _showing(Placed(table), Setting(Board(rows, cols)), trace)))
    showings.sort(key=lambda showing: -len(showing.playback.lines))
    return Watched(showings[:MOST_TABLES], _remarks(trace, showings), text)


def _showing(placed: Placed, setting: Setting, trace: Trace) -> Work[Showing]:
    window, meaning = _window(placed, setting), placed.meaning
    playback = yield from _playback(placed, window, setting.board)
    for end in setting.ends[:1]:
        playback.remarks.append(Note("watch_cell_square", cell=placed.cell_text(end), square=end))
    if meaning and meaning.holds == "distances" and meaning.base == 1:
        playback.remarks.append(Note("watch_from_one"))
    if trace.is_cut or len(playback.lines) < len(placed.table.steps):
        steps = len(playback.lines) - playback.first
        playback.remarks.append(Note("watch_cut", steps=steps, most=MOST_STEPS))
    return Showing(playback, setting, window, meaning)


def _window(placed: Placed, setting: Setting) -> Window:
    """Returns the whole board or, of a large one, the part near the start that is written to."""
    board = setting.board
    if board.area <= _LONGEST_SIDE**2:
        return Window(0, 0, board.rows - 1, board.cols - 1)
    written = map(placed.placement.square, placed.table.cells_written())
    squares = [*setting.ends[:1], *(square for square in written if square in board)] or [(0, 0)]
    near = Window.around(squares[:1], _LONGEST_SIDE // 2 - _MARGIN - 1, board)
    return Window.around(filter(near.holds, squares), _MARGIN, board)


def _remarks(trace: Trace, showings: list[Showing]) -> list[Note]:
    remarks = []
    if (status := trace.run.status) not in ("ok", "waiting"):
        code = "watch_timeout" if status == "timeout" else f"ran_{status}"
        remarks.append(Note(code, steps=trace.steps))
    return remarks if showings else [*remarks, Note("watch_no_array")]


def _playback(placed: Placed, window: Window, board: Board) -> Work[TableWrites]:
    """Returns the playback of `placed`, in `window` on `board`. A long one is cut short."""
    table, steps, area = placed.table, placed.table.steps[:MOST_STEPS], window.area
    values = sorted({b.value for step in steps for b in step.blocks if b.value is not None})
    numbers: dict[CellValue, int] = {None: -1} | {value: at for at, value in enumerate(values)}
    variable = steps[0].site.variable
    is_text = bool(variable and "char" in variable.type) and _CHARACTERS.issuperset(values)
    texts = {value: _text(value, is_text) for value in [*values, None]}
    holds = placed.meaning.holds if placed.meaning else "visits" if table.is_queue else ""
    playback = TableWrites(table.title, holds, table.is_queue, 0, [*texts.values()][:-1])
    outside: dict[Square, int] = {}
    sides, blank, is_untouched, filled = (UNBOUNDED, UNBOUNDED), -1, False, 0
    for at, step in enumerate(steps):
        kind, spot, changes = str(step.kind), -1, list[_CellChange]()
        for block in step.blocks[kind == "write" :]:  # In Python, one write may change other cells.
            changes += _changes(block, numbers[block.value], placed, window)
            if time_to_yield():
                yield None
        if kind == "write":
            square, number = placed.placement.square(step.cell), numbers[step.value]
            kind = _kind_of_write(step, sides, square in board)
            # An earlier case may have had a larger board, so what it wrote outside is not drawn.
            spot = _spot(square, window, outside, may_add=at >= table.first)
            # A search may begin by writing the very 0 that stands for "not yet". To be drawn, it
            # gets another number, which the page reduces modulo the number of texts.
            number += len(values) if is_untouched and number == blank >= 0 else 0
            changes += [(spot, spot + 1, number)] if spot >= 0 else []
            is_untouched = False
        else:
            counts = Counter[int]()
            for begin, end, number in changes:
                counts[number] += end - begin if number >= 0 else 0
            if kind == "new":
                sides, changes = step.sides, [(0, area, -1), *changes]
            if kind == "new" or 2 * max(counts.values(), default=0) > area:
                blank, is_untouched = max(+counts, key=counts.__getitem__, default=-1), True
                changes.append((area, area + _MOST_OUTSIDE, -1))
            filled += sum(end - begin for begin, end, _ in changes)
        playback.changes.extend(number for change in changes for number in change)
        playback.ends.append(len(playback.changes))
        playback.blanks.append(blank)
        playback.spots.append(spot)
        playback.lines.append(step.site.line)
        playback.kinds.append(kind)
        playback.captions.append(_caption(table, step, texts))
        if filled > _MOST_FILLED:
            break
        if time_to_yield():
            yield None
    playback.first, playback.outside = min(table.first, len(playback.lines)), [*outside]
    return playback


def _text(value: CellValue, is_text: bool) -> str:
    if is_text and isinstance(value, int) and value:
        return f"'{chr(value)}'"
    return f"{value:g}" if isinstance(value, float) else str(value)


def _caption(table: Table, step: TableStep, texts: dict[CellValue, str]) -> str:
    if step.kind == "write":
        cell = table.cell_text(step.cell)
        return cell if table.is_queue else f"{cell} = {texts[step.value]}"
    if step.kind == "new":
        return "" if table.is_flat or UNBOUNDED in step.sides else "{}×{}".format(*step.sides)
    values = {block.value for block in step.blocks}
    return texts[values.pop()] if len(values) == 1 else ""


def _kind_of_write(step: TableStep, sides: Square, is_on_board: bool) -> str:
    if all(0 <= at < side or side == UNBOUNDED for at, side in zip(step.cell, sides, strict=True)):
        return "write" if is_on_board else "off_board"
    return "outside_array"


def _spot(square: Square, window: Window, outside: dict[Square, int], may_add: bool) -> int:
    """Returns where `square` is drawn, or -1. `outside` has the spots beside the window so far."""
    (row, col), (rows, cols) = window.local(square), window.size
    if window.holds(square):
        return row * cols + col
    near = max(-_REACH, min(row, rows - 1 + _REACH)), max(-_REACH, min(col, cols - 1 + _REACH))
    if may_add and len(outside) < _MOST_OUTSIDE:
        outside.setdefault(near, rows * cols + len(outside))
    return outside.get(near, -1)


def _changes(block: Block, number: int, placed: Placed, window: Window) -> list[_CellChange]:
    """Returns a change for each row of `block`, as far as it is in `window`."""
    corners = block[:2], (block.row + block.rows - 1, block.col + block.cols - 1)
    local = (window.local(placed.placement.square(corner)) for corner in corners)
    (top, bottom), (left, right) = map(sorted, zip(*local, strict=True))
    rows, cols = window.size
    begin, end = max(left, 0), min(right + 1, cols)
    shown = range(max(top, 0), min(bottom + 1, rows)) if begin < end else ()
    return [(row * cols + begin, row * cols + end, number) for row in shown]
