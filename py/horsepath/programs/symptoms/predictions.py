"""Testing known mistakes: each predicts the program's output, and one miss rules it out."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations
from time import monotonic

from horsepath.errors import Note, Undecided
from horsepath.judges.case import Case
from horsepath.notation.steps import steps_text
from horsepath.programs.mistakes import Mistake, OffBoard, Unknowable, mistakes_of, with_moves
from horsepath.programs.source.moves import move_table
from horsepath.programs.symptoms.evidence import Evidence
from horsepath.work import Work, within

_SECONDS, _SECONDS_A_CASE = 8, 1
_NEW_FAILURES = 4  # that a mistake is asked to predict before they are seen
_MOST_COMPARED, _MOST_NAMED = 6, 2  # mistakes
_SMALL_BOARD = 200  # squares
_MOST_LACKING = 2  # moves of a table that is still taken for the piece's


def predicting_mistakes(evidence: Evidence) -> Work[list[Mistake]]:
    """Returns the mistake that predicted every output; or two that no case told apart; or none."""
    if found := (yield from _best_of(_own_move_table(evidence), evidence)):
        return found
    answers = [evidence.bare_answers(case) for case in evidence.seen]
    expected, actual = ({pair[side] for pair in answers} for side in (0, 1))
    if len(actual) < min(3, len(expected)):
        return []  # A program that prints the same for everything fits many mistakes by chance.
    return (yield from _best_of(mistakes_of(evidence.problem, rare=True), evidence))


def _own_move_table(evidence: Evidence) -> list[Mistake]:
    """Returns mistakes that move by the table in the program's source, if that is nearly right."""
    problem = evidence.problem
    if "leap" in problem.roles:
        return []
    table = move_table(evidence.trials.subject.tree, problem.steps)
    if not (table and (table.foreign or table.lacking)) or len(table.lacking) > _MOST_LACKING:
        return []
    faults = [Note("table_has", step=steps_text([step])) for step in table.foreign]
    faults += [Note("table_lacks", step=steps_text([step])) for step in table.lacking]
    note = Note("cause_table", table.pairs[0][0].line, faults=faults)
    mirrored = [(dc, dr) for dr, dc in table.steps]
    return [with_moves(problem, note, steps) for steps in (table.steps, mirrored)]


def _best_of(mistakes: list[Mistake], evidence: Evidence) -> Work[list[Mistake]]:
    deadline = monotonic() + _SECONDS
    # The suspects that are not ruled out, with the number of failures that each has predicted.
    scores = dict.fromkeys(mistakes, 0)

    def try_cases(cases: Iterable[Case]) -> Work[None]:
        known = len(evidence.seen)
        yield from evidence.try_cases(cases)
        yield from _rule_out(scores, [*evidence.seen][known:], evidence)

    def ranked() -> list[Mistake]:
        return sorted(scores, key=lambda each: (-scores[each], each.is_rare))

    yield from _rule_out(scores, [*evidence.seen], evidence)
    # Each must also predict failures that have not been seen yet, if it has any.
    needed: dict[Mistake, int] = {}
    while (untested := [s for s in ranked() if s not in needed]) and monotonic() < deadline:
        cases = yield from _predicted_failures(untested[0], evidence, deadline)
        needed[untested[0]] = 2 if cases else 1
        yield from try_cases(cases)
    scores = {each: score for each, score in scores.items() if score >= needed.get(each, 2)}
    # For each two that are left, a case is tried on which they differ.
    for one, other in combinations(ranked()[:_MOST_COMPARED], 2):
        for case in evidence.pool if one in scores and other in scores else ():
            if monotonic() < deadline and (yield from one.differs_from(other, case)):
                yield from try_cases([case])
                break
    return _named([each for each in ranked() if scores[each] == max(scores.values())])


def _rule_out(scores: dict[Mistake, int], cases: list[Case], evidence: Evidence) -> Work[None]:
    """Drops each suspect that mispredicts one of `cases`, and scores the failures of the others."""

    def order(case: Case) -> tuple[int, ...]:  # Small failures rule out the most, and cost least.
        gap = abs(case.start[0] - case.goal[0]) + abs(case.start[1] - case.goal[1])
        is_large = case.board.area > _SMALL_BOARD
        return is_large, not evidence.seen[case].failure, case.board.area, gap, *case.start

    for case in sorted(cases, key=order):
        trial, actual = evidence.seen[case], evidence.actual(case)
        for suspect in list(scores):
            try:
                matches = yield from within(suspect.prints(actual, case), _SECONDS_A_CASE)
            except (OffBoard, Unknowable, Undecided):
                continue
            if matches is None:  # It finds no route, and may then do anything but be right.
                fits = trial.failure and not trial.has_answered
            else:
                fits = matches and trial.run.status == "ok"
            scores[suspect] += bool(trial.failure)
            if not fits:
                del scores[suspect]


def _predicted_failures(suspect: Mistake, evidence: Evidence, deadline: float) -> Work[list[Case]]:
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
        replace(first, note=Note(f"kind_{first.kind}")) if others else first
        for first, *others in (alike.values() for alike in by_kind.values())
    ]
