"""The search among candidate edits.

A round tries every edit of one program, the likeliest first. If none makes it right, those that
bring its outputs nearest are kept, and the next round begins from the best that has been kept.
Two common bugs are likelier than one rare one, so before a round comes to its rare edits, the
search follows the one that has helped most so far.
"""

from typing import NamedTuple

from horsepath.programs.fixing.builds import Builds, Edits
from horsepath.programs.fixing.edits import Edit, Hints
from horsepath.programs.fixing.partial import progress_with
from horsepath.programs.fixing.probes import Probe, probes_for
from horsepath.programs.fixing.proving import Proof, proved
from horsepath.programs.fixing.rounds import Round
from horsepath.programs.fixing.sieve import Outcome
from horsepath.programs.kinds import Cause
from horsepath.programs.report import Fix
from horsepath.programs.testing.checks import faults_on
from horsepath.programs.testing.inputs import Inputs
from horsepath.programs.testing.trials import Trial, Trials
from horsepath.work import Work, part

_MOST_EDITS, _MOST_PROOFS, _MOST_KEPT = 4, 6, 2
_LEAST_GAIN = 0.15  # in nearness, summed over the probes
_CLEAR_GAIN = 0.03  # in mean nearness
_FOR_LIKELIEST = 0.2  # of the effort, so that a false lead leaves enough for the rare edits
_FOR_SURE = 0.15  # the gain that is granted to an edit of what is hardly ever right
_FOR_EACH_EDIT = 0.06  # taken off the score of an attempt
_LARGE_INPUT, _MANY_CASES = 400, 3  # squares, cases


class FoundFix(NamedTuple):
    """A fix, and what each of its edits shows to be wrong."""

    fix: Fix
    causes: list[Cause]
    has_failure: bool
    """Whether the changed program is known to be wrong still, and not merely undecided."""


class _Attempt(NamedTuple):
    """The original with some `edits`, which is still `failing`. The best `score` is tried first."""

    edits: Edits
    score: float
    failing: Trial
    hints: Hints | None = None


def find_fix(
    trials: Trials, inputs: Inputs, failing: Trial, hints: Hints, steps: int
) -> Work[FoundFix | None]:
    """Returns the fix of a program that fails as in `failing`, on which it took so many `steps`.

    If no complete fix is found, it returns the best that only gets further, if there is one.
    """
    usual = steps if failing.input.squares <= _LARGE_INPUT else 0
    is_slow = failing.failure == "timeout" and failing.input.squares > _LARGE_INPUT
    small = yield from probes_for(trials, inputs, is_slow)
    probes = [Probe.of(trials, each, usual) for each in small]
    builds = Builds(trials, failing)
    if not (best := (yield from _FixSearch(builds, inputs, probes, hints, steps).run())):
        return None
    edits, proof = best
    fix = proof.as_fix(builds.original.tree.text, builds.text_with(edits))
    has_failure = proof.failing is not None and not proof.is_inconclusive
    return FoundFix(fix, [edit.cause for edit in edits], has_failure)


