"""Sorting loose files and folders by student.

A folder is one student's, or is shared by several. In doubt it counts as shared, because the
teacher notices an extra row at once, but not a missing one.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import PurePosixPath
from typing import NamedTuple

from horsepath.programs.classes.marking.contents import File, source_name
from horsepath.programs.classes.marking.people import (
    count_people,
    is_group,
    is_late,
    is_person,
    name_words,
)
from horsepath.programs.classes.marking.programs import (
    chosen_program,
    companions_of,
    is_whole,
    programs_among,
)

__all__ = ["HandIn", "sorted_by_student"]

_REPOSITORY = re.compile(r"\.git|licen[cs]e", re.IGNORECASE)
_TEACHERS_OWN = (".in", ".out", ".ans", ".csv", ".xls", ".xlsx")
_MOST_OWN_PROGRAMS = 3  # A folder with more is shared, whatever it is called.


class HandIn(NamedTuple):
    """The files that a student handed in at one time. `above` is the folder above them."""

    student: str
    files: Sequence[File]
    above: str
    groups: frozenset[str] = frozenset()
    """The words, such as a folder's name, that tell this student from another of the same name."""
    problem: str = ""
    """What the judge that exported the files calls the problem."""


def _names(file: File) -> list[str]:
    """Return the names along the path of `file`, without the suffixes of it and of its zips."""
    *folders, name = source_name(file.path).split("/")
    return [*(re.sub(r"(?i)\.zip$", "", each) for each in folders), PurePosixPath(name).stem]


class _Entry:
    """A file, or a folder with all its `files`. Its name is at `depth` in their paths.

    An entry `is_top` if it holds all the work that the teacher gave.
    """

    def __init__(self, files: list[File], depth: int = -1) -> None:
        self.files, self.depth, self.is_top = files, depth, depth < 0
        self.name = "" if depth < 0 else _names(files[0])[depth]
        self.is_hidden = self.name.startswith((".", "__"))
        self.may_hold_code = any(f.kind == "source" or f.path.endswith(".zip") for f in files)
        inside = defaultdict(list)
        for file in files:
            for name in file.path.split("/")[depth + 1 : depth + 2]:
                inside[name].append(file)
        self.children = [_Entry(own, depth + 1) for own in inside.values()]

    @cached_property
    def is_work(self) -> bool:
        """Whether this is surely something that a student hands in, and no mere attachment."""
        if self.is_hidden or not self.children:
            kind = self.files[0].kind
            return kind != "clutter" and (kind != "attachment" or is_person(self.name))
        # A repository that is left as it was handed out has only a README or the like.
        has_readme = any(child.files[0].kind == "clutter" for child in self.children)
        is_named = is_person(self.name) or (has_readme and bool(name_words(self.name)))
        return is_named or any(child.is_work for child in self.children)

    @property
    def authors(self) -> list[str]:
        """Its name; or for a folder of a group or of late work, those of the work in it."""
        if not (self.children and (is_group(self.name) or is_late(self.name))):
            return [self.name]
        return [name for child in self.children if child.is_work for name in child.authors]

    @cached_property
    def is_shared(self) -> bool:
        """Whether this is a folder with the work of several students."""
        works = [child for child in self.children if child.is_work]
        if self.is_top and len(works) == 1:
            works[0].is_top = True
        paths = [_names(file)[self.depth + 1 :] for file in self.files if file.kind != "clutter"]
        if count_people({name for path in paths for name in path}) > 1:
            return True
        programs = programs_among(self.files)
        is_repository = any(_REPOSITORY.match(child.name) for child in self.children)
        if is_person(self.name) or (is_repository and not self.is_top):
            paths = [_names(file)[self.depth + 1 :] for file in programs]
            return _count_names(map(" ".join, paths)) > (1 if self.is_top else _MOST_OWN_PROGRAMS)
        if name_words(self.name) and not (self.is_top or is_group(self.name)):
            # One program and one report, whatever they are called, are the work of one student.
            without_code = (child.name for child in works if not programs_among(child.files))
            if sum(map(is_whole, programs)) == 1 and _count_names(without_code) < 2:
                return False
        return (
            _count_names(name for child in works for name in child.authors) > 1
            or any(child.is_shared for child in works)
            or (self.is_top and len(works) > 1 and sum(map(is_whole, programs)) != 1)
        )


def _count_names(names: Iterator[str]) -> int:
    return len({*map(name_words, names)} - {frozenset()})


def _by_student(folder: _Entry) -> Iterator[list[_Entry]]:
    """Yield each student's files and folders within a shared `folder`."""
    alike: dict[object, list[_Entry]] = defaultdict(list)
    for child in folder.children:
        paths = [file.path for file in child.files if file.kind != "clutter"]
        if child.is_work and child.is_shared:
            yield from _by_student(child)
        elif child.is_work or not all(path.endswith(_TEACHERS_OWN) for path in paths):
            alike[name_words(child.name) or child.name].append(child)
    for entries in alike.values():
        # 张三.c and 张三.py are one student's, but a.c and a.py may be two students'.
        with_code = [entry for entry in entries if entry.may_hold_code]
        apart = [] if is_person(entries[0].name) else with_code[1:]
        yield [entry for entry in entries if entry not in apart]
        yield from ([entry] for entry in apart)


def _hand_in(files: list[File], depth: int) -> HandIn:
    """Name the student by the likeliest name on the path of their main file.

    Only the names from `depth` on are the student's, and the first of equals wins. In a class of
    one student, `depth` is -1 and the last wins.
    """
    main = chosen_program(files).main
    names = _names(main)[: -1 if main.kind == "clutter" else None]
    own = range(len(names))[::-1] if depth < 0 else range(depth, len(names))

    def likelihood(at: int) -> tuple[bool, bool, bool]:
        name, is_letter = names[at], re.fullmatch("[A-Za-z]", names[at])
        return is_person(name), bool(name_words(name)) and not is_group(name), not is_letter

    at = max(own, key=likelihood)
    groups = frozenset(word for name in names[:at] for word in name_words(name))
    return HandIn(names[at], files, "/".join(main.path.split("/")[:at]), groups)


def sorted_by_student(files: Sequence[File]) -> Iterator[HandIn]:
    """Yield what each student handed in. A file that is nobody's, such as a README, is left out."""
    # One student's queue.py is no part of the program of another, who imports Python's own.
    companions = companions_of(files, sys.stdlib_module_names)
    programs = programs_among(files, sys.stdlib_module_names)
    used = {each for program in programs for each in companions[program.path]} - {*programs}
    top = _Entry([file for file in files if file not in used])
    if not top.is_shared and all(file.kind == "clutter" for file in top.files):
        return
    for entries in _by_student(top) if top.is_shared else [[top]]:
        own = [file for entry in entries for file in entry.files]
        own += [each for file in own for each in companions[file.path]]
        yield _hand_in([*dict.fromkeys(own)], entries[0].depth)
