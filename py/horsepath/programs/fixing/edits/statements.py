"""Edits to the flow of a program: its jumps, its branches, and where its statements stand."""

from collections.abc import Iterator
from itertools import takewhile

from horsepath.programs.fixing.edits.code import Code
from horsepath.programs.fixing.edits.table import Suggestions, change, edit, rebuild, rewrite
from horsepath.programs.source.splices import Splice
from horsepath.programs.source.tree import BLOCKS, FUNCTIONS, LOOPS, PUSHES, Node

_JUMPS = ("break_statement", "continue_statement", "return_statement")
_OTHER_ENDS = {
    "front": "back", "back": "front", "pop_back": "pop_front", "pop_front": "pop_back",
    "push_front": "push_back", "appendleft": "append",
}  # fmt: skip
_UNMOVED = ("declaration", "global_statement", "import_statement", "importfrom_statement")
_LONGEST_MOVED = 4  # lines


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
        is_small = is_short or (statement.kind in LOOPS and not statement.reads_input())
        shares_line = code.is_python and code.indent_of(statement) is None
        if is_small and not (shares_line or statement.kind in _UNMOVED or statement.field):
            yield statement


@edit("flow", 1.8)
def jump(code: Code) -> Suggestions:
    """`break`, `continue` and `return`, each for another."""
    for statement in code.find(*_JUMPS):
        loop, function = statement.enclosing(*LOOPS), statement.enclosing(*FUNCTIONS)
        if loop and (function is None or function.holds(loop)):
            can_return = function is not None and function.text_of("type") in ("void", "")
            for other in "break", "continue", *["return"] * can_return:
                yield rewrite(statement, other + code.end, 0.8 * bool(statement.parts))


@edit("flow", 1.6)
def else_if(code: Code) -> Suggestions:
    """`else if` for `if`."""
    for branch in code.find("if_statement"):
        if branch.field == "alternative" and code.is_python:
            yield change(branch, Splice(branch.start, branch.start + len("el"), ""))
        elif branch.field == "alternative":
            keyword = branch.parent.children[-2]
            yield change(branch, Splice(keyword.start, branch.start, ""))


@edit("flow", 2.6)
def missing_else(code: Code) -> Suggestions:
    """`if` for `else if`, or a statement that should be an `else`."""
    for branch in code.find("if_statement"):
        for follower in [] if branch.get("alternative") else branch.siblings()[1][:1]:
            if follower.kind == "if_statement" and code.is_python:
                yield change(follower, Splice(follower.start, follower.start, "el"))
            elif not code.is_python and follower.kind != "declaration":
                yield change(follower, Splice(follower.start, follower.start, "else "))


@edit("flow", 0.5)
def stray_semicolon(code: Code) -> Suggestions:
    """`if (...);` and `for (...);`."""
    for statement in code.find("expression_statement"):
        if statement.text == ";" and statement.field in ("body", "consequence"):
            yield change(statement.parent, statement.replaced(""))


@edit("flow", 1.2, python=False)
def missing_braces(code: Code) -> Suggestions:
    """The statements that follow a branch or a loop without braces belong in it."""
    kinds = {"if_statement", *LOOPS} - {"do_statement"}
    for owner in code.find(*kinds):
        body, indent = owner.parts[-1], len(code.indent_of(owner) or "")
        while body.kind in kinds and not body.get("alternative"):
            body = body.parts[-1]
        followers = [] if body.kind in BLOCKS else owner.siblings()[1][:3]
        for count, last in enumerate(takewhile(lambda s: s.kind != "declaration", followers), 1):
            looks_inside = last.line == body.line or len(code.indent_of(last) or "") > indent
            splices = Splice(last.end, last.end, " }"), Splice(body.start, body.start, "{ ")
            yield change(last, *splices, rarity=0.1 * count + (0 if looks_inside else 2.5))


@edit("flow", 2.7)
def outside_its_block(code: Code) -> Suggestions:
    """A statement that belongs in the block before it, or in a loop that follows."""
    for statement in _movable(code):
        before, after = statement.siblings()
        ends = [last for each in before[-1:] for last in each.block()[-1:]]
        for anchor in (*ends, *(last for each in ends for last in each.block()[-1:])):
            yield change(statement, *code.move(statement, anchor, is_after=True))
        for block in (each.block() for each in after[:4] if each.kind in LOOPS):
            reads = [each for each in block if each.reads_input() and each.kind not in LOOPS]
            for anchor in reads[-1:] or block[:1]:
                yield change(statement, *code.move(statement, anchor, is_after=bool(reads)))


