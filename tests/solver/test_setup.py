import pytest

import plain
from horsepath import Board, Piece, distance_map, leaper
from horsepath.setup import Terrain, load_game


def test_typed_steps_have_the_elephants_eye_and_bare_steps_do_not():
    eye = [(1, 1)]
    assert Terrain.named("xiangqi").changed(enemies=eye, steps="2x2").board.moves((0, 0)) == []
    assert Board(10, 9, pieces=eye, steps=leaper(2, 2)).moves((0, 0)) == [(2, 2)]


@pytest.mark.parametrize("side", [9, 160])
@pytest.mark.parametrize("steps", [leaper(2, 2), leaper(1, 2) + leaper(2, 2)])
def test_a_map_respects_the_elephants_eye(side, steps):
    pieces = plain.scattered(side, side, side * side // 25, seed=1)
    board = Board(side, side, pieces=pieces, steps=Piece(steps, eyes=True)).replace(legs=True)
    start, bare = (side // 2, side // 2), board.replace(steps=steps)
    assert list(distance_map(board, start)) == plain.grid(board, start) != plain.grid(bare, start)


@pytest.mark.parametrize(("side", "horse"), [("w", (0, 7)), ("b", (9, 1))])
def test_a_positions_horse_is_that_of_the_side_to_move(side, horse):
    (terrain,), _, _ = load_game(f"1n2k4/9/9/9/9/9/9/9/9/3K3N1 {side}")
    assert terrain.horse() == horse
    assert terrain.seen_from(horse).holes == {(0, 3) if side == "w" else (9, 4)}
