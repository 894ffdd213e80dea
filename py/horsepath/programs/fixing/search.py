"""The search among candidate edits.

Each round tries every edit of one program, the likeliest first. If none makes it right, those that
bring its outputs nearest are kept, and the next round begins from the best that has been kept.
"""

from itertools import groupby
from typing import NamedTuple

from horsepath.programs.fixing.builds import Builds, Edits, with_header
from horsepath.programs.fixing.edits import Code, Edit, Hints, edits_of
from horsepath.programs.fixing.partial import progress_with
from horsepath.programs.fixing.probes import Probe, probes_for
from horsepath.programs.fixing.proving import Proof, proved
from horsepath.programs.fixing.sieve import Outcome, Sieve
from horsepath.programs.kinds import Cause
from horsepath.programs.report import Fix
from horsepath.programs.source.splices import Splice
from horsepath.programs.testing.checks import faults_on
from horsepath.programs.testing.inputs import Inputs
from horsepath.programs.testing.trials import Trial, Trials
from horsepath.programs.toolchain.draft import Draft
from horsepath.work import Work, part

_MOST_EDITS, _MOST_PROOFS, _MOST_KEPT = 4, 6, 2
_MOST_VARIANTS = 2500
_MOST_ALONE = {"c": 12, "cpp": 5, "python": 30, "java": 20}  # in one round
_WORTH_ANOTHER_BUILD = 3  # the rarity up to which an edit is built alone in later rounds too
_LEAST_GAIN = 0.15  # in nearness, summed over the probes
_FOR_SURE = 0.15  # the gain that is granted to an edit of what is hardly ever right
_FOR_RARITY, _FOR_EACH_EDIT = 0.03, 0.06  # taken off the score of an attempt
_LARGE_INPUT, _MANY_CASES = 400, 3  # squares, cases


class Found(NamedTuple):
    """A fix, and what each of its edits shows to be wrong."""

    fix: Fix
    causes: list[Cause]
    has_failure: bool
    """Whether the changed program is known to be wrong still, and not only in doubt."""


class _Attempt(NamedTuple):
    """The original with some `edits`, which is still `failing`. The best `score` is tried first."""

    edits: Edits
    score: float
    failing: Trial
    hints: Hints | None = None


def find_fix(
    trials: Trials, inputs: Inputs, failing: Trial, hints: Hints, steps: int
) -> Work[Found | None]:
    """Returns the fix of a program that fails as in `failing`, on which it took so many `steps`.

    If no complete fix is found, it returns the best that only gets further, if there is one.
    """
    usual = steps if failing.input.squares <= _LARGE_INPUT else 0
    is_slow = failing.failure == "timeout" and failing.input.squares > _LARGE_INPUT
    small = yield from probes_for(trials, inputs, is_slow)
    probes = [Probe.of(trials, each, usual) for each in small]
    builds = Builds(trials, failing)
    if not (best := (yield from _Search(builds, inputs, probes, hints, steps).run())):
        return None
    edits, proof = best
    fix = proof.as_fix(builds.original.tree.text, builds.text_with(edits))
    has_failure = proof.failing is not None and not proof.is_in_doubt
    return Found(fix, [edit.cause for edit in edits], has_failure)


def _splices_of(edits: Edits) -> frozenset[Splice]:
    return frozenset(splice for edit in edits for splice in edit.splices)


