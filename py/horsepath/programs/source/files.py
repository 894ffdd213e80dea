"""A program of several files is kept as one text, with a heading line before each file.

That way it is edited, stored, parsed and fixed like any other program, and a line is one number.
It is split again only to be compiled.
"""

import ast
from collections.abc import Iterable
from pathlib import PurePosixPath

from horsepath.programs.source.languages import SUFFIXES, Source

__all__ = ["joined", "place_of", "split"]

_RULE = "======"
_KEPT = (*SUFFIXES, "h", "hpp", "hh")
_SINGLE_NAMES = {"c": "main.c", "cpp": "main.cpp", "python": "main.py", "java": "Main.java"}


def joined(files: Iterable[tuple[str, str]]) -> tuple[str, str] | None:
    """Returns the main file's name and the text of the one program among these names and texts.

    Returns None if there is no program, or more than one.

    >>> print(joined([("lab/board.py", "N = 8"), ("lab/horse.py", "import board")])[1], end="")
    # ====== horse.py ======
    import board
    # ====== board.py ======
    N = 8
    """
    paths = [(PurePosixPath(name.replace("\\", "/")), text) for name, text in files]
    texts = {path.name: text for path, text in paths if _suffix(path.name) in _KEPT}
    sources = [name for name in texts if _suffix(name) in SUFFIXES]
    if len(sources) < sum(_suffix(path.name) in SUFFIXES for path, _ in paths):
        return None  # two folders hold a source of the same name
    is_python = all(_suffix(name) == "py" for name in sources)
    programs = _python_programs(texts, sources) if is_python else _c_programs(texts, sources)
    if len(programs) != 1:
        return None
    main, names = programs[0]
    if len(names) == 1:
        return main, texts[main]
    comment = "#" if is_python else "//"
    parts = (f"{comment} {_RULE} {name} {_RULE}\n{texts[name].rstrip()}\n" for name in names)
    return main, "".join(parts)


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


def place_of(text: str, line: int) -> tuple[str, int]:
    """Returns the file that holds `line`, if there are several, and the line's number there."""
    for number, each in reversed([*enumerate(text.split("\n")[: line - 1], 1)]):
        if name := _heading(each):
            return name, line - number
    return "", line


def _suffix(name: str) -> str:
    return PurePosixPath(name).suffix[1:].lower()


def _heading(line: str) -> str:
    """Returns the file's name if `line` is a heading. A path or an option does not count."""
    comment, _, rest = line.strip().partition(f" {_RULE} ")
    name = rest.removesuffix(f" {_RULE}")
    is_plain = not {*name} & {*"/\\:\0"} and not name.startswith(("-", "@"))
    is_heading = comment in ("#", "//") and name != rest and is_plain
    return name if is_heading and _suffix(name) in _KEPT else ""


def _c_programs(texts: dict[str, str], sources: list[str]) -> list[tuple[str, list[str]]]:
    """Returns each main file with its program's files: headers first, and itself last."""
    mains = [name for name in sources if "main(" in "".join(texts[name].split())]
    if len(sources) > 1 and any(_suffix(name) in ("py", "java") for name in sources):
        return []
    headers = [name for name in texts if name not in sources]
    others = [name for name in sources if name not in mains]
    return [
        (main, [*headers, *(name for name in others if name != main), main])
        for main in mains or sources
    ]


def _python_programs(texts: dict[str, str], sources: list[str]) -> list[tuple[str, list[str]]]:
    """Returns each file that no other imports, with all that it imports, however indirectly."""
    kept = [name for name in sources if not name.startswith(("test", "setup.", "__init__"))]
    imports = {name: [m for m in _imports(texts[name]) if m in texts] for name in sources}
    programs = []
    for main in kept or sources:
        if not any(main in imports[other] for other in kept if other != main):
            names = [main]
            for name in names:
                names += [module for module in imports[name] if module not in names]
            programs.append((main, names))
    return programs


def _imports(text: str) -> list[str]:
    try:
        nodes = [*ast.walk(ast.parse(text.lstrip("\ufeff")))]
    except (SyntaxError, ValueError, RecursionError):
        return []
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    return [f"{name}.py" for name in dict.fromkeys(names)]
