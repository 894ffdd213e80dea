"""What a declaration says about a problem's board and coordinates, in words."""

from typing import NamedTuple

from horsepath.errors import Note, Words
from horsepath.judges.problem import ENDLESS, Problem

__all__ = ["Statement", "axis_names", "board_note", "coordinates_note"]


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


def axis_names(problem: Problem) -> tuple[str, str]:
    """Return what the statement calls the row and the column, or nothing if it uses no pairs."""
    spots = problem.spots
    if not spots or problem.convention.style != "pair":
        return "", ""
    first, second = (name.rstrip("12") for name in spots[-1].name.split())
    return (second, first) if problem.convention.col_first else (first, second)


def board_note(problem: Problem) -> Note:
    """Return the board's size, and whether legs are blocked on it."""
    if problem.size == ENDLESS:
        size = Note("board_endless" if problem.origin else "board_quadrant")
    elif problem.size:
        size = Note("board_fixed", rows=problem.size[0], cols=problem.size[1])
    else:
        size = Note("board_given")
    has_legs = "pieces" in problem.roles
    return Note("board_with_legs" if has_legs else "board_without_legs", size=size)


def coordinates_note(problem: Problem) -> Note:
    """Return which axis comes first, and what it counts from."""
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
