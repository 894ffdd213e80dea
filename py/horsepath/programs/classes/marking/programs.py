"""Finding the programs among source files, and the files that each is made of."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from posixpath import basename, dirname, join, splitext
from typing import NamedTuple, get_args

from horsepath.errors import InputError
from horsepath.programs.classes.marking.contents import (
    FileKind,
    UnreadUpload,
    Upload,
    natural_key,
    read_files,
)
from horsepath.programs.source.files import HEADERS, joined
from horsepath.programs.source.languages import SUFFIXES

_INCLUDE = re.compile(r'(?m)^[ \t]*#\s*include\s*"(?:[^"]*/)?([^"]+)"')
_IMPORT = re.compile(
    r"(?m)(?:^|;)[ \t\ufeff]*(?:try:[ \t]*)?(?:from[ \t.]+(\w+)|import[ \t]+([\w., \t]+))"
)
_COMMENT = re.compile(r'"(?:\\.|[^"\\\n])*"|//.*|/\*(?s:.*?)(?:\*/|\Z)')  # or a string
_MAIN = re.compile(r"\b(?:_t)?main\s*\([^;{]{0,300}\{")
_READS = re.compile(r"\binput\s*\(|\bstdin\b|\bopen\(0")
_RUNS_AT_TOP_LEVEL = re.compile(r"(?m)^(?:if\b|for\b|while\b|\w+\()")
_TEST = re.compile(
    r"(?:^|/)(?:tests/|test_|(?:tests|conftest|setup|__init__)\.py)[^/]*$|_test\.\w+$"
)


class Chosen(NamedTuple):
    """A student's program, whose `code` is the text of its `parts`, or None if there is none."""

    main: Upload
    code: str | None
    parts: Sequence[Upload]
    others: Sequence[Upload] = ()
    """The other programs that were handed in with it."""


def _has_main(file: Upload) -> bool:
    return file.suffix != "py" and bool(_MAIN.search(_COMMENT.sub(" ", file.text)))


def is_whole(file: Upload) -> bool:
    """Returns whether `file` can run without being called by another."""
    return SUFFIXES.get(file.suffix) in ("python", None) or _has_main(file)


def _names_used(file: Upload, builtin: Container[str]) -> Iterator[str]:
    for header in _INCLUDE.findall(file.text):
        yield from (header, f"{splitext(header)[0]}.c", f"{splitext(header)[0]}.cpp")
    for module, modules in _IMPORT.findall(file.text):
        names = re.findall(r"(?:^|,)\s*(\w+)", module or modules)
        yield from (f"{name}.py" for name in names if name not in builtin)


def companions_of(files: Sequence[Upload], builtin: Container[str] = ()) -> dict[str, list[Upload]]:
    """Returns, for each file's path, the files beside it that it uses, directly or not.

    A Python module whose name is among the `builtin` ones does not count.
    """
    sources = (file for file in files if file.kind in ("source", "header"))
    usable = {file.path: file for file in sources if not _has_main(file)}
    found = {}
    for file in files:
        reached = [file]
        for each in reached:
            for name in _names_used(each, builtin):
                if (used := usable.get(join(dirname(each.path), name))) and used not in reached:
                    reached.append(used)
        found[file.path] = reached[1:]
    return found


def _is_test(file: Upload, companions: Sequence[Upload]) -> bool:
    """Returns whether its path says so. A test.py counts if it imports a whole program."""
    readers = (each for each in companions if each.suffix == "py" and _READS.search(each.text))
    imports_program = any(_RUNS_AT_TOP_LEVEL.search(each.text) for each in readers)
    is_named_test = basename(file.path).startswith("test")
    return bool(_TEST.search(file.path)) or (is_named_test and imports_program)


def programs_among(files: Sequence[Upload], builtin: Container[str] = ()) -> list[Upload]:
    """Returns the sources that no other uses. Tests count only where nothing else can run."""
    sources = [file for file in files if file.kind == "source"]
    companions = companions_of(files, builtin)
    own = [file for file in sources if not _is_test(file, companions[file.path])]
    if any(is_whole(file) or "Solution" in file.text for file in own):
        sources = own
    used = {each.path for file in sources for each in companions[file.path]}
    return [file for file in sources if file.path not in used] or sources


def _preference(file: Upload) -> tuple[bool, bool, list[str]]:
    """Ranks a source file above pasted text, then a whole program, then v2 above v1."""
    is_named = file.suffix not in ("", "txt", "html")
    return is_named, is_whole(file), natural_key(splitext(file.source_path)[0])


def _parts(main: Upload, files: Sequence[Upload]) -> list[Upload]:
    """Returns the files that make up the program of `main`, in the order of display."""
    if main.suffix == "py":
        return [main, *companions_of(files)[main.path]]
    if SUFFIXES.get(main.suffix) not in ("c", "cpp"):
        return [main]
    # A C project links all its sources, whether or not they have a header.
    sources = [file for file in files if file.kind == "source" and file.suffix != "java"]
    linked = [file for file in sources if is_whole(main) and not is_whole(file)]
    headers = [file for file in files if file.kind == "header"]
    by_name: dict[str, Upload] = {}
    for file in *headers, *linked, main:
        if basename(file.path) not in by_name or dirname(file.path) == dirname(main.path):
            by_name[basename(file.path)] = file
    return [*by_name.values()]


def chosen_program(files: Sequence[Upload]) -> Chosen:
    """Returns the program that is marked among one student's files."""
    if not (programs := programs_among(files)):
        shown = min(files, key=lambda file: get_args(FileKind).index(file.kind))
        return Chosen(shown, None, [shown])
    main = max(programs, key=_preference)
    parts = _parts(main, files)
    texts = {basename(file.source_path): file.text for file in parts}
    others = [f for f in programs if f not in parts and (is_whole(f) or not is_whole(main))]
    return Chosen(main, joined(texts) if len(parts) > 1 else main.text, parts, others)


def _without_tests(files: list[Upload]) -> list[Upload]:
    """Leaves out Python files such as test.py, unless they are imported or alone read the input."""
    python = [file for file in files if file.suffix == "py"]
    tests = [file for file in python if basename(file.path).startswith("test")]
    own = [file for file in python if file not in tests and not _TEST.search(file.path)]
    readers = {file for file in python if _READS.search(file.text)}
    if not own or (readers and readers.isdisjoint(own)):
        return files
    companions = companions_of(files)
    used = {each for file in own for each in companions[file.path]}
    return [file for file in files if file not in tests or file in used]


def only_program(handed: Iterable[UnreadUpload]) -> tuple[str, str]:
    """Returns the main file's name and the whole text of the one program in a project."""
    files = [file for file in read_files(handed) if file.suffix in (*SUFFIXES, *HEADERS)]
    files = _without_tests(files)
    if programs := programs_among(files):
        main, code, parts, _ = chosen_program(files)
        if code is not None and all(file in parts for file in programs):
            return basename(main.source_path), code
    raise InputError("not_one_program")
