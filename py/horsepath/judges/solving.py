"""A judge's exact output for an input."""

from collections.abc import Sequence
from typing import NamedTuple

from horsepath.errors import HorsepathError, InputError, Note
from horsepath.judges.bulk import bulk_answers
from horsepath.judges.case import Case
from horsepath.judges.problem import Problem
from horsepath.judges.questions import Printed, require_printable
from horsepath.notation.text import as_text, require_size
from horsepath.work import Work, finish, part, time_to_yield

__all__ = ["Solution", "answer_cases", "hardest_count", "solve", "solve_work"]

_MOST_REMEMBERED = 20_000


class Solution(NamedTuple):
    """The `answers` to the `cases` of an input, each as it is printed, without its line end."""

    problem: Problem
    cases: Sequence[Case]
    lines: Sequence[int]
    answers: list[str]
    warnings: list[Note]

    @property
    def output(self) -> str:
        """All that the judge expects, to the byte."""
        return ("\n" + self.problem.between).join(self.answers) + "\n" if self.answers else ""


def solve_work(problem: Problem, text: str) -> Work[Solution]:
    """`solve` as work."""
    require_size(len(text))
    if bulk := (yield from bulk_answers(problem, text)):
        warnings = bulk.paste_warnings + bulk.warnings
        return Solution(problem, bulk.cases, bulk.lines, bulk.answers, warnings)
    # A clean bulk input needs none of the reader, whose patterns take long to compile.
    from horsepath.judges.formats.reader import read_sheet

    try:
        parsed = yield from read_sheet(problem.format, text)
    except InputError as error:
        error.naming = problem.convention.name
        raise
    return (yield from answer_cases(problem, parsed.cases, parsed.lines, parsed.warnings))


def answer_cases(
    problem: Problem, cases: Sequence[Case], lines: Sequence[int], warnings: Sequence[Note] = ()
) -> Work[Solution]:
    """Answer cases that have been read. An error gets the line of the case that raised it."""
    solution = Solution(problem, cases, lines, [], list(warnings))
    question, length = problem.question, 0
    known: dict[Case, Printed] = {}
    is_warned = False
    for at, case in enumerate(cases):
        try:
            if case not in known:
                if len(known) == _MOST_REMEMBERED:
                    known.clear()
                work = question.printed(case, problem.convention)
                known[case] = yield from (part(work, at / len(cases)) if len(cases) > 1 else work)
            solution.answers.append(problem.worded(known[case], case, at + 1))
            length += len(solution.answers[-1]) + 1
            require_printable(length)
        except HorsepathError as error:
            error.line, error.naming = lines[at], problem.naming(case.board)
            raise
        if known[case] is None and problem.none is None and not is_warned:
            solution.warnings.append(Note("answer_promised", lines[at]))
            is_warned = True
        if time_to_yield():
            yield at / len(cases)
    return solution


def hardest_count(problem: Problem, text: str) -> Work[Case | None]:
    """The case with the largest board, to estimate where the count of tours is out of reach."""
    from horsepath.judges.formats.reader import read_sheet
    from horsepath.judges.questions.tours import TourCount

    if not (isinstance(problem.question, TourCount) and problem.question.is_from_one_start):
        return None
    cases = (yield from read_sheet(problem.format, text)).cases
    return max(cases, key=lambda case: case.board.area, default=None)


def solve(problem: Problem | str, text: str, *, seconds: float | None = 60) -> Solution:
    """Answer `text` as the judge of `problem` would. `seconds` is one deadline for all its cases.

    >>> solve("pta", "2\\n2 2 5 2\\n0 0 9 8").output
    '3\\n7\\n'
    """
    from horsepath.judges.catalogue import find_problem

    chosen = problem if isinstance(problem, Problem) else find_problem(problem)
    return finish(solve_work(chosen, as_text(text)), seconds)
