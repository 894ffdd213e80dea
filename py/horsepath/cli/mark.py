"""`mark`: a whole class. Each row is written as soon as those before it are."""

import json
from argparse import Namespace
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import indent
from unicodedata import east_asian_width

from horsepath.cli.console import Console, shortened
from horsepath.cli.files import files_under, write_files
from horsepath.cli.marker import Marked, exam_of, marked, marker
from horsepath.cli.quoting import printable
from horsepath.cli.sandbox import Sandbox
from horsepath.cli.workers import Workers, cores
from horsepath.errors import InputError, Note
from horsepath.programs.classes.marking import rows
from horsepath.programs.classes.marking.contents import source_name
from horsepath.programs.classes.marking.exam import Exam, unmarked
from horsepath.programs.classes.marking.submissions import Submission, read_delivery, register_of
from horsepath.work import Work

__all__ = ["mark"]

_WIDEST_NAME, _OTHER_WIDTHS = 30, (14, 12, 15, 0)  # of the table's columns
_LONGEST_INPUT, _MOST_NAMED = 70, 8


def mark(arguments: Namespace, console: Console) -> int:
    """Mark every student under the paths. The status is 0 whatever the verdicts."""
    if arguments.seconds is not None and not arguments.seconds > 0:
        raise InputError("bad_seconds", value=arguments.seconds)
    if not (arguments.no_sandbox or arguments.passed_over or Sandbox.find()):
        raise InputError("no_sandbox")
    making_exam = exam_of(arguments)
    delivery = console.run(read_delivery(files_under(arguments.path, arguments.csv)))
    if arguments.problem and not delivery.problems:
        raise InputError("class_no_problems")
    if (problem := delivery.chosen(arguments.problem or "")) is None:
        console.complain(InputError("class_which_problem"))
        for name, count in delivery.problems.items():
            console.remark(console.words(" ", Note("class_problem_tried", name=name, count=count)))
        return 2
    submissions, passed_over = register_of(delivery, problem)
    if arguments.passed_over:
        console.answer(*passed_over)
        return 0
    exam = console.run(making_exam)
    csv = Path(arguments.csv) if arguments.csv else None
    results: list[Marked] = []

    def save_csv(overwrite: bool) -> None:
        if csv:
            students = zip_longest(submissions, (result.row for result in results))
            write_files({csv: rows.csv_text(students, console.lang).encode()}, overwrite)

    if csv and csv.is_file() and csv.suffix.lower() != ".csv":
        raise InputError("class_not_csv", path=csv)
    save_csv(arguments.force)
    if arguments.no_sandbox:
        console.remark(Note("class_no_sandbox"))
    count, seed = len(submissions), arguments.seed
    console.remark(Note("class_begins", count=count, tests=exam.tests, seed=seed))
    if passed_over:
        console.remark(Note("class_passed_over", count=len(passed_over)))
    table = None if arguments.json else _Table(console, submissions)
    with TemporaryDirectory(prefix="horsepath-", ignore_cleanup_errors=True) as folder:
        job = partial(marker, arguments, console.lang, folder)
        with Workers(job, arguments.jobs or cores()) as workers:
            for place, work in enumerate(_in_order(exam, submissions, workers, console.lang)):
                results.append(result := console.run(work))
                save_csv(overwrite=True)
                if table:
                    table.add(submissions[place], result)
    if table:
        table.close([result.row for result in results])
    else:
        marks = _as_json(exam, submissions, results, console.lang) | {"passed_over": passed_over}
        console.answer(json.dumps(marks, ensure_ascii=False, indent=2))
    return 0


