"""A problem's format as the C++ function `read_cases`, which also validates the input."""

from collections.abc import Iterable, Iterator

from horsepath.board import MAX_SIDE, Square
from horsepath.judges.parts import SIZES, SPOTS, Field, Listed, Marks, Numbered, Part, Row
from horsepath.judges.problem import Problem, Promises
from horsepath.notation.squares import Convention

_ESCAPES = {"\n": "\\n", "\t": "\\t", '"': '\\"', "\\": "\\\\", "?": "\\?"}  # ??/ is a trigraph
_LINE_END = 'in.expect("\\n");'
_STORING = {
    "start": "c.start = s;",
    "goal": "c.goal = s;",
    "corner": "c.goal = s, c.rows = s.row + 1, c.cols = s.col + 1;",
    "horse": "c.squares = {s};",
    "holes": "c.holes.insert(s);",
    "pieces": "c.walls.insert(s);",
    "free": "continue;",
}
_APPENDING = "c.squares.push_back(s);"


def quoted(text: str) -> str:
    r"""Returns a string literal in ASCII, which any compiler reads as the same bytes.

    >>> print(quoted('"无"\n'))
    "\"\346\227\240\"\n"
    """
    written = (
        _ESCAPES.get(chr(byte)) or (chr(byte) if 32 <= byte < 127 else f"\\{byte:03o}")
        for byte in text.encode()
    )
    return f'"{"".join(written)}"'


def _braced(squares: Iterable[Square]) -> str:
    return ", ".join(f"{{{row}, {col}}}" for row, col in squares)


def _block(head: str, lines: Iterable[str]) -> list[str]:
    return [f"{head} {{", *(f"    {line}" for line in lines), "}"]


def _number(low: int, high: int | None) -> str:
    return f"in.number({low}, {MAX_SIDE if high is None else high})"


def _square(spot: Field, convention: Convention, gap: str = " ") -> Iterator[str]:
    """Reads a square into `s`. One that is a single number is placed once the size is known."""
    first, second = ("s.col", "s.row") if convention.col_first else ("s.row", "s.col")
    number = _number(convention.base if spot.high is None else spot.low, spot.high) + " - BASE"
    if convention.style == "number":
        yield f"s = {{0, {number}}};"
    elif convention.style == "letters":
        space = ['in.expect(" ");'] * convention.apart
        yield from (f"{second} = in.letters();", *space, f"{first} = {number};")
    else:
        yield from (f"{first} = {number};", f"in.expect({quoted(gap)});", f"{second} = {number};")


def _placed(square: str, convention: Convention) -> list[str]:
    if convention.style != "number":
        return []
    if convention.col_first:
        return [f"{square} = {{{square}.col % c.rows, {square}.col / c.rows}};"]
    return [f"{square} = {{{square}.col / c.cols, {square}.col % c.cols}};"]


def _field(field: Field, convention: Convention, gap: str) -> Iterator[str]:
    """Reads a field. `gap` stands between its two values, if it has two."""
    role, number = field.role, _number(field.low, field.high)
    if role in SPOTS:
        yield from (*_square(field, convention, gap), _STORING[role])
    elif role in ("count", "cases"):
        yield f"counts[{quoted(field.of or role)}] = {number};"
    elif role == "skip":
        yield "in.word();"
    elif role == "leap":
        yield from (f"s.row = {number};", f"in.expect({quoted(gap)});", f"s.col = {number};")
        yield "c.steps = leaper(s.row, s.col);"
    else:
        offset = f" {by:+}" if (by := field.offset(convention)) else ""
        names = SIZES.get(role) or ["modulus" if role == "modulus" else "moves"]
        yield "".join(f"c.{name} = " for name in names) + f"{number}{offset};"


def _row(row: Row, convention: Convention) -> Iterator[str]:
    names = row.names(convention)
    leads = [f", {name} = " if row.named else " " for name in names]
    leads[:1] = [lead.lstrip(", ") for lead in leads[:1]]
    for field in row.fields:
        width = len(field.names(convention))
        yield from [f"in.expect({quoted(leads[0])});"] * bool(leads[0])
        yield from _field(field, convention, leads[width - 1])
        del leads[:width]
    yield _LINE_END


