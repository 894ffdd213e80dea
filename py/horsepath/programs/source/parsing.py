"""Building the syntax tree of a program. For C and C++ a door supplies tree-sitter."""

import re
from collections.abc import Callable, Sequence

from horsepath.programs.source.languages import Source
from horsepath.programs.source.python import python_tree
from horsepath.programs.source.tree import Node, Tree
from horsepath.work import Work

__all__ = ["Parser", "Row", "parse"]

Row = tuple[int, str, str, int, int, bool]
"""A node as tree-sitter has it: its depth, kind, field, start and end, and whether it is named."""
Parser = Callable[[str, str], Work[Sequence[Row]]]
"""Takes "c" or "cpp" and a text in ASCII, and returns the nodes in the order of the source."""

_WHOLE_TOKENS = ("string_literal", "raw_string_literal", "char_literal", "preproc_arg")
_WRAPPERS = ("condition_clause", "else_clause", "subscript_argument_list")
_ONLY_IN_JAVA = re.compile(
    r"\b(?:public|private|protected|static|final)\b|\bthrows [\w, .]+|^\s*(?:import|package) .*",
    re.MULTILINE,
)


def parse(source: Source, parser: Parser) -> Work[Tree]:
    """Returns the tree of `source`. What cannot be parsed is an `ERROR` node in it."""
    if source.language == "python":
        return python_tree(source)
    # In ASCII, bytes and characters have the same positions.
    text = source.text.encode("ascii", "replace").decode()
    text = "".join("_" if a != b else a for a, b in zip(text, source.text, strict=True))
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


def _tree_of(source: Source, rows: Sequence[Row]) -> Tree:
    tree = Tree(source)
    path = [tree.root]
    for depth, kind, field, start, end, is_named in rows[1:]:
        del path[depth:]
        if len(path) == depth and kind != "comment" and path[-1].kind not in _WHOLE_TOKENS:
            path.append(Node(path[-1], kind, field, start, end, is_named))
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
