"""Whole numbers of any length as text: counts pass the 4,300 digits that `str` and `int` allow."""

__all__ = ["from_decimal", "to_decimal"]

_SAFE_DIGITS = 600  # below the lowest limit that Python can be set to


def to_decimal(number: int) -> str:
    """The digits of `number`, however many.

    >>> len(to_decimal(10**5000))
    5001
    """
    if number < 0:
        return "-" + to_decimal(-number)
    at_least = number.bit_length() * 3 // 10
    if at_least < _SAFE_DIGITS:
        return str(number)
    high, low = divmod(number, 10 ** (at_least // 2))
    return to_decimal(high) + to_decimal(low).zfill(at_least // 2)


def from_decimal(digits: str) -> int:
    """The number that `digits` spell, however many."""
    if len(digits) < _SAFE_DIGITS:
        return int(digits)
    half = len(digits) // 2
    scale: int = 10**half
    return from_decimal(digits[:-half]) * scale + from_decimal(digits[-half:])