class _FixSearch:
    def __init__(
        self, builds: Builds, inputs: Inputs, probes: list[Probe], hints: Hints, steps: int
    ) -> None:
        self._builds, self._inputs, self._probes = builds, inputs, probes
        self._faults, self._steps = hints.faults, steps
        self._waiting = [_Attempt((), 0, builds.failing, hints)]
        self._proofs: list[tuple[Edits, Proof]] = []
        self._rounds: dict[Edits, Round] = {}

    @property
    def _is_over(self) -> bool:
        return self._builds.effort.used >= 1 or len(self._proofs) >= _MOST_PROOFS

    def run(self) -> Work[tuple[Edits, Proof] | None]:
        """Returns the edits that get furthest, and what they were shown to do."""
        tried = []
        while self._waiting and not self._is_over:
            self._waiting.sort(key=lambda each: each.score)
            tried.append(attempt := self._waiting.pop())
            if (yield from part(self._exhaust(attempt), self._builds.effort.used)):
                return self._proofs[-1]
        return (yield from self._furthest([*tried[1:], *self._waiting]))

    def _exhaust(self, attempt: _Attempt) -> Work[bool]:
        """Tries each edit on top of those of `attempt`. Returns whether the fix is complete."""
        if not (round_ := (yield from self._round_of(attempt))):
            return False
        if (yield from self._try_likeliest(round_)):
            return True
        if (yield from self._completes(round_, round_.all)):
            return True
        if self._has_room_after(round_):
            outcomes = yield from round_.outcomes(is_rough=False)
            self._keep(outcomes, round_, baseline=(yield from round_.score()))
        return False

    def _try_likeliest(self, round_: Round) -> Work[bool]:
        """Tries only the likeliest edits, and goes on from one that clearly helps."""
        for edits in round_.before_variants, round_.likeliest:
            waiting = len(self._waiting)
            if (yield from self._completes(round_, edits)):
                return True
            if not self._has_room_after(round_) or self._builds.effort.used > _FOR_LIKELIEST:
                break
            if refuted := self._waiting[waiting:]:
                later = yield from self._round_of(max(refuted, key=lambda each: each.score))
            else:
                later = yield from self._after_best(round_)
            if later:
                return (yield from self._try_likeliest(later))
        return False

    def _after_best(self, round_: Round) -> Work[Round | None]:
        """Returns the round after the edit that has helped most, if one clearly has."""
        outcomes = yield from round_.outcomes(is_rough=True)
        best = max(outcomes, key=lambda each: each.merit, default=None)
        if best is None or best.score < (yield from round_.score()) + _CLEAR_GAIN:
            return None
        if not round_.is_alone(best.edit):
            return round_.after(best)
        return (yield from self._round_of(_Attempt(round_.with_edit(best.edit), 0, best.failing)))

    def _completes(self, round_: Round, edits: list[Edit]) -> Work[bool]:
        while not self._is_over and (passing := (yield from round_.next_passing(edits))):
            if (yield from self._prove(passing, round_.probes)):
                return True
        return False

    def _has_room_after(self, round_: Round) -> bool:
        return len(round_.edits) + 1 < _MOST_EDITS and not self._is_over

    def _round_of(self, attempt: _Attempt) -> Work[Round | None]:
        """Returns the round that begins from `attempt`; None if that cannot be built."""
        builds, edits = self._builds, attempt.edits
        if edits not in self._rounds and (trials := (yield from builds.trials_with(edits))):
            failing = yield from trials.of(attempt.failing.input)
            hints = yield from self._hints_for(trials, failing, attempt.hints)
            steps = self._steps if failing.input is builds.failing.input else 0
            probes = [Probe.of(trials, failing.input, steps), *self._probes]
            self._rounds[edits] = Round(builds, edits, trials, hints, probes, bool(failing.failure))
        return self._rounds.get(edits)

    def _hints_for(self, trials: Trials, failing: Trial, known: Hints | None) -> Work[Hints]:
        """Returns the `known` hints, or the faults of a crash, a large input or the original."""
        is_large = failing.input.squares > _LARGE_INPUT
        hints = known or Hints(faults=self._faults)
        if not known and (is_large or failing.failure == "crash"):
            hints = Hints(faults=(yield from faults_on(trials, failing.input)))
        return hints._replace(
            kinds=hints.kinds or [fault.cause.kind for fault in hints.faults],
            expected=failing.input.solution.output,
            actual=failing.run.output,
            is_large=is_large or len(failing.cases) > _MANY_CASES or not failing.failure,
        )

    def _keep(self, outcomes: list[Outcome], round_: Round, baseline: float) -> None:
        """Keeps the best few of each promising sort for later rounds, no two on one line."""
        least = baseline + _LEAST_GAIN / (len(self._probes) + 1)
        gains = [each for each in outcomes if each.score > least]
        # Two bugs may hide each other, so that to fix one gains nothing, or even does harm.
        others = [each for each in outcomes if each.score <= least]
        nearest = [each for each in others if each.is_nearest]
        sure = [each._replace(score=baseline + _FOR_SURE) for each in others if each.edit.is_sure]
        for promising in gains, nearest, sure:
            by_line: dict[int | None, Outcome] = {}
            for each in sorted(promising, key=lambda each: each.merit, reverse=True):
                by_line.setdefault(each.edit.cause.line, each)
            for best in [*by_line.values()][:_MOST_KEPT]:
                edits = round_.with_edit(best.edit)
                score = best.merit - _FOR_EACH_EDIT * len(edits)
                self._waiting.append(_Attempt(edits, score, best.failing))

    def _prove(self, edits: Edits, probes: list[Probe]) -> Work[bool]:
        """Returns whether the program with `edits` fails nowhere in the whole test."""
        text_with = self._builds.text_with
        if any(text_with(edits) == text_with(earlier) for earlier, _ in self._proofs):
            return False
        trials = yield from self._builds.trials_with(edits)
        assert trials
        proof = yield from proved(trials, self._inputs, [self._builds.failing.input])
        self._proofs.append((edits, proof))
        if (failing := proof.failing) is None or proof.is_inconclusive:
            return True
        self._builds.rule_out(edits)
        if failing.failure and failing.input.squares <= 20 * _LARGE_INPUT:
            probes.append(Probe.of(trials, failing.input))
            self._probes.append(probes[-1])
        if len(edits) < _MOST_EDITS:
            score = 1 + proof.passed / 1000 - len(self._proofs) / 100
            hints = Hints(faults=proof.faults) if proof.faults else None
            self._waiting.append(_Attempt(edits, score, failing, hints))
        return False

    def _furthest(self, attempts: list[_Attempt]) -> Work[tuple[Edits, Proof] | None]:
        """Returns a partial fix: one that passes all small inputs, or else one that fixes many."""
        if self._proofs:
            edits, proof = min(self._proofs, key=lambda each: (-each[1].passed, len(each[0])))
            if proof.faults or (proof.failing and proof.failing.input.squares > _LARGE_INPUT):
                return edits, proof
        attempts.sort(key=lambda each: (len(each.edits), -each.score))
        for attempt in attempts[:_MOST_KEPT]:
            if progress := (yield from progress_with(attempt.edits, self._builds, self._probes)):
                return attempt.edits, progress
        return None
