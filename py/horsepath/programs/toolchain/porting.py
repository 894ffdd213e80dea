"""Changing what one compiler accepts and this one refuses, at the place that its log points to."""

import re
from collections.abc import Callable
from copy import copy
from itertools import product
from operator import attrgetter

from horsepath.programs.source.tree import Node
from horsepath.programs.toolchain.diagnostics import Diagnostic
from horsepath.programs.toolchain.draft import Draft
from horsepath.programs.toolchain.headers import header_of, is_defined, library_uses

_OF_WINDOWS = """getch getche putch kbhit clrscr itoa strrev strupr strlwr stricmp Sleep min max
    strcpy_s strcat_s sprintf_s fopen_s freopen_s"""
_OF_GCC = ("__gcd", "__lg")
_OF_GCC_CONTAINERS = ("null_type", "gp_hash_table", "cc_hash_table", "rope", "hash_map", "slist")
_OF_CPP20 = (
    "ranges|views|ssize|span|contains|erase_if|popcount|bit_width|count[lr]_zero|midpoint|numbers"
    "|starts_with|ends_with|to_array|format|concept|requires|consteval|strong_ordering"
)
# C++ programs often get these headers, and those of C, through some other header.
_INCIDENTAL = "algorithm utility string tuple array functional numeric limits cstdint sys/types.h"
_UNKNOWN = r"(?:undeclared identifier|unknown type name|no \w+ named) '"
_TYPE = r"(?:'[^']*' \(aka )?'((?:unsigned )?(?:int|long|long long)|char|short|bool|_Bool)'\)?"

_changes = attrgetter("splices", "prelude", "needs_cpp20")


def ported(draft: Draft, diagnostics: list[Diagnostic]) -> Draft:
    """Returns a copy of `draft` with each port that applies, or `draft` itself if none does."""
    done = set()
    for diagnostic, (pattern, port) in product(diagnostics, _PORTS):
        found = re.search(pattern, diagnostic.text)
        if found and (key := (port, found[1] or diagnostic.line)) not in done:
            done.add(key)
            port(changed := copy(draft), diagnostic, found[1])
            if _changes(changed) != _changes(draft):  # A warning without a change is dropped.
                draft = changed
    return draft


def _on_line(draft: Draft, diagnostic: Diagnostic, kind: str) -> list[Node]:
    tree, line = draft.tree, diagnostic.line or 0
    return [each for each in tree.find(kind) if each.line <= line <= tree.line_at(each.end)]


def _rename(draft: Draft, diagnostic: Diagnostic, name: str) -> None:
    """Renames an array called `close`, say, which only a statically linked library refuses."""
    for use in draft.tree.named(name):
        is_method = use.kind == "field_identifier" and use.parent.field == "function"
        if not (is_method or draft.tree.text.endswith("std::", 0, use.start)):
            draft.replace(use, f"{name}_")


def _rename_and_warn(draft: Draft, diagnostic: Diagnostic, name: str) -> None:
    """Renames an array called `next`, `move` or `y1`, which are functions in newer libraries."""
    if "unguarded header" in diagnostic.notes:  # Only clang declares `index` by itself.
        _rename(draft, diagnostic, name)
    elif diagnostic.involves_library:
        _rename(draft, diagnostic, name)
        draft.warn("habit_taken_name", diagnostic.line, name=name)


def _declare_void(draft: Draft, diagnostic: Diagnostic, name: str) -> None:
    """Declares a C function that returns nothing, and is called above its definition."""
    functions = draft.tree.definitions(name) if draft.tree.language == "c" else []
    if any(each.text_of("type") == "void" for each in functions):
        draft.declare(f"void {name}();")


def _include_prototype(draft: Draft, diagnostic: Diagnostic, name: str) -> None:
    """Includes a C function's header, since WebAssembly cannot call it by a guessed type."""
    if header := header_of(name, draft.tree.language):
        draft.declare(f"#include <{header}>")


def _add_include(draft: Draft, diagnostic: Diagnostic, name: str) -> None:
    """Includes the header of a name that some libraries also declare in other headers."""
    name = name or "string"
    tree, header = draft.tree, header_of(name, "cpp")
    if tree.language != "cpp" or not header or header in draft.headers:
        return
    if is_defined(name, tree) or not library_uses(name, tree):
        return
    if "bits/stdc++.h" in draft.headers or draft.epilogue:  # Our copy omits the rarer headers.
        draft.declare(f"#include <{header}>")
    elif header_of(name, "c") or header in _INCIDENTAL.split():
        draft.declare(f"#include <{header}>")
        draft.warn("habit_no_include", diagnostic.line, name=name, header=header)


