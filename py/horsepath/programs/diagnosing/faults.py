"""The faults of a failing run: what ended it, and which of those that were seen do harm."""

from horsepath.errors import Note
from horsepath.programs.kinds import Cause
from horsepath.programs.source.files import split
from horsepath.programs.source.shapes import calls_to
from horsepath.programs.testing.checks import faults_on
from horsepath.programs.testing.subject import Subject
from horsepath.programs.testing.trials import Trial, Trials
from horsepath.programs.toolchain.machine import Run
from horsepath.programs.tracing.faults import Fault, ending_of
from horsepath.programs.tracing.log import Trace
from horsepath.work import Work

__all__ = ["ending_cause", "harmful", "is_killed", "redirection"]

_RUNS_COMPARED = 6


def ending_cause(subject: Subject, run: Run) -> Cause | None:
    """Returns the exception, or the line of its own, that ended a run."""
    if run.status not in ("crash", "stack", "memory"):
        return None
    if subject.program is None:
        return ending_of(run, [], 0)
    tree = subject.program.tree
    return ending_of(run, split(tree.source), len(tree.line_starts) - 1)


def is_killed(run: Run) -> bool:
    """Whether it crashed, and did not only return a status of its own."""
    return run.status in ("crash", "stack", "memory") and "exit status" not in run.errors


def harmful(faults: list[Fault], trials: Trials, failing: Trial, trace: Trace) -> Work[list[Fault]]:
    """Returns the faults that no passing run has. Many right programs read past an array."""
    suspects = [*faults]
    is_unsteady = trace.run.output != failing.run.output
    proved = [each for each in faults if is_unsteady and each.cause.kind == "uninitialised"]
    for given in [each for each in trials.passed if trials.is_light(each.cases)][-_RUNS_COMPARED:]:
        if suspects != proved:
            harmless = {(f.cause.kind, f.cause.line) for f in (yield from faults_on(trials, given))}
            suspects = [
                each
                for each in suspects
                if each in proved or (each.cause.kind, each.cause.line) not in harmless
            ]
    return suspects or (faults[-1:] if is_killed(failing.run) else [])


def redirection(trials: Trials, trace: Trace) -> Cause | None:
    """Returns the `freopen` that ran, and so took the program's input or output away."""
    program = trials.subject.program
    if program is None or trials.is_console:
        return None
    for call in calls_to(program.tree.root, "freopen", "freopen_s"):
        is_standard = ("stdin" in call.text or "stdout" in call.text) and "/dev/" not in call.text
        if is_standard and trace.counts.get(call.statement().line):
            return Cause("portability", Note("found_freopen", call.line))
    return None
