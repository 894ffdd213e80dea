"""The Learn view. Every frame is the state of the real lesson; the page simulates nothing."""

from __future__ import annotations

import csv
from array import array
from collections.abc import Sequence
from functools import lru_cache
from io import StringIO
from typing import NamedTuple, TypedDict

from horsepath.board import Board, Square
from horsepath.bridge.setup import setup_of, square_of
from horsepath.bridge.structures import Structure, structure_of
from horsepath.bridge.wire import File, Request, place, place_of, places
from horsepath.errors import Note, NoTour, Words
from horsepath.lessons.backtracks.exports import StudyExport
from horsepath.lessons.backtracks.study import Study, StudyRow, compare_backtracking_work
from horsepath.lessons.lesson import Lesson
from horsepath.lessons.listings import SUFFIXES, lesson_listing
from horsepath.lessons.orders import ORDERS, read_order
from horsepath.lessons.playback import Playback, Timeline
from horsepath.lessons.syllabus import (
    SYLLABUS,
    LessonCost,
    compare_lessons,
    start_lesson,
    usual_board,
)
from horsepath.notation.steps import steps_in, steps_text
from horsepath.pieces import KNIGHT, Step
from horsepath.routes.shortest import survey_of
from horsepath.tours.count.exact import count_tours_work
from horsepath.tours.finding import tour_work
from horsepath.work import Work, attempt, cached

__all__ = ["compare", "export", "frame", "listing", "measure", "moves", "order", "stopped", "study"]

_SECONDS_TO_MEASURE, _SECONDS_TO_COUNT, _SECONDS_A_FRAME = 4, 2, 0.25
_LARGEST_CELL = 100_000  # stands for any number that is too long for a square
_MOST_EXPORTED = 100_000  # steps
_FOR_EXCEL = "\ufeff"  # a byte-order mark, without which it does not read UTF-8
_STUDIES_KEPT = 8
_PRESETS = {steps: name for name, steps in ORDERS.items()}
_studies: dict[object, Study] = {}


def _switches(request: Request) -> dict[str, int]:
    return {key: int(request[key]) for key in SYLLABUS[request["lesson"]].switches if request[key]}


def moves(request: Request) -> tuple[Step, ...]:
    """Returns the moves in the `order` that the user chose, or else in the lesson's usual one."""
    usual = usual_board(request["lesson"], **_switches(request)).steps
    return read_order(request["order"]) if request["order"] else usual


def order(request: Request) -> str | list[tuple[int, str]]:
    """Returns the order of the moves in a program; or each of several, after its line."""
    text, first_is_row = request["text"], request["first"] != "col"
    if len(tables := steps_in(text, first_is_row)) < 2:
        return steps_text(read_order(text, first_is_row))
    return [(line, steps_text(steps)) for steps, line in tables if sorted(steps) == sorted(KNIGHT)]


@lru_cache(maxsize=1)
def _started(name: str, board: Board, start: Square, goal: Square | None, **flags: int) -> Playback:
    return Playback(Timeline(start_lesson(name, board, start, goal, **flags)))


def _playback(request: Request) -> Playback:
    setup, goal = setup_of(request), square_of(request["to"])
    board = setup.board.replace(steps=moves(request))
    return _started(request["lesson"], board, setup.start, goal, **_switches(request))


class Frame(TypedDict):
    """Step number `at`. `known` steps have been seen, and `total` is set once the end has been."""

    at: int
    isThere: bool
    known: int
    total: int | None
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


def frame(request: Request) -> Work[Frame]:
    """Returns step number `step`, or the "end"; with `until`, the next of those events after it.

    A distant step takes several calls: `isThere` is false for a step on the way.
    """
    playback = _playback(request)

    def seeking() -> Work[bool]:
        yield from playback.seek(None if request["step"] == "end" else int(request["step"] or 0))
        if events := request["until"].split():
            yield from playback.seek(None, events)
        return True

    is_there = yield from attempt(seeking(), _SECONDS_A_FRAME)
    lesson, (event, values) = playback.lesson, playback.step
    board = lesson.board
    cells = array("i", [-1]) * board.area
    for square, number in lesson.numbers().items():
        cells[place_of(board, square)] = min(number, _LARGEST_CELL)
    return {
        "at": playback.at,
        "isThere": bool(is_there),
        "known": playback.timeline.known,
        "total": playback.timeline.total,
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
        "outcome": playback.outcome,
        "gaveUp": lesson.gave_up and bool(playback.outcome),
    }


