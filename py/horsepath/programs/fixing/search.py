"""The search among candidate edits.

Each round tries every edit of one program, the likeliest first. If none makes it right, those that
bring its outputs nearest are kept, and the next round begins from the best that has been kept.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from horsepath.errors import Note
from horsepath.programs.fixing.edits import Code, Edit, Hints, edits_of
from horsepath.programs.fixing.effort import Effort
from horsepath.programs.fixing.probes import Probe, nearness, probes_for
from horsepath.programs.fixing.proving import Proof, changes_between, proved
from horsepath.programs.fixing.sieve import Outcome, Sieve
from horsepath.programs.kinds import Cause
from horsepath.programs.report import Fix
from horsepath.programs.source.splices import Splice, before_splices, spliced
from horsepath.programs.source.tree import Tree
from horsepath.programs.testing.checks import faults_on
from horsepath.programs.testing.inputs import Inputs
from horsepath.programs.testing.subject import Subject
from horsepath.programs.testing.trials import Trial, Trials
from horsepath.programs.toolchain.building import Program
from horsepath.programs.tracing.faults import Fault
from horsepath.work import Work, part

__all__ = ["Found", "find_fix"]

_MOST_EDITS, _MOST_PROOFS, _MOST_KEPT = 4, 6, 2
_MOST_VARIANTS = 2500
_MOST_ALONE = {"c": 12, "cpp": 5, "python": 30, "java": 20}  # in one round
_WORTH_ANOTHER_BUILD = 3  # the rarity up to which an edit is built alone in later rounds too
_FOR_SURE = 0.15  # the gain that is granted to an edit of what is hardly ever right
_LEAST_GAIN = 0.15  # in nearness, summed over the probes
_SHARE_GAINED = 0.3  # the answers that a partial fix gets right, for each probe that still fails
_LARGE_INPUT, _MANY_CASES = 400, 3  # squares, cases

Edits = tuple[Edit, ...]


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
    assert trials.subject.program
    usual = steps if failing.input.squares <= _LARGE_INPUT else 0
    probes = [Probe.of(trials, each, usual) for each in (yield from probes_for(trials, inputs))]
    search = _Search(trials, trials.subject.program, inputs, failing, probes, steps)
    return (yield from search.run(hints))


class _Search:
    def __init__(
        self,
        trials: Trials,
        original: Program,
        inputs: Inputs,
        failing: Trial,
        probes: list[Probe],
        steps: int,
    ) -> None:
        self._trials, self._original, self._inputs = trials, original, inputs
        self._failing, self._probes, self._steps = failing, probes, steps
        self._language = original.tree.language
        self._effort = Effort(self._language)
        self._built: dict[str, Trials | None] = {original.tree.text: trials}
        self._waiting: list[_Attempt] = []
        self._faults: Sequence[Fault] = ()
        self._proofs: list[tuple[Edits, Proof]] = []

    @property
    def _is_over(self) -> bool:
        return self._effort.used >= 1 or len(self._proofs) >= _MOST_PROOFS

    def run(self, hints: Hints) -> Work[Found | None]:
        """Returns what the rounds find."""
        self._waiting, tried = [_Attempt((), 0, self._failing, hints)], []
        self._faults = hints.faults
        while self._waiting and not self._is_over:
            self._waiting.sort(key=lambda each: each.score)
            tried.append(attempt := self._waiting.pop())
            if (yield from part(self._round(attempt), self._effort.used)):
                return self._found(*self._proofs[-1])
        return (yield from self._partial([*tried[1:], *self._waiting]))

    def _round(self, attempt: _Attempt) -> Work[bool]:
        """Tries each edit on top of those of `attempt`. Returns whether one completes the fix."""
        trials = yield from self._with(attempt.edits)
        if not (trials and trials.subject.program):
            return False
        tree, failing = trials.subject.program.tree, (yield from trials.of(attempt.failing.input))
        hints = yield from _hints_for(trials, failing, attempt.hints, self._faults)
        combined = self._candidates(Code(tree, trials.problem, hints), attempt.edits)
        steps = self._steps if failing.input is self._failing.input else 0
        probes = [Probe.of(trials, failing.input, steps), *self._probes]
        variants = [each for each in combined if failing.failure and not self._is_alone(each)]
        sieve, outcomes = Sieve(trials, variants, probes, self._effort), []
        for is_alone, group in groupby(combined, self._is_alone):
            edits = [each for each in group if is_alone or variants]
            while edits and not self._is_over:
                edit = edits[0] if is_alone else (yield from sieve.first_passing(edits))
                if edit is None:
                    break
                del edits[: edits.index(edit) + 1]
                tried_on = probes if is_alone else probes[:1]
                score, still_failing = yield from self._plainly(combined[edit], tried_on)
                if still_failing and is_alone:
                    outcomes.append(Outcome(edit, score, still_failing))
                if not still_failing and (yield from self._prove(combined[edit], probes)):
                    return True
        if len(attempt.edits) + 1 < _MOST_EDITS and not self._is_over:
            baseline, _ = yield from self._plainly(attempt.edits, probes)
            outcomes += (yield from sieve.nearest()) if variants else []
            gains = [o for o in outcomes if (o.score - baseline) * len(probes) > _LEAST_GAIN]
            self._keep_best(gains, combined)
            # Two bugs may hide each other, so that to fix one breaks what was right by luck.
            self._keep_best([o for o in outcomes if o.is_nearest and o not in gains], combined)
            sure = [o for o in outcomes if o.edit.is_sure and o not in gains]
            self._keep_best([o._replace(score=baseline + _FOR_SURE) for o in sure], combined)
        return False

    def _is_alone(self, edit: Edit) -> bool:
        return edit.is_alone or self._language == "java"

    def _candidates(self, code: Code, earlier: Edits) -> dict[Edit, Edits]:
        """Returns the edits of `code` to try, each with all that it changes in the original."""
        combined, room = {}, {True: _MOST_ALONE[self._language], False: _MOST_VARIANTS}
        for edit in edits_of(code):
            if earlier and edit.is_alone and edit.rarity > _WORTH_ANOTHER_BUILD:
                continue
            if room[self._is_alone(edit)] and (rebased := self._rebased(edit, earlier, code.tree)):
                room[self._is_alone(edit)] -= 1
                combined[edit] = (*earlier, rebased)
        return combined

    def _rebased(self, edit: Edit, earlier: Edits, edited: Tree) -> Edit | None:
        """Returns an edit of `edited` as one of the original; None if it touches new text."""
        if not earlier:
            return edit
        made = [each for other in earlier for each in other.splices]
        splices = [moved for each in edit.splices if (moved := before_splices(each, made))]
        if len(splices) < len(edit.splices):
            return None
        line_end = edited.line_starts[edit.cause.line or 1] - 1
        place = before_splices(Splice(line_end, line_end, ""), made) or splices[0]
        cause = edit.cause.on_line(self._original.tree.line_at(place.start))
        return edit._replace(splices=tuple(splices), cause=cause)

    def _keep_best(self, outcomes: list[Outcome], combined: dict[Edit, Edits]) -> None:
        """Keeps the best few for later rounds, no two of them on one line."""

        def merit(outcome: Outcome) -> float:
            return outcome.score - 0.03 * outcome.edit.rarity - 0.06 * len(combined[outcome.edit])

        by_line: dict[int | None, Outcome] = {}
        for each in sorted(outcomes, key=merit, reverse=True):
            by_line.setdefault(each.edit.cause.line, each)
        for best in [*by_line.values()][:_MOST_KEPT]:
            self._waiting.append(_Attempt(combined[best.edit], merit(best), best.failing))

    def _prove(self, edits: Edits, probes: list[Probe]) -> Work[bool]:
        """Returns whether `edits`, less any that are not needed, pass the whole test."""
        for edit in edits[:-1]:
            fewer = tuple(each for each in edits if each is not edit)
            checked_on = [Probe(self._failing.input, 0), *probes]
            if not (yield from self._plainly(fewer, checked_on, is_scored=False))[1]:
                edits = fewer
        trials = yield from self._with(edits)
        assert trials
        proof = yield from proved(trials, self._inputs, [self._failing.input])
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

    def _with(self, edits: Edits) -> Work[Trials | None]:
        """Returns the trials of the original with `edits`, built plainly; None if it cannot be."""
        text = self._text_with(edits)
        if text not in self._built:
            self._effort.add_build()
            subject = Subject.of((yield from self._original.rebuilt(text)))
            self._built[text] = self._trials.of_another(subject) if subject.is_runnable else None
        return self._built[text]

    def _text_with(self, edits: Edits) -> str:
        return spliced(self._original.tree.text, [each for edit in edits for each in edit.splices])

    def _plainly(
        self, edits: Edits, probes: Sequence[Probe], is_scored: bool = True
    ) -> Work[tuple[float, Trial | None]]:
        """Returns the mean nearness of a plain build over `probes`, and its first failure.

        The probes after a run that had to be stopped count as failed.
        """
        trials, done = (yield from self._with(edits)), list[Trial]()
        if trials is None:
            return 0, self._failing
        for probe in probes:
            done.append(trial := (yield from trials.of(probe.input, 2 * trials.short_limit)))
            is_stopped = trial.failure in ("timeout", "runaway")
            self._effort.add_run(is_stopped)
            if is_stopped or (trial.failure and (not is_scored or self._language == "java")):
                break
        failing = next((each for each in done if each.failure), None)
        return sum(map(nearness, done)) / len(probes), failing

    def _partial(self, attempts: list[_Attempt]) -> Work[Found | None]:
        """Returns the edits that get furthest: they fix the failing input, and break no probe."""
        if self._proofs:
            edits, proof = min(self._proofs, key=lambda each: (-each[1].passed, len(each[0])))
            is_large = proof.failing and proof.failing.input.squares > _LARGE_INPUT
            if proof.faults or is_large:
                return self._found(edits, proof)
        attempts.sort(key=lambda each: (len(each.edits), -each.score))
        for attempt in attempts[:_MOST_KEPT]:
            if progress := (yield from self._progress_with(attempt.edits)):
                return self._found(attempt.edits, progress)
        return None

    def _progress_with(self, edits: Edits) -> Work[Proof | None]:
        """Returns how far `edits` get, if they fix the failing input and too much for luck."""
        trials, gained, failing = (yield from self._with(edits)), set[str](), []
        if not trials or (yield from self._plainly(edits, [Probe(self._failing.input, 0)]))[1]:
            return None
        for probe in self._probes:
            before = yield from self._trials.of(probe.input, trials.short_limit)
            after = yield from trials.of(probe.input, trials.short_limit)
            if after.failure == "timeout" or (after.failure and not before.failure):
                return None
            if before.failure and not after.failure:
                gained.add(probe.input.solution.output)
            failing += [after] * bool(after.failure)
        passed = len(self._probes) - len(failing) + 1
        is_no_luck = len(gained) >= 2 and len(gained) >= _SHARE_GAINED * len(failing)
        if not (failing and is_no_luck):
            return None
        known = {
            fault.cause.kind for fault in (yield from faults_on(self._trials, self._failing.input))
        }
        faults = yield from faults_on(trials, self._failing.input)
        return Proof(passed, failing[0]) if all(f.cause.kind in known for f in faults) else None

    def _found(self, edits: Edits, proof: Proof) -> Found:
        text = self._text_with(edits)
        changes = changes_between(self._original.tree.text, text)
        still_fails = proof.failing.input.text if proof.failing else ""
        fix = Fix(text, changes, proof.failing is None, proof.passed, _note_on(proof), still_fails)
        has_failure = proof.failing is not None and not proof.is_in_doubt
        return Found(fix, [edit.cause for edit in edits], has_failure)


def _hints_for(
    trials: Trials, failing: Trial, known: Hints | None, faults: Sequence[Fault]
) -> Work[Hints]:
    """Returns the `known` hints, or else the faults of a crash, a large input or the original."""
    is_large = failing.input.squares > _LARGE_INPUT
    hints = known or Hints(faults=faults)
    if not known and (is_large or failing.failure == "crash"):
        hints = Hints(faults=(yield from faults_on(trials, failing.input)))
    return hints._replace(
        expected=failing.input.solution.output,
        actual=failing.run.output,
        is_large=is_large or len(failing.cases) > _MANY_CASES or not failing.failure,
    )


def _note_on(proof: Proof) -> Note:
    if proof.failing is None:
        return Note("fix_complete", inputs=proof.passed)
    if proof.faults:
        return Note("fix_unclean", inputs=proof.passed, fault=proof.faults[0].cause.sentence)
    return Note("fix_in_doubt" if proof.is_in_doubt else "fix_partial", inputs=proof.passed)
