"""Patterns in a program's failures: in the text around the answers, the cases, or the values."""

import re
from collections.abc import Callable
from fractions import Fraction
from itertools import islice

from horsepath.errors import Note
from horsepath.judges.case import Case
from horsepath.judges.problem import Problem
from horsepath.judges.questions.listings import EveryTour
from horsepath.judges.questions.tours import AnyTour
from horsepath.programs.kinds import Cause
from horsepath.programs.outputs import (
    alternative_in,
    bare_answer,
    judged_lines,
    same_tokens,
    tokens,
)
from horsepath.programs.symptoms.evidence import Evidence
from horsepath.programs.testing.trials import Trial, Trials
from horsepath.work import Work

_FEW_CASES, _MOST_TRIED_ALONE = 3, 40
_NEW_CASES = 5  # that are tried to confirm a pattern
_FEWEST_FAILING, _FEWEST_PASSING, _FEWEST_DIFFERENT = 3, 4, 3
_LONGEST_NUMBER = 30


def in_wording(trial: Trial, problem: Problem) -> Cause | None:
    """Returns what is wrong if all values are right: the exit status, the layout or the text."""
    check, ending = trial.check, re.fullmatch(r"\s*\[exit status (\d+)\]\s*", trial.run.errors)
    if ending and trial.has_answered and int(ending[1]) < 256:
        return Cause("exit_status", Note("cause_exit_status", status=int(ending[1])))
    if check is None or problem.question.is_exercise:
        return None
    if check.verdict == "layout":
        return Cause("layout", Note("cause_layout"))
    if check.chatter:
        return Cause("prompt", Note("cause_prompt", text=check.chatter[0].text))
    expected, actual = tokens(trial.input.solution.output), tokens(trial.run.output)
    known_words = {*expected, *tokens(f"{problem.none or ''} {problem.yes} {problem.no}")}
    foreign = {word for word in actual if word.isalpha() and word not in known_words}
    if foreign and [word for word in actual if word not in foreign] == expected:
        line = next(line for line in judged_lines(trial.run.output) if foreign & {*tokens(line)})
        return Cause("prompt", Note("cause_prompt", text=line.strip()))
    # Words of the format may differ, but not the letters of squares.
    wording = {*filter(str.isalpha, tokens(problem.answer.replace("{", " {").replace("}", "} ")))}
    values = [word for word in expected if word not in wording]
    if values != expected and [word for word in actual if word not in wording | foreign] == values:
        return Cause("layout", Note("cause_wording"))
    return None


def between_cases(trials: Trials, failing: Trial) -> Work[Cause | None]:
    """Returns how one case affects the next, if each case of `failing` is right alone."""
    cases, count, check = dict.fromkeys(failing.cases), len(failing.cases), failing.check
    is_slow = failing.failure == "timeout" and count > _FEW_CASES
    if is_slow or len(cases) > _MOST_TRIED_ALONE or count <= trials.problem.cases.fewest:
        return None
    for case in cases:
        if (yield from trials.alone(case, trials.short_limit)).failure:
            return None
    if check and not check.given.strip() and check.at:
        return Cause("reading", Note("cause_stops_early", number=check.at))
    if check and check.case:
        expected = bare_answer(check.expected, trials.problem, check.case)
        if tokens(expected) == tokens(bare_answer(check.given, trials.problem, check.case)):
            return Cause("layout", Note("cause_wording"))  # such as a wrong number of the case
    return Cause("stale", Note("cause_stale"))


def shared_by_failures(evidence: Evidence) -> Work[Cause | None]:
    """Returns the first pattern that all the failures fit."""
    return (
        (yield from _in_special_cases(evidence))
        or _in_cells(evidence)
        or (yield from _in_tours(evidence))
        or _in_values(evidence)
    )


def _in_special_cases(evidence: Evidence) -> Work[Cause | None]:
    """Finds a program that fails only if the start is the goal, or only if there is no answer."""

    def fails_exactly_if(test: Callable[[Case], bool]) -> Work[bool]:
        if not (evidence.failing and all(map(test, evidence.failing))):
            return False
        untried = (case for case in evidence.pool if test(case) and case not in evidence.seen)
        yield from evidence.try_cases(islice(untried, _NEW_CASES))
        passing = [case for case, trial in evidence.seen.items() if not trial.failure]
        return len(passing) >= _FEWEST_PASSING and not any(map(test, passing))

    if (yield from fails_exactly_if(evidence.starts_on_goal)):
        return Cause("same_square", Note("cause_same_square"))
    is_exact = yield from fails_exactly_if(evidence.has_no_answer)
    failing = evidence.failing
    if not all(map(evidence.has_no_answer, failing)):
        return None
    printed = {tuple(tokens(evidence.actual(case))) for case in failing}
    prints_marker = printed == {("-1",)} and len(failing) >= _FEWEST_FAILING
    is_shown = prints_marker or (is_exact and len(printed) == 1)
    return Cause("unreachable", Note("cause_no_answer")) if is_shown else None


