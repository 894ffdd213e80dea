"""Programs as students write them: for Visual C++, Dev-C++, or a judge of twenty years ago.

What another compiler accepts is made to build here, with a warning where a judge of today would
refuse it. What a program does is never changed without a word. support/ has the headers and
functions behind this.
"""

from collections.abc import Iterator

from horsepath.programs.source.files import split
from horsepath.programs.source.shapes import calls_to, function_name, includes, parameters_of
from horsepath.programs.source.splices import Splice
from horsepath.programs.source.tree import FUNCTIONS, LOOPS, Node, Tree
from horsepath.programs.toolchain.draft import Draft
from horsepath.programs.toolchain.headers import forgotten, is_defined

__all__ = ["adapted", "is_guarded", "main_of"]

_WINDOWS_HEADERS = {
    *("conio.h", "windows.h", "stdafx.h", "pch.h", "tchar.h", "process.h", "io.h", "dos.h"),
    *("direct.h", "iostream.h", "iomanip.h"),
}
# For each function that newer libraries lack: its declaration, and the warning about it.
_OLD_FUNCTIONS = {
    "gets": ("char *gets(char *);", "habit_gets"),
    "gets_s": (
        "char *horsepath_gets(char *, ...);\n#define gets_s horsepath_gets",
        "habit_windows",
    ),
    "scanf_s": (
        "int horsepath_scanf(const char *, ...);\n#define scanf_s horsepath_scanf",
        "habit_windows",
    ),
    "printf_s": ("#define printf_s printf", "habit_windows"),
}
_GUARDS = ("preproc_if", "preproc_ifdef", "preproc_else", "preproc_elif")


def adapted(tree: Tree, is_exercise: bool) -> Draft:
    """Returns the draft of a program. A class exercise may pause, and name files of its own."""
    draft = Draft(tree)
    if tree.language not in ("c", "cpp"):
        return draft
    for step in _with_usual_main, _with_usual_headers, _with_long_long, _with_old_functions:
        draft = step(draft)
    draft = _without_console_commands(draft, is_exercise)
    if tree.language == "cpp":
        draft = _with_missing_returns_caught(draft)
        for use, header in forgotten(tree, draft.headers):
            draft = draft.with_warning("habit_no_include", use.line, name=use.text, header=header)
    return draft


def main_of(tree: Tree) -> Node | None:
    """Returns the definition of `main`."""
    functions = tree.find("function_definition")
    return next((each for each in functions if function_name(each) in ("main", "_tmain")), None)


def is_guarded(node: Node) -> bool:
    """Whether `node` stands in an `#if`, which shows that its author has thought of the judge."""
    return node.enclosing(*_GUARDS) is not None


def _with_usual_main(draft: Draft) -> Draft:
    """`main` returns an int and, so that WebAssembly can start it, has no parameters or two."""
    main = main_of(draft.tree)
    if main is None:
        return _with_typeless_main(draft)
    parameters, kind = parameters_of(main), main.get("type")
    if len(parameters) == 1:
        end = parameters[0].end
        draft = draft.with_splices([Splice(end, end, ", char **horsepath_arguments")])
    if len(parameters) == 3:
        draft = draft.with_splices([Splice(parameters[1].end, parameters[2].end, "")])
    if kind and kind.text != "void":
        return draft
    splices = [kind.replaced("signed") if kind else Splice(main.start, main.start, "signed ")]
    splices += [each.replaced("return 0;") for each in _returns(main) if not each.parts]
    return draft.with_splices(splices).with_warning("habit_main", main.line)


def _with_typeless_main(draft: Draft) -> Draft:
    """The grammar of C takes `main() {` for a call, or for a type."""
    for name in draft.tree.named("main")[:1]:
        if not draft.tree.line_text(name.line).partition("main")[0].strip():
            splice = Splice(name.start, name.start, "signed ")
            return draft.with_splices([splice]).with_warning("habit_main", name.line)
    return draft


