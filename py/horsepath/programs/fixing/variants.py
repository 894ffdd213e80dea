"""Building many candidate edits into one program, so that each costs a run and not a compile.

In C and C++ the edits become choices in the source, which choices.py writes. A Python program
needs no build: one process runs all its variants in turn.
"""

import json
from collections.abc import Sequence
from itertools import starmap
from pkgutil import get_data
from typing import Any, NamedTuple

from horsepath.programs.fixing.choices import EditPlaces, owners_of
from horsepath.programs.fixing.edits import Edit
from horsepath.programs.fixing.edits.table import LIKELIEST
from horsepath.programs.fixing.effort import Effort
from horsepath.programs.source.files import split
from horsepath.programs.source.splices import spliced
from horsepath.programs.toolchain.building import Program
from horsepath.programs.toolchain.diagnostics import diagnostics_in
from horsepath.programs.toolchain.machine import Recipe, Run
from horsepath.programs.tracing.tracer import OUT_OF_STEPS, header
from horsepath.work import Work

Variant = tuple[int, ...]
"""The program with the edits of these numbers, which count from 1."""


_MOST_BUILDS = 5
_SECONDS, _STEPS_A_SECOND = 0.3, 5e7  # only a backstop: the count of steps ends a run
_PYTHON_SECONDS, _TO_RESTART = 20, 4  # the page starts a new worker after one that died
_PYTHON_RUNNER = "horsepath_variants.py"
_STEPS_FOLLOW = "\x1e"


class VariantJob(NamedTuple):
    """One run of a `variant`, which may take so many `steps`."""

    variant: Variant
    text: str
    steps: int


