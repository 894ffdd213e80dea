"""Watch my program: the trace of one case, prepared for playback on the board."""

from typing import NamedTuple

from horsepath.board import Board, Window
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
from horsepath.programs.tracing.playback import MOST_STEPS, Playback, playback_of
from horsepath.programs.tracing.setting import Setting
from horsepath.programs.tracing.tables import with_fills
from horsepath.programs.tracing.tracer import Tracer
from horsepath.work import Work

__all__ = ["Showing", "Watched", "watch_case", "watch_unjudged"]

_LONGEST_SIDE, _MARGIN = 400, 2  # of the window on a large board
_SMALL_TABLE = 12  # A table with no longer side is drawn whole, however little of it is used.


class Showing(NamedTuple):
    """One table, ready to be played in a `window` on the board of `setting`."""

    playback: Playback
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
    playback = yield from playback_of(placed, window, setting.board)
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
