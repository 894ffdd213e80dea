"""Running a program on one input, and judging what it did."""

import re
from collections.abc import Sequence
from copy import copy
from typing import NamedTuple, Self

from horsepath.errors import Note
from horsepath.judges.case import Case
from horsepath.judges.problem import Problem
from horsepath.programs.checking import Manner, OutputCheck, compare_printout, with_picture
from horsepath.programs.outputs import tokens
from horsepath.programs.report import Failure
from horsepath.programs.testing.inputs import Input
from horsepath.programs.testing.subject import Subject
from horsepath.programs.toolchain.drivers import ANSWER_FOLLOWS
from horsepath.programs.toolchain.machine import Run
from horsepath.programs.tracing.faults import endless_loop
from horsepath.programs.tracing.log import Trace
from horsepath.work import Work, part

JUDGE_SECONDS = 2
"""What a generous judge allows. This machine may be slower, so a run is given longer."""

_LIGHT_AREA, _LIGHT_FOR_BACKTRACKING, _LIGHT_CASES = 400, 16, 100
_SECONDS, _SECONDS_IF_LIGHT = 6, 3
_INTERPRETED = 5 / 3
_SHARE_BEFORE_COUNTING = 1 / 8
# The steps that no judge has time for: in all, and for each square of the input.
_MOST_STEPS = {"c": (10**9, 1000), "python": (2 * 10**7, 100)}
_LEAST_SECONDS = 0.3
_LONGEST_KEPT, _FAR_TOO_MUCH = 100_000, 1000  # characters of output
_SURELY_SENT = 20  # cases in one input, where the judge does not say how many it sends
_LACKING = re.compile(r"ModuleNotFoundError: No module named '(\w+)")


class Trial(NamedTuple):
    """One run. It has a `check` if it came to its end, and is `counted` if it ran out of steps."""

    input: Input
    run: Run
    failure: Failure | None
    check: OutputCheck | None = None
    counted: Trace | None = None
    inconclusive: Note | None = None
    """Why a judge might accept the program on this input, although it failed here."""

    @property
    def cases(self) -> Sequence[Case]:
        """What it was asked."""
        return self.input.cases

    @property
    def has_answered(self) -> bool:
        """Whether its output begins with all the right answers, however it then ended."""
        right = tokens(self.input.solution.output)
        return tokens(self.run.output)[: len(right)] == right


