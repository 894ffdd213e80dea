"""Why a program fails: from its trace, and from what it prints for other inputs."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from horsepath.errors import Note
from horsepath.judges.case import Case
from horsepath.programs.fixing.edits import Hints
from horsepath.programs.kinds import Cause
from horsepath.programs.mistakes import Mistake
from horsepath.programs.report import TableView
from horsepath.programs.sampling import made_up
from horsepath.programs.source.files import split
from horsepath.programs.source.shapes import calls_to
from horsepath.programs.symptoms import Symptom, symptom_in, timing, wording
from horsepath.programs.symptoms.between import between_cases
from horsepath.programs.symptoms.evidence import Evidence
from horsepath.programs.testing.checks import faults_on
from horsepath.programs.testing.inputs import Inputs
from horsepath.programs.testing.recording import Recording, recorded
from horsepath.programs.testing.subject import Subject
from horsepath.programs.testing.trials import Trial, Trials
from horsepath.programs.toolchain.machine import Run
from horsepath.programs.tracing.faults import Fault, ending_of, faults_in
from horsepath.programs.tracing.printing import line_of_difference, surplus_line
from horsepath.programs.tracing.setting import setting_of
from horsepath.programs.tracing.slowness import (
    Repeats,
    busiest_line,
    endless_loop,
    most_repeated,
    reading_loop,
)
from horsepath.programs.tracing.tracer import Tracer
from horsepath.work import Work

__all__ = ["Diagnosis", "diagnose", "ending_cause", "why_slow", "with_edits"]

_RUNS_COMPARED = 6
_RUNGS = 16, 36, 64, 120, 250, 500, 1000  # squares of the boards on which visits are counted
_FEWEST_REPEATS, _ENOUGH_REPEATS = 8, 30
_MOST_DRAWN = 2500  # squares
_MOST_CAUSES = 5
_SLIPS = ("slow_unmarked", "slow_queued_again", "slow_stack", "slow_marked_late")


class Diagnosis(NamedTuple):
    """`hints` are for the search for a fix, and are None where no small edit can help."""

    causes: Sequence[Cause] = ()
    warnings: Sequence[Cause] = ()
    table: TableView | None = None
    hints: Hints | None = Hints()
    symptom: Cause | None = None
    """The one of `causes` that says what a fix has to put right, if only one does."""
    mistake: Mistake | None = None
    steps: int = 0


def diagnose(trials: Trials, inputs: Inputs, smallest: Trial, first: Trial) -> Work[Diagnosis]:
    """Returns why `smallest` fails. It is what shrinking made of the `first` failure."""
    tracer, evidence = (
        (yield from trials.subject.tracer()),
        Evidence(trials, inputs, smallest, first),
    )
    ending = ending_cause(trials.subject, smallest.run)
    if smallest.failure in ("timeout", "runaway") or (
        smallest.run.status == "memory" and not ending
    ):
        if tracer:
            return (yield from why_slow(trials, inputs, tracer, smallest))
        cause = yield from timing.cause_of_delay(evidence)
        return Diagnosis([cause] if cause else [], hints=None)
    symptom, mistake = yield from _symptom(evidence, ending)
    found = Diagnosis([*filter(None, [ending, symptom])], symptom=symptom, mistake=mistake)
    if tracer is None:
        return found
    at = (
        smallest.check.at
        if smallest.check and smallest.check.at is not None
        else len(smallest.cases) - 1
    )
    recording = yield from recorded(trials, tracer, smallest.input, at)
    return (yield from _with_trace(found, trials, smallest, recording, ending))


def ending_cause(subject: Subject, run: Run) -> Cause | None:
    """Returns the exception, or the line of its own, that ended a run."""
    program = subject.program
    if run.status not in ("crash", "stack", "memory"):
        return None
    files = split(program.tree.source) if program else {}
    return ending_of(run, files, len(program.tree.line_starts) - 1 if program else 0)


def with_edits(found: Diagnosis, edits: Sequence[Cause], is_complete: bool) -> list[Cause]:
    """Returns the causes with what a fix has shown: each cause stands before its symptoms."""
    causes, edits = [*found.causes], [*edits]
    if found.symptom and is_complete and len(edits) == 1:
        note = Note(
            "explained", edits[0].line, mistake=found.symptom.sentence, edit=edits[0].sentence
        )
        edits = [Cause(found.symptom.kind, note)]
    if is_complete:  # what has no line is explained by the edits
        causes = [each for each in causes if each.line and each is not found.symptom]
    seen = [each for each in causes if each.kind in {edit.kind for edit in edits} and each.line]
    seen += [each for each in causes if each.kind in ("no_return", "portability", "too_slow")]
    ordered = {(each.kind, each.line): each for each in reversed([*seen, *edits, *causes])}
    keys = dict.fromkeys((each.kind, each.line) for each in (*seen, *edits, *causes))
    return [ordered[key] for key in keys][:_MOST_CAUSES]


def _symptom(evidence: Evidence, ending: Cause | None) -> Work[Symptom]:
    trials, smallest = evidence.trials, evidence.smallest
    if cause := wording.cause_in(smallest, trials.problem):
        return Symptom(cause)
    if evidence.inputs.is_listed:  # a tour lab, whose outputs no mistake can foretell
        return Symptom(Cause("stale", Note("cause_stale_round")) if smallest.cases[1:] else None)
    is_misread = ending and ending.kind == "reading"
    if not is_misread and (cause := (yield from between_cases(trials, smallest))):
        return Symptom(cause)
    return Symptom(None) if ending else (yield from symptom_in(evidence))


def _with_trace(
    found: Diagnosis, trials: Trials, smallest: Trial, recording: Recording, ending: Cause | None
) -> Work[Diagnosis]:
    trace = recording.trace
    faults = faults_in(trace)
    if trace.is_stopped or recording.is_alone:
        faults = yield from faults_on(trials, smallest.input)
    harmful = yield from _harmful(faults, trials, smallest, recording)
    seen = [fault.cause for fault in harmful[:2]]
    if ending and not any(cause.kind == ending.kind for cause in seen):
        seen = [ending, *seen]
    if redirect := _redirect(trials, recording):
        return Diagnosis([redirect], hints=Hints(suspect_lines=[redirect.line or 0]))
    if (
        not seen
        and smallest.run.status == trace.run.status == "crash"
        and "exit status" not in trace.run.errors
    ):
        seen = [Cause("exception", Note("found_crash", trace.last_line))] * bool(trace.last_line)
    symptoms = [_placed(each, smallest, recording) for each in found.causes if each is not ending]
    value, table = _first_wrong(smallest, recording)
    if any(cause.kind in ("prompt", "layout", "exit_status") for cause in symptoms):
        value, table = None, None
    elif surplus := surplus_line(trace, recording.trial.input.solution.output):
        symptoms, value = [Cause("prompt", Note("cause_prompt", surplus[0], text=surplus[1]))], None
    is_gap = value is not None and "missing" in value.note.code
    placed, unplaced = (
        [each for each in symptoms if bool(each.line) == has_line] for has_line in (True, False)
    )
    values = [value] if value else []
    causes = [*placed, *(values + seen if is_gap else seen + values), *unplaced]
    warnings = [fault.cause for fault in faults if fault not in harmful]
    ending_faults = [Fault(ending)] if ending else []
    hints = Hints(
        faults=faults + ending_faults,
        suspect_lines=[c.line for c in causes if c.line],
        lines_run=[*trace.counts],
    )
    symptom = symptoms[0] if len(symptoms) == 1 else None
    return Diagnosis(
        causes[:_MOST_CAUSES], warnings, table, hints, symptom, found.mistake, trace.steps
    )


def _harmful(
    faults: list[Fault], trials: Trials, smallest: Trial, recording: Recording
) -> Work[list[Fault]]:
    """Returns the faults that no run with a right answer has. Many right programs read past an array."""
    is_unsteady = recording.trace.run.output != smallest.run.output
    suspects = [*faults]
    for given in [each for each in trials.passed if trials.is_light(each.cases)][-_RUNS_COMPARED:]:
        if suspects:
            harmless = {
                (each.cause.kind, each.cause.line) for each in (yield from faults_on(trials, given))
            }
            suspects = [
                each
                for each in suspects
                if (each.cause.kind, each.cause.line) not in harmless
                or (each.cause.kind == "uninitialised" and is_unsteady)
            ]
    return suspects or faults[-1:] * (
        smallest.failure == "crash" and "exit status" not in smallest.run.errors
    )


def _redirect(trials: Trials, recording: Recording) -> Cause | None:
    """Returns the `freopen` that ran, and so took the program's input or output away."""
    program = trials.subject.program
    for call in (
        calls_to(program.tree.root, "freopen", "freopen_s")
        if program and not trials.is_console
        else ()
    ):
        is_standard = "stdin" in call.text or "stdout" in call.text
        if (
            is_standard
            and recording.trace.counts.get(call.statement().line)
            and "/dev/" not in call.text
        ):
            return Cause("portability", Note("found_freopen", call.line))
    return None


