"""The Judge view: the catalogue, and answering an input."""

from typing import NamedTuple

from horsepath.bridge.problems import (
    SECONDS,
    LabelledDrawing,
    labelled_picture,
    preview,
    problem_of,
)
from horsepath.bridge.wire import File, Request
from horsepath.errors import Note, Words
from horsepath.judges.catalogue import all_problems, problems_cited, search_problems
from horsepath.judges.detection import NothingFits, candidates_work
from horsepath.judges.problem import Problem, Solution
from horsepath.judges.solving import hardest_count, solve_work
from horsepath.judges.statement import Statement, board_note, coordinates_note, statement_of
from horsepath.work import Work, cached, within

__all__ = ["cases", "catalogue", "cited", "describe", "detect", "draw", "estimate", "solve"]

_CASES_A_PAGE = 8
_CASE_WIDTH = 40
_HEAD = 2000  # characters of a program, in which it says what it solves
_solved: dict[object, Solution] = {}  # the last input, so that stepping through its cases is quick


class ProblemEntry(NamedTuple):
    key: str
    title: Words
    sources: list[str]


class Description(NamedTuple):
    key: str
    title: Words
    sources: list[str]
    statement: Statement
    coordinates: Note
    base: int
    rises: bool
    sample: str
    reads_input: bool
    is_exercise: bool
    checker: Note | None


class ShownCandidate(NamedTuple):
    """A problem that may be meant. A near miss has a `fault`; `output` is None if it is slow."""

    entry: ProblemEntry
    board: Note
    fault: Note | None
    output: str | None


class Output(NamedTuple):
    """The whole output as a `file`, and as much `text` as can be shown at once."""

    file: File
    text: str
    is_cut: bool
    lines: int
    cases: int
    warnings: list[Note]


class CaseLine(NamedTuple):
    number: int
    input: str
    answer: str


def entry_of(problem: Problem) -> ProblemEntry:
    return ProblemEntry(problem.key, problem.title, list(problem.sources))


def catalogue(request: Request) -> list[ProblemEntry]:
    """Returns the problems that match `query`, or all of them."""
    found = search_problems(request["query"]) if request["query"] else all_problems()
    return list(map(entry_of, found))


def cited(request: Request) -> list[ProblemEntry]:
    """Returns the problems whose number is in a program's `code`, or in the name of its `file`."""
    return list(map(entry_of, problems_cited(f"{request['file']}\n{request['code'][:_HEAD]}")))


def describe(request: Request) -> Description:
    """Returns all that is shown about the chosen problem."""
    problem = problem_of(request)
    return Description(
        *entry_of(problem),
        statement_of(problem),
        coordinates_note(problem),
        problem.base,
        problem.rises,
        problem.sample,
        reads_input=bool(problem.layout),
        is_exercise=problem.question.is_exercise,
        checker=Note("checker_needed") if problem.question.has_many_answers else None,
    )


def detect(request: Request) -> Work[tuple[Note, list[ShownCandidate], bool]]:
    """Returns what `candidates_work` does. If nothing fits, the error has `near` problems."""
    try:
        heading, found, is_settled = yield from within(candidates_work(request["input"]), SECONDS)
    except NothingFits as error:
        error.values["near"] = list(map(entry_of, error.near))
        raise
    candidates = [
        ShownCandidate(
            entry_of(problem), board_note(problem), fault, output and preview(output, 4, 24)
        )
        for problem, fault, output in found
    ]
    return heading, candidates, is_settled


def _solution_of(request: Request) -> Work[Solution]:
    problem, text = problem_of(request), request["input"]
    key = id(problem), text  # A problem has no hash. Its solution keeps it, and so its id, alive.
    return cached(_solved, key, within(solve_work(problem, text), SECONDS))


def _case_index(request: Request, solution: Solution) -> int:
    return max(1, min(int(request["case"] or 1), len(solution.cases))) - 1


def solve(request: Request) -> Work[Output]:
    solution = yield from _solution_of(request)
    output, count = solution.output, len(solution.answers)
    shown = preview(output)
    return Output(
        File(output), shown, shown != output, output.count("\n"), count, solution.warnings
    )


def _brief(text: str) -> str:
    line = " ".join(text[: 4 * _CASE_WIDTH].split())
    return line[:_CASE_WIDTH] + "…" * (len(line) > _CASE_WIDTH)


def cases(request: Request) -> Work[list[CaseLine]]:
    """Returns the page of cases that holds the number `case`. A numeric answer is never cut."""
    solution = yield from _solution_of(request)
    problem, lines = solution.problem, []
    begin = _case_index(request, solution) // _CASES_A_PAGE * _CASES_A_PAGE
    for number, case in enumerate(solution.cases[begin : begin + _CASES_A_PAGE], begin + 1):
        before, _, after = problem.worded("\x01", case, number).partition("\x01")
        answer = solution.answers[number - 1].removeprefix(before).removesuffix(after)
        text = _brief(" ".join(problem.lines_of(case)))
        lines.append(CaseLine(number, text, answer if answer.isdecimal() else _brief(answer)))
    return lines


def draw(request: Request) -> Work[LabelledDrawing | None]:
    """Returns the case with the number `case`, on its board."""
    solution = yield from _solution_of(request)
    if not solution.cases:
        return None
    problem, case = solution.problem, solution.cases[_case_index(request, solution)]
    return (yield from labelled_picture(problem, (yield from problem.question.draw(case))))


def estimate(request: Request) -> Work[tuple[int, int, Note | None] | None]:
    """Returns the size of the hardest count of tours, if any, and unless `dry`, its estimate."""
    from horsepath.bridge.setup import ESTIMATE_RUNS
    from horsepath.tours.count.estimates import estimate_tours_work

    if not (case := (yield from hardest_count(problem_of(request), request["input"]))):
        return None
    work = estimate_tours_work(case.board, case.start, False, SECONDS, ESTIMATE_RUNS)
    note = None if request["dry"] else (yield from work).note
    return case.board.rows, case.board.cols, note
