"""A program of several files is kept as one text, with a heading line before each file.

That way it is edited, stored, parsed and fixed like any other program, and a line is one number.
It is split again only to be compiled.
"""

from collections.abc import Mapping
from posixpath import splitext

from horsepath.programs.source.languages import SUFFIXES, Source

HEADERS = "h", "hh", "hpp"

_RULE = "======"
_SINGLE_NAMES = {"c": "main.c", "cpp": "main.cpp", "python": "main.py", "java": "Main.java"}


def joined(texts: Mapping[str, str]) -> str:
    """Returns the one text of a program, given the text of each of its files by name.

    >>> print(joined({"horse.py": "import board", "board.py": "N = 8"}), end="")
    # ====== horse.py ======
    import board
    # ====== board.py ======
    N = 8
    """
    comment = "#" if all(name.lower().endswith(".py") for name in texts) else "//"
    return "".join(f"{comment} {_RULE} {name} {_RULE}\n{texts[name].rstrip()}\n" for name in texts)


def split(source: Source) -> dict[str, str]:
    """Returns each file by its name, after as many empty lines as keep its lines' numbers."""
    lines = source.text.split("\n")
    starts = [(number, name) for number, line in enumerate(lines) if (name := _heading(line))]
    if not starts or source.language == "java":
        return {_SINGLE_NAMES[source.language]: source.text}
    begins = [0, *(number for number, _ in starts[1:])]
    return {
        name: "\n" * begin + "\n".join(lines[begin:end]) + "\n"
        for (_, name), begin, end in zip(starts, begins, [*begins[1:], len(lines)], strict=True)
    }


def place_of(text: str, line: int | None) -> tuple[str, int | None]:
    """Returns the file that holds `line`, if there are several, and the line's number there."""
    above = text.split("\n")[: line - 1] if line else []
    for number, each in enumerate(reversed(above), 1):
        if name := _heading(each):
            return name, number
    return "", line


def place_text(text: str, line: int | None) -> str:
    """Returns "FILE:LINE" if the program has several files, and otherwise ""."""
    file, number = place_of(text, line)
    return f"{file}:{number}" if file else ""


def _heading(line: str) -> str:
    """Returns the file's name if `line` is a heading. A path or an option does not count."""
    comment, _, rest = line.strip().partition(f" {_RULE} ")
    name = rest.removesuffix(f" {_RULE}")
    is_plain = not {*name} & {*"/\\:\0"} and not name.startswith(("-", "@"))
    is_heading = comment in ("#", "//") and name != rest and is_plain
    return name if is_heading and splitext(name)[1][1:].lower() in (*SUFFIXES, *HEADERS) else ""
