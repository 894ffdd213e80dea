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
from horsepath.xiangqi.fen import FEN, OPENING, read_fen, without_urls
from horsepath.xiangqi.moves import NAMED_MOVE, as_wxf, chinese_name, wxf_names
from horsepath.xiangqi.rules import XIANGQI, Pieces, after

_MAX_MEGABYTES, _MAX_MOVES, _MAX_NESTING = 1, 2000, 50
_SQUARE = "[a-iA-I](?:10|[0-9])"
_MOVE = re.compile(rf"((?<![A-Za-z]){_SQUARE}[-x]?{_SQUARE}(?![0-9])|{NAMED_MOVE})")
_COORDINATES = re.compile(rf"({_SQUARE})[-x]?({_SQUARE})")
_TAG = re.compile(r'\[ *(\w{1,40}) +"([^\n]{0,300}?)" *\]')
_WXF_MARKS = re.compile(r"(?m)START *\{|\} *END|^ *(?:FORMAT|GAME|RED|BLACK|RESULT|DATE|EVENT).*")
_DHTML_TAG = re.compile(r"\[DhtmlXQ_(\w+)\]([^\[]*)", re.IGNORECASE)
_DHTML_PIECES = "RNBAKABNRCCPPPPPrnbakabnrccppppp"
_COMMENT = re.compile(rf"(?m)\{{[^{{}}]*\}}|;(?= *\w)(?:(?!{_MOVE.pattern}).){{1,300}}$")
_VARIATION = re.compile(r"\([^()]*\)")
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
_RED_NUMERAL = re.compile("[一二三四五六七八九]$")


class Record(NamedTuple):
    """A game as it is written. `ranks` are the ways in which its coordinates may be meant."""

    pieces: Pieces
    red_to_move: bool
    moves: list[Line]
    ranks: list[Convention]
    remarks: list[Note]


def has_moves(text: str) -> bool:
    """Whether `text` holds a move in any notation, or is DhtmlXQ."""
    return bool(_MOVE.search(plain(text)) or _DHTML_TAG.search(text))


def is_game(text: str) -> bool:
    """Whether `text` is surely a game, and not the route of one horse."""
    text = plain(text)
    is_file = _TAG.search(text) or _DHTML_TAG.search(text) or "START{" in text
    return bool(is_file or re.search(rf"(?=[车車炮砲兵卒RCP])(?:{NAMED_MOVE})", text))


def read_record(text: str) -> Record:
    """Reads the first game in `text`. A move that cannot be read is an `InputError`."""
    require_size(len(text), _MAX_MEGABYTES)
    text = "\n".join(split_lines(plain(text)))
    if _DHTML_TAG.search(text):
        return _dhtmlxq_record(text)
    text = _WXF_MARKS.sub("", text) if re.search(r"START *\{", text) else text
    remarks: list[Note] = []
    text = _first_game(_main_line(text, remarks), remarks)
    tags = {name.lower(): value for name, value in _TAG.findall(text)}
    text, fen = without_urls(_TAG.sub(_blanked, text)), tags.get("fen", "").strip()
    if found := FEN.search(text):  # Take it out, with any label before it on its line.
        label = text.rfind("\n", 0, found.start()) + 1
        begin = found.start() if has_moves(text[label : found.start()]) else label
        text, fen = text[:begin] + _blanked(found) + text[found.end() :], fen or found[0]
    moves = list(_moves_in(text, remarks))
    if not (fen or tags or moves or "startpos" in text):
        if "/" not in text:
            error = InputError("fen_ranks", count=0)
            error.hint = Note("no_game_in_text")
            raise error
        fen = text  # `read_fen` will say what is wrong with it.
    # ICCS counts ranks from 0, and some engines from 1.
    has_ranks = any(_COORDINATES.fullmatch(move.text) for move in moves)
    ranks = [ICCS, ALGEBRAIC] if has_ranks and tags.get("format", "").upper() != "ICCS" else [ICCS]
    return Record(*read_fen(fen or OPENING, XIANGQI), moves, ranks, remarks)


def _blanked(match: re.Match[str]) -> str:
    """Returns spaces to replace a match, so that all else keeps its line and its position."""
    return re.sub(".", " ", match[0])


def _line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def _main_line(text: str, remarks: list[Note]) -> str:
    """Returns `text` with spaces for its comments and its variations."""
    text = _TAG.sub(lambda tag: re.sub("[(){};]", "?", tag[0]), text)  # These are no comments.
    for pattern, code in (_COMMENT, "game_comments"), (_VARIATION, "game_variations"):
        begins: list[int] = []
        while (found := pattern.search(text)) and len(begins) < _MAX_NESTING:
            begins.append(found.start())
            text = pattern.sub(_blanked, text)  # Only the innermost brackets match.
        if begins:
            remarks.append(Note(code, _line_at(text, min(begins))))
    return text


