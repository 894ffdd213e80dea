"""Sifting the candidates of one round, as variants of one build, through small inputs."""

from collections.abc import Iterator, Sequence
from copy import copy
from typing import NamedTuple, Self

from horsepath.programs.fixing.edits import Edit
from horsepath.programs.fixing.effort import Effort
from horsepath.programs.fixing.probes import Probe, harm, nearness
from horsepath.programs.fixing.variants import Variant, VariantJob, Variants
from horsepath.programs.testing.trials import Trial, Trials
from horsepath.work import Work

_FEWEST_AT_A_TIME, _MOST_AT_A_TIME = 4, 100
_STEP_RATIO, _FEWEST_STEPS = 8, 5000
_MOST_COMPARED, _SAMPLED_PROBES = 24, 4
_MOST_COMPARED_ROUGHLY, _SHORTLIST = 6, 30
_SURELY_WRONG = ("wrong", "layout", "crash")
# Shares of the effort: for one batch at worst, and in one round to pass and to come near.
_A_BATCH, _FOR_PASSING, _FOR_NEAREST = 0.03, 0.5, 0.15


class Outcome(NamedTuple):
    """The mean nearness to right with `edit`, and the first trial that still fails."""

    edit: Edit
    score: float
    failing: Trial
    is_nearest: bool = False
    """Whether it does best where the program fails, whatever it does elsewhere."""

    @property
    def merit(self) -> float:
        """Its score, lowered a little for a rare edit."""
        return self.score - 0.03 * self.edit.rarity


