"""Building many candidate edits into one program, so that each costs a run and not a compile.

In C and C++ each edited statement or expression becomes `variant == 1 ? edit1 : ... : original`.
Each alternative has a line of its own, so a compiler's errors name the edits to drop. A Python
program needs no build: one process runs all its variants in turn.
"""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pkgutil import get_data
from typing import Any, NamedTuple

from horsepath.programs.fixing.edits import Edit
from horsepath.programs.source.files import split
from horsepath.programs.source.splices import Splice, Wrap, spliced, wrapping
from horsepath.programs.source.tree import BLOCKS, LOOPS, Node, Tree
from horsepath.programs.toolchain.building import Program
from horsepath.programs.toolchain.diagnostics import diagnostics_in
from horsepath.programs.toolchain.machine import Recipe, Run
from horsepath.programs.tracing.tracer import OUT_OF_STEPS, header
from horsepath.work import Work

__all__ = ["Job", "Variants"]

_MOST_BUILDS = 4
_SECONDS, _STEPS_A_SECOND = 0.3, 5e7  # only a backstop: the count of steps ends a run
_PYTHON_SECONDS = 30
_MARK = "/*variant "


class Job(NamedTuple):
    """One run of the variant with this `number`, from 1. Number 0 is the program as it is."""

    number: int
    text: str
    steps: int


class Variants(NamedTuple):
    """`edits` has the candidates that could be built, by their numbers."""

    program: Program
    edits: dict[int, Edit]
    handle: Any

    @classmethod
    def of(cls, program: Program, candidates: Sequence[Edit]) -> Work[Variants | None]:
        """Returns the program with all these candidates in it, or None if it cannot be built."""
        edits, machine = dict(enumerate(candidates, 1)), program.machine
        if program.tree.is_python:
            name = "horsepath_variants.py"
            runner = get_data("horsepath.programs.toolchain", f"support/{name}") or b""
            handle, _ = yield from machine.compile(
                Recipe("python", {name: runner.decode()}, [name])
            )
            return cls(program, edits, handle)
        places = {number: _places(program.tree, edit) for number, edit in edits.items()}
        edits = {number: edit for number, edit in edits.items() if places[number]}
        for _ in range(_MOST_BUILDS if program.is_c else 0):
            text = _text_with(program, {number: places[number] for number in edits})
            handle, log = yield from machine.compile(program.draft.recipe(text, "variants"))
            if handle is not None:
                return cls(program, edits, handle)
            owners = _owners_of_lines(text)
            errors = diagnostics_in(log or "", split(program.tree.source))
            refused = {
                owners.get(each.line or 0) for each in errors if each.is_error
            } & edits.keys()
            if not refused:
                break
            edits = {number: edit for number, edit in edits.items() if number not in refused}
        return None

    def run(self, jobs: Sequence[Job], most_output: int) -> Work[list[Run]]:
        """Returns the run of each job."""
        if self.program.tree.is_python:
            return (yield from self._run_python(jobs, most_output))
        texts = [header("V", job.steps, job.number) + job.text for job in jobs]
        seconds = _SECONDS + max((job.steps for job in jobs), default=0) / _STEPS_A_SECOND
        runs = yield from self.program.machine.run_each(self.handle, texts, seconds, most_output)
        out_of_steps = f"[exit status {OUT_OF_STEPS}]"
        return [
            run._replace(status="timeout") if run.errors.endswith(out_of_steps) else run
            for run in runs
        ]

    def _run_python(self, jobs: Sequence[Job], most_output: int) -> Work[list[Run]]:
        """A variant can hang or end the whole process. Then the rest are run by another."""
        draft, runs = self.program.draft, list[Run]()
        while rest := jobs[len(runs) :]:
            texts = {text: at for at, text in enumerate(dict.fromkeys(job.text for job in rest))}
            splices = {
                job.number: self.edits[job.number].splices if job.number else () for job in rest
            }
            task = {
                "prelude": draft.prelude,
                "variants": {
                    n: draft.files(spliced(draft.tree.text, [*draft.splices, *each]))
                    for n, each in splices.items()
                },
                "inputs": [*texts],
                "runs": [(str(job.number), texts[job.text], job.steps) for job in rest],
                "most": most_output,
            }
            run = yield from self.program.machine.run(
                self.handle, json.dumps(task), _PYTHON_SECONDS
            )
            lines = [line for line in run.output.split("\n")[:-1] if line.startswith('["')]
            runs += [Run(*json.loads(line)) for line in lines[: len(rest)]]
            runs += [Run("crash")] * (len(runs) < len(jobs))
        return runs


class _Place(NamedTuple):
    """A stretch of the source that can stand in a choice, and what sort of thing it is."""

    start: int
    end: int
    sort: str


