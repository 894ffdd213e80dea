"""Looking into zips, and the zips in them, within limits. Nothing is unpacked onto a disk."""

import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from io import BytesIO
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from horsepath.errors import InputError, Note
from horsepath.programs.classes.marking.names import legible, names_in_zip

__all__ = ["DEEPEST", "MOST_BYTES", "MOST_FILES", "Allowance", "Handed", "unpacked"]

MOST_FILES, MOST_BYTES, DEEPEST = 5000, 256 * 2**20, 4

_IS_LOCKED = 1
_DAMAGE = BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError


class Handed(NamedTuple):
    """A file that was handed in. Its `path` has forward slashes, and goes on through zips."""

    path: str
    size: int
    open: Callable[[], IO[bytes]]
    batch: int = 0
    """Which of the teacher's paths it came from. A later one may hold a student's later work."""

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


class Allowance:
    """What is left of the limits."""

    def __init__(self) -> None:
        self._files, self._bytes = MOST_FILES, MOST_BYTES

    def spend(self, files: Iterable[Handed]) -> list[Handed]:
        """Return `files`, or raise an `InputError` at the first that passes a limit."""
        taken = []
        for file in files:
            self._files, self._bytes = self._files - 1, self._bytes - file.size
            if self._files < 0:
                raise InputError("class_files_limit", most=MOST_FILES)
            if self._bytes < 0:
                raise InputError("class_size_limit", megabytes=MOST_BYTES >> 20)
            taken.append(file)
        return taken

    def refund(self, archive: Handed) -> None:
        """Stop counting a zip that the teacher gave, since what it holds is counted instead."""
        self._files, self._bytes = self._files + 1, self._bytes + archive.size


def unpacked(
    files: Iterable[Handed], allowance: Allowance, depth: int = 0
) -> Iterator[tuple[Handed, Note | None]]:
    """Yield each file, which must be read before the next; or a zip, with why it was not opened."""
    for file in allowance.spend(each._replace(path=legible(each.path)) for each in files):
        if not file.path.lower().endswith(".zip") or "__MACOSX/" in file.path:
            yield file, None
        elif depth == DEEPEST:
            yield file, Note("handed_too_deep", most=DEEPEST)
        else:
            with ExitStack() as opened:
                members = _members(file, opened, is_nested=depth > 0)
                if isinstance(members, Note):
                    yield file, members
                    continue
                if not depth:
                    allowance.refund(file)
                yield from unpacked(members, allowance, depth + 1)


def _members(file: Handed, opened: ExitStack, is_nested: bool) -> list[Handed] | Note:
    try:
        stream = BytesIO(file.read()) if is_nested else opened.enter_context(file.open())
        archive = opened.enter_context(ZipFile(stream))
        names = names_in_zip(archive.infolist())
    except InputError as error:
        return Note(error.code, **error.values)
    except (OSError, *_DAMAGE):
        return Note("handed_damaged")
    return [
        Handed(
            f"{file.path}/{name}", member.file_size, partial(_opened, archive, member), file.batch
        )
        for member, name in zip(archive.infolist(), names, strict=True)
        if not name.endswith("/")
    ] or Note("handed_empty_zip")


def _opened(archive: ZipFile, member: ZipInfo) -> IO[bytes]:
    """Open a member. The page has no other methods, and they would ignore the declared size."""
    if member.flag_bits & _IS_LOCKED:
        raise InputError("handed_locked")
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise InputError("handed_other_archive")
    return archive.open(member)
