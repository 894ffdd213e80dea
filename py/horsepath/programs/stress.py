"""对拍: trying a program on input after input until it fails, then finding out why."""

from collections.abc import Callable

from horsepath.board import Square
from horsepath.errors import Note
from horsepath.judges.problem import Problem
from horsepath.programs.checking import with_shortcut
from horsepath.programs.diagnosing import Diagnosis, diagnose, why_slow
from horsepath.programs.fixing.search import find_fix
from horsepath.programs.kinds import Cause
from horsepath.programs.labs.discovery import discover
from horsepath.programs.labs.trials import LabTrials, is_lab, lab_seconds
from horsepath.programs.recognising import fitting_problems
from horsepath.programs.report import Report
from horsepath.programs.testing.checks import first_faults
from horsepath.programs.testing.inputs import Inputs
from horsepath.programs.testing.shrinking import smallest
from horsepath.programs.testing.subject import Subject
from horsepath.programs.testing.tester import Tester
from horsepath.programs.testing.trials import JUDGE_SECONDS, Trial, Trials
from horsepath.programs.tracing.faults import endless_loop
from horsepath.work import Work, done

Listener = Callable[[Report], Work[None]]

_MOST_WARNINGS = 4


def trials_for(
    problem: Problem, subject: Subject, seconds: float | None = None
) -> Work[Trials | None]:
    """Returns the trials of a program; None for a tour lab whose dialogue cannot be worked out."""
    if not is_lab(problem):
        return Trials(problem, subject, seconds)
    dialogue = yield from discover(subject, seconds or lab_seconds(subject))
    return LabTrials(problem, subject, dialogue, seconds) if dialogue else None


def stress_work(
    problem: Problem,
    subject: Subject,
    *,
    seed: int = 0,
    inputs: Inputs | None = None,
    seconds: float | None = None,
    size: Square | None = None,
    on_report: Listener = lambda _: done(None),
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
    warnings, source = subject.warnings, subject.tree.text
    if trials is None:
        note, forms = Note("lab_not_understood"), Note("lab_understood_forms")
        return Report("undecided", note, warnings=warnings, remarks=[forms], source=source)
    if isinstance(trials, LabTrials):
        size = size or (problem.size if problem.key == "custom" else None)
        if fault := trials.dialogue.other_size_than(size):
            report = Report("wrong", fault, causes=[Cause("edges", fault)])
            return report._replace(warnings=warnings, remarks=[*trials.remarks], source=source)
        inputs = Inputs.listed(trials.problem, (yield from trials.inputs(size)))
    tester = Tester(trials, inputs or Inputs(problem, seed), has_deadline=inputs is None)
    if failing := (yield from tester.first_failure()):
        report = yield from _explained(tester, failing, on_report, fixes)
    else:
        report = yield from _without_failure(tester)
    return (yield from tester.scored(report)) if scores else report


def refusal(subject: Subject) -> Report:
    """Returns the report on a subject that could not be compiled."""
    program = subject.program
    assert program
    if program.is_unsupported:
        return Report("undecided", Note("stress_not_run"), remarks=program.faults, log=program.log)
    faults = [Cause("compile", note) for note in program.faults]
    note = Note("stress_compile_error")
    return Report("compile_error", note, causes=faults, log=program.log, source=program.tree.text)


def _without_failure(tester: Tester) -> Work[Report]:
    """Returns the report when no input has surely failed."""
    trials, undecided = tester.trials, tester.undecided
    warnings = [fault.cause for fault, _ in (yield from first_faults(trials, tester.inputs))]
    stopped = [each for each in undecided if each.run.status != "crash" and not each.check]
    table = None
    if stopped and (tracer := (yield from trials.subject.tracer())):
        why = yield from why_slow(trials, tester.inputs, tracer, stopped[0])
        warnings, table = [*why.causes, *warnings], why.table
    elif tester.slowest > JUDGE_SECONDS and not trials.seconds:
        slow = Note("warning_slow", seconds=round(tester.slowest, 1))
        warnings.insert(0, Cause("too_slow", slow))
    report = tester.report(None)
    if isinstance(trials, LabTrials) and all(each.failure == "timeout" for each in undecided):
        code = "lab_passed" if trials.dialogue.reads_start else "lab_passed_run"
        starts = tester.passed - (trials.dialogue.again is not None and tester.passed > 1)
        note = Note("lab_passed_some" if undecided else code, count=starts)
        report = report._replace(note=note)
    elif undecided:
        note = Note("stress_undecided", passed=tester.passed, tried=tester.tried)
        report = tester.report(undecided[0])._replace(verdict="undecided", note=note)
    return report._replace(warnings=[*warnings[:_MOST_WARNINGS], *report.warnings], table=table)


def _explained(tester: Tester, first: Trial, on_report: Listener, fixes: bool) -> Work[Report]:
    """Returns the report on the smallest failure that `first` leads to."""
    trials, inputs = tester.trials, tester.inputs

    def tell(trial: Trial) -> Work[None]:
        check = yield from trials.drawn(trial)
        yield from on_report(tester.report(trial)._replace(check=check))

    yield from tell(first)
    failing = first if inputs.is_listed else (yield from smallest(trials, first, tell))
    found = yield from _other_problem(tester, failing)
    found = found or (yield from diagnose(trials, inputs, failing, first))
    report, check = tester.report(failing), (yield from trials.drawn(failing))
    if check and found.mistake:
        check = yield from with_shortcut(check, found.mistake)
    if failing.counted and any(each.kind == "endless" for each in found.causes[:1]):
        report = report._replace(note=Note("stress_endless", rounds=tester.tried))
    warnings = [*found.warnings[:_MOST_WARNINGS], *report.warnings]
    report = report._replace(check=check, causes=found.causes, warnings=warnings, table=found.table)
    if fixes and found.hints and trials.subject.program:
        yield from on_report(report._replace(is_seeking_fix=True))
        if fixed := (yield from find_fix(trials, inputs, failing, found.hints, found.steps)):
            causes = found.with_edits(fixed.causes, is_complete=not fixed.has_failure)
            report = report._replace(fix=fixed.fix, causes=causes)
    if not report.causes:
        return report._replace(remarks=[*report.remarks, Note("no_known_mistake")])
    habits = {each.line for each in report.causes if each.kind in ("no_return", "portability")}
    return report._replace(warnings=[each for each in report.warnings if each.line not in habits])


def _other_problem(tester: Tester, failing: Trial) -> Work[Diagnosis | None]:
    """A program that gets nothing right may be right for another problem."""
    trials = tester.trials
    is_endless = failing.counted and endless_loop(failing.counted)
    # While an input is shrunk, a program may hit on one answer by luck.
    is_partly_right = tester.passed or len({each.solution.output for each in trials.passed}) > 1
    if is_partly_right or tester.inputs.is_listed or is_endless or failing.failure == "layout":
        return None
    if failing.failure in ("timeout", "runaway") and failing.has_answered:
        return None
    for problem, score in (yield from fitting_problems(trials.subject, must_be_right=True)):
        if score >= 1 and problem.key != trials.problem.key:
            note = Note("cause_other_problem", title=problem.title, key=problem.key)
            return Diagnosis([Cause("other_problem", note)], hints=None)
    return None
