"""A study as text, as CSV and as a picture, for the page and the command line alike."""

import csv
from collections.abc import Iterator
from io import StringIO
from math import ceil
from typing import NamedTuple
from unicodedata import east_asian_width
from xml.etree.ElementTree import Element, tostring

from horsepath.errors import Note
from horsepath.lessons.backtracks.study import Study, StudyRow
from horsepath.notation.squares import Convention
from horsepath.notation.steps import steps_text

_HEAT = "#fdf3cf", "#f8dfa0", "#dddc9f", "#b5d3a7", "#90c6b6", "#7fb2c4", "#899bc7", "#a38ac0"
_GREY, _SVG = "#cfc9bf", "http://www.w3.org/2000/svg"
_SQUARE, _LINE, _NARROWEST_MAP = 52, 22, 470  # pixels
_MAPS_ACROSS = 3


class StudyExport(NamedTuple):
    """A study for a reader of `lang`. With `up`, row 0 is at the bottom."""

    study: Study
    convention: Convention
    up: bool
    lang: str

    def as_text(self) -> str:
        """Returns each entry's figures and map, and then the verdict."""
        lines = [Note("pops_title").text(self.lang)]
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
            counts = (t.pops if t.ending == "tour" else t.note().text(self.lang) for t in trials)
            writer.writerow([row + base, self.convention.column(col), *counts])
        return text.getvalue()

    def as_svg(self) -> str:
        """Returns the maps side by side, with their figures, the key and the verdict."""
        board, entries, closing = self.study.board, self.study.entries, self._closing()
        captions = [line for entry in entries for line in self._captions(entry)]
        across = max(_SQUARE * (board.cols + 1), _NARROWEST_MAP, *map(_extent, captions)) + _LINE
        down = _SQUARE * (board.rows + 1) + 4 * _LINE
        bottom = 3 * _LINE + down * ceil(len(entries) / _MAPS_ACROSS)
        width = 2 * _LINE + max(across * _MAPS_ACROSS, *map(_extent, closing))
        height = bottom + _LINE * len(closing)
        svg = _tag("svg", xmlns=_SVG, width=width, height=height, viewBox=f"0 0 {width} {height}")
        svg.attrib |= {"font-family": "sans-serif", "font-size": "14"}
        svg.append(_tag("rect", width=width, height=height, fill="#fff"))
        svg.append(_tag("text", Note("pops_title").text(self.lang), x=_LINE, y=34, font_size=22))
        for at, entry in enumerate(entries):
            row, col = divmod(at, _MAPS_ACROSS)
            svg.extend(self._drawn_map(entry, _LINE + col * across, 3 * _LINE + row * down))
        svg.extend(_text_lines(closing, _LINE, bottom))
        return tostring(svg, "unicode") + "\n"

    def _drawn_map(self, entry: StudyRow, left: int, top: int) -> Iterator[Element]:
        title, *small_print = self._captions(entry)
        yield _tag("text", title, x=left, y=top, font_size=17, font_weight="bold")
        yield from _text_lines(small_print, left, top + _LINE)
        for down, row in enumerate(self._grid(entry)):
            for across, (text, fill) in enumerate(row):
                x, y = left + across * _SQUARE, top + 2 * _LINE + down * _SQUARE
                yield _tag("rect", x=x, y=y, width=_SQUARE - 1, height=_SQUARE - 1, fill=fill)
                x, y, size = x + _SQUARE // 2, y + _SQUARE // 2 + 5, 80 // max(len(text), 6)
                yield _tag("text", text, x=x, y=y, text_anchor="middle", font_size=size)

    def _grid(self, entry: StudyRow) -> list[list[tuple[str, str]]]:
        """Returns the map as (text, colour), under and beside its labels."""
        board = self.study.board
        cells = dict.fromkeys(board.holes, ("#", _GREY)) | dict.fromkeys(board.pieces, ("X", _GREY))
        cells |= {start: (each.sign(), _HEAT[each.level()]) for start, each in entry.trials.items()}
        rows = [
            [(str(row + self.convention.base), "none"), *(cells[row, c] for c in range(board.cols))]
            for row in range(board.rows)
        ]
        heads = [(name, "none") for name in ["", *map(self.convention.column, range(board.cols))]]
        return [heads, *(rows[::-1] if self.up else rows)]

    def _captions(self, entry: StudyRow) -> list[str]:
        title = entry.title.text(self.lang)
        if entry.title.code != (strategy := f"strategy_{entry.strategy}"):
            title += " · " + Note(strategy).text(self.lang)
        total, most = entry.total.note(), entry.most.note()
        summary = Note("pops_summary", total=total, most=most, clean=entry.clean, cut=entry.cut)
        return [title, steps_text(entry.steps), summary.text(self.lang)]

    def _closing(self) -> list[str]:
        return [note.text(self.lang) for note in (*self.study.key(), self.study.verdict())]


def _extent(line: str) -> int:
    """Estimates the width of a line of small print, in pixels."""
    return sum(14 if east_asian_width(character) in "WF" else 7 for character in line)


def _text_lines(lines: list[str], x: int, y: int) -> list[Element]:
    return [_tag("text", line, x=x, y=y + at * _LINE) for at, line in enumerate(lines)]


def _tag(name: str, text: str = "", **attributes: object) -> Element:
    element = Element(name, {key.replace("_", "-"): str(each) for key, each in attributes.items()})
    element.text = text
    return element
