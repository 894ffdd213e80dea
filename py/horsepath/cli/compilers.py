"""Compiling and running a program with this machine's own compilers, in a sandbox if it has one."""

import os
import re
import shutil
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple, Self

from horsepath.cli.java import file_name, main_class
from horsepath.cli.processes import Command, run_program
from horsepath.cli.repeating import Repeater
from horsepath.cli.sandbox import Sandbox
from horsepath.cli.syntax import syntax_rows
from horsepath.errors import InputError
from horsepath.notation.text import MAX_BYTES
from horsepath.programs import toolchain
from horsepath.programs.source.languages import Language
from horsepath.programs.source.parsing import Row
from horsepath.programs.toolchain.machine import Family, Recipe, Run
from horsepath.work import Work, done

__all__ = ["NativeMachine"]

_SUPPORT = Path(toolchain.__file__).parent / "support"
_LINKED = {
    "plain": ["habits.o", "endings.o"],
    "traced": ["habits.o", "endings.o", "recorder.o"],
    "variants": ["habits.o", "endings.o", "recorder.o", "repeating.o"],
}
_TOOLS = {"c": ("gcc", "clang", "cc"), "cpp": ("g++", "clang++", "c++"), "java": ("javac",)}
_TITLES = {"c": "C", "cpp": "C++", "java": "Java"}
_COMPILE_SECONDS = 60
_STACK_MB, _MEMORY_MB, _COMPILER_MB = 256, 1024, 4096
_JAVAC = "-J-Duser.language=en -encoding UTF-8 -proc:none -d ."
_JAVA = (
    f"-Xss{_STACK_MB}m -Xmx{_MEMORY_MB}m -XX:+UseSerialGC -XX:-UsePerfData"
    " -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8"
)
_OUT_OF_STACK = re.compile(r"\[stack overflow\]|\.StackOverflowError")
_OUT_OF_MEMORY = re.compile(r"\[out of memory\]|std::bad_alloc|MemoryError\b")
_MOST_REPEATERS = 4


class _Executable(NamedTuple):
    command: Sequence[str]
    folder: Path
    megabytes: int | None = _MEMORY_MB
    """Java takes its limit as an option, since it reserves far more addresses than it uses."""
    environment: Mapping[str, str] = {"PYTHONHASHSEED": "0"}
    repeated: Sequence[str] = ()
    """The command that a `Repeater` starts, if there is one."""


class _Compiler(NamedTuple):
    """A compiler of C or C++, with support/ as it has compiled that."""

    family: Family
    support: Path
    fills_unset: bool


