import random

import cchess
import pytest

from horsepath import ChessPosition, InputError, Position, distance, iccs_moves

OPENING = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w"


def random_position(seed):
    rng = random.Random(seed)
    squares = rng.sample(
        [(r, c) for r in range(10) for c in range(9) if (r, c) not in [(0, 3), (9, 5)]], 22
    )
    pieces = dict(zip(squares, "NNnnRRrrCCccPPPPPppppp", strict=True))
    return Position(pieces | {(0, 3): "K", (9, 5): "k"}, red_to_move=seed % 2 == 0)


@pytest.mark.parametrize("seed", range(60))
def test_legs_and_chinese_notation_agree_with_cchess(seed):
    position = random_position(seed)
    assert Position.from_fen(position.fen()) == position
    for start, kind in position.pieces.items():
        if kind == ("N" if position.red_to_move else "n"):
            theirs = cchess.ChessBoard(position.fen()).create_piece_moves(start[::-1])
            targets = position.board(start).moves(start)
            assert set(targets) == {target[::-1] for _, target in theirs}
            for target in targets:
                (iccs,) = iccs_moves([start, target])
                move = cchess.ChessBoard(position.fen()).move_iccs(iccs)
                assert position.chinese_moves([start, target]) == [move.to_text()]


def test_each_side_counts_files_from_its_own_right():
    opening = Position.opening()
    assert opening.chinese_moves([(0, 1), (2, 2), (1, 4)]) == ["马八进七", "马七退五"]
    assert opening.chinese_moves([(9, 7), (7, 6)]) == ["马８进７"]


def test_an_enemy_can_be_captured_but_a_friend_cannot():
    board = Position.opening().board((0, 1))
    assert distance(board, (0, 1), (6, 2)) == 5
    with pytest.raises(InputError, match="own pieces"):
        distance(board, (0, 1), (3, 0))


@pytest.mark.parametrize(
    "text",
    [
        OPENING.replace("n", "h")
        .replace("N", "H")
        .replace("b", "e")
        .replace("B", "E")
        .replace(" w", " r"),
        f'[FEN "{OPENING} - - 0 1"]',
        f"position fen {OPENING}\r\n",
        "\ufeff" + OPENING.removesuffix(" w").replace("/", "／"),
        OPENING.replace("/", "/\n"),
    ],
)
def test_a_fen_is_read_however_it_was_copied(text):
    assert Position.from_fen(text).fen() == OPENING


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "fen_ranks"),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w", "fen_ranks"),
        (OPENING.replace("1c5c1", "1c5c2"), "fen_width"),
        (OPENING.replace("k", "q"), "fen_letter"),
        (OPENING.replace(" w", " x"), "fen_side"),
        (OPENING + " moves h2e3", "fen_moves"),
    ],
)
def test_a_malformed_fen_is_told_why(text, code):
    with pytest.raises(InputError) as caught:
        Position.from_fen(text)
    assert caught.value.code == code


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: ChessPosition.from_fen("8/8 w"), "chess_fen_ranks"),
        (lambda: ChessPosition({(0, 0): "C"}), "foreign_piece"),
        (lambda: Position({(0, 0): "Q"}), "bad_piece"),
    ],
)
def test_each_game_keeps_its_released_error_codes(make, code):
    with pytest.raises(InputError) as caught:
        make()
    assert caught.value.code == code and caught.value.text("zh")
