"""`mark`: a whole class. Each row is written as soon as those before it are."""

import gc
import json
import os
from argparse import Namespace
from collections.abc import Generator, Iterable, Sequence
from contextlib import closing
from functools import partial
from itertools import zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import indent
from typing import Any, NamedTuple
from unicodedata import east_asian_width

from horsepath.cli.compilers import NativeMachine
from horsepath.cli.console import Console, printable, shortened
from horsepath.cli.files import files_under, write_files
from horsepath.cli.judge import problem_of
from horsepath.cli.sandbox import find_bwrap
from horsepath.cli.stress import diff_of
from horsepath.cli.workers import results_in_order
from horsepath.errors import InputError, Note
from horsepath.programs.classes.marking import rows
from horsepath.programs.classes.marking.contents import Upload
from horsepath.programs.classes.marking.submissions import Submission, read_register
from horsepath.programs.report import Report
from horsepath.programs.source.languages import Source, language_of
from horsepath.programs.testing.inputs import ROUNDS, Inputs
from horsepath.programs.toolchain.building import build_guessed
from horsepath.work import finish, next_found

_HEADINGS = "student", "verdict", "passed", "seconds", "file"
_WIDEST_NAME, _OTHER_WIDTHS = 30, (14, 12, 15, 0)  # of those columns
_LONGEST_INPUT, _MOST_NAMED = 70, 8


class _Marked(NamedTuple):
    """A submission's row, its report in the JSON, and the diff of its fix if it has one."""

    row: rows.MarkRow
    report: dict[str, Any]
    diff: str


def mark(arguments: Namespace, console: Console) -> int:
    """Marks every student under the paths. The status is 0 whatever the verdicts."""
    if arguments.seconds is not None and not arguments.seconds > 0:
        raise InputError("bad_seconds", value=arguments.seconds)
    if not (arguments.no_sandbox or arguments.passed_over or find_bwrap()):
        raise InputError("no_sandbox")
    inputs, handed = _inputs(arguments), files_under(arguments.path, arguments.csv)
    register = console.run(read_register(handed, arguments.problem or ""))
    if arguments.problem and not register.problems:
        raise InputError("class_no_problems")
    if register.problem is None:
        console.complain(InputError("class_which_problem"))
        for name, count in register.problems.items():
            console.remark(console.words(" ", Note("class_problem_tried", name=name, count=count)))
        return 2
    if arguments.passed_over:
        console.answer(*register.passed_over)
        return 0
    submissions, tests, lang = register.submissions, console.run(inputs.count()), console.lang
    csv = Path(arguments.csv) if arguments.csv else None
    results: list[_Marked] = []

    def save_csv(overwrite: bool) -> None:
        if csv:
            students = zip_longest(submissions, (result.row for result in results))
            write_files({csv: rows.csv_text(students, lang).encode()}, overwrite)

    if csv and csv.is_file() and csv.suffix.lower() != ".csv":
        raise InputError("class_not_csv", path=csv)
    save_csv(arguments.force)
    if arguments.no_sandbox:
        console.remark(Note("class_no_sandbox"))
    console.remark(Note("class_begins", count=len(submissions), tests=tests, seed=inputs.seed))
    if register.passed_over:
        console.remark(Note("class_passed_over", count=len(register.passed_over)))
    table = None if arguments.json else _MarkPrinter(console, submissions)
    if_lost = _marked(rows.not_run(Note("marking_ended")), tests, lang)
    with TemporaryDirectory(prefix="horsepath-", ignore_cleanup_errors=True) as folder:
        job = partial(_mark_each, arguments, lang, folder)
        with closing(results_in_order(job, submissions, arguments.jobs, if_lost)) as arriving:
            for submission in submissions:
                results.append(result := console.run(next_found(arriving)) or if_lost)
                save_csv(overwrite=True)
                if table:
                    table.add(submission, result)
    if table:
        table.close([result.row for result in results])
    else:
        marks = _as_json(inputs, submissions, results, lang) | {"passed_over": register.passed_over}
        console.answer(json.dumps(marks, ensure_ascii=False, indent=2))
    return 0


def _inputs(arguments: Namespace) -> Inputs:
    """Returns the tests that the arguments describe, which are the same in every process."""
    rounds = ROUNDS if arguments.rounds is None else arguments.rounds
    return Inputs(problem_of(arguments), arguments.seed, rounds)


