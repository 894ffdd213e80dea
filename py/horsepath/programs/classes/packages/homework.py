"""What the teacher chooses, and all that a package then holds, whatever its format."""

import re
from collections.abc import Iterable
from random import SystemRandom
from typing import NamedTuple, Self
from zlib import crc32

from horsepath.errors import InputError, Note
from horsepath.judges.problem import Problem
from horsepath.programs.classes.packages.choosing import Selection
from horsepath.programs.classes.packages.cpp import ProgramRole, can_solve, program
from horsepath.programs.classes.packages.sheet import Sheet

FORMATS = ("fps", "hydro", "icpc")

_FPS_JUDGES = ("hustoj", "hydro", "qduoj")
_RANGES = {"tests": (1, 100), "seconds": (1, 60), "megabytes": (16, 2048)}
_LONGEST = {"title": 100, "note": 5000}
_NOT_TEXT = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


def seed_or_random(seed: int | None) -> int:
    """Returns `seed`, or if none is given, one that a student cannot guess."""
    return SystemRandom().randrange(10**9, 10**10) if seed is None else seed


def require_text(texts: Iterable[str], where: Note) -> None:
    """Refuses a character that XML, YAML or LaTeX could not carry."""
    for text in texts:
        if found := _NOT_TEXT.search(text):
            raise InputError("package_character", where=where, point=f"U+{ord(found[0]):04X}")


class Choices(NamedTuple):
    """An empty `title` is the problem's own, and `seconds` of None is chosen to fit the tests."""

    format: str
    judge: str = ""
    """The judge that an FPS file is for, if that is known."""
    lang: str = "en"
    tests: int = 10
    seed: int | None = None
    """None is a random one, so that students cannot make the tests."""
    title: str = ""
    note: str = ""
    """The teacher's own words, which open the statement."""
    seconds: int | None = None
    megabytes: int = 256
    solution: bool = False
    """Whether to include a solution in C++. The ICPC package always has one."""

    def checked(self) -> Self:
        """Returns a copy with tidy text and a seed, or raises an `InputError` for a bad choice."""
        judges = _FPS_JUDGES if self.format == "fps" else ()
        if self.format not in FORMATS or self.judge not in ("", *judges):
            raise InputError("package_format")
        for name, (low, high) in _RANGES.items():
            if (value := getattr(self, name)) is not None and not low <= value <= high:
                raise InputError("package_range", what=Note(f"choice_{name}"), low=low, high=high)
        note = "\n".join(self.note.lstrip("\ufeff").splitlines()).strip()
        tidy = self._replace(title=" ".join(self.title.split()), note=note)
        for name, most in _LONGEST.items():
            require_text([getattr(tidy, name)], Note(f"choice_{name}"))
            if len(getattr(tidy, name)) > most:
                raise InputError("package_long", what=Note(f"choice_{name}"), limit=most)
        return tidy._replace(seed=seed_or_random(self.seed))


class Homework(NamedTuple):
    """All that a package holds. `seconds` is its time limit."""

    problem: Problem
    choices: Choices
    selection: Selection
    sheet: Sheet
    seconds: int

    @property
    def name(self) -> str:
        """A name for the file, in the lower-case letters and digits that every judge accepts."""
        if self.problem.key != "custom":
            return re.sub("[^a-z0-9]", "", self.problem.key)
        title = self.sheet.title
        if title.isascii() and (name := re.sub("[^a-z0-9]", "", title.lower())):
            return name[:30]
        return f"horse{crc32((title + self.selection.sample.output).encode()) % 10_000:04}"

    @property
    def needs_checker(self) -> bool:
        """Whether comparing lines would fail a right program."""
        return self.problem.question.has_many_answers or self.problem.any_spacing

    def program(self, role: ProgramRole) -> str:
        """Returns the source of a C++ program, or raises an `InputError` if none can be written."""
        if not can_solve(self.problem, self.selection.cases):
            raise InputError("no_solution_in_cpp")
        return program(self.problem, role)
