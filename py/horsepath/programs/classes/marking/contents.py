"""Reading the files that were handed in, and the zips among them. Nothing is written to a disk."""

import re
import unicodedata
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from html import unescape
from io import BytesIO
from posixpath import splitext
from typing import IO, Literal, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from horsepath.errors import InputError, Note
from horsepath.notation.text import decode
from horsepath.programs.source.files import HEADERS
from horsepath.programs.source.languages import SUFFIXES
from horsepath.programs.toolchain.building import MOST_SOURCE

FileKind = Literal["source", "unreadable", "header", "attachment", "clutter", "log"]
"""An `unreadable` file, such as a Word document, may hold a program. A `log` is HUSTOJ's export.
An `attachment`, such as a picture, may be named after a student, whereas `clutter` never is.
A student without a program is listed with their file of the earliest kind.
"""

MOST_FILES, MOST_BYTES = 5000, 256 * 2**20

_DEEPEST = 4  # zips in zips
_MOST_FOLDERS = 30  # Folders are sorted by recursion, and a zip may nest thousands.
_HAS_PASSWORD, _IS_UTF8 = 0x1, 0x800  # among the flags of a zip's member
_DAMAGE = BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError
_NEVER_OPENED = {
    **dict.fromkeys(("doc", "docx", "wps", "odt", "rtf", "pdf"), "handed_document"),
    **dict.fromkeys(("rar", "7z", "tar", "gz", "tgz"), "handed_other_archive"),
}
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
_HUSTOJ_LOG = re.compile(r"[^\s:]+:Problem-?[0-9]+:.*[\r\n]")
_MOODLE_TEXT = re.compile(r"onlinetext[^/]*(?:/[^/]*)?\.html$")


class UnreadUpload(NamedTuple):
    """A file that has not been read yet. Its `path` has forward slashes, and runs through zips."""

    path: str
    size: int
    open: Callable[[], IO[bytes]]
    batch: int = 0
    """Which of the teacher's paths it came from. A later path may hold a later attempt."""

    def read(self) -> bytes:
        """Returns its bytes, but no more than its declared size."""
        with self.open() as file:
            return file.read(self.size)


class Upload(NamedTuple):
    """A file that has been read. `why` is the reason to give if it cannot be run."""

    path: str
    kind: FileKind = "unreadable"
    text: str = ""
    why: Note = Note("handed_no_program")
    batch: int = 0

    @property
    def source_path(self) -> str:
        """Its path without the compiler's name, which Hydro appends as in `a.cc.cc17o2`."""
        return re.sub(r"(?<=\.cc)\.cc\w+$|(?<=\.py)\.py(?:py)?[0-9]$", "", self.path)

    @property
    def suffix(self) -> str:
        return splitext(self.source_path)[1][1:].lower()

    def holding(self, text: str) -> "Upload":
        """Returns the file with this `text`. Its suffix or the text may show it to be source."""
        is_named_source = self.suffix in (*SUFFIXES, *HEADERS)
        if _BINARY.search(text) or not (is_named_source or _CODE.search(text)):
            return self._replace(kind="unreadable" if is_named_source else "attachment")
        if len(text.encode()) > MOST_SOURCE:
            return self._replace(why=Note("source_limit", kilobytes=MOST_SOURCE >> 10))
        if self.suffix in HEADERS:
            return self._replace(kind="header", text=text, why=Note("handed_header"))
        return self._replace(kind="source", text=text)


def natural_key(path: str) -> list[str]:
    """Returns a key by which 2.c is sorted before 10.c."""
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(20), path.casefold()).split("/")


def read_files(handed: Iterable[UnreadUpload]) -> Iterator[Upload]:
    """Yields the files, and those in their zips. Past a limit, raise before reading any more."""
    count = size = 0

    def walk(files: Iterable[UnreadUpload], depth: int) -> Iterator[Upload]:
        nonlocal count, size
        counted = []
        for file in files:
            count, size = count + 1, size + file.size
            if count > MOST_FILES:
                raise InputError("class_files_limit", most=MOST_FILES)
            if size > MOST_BYTES:
                raise InputError("class_size_limit", megabytes=MOST_BYTES >> 20)
            counted.append(file._replace(path=_legible(file.path)))
        for file in counted:
            if isinstance(found := _contents(file, depth), Upload):
                yield found._replace(batch=file.batch)
                continue
            if not depth:  # The teacher's own zip counts only by what it holds.
                count, size = count - 1, size - file.size
            yield from walk(found, depth + 1)

    return walk(handed, 0)


