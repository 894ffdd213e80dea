"""Watch my program, in the Code view."""

from __future__ import annotations

from array import array
from typing import TypedDict

from horsepath.board import Board, Square
from horsepath.bridge.problems import LabelledDrawing, labelled_picture, preview, problem_of
from horsepath.bridge.subjects import program_of
from horsepath.bridge.wire import Request
from horsepath.errors import InputError, Note
from horsepath.judges.catalogue import find_problem
from horsepath.judges.problem import Problem
from horsepath.pictures import Picture
from horsepath.programs.stress import trials_for
from horsepath.programs.testing.subject import Subject
from horsepath.programs.tracing.playback import MOST_STEPS
from horsepath.programs.watch import Showing, watch_case, watch_unjudged
from horsepath.work import Work

__all__ = ["watch"]

_SHOWN_LINES = 12


class FirstWrong(TypedDict):
    at: int
    note: Note


class WatchedTable(TypedDict):
    """One table or queue. From `texts` on, its fields are those of a `Playback`."""

    title: str
    drawing: LabelledDrawing
    first: int
    holds: str | None
    isQueue: bool
    base: int
    fault: FirstWrong | None
    remarks: list[Note]
    texts: list[str]
    outside: list[tuple[int, int]]
    changes: array[int]
    ends: array[int]
    kinds: array[int]
    lines: array[int]
    spots: array[int]
    captions: list[str]
    blanks: array[int]


class WatchedRun(TypedDict):
    tables: list[WatchedTable]
    remarks: list[Note]
    shown: str
    number: int
    count: int
    isRight: bool
    mostSteps: int


def watch(request: Request) -> Work[WatchedRun]:
    """Returns the program's writes on case `number` of `input`, or of the sample."""
    subject = Subject.of(program := (yield from program_of(request)))
    if program.is_unsupported:
        raise InputError(program.faults[0].code, **program.faults[0].values)
    if not subject.is_runnable:
        raise InputError("watch_not_compiled")
    if not (tracer := (yield from subject.tracer())):
        raise InputError("watch_not_built")
    text, number = request["input"], int(request["number"] or 1)
    trials = (yield from trials_for(problem_of(request), subject)) if request["problem"] else None
    problem = trials.problem if trials else None
    watched = yield from (
        watch_case(trials, tracer, text, number) if trials else watch_unjudged(tracer, text)
    )
    tables = []
    for showing in watched.showings:
        request.naming = problem.naming(showing.setting.board) if problem else None
        tables.append((yield from _table(showing, problem)))
    return {
        "tables": tables,
        "remarks": watched.remarks,
        "shown": preview(watched.case_text.rstrip(), _SHOWN_LINES)["text"],
        "number": watched.number,
        "count": watched.total,
        "isRight": watched.is_right,
        "mostSteps": MOST_STEPS,
    }


def _table(showing: Showing, problem: Problem | None) -> Work[WatchedTable]:
    meaning, playback, wrong = showing.meaning, showing.playback, showing.first_wrong
    return {
        "title": showing.title,
        "drawing": (yield from _drawing(showing, problem)),
        "first": showing.first,
        "holds": meaning.holds if meaning else "visits" if showing.is_queue else None,
        "isQueue": showing.is_queue,
        "base": meaning.base if meaning else 0,
        "fault": {"at": wrong[0], "note": wrong[1]} if wrong else None,
        "remarks": showing.remarks,
        "texts": playback.texts,
        "outside": playback.outside,
        "changes": playback.changes,
        "ends": playback.ends,
        "kinds": playback.kinds,
        "lines": playback.lines,
        "spots": playback.spots,
        "captions": playback.captions,
        "blanks": playback.blanks,
    }


def _drawing(showing: Showing, problem: Problem | None) -> Work[LabelledDrawing]:
    """Returns the window on the board, as it is before the program has written anything."""
    setting, (top, left, rows, cols) = showing.setting, showing.window
    empty = Board(rows, cols)

    def seen(*squares: Square | None) -> list[Square]:
        moved = ((square[0] - top, square[1] - left) for square in squares if square)
        return [square for square in moved if square in empty]

    board = empty.replace(holes=seen(*setting.board.holes), pieces=seen(*setting.board.pieces))
    start = None if setting.horses else next(iter(seen(setting.start)), None)
    goal = next(iter(seen(setting.goal)), None)
    # With `cells`, even none, a picture is drawn whole.
    picture = Picture(board, start, goal, cells=array("i"), horses=seen(*setting.horses))
    drawing = yield from labelled_picture(problem or find_problem("lab"), picture)
    if problem is None:  # The squares are then the cells of an array, labelled by their indices.
        drawing["rises"] = False
        drawing["convention"].update({"base": "0", "axes": ("", "")})
    drawing["origin"], drawing["isPart"] = [str(top), str(left)], board.area < setting.board.area
    return drawing
