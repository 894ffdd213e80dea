"""FEN, as xiangqi and chess both write it: ranks from the far side, and then the side to move."""

import re
from itertools import groupby

from horsepath.errors import InputError
from horsepath.notation.text import plain
from horsepath.xiangqi.rules import CHESS, Pieces, Rules

OPENING = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w"
_RANK, _FIELD_END = r"[^\s/\"'\[\]:=`_]{1,40}", r"(?![^\s_\"'`\]])"
FEN = re.compile(
    rf"(?<![^\s\"'\[\]:=`_])(?:{_RANK}\s{{0,9}}/\s{{0,9}}){{6,40}}{_RANK}/?"
    rf"(?:[ _]+(?!moves)[A-Za-z]+{_FIELD_END})?"  # the side to move
    rf"(?:[ _]+(?:-|[0-9]+){_FIELD_END}){{0,4}}"  # unused fields, and two counts of moves
)
"""The pattern of a FEN among other plain text, even if some of its ranks are wrong."""

_AROUND_A_FEN = dict.fromkeys(map(ord, "\"'[]:=`_"), " ")
_URL = re.compile(r"(?<!\S)\S{0,200}?(?:://|www\.|[?&#]fen=|%2F).*", re.IGNORECASE)
_RANKS = re.compile(r"(?<![\w.])(?:[1-9abcehknpqr]{1,9}/){7,}[1-9abcehknpqr]{1,9}", re.IGNORECASE)
_WXF_LETTERS = str.maketrans("HEhe", "NBnb")


def _ranks_and_fields(text: str) -> tuple[list[str], list[str]]:
    """Returns the ranks of the FEN in `text`, if it has one, and the words that follow them."""
    text = without_urls(plain(text))
    found = FEN.search(text)
    spaced = " ".join(text[found.start() if found else 0 :].translate(_AROUND_A_FEN).split())
    words = spaced.replace("/ ", "/").replace(" /", "/").split()
    at = next((at for at, word in enumerate(words) if "/" in word), None)
    return ([], []) if at is None else (words[at].strip("/").split("/"), words[at + 1 :])


def is_chess_fen(text: str) -> bool:
    """Whether `text` holds a chess FEN, and not a xiangqi FEN that has lost two ranks."""
    ranks, _ = _ranks_and_fields(text)
    return len(ranks) == 8 and not re.search("[9acehACEH]", "".join(ranks))


def read_fen(text: str, rules: Rules) -> tuple[Pieces, bool]:
    """Returns the pieces of the FEN in `text`, and whether Red, or White, is to move."""
    (ranks, fields), board = _ranks_and_fields(text), rules.board
    if len(ranks) != board.rows:
        raise InputError("chess_fen_ranks" if rules is CHESS else "fen_ranks", count=len(ranks))
    # The fourth field is the square for en passant, which looks like a move.
    if rules is CHESS and re.search("[a-h][1-8]|O-O", " ".join(fields[:3] + fields[4:])):
        raise InputError("chess_fen_moves")
    pieces = {}
    for number, rank in enumerate(ranks, 1):
        col = 0
        for mark in rank if rules is CHESS else rank.translate(_WXF_LETTERS):
            if mark in rules.names:
                pieces[board.rows - number, col] = mark
            elif mark not in "123456789":
                raise InputError("fen_letter", rank=number, mark=mark, game=rules.title)
            col += int(mark) if mark.isdigit() else 1
        if col != board.cols:
            raise InputError("fen_width", rank=number, text=rank, count=col, files=board.cols)
    side = fields[0].lower() if fields else "w"
    if side not in ("w", "r", "b", "-"):
        raise InputError("fen_side", word=side)
    return pieces, side != "b"


def without_urls(text: str) -> str:
    """Returns `text` with each URL that holds a FEN replaced by that FEN and its moves."""
    return _URL.sub(lambda match: _fen_in_url(match[0]) or match[0], text)


def _fen_in_url(url: str) -> str:
    # A FEN is ASCII, and urllib would add to what every visitor downloads.
    url = re.sub("%([2-7][0-9A-Fa-f])", lambda m: chr(int(m[1], 16)), url.replace("+", " "))
    if not (ranks := _RANKS.search(url)):
        return ""
    fields = re.split("[?&#]", url[ranks.end() :].lstrip("/"))[0]
    moves = re.search("[?&#](moves=[^&#]*)", url)
    return f"{'/'.join(ranks[0].split('/')[-10:])} {fields} {moves[1] if moves else ''}"


def fen_of(pieces: Pieces, ranks: int, files: int, red_to_move: bool) -> str:
    """Returns the board and the side to move, as FEN."""
    lines = []
    for row in reversed(range(ranks)):
        runs = groupby((pieces.get((row, col), "") for col in range(files)), bool)
        lines.append("".join("".join(run) if full else str(len([*run])) for full, run in runs))
    return f"{'/'.join(lines)} {'w' if red_to_move else 'b'}"
