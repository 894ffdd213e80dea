"""What a failing program does with single cases: the ground on which causes are tested."""

from collections.abc import Iterable
from itertools import islice
from time import monotonic

from horsepath.judges.case import Case
from horsepath.programs.outputs import by_case, judged_lines, tokens
from horsepath.programs.testing.inputs import Inputs
from horsepath.programs.testing.trials import Trial, Trials
from horsepath.work import Work

__all__ = ["Evidence"]

_SECONDS = 10
_BY_CHANCE = 20
_FROM_FIRST_FAILURE = 8
_LARGEST_OUTPUT = 20_000


class Evidence:
    """Each case is run alone, so that none can spoil another. Runs stop when time is up."""

    def __init__(self, trials: Trials, inputs: Inputs, smallest: Trial, first: Trial) -> None:
        self.trials, self.inputs, self.smallest, self.first = trials, inputs, smallest, first
        self.problem = trials.problem
        self.seen: dict[Case, Trial] = {}
        self.pool: dict[Case, str] = {}
        """Small cases that may be tried, with the right output for each."""
        self._seconds_left: float = _SECONDS

    @property
    def failing(self) -> dict[Case, Trial]:
        """The cases that it got wrong."""
        return {case: trial for case, trial in self.seen.items() if trial.failure}

    @property
    def passing(self) -> dict[Case, Trial]:
        """The cases that it got right."""
        return {case: trial for case, trial in self.seen.items() if not trial.failure}

    def gather(self) -> Work[None]:
        """Try the cases that it is known to fail, those that tell mistakes apart, and others."""
        self.pool = yield from self.inputs.small()
        if len(self.smallest.cases) == 1:
            self.seen[self.smallest.cases[0]] = self.smallest
        yield from self.try_cases(self.smallest.cases[:_FROM_FIRST_FAILURE])
        yield from self.try_cases((yield from self.inputs.edges()))
        yield from self.try_cases((yield from self._failed_at_first()))
        yield from self.try_cases(islice(reversed(self.pool), _BY_CHANCE))

    def try_cases(self, cases: Iterable[Case]) -> Work[None]:
        """Add the trials of `cases`. One that is cut short tells nothing, and is left out."""
        for case in cases:
            if case not in self.seen and self._seconds_left > 0:
                began = monotonic()
                trial = yield from self.trials.alone(case, self.trials.short_limit)
                if trial.failure != "timeout":
                    self.seen[case] = trial
                self._seconds_left -= monotonic() - began

    def answer_in(self, trial: Trial) -> str:
        """What it printed for the one case of `trial`."""
        check = trial.check
        if check and check.verdict == "wrong" and check.at == 0:
            return check.given
        lines = judged_lines(trial.run.output)
        return "\n".join(lines[: len(lines) // len(trial.cases)])

    def _failed_at_first(self) -> Work[list[Case]]:
        solution, output = self.first.input.solution, self.first.run.output
        if len(output) > _LARGEST_OUTPUT:
            return []
        given, _ = yield from by_case(judged_lines(output), solution.answers)
        answered = zip(solution.cases, solution.answers, given, strict=True)
        wrong = [case for case, expected, actual in answered if tokens(expected) != tokens(actual)]
        return wrong[:_FROM_FIRST_FAILURE]
