"""Testing known mistakes: each predicts the program's output, and one miss rules it out."""

from collections.abc import Iterable
from itertools import combinations
from time import monotonic

from horsepath.errors import Note
from horsepath.judges.case import Case
from horsepath.programs.mistakes import Mistake, OffBoard, Unknowable, mistakes_of
from horsepath.programs.outputs import bare_answer, tokens
from horsepath.programs.suspects import Suspect
from horsepath.programs.symptoms.evidence import Evidence
from horsepath.programs.symptoms.tables import tables_in_source
from horsepath.programs.testing.trials import Trial
from horsepath.work import Work, attempt

__all__ = ["predicting_mistakes"]

_SECONDS, _SECONDS_A_CASE = 8, 1
_FRESH_FAILURES = 4
_MOST_COMPARED = 6
_MOST_NAMED = 2
_IN_GENERAL = {
    "edges": "kind_edges",
    "axes": "kind_axes",
    "base": "kind_base",
    "move_table": "kind_move_table",
    "blocked": "kind_blocked",
    "unchecked": "kind_unchecked",
}


class _Candidate(Suspect):
    """A suspect, with the failures that it has predicted."""

    def __init__(self, mistake: Mistake, evidence: Evidence) -> None:
        super().__init__(mistake, evidence.problem)
        self.evidence = evidence
        self.confirmed = self.unexplained = 0
        self._weighed: set[Case] = set()

    def survives(self) -> Work[bool]:
        """Whether it has predicted every output so far, wherever it predicts any."""
        seen = self.evidence.seen
        for case in sorted(seen.keys() - self._weighed, key=self._order):
            trial = seen[case]
            self._weighed.add(case)
            try:
                work = self.mistake.prints(self.evidence.answer_in(trial), case, self.problem)
                outcome = yield from attempt(_boxed(work), _SECONDS_A_CASE)
            except (OffBoard, Unknowable):
                outcome = None
            if outcome is None:
                self.unexplained += bool(trial.failure)
            elif _bears_out(trial, outcome[0]):
                self.confirmed += bool(trial.failure)
            else:
                return False
        return True

    def _order(self, case: Case) -> tuple[bool, int, tuple[int, ...]]:
        """Small failures first: they rule out the most, and cost the smallest."""
        gap = abs(case.start[0] - case.goal[0]) + abs(case.start[1] - case.goal[1])
        return not self.evidence.seen[case].failure, case.board.area, (gap, *case.start)


def _bears_out(trial: Trial, is_as_printed: bool | None) -> bool:
    """A program that finds no route may print anything or crash, but not give the right answer."""
    if is_as_printed is None:
        return bool(trial.failure) and not trial.has_answered
    return is_as_printed and trial.run.status == "ok"


def _boxed(work: Work[bool | None]) -> Work[tuple[bool | None]]:
    """Keeps the work's own None apart from that of `attempt`, which means that time ran out."""
    return ((yield from work),)


def _surviving(candidates: Iterable[_Candidate]) -> Work[list[_Candidate]]:
    kept = []
    for candidate in candidates:
        if (yield from candidate.survives()):
            kept.append(candidate)
    return sorted(kept, key=lambda each: (-each.confirmed, each.mistake.is_rare))


def predicting_mistakes(evidence: Evidence) -> Work[list[Mistake]]:
    """The mistake that predicted every output; or two that no case told apart; or none."""
    found = yield from _sifted(
        tables_in_source(evidence.trials.subject.program, evidence.problem), evidence
    )
    if found or not _answers_vary(evidence):
        return found
    return (yield from _sifted(mistakes_of(evidence.problem, rare=True), evidence))


def _answers_vary(evidence: Evidence) -> bool:
    """A program that prints the same for everything fits many mistakes by chance."""

    def variety(answers: dict[Case, str]) -> int:
        problem = evidence.problem
        return len({(*tokens(bare_answer(text, problem, case)),) for case, text in answers.items()})

    given = {case: evidence.answer_in(trial) for case, trial in evidence.seen.items()}
    right = {case: trial.input.solution.answers[0] for case, trial in evidence.seen.items()}
    return variety(given) >= min(3, variety(right))


def _sifted(mistakes: list[Mistake], evidence: Evidence) -> Work[list[Mistake]]:
    deadline = monotonic() + _SECONDS
    candidates = yield from _surviving(_Candidate(mistake, evidence) for mistake in mistakes)
    candidates = yield from _borne_out(candidates, evidence, deadline)
    candidates = yield from _told_apart(candidates, evidence, deadline)
    return _named([c for c in candidates if c.confirmed == candidates[0].confirmed])


def _borne_out(
    candidates: list[_Candidate], evidence: Evidence, deadline: float
) -> Work[list[_Candidate]]:
    """Those that also foretell failures that have not been seen yet."""
    wanted: dict[_Candidate, int] = {}
    while (untested := [c for c in candidates if c not in wanted]) and monotonic() < deadline:
        fresh = yield from _foretold(untested[0], evidence, deadline)
        wanted[untested[0]] = 2 if fresh else 1
        yield from evidence.try_cases(fresh)
        candidates = yield from _surviving(candidates)
    return [c for c in candidates if c.confirmed >= wanted.get(c, 2)]


def _told_apart(
    candidates: list[_Candidate], evidence: Evidence, deadline: float
) -> Work[list[_Candidate]]:
    """Those that are left when, for each two, a case has been tried on which they differ."""
    for one, other in combinations(candidates[:_MOST_COMPARED], 2):
        if one in candidates and other in candidates:
            for case in evidence.pool:
                if monotonic() < deadline and (yield from one.differs_from(other, case)):
                    yield from evidence.try_cases([case])
                    candidates = yield from _surviving(candidates)
                    break
    return candidates


def _foretold(candidate: _Candidate, evidence: Evidence, deadline: float) -> Work[list[Case]]:
    fresh: list[Case] = []
    for case in evidence.pool:
        if len(fresh) == _FRESH_FAILURES or monotonic() > deadline:
            break
        if case not in evidence.seen and (yield from candidate.is_wrong_on(evidence.pool, case)):
            fresh.append(case)
    return fresh


def _named(tied: list[_Candidate]) -> list[Mistake]:
    """The usual mistakes among those that fit. If they are too many, only their kinds are given."""
    by_kind: dict[str, dict[str, Mistake]] = {}
    for mistake in (each.mistake for each in tied):  # the usual ones come first
        alike = by_kind.setdefault(mistake.kind, {})
        if not mistake.is_rare or all(other.is_rare for other in alike.values()):
            alike.setdefault(repr(mistake.note), mistake)
    named = [mistake for alike in by_kind.values() for mistake in alike.values()]
    if len(named) <= _MOST_NAMED:
        return named
    if len(by_kind) > _MOST_NAMED:
        return []
    return [
        first._replace(note=Note(_IN_GENERAL[first.kind])) if others else first
        for first, *others in (alike.values() for alike in by_kind.values())
    ]
