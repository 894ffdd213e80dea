"""Turning the log of gcc, clang, javac or Python into errors and warnings in plain words."""

# A pattern stays whole, beside its meaning.
# ruff: noqa: E501

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from horsepath.errors import Note
from horsepath.notation.text import plain
from horsepath.programs.source.tree import Tree
from horsepath.programs.toolchain.draft import Draft
from horsepath.programs.toolchain.headers import header_of, library_uses

_MOST_FAULTS = 5
_PLACED = re.compile(r"(.+?):(\d+):(?:\d+:)? +(?:(?:fatal )?(error|warning|note): )?(.*)")
_OF_LINKER = re.compile(
    r"(?:undefined (?:reference to|symbol:)|function signature mismatch|memory too small"
    r"|symbol type mismatch|duplicate symbol|multiple definition of"
    r"|relocation truncated|\"\w+\", referenced from).*"
)
_FAULTS = [
    (r"exceptions disabled", "unsupported_exceptions"),
    (r"memory too small|relocation truncated|is too large|exceeds maximum", "unsupported_size"),
    (r"^'?(?P<name>(?:ext|tr1|sys|bits)/\S+?|(?:graphics|easyx|mmsystem|\w+intrin)\.h)'?(?::| file)", "unsupported_header"),
    (r"^'?(?P<name>\S+?)(?:' file not found|: No such file)", "fault_no_header"),
    (r"undefined .*\b_*(?:main|WinMain)\b|\"_main\"", "fault_no_main"),
    (r"undefined (?:reference to|symbol:) [`']?(?P<name>\w+)", "fault_undefined"),
    (r"(?:undeclared identifier|no \w+ named|unknown type name) '(?P<name>_[_A-Z]\w+)'", "unsupported_name"),
    (r"variable-sized object may not be initialized", "unsupported_gcc"),
    (r"missing terminating|unclosed string|unterminated string", "fault_quote"),
    (r"expected '}'|end of file while parsing|at end of input", "fault_open_brace"),
    (r"definition is not allowed here", "fault_open_brace"),
    (r"extraneous closing brace|expected (?:declaration|identifier or '\(') before '}'", "fault_extra_brace"),
    (r"expected ';' in 'for'|expected ';' before '\)'", "fault_for"),
    (r"expected (?:'.' or )?';'|';' expected|expected initializer before", "fault_semicolon"),
    (r"expected '(?P<mark>[)\]:])'", "fault_mark"),
    (r"'(?P<mark>[)\]])' expected", "fault_mark"),
    (r"'(?P<mark>[(\[{])' was never closed", "fault_unclosed"),
    (r"(?:undeclared identifier|no template named|unknown type name) '(?P<name>\w+)'", "fault_undeclared"),
    (r"'(?P<name>\w+)' (?:was not declared|undeclared|does not name a type)", "fault_undeclared"),
    (r"no (?:member|template) named '(?P<name>\w+)' in namespace 'std'", "fault_undeclared"),
    (r"'(?P<name>\w+)' is not a member of 'std'", "fault_undeclared"),
    (r"cannot find symbol: \w+ (?P<name>\w+)", "fault_undeclared"),
    (r"(?:redefinition|redeclaration) of '(?:[\w ]+ )??(?P<name>\w+)(?: ?\[.*|\(.*)?'", "fault_twice"),
    (r"variable (?P<name>\w+) is already defined", "fault_twice"),
    (r"too (?:few|many) arguments", "fault_arguments"),
    (r"lvalue required as left|expression is not assignable|Maybe you meant '=='", "fault_assignment"),
    (r"'else' without", "fault_else"),
    (r"Missing parentheses in call to 'print'", "fault_python_2"),
    (r"IndentationError|TabError", "fault_indentation"),
    (r"(?:multiple definition of `|duplicate symbol: |conflicting declaration '[\w ]+ )(?P<name>\w+)", "fault_twice"),
    (r"(?:conflicting types for|ambiguating new declaration of) '(?:[\w ]+ )?(?P<name>\w+)", "fault_conflict"),
    (r"reference to '(?P<name>\w+)' is ambiguous", "fault_ambiguous"),
    (r"for array subscript|subscripted value is n|array subscript is not|no match for 'operator\[\]'|array required", "fault_subscript"),
    (r"(?:has no member|no member) named '(?P<name>\w+)'", "fault_no_member"),
    (r"(?:request for member|member reference (?:base )?type|base operand of '->'|invalid type argument of '->')", "fault_dot"),
    (r"(?:no match for 'operator<<'|invalid operands to binary expression \('(?:std::)?istream).*", "fault_arrows"),
    (r"no match for 'operator>>' \(operand types are 'std::ostream|binary expression \('(?:std::)?ostream", "fault_arrows"),
    (r"no match for 'operator|invalid operands|no viable overloaded|bad operand type", "fault_operands"),
    (r"no matching (?:member )?function for call to '(?:.*?::)?(?P<name>\w+)(?:\(|')|no matching constructor", "fault_call"),
    (r"variably modified|array bound is not an integer|variable length array declaration|storage size of|size of array", "fault_size"),
    (r"must have bounds for all|array (?:type )?has incomplete element type", "fault_bounds"),
    (r"too many initializers|excess elements in", "fault_initialisers"),
    (r"(?P<name>break|continue)'? (?:statement )?(?:not (?:with)?in|outside|not properly)", "fault_jump"),
    (r"'return' outside function", "fault_indentation"),
    (r"return-statement with a value|should not return a value|void value not ignored|of type 'void'", "fault_void"),
    (r"return-statement with no value|should return a value", "fault_return"),
    (r"read-only (?:variable|location)|const-qualified type", "fault_constant"),
    (r"cannot be used as a function|called object", "fault_not_function"),
    (r"invalid conversion|cannot convert|could not convert|cannot initialize|incompatible types?|no viable conversion|is not assignable|invalid array assignment", "fault_types"),
    (r"must use 'struct' tag to refer to type '(?P<name>\w+)'", "fault_undeclared"),
    (r"invalid preprocessing directive|#include expects|expected \"FILENAME\"", "fault_directive"),
    (r"unmatched '(?P<mark>.)'|does not match opening", "fault_bracket"),
    (r"expected (?:primary-)?expression|expected unqualified-id|expected identifier|invalid syntax|illegal start of", "fault_syntax"),
]  # fmt: skip
_WARNINGS = [
    (r"(?:implicit declaration of|undeclared (?:library )?|declaring library )\s?function '(?P<name>\w+)'", "habit_undeclared"),
    (r"assignment used as truth value|result of an assignment as a condition", "warning_assignment"),
    (r"format .* type '[\w ]+ ?\*', but .* type '[\w ]+'$|format specifies type '[\w ]+\*' but the argument has type '[\w ]+'", "warning_address"),
    (r"suggest braces around empty body|(?:if statement|loop) has empty body", "warning_empty_body"),
    (r"clause does not guard|misleading indentation", "warning_indentation"),
    (r"comparisons like 'X<=Y<=Z'|chained comparison|comparison of constant .* with boolean", "warning_chain"),
    (r"statement has no effect|(?:equality|relational) comparison result unused", "warning_no_effect"),
    (r"'memset' used with (?:constant zero|length equal)|'memset' call is the same|setting buffer to a 'sizeof'|'sizeof' on array function parameter|sizeof on array function parameter", "warning_memset"),
    (r"format '%[-\d]*(?:ll)?d' expects argument of type '[a-z ]+', but .* type '[^*']*int'", "habit_format"),
]  # fmt: skip


