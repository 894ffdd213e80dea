"""Moves as players write them: in ICCS, in Chinese notation, and in WXF.

Chinese notation and WXF say the same four things: the piece, its file, a direction, and a file or
a distance. Each side counts files from its own right. Pieces of one kind that share a file are told
apart as front and rear, or by their number from the front.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from horsepath.board import Square
from horsepath.errors import InputError
from horsepath.notation.squares import ICCS
from horsepath.notation.text import Line, plain, require_size, split_lines
from horsepath.pieces import whole_pairs
from horsepath.xiangqi.rules import Pieces

_RED_NUMERALS, _BLACK_NUMERALS = "一二三四五六七八九", "１２３４５６７８９"
_CHARACTERS = dict(zip("RNBAKCPrnbakcp", "车马相仕帅炮兵车马象士将炮卒", strict=True))
# Each character of WXF, with all the ways in which it is written.
_SPELLINGS = {
    "R": "车車俥伡r",
    "H": "马馬傌㐷Nnh",
    "E": "相象Bbe",
    "A": "仕士a",
    "K": "帅帥将將k",
    "C": "炮砲包c",
    "P": "兵卒p",
    "+": "进進前",
    "-": "退后後",
    "=": "平中.",
    **{str(number): numeral for number, numeral in enumerate(_RED_NUMERALS, 1)},
}
_AS_WXF = str.maketrans({each: wxf for wxf, spellings in _SPELLINGS.items() for each in spellings})
_PIECE, _NUMBER = "[车車俥伡马馬傌㐷相象仕士帅帥将將炮砲包兵卒]", "[1-9一二三四五六七八九]"
_LETTER = "[RHNEBAKCPrhnebakcp]"
NAMED_MOVE = (
    rf"(?:{_PIECE} ?{_NUMBER}|(?:[前中后後]|{_NUMBER}){_PIECE}|[前中后後]{_PIECE}?{_NUMBER})"
    rf" ?[进進退平] ?{_NUMBER}"
    rf"|(?<![A-Za-z0-9])(?:{_LETTER}[-+=1-9]|[-+=1-9]{_LETTER}|[-+=1-5][1-9])[-+.=][1-9](?![0-9])"
)
"""The pattern of a move in Chinese notation or in WXF, in plain text."""

_HORSE_MOVE = re.compile(rf"(?=[-+=1-9前中后後{_RED_NUMERALS}]?[马馬傌㐷HNhn])(?:{NAMED_MOVE})")
_IN_CHINESE = re.compile(rf"[马馬傌㐷][^\s:]{{0,2}}{_NUMBER}(?![步回])")
_BETWEEN_MOVES = re.compile(r"^[^\s:]{1,20}:|第[0-9]+(?:步|回合):?|[0-9]+[.):,]|[-\s.,;>→!?()\"]+")
_MAX_MEGABYTES = 1


def as_wxf(move: str) -> str:
    """Returns a move in either notation as WXF, with the piece first if it is named.

    >>> as_wxf("炮二平五"), as_wxf("+r.4"), as_wxf("前七平六")
    ('C2=5', 'R+=4', '+7=6')
    """
    wxf = plain(move).replace(" ", "").translate(_AS_WXF)
    if len(wxf) == 5:  # 前兵七平六 names the file as well as the piece.
        return wxf[0] + wxf[2:]
    return wxf[1] + wxf[0] + wxf[2:] if wxf[1].isalpha() else wxf


def _same_on_file(pieces: Pieces, letter: str, col: int) -> list[Square]:
    """Returns the pieces with this `letter` on one file, from the front."""
    alike = (square for square, each in pieces.items() if each == letter and square[1] == col)
    return sorted(alike, reverse=letter.isupper())


def chinese_name(pieces: Pieces, square: Square, target: Square) -> str:
    """Names the move of the piece on `square` to `target`, such as 马八进七."""
    letter, rise = pieces[square], target[0] - square[0]
    files = _RED_NUMERALS[::-1] if letter.isupper() else _BLACK_NUMERALS
    alike = _same_on_file(pieces, letter, square[1])
    if len(alike) == 1 or letter in "AaBb":  # The direction tells two of these apart.
        who = _CHARACTERS[letter] + files[square[1]]
    else:
        place = {2: "前后", 3: "前中后"}.get(len(alike), _RED_NUMERALS + "十")[alike.index(square)]
        other_files = (col for col in range(9) if col != square[1])  # Soldiers may double on two.
        is_unclear = any(len(_same_on_file(pieces, letter, col)) > 1 for col in other_files)
        who = place + (files[square[1]] if is_unclear else _CHARACTERS[letter])
    if not rise:
        return who + "平" + files[target[1]]
    way = "进" if (rise > 0) == letter.isupper() else "退"
    if target[1] == square[1]:
        return who + way + (_RED_NUMERALS if letter.isupper() else _BLACK_NUMERALS)[abs(rise) - 1]
    return who + way + files[target[1]]


def wxf_names(pieces: Pieces, square: Square, target: Square) -> set[str]:
    """Returns every way to write this move in WXF. Some may fit another piece's move too."""
    letter, usual = pieces[square], as_wxf(chinese_name(pieces, square, target))
    kind = letter.upper().translate(_AS_WXF)
    file = str(9 - square[1] if letter.isupper() else square[1] + 1)
    alike, who = _same_on_file(pieces, letter, square[1]), {usual[:2], kind + file}
    if len(alike) > 1:
        at = alike.index(square)
        place = "+" if at == 0 else "-" if at == len(alike) - 1 else "="
        who |= {kind + place, place + file, f"{at + 1}{file}"}
    return {each + usual[2:] for each in who}


def horse_moves(text: str) -> Iterator[Line]:
    """Yields each move of a horse in `text`, if that is in Chinese notation or in WXF.

    Only labels, numbers and punctuation may stand between the moves.
    """
    length, text = len(text), plain(text[: _MAX_MEGABYTES << 20])
    if not (_HORSE_MOVE.search(text) or _IN_CHINESE.search(text)):
        return
    require_size(length, _MAX_MEGABYTES)
    for number, line in enumerate(split_lines(text), 1):
        for gap in _HORSE_MOVE.split(line):
            if unread := _BETWEEN_MOVES.sub(" ", gap.strip()).split():
                raise InputError("move_unread", number, word=unread[0])
        yield from (Line(number, move) for move in _HORSE_MOVE.findall(line))


def iccs_moves(route: Sequence[Square]) -> list[str]:
    """Returns the moves along `route` in ICCS, where a0 is Red's bottom left.

    >>> iccs_moves([(0, 1), (2, 2)])
    ['b0c2']
    """
    return [ICCS.write(a) + ICCS.write(b) for a, b in pairwise(whole_pairs(route, "bad_square"))]
