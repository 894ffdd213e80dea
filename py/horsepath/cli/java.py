"""What javac and java must be told of a program: the name of its file, and its main class."""

import re

__all__ = ["file_name", "main_class"]

_NOT_CODE = re.compile(r"""//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'""")


def file_name(source: str) -> str:
    """Returns the name that javac insists on, which is that of the public class."""
    code = _outside_braces(_NOT_CODE.sub(" ", source))
    public = re.search(r"\bpublic\s+(?:final\s+)?class\s+(\w+)", code)
    return f"{public[1] if public else 'Main'}.java"


def main_class(source: str) -> str:
    """Returns the full name of the class that has `main`."""
    code = _NOT_CODE.sub(" ", source)
    before_main = "".join(re.split(r"\bvoid\s+main\b", code)[:-1])
    classes = re.findall(r"\b(?:class|enum|interface)\s+(\w+)", _outside_braces(before_main))
    package = re.findall(r"^\s*package\s+([\w.]+)", code, re.MULTILINE)
    return ".".join(package + classes[-1:])


def _outside_braces(code: str) -> str:
    depth, kept = 0, []
    for part in re.split("([{}])", code):
        depth += (part == "{") - (part == "}")
        if not depth:
            kept.append(part)
    return " ".join(kept)
