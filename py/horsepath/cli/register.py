"""Printing the results of a class: as a table, a row at a time, or as JSON."""

import json
from collections.abc import Iterator, Sequence
from textwrap import indent
from unicodedata import east_asian_width

from horsepath.cli.console import Console
from horsepath.cli.marker import Marked
from horsepath.cli.quoting import printable
from horsepath.errors import Note
from horsepath.programs.classes.marking.exam import Exam
from horsepath.programs.classes.marking.rows import Row, grouped, notes_on, remark_text, said_in
from horsepath.programs.classes.marking.submissions import Register, Submission

__all__ = ["Table", "marks_json"]

_WIDEST_NAME, _VERDICT, _PASSED, _SECONDS = 30, 14, 12, 15  # columns
_LONGEST_INPUT, _MOST_NAMED = 70, 8


def _width(text: str) -> int:
    return sum(1 + (east_asian_width(character) in "WF") for character in text)


class Table:
    """Prints a line for each student with the details below it, and at the end the groups."""

    def __init__(self, console: Console, submissions: Sequence[Submission]) -> None:
        self._console, self._names = console, [each.student for each in submissions]
        widest = min(_WIDEST_NAME, max(7, *map(_width, self._names)))
        self._widths = widest, _VERDICT, _PASSED, _SECONDS, 0
        columns = "student", "verdict", "passed", "seconds", "file"
        self._line(*(console.words(Note(f"column_{name}")) for name in columns))

    def add(self, submission: Submission, marked: Marked) -> None:
        """Print one student."""
        row, lang = marked.row, self._console.lang
        passed = f"{row['passed']}{'+' * (row['unfinished'] > 0)}/{row['tests']}"
        figures = ("", "") if row["seconds"] is None else (passed, f"{row['seconds']:.2f}")
        self._line(submission.student, said_in(row["label"], lang), *figures, submission.file)
        for detail in self._details(submission, marked):
            self._console.answer(indent(printable(detail), "    ") + "\n")

    def close(self, rows: Sequence[Row]) -> None:
        """Print the groups."""
        console = self._console
        console.answer("\n")
        if any(row["unfinished"] for row in rows):
            console.answer(console.words(Note("class_unfinished")) + "\n\n")
        console.answer(Note("class_by_cause"))
        for group in grouped(row["kinds"] for row in rows):
            names = [self._names[place] for place in group["places"]]
            listed = ", ".join(names[:_MOST_NAMED]) + " …" * (len(names) > _MOST_NAMED)
            console.answer(f"  {said_in(group['text'], console.lang)}\n      {listed}\n")

    def _details(self, submission: Submission, marked: Marked) -> Iterator[str]:
        row, words, lang = marked.row, self._console.words, self._console.lang
        if said_in(row["cause"], lang):
            yield remark_text(submission, row["line"], row["cause"], lang)
        if text := row["input"].replace("\n", " / "):
            label = Note("label_in_doubt" if row["verdict"] == "undecided" else "label_smallest")
            yield f"{words(label)} {text[:_LONGEST_INPUT]}{' …' * (len(text) > _LONGEST_INPUT)}"
        if marked.diff:
            yield f"{marked.report['fix']['text']}\n{indent(marked.diff, '  ')}"
        for warning in row["warnings"]:
            text = remark_text(submission, warning["line"], warning["text"], lang)
            yield words(Note("warning", note="")) + text
        yield from map(words, notes_on(submission))

    def _line(self, *cells: str) -> None:
        padded = (c + " " * (w - _width(c)) for c, w in zip(cells, self._widths, strict=True))
        self._console.answer("  ".join(padded).rstrip() + "\n")


def marks_json(exam: Exam, register: Register, results: Sequence[Marked], lang: str) -> str:
    """Return the object that docs/teachers.md describes."""
    students = register.submissions
    marks = {
        "format": "horsepath-marks",
        "version": 1,
        "problem": exam.inputs.problem.key,
        "seed": exam.inputs.seed,
        "submissions": [
            {"student": each.student, **result.report, "file": each.file}
            | {"attempts": each.attempts, "other_programs": each.others}
            for each, result in zip(students, results, strict=True)
        ],
        "groups": [
            {
                "kinds": group["kinds"],
                "text": said_in(group["text"], lang),
                "files": [students[place].file for place in group["places"]],
            }
            for group in grouped(result.row["kinds"] for result in results)
        ],
        "passed_over": register.passed_over,
    }
    return json.dumps(marks, ensure_ascii=False, indent=2) + "\n"
