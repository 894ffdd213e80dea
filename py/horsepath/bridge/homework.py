"""The Judge view: a package for a school's judge, or just test data."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from horsepath.bridge.problems import preview, problem_of
from horsepath.bridge.wire import File, Request
from horsepath.errors import InputError, Note
from horsepath.judges.problem import Problem
from horsepath.notation.text import integer, plain
from horsepath.programs.classes.packages import Choices, package_work
from horsepath.programs.classes.packages.choosing import Selection, choose_tests
from horsepath.programs.classes.packages.homework import FORMATS
from horsepath.programs.classes.packages.sheet import Sheet
from horsepath.programs.generating import generate_work
from horsepath.work import Work

__all__ = ["generate", "package"]

_SHOWN_LINES = 12
_last: list[tuple[tuple[Problem, int, int], Selection]] = []  # so that typing a title is quick


class TestSummary(NamedTuple):
    name: Note
    input: str
    catches: Sequence[int]


class HomeworkPackage(NamedTuple):
    """`catches` and `missed` are indices in `mistakes`."""

    name: str
    file: File
    seconds: int
    tests: list[TestSummary]
    mistakes: Sequence[Note]
    missed: Sequence[int]
    remarks: Sequence[Note]
    sheet: Sheet


def _choices(request: Request) -> Choices:
    numbers: dict[str, Any] = {}
    for name in "tests", "seed", "seconds", "megabytes":
        if text := plain(request[name]).strip():
            try:
                numbers[name] = integer(text)
            except InputError:
                raise InputError("package_whole", what=Note(f"choice_{name}")) from None
    target, has_solution = request["target"], request["solution"] == "1"
    choices = Choices(target) if target in FORMATS else Choices("fps", target)
    choices = choices._replace(lang=request["lang"], title=request["title"], note=request["intro"])
    return choices._replace(solution=has_solution, **numbers).checked()


def package(request: Request) -> Work[HomeworkPackage]:
    """Returns the file for the `target` judge, with a preview for the teacher."""
    problem, choices = problem_of(request), _choices(request)
    wanted = problem, choices.tests, choices.seed or 0
    if not _last or _last[0][0] != wanted:
        _last[:] = [(wanted, (yield from choose_tests(*wanted)))]
    selection = _last[0][1]
    data, homework, remarks = yield from package_work(problem, choices, selection)
    tests = [
        TestSummary(test.summary(number), preview(test.input, _SHOWN_LINES), test.catches)
        for number, test in enumerate(selection.tests, 1)
    ]
    samples = {heading: preview(text) for heading, text in homework.sheet.samples.items()}
    sheet = homework.sheet._replace(samples=samples)
    name = f"{homework.name}.{'xml' if choices.format == 'fps' else 'zip'}"
    seconds, mistakes, missed = homework.seconds, selection.mistakes, selection.missed
    return HomeworkPackage(name, File(data), seconds, tests, mistakes, missed, remarks, sheet)


def generate(request: Request) -> Work[File]:
    """Returns a zip of the test files that `seed` determines."""
    seed = integer(plain(request["seed"]).strip() or "0")
    tests = yield from generate_work(problem_of(request), seed)
    with ZipFile(packed := BytesIO(), "w") as archive:
        for number, test in enumerate(tests, 1):
            for suffix, text in ("in", test.input), ("out", test.output):
                archive.writestr(ZipInfo(f"{number}.{suffix}"), text, ZIP_DEFLATED)
                yield None
    return File(packed.getvalue())
