"""A problem as one file that a school's judge imports: statement, limits, tests and checker."""

from collections.abc import Iterator
from typing import NamedTuple

from horsepath.board import MAX_SQUARES
from horsepath.errors import InputError, Note
from horsepath.judges.catalogue import find_problem
from horsepath.judges.formats.generator import sample_for
from horsepath.judges.problem import Problem
from horsepath.judges.questions.paths import PathQuestion
from horsepath.judges.statement import statement_of
from horsepath.programs.classes.packages.choosing import Selection, choose_tests, within_reach
from horsepath.programs.classes.packages.homework import Choices, Homework, require_text
from horsepath.programs.classes.packages.sheet import sheet_of
from horsepath.programs.classes.packages.writers import fps_file, hydro_file, icpc_file
from horsepath.work import Work, finish

__all__ = ["Choices", "Package", "package", "package_work"]

_LEAST_SECONDS, _SECONDS_TO_BACKTRACK, _MOST_SECONDS = 2, 5, 10
_SQUARES_A_SECOND = 10**7  # that a plain search in C gets through, with time to spare
_MOST_BYTES = 64 * 2**20  # which is what Hydro imports
_WRITERS = {"fps": fps_file, "hydro": hydro_file, "icpc": icpc_file}
# These are the judges' default settings. Past them, a problem imports but cannot be used.
_MOST_MEGABYTES = {"hydro": 512, "qduoj": 1024}
_HYDRO_SECONDS_IN_ALL = 60


class Package(NamedTuple):
    """`remarks` are what the teacher should know before importing the file `data`."""

    data: bytes
    homework: Homework
    remarks: list[Note]


def _fair_seconds(problem: Problem, selection: Selection) -> int:
    """Returns a time limit within which the plain method passes."""
    areas = ([case.board.area for case in test.cases] for test in selection.tests)
    squares = max(sum(area for area in own if area <= MAX_SQUARES) for own in areas)
    least = _SECONDS_TO_BACKTRACK if problem.question.needs_backtracking else _LEAST_SECONDS
    return min(_MOST_SECONDS, max(least, squares // _SQUARES_A_SECOND))


def _require_usable(homework: Homework) -> None:
    """Refuses what no file could carry, no checker could read, or the judge would not run."""
    problem, choices, selection, _, seconds = homework
    said = [text for words in statement_of(problem)[:-1] for text in words]
    wording = problem.answer, problem.none or "", problem.yes, problem.no
    data = [text for test in selection.with_sample for text in (test.input, test.output)]
    require_text([*said, *wording, *data], Note("choice_problem"))
    question, style = problem.question, problem.question.style
    if question.has_many_answers and isinstance(question, PathQuestion) and not question.spelling:
        area = max(case.board.area for case in selection.cases)
        if (style.cell % area + style.gap).isdigit():
            raise InputError("numbers_run_together")
    judge, total = choices.judge or choices.format, _HYDRO_SECONDS_IN_ALL
    if choices.megabytes > (most := _MOST_MEGABYTES.get(judge, choices.megabytes)):
        raise InputError("judge_memory", most=most)
    if judge == "hydro" and seconds * len(selection.tests) > total:
        raise InputError("hydro_total_time", total=total, seconds=seconds, most=total // seconds)


def _remarks(homework: Homework) -> Iterator[Note]:
    problem, choices, selection = homework[:3]
    if not problem.parts:
        yield Note("sample_is_the_test")
    elif len(selection.tests) < choices.tests:
        yield Note("no_more_tests", count=len(selection.tests))
    if problem.key == "custom" and problem.parts:
        is_own = problem.sample != sample_for(problem._replace(sample=""))
        if not is_own or problem.sample.split() != selection.sample.input.split():
            yield Note("sample_made_up")
    if problem.question.is_exercise and problem.names_squares:
        yield Note("exercise_base", base=problem.base)
    allows = within_reach(problem, []).allows
    if allows and not all(allows(case) for case in selection.sample.cases):
        yield Note("long_backtracking")
    if homework.seconds < (fair := _fair_seconds(problem, selection)):
        yield Note("tight_limit", seconds=fair)


def package_work(
    problem: Problem, choices: Choices, selection: Selection | None = None
) -> Work[Package]:
    """Returns the package. Its tests are chosen now, unless a `selection` of them is given."""
    choices = choices.checked()
    selection = selection or (yield from choose_tests(problem, choices.tests, choices.seed or 0))
    sheet = yield from sheet_of(problem, selection, choices.lang, choices.title, choices.note)
    seconds = choices.seconds or _fair_seconds(problem, selection)
    homework = Homework(problem, choices, selection, sheet, seconds)
    _require_usable(homework)
    file, remarks = _WRITERS[choices.format](homework)
    if len(file) > _MOST_BYTES:
        raise InputError("package_too_large", megabytes=_MOST_BYTES >> 20)
    return Package(file, homework, [*_remarks(homework), *remarks])


def package(problem: Problem | str, choices: Choices) -> Package:
    """Returns the package, or raises an `InputError` if it would fail right programs.

    The same choices and seed give the same package. The seed is in `homework.choices`.

    >>> made = package("pta", Choices("fps", tests=3, seed=0))
    >>> [test.kind for test in made.homework.selection.tests]
    ['edge', 'random', 'largest']
    """
    chosen = find_problem(problem) if isinstance(problem, str) else problem
    return finish(package_work(chosen, choices))
