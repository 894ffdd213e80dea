"""Reading one student's project: a few files, a folder or a zip that hold one program."""

from collections.abc import Iterable

from horsepath.errors import InputError
from horsepath.programs.classes.marking.contents import read_file
from horsepath.programs.classes.marking.unpacking import Allowance, Handed, unpacked
from horsepath.programs.source.files import joined

__all__ = ["program_among"]


def program_among(handed: Iterable[Handed]) -> tuple[str, str]:
    """Returns the name of the main file, and the text of the whole program."""
    files = [read_file(each) for each, fault in unpacked(handed, Allowance()) if not fault]
    program = joined((each.path, each.text) for each in files if each.kind in ("source", "header"))
    if program is None:
        raise InputError("not_one_program")
    return program
