"""Edits to the flow of a program: its jumps, its branches, and where its statements stand."""

from __future__ import annotations

from collections.abc import Iterator

from horsepath.programs.fixing.edits.table import Code, Proposal, edit, proposal
from horsepath.programs.source.shapes import (
    arguments_of,
    called_name,
    calls_to,
    prints,
    reads_input,
)
from horsepath.programs.source.splices import Splice
from horsepath.programs.source.tree import BLOCKS, FUNCTIONS, LOOPS, Node

__all__ = ["block_of", "siblings_of"]

_JUMPS = ("break_statement", "continue_statement", "return_statement")
_OTHER_ENDS = {
    "front": "back", "back": "front", "pop_back": "pop_front", "pop_front": "pop_back",
    "push_front": "push_back", "appendleft": "append",
}  # fmt: skip
_UNMOVED = ("declaration", "global_statement", "import_statement", "importfrom_statement")
_LONGEST_MOVED = 4  # lines


def block_of(statement: Node, field: str = "") -> list[Node]:
    """Returns the statements of a loop's or a function's body, or of a branch."""
    body = statement.get(field) if field else statement.get("body") or statement.get("consequence")
    return [] if body is None else body.parts if body.kind in BLOCKS else [body]


def siblings_of(statement: Node) -> tuple[list[Node], list[Node]]:
    """Returns the statements of the same block that stand before it, and those after it."""
    if statement.parent.kind not in (*BLOCKS, "translation_unit"):
        return [], []
    parts = [each for each in statement.parent.parts if each.is_statement]
    at = parts.index(statement)
    return parts[:at], parts[at + 1 :]


def _owner(statement: Node) -> Node | None:
    """Returns the loop or the branch that directly holds `statement`."""
    owner = statement.parent.parent if statement.parent.kind in BLOCKS else statement.parent
    while owner.field == "alternative":
        owner = owner.parent
    return owner if owner.kind in (*LOOPS, "if_statement") else None


def _movable(code: Code) -> Iterator[Node]:
    """Yields the short statements, and the loops that read nothing, such as one that clears."""
    for statement in code.statements:
        is_short = statement.text.count("\n") < _LONGEST_MOVED
        is_small = is_short or (statement.kind in LOOPS and not reads_input(statement))
        shares_line = code.is_python and code.indent_of(statement) is None
        if is_small and not (shares_line or statement.kind in _UNMOVED or statement.field):
            yield statement


@edit("flow", 1.8)
def jump(code: Code) -> Iterator[Proposal]:
    for statement in code.find(*_JUMPS):
        if statement.enclosing(*LOOPS, *FUNCTIONS) in (None, statement.enclosing(*FUNCTIONS)):
            continue
        for other in "break", "continue", "return":
            function = statement.enclosing(*FUNCTIONS)
            if other != "return" or (function and function.text_of("type") in ("void", "")):
                yield proposal(
                    statement,
                    statement.replaced(other + code.end),
                    rarity=0.8 * bool(statement.parts),
                )


@edit("flow", 1.6)
def else_if(code: Code) -> Iterator[Proposal]:
    for branch in code.find("if_statement"):
        if branch.field == "alternative" and code.is_python:
            yield proposal(branch, Splice(branch.start, branch.start + len("el"), ""))
        elif branch.field == "alternative":
            keyword = branch.parent.children[-2]
            yield proposal(branch, Splice(keyword.start, branch.start, ""))


@edit("flow", 2.6)
def missing_else(code: Code) -> Iterator[Proposal]:
    for branch in code.find("if_statement"):
        for follower in [] if branch.get("alternative") else siblings_of(branch)[1][:1]:
            if follower.kind == "if_statement" and code.is_python:
                yield proposal(follower, Splice(follower.start, follower.start, "el"))
            elif not code.is_python and follower.kind != "declaration":
                yield proposal(
                    follower,
                    Splice(follower.start, follower.start, "else "),
                    Splice(branch.end - 1, branch.end, branch.text[-1]),
                )


@edit("flow", 0.5)
def stray_semicolon(code: Code) -> Iterator[Proposal]:
    for statement in code.find("expression_statement"):
        if statement.text == ";" and statement.field in ("body", "consequence"):
            yield proposal(statement.parent, statement.replaced(""))


@edit("flow", 1.2)
def missing_braces(code: Code) -> Iterator[Proposal]:
    for owner in [] if code.is_python else code.find("if_statement", *LOOPS):
        body, followers = owner.parts[-1], siblings_of(owner)[1]
        while body.kind in ("if_statement", *LOOPS) and not body.get("alternative"):
            body = body.parts[-1]
        for count, follower in enumerate(followers[:3] if body.kind not in BLOCKS else [], 1):
            is_indented = follower.line == body.line or len(code.indent_of(follower) or "") > len(
                code.indent_of(owner) or ""
            )
            splices = Splice(body.start, body.start, "{ "), Splice(follower.end, follower.end, " }")
            yield proposal(
                follower, *reversed(splices), rarity=0.1 * count + 2.5 * (not is_indented)
            )


