"""`generate` and `package`: the tests for a homework."""

import re
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from horsepath.cli.console import Console, read_text
from horsepath.cli.files import require_writable, write_files
from horsepath.cli.judge import problem_of
from horsepath.errors import InputError, Note
from horsepath.programs.classes.packages import Choices, package_work
from horsepath.programs.classes.packages.choosing import Selection
from horsepath.programs.classes.packages.homework import seed_or_random
from horsepath.programs.generating import generate_work


def generate(arguments: Namespace, console: Console) -> int:
    """Writes a whole set of test files, or none."""
    problem, folder = problem_of(arguments), Path(arguments.dir)
    seed = seed_or_random(arguments.seed)
    tests = console.run(generate_work(problem, seed))
    files = {
        folder / f"{number}.{suffix}": text.encode()
        for number, test in enumerate(tests, 1)
        for suffix, text in (("in", test.input), ("out", test.output))
    }
    write_files(files, arguments.force)
    written = Note("files_written", count=len(tests), path=folder)
    console.remark(written, Note("secret_seed", seed=seed))
    if problem.question.has_many_answers:
        console.remark(Note("checker_needed"))
    return 0


def _numbers(mistakes: Iterable[int]) -> str:
    return " ".join(f"[{at + 1}]" for at in mistakes)


def _show(selection: Selection, console: Console) -> None:
    for number, test in enumerate(selection.tests, 1):
        console.answer(test.summary(number))
        if test.catches:
            console.answer("  " + console.words(Note("catches_lead"), _numbers(test.catches)))
    if selection.mistakes:
        console.answer(Note("mistakes_lead"))
    for at, mistake in enumerate(selection.mistakes):
        console.answer("  " + console.words(_numbers([at]), mistake))
    if selection.missed:
        console.answer(console.words(Note("missed_lead"), _numbers(selection.missed)))


def package(arguments: Namespace, console: Console) -> int:
    """Writes a package for a judge, and lists what each of its tests catches."""
    problem, path = problem_of(arguments), Path(arguments.file)
    console.naming = problem.convention.name
    if not (form := getattr(arguments, "as")):
        raise InputError("usage_missing", what="--as")
    require_writable(path, arguments.force)
    note = read_text(arguments.intro) if arguments.intro else ""
    given: dict[str, Any] = vars(arguments) | {"format": form, "lang": console.lang, "note": note}
    choices = Choices(**{name: given[name] for name in Choices._fields if given[name] is not None})
    data, homework, remarks = console.run(package_work(problem, choices))
    if form == "icpc" and not re.search("[A-Za-z0-9_-]", path.stem):
        raise InputError("domjudge_name", name=homework.name)
    write_files({path: data}, arguments.force)
    _show(homework.selection, console)
    limits = {"seconds": homework.seconds, "megabytes": choices.megabytes}
    written = Note("package_written", path=path, count=len(homework.selection.tests), **limits)
    console.remark(written, Note("secret_seed", seed=homework.choices.seed), *remarks)
    return 0
