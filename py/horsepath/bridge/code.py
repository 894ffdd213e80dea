"""The Code view: running and watching a program, finding its bug, and checking an output."""

from array import array
from typing import NamedTuple

from horsepath.board import Square
from horsepath.bridge.findings import (
    Finding,
    finding_of_check,
    finding_of_console,
    finding_of_report,
)
from horsepath.bridge.judges import ProblemEntry, entry_of
from horsepath.bridge.machine import PageMachine
from horsepath.bridge.problems import (
    SECONDS,
    LabelledDrawing,
    labelled_picture,
    preview,
    problem_of,
)
from horsepath.bridge.wire import Request
from horsepath.errors import InputError, Note
from horsepath.judges.catalogue import find_problem
from horsepath.judges.problem import Problem
from horsepath.pictures import Picture
from horsepath.programs.checking import OutputCheck, check_output_work
from horsepath.programs.generating import deciding_input, edge_cases, packed
from horsepath.programs.recognising import only_choice, recognise
from horsepath.programs.report import Report
from horsepath.programs.running import console_work, try_input_work
from horsepath.programs.source.languages import LANGUAGES, Source, language_of
from horsepath.programs.source.tree import Tree
from horsepath.programs.stress import refusal, stress_work, trials_for
from horsepath.programs.testing.subject import Subject
from horsepath.programs.toolchain.building import MOST_SOURCE, Program, build, build_guessed
from horsepath.programs.toolchain.draft import Draft
from horsepath.programs.watch import Showing, TableWrites, watch_case, watch_unjudged
from horsepath.work import Work, within

__all__ = ["check", "deciding", "language", "recognised", "revealing", "run", "test", "watch"]

_WATCHED_LINES = 12


class Recognised(NamedTuple):
    """`choice` is the key of the one problem that the program is surely for, if there is one."""

    choice: str
    offers: list[ProblemEntry]
    refusal: Finding | None


class WatchedRun(NamedTuple):
    """The tables of case `number`, each with its empty board. `shown` is that case as text."""

    tables: list[tuple[TableWrites, LabelledDrawing]]
    remarks: list[Note]
    shown: str
    number: int
    cases: int


def source_of(request: Request) -> Source:
    """Returns the `code`, in the `language` that was chosen, or else the one it seems to be in."""
    text = request["code"]
    if len(text) > MOST_SOURCE:
        raise InputError("source_limit", kilobytes=MOST_SOURCE >> 10)
    chosen = next((each for each in LANGUAGES if each == request["language"]), None)
    return Source(chosen or language_of(text, request["file"]), text)


def program_of(request: Request, echoes: bool = False) -> Work[Program]:
    """Waits for the page to load the compiler, and returns the compiled program."""
    source, machine = source_of(request), PageMachine(request, echoes)
    problem = problem_of(request) if request["problem"] else None
    if not (yield from request.ask(prepare=source.language))["isReady"]:
        fault = Note("unsupported_java" if source.language == "java" else "unsupported_here")
        return Program(machine, Draft(Tree(source)), problem, faults=(fault,))
    return (yield from (build if request["language"] else build_guessed)(source, machine, problem))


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


def watch(request: Request) -> Work[WatchedRun]:
    """Returns the program's writes on case `number` of `input`, or of the sample."""
    subject = Subject.of(program := (yield from program_of(request)))
    if program.is_unsupported:
        raise InputError(program.faults[0].code, **program.faults[0].values)
    if not (tracer := subject.is_runnable and (yield from subject.tracer())):
        raise InputError("watch_not_built" if subject.is_runnable else "watch_not_compiled")
    text, number = request["input"], int(request["number"] or 1)
    trials = (yield from trials_for(problem_of(request), subject)) if request["problem"] else None
    watching = watch_case(trials, tracer, text, number) if trials else watch_unjudged(tracer, text)
    showings, remarks, case_text, number, cases = yield from watching
    tables, problem = [], trials.problem if trials else None
    for showing in showings:
        request.naming = problem.naming(showing.setting.board) if problem else None
        tables.append((showing.playback, (yield from _empty_board(showing, problem))))
    shown = preview(case_text.rstrip(), _WATCHED_LINES)
    return WatchedRun(tables, remarks, shown, number, cases)


def _empty_board(showing: Showing, problem: Problem | None) -> Work[LabelledDrawing]:
    """Returns the window on the board, as it is before the program has written anything."""
    setting, window = showing.setting, showing.window

    def local(square: Square | None) -> Square | None:
        return window.local(square) if square and window.holds(square) else None

    board, horses = window.cut_from(setting.board), [*filter(None, map(local, setting.horses))]
    start = None if setting.horses else local(setting.start)
    # A picture that has `cells`, even none, is not cropped.
    picture = Picture(board, start, local(setting.goal), cells=array("i"), horses=horses)
    drawing = yield from labelled_picture(problem or find_problem("lab"), picture)
    if problem is None:  # The squares are then the cells of an array, labelled by their indices.
        drawing["rises"] = False
        drawing["convention"].update({"base": "0", "axes": ("", "")})
    drawing["origin"] = [str(window.top), str(window.left)]
    drawing["isPart"] = board.area < setting.board.area
    return drawing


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
