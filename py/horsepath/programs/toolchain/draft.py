"""What a compiler is given: the student's text, and the few changes that let it be built here."""

from horsepath.errors import Note
from horsepath.programs.source.files import split
from horsepath.programs.source.languages import SUFFIXES, Source
from horsepath.programs.source.splices import Splice, spliced
from horsepath.programs.source.tree import Node, Tree
from horsepath.programs.toolchain.headers import needed_headers
from horsepath.programs.toolchain.machine import PRELUDE, Build, Recipe

LAUNCHER = "horsepath_main.py"


def usual_spelling(header: str) -> str:
    """Returns a header's name in lower case and with forward slashes, as Windows reads it."""
    return header.lower().replace("\\", "/").strip()


class Draft:
    """A program's tree, and the changes to its text. No change moves a line.

    `prelude` is compiled before the text, and `epilogue`, a LeetCode driver, after it. All fields
    hold immutable values, so a shallow copy can be changed without affecting the original.
    """

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.headers = frozenset(map(usual_spelling, tree.includes()))
        self.splices: tuple[Splice, ...] = ()
        self.warnings: tuple[Note, ...] = ()
        self.prelude = self.epilogue = ""
        self.needs_cpp20 = False

    @property
    def text(self) -> str:
        return spliced(self.tree.text, self.splices)

    def splice(self, start: int, end: int, text: str) -> None:
        if (splice := Splice(start, end, text)) not in self.splices:
            self.splices += (splice,)

    def insert(self, at: int, text: str) -> None:
        self.splice(at, at, text)

    def replace(self, node: Node, text: str) -> None:
        """Puts `text` in the place of `node`, padded to the same number of lines."""
        self.splice(node.start, node.end, text + "\n" * (node.text.count("\n") - text.count("\n")))

    def declare(self, line: str) -> None:
        if line not in self.prelude:
            self.prelude += f"{line}\n"

    def warn(self, code: str, line: int | None, **values: object) -> None:
        self.warnings += (Note(code, line, **values),)

    def files(self, text: str) -> dict[str, str]:
        """Splits a version of the program into its files, with the epilogue in the main one."""
        files = split(Source(self.tree.language, text))
        main = [*files][0 if self.tree.is_python else -1]
        return files | {main: files[main] + self.epilogue}

    def recipe(self, text: str | None = None, build: Build = "plain") -> Recipe:
        """Returns the recipe for this program, or for a `text` that was made from it."""
        language, files = self.tree.language, self.files(self.text if text is None else text)
        if language == "java" or (language == "python" and not self.prelude):
            return Recipe(language, files, [*files][:1], build)
        if language == "python":
            path = f"__import__('os').path.join(__import__('sys').path[0], {next(iter(files))!r})"
            launcher = f"{self.prelude}__import__('runpy').run_path({path}, globals(), '__main__')"
            return Recipe(language, files | {LAUNCHER: launcher}, [LAUNCHER], build)
        sources = [name for name in files if name.lower().rpartition(".")[2] in SUFFIXES]
        sources = [name for name in sources if name.lower() not in self.headers]
        files[PRELUDE] = self.prelude + ("" if build == "plain" else self._instrumented_prelude())
        added = ["bits/stdc++.h"] if "<bits/stdc++.h>" in self.prelude else []
        shared = sorted({*self.headers, *added}) if len(sources) == 1 else []
        return Recipe(language, files, sources, build, shared, self.needs_cpp20)

    def _instrumented_prelude(self) -> str:
        """Most of a compile is bits/stdc++.h, so a build that gives no verdict takes less of it.

        The page has that header precompiled, and keeps it.
        """
        lines = ["#include <horsepath_recorder.h>"]
        has_all = "bits/stdc++.h" in self.headers and not self.epilogue
        if has_all and (needed := needed_headers(self.tree)):
            lines += ["#ifndef __wasm__", "#define HORSEPATH_FEW_HEADERS"]
            lines += [*(f"#include <{header}>" for header in needed), "#endif"]
        return "".join(f"{line}\n" for line in lines)
