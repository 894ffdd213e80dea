"""The problem that a view's state describes, and showing its texts and pictures."""

from functools import lru_cache
from typing import TypedDict

from horsepath.bridge.pictures import Drawing, picture_reply
from horsepath.bridge.wire import Request
from horsepath.judges.catalogue import find_problem
from horsepath.judges.custom import custom_problem, read_format
from horsepath.judges.problem import Problem
from horsepath.judges.variants import switched
from horsepath.pictures import Picture
from horsepath.work import Work

SECONDS = 60


class Labelling(TypedDict):
    style: str
    base: str
    colFirst: bool
    capitals: bool
    axes: tuple[str, str]


class LabelledDrawing(Drawing):
    isXiangqi: bool  # noqa: N815
    rises: bool
    convention: Labelling
    followed: int | None
    """The place at which a large board opens."""


@lru_cache(maxsize=4)
def _problem(key: str, spec: str, base: str, swap: str) -> Problem:
    problem = custom_problem(read_format(spec or "{}")) if key == "custom" else find_problem(key)
    return switched(problem, int(base) if base else None, swap == "1")


def problem_of(request: Request) -> Problem:
    """Returns the problem, with its switches applied."""
    problem = _problem(*(request[key] for key in ("problem", "format", "base", "swap")))
    request.naming = problem.convention.name
    return problem


def preview(text: str, most_lines: int = 300, most_columns: int = 300) -> str:
    """Returns as much of `text` as the page can lay out at once."""
    lines = text.split("\n", most_lines)
    shown = [line[:most_columns] + " …" * (len(line) > most_columns) for line in lines[:most_lines]]
    return "\n".join(shown + ["…" * bool(rest) for rest in lines[most_lines:]])


def labelled_picture(problem: Problem, picture: Picture) -> Work[LabelledDrawing]:
    """Returns `picture` with the problem's own way of labelling it."""
    convention = problem.convention
    return {
        **(yield from picture_reply(picture)),
        "isXiangqi": problem.size == (10, 9),
        "rises": problem.rises,
        "followed": None,
        "convention": {
            "style": convention.style,
            "base": str(convention.base),
            "colFirst": convention.col_first,
            "capitals": convention.capitals,
            "axes": problem.axis_names,
        },
    }