class Sieve:
    """The variants are built when they are first needed. `probes` may grow between calls."""

    def __init__(
        self, trials: Trials, edits: Sequence[Edit], probes: list[Probe], effort: Effort
    ) -> None:
        self._trials, self._effort, self._probes = trials, effort, probes
        self._edits = dict(enumerate(edits, 1))
        self._numbers = {edit: number for number, edit in self._edits.items()}
        assert trials.subject.program
        self._variants = Variants(trials.subject.program, self._edits, effort)
        self.rare = set(edits[self._variants.first_count :])
        """The edits that are left out of the first build."""
        self._results: dict[tuple[Variant, str, int], Trial] = {}
        self._steps: dict[tuple[Variant, str, int], int] = {}
        self._judged: dict[tuple[str, str, str], Trial] = {}
        self._made: Variant = ()
        """The edits on top of which each other one is tried."""
        self._on_first: dict[int, Trial] = {}
        """The trial of each edit on the cheapest probe that the program fails."""
        self._spent = 0.0

    def after(self, edit: Edit) -> Self:
        """Returns the sieve of the program with `edit`, which needs no further build."""
        sieve = copy(self)
        sieve._made, sieve._on_first, sieve._spent = (*self._made, self._numbers[edit]), {}, 0
        return sieve

    @property
    def wrong(self) -> list[list[Edit]]:
        """The edits of each variant that has surely failed, and was not just stopped."""
        failed = {key[0] for key, trial in self._results.items() if trial.failure in _SURELY_WRONG}
        return [[self._edits[number] for number in variant] for variant in failed]

    def first_passing(self, edits: Sequence[Edit]) -> Work[Edit | None]:
        """Returns the first of `edits` that passes every probe.

        The variants that never end cost most, so all are first given a few of the steps.
        """
        if not (failing := (yield from self._failing_probes())):
            return None  # the fault does not show in this build, so every variant would pass
        first, others = failing[0], self._other_probes(failing[0])
        waiting = [self._numbers[each] for each in edits]
        waiting = [n for n in waiting if not any(self._variants.clash(m, n) for m in self._made)]
        for probe in self._with_rising_steps(first):
            stopped = []
            for numbers in self._batches(waiting, probe, _FOR_PASSING):
                results = {n: t for n, (t,) in (yield from self._tried(numbers, [probe])).items()}
                self._on_first |= results
                stopped += [n for n, trial in results.items() if trial.failure == "timeout"]
                passing = [n for n, trial in results.items() if not trial.failure]
                if number := (yield from self._first_of(passing, others)):
                    return self._edits[number]
            waiting = stopped
        return None

    def nearest(self, is_rough: bool) -> Work[list[Outcome]]:
        """Returns the edits that do best on a few failing probes, with their scores over all.

        If it `is_rough`, it compares only those tried so far that do best on two probes.
        """
        failing, gains = (yield from self._failing_probes()), dict[int, float]()
        if not (sampled := failing[:: 1 + len(failing) // (_SAMPLED_PROBES + 1)]):
            return []
        distinct: dict[object, int] = {}
        own = yield from self._own(sampled)
        promising = self._promising(is_endless=own[0].failure == "timeout")
        if is_rough:
            promising = yield from self._shortlist(promising, [sampled[0], sampled[-1]])
        for numbers in self._batches(promising, sampled[-1], self._spent + _FOR_NEAREST):
            for number, trials in (yield from self._tried(numbers, sampled)).items():
                if _effect(trials) != _effect(own):
                    gains[number] = _total(trials, own) - _total(own, own)
                    distinct.setdefault((self._edits[number].cause.line, _effect(trials)), number)
        ranked = sorted(distinct.values(), key=lambda n: 0.1 * self._edits[n].rarity - gains[n])
        sure = [number for number in ranked if self._edits[number].is_sure]
        most = _MOST_COMPARED_ROUGHLY if is_rough else _MOST_COMPARED
        best = yield from self._tried([*dict.fromkeys(sure + ranked)][:most], self._probes)
        own = yield from self._own(self._probes)
        nearest = next((number for number in best if gains[number] > 0), None)
        return [
            Outcome(self._edits[number], _total(trials, own) / len(own), failure, number == nearest)
            for number, trials in best.items()
            if (failure := _first_failure(trials))
        ]

    def _promising(self, is_endless: bool) -> list[int]:
        """Returns the edits by their nearness so far, less those that made it endless."""
        near = {number: nearness(trial) for number, trial in self._on_first.items()}
        stopped = {n for n, trial in self._on_first.items() if trial.failure == "timeout"}
        kept = [
            n for n, edit in self._edits.items() if is_endless or edit.is_sure or n not in stopped
        ]
        return sorted(kept, key=lambda number: -near.get(number, 0))

    def _shortlist(self, numbers: list[int], probes: list[Probe]) -> Work[list[int]]:
        """Returns the few of `numbers` that change the outputs for `probes` most for the better."""
        ended = [n for n in numbers if n in self._on_first and nearness(self._on_first[n])]
        own, results = (yield from self._own(probes)), (yield from self._tried(ended, probes))
        changing = [n for n, trials in results.items() if _effect(trials) != _effect(own)]
        return sorted(changing, key=lambda n: (-_total(results[n], own), n))[:_SHORTLIST]

    def _batches(self, numbers: list[int], probe: Probe, most_spent: float) -> Iterator[list[int]]:
        """Yields `numbers` in growing batches, for as long as the round can pay for them."""
        most = min(self._effort.variants_in(_A_BATCH, probe.steps), _MOST_AT_A_TIME)
        begin = 0
        while begin < len(numbers) and self._spent < most_spent:
            size = max(_FEWEST_AT_A_TIME, min(begin, most))
            yield numbers[begin : begin + size]
            begin += size

    def _first_of(self, numbers: list[int], probes: list[Probe]) -> Work[int | None]:
        """Returns the first that passes `probes`. Most fail soon, and are then left out."""
        for some in probes[:2], probes[2:8]:
            numbers = yield from self._passing(numbers, some)
        for number in numbers:
            if (yield from self._passing([number], probes[8:])):
                return number
        return None

    def _passing(self, numbers: list[int], probes: list[Probe]) -> Work[list[int]]:
        """A tour lab may be slow from some starts, so an inconclusive failure does not count."""
        results = (yield from self._tried(numbers, probes)).items()
        return [n for n, trials in results if all(not t.failure or t.inconclusive for t in trials)]

    def _failing_probes(self) -> Work[list[Probe]]:
        """Returns the probes that the program fails, the cheapest first."""
        own = yield from self._own(self._probes)
        failing = [probe for probe, trial in zip(self._probes, own, strict=False) if trial.failure]
        return sorted(failing, key=lambda probe: (probe.steps, self._own_steps(probe)))

    def _other_probes(self, first: Probe) -> list[Probe]:
        """Returns the other probes, less those on which even a right program may run out of steps.

        On those this program is far slower than on `first`, unless that is the very fault to fix.
        Right backtracking may be slow on all but the smallest boards.
        """
        others = [each for each in self._probes if each is not first]
        if self._trials.problem.question.needs_backtracking and not self._trials.is_console:
            others = [each for each in others if self._trials.is_light(each.input.cases)]
        if self._results[self._made, *first.key].failure == "timeout":
            return others
        usual = _STEP_RATIO * self._own_steps(first)
        return [e for e in others if self._own_steps(e) <= max(usual, e.steps // _STEP_RATIO)]

    def _with_rising_steps(self, probe: Probe) -> list[Probe]:
        """Returns `probe` with a few times the program's own steps, then with more, then all."""
        is_endless = self._results[self._made, *probe.key].failure == "timeout"
        own = 0 if is_endless else self._own_steps(probe)
        few, more = _FEWEST_STEPS + _STEP_RATIO * own, probe.steps // _STEP_RATIO
        # A stage pays only if it is far cheaper than the next, and a fix could finish within it.
        stages = [few] if _STEP_RATIO * few < more else []
        if 2 * own < more:
            stages.append(more)
        return [*(probe._replace(steps=steps) for steps in stages), probe]

    def _own_steps(self, probe: Probe) -> int:
        return self._steps[self._made, *probe.key]

    def _own(self, probes: list[Probe]) -> Work[list[Trial]]:
        """Returns the trials of the program with no further edit; none if it cannot be built."""
        return (yield from self._of_variants([self._made], probes)).get(self._made, [])

    def _tried(self, numbers: list[int], probes: list[Probe]) -> Work[dict[int, list[Trial]]]:
        """Returns the trials on `probes` with each of these edits that could be built."""
        results = yield from self._of_variants([(*self._made, n) for n in numbers], probes)
        return {variant[-1]: trials for variant, trials in results.items()}

    def _of_variants(
        self, variants: list[Variant], probes: list[Probe]
    ) -> Work[dict[Variant, list[Trial]]]:
        last = max((number for variant in variants for number in variant), default=0)
        if not (variants and (yield from self._variants.include(last))):
            return {}
        variants = [each for each in variants if all(n in self._variants.edits for n in each)]
        pairs = [(v, p) for v in variants for p in probes if (v, *p.key) not in self._results]
        for begin in range(0, len(pairs), 3 * _MOST_AT_A_TIME):
            yield from self._run(pairs[begin : begin + 3 * _MOST_AT_A_TIME])
        return {each: [self._results[each, *probe.key] for probe in probes] for each in variants}

    def _run(self, pairs: list[tuple[Variant, Probe]]) -> Work[None]:
        jobs = [VariantJob(v, self._trials.batch_text(p.input), p.steps) for v, p in pairs]
        most_output = max(self._trials.most_output(probe.input) for _, probe in pairs)
        before = self._effort.used
        runs = yield from self._variants.run(jobs, most_output)
        self._spent += self._effort.used - before
        for (variant, probe), (run, steps) in zip(pairs, runs, strict=True):
            self._steps[variant, *probe.key] = steps
            key = probe.input.text, run.status, run.output
            if key not in self._judged:
                self._judged[key] = yield from self._trials.judged(probe.input, run)
            self._results[variant, *probe.key] = self._judged[key]


def _effect(trials: Sequence[Trial]) -> object:
    return tuple((trial.run.status, trial.run.output) for trial in trials)


def _total(trials: Sequence[Trial], before: Sequence[Trial]) -> float:
    """An edit that only scrambles the answers gets some right by luck, but breaks as many."""
    return sum(map(nearness, trials)) - sum(map(harm, before, trials))


def _first_failure(trials: Sequence[Trial]) -> Trial | None:
    return next((trial for trial in trials if trial.failure), None)
