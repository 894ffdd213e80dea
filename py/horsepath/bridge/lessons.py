"""The Learn view. Every frame is the state of the real lesson; the page simulates nothing."""

from __future__ import annotations

import csv
from array import array
from collections.abc import Mapping, Sequence
from functools import lru_cache
from io import StringIO
from typing import TypedDict

from horsepath.board import Board, Square
from horsepath.bridge.setup import setup_of, square_of, squares_text
from horsepath.bridge.structures import Structure, structure_of
from horsepath.bridge.wire import File, Request, in_both_languages, place, places
from horsepath.errors import Note, NoTour, Words
from horsepath.lessons.lesson import Lesson
from horsepath.lessons.listings import SUFFIXES, lesson_listing
from horsepath.lessons.orders import ORDERS
from horsepath.lessons.playback import Playback, Record
from horsepath.lessons.syllabus import (
    RIVALS,
    SYLLABUS,
    compare_lessons,
    example_board,
    start_lesson,
    usual_order,
)
from horsepath.notation.steps import read_steps, require_knight, steps_text
from horsepath.routes.shortest import survey_of
from horsepath.tours.count.exact import count_tours_work
from horsepath.tours.finding import tour_work
from horsepath.work import Work, attempt

__all__ = [
    "compare",
    "example",
    "export_steps",
    "frame",
    "listing",
    "measure",
    "moves",
    "order",
    "stopped",
]

_SECONDS_TO_MEASURE, _SECONDS_TO_COUNT, _SECONDS_A_FRAME = 4, 2, 0.25
_LARGEST_CELL = 100_000  # stands for any number that is too long for a square
_MOST_EXPORTED = 100_000  # steps


class Extent(TypedDict):
    """The steps of a run that have been seen, and their `total` once its end has been seen."""

    known: int
    total: int | None


class Frame(Extent):
    at: int
    isThere: bool
    event: str
    sentence: Note
    here: int | None
    pair: array[int]
    route: array[int]
    cells: array[int]
    tinted: array[int]
    variables: dict[str, str]
    structure: Structure
    counters: dict[str, int]
    outcome: Note | None
    gaveUp: bool


class SolverAnswer(TypedDict):
    note: Note
    answer: Words
    route: array[int]


class Program(TypedDict):
    """A listing, with its `input`, and the lines to highlight at each kind of step."""

    file: str
    text: Words
    input: str
    lit: Mapping[str, list[int]]


class Moves(TypedDict):
    """The order of moves in use, and the names of the presets."""

    steps: Sequence[tuple[int, int]]
    presets: list[str]


class Effort(TypedDict):
    answer: int | None
    finished: bool
    counter: str
    work: int


def ordered_board(request: Request, usual: str) -> Board:
    """Returns the user's board, with the `order` that they chose, or else the preset `usual`."""
    text = request["order"] or usual
    steps = ORDERS.get(text) or require_knight(read_steps(text))
    return setup_of(request).board.replace(steps=steps)


def _board(request: Request, name: str) -> Board:
    return ordered_board(request, usual_order(name, **_switches(request, name)))


def _switches(request: Request, name: str) -> dict[str, int]:
    return {key: int(request[key]) for key in SYLLABUS[name].switches if request[key]}


@lru_cache(maxsize=1)
def _playback_for(
    name: str, board: Board, start: Square, goal: Square | None, **switches: int
) -> Playback:
    return Playback(Record(start_lesson(name, board, start, goal, **switches)))


def _playback(request: Request) -> Playback:
    name = request["lesson"]
    board, start, goal = _board(request, name), setup_of(request).start, square_of(request["to"])
    return _playback_for(name, board, start, goal, **_switches(request, name))


def frame(request: Request) -> Work[Frame]:
    """Returns step number `step`, or the "end"; with `until`, the next "pops" or "gains" after it.

    A distant step takes several calls: `isThere` is false for a step on the way.
    """
    playback = _playback(request)

    def seeking() -> Work[bool]:
        yield from playback.seek(None if request["step"] == "end" else int(request["step"] or 0))
        if request["until"] == "pops":
            yield from playback.seek(None, playback.lesson.pop_events)
        elif request["until"] == "gains":
            yield from playback.seek(None, playback.lesson.gain_events)
        return True

    is_there = yield from attempt(seeking(), _SECONDS_A_FRAME)
    lesson, record, (event, values) = playback.lesson, playback.record, playback.step
    board = lesson.board
    cells = array("i", [-1]) * board.area
    for (row, col), number in lesson.numbers().items():
        cells[row * board.cols + col] = min(number, _LARGEST_CELL)
    return {
        "at": playback.at,
        "isThere": bool(is_there),
        "known": record.known,
        "total": record.total,
        "event": event,
        "sentence": playback.sentence(),
        "here": place(board, values.get("here")),
        "pair": places(board, [values[key] for key in "ab" if key in values]),
        "route": places(board, lesson.route()),
        "cells": cells,
        "tinted": places(board, lesson.tinted()),
        "variables": {name: str(value) for name, value in lesson.variables(event, values).items()},
        "structure": structure_of(lesson),
        "counters": lesson.counters(),
        "outcome": lesson.outcome() if playback.has_ended else None,
        "gaveUp": playback.has_ended and lesson.gave_up,
    }


