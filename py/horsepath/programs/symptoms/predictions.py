"""Testing known mistakes: each predicts the program's output, and one miss rules it out."""

from collections.abc import Iterable
from itertools import combinations
from time import monotonic

from horsepath.errors import Note, Undecided
from horsepath.judges.case import Case
from horsepath.notation.steps import steps_text
from horsepath.programs.mistakes import Mistake, OffBoard, Unknowable, mistakes_of, with_moves
from horsepath.programs.source.moves import move_table
from horsepath.programs.suspects import Suspect
from horsepath.programs.symptoms.evidence import Evidence
from horsepath.work import Work, within

__all__ = ["predicting_mistakes"]

_SECONDS, _SECONDS_A_CASE = 8, 1
_NEW_FAILURES = 4  # that a candidate must predict before they are seen
_MOST_COMPARED, _MOST_NAMED = 6, 2  # candidates
_MOST_LACKING = 2  # moves of a table that is still taken for the piece's


class _Candidate(Suspect):
    """A suspect, with the number of failures that it has predicted."""

    def __init__(self, mistake: Mistake, evidence: Evidence) -> None:
        super().__init__(mistake, evidence.problem)
        self.evidence, self.confirmed, self._checked = evidence, 0, set[Case]()

    def survives(self) -> Work[bool]:
        """Whether it has predicted every output so far, wherever it predicts any."""
        for case in sorted(self.evidence.seen.keys() - self._checked, key=self._order):
            self._checked.add(case)
            trial = self.evidence.seen[case]
            try:
                work = self.mistake.prints(self.evidence.actual(case), case, self.problem)
                matches = yield from within(work, _SECONDS_A_CASE)
            except (OffBoard, Unknowable, Undecided):
                continue
            if matches is None:  # it finds no route, and may then do anything but be right
                fits = trial.failure and not trial.has_answered
            else:
                fits = matches and trial.run.status == "ok"
            if not fits:
                return False
            self.confirmed += bool(trial.failure)
        return True

    def _order(self, case: Case) -> tuple[int, ...]:
        """Puts small failures first: they rule out the most, and cost the least."""
        gap = abs(case.start[0] - case.goal[0]) + abs(case.start[1] - case.goal[1])
        return not self.evidence.seen[case].failure, case.board.area, gap, *case.start


def predicting_mistakes(evidence: Evidence) -> Work[list[Mistake]]:
    """Returns the mistake that predicted every output; or two that no case told apart; or none."""
    found = yield from _best_of(_own_move_table(evidence), evidence)
    values = [evidence.values(case) for case in evidence.seen]
    expected, actual = ({tuple(pair[side]) for pair in values} for side in (0, 1))
    # A program that prints the same for everything fits many mistakes by chance.
    if found or len(actual) < min(3, len(expected)):
        return found
    return (yield from _best_of(mistakes_of(evidence.problem, rare=True), evidence))


def _own_move_table(evidence: Evidence) -> list[Mistake]:
    """Returns mistakes that move by the table in the program's source, if that is nearly right."""
    program, problem = evidence.trials.subject.program, evidence.problem
    if program is None or "leap" in problem.roles:
        return []
    table = move_table(program.tree, problem.steps)
    if not (table and (table.foreign or table.lacking)) or len(table.lacking) > _MOST_LACKING:
        return []
    faults = [Note("table_has", step=steps_text([step])) for step in table.foreign]
    faults += [Note("table_lacks", step=steps_text([step])) for step in table.lacking]
    note = Note("cause_table", table.pairs[0][0].line, faults=faults)
    mirrored = [(dc, dr) for dr, dc in table.steps]
    return [with_moves(problem, note, steps) for steps in (table.steps, mirrored)]


def _surviving(candidates: Iterable[_Candidate]) -> Work[list[_Candidate]]:
    kept = []
    for candidate in candidates:
        if (yield from candidate.survives()):
            kept.append(candidate)
    return sorted(kept, key=lambda each: (-each.confirmed, each.mistake.is_rare))


def _best_of(mistakes: list[Mistake], evidence: Evidence) -> Work[list[Mistake]]:
    deadline = monotonic() + _SECONDS
    candidates = yield from _surviving(_Candidate(mistake, evidence) for mistake in mistakes)
    # Each must also predict failures that have not been seen yet, if it has any.
    needed: dict[_Candidate, int] = {}
    while (untested := [c for c in candidates if c not in needed]) and monotonic() < deadline:
        cases = yield from _predicted_failures(untested[0], evidence, deadline)
        needed[untested[0]] = 2 if cases else 1
        yield from evidence.try_cases(cases)
        candidates = yield from _surviving(candidates)
    candidates = [each for each in candidates if each.confirmed >= needed.get(each, 2)]
    # For each two that are left, a case is tried on which they differ.
    for one, other in combinations(candidates[:_MOST_COMPARED], 2):
        for case in evidence.pool if one in candidates and other in candidates else ():
            if monotonic() < deadline and (yield from one.differs_from(other, case)):
                yield from evidence.try_cases([case])
                candidates = yield from _surviving(candidates)
                break
    return _named([c.mistake for c in candidates if c.confirmed == candidates[0].confirmed])


def _predicted_failures(suspect: Suspect, evidence: Evidence, deadline: float) -> Work[list[Case]]:
    cases: list[Case] = []
    for case in evidence.pool:
        if len(cases) == _NEW_FAILURES or monotonic() > deadline:
            break
        if case not in evidence.seen and (yield from suspect.is_wrong_on(evidence.pool, case)):
            cases.append(case)
    return cases


def _named(tied: list[Mistake]) -> list[Mistake]:
    """Returns the usual ones of the `tied` mistakes or, if they are too many, only their kinds."""
    by_kind: dict[str, dict[str, Mistake]] = {}
    for mistake in tied:  # the usual ones come first
        alike = by_kind.setdefault(mistake.kind, {})
        if not mistake.is_rare or all(other.is_rare for other in alike.values()):
            alike.setdefault(repr(mistake.note), mistake)
    named = [mistake for alike in by_kind.values() for mistake in alike.values()]
    if len(named) <= _MOST_NAMED:
        return named
    if len(by_kind) > _MOST_NAMED:
        return []
    return [
        first._replace(note=Note(f"kind_{first.kind}")) if others else first
        for first, *others in (alike.values() for alike in by_kind.values())
    ]