def measure(request: Request) -> Work[None]:
    """Runs ahead for a few seconds, so that frames know the run's length and scrubbing is quick."""
    return attempt(Playback(_playback(request).timeline).seek(None), _SECONDS_TO_MEASURE)


def _solve(lesson: Lesson) -> Work[tuple[Note, Sequence[Square]]]:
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
    except NoTour as proof:
        return Note(proof.code, **proof.values), []


class SolverAnswer(NamedTuple):
    note: Note
    answer: Note
    route: array[int]


def stopped(request: Request) -> Work[SolverAnswer]:
    """Returns the real solver's answer, for a run that stopped or gave up at step number `at`."""
    lesson, note = _playback(request).lesson, Note("lesson_stopped", steps=int(request["at"] or 0))
    answer, route = yield from _solve(lesson)
    return SolverAnswer(note, answer, places(lesson.board, route))


class ShownListing(NamedTuple):
    """A listing, with its `input`, and the lines to highlight at each event."""

    file: str
    text: Words
    input: str
    lit: dict[str, list[int]]


def listing(request: Request) -> ShownListing:
    """Returns the lesson as a whole program, in the language `listing`."""
    lesson, language = _playback(request).lesson, request["listing"]
    english, chinese = (lesson_listing(lesson, language, lang) for lang in ("en", "zh"))
    text = Words(english.text, chinese.text)
    return ShownListing(lesson.name + SUFFIXES[language], text, english.input, english.lit)


def compare(request: Request) -> Work[list[LessonCost]]:
    """Runs each distance lesson on the same question."""
    setup, steps = setup_of(request), read_order(request["order"] or "clockwise")
    board, goal = setup.board.replace(steps=steps), square_of(request["to"]) or setup.start
    return compare_lessons(board, setup.start, goal, keeps_order=bool(request["order"]))


def _steps_as_csv(request: Request) -> Work[str]:
    playback, text = Playback(_playback(request).timeline), StringIO()
    writer, base = csv.writer(text), setup_of(request).convention.base
    writer.writerow(["step", "event", "row", "col", *playback.lesson.counters(), "sentence"])
    while playback.at < _MOST_EXPORTED and playback.advance():
        event, values = playback.step
        square = [axis + base for axis in values["here"]] if "here" in values else ["", ""]
        sentence = playback.sentence().text(request["lang"], request.naming)
        counts = playback.lesson.counters().values()
        writer.writerow([playback.at, event, *square, *counts, sentence])
        yield playback.at / min(playback.timeline.total or _MOST_EXPORTED, _MOST_EXPORTED)
    return text.getvalue()


class Pops(NamedTuple):
    words: Note
    sign: str
    level: int


class StudyEntry(NamedTuple):
    title: Note
    strategy: str
    steps: str
    preset: str | None
    total: Note
    most: Note
    clean: int
    cut: int
    pops: list[Pops]


class BacktrackStudy(NamedTuple):
    starts: list[int]
    entries: list[StudyEntry]
    key: list[Note]
    verdict: Note


def _study(request: Request) -> Work[Study]:
    """A study may take minutes, so the last few are kept, for exports and for coming back."""
    setup, steps = setup_of(request), read_order(request["order"] or "clockwise")
    board = setup.board.replace(steps=steps).lift(setup.start)
    question = board, request["ordersFor"], int(request["limit"])
    return cached(_studies, question, compare_backtracking_work(*question), _STUDIES_KEPT)


def _entry(entry: StudyRow) -> StudyEntry:
    title, strategy, steps, trials = entry
    pops = [Pops(trial.note(), trial.sign(), trial.level()) for trial in trials.values()]
    order = steps_text(steps), _PRESETS.get(steps)
    total, most = entry.total.note(), entry.most.note()
    return StudyEntry(title, strategy, *order, total, most, entry.clean, entry.cut, pops)


def study(request: Request) -> Work[BacktrackStudy]:
    """Returns the pops from every start, for each strategy or for each order of `ordersFor`."""
    found = yield from _study(request)
    starts = [place_of(found.board, start) for start in found.board.free_squares()]
    return BacktrackStudy(starts, list(map(_entry, found.entries)), found.key(), found.verdict())


def export(request: Request) -> Work[File]:
    """Returns the run's first "steps" as CSV, or the study as "csv" or "svg", by `form`."""
    setup, form = setup_of(request), request["form"]
    if form == "steps":
        return File(_FOR_EXCEL + (yield from _steps_as_csv(request)))
    found = yield from _study(request)
    writer = StudyExport(found, setup.convention, setup.rises, request["lang"])
    return File(writer.as_svg() if form == "svg" else _FOR_EXCEL + writer.as_csv())
