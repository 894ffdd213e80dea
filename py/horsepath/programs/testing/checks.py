"""Running the traced build for its checks, which see faults that did no harm to the output."""

from horsepath.errors import Note
from horsepath.programs.kinds import Cause
from horsepath.programs.testing.inputs import Input, Inputs
from horsepath.programs.testing.trials import Trials
from horsepath.programs.tracing.faults import Fault, faults_in
from horsepath.work import Work

_INPUTS, _FEWEST_INPUTS, _ENOUGH_CASES = 40, 8, 100  # inputs of many cases need be fewer
_STEPS_AN_INPUT = 30_000_000


def faults_on(trials: Trials, given: Input) -> Work[list[Fault]]:
    """Returns the faults that the checks see on one input."""
    tracer = yield from trials.subject.tracer()
    if tracer is None:
        return []
    trace = yield from tracer.count_steps(given.text, _STEPS_AN_INPUT, trials.is_console)
    faults = [each for each in faults_in(trace) if each.cause.kind != "recursion"]
    if faults or trace.run.status != "ok":
        return faults
    # The traced build fills new memory, so a program that fails only there reads some of it unset.
    traced = yield from trials.judged(given, trace.run)
    if traced.failure and not (yield from trials.of(given)).failure:
        return [Fault(Cause("uninitialised", Note("found_unset_memory")))]
    return []


def first_faults(trials: Trials, inputs: Inputs) -> Work[list[tuple[Fault, Input]]]:
    """Returns the first fault of each kind on each line, over the first inputs.

    Python checks itself as it runs, and Java has no traced build.
    """
    program, found = trials.subject.program, dict[object, tuple[Fault, Input]]()
    if not (program and program.is_c):
        return []
    cases = 0
    for number in range(_INPUTS):
        given = yield from inputs.get(number)
        if not given or (number >= _FEWEST_INPUTS and cases >= _ENOUGH_CASES):
            break
        cases += len(given.cases)
        for fault in (yield from faults_on(trials, given)):
            found.setdefault(fault.place, (fault, given))
    return [*found.values()]
