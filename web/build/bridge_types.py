"""Writes web/engine/bridge.d.ts: the bridge's annotations as types for tsc.

A field that is renamed in Python then fails the check of the JavaScript that reads it.
"""

import json
from collections.abc import Generator, Mapping, Sequence
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from horsepath.bridge import TOPICS
from horsepath.bridge.wire import File, field_names
from horsepath.errors import Note, Words

TARGET = Path(__file__).parents[1] / "engine" / "bridge.d.ts"


class _Array:
    """Stands in for `array`, which takes no subscript before Python 3.12."""

    def __class_getitem__(cls, _: object) -> type:
        return cls


_PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    Note: "Words",
    Words: "Words",
    File: "Blob",
    _Array: "Int32Array | Int16Array | Uint8Array",
}


def _hints(owner: object) -> dict[str, Any]:
    return get_type_hints(owner, localns={"array": _Array}, include_extras=True)


class Declarations:
    """Translates types, and gathers an interface for each record that it meets."""

    def __init__(self) -> None:
        self._owners: dict[str, type] = {}
        self.interfaces: list[str] = []

    def translated(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if hint in _PLAIN:
            return _PLAIN[hint]
        if origin is Generator:
            return self.translated(parts[-1])
        if is_typeddict(hint) or (origin is None and field_names(hint)):
            return self._named(hint)
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(map(self.translated, parts))
        if origin in (list, set, frozenset, Sequence) or parts[1:] == (...,):
            return f"Array<{self.translated(parts[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.translated, parts))}]"
        if origin in (dict, Mapping):
            return f"Record<string, {self.translated(parts[1])}>"
        raise TypeError(f"{hint} cannot cross the bridge")

    def _named(self, record: type) -> str:
        name = record.__name__
        if name not in self._owners:
            self._owners[name] = record
            keys, hints = field_names(record), _hints(record)
            fields = [self._field(keys.get(key, key), hint) for key, hint in hints.items()]
            self.interfaces.append(_interface(name, fields))
        if self._owners[name] is not record:
            raise TypeError(f"two of the bridge's types are called {name}")
        return name

    def _field(self, key: str, hint: Any) -> str:
        if get_origin(hint) is NotRequired:
            return f"{key}?: {self.translated(get_args(hint)[0])}"
        return f"{key}: {self.translated(hint)}"


def _interface(name: str, fields: list[str]) -> str:
    return "\n".join([f"  interface {name} {{", *(f"    {field};" for field in fields), "  }"])


def main() -> None:
    declarations, replies = Declarations(), []
    for topic in TOPICS:
        module = import_module(f"horsepath.bridge.{topic}")
        for record in filter(is_typeddict, vars(module).values()):
            declarations.translated(record)  # even one that others only extend
        for name in module.__all__:
            result = _hints(getattr(module, name))["return"]
            replies.append(f'"{topic}.{name}": {declarations.translated(result)}')
    body = "\n".join([*declarations.interfaces, _interface("Replies", replies)])
    heading = "// Written by web/build/bridge_types.py."
    TARGET.write_text(f"{heading}\ndeclare namespace Bridge {{\n{body}\n}}\n", "utf-8")


if __name__ == "__main__":
    main()
