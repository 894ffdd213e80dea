"""Why a program fails on an input: from what it prints for other inputs, and from its trace."""

from collections.abc import Sequence
from itertools import accumulate, zip_longest
from typing import NamedTuple

from horsepath.errors import Note
from horsepath.judges.questions.spelling import TOKEN
from horsepath.programs.fixing.edits import Hints
from horsepath.programs.kinds import Cause
from horsepath.programs.mistakes import Mistake
from horsepath.programs.report import TableView
from horsepath.programs.symptoms.evidence import Evidence
from horsepath.programs.symptoms.patterns import between_cases, in_wording, shared_by_failures
from horsepath.programs.symptoms.predictions import predicting_mistakes
from horsepath.programs.symptoms.timing import cause_of_delay
from horsepath.programs.testing.checks import faults_on
from horsepath.programs.testing.inputs import Inputs
from horsepath.programs.testing.recording import Recording, recorded
from horsepath.programs.testing.trials import Trial, Trials
from horsepath.programs.toolchain.machine import Run
from horsepath.programs.tracing.faults import Fault, ending_of, endless_loop, faults_in
from horsepath.programs.tracing.judging import first_wrong
from horsepath.programs.tracing.log import Trace
from horsepath.programs.tracing.setting import setting_of
from horsepath.programs.tracing.slowness import busiest_lines, most_repeated
from horsepath.programs.tracing.tracer import Tracer
from horsepath.work import Work

_MOST_CAUSES, _MOST_FAULTS = 5, 2
_LISTED_BEFORE_EDITS = ("no_return", "portability", "too_slow")
_PASSING_RUNS_COMPARED = 6
_MOST_DRAWN = 2500  # squares
_FEWEST_REPEATS, _ENOUGH_REPEATS = 8, 30
_FIXABLE = ("slow_unmarked", "slow_queued_again", "slow_stack", "slow_marked_late")


class Diagnosis(NamedTuple):
    """What is known of a failure before the search for a fix. Without `hints` there is none."""

    causes: Sequence[Cause] = ()
    warnings: Sequence[Cause] = ()
    table: TableView | None = None
    hints: Hints | None = Hints()
    symptom: Cause | None = None
    """The one of `causes` that was found from the outputs alone."""
    mistake: Mistake | None = None
    steps: int = 0
    """How many steps the failing run took."""

    def with_edits(self, edits: Sequence[Cause], is_complete: bool) -> list[Cause]:
        """Returns the causes together with those that a fix has shown, each before its effects."""
        causes = self.causes
        if is_complete:  # the edits explain the symptom, the slowness, and whatever has no line
            causes = [each for each in causes if each.line and each is not self.symptom]
            causes = [e for e in causes if e.kind != "too_slow" or e.note.code in _FIXABLE]
        else:
            edits = [Cause(e.kind, Note("one_of_several", e.line, edit=e.sentence)) for e in edits]
        if is_complete and self.symptom and len(edits) == 1:
            both = {"mistake": self.symptom.sentence, "edit": edits[0].sentence}
            edits = [Cause(self.symptom.kind, Note("explained", edits[0].line, **both))]
        kinds = {*_LISTED_BEFORE_EDITS, *(each.kind for each in edits)}
        leading = [each for each in causes if each.line and each.kind in kinds]
        distinct: dict[object, Cause] = {}
        for each in *leading, *edits, *causes:
            distinct.setdefault((each.kind, each.line), each)
        return [*distinct.values()][:_MOST_CAUSES]