def _placed(cause: Cause, smallest: Trial, recording: Recording) -> Cause:
    """Returns a fault of wording with the line that printed it."""
    trace, expected = recording.trace, recording.trial.input.solution.output
    if cause.kind == "exit_status":
        return cause.on_line(trace.last_line or None)
    if cause.kind not in ("prompt", "layout"):
        return cause
    surplus = surplus_line(trace, expected) if cause.kind == "prompt" else None
    return cause.on_line(
        surplus[0] if surplus else line_of_difference(trace, expected, smallest.failure == "layout")
    )


def _first_wrong(smallest: Trial, recording: Recording) -> tuple[Cause | None, TableView | None]:
    """Returns the first wrong value or, where the table is right, the line that prints."""
    judged = [each for each in recording.tables if each.meaning]
    wrong = next((each for each in judged if each.first_wrong), None)
    if not (judged and recording.trial.failure in ("wrong", "crash")):
        return None, None
    best, setting, given = wrong or judged[0], recording.setting, recording.trial.input
    meaning, table = best.meaning, best.placed.table
    assert meaning
    square = meaning.wrong and (meaning.wrong.missing or meaning.wrong.write.square)
    view = TableView(
        table.title, given.text, setting.board, meaning.actual, meaning.expected, square
    )
    drawn = view if setting.board.area <= _MOST_DRAWN else None
    if note := best.first_wrong:
        return Cause("first_wrong", note), drawn
    squares = [setting.goal] if setting.goal else meaning.expected
    is_right = bool(meaning.expected) and all(
        meaning.actual.get(s, 0) == meaning.expected.get(s, 0) for s in squares
    )
    line = line_of_difference(recording.trace, given.solution.output, False)
    if (
        is_right
        and line
        and smallest.failure == "wrong"
        and not table.is_queue
        and (setting.prints_distances or setting.subject == "count")
    ):
        return Cause(
            "printing",
            Note("table_is_right" if not setting.goal else "cell_is_right", line, name=table.title),
        ), drawn
    return None, None


