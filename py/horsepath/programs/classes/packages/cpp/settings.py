"""A problem's question and wording, as the definitions that the C++ library refers to."""

import re

from horsepath.board import MAX_SQUARES
from horsepath.judges.case import Case
from horsepath.judges.problem import Problem
from horsepath.judges.questions import Question
from horsepath.judges.questions.distances import Way
from horsepath.judges.questions.listings import EveryRoundTrip, EveryShortestRoute, Listing
from horsepath.judges.questions.maps import GoalDistances
from horsepath.judges.questions.spelling import Spelling
from horsepath.judges.questions.tours import AnyTour
from horsepath.judges.questions.walks import Staying
from horsepath.notation.squares import Convention
from horsepath.programs.classes.packages.cpp.literals import quoted
from horsepath.routes.edgeless import is_edgeless
from horsepath.routes.walks import heading_of

__all__ = ["answerer_of", "can_answer", "is_scanned", "settings_of"]

_FIELD = re.compile(r"\{(row|col|number|letter|LETTER)([-+]1)?\}")
# Each attribute that a question may have: the setting that it becomes, and its value otherwise.
_ATTRIBUTES: dict[str, tuple[str, bool | int | str]] = {
    "first": ("FIRST", 1),
    "frame": ("FRAME", "{items}"),
    "item": ("ITEM", "{item}"),
    "gap": ("GAP", "\n"),
    "most": ("MOST", 0),
    "decimals": ("DECIMALS", 5),
    "closed": ("IS_CLOSED", False),
    "anywhere": ("IS_ANYWHERE", False),
    "to_anywhere": ("ENDS_ANYWHERE", False),
    "from_corner": ("IS_FROM_CORNER", False),
}


def answerer_of(problem: Problem) -> str:
    """The library's function for the question, which is named as formats name that."""
    return f"answer_{problem.question.name}".replace("-", "_")


def can_answer(problem: Problem, case: Case) -> bool:
    """Whether the library's function copes with the board of `case`, however large it is."""
    board, question = case.board, problem.question
    if board.area <= MAX_SQUARES or not isinstance(question, Way | GoalDistances | Listing):
        return True
    has_formula = board.is_plain and min(board.rows, board.cols) >= 5
    return (has_formula or is_edgeless(board)) and not isinstance(question, Listing)


def is_scanned(problem: Problem) -> bool:
    """Whether the checker looks for routes among other text, as a teacher would in an exercise.

    With several cases it could not tell whose a route is.
    """
    return problem.question.is_exercise and problem.cases.most == 1


def _spelling(name: str, spelling: Spelling, convention: Convention) -> str:
    """A function that writes a square as `Speller` does."""
    first, second = ("col", "row") if convention.col_first else ("row", "col")
    own = {
        "pair": f"({{{first}}},{{{second}}})",
        "letters": ("{LETTER}" if convention.capitals else "{letter}") + f"{{{first}}}",
        "number": "{number}",
    }
    pieces = _FIELD.split(spelling.square or own[convention.style])
    terms = [f"string({quoted(pieces[0])})"]
    for field, by, text in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        if field.lower() == "letter":
            lane, letter = "col" if spelling.square else second, "A" if field.isupper() else "a"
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


def _constants(problem: Problem, spelling: Spelling | None) -> dict[str, bool | int | str]:
    question, convention = problem.question, problem.convention
    own = {name: getattr(question, key, usual) for key, (name, usual) in _ATTRIBUTES.items()}
    is_listing = isinstance(question, Listing)
    return own | {
        "BASE": convention.base,
        "ANSWER": problem.answer,
        "NONE": "-1" if problem.none is None else problem.none,
        "YES": problem.yes,
        "NO": problem.no,
        "BETWEEN": problem.between,
        "CELL": question.style.cell,
        "CELL_GAP": question.style.gap,
        "IS_NESTED": question.style.nested,
        "HAS_MANY_ANSWERS": question.has_many_answers,
        "HAS_GRIDS": not spelling,
        "LINK": spelling.link if spelling else getattr(question, "link", " "),
        "SORTS_BY_COLUMN": convention.col_first != (convention.style == "letters"),
        "CAN_LOOP": not heading_of(problem.steps) or "leap" in problem.format.roles,
        "IS_TOUR": isinstance(question, AnyTour) or getattr(question, "is_tour", False),
        "MUST_CLOSE": bool(own["IS_CLOSED"]) and not getattr(question, "takes_open", False),
        "IS_ROUND": isinstance(question, EveryRoundTrip),
        "IS_SHORTEST": isinstance(question, EveryShortestRoute),
        "IS_EXERCISE": is_scanned(problem),
        "IS_ONE_ENOUGH": is_scanned(problem)
        and (not is_listing or getattr(question, "accepts", "") == "any number"),
    }


def _comparison(problem: Problem) -> str:
    if problem.question.has_many_answers:
        return "fault_in_exercise" if is_scanned(problem) else "fault_in_answers"
    return "fault_in_values" if problem.any_spacing else "fault_in_lines"


def _taker(question: Question) -> str:
    if isinstance(question, Listing):
        return "takes_routes"
    return "takes_chance" if isinstance(question, Staying) else "takes_one_route"


def settings_of(problem: Problem) -> list[str]:
    """The constants, and the functions that choose among the library's."""
    question, convention = problem.question, problem.convention
    spelling: Spelling | None = getattr(question, "spelling", None)
    path_text = "list_text" if spelling else "numbered_text"
    routes = "solve(c).routes" if isinstance(question, Listing) else "0"
    return [
        *(_constant(*constant) for constant in _constants(problem, spelling).items()),
        _spelling("named", Spelling(), convention),
        _spelling("spelled", spelling or Spelling(), convention),
        f"string path_text(const Case &c, const Route &route) {{ return {path_text}(c, route); }}",
        f"Answer solve(const Case &c) {{ return {answerer_of(problem)}(c); }}",
        f"size_t routes_in(const Case &c) {{ return {routes}; }}",
        "bool takes_answer(Output &out, const Case &c, Gist &gist) {\n"
        f"    return {_taker(question)}(out, c, gist);\n}}",
        "string fault_in(const vector<Case> &cases, const string &ours, const string &given) {\n"
        f"    return {_comparison(problem)}(cases, ours, given);\n}}",
    ]