def _legible(path: str) -> str:
    """Returns `path` as printable text. A zip from Windows leaves names in GBK on Linux."""
    parts = [part for part in path.split("/") if part not in ("", ".", "..")]
    parts[_MOST_FOLDERS:-1] = []
    for at, part in enumerate(parts):
        if re.search("[\udc80-\udcff]", part):
            parts[at] = decode(part.encode(errors="surrogateescape"))
    composed = unicodedata.normalize("NFC", "/".join(parts))
    return "".join(c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in composed)


def _contents(handed: UnreadUpload, depth: int) -> Upload | list[UnreadUpload]:
    """Returns the members of a zip, or else the file itself. An error makes it unreadable."""
    is_zip = handed.path.lower().endswith(".zip") and "__MACOSX/" not in handed.path
    try:
        return _members(handed, depth) if is_zip else _read(handed)
    except InputError as error:
        why = Note("handed_no_program" if error.code == "not_text" else error.code, **error.values)
    except OSError as error:
        why = Note("handed_unreadable", why=error.strerror or error)
    except _DAMAGE:
        why = Note("handed_damaged")
    return Upload(handed.path, why=why)


def _members(handed: UnreadUpload, depth: int) -> list[UnreadUpload]:
    if depth == _DEEPEST:
        raise InputError("handed_too_deep", most=_DEEPEST)
    archive = ZipFile(BytesIO(handed.read()))
    # Names that do not state their encoding are decoded together, which is more reliable.
    unstated = [member for member in archive.infolist() if not member.flag_bits & _IS_UTF8]
    lines = "\n".join(member.orig_filename.replace("\n", " ") for member in unstated)
    names = dict(zip(unstated, decode(lines.encode("cp437")).split("\n"), strict=False))
    members = []
    for member in archive.infolist():
        name = names.get(member, member.filename).replace("\\", "/")
        if not name.endswith("/"):
            path, opener = f"{handed.path}/{name}", partial(_opened, archive, member)
            members.append(UnreadUpload(path, member.file_size, opener, handed.batch))
    if not members:
        raise InputError("handed_empty_zip")
    return members


def _opened(archive: ZipFile, member: ZipInfo) -> IO[bytes]:
    """Opens a member. Other compressions ignore its declared size, and the page lacks them."""
    if member.flag_bits & _HAS_PASSWORD:
        raise InputError("handed_locked")
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise InputError("handed_other_archive")
    return archive.open(member)


def _read(handed: UnreadUpload) -> Upload:
    """Returns the file with its kind. Only what may be source code is opened."""
    file = Upload(handed.path)
    if _CLUTTER.search(file.path):
        return file._replace(kind="clutter")
    if file.suffix in _NEVER_OPENED:
        return file._replace(why=Note(_NEVER_OPENED[file.suffix]))
    if _MOODLE_TEXT.search(file.path):
        return file.holding(_code_in_html(decode(handed.read())))
    if file.suffix not in (*SUFFIXES, *HEADERS, "txt", ""):
        return file._replace(kind="attachment")
    text = decode(handed.read())
    is_log = file.suffix == "txt" and _HUSTOJ_LOG.match(text)
    return Upload(file.path, "log", text) if is_log else file.holding(text)


def _code_in_html(html: str) -> str:
    """Returns the code that a student pasted into Moodle: its `pre` blocks, or else all of it."""
    blocks = re.findall(r"(?s)<pre\b[^>]*>.*?</pre>", html)
    code = "".join(blocks) if _CODE.search(unescape("".join(blocks))) else html
    lines = re.sub(r"(?:(?:<br\s*/?>)?</(?:p|div|pre|li)>|<br\s*/?>)\r?\n?", "\n", code)
    # The editor writes every < of the program as an entity, so any < that remains opens a tag.
    return unescape(re.sub("<[^<>]*>", "", lines)).replace("\xa0", " ")
