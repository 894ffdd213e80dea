"""Runs inside Pyodide during the build, and compiles the solver and the libraries that it uses."""

import sys

STARTING = sys.modules.keys() - {__name__}  # before this script imports more

import marshal
from fnmatch import fnmatch
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

PYC_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # never compared to a source
SOURCES = Path("/sources")

# Each part holds these modules of horsepath and all that they import as they load, unless an
# earlier part does. A topic is given the part that holds it, and all earlier ones. So list here
# what is imported only later: by a function, or as the table of a message's code.
PARTS = [
    "bridge.boards bridge.moves bridge.practice bridge.pastes routes.* xiangqi.* "
    "messages messages.command messages.form messages.formats messages.game "
    "messages.printouts messages.reading messages.routes",
    "bridge.tours tours.* messages.checking messages.tours",
    "bridge.judges bridge.formats judges.* messages.packages messages.statements",
    "bridge.lessons lessons.* messages.lessons",
    "bridge.files notation.*",
    "*",
]
# Python imports a codec when it is first named. These travel with `notation.charsets`.
CODECS = "ascii cp437 cp1252 gbk utf_8_sig utf_16_be utf_16_le utf_32_be utf_32_le"


def is_data(path: Path) -> bool:
    """Whether the solver reads this file with `pkgutil.get_data`."""
    if path.suffix == ".json":
        return path.parent.name == "messages"
    return path.suffix in (".in", ".hpp") or (path.suffix == ".py" and "support" in path.parts)


def name_of(path: Path) -> str:
    """Returns the module name of a source file or message table, or the package of other data."""
    if is_data(path) and path.suffix != ".json":
        path = next(each for each in path.parents if (each / "__init__.py").exists())
    return ".".join(path.relative_to(SOURCES).with_suffix("").parts).removesuffix(".__init__")


def compiled(name: str) -> tuple[str, bytes] | None:
    """Returns the path and code of a loaded module, without docstrings, unless it is built in."""
    spec = getattr(sys.modules.get(name), "__spec__", None)
    if not spec or not spec.has_location or spec.name != name:
        return None
    path = name.replace(".", "/") + ("/__init__.py" if spec.parent == name else ".py")
    code = compile(spec.loader.get_data(spec.origin), path, "exec", dont_inherit=True, optimize=2)
    return path, marshal.dumps(code)


def loaded_later() -> list[str]:
    return sorted(sys.modules.keys() - STARTING - {__name__})


def matches(path: Path, patterns: str) -> bool:
    return any(fnmatch(name_of(path), f"horsepath.{each}") for each in patterns.split())


def load(patterns: str) -> None:
    """Imports the modules of horsepath that match. The command line is no part of the page."""
    for path in sorted(SOURCES.glob("horsepath/**/*.py")):
        if matches(path, patterns) and not {"cli", "support", "__main__.py"} & {*path.parts}:
            import_module(name_of(path))
    if "horsepath.notation.charsets" in sys.modules:
        for codec in CODECS.split():
            import_module(f"encodings.{codec}")


def stdlib() -> bytes:
    """Returns a zip of what Python imports as it starts. It is gzipped later, so not deflated."""
    with ZipFile(file := BytesIO(), "w") as archive:
        for path, code in filter(None, map(compiled, sorted(STARTING))):
            archive.writestr(ZipInfo(path + "c"), PYC_HEADER + code)
    return file.getvalue()


def full_stdlib() -> bytes:
    """Returns Pyodide's whole library for users' programs, with the loaded modules compiled."""
    loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
    path = next(each for each in sys.path if each.endswith(".zip"))
    with ZipFile(path) as stock, ZipFile(file := BytesIO(), "w") as archive:
        for name in stock.namelist():
            content = stock.read(name)
            if f"{path}/{name}" in loaded:
                level = 0 if "pyodide" in name else 2  # Only Pyodide reads its own docstrings.
                code = compile(content, f"{path}/{name}", "exec", dont_inherit=True, optimize=level)
                name, content = f"{name}c", PYC_HEADER + marshal.dumps(code)
            archive.writestr(ZipInfo(name), content)
    return file.getvalue()


def files_of(modules: list[str], patterns: str) -> dict[str, bytes]:
    """Returns the code and data files of these modules, and the messages that match, by path."""
    files = dict(filter(None, map(compiled, modules)))
    for path in sorted(SOURCES.glob("horsepath/**/*")):
        if is_data(path) and (name_of(path) in modules or matches(path, patterns)):
            files[path.relative_to(SOURCES).as_posix()] = path.read_bytes()
    return files


def pack() -> dict[str, object]:
    """Returns the files, which are `stdlib` and the parts, and the parts that each topic needs."""
    sys.path[:0] = map(str, [SOURCES, *Path("/wheels").glob("*.whl")])
    starting = stdlib()
    for name in loaded_later():  # This script's own imports must be seen to load again.
        del sys.modules[name]
    parts: dict[str, dict[str, bytes]] = {}
    needs: dict[str, list[str]] = {}
    for number, patterns in enumerate(PARTS):
        earlier = loaded_later()
        load(patterns)
        files = files_of([name for name in loaded_later() if name not in earlier], patterns)
        packed = {path for part in parts.values() for path in part}
        parts[f"python{number}"] = {path: files[path] for path in files if path not in packed}
        for topic in import_module("horsepath.bridge").TOPICS:
            if f"horsepath.bridge.{topic}" in sys.modules:
                needs.setdefault(topic, list(parts))
    parts["python0"][""] = " ".join(path for files in parts.values() for path in files).encode()
    marshalled = {name: marshal.dumps(files) for name, files in parts.items()}
    return {"files": {"stdlib": starting, **marshalled}, "topics": needs}
