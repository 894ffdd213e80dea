"""The names of handed-in files: as their authors wrote them, and in the order of a register."""

import re
import unicodedata
from collections.abc import Sequence
from zipfile import ZipInfo

from horsepath.notation.text import decode

__all__ = ["in_register_order", "legible", "names_in_zip"]

_IS_UTF8 = 0x800
_MOST_FOLDERS = 30  # Folders are sorted by recursion, and a zip may nest thousands.


def names_in_zip(members: Sequence[ZipInfo]) -> list[str]:
    """Return the members' names. Those that do not state their encoding are decoded together."""
    unstated = [member for member in members if not member.flag_bits & _IS_UTF8]
    data = "\n".join(each.orig_filename.replace("\n", " ") for each in unstated).encode("cp437")
    names = dict(zip(unstated, decode(data).split("\n"), strict=False))
    return [names.get(member, member.filename).replace("\\", "/") for member in members]


def legible(path: str) -> str:
    """Return `path` as plain text. A zip from Windows leaves names in GBK on Linux."""
    parts = [part for part in path.split("/") if part not in ("", ".", "..")]
    parts[_MOST_FOLDERS:-1] = []
    text = "/".join(
        decode(part.encode(errors="surrogateescape"))
        if re.search("[\udc80-\udcff]", part)
        else part
        for part in parts
    )
    composed = unicodedata.normalize("NFC", text)
    return "".join(c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in composed)


def in_register_order(name: str) -> list[str]:
    """Return a key by which 2.c comes before 10.c."""
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(20), name.casefold()).split("/")
