"""What was found out about a program or an output, as the Code view shows it."""

from collections.abc import Sequence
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
    """The verdict on an output, with its first wrong case."""
    case = check.case
    naming = problem.naming(case.board) if case else problem.convention.name
    found = _bare("passed" if check.verdict == "right" else check.verdict, check.note, naming)
    found["causes"] = [_remark(note.code, note, naming, "") for note in check.mistakes]
    found["remarks"] = [in_both_languages(note, naming) for note in check.remarks]
    if check.verdict == "wrong":
        found["shown"] = case and _head("\n".join(problem.lines_of(case)))
        found["expected"], found["given"] = _head(check.expected), _head(check.given)
        if not problem.question.has_many_answers:
            found["difference"] = yield from around_difference(check.expected, check.given)
    return (yield from _illustrated(found, problem, check, check.picture))


def finding_of_report(report: Report) -> Work[Finding]:
    """The verdict on a program, with the input that shows it and both whole outputs."""
    solution, check, run = report.solution, report.check, report.run
    case = (check and check.case) or (solution.cases[0] if solution and solution.cases else None)
    naming = report.naming
    found = _bare(report.verdict, report.note, naming)
    found["causes"] = [_remark(*cause, naming, report.source) for cause in report.causes]
    found["warnings"] = [_remark(*warning, naming, report.source) for warning in report.warnings]
    notes = {repr(note): note for note in (*_whereabouts(report), *report.remarks)}
    found["remarks"] = [in_both_languages(note, naming) for note in notes.values()]
    found["log"], found["isSeekingFix"] = report.log, report.is_seeking_fix
    if fix := report.fix:
        found["fix"] = {
            "source": fix.source,
            "changes": [
                {
                    "line": line,
                    "place": _place(report.source, line),
                    "before": before,
                    "after": after,
                }
                for line, before, after in fix.changes
            ],
            "isComplete": fix.is_complete,
            "note": in_both_languages(fix.note, naming),
            "stillFails": _head(fix.still_fails),
        }
    if report.table and solution:
        found["table"] = yield from table_reply(report.table, solution.problem)
    if not (solution and run):
        return found
    _add_run(found, report.input, run)
    found["expected"] = _head(solution.output)
    if report.verdict == "wrong" and not solution.problem.question.has_many_answers:
        found["difference"] = yield from around_difference(solution.output, run.output)
    picture = check.picture if check else None
    if case and not picture:
        picture = yield from attempt(solution.problem.question.draw(case), _SECONDS_TO_DRAW)
    return (yield from _illustrated(found, solution.problem, check, picture))


def finding_of_run(subject: Subject, text: str, run: Run) -> Work[Finding]:
    """What a program did at a console. Nothing is judged but the tours that it prints."""
    source, tour = (
        subject.program.tree.text if subject.program else "",
        (yield from printed_tour(run.output)),
    )
    found = _bare(
        "waiting" if run.status == "waiting" else "ran",
        Note(f"ran_{run.status}", seconds=round(run.seconds)),
        None,
    )
    found["warnings"] = [_remark(*each, None, source) for each in subject.warnings]
    if cause := ending_cause(subject, run):
        found["causes"] = [_remark(*cause, None, source)]
    _add_run(found, text, run)
    found["given"] = preview(run.output[-_LONGEST_CONSOLE:].lstrip("\n"), _LONGEST_CONSOLE)["text"]
    if tour and tour.picture:
        lab = find_problem("lab")._replace(size=(tour.picture.board.rows, tour.picture.board.cols))
        found["remarks"] = [in_both_languages(tour.note, lab.naming(tour.picture.board))]
        found["drawing"] = yield from labelled_picture(lab, tour.picture)
    return found


def _whereabouts(report: Report) -> Sequence[Note]:
    """Where the output is wrong. That it is the first case goes unsaid if there is no other."""
    check, solution = report.check, report.solution
    if not (check and solution):
        return ()
    is_evident = check.verdict == "right" or (check.verdict == "wrong" and len(solution.cases) < 2)
    return check.remarks if is_evident else (check.note, *check.remarks)


def _add_run(found: Finding, text: str, run: Run) -> None:
    found["input"], found["shown"] = text, _head(text)
    found["given"], found["errors"] = _head(run.output), run.errors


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
    return {
        "kind": kind,
        "line": note.line,
        "text": in_both_languages(Note(note.code, **note.values), naming),
        "place": _place(source, note.line),
        "lesson": next(
            (name for name, codes in _LESSONS.items() if note.code in codes.split()), ""
        ),
        "problem": note.values["key"] if kind == "other_problem" else "",
    }


def _place(source: str, line: int | None) -> str:
    file, number = place_of(source, line) if line else ("", 0)
    return f"{file}:{number}" if file else ""


def _bare(verdict: str, note: Note, naming: Naming | None) -> Finding:
    return {
        "verdict": verdict,
        "note": in_both_languages(note, naming),
        "causes": [],
        "warnings": [],
        "remarks": [],
        "input": "",
        "shown": None,
        "expected": None,
        "given": None,
        "hasManyAnswers": False,
        "spacing": None,
        "difference": None,
        "errors": "",
        "log": "",
        "drawing": None,
        "table": None,
        "fix": None,
        "isSeekingFix": False,
    }
