"""The report on a program: its verdict, the causes of a failure, and a fix."""

from __future__ import annotations

from array import array
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from horsepath.board import Board, Square
from horsepath.errors import Naming, Note
from horsepath.judges.case import Case
from horsepath.judges.solving import Solution
from horsepath.pictures import Picture
from horsepath.programs.checking import OutputCheck
from horsepath.programs.kinds import Cause
from horsepath.programs.source.files import place_of
from horsepath.programs.toolchain.machine import Run

__all__ = ["Cause", "Change", "Failure", "Fix", "ProgramVerdict", "Report", "TableView"]

Failure = Literal["wrong", "layout", "crash", "timeout", "runaway"]
ProgramVerdict = Literal["passed", "compile_error", "undecided"] | Failure


class Change(NamedTuple):
    """The lines `before`, from `line` of the original on, become `after`. Either may be empty."""

    line: int
    before: str
    after: str
    place: str
    """The line as "FILE:LINE", if the program has several files."""


class Fix(NamedTuple):
    """A changed program, and the number of `inputs` that it passed: all, if it `is_complete`."""

    source: str
    changes: Sequence[Change]
    is_complete: bool
    inputs: int
    note: Note
    """How it was tested, in a sentence."""
    still_fails: str = ""
    """An input that still fails, if the fix is not complete."""


class TableView(NamedTuple):
    """A number on each square of `board`, from a run on `input`: a table, or a count of visits."""

    title: str
    input: str
    board: Board
    actual: Mapping[Square, int]
    expected: Mapping[Square, int] | None = None
    """The right table. A count of visits has none."""
    square: Square | None = None
    """The square that the cause is about."""

    def pictures(self) -> list[Picture]:
        """Returns the program's table, with each wrong square marked; and the right one, if any."""
        board, right = self.board, self.expected or {}
        wrong = [each for each, value in right.items() if self.actual.get(each, value) != value]
        marked = [*dict.fromkeys(each for each in (self.square, *wrong) if each and each in board)]
        tables = [self.actual, right] if right else [self.actual]
        return [Picture(board, cells=self.cells(each), marked=marked) for each in tables]

    def cells(self, numbers: Mapping[Square, int]) -> array[int]:
        """Returns `numbers` as the cells of a picture, in which -1 is a blank."""
        cells = (numbers.get(divmod(at, self.board.cols), -1) for at in range(self.board.area))
        return array("i", (number if 0 <= number < 2**31 else -1 for number in cells))


class Report(NamedTuple):
    """`input` is the smallest that was found to fail; `run` and `check` are of that input."""

    verdict: ProgramVerdict
    note: Note
    """The verdict in a sentence."""
    input: str = ""
    run: Run | None = None
    check: OutputCheck | None = None
    causes: Sequence[Cause] = ()
    """What was shown to be wrong, with a cause before its symptoms. Or the compiler's errors."""
    warnings: Sequence[Cause] = ()
    """Faults that were seen, but are not shown to change the output."""
    remarks: Sequence[Note] = ()
    """What was ignored, and why a failure is inconclusive."""
    log: str = ""
    """The compiler's own words."""
    passed: int = 0
    tried: int = 0
    solution: Solution | None = None
    """The right answers to `input`, under the problem as the program counts its squares."""
    seconds: float = 0.0
    """The longest that it ran on one of the inputs that were `tried`."""
    tests: int = 0
    """How many inputs there were, if it was scored. A tour lab sets its own."""
    source: str = ""
    """The program, whose lines the causes number."""
    fix: Fix | None = None
    table: TableView | None = None
    is_seeking_fix: bool = False
    """Whether the search for a fix is still to come."""

    @property
    def case(self) -> Case | None:
        """The first wrong case, or else the first case."""
        cases = self.solution.cases if self.solution else ()
        return (self.check and self.check.case) or next(iter(cases), None)

    @property
    def naming(self) -> Naming | None:
        """How its notes write squares."""
        solution, case = self.solution, self.case
        return solution.problem.naming(case.board) if solution and case else None

    def located(self, cause: Cause) -> Note:
        """Returns the note of `cause`, led by its file's name if the program has several."""
        file, line = place_of(self.source, cause.line)
        return Note("in_file", file=file, what=cause.on_line(line).note) if file else cause.note

    def as_json(self, lang: str = "en", naming: Naming | None = None) -> dict[str, Any]:
        """Returns the object that docs/judging.md describes."""

        def worded(note: Note) -> str:
            return note.text(lang, naming)

        def placed(line: int | None) -> dict[str, Any]:
            file, number = place_of(self.source, line)
            return {"line": number} | ({"file": file} if file else {})

        def listed(causes: Sequence[Cause]) -> list[dict[str, Any]]:
            return [
                {"kind": each.kind, **placed(each.line), "text": worded(self.located(each))}
                for each in causes
            ]

        def edited(change: Change) -> dict[str, Any]:
            line, before, after, _ = change
            return {"line": line, "before": before, "after": after} | placed(line)

        fix = self.fix and {
            "source": self.fix.source,
            "edits": [*map(edited, self.fix.changes)],
            "complete": self.fix.is_complete,
            "inputs": self.fix.inputs,
            "text": worded(self.fix.note),
            "input": self.fix.still_fails or None,
        }
        return {
            "format": "horsepath-report",
            "version": 1,
            "verdict": self.verdict,
            "text": worded(self.note),
            "input": self.input or None,
            "causes": listed(self.causes),
            "warnings": listed(self.warnings),
            "remarks": [*map(worded, self.remarks)],
            "fix": fix,
            "passed": self.passed,
            "tried": self.tried,
        }