class NativeMachine:
    """A `Machine` to be used in a `with`, at whose end all that it built is removed."""

    is_browser = False

    def __init__(self, uses_sandbox: bool = True) -> None:
        self._sandbox = Sandbox.find() if uses_sandbox else None
        self._folder = TemporaryDirectory(prefix="horsepath-", ignore_cleanup_errors=True)
        self._compilers: dict[str, _Compiler] = {}
        self._repeaters: dict[Path, Repeater] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.forget_programs()
        self._folder.cleanup()

    def parse(self, grammar: str, text: str) -> Work[Sequence[Row]]:
        """Returns the nodes that tree-sitter finds in C or C++."""
        return done(syntax_rows(grammar, text))

    def compile(self, recipe: Recipe) -> Work[tuple[_Executable | None, str | None]]:
        """Builds a program. A missing compiler is an `InputError`."""
        if recipe.language == "java":
            return self._java(recipe)
        if recipe.language != "python":
            return self._c(recipe)
        folder = self._folder_with({name: _as_utf8(text) for name, text in recipe.files.items()})
        command = [sys.executable, "-X", "utf8", "-B", str(folder / recipe.sources[0])]
        return done((_Executable(command, folder), ""))

    def run(
        self, handle: _Executable, text: str, seconds: float, is_console: bool = False
    ) -> Work[Run]:
        """Runs a program on `text`."""
        if handle.repeated and not is_console:
            run = yield from self._repeater(handle).run(text, seconds, MAX_BYTES, None)
        else:
            run = yield from run_program(self._command(handle), seconds, text, is_console)
        run = run._replace(errors=run.errors.replace(f"{handle.folder}{os.sep}", ""))
        if run.status == "crash" and _OUT_OF_STACK.search(run.errors):
            return run._replace(status="stack")
        if run.status == "crash" and _OUT_OF_MEMORY.search(run.errors):
            return run._replace(status="memory")
        return run

    def run_each(
        self, handle: _Executable, texts: Sequence[str], seconds: float, most_output: int
    ) -> Work[list[Run]]:
        """Runs a program on each text."""
        runs = list[Run]()
        for text in texts:
            if handle.repeated:
                running = self._repeater(handle).run(text, seconds, most_output, "utf-8")
            else:
                running = self.run(handle, text, seconds)
            runs.append((yield from running))
        return runs

    def forget_programs(self) -> None:
        """Removes all that has been built from anyone's source."""
        while self._repeaters:
            self._repeaters.popitem()[1].close()
        kept = {compiler.support for compiler in self._compilers.values()}
        for folder in {*Path(self._folder.name).resolve().iterdir()} - kept:
            shutil.rmtree(folder, ignore_errors=True)

    def _repeater(self, program: _Executable) -> Repeater:
        """Those that were used last are kept running."""

        def command(more: dict[str, str]) -> Command:
            environment = {**program.environment, **more}
            return self._command(
                program._replace(command=program.repeated, environment=environment)
            )

        self._repeaters[program.folder] = self._repeaters.pop(program.folder, Repeater(command))
        if len(self._repeaters) > _MOST_REPEATERS:
            self._repeaters.pop(next(iter(self._repeaters))).close()
        return self._repeaters[program.folder]

    def _folder_with(self, files: dict[str, str]) -> Path:
        """The sandbox may run as another user. The folder above keeps everyone else out."""
        folder = Path(mkdtemp(dir=self._folder.name)).resolve()
        folder.chmod(0o777)
        for name, text in files.items():
            (folder / name).write_bytes(text.encode(errors="replace"))
            (folder / name).chmod(0o644)
        return folder

    def _command(self, program: _Executable, is_building: bool = False) -> Command:
        words, folder, megabytes, environment, _ = program
        if self._sandbox:
            support = [each.support for each in self._compilers.values()]
            words = self._sandbox.around(words, folder, support, environment, is_building)
        return Command(_limited(words, megabytes), folder, environment)

    def _built(
        self, command: list[str], folder: Path, megabytes: int | None = _COMPILER_MB
    ) -> Work[tuple[bool, str | None]]:
        """Returns whether a compiler succeeded, and its words."""
        compiler = _Executable(command, folder, megabytes, {"LC_ALL": "C", "LANGUAGE": "C"})
        run = yield from run_program(self._command(compiler, True), _COMPILE_SECONDS, "")
        if run.status in ("timeout", "runaway"):
            return False, None
        return run.status == "ok", re.sub(r"\[exit status \d+\]$", "", run.errors)

    def _java(self, recipe: Recipe) -> Work[tuple[_Executable | None, str | None]]:
        javac, text = _tool("java"), recipe.files[recipe.sources[0]]
        folder = self._folder_with({file_name(text): text})
        is_built, log = yield from self._built(
            [javac, *_JAVAC.split(), file_name(text)], folder, None
        )
        java = shutil.which("java", path=Path(javac).parent) or "java"
        command = [java, *_JAVA.split(), "-cp", str(folder), main_class(text)]
        return _Executable(command, folder, None) if is_built else None, log

    def _c(self, recipe: Recipe) -> Work[tuple[_Executable | None, str | None]]:
        tool = _tool(recipe.language)
        family, support, fills_unset = yield from self._compiler(tool)
        folder = self._folder_with(recipe.files)
        options = [*recipe.flags(family, fills_unset), "-U_FORTIFY_SOURCE", "-pipe"]
        options += ["-isystem", str(support / "include")]
        options += ["-x", "c" if recipe.language == "c" else "c++"]
        options += ["-ferror-limit=0"] * (family == "clang")
        is_built, log = yield from self._built([tool, *options, "-c", *recipe.sources], folder)
        if not is_built:
            return None, log
        # It is linked apart, so that -fsanitize asks for no library.
        program = str(folder / "main.exe")
        objects = [*folder.glob("*.o"), *(support / name for name in _LINKED[recipe.build])]
        link = [tool, *map(str, objects), "-lm", "-o", program]
        repeated = [program] if recipe.build == "variants" else [str(support / "launcher"), program]
        if sys.platform == "win32":
            link += [f"-Wl,--stack,{_STACK_MB << 20}", "-Wl,--allow-multiple-definition"]
            repeated = []
        is_built, more = yield from self._built(link, folder)
        # glibc fills new memory with the complement of this, so that reading it unset shows.
        environment = {} if recipe.build == "plain" else {"MALLOC_PERTURB_": "1"}
        executable = _Executable([program], folder, _MEMORY_MB, environment, repeated)
        return executable if is_built else None, f"{log}{more or ''}"

    def _compiler(self, tool: str) -> Work[_Compiler]:
        """Builds support/, and finds out which kind `tool` is, since macOS calls clang gcc."""
        if tool in self._compilers:
            return self._compilers[tool]
        folder = self._folder_with({"horsepath_empty.c": ""})
        shutil.copytree(_SUPPORT / "include", folder / "include")

        def call(*words: str) -> Work[Run]:
            return run_program(Command([tool, *words], folder), _COMPILE_SECONDS, "")

        # g++ forgets the language after each file.
        sources = [word for path in _SUPPORT.glob("*.c") for word in ("-x", "c", str(path))]
        run = yield from call("-v", "-w", "-U_FORTIFY_SOURCE", "-Iinclude", "-c", *sources)
        if run.status == "ok":
            run = yield from call("-v", "launcher.o", "repeating.o", "-o", "launcher")
        if run.status != "ok":
            raise InputError("cannot_run", path=tool, why=run.errors.strip().splitlines()[-1])
        probe = yield from call("-ftrivial-auto-var-init=pattern", "-E", "horsepath_empty.c")
        for path in folder.rglob("*"):
            path.chmod(0o755)
        family: Family = "clang" if "clang" in run.errors else "gcc"
        return self._compilers.setdefault(tool, _Compiler(family, folder, probe.status == "ok"))


def _tool(language: Language) -> str:
    for name in _TOOLS[language]:
        if path := shutil.which(name):
            return str(Path(path).resolve()) if language == "java" else path
    raise InputError("no_compiler", language=_TITLES[language], tools=_TOOLS[language][0])


def _as_utf8(text: str) -> str:
    """Python obeys an encoding that one of the first two lines names, but the file is UTF-8 now."""
    lines = text.split("\n", 2)
    heads = [line.replace("coding", "") if line.lstrip()[:1] == "#" else line for line in lines[:2]]
    return "\n".join(heads + lines[2:])


def _limited(command: Sequence[str], megabytes: int | None) -> Sequence[str]:
    """Returns `command` with a judge's stack and memory, as far as the system allows them."""
    if sys.platform == "win32":
        return command
    stack = f"ulimit -s {_STACK_MB << 10} || ulimit -s $(ulimit -Hs)"
    memory = f"{stack}; ulimit -v {megabytes << 10}; " if megabytes else ""
    return ["/bin/sh", "-c", f'{{ {memory}ulimit -c 0; }} 2>/dev/null; exec "$@"', "sh", *command]
