"""Building the syntax tree of a program: with `ast` for Python, and otherwise with tree-sitter."""

import ast
import re
import warnings
from collections.abc import Callable, Sequence

from horsepath.programs.source.languages import Source
from horsepath.programs.source.tree import Node, Tree
from horsepath.work import Work

FlatNode = tuple[int, str, str, int, int, bool]
"""A node as tree-sitter has it: its depth, kind, field, start and end, and whether it is named."""
Parser = Callable[[str, str], Work[Sequence[FlatNode]]]
"""Takes "c" or "cpp" and a text in ASCII, and returns the nodes in the order of the source."""

_WHOLE_TOKENS = ("string_literal", "raw_string_literal", "char_literal", "preproc_arg")
_WRAPPERS = ("condition_clause", "else_clause", "subscript_argument_list")
_ONLY_IN_JAVA = re.compile(
    r"\b(?:public|private|protected|static|final)\b|\bthrows [\w, .]+|^\s*(?:import|package) .*",
    re.MULTILINE,
)
_OPERANDS = {"left": "left", "right": "right", "values": "right", "comparators": "right"}
_ASSIGNED = {"targets": "left", "target": "left", "value": "right"}
_BRANCHES = {"test": "condition", "body": "consequence", "orelse": "alternative"}
# For each class of `ast`: our kind, and our names for its fields.
_KINDS: dict[type, tuple[str, dict[str, str]]] = {
    ast.FunctionDef: ("function_definition", {"body": "body"}),
    ast.Lambda: ("lambda_expression", {"body": "body"}),
    ast.ClassDef: ("class_specifier", {"body": "body"}),
    ast.If: ("if_statement", _BRANCHES),
    ast.IfExp: ("conditional_expression", _BRANCHES),
    ast.While: ("while_statement", {"test": "condition", "body": "body"}),
    ast.For: ("for_range_loop", {"target": "declarator", "iter": "right", "body": "body"}),
    ast.comprehension: ("", {"target": "declarator", "iter": "right", "ifs": "condition"}),
    ast.Expr: ("expression_statement", {}),
    ast.Assign: ("assignment_expression", _ASSIGNED),
    ast.AugAssign: ("assignment_expression", _ASSIGNED),
    ast.AnnAssign: ("assignment_expression", _ASSIGNED),
    ast.BinOp: ("binary_expression", _OPERANDS),
    ast.BoolOp: ("binary_expression", _OPERANDS),
    ast.Compare: ("binary_expression", _OPERANDS),
    ast.UnaryOp: ("unary_expression", {"operand": "argument"}),
    ast.Subscript: ("subscript_expression", {"value": "argument", "slice": "index"}),
    ast.Attribute: ("field_expression", {"value": "argument"}),
    ast.Call: ("call_expression", {"func": "function"}),
    ast.List: ("initializer_list", {}),
    ast.Tuple: ("initializer_list", {}),
    ast.Name: ("identifier", {}),
    ast.JoinedStr: ("string_literal", {}),
}


def parse(source: Source, parser: Parser) -> Work[Tree]:
    """Returns the tree of `source`. What cannot be parsed is an `ERROR` node in it."""
    if source.language == "python":
        return python_tree(source)
    # In ASCII, bytes and characters have the same positions.
    text = re.sub(r"[^\x00-\x7f]", "_", source.text)
    if source.language == "java":  # what is left of it is near enough to C++
        text = _ONLY_IN_JAVA.sub(lambda found: " " * len(found[0]), text).replace("[]", "* ")
    grammar = "c" if source.language == "c" else "cpp"
    tree = _tree_of(source, (yield from parser(grammar, text)))
    if uses := _uses_of_loop_macros(tree):
        # `rep(i, n) x++;` is no valid statement, but `if (i, n) x++;` has the same parts.
        for use in uses:
            text = text[: use.start] + "if".ljust(len(use.text)) + text[use.end :]
        tree = _tree_of(source, (yield from parser(grammar, text)))
    return tree


def _uses_of_loop_macros(tree: Tree) -> list[Node]:
    names = [
        macro.text_of("name")
        for macro in tree.find("preproc_function_def")
        if macro.text_of("value").replace(" ", "").startswith("for(")
    ]
    uses = (use for name in names if len(name) > 1 for use in tree.named(name))
    return [use for use in uses if use.parent.kind != "preproc_function_def"]


def _tree_of(source: Source, rows: Sequence[FlatNode]) -> Tree:
    tree = Tree(source)
    path = [tree.root]
    for depth, kind, field, start, end, is_named in rows[1:]:
        del path[depth:]
        if len(path) == depth and kind != "comment" and path[-1].kind not in _WHOLE_TOKENS:
            path.append(Node(path[-1], kind, field, start, end))
            path[-1].is_named = is_named
    for node in reversed([*tree.root.walk()]):
        _simplify(node)
    return tree


