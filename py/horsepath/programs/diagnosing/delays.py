"""Why a run had to be stopped: a loop without end, or work that explodes with the input."""

from random import Random

from horsepath.errors import Note
from horsepath.judges.case import Case
from horsepath.programs.diagnosing.diagnosis import Diagnosis
from horsepath.programs.fixing.edits import Hints
from horsepath.programs.kinds import Cause
from horsepath.programs.report import TableView
from horsepath.programs.sampling import made_up
from horsepath.programs.testing.inputs import Inputs
from horsepath.programs.testing.trials import Trial, Trials
from horsepath.programs.tracing.busiest import busiest_lines
from horsepath.programs.tracing.endless import endless_loop, reading_loop
from horsepath.programs.tracing.faults import faults_in
from horsepath.programs.tracing.log import Trace
from horsepath.programs.tracing.repeats import most_repeated
from horsepath.programs.tracing.setting import setting_of
from horsepath.programs.tracing.tracer import Tracer
from horsepath.work import Work

__all__ = ["why_slow"]

_AREAS = 16, 36, 64, 120, 250, 500, 1000  # of the boards on which visits are counted
_MORE_BOARDS = 60
_FEWEST_REPEATS, _ENOUGH_REPEATS = 8, 30
_FIXABLE = ("slow_unmarked", "slow_queued_again", "slow_stack", "slow_marked_late")


def why_slow(trials: Trials, inputs: Inputs, tracer: Tracer, failing: Trial) -> Work[Diagnosis]:
    """Returns why the run of `failing` was stopped, from counts on it and on small boards."""
    trace = failing.counted
    if trace is None or not trace.last_records or failing.has_answered:
        trace = yield from tracer.record(failing.input.text, is_console=trials.is_console)
    hints = Hints(faults=faults_in(trace), lines_run=[*trace.counts], kinds=["endless"])
    if loop := _endless(trials, tracer, failing, trace):
        causes = [loop, *(fault.cause for fault in hints.faults[:1])]
        return Diagnosis(causes, hints=hints._replace(suspect_lines=[loop.line or 0]))
    cases = failing.cases[:1] if inputs.is_listed else (yield from _rising(trials, inputs, failing))
    best, most_times = None, _FEWEST_REPEATS - 1
    for case in cases:
        text = (yield from trials.input_with([case] * trials.problem.cases.fewest)).text
        small = trace
        if text != failing.input.text or not trace.visits:
            small = yield from tracer.record(text, is_console=trials.is_console)
        found, times = yield from _counted(trials, case, text, small, hints)
        if times > most_times:
            best, most_times = found, times
        if small.is_cut or most_times >= _ENOUGH_REPEATS:
            break
    if best:
        return best
    whole = failing.counted or trace
    causes = busiest_lines(whole, tracer.tree, failing.input.squares)
    return Diagnosis(causes, hints=hints if trials.is_light(failing.cases) else None)


def _endless(trials: Trials, tracer: Tracer, failing: Trial, trace: Trace) -> Cause | None:
    """Returns the loop that never ends on the failing input, if one can be shown."""
    if (trials.is_light(failing.cases) or trials.is_console) and (loop := endless_loop(trace)):
        return loop
    if failing.has_answered and failing.input.solution.output.strip():
        reading = reading_loop(tracer.tree)
        return Cause("endless", Note("cause_no_end_of_input", reading.line if reading else None))
    if failing.failure == "runaway":
        line = trace.printed[-1][0] if trace.printed else None
        return Cause("endless", Note("cause_prints_for_ever", line))
    return None


def _counted(
    trials: Trials, case: Case, text: str, trace: Trace, hints: Hints
) -> Work[tuple[Diagnosis | None, int]]:
    """Returns what the trace of one small case shows, and how often a square was repeated."""
    one_line, setting = " / ".join(text.strip().split("\n")), setting_of(trials.problem, case)
    if loop := endless_loop(trace):
        cause = Cause("endless", Note("on_input", loop.line, input=one_line, what=loop.sentence))
        hints = hints._replace(suspect_lines=[loop.line or 0])
        return Diagnosis([cause], hints=hints), _ENOUGH_REPEATS
    if too_deep := [fault.cause for fault in faults_in(trace) if fault.cause.kind == "recursion"]:
        return Diagnosis(too_deep, hints=hints), _ENOUGH_REPEATS
    if not (repeats := (yield from most_repeated(trace, setting, one_line))):
        return None, 0
    (cause, times, heat), table = repeats, None
    if heat:
        hottest = max(heat, key=heat.__getitem__)
        table = TableView(cause.note.values["name"], text, setting.board, heat, square=hottest)
    is_fixable = cause.note.code in _FIXABLE
    return Diagnosis([cause], table=table, hints=hints if is_fixable else None), times


def _rising(trials: Trials, inputs: Inputs, failing: Trial) -> Work[list[Case]]:
    """Returns cases of rising size, each among the hardest of its size, and a failing one."""
    answers, random = dict((yield from inputs.small())), Random(0)
    for _ in range(0 if trials.problem.size else _MORE_BOARDS):
        answers.setdefault((yield from made_up(trials.problem, random, "any")), "")

    def hardness(case: Case) -> tuple[int, ...]:
        apart = abs(case.start[0] - case.goal[0]) + abs(case.start[1] - case.goal[1])
        return min(case.board.rows, case.board.cols), case.moves, len(answers[case]), apart

    groups = ([c for c in answers if max(c.board.area, 8 * c.moves) <= area] for area in _AREAS)
    hardest = [max(group, key=hardness) for group in groups if group]
    return [*dict.fromkeys([*hardest, min(failing.cases, key=lambda case: case.board.area)])]
