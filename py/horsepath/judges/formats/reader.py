"""The one reader of every problem's input."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from horsepath.errors import Correction, InputError, Note
from horsepath.judges.case import Case
from horsepath.judges.formats.builder import CaseBuilder
from horsepath.judges.formats.cursor import Cursor
from horsepath.judges.formats.fields import Count
from horsepath.judges.formats.format import Format, until_end
from horsepath.notation.pasted import Pasted, read_pasted
from horsepath.notation.text import Line, integer, plain, split_lines, words
from horsepath.work import Work, reserve, time_to_yield

__all__ = ["OFF_BOARD", "ParsedInput", "read_back", "read_cases", "read_sheet"]

_BYTES_A_CASE = 400
_MOST_REMEMBERED = 20_000  # lines
OFF_BOARD = ("coordinate_off_board", "coordinate_too_low", "square_off_board", "number_off_board")


class ParsedInput(NamedTuple):
    """The cases of an input, the line that each begins on, and how well the text fitted."""

    cases: Sequence[Case]
    lines: Sequence[int]
    warnings: list[Note]
    is_exact: bool


def read_sheet(form: Format, text: str) -> Work[ParsedInput]:
    """The cases in `text`. An `InputError` has the likely mistake, and a fix if just one fits."""
    pasted = yield from read_pasted(text)
    try:
        parsed = yield from read_cases(form, pasted)
    except InputError as error:
        raise (yield from _diagnosed(error, form, pasted, text)) from None
    return parsed._replace(warnings=pasted.warnings + parsed.warnings)


def read_cases(form: Format, pasted: Pasted, *, keep_lines: bool = False) -> Work[ParsedInput]:
    """The cases in the data of a paste, with only the warnings that concern this problem.

    With `keep_lines`, it is an error if the format's lines are split or joined.
    """
    cursor, framing = Cursor(pasted.lines, pasted.long_lines), form.cases
    if not form.layout:
        unread = [Note("reads_nothing", cursor.line)] if cursor.has_more() else []
        case = yield from _read_case(form, cursor, CaseBuilder(form.defaults))
        return ParsedInput([case], [1], unread, True)
    if not cursor.has_more():
        raise InputError("empty")
    shared = yield from form.read_opening(cursor)
    if framing.kind == "count" and not form.counter:
        counter = Count("T", "cases", framing.fewest, framing.most)
        counter.read(cursor.take(1, ["T"]), cursor, shared)
    wanted = framing.most if framing.kind == "fixed" else shared.counts.get("cases")
    sentinel = words(framing.sentinel.lower())
    cases: list[Case] = []
    lines: list[int] = []
    known: dict[str, Case] = {}  # a long input on a small board repeats its lines
    while len(cases) != wanted:
        if time_to_yield():
            reserve(len(cases) * _BYTES_A_CASE)
            yield cursor.line / pasted.lines[-1].number
        if repeated := cursor.skip_known(known):
            lines.append(repeated.number)
            cases.append(known[repeated.text])
            continue
        if not cursor.has_more():
            if wanted is not None:
                code = "too_few_cases" if framing.kind == "count" else "too_few_lines"
                raise InputError(code, cursor.line, want=wanted, count=len(cases))
            if sentinel:
                cursor.warn(Note("no_sentinel", cursor.line, sentinel=framing.sentinel))
            break
        if sentinel and [word.lower() for word in cursor.peek(len(sentinel))] == sentinel:
            cursor.take(len(sentinel))
            break
        lines.append(cursor.line)
        text = cursor.untouched_line
        builder = shared.copy() if form.opening else CaseBuilder(form.defaults)
        try:
            cases.append((yield from _read_case(form, cursor, builder)))
        except InputError:
            _require_lines(cursor, keep_lines)  # Wrong line breaks would be the real cause.
            raise
        _require_lines(cursor, keep_lines)
        is_one_line = cursor.line == lines[-1] and not cursor.left_on_line
        if text and is_one_line and len(known) < _MOST_REMEMBERED:
            known[text] = cases[-1]
    if cursor.left_on_line and not cursor.untouched_line:  # The last line goes on.
        raise cursor.surplus()
    if cursor.has_more():
        code = "beyond_count" if framing.kind == "count" else "beyond_end"
        cursor.warn(Note(code, cursor.line, count=len(cases)))
    return ParsedInput(cases, lines, list(cursor.warnings.values()), cursor.is_exact)


def _require_lines(cursor: Cursor, is_required: bool) -> None:
    """Refuse lines that were split or joined, unless the format allowed it and so stayed exact."""
    if is_required and cursor.regrouped and not cursor.is_exact:
        raise InputError("lines_differ", cursor.regrouped)
    cursor.regrouped = None


def read_back(form: Format, case: Case, reader: Format) -> Work[tuple[Case, bool]]:
    """`case`, written in `form` and read as `reader` would; and whether a judge may send it."""
    cursor = Cursor.over(form.opening_of(case) + form.lines_of(case))
    builder = yield from reader.read_opening(cursor)
    return (yield from _read_case(reader, cursor, builder)), not cursor.warnings


def _read_case(form: Format, cursor: Cursor, builder: CaseBuilder) -> Work[Case]:
    line = cursor.line
    try:
        for part in form.layout:
            yield from part.read(cursor, builder)
        case = builder.case()
        form.admit(case)
    except InputError as error:
        error.line = error.line or line
        raise
    if form.allows and not form.allows(case):
        cursor.warn(Note("outside_promise", line))
    return case


def _try_reading(form: Format, pasted: Pasted) -> Work[ParsedInput | None]:
    try:
        return (yield from read_cases(form, pasted))
    except InputError:
        return None


def _diagnosed(error: InputError, form: Format, pasted: Pasted, text: str) -> Work[InputError]:
    """The error as a person would explain it, found by trying each common mistake in turn."""
    if not pasted.lines:
        return error
    if form.cases.kind == "count" and error.code != "area_limit" and not form.opening:
        if uncounted := (yield from _missing_count(form, pasted, text)):
            return uncounted
        if error.code == "too_few_cases" and error.values["count"]:
            line, count = pasted.lines[0], error.values["count"]
            if len(line.text) < 99 and len(words(line.text)) == 1:
                error.fix = Correction(
                    Note("fix_count", count=count), _rewritten(text, line, str(count))
                )
    if error.code in OFF_BOARD:
        yield from _suggest_convention(error, form, pasted)
    elif error.code in ("value_count", "line_ends_early", "mark_count"):
        error = _bad_word_on_line(error, form, pasted) or error
    if error.code == "comma_unclear" or (error.hint and error.hint.code == "look_alike"):
        line = next(line for line in pasted.lines if line.number == error.line)
        word, meant = error.values["word"], (error.hint or error).values["meant"]
        corrected = re.sub(rf"(?<!\w){re.escape(word)}(?!\w)", meant, line.text)
        error.fix = Correction(
            Note("fix_word", word=word, meant=meant), _rewritten(text, line, corrected)
        )
    return error


def _missing_count(form: Format, pasted: Pasted, text: str) -> Work[InputError | None]:
    """The error for an input that lacks only the number of its cases."""
    parsed = yield from _try_reading(form._replace(cases=until_end()), pasted)
    if not parsed or not parsed.is_exact:
        return None
    first, count = pasted.lines[0], len(parsed.cases)
    error = InputError("count_missing", first.number)
    counted = _rewritten(text, first, f"{count}\n{first.text}")
    error.fix = Correction(Note("fix_add_count", count=count), counted)
    return error


def _suggest_convention(error: InputError, form: Format, pasted: Pasted) -> Work[None]:
    base = 1 - form.defaults.base
    swapped = yield from _try_reading(form.read_otherwise(swap=True), pasted)
    rebased = yield from _try_reading(form.read_otherwise(base=base), pasted)
    if swapped and rebased:
        error.hint = Note("maybe_swapped_or_base", base=base)
    elif swapped:
        error.hint, error.fix = Note("maybe_swapped"), Correction(Note("fix_swap"), swap=True)
    elif rebased:
        error.hint = Note("maybe_base", base=base, own=form.defaults.base)
        error.fix = Correction(Note("fix_base", base=base), base=base)


def _bad_word_on_line(error: InputError, form: Format, pasted: Pasted) -> InputError | None:
    """The error for a word such as "2.5" that explains why a line has the wrong count."""
    if form.defaults.convention.style == "letters" or {"marks", "numbers", "skip"} & {*form.roles}:
        return None
    line = next(line for line in pasted.lines if line.number == error.line)
    try:
        is_plain = "=" not in line.text and line.text not in pasted.long_lines
        for word in words(line.text) if is_plain else ():
            integer(word, line.number)
    except InputError as better:
        return better
    return None


def _rewritten(text: str, line: Line, new: str) -> str:
    """`text` with the data of one line replaced, and whatever stands around it kept."""
    lines = split_lines(text)
    before, _, after = plain(lines[line.number - 1]).rpartition(line.text)
    lines[line.number - 1] = before + new + after
    return "\n".join(lines)
