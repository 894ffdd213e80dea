"""What each process of `mark` does: one program after another, with this machine's compilers."""

import gc
import os
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from horsepath.cli.compilers import NativeMachine
from horsepath.cli.judge import problem_of
from horsepath.cli.quoting import diff_of
from horsepath.programs.classes.marking.exam import Exam
from horsepath.programs.classes.marking.rows import Row
from horsepath.programs.report import Report
from horsepath.programs.source.languages import Source, language_of
from horsepath.programs.stress import calling_of
from horsepath.programs.testing.inputs import ROUNDS
from horsepath.programs.toolchain.building import build_guessed
from horsepath.work import Work, finish

__all__ = ["Marked", "exam_of", "marked", "marker"]


class Marked(NamedTuple):
    """A submission's row, its object in the JSON, and the diff of its fix if it has one."""

    row: Row
    report: dict[str, Any]
    diff: str


def exam_of(arguments: Namespace) -> Work[Exam]:
    """The exam that the arguments describe: the same in every process."""
    rounds = ROUNDS if arguments.rounds is None else arguments.rounds
    return Exam.set_on(
        problem_of(arguments), arguments.seed, rounds, arguments.seconds, arguments.size
    )


def marked(exam: Exam, file: str, report: Report, lang: str) -> Marked:
    """`report` in the forms that are printed."""
    row = exam.row(file, report)
    found = {"file": file, **report.as_json(lang, report.naming)}
    diff = diff_of(report.fix, report.source) if report.fix else ""
    return Marked(row, found | {"tests": row["tests"], "seconds": row["seconds"]}, diff)


@contextmanager
def marker(arguments: Namespace, lang: str, folder: str) -> Iterator[Callable[[Any], Marked]]:
    """A function that marks a file's name and text, and writes only under `folder`."""
    os.environ.update(dict.fromkeys(("TMPDIR", "TEMP", "TMP"), folder))
    exam = finish(exam_of(arguments))
    with NativeMachine(uses_sandbox=not arguments.no_sandbox) as machine:

        def mark(submission: tuple[str, str]) -> Marked:
            file, text = submission
            source = Source(language_of(text, file), text)
            building = build_guessed(source, machine, calling_of(exam.inputs.problem))
            report = finish(exam.report_on(building, fixes=arguments.fixes))
            machine.forget_programs()
            gc.collect()  # a syntax tree is full of cycles, and Python would let many pile up
            return marked(exam, file, report, lang)

        yield mark