class _Search:
    def __init__(
        self, builds: Builds, inputs: Inputs, probes: list[Probe], hints: Hints, steps: int
    ) -> None:
        self._builds, self._inputs, self._probes = builds, inputs, probes
        self._faults, self._steps = hints.faults, steps
        self._waiting = [_Attempt((), 0, builds.failing, hints)]
        self._proofs: list[tuple[Edits, Proof]] = []
        self._wrong: set[frozenset[Splice]] = set()
        """The changes that gave a wrong answer as variants, and so are not worth a build."""

    @property
    def _is_over(self) -> bool:
        return self._builds.effort.used >= 1 or len(self._proofs) >= _MOST_PROOFS

    def run(self) -> Work[tuple[Edits, Proof] | None]:
        """Returns the edits that get furthest, and what they were shown to do."""
        tried = []
        while self._waiting and not self._is_over:
            self._waiting.sort(key=lambda each: each.score)
            tried.append(attempt := self._waiting.pop())
            if (yield from part(self._round(attempt), self._builds.effort.used)):
                return self._proofs[-1]
        return (yield from self._furthest([*tried[1:], *self._waiting]))

    def _round(self, attempt: _Attempt) -> Work[bool]:
        """Tries each edit on top of those of `attempt`. Returns whether one completes the fix."""
        builds = self._builds
        trials = yield from builds.trials_with(attempt.edits)
        if not (trials and trials.subject.program):
            return False
        failing = yield from trials.of(attempt.failing.input)
        hints = yield from self._hints_for(trials, failing, attempt.hints)
        code = Code(trials.subject.program.tree, trials.problem, hints)
        combined = self._candidates(code, trials.subject.program.draft, attempt.edits)
        steps = self._steps if failing.input is builds.failing.input else 0
        probes = [Probe.of(trials, failing.input, steps), *self._probes]
        variants = [each for each in combined if failing.failure and not self._is_alone(each)]
        sieve, built_alone = Sieve(trials, variants, probes, builds.effort), list[Edit]()
        for is_alone, group in groupby(combined, self._is_alone):
            edits = [each for each in group if is_alone or variants]
            while edits and not self._is_over:
                edit = edits[0] if is_alone else (yield from sieve.first_passing(edits))
                if edit is None:
                    break
                del edits[: edits.index(edit) + 1]
                if not (
                    yield from builds.passes(combined[edit], probes if is_alone else probes[:1])
                ):
                    built_alone += [edit] * is_alone
                elif (yield from self._prove(combined[edit], probes)):
                    return True
        self._wrong.update(_splices_of(combined[edit]) for edit in sieve.wrong)
        if len(attempt.edits) + 1 < _MOST_EDITS and not self._is_over:
            baseline, _ = yield from builds.scored(attempt.edits, probes)
            outcomes = []
            for edit in built_alone:
                score, still_failing = yield from builds.scored(combined[edit], probes)
                outcomes += [Outcome(edit, score, still_failing)] if still_failing else []
            outcomes += (yield from sieve.nearest()) if variants else []
            self._keep(outcomes, combined, baseline)
        return False

    def _hints_for(self, trials: Trials, failing: Trial, known: Hints | None) -> Work[Hints]:
        """Returns the `known` hints, or the faults of a crash, a large input or the original."""
        is_large = failing.input.squares > _LARGE_INPUT
        hints = known or Hints(faults=self._faults)
        if not known and (is_large or failing.failure == "crash"):
            hints = Hints(faults=(yield from faults_on(trials, failing.input)))
        return hints._replace(
            expected=failing.input.solution.output,
            actual=failing.run.output,
            is_large=is_large or len(failing.cases) > _MANY_CASES or not failing.failure,
        )

    def _is_alone(self, edit: Edit) -> bool:
        return edit.is_alone or self._builds.language == "java"

    def _candidates(self, code: Code, draft: Draft, earlier: Edits) -> dict[Edit, Edits]:
        """Returns the edits of `code` to try, each with all that it changes in the original."""
        combined, room = {}, {True: _MOST_ALONE[self._builds.language], False: _MOST_VARIANTS}
        # The page casts printf's arguments to suit its format, and a variant would keep the casts.
        cast_lines = {note.line for note in draft.warnings if note.code == "habit_format"}
        for edit in edits_of(code):
            if edit.cause.line in cast_lines and any("%l" in each.text for each in edit.splices):
                edit = edit._replace(is_alone=True)
            is_too_dear = earlier and edit.is_alone and edit.rarity > _WORTH_ANOTHER_BUILD
            if is_too_dear or not room[self._is_alone(edit)]:
                continue
            if rebased := self._builds.rebased(with_header(edit, code.tree), earlier, code.tree):
                room[self._is_alone(edit)] -= 1
                combined[edit] = (*earlier, rebased)
        return combined

    def _keep(self, outcomes: list[Outcome], combined: dict[Edit, Edits], baseline: float) -> None:
        """Keeps the best few of each promising sort for later rounds, no two on one line."""

        def merit(outcome: Outcome) -> float:
            cost = _FOR_RARITY * outcome.edit.rarity + _FOR_EACH_EDIT * len(combined[outcome.edit])
            return outcome.score - cost

        least = baseline + _LEAST_GAIN / (len(self._probes) + 1)
        gains = [each for each in outcomes if each.score > least]
        # Two bugs may hide each other, so that to fix one gains nothing, or even does harm.
        others = [each for each in outcomes if each.score <= least]
        nearest = [each for each in others if each.is_nearest]
        sure = [each._replace(score=baseline + _FOR_SURE) for each in others if each.edit.is_sure]
        for promising in gains, nearest, sure:
            by_line: dict[int | None, Outcome] = {}
            for each in sorted(promising, key=merit, reverse=True):
                by_line.setdefault(each.edit.cause.line, each)
            for best in [*by_line.values()][:_MOST_KEPT]:
                self._waiting.append(_Attempt(combined[best.edit], merit(best), best.failing))

    def _prove(self, edits: Edits, probes: list[Probe]) -> Work[bool]:
        """Returns whether `edits`, less any that are not needed, fail nowhere in the whole test."""
        first = Probe(self._builds.failing.input, 0)
        for edit in edits[:-1]:
            fewer = tuple(each for each in edits if each is not edit)
            may_pass = _splices_of(fewer) not in self._wrong
            if may_pass and (yield from self._builds.passes(fewer, [first, *probes])):
                edits = fewer
        trials = yield from self._builds.trials_with(edits)
        assert trials
        proof = yield from proved(trials, self._inputs, [first.input])
        self._proofs.append((edits, proof))
        if (failing := proof.failing) is None or proof.is_in_doubt:
            return True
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