def _first_game(text: str, remarks: list[Note]) -> str:
    """Returns `text` up to its second game: a tag or a FEN that follows a move or a FEN."""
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
    """Yields the moves. Other text is an error on a line of moves, and is skipped elsewhere."""
    skipped: list[Line] = []
    for number, line in enumerate(text.split("\n"), 1):
        bare = _MOVE_NUMBER.sub(" ", _RESULT.sub(" ", line) + " ")
        parts = _MOVE.split(bare)
        gaps = _MOVE_NUMBER.sub(" ", " ".join(parts[::2]))  # A number may cling to a move.
        moves, unread = parts[1::2], _FILLER.sub(" ", gaps.strip()).split()
        is_listed = moves or re.match(r" *[0-9]{1,3}\.(?![0-9])|.*\bmoves\b", line)
        if unread and (is_listed or all(map(_LIKE_A_MOVE.fullmatch, bare.split()))):
            word = next((word for word in bare.split() if unread[0] in word), unread[0])
            raise InputError("game_move_unread", number, word=word)
        skipped += [Line(number, line.strip())] if unread else []
        yield from (Line(number, move) for move in moves)
    remarks += passed_over(skipped)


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

    listed_pieces = zip(squares(start.text), _DHTML_PIECES, strict=False)
    placed = [(square, letter) for square, letter in listed_pieces if square in XIANGQI.board]
    if len(dict(placed)) < len(placed):
        raise InputError("dhtmlxq_position", start.number)
    pieces = dict(placed) if start.text else read_fen(OPENING, XIANGQI)[0]
    ends = squares(listed.text)
    red_to_move = not (placed and ends and pieces.get(ends[0], "K").islower())
    names = list(map(ICCS.write, ends))
    moves = [Line(listed.number, a + b) for a, b in zip(names[::2], names[1::2], strict=True)]
    return Record(pieces, red_to_move, moves, [ICCS], list(remarks.values()))


def replay(record: Record) -> list[tuple[str, Pieces]]:
    """Returns each move in Chinese notation, with the pieces after it. It may add a remark.

    Ranks are counted in whichever of the record's ways makes all the moves legal.
    """
    if len(record.moves) > _MAX_MOVES:
        raise InputError("game_limit", record.moves[_MAX_MOVES].number, limit=_MAX_MOVES)
    games, errors = [], []
    for convention in record.ranks:
        try:
            games.append(list(_played(record, convention)))
        except InputError as error:
            errors.append(error)
    if not games:
        raise max(errors, key=lambda error: error.values["number"])
    if len(games) > 1:
        record.remarks.append(Note("game_ranks_unclear"))
    return games[0]


def _played(record: Record, convention: Convention) -> Iterator[tuple[str, Pieces]]:
    pieces, is_red = record.pieces, record.red_to_move
    # Where Red's moves have Chinese numerals, a move that is left out must not change the sides.
    has_numerals = any(_RED_NUMERAL.search(move.text) for move in record.moves)
    for number, (line, text) in enumerate(record.moves, 1):
        values = {"number": number, "word": text, "side": Note("red" if is_red else "black")}
        if has_numerals and not text.isascii() and bool(_RED_NUMERAL.search(text)) != is_red:
            raise InputError("game_move_out_of_turn", line, **values)
        readings = _legal_readings(text, pieces, is_red, convention)
        if len(readings) != 1:
            raise InputError("game_move_unclear" if readings else "fen_moves", line, **values)
        name = chinese_name(pieces, *readings[0])
        pieces, is_red = after(pieces, *readings[0]), not is_red
        yield name, pieces


def _legal_readings(
    text: str, pieces: Pieces, is_red: bool, convention: Convention
) -> list[tuple[Square, Square]]:
    """Returns the legal moves that `text` could stand for."""
    own = [square for square, letter in pieces.items() if letter.isupper() == is_red]
    if ends := _COORDINATES.fullmatch(text):
        source, target = map(convention.from_letters, ends.groups())
        return [(s, t) for s in own if s == source for t in XIANGQI.moves(pieces, s) if t == target]
    name = as_wxf(text)
    letters = {"H": "N", "E": "B"}.get(name[0], name[0]) if name[0].isalpha() else "RNCP"
    movers = [square for square in own if pieces[square].upper() in letters]
    moves = [(square, target) for square in movers for target in XIANGQI.moves(pieces, square)]
    return [move for move in moves if name in wxf_names(pieces, *move)]
