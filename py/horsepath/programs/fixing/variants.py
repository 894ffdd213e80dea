"""Building many candidate edits into one program, so that each costs a run and not a compile.

In C and C++ the edits become choices in the source, which choices.py writes. A Python program
needs no build: one process runs all its variants in turn.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from pkgutil import get_data
from typing import Any, NamedTuple

from horsepath.programs.fixing.choices import Choices
from horsepath.programs.fixing.edits import Edit
from horsepath.programs.fixing.effort import Effort
from horsepath.programs.source.files import split
from horsepath.programs.source.splices import spliced
from horsepath.programs.toolchain.building import Program
from horsepath.programs.toolchain.diagnostics import diagnostics_in
from horsepath.programs.toolchain.machine import Recipe, Run
from horsepath.programs.tracing.tracer import OUT_OF_STEPS, header
from horsepath.work import Work

__all__ = ["UNCHANGED", "Job", "Variants"]

UNCHANGED = 0
"""The number of the variant that is the program as it is. The edits count from 1."""

_MOST_BUILDS = 5
_SECONDS, _STEPS_A_SECOND = 0.3, 5e7  # only a backstop: the count of steps ends a run
_PYTHON_SECONDS, _TO_RESTART = 20, 4  # the page starts a new worker after one that died
_PYTHON_RUNNER = "horsepath_variants.py"
_STEPS_FOLLOW = "\x1e"


class Job(NamedTuple):
    """One run of the variant with this `number`, which may take so many `steps`."""

    number: int
    text: str
    steps: int


class Variants(NamedTuple):
    """`edits` has the candidates that could be built, by their numbers."""

    program: Program
    edits: dict[int, Edit]
    handle: Any
    effort: Effort

    @classmethod
    def of(cls, program: Program, edits: dict[int, Edit], effort: Effort) -> Work[Variants | None]:
        """Returns the program with all these edits in it, or None if it cannot be built."""
        machine = program.machine
        if program.tree.is_python:
            runner = get_data("horsepath.programs.toolchain", f"support/{_PYTHON_RUNNER}") or b""
            recipe = Recipe("python", {_PYTHON_RUNNER: runner.decode()}, [_PYTHON_RUNNER])
            handle, _ = yield from machine.compile(recipe)
            return cls(program, edits, handle, effort)
        choices = Choices(program.draft, edits)
        for attempt in range(_MOST_BUILDS):
            effort.add_build()
            handle, log = yield from machine.compile(program.draft.recipe(choices.text, "variants"))
            if handle is not None:
                return cls(program, choices.edits, handle, effort)
            diagnostics = diagnostics_in(log or "", split(program.tree.source))
            refused = choices.owners_of([each.line for each in diagnostics if each.is_error])
            if not refused:
                break
            # A compiler names some errors only once, so an edit takes those like it along.
            families = {_family(edits[number], attempt) for number in refused}
            kept = {n: e for n, e in choices.edits.items() if _family(e, attempt) not in families}
            choices = Choices(program.draft, kept)
        return None

    def run(self, jobs: Sequence[Job], most_output: int) -> Work[list[Run]]:
        """Returns the run of each job."""
        running = self._run_python if self.program.tree.is_python else self._run_c
        results = yield from running(jobs, most_output)
        for _, steps in results:
            self.effort.add_variant(steps)
        return [run for run, _ in results]

    def _run_c(self, jobs: Sequence[Job], most_output: int) -> Work[list[tuple[Run, int]]]:
        texts = [header("V", job.steps, job.number) + job.text for job in jobs]
        seconds = _SECONDS + max(job.steps for job in jobs) / _STEPS_A_SECOND
        runs = yield from self.program.machine.run_each(self.handle, texts, seconds, most_output)
        return [_with_steps(run, job) for run, job in zip(runs, jobs, strict=True)]

    def _run_python(self, jobs: Sequence[Job], most_output: int) -> Work[list[tuple[Run, int]]]:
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

    def _python_task(self, jobs: Sequence[Job], most_output: int) -> dict[str, object]:
        """Returns what support/horsepath_variants.py reads."""
        draft, variants = self.program.draft, {}
        for number in {job.number for job in jobs}:
            splices = () if number == UNCHANGED else self.edits[number].splices
            variants[number] = draft.files(spliced(draft.tree.text, [*draft.splices, *splices]))
        inputs = [*dict.fromkeys(job.text for job in jobs)]
        return {
            "prelude": draft.prelude,
            "variants": variants,
            "inputs": inputs,
            "runs": [(str(job.number), inputs.index(job.text), job.steps) for job in jobs],
            "most": most_output,
        }


def _family(edit: Edit, attempt: int) -> object:
    """Returns what is dropped together with `edit`, which is more after each failed build."""
    code, line = edit.cause.note.code, edit.cause.line
    return edit if attempt == 0 else (code, line) if attempt == 1 else code


def _with_steps(run: Run, job: Job) -> tuple[Run, int]:
    """Returns the run without the count that recorder.c prints at its end, and that count."""
    output, _, steps = run.output.partition(_STEPS_FOLLOW)
    if run.status == "timeout" or run.errors.endswith(f"[exit status {OUT_OF_STEPS}]"):
        return run._replace(status="timeout", output=output), job.steps
    return run._replace(output=output), int(steps) if steps.isdecimal() else 0
