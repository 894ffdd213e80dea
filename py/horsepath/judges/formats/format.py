"""The shape of an input: how many cases it has, and the parts that each is written in."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from horsepath.judges.case import Case
from horsepath.judges.formats.builder import CaseBuilder, CaseDefaults
from horsepath.judges.formats.cursor import Cursor
from horsepath.judges.formats.dice import RandomValues
from horsepath.judges.formats.fields import Field, Spot
from horsepath.judges.formats.layout import Listed, Part
from horsepath.work import Work

__all__ = ["ONE", "Cases", "Format", "Promises", "counted", "until_end"]


class Cases(NamedTuple):
    """How many cases an input has: a "fixed" number, a "count" first, or "until" its end."""

    kind: Literal["fixed", "count", "until"]
    fewest: int = 1
    most: int | None = None
    sentinel: str = ""


ONE = Cases("fixed", 1, 1)


def counted(most: int | None = None) -> Cases:
    """The first line is the number of cases, which the judge keeps within `most`."""
    return Cases("count", 1, most)


def until_end(sentinel: str = "") -> Cases:
    """Cases follow one another until the input ends, or until the line `sentinel`."""
    return Cases("until", 1, None, sentinel)


class Promises(NamedTuple):
    """What a judge promises of each case, beyond the limits of its single values."""

    distinct: bool = False
    """The start differs from the goal; or, where squares are listed, all differ."""
    unequal_leap: bool = False
    most_squares: int = 0
    """The largest area of the board, or 0 for no limit."""
    most_apart: int = 0
    """The most rows plus columns between start and goal, or 0 for no limit."""

    def hold_for(self, case: Case) -> bool:
        """Whether `case` keeps these promises."""
        squares = case.start, *(case.squares or [case.goal])
        apart = sum(abs(a - b) for a, b in zip(case.start, case.goal, strict=True))
        return not (
            (self.distinct and len(set(squares)) < len(squares))
            or (self.unequal_leap and len(set(map(abs, case.board.steps[0]))) == 1)
            or 0 < self.most_squares < case.board.area
            or 0 < self.most_apart < apart
        )


class Format(NamedTuple):
    """All that is needed to read an input, or to write one."""

    defaults: CaseDefaults
    layout: Sequence[Part]
    cases: Cases
    admit: Callable[[Case], None]
    """Refuses a case that is past a limit of ours."""
    allows: Callable[[Case], bool] | None
    opening: Sequence[Part] = ()
    """What is written once, for all cases. Their count follows it, unless it holds that too."""

    @property
    def parts(self) -> list[Part]:
        """The parts of the opening, and then those of a case."""
        return [*self.opening, *self.layout]

    @property
    def counter(self) -> Field | None:
        """The number of cases, if that is a value of the opening."""
        return next((f for part in self.opening for f in part.fields if f.role == "cases"), None)

    @property
    def roles(self) -> list[str]:
        """What the values of a case stand for, in order."""
        return [role for part in self.parts for role in part.roles]

    @property
    def given(self) -> set[str]:
        """All that the input settles about a case: its roles, and what those imply."""
        return {each for part in self.parts for each in (*part.roles, *part.given)}

    @property
    def spots(self) -> list[Spot]:
        """The single squares of a case."""
        return [field for part in self.parts for field in part.fields if isinstance(field, Spot)]

    @property
    def names_squares(self) -> bool:
        """Whether the input gives any square by its coordinates."""
        return bool(self.spots or any(isinstance(part, Listed) for part in self.parts))

    def read_otherwise(self, base: int | None = None, swap: bool = False) -> Format:
        """A copy that counts from another `base`, or has its axes swapped."""
        convention = self.defaults.convention
        convention = convention._replace(col_first=convention.col_first != swap)
        if base is not None:
            convention = convention._replace(base=base - self.defaults.origin)
        return self._replace(defaults=self.defaults._replace(convention=convention))

    def read_opening(self, cursor: Cursor) -> Work[CaseBuilder]:
        """A builder with the values that all cases share."""
        builder = CaseBuilder(self.defaults)
        for part in self.opening:
            yield from part.read(cursor, builder)
        return builder

    def lines_of(self, case: Case) -> list[str]:
        """One case as the input has it."""
        return [line for part in self.layout for line in part.write(case, self.defaults.convention)]

    def opening_of(self, case: Case, count: int = 1) -> list[str]:
        """The opening of an input with `count` cases. Only cases that agree in it can share one."""
        if counter := self.counter:
            case = case._replace(skipped=(*case.skipped, (counter.name, str(count))))
        return self._replace(layout=self.opening).lines_of(case)

    def written(self, cases: Sequence[Case]) -> str:
        """The input that holds `cases`."""
        lines = self.opening_of(cases[0], len(cases)) if cases else []
        lines += [str(len(cases))] if self.cases.kind == "count" and not self.counter else []
        for case in cases:
            lines += self.lines_of(case)
        lines += [self.cases.sentinel] if self.cases.sentinel else []
        return "".join(line + "\n" for line in lines)

    def ends_input(self, case: Case) -> bool:
        """Whether `case` begins as the end line does, so that a program would stop at it."""
        sentinel = self.cases.sentinel.lower().split()
        if not sentinel:
            return False
        return " ".join(self.lines_of(case)).lower().split()[: len(sentinel)] == sentinel

    def made_up(self, rng: RandomValues, like: Case | None = None) -> Work[Case]:
        """A random case that can share an input with `like`. An invalid one raises `InputError`."""
        builder, parts = CaseBuilder(self.defaults), self.parts
        if like:
            builder = yield from self.read_opening(Cursor.over(self.opening_of(like)))
            parts = [*self.layout]
        for field in (field for part in parts for field in part.fields):
            if field.role in ("rows", "cols", "both", "corner"):
                field.generate(rng, builder)  # The size comes first, since squares depend on it.
        for part in parts:
            yield from part.generate(rng, builder)
        case = builder.case()
        self.admit(case)
        return case
