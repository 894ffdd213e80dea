"""Opening zips, and the zips in them, within limits. Nothing is unpacked onto a disk."""

import re
import unicodedata
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from io import BytesIO
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from horsepath.errors import InputError, Note
from horsepath.notation.text import decode

__all__ = ["MOST_BYTES", "MOST_FILES", "Handed", "files_in", "unpacked"]

MOST_FILES, MOST_BYTES = 5000, 256 * 2**20

_DEEPEST = 4  # zips in zips
_MOST_FOLDERS = 30  # Folders are sorted by recursion, and a zip may nest thousands.
_HAS_PASSWORD, _IS_UTF8 = 0x1, 0x800  # among a member's flags
_DAMAGE = BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError


class Handed(NamedTuple):
    """A file that was handed in. Its `path` has forward slashes, and goes on through zips."""

    path: str
    size: int
    open: Callable[[], IO[bytes]]
    batch: int = 0
    """Which of the teacher's paths it came from. A later path may hold a later attempt."""

    def read(self) -> bytes:
        """Return its bytes, or raise an `InputError` that says why they cannot be read."""
        try:
            with self.open() as file:
                return file.read(self.size)
        except InputError:
            raise
        except OSError as error:
            raise InputError("handed_unreadable", why=error.strerror or error) from None
        except _DAMAGE:
            raise InputError("handed_damaged") from None


def files_in(data: bytes, listing: Iterable[tuple[str, int]]) -> Iterator[Handed]:
    """Yield the files whose bytes follow one another in `data`, given their paths and sizes."""
    view, begin = memoryview(data), 0
    for path, size in listing:
        yield Handed(path, size, partial(BytesIO, view[begin : begin + size]))
        begin += size


def unpacked(handed: Iterable[Handed]) -> Iterator[tuple[Handed, Note | None]]:
    """Yield each file, which must be read before the next; or a zip, with why it was not opened."""
    count = size = 0

    def walk(files: Iterable[Handed], depth: int) -> Iterator[tuple[Handed, Note | None]]:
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
            is_zip = file.path.lower().endswith(".zip") and "__MACOSX/" not in file.path
            with ExitStack() as opened:
                members = _members(file, opened, depth) if is_zip else None
                if not isinstance(members, list):
                    yield file, members
                    continue
                if not depth:  # The teacher's own zip counts only by what it holds.
                    count, size = count - 1, size - file.size
                yield from walk(members, depth + 1)

    return walk(handed, 0)


def _legible(path: str) -> str:
    """Return `path` as printable text. A zip from Windows leaves names in GBK on Linux."""
    parts = [part for part in path.split("/") if part not in ("", ".", "..")]
    parts[_MOST_FOLDERS:-1] = []
    for at, part in enumerate(parts):
        if re.search("[\udc80-\udcff]", part):
            parts[at] = decode(part.encode(errors="surrogateescape"))
    composed = unicodedata.normalize("NFC", "/".join(parts))
    return "".join(c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in composed)


def _members(file: Handed, opened: ExitStack, depth: int) -> list[Handed] | Note:
    """Return the files in a zip, or why it cannot be opened."""
    if depth == _DEEPEST:
        return Note("handed_too_deep", most=_DEEPEST)
    try:
        stream = BytesIO(file.read()) if depth else opened.enter_context(file.open())
        archive = opened.enter_context(ZipFile(stream))
        # Names that do not state their encoding are decoded together, which is more reliable.
        unstated = [member for member in archive.infolist() if not member.flag_bits & _IS_UTF8]
        lines = "\n".join(member.orig_filename.replace("\n", " ") for member in unstated)
        names = dict(zip(unstated, decode(lines.encode("cp437")).split("\n"), strict=False))
    except InputError as error:
        return Note(error.code, **error.values)
    except (OSError, *_DAMAGE):
        return Note("handed_damaged")
    members = []
    for member in archive.infolist():
        name = names.get(member, member.filename).replace("\\", "/")
        if not name.endswith("/"):
            opener = partial(_opened, archive, member)
            members.append(Handed(f"{file.path}/{name}", member.file_size, opener, file.batch))
    return members or Note("handed_empty_zip")


def _opened(archive: ZipFile, member: ZipInfo) -> IO[bytes]:
    """Open a member. Other compressions ignore its declared size, and the page lacks them."""
    if member.flag_bits & _HAS_PASSWORD:
        raise InputError("handed_locked")
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise InputError("handed_other_archive")
    return archive.open(member)
