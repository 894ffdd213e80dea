"""Trying one program on the inputs of a test, in order, and counting what it passes."""

from itertools import count
from math import inf
from time import monotonic

from horsepath.errors import Note
from horsepath.programs.report import Report
from horsepath.programs.testing.inputs import Input, Inputs
from horsepath.programs.testing.shrinking import narrowed
from horsepath.programs.testing.trials import Trial, Trials
from horsepath.work import Work, part

_MOST_SLOW_RUNS = 2
_MOST_STOPPED = 3
_FEW_CASES = 4
_SECONDS_FOR_RANDOM_INPUTS = 15


class Tester:
    """If it `has_deadline`, the later random inputs are left out once the test has taken long."""

    def __init__(self, trials: Trials, inputs: Inputs, has_deadline: bool) -> None:
        self.trials, self.inputs = trials, inputs
        self.passed = self.tried = 0
        self.undecided: list[Trial] = []
        """The failures that a judge might not see."""
        self.slowest = self._longest = 0.0
        """The seconds of the slowest run that passed, and of any."""
        self._deadline = monotonic() + (_SECONDS_FOR_RANDOM_INPUTS if has_deadline else inf)
        self._remarks = {note.code: note for note in trials.remarks}
        self._numbers = count()

    def first_failure(self) -> Work[Trial | None]:
        """Returns the first failure that is not inconclusive."""
        while given := (yield from self.inputs.get(next(self._numbers))):
            if monotonic() > self._deadline and self.inputs.has_given_enough:
                break
            if self._is_hopeless(given):
                continue
            self.tried += 1
            trial = yield from part(self.trials.of(given), self.inputs.progress)
            self._longest = max(self._longest, trial.run.seconds)
            if not trial.failure:
                self._count(trial)
            elif sure := (yield from self._if_conclusive(trial)):
                return sure
        if self.inputs.is_listed and not self.passed:  # a lab that finishes from no start
            return next((trial for trial in self.undecided if trial.failure == "timeout"), None)
        return None

    def scored(self, report: Report) -> Work[Report]:
        """Returns `report`, counting the inputs after its failure, until several had to be stopped.

        A program that has run out of time is not waited for as long again. An input on which it
        is cut short is neither passed nor `tried`.
        """
        stopped, is_slow = 0, report.verdict == "timeout"
        while given := (yield from self.inputs.get(next(self._numbers))):
            seconds = self.trials.short_limit + 2 * self.slowest if is_slow else inf
            is_cut = seconds < self.trials.limit(given.cases)
            trial = yield from self.trials.of(given, seconds if is_cut else None)
            is_slow |= trial.failure == "timeout"
            stopped += trial.failure in ("timeout", "runaway")
            self.tried += not (is_cut and trial.failure == "timeout")
            self.passed += not trial.failure
            self._longest = max(self._longest, trial.run.seconds)
            if stopped == _MOST_STOPPED:
                break
        report = report._replace(passed=self.passed, tried=self.tried, seconds=self._longest)
        return report._replace(tests=(yield from self.inputs.count()))

    def report(self, failing: Trial | None) -> Report:
        """Returns the report so far, which has no causes yet."""
        subject = self.trials.subject
        notes = filter(None, (each.inconclusive for each in reversed(self.undecided)))
        reasons = {note.code: note for note in notes}
        report = Report(
            "passed",
            Note("stress_passed", rounds=self.tried),
            warnings=subject.warnings,
            remarks=[*self._remarks.values(), *reasons.values()],
            log=subject.program.log if subject.program else "",
            passed=self.passed,
            tried=self.tried,
            seconds=self._longest,
            source=subject.tree.text,
        )
        if not (failing and failing.failure):
            return report
        return report._replace(
            verdict=failing.failure,
            note=self._note_on(failing),
            input=failing.input.text,
            run=failing.run,
            solution=failing.input.solution,
        )

    def _note_on(self, failing: Trial) -> Note:
        if failing.counted and failing.counted.is_stopped and not self.inputs.is_listed:
            most = self.trials.most_steps(failing.input)
            code = "stress_too_many_steps" if failing.counted.steps >= most else "stress_endless"
            return Note(code, rounds=self.tried, steps=most)
        seconds = self.trials.limit(failing.cases)
        return Note(f"stress_{failing.failure}", rounds=self.tried, seconds=seconds)

    def _count(self, trial: Trial) -> None:
        self.passed += 1
        self.slowest = max(self.slowest, trial.run.seconds)
        for note in trial.check.remarks if trial.check else ():
            self._remarks.setdefault(note.code, note)

    def _if_conclusive(self, trial: Trial) -> Work[Trial | None]:
        # Narrowing would wait out the whole limit again, where shrinking soon does as much.
        is_delay = trial.failure == "timeout" and (len(trial.cases) <= _FEW_CASES or trial.counted)
        if not self.inputs.is_listed and (not is_delay or trial.inconclusive):
            trial = yield from narrowed(self.trials, trial)
        if not trial.inconclusive and (wide := (yield from self.trials.subject.widened())):
            self.trials = self.trials.of_another(wide)
            if (again := (yield from self.trials.of(trial.input))).failure:
                return (yield from self._if_conclusive(again))
            trial = trial._replace(inconclusive=Note("inconclusive_long"))
        if not trial.inconclusive:
            return trial
        self.undecided.append(trial)
        return None

    def _is_hopeless(self, given: Input) -> bool:
        """Whether to wait for `given` would only be inconclusive again."""
        slow = [trial.input.squares for trial in self.undecided if trial.failure == "timeout"]
        return sum(squares <= given.squares for squares in slow) >= _MOST_SLOW_RUNS
