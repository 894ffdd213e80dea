"""From a student's source to a program, on whichever machine: adapt, compile, port, explain."""

from __future__ import annotations

import warnings
from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple

from horsepath.errors import InputError, Note
from horsepath.judges.problem import Problem
from horsepath.programs.source.files import split
from horsepath.programs.source.languages import Source
from horsepath.programs.source.parsing import parse
from horsepath.programs.source.splices import Splice, spliced
from horsepath.programs.source.tree import Tree
from horsepath.programs.toolchain.diagnostics import diagnostics_in, faults_of, warnings_of
from horsepath.programs.toolchain.dialect import adapt
from horsepath.programs.toolchain.draft import Draft
from horsepath.programs.toolchain.drivers import add_driver
from horsepath.programs.toolchain.machine import Machine, Run
from horsepath.programs.toolchain.porting import ported
from horsepath.work import Work

MOST_SOURCE = 256 * 1024

Runner = Callable[[str, float, bool], Work[Run]]
"""Takes an input, a limit in seconds, and whether the input is typed at a console."""

_MOST_PORTS = 3
_ODD_SPACES = dict.fromkeys([0xA0, *range(0x2000, 0x200B), 0x202F, 0x3000], " ")
_INVISIBLE = dict.fromkeys([*range(0x200B, 0x2010), 0x2060, 0xFEFF, 0x1A])


class Program(NamedTuple):
    """A program that is ready to run or, if `handle` is None, the `faults` that say why not."""

    machine: Machine
    draft: Draft
    problem: Problem | None
    handle: Any = None
    faults: tuple[Note, ...] = ()
    warnings: tuple[Note, ...] = ()
    log: str = ""
    """The compiler's own words."""

    @property
    def tree(self) -> Tree:
        """The program as the student wrote it."""
        return self.draft.tree

    @property
    def is_c(self) -> bool:
        return self.tree.language in ("c", "cpp")

    @property
    def is_unsupported(self) -> bool:
        """Whether it failed to build only for something that this machine lacks."""
        return any(fault.code.startswith("unsupported_") for fault in self.faults[:1])

    def run(self, text: str, seconds: float, is_console: bool = False) -> Work[Run]:
        return self.machine.run(self.handle, text, seconds, is_console)

    def rebuilt(self, text: str) -> Work[Program]:
        """Returns the program with `text` as its source."""
        return build(Source(self.tree.language, text), self.machine, self.problem)


def build(source: Source, machine: Machine, problem: Problem | None) -> Work[Program]:
    """Compiles `source`, and again for as long as the compiler's log shows what to port.

    Without a `problem`, the program is taken for a class exercise.
    """
    if len(source.text) > MOST_SOURCE:
        raise InputError("source_limit", kilobytes=MOST_SOURCE >> 10)
    tree, odd_line = yield from _with_plain_spaces(source, machine)
    draft = Draft(tree)
    if tree.language in ("c", "cpp"):
        adapt(draft, problem is None or problem.question.is_exercise)
    add_driver(draft, problem.signature if problem else "")
    if odd_line:
        draft.warn("habit_odd_space", odd_line)
    if not tree.text.strip():
        return Program(machine, draft, problem, faults=(Note("fault_empty"),))
    if not (tree.is_python or draft.epilogue or "main" in tree.text):
        return Program(machine, draft, problem, faults=(Note("fault_no_main"),))
    handle, log = yield from _compiled(draft, machine)
    noticed: list[Note] = []
    for ports_made in count():
        diagnostics = diagnostics_in(log or "", split(tree.source))
        noticed += warnings_of(draft, diagnostics)
        if ports_made == _MOST_PORTS or (better := ported(draft, diagnostics)) is draft:
            break
        new_handle, new_log = yield from _compiled(better, machine)
        if handle is not None and new_handle is None:
            break
        draft, handle, log = better, new_handle, new_log
    program = Program(machine, draft, problem, handle, log=log or "")
    if handle is not None:
        return program._replace(warnings=_distinct([*draft.warnings, *noticed]))
    faults = [Note("unsupported_slow")] if log is None else faults_of(draft, diagnostics)
    return program._replace(faults=tuple(faults))


def build_guessed(source: Source, machine: Machine, problem: Problem | None) -> Work[Program]:
    """Compiles `source`, and also as C++ if its language was only guessed to be C, and fails."""
    program = yield from build(source, machine, problem)
    if program.handle is not None or source.language != "c":
        return program
    as_cpp = yield from build(source._replace(language="cpp"), machine, problem)
    return as_cpp if as_cpp.handle is not None else program


def _with_plain_spaces(source: Source, machine: Machine) -> Work[tuple[Tree, int | None]]:
    """Parses `source` with the odd spaces of a web page made plain. Adds their first line."""
    pasted = source.text.strip("\ufeff\x1a").replace("\r\n", "\n").replace("\r", "\n")
    text = pasted.translate(_INVISIBLE)
    tree = yield from parse(source._replace(text=text.translate(_ODD_SPACES)), machine.parse)
    if tree.text == pasted:
        return tree, None
    strings = [Splice(s.start, s.end, text[s.start : s.end]) for s in tree.find("string_literal")]
    tree = yield from parse(source._replace(text=spliced(tree.text, strings)), machine.parse)
    comment = "#" if tree.is_python else "//"
    lines = enumerate(zip(pasted.split("\n"), tree.text.split("\n"), strict=True), 1)
    odd = (number for number, (a, b) in lines if a.split(comment)[0] != b.split(comment)[0])
    return tree, next(odd, None)


def _compiled(draft: Draft, machine: Machine) -> Work[tuple[Any, str | None]]:
    recipe = draft.recipe()
    for name, text in recipe.files.items() if draft.tree.is_python else ():
        try:
            with warnings.catch_warnings(action="ignore"):
                compile(text, name, "exec", dont_inherit=True)
        except SyntaxError as error:
            return None, f"{name}:{error.lineno or 1}: error: {type(error).__name__}: {error.msg}\n"
        except (ValueError, RecursionError, MemoryError) as error:
            return None, f"{name}:1: error: {type(error).__name__}: {error}\n"
    return (yield from machine.compile(recipe))


def _distinct(notes: list[Note]) -> tuple[Note, ...]:
    """Returns the notes by line, with only the first about each header, name or code."""
    kept: dict[object, Note] = {}
    for note in notes:
        kept.setdefault(note.values.get("header") or note.values.get("name") or note.code, note)
    return tuple(sorted(kept.values(), key=lambda note: note.line or 0))
