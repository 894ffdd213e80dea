"""A judge's exact output for an input."""

from horsepath.errors import HorsepathError, Note
from horsepath.judges.bulk import solve_in_bulk
from horsepath.judges.case import Case
from horsepath.judges.catalogue import find_problem
from horsepath.judges.problem import Problem, Solution
from horsepath.judges.questions import AnswerText, require_printable
from horsepath.notation.text import as_text, require_size
from horsepath.work import Work, finish, part, time_to_yield

__all__ = ["Solution", "hardest_count", "solve", "solve_each", "solve_work"]

_MOST_REMEMBERED = 20_000


def solve_work(problem: Problem, text: str) -> Work[Solution]:
    """`solve` as work."""
    require_size(len(text))
    return (yield from solve_in_bulk(problem, text)) or (yield from solve_each(problem, text))


def solve_each(problem: Problem, text: str) -> Work[Solution]:
    """Reads and answers the cases one by one. An error gets the line of the case that raised it."""
    # The fast path needs none of the reader, whose patterns take long to compile.
    from horsepath.judges.formats.reader import read_input

    cases, lines, warnings, _ = yield from read_input(problem, text)
    answers, length, is_warned = [], 0, False
    known: dict[Case, AnswerText] = {}
    for at, case in enumerate(cases):
        try:
            if case not in known:
                if len(known) == _MOST_REMEMBERED:
                    known.clear()
                work = problem.question.printed(case, problem.convention)
                known[case] = yield from (part(work, at / len(cases)) if len(cases) > 1 else work)
            answers.append(problem.worded(known[case], case, at + 1))
            length += len(answers[-1]) + 1
            require_printable(length)
        except HorsepathError as error:
            error.line, error.naming = lines[at], problem.naming(case.board)
            raise
        if known[case] is None and problem.none is None and not is_warned:
            warnings.append(Note("answer_promised", lines[at]))
            is_warned = True
        if time_to_yield():
            yield at / len(cases)
    return Solution(problem, cases, lines, answers, warnings)


def hardest_count(problem: Problem, text: str) -> Work[Case | None]:
    """Returns the case with the largest board, if its count of tours can be estimated."""
    from horsepath.judges.formats.reader import read_input
    from horsepath.judges.questions.tours import TourCount

    if not (isinstance(problem.question, TourCount) and problem.question.is_from_one_start):
        return None
    cases = (yield from read_input(problem, text)).cases
    return max(cases, key=lambda case: case.board.area, default=None)


def solve(problem: Problem | str, text: str, *, seconds: float | None = 60) -> Solution:
    """Answers `text` as the judge of `problem` would. `seconds` is one deadline for all its cases.

    >>> solve("pta", "2\\n2 2 5 2\\n0 0 9 8").output
    '3\\n7\\n'
    """
    return finish(solve_work(find_problem(problem), as_text(text)), seconds)
