"""Recording a program on one case of an input, with its tables laid on that case's board."""

from typing import NamedTuple

from horsepath.board import Square
from horsepath.judges.case import Case
from horsepath.programs.outputs import bare_answer, tokens
from horsepath.programs.testing.inputs import Input, Inputs
from horsepath.programs.testing.trials import Trial, Trials
from horsepath.programs.tracing.judging import judged_tables
from horsepath.programs.tracing.log import Trace
from horsepath.programs.tracing.placing import Placed, Placement
from horsepath.programs.tracing.setting import Setting, setting_of
from horsepath.programs.tracing.tracer import Tracer
from horsepath.work import Work

_MOST_EARLIER = 20  # cases
_TELLING_AREA = 40  # squares, on which a table of counts can lie only one way


class Recording(NamedTuple):
    """`trial` is the verdict on the traced run. Its last case is the one that was asked for."""

    trial: Trial
    trace: Trace
    setting: Setting
    tables: list[Placed]
    is_alone: bool
    """Whether the cases before it had to be left out."""


def recorded(trials: Trials, tracer: Tracer, given: Input, at: int) -> Work[Recording]:
    """Records case number `at`, from 0, after those before it: what they leave may be the bug."""
    cases, since, is_alone, fewest = given.cases, 0, at > 0, trials.problem.cases.fewest
    if fewest <= at < _MOST_EARLIER:
        earlier = yield from trials.input_with(cases[:at])
        trace = yield from tracer.record(earlier.text, is_console=trials.is_console)
        if trace.run.status in ("ok", "waiting") and not trace.is_cut:
            since, is_alone = trace.length, False
    asked = [cases[at]] * max(1, fewest) if is_alone or at == 0 else [*cases[: at + 1]]
    if asked != [*cases]:
        given = yield from trials.input_with(asked)
    trace = yield from tracer.record(given.text, is_console=trials.is_console)
    trial = yield from trials.judged(given, trace.run)
    printed = _printed(trials, trial, cases[at])
    setting = setting_of(trials.problem, cases[at])._replace(printed=printed)
    known = {}
    if trial.run.output != trace.run.output:  # a function's answer is printed by no line of its own
        trace.printed, trace.run = [], trial.run
    if setting.asks == "count" and setting.board.area < _TELLING_AREA:
        known = yield from _placements(trials, tracer)
    tables = yield from judged_tables(trace, setting, since, known)
    return Recording(trial, trace, setting, tables, is_alone)


def _placements(trials: Trials, tracer: Tracer) -> Work[dict[str, Placement]]:
    """Returns how each table lies on a board that is large enough to tell."""
    pool = yield from Inputs(trials.problem).small()
    larger = [case for case in pool if _TELLING_AREA <= case.board.area <= 4 * _TELLING_AREA]
    case = max(
        larger, key=lambda each: (each.board.rows != each.board.cols, len(pool[each])), default=None
    )
    if case is None:
        return {}
    trace = yield from tracer.record((yield from trials.input_with([case])).text)
    tables = yield from judged_tables(trace, setting_of(trials.problem, case), 0, {})
    return {each.table.title: each.placement for each in tables if each.meaning}


def _printed(trials: Trials, trial: Trial, case: Case) -> dict[Square, int]:
    """Returns the number that the output gives for each square, where it gives any."""
    check, question = trial.check, trials.problem.question
    if not (check and check.verdict == "wrong" and check.case == case):
        return {}
    expected, actual = (
        tokens(bare_answer(text, trials.problem, case)) for text in (check.expected, check.given)
    )
    if len(expected) != len(actual) or not all(word.lstrip("-").isdecimal() for word in actual):
        return {}
    if question.answer == "distance":
        return {case.goal: int(actual[0])} if actual else {}
    squares = (question.square_of(at, case) for at in range(len(actual)))
    return {square: int(word) for square, word in zip(squares, actual, strict=True) if square}
