"""Sifting the candidates of one round, as variants of one build, through small inputs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from horsepath.programs.fixing.edits import Edit
from horsepath.programs.fixing.effort import Effort
from horsepath.programs.fixing.probes import Probe, nearness
from horsepath.programs.fixing.variants import Job, Variants
from horsepath.programs.testing.trials import Trial, Trials
from horsepath.work import Work

__all__ = ["Outcome", "Sieve"]

_AT_A_TIME = 150
_MOST_PASSING, _MOST_COMPARED, _TELLING_PROBES = 2, 24, 3
_SHARE_A_ROUND = 0.25  # of the effort, for finding those that pass; and as much for the nearest
_UNCHANGED = 0  # the number of the variant that is the program as it is


class Outcome(NamedTuple):
    """The mean nearness to right with `edit`, and the first trial that still fails."""

    edit: Edit
    score: float
    failing: Trial
    is_nearest: bool = False
    """Whether it does best where the program fails, whatever it does elsewhere."""


class Sieve:
    """The variants are built when they are first needed."""

    def __init__(
        self, trials: Trials, edits: Sequence[Edit], probes: list[Probe], effort: Effort
    ) -> None:
        self._trials, self._effort, self._probes = trials, effort, probes
        self._edits = dict(enumerate(edits, 1))
        self._numbers = {edit: number for number, edit in self._edits.items()}
        self._variants: list[Variants | None] = []
        self._results: dict[tuple[int, str], Trial] = {}
        self._judged: dict[tuple[str, str, str], Trial] = {}
        self._spent = 0.0

    def passing(self, edits: Sequence[Edit]) -> Work[list[Edit]]:
        """Returns the first few of `edits` that pass every probe."""
        probes = self._probes
        for begin in range(0, len(edits), _AT_A_TIME):
            if self._spent > _SHARE_A_ROUND:
                break
            numbers = [self._numbers[each] for each in edits[begin : begin + _AT_A_TIME]]
            for some in probes[:1], probes[1:3], probes[3:9], probes[9:]:
                results = yield from self._tried(numbers, some)
                numbers = [n for n, trials in results.items() if not _first_failure(trials)]
            if numbers:
                return [self._edits[number] for number in numbers[:_MOST_PASSING]]
        return []

    def nearest(self) -> Work[list[Outcome]]:
        """Returns the edits that do best on a few failing probes, with their scores over all."""
        telling, results = (yield from self._telling_probes()), dict[int, list[Trial]]()
        numbers = [*self._edits]
        for begin in range(0, len(numbers), _AT_A_TIME):
            if self._spent < 2 * _SHARE_A_ROUND:
                results |= yield from self._tried(numbers[begin : begin + _AT_A_TIME], telling)

        def rank(number: int) -> float:
            return 0.01 * self._edits[number].rarity - sum(map(nearness, results[number]))

        distinct: dict[object, int] = {}
        for number in sorted(results, key=rank):
            outputs = tuple(trial.run.output for trial in results[number])
            distinct.setdefault((outputs, self._edits[number].cause.line), number)
        best = yield from self._tried([*distinct.values()][:_MOST_COMPARED], self._probes)
        own = (yield from self._tried([_UNCHANGED], telling)).get(_UNCHANGED, [])
        nearest = [n for n in best if sum(map(nearness, results[n])) > sum(map(nearness, own))][:1]
        return [
            Outcome(self._edits[n], sum(map(nearness, trials)) / len(trials), failing, n in nearest)
            for n, trials in best.items()
            if (failing := _first_failure(trials))
        ]

    def _telling_probes(self) -> Work[list[Probe]]:
        """Returns a few of the probes that the program fails, from the smallest to larger ones."""
        own = (yield from self._tried([_UNCHANGED], self._probes)).get(_UNCHANGED, [])
        failing = [probe for probe, trial in zip(self._probes, own, strict=False) if trial.failure]
        return failing[:: 1 + len(failing) // _TELLING_PROBES]

    def _tried(self, numbers: list[int], probes: list[Probe]) -> Work[dict[int, list[Trial]]]:
        """Returns the trials on `probes` of those variants that could be built."""
        if not (numbers and (variants := (yield from self._built()))):
            return {}
        numbers = [n for n in numbers if n == _UNCHANGED or n in variants.edits]
        pairs = [(n, p) for n in numbers for p in probes if (n, p.input.text) not in self._results]
        for begin in range(0, len(pairs), 2 * _AT_A_TIME):
            yield from self._run(variants, pairs[begin : begin + 2 * _AT_A_TIME])
        return {n: [self._results[n, probe.input.text] for probe in probes] for n in numbers}

    def _built(self) -> Work[Variants | None]:
        if not self._variants:
            program = self._trials.subject.program
            assert program
            self._effort.add_build()
            self._variants.append((yield from Variants.of(program, [*self._edits.values()])))
        return self._variants[0]

    def _run(self, variants: Variants, pairs: list[tuple[int, Probe]]) -> Work[None]:
        jobs = [Job(n, self._trials.batch_text(probe.input), probe.steps) for n, probe in pairs]
        most_output = max(self._trials.most_output(probe.input) for _, probe in pairs)
        runs, before = (yield from variants.run(jobs, most_output)), self._effort.used
        for (number, probe), run in zip(pairs, runs, strict=True):
            self._effort.add_variant(probe.steps, run.status == "timeout")
            key = probe.input.text, run.status, run.output
            if key not in self._judged:
                self._judged[key] = yield from self._trials.judged(probe.input, run)
            self._results[number, probe.input.text] = self._judged[key]
        self._spent += self._effort.used - before


def _first_failure(trials: Sequence[Trial]) -> Trial | None:
    return next((trial for trial in trials if trial.failure), None)
