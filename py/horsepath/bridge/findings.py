"""What was found out about a program or an output, as the Code view shows it."""

from typing import TypedDict

from horsepath.bridge.differences import SHOWN_LINES, around_difference
from horsepath.bridge.problems import LabelledDrawing, labelled_picture, preview
from horsepath.bridge.tables import TracedTable, table_reply
from horsepath.bridge.wire import in_both_languages
from horsepath.errors import Naming, Note, Words
from horsepath.judges.catalogue import find_problem
from horsepath.judges.problem import Problem
from horsepath.pictures import Picture
from horsepath.programs.checking import OutputCheck
from horsepath.programs.diagnosing import ending_cause
from horsepath.programs.report import Report
from horsepath.programs.running import printed_tour
from horsepath.programs.source.files import place_of
from horsepath.programs.testing.subject import Subject
from horsepath.programs.toolchain.machine import Run
from horsepath.work import Work, attempt

__all__ = ["Finding", "finding_of_check", "finding_of_report", "finding_of_run"]

_SECONDS_TO_DRAW = 2
_LONGEST_CONSOLE = 8000  # characters, from its end
# The lesson that teaches the remedy for each of these causes of slowness.
_LESSONS = {
    "bfs": "slow_marked_late slow_unmarked slow_queued_again slow_stack slow_depth_first"
    " slow_search slow_scan slow_passes",
    "pawn": "slow_recomputed slow_every_path",
    "floyd": "slow_each_case",
    "warnsdorff": "slow_backtracking",
}


class Remark(TypedDict):
    """A cause or a warning. Its text does not repeat its line.

    In a program of several files, `place` is the file and the line in it. `lesson` teaches the
    remedy, and `problem` is another one that the program fits.
    """

    kind: str
    line: int | None
    text: Words
    place: str
    lesson: str
    problem: str


class Change(TypedDict):
    line: int
    place: str
    before: str
    after: str


class Fix(TypedDict):
    source: str
    changes: list[Change]
    isComplete: bool
    note: Words
    stillFails: str


class Finding(TypedDict):
    """`input` is whole. `shown`, `expected` and `given` are as much as fits, or None.

    `spacing` is the first line that differs only in layout: as it should be, and as it is.
    `difference` is each output around the first word that is wrong: before it, it, and after it.
    """

    verdict: str
    note: Words
    causes: list[Remark]
    warnings: list[Remark]
    remarks: list[Words]
    input: str
    shown: str | None
    expected: str | None
    given: str | None
    hasManyAnswers: bool
    spacing: tuple[str, str] | None
    difference: tuple[tuple[str, str, str], tuple[str, str, str]] | None
    errors: str
    log: str
    drawing: LabelledDrawing | None
    table: TracedTable | None
    fix: Fix | None
    isSeekingFix: bool


def finding_of_check(problem: Problem, check: OutputCheck) -> Work[Finding]:
    """Returns the verdict on an output, with its first wrong case."""
    case, is_right = check.case, check.verdict == "right"
    naming = problem.naming(case.board) if case else problem.convention.name
    found = _finding(Report("passed", check.note, remarks=check.remarks), naming)
    found["verdict"] = "passed" if is_right else check.verdict
    found["causes"] = [_remark(note.code, note, naming, "") for note in check.mistakes]
    if check.verdict == "wrong":
        found["shown"] = case and _head("\n".join(problem.lines_of(case)))
        found["expected"], found["given"] = _head(check.expected), _head(check.given)
        if not problem.question.has_many_answers:
            found["difference"] = yield from around_difference(check.expected, check.given)
    return (yield from _illustrated(found, problem, check, check.picture))