def _marked(report: Report, tests: int, lang: str) -> _Marked:
    row = rows.row_of(report, tests)
    found = report.as_json(lang, report.naming) | {"tests": row["tests"], "seconds": row["seconds"]}
    return _Marked(row, found, diff_of(report.fix) if report.fix else "")


def _mark_each(
    arguments: Namespace, lang: str, folder: str, submissions: Iterable[Submission]
) -> Generator[_Marked, None, None]:
    """Marks submissions in a process of its own, which writes only under `folder`."""
    os.environ.update(dict.fromkeys(("TMPDIR", "TEMP", "TMP"), folder))
    inputs = _inputs(arguments)
    tests = finish(inputs.count())
    options = {"seconds": arguments.seconds, "size": arguments.size, "fixes": arguments.fixes}
    with NativeMachine(uses_sandbox=not arguments.no_sandbox) as machine:
        for submission in submissions:
            if (code := submission["code"]) is None:
                report = rows.not_run(submission["why"])
            else:
                source = Source(language_of(code, Upload(submission["file"]).source_path), code)
                building = build_guessed(source, machine, inputs.problem)
                report = finish(rows.report_on(building, inputs, scores=True, **options))
            yield _marked(report, tests, lang)
            machine.forget_programs()
            gc.collect()  # A syntax tree is full of cycles, and Python would let many pile up.


def _width(text: str) -> int:
    return sum(1 + (east_asian_width(character) in "WF") for character in text)


class _MarkPrinter:
    """Prints a line for each student with the details below it, and at the end the groups."""

    def __init__(self, console: Console, submissions: Sequence[Submission]) -> None:
        self._console, self._names = console, [each["student"] for each in submissions]
        self._widths = min(_WIDEST_NAME, max(7, *map(_width, self._names))), *_OTHER_WIDTHS
        self._line(*(console.words(Note(f"column_{name}")) for name in _HEADINGS))

    def _line(self, *cells: str) -> None:
        padded = (c + " " * (w - _width(c)) for c, w in zip(cells, self._widths, strict=True))
        self._console.answer("  ".join(padded).rstrip())

    def add(self, submission: Submission, result: _Marked) -> None:
        row, lang, words = result.row, self._console.lang, self._console.words
        passed = f"{row['passed']}{'+' * (row['unfinished'] > 0)}/{row['tests']}"
        figures = ("", "") if row["seconds"] is None else (passed, f"{row['seconds']:.2f}")
        self._line(submission["student"], row["label"].text(lang), *figures, submission["file"])
        details = [rows.remark_text(submission, row["line"], row["cause"], lang)]
        if text := row["input"].replace("\n", " / "):
            label = Note(
                "label_inconclusive" if row["verdict"] == "undecided" else "label_smallest"
            )
            details.append(words(label, shortened(text, _LONGEST_INPUT)))
        if result.diff:
            details += [result.report["fix"]["text"], indent(result.diff, "  ")]
        for warning in row["warnings"]:
            text = rows.remark_text(submission, warning["line"], warning["text"], lang)
            details.append(words(Note("warning", note="")) + text)
        details += map(words, submission["notes"])
        self._console.answer(*(indent(printable(detail), "    ") for detail in details if detail))

    def close(self, all_rows: Sequence[rows.MarkRow]) -> None:
        if any(row["unfinished"] for row in all_rows):
            self._console.answer("", Note("class_unfinished"))
        self._console.answer("", Note("class_by_cause"))
        for group in rows.grouped(row["kinds"] for row in all_rows):
            names = [self._names[place] for place in group["places"]]
            listed = ", ".join(names[:_MOST_NAMED]) + " …" * (len(names) > _MOST_NAMED)
            self._console.answer(self._console.words(" ", group["text"]), f"      {listed}")


def _as_json(
    inputs: Inputs, submissions: Sequence[Submission], results: Sequence[_Marked], lang: str
) -> dict[str, object]:
    """Returns the object that docs/teachers.md describes."""
    reports, groups = [], []
    for each, result in zip(submissions, results, strict=True):
        history = {"attempts": each["attempts"], "other_programs": each["others"]}
        reports.append({"student": each["student"], "file": each["file"]} | result.report | history)
    for group in rows.grouped(result.row["kinds"] for result in results):
        files = [submissions[place]["file"] for place in group["places"]]
        groups.append({"kinds": group["kinds"], "text": group["text"].text(lang), "files": files})
    marks = {"format": "horsepath-marks", "version": 1, "problem": inputs.problem.key}
    return marks | {"seed": inputs.seed, "submissions": reports, "groups": groups}
