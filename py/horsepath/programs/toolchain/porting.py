"""What one compiler accepts and another refuses, put right once the compiler has pointed at it."""

import re
from collections.abc import Callable

from horsepath.programs.source.shapes import (
    arguments_of,
    calls_to,
    function_name,
    includes,
    parameters_of,
)
from horsepath.programs.source.splices import Splice
from horsepath.programs.source.tree import Node
from horsepath.programs.toolchain.diagnostics import Diagnostic
from horsepath.programs.toolchain.draft import Draft
from horsepath.programs.toolchain.headers import (
    header_of,
    is_defined,
    is_incidental,
    is_used_as_standard,
)

__all__ = ["ported"]

_OF_WINDOWS = """getch getche putch kbhit clrscr itoa strrev strupr strlwr stricmp Sleep min max
    strcpy_s strcat_s sprintf_s fopen_s freopen_s"""
_OF_GCC = ("__gcd", "__lg")
_OF_GCC_CONTAINERS = ("null_type", "gp_hash_table", "cc_hash_table", "rope", "hash_map", "slist")
_OF_CPP20 = (
    "ranges|views|ssize|span|contains|erase_if|popcount|bit_width|count[lr]_zero|midpoint|numbers"
    "|starts_with|ends_with|to_array|format|concept|requires|consteval|strong_ordering"
)
_UNKNOWN = r"(?:undeclared identifier|unknown type name|no \w+ named) '"
_TYPE = r"(?:'[^']*' \(aka )?'((?:unsigned )?(?:int|long|long long)|char|short|bool|_Bool)'\)?"


def ported(draft: Draft, diagnostics: list[Diagnostic]) -> Draft:
    """Returns `draft` with all put right that can be. It is the same object if nothing can."""
    done = set()
    for diagnostic in diagnostics:
        for pattern, port in _PORTS:
            found = re.search(pattern, diagnostic.text)
            if not found or (key := (port, found[1] or diagnostic.line)) in done:
                continue
            done.add(key)
            changed = port(draft, diagnostic, found[1])
            if changed._replace(warnings=draft.warnings) != draft:
                draft = changed
    return draft


def _insertion(at: int, text: str) -> Splice:
    return Splice(at, at, text)


def _on_line(draft: Draft, diagnostic: Diagnostic, *kinds: str) -> list[Node]:
    tree, line = draft.tree, diagnostic.line or 0
    return [each for each in tree.find(*kinds) if each.line <= line <= tree.line_at(each.end)]


def _renamed(draft: Draft, diagnostic: Diagnostic, name: str) -> Draft:
    """An array called `close`, which a judge's shared library would not mind."""

    def is_the_librarys(use: Node) -> bool:
        is_method = use.kind == "field_identifier" and use.parent.field == "function"
        return is_method or "std::" in draft.tree.text[max(0, use.start - 5) : use.start]

    uses = (use for use in draft.tree.named(name) if not is_the_librarys(use))
    return draft.with_splices(use.replaced(f"{name}_") for use in uses)


def _renamed_with_warning(draft: Draft, diagnostic: Diagnostic, name: str) -> Draft:
    """An array called `next`, `move` or `y1`, which a newer library has a function of."""
    if "unguarded header" in diagnostic.notes:  # only clang declares `index` by itself
        return _renamed(draft, diagnostic, name)
    if not diagnostic.involves_library:
        return draft
    draft = draft.with_warning("habit_taken_name", diagnostic.line, name=name)
    return _renamed(draft, diagnostic, name)


def _declared(draft: Draft, diagnostic: Diagnostic, name: str) -> Draft:
    """A C function that returns nothing, and is called above its definition."""
    functions = draft.tree.find("function_definition")
    is_void = any(function_name(f) == name and f.text_of("type") == "void" for f in functions)
    return (
        draft.with_prelude(f"void {name}();") if is_void and draft.tree.language == "c" else draft
    )


def _with_header(draft: Draft, diagnostic: Diagnostic, name: str) -> Draft:
    """WebAssembly cannot call a C function whose type the compiler guessed, and got wrong."""
    header = header_of(name, draft.tree.language)
    return draft.with_prelude(f"#include <{header}>") if header else draft


def _brought_along(draft: Draft, diagnostic: Diagnostic, name: str) -> Draft:
    """A name that some libraries declare in headers other than its own."""
    name = name or "string"
    tree, header = draft.tree, header_of(name, "cpp")
    if tree.language != "cpp" or not header or header in draft.headers:
        return draft
    if is_defined(name, tree) or not is_used_as_standard(name, tree):
        return draft
    included = draft.with_prelude(f"#include <{header}>")
    if "bits/stdc++.h" in draft.headers or draft.epilogue:  # ours leaves out what is seldom used
        return included
    warned = included.with_warning("habit_no_include", diagnostic.line, name=name, header=header)
    return warned if is_incidental(name) else draft


