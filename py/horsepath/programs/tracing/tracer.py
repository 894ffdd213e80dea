"""Building a program once more with the recorder in it, and running that."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from horsepath.programs.source.files import split
from horsepath.programs.source.parsing import parse
from horsepath.programs.source.tree import Tree
from horsepath.programs.toolchain.building import Program
from horsepath.programs.toolchain.diagnostics import diagnostics_in
from horsepath.programs.tracing.instrumenting_c import c_recipe
from horsepath.programs.tracing.instrumenting_python import python_recipe
from horsepath.programs.tracing.log import Trace, trace_of
from horsepath.programs.tracing.sites import Site, Sites
from horsepath.work import Work

OUT_OF_STEPS = 124
"""The exit status of an instrumented program that was stopped."""

_MOST_RECORDS = 60_000
_STEPS_LOGGED, _STEPS_LOGGED_IN_PYTHON = 3_000_000, 300_000
_SECONDS = 20  # only a backstop: the count of steps ends a run
_MOST_ATTEMPTS = 3


def header(steps: int, number: int) -> str:
    """Returns the 32 bytes that support/recorder.c and variants.c read before the input."""
    return f"{steps:16} {number:14}\n"


class Tracer(NamedTuple):
    """The traced build of a `program`. `tree` is of its text as that was adapted for compiling."""

    program: Program
    tree: Tree
    sites: Sequence[Site]

    @classmethod
    def of(cls, program: Program) -> Work[Tracer | None]:
        """Returns the tracer of `program`, or None for Java and what cannot be instrumented.

        A line that does not compile with its additions is tried again without them.
        """
        tree, skipped = program.tree, set[int]()
        if tree.language == "java":
            return None
        if program.draft.splices:
            adapted = tree.source._replace(text=program.draft.text)
            tree = yield from parse(adapted, program.machine.parse)
        for _ in range(_MOST_ATTEMPTS):
            sites = Sites(tree, skipped)
            recipe = (python_recipe if tree.is_python else c_recipe)(program.draft, sites)
            handle, log = yield from program.machine.compile(recipe)
            if handle is not None:
                return cls(program._replace(handle=handle), tree, sites.all)
            errors = diagnostics_in(log or "", split(tree.source))
            lines = {each.line for each in errors if each.is_error and each.line}
            if lines <= skipped:
                break
            skipped |= lines
        return None

    def record(self, text: str, is_console: bool = False) -> Work[Trace]:
        """Runs the program on `text`, and logs its writes and visits."""
        steps = _STEPS_LOGGED_IN_PYTHON if self.tree.is_python else _STEPS_LOGGED
        return self._run(header(steps, _MOST_RECORDS) + text, is_console)

    def count_steps(self, text: str, steps: int, is_console: bool = False) -> Work[Trace]:
        """Runs the program on `text` for at most so many steps, and logs only faults and counts."""
        return self._run(header(steps, 0) + text, is_console)

    def _run(self, text: str, is_console: bool) -> Work[Trace]:
        run = yield from self.program.run(text, _SECONDS, is_console)
        return (yield from trace_of(run, self.tree, self.sites))