def why_slow(trials: Trials, inputs: Inputs, tracer: Tracer, failing: Trial) -> Work[Diagnosis]:
    """Returns why a run was stopped: a loop without end, or work that explodes with the input."""
    trace = failing.counted
    if trace is None or not trace.last_records or failing.has_answered:
        trace = yield from tracer.record(failing.input.text, is_console=trials.is_console)
    faults = faults_in(trace)
    hints = Hints(faults=faults, lines_run=[*trace.counts])
    loop = endless_loop(trace) if trials.is_light(failing.cases) or trials.is_console else None
    if not loop and failing.has_answered and failing.input.solution.output.strip():
        reading = reading_loop(tracer.tree)
        loop = Cause("endless", Note("cause_no_end_of_input", reading.line if reading else None))
    if not loop and failing.failure == "runaway":
        loop = Cause(
            "endless",
            Note("cause_prints_for_ever", trace.printed[-1][0] if trace.printed else None),
        )
    if loop:
        seen = [fault.cause for fault in faults[:1]]
        return Diagnosis([loop, *seen], hints=hints._replace(suspect_lines=[loop.line or 0]))
    best: tuple[Repeats, Case, str] | None = None
    for case in (
        failing.cases[:1] if inputs.is_listed else (yield from _rungs(trials, inputs, failing))
    ):
        given = yield from trials.input_with([case] * trials.problem.cases.fewest)
        small = (
            trace
            if given.text == failing.input.text and trace.visits
            else (yield from tracer.record(given.text, is_console=trials.is_console))
        )
        text = " / ".join(given.text.strip().split("\n"))
        if loop := endless_loop(small):
            note = Note("on_input", loop.line, input=text, what=loop.sentence)
            return Diagnosis(
                [Cause("endless", note)], hints=hints._replace(suspect_lines=[loop.line or 0])
            )
        if deep := [fault.cause for fault in faults_in(small) if fault.cause.kind == "recursion"]:
            return Diagnosis(deep, hints=hints)
        repeats = yield from most_repeated(small, setting_of(trials.problem, case), text)
        best = (
            (repeats, case, given.text)
            if repeats and repeats.times > (best[0].times if best else 0)
            else best
        )
        if small.is_cut or (best and best[0].times >= _ENOUGH_REPEATS):
            break
    if best and best[0].times >= _FEWEST_REPEATS:
        (cause, _, heat), case, text = best
        board = setting_of(trials.problem, case).board
        view = (
            TableView(
                cause.note.values["name"], text, board, heat, None, max(heat, key=heat.__getitem__)
            )
            if heat
            else None
        )
        return Diagnosis([cause], table=view, hints=hints if cause.note.code in _SLIPS else None)
    busiest = busiest_line(
        failing.counted or trace, tracer.tree, len(failing.cases), failing.input.squares
    )
    return Diagnosis([busiest] if busiest else [], hints=None)


def _rungs(trials: Trials, inputs: Inputs, failing: Trial) -> Work[list[Case]]:
    """Returns cases of rising size, each with the longest answer for its size, and the failing one."""
    pool, random = dict((yield from inputs.small())), Random(0)
    for _ in range(60 * (trials.problem.size is None)):
        pool.setdefault((yield from made_up(trials.problem, random, "any")), "")

    def weight(case: Case) -> tuple[int, ...]:
        apart = abs(case.start[0] - case.goal[0]) + abs(case.start[1] - case.goal[1])
        return min(case.board.rows, case.board.cols), len(pool[case]), apart

    rungs = [
        max((c for c in pool if c.board.area <= area), key=weight, default=None) for area in _RUNGS
    ]
    last = min(failing.cases, key=lambda case: case.board.area)
    return [*dict.fromkeys([*filter(None, rungs), last])]
