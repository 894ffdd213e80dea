"""Causes that show in what a program prints for many inputs. These need no source."""

from horsepath.errors import Note
from horsepath.programs.kinds import Cause
from horsepath.programs.mistakes import Mistake
from horsepath.programs.symptoms.evidence import Evidence
from horsepath.programs.symptoms.patterns import between_cases, in_wording, shared_by_failures
from horsepath.programs.symptoms.predictions import predicting_mistakes
from horsepath.programs.symptoms.timing import cause_of_delay
from horsepath.work import Work

__all__ = ["Evidence", "cause_of_delay", "symptom_in"]


def symptom_in(
    evidence: Evidence, ending: Cause | None
) -> Work[tuple[Cause | None, Mistake | None]]:
    """Returns the first cause that the outputs show, and the known mistake that it is, if any.

    `ending` is the exception that ended the failing run.
    """
    trials, failing = evidence.trials, evidence.smallest
    if cause := in_wording(failing, trials.problem):
        return cause, None
    if evidence.inputs.is_listed:  # a tour lab, whose outputs no known mistake can predict
        return Cause("stale", Note("cause_stale_round")) if failing.cases[1:] else None, None
    if not (ending and ending.kind == "reading"):
        cause = yield from between_cases(trials, failing)
    if cause or ending:
        return cause, None
    yield from evidence.gather()
    if not (mistakes := (yield from predicting_mistakes(evidence))):
        return (yield from shared_by_failures(evidence)), None
    first, *others = (Cause(each.kind, each.note) for each in mistakes)
    if others and repr(others[0].note) != repr(first.note):
        note = Note("either_cause", first.line, one=first.sentence, other=others[0].sentence)
        return Cause(first.kind, note), mistakes[0]
    return first, mistakes[0]