def finding_of_report(report: Report) -> Work[Finding]:
    """Returns the verdict on a program, with the input that shows it and both whole outputs."""
    solution, check, run = report.solution, report.check, report.run
    remarks = [*report.remarks]
    if check and solution:
        # That the first case is the wrong one goes unsaid if there is no other.
        has_one_case = len(solution.cases) < 2
        is_evident = check.verdict == "right" or (check.verdict == "wrong" and has_one_case)
        remarks[:0] = check.remarks if is_evident else [check.note, *check.remarks]
    distinct = {repr(note): note for note in remarks}
    found = _finding(report._replace(remarks=[*distinct.values()]), report.naming)
    if report.table and solution:
        found["table"] = yield from table_reply(report.table, solution.problem)
    if not (solution and run):
        return found
    found["expected"], question = _head(solution.output), solution.problem.question
    if report.verdict == "wrong" and not question.has_many_answers:
        found["difference"] = yield from around_difference(solution.output, run.output)
    picture = check.picture if check else None
    if not picture and (case := report.case):
        picture = yield from attempt(question.draw(case), _SECONDS_TO_DRAW)
    return (yield from _illustrated(found, solution.problem, check, picture))


def finding_of_run(subject: Subject, text: str, run: Run) -> Work[Finding]:
    """Returns what a program did at a console. Only the tours that it prints are judged."""
    note = Note(f"ran_{run.status}", seconds=round(run.seconds))
    causes = [*filter(None, [ending_cause(subject, run)])]
    source = subject.program.tree.text if subject.program else ""
    report = Report("undecided", note, text, run, None, causes, subject.warnings, source=source)
    found = _finding(report, None)
    found["verdict"] = "waiting" if run.status == "waiting" else "ran"
    found["given"] = preview(run.output[-_LONGEST_CONSOLE:].lstrip("\n"), _LONGEST_CONSOLE)["text"]
    if (tour := (yield from printed_tour(run.output))) and tour.picture:
        lab = find_problem("lab")._replace(size=(tour.picture.board.rows, tour.picture.board.cols))
        found["remarks"] = [in_both_languages(tour.note, lab.naming(tour.picture.board))]
        found["drawing"] = yield from labelled_picture(lab, tour.picture)
    return found


def _finding(report: Report, naming: Naming | None) -> Finding:
    """Returns the parts of a finding that need no solving or drawing."""
    run = report.run
    return {
        "verdict": report.verdict,
        "note": in_both_languages(report.note, naming),
        "causes": [_remark(*each, naming, report.source) for each in report.causes],
        "warnings": [_remark(*each, naming, report.source) for each in report.warnings],
        "remarks": [in_both_languages(note, naming) for note in report.remarks],
        "input": report.input,
        "shown": _head(report.input) if run else None,
        "expected": None,
        "given": _head(run.output) if run else None,
        "hasManyAnswers": False,
        "spacing": None,
        "difference": None,
        "errors": run.errors if run else "",
        "log": report.log,
        "drawing": None,
        "table": None,
        "fix": _fix(report),
        "isSeekingFix": report.is_seeking_fix,
    }


def _fix(report: Report) -> Fix | None:
    if not (fix := report.fix):
        return None
    return {
        "source": fix.source,
        "changes": [
            Change(line=line, place=_place(report.source, line), before=before, after=after)
            for line, before, after in fix.changes
        ],
        "isComplete": fix.is_complete,
        "note": in_both_languages(fix.note, report.naming),
        "stillFails": _head(fix.still_fails),
    }


def _illustrated(
    found: Finding, problem: Problem, check: OutputCheck | None, picture: Picture | None
) -> Work[Finding]:
    found["hasManyAnswers"] = problem.question.has_many_answers
    if check and check.verdict == "layout":
        found["spacing"] = check.expected, check.given
    if picture:
        found["drawing"] = drawing = yield from labelled_picture(problem, picture)
        if check and any(note.code == "cell_differs" for note in check.remarks):
            drawing["followed"] = next(iter(drawing["marked"]), None)
    return found


def _head(text: str) -> str:
    return preview(text, SHOWN_LINES)["text"]


def _remark(kind: str, note: Note, naming: Naming | None, source: str) -> Remark:
    lessons = (name for name, codes in _LESSONS.items() if note.code in codes.split())
    return {
        "kind": kind,
        "line": note.line,
        "text": in_both_languages(Note(note.code, **note.values), naming),
        "place": _place(source, note.line),
        "lesson": next(lessons, ""),
        "problem": note.values["key"] if kind == "other_problem" else "",
    }


def _place(source: str, line: int | None) -> str:
    file, number = place_of(source, line) if line else ("", 0)
    return f"{file}:{number}" if file else ""
