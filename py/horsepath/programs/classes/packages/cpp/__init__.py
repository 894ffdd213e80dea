"""The C++ programs of a package: a solution, a validator of inputs and a checker of outputs.

A judge cannot run this solver, so these are written out for each problem. Its format becomes
`read_cases`, its question and wording become constants, and `library/` has all other definitions.
A program is its `main` with the definitions that it uses. It is C++11 with the standard library.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import starmap
from pkgutil import get_data
from typing import Literal

from horsepath.board import MAX_SQUARES, Board
from horsepath.judges.case import Case
from horsepath.judges.problem import Problem
from horsepath.judges.questions.distances import Way
from horsepath.judges.questions.listings import EveryShortestRoute, ListQuestion
from horsepath.judges.questions.maps import GoalDistances
from horsepath.judges.questions.spelling import FIELD, Speller, Spelling
from horsepath.judges.questions.tours import AnyTour
from horsepath.judges.questions.walks import Staying
from horsepath.notation.squares import Convention
from horsepath.programs.classes.packages.cpp.reading import quoted, reader_of
from horsepath.routes.edgeless import is_edgeless
from horsepath.routes.walks import heading_of

ProgramRole = Literal["solution", "validator", "icpc_checker", "fps_checker"]

_FILES = ("board", "reading", "writing", "distances", "counts", "tours", "checking", "mains")
_HEADERS = (
    "algorithm cctype climits cmath cstdio cstdlib fstream functional iostream map memory queue"
    " random set sstream string tuple vector"
)
_INCLUDES = "".join(f"#include <{header}>\n" for header in _HEADERS.split())
HEAD = f"// Written by horsepath.\n{_INCLUDES}using namespace std;"
_NOT_CODE = re.compile(r"//.*|'(?:\\.|[^'\\])'|\"(?:\\.|[^\"\\])*\"")
_DEFINED = re.compile(r"(\w+) ?[({=]")
# Types and constants begin with a capital. A function is called, or has its address taken.
_USED = re.compile(r"(?<![.\w])(?:[A-Z]\w*|\w+(?=[(<])|(?<=[=,] &)\w+)")


def _definitions(source: str) -> dict[str, str]:
    """Returns the definitions by name. Each begins at the margin, after an empty line."""
    blocks = re.split(r"\n\n(?=\S)", source.strip())
    return {_DEFINED.findall(_NOT_CODE.sub("", block))[0]: block for block in blocks}


@cache
def library() -> dict[str, str]:
    """Returns the definitions that are the same for every problem."""
    files = (get_data(__name__, f"library/{name}.hpp") or b"" for name in _FILES)
    return _definitions(b"\n".join(files).decode().replace("\r\n", "\n"))


def _answerer(problem: Problem) -> str:
    return f"answer_{problem.question.name}".replace("-", "_")


def can_solve(problem: Problem, cases: Iterable[Case]) -> bool:
    """Returns whether the library has a solution that copes with `cases`, however large."""
    question, huge = problem.question, [c.board for c in cases if c.board.area > MAX_SQUARES]
    if _answerer(problem) not in library() or (huge and isinstance(question, ListQuestion)):
        return False
    is_solved = all(is_edgeless(b) or (b.is_plain and min(b.rows, b.cols) >= 5) for b in huge)
    return is_solved or not isinstance(question, Way | GoalDistances)


def is_scanned(problem: Problem) -> bool:
    """Returns whether the checker looks for routes among prompts, which needs a single case."""
    return problem.question.is_exercise and problem.cases.most == 1


def _spelling(name: str, spelling: Spelling, convention: Convention) -> str:
    """Returns a C++ function that writes a square as `Speller` does."""
    first, second = ("col", "row") if convention.col_first else ("row", "col")
    speller = Speller(spelling, convention, Board(1, 1))
    pieces = FIELD.split(speller.template)
    terms = [f"string({quoted(pieces[0])})"]
    for field, by, text in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        if field.lower() == "letter":
            lane, letter = ("row", "col")[speller.lettered_axis], "A" if field.isupper() else "a"
            terms.append(f"lettered(s.{lane}, '{letter}')")
        else:
            place = f"s.{first} * c.{second}s + s.{second}" if field == "number" else f"s.{field}"
            terms.append(f"to_string({place} + BASE{by or ''})")
        terms += [quoted(text)] if text else []
    return f"string {name}(const Case &c, Square s) {{ return {' + '.join(terms)}; }}"


def _constant(name: str, value: bool | int | str) -> str:
    if isinstance(value, str):
        return f"const string {name} = {quoted(value)};"
    kind = "bool" if isinstance(value, bool) else "long long"
    return f"const {kind} {name} = {str(value).lower()};"


def _constants(problem: Problem) -> dict[str, bool | int | str]:
    question, convention = problem.question, problem.convention
    option = partial(getattr, question)  # Only some questions have each option.
    spelling, is_listing = question.spelling, isinstance(question, ListQuestion)
    is_one_enough = not is_listing or option("accepts", "") == "any number"
    return {
        "BASE": convention.base,
        "ANSWER": problem.answer,
        "NONE": "-1" if problem.none is None else problem.none,
        "YES": problem.yes,
        "NO": problem.no,
        "BETWEEN": problem.between,
        "CELL": question.style.cell,
        "CELL_GAP": question.style.gap,
        "IS_NESTED": question.style.nested,
        "FIRST": question.first,
        "FRAME": question.frame,
        "ITEM": option("item", "{item}"),
        "GAP": option("gap", "\n"),
        "LINK": spelling.link if spelling else option("link", " "),
        "MOST": option("most", 0),
        "DECIMALS": option("decimals", 5),
        "HAS_MANY_ANSWERS": question.has_many_answers,
        "HAS_GRIDS": not spelling,
        "SORTS_BY_COLUMN": convention.col_first != (convention.style == "letters"),
        "CAN_LOOP": not heading_of(problem.steps) or "leap" in problem.roles,
        "IS_TOUR": isinstance(question, AnyTour) or option("is_tour", False),
        "IS_CLOSED": question.closed,
        "MUST_CLOSE": question.closed and not option("takes_open", False),
        "IS_ANYWHERE": question.anywhere,
        "ENDS_ANYWHERE": question.to_anywhere,
        "IS_FROM_CORNER": option("from_corner", False),
        "IS_ROUND": question.name.endswith("round-trips"),
        "IS_SHORTEST": isinstance(question, EveryShortestRoute),
        "IS_EXERCISE": is_scanned(problem),
        "IS_ONE_ENOUGH": is_scanned(problem) and is_one_enough,
    }


def _own_definitions(problem: Problem) -> Iterator[str]:
    """Yields the constants, the reader, and the problem's choice among the library's functions."""
    question, spelling = problem.question, problem.question.spelling
    is_listing = isinstance(question, ListQuestion)
    comparison = "fault_in_exercise" if is_scanned(problem) else "fault_in_answers"
    taker = "takes_chance" if isinstance(question, Staying) else "takes_one_route"
    yield from starmap(_constant, _constants(problem).items())
    yield reader_of(problem)
    yield _spelling("named", Spelling(), problem.convention)
    yield _spelling("spelled", spelling or Spelling(), problem.convention)
    yield f"auto solve = &{_answerer(problem)};"
    yield f"auto path_text = &{'list_text' if spelling else 'numbered_text'};"
    yield f"auto takes_answer = &{'takes_routes' if is_listing else taker};"
    yield f"auto normalised = &{'squeezed' if problem.any_spacing else 'trimmed'};"
    yield f"auto fault_in = &{comparison if question.has_many_answers else 'fault_in_text'};"
    yield f"size_t routes_in(const Case &c) {{ return {'solve(c).routes' if is_listing else 0}; }}"


def uses(definition: str) -> list[str]:
    """Returns the names that `definition` may refer to."""
    return _USED.findall(_NOT_CODE.sub("", definition))


def linked(problem: Problem, role: ProgramRole) -> dict[str, str]:
    """Returns the definitions that a program needs, each after those that it uses."""
    known = library() | _definitions("\n\n".join(_own_definitions(problem)))
    needed: dict[str, str] = {}

    def link(name: str) -> None:
        if definition := known.pop(name, None):
            for used in uses(definition):
                link(used)
            needed[name] = definition

    link(f"main_of_{role}")
    return needed


def program(problem: Problem, role: ProgramRole) -> str:
    """Returns the source of one whole program."""
    *needed, main = linked(problem, role).values()
    constants = [block for block in needed if block.startswith("const ")]
    rest = (block for block in needed if block not in constants)
    blocks = HEAD, "\n".join(constants), *rest, main.replace(f"main_of_{role}", "main")
    return "\n\n".join(filter(None, blocks)) + "\n"
