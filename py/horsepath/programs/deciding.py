"""With only an output to go by, a mistake may fit by chance. One more input can settle it."""

from functools import partial

from horsepath.errors import InputError
from horsepath.judges.problem import Problem
from horsepath.programs.checking import OutputCheck
from horsepath.programs.generating import edge_cases, packed
from horsepath.programs.mistakes import mistakes_of
from horsepath.programs.sampling import small_cases
from horsepath.programs.suspects import Suspect, first_that
from horsepath.work import Work, attempt

__all__ = ["deciding_input"]

_SECONDS = 10


def deciding_input(problem: Problem, check: OutputCheck) -> Work[str]:
    """A new input on which the mistakes of `check` fail, and fail differently; or nothing."""
    try:
        return (yield from attempt(_deciding_input(problem, check), _SECONDS)) or ""
    except InputError:  # no case of this format can be made up
        return ""


def _deciding_input(problem: Problem, check: OutputCheck) -> Work[str]:
    named = [repr(note) for note in check.mistakes]
    by_note = {repr(mistake.note): mistake for mistake in reversed(mistakes_of(problem))}
    suspects = [Suspect(by_note[note], problem) for note in named if note in by_note]
    if not suspects:
        return ""
    pool = yield from small_cases(problem)
    fresh = [case for case in pool if case != check.case]
    cases = []
    for other in suspects[1:]:
        cases += yield from first_that(fresh, partial(suspects[0].differs_from, other))
    for suspect in suspects:
        cases += yield from first_that(fresh, partial(suspect.is_wrong_on, pool))
    if cases and problem.cases.kind != "fixed":
        cases += yield from edge_cases(problem, pool)
    return problem.written(packed(problem, list(dict.fromkeys(cases)))[0]) if cases else ""
