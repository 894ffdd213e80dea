"""The few small inputs on which candidates are tried, and how near an output comes to right."""

from __future__ import annotations

from collections import defaultdict
from itertools import zip_longest
from random import Random
from typing import NamedTuple

from horsepath.judges.case import Case
from horsepath.judges.problem import Problem
from horsepath.programs.generating import made_up, packed
from horsepath.programs.outputs import tokens
from horsepath.programs.testing.inputs import Input, Inputs
from horsepath.programs.testing.trials import Trial, Trials
from horsepath.work import Work

_MOST_PROBES, _MOST_LISTED = 40, 8
_SINGLE_CASES, _CASES_A_PROBE, _MOST_CASES, _FAR_CASES = 6, 6, 90, 6
_SMALL_BOARD, _LARGEST_BOARD = 200, 2_000_000  # squares
# The steps that a variant may take: for any input, and for each of its squares.
_STEPS = {"c": (300_000, 1500), "python": (10_000, 250)}
_FOR_BACKTRACKING = 8


class Probe(NamedTuple):
    """An input, and the steps after which a variant has failed it."""

    input: Input
    steps: int

    @property
    def key(self) -> tuple[str, int]:
        """What tells it from other probes."""
        return self.input.text, self.steps

    @classmethod
    def of(cls, trials: Trials, given: Input, steps_taken: int = 0) -> Probe:
        """Returns the probe of an input, on which the program as it is took so many steps."""
        usual, a_square = _STEPS["python" if trials.subject.language == "python" else "c"]
        if trials.problem.question.needs_backtracking:
            usual *= _FOR_BACKTRACKING * len(given.cases)
        squares = sum(map(_squares_searched, given.cases))
        return cls(given, max(usual + a_square * squares, 4 * steps_taken))


def probes_for(trials: Trials, inputs: Inputs, is_slow: bool) -> Work[list[Input]]:
    """Returns small inputs of every sort, the smallest first. Most hold several cases if they can.

    Their answers are varied, or an edit that always prints the commonest would seem to help.
    A program that `is_slow` may pass them all, so it also gets larger ones.
    """
    if inputs.is_listed:
        count = yield from inputs.count()
        listed: list[Input] = []
        for number in range(0, count, 1 + count // _MOST_LISTED):
            listed += filter(None, [(yield from inputs.get(number))])
        return listed
    answers = yield from inputs.small()
    light = [case for case in answers if trials.is_light([case])]
    small = [case for case in light or answers if _squares_searched(case) <= _SMALL_BOARD]
    small = small or light or [*answers][:8]
    edges = [case for case in (yield from inputs.edges()) if case in small]
    varied = _varied(small, answers)
    cases = [*dict.fromkeys([*edges[: _MOST_PROBES // 2], *varied[:_MOST_CASES]])]
    groups = [[case] * trials.problem.cases.fewest for case in varied[:_SINGLE_CASES]]
    for at in range(0, len(cases), _CASES_A_PROBE):
        groups += packed(trials.problem, cases[at : at + _CASES_A_PROBE])
    del groups[_MOST_PROBES:]
    if small[0].board.area > _LARGEST_BOARD:
        groups += packed(trials.problem, (yield from _far_cases(trials.problem)))
    for case in (yield from inputs.growing()) if is_slow else ():
        groups.append([case] * trials.problem.cases.fewest)
    probes = {}
    for group in groups:
        given = yield from trials.input_with(group)
        probes[given.text] = given
    return sorted(probes.values(), key=lambda given: given.squares)


def _far_cases(problem: Problem) -> Work[list[Case]]:
    """Returns cases whose ends are too far apart for any search, to catch an edit that loops."""
    random, cases = Random(0), []
    for _ in range(_FAR_CASES):
        cases.append((yield from made_up(problem, random, "largest")))
    return [case for case in cases if (case.start[0] - case.goal[0]) ** 2 > _LARGEST_BOARD]


def _squares_searched(case: Case) -> int:
    """No program searches all of a huge board, so that counts as a small one."""
    return case.board.area if case.board.area <= _LARGEST_BOARD else _SMALL_BOARD


def _varied(cases: list[Case], answers: dict[Case, str]) -> list[Case]:
    """Returns a case for each answer, then another for each, and so on."""
    by_answer = defaultdict(list)
    for case in Random(0).sample(cases, len(cases)):
        by_answer[answers[case]].append(case)
    return [case for turn in zip_longest(*by_answer.values()) for case in turn if case]


def nearness(trial: Trial) -> float:
    """Returns 1 for a right output, and otherwise less the more of it is wrong. A crash is 0."""
    if not trial.failure:
        return 1
    if trial.failure == "layout":
        return 0.85
    if trial.failure != "wrong":
        return 0
    expected, actual = tokens(trial.input.solution.output), tokens(trial.run.output)
    # What is printed too much may come before the answer, or after it.
    same = max(sum(map(_alike, expected[::way], actual[::way])) for way in (1, -1))
    fewest, most = sorted((len(expected), len(actual)))
    return 0.05 + (0.15 * fewest + 0.55 * same) / max(most, 1)


def harm(before: Trial, after: Trial) -> float:
    """Returns the share of the answers that were right `before`, and are wrong `after`."""
    expected = tokens(before.input.solution.output)
    words = zip_longest(expected, tokens(before.run.output), tokens(after.run.output))
    broken = sum(right is not None and right == old != new for right, old, new in words)
    return broken / max(len(expected), 1) if after.failure else 0


def _alike(expected: str, actual: str) -> float:
    if expected == actual:
        return 1
    are_numbers = all(word.isdecimal() and len(word) < 19 for word in (expected, actual))
    return (
        0.3 * min(int(expected), int(actual)) / max(int(expected), int(actual), 1)
        if are_numbers
        else 0
    )
