"""A study as text, as CSV and as a picture, for the page and the command line alike."""

import csv
from collections.abc import Iterator
from io import StringIO
from typing import NamedTuple
from unicodedata import east_asian_width

from horsepath.board import Square
from horsepath.errors import Note
from horsepath.lessons.backtracks.counting import Trial
from horsepath.lessons.backtracks.study import Entry, Study
from horsepath.notation.squares import Convention, letters
from horsepath.notation.steps import steps_text

__all__ = ["LEVELS", "Report", "level_of"]

_HEAT = "#fdf3cf", "#f8dfa0", "#dddc9f", "#b5d3a7", "#90c6b6", "#7fb2c4", "#899bc7", "#a38ac0"
LEVELS = len(_HEAT)
_SQUARE, _MARGIN, _LINE = 52, 28, 22
_NARROWEST_MAP = 470  # room for its captions
_MAPS_ACROSS = 3


def level_of(trial: Trial) -> int:
    """The colour of a count: 0 for no pop, then one more a digit, and the last if cut off."""
    if trial.ending == "cut":
        return LEVELS - 1
    return min(len(str(trial.pops)), LEVELS - 2) if trial.pops else 0


class Report(NamedTuple):
    """A study for a reader of `lang`. With `up`, row 0 is at the bottom."""

    study: Study
    convention: Convention
    up: bool
    lang: str

    def as_text(self) -> str:
        """Each entry's figures and map, and then the verdict."""
        lines = [self._words(Note("pops_title"))]
        for entry in self.study.entries:
            grid = self._grid(entry)
            width = max(len(text) for row in grid for text, _ in row)
            lines += ["", *self._captions(entry)]
            lines += [" ".join(text.rjust(width) for text, _ in row) for row in grid]
        return "\n".join([*lines, "", *self._closing(), ""])

    def as_csv(self) -> str:
        """A line a start, and a column an entry. Exact counts are bare numbers."""
        text, entries, base = StringIO(), self.study.entries, self.convention.base
        writer = csv.writer(text)
        writer.writerow(["row", "col", *(" ".join(self._captions(e)[:2]) for e in entries)])
        for row, col in entries[0].trials:
            trials = (entry.trials[row, col] for entry in entries)
            counts = (t.pops if t.ending == "tour" else self._words(t.note()) for t in trials)
            writer.writerow([row + base, self._column(col), *counts])
        return text.getvalue()

    def as_svg(self) -> str:
        """The maps side by side, with their figures, the key and the verdict."""
        board, entries, closing = self.study.board, self.study.entries, self._closing()
        captions = [line for entry in entries for line in self._captions(entry)]
        across = max(_SQUARE * (board.cols + 1), _NARROWEST_MAP, *map(_extent, captions)) + _MARGIN
        down = _SQUARE * (board.rows + 1) + 3 * _LINE + _MARGIN
        top = 2 * _MARGIN + _LINE
        bottom = top + down * -(-len(entries) // _MAPS_ACROSS)
        width = _MARGIN + max(across * _MAPS_ACROSS, *(_extent(line) for line in closing))
        height = bottom + _LINE * len(closing) + _MARGIN // 2
        parts = [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
            f' width="{width}" height="{height}" font-family="sans-serif" font-size="14">',
            f'<rect width="{width}" height="{height}" fill="#fff"/>',
            _text(_MARGIN, _MARGIN + _LINE // 2, self._words(Note("pops_title")), 'font-size="22"'),
        ]
        for at, entry in enumerate(entries):
            line, column = divmod(at, _MAPS_ACROSS)
            corner = f"{_MARGIN + column * across} {top + line * down}"
            parts += [f'<g transform="translate({corner})">', *self._map(entry), "</g>"]
        parts += [_text(_MARGIN, bottom + _LINE * at, line) for at, line in enumerate(closing)]
        return "\n".join([*parts, "</svg>\n"])

    def _map(self, entry: Entry) -> Iterator[str]:
        for at, line in enumerate(self._captions(entry)):
            yield _text(0, at * _LINE, line, "" if at else 'font-size="17" font-weight="bold"')
        for down, row in enumerate(self._grid(entry)):
            for across, (text, colour) in enumerate(row):
                x, y = across * _SQUARE, 2 * _LINE + down * _SQUARE
                if colour:
                    size = f'width="{_SQUARE}" height="{_SQUARE}"'
                    yield f'<rect x="{x}" y="{y}" {size} fill="{colour}" stroke="#fff"/>'
                style = f'text-anchor="middle" font-size="{min(14, 80 // max(len(text), 1))}"'
                yield _text(x + _SQUARE // 2, y + _SQUARE // 2 + 5, text, style)

    def _grid(self, entry: Entry) -> list[list[tuple[str, str]]]:
        """The map as (text, colour), with the names of its columns and rows, which have none."""
        board = self.study.board

        def cell(square: Square) -> tuple[str, str]:
            if trial := entry.trials.get(square):
                return trial.sign(), _HEAT[level_of(trial)]
            return "X" if square in board.pieces else "#", "#cfc9bf"

        rows = [
            [(str(row + self.convention.base), ""), *(cell((row, c)) for c in range(board.cols))]
            for row in range(board.rows)
        ]
        heads = [("", ""), *((self._column(col), "") for col in range(board.cols))]
        return [heads, *(rows[::-1] if self.up else rows)]

    def _column(self, col: int) -> str:
        is_lettered = self.convention.style == "letters"
        return letters(col) if is_lettered else str(col + self.convention.base)

    def _captions(self, entry: Entry) -> list[str]:
        title = self._words(entry.title)
        if entry.title.code != (strategy := f"strategy_{entry.strategy}"):
            title += " · " + self._words(Note(strategy))
        order = steps_text(entry.steps)
        return [title, order, self._words(entry.summary())]

    def _closing(self) -> list[str]:
        return [self._words(note) for note in (*self.study.key(), self.study.verdict())]

    def _words(self, note: Note) -> str:
        return note.text(self.lang)


def _extent(line: str) -> int:
    """About how wide a line of small print is."""
    return sum(14 if east_asian_width(character) in "WF" else 7 for character in line)


def _text(x: int, y: int, text: str, style: str = "") -> str:
    return f'<text x="{x}" y="{y}" {style}>{text.replace(">", "&gt;")}</text>'