class Diagnostic(NamedTuple):
    """One message. `line` is the student's, and `involves_library` if it cites a header."""

    line: int | None
    is_error: bool
    text: str
    involves_library: bool = False
    notes: str = ""


def diagnostics_in(log: str, own_files: Collection[str]) -> list[Diagnostic]:
    """Returns the errors and warnings of `log`. One in a header gets the line that uses it.

    >>> diagnostics_in("main.c:3:9: error: expected ';'", ["main.c"])[0][:3]
    (3, True, "expected ';'")
    """
    found: list[Diagnostic] = []
    leading_line = None
    for row in log.splitlines():
        if placed := _PLACED.fullmatch(row):
            file, number, severity, text = placed.groups()
            is_own = file.removeprefix("./") in own_files or file.endswith(".java")
            line = int(number) if is_own else None
            if severity in ("error", "warning"):
                found.append(Diagnostic(line or leading_line, severity == "error", text))
            elif severity is None:
                leading_line = line or leading_line
            elif found:
                last = found[-1]
                cites = last.involves_library or line is None
                found[-1] = last._replace(
                    line=last.line or line, involves_library=cites, notes=f"{last.notes}{text}\n"
                )
        elif found and (symbol := re.fullmatch(r"\s+symbol:\s+(.*)", row)):
            found[-1] = found[-1]._replace(text=f"{found[-1].text}: {symbol[1]}")
        elif linking := _OF_LINKER.search(row):
            found.append(Diagnostic(None, "signature" not in row, linking[0]))
    return found


