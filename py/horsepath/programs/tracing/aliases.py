"""Writes to a table that the recorder cannot see. Such a table's values are never judged."""

from collections.abc import Sequence

from horsepath.programs.source.shapes import (
    arguments_of,
    called_name,
    cell_of,
    function_name,
    parameters_of,
    target_of,
)
from horsepath.programs.source.tree import WRITES, Node

__all__ = ["may_be_written_unseen"]

_LOGGED_FILLS = ("memset", "fill", "fill_n")


def may_be_written_unseen(uses: Sequence[Node]) -> bool:
    """Whether a table with these uses has a cell or a row that is written under another name."""
    macros = uses[0].tree.find("preproc_arg") if uses else []
    if any(f"{uses[0].text}[" in macro.text and "=" in macro.text for macro in macros):
        return True
    parts = [part for use in uses if (part := _part_of_table(use)) is not use]
    return any(map(_is_given_away, parts))


def _part_of_table(node: Node) -> Node:
    """Returns `d[x][y].step` for the `d` in it."""
    holders = "subscript_expression", "field_expression"
    while node.parent.kind in holders and node.field != "index":
        node = node.parent
    return node


def _is_given_away(part: Node) -> bool:
    holder = part.parent
    if part.tree.is_python:
        is_named = holder.kind == "assignment_expression" and part.field == "right"
        return is_named and _is_written_as_table(holder.parts[0])
    call = part.enclosing("call_expression")
    if call and called_name(call) in _LOGGED_FILLS:
        return False
    if holder.kind == "init_declarator":
        return part.field == "value" and holder.parts[0].kind != "identifier"
    if holder.kind == "argument_list" and call:
        return _may_write(call, part)
    is_read_into = holder.text_of("operator") == ">>" and part.field == "right"
    return is_read_into or holder.kind == "pointer_expression"


def _is_written_as_table(name: Node) -> bool:
    cells = (cell_of(target_of(write)) for write in name.tree.find(*WRITES))
    return any(cell and cell.table.text == name.text for cell in cells)


def _may_write(call: Node, argument: Node) -> bool:
    """Whether `call` is of `swap`, of a macro that assigns, or takes `argument` by reference."""
    name, tree = called_name(call), call.tree
    macros = (each for each in tree.find("preproc_function_def") if each.parts[0].text == name)
    if name == "swap" or any("=" in macro.text_of("value") for macro in macros):
        return True
    functions = (each for each in tree.find("function_definition") if function_name(each) == name)
    pairs = (zip(parameters_of(f), arguments_of(call), strict=False) for f in functions)
    taking = (parameter.text for each in pairs for parameter, given in each if given is argument)
    return any({*"&*["} & {*text} and "const" not in text for text in taking)
