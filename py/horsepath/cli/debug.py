"""`check` and `generate`."""

from argparse import Namespace
from pathlib import Path

from horsepath.cli.console import Console, read_text
from horsepath.cli.files import write_files
from horsepath.cli.judge import problem_of
from horsepath.cli.quoting import quote, show_check
from horsepath.errors import InputError, Note
from horsepath.programs.checking import check_output_work
from horsepath.programs.classes.seeds import seed_or_random
from horsepath.programs.deciding import deciding_input
from horsepath.programs.generating import generate_work

__all__ = ["check", "generate"]


def check(arguments: Namespace, console: Console) -> int:
    """Judge an output. Only a right one exits with 0."""
    if arguments.input == "-" and arguments.output in (None, "-"):
        raise InputError("usage_missing", what="OUTPUT")
    problem = problem_of(arguments)
    work = check_output_work(problem, read_text(arguments.input), read_text(arguments.output))
    judgement = console.run(work, arguments.seconds)
    show_check(judgement, problem, console)
    if judgement.mistakes:
        console.answer(Note("label_explains"))
        console.answer("".join(f"  - {console.words(note)}\n" for note in judgement.mistakes))
        if deciding := console.run(deciding_input(problem, judgement)):
            quote(deciding, console, "label_deciding")
    return int(judgement.verdict != "right")


def generate(arguments: Namespace, console: Console) -> int:
    """Write a whole set of test files, or none."""
    problem, folder = problem_of(arguments), Path(arguments.dir)
    seed = seed_or_random(arguments.seed)
    tests = console.run(generate_work(problem, seed))
    files = {
        folder / f"{number}.{suffix}": text.encode()
        for number, test in enumerate(tests, 1)
        for suffix, text in (("in", test.input), ("out", test.output))
    }
    write_files(files, arguments.force)
    console.remark(Note("files_written", count=len(tests), path=folder))
    console.remark(Note("secret_seed", seed=seed))
    if problem.question.has_many_answers:
        console.remark(Note("checker_needed"))
    return 0