def _supply(draft: Draft, diagnostic: Diagnostic, name: str) -> None:
    """Replaces a function of Visual C++, Dev-C++ or GCC by ours in support/include/vendors.h."""
    name = name or "__gcd"
    uses = [call.parts[0] for call in draft.tree.calls(name)]
    is_known = name in _OF_GCC or name.lstrip("_") in _OF_WINDOWS.split()
    if not (uses and is_known) or is_defined(name, draft.tree):
        return
    # `min` and `max` are macros of these headers on Windows. Without those, they are a mistake.
    macro_headers = {"windows.h", "stdlib.h"} if draft.tree.language == "c" else {"windows.h"}
    if name in ("min", "max") and not macro_headers & draft.headers:
        return
    if name not in _OF_GCC:
        draft.warn("habit_windows", uses[0].line, name=name)
    draft.declare("#include <vendors.h>")
    for use in uses:
        draft.replace(use, f"horsepath_{name.lstrip('_')}")


def _hoist_loop_variable(draft: Draft, diagnostic: Diagnostic, name: str) -> None:
    """Lets the variable of a `for` outlive it, in a program that seems to be for Visual C++ 6."""
    if not any(note.code in ("habit_main", "habit_windows") for note in draft.warnings):
        return
    for loop in reversed(draft.tree.find("for_statement")):
        first = loop.get("initializer")
        is_before = loop.line <= (diagnostic.line or 0) and loop.parent.kind == "compound_statement"
        if is_before and first and first.text.replace(" ", "").startswith(f"int{name}="):
            draft.insert(loop.start, f"int {name}; ")
            draft.replace(first.parts[0], "")
            draft.warn("habit_loop_variable", diagnostic.line, name=name)
            return


def _drop_gcc_containers(draft: Draft, diagnostic: Diagnostic, name: str) -> None:
    """Removes GCC's extra containers, which contest templates include, if nothing uses them."""
    tree = draft.tree
    preamble = [
        node
        for node in tree.root.parts
        if node.kind not in ("function_definition", "declaration")
        and any(sign in node.text.replace(" ", "") for sign in ("__gnu_", "tree<"))
    ]
    aliases = [child.text for node in preamble for child in node.parts if child.field != "type"]
    uses = [use for each in (*_OF_GCC_CONTAINERS, *aliases) for use in tree.named(each)]
    if all(any(node.holds(use) for node in preamble) for use in uses):
        for node in preamble:
            draft.replace(node, "")
        for header, path in tree.includes().items():
            if header.startswith(("ext/", "bits/extc")):
                draft.replace(path, "<bits/stdc++.h>")


def _add_const(draft: Draft, diagnostic: Diagnostic, name: str) -> None:
    """Makes `operator<` const. GCC's `sort` does not need that, though its containers do."""
    for operator in draft.tree.find("operator_name"):
        header, parameters = operator.parent, operator.parent.parameters()
        if operator.text[-1] in "<>" and operator.text[-2] not in "<>":
            for parameter in parameters:
                if "&" in parameter.text and not parameter.text.startswith("const"):
                    draft.insert(parameter.start, "const ")
            if len(parameters) == 1 and not header.text.endswith("const"):
                draft.insert(header.end, " const")
            if "sort" not in diagnostic.notes:
                draft.warn("habit_not_const", operator.line)


def _use_cpp20(draft: Draft, diagnostic: Diagnostic, name: str) -> None:
    if draft.tree.language == "cpp" and not (name and is_defined(name, draft.tree)):
        draft.needs_cpp20 = True
        draft.warn("habit_cpp20", diagnostic.line)


def _allow_emplace(draft: Draft, diagnostic: Diagnostic, name: str) -> None:
    """Switches to C++20, in which `emplace` can fill a struct that has no constructor."""
    calls = _on_line(draft, diagnostic, "call_expression")
    if any(call.calls("emplace", "emplace_back") for call in calls):
        _use_cpp20(draft, diagnostic, name)


