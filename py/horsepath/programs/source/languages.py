"""Guessing a program's language. It must be known before the program can be parsed."""

from typing import Literal, NamedTuple

Language = Literal["c", "cpp", "java", "python"]
LANGUAGES: tuple[Language, ...] = ("c", "cpp", "java", "python")
SUFFIXES: dict[str, Language] = {"c": "c", "java": "java", "py": "python"}
SUFFIXES |= dict.fromkeys(("cpp", "cc", "cxx", "c++"), "cpp")

# These are looked for in lines from which all spaces have been removed.
_SIGNS_OF_JAVA = "importjava", "System.out", "publicclass", "publicstatic", "publicint", "boolean"
_SIGNS_OF_CPP = "usingnamespace", "std::", "cin>>", "cout<<", "template<", "public:", "vector<"
_CPP_HEADERS = "stdc++.h>", "iostream.h>"


class Source(NamedTuple):
    """A program as the student wrote it."""

    language: Language
    text: str


def language_of(text: str, file_name: str = "") -> Language:
    """Returns the language that the file's name gives, or else the one that the text suggests.

    Much C++ looks just like C, so whoever compiles a guessed "c" should also try it as C++.

    >>> language_of("#include <stdio.h>\\nint main() {}"), language_of("print(input())")
    ('c', 'python')
    """
    by_name = SUFFIXES.get(file_name.rpartition(".")[2].lower()) if "." in file_name else None
    if by_name and by_name != "c":
        return by_name
    lines = ["".join(line.partition("//")[0].split()) for line in text.lstrip("\ufeff").split("\n")]
    includes = [line for line in lines if line.startswith(("#include<", '#include"'))]
    code = "".join(f"{line}\n" for line in lines if line and not line.startswith(("#", "*", "/*")))
    if not (by_name or includes):
        if any(sign in code for sign in _SIGNS_OF_JAVA) and "{" in code and ";" in code:
            return "java"
        if code.count("):\n") >= code.replace("\n", "").count("){"):  # how its blocks open
            return "python"
    has_cpp_header = any(".h" not in line or line.endswith(_CPP_HEADERS) for line in includes)
    return "cpp" if has_cpp_header or any(sign in code for sign in _SIGNS_OF_CPP) else "c"