def diagnose(trials: Trials, inputs: Inputs, failing: Trial, first: Trial) -> Work[Diagnosis]:
    """Returns the causes of `failing`, which is what shrinking made of the `first` failure."""
    tracer = yield from trials.subject.tracer()
    evidence = Evidence(trials, inputs, failing, first)
    ending = ending_of(failing.run, trials.subject.program)
    if failing.failure in ("timeout", "runaway") or (failing.run.status == "memory" and not ending):
        if tracer:
            return (yield from why_slow(trials, inputs, tracer, failing))
        delay = _endless_after_output(failing, None) or (yield from cause_of_delay(evidence))
        return Diagnosis([delay] if delay else [], hints=None)
    symptom, mistake = yield from _symptom_in(evidence, ending)
    if tracer is None:
        return Diagnosis([*filter(None, [ending, symptom])], symptom=symptom, mistake=mistake)
    at = failing.check.at if failing.check else None
    at = len(failing.cases) - 1 if at is None else at
    recording = yield from recorded(trials, tracer, failing.input, at)
    if not trials.is_console and (line := _line_of_freopen(tracer, recording.trace)):
        cause = Cause("portability", Note("found_freopen", line))
        return Diagnosis([cause], hints=Hints(suspect_lines=[line]))
    found = yield from _with_trace(evidence, recording, ending, symptom)
    return found._replace(mistake=mistake)


def _symptom_in(
    evidence: Evidence, ending: Cause | None
) -> Work[tuple[Cause | None, Mistake | None]]:
    """Returns the first cause that the outputs show, and the known mistake that it is, if any.

    `ending` is the exception that ended the failing run.
    """
    trials, failing = evidence.trials, evidence.smallest
    if cause := in_wording(failing, trials.problem):
        return cause, None
    if evidence.inputs.is_listed:  # a tour lab, whose outputs no known mistake can predict
        return Cause("stale", Note("cause_stale_round")) if failing.cases[1:] else None, None
    if not (ending and ending.kind == "reading"):
        cause = yield from between_cases(trials, failing)
    if cause or ending:
        return cause, None
    yield from evidence.gather()
    if not (mistakes := (yield from predicting_mistakes(evidence))):
        return (yield from shared_by_failures(evidence)), None
    first, *others = (Cause(each.kind, each.note) for each in mistakes)
    if others and repr(others[0].note) != repr(first.note):
        note = Note("either_cause", first.line, one=first.sentence, other=others[0].sentence)
        return Cause(first.kind, note), mistakes[0]
    return first, mistakes[0]


def _line_of_freopen(tracer: Tracer, trace: Trace) -> int | None:
    """Returns the line of a `freopen` that ran, and redirected the standard input or output."""
    for call in tracer.program.tree.calls("freopen", "freopen_s"):
        is_standard = ("stdin" in call.text or "stdout" in call.text) and "/dev/" not in call.text
        if is_standard and trace.counts.get(call.statement().line):
            return call.line
    return None


def _with_trace(
    evidence: Evidence, recording: Recording, ending: Cause | None, symptom: Cause | None
) -> Work[Diagnosis]:
    """Returns the `ending` and the `symptom` together with all that the trace shows."""
    trials, failing = evidence.trials, evidence.smallest
    trace, expected = recording.trace, recording.trial.input.solution.output
    faults = faults_in(trace)
    if trace.is_stopped or recording.is_alone:
        faults = yield from faults_on(trials, failing.input)
    harmful = yield from _harmful(faults, trials, failing, trace.run)
    seen = [fault.cause for fault in harmful[:_MOST_FAULTS]]
    if ending and all(cause.kind != ending.kind for cause in seen):
        seen.insert(0, ending)
    if not seen and _is_killed(failing.run) and _is_killed(trace.run) and trace.last_line:
        seen = [Cause("exception", Note("found_crash", trace.last_line))]
    value = table = None
    surplus = _surplus_output(trace, expected)
    printing_line = _line_of_difference(trace, expected, failing.failure == "layout")
    if symptom and symptom.kind == "exit_status":
        symptom = symptom.on_line(trace.last_line or None)
    elif symptom and symptom.kind == "prompt" and surplus:
        symptom = symptom.on_line(surplus.line)
    elif symptom and symptom.kind in ("prompt", "layout"):
        symptom = symptom.on_line(printing_line)
    elif surplus:
        symptom = surplus
    else:
        value, table = _first_wrong_value(failing, recording, printing_line)
        if symptom and symptom.kind == "unreachable" and not value:
            symptom = symptom.on_line(printing_line)
    # A program that misreads the start fills a right table, but for another square.
    if value and value.kind == "printing" and (seen or (symptom and symptom.kind == "base")):
        value = None
    # A square that was never written is the cause of reading it unset, so it comes first.
    is_gap = value is not None and "missing" in value.note.code
    ordered = [symptom, value, *seen] if is_gap else [symptom, *seen, value]
    causes = sorted(filter(None, ordered), key=lambda cause: cause.line is None)
    hints = Hints(
        faults=[*faults, Fault(ending)] if ending else faults,
        suspect_lines=[cause.line for cause in causes if cause.line],
        lines_run=[*trace.counts],
        kinds=[cause.kind for cause in causes],
    )
    warnings = [fault.cause for fault in faults if fault not in harmful]
    return Diagnosis(causes[:_MOST_CAUSES], warnings, table, hints, symptom, steps=trace.steps)


