"""Values as C++ writes them."""

from collections.abc import Iterable

from horsepath.board import Square

__all__ = ["pair", "pairs", "quoted"]

_ESCAPES = {"\n": "\\n", "\t": "\\t", '"': '\\"', "\\": "\\\\", "?": "\\?"}  # ??/ is a trigraph


def quoted(text: str) -> str:
    r"""A string literal in ASCII, which any compiler reads as the same bytes.

    >>> print(quoted('"无"\n'))
    "\"\346\227\240\"\n"
    """
    written = (
        _ESCAPES.get(chr(byte)) or (chr(byte) if 32 <= byte < 127 else f"\\{byte:03o}")
        for byte in text.encode()
    )
    return f'"{"".join(written)}"'


def pair(square: Square) -> str:
    """A square or a step."""
    return f"{{{square[0]}, {square[1]}}}"


def pairs(squares: Iterable[Square]) -> str:
    """A list of them."""
    return f"{{{', '.join(map(pair, squares))}}}"
