"""Random numbers that are the same in every version of Python, which `random` does not promise."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

__all__ = ["SplitMix"]

T = TypeVar("T")
_WORD = 2**64


class SplitMix:
    """SplitMix64, seeded with any whole numbers.

    >>> SplitMix().below(2**64) == 0xE220A8397B1DCDAF  # the generator's first output
    True
    """

    def __init__(self, *seeds: int) -> None:
        self._state = 0
        for seed in seeds:
            self._state = self.below(_WORD) ^ seed

    def below(self, bound: int) -> int:
        """A number from 0 up to `bound`."""
        mixed = self._state = (self._state + 0x9E3779B97F4A7C15) % _WORD
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 % _WORD
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % _WORD
        return (mixed ^ mixed >> 31) % bound

    def one_of(self, choices: Sequence[T]) -> T:
        """Any of `choices`."""
        return choices[self.below(len(choices))]

    def shuffled(self, choices: Iterable[T]) -> list[T]:
        """All of `choices`, in any order."""
        return sorted(choices, key=lambda _: self.below(_WORD))
