"""A program's own table, or its count of visits, as the board shows it."""

from array import array
from typing import TypedDict

from horsepath.bridge.problems import LabelledDrawing, labelled_picture
from horsepath.bridge.wire import place
from horsepath.judges.problem import Problem
from horsepath.programs.report import TableView
from horsepath.work import Work

__all__ = ["TracedTable", "table_reply"]


class TracedTable(TypedDict):
    """Each of the drawing's `cells` is a position in `texts`. `fault` is the first wrong square."""

    title: str
    input: str
    isCount: bool
    drawing: LabelledDrawing
    texts: list[str]
    fault: int | None


def table_reply(view: TableView, problem: Problem) -> Work[TracedTable]:
    """Returns `view` for the page. A wrong square shows its own value and the right one."""
    picture, right = view.pictures()[0], view.expected or {}
    shown = {square: (value, str(value)) for square, value in view.actual.items()}
    for square in picture.marked if right else ():
        actual = view.actual.get(square)
        shown[square] = actual or 0, f"{'–' if actual is None else actual}≠{right.get(square, '–')}"
    values = sorted({*shown.values()})
    numbers = {value: number for number, value in enumerate(values)}
    squares = (divmod(at, view.board.cols) for at in range(view.board.area))
    cells = array("i", (numbers[shown[each]] if each in shown else -1 for each in squares))
    return {
        "title": view.title,
        "input": " / ".join(view.input.strip().split("\n"))[:80],
        "isCount": view.expected is None,
        "drawing": (yield from labelled_picture(problem, picture._replace(cells=cells))),
        "texts": [text for _, text in values],
        "fault": place(view.board, view.square) if view.expected is not None else None,
    }