def measure(request: Request) -> Work[Extent]:
    """Run ahead for a few seconds, to learn how long the run is and to make scrubbing quick."""
    record = _playback(request).record
    yield from attempt(Playback(record).seek(None), _SECONDS_TO_MEASURE)
    return {"known": record.known, "total": record.total}


def _solve(lesson: Lesson) -> Work[tuple[Note | NoTour, Sequence[Square]]]:
    if lesson.asks == "tours":
        count = yield from attempt(count_tours_work(lesson.board, lesson.start), _SECONDS_TO_COUNT)
        return Note("solver_no_count") if count is None else Note("solver_count", count=count), []
    if lesson.asks == "distance":
        survey = yield from survey_of(lesson.board, lesson.start, lesson.goal)
        if route := (yield from survey.route()):
            return Note("solver_moves", moves=survey.distance), route
        return Note("no_route"), []
    try:
        return Note("solver_tour"), (yield from tour_work(lesson.board, lesson.start))
    except NoTour as error:
        return error, []


def stopped(request: Request) -> Work[SolverAnswer]:
    """Returns how far a run got before it was stopped or gave up, and the real solver's answer."""
    playback = _playback(request)
    answer, route = yield from _solve(playback.lesson)
    return {
        "note": Note("lesson_stopped", steps=playback.at),
        "answer": in_both_languages(answer, request.naming),
        "route": places(playback.lesson.board, route),
    }


def example(request: Request) -> Work[dict[str, str]]:
    """Returns the state for a lesson's classic question."""
    yield None
    name = request["lesson"]
    kind, board = SYLLABUS[name], example_board(name, **_switches(request, name))
    _, start, goal = kind.example
    ends = {"from": squares_text([start]), "to": squares_text([goal or (0, 0)])}
    if kind.asks == "distance":
        game = "xiangqi" if board.rows == 10 else "chess"
        return {"board": game, **ends, "row0": "bottom", "names": "0"}
    # The others are printed grids, with row 0 at the top; 马踏棋盘 is counted from 1.
    names = "1" if kind.asks == "tour" else "0"
    return {"board": f"{board.rows}x{board.cols}", **ends, "row0": "top", "names": names}


def listing(request: Request) -> Work[Program]:
    """Returns the lesson as a whole program, in the language `listing`."""
    yield None
    lesson, language = _playback(request).lesson, request["listing"]
    english, chinese = (lesson_listing(lesson, language, lang) for lang in ("en", "zh"))
    return {
        "file": request["lesson"] + SUFFIXES[language],
        "text": Words(english.text, chinese.text),
        "input": english.input,
        "lit": english.lit,
    }


def moves(request: Request) -> Work[Moves]:
    yield None
    return {"steps": _board(request, request["lesson"]).steps, "presets": list(ORDERS)}


def order(request: Request) -> Work[str]:
    """Read a program's two arrays as an order of moves."""
    yield None
    return steps_text(require_knight(read_steps(request["text"], request["first"] != "col")))


def _effort(lesson: Lesson, finished: bool) -> Effort:
    counter, work = next(iter(lesson.counters().items()))
    return {"answer": lesson.answer, "finished": finished, "counter": counter, "work": work}


def compare(request: Request) -> Work[dict[str, Effort | None]]:
    """Run each distance lesson on the same question; None if the board is too large for it."""
    start = setup_of(request).start
    boards = {name: _board(request, name) for name in RIVALS}
    results = yield from compare_lessons(boards, start, square_of(request["to"]) or start)
    return {name: result and _effort(*result) for name, result in results.items()}


def export_steps(request: Request) -> Work[File]:
    """Returns the first 100,000 steps as CSV. Its byte-order mark makes Excel read Chinese."""
    playback, text = Playback(_playback(request).record), StringIO()
    writer, base = csv.writer(text), setup_of(request).convention.base
    writer.writerow(["step", "event", "row", "col", *playback.lesson.counters(), "sentence"])
    while playback.at < _MOST_EXPORTED and playback.advance():
        event, values = playback.step
        square = [axis + base for axis in values["here"]] if "here" in values else ["", ""]
        sentence = playback.sentence().text(request["lang"], request.naming)
        counts = playback.lesson.counters().values()
        writer.writerow([playback.at, event, *square, *counts, sentence])
        yield playback.at / min(playback.record.total or _MOST_EXPORTED, _MOST_EXPORTED)
    return File("\ufeff" + text.getvalue())
