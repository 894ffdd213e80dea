"""`check`: whether an output is right."""

from argparse import Namespace

from horsepath.cli.console import Console, read_text
from horsepath.cli.drawing import as_text
from horsepath.cli.judge import problem_of
from horsepath.errors import InputError, Note
from horsepath.judges.problem import Problem
from horsepath.programs.checking import OutputCheck, check_output_work
from horsepath.programs.generating import deciding_input


def check(arguments: Namespace, console: Console) -> int:
    """Judges an output. Only a right one exits with 0."""
    if arguments.input == "-" and arguments.output in (None, "-"):
        raise InputError("usage_missing", what="OUTPUT")
    problem = problem_of(arguments)
    work = check_output_work(problem, read_text(arguments.input), read_text(arguments.output))
    judgement = console.run(work, arguments.seconds)
    show_check(judgement, problem, console)
    if judgement.mistakes:
        mistakes = (console.words("  -", note) for note in judgement.mistakes)
        console.answer(Note("label_explains"), *mistakes)
        if deciding := console.run(deciding_input(problem, judgement)):
            console.quote(deciding, "label_deciding")
    return int(judgement.verdict != "right")


def show_check(check: OutputCheck, problem: Problem, console: Console) -> None:
    """Shows where an output is wrong, with both answers and the board."""
    console.naming = problem.naming(check.case.board) if check.case else None
    console.answer(check.note, *check.remarks)
    if check.case:
        console.quote("\n".join(problem.lines_of(check.case)), "label_input")
    if check.verdict != "right":
        console.quote(check.expected, "label_expected")
        console.quote(check.given, "label_given")
    if check.picture and (board := as_text(check.picture, problem.convention, problem.rises)):
        console.quote(board, "label_board")
