"""A study as text, as CSV and as a picture, for the page and the command line alike."""

import csv
from io import StringIO
from typing import NamedTuple
from unicodedata import east_asian_width
from xml.etree.ElementTree import Element, SubElement, tostring

from horsepath.board import Square
from horsepath.errors import Note
from horsepath.lessons.backtracks.study import Entry, Study, Trial
from horsepath.notation.squares import Convention, letters
from horsepath.notation.steps import steps_text

__all__ = ["Report", "level_of"]

_HEAT = "#fdf3cf", "#f8dfa0", "#dddc9f", "#b5d3a7", "#90c6b6", "#7fb2c4", "#899bc7", "#a38ac0"
_SQUARE, _MARGIN, _LINE = 52, 28, 22
_NARROWEST_MAP = 470  # room for its captions
_MAPS_ACROSS = 3


def level_of(trial: Trial) -> int:
    """Returns a count's colour: 0 for no pop, one more for each digit, and the last if cut off."""
    if trial.ending == "cut":
        return len(_HEAT) - 1
    return min(len(str(trial.pops)), len(_HEAT) - 2) if trial.pops else 0


class Report(NamedTuple):
    """A study for a reader of `lang`. With `up`, row 0 is at the bottom."""

    study: Study
    convention: Convention
    up: bool
    lang: str

    def as_text(self) -> str:
        """Returns each entry's figures and map, and then the verdict."""
        lines = [self._words(Note("pops_title"))]
        for entry in self.study.entries:
            grid = self._grid(entry)
            width = max(len(text) for row in grid for text, _ in row)
            lines += ["", *self._captions(entry)]
            lines += [" ".join(text.rjust(width) for text, _ in row) for row in grid]
        return "\n".join([*lines, "", *self._closing(), ""])

    def as_csv(self) -> str:
        """Returns a row for each start and a column for each entry. Exact counts are numbers."""
        text, entries, base = StringIO(), self.study.entries, self.convention.base
        writer = csv.writer(text)
        writer.writerow(["row", "col", *(" ".join(self._captions(e)[:2]) for e in entries)])
        for row, col in entries[0].trials:
            trials = (entry.trials[row, col] for entry in entries)
            counts = (t.pops if t.ending == "tour" else self._words(t.note()) for t in trials)
            writer.writerow([row + base, self._column(col), *counts])
        return text.getvalue()

    def as_svg(self) -> str:
        """Returns the maps side by side, with their figures, the key and the verdict."""
        board, entries, closing = self.study.board, self.study.entries, self._closing()
        captions = [line for entry in entries for line in self._captions(entry)]
        across = max(_SQUARE * (board.cols + 1), _NARROWEST_MAP, *map(_extent, captions)) + _MARGIN
        down = _SQUARE * (board.rows + 1) + 3 * _LINE + _MARGIN
        top = 2 * _MARGIN + _LINE
        bottom = top + down * -(-len(entries) // _MAPS_ACROSS)
        width = _MARGIN + max(across * _MAPS_ACROSS, *(_extent(line) for line in closing))
        height = bottom + _LINE * len(closing) + _MARGIN // 2
        svg = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {width} {height}")
        svg.attrib |= {"width": str(width), "height": str(height), "font-family": "sans-serif"}
        _add(svg, "rect", width=width, height=height, fill="#fff")
        title = self._words(Note("pops_title"))
        _add(svg, "text", title, x=_MARGIN, y=_MARGIN + _LINE // 2, font_size=22)
        for at, entry in enumerate(entries):
            row, column = divmod(at, _MAPS_ACROSS)
            corner = f"{_MARGIN + column * across} {top + row * down}"
            self._draw_map(_add(svg, "g", transform=f"translate({corner})", font_size=14), entry)
        for at, line in enumerate(closing):
            _add(svg, "text", line, x=_MARGIN, y=bottom + _LINE * at, font_size=14)
        return tostring(svg, "unicode") + "\n"

    def _draw_map(self, group: Element, entry: Entry) -> None:
        title, *small_print = self._captions(entry)
        _add(group, "text", title, x=0, y=0, font_size=17, font_weight="bold")
        for at, line in enumerate(small_print, 1):
            _add(group, "text", line, x=0, y=at * _LINE)
        for down, row in enumerate(self._grid(entry)):
            for across, (text, colour) in enumerate(row):
                x, y, side = across * _SQUARE, 2 * _LINE + down * _SQUARE, _SQUARE
                if colour:
                    _add(
                        group, "rect", x=x, y=y, width=side, height=side, fill=colour, stroke="#fff"
                    )
                x, y, size = x + side // 2, y + side // 2 + 5, min(14, 80 // max(len(text), 1))
                _add(group, "text", text, x=x, y=y, text_anchor="middle", font_size=size)

    def _grid(self, entry: Entry) -> list[list[tuple[str, str]]]:
        """Returns the map as (text, colour), under and beside its uncoloured labels."""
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
        total, most = entry.total.note(), entry.most.note()
        summary = Note("pops_summary", total=total, most=most, clean=entry.clean, cut=entry.cut)
        return [title, steps_text(entry.steps), self._words(summary)]

    def _closing(self) -> list[str]:
        return [self._words(note) for note in (*self.study.key(), self.study.verdict())]

    def _words(self, note: Note) -> str:
        return note.text(self.lang)


def _extent(line: str) -> int:
    """Estimate the width of a line of small print, in pixels."""
    return sum(14 if east_asian_width(character) in "WF" else 7 for character in line)


def _add(parent: Element, tag: str, text: str = "", **attributes: object) -> Element:
    named = {name.replace("_", "-"): str(value) for name, value in attributes.items()}
    element = SubElement(parent, tag, named)
    element.text = text
    return element
