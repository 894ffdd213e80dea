"""The standard headers that declare the names which solutions use."""

import re
from collections.abc import Collection, Iterator

from horsepath.programs.source.languages import Language
from horsepath.programs.source.tree import Node, Tree

_OF_C = {
    "stdio": "printf scanf puts getchar putchar sscanf sprintf fgets freopen EOF",
    "stdlib": "malloc calloc realloc free exit abs qsort rand srand atoi system",
    "string": "memset memcpy strlen strcmp strcpy strcat strchr",
    "math": "sqrt pow fabs ceil floor",
    "limits": "INT_MAX INT_MIN LLONG_MAX LONG_MAX UINT_MAX",
    "time": "time clock clock_t time_t CLOCKS_PER_SEC",
    "ctype": "isdigit isalpha tolower toupper",
}
_OWN_HEADERS = """vector stack deque map set string tuple unordered_map unordered_set array list
    bitset optional variant any valarray forward_list regex"""
_OF_CPP = {
    "iostream": "cin cout cerr endl",
    "iomanip": "setw setfill setprecision setiosflags",
    "algorithm": "sort stable_sort reverse min_element max_element next_permutation min max"
    " fill find count unique lower_bound upper_bound",
    "queue": "queue priority_queue",
    "utility": "pair make_pair swap",
    "sstream": "stringstream istringstream",
    **{name: name for name in _OWN_HEADERS.split()},
    "functional": "function greater less",
    "numeric": "accumulate iota",
    "limits": "numeric_limits",
    "cstdint": "int64_t uint64_t int32_t uint32_t",
    "sys/types.h": "uint ulong ushort",
}
_C_HEADERS = {name: header for header, names in _OF_C.items() for name in names.split()}
_CPP_HEADERS = {name: f"c{header}" for name, header in _C_HEADERS.items()} | {
    name: header for header, names in _OF_CPP.items() for name in names.split()
}
# Some libraries declare these in other headers too, so only some compilers miss their own.
_NOT_EVERYWHERE = """memset memcpy strlen strcmp strcpy sort reverse sqrt pow setw INT_MAX INT_MIN
    vector queue stack map set unordered_map"""
_BROUGHT_BY = {"cstring": {"memory.h"}, "vector": {"queue"}}
_ALWAYS_NEEDED = "algorithm climits cmath cstdint cstdio cstdlib cstring iostream"
_IN_THOSE = """std ios ios_base sync_with_stdio tie left right fixed flush getline to_string NULL
    stdin stdout stderr llabs __gcd istream ostream iterator size_t first second push_back
    int long unsigned char double bool const for if return continue break false true"""


def header_of(name: str, language: Language) -> str | None:
    """Returns the header to include for `name`, if it is a standard one.

    >>> header_of("memset", "c"), header_of("memset", "cpp")
    ('string.h', 'cstring')
    """
    if language == "cpp":
        return _CPP_HEADERS.get(name)
    return f"{_C_HEADERS[name]}.h" if language == "c" and name in _C_HEADERS else None


def is_defined(name: str, tree: Tree) -> bool:
    """Whether the program has a function, variable, macro or type of its own called `name`."""
    if tree.definitions(name):
        return True
    naming = "preproc_def", "preproc_function_def", "struct_specifier", "class_specifier"
    return any(
        each.field == "declarator" or (each.field == "name" and each.parent.kind in naming)
        for each in tree.named(name)
    )


def missing_includes(tree: Tree, headers: Collection[str]) -> Iterator[tuple[Node, str]]:
    """Yields each name that a C++ program uses although `headers` may lack it, with its header."""
    if "bits/stdc++.h" in headers:
        return
    names = [name for name in _NOT_EVERYWHERE.split() if not is_defined(name, tree)]
    uses = [use for name in names for use in library_uses(name, tree)[:1]]
    seen = set(headers)
    for use in sorted(uses, key=lambda each: each.start):
        header = _CPP_HEADERS[use.text]
        if not seen & {header, header_of(use.text, "c"), *_BROUGHT_BY.get(header, ())}:
            seen.add(header)
            yield use, header


def needed_headers(tree: Tree) -> list[str] | None:
    """Returns enough headers for a C++ program, or None if it has a name that is not known here."""
    names = {
        each.text for each in tree.find("identifier", "type_identifier", "namespace_identifier")
    }
    for macro in tree.find("preproc_arg"):
        names.update(re.findall(r"\b[A-Za-z_]\w*", macro.text))
    parameters = {name.text for each in tree.find("preproc_params") for name in each.children}
    unknown = names - {*_CPP_HEADERS, *_IN_THOSE.split(), *parameters}
    if not all(is_defined(name, tree) for name in unknown):
        return None
    used = {_CPP_HEADERS[name] for name in names if name in _CPP_HEADERS}
    return sorted({*_ALWAYS_NEEDED.split(), *used, *["tuple"] * ("tie" in names)})


def library_uses(name: str, tree: Tree) -> list[Node]:
    """Returns the uses of `name` that mean the library's, and not an undeclared variable."""
    uses = [each for each in tree.named(name) if each.kind != "field_identifier"]
    is_no_function = name.isupper() or name.endswith(("_t", "stream", "string"))
    if is_no_function or _CPP_HEADERS.get(name) in ("iostream", "sys/types.h", "any", "regex"):
        return uses
    return [use for use in uses if tree.text[use.end : use.end + 9].lstrip()[:1] in ("(", "<")]