def _supplied(draft: Draft, diagnostic: Diagnostic, name: str) -> Draft:
    """A function of Visual C++, Dev-C++ or GCC that support/include/vendors.h stands in for."""
    name = name or "__gcd"
    calls = [call.parts[0] for call in calls_to(draft.tree.root, name)]
    is_known = name in _OF_GCC or name.lstrip("_") in _OF_WINDOWS.split()
    if not (calls and is_known) or is_defined(name, draft.tree):
        return draft
    # These two are macros of Windows' headers, and otherwise simply forgotten.
    givers = {"windows.h", "stdlib.h"} if draft.tree.language == "c" else {"windows.h"}
    if name in ("min", "max") and not givers & draft.headers:
        return draft
    if name not in _OF_GCC:
        draft = draft.with_warning("habit_windows", calls[0].line, name=name)
    ours = (call.replaced(f"horsepath_{name.lstrip('_')}") for call in calls)
    return draft.with_splices(ours).with_prelude("#include <vendors.h>")


def _with_loop_variable(draft: Draft, diagnostic: Diagnostic, name: str) -> Draft:
    """In Visual C++ 6, the variable of a `for` lives on after it. Elsewhere that is a mistake."""
    if not any(note.code in ("habit_main", "habit_windows") for note in draft.warnings):
        return draft
    for loop in reversed(draft.tree.find("for_statement")):
        first = loop.get("initializer")
        is_before = loop.line <= (diagnostic.line or 0) and loop.parent.kind == "compound_statement"
        if is_before and first and first.text.replace(" ", "").startswith(f"int{name}="):
            splices = _insertion(loop.start, f"int {name}; "), first.parts[0].replaced("")
            warned = draft.with_warning("habit_loop_variable", diagnostic.line, name=name)
            return warned.with_splices(splices)
    return draft


def _without_gcc_containers(draft: Draft, diagnostic: Diagnostic, name: str) -> Draft:
    """Contest templates include GCC's extra containers, which few programs then use."""
    tree = draft.tree
    preamble = [
        node
        for node in tree.root.parts
        if node.kind not in ("function_definition", "declaration")
        and any(sign in node.text.replace(" ", "") for sign in ("__gnu_", "tree<"))
    ]
    aliases = [child.text for node in preamble for child in node.parts if child.field != "type"]
    uses = [use for each in (*_OF_GCC_CONTAINERS, *aliases) for use in tree.named(each)]
    if any(not any(node.holds(use) for node in preamble) for use in uses):
        return draft
    splices = [node.replaced("\n" * node.text.count("\n")) for node in preamble]
    for header, path in includes(tree).items():
        if header.startswith(("ext/", "bits/extc")):
            splices.append(path.replaced("<bits/stdc++.h>"))
    return draft.with_splices(splices)


def _with_const(draft: Draft, diagnostic: Diagnostic, name: str) -> Draft:
    """GCC's `sort` takes an `operator<` that is not `const`, though its containers do not."""
    for operator in draft.tree.find("operator_name"):
        header, parameters = operator.parent, parameters_of(operator.parent)
        if operator.text[-1] in "<>" and operator.text[-2] not in "<>":
            loose = [p for p in parameters if "&" in p.text and not p.text.startswith("const")]
            draft = draft.with_splices(_insertion(each.start, "const ") for each in loose)
            if len(parameters) == 1 and not header.text.endswith("const"):
                draft = draft.with_splices([_insertion(header.end, " const")])
            if "sort" not in diagnostic.notes:
                draft = draft.with_warning("habit_not_const", operator.line)
    return draft


def _as_cpp20(draft: Draft, diagnostic: Diagnostic, name: str) -> Draft:
    if draft.tree.language != "cpp" or (name and is_defined(name, draft.tree)):
        return draft
    return draft._replace(needs_cpp20=True).with_warning("habit_cpp20", diagnostic.line)


def _emplacing(draft: Draft, diagnostic: Diagnostic, name: str) -> Draft:
    """Since C++20, `emplace` fills a struct that has no constructor."""
    calls = _on_line(draft, diagnostic, "call_expression")
    is_emplacing = any(calls_to(call, "emplace", "emplace_back") for call in calls)
    return _as_cpp20(draft, diagnostic, name) if is_emplacing else draft


