"""Walks of exactly k moves between sets of squares, where k may be far larger than the board."""

from collections.abc import Collection, Iterable

from horsepath.board import Board, Square
from horsepath.routes.modular import far_term, power_applied, recurrence_of
from horsepath.work import Work, part, reserve, time_to_yield

__all__ = ["walks_among"]

_BYTES_A_SQUARE = 500
_SQUARES_A_SLICE = 2000


class _Walks:
    """The ways to stand on each square that is in reach, one move after another."""

    def __init__(self, starts: Iterable[Square], modulus: int) -> None:
        self.modulus = modulus
        self.number = {square: at for at, square in enumerate(starts)}
        self.ways = [1] * len(self.number)
        self.sources: list[list[int]] = [[] for _ in self.number]

    def explore(self, board: Board, moves: int) -> Work[None]:
        """Number the squares within `moves` of a start, and note where each is entered from."""
        layer = list(self.number)
        while layer and moves:
            layer, behind, moves = [], layer, moves - 1
            for square in behind:
                for target in board.moves(square):
                    if target not in self.number:
                        self.number[target] = len(self.sources)
                        self.sources.append([])
                        layer.append(target)
                    self.sources[self.number[target]].append(self.number[square])
                if time_to_yield():
                    reserve(len(self.number) * _BYTES_A_SQUARE)
                    yield None
        self.ways += [0] * (len(self.number) - len(self.ways))

    def advance(self) -> Work[None]:
        """Make one move."""
        ways_to, after = self.ways.__getitem__, []
        for at in range(0, len(self.sources), _SQUARES_A_SLICE):
            after += [sum(map(ways_to, each)) for each in self.sources[at : at + _SQUARES_A_SLICE]]
            yield None
        self.ways = [ways % self.modulus for ways in after] if self.modulus else after
        reserve(len(after) * (_BYTES_A_SQUARE + max(self.ways, default=0).bit_length() // 3))

    def leap(self, moves: int) -> Work[None]:
        """Make many moves at once, by a power of the matrix of single ones."""
        reserve(len(self.ways) ** 2 * (60 + self.modulus.bit_length()))
        matrix = [[0] * len(self.ways) for _ in self.ways]
        for target, sources in enumerate(self.sources):
            for source in sources:
                matrix[source][target] = 1
        self.ways = yield from power_applied(self.ways, matrix, moves, self.modulus)


def walks_among(
    board: Board,
    starts: Iterable[Square],
    goals: Collection[Square] | None,
    moves: int,
    modulus: int = 0,
) -> Work[int]:
    """The walks from any of `starts` to any of `goals`, or else to anywhere; 0 is no `modulus`.

    With n squares in reach, the counts obey a linear recurrence of order n (Cayley-Hamilton), so
    the first 2n settle all others. Under a modulus the cost is therefore n² + n·log(moves).
    """
    walks = _Walks(starts, modulus)
    yield from walks.explore(board, moves)
    size = len(walks.number)
    ends = [at for square, at in walks.number.items() if goals is None or square in goals]

    def arrived() -> int:
        total = sum(map(walks.ways.__getitem__, ends))
        return total % modulus if modulus else total

    if modulus and moves > 4 * size > 0:
        terms = []
        for made in range(2 * size):
            terms.append(arrived())
            yield from part(walks.advance(), made / size / 2)
        if recurrence := (yield from recurrence_of(terms, modulus)):
            return (yield from far_term(terms, recurrence, moves, modulus))
        moves -= 2 * size
        if moves.bit_length() * size * (1 + size // 100) < moves:
            yield from walks.leap(moves)
            return arrived()
    for made in range(moves if size else 0):
        yield from part(walks.advance(), made / moves)
    return arrived()
