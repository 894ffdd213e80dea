"""The Code view: running a program, finding its bug, and checking an output by hand."""

from typing import NamedTuple

from horsepath.bridge.findings import (
    Finding,
    finding_of_check,
    finding_of_console,
    finding_of_report,
)
from horsepath.bridge.judges import Entry, entry_of
from horsepath.bridge.problems import SECONDS, problem_of
from horsepath.bridge.subjects import program_of, source_of
from horsepath.bridge.wire import Request
from horsepath.programs.checking import OutputCheck, check_output_work
from horsepath.programs.generating import deciding_input, edge_cases, packed
from horsepath.programs.recognising import only_choice, recognise
from horsepath.programs.report import Report
from horsepath.programs.running import console_work, try_input_work
from horsepath.programs.stress import refusal, stress_work
from horsepath.programs.testing.subject import Subject
from horsepath.work import Work, within

__all__ = ["check", "deciding", "language", "recognised", "revealing", "run", "test"]


class Recognised(NamedTuple):
    """`choice` is the key of the one problem that the program is surely for, if there is one."""

    choice: str
    offers: list[Entry]
    refusal: Finding | None


def language(request: Request) -> str:
    """Returns the language of `code`, going by its text and the name of its `file`."""
    return source_of(request).language


def run(request: Request) -> Work[Finding]:
    """Runs the program on `input`. With a judge's problem, an empty input means the sample.

    Without one, it runs at a console, where it can ask for more unless the input `hasEnded`.
    """
    problem, text = problem_of(request) if request["problem"] else None, request["input"]
    subject = Subject.of((yield from program_of(request, echoes=True)))
    if not subject.is_runnable:
        return (yield from finding_of_report(refusal(subject)))
    if problem is None or problem.question.is_exercise:
        running = console_work(subject, text, bool(request["hasEnded"]))
        return (yield from finding_of_console((yield from running)))
    trying = try_input_work(problem, subject, text if text.strip() else problem.sample)
    return (yield from finding_of_report((yield from within(trying, SECONDS))))


def test(request: Request) -> Work[Finding]:
    """Finds the program's bug, and its fix. The page is told of each finding on the way."""

    def tell(report: Report) -> Work[None]:
        yield from request.ask(interim=(yield from finding_of_report(report)))

    problem, subject = problem_of(request), Subject.of((yield from program_of(request)))
    report = yield from stress_work(problem, subject, on_report=tell)
    return (yield from finding_of_report(report))


def recognised(request: Request) -> Work[Recognised]:
    """Returns the problems that the program may be for, or else why it cannot be run."""
    subject = Subject.of((yield from program_of(request)))
    fits = yield from recognise(subject)
    if not (fits or subject.is_runnable):
        return Recognised("", [], (yield from finding_of_report(refusal(subject))))
    choice, offers = only_choice(fits), [entry_of(fit.problem) for fit in fits]
    return Recognised(choice.key if choice else "", offers, None)


def _checked(request: Request) -> Work[OutputCheck]:
    checking = check_output_work(problem_of(request), request["input"], request["output"])
    return within(checking, SECONDS)


def check(request: Request) -> Work[Finding]:
    """Returns the verdict on the user's `output`."""
    return (yield from finding_of_check(problem_of(request), (yield from _checked(request))))


def deciding(request: Request) -> Work[str]:
    """Returns an input that confirms the mistakes that fit `output`, or tells them apart."""
    return (yield from deciding_input(problem_of(request), (yield from _checked(request))))


def revealing(request: Request) -> Work[list[str]]:
    """Returns the edge cases, in as few inputs as the format allows."""
    problem = problem_of(request)
    return list(map(problem.written, packed(problem, (yield from edge_cases(problem)))))
