"""The runs of a failing program on single cases, against which possible causes are tested."""

from collections.abc import Iterable
from itertools import islice
from time import monotonic

from horsepath.judges.case import Case
from horsepath.programs.outputs import bare_answer, by_case, judged_lines, same_tokens
from horsepath.programs.testing.inputs import Inputs
from horsepath.programs.testing.trials import Trial, Trials
from horsepath.work import Work

_SECONDS = 10
_RANDOM_CASES, _CASES_OF_A_FAILURE = 20, 8
_LARGEST_OUTPUT = 20_000


class Evidence:
    """Each case is run alone, so that none can affect another. Runs stop when time is up.

    `first` is the first failure that was found, and `smallest` is what shrinking made of it.
    """

    def __init__(self, trials: Trials, inputs: Inputs, smallest: Trial, first: Trial) -> None:
        self.trials, self.inputs, self.smallest, self.first = trials, inputs, smallest, first
        self.problem = trials.problem
        self.seen: dict[Case, Trial] = {}
        self.pool: dict[Case, str] = {}
        """Small cases that may be tried, with the right output for each."""
        self._seconds_left: float = _SECONDS

    @property
    def failing(self) -> dict[Case, Trial]:
        """The cases that the program got wrong."""
        return {case: trial for case, trial in self.seen.items() if trial.failure}

    def gather(self) -> Work[None]:
        """Tries the cases that are known to fail, those that tell mistakes apart, and others."""
        self.pool = yield from self.inputs.small()
        if len(self.smallest.cases) == 1:
            self.seen[self.smallest.cases[0]] = self.smallest
        yield from self.try_cases(self.smallest.cases[:_CASES_OF_A_FAILURE])
        yield from self.try_cases((yield from self.inputs.edges()))
        solution, output = self.first.input.solution, self.first.run.output
        if len(output) <= _LARGEST_OUTPUT:
            printed, _ = yield from by_case(judged_lines(output), solution.answers)
            answered = zip(solution.cases, solution.answers, printed, strict=True)
            wrong = [case for case, right, given in answered if not same_tokens(right, given)]
            yield from self.try_cases(wrong[:_CASES_OF_A_FAILURE])
        yield from self.try_cases(islice(reversed(self.pool), _RANDOM_CASES))

    def try_cases(self, cases: Iterable[Case]) -> Work[None]:
        """Adds the trials of `cases`. One that times out tells nothing, and is left out."""
        for case in cases:
            if case not in self.seen and self._seconds_left > 0:
                began = monotonic()
                trial = yield from self.trials.alone(case, self.trials.short_limit)
                if trial.failure != "timeout":
                    self.seen[case] = trial
                self._seconds_left -= monotonic() - began

    def expected(self, case: Case) -> str | None:
        """Returns the right answer to a case that was run, or that is in the pool."""
        trial = self.seen.get(case)
        return trial.input.solution.answers[0] if trial else self.pool.get(case)

    def actual(self, case: Case) -> str:
        """Returns what the program printed for a case that was run."""
        trial = self.seen[case]
        if trial.check and trial.check.verdict == "wrong" and trial.check.at == 0:
            return trial.check.given
        lines = judged_lines(trial.run.output)
        return "\n".join(lines[: len(lines) // len(trial.cases)])

    def bare_answers(self, case: Case) -> tuple[str, str]:
        """Returns the expected and the actual answer, without the text around them."""
        expected = bare_answer(self.expected(case) or "", self.problem, case)
        return expected, bare_answer(self.actual(case), self.problem, case)

    def starts_on_goal(self, case: Case) -> bool:
        """Whether `case` asks for the way from a square to itself."""
        return "goal" in self.problem.question.needs and case.start == case.goal

    def has_no_answer(self, case: Case) -> bool:
        """Whether `case` has no route, or no tour."""
        problem = self.problem
        is_count = problem.question.answer not in ("distance", "yes_no")
        none = "0" if is_count and problem.none is None else None
        return self.expected(case) == problem.worded(none, case, 1)
