"""The program under test: compiled from its source, or only a command."""

from __future__ import annotations

from horsepath.programs.kinds import Cause
from horsepath.programs.source.languages import Language, Source
from horsepath.programs.source.splices import spliced
from horsepath.programs.source.tree import Tree
from horsepath.programs.toolchain.building import Program, Runner
from horsepath.programs.tracing.tracer import Tracer
from horsepath.work import Work


class Subject:
    """A bare command has only `run`, and an empty `tree`."""

    def __init__(self, run: Runner, program: Program | None = None) -> None:
        self.run, self.program = run, program
        self.tree = program.tree if program else Tree(Source("c", ""))
        self._tracers: list[Tracer | None] = []

    @classmethod
    def of(cls, program: Program) -> Subject:
        """Returns the subject that is this program."""
        return cls(program.run, program)

    @property
    def is_runnable(self) -> bool:
        """Whether it was compiled, or needed no compiling."""
        return self.program is None or self.program.handle is not None

    @property
    def language(self) -> Language | None:
        """Its language, if its source is known."""
        return self.program.tree.language if self.program else None

    @property
    def is_in_browser(self) -> bool:
        """Whether it runs with less stack, memory and speed than a judge would give it."""
        return self.program is not None and self.program.machine.is_browser

    @property
    def warnings(self) -> list[Cause]:
        """What was accepted here although a judge might refuse it, and what looks like a typo."""
        return [
            Cause("portability" if note.code.startswith("habit_") else "suspicious", note)
            for note in (self.program.warnings if self.program else ())
        ]

    def tracer(self) -> Work[Tracer | None]:
        """Returns its traced build, which is made when it is first asked for."""
        if not self._tracers:
            self._tracers.append(self.program and (yield from Tracer.of(self.program)))
        return self._tracers[0]

    def widened(self) -> Work[Subject | None]:
        """Returns it with 64 bits in a `long`, as on a judge, if it uses one that has 32 here."""
        if not (self.program and self.program.is_c and self.is_in_browser):
            return None
        splices = [
            each.replaced(each.text.replace("long", "long long"))
            for each in self.tree.find("sized_type_specifier")
            if each.text.split().count("long") == 1 and "double" not in each.text
        ]
        if not splices:
            return None
        for text in self.tree.find("string_literal"):
            splices.append(text.replaced(text.text.replace("%ld", "%lld").replace("%lu", "%llu")))
        wide = Subject.of((yield from self.program.rebuilt(spliced(self.tree.text, splices))))
        return wide if wide.is_runnable else None
