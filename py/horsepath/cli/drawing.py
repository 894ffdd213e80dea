"""A picture as text."""

from array import array
from itertools import zip_longest

from horsepath.notation.exports import as_grid
from horsepath.notation.squares import Convention
from horsepath.pictures import Picture, windowed
from horsepath.work import finish

_WIDEST = 30


def as_text(picture: Picture, convention: Convention, up: bool) -> str:
    """Returns the board with the route numbered, or "" if it would not fit in a terminal."""
    picture, origin = windowed(picture)
    board, cells = picture.board, picture.cells
    if max(board.rows, board.cols) > _WIDEST:
        return ""
    if cells is None:
        cells = array("i", [-1]) * board.area
        for number, (row, col) in enumerate(picture.route, picture.first):
            if (row, col) in board:
                cells[row * board.cols + col] = number
    ends = picture.start, picture.goal
    return finish(as_grid(board, cells, picture.first, convention, up, origin, ends))


def side_by_side(texts: list[str]) -> str:
    """Returns the texts as columns."""
    columns = [text.rstrip("\n").split("\n") for text in texts]
    width = max(len(line) for column in columns for line in column) + 6
    rows = zip_longest(*columns, fillvalue="")
    return "\n".join("".join(line.ljust(width) for line in row).rstrip() for row in rows)
