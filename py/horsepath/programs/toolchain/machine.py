"""What the page or the command line supplies, to parse, compile and run a program."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, Protocol

from horsepath.programs.source.languages import Language
from horsepath.programs.source.parsing import FlatNode
from horsepath.work import Work

OUTPUT_KEPT = 256 * 1024
"""The bytes that are kept of the output of a program that had to be stopped."""
PRELUDE = "horsepath_prelude.h"
"""The file that a C or C++ compiler includes before each source."""

Family = Literal["gcc", "clang"]
Build = Literal["plain", "traced", "variants"]
"""`plain` is as a judge builds it, `traced` logs its run, and `variants` holds candidate fixes."""
Status = Literal["ok", "crash", "timeout", "runaway", "stack", "memory", "waiting"]
"""How a run ended: by itself, at the limit of time, output, stack or memory, or wanting input."""

_CHECKS = "signed-integer-overflow,integer-divide-by-zero"
_FILL_UNSET = "-ftrivial-auto-var-init=pattern"
_BUILD_FLAGS = {
    "plain": "-O2 -Wall -Wempty-body -Wno-unused -Wunused-value -Wno-sign-compare",
    "traced": f"-O1 -w {_FILL_UNSET} -fsanitize={_CHECKS} -fsanitize-recover={_CHECKS}",
    "variants": f"-O0 -w {_FILL_UNSET}",
}
_LANGUAGE_FLAGS = {
    "c": "-std=gnu11 -fgnu89-inline -Wno-implicit-int -Wno-int-conversion"
    " -Wno-incompatible-pointer-types",
    "cpp": "-std=gnu++17 -Wno-narrowing -Wno-register",
}
# What older compilers only warned of, newer ones refuse.
_FAMILY_FLAGS = {
    ("gcc", "c"): "-Wno-error=implicit-function-declaration",
    ("gcc", "cpp"): "",
    ("clang", "c"): "-Wno-error=implicit-function-declaration -Wno-error=return-type"
    " -Wno-error=parentheses -Wno-deprecated-non-prototype"
    " -Wno-incompatible-function-pointer-types",
    ("clang", "cpp"): "-fno-strict-return -Wno-error=parentheses -Wno-vla-cxx-extension"
    " -Wno-reserved-user-defined-literal",
}


class Recipe(NamedTuple):
    """All that it takes to build a program. `sources` are compiled; in Python the first is run."""

    language: Language
    files: dict[str, str]
    sources: list[str]
    build: Build = "plain"
    headers: Sequence[str] = ()
    """Those that every source includes, and that a machine may therefore have precompiled."""
    needs_cpp20: bool = False

    def flags(self, family: Family, fills_unset: bool = True) -> list[str]:
        """Returns the options for C or C++. Clang's suit both its driver and its `-cc1`."""
        flags = [
            *_BUILD_FLAGS[self.build].split(),
            *_LANGUAGE_FLAGS[self.language].split(),
            *_FAMILY_FLAGS[family, self.language].split(),
            *["-std=gnu++20"] * self.needs_cpp20,
            *("-DONLINE_JUDGE", "-include", PRELUDE),
        ]
        return [flag for flag in flags if fills_unset or flag != _FILL_UNSET]


class Run(NamedTuple):
    """One run. If it had to be stopped, `output` is only the beginning of what it printed."""

    status: Status
    output: str = ""
    errors: str = ""
    seconds: float = 0.0
    is_console: bool = False
    """Whether the machine could keep the input open, as was asked of it."""

    @property
    def has_crashed(self) -> bool:
        return self.status in ("crash", "stack", "memory")


class Machine(Protocol):
    """Parses, compiles and runs. Any number of programs may be alive at once."""

    is_browser: bool

    def parse(self, grammar: str, text: str) -> Work[Sequence[FlatNode]]:
        """Returns the nodes that tree-sitter finds in C or C++."""

    def compile(self, recipe: Recipe) -> Work[tuple[Any, str | None]]:
        """Returns a handle on the program, or None; and the log, or None if it took too long."""

    def run(self, handle: Any, text: str, seconds: float, is_console: bool = False) -> Work[Run]:
        """Runs a program on `text`. At a console, reading past `text` ends the run as `waiting`."""

    def run_each(
        self, handle: Any, texts: Sequence[str], seconds: float, most_output: int
    ) -> Work[list[Run]]:
        """Runs a `variants` build of C or C++ on each text, with less delay than `run` has."""
