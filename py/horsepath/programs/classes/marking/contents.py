"""What each file that was handed in holds: source code, or something that cannot be run."""

import re
from collections.abc import Iterable, Iterator
from html import unescape
from pathlib import PurePosixPath
from typing import Literal, NamedTuple

from horsepath.errors import InputError, Note
from horsepath.notation.text import decode
from horsepath.programs.classes.marking.unpacking import Handed, unpacked
from horsepath.programs.toolchain.building import MOST_SOURCE

__all__ = ["HUSTOJ_HEADING", "File", "file_with_text", "natural_key", "read_files", "source_name"]

Kind = Literal["source", "header", "unreadable", "log", "attachment", "clutter"]
"""An `unreadable` file, such as a Word document, may hold a program. A `log` is HUSTOJ's export.
An `attachment`, such as a picture, may be named after a student, whereas `clutter` never is.
"""

HUSTOJ_HEADING = re.compile(r"([^\s:]+):Problem(-?[0-9]+):[^\r\n]*(?:\r\n?|\n)")

_SOURCES = {".c", ".cc", ".cpp", ".cxx", ".c++", ".java", ".py"}
_HEADERS = {".h", ".hh", ".hpp"}
_DOCUMENTS = {".doc", ".docx", ".wps", ".odt", ".rtf", ".pdf"}
_OTHER_ARCHIVES = {".rar", ".7z", ".tar", ".gz", ".tgz"}
_CODE = re.compile(
    r"""\#\s*include\s*[<"] | \bmain\s*\([^;{]{0,300}\{ | \b(?:input|print)\( | \bsys\.stdin\b
    | \bclass\s+Solution\b""",
    re.VERBOSE,
)
_BINARY = re.compile(r"\A(?:PK\x03\x04|%PDF-|\{\\rtf)|\x00\x00[^\x00]")
_CLUTTER = re.compile(
    r"""(?:^|/) (?: \.[^/]* | __MACOSX | __pycache__ | CMakeFiles | venv ) (?:/|$)
    | (?:^|/) (?: thumbs\.db | desktop\.ini | ~\$[^/]* | (?:makefile|readme|licen[cs]e)(?:\.\w+)*
    | (?:cmakelists|requirements)\.txt | (?:stdafx|pch|targetver)\.\w+ ) $""",
    re.VERBOSE | re.IGNORECASE,
)
_MOODLE_TEXT = re.compile(r"onlinetext[^/]*(?:/[^/]*)?\.html$")


class File(NamedTuple):
    """A file that has been read. `why` is any special reason why it cannot be run."""

    path: str
    kind: Kind
    text: str = ""
    why: Note | None = None
    batch: int = 0


def source_name(path: str) -> str:
    """Return `path` with the suffix that tells its language. Hydro adds the compiler's after it.

    >>> source_name("a.cc.cc17o2"), source_name("b.py.py3")
    ('a.cc', 'b.py')
    """
    return re.sub(r"(?<=\.cc)\.cc\w+$|(?<=\.py)\.py(?:py)?[0-9]$", "", path)


def natural_key(path: str) -> list[str]:
    """Return a key by which 2.c is sorted before 10.c."""
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(20), path.casefold()).split("/")


def _suffix(path: str) -> str:
    return PurePosixPath(source_name(path)).suffix.lower()


def read_files(handed: Iterable[Handed]) -> Iterator[File]:
    """Yield the files, and those in their zips. Only what may be source code is opened."""
    for each, fault in unpacked(handed):
        file = File(each.path, "unreadable", why=fault) if fault else _read(each)
        yield file._replace(batch=each.batch)


def _read(handed: Handed) -> File:
    path, suffix = handed.path, _suffix(handed.path)
    if _CLUTTER.search(path):
        return File(path, "clutter")
    if suffix in _DOCUMENTS | _OTHER_ARCHIVES:
        why = Note("handed_document" if suffix in _DOCUMENTS else "handed_other_archive")
        return File(path, "unreadable", why=why)
    is_online_text = _MOODLE_TEXT.search(path)
    if not (is_online_text or suffix in {*_SOURCES, *_HEADERS, ".txt", ""}):
        return File(path, "attachment")
    try:
        text = decode(handed.read())
    except InputError as error:
        code = "handed_no_program" if error.code == "not_text" else error.code
        return File(path, "unreadable", why=Note(code, **error.values))
    if suffix == ".txt" and HUSTOJ_HEADING.match(text):
        return File(path, "log", text)
    return file_with_text(path, _text_of_html(text) if is_online_text else text)


def file_with_text(path: str, text: str) -> File:
    """Return a file as source code, if its suffix or else its text says that it is."""
    suffix = _suffix(path)
    is_named_source = suffix in _SOURCES | _HEADERS
    if _BINARY.search(text) or not (is_named_source or _CODE.search(text)):
        return File(path, "unreadable" if is_named_source else "attachment")
    if len(text.encode()) > MOST_SOURCE:
        return File(path, "unreadable", why=Note("source_limit", kilobytes=MOST_SOURCE >> 10))
    if suffix in _HEADERS:
        return File(path, "header", text, Note("handed_header"))
    return File(path, "source", text)


def _text_of_html(html: str) -> str:
    """Return the code that a student pasted into Moodle's editor: its `pre` blocks, or else all."""
    blocks = re.findall(r"(?s)<pre\b[^>]*>.*?</pre>", html)
    code = "".join(blocks) if _CODE.search(unescape("".join(blocks))) else html
    lines = re.sub(r"(?:(?:<br\s*/?>)?</(?:p|div|pre|li)>|<br\s*/?>)\r?\n?", "\n", code)
    # The editor writes every < of the program as an entity, so any < that remains opens a tag.
    return unescape(re.sub("<[^<>]*>", "", lines)).replace("\xa0", " ")
