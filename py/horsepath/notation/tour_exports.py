"""A tour as a grid, a list, JSON or SVG, for the page and the command line alike."""

from collections.abc import Sequence
from itertools import islice

from horsepath.board import Board, Square
from horsepath.notation.exports import as_grid, as_json, as_list
from horsepath.notation.squares import Convention
from horsepath.path import Tour
from horsepath.work import Work

__all__ = ["tour_as"]

_BATCH = 5000
_MOST_NUMBERED = 2500


def tour_as(form: str, tour: Tour, convention: Convention, up: bool) -> Work[str]:
    """A tour, or the beginning of one, as a "grid", a "list", "json" or "svg"."""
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


def _as_svg(board: Board, squares: Sequence[Square], closed: bool, up: bool = False) -> Work[str]:
    """A tour as a line on a chequered board, numbered if the board is small enough."""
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
    if board.area <= _MOST_NUMBERED:
        parts.append('<g font-family="sans-serif" font-size="27" text-anchor="middle">')
        for number, (x, y) in enumerate(map(at, squares), 1):
            paper, ink = ("#b93a26", "#fff") if number == 1 else ("#fffaf0", "#2b2118")
            parts.append(
                f'<g transform="translate({x} {y}) scale(.01)"><circle r="32" fill="{paper}"/>'
                f'<text y="10" fill="{ink}">{number}</text></g>'
            )
        parts.append("</g>")
    return "\n".join([*parts, "</svg>\n"])
