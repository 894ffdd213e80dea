"""Why a program fails on an input: from what it prints for others, and from its trace."""

from horsepath.errors import Note
from horsepath.programs.diagnosing.delays import why_slow
from horsepath.programs.diagnosing.diagnosis import MOST_CAUSES, Diagnosis
from horsepath.programs.diagnosing.faults import ending_cause, harmful, is_killed, redirection
from horsepath.programs.diagnosing.values import first_wrong_value, with_printing_line
from horsepath.programs.fixing.edits import Hints
from horsepath.programs.kinds import Cause
from horsepath.programs.symptoms import Symptom, symptom_in, timing, wording
from horsepath.programs.symptoms.between import between_cases
from horsepath.programs.symptoms.evidence import Evidence
from horsepath.programs.testing.checks import faults_on
from horsepath.programs.testing.inputs import Inputs
from horsepath.programs.testing.recording import Recording, recorded
from horsepath.programs.testing.trials import Trial, Trials
from horsepath.programs.tracing.faults import Fault, faults_in
from horsepath.programs.tracing.printing import surplus_line
from horsepath.work import Work

__all__ = ["diagnose"]

_MOST_FAULTS = 2
_OF_WORDING = ("prompt", "layout", "exit_status")


def diagnose(trials: Trials, inputs: Inputs, failing: Trial, first: Trial) -> Work[Diagnosis]:
    """Returns the causes of `failing`, which is what shrinking made of the `first` failure."""
    tracer = yield from trials.subject.tracer()
    evidence = Evidence(trials, inputs, failing, first)
    ending = ending_cause(trials.subject, failing.run)
    if failing.failure in ("timeout", "runaway") or (failing.run.status == "memory" and not ending):
        if tracer:
            return (yield from why_slow(trials, inputs, tracer, failing))
        delay = yield from timing.cause_of_delay(evidence)
        return Diagnosis([delay] if delay else [], hints=None)
    symptom, mistake = yield from _symptom(evidence, ending)
    if tracer is None:
        return Diagnosis([*filter(None, [ending, symptom])], symptom=symptom, mistake=mistake)
    at = failing.check.at if failing.check else None
    at = len(failing.cases) - 1 if at is None else at
    recording = yield from recorded(trials, tracer, failing.input, at)
    if cause := redirection(trials, recording.trace):
        return Diagnosis([cause], hints=Hints(suspect_lines=[cause.line or 0]))
    found = yield from _traced(trials, failing, recording, ending, symptom)
    return found._replace(mistake=mistake)


def _symptom(evidence: Evidence, ending: Cause | None) -> Work[Symptom]:
    """Returns what its outputs alone show."""
    trials, failing = evidence.trials, evidence.smallest
    if cause := wording.cause_in(failing, trials.problem):
        return Symptom(cause)
    if evidence.inputs.is_listed:  # a tour lab, whose outputs no known mistake can predict
        return Symptom(Cause("stale", Note("cause_stale_round")) if failing.cases[1:] else None)
    is_misread = ending and ending.kind == "reading"
    if not is_misread and (cause := (yield from between_cases(trials, failing))):
        return Symptom(cause)
    return Symptom(None) if ending else (yield from symptom_in(evidence))


def _traced(
    trials: Trials,
    failing: Trial,
    recording: Recording,
    ending: Cause | None,
    symptom: Cause | None,
) -> Work[Diagnosis]:
    """Returns the `ending` and the `symptom` together with all that the trace shows."""
    trace = recording.trace
    faults = faults_in(trace)
    if trace.is_stopped or recording.is_alone:
        faults = yield from faults_on(trials, failing.input)
    guilty = yield from harmful(faults, trials, failing, trace)
    seen = [fault.cause for fault in guilty[:_MOST_FAULTS]]
    if ending and all(cause.kind != ending.kind for cause in seen):
        seen.insert(0, ending)
    if not seen and is_killed(failing.run) and is_killed(trace.run) and trace.last_line:
        seen = [Cause("exception", Note("found_crash", trace.last_line))]
    value = table = None
    if symptom and symptom.kind in _OF_WORDING:
        symptom = with_printing_line(symptom, failing, recording)
    elif surplus := surplus_line(trace, recording.trial.input.solution.output):
        symptom = Cause("prompt", Note("cause_prompt", surplus[0], text=surplus[1]))
    else:
        value, table = first_wrong_value(failing, recording) or (None, None)
        if symptom and symptom.kind == "unreachable" and not value:
            symptom = with_printing_line(symptom, failing, recording)
    value = None if seen and value and value.kind == "printing" else value
    # A square that was never written is the cause of reading it unset, and not its symptom.
    is_gap = value is not None and "missing" in value.note.code
    ordered = [symptom, value, *seen] if is_gap else [symptom, *seen, value]
    causes = sorted(filter(None, ordered), key=lambda cause: cause.line is None)
    hints = Hints(
        faults=[*faults, Fault(ending)] if ending else faults,
        suspect_lines=[cause.line for cause in causes if cause.line],
        lines_run=[*trace.counts],
        kinds=[cause.kind for cause in causes],
    )
    warnings = [fault.cause for fault in faults if fault not in guilty]
    return Diagnosis(causes[:MOST_CAUSES], warnings, table, hints, symptom, steps=trace.steps)