def _clear_array(draft: Draft, diagnostic: Diagnostic, name: str) -> None:
    """Turns `int a[n] = {0}`, which only g++ allows, into a `memset`."""
    for declarator in _on_line(draft, diagnostic, "init_declarator"):
        array, value = declarator.parts[0], declarator.text_of("value")
        if array.kind == "array_declarator" and value.strip("{} ") in ("", "0", "false"):
            name = array.find("identifier")[0].text
            draft.splice(array.end, declarator.end, "")
            draft.insert(declarator.parent.end, f" __builtin_memset({name}, 0, sizeof {name});")


def _cast_to_format(draft: Draft, diagnostic: Diagnostic, name: str) -> None:
    """Casts the arguments of `printf("%d %d", wide, wide)`, so that it prints their low halves.

    It does on a judge, where each has a register. In WebAssembly they lie end to end.
    """
    types = re.search(rf"{_TYPE} but the argument has type {_TYPE}", diagnostic.text)
    if not types or ("long long" in types[1]) == ("long long" in types[2]):
        return
    for call in _on_line(draft, diagnostic, "call_expression"):
        form, *values = call.arguments() if call.parts[0].text == "printf" else [call]
        conversions = form.text.replace("%%", "").split("%")[1:]
        for conversion, value in zip(conversions, values, strict=False):
            letters = conversion.lstrip("-+ .0123456789")
            if letters.removeprefix("ll").startswith(("d", "u")):
                cast = "unsigned long long" if letters.startswith("ll") else "unsigned"
                draft.insert(value.start, f"({cast})(")
                draft.insert(value.end, ")")
    draft.warn("habit_format", diagnostic.line)


def _unify_types(draft: Draft, diagnostic: Diagnostic, name: str) -> None:
    """Gives a type to `max` of a `long` and a `long long`, where one is a `size_t` or the like."""
    conflict = rf"conflicting types for parameter '\w+' \({_TYPE} vs\. {_TYPE}"
    types = re.search(conflict, diagnostic.notes)
    if types and re.search(r"size_t|int64_t|diff", types[0]):
        narrow, wide = sorted(types.groups(), key=len)
        for call in draft.tree.calls(name):
            if call.line == diagnostic.line and wide == f"{narrow} long":
                draft.insert(call.parts[0].end, f"<{wide}>")


# Each pattern is for a compiler's message. Its group is the `name` for the port, and may be empty.
_PORTS: list[tuple[str, Callable[[Draft, Diagnostic, str], None]]] = [
    (r"reference to '(\w+)' is ambiguous", _rename_and_warn),
    (r"redefinition of '(\w+)' as different kind", _rename_and_warn),
    (r"(\w+)(?: ?\[\w*\])*' redeclared as different kind", _rename_and_warn),
    (r"(?:symbol type mismatch|duplicate symbol): (\w+)", _rename),
    (r"conflicting types for '(\w+)'", _declare_void),
    (r"function signature mismatch: (\w+)", _include_prototype),
    (rf"{_UNKNOWN}(\w+)'", _add_include),
    (r"undefined template 'std::(\w+)<", _add_include),
    (r"()undefined template 'std::basic_string<", _add_include),
    (r"'(\w+)' (?:was not declared|does not name a type|is not a member of 'std')", _add_include),
    (rf"(?:{_UNKNOWN}|undefined symbol: |undefined reference to `)(\w+)", _supply),
    (r"'(\w+)' was not declared", _supply),
    (r"()static assertion failed due to requirement '!is_signed", _supply),
    (r"undeclared identifier '(\w+)'", _hoist_loop_variable),
    (r"'(\w+)' was not declared", _hoist_loop_variable),
    (r"()(?:ext/\S+|bits/extc\+\+\.h)' file not found", _drop_gcc_containers),
    (r"no matching function for call to '(min|max)'", _unify_types),
    (r"invalid operands to binary expression \('const (\w+)' .*'const ", _add_const),
    (rf"{_UNKNOWN}({_OF_CPP20})'", _use_cpp20),
    (rf"'({_OF_CPP20})' (?:was not declared|has not been declared|is not a member)", _use_cpp20),
    (r"()(?:'auto' not allowed in function prototype|'operator<=' cannot be)", _use_cpp20),
    (r"()with '-std=c\+\+20'", _use_cpp20),
    (r"()no matching constructor for initialization", _allow_emplace),
    (r"()variable-sized object may not be initialized", _clear_array),
    (r"()^format specifies type", _cast_to_format),
]
