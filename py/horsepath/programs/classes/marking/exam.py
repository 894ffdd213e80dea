"""The tests that a whole class takes, and one submission's way through them."""

from __future__ import annotations

from typing import NamedTuple

from horsepath.board import Square
from horsepath.errors import HorsepathError, Note
from horsepath.judges.problem import Problem
from horsepath.programs.classes.marking.rows import Row, row_of
from horsepath.programs.report import Report
from horsepath.programs.stress import stress_work
from horsepath.programs.testing.inputs import ROUNDS, Inputs
from horsepath.programs.testing.subject import Subject
from horsepath.programs.toolchain.building import Program
from horsepath.work import Work, part

__all__ = ["Exam", "unmarked"]


class Exam(NamedTuple):
    """`tests` is how many `inputs` there are. `seconds` replaces the usual limit of a run."""

    inputs: Inputs
    tests: int
    seconds: float | None
    size: Square | None
    """The board that a tour lab must use."""

    @classmethod
    def set_on(
        cls,
        problem: Problem,
        seed: int = 0,
        rounds: int = ROUNDS,
        seconds: float | None = None,
        size: Square | None = None,
    ) -> Work[Exam]:
        """The exam, with all its inputs made and answered."""
        inputs = Inputs(problem, seed, rounds)
        return cls(inputs, (yield from part(inputs.count(), None)), seconds, size)

    def report_on(
        self, building: Work[Program], fixes: bool = False, scores: bool = True
    ) -> Work[Report]:
        """Return the report as `stress` gives it. An error becomes a report, so marking goes on."""
        try:
            return (
                yield from stress_work(
                    self.inputs.problem,
                    Subject.of((yield from building)),
                    inputs=self.inputs,
                    seconds=self.seconds,
                    size=self.size,
                    fixes=fixes,
                    scores=scores,
                )
            )
        except HorsepathError as error:
            return unmarked(Note(error.code, error.line, **error.values))
        except Exception as error:
            return unmarked(Note("marking_failed", why=repr(error)))

    def row(self, file: str, report: Report) -> Row:
        """`report` as a row of the class's table."""
        return row_of(file, report, report.tests or self.tests, report.naming)


def unmarked(why: Note) -> Report:
    """The report on a submission that was never run."""
    return Report("undecided", Note("marking_not_run"), remarks=[why])