def _simplify(node: Node) -> None:
    """Removes the differences between the two grammars, and the nodes that only wrap another."""
    is_condition = node.field == "condition" and node.parent.kind.endswith("_statement")
    is_bracketed = is_condition and node.kind == "parenthesized_expression"
    if node.kind in _WRAPPERS or (is_bracketed and node.parent.kind != "for_statement"):
        for child in node.children:
            child.parent = node.parent
            child.field = child.is_named * ("index" if node.field == "indices" else node.field)
        at = node.parent.children.index(node)
        node.parent.children[at : at + 1] = node.children
    elif node.kind == "if_statement" and node.children[0].text != "if":
        node.kind = "macro_loop"
        for child in node.children:
            child.field = {"consequence": "body", "condition": "arguments"}.get(child.field, "")
    elif node.kind == "unary_expression" and node.text[0] == "-" and node.text[1:].isdecimal():
        node.kind, node.children = "number_literal", []


def python_tree(source: Source) -> Tree:
    """Returns Python's tree, with the kinds and fields of C++. It is empty after a syntax error."""
    tree = Tree(source)
    try:
        with warnings.catch_warnings(action="ignore"):
            module = ast.parse(source.text)
        for statement in module.body:
            _add(tree.root, statement, "")
    except (SyntaxError, ValueError, RecursionError):
        return Tree(source)
    return tree


def _span(tree: Tree, first: ast.AST, last: ast.AST) -> tuple[int, int]:
    """Returns positions in characters. The columns of `ast` count bytes."""

    def position(item: ast.AST, prefix: str) -> int:
        line, column = getattr(item, f"{prefix}lineno"), getattr(item, f"{prefix}col_offset")
        before = tree.line_text(line).encode(errors="replace")[:column]
        return int(tree.line_starts[line - 1]) + len(before.decode(errors="ignore"))

    return position(first, ""), position(last, "end_")


def _add(parent: Node, item: ast.AST, field: str) -> None:
    kind, fields = _KINDS.get(type(item), (type(item).__name__.lower(), {}))
    if not hasattr(item, "lineno"):  # such as the parameters, which have no place of their own
        _add_children(parent, item, fields)
        return
    start, end = _span(parent.tree, item, item)
    if kind == "assignment_expression":
        parent, field = Node(parent, "expression_statement", field, start, end), ""
    elif isinstance(item, ast.stmt) and type(item) not in _KINDS:
        kind += "_statement"
    node = Node(parent, _literal_kind(item) or kind, field, start, end)
    if isinstance(item, ast.FunctionDef | ast.ClassDef):
        at = start + node.text.find(f" {item.name}") + 1
        Node(node, "identifier", "name", at, at + len(item.name))
    if isinstance(item, ast.arg):
        node.kind = "parameter_declaration"
        Node(node, "identifier", "declarator", start, start + len(item.arg))
    elif isinstance(item, ast.Call):
        _add(node, item.func, "function")
        arguments = Node(node, "argument_list", "arguments", node.children[0].end, end)
        for argument in (*item.args, *item.keywords):
            _add(arguments, argument, "")
    elif not node.kind.endswith("_literal"):
        _add_children(node, item, fields)
    if isinstance(item, ast.Attribute):
        Node(node, "field_identifier", "field", end - len(item.attr), end)
    if node.kind in ("binary_expression", "assignment_expression", "unary_expression"):
        _add_operators(node)
    node.children.sort(key=lambda child: child.start)


def _add_children(node: Node, item: ast.AST, fields: dict[str, str]) -> None:
    for name, value in ast.iter_fields(item):
        values = value if isinstance(value, list) else [value]
        items = [each for each in values if isinstance(each, ast.AST)]
        parent, field = node, fields.get(name, "")
        if name in ("annotation", "returns") or not items:
            continue
        if isinstance(items[0], ast.stmt):
            start, end = _span(node.tree, items[0], items[-1])
            if not node.tree.text.startswith("elif", start):
                parent, field = Node(node, "compound_statement", field, start, end), ""
        for each in items:
            _add(parent, each, field)


def _literal_kind(item: ast.AST) -> str:
    if isinstance(item, ast.UnaryOp) and isinstance(item.op, ast.USub):
        return "number_literal" if _literal_kind(item.operand) == "number_literal" else ""
    if not isinstance(item, ast.Constant):
        return ""
    if isinstance(item.value, bool):
        return str(item.value).lower()
    return "string_literal" if isinstance(item.value, str) else "number_literal"


def _add_operators(node: Node) -> None:
    """Finds the operators, which `ast` does not place, in the gaps before the operands."""
    operands, text = [*node.children], node.tree.text
    if node.kind != "unary_expression":
        operands[0].field = "left"
    begins = [node.start, *(each.end for each in operands)]
    for begin, operand in zip(begins, operands, strict=False):
        gap = text[begin : operand.start]
        lines = (line.partition("#")[0].strip("()\\ \t") for line in gap.split("\n"))
        if operator := "".join(lines):
            at = begin + gap.find(operator)
            Node(node, operator, "operator", at, at + len(operator)).is_named = False
