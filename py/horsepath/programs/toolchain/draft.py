"""What a compiler is given: the student's text, and the few changes that let it be built here."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from horsepath.errors import Note
from horsepath.programs.source.files import split
from horsepath.programs.source.languages import SUFFIXES, Source
from horsepath.programs.source.shapes import includes
from horsepath.programs.source.splices import Splice, spliced
from horsepath.programs.source.tree import Tree
from horsepath.programs.toolchain.machine import PRELUDE, Build, Recipe

__all__ = ["Draft"]

_LAUNCHER = "horsepath_main.py"


class Draft(NamedTuple):
    """No splice moves a line. `prelude` has what must be declared, and `epilogue` a driver."""

    tree: Tree
    splices: tuple[Splice, ...] = ()
    prelude: str = ""
    epilogue: str = ""
    warnings: tuple[Note, ...] = ()
    needs_cpp20: bool = False

    @property
    def text(self) -> str:
        """The student's text with the splices made."""
        return spliced(self.tree.text, self.splices)

    @property
    def headers(self) -> set[str]:
        """The headers that the program includes, in lower case and with forward slashes."""
        return {name.lower().replace("\\", "/").strip() for name in includes(self.tree)}

    def with_splices(self, splices: Iterable[Splice]) -> Draft:
        """Returns a copy that also makes these splices."""
        return self._replace(splices=tuple(dict.fromkeys((*self.splices, *splices))))

    def with_prelude(self, line: str) -> Draft:
        """Returns a copy that has this line in its prelude."""
        return self if line in self.prelude else self._replace(prelude=f"{self.prelude}{line}\n")

    def with_warning(self, code: str, line: int | None, **values: object) -> Draft:
        """Returns a copy with one more warning."""
        return self._replace(warnings=(*self.warnings, Note(code, line, **values)))

    def files(self, text: str) -> dict[str, str]:
        """Returns the files of `text`, which is this program's, with the driver in the main one."""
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
            return Recipe(language, files | {_LAUNCHER: launcher}, [_LAUNCHER], build)
        headers = self.headers
        sources = [name for name in files if name.lower().rpartition(".")[2] in SUFFIXES]
        sources = [name for name in sources if name.lower() not in headers]
        prelude = self.prelude + "#include <horsepath_recorder.h>\n" * (build != "plain")
        if "<bits/stdc++.h>" in prelude:
            headers.add("bits/stdc++.h")
        shared = sorted(headers) if len(sources) == 1 else []
        return Recipe(
            language, files | {PRELUDE: prelude}, sources, build, shared, self.needs_cpp20
        )
