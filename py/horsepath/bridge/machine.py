"""The page as a `Machine`: web/runners/ parses, compiles and runs what it is asked to.

A program's handle is its whole recipe, which goes with every run. So the page may forget any
program, or lose its worker, and simply compiles it again.
"""

import re
from collections.abc import Sequence
from typing import Any

from horsepath.bridge.wire import Request
from horsepath.programs.source.parsing import FlatNode
from horsepath.programs.toolchain.machine import Recipe, Run
from horsepath.work import Work

# A program gets a precompiled header only if it includes as much, so none hides a missing #include.
_PRECOMPILED = [
    ("everything", {"bits/stdc++.h"}),
    ("queue", {"iostream", "queue"}),
    ("vector", {"iostream", "vector"}),
    ("iostream", {"iostream"}),
    ("iostream", {"iostream.h"}),
]
# This pass takes seconds on the thousands of branches of variants, and only `goto` needs it.
_WITHOUT_GOTO = ["-mllvm", "-wasm-disable-fix-irreducible-control-flow-pass"]


class PageMachine:
    """Puts its questions through `request`. If it `echoes`, a console shows what is typed."""

    is_browser = True

    def __init__(self, request: Request, echoes: bool = False) -> None:
        self._request, self._echoes = request, echoes

    def parse(self, grammar: str, text: str) -> Work[Sequence[FlatNode]]:
        """Returns the nodes that tree-sitter finds in C or C++."""
        answer = yield from self._request.ask(parse={"language": grammar, "text": text})
        return list[FlatNode](answer["rows"])

    def compile(self, recipe: Recipe) -> Work[tuple[Any, str | None]]:
        """Builds a program. Python needs no building."""
        if recipe.language == "python":
            return recipe._asdict(), ""
        is_cpp17 = recipe.language == "cpp" and not recipe.needs_cpp20
        headers = set(recipe.headers if is_cpp17 else ())
        # Variants decide no verdict, so they may borrow a precompiled header, if no name clashes.
        lacks_only_iostream = "iostream" not in headers and headers & {"queue", "vector"}
        if recipe.build == "variants" and lacks_only_iostream:
            handle, log = yield from self._compiled(recipe, {"iostream", *headers})
            if not re.search("is ambiguous|redefinition", log or ""):
                return handle, log
        return (yield from self._compiled(recipe, headers))

    def _compiled(self, recipe: Recipe, headers: set[str]) -> Work[tuple[Any, str | None]]:
        handle: dict[str, Any] = recipe._asdict()
        handle["precompiled"] = next((name for name, needs in _PRECOMPILED if needs <= headers), "")
        handle["flags"] = recipe.flags("clang")
        if recipe.build == "variants" and not any("goto" in text for text in recipe.files.values()):
            handle["flags"] += _WITHOUT_GOTO
        answer = yield from self._request.ask(compile=handle)
        return handle if answer["isBuilt"] else None, answer["log"]

    def run(self, handle: Any, text: str, seconds: float, is_console: bool = False) -> Work[Run]:
        """Runs a program on `text`."""
        limits = {"seconds": seconds, "isConsole": is_console, "echoes": self._echoes}
        answer = yield from self._request.ask(run=handle, inputs=[text], **limits)
        return Run(**answer["runs"][0], is_console=is_console)

    def run_each(
        self, handle: Any, texts: Sequence[str], seconds: float, most_output: int
    ) -> Work[list[Run]]:
        """Runs a program on each text."""
        limits = {"seconds": seconds, "mostOutput": most_output}
        answer = yield from self._request.ask(run=handle, inputs=texts, **limits)
        return [Run(**each) for each in answer["runs"]]
