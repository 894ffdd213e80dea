"""`stress`: testing a source file, a folder or a zip of one program, or a command."""

import json
from argparse import Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from horsepath.cli.compilers import NativeMachine
from horsepath.cli.console import Console, read_text
from horsepath.cli.drawing import as_text, side_by_side
from horsepath.cli.judge import problem_of
from horsepath.cli.mark import files_under
from horsepath.cli.processes import run_program
from horsepath.cli.quoting import quote, show_check, show_fix
from horsepath.errors import InputError, Note
from horsepath.judges.problem import Problem
from horsepath.programs.classes.marking.project import program_among
from horsepath.programs.recognising import by_signature, only_choice, recognise
from horsepath.programs.report import Cause, Report
from horsepath.programs.source.languages import Source, language_of
from horsepath.programs.stress import calling_of, refusal, stress_work
from horsepath.programs.testing.inputs import Inputs
from horsepath.programs.testing.subject import Subject
from horsepath.programs.toolchain.building import build, build_guessed
from horsepath.programs.toolchain.machine import Run
from horsepath.work import Work

__all__ = ["program_at", "stress"]


def stress(arguments: Namespace, console: Console) -> int:
    """Runs a program until it fails, says why it does, and looks for its fix."""
    problem = None if arguments.key == "auto" else problem_of(arguments)
    seconds, seed, rounds = arguments.seconds, arguments.seed, arguments.rounds
    if bool(arguments.program) == (arguments.source is not None):
        raise InputError("source_or_command")
    if seconds is not None and not seconds > 0:
        raise InputError("bad_seconds", value=seconds)
    with NativeMachine() as machine:
        subject = Subject(partial(_run_command, arguments.program))
        if arguments.source is not None:
            name, text = program_at(arguments.source)
            source = Source(language_of(text, name), text)
            subject = Subject.of(console.run(build_guessed(source, machine, calling_of(problem))))
        if (
            problem is None
            and (problem := _recognised(subject, arguments, console))
            and subject.program
        ):
            subject = Subject.of(
                console.run(build(subject.program.tree.source, machine, calling_of(problem)))
            )
        if problem is None:
            report = refusal(subject)
        else:
            inputs = None if rounds is None else Inputs(problem, seed, rounds)
            testing = stress_work(
                problem, subject, seed=seed, inputs=inputs, seconds=seconds, size=arguments.size
            )
            report = console.run(testing)
    console.naming = report.naming
    if arguments.json:
        found = report.as_json(console.lang, console.naming) | {"problem": problem and problem.key}
        console.answer(json.dumps(found, ensure_ascii=False, indent=2) + "\n")
    else:
        _show(report, console)
    return {"passed": 0, "undecided": 3}.get(report.verdict, 1)


def _run_command(command: list[str], text: str, seconds: float, is_console: bool) -> Work[Run]:
    return run_program(command, seconds, text, is_console)


def program_at(path: str) -> tuple[str, str]:
    """Returns the name and the text of the program in a file, a folder or a zip."""
    is_project = Path(path).is_dir() or path.lower().endswith(".zip")
    return program_among(files_under([path], None)) if is_project else (path, read_text(path))


def _recognised(subject: Subject, arguments: Namespace, console: Console) -> Problem | None:
    """Returns the one problem that the program is for; None if it does not compile."""
    problem = by_signature(subject.program.tree) if subject.program else None
    if problem is None and subject.is_runnable:
        fits = console.run(recognise(subject))
        if not (problem := only_choice(fits)):
            raise InputError(
                "auto_several" if fits else "auto_none", keys=[fit.problem.key for fit in fits]
            )
    if problem:
        console.remark(Note("auto_chosen", title=problem.title, key=problem.key))
    return problem and problem_of(arguments, problem)


def _show(report: Report, console: Console) -> None:
    def listed(label: str | None, causes: Sequence[Cause]) -> None:
        if causes and label:
            console.answer(Note(label))
        console.answer("".join(f"  - {console.words(report.located(each))}\n" for each in causes))

    console.answer(report.note)
    if report.verdict == "compile_error":
        listed(None, report.causes)
        if report.log:
            quote(report.log, console, "label_errors")
        return
    if report.input:
        quote(
            report.input,
            console,
            "label_in_doubt" if report.verdict == "undecided" else "label_smallest",
        )
    if report.check and report.solution:
        show_check(report.check, report.solution.problem, console)
    elif report.run and report.run.errors:
        quote(report.run.errors, console, "label_errors")
    listed("label_cause" if len(report.causes) == 1 else "label_causes", report.causes)
    _show_table(report, console)
    if report.fix:
        show_fix(report.fix, report.source, console)
    for remark in report.remarks:
        console.answer(remark)
    listed("label_warnings", report.warnings)


def _show_table(report: Report, console: Console) -> None:
    if not (report.table and report.solution):
        return
    problem = report.solution.problem
    grids = [as_text(each, problem.convention, problem.rises) for each in report.table.pictures()]
    if all(grids):
        console.answer(
            Note(
                "label_your_table" if report.table.expected else "label_visits",
                name=report.table.title,
            )
        )
        quote(side_by_side(grids), console)
