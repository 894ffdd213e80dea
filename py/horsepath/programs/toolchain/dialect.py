"""Accepting programs written for Visual C++, Dev-C++, or a judge of twenty years ago.

What another compiler accepts is made to build here, with a warning where a judge of today would
refuse it. support/ has the headers and functions behind this.
"""

from collections.abc import Iterator

from horsepath.programs.source.files import split
from horsepath.programs.source.tree import FUNCTIONS, LOOPS, Node
from horsepath.programs.toolchain.draft import Draft, usual_spelling
from horsepath.programs.toolchain.headers import is_defined, missing_includes

_WINDOWS_HEADERS = {
    *("conio.h", "windows.h", "stdafx.h", "pch.h", "tchar.h", "process.h", "io.h", "dos.h"),
    *("direct.h", "iostream.h", "iomanip.h"),
}
# The declarations of functions that newer libraries lack.
_OLD_FUNCTIONS = {
    "gets": "char *gets(char *);",
    "gets_s": "char *horsepath_gets(char *, ...);\n#define gets_s horsepath_gets",
    "scanf_s": "int horsepath_scanf(const char *, ...);\n#define scanf_s horsepath_scanf",
    "printf_s": "#define printf_s printf",
}
_CONDITIONALS = ("preproc_if", "preproc_ifdef", "preproc_else", "preproc_elif")


def adapt(draft: Draft, is_exercise: bool) -> None:
    """Adapts a C or C++ program. A class exercise may also pause, and name files of its own."""
    main = next(iter(draft.tree.definitions("main", "_tmain")), None)
    _adapt_main(draft, main)
    _adapt_includes(draft)
    _adapt_int64(draft)
    _declare_old_functions(draft)
    _disable_console_commands(draft, is_exercise)
    if draft.tree.language == "cpp":
        for function in draft.tree.find("function_definition"):
            if function is not main:
                _catch_missing_return(draft, function)
        for use, header in missing_includes(draft.tree, draft.headers):
            draft.warn("habit_no_include", use.line, name=use.text, header=header)


def _adapt_main(draft: Draft, main: Node | None) -> None:
    """Makes `main` return an int, and take no parameters or two, as WebAssembly requires."""
    if main is None:  # The grammar of C takes `main() {` for a call, or for a type.
        for name in draft.tree.named("main")[:1]:
            if not draft.tree.line_text(name.line).partition("main")[0].strip():
                draft.insert(name.start, "signed ")
                draft.warn("habit_main", name.line)
        return
    parameters, returned = main.parameters(), main.get("type")
    if len(parameters) == 1:
        draft.insert(parameters[0].end, ", char **horsepath_arguments")
    if len(parameters) == 3:
        draft.splice(parameters[1].end, parameters[2].end, "")
    if returned is None:
        draft.insert(main.start, "signed ")
    elif returned.text == "void":
        draft.replace(returned, "signed")
    else:
        return
    for statement in _returns(main):
        if not statement.parts:
            draft.replace(statement, "return 0;")
    draft.warn("habit_main", main.line)


def _adapt_includes(draft: Draft) -> None:
    own_files = {name.lower(): name for name in split(draft.tree.source)}
    for name, path in draft.tree.includes().items():
        usual = usual_spelling(name)
        if own := own_files.get(usual.rpartition("/")[2]):
            draft.replace(path, f'"{own}"')
        elif usual != name or usual in _WINDOWS_HEADERS:
            draft.replace(path, path.text.replace(name, usual))
            draft.warn("habit_windows", path.line, name=name)


def _adapt_int64(draft: Draft) -> None:
    tree = draft.tree
    texts = tree.find("string_literal", "preproc_arg")
    types = tree.named("__int64") + [each for each in texts if "__int64" in each.text]
    if types and not is_defined("__int64", tree):
        draft.declare("#define __int64 long long")
        _warn_once(draft, "habit_windows", "__int64", types)
    formats = [each for each in texts if "%" in each.text and "I64" in each.text]
    for each in formats:
        draft.replace(each, each.text.replace("I64", "ll"))
    _warn_once(draft, "habit_windows", "%I64d", formats)


def _declare_old_functions(draft: Draft) -> None:
    tree = draft.tree
    for name, code in _OLD_FUNCTIONS.items():
        uses = [call.parts[0] for call in tree.calls(name)]
        uses += [each for each in tree.find("preproc_arg") if each.text.startswith(name + "(")]
        if uses and not is_defined(name, tree):
            draft.declare(f'extern "C" {{\n{code}\n}}' if tree.language == "cpp" else code)
            _warn_once(draft, "habit_gets" if name == "gets" else "habit_windows", name, uses)


def _disable_console_commands(draft: Draft, is_exercise: bool) -> None:
    """Removes these calls from an exercise. For a judge, `system` fails, and `freopen` is kept."""
    for name in "system", "freopen", "freopen_s", "sleep", "usleep":
        calls = [] if is_defined(name, draft.tree) else draft.tree.calls(name)
        for call in calls:
            if is_exercise:  # The cast keeps the compiler from warning of an unused value.
                cast = "(void)" * (call.parent.kind == "expression_statement")
                draft.replace(call, f"({cast}{'stdin' if name == 'freopen' else 0})")
            elif name == "system":
                draft.declare("#include <horsepath_stops.h>")
                draft.replace(call, f'horsepath_stop("system", {call.line})')
        if is_exercise and "sleep" not in name:
            _warn_once(draft, f"habit_{name.removesuffix('_s')}", name, calls)


def _catch_missing_return(draft: Draft, function: Node) -> None:
    """Stops the program, with the line, if it reaches the end of a function that returns a value.

    Left alone, such C++ crashes under one compiler and runs on under another.
    """
    body, kind = function.get("body"), function.get("type")
    if not (body and kind) or kind.text in ("void", "auto") or function.find("ERROR"):
        return
    is_number = kind.kind in ("primitive_type", "sized_type_specifier")
    if (is_number or any(each.parts for each in _returns(function))) and _can_finish(body):
        brace = body.children[-1]
        draft.declare("#include <horsepath_stops.h>")
        draft.insert(brace.start, f'horsepath_stop("return", {brace.line});')
        draft.warn("habit_no_return", brace.line)


def _can_finish(statement: Node) -> bool:
    """Whether the program may go on to what follows `statement`."""
    if statement.kind in ("compound_statement", "labeled_statement", "try_statement"):
        return all(map(_can_finish, statement.parts))
    if statement.kind == "if_statement":
        branches = statement.get("consequence"), statement.get("alternative")
        return any(branch is None or _can_finish(branch) for branch in branches)
    if statement.kind in ("while_statement", "for_statement"):
        breaks = statement.find("break_statement")
        is_left = any(each.enclosing(*LOOPS, "switch_statement") is statement for each in breaks)
        return is_left or statement.text_of("condition") not in ("", "1", "true")
    is_exit = statement.kind == "expression_statement" and statement.calls("exit", "abort")
    return not is_exit and statement.kind not in ("return_statement", "throw_statement")


def _returns(function: Node) -> Iterator[Node]:
    returns = function.find("return_statement")
    return (each for each in returns if each.enclosing(*FUNCTIONS) is function)


def _warn_once(draft: Draft, code: str, name: str, uses: list[Node]) -> None:
    """Warns of the first use outside an `#if`. One inside shows that the author knows the risk."""
    if use := next((each for each in uses if not each.enclosing(*_CONDITIONALS)), None):
        draft.warn(code, use.line, name=name)