def _places(tree: Tree, edit: Edit) -> dict[_Place, list[Splice]]:
    """Returns the splices of `edit` by the place that each changes; nothing if one has no place."""
    places: dict[_Place, list[Splice]] = defaultdict(list)
    splices = [_trimmed(tree, each) for each in edit.splices]
    is_balanced = all(
        each.text.count("{") - each.text.count("}")
        == tree.text[each.start : each.end].count("{") - tree.text[each.start : each.end].count("}")
        for each in splices
    )
    joins = not is_balanced or any(
        each.text == "else " or tree.text[each.start : each.end] in (";", "else")
        for each in splices
    )
    if joins:  # it changes how statements nest, so its whole block is the place
        whole = tree.covering(
            min(each.start for each in splices), max(each.end for each in splices)
        )
        block = whole if whole.kind in BLOCKS else whole.enclosing("compound_statement")
        return {_Place(block.start, block.end, "statement"): splices} if block else {}
    for splice in splices:
        if (place := _place_of(tree, splice)) is None:
            return {}
        places[place].append(splice)
    outer = [
        p
        for p in places
        if not any(
            o is not p
            and o.start <= p.start
            and p.end <= o.end
            and (o.start < p.start < o.end or p.start < p.end)
            for o in places
        )
    ]
    return {
        p: [
            s
            for s in splices
            if s in places[p]
            or (p.start <= s.start and s.end <= p.end and not any(s in places[o] for o in outer))
        ]
        for p in outer
    }


def _trimmed(tree: Tree, splice: Splice) -> Splice:
    """A deleted line is only its statement here, and an insertion stands next to one."""
    old = tree.text[splice.start : splice.end]
    if not old.strip():
        return splice
    return Splice(splice.end - len(old.lstrip()), splice.start + len(old.rstrip()), splice.text)


def _place_of(tree: Tree, splice: Splice) -> _Place | None:
    node = tree.covering(splice.start, splice.end)
    if splice.start == splice.end and splice.text.rstrip()[-1:] in (";", "}"):
        return _Place(splice.start, splice.end, "gap")
    for each in (node, *node.ancestors()):
        if each.is_statement and each.kind != "declaration" and each.kind != "case_statement":
            return _Place(each.start, each.end, "statement")
        if sort := _sort_of_expression(each):
            return _Place(each.start, each.end, sort)
        if each.kind == "declaration":
            break
    return None


def _sort_of_expression(node: Node) -> str:
    """Returns what an expression is for, if it has no statement of its own to be edited in."""
    parent = node.parent
    if not node.is_named or node.kind in (
        "initializer_list",
        "argument_list",
        "declaration",
        "lambda_expression",
    ):
        return ""
    if parent.is_statement and node.field in ("condition", "initializer", "update"):
        return (
            {"condition": "test"}.get(node.field, "effect")
            if parent.kind != "switch_statement"
            else "value"
        )
    holder = parent
    while (
        holder.kind in ("initializer_list", "argument_list", "comma_expression")
        and holder.field != "arguments"
    ):
        holder = holder.parent
    is_given = holder.kind == "init_declarator" and node.field != "declarator"
    is_macro_argument = (
        parent.kind == "comma_expression"
        and node.kind != "comma_expression"
        and holder.parent.kind in LOOPS
    )
    return "value" if is_given or is_macro_argument else ""


def _text_with(program: Program, edits: dict[int, dict[_Place, list[Splice]]]) -> str:
    text, usual = program.tree.text, program.draft.splices
    choices: dict[_Place, list[tuple[int, str]]] = defaultdict(list)
    for number, places in edits.items():
        for place, splices in places.items():
            kept = [
                each
                for each in usual
                if place.start <= each.start < place.end
                and not any(s.start <= each.start < s.end for s in splices)
            ]
            choices[place].append(
                (number, spliced(text, [*splices, *kept], place.start, place.end))
            )
    return spliced(text, [*wrapping(_choices(choices)), *usual])


def _choices(choices: dict[_Place, list[tuple[int, str]]]) -> Iterator[Wrap]:
    casts = {"test": "!!", "effect": "(void)", "value": ""}
    for (start, end, sort), alternatives in sorted(
        choices.items(), key=lambda each: each[0].sort != "statement"
    ):
        if sort in casts:
            tests = "".join(
                f"\n{_MARK}{n}*/ hp_variant == {n} ? {casts[sort]}({each}) :"
                for n, each in alternatives
            )
            yield Wrap(start, end, f"(HP_SPEND(1), {tests}\n{_MARK}0*/ {casts[sort]}(", "))")
            continue
        tests = "".join(
            f"\n{_MARK}{n}*/ if (hp_variant == {n}) {{ {each}\n}} else" for n, each in alternatives
        )
        before = f"\n{{ HP_SPEND(1); {tests}\n{_MARK}0*/ "  # a comment may end the line before
        yield Wrap(start, end, f"{before}; }}") if sort == "gap" else Wrap(start, end, before, " }")


def _owners_of_lines(text: str) -> dict[int, int]:
    owners, owner = {}, 0
    for number, line in enumerate(text.split("\n"), 1):
        owner = int(line[len(_MARK) :].partition("*")[0]) if line.startswith(_MARK) else owner
        owners[number] = owner
    return owners