def _with_usual_headers(draft: Draft) -> Draft:
    """Windows minds neither the case of a header's name, nor which way its slash leans."""
    own_files = {name.lower(): name for name in split(draft.tree.source)}
    for name, path in includes(draft.tree).items():
        usual = name.lower().replace("\\", "/").strip()
        if own := own_files.get(usual.rpartition("/")[2]):
            draft = draft.with_splices([path.replaced(f'"{own}"')])
        elif usual != name or usual in _WINDOWS_HEADERS:
            draft = draft.with_splices([path.replaced(path.text.replace(name, usual))])
            draft = draft.with_warning("habit_windows", path.line, name=name)
    return draft


def _with_long_long(draft: Draft) -> Draft:
    tree = draft.tree
    texts = tree.find("string_literal", "preproc_arg")
    types = tree.named("__int64") + [each for each in texts if "__int64" in each.text]
    if types and not is_defined("__int64", tree):
        draft = _warned_of(draft.with_prelude("#define __int64 long long"), types, "__int64")
    formats = [each for each in texts if "%" in each.text and "I64" in each.text]
    draft = draft.with_splices(each.replaced(each.text.replace("I64", "ll")) for each in formats)
    return _warned_of(draft, formats, "%I64d")


def _with_old_functions(draft: Draft) -> Draft:
    tree = draft.tree
    for name, (declaration, warning) in _OLD_FUNCTIONS.items():
        uses = [call.parts[0] for call in calls_to(tree.root, name)]
        uses += [each for each in tree.find("preproc_arg") if each.text.startswith(name + "(")]
        if uses and not is_defined(name, tree):
            if tree.language == "cpp":
                declaration = f'extern "C" {{\n{declaration}\n}}'
            draft = _warned_of(draft.with_prelude(declaration), uses, name, warning)
    return draft


def _without_console_commands(draft: Draft, is_exercise: bool) -> Draft:
    """No command is ever started. On a judge `system` is an error, and `freopen` does its harm."""
    tree = draft.tree
    for name in "system", "freopen", "freopen_s", "sleep", "usleep":
        calls = [] if is_defined(name, tree) else calls_to(tree.root, name)
        if is_exercise:
            result = "stdin" if name == "freopen" else "0"
            for call in calls:  # the compiler must not warn of a value that is not used
                cast = "(void)" * (call.parent.kind == "expression_statement")
                draft = draft.with_splices([_replacing(call, f"({cast}{result})")])
        elif name == "system" and calls:
            draft = draft.with_prelude("#include <horsepath_stops.h>")
            stops = (_replacing(call, f'horsepath_stop("system", {call.line})') for call in calls)
            draft = draft.with_splices(stops)
        if is_exercise and "sleep" not in name:
            draft = _warned_of(draft, calls, name, f"habit_{name.removesuffix('_s')}")
    return draft


def _with_missing_returns_caught(draft: Draft) -> Draft:
    """C++ that reaches such a function's end crashes under one compiler, and runs on under another.

    Here it always stops, and says where. A function that never gets there is left as it is.
    """
    for function in draft.tree.find("function_definition"):
        body, kind = function.get("body"), function.get("type")
        if not (body and kind) or function is main_of(draft.tree) or function.find("ERROR"):
            continue
        is_number = kind.kind in ("primitive_type", "sized_type_specifier") and kind.text != "void"
        returns_value = is_number or any(each.parts for each in _returns(function))
        if returns_value and kind.text not in ("void", "auto") and _can_finish(body):
            brace = body.children[-1]
            stop = Splice(brace.start, brace.start, f'horsepath_stop("return", {brace.line});')
            draft = draft.with_splices([stop]).with_prelude("#include <horsepath_stops.h>")
            draft = draft.with_warning("habit_no_return", brace.line)
    return draft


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
    is_exit = statement.kind == "expression_statement" and calls_to(statement, "exit", "abort")
    return not is_exit and statement.kind not in ("return_statement", "throw_statement")


def _returns(function: Node) -> Iterator[Node]:
    returns = function.find("return_statement")
    return (each for each in returns if each.enclosing(*FUNCTIONS) is function)


def _replacing(node: Node, text: str) -> Splice:
    return node.replaced(text + "\n" * node.text.count("\n"))


def _warned_of(draft: Draft, uses: list[Node], name: str, code: str = "habit_windows") -> Draft:
    use = next((each for each in uses if not is_guarded(each)), None)
    return draft.with_warning(code, use.line, name=name) if use else draft