def _is_killed(run: Run) -> bool:
    """Whether it really crashed, and did not just return a status other than 0."""
    return run.has_crashed and "exit status" not in run.errors


def _harmful(faults: list[Fault], trials: Trials, failing: Trial, traced: Run) -> Work[list[Fault]]:
    """Returns the faults that no passing run has. Many right programs read past an array."""
    # The traced build fills unset variables, so another output proves that one of them matters.
    output_differs = traced.output != failing.run.output
    proved = [each for each in faults if output_differs and each.cause.kind == "uninitialised"]
    passed = [each for each in trials.passed if trials.is_light(each.cases)]
    suspects = faults
    for given in passed[-_PASSING_RUNS_COMPARED:]:
        if suspects != proved:
            harmless = {each.place for each in (yield from faults_on(trials, given))}
            suspects = [each for each in suspects if each in proved or each.place not in harmless]
    return suspects or (faults[-1:] if _is_killed(failing.run) else [])


def _first_wrong_value(
    failing: Trial, recording: Recording, printing_line: int | None
) -> tuple[Cause | None, TableView | None]:
    """Returns the first wrong value in a table or, if the table is right, the line that prints."""
    judged = [each for each in recording.tables if each.meaning]
    if not judged or recording.trial.failure not in ("wrong", "crash"):
        return None, None
    best = next(filter(first_wrong, judged), judged[0])
    assert best.meaning
    wrong, actual, expected = first_wrong(best), best.meaning.actual, best.meaning.expected
    table, setting, view = best.table, recording.setting, None
    if setting.board.area <= _MOST_DRAWN:
        text, square = recording.trial.input.text, wrong.square if wrong else None
        view = TableView(table.title, text, setting.board, actual, expected, square)
    if wrong:
        return wrong.cause, view
    asked = [setting.goal] if setting.goal else expected
    is_right = bool(expected) and all(max(actual.get(s, 0), 0) == expected.get(s, 0) for s in asked)
    holds_answer = not table.is_queue and (setting.prints_distances or setting.asks == "count")
    if is_right and holds_answer and printing_line and failing.failure == "wrong":
        code = "cell_is_right" if setting.goal else "table_is_right"
        return Cause("printing", Note(code, printing_line, name=table.title)), view
    return None, None


def _line_of_difference(trace: Trace, expected: str, is_layout: bool) -> int | None:
    """Returns the line that printed the first wrong word or, for a layout, character."""
    actual = trace.run.output
    if is_layout:
        at = _first_difference(actual, expected)
    else:
        words = zip_longest(TOKEN.finditer(actual), TOKEN.findall(expected))
        at = next((word.start() for word, right in words if word and word[0] != right), len(actual))
    ends = accumulate(len(text) for _, text in trace.printed)
    lines_after = (line for (line, _), end in zip(trace.printed, ends, strict=True) if end > at)
    return next(lines_after, trace.printed[-1][0] if trace.printed else None)


def _first_difference(actual: str, expected: str) -> int:
    """Returns where `actual` first differs, other than in spaces at the end of a line."""
    begin = 0
    for line, right in zip_longest(actual.split("\n"), expected.split("\n"), fillvalue=""):
        if line.rstrip() != right.rstrip():
            return begin + next(at for at, (a, b) in enumerate(zip_longest(line, right)) if a != b)
        begin += len(line) + 1
    return 0


