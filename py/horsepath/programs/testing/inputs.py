"""The inputs that a program is tried on, in order. They are kept, so that a class shares them."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from horsepath.judges.case import Case
from horsepath.judges.formats.generator import Scale
from horsepath.judges.problem import Problem
from horsepath.judges.solving import Solution, solve_work
from horsepath.programs.generating import (
    edge_cases,
    hard_cases,
    made_up,
    packed,
    random_cases,
    sample_cases,
    small_cases,
)
from horsepath.work import Work, part

ROUNDS, _FEWEST_ROUNDS, _FRESH_ROUNDS = 60, 10, 20
_MOST_CASES = 2000
_LARGE_BOARD = 10**6
_AREAS, _RANDOM_BOARDS = (16, 36, 64, 120, 250, 500, 1000), 60  # of the growing cases
_LARGEST_INPUTS = 3  # where an input has only one case


class Input(NamedTuple):
    """One input, with the right answers."""

    text: str
    solution: Solution

    @classmethod
    def holding(cls, problem: Problem, cases: Sequence[Case]) -> Work[Input]:
        """The input with these cases."""
        text = problem.written(cases)
        solution = yield from solve_work(problem, text)
        return cls(text, solution._replace(cases=list(cases)))

    @property
    def cases(self) -> Sequence[Case]:
        """What it asks."""
        return self.solution.cases

    @property
    def squares(self) -> int:
        """The squares on all its boards. A board without edges counts as a large one."""
        return sum(min(case.board.area, _LARGE_BOARD) for case in self.cases)


class Inputs:
    """The sample, the edge cases, the hard and the largest ones, then `rounds` random inputs."""

    def __init__(self, problem: Problem, seed: int = 0, rounds: int = ROUNDS) -> None:
        self.problem, self.seed, self.rounds = problem, seed, rounds
        self.is_listed = False
        self._random = Random(seed)
        self._inputs: list[Input] = []
        self._texts: set[str] = set()
        self._stage = -4  # the random rounds count from 0
        self._small: dict[Case, str] = {}
        self._edges: list[Case] = []

    @classmethod
    def listed(cls, problem: Problem, inputs: Sequence[Input]) -> Inputs:
        """Returns just these inputs."""
        made = cls(problem, rounds=0)
        made._inputs, made._stage, made.is_listed = [*inputs], 0, True
        return made

    def fresh(self) -> Inputs:
        """Returns random inputs from another seed, which have played no part in finding a fix."""
        made = Inputs(self.problem, self.seed + 1, min(self.rounds, _FRESH_ROUNDS))
        made._stage = 0
        return made

    @property
    def progress(self) -> float:
        """The fraction that has been made."""
        return (self._stage + 4) / (self.rounds + 4)

    @property
    def has_given_enough(self) -> bool:
        """Whether the chosen inputs have all been given, and some random ones."""
        return self._stage > _FEWEST_ROUNDS

    def small(self) -> Work[dict[Case, str]]:
        """Many small cases, with the right output for each."""
        self._small = self._small or (yield from part(small_cases(self.problem), None))
        return self._small

    def edges(self) -> Work[list[Case]]:
        """The few small cases that tell the known mistakes apart."""
        small = yield from self.small()
        self._edges = self._edges or (yield from part(edge_cases(self.problem, small), None))
        return self._edges

    def growing(self) -> Work[list[Case]]:
        """Cases of rising size, each among the hardest of its size. Slowness shows on these."""
        if self.is_listed:
            return []
        answers, random = dict((yield from self.small())), Random(0)
        for _ in range(0 if self.problem.size else _RANDOM_BOARDS):
            answers.setdefault((yield from made_up(self.problem, random, "any")), "")

        def hardness(case: Case) -> tuple[int, ...]:
            apart = abs(case.start[0] - case.goal[0]) + abs(case.start[1] - case.goal[1])
            return min(case.board.rows, case.board.cols), case.moves, len(answers[case]), apart

        groups = ([c for c in answers if max(c.board.area, 8 * c.moves) <= area] for area in _AREAS)
        return [max(group, key=hardness) for group in groups if group]

    def get(self, number: int) -> Work[Input | None]:
        """The input with this number, from 0; None past the last. No two are the same."""
        while number >= len(self._inputs) and self._stage < self.rounds:
            for cases in (yield from part(self._next_stage(), self.progress)):
                if (text := self.problem.written(cases)) not in self._texts:
                    made = yield from part(Input.holding(self.problem, cases), self.progress)
                    self._inputs.append(made)
                    self._texts.add(text)
            self._stage += 1
        return self._inputs[number] if number < len(self._inputs) else None

    def count(self) -> Work[int]:
        """How many there are, once all are made."""
        while (yield from self.get(len(self._inputs))):
            pass
        return len(self._inputs)

    def _next_stage(self) -> Work[list[list[Case]]]:
        problem, random = self.problem, self._random
        if self._stage == -4:
            return [(yield from sample_cases(problem))]
        if self._stage == -3:
            return packed(problem, (yield from self.edges()))
        if self._stage == -2:
            return packed(problem, (yield from hard_cases(problem)))
        if self._stage == -1:
            largest = []
            for _ in range(_LARGEST_INPUTS if problem.cases.kind == "fixed" else 1):
                largest.append((yield from random_cases(problem, random, "largest", _MOST_CASES)))
            return largest
        scale: Scale = "any" if self._stage % 2 else "edge"
        return [(yield from random_cases(problem, random, scale, random.randint(1, 20)))]
