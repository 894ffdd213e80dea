"""The program that the Code view's state describes."""

from horsepath.bridge.machine import PageMachine
from horsepath.bridge.problems import problem_of
from horsepath.bridge.wire import Request
from horsepath.errors import InputError, Note
from horsepath.programs.source.languages import LANGUAGES, Source, language_of
from horsepath.programs.source.tree import Tree
from horsepath.programs.stress import calling_of
from horsepath.programs.toolchain.building import MOST_SOURCE, Program, build, build_guessed
from horsepath.programs.toolchain.draft import Draft
from horsepath.work import Work

__all__ = ["program_of", "source_of"]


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
    calling = calling_of(problem_of(request) if request["problem"] else None)
    if not (yield from request.ask(prepare=source.language))["isReady"]:
        fault = Note("unsupported_java" if source.language == "java" else "unsupported_here")
        return Program(machine, Draft(Tree(source)), calling, faults=(fault,))
    return (yield from (build if request["language"] else build_guessed)(source, machine, calling))