@edit("flow", 2.7)
def outside_its_block(code: Code) -> Iterator[Proposal]:
    for statement in _movable(code):
        before, after = siblings_of(statement)
        ends = [last for each in before[-1:] for last in block_of(each)[-1:]]
        for anchor in (*ends, *(last for each in ends for last in block_of(each)[-1:])):
            yield proposal(statement, *code.move(statement, anchor, is_after=True))
        for block in (block_of(each) for each in after[:4] if each.kind in LOOPS):
            reads = [each for each in block if reads_input(each) and each.kind not in LOOPS]
            for anchor in reads[-1:] or block[:1]:
                yield proposal(statement, *code.move(statement, anchor, is_after=bool(reads)))


@edit("flow", 2.7)
def inside_a_block(code: Code) -> Iterator[Proposal]:
    for statement in _movable(code):
        owner, (before, after) = _owner(statement), siblings_of(statement)
        if owner and (before or after):
            rarity = 0.5 * bool(after)
            yield proposal(statement, *code.move(statement, owner, is_after=True), rarity=rarity)
            yield proposal(statement, *code.move(statement, owner, is_after=False), rarity=0.6)


@edit("flow", 3.2)
def order(code: Code) -> Iterator[Proposal]:
    for statement in _movable(code):
        before, after = siblings_of(statement)
        for others, is_after in (after[:2], True), (before[::-1][:2], False):
            for far, other in enumerate(others):
                yield proposal(statement, *code.move(statement, other, is_after), rarity=0.3 * far)


@edit("flow", 2.8)
def loop_order(code: Code) -> Iterator[Proposal]:
    def header(loop: Node) -> Splice:
        end = loop.parts[-1].start if not code.is_python else (loop.get("right") or loop).end
        return Splice(loop.start, end, code.tree.text[loop.start : end].rstrip())

    for loop in code.find("for_statement", "for_range_loop"):
        nest = [loop]
        while [each.kind for each in block_of(nest[-1])] == [loop.kind]:
            nest += block_of(nest[-1])
        for inner in nest[1:]:
            one, other = header(loop), header(inner)
            yield proposal(
                loop,
                Splice(one.start, one.start + len(one.text), other.text),
                Splice(other.start, other.start + len(other.text), one.text),
            )


@edit("flow", 3)
def extra_statement(code: Code) -> Iterator[Proposal]:
    for statement in code.statements:
        if statement.kind != "declaration" and statement.field != "alternative":
            is_leftover = prints(statement) or bool(
                statement.kind == "expression_statement"
                and calls_to(statement, "freopen", "system")
            )
            is_alone = bool(calls_to(statement, "freopen", "system")) and is_leftover
            yield proposal(
                statement,
                code.without(statement),
                rarity=-2.0 * is_leftover + 0.5 * (statement.kind in LOOPS),
                is_alone=is_alone,
            )
    redirects = [call.statement() for call in calls_to(code.tree.root, "freopen")]
    if len(redirects) > 1:
        yield proposal(redirects[0], *map(code.without, redirects), rarity=-2.5, is_alone=True)


@edit("flow", 1.5)
def wrong_end(code: Code) -> Iterator[Proposal]:
    calls = [
        call for call in code.find("call_expression") if call.parts[0].kind == "field_expression"
    ]
    for call in calls:
        method, name = call.parts[0].parts[-1], called_name(call)
        if name in _OTHER_ENDS:
            yield proposal(call, method.replaced(_OTHER_ENDS[name]))
        if name == "pop" and code.is_python and not arguments_of(call):
            yield from (
                proposal(call, Splice(method.start, call.end, text))
                for text in ("popleft()", "pop(0)")
            )
    backs = [call for call in calls if called_name(call) in ("back", "pop_back")]
    if len(backs) > 1:
        yield proposal(
            backs[0],
            *(call.parts[0].parts[-1].replaced(_OTHER_ENDS[called_name(call)]) for call in backs),
        )
    if stacks := code.tree.named("stack"):
        tops = [
            call.parts[0].parts[-1].replaced("front")
            for call in calls
            if called_name(call) == "top"
        ]
        headers = [
            each.replaced("<queue>")
            for each in code.tree.find("system_lib_string")
            if each.text == "<stack>"
        ]
        yield proposal(
            stacks[0].statement(),
            *(each.replaced("queue") for each in stacks),
            *tops,
            *headers,
            rarity=2,
            is_alone=True,
        )
