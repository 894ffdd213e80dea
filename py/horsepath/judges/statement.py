"""A problem's statement in both languages: the catalogue's text, or one made from its format."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from horsepath.board import Board
from horsepath.errors import Note, Words
from horsepath.judges.custom.asking import keys_for, keys_of_question
from horsepath.judges.custom.keys import DEFAULTS
from horsepath.judges.parts import Listed, Marks, Numbered, Part, Row
from horsepath.judges.problem import ENDLESS, Problem, Promises
from horsepath.judges.questions.spelling import Speller, filled
from horsepath.messages import LANGUAGES, template
from horsepath.pieces import KNIGHT

__all__ = ["Statement", "aspects_of", "board_note", "coordinates_note", "statement_of"]

_MAY_BE_MISSING = ("distance", "route", "tour", "routes", "number")
_SLOTS = "answer", "case", "start", "goal", "item", "items", "index", "count", "moves", "line"


class Statement(NamedTuple):
    """Backticks mark what is typed or printed. The sample's output is what `solve` gives."""

    title: Words
    task: Words
    board: Words
    input: Words
    output: Words
    limits: Words
    notes: Words
    sample: str


def _joined(*pieces: Note | Words, en: str = " ", zh: str = "") -> Words:
    """Returns the `pieces` that are not empty, with `en` or `zh` between them."""
    english, chinese = ([piece.text(lang) for piece in pieces] for lang in LANGUAGES)
    return Words(en.join(filter(None, english)), zh.join(filter(None, chinese)))


def _sentence(clauses: Iterable[Note | Words], *lead: Note) -> Words:
    """Returns `lead` and the `clauses`, joined by semicolons; or nothing if there are none."""
    text = _joined(*clauses, en="; ", zh="；")
    return _joined(*lead, Words(text.en + ".", text.zh + "。")) if text.en else Words()


def _quoting(code: str, **texts: str) -> Words:
    """Returns the message `code` with the format's own `texts` in it, whole: a note would cut them.

    A placeholder is put in words, so that `Case {case}` becomes `Case <case number, from 1>`.
    """

    def shown(text: str, lang: str) -> str:
        slots = {name: f"<{Note(f'says_slot_{name}').text(lang)}>" for name in _SLOTS}
        text = filled(text.replace("\n", slots["line"]), **slots)
        return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)

    def worded(lang: str) -> str:
        return filled(template(code, lang), **{key: shown(texts[key], lang) for key in texts})

    return Words(*map(worded, LANGUAGES))


def board_note(problem: Problem) -> Note:
    """Returns the board's size, and whether legs are blocked on it."""
    if problem.size == ENDLESS:
        size = Note("board_endless" if problem.origin else "board_quadrant")
    elif problem.size:
        size = Note("board_fixed", rows=problem.size[0], cols=problem.size[1])
    else:
        size = Note("board_given")
    has_legs = "pieces" in problem.roles
    return Note("board_with_legs" if has_legs else "board_without_legs", size=size)


def coordinates_note(problem: Problem) -> Note:
    """Returns which axis comes first, and what it counts from."""
    convention = problem.convention
    if not problem.names_squares:
        return Note("coordinates_none")
    first = Note("columns" if convention.col_first else "rows")
    if convention.style == "letters":
        lettered = Note("rows" if convention.col_first else "columns")
        return Note("coordinates_letters", lettered=lettered, base=problem.base)
    if convention.style == "number":
        return Note("coordinates_number", first=first, base=problem.base)
    code = "coordinates_col_first" if convention.col_first else "coordinates_row_first"
    return Note(code, base=problem.base)


def _steps_note(problem: Problem) -> Note | Words:
    """Returns how the piece moves, and in which order if that decides the answer."""
    question = problem.question
    is_ordered = getattr(question, "accepts", "") == "one order" or question.name == "first-tour"
    if "leap" in problem.roles:
        return Note("says_leap")
    if set(problem.steps) == set(KNIGHT) and not is_ordered:
        return Note("says_knight")
    steps = " ".join("({},{})".format(*problem.convention.ordered(s)) for s in problem.steps)
    return _quoting("says_steps_in_order" if is_ordered else "says_steps", steps=steps)


def _roles_words(lead: str, named: Iterable[tuple[str, str]]) -> Words:
    """Returns the message `lead`, and then each name or marks with its role."""
    clauses = (Note("says_value", names=name, role=Note(f"role_{role}")) for name, role in named)
    return _joined(Note(lead), _joined(*clauses, en=", ", zh="，"))


def _line_words(part: Part, problem: Problem) -> Note | Words:
    if isinstance(part, Row):
        named = ((" ".join(field.names(problem.convention)), field.role) for field in part.fields)
        return _roles_words("says_named_line" if part.named else "says_line", named)
    if isinstance(part, Listed):
        where = Note("says_one_line" if part.on_one_line else "says_a_line_each")
        code, what = f"says_list_{part.length}", Note(f"role_{part.role}")
        return Note(code, what=what, where=where, name=part.counter, count=part.most)
    if isinstance(part, Marks):
        return _roles_words("says_grid", part.meanings.items())
    return Note("says_numbering", name=part.name)


def _cases_words(problem: Problem) -> Words:
    """Returns what comes before the cases, and how many there are."""
    cases = problem.cases
    opening = _sentence((_line_words(part, problem) for part in problem.opening), Note("says_once"))
    if cases.kind == "count":
        count = Note("says_counted_above" if "cases" in problem.roles else "says_counted")
    elif cases.kind == "until end":
        count = Note("says_until_line" if cases.sentinel else "says_until", end=cases.sentinel)
    else:
        count = Note("says_fixed" if cases.fewest > 1 else "says_one_case", count=cases.most)
    return _joined(opening, count) if problem.layout else Words()


