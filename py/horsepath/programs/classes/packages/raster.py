"""A small canvas of sixteen colours, saved as PNG because every judge can show that."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, floor, sqrt
from zlib import compress, crc32

__all__ = ["Canvas", "Point"]

Point = tuple[float, float]
"""(x, y) in pixels, from the top left."""

# Each stroke of a glyph runs through points xy, on a grid that is 4 wide and 8 high.
_GLYPHS = {
    "0": "10 30 41 47 38 18 07 01 10",
    "1": "12 20 28",
    "2": "01 10 30 41 43 08 48",
    "3": "01 10 30 41 43 34 24,34 45 47 38 18 07",
    "4": "38 30 06 46",
    "5": "40 00 04 13 33 44 47 38 18 07",
    "6": "41 30 10 01 07 18 38 47 45 34 14 05",
    "7": "00 40 18",
    "8": "14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34",
    "9": "07 18 38 47 41 30 10 01 03 14 34 43",
    "-": "14 44",
    "a": "13 33 44 48,45 15 06 07 18 38 47",
    "b": "00 08 38 47 44 33 03",
    "c": "43 13 04 07 18 48",
    "d": "40 48 18 07 04 13 43",
    "e": "05 45 44 33 13 04 07 18 48",
    "f": "40 30 21 28,13 43",
    "g": "46 16 05 03 12 42 48 39 09",
    "h": "00 08,03 33 44 48",
    "i": "21 21,23 28",
    "j": "31 31,33 38 29 19",
    "k": "00 08,33 06,15 48",
    "l": "20 27 38",
    "A": "08 20 48,15 35",
    "B": "04 34 43 41 30 00 08 38 47 45 34",
    "C": "41 30 10 01 07 18 38 47",
    "D": "00 08 28 46 42 20 00",
    "E": "40 00 08 48,04 34",
    "F": "40 00 08,04 34",
    "G": "41 30 10 01 07 18 38 47 44 24",
    "H": "00 08,40 48,04 44",
    "I": "10 30,20 28,18 38",
    "J": "40 47 38 18 07",
    "K": "00 08,40 05,14 48",
    "L": "00 08 48",
}


def _chunk(name: bytes, content: bytes) -> bytes:
    return len(content).to_bytes(4) + name + content + crc32(name + content).to_bytes(4)


class Canvas:
    """A colour is an index in `palette`, and colour 0 is the background. `width` is even."""

    def __init__(self, width: int, height: int, palette: Sequence[str]) -> None:
        self.width, self.palette = width, palette
        self._rows = [bytearray(b"0" * width) for _ in range(height)]  # a hex digit a pixel

    def _span(self, y: int, left: float, right: float, colour: int) -> None:
        begin, end = max(0, ceil(left)), min(self.width, floor(right) + 1)
        if 0 <= y < len(self._rows) and begin < end:
            self._rows[y][begin:end] = b"%x" % colour * (end - begin)

    def box(self, centre: Point, half: float, colour: int) -> None:
        """Fill a square."""
        for y in range(ceil(centre[1] - half), ceil(centre[1] + half)):
            self._span(y, centre[0] - half, centre[0] + half, colour)

    def disc(self, centre: Point, radius: float, colour: int) -> None:
        """Fill a circle."""
        for y in range(ceil(centre[1] - radius), floor(centre[1] + radius) + 1):
            half = sqrt(max(0, radius * radius - (y - centre[1]) * (y - centre[1])))
            self._span(y, centre[0] - half, centre[0] + half, colour)

    def line(self, points: Sequence[Point], width: float, colour: int) -> None:
        """Draw a line through `points`, as discs that overlap enough to look smooth."""
        for (a, b), (c, d) in pairwise(points):
            steps = 1 + int(3 * sqrt((c - a) * (c - a) + (d - b) * (d - b)) / width)
            for at in range(steps + 1):
                self.disc((a + (c - a) * at / steps, b + (d - b) * at / steps), width / 2, colour)

    def text(self, centre: Point, text: str, height: float, room: float, colour: int) -> None:
        """Write digits and the letters a to l, no wider than `room`."""
        unit = min(height / 8, room / (6 * len(text)))
        left, top = centre[0] - unit * (3 * len(text) - 1), centre[1] - 4 * unit
        for at, glyph in enumerate(text):
            for stroke in _GLYPHS[glyph].split(","):
                places = ((6 * at + int(xy[0]), int(xy[1])) for xy in stroke.split())
                points = [(left + x * unit, top + y * unit) for x, y in places]
                self.line(points, unit * 1.1, colour)

    def png(self) -> bytes:
        """Return the picture as a PNG file."""
        size = self.width.to_bytes(4) + len(self._rows).to_bytes(4)
        pixels = b"".join(b"\0" + bytes.fromhex(row.decode()) for row in self._rows)
        chunks = {
            b"IHDR": size + bytes([4, 3, 0, 0, 0]),  # four bits a pixel, from the palette
            b"PLTE": bytes.fromhex("".join(self.palette)),
            b"IDAT": compress(pixels),
            b"IEND": b"",
        }
        return b"\x89PNG\r\n\x1a\n" + b"".join(_chunk(*chunk) for chunk in chunks.items())
