"""Watch my program: the trace of one case, prepared for playback on the board."""

from typing import NamedTuple

from horsepath.board import Board, Square
from horsepath.errors import Note
from horsepath.judges.solving import solve_work
from horsepath.programs.labs.trials import LabTrials
from horsepath.programs.source.variables import Variables
from horsepath.programs.testing.inputs import Input
from horsepath.programs.testing.recording import recorded
from horsepath.programs.testing.trials import Trials
from horsepath.programs.tracing.judging import Judged
from horsepath.programs.tracing.log import Trace
from horsepath.programs.tracing.meaning import Meaning
from horsepath.programs.tracing.placing import Placed, Placement, written_indices
from horsepath.programs.tracing.playback import MOST_STEPS, Playback, Viewport, playback_of
from horsepath.programs.tracing.setting import Setting
from horsepath.programs.tracing.tables import with_fills
from horsepath.programs.tracing.tracer import Tracer
from horsepath.work import Work

__all__ = ["Showing", "Watched", "watch_case", "watch_unjudged"]

_MOST_TABLES = 8
_SHOWN_WHOLE, _LONGEST_SIDE = 160_000, 400  # squares
_SMALL_TABLE = 12  # a side
_ENDINGS = {
    "crash": "watch_crash",
    "timeout": "watch_timeout",
    "runaway": "watch_runaway",
    "stack": "watch_limit",
    "memory": "watch_limit",
}


class Showing(NamedTuple):
    """One table, ready to be played from step `first`. Those before belong to earlier cases."""

    title: str
    is_queue: bool
    setting: Setting
    window: Viewport
    playback: Playback
    first: int
    meaning: Meaning | None
    first_wrong: tuple[int, Note] | None
    """The step that cannot be right, and why."""
    remarks: list[Note]


class Watched(NamedTuple):
    """The tables, the likeliest first, on case `number` of `total`, which reads `case_text`."""

    showings: list[Showing]
    remarks: list[Note]
    case_text: str
    number: int = 1
    total: int = 1
    is_right: bool = False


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
    for judged in recording.tables:
        showings.append((yield from _showing(judged, recording.setting, trace, is_wrong)))
    showings.sort(key=lambda each: (not each.first_wrong, not each.meaning, each.is_queue))
    shown = given.text
    if not isinstance(trials, LabTrials):
        shown = "\n".join(trials.problem.lines_of(given.cases[number - 1]))
    remarks += _remarks(trace, showings)
    return Watched(showings, remarks, shown, number, len(given.cases), not plain.failure)


def watch_unjudged(tracer: Tracer, text: str) -> Work[Watched]:
    """Watches a run for which no problem is chosen. The used part of each table is its board."""
    trace, showings = (yield from tracer.record(text, is_console=True)), []
    for table in map(with_fills, trace.tables):
        indices = written_indices(table.steps)
        if table.is_flat or min(table.sides) < 3 or not indices:
            continue
        used = (max(0, *axis) + 1 for axis in zip(*indices, strict=True))
        sides = max([table.sides, *(s.blocks[0][2:4] for s in table.steps if s.kind == "new")])
        rows, cols = sides if max(sides) <= _SMALL_TABLE else map(min, sides, used)
        judged = Judged(Placed(table, Placement()), 0, None)
        showings.append((yield from _showing(judged, Setting(Board(rows, cols)), trace, False)))
    showings.sort(key=lambda showing: -len(showing.playback.lines))
    return Watched(showings[:_MOST_TABLES], _remarks(trace, showings), text)


def _showing(judged: Judged, setting: Setting, trace: Trace, is_wrong: bool) -> Work[Showing]:
    (table, placement, *_), first, board = judged.placed, judged.first, setting.board
    window = whole = Viewport(0, 0, board.rows, board.cols)
    if board.area > _SHOWN_WHOLE:
        squares = map(placement.square, written_indices(table.steps[first:]))
        window = _around([*setting.ends[:1], *(s for s in squares if s in board)], board)
    variables = Variables(table.steps[0].site.node.tree).all
    is_of_characters = any(each.name == table.name and "char" in each.type for each in variables)
    playback = yield from playback_of(judged.placed, first, window, whole, is_of_characters)
    count, remarks = len(playback.lines), []
    for end in setting.ends[:1]:
        cell = table.written(placement.index_of(end))
        remarks.append(Note("watch_cell_square", cell=cell, square=end))
    if trace.is_cut or count < len(table.steps):
        remarks.append(Note("watch_cut", steps=max(0, count - first), most=MOST_STEPS))
    wrong, note = judged.meaning and judged.meaning.wrong, judged.first_wrong
    first_wrong = None
    if is_wrong and wrong and note and wrong.write.at < count:
        first_wrong = wrong.write.at, Note(note.code, **note.values)
    first, title, meaning = min(first, count), table.title, judged.meaning
    return Showing(
        title, table.is_queue, setting, window, playback, first, meaning, first_wrong, remarks
    )


def _around(squares: list[Square], board: Board) -> Viewport:
    """Returns a window that holds the first of `squares`, and as many more as it can."""
    rows, cols = zip(*squares or [(0, 0)], strict=True)
    (top, height), (left, width) = _span(rows, board.rows), _span(cols, board.cols)
    return Viewport(top, left, height, width)


def _span(values: tuple[int, ...], side: int) -> tuple[int, int]:
    """Returns where a window begins along one axis, and its length, with a margin of two."""
    low, high = min(values) - 2, max(values) + 3
    begin = max(0, low, min(values[0] - _LONGEST_SIDE // 2, high - _LONGEST_SIDE))
    return begin, min(side - begin, high - begin, _LONGEST_SIDE)


def _remarks(trace: Trace, showings: list[Showing]) -> list[Note]:
    ending = _ENDINGS.get(trace.run.status)
    remarks = [Note(ending, steps=trace.steps)] if ending else []
    return remarks if showings else [*remarks, Note("watch_no_array")]