def _surplus_output(trace: Trace, expected: str) -> Cause | None:
    """Returns the line without whose output, such as a prompt, all would be right."""
    for line in dict.fromkeys(line for line, _ in trace.printed):
        rest = "".join(text for other, text in trace.printed if other != line)
        first = next((text for other, text in trace.printed if other == line and text.strip()), "")
        if first and rest.split() == expected.split():
            return Cause("prompt", Note("cause_prompt", line, text=first.strip()))
    return None


def why_slow(trials: Trials, inputs: Inputs, tracer: Tracer, failing: Trial) -> Work[Diagnosis]:
    """Returns why the run of `failing` was stopped, from counts on it and on small boards."""
    trace = failing.counted
    if trace is None or not trace.last_records or failing.has_answered:
        trace = yield from tracer.record(failing.input.text, is_console=trials.is_console)
    hints = Hints(faults=faults_in(trace), lines_run=[*trace.counts], kinds=["endless"])
    is_small = trials.is_light(failing.cases) or trials.is_console
    if loop := (is_small and endless_loop(trace)) or _endless_after_output(failing, trace):
        causes = [loop, *(fault.cause for fault in hints.faults[:1])]
        return Diagnosis(causes, hints=hints._replace(suspect_lines=[loop.line or 0]))
    last = min(failing.cases, key=lambda case: case.board.area)
    warnings = [fault.cause for fault in hints.faults]
    best, most_times = None, _FEWEST_REPEATS - 1
    for case in dict.fromkeys([*(yield from inputs.growing()), last]):
        text = (yield from trials.input_with([case] * trials.problem.cases.fewest)).text
        small = trace
        if text != failing.input.text or not trace.visits:
            small = yield from tracer.record(text, is_console=trials.is_console)
        one_line = " / ".join(text.strip().split("\n"))
        if loop := endless_loop(small):
            note = Note("on_input", loop.line, input=one_line, what=loop.sentence)
            hints = hints._replace(suspect_lines=[loop.line or 0])
            return Diagnosis([Cause("endless", note)], hints=hints)
        if too_deep := [each.cause for each in faults_in(small) if each.cause.kind == "recursion"]:
            return Diagnosis(too_deep, hints=hints)
        setting = setting_of(trials.problem, case)
        repeats = yield from most_repeated(small, setting, one_line)
        # To count all tours, no order of the moves is quicker than another.
        counts_tours = setting.asks == "tour" and trials.problem.question.answer == "count"
        if repeats and repeats.times > most_times and not counts_tours:
            cause, most_times, visits = repeats
            name = cause.note.values["name"]
            hottest = max(visits, key=visits.__getitem__, default=None)
            table = TableView(name, text, setting.board, visits, square=hottest) if visits else None
            is_fixable = cause.note.code in _FIXABLE or hints.faults
            best = Diagnosis([cause], warnings, table, hints if is_fixable else None)
        if small.is_cut or most_times >= _ENOUGH_REPEATS:
            break
    if best:
        return best
    causes = busiest_lines(failing.counted or trace, failing.input.squares)
    is_fixable = trials.is_light(failing.cases) or hints.faults
    return Diagnosis(causes, warnings, hints=hints if is_fixable else None)


def _endless_after_output(failing: Trial, trace: Trace | None) -> Cause | None:
    """Finds a run that answered and went on, or that kept printing. `trace` gives the line."""
    if failing.has_answered and failing.input.solution.output.strip():
        loops = trace.tree.find("while_statement", "do_statement", "for_statement") if trace else []
        line = next((each.line for each in loops if each.reads_input()), None)
        return Cause("endless", Note("cause_no_end_of_input", line))
    if failing.failure == "runaway":
        line = trace.printed[-1][0] if trace and trace.printed else None
        return Cause("endless", Note("cause_prints_for_ever", line))
    return None
