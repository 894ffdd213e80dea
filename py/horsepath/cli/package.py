"""`package`."""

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

__all__ = ["package"]


def _numbers(mistakes: Iterable[int]) -> str:
    return " ".join(f"[{at + 1}]" for at in mistakes)


def _show(selection: Selection, console: Console) -> None:
    for number, test in enumerate(selection.tests, 1):
        console.answer(test.summary(number))
        if test.catches:
            console.answer(f"  {console.words(Note('catches_lead'))} {_numbers(test.catches)}\n")
    if selection.mistakes:
        console.answer(Note("mistakes_lead"))
    for at, mistake in enumerate(selection.mistakes):
        console.answer(f"  {_numbers([at])} {console.words(mistake)}\n")
    if selection.missed:
        console.answer(f"{console.words(Note('missed_lead'))} {_numbers(selection.missed)}\n")


def package(arguments: Namespace, console: Console) -> int:
    """Write a package for a judge, and list what each of its tests catches."""
    problem, path = problem_of(arguments), Path(arguments.file)
    console.naming = problem.convention.name
    if not arguments.format:
        raise InputError("usage_missing", what="--as")
    require_writable(path, arguments.force)
    note = read_text(arguments.intro) if arguments.intro else ""
    given: dict[str, Any] = vars(arguments) | {"lang": console.lang, "note": note}
    choices = Choices(**{name: given[name] for name in Choices._fields if given[name] is not None})
    data, homework, remarks = console.run(package_work(problem, choices))
    if choices.format == "icpc" and not re.search("[A-Za-z0-9_-]", path.stem):
        raise InputError("domjudge_name", name=homework.name)
    write_files({path: data}, arguments.force)
    _show(homework.selection, console)
    limits = {"seconds": homework.seconds, "megabytes": choices.megabytes}
    written = Note("package_written", path=path, count=len(homework.selection.tests), **limits)
    for remark in written, Note("secret_seed", seed=homework.choices.seed), *remarks:
        console.remark(remark)
    return 0