def _in_cells(evidence: Evidence) -> Cause | None:
    """Finds a grid that is wrong only on the start, or only where the horse cannot go."""
    if len(evidence.failing) < _FEWEST_FAILING:
        return None
    is_only_start, right_values, wrong_values = True, set(), set()
    for case in evidence.failing:
        expected, actual = tokens(evidence.expected(case) or ""), tokens(evidence.actual(case))
        if len(expected) != len(actual):
            return None
        for at in (at for at, right in enumerate(expected) if actual[at] != right):
            if not (square := evidence.problem.question.square_of(at, case)):
                return None
            is_only_start &= square == case.start
            right_values.add(expected[at])
            wrong_values.add(actual[at])
    if is_only_start and wrong_values - {"-1"} == {"2"}:  # there and back, or no move at all
        return Cause("start_unmarked", Note("cause_start_revisited"))
    if is_only_start and len(wrong_values) == 1:
        return Cause("same_square", Note("cause_start_cell"))
    if right_values == {"-1"} and len(wrong_values) == 1:
        return Cause("unreachable", Note("cause_unreachable_cells", given=wrong_values.pop()))
    return None


def _in_tours(evidence: Evidence) -> Work[Cause | None]:
    """Finds tours that are all legal, but are wrongly numbered or are not the first in order."""
    problem, question, faults = evidence.problem, evidence.problem.question, []
    if not isinstance(question, AnyTour | EveryTour) or len(evidence.failing) < 2:
        return None
    for case, trial in evidence.failing.items():
        fault = (yield from alternative_in(problem, case, evidence.actual(case))).fault
        is_other_tour = trial.failure == "wrong" and not same_tokens(*evidence.bare_answers(case))
        if not is_other_tour or (fault and fault.code != "numbered_from"):
            return None
        faults.append(fault)
    if faults[0] and all(faults):
        return Cause("base", faults[0])
    is_out_of_order = not (question.has_many_answers or any(faults))
    return Cause("move_order", Note("cause_move_order")) if is_out_of_order else None


def _in_values(evidence: Evidence) -> Cause | None:
    """Finds one rule that turns every right answer into what was printed."""
    runs = [trial.run for trial in evidence.seen.values()]
    if len(runs) < _FEWEST_DIFFERENT or any(run.status != "ok" for run in runs):
        return None
    if not any(run.output.strip() for run in runs):
        return Cause("no_output", Note("cause_no_output"))
    pairs = _number_pairs(evidence)
    return (_overflow(pairs) or _linear(pairs)) if pairs else _extra_lines(evidence)


def _number_pairs(evidence: Evidence) -> set[tuple[int, int]]:
    """Returns each expected number with the actual one; nothing if the other words differ."""
    pairs = set()
    for case, trial in evidence.seen.items():
        expected, actual = map(tokens, evidence.bare_answers(case))
        has_surplus = trial.check and trial.check.note.code == "verdict_surplus"
        if len(expected) != len(actual) or has_surplus:
            return set()
        for words in set(zip(expected, actual, strict=True)):
            if all(w.lstrip("-").isdecimal() and len(w) < _LONGEST_NUMBER for w in words):
                pairs.add((int(words[0]), int(words[1])))
            elif words[0] != words[1]:
                return set()
    return pairs


def _overflow(pairs: set[tuple[int, int]]) -> Cause | None:
    wrong = [(expected, actual) for expected, actual in pairs if expected != actual]
    for bits in (32, 16, 8) if wrong else ():
        is_in_range = all(-(2 ** (bits - 1)) <= actual < 2**bits for _, actual in pairs)
        if is_in_range and all(a >= 2 ** (bits - 1) and (a - b) % 2**bits == 0 for a, b in wrong):
            return Cause("overflow", Note("cause_wraps", bits=bits))
    return None


def _linear(pairs: set[tuple[int, int]]) -> Cause | None:
    known = pairs - {(-1, -1)}
    if len({expected for expected, _ in known}) < max(len(known), _FEWEST_DIFFERENT):
        return None
    offset, *others = {actual - expected for expected, actual in known}
    if offset and not others:
        note = Note("cause_shifted", by=f"{offset:+}")
        return Cause("base" if abs(offset) == 1 else "counting", note)
    factor = next(Fraction(actual, expected) for expected, actual in known if expected)
    if factor not in (0, 1) and all(factor * expected == actual for expected, actual in known):
        return Cause("counting", Note("cause_scaled", factor=str(factor)))
    return None


def _extra_lines(evidence: Evidence) -> Cause | None:
    """Finds outputs in which the right answer always comes first, or always last."""
    is_first = is_last = True
    for trial in evidence.seen.values():
        expected, actual = (
            [tokens(line) for line in judged_lines(text) if line.strip()]
            for text in (trial.input.solution.output, trial.run.output)
        )
        is_first &= actual[: len(expected)] == expected
        is_last &= actual[-len(expected) :] == expected
    answers = {trial.input.solution.output for trial in evidence.seen.values()}
    if (is_first or is_last) and len(answers) >= _FEWEST_DIFFERENT and evidence.failing:
        return Cause("prompt", Note("cause_more_output"))
    return None
