"""Causes that show in what a program prints for many inputs. These need no source."""

from typing import NamedTuple

from horsepath.errors import Note
from horsepath.programs.kinds import Cause
from horsepath.programs.mistakes import Mistake
from horsepath.programs.symptoms import patterns, values
from horsepath.programs.symptoms.evidence import Evidence
from horsepath.programs.symptoms.predictions import predicting_mistakes
from horsepath.work import Work

__all__ = ["Symptom", "symptom_in"]


class Symptom(NamedTuple):
    """`mistake` acts the cause out, if the solver can."""

    cause: Cause | None
    mistake: Mistake | None = None


def symptom_in(evidence: Evidence) -> Work[Symptom]:
    """Returns the known mistake that predicts every output, or else what all failures share."""
    yield from evidence.gather()
    if not (mistakes := (yield from predicting_mistakes(evidence))):
        return Symptom((yield from patterns.cause_in(evidence)) or values.cause_in(evidence))
    first, *others = (Cause(each.kind, each.note) for each in mistakes)
    if others and repr(others[0].note) != repr(first.note):
        note = Note("either_cause", first.line, one=first.sentence, other=others[0].sentence)
        return Symptom(Cause(first.kind, note), mistakes[0])
    return Symptom(first, mistakes[0])
