"""`mark`: a whole class. Each row is written as soon as those before it are."""

import errno
import os
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from io import FileIO
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory

from horsepath.cli.console import Console
from horsepath.cli.files import write_files
from horsepath.cli.marker import Marked, exam_of, marked, marker
from horsepath.cli.register import Table, marks_json
from horsepath.cli.sandbox import Sandbox
from horsepath.cli.workers import Workers, cores
from horsepath.errors import InputError, Note
from horsepath.programs.classes.marking.contents import source_name
from horsepath.programs.classes.marking.exam import Exam, unmarked
from horsepath.programs.classes.marking.rows import Row, csv_heading, csv_line
from horsepath.programs.classes.marking.submissions import (
    Register,
    Submission,
    read_delivery,
    register_of,
)
from horsepath.programs.classes.marking.unpacking import Handed
from horsepath.work import Work

__all__ = ["files_under", "mark"]


def mark(arguments: Namespace, console: Console) -> int:
    """Mark every student under the paths. The status is 0 whatever the verdicts."""
    if arguments.seconds is not None and not arguments.seconds > 0:
        raise InputError("bad_seconds", value=arguments.seconds)
    if not (arguments.no_sandbox or arguments.passed_over or Sandbox.find()):
        raise InputError("no_sandbox")
    setting = exam_of(arguments)
    if not (register := _register(arguments, console)):
        return 2
    submissions, passed_over = register
    if arguments.passed_over:
        console.answer("".join(f"{path}\n" for path in passed_over))
        return 0
    exam = console.run(setting)
    add_to_csv = _start_csv(arguments, submissions, console.lang)
    if arguments.no_sandbox:
        console.remark(Note("class_no_sandbox"))
    count, seed = len(submissions), arguments.seed
    console.remark(Note("class_begins", count=count, tests=exam.tests, seed=seed))
    if passed_over:
        console.remark(Note("class_passed_over", count=len(passed_over)))
    table = None if arguments.json else Table(console, submissions)
    results = []
    with TemporaryDirectory(prefix="horsepath-", ignore_cleanup_errors=True) as folder:
        job = partial(marker, arguments, console.lang, folder)
        with Workers(job, arguments.jobs or cores()) as workers:
            marking = _Marking(exam, submissions, workers, console.lang)
            for place, submission in enumerate(submissions):
                results.append(result := console.run(marking.result(place)))
                add_to_csv(place, result.row)
                if table:
                    table.add(submission, result)
    if table:
        table.close([result.row for result in results])
    else:
        console.answer(marks_json(exam, register, results, console.lang))
    return 0


def _register(arguments: Namespace, console: Console) -> Register | None:
    """Return the class, or None after asking which problem of an export is meant."""
    files = files_under([arguments.path, *arguments.more], arguments.csv)
    delivery = console.run(read_delivery(files))
    if arguments.problem and not delivery.problems:
        raise InputError("class_no_problems")
    if (problem := delivery.chosen(arguments.problem or "")) is not None:
        return register_of(delivery, problem)
    console.complain(InputError("class_which_problem"))
    for name, count in delivery.problems.items():
        console.remark("  " + console.words(Note("class_problem_tried", name=name, count=count)))
    return None


class _Marking:
    """Hands the results out in the register's order, though they arrive in any."""

    def __init__(
        self,
        exam: Exam,
        submissions: Sequence[Submission],
        workers: Workers[tuple[str, str], Marked],
        lang: str,
    ) -> None:
        self._exam, self._submissions, self._lang = exam, submissions, lang
        self._early: dict[int, Marked | None] = {}
        self._results = workers.results(
            (place, (source_name(each.file), each.content))
            for place, each in enumerate(submissions)
            if isinstance(each.content, str)
        )

    def result(self, place: int) -> Work[Marked]:
        _, file, content, *_ = self._submissions[place]
        while isinstance(content, str) and place not in self._early:
            self._early.update(filter(None, [next(self._results)]))
            yield (place + len(self._early)) / len(self._submissions)
        why = content if isinstance(content, Note) else Note("marking_ended")
        return self._early.pop(place, None) or marked(self._exam, file, unmarked(why), self._lang)


def files_under(paths: Sequence[str], results: str | None) -> Iterator[Handed]:
    """Yield the files, except the `results` of an earlier run. A link to a folder is skipped."""

    def refuse(error: OSError) -> None:
        raise InputError("cannot_read", path=error.filename, why=error.strerror)

    for given in paths:
        if not Path(given).exists():
            raise InputError("cannot_read", path=given, why=os.strerror(errno.ENOENT))
    roots = list(dict.fromkeys(Path(os.path.abspath(path)) for path in paths))
    left_out = Path(os.path.abspath(results)) if results else None
    levels = zip(*((root if root.is_dir() else root.parent).parts for root in roots), strict=False)
    above = len([*takewhile(lambda names: len({*names}) == 1, levels)])
    for batch, root in enumerate(roots):
        # The folder that holds all the files may bear a student's name. It hides nothing.
        top = root.parts[above - 1].lstrip(".") if above > 1 else ""
        walk = os.walk(root, onerror=refuse)
        found = (Path(folder, name) for folder, _, names in walk for name in names)
        for path in found if root.is_dir() else [root]:
            if path.is_file() and path != left_out:
                name = Path(top, *path.parts[above:]).as_posix()
                yield Handed(name, path.stat().st_size, partial(FileIO, path), batch)


def _start_csv(
    arguments: Namespace, submissions: Sequence[Submission], lang: str
) -> Callable[[int, Row], None]:
    """Write the CSV with nobody marked yet, and return a function that fills in one student."""
    if not arguments.csv:
        return lambda place, row: None
    path, lines = Path(arguments.csv), [csv_line(each, None, lang) for each in submissions]
    if path.is_file() and path.suffix.lower() != ".csv":
        raise InputError("class_not_csv", path=path)

    def save(overwrite: bool) -> None:
        write_files({path: "".join([csv_heading(lang), *lines]).encode()}, overwrite)

    def add(place: int, row: Row) -> None:
        lines[place] = csv_line(submissions[place], row, lang)
        save(overwrite=True)

    save(arguments.force)
    return add