def _in_order(
    exam: Exam, submissions: list[Submission], workers: Workers[tuple[str, str], Marked], lang: str
) -> Iterator[Work[Marked]]:
    """Yield the wait for each submission's result, in order, though they arrive in any."""
    arrived: dict[int, Marked | None] = {}
    arrivals = workers.results(
        (place, (source_name(each.file), each.content))
        for place, each in enumerate(submissions)
        if isinstance(each.content, str)
    )

    def wait_for(place: int) -> Work[Marked]:
        _, file, content, *_ = submissions[place]
        while isinstance(content, str) and place not in arrived:
            arrived.update(filter(None, [next(arrivals)]))
            yield (place + len(arrived)) / len(submissions)
        why = content if isinstance(content, Note) else Note("marking_ended")
        return arrived.pop(place, None) or marked(exam, file, unmarked(why), lang)

    return map(wait_for, range(len(submissions)))


def _width(text: str) -> int:
    return sum(1 + (east_asian_width(character) in "WF") for character in text)


class _Table:
    """Prints a line for each student with the details below it, and at the end the groups."""

    def __init__(self, console: Console, submissions: Sequence[Submission]) -> None:
        self._console, self._names = console, [each.student for each in submissions]
        self._widths = min(_WIDEST_NAME, max(7, *map(_width, self._names))), *_OTHER_WIDTHS
        columns = "student", "verdict", "passed", "seconds", "file"
        self._line(*(console.words(Note(f"column_{name}")) for name in columns))

    def _line(self, *cells: str) -> None:
        padded = (c + " " * (w - _width(c)) for c, w in zip(cells, self._widths, strict=True))
        self._console.answer("  ".join(padded).rstrip())

    def add(self, submission: Submission, result: Marked) -> None:
        row, lang, words = result.row, self._console.lang, self._console.words
        passed = f"{row['passed']}{'+' * (row['unfinished'] > 0)}/{row['tests']}"
        figures = ("", "") if row["seconds"] is None else (passed, f"{row['seconds']:.2f}")
        self._line(submission.student, rows.said_in(row["label"], lang), *figures, submission.file)
        details = []
        if row["cause"]["en"]:
            details.append(rows.remark_text(submission, row["line"], row["cause"], lang))
        if text := row["input"].replace("\n", " / "):
            label = Note("label_in_doubt" if row["verdict"] == "undecided" else "label_smallest")
            details.append(words(label, shortened(text, _LONGEST_INPUT)))
        if result.diff:
            details += [result.report["fix"]["text"], indent(result.diff, "  ")]
        for warning in row["warnings"]:
            text = rows.remark_text(submission, warning["line"], warning["text"], lang)
            details.append(words(Note("warning", note="")) + text)
        details += map(words, rows.notes_on(submission))
        self._console.answer(*(indent(printable(detail), "    ") for detail in details))

    def close(self, all_rows: Sequence[rows.Row]) -> None:
        console = self._console
        if any(row["unfinished"] for row in all_rows):
            console.answer("", Note("class_unfinished"))
        console.answer("", Note("class_by_cause"))
        for group in rows.grouped(row["kinds"] for row in all_rows):
            names = [self._names[place] for place in group["places"]]
            listed = ", ".join(names[:_MOST_NAMED]) + " …" * (len(names) > _MOST_NAMED)
            console.answer("  " + rows.said_in(group["text"], console.lang), f"      {listed}")


def _as_json(
    exam: Exam, submissions: Sequence[Submission], results: Sequence[Marked], lang: str
) -> dict[str, object]:
    """Return the object that docs/teachers.md describes."""
    return {
        "format": "horsepath-marks",
        "version": 1,
        "problem": exam.inputs.problem.key,
        "seed": exam.inputs.seed,
        "submissions": [
            {"student": each.student, **result.report, "file": each.file}
            | {"attempts": each.attempts, "other_programs": each.others}
            for each, result in zip(submissions, results, strict=True)
        ],
        "groups": [
            {
                "kinds": group["kinds"],
                "text": rows.said_in(group["text"], lang),
                "files": [submissions[place].file for place in group["places"]],
            }
            for group in rows.grouped(result.row["kinds"] for result in results)
        ],
    }
