"""A particular tour as the page and its links hold it: a character for each move."""

from string import ascii_letters, digits

from horsepath.errors import InputError
from horsepath.path import Tour
from horsepath.setup import Setup
from horsepath.tours.checking import check_tour_work
from horsepath.work import Work

__all__ = ["followed", "spelt"]

# Links hold these: the n-th character stands for the n-th of the board's steps in sorted order.
_ALPHABET = digits + ascii_letters + "".join(map(chr, range(0x100, 0x200)))
_MOST_SPELT = 10_000  # moves


def spelt(tour: Tour) -> str:
    """The moves of `tour`, or nothing if they are too many for a link."""
    order = sorted(tour.board.steps)
    letters = [_ALPHABET[order.index(step)] for step in tour.steps]
    return "".join(map(letters.__getitem__, tour.moves)) if len(tour) <= _MOST_SPELT else ""


def followed(setup: Setup, moves: str) -> Work[Tour]:
    """The tour that `moves` spell. It may be unfinished, but must be legal."""
    order, codes = sorted(setup.board.steps), [_ALPHABET.find(letter) for letter in moves]
    if all(0 <= code < len(order) for code in codes):
        tour = Tour(setup.board, setup.start, order, bytes(codes))
        verdict = yield from check_tour_work(setup.board, tour)
        if len(set(tour)) == len(tour) and (
            verdict.ok or verdict.note.code in ("stuck", "unfinished")
        ):
            return tour
    raise InputError("bad_moves_text")
