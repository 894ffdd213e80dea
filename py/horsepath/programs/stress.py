"""对拍: trying a program on input after input until it fails, then finding out why."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import count
from math import inf
from time import monotonic

from horsepath.board import Square
from horsepath.errors import Note
from horsepath.judges.problem import Problem
from horsepath.programs.checking import OutputCheck, with_picture, with_shortcut
from horsepath.programs.diagnosing import Diagnosis, diagnose, why_slow, with_edits
from horsepath.programs.fixing.search import find_fix
from horsepath.programs.kinds import Cause
from horsepath.programs.labs.discovery import discover
from horsepath.programs.labs.trials import LabTrials, is_lab, lab_seconds
from horsepath.programs.recognising import fitting_problems
from horsepath.programs.report import Report
from horsepath.programs.testing.checks import first_faults
from horsepath.programs.testing.doubts import doubt_about, widened
from horsepath.programs.testing.inputs import Input, Inputs
from horsepath.programs.testing.shrinking import narrowed, smallest
from horsepath.programs.testing.subject import Subject
from horsepath.programs.testing.trials import JUDGE_SECONDS, Trial, Trials
from horsepath.programs.toolchain.building import Calling
from horsepath.work import Work, done, part

__all__ = [
    "Listener",
    "calling_of",
    "compiler_warnings",
    "drawn",
    "refusal",
    "stress_work",
    "trials_for",
]

Listener = Callable[[Report], Work[None]]

_MOST_SLOW_DOUBTS = 2
_MOST_STOPPED = 3
_FEW_CASES = 4
_SECONDS_FOR_CHANCE = 15
_MOST_WARNINGS = 4


def calling_of(problem: Problem | None) -> Calling:
    """Returns how a program for `problem` is used. With none, it is taken as a class exercise."""
    return Calling(problem.question.is_exercise, problem.signature) if problem else Calling()


def trials_for(
    problem: Problem, subject: Subject, seconds: float | None = None
) -> Work[Trials | None]:
    """Returns the trials of a program; None for a tour lab whose dialogue cannot be worked out."""
    if not is_lab(problem):
        return Trials(problem, subject, seconds)
    dialogue = yield from discover(subject, seconds or lab_seconds(subject))
    return dialogue and LabTrials(problem, subject, dialogue, seconds)


def stress_work(
    problem: Problem,
    subject: Subject,
    *,
    seed: int = 0,
    inputs: Inputs | None = None,
    seconds: float | None = None,
    size: Square | None = None,
    on_report: Listener | None = None,
    fixes: bool = True,
    scores: bool = False,
) -> Work[Report]:
    """Returns the verdict on `subject`. `on_report` hears of each report before the last.

    `inputs` are all tried; of those of `seed`, a slow program is spared the later random ones.
    `seconds` replaces the usual limit of a run, and `size` is the board that a tour lab must use.
    If it `fixes`, it looks for a fix. If it `scores`, the inputs after a failure are tried too.
    """
    if not subject.is_runnable:
        return refusal(subject)
    trials = yield from trials_for(problem, subject, seconds)
    if trials is None:
        return Report(
            "undecided",
            Note("lab_not_understood"),
            warnings=compiler_warnings(subject),
            remarks=[Note("lab_understood_forms")],
        )
    is_hurried, inputs = inputs is None, inputs or Inputs(problem, seed)
    if isinstance(trials, LabTrials):
        size = size or (problem.size if problem.key == "custom" else None)
        if fault := trials.dialogue.other_size_than(size):
            return Report(
                "wrong",
                fault,
                causes=[Cause("edges", fault)],
                remarks=[trials.dialogue.summary],
                warnings=compiler_warnings(subject),
            )
        inputs = yield from trials.inputs(size)
    test = _Test(trials, inputs, on_report or (lambda _: done(None)), is_hurried)
    failing = yield from test.first_failure()
    report = yield from (test.explained(failing, fixes) if failing else test.without_failure())
    return (yield from test.scored(report)) if scores else report


class _Test:
    """One program's way through the inputs."""

    def __init__(
        self, trials: Trials, inputs: Inputs, on_report: Listener, is_hurried: bool
    ) -> None:
        self.deadline = monotonic() + (_SECONDS_FOR_CHANCE if is_hurried else inf)
        self.trials, self.inputs, self.on_report = trials, inputs, on_report
        self.subject = trials.subject
        self.passed = self.tried = 0
        self.doubted: list[tuple[Note, Trial]] = []
        self.remarks = (
            {"dialogue": trials.dialogue.summary} if isinstance(trials, LabTrials) else {}
        )
        self.slowest = self.longest = 0.0
        """The seconds of the slowest run that passed, and of any."""
        self.numbers = count()
        self.is_widened = False

    def first_failure(self) -> Work[Trial | None]:
        """Returns the first failure that is beyond doubt."""
        for number in self.numbers:
            given = yield from self.inputs.get(number)
            if given is None or (monotonic() > self.deadline and self.inputs.is_by_chance):
                break
            if self._is_hopeless(given):
                continue
            self.tried += 1
            trial = yield from part(self.trials.of(given), self.inputs.progress)
            self.longest = max(self.longest, trial.run.seconds)
            if not trial.failure:
                self._count(trial)
            elif sure := (yield from self._beyond_doubt(trial)):
                return sure
        if self.inputs.is_listed and self.doubted and not self.passed:  # no tour, from any start
            return next((trial for _, trial in self.doubted if trial.failure == "timeout"), None)
        return None

    def without_failure(self) -> Work[Report]:
        """Returns the report when no input has surely failed."""
        report, tracer = self._report(None), None
        slow = next(
            (trial for _, trial in self.doubted if trial.run.status != "crash" and not trial.check),
            None,
        )
        found = [fault.cause for fault, _ in (yield from first_faults(self.trials, self.inputs))]
        if slow and (tracer := (yield from self.subject.tracer())):
            why = yield from why_slow(self.trials, self.inputs, tracer, slow)
            found, report = [*why.causes, *found], report._replace(table=why.table)
        elif self.slowest > JUDGE_SECONDS and not self.trials.seconds:
            found.insert(0, Cause("too_slow", Note("warning_slow", seconds=round(self.slowest, 1))))
        report = report._replace(warnings=[*found[:_MOST_WARNINGS], *report.warnings])
        if isinstance(self.trials, LabTrials) and all(
            trial.failure == "timeout" for _, trial in self.doubted
        ):
            code = (
                "lab_passed_some"
                if self.doubted
                else "lab_passed"
                if self.trials.dialogue.reads_start
                else "lab_passed_run"
            )
            return report._replace(note=Note(code, count=self.passed))
        if self.doubted:
            note = Note("stress_undecided", passed=self.passed, tried=self.tried)
            return self._report(self.doubted[0][1])._replace(
                verdict="undecided", note=note, warnings=report.warnings, table=report.table
            )
        return report

    def explained(self, first: Trial, fixes: bool) -> Work[Report]:
        """Returns the report on the smallest failure that `first` leads to."""

        def tell(trial: Trial) -> Work[None]:
            check = yield from drawn(self.trials, trial)
            yield from self.on_report(self._report(trial)._replace(check=check))

        yield from tell(first)
        failing = (
            first if self.inputs.is_listed else (yield from smallest(self.trials, first, tell))
        )
        found = yield from diagnose(self.trials, self.inputs, failing, first)
        if (
            not self.trials.passed
            and not self.inputs.is_listed
            and failing.failure in ("wrong", "crash")
        ):
            found = yield from self._or_other_problem(found)
        report, check = self._report(failing), (yield from drawn(self.trials, failing))
        if check and found.mistake:
            check = yield from with_shortcut(check, found.mistake, self.trials.problem)
        warnings = [*found.warnings[:_MOST_WARNINGS], *report.warnings]
        report = report._replace(
            check=check, causes=found.causes, warnings=warnings, table=found.table
        )
        if fixes and found.hints and self.subject.program:
            yield from self.on_report(report._replace(is_seeking_fix=True))
            if fixed := (
                yield from find_fix(self.trials, self.inputs, failing, found.hints, found.steps)
            ):
                report = report._replace(
                    fix=fixed.fix, causes=with_edits(found, fixed.causes, fixed.fix.is_complete)
                )
        named = {
            cause.line for cause in report.causes if cause.kind in ("no_return", "portability")
        }
        return report._replace(
            warnings=[each for each in report.warnings if each.line not in named],
            remarks=[*report.remarks, *[Note("no_known_mistake")] * (not report.causes)],
        )

    def scored(self, report: Report) -> Work[Report]:
        """Returns `report`, counting the inputs after its failure, until several had to be stopped.

        A program that has run out of time is not waited for as long again. An input on which it
        is cut short is neither passed nor `tried`.
        """
        stopped, is_slow = 0, report.verdict == "timeout"
        while stopped < _MOST_STOPPED and (
            given := (yield from self.inputs.get(next(self.numbers)))
        ):
            seconds = self.trials.short_limit + 2 * self.slowest if is_slow else inf
            is_cut = seconds < self.trials.limit(given.cases)
            trial = yield from self.trials.of(given, seconds if is_cut else None)
            is_slow |= trial.failure == "timeout"
            stopped += trial.failure in ("timeout", "runaway")
            self.tried += not (is_cut and trial.failure == "timeout")
            self.passed += not trial.failure
            self.longest = max(self.longest, trial.run.seconds)
        tests = yield from self.inputs.count()
        return report._replace(
            passed=self.passed, tried=self.tried, seconds=self.longest, tests=tests
        )

    def _or_other_problem(self, found: Diagnosis) -> Work[Diagnosis]:
        """A program that gets nothing right may be right for another problem."""
        fits = yield from fitting_problems(self.subject)
        if others := [
            fit.problem
            for fit in fits
            if fit.score >= 1 and fit.problem.key != self.trials.problem.key
        ]:
            note = Note("cause_other_problem", title=others[0].title, key=others[0].key)
            return Diagnosis([Cause("other_problem", note)], hints=None)
        return found

    def _count(self, trial: Trial) -> None:
        self.passed += 1
        self.slowest = max(self.slowest, trial.run.seconds)
        for note in trial.check.remarks if trial.check else ():
            self.remarks.setdefault(note.code, note)

    def _beyond_doubt(self, trial: Trial) -> Work[Trial | None]:
        # Narrowing would wait out the whole limit again, where shrinking soon does as much.
        is_brief_delay = trial.failure == "timeout" and (
            len(trial.cases) <= _FEW_CASES or trial.counted
        )
        if not self.inputs.is_listed and (not is_brief_delay or doubt_about(self.trials, trial)):
            trial = yield from narrowed(self.trials, trial)
        doubt = doubt_about(self.trials, trial)
        if not doubt and not self.is_widened and (wide := (yield from widened(self.trials))):
            self.trials, self.is_widened = wide, True
            if (again := (yield from wide.of(trial.input))).failure:
                return (yield from self._beyond_doubt(again))
            doubt = Note("doubt_long")
        if not doubt:
            return trial
        self.doubted.append((doubt, trial))
        return None

    def _is_hopeless(self, given: Input) -> bool:
        """Whether to wait for `given` would only give the same doubt again."""
        slow = [trial.input.squares for _, trial in self.doubted if trial.failure == "timeout"]
        return sum(squares <= given.squares for squares in slow) >= _MOST_SLOW_DOUBTS

    def _report(self, trial: Trial | None) -> Report:
        verdict, program = (trial and trial.failure) or "passed", self.subject.program
        note = Note(
            f"stress_{verdict}",
            rounds=self.tried,
            seconds=self.trials.limit(trial.cases) if trial else 0,
        )
        if trial and trial.counted and trial.counted.is_stopped and not self.inputs.is_listed:
            is_hopeless = trial.counted.steps >= self.trials.most_steps(trial.input)
            note = Note(
                "stress_too_many_steps" if is_hopeless else "stress_endless",
                rounds=self.tried,
                steps=self.trials.most_steps(trial.input),
            )
        doubts = {note.code: note for note, _ in reversed(self.doubted)}
        return Report(
            verdict,
            note,
            trial.input.text if trial else "",
            trial.run if trial else None,
            warnings=compiler_warnings(self.subject),
            remarks=[*self.remarks.values(), *doubts.values()],
            log=program.log if program else "",
            passed=self.passed,
            tried=self.tried,
            solution=trial.input.solution if trial else None,
            seconds=self.longest,
            source=program.tree.text if program else "",
        )


def refusal(subject: Subject) -> Report:
    """Returns the report on a subject that could not be compiled."""
    program = subject.program
    assert program
    if program.is_unsupported:
        return Report("undecided", Note("stress_not_run"), remarks=program.faults, log=program.log)
    faults = [Cause("compile", note) for note in program.faults]
    return Report(
        "compile_error",
        Note("stress_compile_error"),
        causes=faults,
        log=program.log,
        source=program.tree.text,
    )


def compiler_warnings(subject: Subject) -> Sequence[Cause]:
    """Returns what was accepted here although a judge might refuse it, and what looks like a slip."""
    notes = subject.program.warnings if subject.program else ()
    return [
        Cause("portability" if note.code.startswith("habit_") else "suspicious", note)
        for note in notes
    ]


def drawn(trials: Trials, trial: Trial) -> Work[OutputCheck | None]:
    """Returns the check of `trial` with its picture."""
    if isinstance(trials, LabTrials):
        return trial.check
    return trial.check and (yield from part(with_picture(trial.check, trials.problem), None))
