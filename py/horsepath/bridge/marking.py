"""The Code view: marking a class. The page stores the rows, and asks for one at a time."""

import json
from collections.abc import Sequence
from itertools import zip_longest
from typing import TypedDict

from horsepath.bridge.findings import Finding, finding_of_report
from horsepath.bridge.problems import problem_of
from horsepath.bridge.subjects import program_of, source_of
from horsepath.bridge.wire import File, Request
from horsepath.errors import Note
from horsepath.judges.problem import Problem
from horsepath.programs.classes.marking.contents import source_name
from horsepath.programs.classes.marking.exam import Exam, unmarked
from horsepath.programs.classes.marking.rows import Group, Row, csv_text, grouped, notes_on, row_of
from horsepath.programs.classes.marking.submissions import Submission, read_delivery, register_of
from horsepath.programs.classes.marking.unpacking import MOST_BYTES, MOST_FILES, files_in
from horsepath.work import Work, done

__all__ = ["csv", "fixed", "gather", "groups", "limits", "mark"]

_MOST_NUMBERS, _LONGEST_INPUT, _LONGEST_LOG = 2500, 50_000, 3000  # of what is stored for a row
_last_exam: list[tuple[Problem, Exam]] = []


class ClassLimits(TypedDict):
    files: int
    bytes: int
    text: Note


class Result(TypedDict):
    """A file that is no program has no `finding`."""

    row: Row
    finding: Finding | None


class Paper(TypedDict):
    """What one student handed in: a `Submission`. It has no `result` until it is marked."""

    student: str
    file: str
    code: str | None
    attempts: int
    others: Sequence[str]
    groups: Sequence[str]
    notes: list[Note]
    result: Result | None


class ExportedProblem(TypedDict):
    name: str
    students: int


class Gathered(TypedDict):
    """`problem` is the one of a judge's export that is marked, or None if one must be chosen.

    `papers` begins with the students that were known, and has None for each that is unchanged.
    """

    problems: list[ExportedProblem]
    problem: str | None
    papers: list[Paper | None]
    passedOver: list[str]


def limits(_: Request) -> Work[ClassLimits]:
    """Return the limits. Past them the page sends only the sizes, which `gather` refuses."""
    text = Note("class_limits", most=MOST_FILES, megabytes=MOST_BYTES >> 20)
    return done({"files": MOST_FILES, "bytes": MOST_BYTES, "text": text})


def gather(request: Request) -> Work[Gathered]:
    """Add the `files` to the `known` papers. Each is a path and a size, and its bytes follow."""
    delivery = yield from read_delivery(files_in(request.data, json.loads(request["files"])))
    problem = delivery.chosen(request["exported"])
    known = [*map(_submission, json.loads(request["known"]))]
    found, passed_over = ([], []) if problem is None else register_of(delivery, problem, known)
    pairs = zip_longest(found, known)
    return {
        "problems": [{"name": name, "students": n} for name, n in delivery.problems.items()],
        "problem": problem,
        "papers": [None if new in (old, None) else _paper(new) for new, old in pairs],
        "passedOver": passed_over,
    }


def _submission(paper: Paper) -> Submission:
    content = Note("handed_no_program") if paper["code"] is None else paper["code"]
    details = paper["attempts"], paper["others"], paper["groups"]
    return Submission(paper["student"], paper["file"], content, *details)


def _paper(submission: Submission) -> Paper:
    student, file, content, attempts, others, groups = submission
    result: Result | None = None
    if isinstance(content, Note):
        result = {"row": row_of(file, unmarked(content), 0, None), "finding": None}
    return {
        "student": student,
        "file": file,
        "code": content if isinstance(content, str) else None,
        "attempts": attempts,
        "others": others,
        "groups": groups,
        "notes": notes_on(submission),
        "result": result,
    }


def _exam(request: Request) -> Work[Exam]:
    """Return the tests for the problem. They are made once for a whole class."""
    problem = problem_of(request)
    if not (_last_exam and _last_exam[0][0] is problem):
        _last_exam[:] = [(problem, (yield from Exam.set_on(problem)))]
    return _last_exam[0][1]


def mark(request: Request) -> Work[Result]:
    """Mark the `code` of a `file`. If an earlier try ended in `trouble`, report that instead."""
    exam = yield from _exam(request)
    request.arguments["file"] = source_name(request["file"])
    if source_of(request).language == "java":
        report = unmarked(Note("handed_java"))
    elif request["trouble"]:
        report = unmarked(Note("marking_failed", why=request["trouble"]))
    else:
        report = yield from exam.report_on(program_of(request))
    finding = yield from finding_of_report(report)
    return {"row": exam.row(request["file"], report), "finding": _storable(finding)}


def fixed(request: Request) -> Work[Finding | None]:
    """Return the finding on the `code` of a `file` with its fix, or None if no fix is found."""
    exam = yield from _exam(request)
    request.arguments["file"] = source_name(request["file"])
    report = yield from exam.report_on(program_of(request), fixes=True, scores=False)
    return _storable((yield from finding_of_report(report))) if report.fix else None


def _storable(finding: Finding) -> Finding:
    """Return `finding` without the bulk of a large input, since a whole class is stored."""
    if (drawing := finding.drawing) and len(drawing["cells"] or ()) > _MOST_NUMBERS:
        drawing["cells"] = None
    if len(finding.input) > _LONGEST_INPUT:
        finding.input = ""
    finding.table = None
    finding.log = finding.log[:_LONGEST_LOG]
    finding.errors = finding.errors[-_LONGEST_LOG:]
    return finding


def groups(request: Request) -> Work[list[Group]]:
    """Group the class by cause. `kinds` has a list for each row, empty if it is not marked yet."""
    return done(grouped(json.loads(request["kinds"])))


def csv(request: Request) -> Work[File]:
    """Return the `papers` for a spreadsheet, in the language `lang`."""
    papers = json.loads(request["papers"])
    students = ((_submission(each), each["result"] and each["result"]["row"]) for each in papers)
    return done(File(csv_text(students, request["lang"])))
