"""Decoding and normalising pasted or saved text. Everything that reads text starts here."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from horsepath.errors import InputError, Note
from horsepath.work import Work, reserve

MAX_BYTES = 32 * 2**20
_MAX_DIGITS = 40
_CHUNK = 16_384  # characters that are split at a time
_BYTES_PER_WORD = 150

_INVISIBLE = (
    "\u00ad\u034f\u061c\u180e\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e"
    "\u2060\u2061\u2062\u2063\u2064\u2066\u2067\u2068\u2069\ufe0e\ufe0f\ufeff\x00\x1a"
)
_SPACES = "\t\v\f\u00a0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
# Not NFKC, which would also read the ² of a footnote or the ① of a list as data.
_PLAIN: dict[int, str | int | None] = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, _INVISIBLE)),
    **dict.fromkeys(map(ord, _SPACES), " "),
    **dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2212\ufe63"), "-"),
    **str.maketrans(dict(zip("、。·【】“”‘’", ",..[]\"\"''", strict=True))),
    ord("…"): "...",
}
_LINE_END = re.compile("\r\r\n|\r\n|[\r\n\x85\u2028\u2029]")
_SEPARATOR = re.compile(
    r"""[\s,;()\[\]{}|"'`→⇒➔]+ | -{1,9}> | => | (?<=[)\]])\s*-+ | (?<=\d)-+(?=[A-Za-z(])
    | (?<=\s)-+(?=\s) | (?<=[A-Za-z]\d)(?=[A-Za-z]\d) | &nbsp;""",
    re.VERBOSE,
)
_AFTER_A_VALUE = re.compile(r"(?<=\d)[ ,;)\]|]|(?<=[A-Za-z]\d)[A-Za-z]\d|(?<=[^\s)\]-]) (?!-)")
_INTEGER = re.compile(r"([-+]?[0-9]+)(?:\.0*)?")
_FRACTION = re.compile(r"[-+]?(?:[0-9]+\.[0-9]*|\.[0-9]+|[0-9]+(?=[eE]))(?:[eE][-+]?[0-9]+)?")
_LOOK_ALIKES = str.maketrans("OolI", "0011")


class Line(NamedTuple):
    """A line of data after `plain`, with its number in the original text."""

    number: int
    text: str


def passed_over(lines: Sequence[Line]) -> list[Note]:
    """Returns a remark that `lines` were skipped, unless there are none."""
    if not lines:
        return []
    code = "lines_passed_over" if len(lines) > 1 else "line_passed_over"
    return [Note(code, numbers=[line.number for line in lines], text=lines[0].text)]


def require_size(length: int, megabytes: int = MAX_BYTES >> 20) -> None:
    """Refuses text that is past the limit."""
    if length > megabytes << 20:
        raise InputError("text_limit", megabytes=megabytes)


def decode(data: bytes) -> str:
    """Returns the text of a file in UTF-8, GBK or Windows-1252, or with a byte-order mark."""
    require_size(len(data))
    if data.isascii():  # the usual input need not wait for a library to load
        return data.decode()
    from horsepath.notation.charsets import recognised

    return recognised(data)


def as_text(value: object) -> str:
    """Validates a library argument as text. Bytes are decoded as a file's are."""
    if isinstance(value, bytes | bytearray | memoryview):
        return decode(bytes(value))
    if not isinstance(value, str):
        raise InputError("text_wanted", kind=type(value).__name__)
    return value


def split_lines(text: str) -> list[str]:
    """The lines of `text`, whatever ends them."""
    return text.split("\n") if text.isascii() and "\r" not in text else _LINE_END.split(text)


def each_line(text: str) -> Iterator[str]:
    """Like `split_lines`, but a chunk at a time, so as not to hold millions of lines at once."""
    begin = 0
    while end := _LINE_END.search(text, begin + _CHUNK):
        yield from split_lines(text[begin : end.end()])[:-1]
        begin = end.end()
    yield from split_lines(text[begin:])


def plain(text: str) -> str:
    """`text` without invisible characters, and with full-width ones and odd spaces as ASCII."""
    return text.translate(_PLAIN)


def words(line: str) -> list[str]:
    """The values on a plain line, whichever spaces, commas, brackets or arrows separate them.

    >>> words("(2,2)-(4,-3) -> a1-h8 e2e4")
    ['2', '2', '4', '-3', 'a1', 'h8', 'e2', 'e4']
    """
    line = re.sub(" {2,}", " ", line) if "  " in line else line
    return list(filter(None, _SEPARATOR.split(line)))


def words_work(line: str) -> Work[list[str]]:
    """Returns `words(plain(line))`, for a line so long that it needs a deadline and memory cap."""
    found: list[str] = []
    begin = 0
    while begin < len(line):
        cut = _AFTER_A_VALUE.search(line, begin + _CHUNK, begin + 2 * _CHUNK)
        end = cut.start() if cut else begin + 2 * _CHUNK
        found += words(plain(line[begin:end]))
        begin = end
        reserve(len(found) * _BYTES_PER_WORD)
        yield begin / len(line)
    return found


def integer(word: str, line: int | None = None) -> int:
    """Reads `word` as a whole number, or raises an `InputError` that says what is wrong with it."""
    if len(word) > _MAX_DIGITS:
        raise InputError("number_too_long", line, word=word)
    if match := _INTEGER.fullmatch(word):
        return int(match[1])
    if _FRACTION.fullmatch(word):
        raise InputError("not_whole", line, word=word)
    error = InputError("not_a_number", line, word=word)
    if _INTEGER.fullmatch(meant := word.translate(_LOOK_ALIKES)):
        error.hint = Note("look_alike", meant=meant)
    raise error
