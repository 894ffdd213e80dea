"""The few small inputs on which candidates are tried, and how near an output comes to right."""

from __future__ import annotations

from typing import NamedTuple

from horsepath.programs.generating import packed
from horsepath.programs.outputs import tokens
from horsepath.programs.testing.inputs import Input, Inputs
from horsepath.programs.testing.trials import Trial, Trials
from horsepath.work import Work

__all__ = ["Probe", "nearness", "probes_for"]

_MOST_PROBES, _CASES_A_PROBE, _MOST_CASES = 40, 6, 120
_SMALL_BOARD = 200  # squares
# The steps that a variant may take: for any input, and for each of its squares.
_STEPS = {"c": (300_000, 1500), "python": (10_000, 250)}
_FOR_BACKTRACKING = 8


class Probe(NamedTuple):
    """An input, and the steps after which a variant has failed it."""

    input: Input
    steps: int

    @classmethod
    def of(cls, trials: Trials, given: Input, steps_taken: int = 0) -> Probe:
        """Returns the probe of an input, on which the program as it is took so many steps."""
        usual, a_square = _STEPS["python" if trials.subject.language == "python" else "c"]
        usual *= (
            _FOR_BACKTRACKING
            if trials.problem.question.needs_backtracking and not trials.is_console
            else 1
        )
        return cls(given, max(usual + a_square * given.squares, 4 * steps_taken))


def probes_for(trials: Trials, inputs: Inputs) -> Work[list[Input]]:
    """Returns small inputs of every sort, the smallest first. Each may hold several cases."""
    if inputs.is_listed:
        count = yield from inputs.count()
        listed: list[Input] = []
        for number in range(0, count, 1 + count // 8):
            listed += filter(None, [(yield from inputs.get(number))])
        return listed
    pool = [case for case in (yield from inputs.small()) if trials.is_light([case])]
    small = (
        [case for case in pool if case.board.area <= _SMALL_BOARD]
        or pool
        or [*(yield from inputs.small())][:8]
    )
    edges = [case for case in (yield from inputs.edges()) if case in small]
    cases = [
        *dict.fromkeys([*edges[: _MOST_PROBES // 2], *small[:: 1 + len(small) // _MOST_CASES]])
    ]
    groups = [
        group
        for at in range(0, len(cases), _CASES_A_PROBE)
        for group in packed(trials.problem, cases[at : at + _CASES_A_PROBE])
    ]
    groups = (
        groups[: _MOST_PROBES // 2]
        + groups[_MOST_PROBES // 2 :][:: 1 + len(groups) // _MOST_PROBES * 2]
    )
    probes = []
    for group in groups:
        probes.append((yield from trials.input_with(group)))
    return sorted(probes, key=lambda given: given.squares)


def nearness(trial: Trial) -> float:
    """Returns 1 for a right output, and otherwise less the more of it is wrong. A crash is 0."""
    if not trial.failure:
        return 1
    if trial.failure == "layout":
        return 0.85
    if trial.failure != "wrong":
        return 0
    expected, actual = tokens(trial.input.solution.output), tokens(trial.run.output)
    same = sum(map(_alike, expected, actual))
    return 0.1 + 0.6 * same / max(len(expected), len(actual), 1)


def _alike(expected: str, actual: str) -> float:
    if expected == actual:
        return 1
    are_numbers = all(word.isdecimal() and len(word) < 19 for word in (expected, actual))
    return (
        0.3 * min(int(expected), int(actual)) / max(int(expected), int(actual), 1)
        if are_numbers
        else 0
    )
