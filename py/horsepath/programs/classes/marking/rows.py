"""Marking a program, and the table of a class: its rows, their groups by cause, and the CSV.

A row is plain data in both languages, so that the page can store it and hand it back.
"""

import csv
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from io import StringIO
from typing import Any, TypedDict

from horsepath.errors import HorsepathError, Naming, Note, Words
from horsepath.programs.classes.marking.submissions import Submission
from horsepath.programs.report import Report
from horsepath.programs.source.files import place_text
from horsepath.programs.stress import stress_work
from horsepath.programs.testing.inputs import Inputs
from horsepath.programs.testing.subject import Subject
from horsepath.programs.toolchain.building import Program
from horsepath.work import Work

_LONGEST_INPUT = 1000  # characters
_COLUMNS = (
    *("student", "file", "verdict", "passed", "tests", "unfinished", "seconds"),
    *("cause", "line", "input", "warnings", "attempts", "notes"),
)
# These groups come last, since the class has least to learn from them.
_LAST_GROUPS = "compile", "undecided", "not_run", "passed"
# These say where a mistake shows. A cause that names the mistake makes a better group.
_SYMPTOMS = "first_wrong", "printing"
_FORMULA = re.compile(r"\s*[-+=@－＋＝＠]")


class RowWarning(TypedDict):
    line: int | None
    text: Words


class MarkRow(TypedDict):
    """`unfinished` tests were cut short or skipped, and `seconds` is the longest run.

    `kinds` holds the kind of its cause, or else its verdict. An old stored row may have two.
    """

    verdict: str
    label: Words
    passed: int
    tests: int
    unfinished: int
    seconds: float | None
    kinds: list[str]
    cause: Words
    line: int | None
    input: str
    warnings: list[RowWarning]


class Group(TypedDict):
    """The submissions that have the same `kinds`, by their `places` in the class."""

    kinds: list[str]
    text: Note
    places: list[int]


def not_run(why: Note) -> Report:
    """Returns the report on a submission that was never run."""
    return Report("undecided", Note("marking_not_run"), remarks=[why])


def report_on(building: Work[Program], inputs: Inputs, **options: Any) -> Work[Report]:
    """Returns what `stress_work` reports with these `options`. No error stops the marking."""
    try:
        subject = Subject.of((yield from building))
        return (yield from stress_work(inputs.problem, subject, inputs=inputs, **options))
    except HorsepathError as error:
        return not_run(Note(error.code, error.line, **error.values))
    except Exception as error:
        return not_run(Note("marking_failed", why=repr(error)))


def row_of(report: Report, tests: int) -> MarkRow:
    """Returns what the table says of `report`. The class has this many `tests`."""
    standing = "not_run" if report.note.code == "marking_not_run" else report.verdict
    cause = min(report.causes, key=lambda each: each.kind in _SYMPTOMS, default=None)
    why: Note | None = None
    if cause:
        why = cause.note
    elif report.verdict == "undecided":
        why = next(iter(report.remarks), None)
    elif report.verdict != "passed":
        why = Note("no_known_mistake")
    tests, naming = report.tests or tests, report.naming
    is_cut = len(report.input) > _LONGEST_INPUT
    return {
        "verdict": report.verdict,
        "label": _words(Note(f"standing_{standing}"), naming),
        "passed": report.passed,
        "tests": tests,
        "unfinished": max(0, tests - report.tried) if report.tried else 0,
        "seconds": round(report.seconds, 3) if report.tried else None,
        "kinds": [cause.kind if cause else standing],
        "cause": _words(why, naming) if why else Words(),
        "line": cause.line if cause else None,
        "input": report.input[:_LONGEST_INPUT].rstrip("\n") + " …" * is_cut,
        "warnings": [{"line": w.line, "text": _words(w.note, naming)} for w in report.warnings],
    }


def _words(note: Note, naming: Naming | None) -> Words:
    """Returns `note` in both languages, without its line, which a row holds apart."""
    bare = Note(note.code, **note.values)
    return Words(bare.text("en", naming), bare.text("zh", naming))


def grouped(kinds: Iterable[Sequence[str]]) -> list[Group]:
    """Returns the groups of a class whose rows have these `kinds`, the commonest mistake first.

    >>> [group["text"].text() for group in grouped([["passed"], ["axes"], ["axes"]])]
    ['2 exchanged rows and columns', '1 passed every test']
    """
    places = defaultdict(list)
    for place, each in enumerate(kinds):
        if each:
            places[tuple(each)].append(place)
    ranks = {kind: rank for rank, kind in enumerate(_LAST_GROUPS)}
    groups: list[Group] = []
    for each in sorted(places, key=lambda each: (ranks.get(each[0], -1), -len(places[each]))):
        first, *others = (Note(f"group_{kind}") for kind in each)
        what = Note("class_either", one=first, other=others[0]) if others else first
        text = Note("class_group", count=len(places[each]), what=what)
        groups.append({"kinds": [*each], "text": text, "places": places[each]})
    return groups


def remark_text(submission: Submission, line: int | None, text: Words, lang: str) -> str:
    """Returns a cause or a warning, after its line if it has one."""
    place = place_text(submission["code"] or "", line)
    lead = f"{place}: " if place else Note("class_at_line", line).text(lang)
    return lead + text.text(lang)


def csv_text(students: Iterable[tuple[Submission, MarkRow | None]], lang: str) -> str:
    """Returns the table for a spreadsheet. A student who has no row is not marked yet."""
    text = StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(Note(f"column_{name}").text(lang) for name in _COLUMNS)
    for submission, row in students:
        cells = map(_cells(submission, row, lang).get, _COLUMNS)
        # An apostrophe keeps a spreadsheet from taking text for a formula.
        writer.writerow(f"'{c}" if isinstance(c, str) and _FORMULA.match(c) else c for c in cells)
    return "\ufeff" + text.getvalue()  # Excel needs the byte-order mark to read Chinese.


def _cells(submission: Submission, row: MarkRow | None, lang: str) -> dict[str, object]:
    """Returns a student's cells by column. A score is two, since Excel takes 12/30 for a date."""
    cells = {**submission, "notes": " ".join(note.text(lang) for note in submission["notes"])}
    if not row:
        return cells | {"verdict": Note("standing_waiting").text(lang)}
    warnings = (remark_text(submission, w["line"], w["text"], lang) for w in row["warnings"])
    if row["kinds"] != ["not_run"]:
        cells = {**row, **cells}
    return cells | {
        "verdict": row["label"].text(lang),
        "cause": row["cause"].text(lang),
        "line": place_text(submission["code"] or "", row["line"]) or row["line"],
        "warnings": "\n".join(warnings),
    }
