"""Watch my program, in the Code view."""

from array import array
from typing import NamedTuple

from horsepath.board import Square
from horsepath.bridge.problems import LabelledDrawing, labelled_picture, preview, problem_of
from horsepath.bridge.subjects import program_of
from horsepath.bridge.wire import Request
from horsepath.errors import InputError, Note
from horsepath.judges.catalogue import find_problem
from horsepath.judges.problem import Problem
from horsepath.pictures import Picture
from horsepath.programs.stress import trials_for
from horsepath.programs.testing.subject import Subject
from horsepath.programs.watch import Playback, Showing, watch_case, watch_unjudged
from horsepath.work import Work

__all__ = ["watch"]

_SHOWN_LINES = 12


class WatchedRun(NamedTuple):
    """The tables of case `number`, each with its empty board. `shown` is that case as text."""

    tables: list[tuple[Playback, LabelledDrawing]]
    remarks: list[Note]
    shown: str
    number: int
    cases: int


def watch(request: Request) -> Work[WatchedRun]:
    """Returns the program's writes on case `number` of `input`, or of the sample."""
    subject = Subject.of(program := (yield from program_of(request)))
    if program.is_unsupported:
        raise InputError(program.faults[0].code, **program.faults[0].values)
    if not (tracer := subject.is_runnable and (yield from subject.tracer())):
        raise InputError("watch_not_built" if subject.is_runnable else "watch_not_compiled")
    text, number = request["input"], int(request["number"] or 1)
    trials = (yield from trials_for(problem_of(request), subject)) if request["problem"] else None
    watching = watch_case(trials, tracer, text, number) if trials else watch_unjudged(tracer, text)
    showings, remarks, case_text, number, cases = yield from watching
    tables, problem = [], trials.problem if trials else None
    for showing in showings:
        request.naming = problem.naming(showing.setting.board) if problem else None
        tables.append((showing.playback, (yield from _empty_board(showing, problem))))
    shown = preview(case_text.rstrip(), _SHOWN_LINES)["text"]
    return WatchedRun(tables, remarks, shown, number, cases)


def _empty_board(showing: Showing, problem: Problem | None) -> Work[LabelledDrawing]:
    """Returns the window on the board, as it is before the program has written anything."""
    setting, window = showing.setting, showing.window

    def local(square: Square | None) -> Square | None:
        return window.local(square) if square and window.holds(square) else None

    board, horses = window.cut_from(setting.board), [*filter(None, map(local, setting.horses))]
    start = None if setting.horses else local(setting.start)
    # A picture that has `cells`, even none, is not cropped.
    picture = Picture(board, start, local(setting.goal), cells=array("i"), horses=horses)
    drawing = yield from labelled_picture(problem or find_problem("lab"), picture)
    if problem is None:  # The squares are then the cells of an array, labelled by their indices.
        drawing["rises"] = False
        drawing["convention"].update({"base": "0", "axes": ("", "")})
    drawing["origin"] = [str(window.top), str(window.left)]
    drawing["isPart"] = board.area < setting.board.area
    return drawing
