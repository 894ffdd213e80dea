"""Writes web/engine/bridge.d.ts: the bridge's annotations as types for tsc.

A field that is renamed in Python then fails the check of the JavaScript that reads it.
"""

import json
import typing
from collections.abc import Generator, Mapping, Sequence
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, NotRequired, Union, get_args, get_origin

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
_records: list[type] = []  # It grows as their fields are translated.


def _hints(owner: object) -> dict[str, Any]:
    return typing.get_type_hints(owner, localns={"array": _Array}, include_extras=True)


def translated(hint: Any) -> str:
    """Returns `hint` as a type of TypeScript, and notes the records in it."""
    origin, parts = get_origin(hint), get_args(hint)
    if hint in _PLAIN:
        return _PLAIN[hint]
    if origin in (Generator, NotRequired):
        return translated(parts[-1])
    if typing.is_typeddict(hint) or (origin is None and field_names(hint)):
        if hint not in _records:
            _records.append(hint)
        return str(hint.__name__)
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(map(translated, parts))
    if origin in (list, set, frozenset, Sequence) or parts[1:] == (...,):
        return f"Array<{translated(parts[0])}>"
    if origin is tuple:
        return f"[{', '.join(map(translated, parts))}]"
    if origin in (dict, Mapping):
        return f"Record<string, {translated(parts[1])}>"
    raise TypeError(f"{hint} cannot cross the bridge")


def _declaration(name: str, hints: dict[str, Any], keys: dict[str, str]) -> str:
    lines = [f"  interface {name} {{"]
    for key, hint in hints.items():
        mark = "?" * (get_origin(hint) is NotRequired)
        lines.append(f'    "{keys.get(key, key)}"{mark}: {translated(hint)};')
    return "\n".join([*lines, "  }"])


def main() -> None:
    replies = {}
    for topic in TOPICS:
        module = import_module(f"horsepath.bridge.{topic}")
        for record in filter(typing.is_typeddict, vars(module).values()):
            translated(record)  # even one that others only extend
        for name in module.__all__:
            replies[f"{topic}.{name}"] = _hints(getattr(module, name))["return"]
    body = _declaration("Replies", replies, {})
    for record in _records:
        body += "\n" + _declaration(record.__name__, _hints(record), field_names(record))
    if len({record.__name__ for record in _records}) < len(_records):
        raise TypeError("two of the bridge's records have the same name")
    heading = "// Written by web/build/bridge_types.py."
    TARGET.write_text(f"{heading}\ndeclare namespace Bridge {{\n{body}\n}}\n", "utf-8")


if __name__ == "__main__":
    main()
