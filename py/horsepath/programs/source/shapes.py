"""Queries on the syntax tree: calls, functions, cells of tables, input and output."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from horsepath.programs.source.tree import FUNCTIONS, LOOPS, WRITES, Node, Tree

PUSHES = (
    *("push", "push_back", "push_front", "emplace", "emplace_back"),
    *("append", "appendleft", "put", "heappush"),
)
_MARKING_CALLS = ("add", "insert", "emplace")
_READS = ("scanf", "scanf_s", "cin", "getline", "gets", "fgets", "getchar", "input", "stdin")
_PRINTS = ("printf", "printf_s", "puts", "putchar", "cout", "print", "stdout")


class Cell(NamedTuple):
    """`table[a][b].step` has the `table`, two `subscripts`, and the `member` ".step"."""

    table: Node
    subscripts: tuple[Node, ...]
    member: str

    @property
    def indices(self) -> list[Node]:
        return [each.parts[-1] for each in self.subscripts]


def cell_of(node: Node) -> Cell | None:
    whole, subscripts = node, list[Node]()
    while node.kind == "field_expression":
        node = node.parts[0]
    member = whole.tree.text[node.end : whole.end]
    while node.kind == "subscript_expression":
        subscripts.insert(0, node)
        node = node.parts[0]
    return Cell(node, (*subscripts,), member) if subscripts else None


def target_of(write: Node) -> Node:
    """Returns what an assignment, `++` or `--` writes to."""
    return write.parts[0]


def unbracketed(node: Node) -> Node:
    while node.kind == "parenthesized_expression" and node.parts:
        node = node.parts[0]
    return node


def integer_of(node: Node | None) -> int | None:
    """Returns the value of a plain decimal number."""
    text = node.text.strip() if node else ""
    digits = text.removeprefix("-").removeprefix("+")
    return int(text) if digits.isascii() and digits.isdecimal() and len(digits) < 20 else None


def numbers_in(tree: Tree) -> set[int | None]:
    """Returns the values of the plain numbers in a program and in its macros."""
    return {*map(integer_of, tree.find("number_literal", "preproc_arg"))}


def called_name(call: Node) -> str:
    """Returns the last name before a call's brackets: "push" for `q.push(x)`."""
    function = call.parts[0]
    if function.kind == "template_function":
        function = function.parts[0]
    names = function.find("identifier", "field_identifier")
    return _aliases(call.tree).get(names[-1].text, names[-1].text) if names else ""


@lru_cache(4)
def _aliases(tree: Tree) -> dict[str, str]:
    """Returns the names that macros such as `#define pb push_back` stand for."""
    macros = tree.find("preproc_def")
    values = {e.parts[0].text: e.text_of("value").partition("<")[0].strip() for e in macros}
    return {name: value for name, value in values.items() if value.isidentifier()}


def receiver_of(call: Node) -> Node | None:
    """Returns the `q` of `q.push(x)`."""
    return call.parts[0].parts[0] if call.parts[0].kind == "field_expression" else None


def arguments_of(call: Node) -> list[Node]:
    arguments = call.get("arguments")
    return arguments.parts if arguments else []


def calls_to(scope: Node, *names: str) -> list[Node]:
    """Returns the calls in `scope` to a function or a method of one of these names."""
    return [call for call in scope.find("call_expression") if called_name(call) in names]


def function_name(function: Node) -> str:
    """Returns a function's name. A lambda has that of the variable that holds it."""
    holder = function.parent if function.kind == "lambda_expression" else function
    header = holder.get("name") or holder.get("declarator") or holder.get("left")
    if header and (declarators := header.find("function_declarator")):
        header = declarators[0].parts[0]
    names = header.find("identifier", "field_identifier") if header else []
    return names[-1].text if names else ""


def parameters_of(function: Node) -> list[Node]:
    """Returns the declarations of a function's parameters."""
    header = [child for child in function.children if child.field not in ("body", "type")]
    kinds = "parameter_declaration", "optional_parameter_declaration"
    found = [each for child in header for each in child.find(*kinds)]
    return [each for each in found if each.text not in ("void", "self")]


def functions_reached(scope: Node) -> list[Node]:
    """Returns the program's own functions that `scope` calls, directly or through others."""
    functions, scopes = scope.tree.find(*FUNCTIONS), [scope]
    for caller in scopes:
        called = {called_name(call) for call in caller.find("call_expression")}
        scopes += [e for e in functions if function_name(e) in called and e not in scopes[1:]]
    return scopes[1:]


@lru_cache(4)
def recursive_calls(tree: Tree) -> Sequence[Node]:
    """Returns the calls that lead back to the function that makes them."""
    reached = {function: functions_reached(function) for function in tree.find(*FUNCTIONS)}
    calls = []
    for function, others in reached.items():
        names = [function_name(each) for each in others if function in reached[each]]
        names += ["self"] * (function.kind == "lambda_expression")
        calls += calls_to(function, *filter(None, names))
    return calls


def loops_around(node: Node) -> list[Node]:
    """Returns the loops that hold `node`, from the innermost out."""
    return [each for each in node.ancestors() if each.kind in LOOPS]


def marks_in(scope: Node) -> list[Node]:
    """Returns the writes to tables and the additions to sets, but not those that fill a queue."""
    writes = [each for each in scope.find(*WRITES) if not target_of(each).find(*WRITES)]
    marks = [each for each in writes if (cell := cell_of(target_of(each))) and not cell.member]
    return marks + calls_to(scope, *_MARKING_CALLS)


def reads_input(node: Node) -> bool:
    return any(name.text in _READS for name in node.find("identifier", "field_identifier"))


def prints(statement: Node) -> bool:
    """Whether `statement` is a simple one that writes to standard output."""
    if statement.kind != "expression_statement" or statement.find(*FUNCTIONS):
        return False
    names = {name.text for name in statement.find("identifier", "field_identifier")}
    names -= set() if statement.tree.is_python else {"print"}  # in C it is the author's own
    is_assignment = bool(statement.parts) and statement.parts[0].kind in WRITES
    return bool(names.intersection(_PRINTS)) and not ("freopen" in names or is_assignment)


def includes(tree: Tree) -> dict[str, Node]:
    """Returns the name of each included header, with the node that gives it."""
    paths = (include.get("path") for include in tree.find("preproc_include"))
    return {path.text[1:-1]: path for path in paths if path}