def faults_of(draft: Draft, diagnostics: list[Diagnostic]) -> list[Note]:
    """Returns why `draft` did not compile: one fault a line, and at least one."""
    faults: dict[int | None, Note] = {}
    for diagnostic in diagnostics:
        is_fault = diagnostic.is_error or "missing terminating" in diagnostic.text
        if is_fault and len(faults) < _MOST_FAULTS:
            fault = _fault(draft, diagnostic)
            faults.setdefault(fault.line, fault)
    return list(faults.values()) or [Note("fault_unknown")]


def warnings_of(draft: Draft, diagnostics: list[Diagnostic]) -> Iterator[Note]:
    """Yields those of the compiler's warnings that are worth a beginner's attention."""
    for diagnostic in diagnostics:
        code, values = _matched(_WARNINGS, diagnostic.text)
        if header := header_of(values.get("name", ""), draft.tree.language):
            yield Note("habit_no_include", diagnostic.line, header=header, **values)
        elif code:
            yield Note(code, diagnostic.line, **values)


def _matched(table: list[tuple[str, str]], text: str) -> tuple[str, dict[str, str]]:
    for pattern, code in table:
        if found := re.search(pattern, text):
            return code, found.groupdict("")
    return "", {}


def _fault(draft: Draft, diagnostic: Diagnostic) -> Note:
    tree, line = draft.tree, diagnostic.line
    code, values = _matched(_FAULTS, diagnostic.text)
    name, last_line = values.get("name", ""), tree.line_at(len(tree.text.rstrip()))
    if line and line > last_line and draft.epilogue:
        return Note("fault_signature")
    if line and (fault := _full_width(tree, line := min(line, last_line))):
        return fault
    if code == "fault_semicolon" and line:
        line = _line_without_semicolon(tree, line, diagnostic.text)
    if name and not line:
        line = next((use.line for use in tree.named(name)), None)
    is_balanced = not tree.find("ERROR") and all(brace.text for brace in tree.find("}"))
    if "not allowed here" in diagnostic.text and is_balanced and tree.language == "c":
        return Note("unsupported_gcc", line)  # a function within a function
    is_unknown = code in ("fault_undeclared", "fault_undefined")
    if is_unknown and "windows.h" in draft.headers and len(name) > 3 and name[0].isupper():
        return Note("unsupported_name", line, name=name)
    if code == "fault_undeclared" and (header := header_of(name, tree.language)):
        if {header, "bits/stdc++.h"} & draft.headers:
            if not any(each.parts[-1].text == "std" for each in tree.find("using_declaration")):
                return Note("fault_no_std", line, name=name)
        elif library_uses(name, tree):
            return Note("fault_no_include", line, name=name, header=header)
    return Note(code, line, **values) if code else Note("fault_other", line, text=diagnostic.text)


def _full_width(tree: Tree, line: int) -> Note | None:
    """Returns the fault of a full-width character on this line, whatever the compiler said."""
    text = tree.line_text(line).partition("#" if tree.is_python else "//")[0].partition("/*")[0]
    outside_strings = "".join(text.replace("'", '"').split('"')[::2])
    for mark in outside_strings:
        if (meant := plain(mark)) != mark and meant.strip():
            return Note("fault_full_width", line, mark=mark, meant=meant)
    return None


def _line_without_semicolon(tree: Tree, line: int, text: str) -> int:
    """Returns the line that lacks the semicolon. gcc often names the line after it."""
    before = re.search(r"before '(.+?)'", text)
    if not (before and tree.line_text(line).lstrip().startswith(before[1])):
        return line
    words = (each for each in tree.root.walk() if each.text and not each.children)
    above = [word for word in words if word.end < tree.line_starts[line - 1]]
    if not above or above[-1].text in (";", "{") or above[-1].enclosing("preproc_include"):
        return line
    return above[-1].line