def _list(listed: Listed, convention: Convention) -> Iterator[str]:
    count = f"counts[{quoted(listed.role)}]"
    if listed.counter:
        yield from (f"{count} = {_number(0, listed.most or None)};", _LINE_END)
    elif listed.length == "fixed":
        yield f"{count} = {listed.most};"
    goes_on = "!in.is_over() && in.peek() != '\\n'" if listed.length == "rest" else f"at < {count}"
    each = [*_square(Field("x y", "start"), convention), *_placed("s", convention)]
    each.append('in.require(c.holds(s), "a square of the board");')
    each.append(_STORING.get(listed.role, _APPENDING))
    each = ['if (at) in.expect(" ");', *each] if listed.on_one_line else [*each, _LINE_END]
    yield from _block(f"for (long long at = 0; {goes_on}; at++)", each)
    yield from [_LINE_END] * listed.on_one_line


def _marks(marks: Marks) -> Iterator[str]:
    each = [f"if (s.col) in.expect({quoted(marks.gap)});"] * bool(marks.gap)
    for at, mark in enumerate(sorted(marks.meanings, key=len, reverse=True)):
        storing = _STORING.get(meaning := marks.meanings[mark], _APPENDING)
        if meaning == "budget":
            storing = f"c.budgets.push_back({int(mark)}), {_APPENDING}"
        each.append(f"{'else ' * bool(at)}if (in.takes({quoted(mark)})) {storing}")
    each.append('else in.require(false, "a mark");')
    cells = _block("for (s.col = 0; s.col < c.cols; s.col++)", each)
    yield from _block("for (s.row = 0; s.row < c.rows; s.row++)", [*cells, _LINE_END])


def _part(part: Part, convention: Convention) -> Iterator[str]:
    match part:
        case Row():
            yield from _row(part, convention)
        case Listed():
            yield from _list(part, convention)
        case Marks():
            yield from _marks(part)
        case Numbered():
            yield f"in.expect({quoted(part.name + ' = ')});"
            yield from (f"read_numbered(in, c, {part.low}, {part.high});", _LINE_END)


def _defaults(problem: Problem) -> Iterator[str]:
    """Sets the values that the input may then replace."""
    home = problem.origin, problem.origin
    yield f"c.steps = {{{_braced(problem.steps)}}};"
    yield f"c.start = {_braced([problem.start or home])};"
    yield f"c.goal = {_braced([problem.goal or home])};"
    yield "c.rows = {}, c.cols = {};".format(*(problem.size or (0, 0)))
    yield f"c.holes = set<Square>{{{_braced(problem.holes)}}};"
    yield f"c.moves = {problem.moves}, c.modulus = {problem.modulus};"


def _finishing(problem: Problem) -> Iterator[str]:
    """Completes and checks a case that has been read."""
    for spot in problem.spots:
        yield from _placed(f"c.{spot.role}", problem.convention)
    if problem.to_far_corner and not ("goal" in problem.roles or problem.goal):
        yield "c.goal = {c.rows - 1, c.cols - 1};"
    for end in problem.question.needs:
        yield f'in.require(c.is_free(c.{end}), "a free square as the {end}");'
    promises = problem.allows if isinstance(problem.allows, Promises) else Promises()
    if promises.distinct:
        yield "Route given = c.squares.empty() ? Route{c.goal} : c.squares;"
        yield "given.push_back(c.start);"
        yield 'in.promise(are_distinct(given), "different squares");'
    if promises.unequal_leap:
        yield 'in.promise(llabs(c.steps[0].row) != llabs(c.steps[0].col), "unequal legs");'
    if promises.most_squares:
        yield f'in.promise(1.0 * c.rows * c.cols <= {promises.most_squares}, "a smaller board");'
    if promises.most_apart:
        yield "s = c.goal - c.start;"
        yield f'in.promise(llabs(s.row) + llabs(s.col) <= {promises.most_apart}, "a nearer goal");'


def reader_of(problem: Problem) -> str:
    """Returns the definition of `read_cases`."""
    cases, convention = problem.cases, problem.convention
    lines = ["vector<Case> cases;", "map<string, long long> counts;", "Case c{};", "Square s{};"]
    lines += _defaults(problem)
    lines += (line for part in problem.header for line in _part(part, convention))
    goes_on = {
        "fixed": f"cases.size() < {cases.most}",
        "count": '(long long)cases.size() < counts["cases"]',
        "until end": f"!in.takes_line({quoted(cases.sentinel)})"
        if cases.sentinel
        else "!in.is_over()",
    }[cases.kind]
    each = [line for part in problem.layout for line in _part(part, convention)]
    each += [*_finishing(problem), "cases.push_back(c);"]
    lines += _block(f"for (const Case shared = c; {goes_on}; c = shared)", each)
    lines += [_LINE_END] * (not problem.parts) + ['in.promise(!cases.empty(), "a case");']
    return "\n".join(_block("vector<Case> read_cases(Input &in)", [*lines, "return cases;"]))
