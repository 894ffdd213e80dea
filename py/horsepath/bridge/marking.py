"""The Code view: marking a class, whose rows the page stores, and opening a project's files."""

import json
from collections.abc import Iterator
from functools import partial
from io import BytesIO
from typing import Any, NamedTuple

from horsepath.bridge.code import program_of, source_of
from horsepath.bridge.findings import Finding, finding_of_report
from horsepath.bridge.problems import problem_of
from horsepath.bridge.wire import File, Request
from horsepath.errors import Note, Words
from horsepath.programs.classes.marking import contents, rows
from horsepath.programs.classes.marking.contents import MOST_BYTES, MOST_FILES, UnreadUpload
from horsepath.programs.classes.marking.programs import only_program
from horsepath.programs.classes.marking.submissions import Register, read_register
from horsepath.programs.testing.inputs import Inputs
from horsepath.work import Work

__all__ = ["csv", "gather", "groups", "limits", "mark", "project"]

_MOST_NUMBERS, _LONGEST_INPUT, _LONGEST_LOG = 2500, 50_000, 3000  # of what is stored for a row
_last_inputs: list[Inputs] = []  # They are made once for a whole class.


class MarkResult(NamedTuple):
    """A file that is not a program has no `finding`."""

    row: rows.MarkRow
    finding: Finding | None = None


def _handed(request: Request) -> Iterator[UnreadUpload]:
    """Yields the `files`, each a path and a size. Their bytes follow one another in the data."""
    view, begin = memoryview(request.data), 0
    for path, size in json.loads(request["files"]):
        yield UnreadUpload(path, size, partial(BytesIO, view[begin : begin + size]))
        begin += size


def project(request: Request) -> tuple[str, str]:
    """Returns the main file's name and the text of the one program in the `files`."""
    return only_program(_handed(request))


def limits(_: Request) -> tuple[int, int, Note]:
    """Returns the most files and bytes that `gather` takes, and a sentence that says so."""
    return MOST_FILES, MOST_BYTES, Note("class_limits", most=MOST_FILES, megabytes=MOST_BYTES >> 20)


def gather(request: Request) -> Work[tuple[Register, list[MarkResult | None]]]:
    """Adds the `files` to the `known` papers. Of a judge's export, take the `exported` problem.

    With the register comes a result for each new submission that has nothing to run.
    """
    known = json.loads(request["known"])
    register = yield from read_register(_handed(request), request["exported"], known)
    whys = (each.pop("why", None) for each in register.submissions)
    results = [MarkResult(rows.row_of(rows.not_run(why), 0)) if why else None for why in whys]
    return register, results


def mark(request: Request) -> Work[MarkResult]:
    """Marks the `code` of a `file`, or looks for its fix if `fixes` is set.

    If an earlier try ended in `trouble`, report that instead.
    """
    problem, fixes = problem_of(request), request["fixes"] == "1"
    if not (_last_inputs and _last_inputs[0].problem is problem):
        _last_inputs[:] = [Inputs(problem)]
    [inputs] = _last_inputs
    tests = yield from inputs.count()
    request.arguments["file"] = contents.Upload(request["file"]).source_path
    if source_of(request).language == "java":
        report = rows.not_run(Note("handed_java"))
    elif request["trouble"]:
        report = rows.not_run(Note("marking_failed", why=request["trouble"]))
    else:
        marking = rows.report_on(program_of(request), inputs, fixes=fixes, scores=not fixes)
        report = yield from marking
    finding = yield from finding_of_report(report)
    # A whole class is stored, so the bulk of a large input is left out.
    if (drawing := finding.drawing) and len(drawing["cells"] or ()) > _MOST_NUMBERS:
        drawing["cells"] = None
    if len(finding.input) > _LONGEST_INPUT:
        finding.input = ""
    finding.table = None
    finding.log = finding.log[:_LONGEST_LOG]
    finding.errors = finding.errors[-_LONGEST_LOG:]
    return MarkResult(rows.row_of(report, tests), finding)


def groups(request: Request) -> list[rows.Group]:
    """Groups the class by cause. `kinds` has a list for each row, empty if it is not marked yet."""
    return rows.grouped(json.loads(request["kinds"]))


def csv(request: Request) -> File:
    """Returns the `papers` for a spreadsheet, in the language `lang`."""

    def with_words(record: dict[str, Any]) -> object:
        return Words(**record) if "zh" in record else record

    papers = json.loads(request["papers"], object_hook=with_words)
    students = ((each, each["result"] and each["result"]["row"]) for each in papers)
    return File(rows.csv_text(students, request["lang"]))
