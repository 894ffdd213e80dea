"""The Judge view: the catalogue, and answering an input."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from horsepath.bridge.problems import (
    SECONDS,
    LabelledDrawing,
    Preview,
    labelled_picture,
    preview,
    problem_of,
)
from horsepath.bridge.wire import File, Request
from horsepath.errors import Note, Words
from horsepath.judges.catalogue import all_problems, problems_cited, search_problems
from horsepath.judges.describing import board_note, coordinates_note
from horsepath.judges.detection import Candidate as Detected
from horsepath.judges.detection import NothingFits, all_agree, candidates_of, detect_work, outgrown
from horsepath.judges.problem import Problem
from horsepath.judges.solving import Solution, hardest_count, solve_work
from horsepath.work import Work, within

__all__ = [
    "cases",
    "catalogue",
    "cited",
    "describe",
    "detect",
    "draw",
    "estimate",
    "nearest",
    "solve",
]

_CASES_A_PAGE = 8
_CASE_WIDTH = 40
_HEAD = 2000  # characters of a program, in which it says what it solves
_solved: list[tuple[str, Solution]] = []  # the last input, so that stepping through cases is quick
_nearest: list[tuple[str, list[Problem]]] = []  # the last input that fitted no problem


class Entry(TypedDict):
    key: str
    title: Words
    sources: list[str]


class Description(Entry):
    isExercise: bool
    task: Words
    limits: Words
    input: Words
    output: Words
    unsettled: Words
    board: Note
    coordinates: Note
    base: int
    rises: bool
    sample: str
    readsInput: bool
    checker: Note | None


class Candidate(Entry):
    """A problem that may be meant. `output` is None if it took too long.

    A near miss has its `fault`. `agrees` says that all which fit give the same output.
    """

    board: Note
    fault: Note | None
    output: str | None
    agrees: bool


class Output(Preview):
    file: File
    count: int
    warnings: Sequence[Note]


class CaseLine(TypedDict):
    number: int
    input: str
    answer: str


class CaseEstimate(TypedDict):
    rows: int
    cols: int
    note: NotRequired[Note]


def entry_of(problem: Problem) -> Entry:
    return {"key": problem.key, "title": problem.title, "sources": list(problem.sources)}


def catalogue(request: Request) -> Work[list[Entry]]:
    """The problems that match `query`, or all of them."""
    yield None
    found = search_problems(request["query"]) if request["query"] else all_problems()
    return list(map(entry_of, found))


def cited(request: Request) -> Work[list[Entry]]:
    """The problems that a program's `code`, or the name of its `file`, gives the number of."""
    yield None
    return list(map(entry_of, problems_cited(f"{request['file']}\n{request['code'][:_HEAD]}")))


def describe(request: Request) -> Work[Description]:
    """All that is shown about the chosen problem."""
    from horsepath.judges.statement import statement_of

    yield None
    problem = problem_of(request)
    statement = statement_of(problem)
    return {
        **entry_of(problem),
        "isExercise": problem.question.is_exercise,
        "task": statement.task,
        "limits": statement.limits,
        "input": statement.input,
        "output": statement.output,
        "unsettled": problem.unsettled,
        "board": board_note(problem),
        "coordinates": coordinates_note(problem),
        "base": problem.base,
        "rises": problem.rises,
        "sample": problem.sample,
        "readsInput": bool(problem.layout),
        "checker": Note("checker_needed") if problem.question.has_many_answers else None,
    }


def detect(request: Request) -> Work[list[Candidate]]:
    """The problems that fit the input best; if several, with what each answers.

    After those that agree come any that would fit but for a smaller board, each with its fault.
    """
    text = request["input"]
    try:
        detection = yield from within(detect_work(text), SECONDS)
    except NothingFits as error:
        _nearest[:] = [(text, error.near)]
        raise
    candidates = [Detected(detection.fit[0], None)]
    if len(detection.fit) > 1 or detection.misses:
        candidates = yield from within(candidates_of(detection, text), SECONDS)
        if not all_agree(candidates):
            return [_candidate(*each, agrees=False) for each in candidates]
    agreeing = [each for each in candidates if not each.fault]
    smaller = yield from outgrown(detection, text)
    return [_candidate(*each, agrees=True) for each in agreeing + smaller]


def nearest(request: Request) -> Work[list[Entry]]:
    """The problems that came nearest, when `detect` last found that none fits this input."""
    yield None
    return [entry_of(each) for text, near in _nearest if text == request["input"] for each in near]


def _candidate(problem: Problem, output: str | None, fault: Note | None, agrees: bool) -> Candidate:
    shown = output and preview(output, 4, 24)["text"]
    return {
        **entry_of(problem),
        "board": board_note(problem),
        "fault": fault,
        "output": shown,
        "agrees": agrees,
    }


def _solution_of(request: Request) -> Work[Solution]:
    problem, text = problem_of(request), request["input"]
    if not any(solution.problem is problem and known == text for known, solution in _solved):
        _solved.clear()
        _solved[:] = [(text, (yield from within(solve_work(problem, text), SECONDS)))]
    return _solved[0][1]


def solve(request: Request) -> Work[Output]:
    """The output: whole as a file, and as much as can be shown at once."""
    solution = yield from _solution_of(request)
    output = solution.output
    return {
        **preview(output),
        "file": File(output),
        "count": len(solution.answers),
        "warnings": solution.warnings,
    }


def cases(request: Request) -> Work[list[CaseLine]]:
    """The page of cases that holds the number `case`, each in one line."""
    solution = yield from _solution_of(request)
    problem, total = solution.problem, len(solution.answers)
    begin = (min(int(request["case"] or 1), total) - 1) // _CASES_A_PAGE * _CASES_A_PAGE

    def bare(at: int) -> str:
        """The answer without the sentence around it; and if it is a number, whole."""
        before, _, after = problem.worded("\x01", solution.cases[at], at + 1).partition("\x01")
        answer = solution.answers[at].removeprefix(before).removesuffix(after)
        return answer if answer.isdecimal() else brief(answer)

    def brief(text: str) -> str:
        line = " ".join(text[: 4 * _CASE_WIDTH].split())
        return line[:_CASE_WIDTH] + "…" * (len(line) > _CASE_WIDTH)

    return [
        {
            "number": at + 1,
            "input": brief(" ".join(problem.lines_of(solution.cases[at]))),
            "answer": bare(at),
        }
        for at in range(max(begin, 0), min(begin + _CASES_A_PAGE, total))
    ]


def draw(request: Request) -> Work[LabelledDrawing | None]:
    """The case with the number `case`, on its board."""
    solution = yield from _solution_of(request)
    if not solution.cases:
        return None
    case = solution.cases[max(1, min(int(request["case"] or 1), len(solution.cases))) - 1]
    picture = yield from solution.problem.question.draw(case)
    return (yield from labelled_picture(solution.problem, picture))


def estimate(request: Request) -> Work[CaseEstimate | None]:
    """An estimate for the largest case, if the problem counts tours; with `dry`, just its size."""
    from horsepath.bridge.setup import ESTIMATE_RUNS
    from horsepath.tours.count.estimates import estimate_tours_work

    case = yield from hardest_count(problem_of(request), request["input"])
    if case is None:
        return None
    size: CaseEstimate = {"rows": case.board.rows, "cols": case.board.cols}
    if request["dry"]:
        return size
    work = estimate_tours_work(case.board, case.start, seconds=SECONDS, runs=ESTIMATE_RUNS)
    return {**size, "note": (yield from work).note}
