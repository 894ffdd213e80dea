"""Mistakes in the table of moves."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product

from horsepath.errors import Note
from horsepath.judges.case import Case
from horsepath.judges.problem import Problem
from horsepath.pieces import Step
from horsepath.programs.mistakes.mistake import MARGIN, Mistake, Unknowable, shifted

__all__ = ["loose_steps", "with_table", "wrong_steps"]

_MOST_SEARCHED = 250_000
_LOOSE_TESTS: dict[str, Callable[[int, int], bool]] = {
    "|dx|+|dy| = 3": lambda a, b: a + b == 3,
    "|dx|+|dy| ≤ 3": lambda a, b: a + b <= 3,
    "|dx| ≤ 2, |dy| ≤ 2": lambda a, b: a <= 2 and b <= 2,
    "|dx|, |dy| ∈ {1, 2}": lambda a, b: {a, b} <= {1, 2},
}


def _stepping(table: Callable[[Case], Sequence[Step]], is_distance: bool, case: Case) -> Case:
    """The case with other steps. That needs a search, so a large board is cut down to the way."""
    board, steps = case.board, table(case)
    if not (is_distance and board.is_plain):
        return case._replace(board=board.replace(steps=steps))
    (top, bottom), (left, right) = (
        (max(0, min(ends) - MARGIN), min(side, max(ends) + MARGIN + 1))
        for side, *ends in zip((board.rows, board.cols), case.start, case.goal, strict=True)
    )
    if (bottom - top) * (right - left) > _MOST_SEARCHED:
        raise Unknowable
    return shifted(case, (-top, -left), bottom - top, right - left, steps=steps)


def _moving(problem: Problem, note: Note, table: Callable[[Case], Sequence[Step]]) -> Mistake:
    distort = partial(_stepping, table, problem.question.answer == "distance")
    return Mistake("move_table", note, problem, distort)


def with_table(problem: Problem, note: Note, steps: Sequence[Step]) -> Mistake:
    """A program whose table of moves is `steps`."""
    return _moving(problem, note, lambda _: [step for step in dict.fromkeys(steps) if any(step)])


def _keeping(keeps: Callable[[Step], bool], case: Case) -> list[Step]:
    return list(filter(keeps, case.board.steps))


def _towards_goal(case: Case) -> list[Step]:
    down, across = (to - at for at, to in zip(case.start, case.goal, strict=True))
    return _keeping(lambda step: step[0] * down >= 0 and step[1] * across >= 0, case)


def wrong_steps(problem: Problem) -> Iterator[Mistake]:
    """A move that is missing or mistyped, or only those that go forward."""

    def written(step: Step) -> str:
        return "({:+},{:+})".format(*problem.convention.ordered(step))

    steps = () if "leap" in problem.format.roles else problem.steps
    for step in steps:
        others = [other for other in steps if other != step]
        yield with_table(problem, Note("mistake_step_missing", step=written(step)), others)
        for typo in (each for n in range(-3, 4) for each in ((n, step[1]), (step[0], n))):
            if typo not in steps and any(typo):
                note = Note("mistake_step_mistyped", step=written(step), typo=written(typo))
                yield with_table(problem, note, [*others, typo])._replace(is_rare=True)
    forward = Note("mistake_forward_only")
    yield _moving(problem, forward, partial(_keeping, lambda step: step[0] > 0))
    yield _moving(problem, forward, partial(_keeping, lambda step: step[1] > 0))
    yield _moving(problem, forward, partial(_keeping, lambda step: min(step) > 0))
    if "goal" in problem.question.needs:
        yield _moving(problem, forward, _towards_goal)


def loose_steps(problem: Problem) -> Iterator[Mistake]:
    """A test for a horse's move that lets other steps through."""
    for test, accepts in _LOOSE_TESTS.items():
        steps = [(a, b) for a, b in product(range(-3, 4), repeat=2) if accepts(abs(a), abs(b))]
        yield with_table(problem, Note("mistake_loose_steps", test=test), steps)
