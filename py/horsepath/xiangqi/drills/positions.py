"""Random positions for drills: a few pieces put down, or a game played from its opening."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from horsepath.board import Square
from horsepath.xiangqi.position import Position
from horsepath.xiangqi.rules import XIANGQI, Pieces, after, rank_of

T = TypeVar("T")
_WORD = 2**64
_WORTH = {"k": 1000, "r": 90, "c": 45, "n": 40, "a": 20, "b": 20, "p": 10}
_ELEPHANT_POINTS = (0, 2), (0, 6), (2, 0), (2, 4), (2, 8), (4, 2), (4, 6)
_NOISE = 7  # added to a move's score; less than a soldier is worth


class SplitMix:
    """The SplitMix64 generator. Unlike `random`, it is the same in every version of Python.

    >>> SplitMix().below(2**64) == 0xE220A8397B1DCDAF  # the generator's first output
    True
    """

    def __init__(self, *seeds: int) -> None:
        self._state = 0
        for seed in seeds:
            self._state = self.below(_WORD) ^ seed

    def below(self, bound: int) -> int:
        """Returns a number that is at least 0 and less than `bound`."""
        mixed = self._state = (self._state + 0x9E3779B97F4A7C15) % _WORD
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 % _WORD
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % _WORD
        return (mixed ^ mixed >> 31) % bound

    def one_of(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def shuffled(self, choices: Iterable[T]) -> list[T]:
        return sorted(choices, key=lambda _: self.below(_WORD))


def _can_stand(letter: str, square: Square) -> bool:
    """Whether a game can bring the piece to `square`."""
    rank, file = rank_of(letter, square), square[1]
    match letter.lower():
        case "k":
            return rank < 3 and 3 <= file <= 5
        case "a":
            return rank < 3 and 3 <= file <= 5 and (rank + file) % 2 == 1
        case "b":
            return (rank, file) in _ELEPHANT_POINTS
        case "p":
            return rank >= 5 or (rank >= 3 and file % 2 == 0)
    return True


def put_down(
    rng: SplitMix, pieces: Pieces, letters: str, points: Sequence[Square] = XIANGQI.points
) -> Pieces:
    """Returns `pieces` with `letters` added on random `points`. No two soldiers share a file."""
    placed = dict(pieces)
    for letter in letters:
        files = [file for (_, file), other in placed.items() if other == letter in "Pp"]
        free = [point for point in points if point not in placed and point[1] not in files]
        if possible := [point for point in free if _can_stand(letter, point)]:
            placed[rng.one_of(possible)] = letter
    return placed


def _at_stake(pieces: Pieces, square: Square) -> int:
    """Estimates the material that is lost if the piece on `square` stays there."""
    letter = pieces[square]
    takers = XIANGQI.takers(pieces, square, letter.islower())
    if not takers:
        return 0
    is_guarded = XIANGQI.takers(pieces, square, letter.isupper())
    won_back = min(_WORTH[pieces[taker].lower()] for taker in takers) if is_guarded else 0
    return max(0, _WORTH[letter.lower()] - won_back)


def _development(letter: str, square: Square, target: Square) -> int:
    """Scores how well the move develops its piece, ignoring captures."""
    rank, file = rank_of(letter, square), square[1]
    new_rank, new_file = rank_of(letter, target), target[1]
    inwards = abs(file - 4) - abs(new_file - 4)
    match letter.lower():
        case "n":
            return (7 * (new_file in (2, 6)) if rank == 0 else 3) if new_rank > rank else -2
        case "r":
            return 5 * (file in (0, 8) and inwards > 0) + 3 * (rank < 3 <= new_rank < 7)
        case "c":
            return 5 if rank == 2 and new_rank == 2 and new_file == 4 else -(new_rank < rank)
        case "p":
            return 4 if rank == 3 and file in (2, 6) else 0
        case "a" | "b":
            return 3 if rank == 0 and new_file == 4 else -5
    return -9


def game(rng: SplitMix) -> Iterator[tuple[Position, bool]]:
    """Plays a legal game between players who look one move ahead. It ends only in mate.

    Yields each position, and whether it is quiet: whether no move in it wins material.
    """
    pieces: Pieces = Position.opening().pieces
    red = True
    while True:
        choices, is_quiet = [], True
        for square in sorted(s for s, letter in pieces.items() if letter.isupper() == red):
            rescued = _at_stake(pieces, square)
            for target in sorted(XIANGQI.reach(pieces, square)):
                taken = _WORTH[pieces[target].lower()] if target in pieces else 0
                gain = rescued + taken - _at_stake(after(pieces, square, target), target)
                is_quiet &= gain <= _WORTH["p"]
                score = gain + _development(pieces[square], square, target) + rng.below(_NOISE)
                choices.append((score, (square, target)))
        best_first = (move for _, move in sorted(choices, reverse=True))
        move = next((move for move in best_first if not XIANGQI.exposes(pieces, *move)), None)
        if move is None:
            return
        yield Position(pieces, red), is_quiet
        pieces, red = after(pieces, *move), not red
