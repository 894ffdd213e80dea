"""The C++ programs of a package: a solution, a validator of inputs and a checker of outputs.

A judge cannot run this library, so they are written out for each problem. `reading` and `settings`
turn its format into a few definitions, `library/` has all the others, and a program is whatever
its `main` needs of both. They are C++11, and use nothing but the standard library.
"""

import re
from functools import cache
from pkgutil import get_data
from typing import Literal

from horsepath.judges.case import Case
from horsepath.judges.problem import Problem
from horsepath.programs.classes.packages.cpp.reading import reader_of
from horsepath.programs.classes.packages.cpp.settings import answerer_of, can_answer, settings_of

__all__ = ["HEAD", "Role", "can_solve", "library", "linked", "program", "uses"]

Role = Literal["solution", "validator", "icpc_checker", "fps_checker"]

_FILES = ("board", "reading", "writing", "distances", "counts", "tours", "checking", "mains")
_HEADERS = (
    "algorithm cctype climits cmath cstdio cstdlib fstream functional iostream map memory queue"
    " random set sstream string tuple vector"
)
_INCLUDES = "".join(f"#include <{header}>\n" for header in _HEADERS.split())
HEAD = f"// Written by horsepath.\n{_INCLUDES}using namespace std;"
_NOT_CODE = re.compile(r"//.*|'(?:\\.|[^'\\])'|\"(?:\\.|[^\"\\])*\"")
_DEFINED = re.compile(r"(\w+) ?[({=]")
# Types and settings begin with a capital. Anything else is used by being called.
_USED = re.compile(r"(?<![.\w])(?:[A-Z]\w*|\w+(?=[(<]))")


def _definitions(source: str) -> dict[str, str]:
    """By name. Each begins at the margin, after an empty line."""
    blocks = re.split(r"\n\n(?=\S)", source.strip())
    return {_DEFINED.findall(_NOT_CODE.sub("", block))[0]: block for block in blocks}


@cache
def library() -> dict[str, str]:
    """The definitions that are the same for every problem."""
    files = (get_data(__name__, f"library/{name}.hpp") or b"" for name in _FILES)
    return _definitions(b"\n".join(files).decode().replace("\r\n", "\n"))


def can_solve(problem: Problem, cases: list[Case]) -> bool:
    """Whether the library has a solution that copes with `cases`."""
    return answerer_of(problem) in library() and all(can_answer(problem, case) for case in cases)


def uses(definition: str) -> list[str]:
    """The names that it may refer to."""
    return _USED.findall(_NOT_CODE.sub("", definition))


def linked(problem: Problem, role: Role) -> dict[str, str]:
    """The definitions that a program needs, each after those that it uses."""
    known = library() | _definitions("\n\n".join([*settings_of(problem), reader_of(problem)]))
    needed: dict[str, str] = {}

    def link(name: str) -> None:
        if definition := known.pop(name, None):
            for used in uses(definition):
                link(used)
            needed[name] = definition

    link(f"main_of_{role}")
    return needed


def program(problem: Problem, role: Role) -> str:
    """The source of one whole program."""
    *needed, main = linked(problem, role).values()
    constants = [block for block in needed if block.startswith("const ")]
    rest = (block for block in needed if block not in constants)
    blocks = HEAD, "\n".join(constants), *rest, main.replace(f"main_of_{role}", "main")
    return "\n\n".join(filter(None, blocks)) + "\n"
