"""Playing the moves of a game's record, each of which must be legal."""

import re
from typing import NamedTuple

from horsepath.board import Square
from horsepath.errors import InputError, Note
from horsepath.notation.squares import ALGEBRAIC, ICCS, Convention
from horsepath.xiangqi.moves import as_wxf, chinese_name, wxf_names
from horsepath.xiangqi.records import COORDINATES, Record
from horsepath.xiangqi.rules import XIANGQI, Pieces, after

__all__ = ["Played", "replay"]

_MOST_MOVES = 2000
_RED_NUMERAL = re.compile("[一二三四五六七八九]$")


class Played(NamedTuple):
    """A move in Chinese notation, and the pieces after it."""

    name: str
    pieces: Pieces


def replay(record: Record, pieces: Pieces, is_red: bool) -> list[Played]:
    """Play `record` from `pieces`, where Red begins if `is_red`. It may add to the remarks.

    ICCS counts ranks from 0, and some engines from 1. The way in which all moves are legal is used.
    """
    if len(record.moves) > _MOST_MOVES:
        raise InputError("game_limit", record.moves[_MOST_MOVES].line, limit=_MOST_MOVES)
    is_open = not record.is_iccs and any(COORDINATES.fullmatch(move.text) for move in record.moves)
    games, errors = [], []
    for convention in (ICCS, ALGEBRAIC) if is_open else (ICCS,):
        try:
            games.append(_played(record, pieces, is_red, convention))
        except InputError as error:
            errors.append(error)
    if not games:
        raise max(errors, key=lambda error: error.values["number"])
    if len(games) > 1:
        record.remarks.append(Note("game_ranks_unclear"))
    return games[0]


def _played(record: Record, pieces: Pieces, is_red: bool, convention: Convention) -> list[Played]:
    # Where Red's moves have Chinese numerals, a move that is left out must not change the sides.
    has_numerals = any(_RED_NUMERAL.search(move.text) for move in record.moves)
    played = []
    for number, (line, text) in enumerate(record.moves, 1):
        values = {"number": number, "word": text, "side": Note("red" if is_red else "black")}
        if has_numerals and not text.isascii() and bool(_RED_NUMERAL.search(text)) != is_red:
            raise InputError("game_move_out_of_turn", line, **values)
        meant = _meant(text, pieces, is_red, convention)
        if len(meant) != 1:
            raise InputError("game_move_unclear" if meant else "fen_moves", line, **values)
        played.append(Played(chinese_name(pieces, *meant[0]), after(pieces, *meant[0])))
        pieces, is_red = played[-1].pieces, not is_red
    return played


def _meant(
    text: str, pieces: Pieces, is_red: bool, convention: Convention
) -> list[tuple[Square, Square]]:
    """The legal moves that `text` could stand for."""
    own = [square for square, letter in pieces.items() if letter.isupper() == is_red]
    if ends := COORDINATES.fullmatch(text):
        square, target = map(convention.from_letters, ends.groups())
        moves = [
            (s, t) for s in own if s == square for t in XIANGQI.reach(pieces, s) if t == target
        ]
    else:
        name = as_wxf(text)
        letters = {"H": "N", "E": "B"}.get(name[0], name[0]) if name[0].isalpha() else "RNCP"
        possible = (
            (s, t) for s in own if pieces[s].upper() in letters for t in XIANGQI.reach(pieces, s)
        )
        moves = [move for move in possible if name in wxf_names(pieces, *move)]
    return [move for move in moves if not XIANGQI.exposes(pieces, *move)]
