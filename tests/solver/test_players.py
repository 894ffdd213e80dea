"""Xiangqi as players write it."""

from urllib.parse import quote, quote_plus

import pytest

from horsepath import InputError, Position
from horsepath.notation.lists import read_route, read_square
from horsepath.notation.squares import ICCS
from horsepath.work import finish

OPENING = Position.opening()
LATER = "rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w"
ROUTE = [(0, 1), (2, 2), (4, 3)]


@pytest.mark.parametrize(
    "text",
    [
        f"position fen {OPENING.fen()} - - 0 1 moves h2e2 h9g7",
        f"{OPENING.fen()[:-2]} moves 1. H2-E2 H9-G7",
        "position startpos moves h3e3 h10g8",
        f"https://a.example/x/c/{LATER.replace(' ', '_')}_-_-_0_2?side=red",
        f"www.a.example/query/?{quote(LATER)}",
        f"https://a.example/#/board?id=7&fen={quote_plus(LATER)}&flip=b",
        f"https://a.example/?moves=h2e2h9g7&fen={quote(OPENING.fen())}",
        LATER.encode(),
    ],
)
def test_a_position_is_found_in_a_command_or_an_address(text):
    assert Position.from_fen(text).fen() == LATER


@pytest.mark.parametrize("moves", ["h2e2 h2e2", "h2e2 b0c2", "h2e2 h9f8"])
def test_a_move_after_a_fen_must_be_legal(moves):
    with pytest.raises(InputError, match=f"Move 2, {moves.split()[1]}"):
        Position.from_fen(f"{OPENING.fen()} moves {moves}")


@pytest.mark.parametrize(
    "text",
    [
        "H8+7 H7+6",
        "1. n8+7 2. N7+6",
        "着法：1.马八进七 2.傌七進六。",
        "第1步：马8进7\n第2步：马７进６",
        "马八进七→马七进六",
        "1、马八进七，2、马七进六",
    ],
)
def test_a_route_is_read_in_chinese_or_wxf(text):
    assert OPENING.route_of((0, 1), text) == ROUTE


def test_horses_on_one_file_are_front_and_rear():
    position = Position({(2, 2): "N", (6, 2): "N"})
    assert position.wxf_moves([(6, 2), (8, 3)]) == ["H++6"]
    for text in "-H+6", "H-+6", "后马进六":
        assert position.route_of((2, 2), text) == [(2, 2), (4, 3)]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("马八进七\n马七近六", "line 2: “马七近六”"),
        ("马八进七 炮二平五 马七进六", "炮二平五"),
        ("H8+7 H7*6", r"H7\*6"),
        ("马八跳七", "马八跳七"),
        ("H8+7 H6+5", r"Move 2, H6\+5"),
    ],
)
def test_no_move_is_dropped_unread(text, says):
    with pytest.raises(InputError, match=says):
        OPENING.route_of((0, 1), text)


@pytest.mark.parametrize(
    "text", ["1. b0c2 2. c2d4", "1) b0-c2 2) c2-d4", "Hc2 Hd4", "1.Nc2 2.Nxd4+"]
)
def test_numbered_moves_and_moves_that_name_the_piece(text):
    assert OPENING.route_of((0, 1), text) is None
    assert finish(read_route(text, ICCS, (0, 1))) == ROUTE


def test_a_piece_and_its_square_is_no_square():
    with pytest.raises(InputError, match="Hg2"):
        finish(read_square("Hg2", ICCS))


@pytest.mark.parametrize("target", [(1, 1), (1, 3), (-1, 3)])
def test_an_impossible_move_has_no_name(target):
    with pytest.raises(InputError):
        OPENING.chinese_moves([(0, 1), target])
