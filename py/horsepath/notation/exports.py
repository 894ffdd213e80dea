"""Maps, routes and tours as text, CSV, JSON and SVG, for the page and the command line alike."""

from __future__ import annotations

import json
from array import array
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any

from horsepath.board import Board, Square
from horsepath.notation.squares import Convention
from horsepath.path import Tour, rows_of
from horsepath.pieces import KNIGHT
from horsepath.work import Work

_EXPORT_VERSION = 1
_BATCH = 5000
_MAX_NUMBERED = 2500


def as_grid(
    board: Board,
    cells: array[int],
    first: int = 0,
    labels: Convention | None = None,
    up: bool = False,
    origin: Square = (0, 0),
    ends: tuple[Square | None, Square | None] = (None, None),
) -> Work[str]:
    """Writes `cells` in aligned columns. With `up` row 0 comes last, and `labels` name the axes.

    Where there is no number, `#` is a hole, `X` a piece, `K` and `H` the `ends`, and `.` is free.
    The labels count from `origin`.
    """
    heads = [labels.column(origin[1] + col) for col in range(board.cols)] if labels else []
    width = max(len(str(max(cells))), *map(len, heads), 1)
    top = origin[0] + (labels.base if labels else 0)
    margin = max(len(str(top)), len(str(top + board.rows - 1)))
    lines, end_marks = [], dict(zip(ends, "KH", strict=True))
    for row, numbers in enumerate(rows_of(cells, board.cols, first)):
        marks = [
            end_marks.get((row, col)) or _mark(board, (row, col)) if n is None else str(n)
            for col, n in enumerate(numbers)
        ]
        lead = f"{top + row:>{margin}} | " if labels else ""
        lines.append(lead + " ".join([mark.rjust(width) for mark in marks]))
        yield row / board.rows
    if labels:
        header = " " * (margin + 3) + " ".join(head.rjust(width) for head in heads)
        lines[:0] = header, " " * (margin + 1) + "+" + "-" * (len(header) - margin - 2)
    return "\n".join(lines[::-1] if up else lines) + "\n"


def _mark(board: Board, square: Square, free: str = ".") -> str:
    return "X" if square in board.pieces else "#" if square in board.holes else free


def as_csv(board: Board, cells: array[int], *, marked: bool = False, up: bool = False) -> Work[str]:
    """Writes `cells` as CSV, with an empty field for no number. With `up` row 0 comes last.

    If `marked`, a hole is `#` and a piece `X`, so that empty means out of reach.
    """

    def blank(square: Square) -> str:
        return _mark(board, square, "") if marked else ""

    lines = []
    for row, numbers in enumerate(rows_of(cells, board.cols)):
        fields = [blank((row, col)) if n is None else str(n) for col, n in enumerate(numbers)]
        lines.append(",".join(fields))
        yield row / board.rows
    return "\r\n".join(lines[::-1] if up else lines) + "\r\n"


def as_list(squares: Sequence[Square], convention: Convention, between: str = " → ") -> Work[str]:
    """Writes the names of `squares`, with `between` as the separator."""
    parts, remaining = [], iter(squares)
    for begin in range(0, len(squares), _BATCH):
        parts.append(between.join(map(convention.name, islice(remaining, _BATCH))))
        yield begin / len(squares)
    return between.join(parts)


def as_json(kind: str, board: Board, facts: Mapping[str, Any], **long: Iterable[Any]) -> Work[str]:
    """Writes a versioned document of `facts` about `board`. The `long` lists go in batches."""
    described: dict[str, Any] = {"rows": board.rows, "cols": board.cols}
    described |= {"holes": sorted(board.holes), "pieces": sorted(board.pieces)}
    described |= {} if board.steps == KNIGHT else {"steps": board.steps}
    described |= {"eyes": True} if board.mover.eyes else {}
    described |= {} if board.legs else {"legs": False}
    head = {"format": f"horsepath-{kind}", "version": _EXPORT_VERSION}
    parts = [json.dumps({**head, "board": described, **facts})[:-1]]
    for key, items in long.items():
        batches, remaining = [], iter(items)
        size = max(1, _BATCH // board.cols) if key == "distances" else _BATCH
        while batch := list(islice(remaining, size)):
            batches.append(json.dumps(batch)[1:-1])
            yield None
        parts.append(f'"{key}": [{", ".join(batches)}]')
    return ", ".join(parts) + "}\n"


def tour_as(form: str, tour: Tour, convention: Convention, up: bool) -> Work[str]:
    """Writes a tour, or the beginning of one, as a "grid", a "list", "json" or "svg"."""
    board = tour.board
    is_closed = tour.closed and len(tour) == board.free_area
    if form == "list":
        return (yield from as_list(tour, convention, "\n")) + "\n"
    if form == "json":
        return (yield from as_json("tour", board, {"closed": is_closed}, squares=tour))
    if form == "svg":
        return (yield from _as_svg(board, tour, is_closed, up))
    numbers = yield from tour.numbering()
    return (yield from as_grid(board, numbers, 1, None, up))


def _as_svg(board: Board, squares: Sequence[Square], closed: bool, up: bool) -> Work[str]:
    """Draws a tour as a line on a chequered board, numbered if the board is small enough."""
    rows, cols = board.rows, board.cols

    def at(square: Square) -> tuple[int, int]:
        return square[1], rows - 1 - square[0] if up else square[0]

    scale = max(1, min(48, 2400 // max(rows, cols)))
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-.5 -.5 {cols} {rows}"'
        f' width="{cols * scale}" height="{rows * scale}">',
        '<pattern id="squares" x="-.5" y="-.5" width="2" height="2" patternUnits="userSpaceOnUse">'
        '<path d="M0 0h2v2H0z" fill="#f6ecd6"/><path d="M1 0h1v1H1zM0 1h1v1H0z" fill="#e2cda3"/>'
        "</pattern>",
        f'<rect x="-.5" y="-.5" width="{cols}" height="{rows}" fill="url(#squares)"/>',
    ]
    for x, y in map(at, sorted(board.holes - board.pieces)):
        parts.append(f'<rect x="{x - 0.5}" y="{y - 0.5}" width="1" height="1" fill="#4a4036"/>')
    for x, y in map(at, sorted(board.pieces)):
        parts.append(f'<circle cx="{x}" cy="{y}" r=".38" fill="#4a4036"/>')
    points, remaining = [], map(at, squares)
    while batch := list(islice(remaining, _BATCH)):
        points.append(" ".join([f"{x},{y}" for x, y in batch]))
        yield None
    shape = "polygon" if closed else "polyline"
    stroke = 'fill="none" stroke="#b93a26" stroke-width=".07" stroke-linejoin="round"'
    parts.append(f'<{shape} points="{" ".join(points)}" {stroke}/>')
    if board.area <= _MAX_NUMBERED:
        parts.append('<g font-family="sans-serif" font-size="27" text-anchor="middle">')
        for number, (x, y) in enumerate(map(at, squares), 1):
            paper, ink = ("#b93a26", "#fff") if number == 1 else ("#fffaf0", "#2b2118")
            parts.append(
                f'<g transform="translate({x} {y}) scale(.01)"><circle r="32" fill="{paper}"/>'
                f'<text y="10" fill="{ink}">{number}</text></g>'
            )
        parts.append("</g>")
    return "\n".join([*parts, "</svg>\n"])
