"""The Judge view's custom format: its form and the form's edits, a trial, and proposals.

A format that is refused can still be shown and corrected: what was typed stays in it as it is.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from horsepath.bridge.judges import ProblemEntry, entry_of
from horsepath.bridge.problems import SECONDS, preview, problem_of
from horsepath.bridge.wire import File, Request
from horsepath.errors import InputError, Note, Words
from horsepath.judges.case import Case
from horsepath.judges.custom import format_of, format_text, read_format
from horsepath.judges.custom.asking import QUESTIONS, is_listed, keys_for
from horsepath.judges.custom.keys import DEFAULTS, KEYS, VERSION, Spec, check_keys, defaults_of
from horsepath.judges.custom.lines import LINES, LISTS, MEANINGS, NAMES, VALUE, whole_line
from horsepath.judges.parts import Field, Row, roles_of
from horsepath.judges.problem import ENDLESS, Problem, Promises
from horsepath.judges.proposals import propose_formats_work
from horsepath.judges.solving import solve_work
from horsepath.notation.pasted import read_pasted
from horsepath.notation.steps import read_steps
from horsepath.work import Work, within

__all__ = ["copy", "edit", "form", "propose", "trial"]

_SECONDS_TO_TRY = 5
_CASES_SHOWN = 3
_OF_THE_QUESTION = ("start", "goal", "moves", "modulus", "closed", "takes_open", "most", "accepts")
_OF_A_LIST = ("square", "link")
_OF_A_GRID = ("indent", "gap", "width", "align", "nested", "numbered_from")
_RARE = ("name", "holes", "row0", "any_spacing", "most_cases", *Promises._fields)
# What the codes of a key's choices begin with, where that is not "choice_".
_PREFIXES = {"question": "ask_", "is": "role_", "list": "role_"}
_PREFIXES |= {"edges": "choice_edges ", "length": "choice_length "}


class FormatField(NamedTuple):
    """A control for the value at `path`, such as "input.0.values.1.max"."""

    path: str
    label: Note
    kind: Literal["text", "number", "flag"]
    value: str
    choices: list[tuple[str, Note | Words]]


class FormatLine(NamedTuple):
    path: str
    kind: Literal["values", "list", "grid", "numbering"]
    fields: list[FormatField]
    values: list[list[FormatField]]


class FormatForm(NamedTuple):
    groups: dict[str, list[FormatField]]
    once: list[FormatLine]
    input: list[FormatLine]
    file: File


class FormatTrial(NamedTuple):
    input: str
    output: str
    readings: list[Note]
    warnings: list[Note]


class FormatProposal(NamedTuple):
    entry: ProblemEntry
    format: str
    differences: list[Words]
    caveats: list[Note]


def _for_link(spec: Spec) -> str:
    return json.dumps(spec, ensure_ascii=False, separators=(",", ":"))


def _draft(request: Request) -> Spec:
    """Returns as much of the format as fields can show, with the Coordinates switches applied."""
    data: Spec = {}
    with suppress(InputError):
        data = read_format(request["format"] or "{}")
    if request["base"] or request["swap"] == "1" or "input" not in data:
        with suppress(InputError):
            data = format_of(problem_of(request)) | ({} if "sample" in data else {"sample": ""})
    spec: Spec = {"format": DEFAULTS["format"], "version": VERSION}
    for key, value in data.items():
        is_typed = type(KEYS.get(key)) in (int, str)
        with suppress(InputError):
            if not (is_typed and isinstance(value, int | float | str)):
                check_keys({key: value})
            spec.setdefault(key, value)
    return spec | {key: list(_whole_lines((DEFAULTS | spec)[key])) for key in ("once", "input")}


def _whole_lines(given: list[Any]) -> Iterator[Spec]:
    """Yields the lines that can be shown, each with exactly the keys of its kind."""
    for each in given:
        with suppress(InputError):
            kind, line = whole_line(each, "")
            if type(line[kind]) is not type(defaults_of(LINES[kind])[kind]):
                continue
            values = (value for value in line.get("values", ()) if isinstance(value, dict))
            line["values"] = [{k: v[k] for k in VALUE if k in v} for v in values]
            yield {key: line[key] for key in LINES[kind]}


def _roles_in(spec: Spec) -> set[str]:
    """Returns what the lines of `spec` read, whether or not they are valid."""
    lines = [*spec["once"], *spec["input"]]
    roles = [value.get("is") for line in lines for value in line.get("values", ())]
    roles += [role for line in lines for role in line.get("grid", {}).values()]
    roles += [line.get("list", next(iter(line))) for line in lines]
    return set(roles_of(Row(*(Field("", str(role)) for role in roles))))


def _needs(spec: Spec) -> tuple[str, ...]:
    """Returns the ends that the question cannot do without."""
    return QUESTIONS[(DEFAULTS | spec)["question"]]().needs


def _field(path: str, value: Any, like: Any, label: str = "") -> FormatField:
    """Returns the field that shows `value`. It holds something `like` this, or one of a tuple."""
    key = path.rpartition(".")[2]
    note, prefix = Note(label or f"key_{key}"), _PREFIXES.get(key, "choice_")
    if isinstance(like, bool):
        return FormatField(path, note, "flag", str(int(value is True)), [])
    if isinstance(value, dict):
        value = value.get("zh") or value.get("en", "")
    text = "" if value is None else str(value).replace("\n", "\\n").replace("\t", "\\t")
    field = FormatField(path, note, "number" if isinstance(like, int) else "text", text, [])
    for name in map(str, like) if isinstance(like, tuple) else ():
        words = Note(prefix + name if name else "given_square")
        field.choices.append((name, Words(name, name) if name.isdecimal() else words))
    return field


def _key_fields(spec: Spec, key: str) -> list[FormatField]:
    """Returns the field of `key`. An end that is a given square has a second one for that."""
    if key == "steps":
        order = -1 if spec["first"] == "col" else 1
        pairs = (",".join(map(str, step[::order])) for step in spec[key] if isinstance(step, list))
        return [_field(key, "".join(f"({pair})" for pair in pairs), "")]
    if key not in ("start", "goal"):
        return [_field(key, spec[key], KEYS[key])]
    names = ["corner", "far corner"] if key == "goal" else ["corner"]
    names += ["anywhere"] if key in keys_for(QUESTIONS[spec["question"]]) else []
    if spec[key] in names:
        return [_field(key, spec[key], (*names, ""))]
    return [_field(key, "", (*names, "")), _field(key, spec[key], "", "that_square")]


def _groups(spec: Spec) -> dict[str, list[FormatField]]:
    """Returns the fields for the keys that apply to the format as it is now, but for its lines."""
    question, hidden = QUESTIONS[spec["question"]], _roles_in(spec)
    options = [*_needs(spec), *keys_for(question)]
    if "show" in options:
        hidden.update(_OF_A_GRID if is_listed(spec) else _OF_A_LIST)
    if not spec["closed"]:
        hidden.add("takes_open")
    options = [key for key in options if key not in hidden]
    sides = ["rows", "cols"] if spec["edges"] == "all" else []
    size = [] if "rows" in hidden else ["edges", *sides]
    lettering = ["capitals", "apart"] if spec["squares"] == "letters" else []
    cases = {"until end": ["end"], "fixed": ["most_cases"]}.get(spec["cases"], [])
    wording = ["yes", "no"] if question.answer == "yes_no" else ["answer", "none"]
    groups = {
        "question": ["question", *(key for key in _OF_THE_QUESTION if key in options)],
        "board": [*size, "squares", *lettering, "base", "first"],
        "steps": ["steps"],
        "input": ["cases", *cases] if spec["input"] else [],
        "output": [*wording, *(key for key in options if key not in _OF_THE_QUESTION), "between"],
        "rare": [*(key for key in _RARE if key not in cases), "most_tested", "none_tested"],
    }
    return {name: [f for key in groups[name] for f in _key_fields(spec, key)] for name in groups}


def _line_form(path: str, line: Spec) -> FormatLine:
    kind: Any = next(iter(line))
    form = FormatLine(path, kind, [], [])
    for at, value in enumerate(line.get("values", ())):
        shown = value | {"name": value.get("name") or NAMES.get(str(value.get("is")))}
        form.values.append(
            [_field(f"{path}.values.{at}.{k}", shown.get(k), VALUE[k]) for k in VALUE]
        )
    for role in MEANINGS if kind == "grid" else ():
        marks = " ".join(mark for mark, meaning in line["grid"].items() if meaning == role)
        form.fields.append(_field(f"{path}.grid.{role}", marks, "", f"role_{role}"))
    for key, like in LINES[kind].items():
        if key not in ("values", "may_join", "grid"):
            label = "key_is" if key == "list" else ""
            form.fields.append(_field(f"{path}.{key}", line[key], like, label))
    return form


def form(request: Request) -> FormatForm:
    """Returns the fields of the form, and the format as a file."""
    saved = draft = _draft(request)
    with suppress(InputError):
        saved = format_of(problem_of(request))
    spec = DEFAULTS | draft
    once = [_line_form(f"once.{at}", line) for at, line in enumerate(spec["once"])]
    each = [_line_form(f"input.{at}", line) for at, line in enumerate(spec["input"])]
    return FormatForm(_groups(spec), once, each, File(format_text(saved)))


def edit(request: Request) -> str:
    """Returns the format after an `action` at `path`: "set" to `text`, "add", "remove" or "up"."""
    spec, path, text = _draft(request), request["path"], request["text"]
    if path == "steps":
        spec["steps"] = read_steps(text or "knight", spec.get("first") != "col")
    elif path == "question":
        _change_question(spec, text)
    else:
        with suppress(LookupError):  # a second click on what the first has removed
            _edit_at(spec, request["action"], path, text)
    return _for_link(spec)


def _change_question(spec: Spec, question: str) -> None:
    """Changes the input to suit the new question: adds what it needs, and drops a needless goal."""
    needed_goal = "goal" in _needs(spec)
    check_keys({"question": question})
    spec["question"] = question
    needs_goal = "goal" in _needs(spec)
    for line in spec["input"]:
        values = line.get("values", [])
        roles = [value.get("is") for value in values]
        if "goal" in roles and not needs_goal:
            del values[roles.index("goal")]
        elif "start" in roles and needs_goal and not (needed_goal or "goal" in _roles_in(spec)):
            values.insert(roles.index("start") + 1, {"is": "goal"})
    spec["input"] = [line for line in spec["input"] if line.get("values") != []]
    if (listed := QUESTIONS[question].reads) in LISTS and listed not in _roles_in(spec):
        spec["input"].append({"list": listed})


def _edit_at(spec: Spec, action: str, path: str, text: str) -> None:
    *parents, last = (int(step) if step.isdecimal() else step for step in path.split("."))
    holder: Any = spec
    for step in parents:
        holder = holder[step]
    if action == "add":  # a line of the kind `text`; or a value, for an end that is not yet read
        value = {"is": next((end for end in _needs(spec) if end not in _roles_in(spec)), "skip")}
        added = {"": value, "values": [value]}.get(text) or defaults_of(LINES[text])
        holder[last].append(added)
    elif action == "remove":
        del holder[last]
    elif action == "up" and isinstance(last, int):
        holder.insert(max(0, last - 1), holder.pop(last))
    elif parents[-1:] == ["grid"]:
        others = {mark: meaning for mark, meaning in holder.items() if meaning != last}
        spec[str(parents[0])][parents[1]]["grid"] = others | dict.fromkeys(text.split(), last)
    elif parents:
        _set(holder, last, text, 0 if last in ("min", "max") else holder.get(last, ""))
    else:
        _set(spec, last, text, DEFAULTS[path])


def _set(holder: Any, key: str | int, text: str, like: Any) -> None:
    """Puts `text` in a field that holds something `like` this. An emptied number is taken out."""
    name = str(holder.get("name"))
    if key == "is" and (name in NAMES.values() or name.count(" ") != NAMES[text].count(" ")):
        holder.pop("name", None)  # It was only the old role's name, or does not fit the new one.
    if isinstance(like, bool):
        holder[key] = text == "1"
    elif not isinstance(like, int):
        holder[key] = text.replace("\\n", "\n").replace("\\t", "\t")
    elif text.strip():
        holder[key] = int(text) if re.fullmatch(r"\s*-?\d{1,41}\s*", text) else text
    else:
        holder.pop(key, None)


def copy(request: Request) -> str:
    """Returns a format to start from: that in the `text` of a file, or else the problem's."""
    text = request["text"]
    return _for_link(read_format(text) if text else format_of(problem_of(request)))


def _reading(problem: Problem, case: Case, number: int) -> Note:
    """Returns how `case` was read, in words."""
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
    """Returns how the input, or else the format's sample, is read and answered."""
    problem = problem_of(request)
    text = request["input"] if request["input"].strip() and problem.layout else problem.sample
    solution = yield from within(solve_work(problem, text), _SECONDS_TO_TRY)
    numbered = enumerate(solution.cases[:_CASES_SHOWN], 1)
    readings = [_reading(problem, case, number) for number, case in numbered]
    shown, output = (preview(each.rstrip(), 6, 60) for each in (text, solution.output))
    return FormatTrial(shown, output, readings, solution.warnings[:1])


def propose(request: Request) -> Work[list[FormatProposal] | None]:
    """Returns formats for the `input` and its `expected` output, which may be pasted below it."""
    text, output = request["input"], request["expected"]
    if not output.strip():
        below = (yield from read_pasted(text, "output")).lines
        if not below or below == (yield from read_pasted(text)).lines:
            return None
        output = text
    proposals = yield from within(propose_formats_work(text, output), SECONDS)
    return [
        FormatProposal(entry_of(problem), _for_link(format_of(problem)), differences, caveats)
        for problem, differences, caveats in proposals
    ]
