"""Failures that need more than one case: each is right alone, and wrong after another."""

from horsepath.errors import Note
from horsepath.judges.problem import Problem
from horsepath.programs.kinds import Cause
from horsepath.programs.outputs import bare_answer, tokens
from horsepath.programs.testing.trials import Trial, Trials
from horsepath.work import Work

__all__ = ["between_cases"]

_FEW, _MOST_TRIED_ALONE = 3, 40


def between_cases(trials: Trials, smallest: Trial) -> Work[Cause | None]:
    """Returns what one case does to the next, if each case of `smallest` is right alone."""
    cases = list(dict.fromkeys(smallest.cases))
    is_slow = smallest.failure == "timeout" and len(smallest.cases) > _FEW
    if (
        is_slow
        or len(cases) > _MOST_TRIED_ALONE
        or len(smallest.cases) <= trials.problem.cases.fewest
    ):
        return None
    for case in cases:
        if (yield from trials.alone(case, trials.short_limit)).failure:
            return None
    if smallest.check and not smallest.check.given.strip() and smallest.check.at:
        return Cause("reading", Note("cause_stops_early", number=smallest.check.at))
    if _is_only_misworded(smallest, trials.problem):
        return Cause("layout", Note("cause_wording"))
    return Cause("stale", Note("cause_stale"))


def _is_only_misworded(trial: Trial, problem: Problem) -> bool:
    """Whether the answer is right, and what stands around it, such as the case's number, is not."""
    check = trial.check
    if not (check and check.case):
        return False
    expected, actual = (
        tokens(bare_answer(t, problem, check.case)) for t in (check.expected, check.given)
    )
    return expected == actual
