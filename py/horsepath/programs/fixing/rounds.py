"""One round of the search: the candidates for one more edit, and which of them pass or help."""

from __future__ import annotations

from copy import copy
from itertools import product, takewhile

from horsepath.programs.fixing.builds import Builds, Edits, with_header
from horsepath.programs.fixing.edits import Code, Edit, Hints, edits_of
from horsepath.programs.fixing.probes import Probe
from horsepath.programs.fixing.sieve import Outcome, Sieve
from horsepath.programs.testing.trials import Trials
from horsepath.work import Work

_MOST_VARIANTS = 2500
_MOST_ALONE = {"c": 12, "cpp": 5, "python": 30, "java": 20}
_WORTH_ANOTHER_BUILD = 3  # the rarity up to which an edit is built alone in later rounds too


class Round:
    """The candidates for the program of `trials`, which is the original with some `earlier` edits.

    Without `has_variants`, only those that need a build of their own are tried.
    """

    def __init__(
        self,
        builds: Builds,
        earlier: Edits,
        trials: Trials,
        hints: Hints,
        probes: list[Probe],
        has_variants: bool,
    ) -> None:
        self._builds, self._earlier, self.probes = builds, earlier, probes
        self._in_original = self._candidates(trials, hints)
        self.all = [each for each in self._in_original if has_variants or self.is_alone(each)]
        """The candidates, with the likeliest first."""
        variants = [each for each in self.all if not self.is_alone(each)]
        self._sieve = Sieve(trials, variants, probes, builds.effort)
        sure = [each for each in self.all if each.is_sure and self.is_alone(each)]
        self.before_variants = [*dict.fromkeys([*takewhile(self.is_alone, self.all), *sure])]
        """Those to try before any variant. If one helps, the variants are built on top of it."""
        self.likeliest = [*takewhile(lambda edit: edit not in self._sieve.rare, self.all)]
        """Those to try before a second build of variants."""
        self._made: Edits = ()
        """The candidates that `after` has accepted. The `earlier` edits are in the source."""
        self._tried: list[Edit] = []
        self._score = 0.0

    @property
    def edits(self) -> Edits:
        """The edits of the original on top of which the candidates are tried."""
        return (*self._earlier, *(self._in_original[edit] for edit in self._made))

    def with_edit(self, edit: Edit) -> Edits:
        """Returns `edits` and this candidate."""
        return (*self.edits, self._in_original[edit])

    def is_alone(self, edit: Edit) -> bool:
        """Whether it needs a build of its own."""
        return edit.is_alone or self._builds.language == "java"

    def after(self, outcome: Outcome) -> Round:
        """Returns the next round, among those of the `likeliest` that need no new build."""
        made, later = outcome.edit, copy(self)

        def fits(edit: Edit) -> bool:
            # Two edits side by side may be the halves of one, which is to be preferred.
            reach = 1 if edit.cause.note.code == made.cause.note.code else 0  # in lines
            is_beside = abs((edit.cause.line or 0) - (made.cause.line or 0)) <= reach
            overlaps = any(a.touches(b) for a, b in product(edit.splices, made.splices))
            return (edit.is_sure or not self.is_alone(edit)) and not (is_beside or overlaps)

        later._made, later._tried, later._score = (*self._made, made), [], outcome.score
        later._sieve, later.before_variants = self._sieve.after(made), []
        later.all = later.likeliest = [*filter(fits, self.likeliest)]
        return later

    def next_passing(self, edits: list[Edit]) -> Work[Edits | None]:
        """Returns the next of `edits` to pass the probes, with the earlier ones that it needs."""
        builds, tried = self._builds, {*self._tried}
        waiting = [each for each in edits if each not in tried]
        while waiting and builds.effort.used < 1:
            variants = [*takewhile(lambda edit: not self.is_alone(edit), waiting)]
            edit = (yield from self._sieve.first_passing(variants)) if variants else waiting[0]
            count = waiting.index(edit) + 1 if edit else len(variants)
            self._tried += waiting[:count]
            del waiting[:count]
            for wrong in self._sieve.wrong if variants else ():
                builds.rule_out((*self._earlier, *(self._in_original[each] for each in wrong)))
            probes = self.probes[:1] if variants else self.probes
            if edit and (yield from builds.passes(self.with_edit(edit), probes)):
                return (yield from builds.needed(self.with_edit(edit), self.probes))
        return None

    def score(self) -> Work[float]:
        """Returns the mean nearness to right with no further edit."""
        return self._score or (yield from self._builds.scored(self.edits, self.probes))[0]

    def outcomes(self, is_rough: bool) -> Work[list[Outcome]]:
        """Returns those of the edits tried that come nearest to right, and still fail."""
        outcomes = []
        for edit in filter(self.is_alone, self._tried):
            score, failing = yield from self._builds.scored(self.with_edit(edit), self.probes)
            outcomes += [Outcome(edit, score, failing)] if failing else []
        if not all(map(self.is_alone, self._tried)):
            outcomes += yield from self._sieve.nearest(is_rough)
        return outcomes

    def _candidates(self, trials: Trials, hints: Hints) -> dict[Edit, Edit]:
        """Returns the edits to try, each with the same change as an edit of the original."""
        program, builds, found = trials.subject.program, self._builds, {}
        assert program
        room = {True: _MOST_ALONE[builds.language], False: _MOST_VARIANTS}
        # The page casts printf's arguments to suit its format, and a variant would keep the casts.
        cast_lines = {note.line for note in program.draft.warnings if note.code == "habit_format"}
        for edit in edits_of(Code(program.tree, trials.problem, hints)):
            if edit.cause.line in cast_lines and any("%l" in each.text for each in edit.splices):
                edit = edit._replace(is_alone=True)
            is_too_costly = self._earlier and edit.is_alone and edit.rarity > _WORTH_ANOTHER_BUILD
            if is_too_costly or not room[self.is_alone(edit)]:
                continue
            as_written = with_header(edit, program.tree)
            if rebased := builds.rebased(as_written, self._earlier, program.tree):
                room[self.is_alone(edit)] -= 1
                found[edit] = rebased
        return found
