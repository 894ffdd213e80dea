"""Compiling and running a program with this machine's own compilers, in a sandbox if it has one."""

import os
import re
import shutil
import signal
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple, Self

from horsepath.cli.processes import ending_of, run_program
from horsepath.cli.sandbox import Sandbox
from horsepath.cli.syntax import syntax_rows
from horsepath.errors import InputError
from horsepath.programs import toolchain
from horsepath.programs.source.languages import Language
from horsepath.programs.source.parsing import Row
from horsepath.programs.toolchain.machine import Family, Recipe, Run, Status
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
_OUT_OF_STACK = re.compile(r"\[stack overflow\]|\.StackOverflowError")
_OUT_OF_MEMORY = re.compile(r"\[out of memory\]|std::bad_alloc|MemoryError\b")
_NOT_JAVA_CODE = re.compile(r"""//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'""")


class _Executable(NamedTuple):
    command: list[str]
    folder: Path
    megabytes: int | None = _MEMORY_MB
    """Java takes its limit as an option, since it reserves far more addresses than it uses."""
    fills_new_memory: bool = False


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

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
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
        run = yield from self._started(handle, text, seconds, is_console)
        run = run._replace(errors=run.errors.replace(f"{handle.folder}{os.sep}", ""))
        if run.status == "crash" and _OUT_OF_STACK.search(run.errors):
            return run._replace(status="stack")
        if run.status == "crash" and _OUT_OF_MEMORY.search(run.errors):
            return run._replace(status="memory")
        return run

    def run_each(
        self, handle: _Executable, texts: Sequence[str], seconds: float, most_output: int
    ) -> Work[list[Run]]:
        """Runs a program on each text. support/repeating.c has the other end of this."""
        runs = list[Run]()
        if sys.platform == "win32":
            for text in texts:
                runs.append((yield from self.run(handle, text, seconds)))
            return runs
        jobs = "".join(f"{len(text.encode())}\n{text}" for text in texts)
        jobs = f"{int(seconds * 1e6)} {most_output}\n{jobs}"
        run = yield from self._started(handle, jobs, seconds * len(texts) + 1, encoding="latin-1")
        at = 0
        while (end := run.output.find("\n", at)) >= 0:
            code, size = map(int, run.output[at:end].split())
            output = run.output[end + 1 : (at := end + 1 + size)].encode("latin-1")
            limits: dict[int, Status] = {
                0: "ok",
                -signal.SIGPROF: "timeout",
                -signal.SIGXFSZ: "runaway",
            }
            runs.append(
                Run(
                    limits.get(code, "crash"),
                    output.decode(errors="replace"),
                    f"[{ending_of(code)}]",
                )
            )
        return runs + [Run("timeout")] * (len(texts) - len(runs))

    def forget_programs(self) -> None:
        """Removes all that has been built from anyone's source."""
        kept = {compiler.support for compiler in self._compilers.values()}
        for folder in {*Path(self._folder.name).resolve().iterdir()} - kept:
            shutil.rmtree(folder, ignore_errors=True)

    def _folder_with(self, files: dict[str, str]) -> Path:
        """The sandbox may run as another user. The folder above keeps everyone else out."""
        folder = Path(mkdtemp(dir=self._folder.name)).resolve()
        folder.chmod(0o777)
        for name, text in files.items():
            (folder / name).write_bytes(text.encode(errors="replace"))
            (folder / name).chmod(0o644)
        return folder

    def _started(
        self,
        executable: _Executable,
        text: str,
        seconds: float,
        is_console: bool = False,
        *,
        is_building: bool = False,
        encoding: str | None = None,
    ) -> Work[Run]:
        command, folder, megabytes, fills_new_memory = executable
        # glibc fills new memory with the complement of MALLOC_PERTURB_.
        environment = {"MALLOC_PERTURB_": "1"} if fills_new_memory else {}
        environment |= {"LC_ALL": "C", "LANGUAGE": "C"} if is_building else {"PYTHONHASHSEED": "0"}
        if self._sandbox:
            support = [each.support for each in self._compilers.values() if is_building]
            command = self._sandbox.around(
                command, folder, support, environment, is_building=is_building
            )
        return run_program(
            _limited(command, megabytes), seconds, text, is_console,
            folder=folder, environment=environment, encoding=encoding,
        )  # fmt: skip

    def _built(
        self, command: list[str], folder: Path, megabytes: int | None = _COMPILER_MB
    ) -> Work[tuple[bool, str | None]]:
        """Returns whether a compiler succeeded, and its words."""
        compiler = _Executable(command, folder, megabytes)
        run = yield from self._started(compiler, "", _COMPILE_SECONDS, is_building=True)
        if run.status in ("timeout", "runaway"):
            return False, None
        return run.status == "ok", re.sub(r"\[exit status \d+\]$", "", run.errors)

    def _java(self, recipe: Recipe) -> Work[tuple[_Executable | None, str | None]]:
        javac, text = _tool("java"), recipe.files[recipe.sources[0]]
        code = _NOT_JAVA_CODE.sub(" ", text)
        public = re.search(r"\bpublic\s+(?:final\s+)?class\s+(\w+)", _outermost(code))
        name = f"{public[1] if public else 'Main'}.java"
        folder = self._folder_with({name: text})
        options = ["-J-Duser.language=en", "-encoding", "UTF-8", "-proc:none", "-d", "."]
        is_built, log = yield from self._built([javac, *options, name], folder, None)
        if not is_built:
            return None, log
        before_main = "".join(re.split(r"\bvoid\s+main\b", code)[:-1])
        owner = re.findall(r"\b(?:class|enum|interface)\s+(\w+)", _outermost(before_main))
        package = re.findall(r"^\s*package\s+([\w.]+)", code, re.MULTILINE)
        java = shutil.which("java", path=Path(javac).parent) or "java"
        options = [
            f"-Xss{_STACK_MB}m",
            f"-Xmx{_MEMORY_MB}m",
            "-XX:+UseSerialGC",
            "-cp",
            str(folder),
        ]
        options += ["-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"]
        return _Executable([java, *options, ".".join(package + owner[-1:])], folder, None), log

    def _c(self, recipe: Recipe) -> Work[tuple[_Executable | None, str | None]]:
        tool = _tool(recipe.language)
        family, support, fills_unset = yield from self._compiler(tool)
        folder = self._folder_with(recipe.files)
        options = [*recipe.flags(family, fills_unset), "-U_FORTIFY_SOURCE", "-pipe"]
        options += [
            "-isystem",
            str(support / "include"),
            "-x",
            "c" if recipe.language == "c" else "c++",
        ]
        options += ["-ferror-limit=0"] * (family == "clang")
        is_built, log = yield from self._built([tool, *options, "-c", *recipe.sources], folder)
        if not is_built:
            return None, log
        # It is linked apart, so that -fsanitize asks for no library.
        program = str(folder / "main.exe")
        objects = [*folder.glob("*.o"), *(support / name for name in _LINKED[recipe.build])]
        link = [tool, *map(str, objects), "-lm", "-o", program]
        if sys.platform == "win32":
            link += [f"-Wl,--stack,{_STACK_MB << 20}", "-Wl,--allow-multiple-definition"]
        is_built, more = yield from self._built(link, folder)
        executable = _Executable([program], folder, fills_new_memory=recipe.build != "plain")
        return executable if is_built else None, f"{log}{more or ''}"

    def _compiler(self, tool: str) -> Work[_Compiler]:
        """Finds out which kind of compiler `tool` is, since macOS calls clang gcc."""
        if tool not in self._compilers:
            folder = self._folder_with({"horsepath_empty.c": ""})
            shutil.copytree(_SUPPORT / "include", folder / "include")
            command = [tool, "-v", "-w", "-U_FORTIFY_SOURCE", "-Iinclude", "-c"]
            for source in _SUPPORT.glob("*.c"):
                command += ["-x", "c", str(source)]  # g++ forgets the language after each file
            run = yield from run_program(command, _COMPILE_SECONDS, "", folder=folder)
            if run.status != "ok":
                raise InputError("cannot_run", path=tool, why=run.errors.strip().splitlines()[-1])
            probe = [tool, "-ftrivial-auto-var-init=pattern", "-E", "horsepath_empty.c"]
            fills_unset = (
                yield from run_program(probe, _COMPILE_SECONDS, "", folder=folder)
            ).status == "ok"
            for path in folder.rglob("*"):
                path.chmod(0o755)
            self._compilers[tool] = _Compiler(
                "clang" if "clang" in run.errors else "gcc", folder, fills_unset
            )
        return self._compilers[tool]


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


def _limited(command: list[str], megabytes: int | None) -> list[str]:
    """Returns `command` with a judge's stack and memory, as far as the system allows them."""
    if sys.platform == "win32":
        return command
    stack = f"ulimit -s {_STACK_MB << 10} || ulimit -s $(ulimit -Hs)"
    memory = f"{stack}; ulimit -v {megabytes << 10}; " if megabytes else ""
    return ["/bin/sh", "-c", f'{{ {memory}ulimit -c 0; }} 2>/dev/null; exec "$@"', "sh", *command]


def _outermost(code: str) -> str:
    """Returns what stands outside all braces."""
    depth, kept = 0, []
    for part in re.split("([{}])", code):
        depth += (part == "{") - (part == "}")
        if not depth:
            kept.append(part)
    return " ".join(kept)
