"""What the outputs and the times of a program show by themselves. Each program is simulated."""

import pytest

from horsepath import find_problem, solve
from horsepath.programs.diagnosing import diagnose
from horsepath.programs.testing.inputs import Input, Inputs
from horsepath.programs.testing.subject import Subject
from horsepath.programs.testing.trials import Trials
from horsepath.programs.toolchain.machine import Run
from horsepath.work import done, finish

INPUTS = {key: Inputs(find_problem(key)) for key in ("pta", "p1443")}
PTA, MAP = "1\n0 0 5 4\n", "3 3 1 1\n"


def printing(change):
    """A program that prints `change(case, answer)` for each case."""

    def run(solution, seconds):
        lines = map(change, solution.cases, solution.answers)
        return Run("ok", "".join(f"{line}\n" for line in lines), seconds=0.001)

    return run


def taking(seconds_for):
    """A right program that takes `seconds_for(case)` over each case."""

    def run(solution, seconds):
        needed = sum(map(seconds_for, solution.cases))
        if needed > seconds:
            return Run("timeout", seconds=seconds)
        return Run("ok", solution.output, seconds=needed)

    return run


PROGRAMS = {
    "cause_shifted": ("pta", PTA, printing(lambda _, n: int(n) + 7)),
    "cause_scaled": ("pta", PTA, printing(lambda _, n: int(n) * 3)),
    "cause_no_output": ("pta", PTA, printing(lambda _, n: "")),
    "cause_more_output": ("pta", PTA, printing(lambda c, n: f"{n}\n{c.start[0] + 20}")),
    "cause_same_square": ("pta", "1\n3 3 3 3\n", printing(lambda _, n: int(n) or 2)),
    "cause_start_revisited": ("p1443", MAP, printing(lambda _, grid: " ".join(w if w != "0" else "2" for w in grid.split()))),
    "cause_unreachable_cells": ("p1443", MAP, printing(lambda _, grid: grid.replace("-1", "99"))),
    "cause_never_ends": ("pta", "1\n3 3 3 3\n", taking(lambda case: 99)),
    "cause_endless_in_place": ("pta", "1\n3 3 3 3\n", taking(lambda case: 99 if case.start == case.goal else 0.001)),
    "cause_too_slow": ("p1443", "20 20 1 1\n", taking(lambda case: 1.3 ** min(case.board.area, 99) / 1e4)),
}  # fmt: skip


@pytest.mark.parametrize("code", PROGRAMS)
def test_a_pattern_is_named_without_the_source(code):
    key, text, program = PROGRAMS[code]
    problem = INPUTS[key].problem
    subject = Subject(lambda given, seconds, _: done(program(solve(problem, given), seconds)))
    trials = Trials(problem, subject)
    failing = finish(trials.of(Input(text, solve(problem, text))))
    found = finish(diagnose(trials, INPUTS[key], failing, failing))
    assert [cause.note.code for cause in found.causes] == [code]
