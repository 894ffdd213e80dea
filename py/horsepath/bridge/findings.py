"""What was found out about a program or an output, as the Code view shows it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from horsepath.bridge.differences import SHOWN_LINES, around_difference
from horsepath.bridge.problems import LabelledDrawing, labelled_picture, preview
from horsepath.bridge.wire import in_both_languages, place
from horsepath.errors import Naming, Note, Words
from horsepath.judges.catalogue import find_problem
from horsepath.judges.problem import Problem
from horsepath.pictures import Picture
from horsepath.programs.checking import OutputCheck
from horsepath.programs.report import Fix, Report, TableView
from horsepath.programs.running import printed_tour
from horsepath.programs.source.files import place_text
from horsepath.work import Work, attempt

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


class Remark(NamedTuple):
    """A cause or a warning. `place` is "FILE:LINE" if the program has several files.

    `lesson` teaches the remedy, and `problem` is another problem that the program solves.
    """

    kind: str
    line: int | None
    text: Words
    place: str
    lesson: str
    problem: str


class TracedTable(NamedTuple):
    """Each of the drawing's `cells` is an index into `texts`. `fault` is the first wrong square."""

    title: str
    input: str
    is_count: bool
    drawing: LabelledDrawing
    texts: list[str]
    fault: int | None


@dataclass
class Finding:
    """`input` is whole. `shown`, `expected` and `given` are as much of it and the outputs as fits.

    `spacing` is the first line that differs only in layout: as it should be, and as it is.
    `difference` has each output in three parts, of which the second is its first wrong word.
    """

    verdict: str
    note: Words
    causes: list[Remark]
    warnings: list[Remark]
    remarks: list[Words]
    input: str
    log: str
    is_seeking_fix: bool
    errors: str = ""
    shown: str | None = None
    expected: str | None = None
    given: str | None = None
    has_many_answers: bool = False
    spacing: tuple[str, str] | None = None
    difference: Sequence[Sequence[str]] | None = None
    drawing: LabelledDrawing | None = None
    table: TracedTable | None = None
    fix: Fix | None = None


def finding_of_check(problem: Problem, check: OutputCheck) -> Work[Finding]:
    """Returns the verdict on an output, with its first wrong case."""
    naming = problem.naming(check.case.board) if check.case else problem.convention.name
    verdict = "passed" if check.verdict == "right" else check.verdict
    report = Report(verdict, check.note, remarks=check.remarks)
    found = _worded(report, naming)
    found.causes = [_remark(note.code, note, report, naming) for note in check.mistakes]
    if check.verdict == "wrong":
        found.shown = check.case and _head("\n".join(problem.lines_of(check.case)))
        found.expected, found.given = _head(check.expected), _head(check.given)
    yield from _illustrate(found, problem, (check.expected, check.given), check, check.picture)
    return found


def finding_of_report(report: Report) -> Work[Finding]:
    """Returns the verdict on a program, with the input that shows it and both whole outputs."""
    solution, check, run = report.solution, report.check, report.run
    if check and solution:
        # The check's note only says which case is wrong, and that is evident if there is one case.
        has_one_case = len(solution.cases) < 2
        is_evident = check.verdict == "right" or (check.verdict == "wrong" and has_one_case)
        remarks = [*([] if is_evident else [check.note]), *check.remarks, *report.remarks]
        report = report._replace(remarks=[*{repr(note): note for note in remarks}.values()])
    found = _worded(report, report.naming)
    if fix := report.fix:
        found.fix = fix._replace(still_fails=_head(fix.still_fails))
    if solution and report.table:
        found.table = yield from _traced_table(report.table, solution.problem)
    if solution and run:
        found.expected, picture = _head(solution.output), check.picture if check else None
        if not picture and (case := report.case):
            picture = yield from attempt(solution.problem.question.draw(case), _SECONDS_TO_DRAW)
        outputs = solution.output, run.output
        yield from _illustrate(found, solution.problem, outputs, check, picture)
    return found


def finding_of_console(report: Report) -> Work[Finding]:
    """Returns what a program did at a console. Only the tours that it prints are judged."""
    assert report.run
    found, output = _worded(report, None), report.run.output
    found.verdict = "waiting" if report.run.status == "waiting" else "ran"
    found.given = preview(output[-_LONGEST_CONSOLE:].lstrip("\n"), _LONGEST_CONSOLE)
    if (tour := (yield from printed_tour(output))) and tour.picture:
        lab = find_problem("lab")._replace(size=(tour.picture.board.rows, tour.picture.board.cols))
        found.remarks = [in_both_languages(tour.note, lab.naming(tour.picture.board))]
        found.drawing = yield from labelled_picture(lab, tour.picture)
    return found


def _worded(report: Report, naming: Naming | None) -> Finding:
    """Returns the parts of a finding that need no solving or drawing."""
    found = Finding(
        report.verdict,
        in_both_languages(report.note, naming),
        causes=[_remark(*each, report, naming) for each in report.causes],
        warnings=[_remark(*each, report, naming) for each in report.warnings],
        remarks=[in_both_languages(note, naming) for note in report.remarks],
        input=report.input,
        log=report.log,
        is_seeking_fix=report.is_seeking_fix,
    )
    if run := report.run:
        found.shown, found.given, found.errors = _head(report.input), _head(run.output), run.errors
    return found


def _remark(kind: str, note: Note, report: Report, naming: Naming | None) -> Remark:
    text = in_both_languages(Note(note.code, **note.values), naming)
    lesson = next((name for name, codes in _LESSONS.items() if note.code in codes.split()), "")
    problem = note.values["key"] if kind == "other_problem" else ""
    return Remark(kind, note.line, text, place_text(report.source, note.line), lesson, problem)


def _illustrate(
    found: Finding,
    problem: Problem,
    outputs: tuple[str, str],
    check: OutputCheck | None,
    picture: Picture | None,
) -> Work[None]:
    """Adds the board, and where the expected and the actual of the `outputs` differ."""
    found.has_many_answers = problem.question.has_many_answers
    if found.verdict == "wrong" and not found.has_many_answers:
        excerpts = yield from around_difference(*outputs)
        found.difference = excerpts and [*map(list, excerpts)]
    if check and check.verdict == "layout":
        found.spacing = check.expected, check.given
    if picture:
        found.drawing = drawing = yield from labelled_picture(problem, picture)
        if check and any(note.code == "cell_differs" for note in check.remarks):
            drawing["followed"] = next(iter(drawing["marked"]), None)


def _traced_table(view: TableView, problem: Problem) -> Work[TracedTable]:
    """Returns `view` for the page. A wrong square shows its own value and the right one."""
    picture, right = view.pictures()[0], view.expected or {}
    shown = {square: (value, str(value)) for square, value in view.actual.items()}
    for square in picture.marked if right else ():
        actual = view.actual.get(square)
        shown[square] = actual or 0, f"{'–' if actual is None else actual}≠{right.get(square, '–')}"
    numbers = {value: number for number, value in enumerate(sorted({*shown.values()}))}
    cells = view.cells({square: numbers[value] for square, value in shown.items()})
    drawing = yield from labelled_picture(problem, picture._replace(cells=cells))
    one_line, is_count = " / ".join(view.input.strip().split("\n"))[:80], view.expected is None
    fault = None if is_count else place(view.board, view.square)
    return TracedTable(view.title, one_line, is_count, drawing, [t for _, t in numbers], fault)


def _head(text: str) -> str:
    return preview(text, SHOWN_LINES)
