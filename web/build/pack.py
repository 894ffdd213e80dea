"""Runs inside Pyodide during the build, and compiles the solver and the libraries that it uses.

It writes into /packed: `stdlib`, a zip of what Python imports as it starts; the rest in parts, one
for each set of the bridge's topics that need the same modules; and `topics`, the parts of each.
"""

import sys

STARTING = sys.modules.keys() - {__name__}  # before this script imports more

import json
import marshal
from collections import defaultdict
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import splitting

UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)  # a .pyc that is never compared to a source
SOURCES, PACKED = Path("/sources"), Path("/packed")
TEXT, CHARSETS = "horsepath.notation.text", "horsepath.notation.charsets"


def is_data(path: Path) -> bool:
    """Whether the solver reads this file with `pkgutil.get_data`."""
    return path.suffix in (".in", ".hpp") or (path.suffix == ".py" and "support" in path.parts)


def name_of(path: Path) -> str:
    """The module that a file is, or else the nearest package above it."""
    if is_data(path):
        path = next(each for each in path.parents if (each / "__init__.py").exists())
    return ".".join(path.relative_to(SOURCES).with_suffix("").parts).removesuffix(".__init__")


def compiled(name: str) -> tuple[str, bytes] | None:
    """The path and code of a loaded module, unless it is built in. Docstrings are left out."""
    spec = getattr(sys.modules.get(name), "__spec__", None)
    if not spec or not spec.has_location or spec.name != name:
        return None
    path = name.replace(".", "/") + ("/__init__.py" if spec.parent == name else ".py")
    code = compile(spec.loader.get_data(spec.origin), path, "exec", dont_inherit=True, optimize=2)
    return path, marshal.dumps(code)


def loaded_later() -> list[str]:
    return sorted(sys.modules.keys() - STARTING - {__name__})


def import_graph() -> splitting.Graph:
    """Load the whole solver, and note what each module may import."""
    solver = {
        name_of(path): path.read_bytes()
        for path in sorted(SOURCES.glob("horsepath/**/*.py"))
        if not {"cli", "support", "__main__.py"} & {*path.parts}
    }
    read = {name: splitting.read_imports(name, source, solver) for name, source in solver.items()}
    for name in loaded_later():  # so that they are seen to load
        del sys.modules[name]
    graph: splitting.Graph = defaultdict(set)
    splitting.record_imports(graph)
    splitting.load({*solver}.union(*read.values()))
    for name, imports in read.items():
        graph[name] |= imports
    # Nearly everything reads text, but only those who call `decode` can bring it bytes.
    graph[f"{TEXT}.decode"] = {name for name in graph[TEXT] if name.startswith(CHARSETS)}
    graph[TEXT] -= graph[f"{TEXT}.decode"]
    return graph


def write_stdlib() -> None:
    """Stored, not deflated: the whole archive is gzipped for the download."""
    with ZipFile(PACKED / "stdlib", "w") as archive:
        for path, code in filter(None, map(compiled, sorted(STARTING))):
            archive.writestr(ZipInfo(path + "c"), MAGIC_NUMBER + UNCHECKED_HASH + code)


def write_parts(graph: splitting.Graph) -> None:
    topics = import_module("horsepath.bridge").TOPICS
    needs = {topic: splitting.reached(graph, f"horsepath.bridge.{topic}") for topic in topics}
    data = [path for path in sorted(SOURCES.glob("horsepath/**/*")) if is_data(path)]
    files = [(name, compiled(name)) for name in loaded_later()]
    files += [(name_of(p), (p.relative_to(SOURCES).as_posix(), p.read_bytes())) for p in data]
    parts: dict[tuple[str, ...], dict[str, bytes]] = defaultdict(dict)
    for name, file in files:
        if file:
            parts[tuple(topic for topic in topics if name in needs[topic])].update([file])
    parts[topics][""] = " ".join(path for part in parts.values() for path in part).encode()
    users = {f"python{at}": each for at, each in enumerate(sorted(parts, key=len, reverse=True))}
    for part, each in users.items():
        (PACKED / part).write_bytes(marshal.dumps(parts[each]))
    listed = {topic: [part for part in users if topic in users[part]] for topic in topics}
    (PACKED / "topics").write_text(json.dumps(listed))


PACKED.mkdir()
sys.path[:0] = map(str, [SOURCES, *Path("/wheels").glob("*.whl")])
write_stdlib()
write_parts(import_graph())
