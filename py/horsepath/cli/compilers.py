"""Compiling and running a program with this machine's own compilers, in a sandbox if it has one."""

import os
import re
import shutil
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

from horsepath.cli.processes import Command, Repeater, run_program
from horsepath.cli.sandbox import find_bwrap, sandboxed
from horsepath.errors import InputError
from horsepath.notation.text import MAX_BYTES
from horsepath.programs import toolchain
from horsepath.programs.source.languages import Language
from horsepath.programs.source.parsing import FlatNode
from horsepath.programs.toolchain.machine import Family, Recipe, Run
from horsepath.work import Work, done

_SUPPORT = Path(toolchain.__file__).parent / "support"
_LINKED = {"plain": [], "traced": ["recorder.o"], "variants": ["variants.o", "repeating.o"]}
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
_NOT_JAVA_CODE = re.compile(r"""//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'""")
_MOST_REPEATERS = 4


class _Executable(NamedTuple):
    command: Command
    repeater: Repeater | None = None


class _Compiler(NamedTuple):
    """A compiler of C or C++. The folder `support` has the objects that it made of support/."""

    family: Family
    support: Path
    fills_unset: bool


class NativeMachine(ExitStack):
    """A `Machine` to be used in a `with`, at whose end all that it built is removed."""

    is_browser = False

    def __init__(self, uses_sandbox: bool = True) -> None:
        super().__init__()
        self.bwrap = find_bwrap() if uses_sandbox else None
        folder = TemporaryDirectory(prefix="horsepath-", ignore_cleanup_errors=True)
        self._folder = Path(self.enter_context(folder)).resolve()
        self._compilers: dict[str, _Compiler] = {}
        self._repeaters: list[Repeater] = []
        """Those that are kept running, with the latest last."""
        self.callback(self.forget_programs)

    def parse(self, grammar: str, text: str) -> Work[Sequence[FlatNode]]:
        """Returns the nodes of `text`. web/runners/clang/syntax.js does the same in the page."""
        import tree_sitter
        import tree_sitter_c
        import tree_sitter_cpp

        module = tree_sitter_c if grammar == "c" else tree_sitter_cpp
        parser = tree_sitter.Parser(tree_sitter.Language(module.language()))
        cursor, rows, depth = parser.parse(text.encode()).walk(), [], 0
        while node := cursor.node:
            field = cursor.field_name or ""
            rows.append((depth, node.type, field, node.start_byte, node.end_byte, node.is_named))
            if cursor.goto_first_child():
                depth += 1
                continue
            while not cursor.goto_next_sibling():
                if not cursor.goto_parent():
                    return done(rows)
                depth -= 1
        return done(rows)

    def compile(self, recipe: Recipe) -> Work[tuple[_Executable | None, str | None]]:
        """Builds a program. A missing compiler is an `InputError`."""
        if recipe.language != "python":
            return self._java(recipe) if recipe.language == "java" else self._c(recipe)
        folder = self._folder_with({name: _as_utf8(text) for name, text in recipe.files.items()})
        words = [sys.executable, "-X", "utf8", "-B", str(folder / recipe.sources[0])]
        return done((_Executable(self._command(words, folder, {"PYTHONHASHSEED": "0"})), ""))

    def run(
        self, handle: _Executable, text: str, seconds: float, is_console: bool = False
    ) -> Work[Run]:
        if handle.repeater and not is_console:
            run = yield from self._kept(handle.repeater).run(text, seconds, MAX_BYTES, False)
        else:
            run = yield from run_program(handle.command, text, seconds, is_console)
        run = run._replace(errors=run.errors.replace(f"{handle.command.folder}{os.sep}", ""))
        if run.status == "crash" and _OUT_OF_STACK.search(run.errors):
            return run._replace(status="stack")
        if run.status == "crash" and _OUT_OF_MEMORY.search(run.errors):
            return run._replace(status="memory")
        return run

    def run_each(
        self, handle: _Executable, texts: Sequence[str], seconds: float, most_output: int
    ) -> Work[list[Run]]:
        runs = list[Run]()
        for text in texts:
            if handle.repeater:
                running = self._kept(handle.repeater).run(text, seconds, most_output, True)
            else:
                running = self.run(handle, text, seconds)
            runs.append((yield from running))
        return runs

    def forget_programs(self) -> None:
        """Removes all that has been built from anyone's source."""
        while self._repeaters:
            self._repeaters.pop().close()
        kept = {compiler.support for compiler in self._compilers.values()}
        for folder in {*self._folder.iterdir()} - kept:
            shutil.rmtree(folder, ignore_errors=True)

    def _kept(self, repeater: Repeater) -> Repeater:
        self._repeaters = [*(each for each in self._repeaters if each is not repeater), repeater]
        if len(self._repeaters) > _MOST_REPEATERS:
            self._repeaters.pop(0).close()
        return repeater

    def _folder_with(self, files: dict[str, str]) -> Path:
        """Returns a new folder that the sandbox's user may write. Its parent keeps others out."""
        folder = Path(mkdtemp(dir=self._folder))
        folder.chmod(0o777)
        for name, text in files.items():
            (folder / name).write_bytes(text.encode(errors="replace"))
            (folder / name).chmod(0o644)
        return folder

    def _command(
        self, words: list[str], folder: Path, environment: dict[str, str], is_building: bool = False
    ) -> Command:
        """Returns `words` in the sandbox, with a judge's stack and memory if the system allows."""
        # Java takes its limits as options, since it reserves far more addresses than it uses.
        is_java = Path(words[0]).name in ("java", "javac")
        if self.bwrap:
            support = [each.support for each in self._compilers.values()]
            words = sandboxed(self.bwrap, words, folder, support, environment, is_building)
        if sys.platform != "win32":
            stack = f"ulimit -s {_STACK_MB << 10} || ulimit -s $(ulimit -Hs)"
            memory = f"ulimit -v {(_COMPILER_MB if is_building else _MEMORY_MB) << 10}"
            limits = "ulimit -c 0" if is_java else f"ulimit -c 0; {stack}; {memory}"
            words = ["/bin/sh", "-c", f'{{ {limits}; }} 2>/dev/null; exec "$@"', "sh", *words]
        return Command(words, folder, environment)

    def _built(self, words: list[str], folder: Path) -> Work[tuple[bool, str | None]]:
        """Returns whether a compiler succeeded, and its log unless it had to be stopped."""
        command = self._command(words, folder, {"LC_ALL": "C", "LANGUAGE": "C"}, is_building=True)
        run = yield from run_program(command, "", _COMPILE_SECONDS)
        if run.status in ("timeout", "runaway"):
            return False, None
        return run.status == "ok", re.sub(r"\[exit status \d+\]$", "", run.errors)

    def _java(self, recipe: Recipe) -> Work[tuple[_Executable | None, str | None]]:
        javac, text = _tool("java"), recipe.files[recipe.sources[0]]
        file, main_class = _java_names(text)
        folder = self._folder_with({file: text})
        is_built, log = yield from self._built([javac, *_JAVAC.split(), file], folder)
        java = shutil.which("java", path=Path(javac).parent) or "java"
        command = self._command([java, *_JAVA.split(), "-cp", str(folder), main_class], folder, {})
        return _Executable(command) if is_built else None, log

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
        # It is linked in a second step, so that -fsanitize asks for no library.
        program, ours = str(folder / "main.exe"), ["habits.o", "endings.o", *_LINKED[recipe.build]]
        objects = [*folder.glob("*.o"), *(support / name for name in ours)]
        link = [tool, *map(str, objects), "-lm", "-o", program]
        # glibc fills new memory with the complement of this, so that reading it unset shows.
        environment = {} if recipe.build == "plain" else {"MALLOC_PERTURB_": "1"}
        repeated = [program] if recipe.build == "variants" else [str(support / "launcher"), program]
        repeater = None
        if sys.platform == "win32":
            link += [f"-Wl,--stack,{_STACK_MB << 20}", "-Wl,--allow-multiple-definition"]
        else:
            repeater = Repeater(lambda more: self._command(repeated, folder, environment | more))
        is_built, link_log = yield from self._built(link, folder)
        executable = _Executable(self._command([program], folder, environment), repeater)
        return executable if is_built else None, f"{log}{link_log or ''}"

    def _compiler(self, tool: str) -> Work[_Compiler]:
        """Builds support/, and finds out which kind `tool` is, since macOS calls clang gcc."""
        if tool in self._compilers:
            return self._compilers[tool]
        folder = self._folder_with({"horsepath_empty.c": ""})
        shutil.copytree(_SUPPORT / "include", folder / "include")

        def call(*words: str) -> Work[Run]:
            return run_program(Command([tool, *words], folder), "", _COMPILE_SECONDS)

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


def _java_names(source: str) -> tuple[str, str]:
    """Returns the file name that javac insists on, and the full name of the class with `main`."""
    code = _NOT_JAVA_CODE.sub(" ", source)
    package = re.findall(r"^\s*package\s+([\w.]+)", code, re.MULTILINE)
    depth, file, outer, main = 0, "Main", "", ""
    for part in re.split("([{}])", code):
        depth += (part == "{") - (part == "}")
        if not depth and (found := re.search(r"\b(?:class|enum|interface)\s+(\w+)", part)):
            outer, file = found[1], found[1] if re.search(r"\bpublic\b", part) else file
        main = outer if re.search(r"\bvoid\s+main\b", part) else main
    return f"{file}.java", ".".join([*package, main])