def _cleared(draft: Draft, diagnostic: Diagnostic, name: str) -> Draft:
    """`int a[n] = {0}`, which only g++ allows."""
    for declarator in _on_line(draft, diagnostic, "init_declarator"):
        array, value = declarator.parts[0], declarator.text_of("value")
        if array.kind == "array_declarator" and value.strip("{} ") in ("", "0", "false"):
            name = array.find("identifier")[0].text
            clearing = _insertion(
                declarator.parent.end, f" __builtin_memset({name}, 0, sizeof {name});"
            )
            draft = draft.with_splices([Splice(array.end, declarator.end, ""), clearing])
    return draft


def _with_casts(draft: Draft, diagnostic: Diagnostic, name: str) -> Draft:
    """`printf("%d %d", wide, wide)` prints the low halves on a judge, where each has a register.

    In WebAssembly the arguments lie end to end, and the second would be the first's high half.
    """
    types = re.search(rf"{_TYPE} but the argument has type {_TYPE}", diagnostic.text)
    if not types or ("long long" in types[1]) == ("long long" in types[2]):
        return draft
    for call in _on_line(draft, diagnostic, "call_expression"):
        form, *values = arguments_of(call) if call.parts[0].text == "printf" else [call]
        conversions = form.text.replace("%%", "").split("%")[1:]
        for conversion, value in zip(conversions, values, strict=False):
            letters = conversion.lstrip("-+ .0123456789")
            cast = "unsigned long long" if letters.startswith(("lld", "llu")) else "unsigned"
            if letters.removeprefix("ll").startswith(("d", "u")):
                around = _insertion(value.start, f"({cast})("), _insertion(value.end, ")")
                draft = draft.with_splices(around)
    return draft.with_warning("habit_format", diagnostic.line)


def _with_one_type(draft: Draft, diagnostic: Diagnostic, name: str) -> Draft:
    """`max` of a `long` and a `long long`, where one is a `size_t` or an `int64_t`."""
    types = re.search(
        rf"conflicting types for parameter '\w+' \({_TYPE} vs\. {_TYPE}", diagnostic.notes
    )
    if not types or not re.search(r"size_t|int64_t|diff", types[0]):
        return draft
    narrow, wide = sorted(types.groups(), key=len)
    calls = [call for call in calls_to(draft.tree.root, name) if call.line == diagnostic.line]
    typed = [_insertion(call.parts[0].end, f"<{wide}>") for call in calls]
    return draft.with_splices(typed) if wide == f"{narrow} long" else draft


# A pattern for a compiler's message, whose group is a name or nothing, and the answer to it.
_PORTS: list[tuple[str, Callable[[Draft, Diagnostic, str], Draft]]] = [
    (r"reference to '(\w+)' is ambiguous", _renamed_with_warning),
    (r"redefinition of '(\w+)' as different kind", _renamed_with_warning),
    (r"(\w+)(?: ?\[\w*\])*' redeclared as different kind", _renamed_with_warning),
    (r"(?:symbol type mismatch|duplicate symbol): (\w+)", _renamed),
    (r"conflicting types for '(\w+)'", _declared),
    (r"function signature mismatch: (\w+)", _with_header),
    (rf"{_UNKNOWN}(\w+)'", _brought_along),
    (r"undefined template 'std::(\w+)<", _brought_along),
    (r"()undefined template 'std::basic_string<", _brought_along),
    (r"'(\w+)' (?:was not declared|does not name a type|is not a member of 'std')", _brought_along),
    (rf"(?:{_UNKNOWN}|undefined symbol: |undefined reference to `)(\w+)", _supplied),
    (r"'(\w+)' was not declared", _supplied),
    (r"()static assertion failed due to requirement '!is_signed", _supplied),
    (r"undeclared identifier '(\w+)'", _with_loop_variable),
    (r"'(\w+)' was not declared", _with_loop_variable),
    (r"()(?:ext/\S+|bits/extc\+\+\.h)' file not found", _without_gcc_containers),
    (r"no matching function for call to '(min|max)'", _with_one_type),
    (r"invalid operands to binary expression \('const (\w+)' .*'const ", _with_const),
    (rf"{_UNKNOWN}({_OF_CPP20})'", _as_cpp20),
    (rf"'({_OF_CPP20})' (?:was not declared|has not been declared|is not a member)", _as_cpp20),
    (r"()(?:'auto' not allowed in function prototype|'operator<=' cannot be)", _as_cpp20),
    (r"()with '-std=c\+\+20'", _as_cpp20),
    (r"()no matching constructor for initialization", _emplacing),
    (r"()variable-sized object may not be initialized", _cleared),
    (r"()^format specifies type", _with_casts),
]
