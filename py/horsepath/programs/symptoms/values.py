"""Failures in which the right values still show: shifted, scaled, wrapped, or among others."""

from fractions import Fraction

from horsepath.errors import Note
from horsepath.programs.kinds import Cause
from horsepath.programs.outputs import bare_answer, judged_lines, tokens
from horsepath.programs.symptoms.evidence import Evidence

__all__ = ["cause_in"]

_FEWEST_DIFFERENT = 3
_LONGEST_NUMBER = 30


def cause_in(evidence: Evidence) -> Cause | None:
    """The one rule that turns every right answer into what was printed."""
    trials = list(evidence.seen.values())
    if len(trials) < _FEWEST_DIFFERENT or any(trial.run.status != "ok" for trial in trials):
        return None
    if not any(trial.run.output.strip() for trial in trials):
        return Cause("no_output", Note("cause_no_output"))
    pairs = _pairs(evidence)
    return (_wrapped(pairs) or _linear(pairs)) if pairs else _among_others(evidence)


def _pairs(evidence: Evidence) -> set[tuple[int, int]]:
    """Each right number with the one in its place; none unless the rest of the output is right."""
    pairs = set()
    for case, trial in evidence.seen.items():
        answers = trial.input.solution.answers[0], evidence.answer_in(trial)
        expected, actual = (tokens(bare_answer(text, evidence.problem, case)) for text in answers)
        if len(expected) != len(actual) or (
            trial.check and trial.check.note.code == "verdict_surplus"
        ):
            return set()
        for words in set(zip(expected, actual, strict=True)):
            if all(w.lstrip("-").isdecimal() and len(w) < _LONGEST_NUMBER for w in words):
                pairs.add((int(words[0]), int(words[1])))
            elif words[0] != words[1]:
                return set()
    return pairs


def _wrapped(pairs: set[tuple[int, int]]) -> Cause | None:
    wrong = [(right, given) for right, given in pairs if right != given]
    for bits in (32, 16, 8) if wrong else ():
        is_in_range = all(-(2 ** (bits - 1)) <= given < 2**bits for _, given in pairs)
        if is_in_range and all(a >= 2 ** (bits - 1) and (a - b) % 2**bits == 0 for a, b in wrong):
            return Cause("overflow", Note("cause_wraps", bits=bits))
    return None


def _linear(pairs: set[tuple[int, int]]) -> Cause | None:
    known = sorted(pair for pair in pairs if pair != (-1, -1))
    if len({right for right, _ in known}) < max(len(known), _FEWEST_DIFFERENT):
        return None
    (low, at_low), (high, at_high) = known[0], known[-1]
    factor = Fraction(at_high - at_low, high - low)
    offset = at_low - factor * low
    if any(factor * right + offset != given for right, given in known):
        return None
    if factor == 1 and offset:
        return Cause(
            "base" if abs(offset) == 1 else "counting", Note("cause_shifted", by=f"{int(offset):+}")
        )
    if factor not in (0, 1) and not offset:
        return Cause("counting", Note("cause_scaled", factor=str(factor)))
    return None


def _among_others(evidence: Evidence) -> Cause | None:
    """The right answer always comes first, or always last, with other lines beside it."""
    places, answers = {"first", "last"}, set()
    for trial in evidence.seen.values():
        expected, actual = (
            [tokens(line) for line in judged_lines(text) if line.strip()]
            for text in (trial.input.solution.output, trial.run.output)
        )
        places -= {"first"} if actual[: len(expected)] != expected else set()
        places -= {"last"} if actual[-len(expected) :] != expected else set()
        answers.add(trial.input.solution.output)
    if places and len(answers) >= _FEWEST_DIFFERENT and evidence.failing:
        return Cause("prompt", Note("cause_more_output"))
    return None
