"""Whole numbers of any length as text: counts pass the 4,300 digits that `str` and `int` allow."""

from decimal import Decimal


def to_decimal(number: int) -> str:
    """The digits of `number`, however many.

    >>> len(to_decimal(10**5000))
    5001
    """
    return str(Decimal(number))


def from_decimal(digits: str) -> int:
    """The number that `digits` spell, however many."""
    return int(Decimal(digits))
