"""Reading a game record into its first position and its moves, and replaying those.

The text may be PGN, a WXF file, DhtmlXQ, an engine's command, a URL, or a bare FEN or move list.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from horsepath.board import Square
from horsepath.errors import InputError, Note
from horsepath.notation.squares import ALGEBRAIC, ICCS, Convention
from horsepath.notation.text import Line, passed_over, plain, require_size, split_lines
from horsepath.xiangqi.fen import FEN, OPENING, Fen, fen_of, without_urls
from horsepath.xiangqi.moves import NAMED_MOVE, as_wxf, chinese_name, wxf_names
from horsepath.xiangqi.rules import XIANGQI, Pieces, after

__all__ = ["has_moves", "is_game", "record_of", "replay"]

Played = tuple[str, Pieces]
"""A move in Chinese notation, and the pieces after it."""

_MAX_MEGABYTES = 1
_SQUARE = "[a-iA-I](?:10|[0-9])"
_MOVE = re.compile(rf"((?<![A-Za-z]){_SQUARE}[-x]?{_SQUARE}(?![0-9])|{NAMED_MOVE})")
_COORDINATES = re.compile(rf"({_SQUARE})[-x]?({_SQUARE})")
_TAG = re.compile(r'\[ *(\w{1,40}) +"([^\n]{0,300}?)" *\]')
_WXF_MARKS = re.compile(r"(?m)START *\{|\} *END|^ *(?:FORMAT|GAME|RED|BLACK|RESULT|DATE|EVENT).*")
_DHTML_TAG = re.compile(r"\[DhtmlXQ_(\w+)\]([^\[]*)", re.IGNORECASE)
_DHTML_PIECES = "RNBAKABNRCCPPPPPrnbakabnrccppppp"
_BRACKET = re.compile(
    rf"\{{[^{{}}]*\}}|;(?= *\w)(?:(?!{_MOVE.pattern}).){{1,300}}$|[()]", re.MULTILINE
)
_RESULT = re.compile(
    r"(?<!\S)(?:1-0|0-1|1/2-1/2)(?!\S)|\*(?!\S)|[红紅黑]方?先?[胜勝负負和]|和棋|和局"
)
# A move number is "12.", "12..." or "12 ". A lone "12.5" is a soldier's move in WXF.
_MOVE_NUMBER = re.compile(r"(?<!\S)[0-9]{1,4}[.):, ]+(?![0-9] )|第 ?[0-9]+ ?(?:步|回合):?")
_FILLER = re.compile(
    r"(?i)\b(?:position|startpos|fen|moves)\b|^[^\s:]{1,8}:|[红黑]方?(?!\S)|\$[0-9]+|[-\s.,;:>→!?#+\"'`=]+"
)
_LIKE_A_MOVE = re.compile(
    r"[前中后後]?[车車马馬相象仕士帅帥将將炮砲兵卒]\S{1,2}[1-9一二三四五六七八九]|[A-Za-z]\d\S{1,2}\d"
)
_MAX_MOVES = 2000
_RED_NUMERAL = re.compile("[一二三四五六七八九]$")


class Record(NamedTuple):
    """A game before it is replayed. The `remarks` say what was skipped."""

    fen: Fen
    moves: list[Line]
    remarks: list[Note]
    is_iccs: bool = False
    """Whether it says that ranks are counted from 0."""


def has_moves(text: str) -> bool:
    """Whether `text` holds a move in any notation, or is DhtmlXQ."""
    return bool(_MOVE.search(plain(text)) or _DHTML_TAG.search(text))


def is_game(text: str) -> bool:
    """Whether `text` is surely a game, and not the route of one horse."""
    text = plain(text)
    is_file = _TAG.search(text) or _DHTML_TAG.search(text) or "START{" in text
    return bool(is_file or re.search(rf"(?=[车車炮砲兵卒RCP])(?:{NAMED_MOVE})", text))


def record_of(text: str) -> Record:
    """The first game in `text`, or an `InputError` that names a move that cannot be read."""
    require_size(len(text), _MAX_MEGABYTES)
    text = "\n".join(split_lines(plain(text)))
    if _DHTML_TAG.search(text):
        return _dhtmlxq_record(text)
    text = _WXF_MARKS.sub("", text) if re.search(r"START *\{", text) else text
    remarks: list[Note] = []
    text = _first_game(_main_line(text, remarks), remarks)
    tags = {name.lower(): value for name, value in _TAG.findall(text)}
    text = without_urls(_TAG.sub(_blanked, text))
    if found := FEN.search(text):
        label = text.rfind("\n", 0, found.start()) + 1
        if has_moves(text[label : found.start()]):
            label = found.start()
        text = text[:label] + "\n" * found[0].count("\n") + text[found.end() :]
    written = tags.get("fen", "").strip() or (found[0] if found else "")
    moves = list(_moves_in(text, remarks))
    if not (written or tags or moves or "startpos" in text):
        if "/" not in text:
            error = InputError("fen_ranks", count=0)
            error.hint = Note("no_game_in_text")
            raise error
        return Record(Fen.found_in(text), [], [])  # The FEN's own error will say what is wrong.
    is_iccs = tags.get("format", "").upper() == "ICCS"
    return Record(Fen.found_in(written or OPENING), moves, remarks, is_iccs)


def _blanked(match: re.Match[str]) -> str:
    """Spaces in the place of a match, so that all else keeps its line and its position."""
    return re.sub(".", " ", match[0])


def _main_line(text: str, remarks: list[Note]) -> str:
    """`text` with spaces for its comments, in braces or after `;`, and its variations."""
    spans: list[tuple[int, int]] = []
    opened: list[int] = []
    for match in _BRACKET.finditer(_TAG.sub(_blanked, text)):
        if match[0] == "(":
            opened.append(match.start())
        elif match[0] != ")" or opened:
            begin = opened.pop() if match[0] == ")" else match.start()
            while spans and spans[-1][0] > begin:  # This one holds those.
                spans.pop()
            spans.append((begin, match.end()))
    for marks, code in ("{;", "game_comments"), ("(", "game_variations"):
        if begins := [begin for begin, _ in spans if text[begin] in marks]:
            remarks.append(Note(code, _line_at(text, begins[0])))
    letters = list(text)
    for begin, end in spans:
        letters[begin:end] = re.sub(".", " ", text[begin:end])
    return "".join(letters)


def _line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def _first_game(text: str, remarks: list[Note]) -> str:
    """`text` up to where a second game begins: at a tag or a FEN that follows a move or a FEN."""
    bare = _TAG.sub(_blanked, text)
    first = _MOVE.search(FEN.sub(_blanked, bare)) or FEN.search(bare)
    if not first:
        return text
    is_url = without_urls(bare) != bare
    later = _TAG.search(text, first.end()), None if is_url else FEN.search(bare, first.end())
    if not (begins := [match.start() for match in later if match]):
        return text
    remarks.append(Note("game_further", _line_at(text, min(begins))))
    return text[: text.rfind("\n", 0, min(begins)) + 1 or min(begins)]


def _moves_in(text: str, remarks: list[Note]) -> Iterator[Line]:
    """The moves. Other text is an error on a line of moves, and is skipped on other lines."""
    passed: list[Line] = []
    for number, line in enumerate(text.split("\n"), 1):
        bare = _MOVE_NUMBER.sub(" ", _RESULT.sub(" ", line) + " ")
        pieces = _MOVE.split(bare)
        gaps = _MOVE_NUMBER.sub(" ", " ".join(pieces[::2]))  # A number may cling to a move.
        moves, unread = pieces[1::2], _FILLER.sub(" ", gaps.strip()).split()
        is_listed = moves or re.match(r" *[0-9]{1,3}\.(?![0-9])|.*\bmoves\b", line)
        if unread and (is_listed or all(map(_LIKE_A_MOVE.fullmatch, bare.split()))):
            word = next((word for word in bare.split() if unread[0] in word), unread[0])
            raise InputError("game_move_unread", number, word=word)
        passed += [Line(number, line.strip())] if unread else []
        yield from (Line(number, move) for move in moves)
    remarks += passed_over(passed)


def _dhtmlxq_record(text: str) -> Record:
    """A square is two digits: its column, and its row from the top. 99 is a captured piece."""
    tags: dict[str, Line] = {}
    remarks: dict[str, Note] = {}
    for match in _DHTML_TAG.finditer(text):
        name, line = match[1].lower(), _line_at(text, match.start())
        name = "movelist" if name == "move_0_1_0" else name
        if name in tags and name in ("binit", "movelist"):
            remarks["further"] = Note("game_further", line)
            break
        tags[name] = Line(line, "".join(match[2].split()))
        if name.startswith(("move_", "comment")) and match[2].strip():
            code = "game_variations" if name.startswith("move_") else "game_comments"
            remarks.setdefault(code, Note(code, line))
    start, listed = (tags.get(name, Line(1, "")) for name in ("binit", "movelist"))
    has_game = "binit" in tags or "movelist" in tags
    if not (has_game and re.fullmatch(r"(?:(?:[0-8][0-9]|99){32})?", start.text)):
        raise InputError("dhtmlxq_position", start.number)
    if not re.fullmatch(r"(?:[0-8][0-9][0-8][0-9])*", listed.text):
        raise InputError("dhtmlxq_moves", listed.number)

    def squares(digits: str) -> list[Square]:
        return [(9 - int(row), int(col)) for col, row in re.findall("(.)(.)", digits)]

    all_pieces = zip(squares(start.text), _DHTML_PIECES, strict=False)
    placed = [(square, letter) for square, letter in all_pieces if square in XIANGQI.board]
    pieces, ends = dict(placed), squares(listed.text)
    if len(pieces) < len(placed):
        raise InputError("dhtmlxq_position", start.number)
    is_reds_turn = not (ends and pieces.get(ends[0], "K").islower())
    fen = fen_of(pieces, 10, 9, is_reds_turn) if start.text else OPENING
    names = list(map(ICCS.write, ends))
    moves = [Line(listed.number, a + b) for a, b in zip(names[::2], names[1::2], strict=True)]
    return Record(Fen.found_in(fen), moves, list(remarks.values()), True)


def replay(record: Record, pieces: Pieces, is_red: bool) -> list[Played]:
    """Play `record` from `pieces`, with Red first if `is_red`. This may add to its remarks.

    ICCS counts ranks from 0, and some engines from 1. Whichever makes all moves legal is used.
    """
    if len(record.moves) > _MAX_MOVES:
        raise InputError("game_limit", record.moves[_MAX_MOVES].number, limit=_MAX_MOVES)
    has_ranks = any(_COORDINATES.fullmatch(move.text) for move in record.moves)
    games, errors = [], []
    for convention in (ICCS, ALGEBRAIC) if has_ranks and not record.is_iccs else (ICCS,):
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
        readings = _legal_readings(text, pieces, is_red, convention)
        if len(readings) != 1:
            raise InputError("game_move_unclear" if readings else "fen_moves", line, **values)
        name = chinese_name(pieces, *readings[0])
        pieces, is_red = after(pieces, *readings[0]), not is_red
        played.append((name, pieces))
    return played


def _legal_readings(
    text: str, pieces: Pieces, is_red: bool, convention: Convention
) -> list[tuple[Square, Square]]:
    """The legal moves that `text` could stand for."""
    own = [square for square, letter in pieces.items() if letter.isupper() == is_red]
    if ends := _COORDINATES.fullmatch(text):
        square, target = map(convention.from_letters, ends.groups())
        movers = (s for s in own if s == square)
        moves = [(s, t) for s in movers for t in XIANGQI.reach(pieces, s) if t == target]
    else:
        name = as_wxf(text)
        letters = {"H": "N", "E": "B"}.get(name[0], name[0]) if name[0].isalpha() else "RNCP"
        movers = (s for s in own if pieces[s].upper() in letters)
        possible = ((s, t) for s in movers for t in XIANGQI.reach(pieces, s))
        moves = [move for move in possible if name in wxf_names(pieces, *move)]
    return [move for move in moves if not XIANGQI.exposes(pieces, *move)]