def _lines_words(problem: Problem) -> Words:
    lines = (_line_words(part, problem) for part in problem.layout)
    return _sentence(lines, Note("says_case")) if problem.layout else _joined(Note("says_no_input"))


def _task(problem: Problem) -> Iterator[Note]:
    question, read = problem.question, problem.roles
    keys, board = keys_for(question), Board(*(problem.size or ENDLESS))
    given = DEFAULTS | keys_of_question(question)
    if question.name:
        yield Note("says_asked", what=Note(f"ask_{question.name}"))
    for end in "start", "goal":
        home = getattr(problem, end) or (problem.origin, problem.origin)
        if given[end] == "anywhere":
            yield Note("says_anywhere", role=Note(end))
        elif end in read:
            continue
        elif end == "goal" and problem.to_far_corner and end in question.needs:
            yield Note("says_far_corner")
        elif end in question.needs or end in keys:
            yield Note("says_end", role=Note(end), name=problem.naming(board)(home))
    if "moves" in keys and "moves" not in read:
        yield Note("says_moves", moves=problem.moves)
    if question.answer == "count" and problem.modulus and "modulus" not in read:
        yield Note("says_modulus", modulus=problem.modulus)
    if given["closed"]:
        yield Note("says_closed_exists" if given["takes_open"] else "says_closed")
    if given["most"]:
        yield Note("says_most", count=given["most"])


def _layout(problem: Problem) -> Iterator[Note | Words]:
    """Yields how a list or a grid is laid out, and which other answers are right."""
    keys, given = keys_for(problem.question), DEFAULTS | keys_of_question(problem.question)
    if spelling := problem.question.spelling:
        speller = Speller(spelling, problem.convention, Board(*(problem.size or (8, 8))))
        home = problem.origin
        names = map(speller.name, [(home, home), (home + 1, home + 2)])
        yield _quoting("says_listed", example=spelling.link.join(names))
    elif "width" in keys:
        yield Note("says_nested" if given["nested"] else "says_as_grid")
        if "numbered_from" in keys:
            yield Note("says_numbered", first=given["numbered_from"])
        if given["width"]:
            yield Note(f"says_{given['align']}", width=given["width"])
    if given["item"] != "{item}":
        yield _quoting("says_item", template=given["item"])
    if given["list"] not in ("", "{items}"):
        yield _quoting("says_frame", template=given["list"])
    if "accepts" in keys:
        yield Note(f"says_{given['accepts']}")
    elif "decimals" in keys:
        yield Note("says_decimals", decimals=given["decimals"])
    elif problem.question.has_many_answers:
        yield Note("says_any_right")


def _output_words(problem: Problem) -> Words:
    question, notes = problem.question, list(_layout(problem))
    if question.answer == "yes_no":
        return _quoting("says_yes_no", yes=problem.yes, no=problem.no)
    if problem.answer != "{answer}":
        notes.append(_quoting("says_template", template=problem.answer))
    elif not notes:
        notes.append(Note("says_alone"))
    if problem.none is not None and question.answer in _MAY_BE_MISSING:
        notes.append(_quoting("says_none", none=problem.none))
    return _joined(*notes, Note("says_between") if problem.between == "\n" else Words())


def _limits(problem: Problem) -> Iterator[Note]:
    if problem.cases.kind != "fixed" and problem.cases.most:
        yield Note("says_most_cases", count=problem.cases.most)
    for part in problem.parts:
        for field in part.fields if isinstance(part, Row) else ():
            if field.high is not None:
                names = ", ".join(field.name.split())
                yield Note("says_range", names=names, low=field.low, high=field.high)
        if isinstance(part, Listed) and part.most and part.length != "fixed":
            yield Note("says_most_listed", count=part.most)
        elif isinstance(part, Numbered):
            yield Note("says_range", names="n", low=part.low, high=part.high)
    promises = problem.allows._asdict() if isinstance(problem.allows, Promises) else {}
    yield from (Note(f"says_{name}", count=value) for name, value in promises.items() if value)
    if problem.none is None and problem.question.answer == "distance":
        yield Note("says_promised")


def aspects_of(problem: Problem) -> list[Words]:
    """Returns the format as separate sentences, so that two formats can be compared."""
    board = board_note(problem), coordinates_note(problem), _steps_note(problem)
    lines = _cases_words(problem), _lines_words(problem), _output_words(problem)
    return [_joined(*_task(problem)), *map(_joined, board), *lines]


def statement_of(problem: Problem) -> Statement:
    """Returns all that someone must know to solve `problem`.

    >>> from horsepath import find_problem
    >>> statement_of(find_problem("niuniu")).limits.en
    '1 ≤ K ≤ 100000.'
    """
    holes = " ".join(map(problem.naming(Board(*(problem.size or ENDLESS))), problem.holes))
    board = board_note(problem), coordinates_note(problem), _steps_note(problem)
    from_format = _joined(_cases_words(problem), _lines_words(problem))
    return Statement(
        problem.title,
        _joined(*_task(problem)),
        _joined(*board, _quoting("says_holes", holes=holes) if holes else Words()),
        problem.input if problem.input.en else from_format,
        problem.output if problem.output.en else _output_words(problem),
        _sentence(_limits(problem)),
        problem.unsettled,
        problem.sample,
    )
