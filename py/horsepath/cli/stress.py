"""`stress`: testing a source file, a folder or a zip of one program, or a command."""

import json
from argparse import Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from horsepath.cli.check import show_check
from horsepath.cli.compilers import NativeMachine
from horsepath.cli.console import Console, read_text
from horsepath.cli.drawing import as_text, side_by_side
from horsepath.cli.files import files_under
from horsepath.cli.judge import problem_of
from horsepath.cli.processes import Command, run_program
from horsepath.errors import InputError, Note
from horsepath.judges.problem import Problem
from horsepath.programs.classes.marking.programs import only_program
from horsepath.programs.recognising import only_choice, recognise
from horsepath.programs.report import Cause, Fix, Report
from horsepath.programs.source.languages import Source, language_of
from horsepath.programs.stress import refusal, stress_work
from horsepath.programs.testing.inputs import Inputs
from horsepath.programs.testing.subject import Subject
from horsepath.programs.toolchain.building import build, build_guessed


def stress(arguments: Namespace, console: Console) -> int:
    """Runs a program until it fails, says why, and looks for a fix."""
    problem = None if arguments.key == "auto" else problem_of(arguments)
    seconds, seed, rounds = arguments.seconds, arguments.seed, arguments.rounds
    if bool(arguments.program) == (arguments.source is not None):
        raise InputError("source_or_command")
    if seconds is not None and not seconds > 0:
        raise InputError("bad_seconds", value=seconds)
    with NativeMachine() as machine:
        subject = Subject(partial(run_program, Command(arguments.program)))
        if arguments.source is not None:
            name, text = program_at(arguments.source)
            source = Source(language_of(text, name), text)
            if not machine.bwrap:
                console.remark(Note("stress_no_sandbox"))
            subject = Subject.of(console.run(build_guessed(source, machine, problem)))
        if problem is None:
            problem = _recognised(subject, arguments, console)
            if problem and subject.program:
                building = build(subject.program.tree.source, machine, problem)
                subject = Subject.of(console.run(building))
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
        console.answer(json.dumps(found, ensure_ascii=False, indent=2))
    else:
        _show(report, console)
    return {"passed": 0, "undecided": 3}.get(report.verdict, 1)


def program_at(path: str) -> tuple[str, str]:
    """Returns the name and the text of the program in a file, a folder or a zip."""
    is_project = Path(path).is_dir() or path.lower().endswith(".zip")
    return only_program(files_under([path], None)) if is_project else (path, read_text(path))


def diff_of(fix: Fix) -> str:
    """Returns a fix as a diff."""
    lines = []
    for change in fix.changes:
        lines.append(f"@@ {change.place or change.line} @@")
        for sign, text in ("-", change.before), ("+", change.after):
            lines += [f"{sign} {each}" for each in text.split("\n") if text]
    return "\n".join(lines)


def _recognised(subject: Subject, arguments: Namespace, console: Console) -> Problem | None:
    """Returns the one problem that the program is for; None if it does not compile."""
    fits = console.run(recognise(subject))
    if problem := only_choice(fits):
        console.remark(Note("auto_chosen", title=problem.title, key=problem.key))
        return problem_of(arguments, problem)
    if subject.is_runnable:
        keys = [fit.problem.key for fit in fits]
        raise InputError("auto_several" if fits else "auto_none", keys=keys)
    return None


def _show(report: Report, console: Console) -> None:
    def listed(label: str | None, causes: Sequence[Cause]) -> None:
        items = (console.words("  -", report.located(cause)) for cause in causes)
        console.answer(Note(label) if causes and label else None, *items)

    console.answer(report.note)
    if report.verdict == "compile_error":
        listed(None, report.causes)
        if report.log:
            console.quote(report.log, "label_errors")
        return
    if report.input:
        label = "label_inconclusive" if report.verdict == "undecided" else "label_smallest"
        console.quote(report.input, label)
    if report.check and report.solution:
        show_check(report.check, report.solution.problem, console)
    elif report.run and report.run.errors:
        console.quote(report.run.errors, "label_errors")
    listed("label_cause" if len(report.causes) == 1 else "label_causes", report.causes)
    if (table := report.table) and report.solution:
        problem = report.solution.problem
        grids = [as_text(each, problem.convention, problem.rises) for each in table.pictures()]
        if all(grids):
            label = "label_your_table" if table.expected else "label_visits"
            console.answer(Note(label, name=table.title))
            console.quote(side_by_side(grids))
    if fix := report.fix:
        console.answer(fix.note)
        console.quote(diff_of(fix))
        if fix.still_fails:
            console.quote(fix.still_fails, "label_still_fails")
    console.answer(*report.remarks)
    listed("label_warnings", report.warnings)
