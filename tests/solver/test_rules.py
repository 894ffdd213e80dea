"""The rules, and all that follows from them, against pyffish and python-chess."""

import random
import re

import pytest

from horsepath import ChessPosition, Horse, Position
from horsepath.xiangqi.rules import CHESS, XIANGQI, after

pytestmark = pytest.mark.slow  # and so the engines are imported only where they are used


def square_named(name):
    return int(name[1:]) - 1, ord(name[0]) - ord("a")


class Pyffish:
    rules, position = XIANGQI, Position
    army = "RRNNCCBBAAPPPPP"

    @staticmethod
    def fits(letter, square):
        """Whether a game can bring the piece there."""
        rank, file = square[0] if letter.isupper() else 9 - square[0], square[1]
        return {
            "k": rank < 3 and 3 <= file <= 5,
            "a": rank < 3 and 3 <= file <= 5 and (rank + file) % 2 == 1,
            "b": (rank, file) in [(0, 2), (0, 6), (2, 0), (2, 4), (2, 8), (4, 2), (4, 6)],
            "p": rank >= 5 or (rank >= 3 and file % 2 == 0),
        }.get(letter.lower(), True)

    @staticmethod
    def moves(pieces, red):
        import pyffish

        found = pyffish.legal_moves("xiangqi", Position(pieces, red).fen() + " - - 0 1", [])
        return {tuple(map(square_named, re.findall(r"[a-i]\d+", move))) for move in found}

    @staticmethod
    def is_in_check(pieces, red):
        import pyffish

        return pyffish.gives_check("xiangqi", Position(pieces, red).fen() + " - - 0 1", [])


class PythonChess:
    rules, position = CHESS, ChessPosition
    army = "QRRNNBBPPPPPP"

    @staticmethod
    def fits(letter, square):
        return letter not in "Pp" or 0 < square[0] < 7

    @staticmethod
    def board(pieces, white):
        import chess

        return chess.Board(ChessPosition(pieces, white).fen() + " - - 0 1")

    @classmethod
    def moves(cls, pieces, white):
        found = cls.board(pieces, white).legal_moves
        return {(divmod(move.from_square, 8), divmod(move.to_square, 8)) for move in found}

    @classmethod
    def is_in_check(cls, pieces, white):
        return cls.board(pieces, white).is_check()


ENGINES = pytest.mark.parametrize("engine", [Pyffish, PythonChess])


def positions(engine, seed, count):
    """Sparse and crowded ones, each with a horse of the side to move, whose enemy is not in check."""
    rng, squares = random.Random(seed), list(engine.rules.board.free_squares())
    letters = "Kk" + engine.army + engine.army.lower()
    places = {letter: [s for s in squares if engine.fits(letter, s)] for letter in letters}
    while count:
        red, share, pieces = rng.random() < 0.5, rng.uniform(0.1, 0.9), {}
        others = [each for each in engine.army + engine.army.lower() if rng.random() < share]
        for letter in ["K", "k", "N" if red else "n", *others]:
            free = [s for s in places[letter] if s not in pieces]
            if free:
                pieces[rng.choice(free)] = letter
        if not engine.rules.checkers(pieces, not red):
            count -= 1
            yield pieces, red, list(pieces)[2]


@ENGINES
def test_every_piece_has_the_engines_legal_moves(engine):
    rules, movers, checks = engine.rules, set(), 0
    for number, (pieces, red, _) in enumerate(positions(engine, 1, 2000)):
        own = [square for square, letter in pieces.items() if letter.isupper() == red]
        ours = {(square, target) for square in own for target in rules.moves(pieces, square)}
        assert ours == engine.moves(pieces, red), engine.position(pieces, red)
        if number < 300:  # in the others, the legal moves show it
            assert bool(rules.checkers(pieces, red)) == engine.is_in_check(pieces, red)
        movers |= {pieces[square] for square, target in ours if target in pieces}
        checks += bool(rules.checkers(pieces, red))
    assert movers == set(rules.names) and checks > 300


def played_out(engine, pieces, red, start):
    """By the engine alone: for each point, the safe moves to it, the routes, and if it checks.

    Only the soonest checks matter, so none is looked for on a later move.
    """
    found, layer = {start: (0, 1, False)}, {start: 1}
    while layer:
        depth, following = found[next(iter(layer))][0] + 1, {}
        for square, ways in layer.items():
            if square != start and square in pieces:
                continue
            before = after(pieces, start, square)
            for source, target in engine.moves(before, red):
                if (
                    source == square
                    and target not in found
                    and pieces.get(target, "") not in ("K", "k")
                ):
                    following[target] = following.get(target, 0) + ways
        layer, has_checked = {}, any(is_check for _, _, is_check in found.values())
        for target, ways in following.items():
            then = after(pieces, start, target)
            if all(taken != target for _, taken in engine.moves(then, not red)):
                found[target] = depth, ways, not has_checked and engine.is_in_check(then, not red)
                layer[target] = ways
    return found


@ENGINES
def test_safe_maps_counts_and_checks_are_those_that_the_engine_plays_out(engine):
    dearer = 0
    for pieces, red, start in positions(engine, 2, 40):
        position, found = engine.position(pieces, red), played_out(engine, pieces, red, start)
        horse = Horse(position, start, safe=True)
        safe, reckless = horse.distance_map(), Horse(position, start).distance_map()
        for goal in engine.rules.board.free_squares():
            if goal not in horse.board.holes and pieces.get(goal, "") not in ("K", "k"):
                moves, ways, _ = found.get(goal, (None, 0, False))
                assert (safe[goal], horse.routes(goal).count) == (moves, ways), (position, goal)
                dearer += moves is not None and moves > reckless[goal]
        checks = [(moves, ways) for moves, ways, is_check in found.values() if is_check]
        fewest = min(checks)[0] if checks else None
        assert horse.distance("check") == fewest, position
        assert horse.routes("check").count == sum(ways for moves, ways in checks if moves == fewest)
    assert dearer > 50


@ENGINES
def test_who_takes_the_horse_is_who_the_engine_lets_take_it(engine):
    for pieces, red, start in positions(engine, 3, 25):
        horse = Horse(engine.position(pieces, red), start)
        for landing in engine.rules.board.free_squares():
            hazard = horse.hazards.get(landing)
            if landing in horse.board.holes or pieces.get(landing, "") in ("K", "k"):
                continue
            if not (hazard and hazard.checkers):
                replies = engine.moves(after(pieces, start, landing), not red)
                takers = {source for source, target in replies if target == landing}
                assert set(hazard.takers if hazard else ()) == takers


@ENGINES
def test_hazards_are_those_of_trying_every_landing_in_full(engine):
    rules = engine.rules
    for pieces, red, start in positions(engine, 4, 300):
        horse, found = Horse(engine.position(pieces, red), start), {}
        for landing in set(rules.points) - horse.board.holes:
            then = after(pieces, start, landing)
            takers = [
                s
                for s in rules.takers(then, landing, not red)
                if not rules.exposes(then, s, landing)
            ]
            if (checkers := rules.checkers(then, red)) or takers:
                found[landing] = tuple(sorted(takers)), tuple(sorted(checkers))
        assert horse.hazards == found, horse.position
