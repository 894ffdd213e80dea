"""The Judge view's custom format: its form, and proposals from an example."""

from contextlib import suppress
from typing import TypedDict

from horsepath.bridge.format_form import (
    FormatField,
    FormatLine,
    editable,
    edited,
    groups_of,
    lines_of,
)
from horsepath.bridge.judges import Entry, entry_of
from horsepath.bridge.problems import SECONDS, preview, problem_of
from horsepath.bridge.wire import File, Request
from horsepath.errors import InputError, Note, Words
from horsepath.judges.case import Case
from horsepath.judges.custom import read_format
from horsepath.judges.custom.keys import DEFAULTS, Spec
from horsepath.judges.custom.printing import format_of, format_text, short_text
from horsepath.judges.problem import ENDLESS, Problem
from horsepath.judges.solving import solve_work
from horsepath.notation.pasted import read_pasted
from horsepath.notation.steps import read_steps
from horsepath.work import Work, within

__all__ = ["copy", "edit", "form", "propose", "trial"]

_SECONDS_TO_TRY = 5
_CASES_SHOWN = 3


class FormatForm(TypedDict):
    groups: dict[str, list[FormatField]]
    once: list[FormatLine]
    input: list[FormatLine]
    steps: str
    file: File


class FormatTrial(TypedDict):
    input: str
    readings: list[Note]
    output: str
    warnings: list[Note]


class FormatProposal(Entry):
    format: str
    differences: list[Words]
    caveats: list[Note]


def _draft(request: Request) -> Spec:
    """The format with the Coordinates switches applied, or as much of it as can be shown."""
    try:
        data = read_format(request["format"] or "{}")
    except InputError:
        data = {}
    if request["base"] or request["swap"] == "1" or "input" not in data:
        with suppress(InputError):
            data = format_of(problem_of(request)) | ({} if "sample" in data else {"sample": ""})
    return editable(data)


def form(request: Request) -> Work[FormatForm]:
    """The fields of the form."""
    yield None
    spec = _draft(request)
    steps = (step for step in (DEFAULTS | spec)["steps"] if isinstance(step, list))
    order = -1 if spec.get("first") == "col" else 1
    try:
        text = format_text(format_of(problem_of(request)))
    except InputError:
        text = format_text(spec)
    return {
        "groups": groups_of(spec),
        "once": lines_of(spec, "once"),
        "input": lines_of(spec, "input"),
        "steps": "".join(f"({','.join(map(str, step[::order]))})" for step in steps),
        "file": File(text),
    }


def edit(request: Request) -> Work[str]:
    """The format after one `action` at `path`, with `text`."""
    yield None
    spec, text = _draft(request), request["text"]
    if request["path"] == "steps":
        steps = read_steps(text or "knight", spec.get("first") != "col")
        spec["steps"] = [list(step) for step in steps]
    else:
        with suppress(LookupError):  # a second click on what the first has removed
            spec = edited(spec, request["action"], request["path"], text)
    return short_text(spec)


def copy(request: Request) -> Work[str]:
    """A format to start from: that of the problem, or the one in the `text` of a file."""
    yield None
    if request["text"]:
        return short_text(read_format(request["text"]))
    return short_text(format_of(problem_of(request)))


def _reading(problem: Problem, case: Case, number: int) -> Note:
    """How `case` was read, in words."""
    board, name = case.board, problem.naming(case.board)
    facts = [Note("board_fixed", rows=board.rows, cols=board.cols)] * (problem.size != ENDLESS)
    for end in problem.question.needs:
        facts.append(Note("read_square", role=Note(end), name=name(getattr(case, end))))
    if case.moves or "moves" in problem.roles:
        facts.append(Note("read_moves", moves=case.moves))
    facts += [Note("read_blocked", count=len(board.holes))] * bool(board.holes)
    facts += [Note("read_listed", count=len(case.squares))] * bool(case.squares)
    return Note("read_case", number=number, facts=facts)


def trial(request: Request) -> Work[FormatTrial]:
    """The input, or else the format's sample: how it is read, and what it gives."""
    problem = problem_of(request)
    text = request["input"] if request["input"].strip() and problem.layout else problem.sample
    solution = yield from within(solve_work(problem, text), _SECONDS_TO_TRY)
    numbered = enumerate(solution.cases[:_CASES_SHOWN], 1)
    return {
        "input": preview(text.rstrip(), 6, 60)["text"],
        "readings": [_reading(problem, case, number) for number, case in numbered],
        "output": preview(solution.output.rstrip(), 6, 60)["text"],
        "warnings": solution.warnings[:1],
    }


def propose(request: Request) -> Work[list[FormatProposal] | None]:
    """Formats for the `input` and its `expected` output, which may be pasted below the input."""
    from horsepath.judges.proposals import propose_formats_work

    text, output = request["input"], request["expected"]
    if not output.strip():
        below = (yield from read_pasted(text, "output")).lines
        if not below or below == (yield from read_pasted(text)).lines:
            return None
        output = text
    proposals = yield from within(propose_formats_work(text, output), SECONDS)
    return [
        {
            **entry_of(problem),
            "format": short_text(format_of(problem)),
            "differences": differences,
            "caveats": caveats,
        }
        for problem, differences, caveats in proposals
    ]
