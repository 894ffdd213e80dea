"""Reading the cases of an input, and finding the likely mistake behind an error."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from horsepath.errors import Correction, InputError, Note
from horsepath.judges.case import Case
from horsepath.judges.formats.builder import CaseBuilder
from horsepath.judges.formats.cursor import Cursor
from horsepath.judges.problem import Problem, until_end
from horsepath.notation.pasted import Pasted, read_pasted
from horsepath.notation.text import Line, integer, plain, split_lines, words
from horsepath.work import Work, reserve, time_to_yield

_BYTES_A_CASE = 400
_MOST_REMEMBERED = 20_000  # lines
OFF_BOARD = ("coordinate_off_board", "coordinate_too_low", "square_off_board", "number_off_board")


class ParsedInput(NamedTuple):
    """The cases of an input, the line that each begins on, and how well the text fitted."""

    cases: Sequence[Case]
    lines: Sequence[int]
    warnings: list[Note]
    is_exact: bool


def read_input(problem: Problem, text: str) -> Work[ParsedInput]:
    """Reads `text`. An `InputError` has the likely mistake, and a fix if just one fits."""
    pasted = yield from read_pasted(text)
    try:
        parsed = yield from read_cases(problem, pasted)
    except InputError as first:
        error = (yield from _explained(first, problem, pasted, text)) if pasted.lines else first
        error.naming = problem.convention.name
        raise error from None
    return parsed._replace(warnings=pasted.warnings + parsed.warnings)


def read_cases(problem: Problem, pasted: Pasted, is_strict: bool = False) -> Work[ParsedInput]:
    """Reads the data of a paste, with only the warnings that concern this problem.

    If it `is_strict`, it is an error if the problem's lines are split or joined.
    """
    cursor, framing = Cursor(pasted, is_strict), problem.cases
    shared = CaseBuilder(problem, cursor)
    if not problem.layout:
        unread = [Note("reads_nothing", cursor.line)] if cursor.has_more() else []
        return ParsedInput([(yield from shared.read_case())], [1], unread, True)
    if not cursor.has_more():
        raise InputError("empty")
    yield from shared.read(problem.header)
    wanted = framing.most if framing.kind == "fixed" else shared.counts.get("cases")
    sentinel = words(framing.sentinel.lower())
    cases: list[Case] = []
    lines: list[int] = []
    known: dict[str | None, Case] = {}  # A long input on a small board repeats its lines.
    while len(cases) != wanted:
        if time_to_yield():
            reserve(len(cases) * _BYTES_A_CASE)
            yield cursor.line / pasted.lines[-1].number
        if not cursor.has_more():
            if wanted is not None:
                code = "too_few_cases" if framing.kind == "count" else "too_few_lines"
                raise InputError(code, cursor.line, want=wanted, count=len(cases))
            if sentinel:
                cursor.warn(Note("no_sentinel", cursor.line, sentinel=framing.sentinel))
            break
        if sentinel and cursor.take_end_line(sentinel):
            break
        lines.append(cursor.line)
        if case := known.get(text := cursor.untouched_line):
            cursor.skip_line()
        else:
            case = yield from shared.copy().read_case()
            is_one_line = cursor.line == lines[-1] and not cursor.left_on_line
            if text and is_one_line and len(known) < _MOST_REMEMBERED:
                known[text] = case
        cases.append(case)
    if cursor.left_on_line and not cursor.untouched_line:  # The last line goes on.
        raise cursor.surplus()
    if cursor.has_more():
        code = "beyond_count" if framing.kind == "count" else "beyond_end"
        cursor.warn(Note(code, cursor.line, count=len(cases)))
    return ParsedInput(cases, lines, list(cursor.warnings.values()), cursor.is_exact)


def read_back(writer: Problem, case: Case, reader: Problem) -> Work[tuple[Case, bool]]:
    """Returns `case` as `reader` reads what `writer` writes, and whether a judge may send it."""
    header = writer.header_of(case) if writer.opening else []
    builder = CaseBuilder(reader, Cursor.over(header + writer.lines_of(case)))
    yield from builder.read(reader.header if header else ())
    return (yield from builder.read_case()), not builder.cursor.warnings


def _try_reading(problem: Problem, pasted: Pasted) -> Work[ParsedInput | None]:
    try:
        return (yield from read_cases(problem, pasted))
    except InputError:
        return None


def _explained(error: InputError, problem: Problem, pasted: Pasted, text: str) -> Work[InputError]:
    """Returns the error as a person would explain it, by trying each common mistake in turn."""
    first = pasted.lines[0]
    line = next((line for line in pasted.lines if line.number == error.line), first)
    if problem.cases.kind == "count" and error.code != "area_limit" and not problem.opening:
        uncounted = yield from _try_reading(problem._replace(cases=until_end()), pasted)
        if uncounted and uncounted.is_exact:
            error, count = InputError("count_missing", first.number), len(uncounted.cases)
            error.fix = _fix(text, first, f"{count}\n{first.text}", "fix_add_count", count=count)
        is_alone = len(first.text) < 99 and len(words(first.text)) == 1
        if error.code == "too_few_cases" and is_alone and (count := error.values["count"]):
            error.fix = _fix(text, first, str(count), "fix_count", count=count)
    if error.code in OFF_BOARD:
        yield from _suggest_convention(error, problem, pasted)
    elif error.code in ("value_count", "line_ends_early") and line.text not in pasted.long_lines:
        error = _bad_number(line, problem) or error
    if error.code == "comma_unclear" or (error.hint and error.hint.code == "look_alike"):
        word, meant = error.values["word"], (error.hint or error).values["meant"]
        corrected = re.sub(rf"(?<!\w){re.escape(word)}(?!\w)", meant, line.text)
        error.fix = _fix(text, line, corrected, "fix_word", word=word, meant=meant)
    return error


def _suggest_convention(error: InputError, problem: Problem, pasted: Pasted) -> Work[None]:
    base = 1 - problem.base
    swapped = yield from _try_reading(problem.read_otherwise(swap=True), pasted)
    rebased = yield from _try_reading(problem.read_otherwise(base=base), pasted)
    if swapped and rebased:
        error.hint = Note("maybe_swapped_or_base", base=base)
    elif swapped:
        error.hint, error.fix = Note("maybe_swapped"), Correction(Note("fix_swap"), swap=True)
    elif rebased:
        error.hint = Note("maybe_base", base=base, own=problem.base)
        error.fix = Correction(Note("fix_base", base=base), base=base)


def _bad_number(line: Line, problem: Problem) -> InputError | None:
    """Returns the error for a word such as "2.5", which explains why `line` has the wrong count."""
    has_words = problem.convention.style == "letters" or {"marks", "skip"} & problem.roles
    try:
        for word in () if has_words or "=" in line.text else words(line.text):
            integer(word, line.number)
    except InputError as error:
        return error
    return None


def _fix(text: str, line: Line, new: str, code: str, **values: int | str) -> Correction:
    """Returns the correction that replaces the data of one line, and keeps the text around it."""
    lines = split_lines(text)
    before, _, after = plain(lines[line.number - 1]).rpartition(line.text)
    lines[line.number - 1] = before + new + after
    return Correction(Note(code, None, **values), "\n".join(lines))