class Variants:
    """A program with its candidates. `edits` has those that may yet build, by their numbers."""

    def __init__(self, program: Program, edits: dict[int, Edit], effort: Effort) -> None:
        self.program, self.edits, self.effort = program, edits, effort
        self.handle: Any = None
        self._choices: EditPlaces | None = None
        self._last_built, self._last = -1, max(edits, default=0)
        self.first_count = self._last if program.tree.find("template_type") else LIKELIEST
        """How many to build and try first. That halves a build, unless it has templates: then most
        of the time goes to the standard library, whatever the number of edits."""

    def include(self, number: int) -> Work[bool]:
        """Builds the edits up to `number`, unless they are built. Returns whether any can run."""
        if number > self._last_built:
            is_c, before = self.program.is_c, self._last_built
            is_first = is_c and number <= self.first_count
            self._last_built = self.first_count if is_first else self._last
            if (handle := (yield from (self._build_c if is_c else self._build_python)())) is None:
                self.edits = {n: edit for n, edit in self.edits.items() if n <= before}
            else:
                self.handle = handle
        return self.handle is not None

    def clash(self, one: int, other: int) -> bool:
        """Whether the build has no variant with both of these edits."""
        return self._choices is not None and (
            other not in self.edits or self._choices.clash(one, other)
        )

    def _build_python(self) -> Work[Any]:
        runner = get_data("horsepath.programs.toolchain", f"support/{_PYTHON_RUNNER}") or b""
        recipe = Recipe("python", {_PYTHON_RUNNER: runner.decode()}, [_PYTHON_RUNNER])
        return (yield from self.program.machine.compile(recipe))[0]

    def _build_c(self) -> Work[Any]:
        """Drops the edits that the compiler refuses, until the rest build."""
        draft = self.program.draft
        if not self._choices:
            self.effort.add_build()
            self._choices = EditPlaces(draft, self.edits)
            self.edits = {number: self.edits[number] for number in self._choices.places}
        for attempt in range(_MOST_BUILDS):
            text = self._choices.text(self.edits, range(self._last_built + 1))
            handle, log = yield from self.program.machine.compile(draft.recipe(text, "variants"))
            if handle is not None:
                return handle
            diagnostics = diagnostics_in(log or "", split(draft.tree.source))
            refused = owners_of(text, [each.line for each in diagnostics if each.is_error])
            if not refused and self._last_built >= self._last:
                break
            if not refused:  # the fault is at the place of an edit that was left out
                self._last_built = self._last
            # A compiler names some errors only once, so an edit takes those like it along.
            dropped = {_family(self.edits[number], attempt) for number in refused}
            self.edits = {n: e for n, e in self.edits.items() if _family(e, attempt) not in dropped}
            self.effort.add_build()
        self._last_built = self._last
        return None

    def run(self, jobs: Sequence[VariantJob], most_output: int) -> Work[list[tuple[Run, int]]]:
        """Returns the run of each job, and the steps that it took."""
        running = self._run_python if self.program.tree.is_python else self._run_c
        results = yield from running(jobs, most_output)
        for run, steps in results:
            self.effort.add_variant(steps, len(run.output))
        return results

    def _run_c(self, jobs: Sequence[VariantJob], most_output: int) -> Work[list[tuple[Run, int]]]:
        assert self._choices
        texts = []
        for variant, text, steps in jobs:
            choices = self._choices.made_by(variant)
            texts.append("".join(starmap(header, [(steps, len(choices)), *choices])) + text)
        seconds = _SECONDS + max(job.steps for job in jobs) / _STEPS_A_SECOND
        runs = yield from self.program.machine.run_each(self.handle, texts, seconds, most_output)
        return [_with_steps(run, job) for run, job in zip(runs, jobs, strict=True)]

    def _run_python(
        self, jobs: Sequence[VariantJob], most_output: int
    ) -> Work[list[tuple[Run, int]]]:
        """A variant can hang or end the whole process. Then the rest are run by another."""
        results = list[tuple[Run, int]]()
        while rest := jobs[len(results) :]:
            if self.effort.used >= 1:
                return results + [(Run("crash"), 0)] * len(rest)
            task = json.dumps(self._python_task(rest, most_output))
            run = yield from self.program.machine.run(self.handle, task, _PYTHON_SECONDS)
            lines = [line for line in run.output.split("\n")[:-1] if line.startswith('["')]
            for status, output, steps in map(json.loads, lines[: len(rest)]):
                results.append((Run(status, output), steps))
            if len(results) < len(jobs):
                lost = {"timeout": _PYTHON_SECONDS, "stack": _TO_RESTART, "memory": _TO_RESTART}
                self.effort.add_wait(lost.get(run.status, 0))
                results.append((Run("crash"), jobs[len(results)].steps))
        return results

    def _python_task(self, jobs: Sequence[VariantJob], most_output: int) -> dict[str, object]:
        """Returns what support/horsepath_variants.py reads."""
        draft, variants = self.program.draft, {}
        for variant in {job.variant for job in jobs}:
            splices = [splice for number in variant for splice in self.edits[number].splices]
            variants[str(variant)] = draft.files(
                spliced(draft.tree.text, [*draft.splices, *splices])
            )
        inputs = [*dict.fromkeys(job.text for job in jobs)]
        return {
            "prelude": draft.prelude,
            "variants": variants,
            "inputs": inputs,
            "runs": [(str(job.variant), inputs.index(job.text), job.steps) for job in jobs],
            "most": most_output,
        }


def _family(edit: Edit, attempt: int) -> object:
    """Returns what is dropped together with `edit`, which is more after each failed build."""
    code, line = edit.cause.note.code, edit.cause.line
    return edit if attempt == 0 else (code, line) if attempt == 1 else code


def _with_steps(run: Run, job: VariantJob) -> tuple[Run, int]:
    """Returns the run without the count that variants.c prints at its end, and that count."""
    output, _, steps = run.output.partition(_STEPS_FOLLOW)
    if run.status == "timeout" or run.errors.endswith(f"[exit status {OUT_OF_STEPS}]"):
        return run._replace(status="timeout", output=output), job.steps
    # A variant that writes past an array can spoil the count.
    return run._replace(output=output), min(int(steps), job.steps) if steps.isdecimal() else 0