@edit("flow", 2.7)
def inside_a_block(code: Code) -> Suggestions:
    """A statement that belongs outside its loop or branch."""
    for statement in _movable(code):
        owner, (before, after) = _owner(statement), statement.siblings()
        if owner and (before or after):
            rarity = 0.5 * bool(after)
            yield change(statement, *code.move(statement, owner, is_after=True), rarity=rarity)
            yield change(statement, *code.move(statement, owner, is_after=False), rarity=0.6)


@edit("flow", 3.2)
def order(code: Code) -> Suggestions:
    """A statement that belongs on the other side of one or two of its neighbours."""
    for statement in _movable(code):
        before, after = statement.siblings()
        for others, is_after in (after[:2], True), (before[::-1][:2], False):
            for far, other in enumerate(others):
                yield change(statement, *code.move(statement, other, is_after), rarity=0.3 * far)


@edit("flow", 2.8)
def loop_order(code: Code) -> Suggestions:
    """Two nested loops, each in the other's place, as in Floyd's algorithm."""

    def header(loop: Node) -> Splice:
        end = (loop.get("right") or loop).end if code.is_python else loop.parts[-1].start
        text = code.tree.text[loop.start : end].rstrip()
        return Splice(loop.start, loop.start + len(text), text)

    for loop in code.find("for_statement", "for_range_loop"):
        inner = loop
        while [each.kind for each in inner.block()] == [loop.kind]:
            inner = inner.block()[0]
            one, other = header(loop), header(inner)
            yield change(loop, one._replace(text=other.text), other._replace(text=one.text))


@edit("flow", 2)
def growing_bound(code: Code) -> Suggestions:
    """A loop over one layer of a queue, which reads the queue's size at each iteration."""
    for loop in code.find("for_statement"):
        start, test = loop.get("initializer"), loop.get("condition")
        if start and test and start.kind == "declaration" and loop.calls(*PUSHES):
            for size in test.calls("size"):
                declared = f"{start.text.removesuffix(';')}, layer = {size.text};"
                between = code.tree.text[start.end : size.start]
                yield change(test, Splice(start.start, size.end, f"{declared}{between}layer"))


@edit("flow", 3)
def extra_statement(code: Code) -> Suggestions:
    """A statement that does not belong, such as a debug print or a `freopen`."""
    leftovers = [call.statement() for call in code.tree.calls("freopen", "system")]
    for statement in code.statements:
        if statement in leftovers:
            yield rebuild(statement, code.without(statement), rarity=-2)
        elif statement.kind != "declaration" and statement.field != "alternative":
            rarity = -2 if statement in code.prints else 0.5 * (statement.kind in LOOPS)
            yield change(statement, code.without(statement), rarity=rarity)
    if len(leftovers) > 1:
        yield rebuild(leftovers[0], *map(code.without, leftovers), rarity=-2.5)


@edit("flow", 1.5)
def wrong_end(code: Code) -> Suggestions:
    """The wrong end of a queue, or a stack where a queue is needed."""
    methods = [each for each in code.find("field_identifier") if each.parent.field == "function"]
    for method in methods:
        call = method.parent.parent
        if method.text in _OTHER_ENDS:
            yield change(call, method.replaced(_OTHER_ENDS[method.text]))
        if method.text == "pop" and code.is_python and not call.arguments():
            for text in "popleft()", "pop(0)":
                yield change(call, Splice(method.start, call.end, text))
    if backs := [each for each in methods if each.text in ("back", "pop_back")]:
        yield change(backs[0].parent.parent, *(e.replaced(_OTHER_ENDS[e.text]) for e in backs))
    if stacks := code.tree.named("stack"):
        splices = [each.replaced("queue") for each in stacks]
        splices += [each.replaced("front") for each in methods if each.text == "top"]
        if header := code.tree.includes().get("stack"):
            splices.append(header.replaced("<queue>"))
        yield rebuild(stacks[0].statement(), *splices, rarity=2)
