"""Whole games, as PGN, WXF and DhtmlXQ write them."""

import re
from random import Random

import pytest

from horsepath import InputError, Position, read_game
from horsepath.setup import load_game

OPENING = Position.opening().fen()
LATER = "rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w"
TAGS = '[Game "Chinese Chess"]\n[Date "2020/01/02"]\n[Site "https://a.example/a/b/c/d/e/f/g"]\n[Event "Cup (final) {A}"]\n'
CROWDED = "3k5/1c2P4/1cP1P4/2P1P4/9/2r3n2/2r3n2/1N2p1p2/1N2p1p2/R4K2R w - - 0 1"


@pytest.mark.parametrize(
    "text",
    [
        f'{TAGS}[FEN "{OPENING} - - 0 1"]\n[Format "ICCS"]\n\n1. H2-E2 H9-G7\n1/2-1/2\n',
        f'{TAGS}[Result "1-0"]\r\n\r\n  1. 炮二平五  马８进７\r\n1-0\r\n',
        f"FORMAT  WXF\nGAME    A - B\nRESULT  1-0\nFEN     {OPENING[:-1]}r\nSTART{{\n 1. C2.5 h8+7\n}}END\n",
        f"{OPENING} - - 0 1\n1.炮二平五 馬8進7 红胜",
        f"FEN: {OPENING[:-2]}\n1. C2=5! 1... N8+7?",
        "[DhtmlXQ]\n[DhtmlXQ_binit][/DhtmlXQ_binit]\n[DhtmlXQ_movelist]77477062[/DhtmlXQ_movelist]\n[/DhtmlXQ]",
        "[DhtmlXQ_binit]0919293949596979891777062646668600102030405060708012720323436383[/DhtmlXQ_binit][DhtmlXQ_movelist]77477062[/DhtmlXQ_movelist]",
        "1、炮二平五，马8进7。",
        "炮2平5\n马8进7",
        "红 炮二平五; 黑 马8进7*",
        "1 炮二平五 马８进７",
        "h3e3 h10g8",
        "h2e2h9g7",
    ],
)
def test_a_game_is_read_whole_and_without_remark(text):
    game = read_game(text)
    assert [position.fen() for position in game.positions[::2]] == [OPENING, LATER]
    assert (game.moves, game.remarks) == (["炮二平五", "马８进７"], [])


def test_ranks_count_from_1_where_only_that_is_legal_and_a_doubt_is_said():
    assert read_game("h3e3").moves == ["炮二平五"]
    game = read_game("3k5/9/9/9/9/9/9/9/R8/C3K4 w moves a1b1")
    assert (game.moves, game.remarks[0].code) == (["车九平八"], "game_ranks_unclear")


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        ("1. 炮二平五 {或 相三进五\n也好} 马８进７", "line 1: Comments"),
        ("1. 炮二平五\n(1. 相三进五 (1. 兵七进一) 炮８平５) 马８进７", "line 2: Variations"),
        (f"{TAGS}1. h2e2 h9g7 *\n\n{TAGS}1. b2e2 *", "line 7: Another game"),
        ("1. 炮二平五\n马８进７ ; 屏风马", "line 2: Comments"),
        (f"{LATER}\n{OPENING}", "line 2: Another game"),
        ("红方：甲\n1. 炮二平五 马８进７\n棋谱由 http://a.example/ 生成", "Passed over lines 1, 3"),
        (
            "[DhtmlXQ_movelist]77477062[/DhtmlXQ_movelist]\n[DhtmlXQ_move_0_2_1]1022[/DhtmlXQ_move_0_2_1]",
            "line 2: Variations",
        ),
    ],
)
def test_what_is_passed_over_is_reported(text, remark):
    game = read_game(text)
    assert game.positions[-1].fen() == LATER
    assert [note.text()[: len(remark)] for note in game.remarks] == [remark]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("1. 炮二平五 马８进７\n2. 马二近三", "line 2: “马二近三” cannot be read"),
        ("炮二平五\n马8近7", "line 2: “马8近7” cannot be read"),
        (f"{OPENING} moves h2e2 h9z7", "“h9z7” cannot be read"),
        ("1. 炮二平五\n2. 马二进三", "line 2: Move 2, 马二进三, is written as the other side's"),
        ("1. Che3 Hg8", "“Che3” cannot be read"),
        ("hello", "No moves of a game"),
        ("1. C2=5 H8+6", r"Move 2, H8\+6, is not a legal move for Black"),
        ("3k5/9/9/9/2N6/9/2N6/9/9/4K4 w H7+6", "fits several of Red's pieces"),
        ("[DhtmlXQ_binit]0919[/DhtmlXQ_binit]", "two digits for each"),
        ("[DhtmlXQ_movelist]774770[/DhtmlXQ_movelist]", "four digits"),
        (
            '[Date "2020/01/02"]\n[FEN "7N/8/8/3q4/8/8/8/8 w - - 0 1"]\n1. Nf7 Qxf7',
            "followed by moves",
        ),
    ],
)
def test_a_move_that_cannot_be_played_is_never_dropped(text, says):
    with pytest.raises(InputError, match=says):
        load_game(text)


def test_the_file_is_enough_where_only_one_of_two_horses_can_move():
    fen = "3k5/9/9/9/2N6/9/9/9/9/2N1K4 w"
    assert read_game(f"{fen} H7-5").moves == ["前马退五"]
    assert Position.from_fen(fen).route_of((5, 2), "H7-5") == [(5, 2), (4, 4)]


def dhtmlxq_of(move):
    return "".join(
        f"{ord(file) - 97}{10 - int(rank)}" for file, rank in re.findall(r"(\D)(\d+)", move)
    )


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_random_games_agree_with_an_engine_in_every_notation(seed):
    import pyffish

    random, fens = Random(seed), [CROWDED if seed % 2 else pyffish.start_fen("xiangqi")]
    moves, wxf = [], []
    while len(moves) < 40 and (legal := pyffish.legal_moves("xiangqi", fens[-1], [])):
        moves.append(random.choice(legal))
        wxf.append(
            pyffish.get_san("xiangqi", fens[-1], moves[-1], False, pyffish.NOTATION_XIANGQI_WXF)
        )
        fens.append(pyffish.get_fen("xiangqi", fens[-1], moves[-1:]))
    expected = list(map(Position.from_fen, fens))
    iccs = [re.sub(r"\d+", lambda rank: str(int(rank[0]) - 1), move) for move in moves]
    chinese = read_game(f"{fens[0]} {' '.join(wxf)}").moves
    for written in moves, iccs, wxf, chinese:
        lines = (
            f"{at // 2 + 1}. {' '.join(written[at : at + 2])}" for at in range(0, len(moves), 2)
        )
        assert read_game(f'[FEN "{fens[0]}"]\n' + "\n".join(lines)).positions == expected
    if not seed % 2:
        listed = "".join(map(dhtmlxq_of, moves))
        assert read_game(f"[DhtmlXQ_movelist]{listed}[/DhtmlXQ_movelist]").positions == expected