class Trials:
    """The runs of one program. `seconds` limits each, in place of the usual limits."""

    def __init__(self, problem: Problem, subject: Subject, seconds: float | None = None) -> None:
        self.problem, self.subject, self.seconds = problem, subject, seconds
        self.is_console = problem.question.is_exercise
        self.quickest = float("inf")
        """The seconds of the quickest run: about what it costs to start the program."""
        self.remarks: Sequence[Note] = ()
        """What the report says of how the program was run."""
        self._known: dict[str, Trial] = {}
        self._is_patient = False

    def of_another(self, subject: Subject) -> Self:
        """Returns the same trials for another program."""
        others = copy(self)
        others.subject, others._known = subject, {}
        return others

    @property
    def passed(self) -> list[Input]:
        """The inputs that it is known to get right."""
        return [trial.input for trial in self._known.values() if not trial.failure]

    def is_light(self, cases: Sequence[Case]) -> bool:
        """Whether any right program answers at once, with little stack and little memory."""
        most = _LIGHT_FOR_BACKTRACKING if self.problem.question.needs_backtracking else _LIGHT_AREA
        return len(cases) <= _LIGHT_CASES and all(case.board.area <= most for case in cases)

    def limit(self, cases: Sequence[Case]) -> float:
        """Returns the seconds after which a run has failed."""
        slowness = _INTERPRETED if self.subject.language in ("python", "java") else 1
        usual = _SECONDS_IF_LIGHT if self.is_light(cases) else _SECONDS
        return self.seconds or round(usual * slowness)

    def most_steps(self, given: Input) -> int:
        """Returns the steps after which a run has failed, on any machine."""
        in_all, a_square = _MOST_STEPS["python" if self.subject.language == "python" else "c"]
        return max(in_all, a_square * given.squares)

    @property
    def short_limit(self) -> float:
        """A limit for experiments, which cannot wait out the whole one many times."""
        start_up = self.quickest if self.quickest < 1 else 0.1
        return min(_LEAST_SECONDS + 3 * start_up, self.seconds or JUDGE_SECONDS)

    def input_with(self, cases: Sequence[Case]) -> Work[Input]:
        """Returns the input that asks these cases."""
        return part(Input.holding(self.problem, cases), None)

    def batch_text(self, given: Input) -> str:
        """Returns the text of `given` for one of many quick runs, which have no console."""
        return given.text

    def most_output(self, given: Input) -> int:
        """Returns the most that one of many quick runs may print."""
        return 4 * len(given.solution.output) + 3000

    def alone(self, case: Case, seconds: float | None = None) -> Work[Trial]:
        """Returns the trial of `case` by itself, repeated if the format wants several."""
        return self.of_cases([case] * self.problem.cases.fewest, seconds)

    def of_cases(self, cases: Sequence[Case], seconds: float | None = None) -> Work[Trial]:
        """Returns the trial of the input that holds `cases`."""
        return (yield from self.of((yield from self.input_with(cases)), seconds))

    def of(self, given: Input, seconds: float | None = None) -> Work[Trial]:
        """Returns the trial of `given`. One that is stopped before its limit is not remembered."""
        if given.text in self._known:
            return self._known[given.text]
        trial = yield from (self.afresh(given, seconds) if seconds else self._within_limits(given))
        if trial.failure and not trial.inconclusive:
            trial = trial._replace(inconclusive=self._why_inconclusive(trial))
        if len(trial.run.output) < _LONGEST_KEPT and not (seconds and trial.failure == "timeout"):
            self._known[given.text] = trial
        return trial

    def afresh(self, given: Input, seconds: float) -> Work[Trial]:
        """Returns the trial of `given`, whether or not there has been one."""
        run = yield from part(self.subject.run(given.text, seconds, self.is_console), None)
        if run.status in ("ok", "waiting"):
            self.quickest = min(self.quickest, run.seconds)
        return (yield from self.judged(given, run))

    def judged(self, given: Input, run: Run) -> Work[Trial]:
        """Returns the verdict on a run. A class exercise may go on to ask for more input."""
        if self.problem.signature:
            run = run._replace(output=run.output.rpartition(ANSWER_FOLLOWS)[2])
        has_ended = run.status in ("ok", "waiting")
        if has_ended or (self.is_console and run.output and _may_want_more(run)):
            manner: Manner = "exercise" if self.is_console else "judge"
            output = run.output if has_ended else run.output[: _LONGEST_KEPT // 10]
            checking = compare_printout(given.solution, "", output, manner, explain=False)
            check = yield from part(checking, None)
            if has_ended or check.verdict == "right":
                return Trial(given, run, None if check.verdict == "right" else check.verdict, check)
        if run.status == "timeout" or run.status == "runaway":
            trial = Trial(given, run, run.status)
            is_flood = len(run.output) > 2 * len(given.solution.output) + _FAR_TOO_MUCH
            return trial._replace(failure="runaway") if is_flood and trial.has_answered else trial
        return Trial(given, run, "crash")

    def drawn(self, trial: Trial) -> Work[OutputCheck | None]:
        """Returns the check of `trial` with its picture."""
        if trial.check is None or trial.check.picture:
            return trial.check
        return (yield from part(with_picture(trial.check, self.problem), None))

    def _within_limits(self, given: Input) -> Work[Trial]:
        """A run that is not soon over has its steps counted, so that every machine agrees."""
        limit = self.limit(given.cases)
        if self.seconds or self.subject.language in (None, "java"):  # Those have no traced build.
            return (yield from self._within_seconds(given, limit))
        first_limit = limit if self._is_patient else limit * _SHARE_BEFORE_COUNTING
        trial = yield from self.afresh(given, first_limit)
        is_stopped = trial.run.status in ("timeout", "memory", "stack")
        if trial.failure in (None, "runaway") or not is_stopped:
            return trial
        if tracer := (yield from self.subject.tracer()):
            count = None
            if self.is_light(given.cases):
                count = yield from tracer.record(given.text, is_console=self.is_console)
            if not (count and endless_loop(count)):
                count = yield from tracer.count_steps(
                    given.text, self.most_steps(given), self.is_console
                )
            if count.is_stopped:
                return Trial(
                    given, trial.run._replace(status="timeout", errors=""), "timeout", counted=count
                )
        if trial.failure != "timeout" or self._is_patient:
            return trial
        self._is_patient = True
        return (yield from self.afresh(given, limit))

    def _within_seconds(self, given: Input, limit: float) -> Work[Trial]:
        """The user's limit decides. The trace only spares a run that is stopped its shrinking."""
        trial = yield from self.afresh(given, limit)
        if trial.failure == "timeout" and (tracer := (yield from self.subject.tracer())):
            trace = yield from tracer.record(given.text, is_console=self.is_console)
            return trial._replace(counted=trace if endless_loop(trace) else None)
        return trial

    def _why_inconclusive(self, trial: Trial) -> Note | None:
        """Returns why the failure may be this machine's fault and not the program's, if it may."""
        status, cases, problem, subject = trial.run.status, trial.cases, self.problem, self.subject
        if subject.program and (module := _LACKING.search(trial.run.errors)):
            return Note("inconclusive_module", name=module[1])
        is_late = status == "timeout" and not trial.has_answered
        if not (is_late or status in ("stack", "memory")):
            return None
        if is_late and problem.cases.most is None and len(cases) > _SURELY_SENT:
            return None if self.seconds else Note("inconclusive_cases", count=len(cases))
        is_long_count = problem.question.name == "count-tours" and not self.is_light(cases)
        if is_late and is_long_count and subject.language == "python":
            return None if self.seconds else Note("inconclusive_python")
        if trial.counted or not subject.is_in_browser:
            return None
        if self.is_light(cases) and (len(cases) == 1 or status == "stack"):
            return None
        if is_late:
            return Note("inconclusive_time", seconds=self.limit(cases))
        return Note(f"inconclusive_{status}")


def _may_want_more(run: Run) -> bool:
    """Whether the run may have ended badly only because its input did."""
    is_end_of_input = "EOFError" in run.errors or "NoSuchElementException" in run.errors
    return is_end_of_input or run.status in ("timeout", "runaway")
