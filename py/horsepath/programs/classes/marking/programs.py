"""Finding the programs among source files, and the files that each is made of."""

import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from horsepath.errors import InputError, Note
from horsepath.programs.classes.marking.contents import File, natural_key, read_files, source_name
from horsepath.programs.classes.marking.unpacking import Handed
from horsepath.programs.source.files import joined, split
from horsepath.programs.source.languages import Source

__all__ = ["chosen_program", "companions_of", "is_whole", "only_program", "programs_among"]

_USES = re.compile(r'(?m)^[ \t]*(?:#\s*include\s*"(?:[^"]*/)?([^"]+)"|(?:from|import)\s+(\w+))')
_MAIN = re.compile(r"\b(?:_t)?main\s*\([^;{]{0,300}\{")
_TEST = re.compile(r"(?:^|/)(?:tests/|test_|conftest\.py|setup\.py|__init__\.py)[^/]*$|_test\.\w+$")
_MOST_RELEVANT_FIRST = "source", "unreadable", "header", "attachment", "clutter"


class Chosen(NamedTuple):
    """A student's program. `content` is the text of its `parts`, or why `main` cannot be run."""

    main: File
    content: str | Note
    parts: Sequence[File]
    others: Sequence[File] = ()
    """The other programs that were handed in with it."""


def is_whole(file: File) -> bool:
    """Return whether `file` can run without being called by another."""
    return not file.path.lower().endswith((".c", ".cpp", ".java")) or bool(_MAIN.search(file.text))


def companions_of(files: Sequence[File]) -> dict[str, list[File]]:
    """Return, for each file's path, the files beside it that it uses, directly or not."""
    sources = (file for file in files if file.kind in ("source", "header"))
    usable = {file.path: file for file in sources if not _MAIN.search(file.text)}

    def used_by(file: File) -> Iterator[File]:
        folder = file.path[: file.path.rfind("/") + 1]
        for header, module in _USES.findall(file.text):
            stem = header.rpartition(".")[0]
            names = [header, f"{stem}.c", f"{stem}.cpp"] if header else [f"{module}.py"]
            if module not in sys.stdlib_module_names:
                yield from (usable[folder + name] for name in names if folder + name in usable)

    found = {}
    for file in files:
        reached = [file]
        for each in reached:
            reached += [used for used in dict.fromkeys(used_by(each)) if used not in reached]
        found[file.path] = reached[1:]
    return found


def programs_among(files: Sequence[File]) -> list[File]:
    """Return the sources that no other uses. Tests count only where there is nothing else."""
    sources = [file for file in files if file.kind == "source"]
    sources = [file for file in sources if not _TEST.search(file.path)] or sources
    companions = companions_of(files)
    used = {each.path for file in sources for each in companions[file.path]}
    return [file for file in sources if file.path not in used] or sources


def _preference(file: File) -> tuple[bool, bool, list[str]]:
    """Rank a source file above pasted text, then a whole program, then v2 above v1."""
    path = PurePosixPath(source_name(file.path))
    is_named = path.suffix not in ("", ".txt", ".html")
    return is_named, is_whole(file), natural_key(str(path.with_suffix("")))


def chosen_program(files: Sequence[File]) -> Chosen:
    """Return the program that is marked among one student's files."""
    if not (programs := programs_among(files)):
        shown = min(files, key=lambda file: _MOST_RELEVANT_FIRST.index(file.kind))
        return Chosen(shown, shown.why or Note("handed_no_program"), [shown])
    main = max(programs, key=_preference)
    others = [file for file in programs if file != main and (is_whole(file) or not is_whole(main))]
    parts = [
        file
        for file in files
        if file.kind in ("source", "header")
        and file.path.endswith(".py") == main.path.endswith(".py")
        and (file == main or not (file in others or _MAIN.search(file.text)))
    ]
    name, text = joined((file.path, file.text) for file in parts) or ("", "")
    if name != PurePosixPath(main.path).name or text == main.text:
        return Chosen(main, main.text, [main], others)
    names = split(Source("c", text))
    return Chosen(main, text, [f for f in parts if PurePosixPath(f.path).name in names], others)


def only_program(handed: Iterable[Handed]) -> tuple[str, str]:
    """Return the main file's name and the whole text of the one program in a project."""
    sources = (file for file in read_files(handed) if file.kind in ("source", "header"))
    if program := joined((file.path, file.text) for file in sources):
        return program
    raise InputError("not_one_program")
