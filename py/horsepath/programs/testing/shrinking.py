"""Making a failing input as small as it can be while it still fails."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from time import monotonic

from horsepath.board import Square, Window
from horsepath.errors import InputError
from horsepath.judges.case import Case
from horsepath.judges.problem import Problem
from horsepath.programs.generating import packed, sendable
from horsepath.programs.outputs import by_case, judged_lines
from horsepath.programs.testing.trials import Trial, Trials
from horsepath.work import Work

Fails = Callable[[list[Case]], Work[bool]]

_SECONDS, _SECONDS_FOR_DELAYS = 10, 4


class _TimeIsUp(Exception):
    pass


def narrowed(trials: Trials, trial: Trial) -> Work[Trial]:
    """The trial of the case at which `trial` went wrong, if that fails alone in the same way."""
    if len(trial.cases) <= trials.problem.cases.fewest:
        return trial
    if trial.check:
        at = trial.check.at or 0
    else:
        given, _ = yield from by_case(judged_lines(trial.run.output), trial.input.solution.answers)
        at = next((at for at, answer in enumerate(given) if not answer), 0)
    alone = yield from trials.alone(trial.cases[at])
    return alone if alone.failure == trial.failure else trial


def smallest(trials: Trials, first: Trial, tell: Callable[[Trial], Work[None]]) -> Work[Trial]:
    """The smallest input that is found, within some seconds, to fail as `first` did.

    To wait out every time-out would use those up, so a short limit is used, and the result is then
    held to the whole one.
    """
    is_delay = first.run.status == "timeout"
    if first.counted:  # it is the counts on small inputs that show why it is slow
        return first
    best, deadline = first, monotonic() + (_SECONDS_FOR_DELAYS if is_delay else _SECONDS)

    def fails(cases: list[Case]) -> Work[bool]:
        nonlocal best
        if monotonic() > deadline:
            raise _TimeIsUp
        seconds = trials.short_limit + (0 if is_delay else 2 * first.run.seconds)
        trial = yield from trials.of_cases(cases, seconds)
        is_stopped = trial.failure in ("timeout", "runaway")
        if trial.failure != first.failure or (
            is_stopped and trial.has_answered != first.has_answered
        ):
            return False
        best = trial
        if not is_delay:
            yield from tell(trial)
        return True

    with suppress(_TimeIsUp):
        yield from shrink(trials.problem, list(first.cases), fails)
    if is_delay and best is not first:
        best = yield from trials.of(best.input)
    return best if best.failure == first.failure else first


def shrink(problem: Problem, cases: list[Case], fails: Fails) -> Work[list[Case]]:
    """Drops cases, then simplifies those that are left, until neither helps.

    Every attempt is a whole input, so a bug that needs two cases keeps both.
    """
    while True:
        before = cases = yield from _fewer(cases, problem.cases.fewest, fails)
        for at in range(len(cases)):
            cases = yield from _simpler(problem, cases, at, fails)
        if cases == before:
            return cases


def _fewer(cases: list[Case], fewest: int, fails: Fails) -> Work[list[Case]]:
    run = len(cases) // 2
    while run:
        at = 0
        while at < len(cases) and len(cases) - min(run, len(cases) - at) >= fewest:
            rest = cases[:at] + cases[at + run :]
            if (yield from fails(rest)):
                cases = rest
            else:
                at += run
        run = min(run // 2, len(cases) - 1)
    return cases


def _weight(case: Case, origin: int) -> tuple[int, ...]:
    board, squares = case.board, (case.start, case.goal, *case.squares)
    spread = sum(abs(axis - origin) for square in squares for axis in square)
    return board.area, len(board.holes) + len(case.squares), spread, sum(case.budgets), case.moves


def _simpler(problem: Problem, cases: list[Case], at: int, fails: Fails) -> Work[list[Case]]:
    tried = set()
    improved = True
    while improved:
        improved, weight = False, _weight(cases[at], problem.origin)
        for simpler in _simplifications(cases[at], problem):
            case = yield from sendable(problem, simpler)
            if case and case not in tried and _weight(case, problem.origin) < weight:
                tried.add(case)
                attempt = [*cases[:at], case, *cases[at + 1 :]]
                if len(packed(problem, attempt)) == 1 and (yield from fails(attempt)):
                    cases, improved = attempt, True
                    break
    return cases


def _strides(length: int) -> list[int]:
    return list(
        dict.fromkeys(n for n in (length, length // 2, length // 8, 2, 1) if 0 < n <= length)
    )


def _simplifications(case: Case, problem: Problem) -> Iterator[Case]:
    """Yields simpler forms of `case`, the boldest first. The judge may not send some of them."""
    board, origin = case.board, problem.origin
    bottom, right = board.rows - 1, board.cols - 1
    for by in _strides(max(board.rows, board.cols) - 1) if problem.size is None else ():
        for down, across in (by, by), (by, 0), (0, by):
            first = Window(0, 0, bottom - down, right - across)
            for window in first, Window(down, across, bottom, right):
                with suppress(InputError):  # The window is too small.
                    yield _cropped(case, window)
    holes = sorted(board.holes)
    for run in _strides(len(holes)):
        for at in range(0, len(holes), run)[:40]:
            kept = {*holes[:at], *holes[at + run :]}
            yield case._replace(board=board.replace(holes=kept, pieces=board.pieces & kept))
    for by in _strides(case.moves):
        yield case._replace(moves=case.moves - by)
    for at in range(len(case.squares)):
        squares = case.squares[:at] + case.squares[at + 1 :]
        yield case._replace(squares=squares, budgets=case.budgets[:at] + case.budgets[at + 1 :])
    for roles in ("start", "goal"), ("start",), ("goal",):
        for axis in (0, 1):
            offset = min((getattr(case, role)[axis] - origin for role in roles), key=abs)
            for by in _strides(abs(offset)):
                length = by if offset > 0 else -by
                yield _with_ends_moved(case, roles, (0, length) if axis else (length, 0))


def _with_ends_moved(case: Case, roles: tuple[str, ...], back: Square) -> Case:
    start, goal = ((row - back[0], col - back[1]) for row, col in (case.start, case.goal))
    return case._replace(
        start=start if "start" in roles else case.start, goal=goal if "goal" in roles else case.goal
    )


def _cropped(case: Case, window: Window) -> Case:
    """The case on a part of its board. What falls off is dropped, and the ends are drawn in."""
    board = window.cut_from(case.board)

    def drawn_in(square: Square) -> Square:
        row, col = window.local(square)
        return max(0, min(row, board.rows - 1)), max(0, min(col, board.cols - 1))

    squares = tuple(map(drawn_in, case.squares))
    if len(set(squares)) < len(squares):
        raise InputError("square_shared")
    start, goal = drawn_in(case.start), drawn_in(case.goal)
    return case._replace(board=board, start=start, goal=goal, squares=squares)
