"""Imports from the parts that the page has handed to the solver's worker.

The build cuts the solver, and the libraries below it, into parts: see web/build/pack.py. A
part is a marshalled dictionary, from the path of each file to its content or its marshalled code.
"""

import marshal
import sys
import zlib
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

files: dict[str, bytes] = {}
"""What has arrived."""
promised: set[str] = set()
"""The path of every file in any part."""


class Absent(BaseException):
    """The build did not foresee this import. `except ImportError` must not swallow that."""


class Importer:
    """A finder and a loader, which `pkgutil.get_data` can ask too."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for path, is_package in (f"{stem}.py", False), (f"{stem}/__init__.py", True):
            if path in files:
                spec = ModuleSpec(name, self, origin=path, is_package=is_package)  # type: ignore[arg-type]
                spec.has_location = True
                return spec
            if path in promised:
                raise Absent(name)
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        """Returns None, which asks for an ordinary module."""

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(files[module.__file__ or ""]), vars(module))

    def get_data(self, path: str) -> bytes:
        if path in promised and path not in files:
            raise Absent(path)
        return files[path]


def add(*buffers: Any) -> None:
    """Takes gzipped parts from JavaScript."""
    for buffer in buffers:
        files.update(marshal.loads(zlib.decompress(buffer.to_bytes(), 16 + zlib.MAX_WBITS)))
    promised.update(files.pop("", b"").decode().split())


sys.meta_path.insert(0, Importer())
