"""Edits to how a variable is declared: its first value, and whether it is shared."""

from itertools import combinations

from horsepath.programs.fixing.edits.code import Code
from horsepath.programs.fixing.edits.table import Suggestions, change, edit, rebuild, rewrite
from horsepath.programs.source.splices import Splice
from horsepath.programs.source.tree import FUNCTIONS, WRITES, Node
from horsepath.programs.source.variables import Variable

_SMALL, _FAR_MORE = 20, 10**9


@edit("uninitialised", 2.1)
def first_value(code: Code) -> Suggestions:
    """A variable that is read before it is set."""
    for variable in code.faulted("uninitialised")[:2]:
        node = variable.declarator
        if not variable.sides:
            yield rebuild(node, node.replaced(f"{node.text} = 0"), rarity=-1.5)
            yield rebuild(node, node.replaced(f"{node.text} = 1"), rarity=-0.5)
        elif all(side and code.constant_value(side) for side in variable.sides):
            yield rebuild(node, node.replaced(f"{node.text} = {{0}}"), rarity=-1.2)
        else:
            yield change(node, code.after(variable.declaration, code.filling(variable.name, "0")))
    for call in code.tree.calls("malloc"):
        sizes = (each.replaced(f"1, {each.text}") for each in call.arguments())
        yield change(call, call.parts[0].replaced("calloc"), *sizes, rarity=1)


@edit("value", 0.9)
def partly_filled(code: Code) -> Suggestions:
    """A `memset` of too few bytes, or `= {-1}`, which sets only the first element."""
    for call in code.tree.calls("memset"):
        match call.arguments():
            case [table, _, size] if variable := code.variables.of(table):
                for whole in _sizes_of(variable):
                    if size.text.replace(" ", "") != whole.replace(" ", ""):
                        yield change(call, size.replaced(whole))
    for variable in code.variables.all:
        numbers = variable.value.find("number_literal") if variable.sides and variable.value else []
        if [each.text for each in numbers] == ["-1"]:
            filling = code.filling(variable.name, "-1")
            if not variable.is_global:
                yield change(variable.declarator, code.after(variable.declaration, filling))
            elif code.first_in_main:
                yield change(variable.declarator, code.before(code.first_in_main, filling))


def _sizes_of(variable: Variable) -> list[str]:
    """Returns the ways to write the bytes of an array, or of what was allocated for a pointer."""
    if variable.sides and not variable.is_parameter:
        return [f"sizeof({variable.name})"]
    statements = [each.statement() for each in (variable.node, *variable.uses)]
    calls = [call for each in statements for call in each.calls("malloc")]
    return [size.text for call in calls[:1] for size in call.arguments()]


@edit("value", 4.5, python=False)
def named_constant(code: Code) -> Suggestions:
    """A global number with a wrong value. In Python that is ordinary code."""
    sides, numbers = code.problem.size or (), []
    for each in code.variables.all:
        if each.is_global and each.value and (value := each.value.integer()) is not None:
            numbers += [(each, each.value, value)] * any(use in code.nodes for use in each.uses)
    for (one, first, a), (_, second, b) in combinations(numbers, 2):
        if a != b and a in sides and b in sides:
            splices = first.replaced(str(b)), second.replaced(str(a))
            yield rebuild(one.declaration, *splices, rarity=-2)
    for variable, node, value in numbers:
        stated = filter(None, (*sides, code.problem.modulus))
        others = {each: -1 for each in stated if abs(each - value) <= max(2, each // 2)}
        if value < _SMALL:
            others = {value + 1: 0, value - 1: 0} | others
        elif not any(use.parent.kind == "array_declarator" for use in variable.uses):
            others = {_FAR_MORE: 0} | others
        for other, rarity in others.items():
            yield rebuild(variable.declaration, node.replaced(str(other)), rarity=rarity)


@edit("shared_rows", 0.2, python=True)
def shared_rows(code: Code) -> Suggestions:
    """Python's `[[0] * m] * n`."""
    for sign in code.find("*"):
        rows, count = sign.parent.parts[0], sign.parent.parts[-1]
        if rows.kind == "initializer_list" and len(rows.parts) == 1 and "[" in rows.parts[0].text:
            yield rewrite(sign.parent, f"[{rows.parts[0].text} for _ in range({count.text})]")


@edit("name", 1.7)
def hidden_variable(code: Code) -> Suggestions:
    """A local variable that hides the outer one which was meant."""
    for variable in code.variables.all:
        declaration, function = variable.declaration, variable.node.enclosing(*FUNCTIONS)
        if not (function and (outer := _hides(code, variable))) or variable.is_parameter:
            continue
        if code.is_python and outer.is_global and declaration.kind in WRITES:
            yield change(declaration, code.before(function.block()[0], f"global {variable.name}"))
        elif declaration.kind == "declaration" and declaration.field != "initializer":
            declared = code.declared_by(declaration)
            start, end = declared[0].declarator.start, declared[-1].declarator.end
            if all(each.value and each.is_number for each in declared):
                yield rebuild(declaration, Splice(declaration.start, start, ""))
            elif kept := [e.declarator.text for e in declared if e.value or not _hides(code, e)]:
                yield rebuild(declaration, Splice(start, end, ", ".join(kept)))
            else:
                yield rebuild(declaration, code.without(declaration))


def _hides(code: Code, variable: Variable) -> Variable | None:
    """Returns the outer variable of the same name."""
    outer = code.variables.seen_from(variable.scope.parent, variable.name)
    return None if outer is variable else outer


@edit("name", 1.6, python=False)
def shared_in_recursion(code: Code) -> Suggestions:
    """Global numbers that every call of a recursion sets for itself."""
    callers = (call.enclosing(*FUNCTIONS) for call in code.tree.recursive_calls)
    for function in dict.fromkeys(filter(None, callers)):
        writes = [e for e in function.find("assignment_expression") if e.text_of("operator") == "="]
        shared: dict[str, Node] = {}
        for write in filter(Node.loops_around, writes):
            variable = code.variables.of(write.target())
            if variable and variable.is_global and variable.is_number:
                shared.setdefault(variable.name, write)
        if names := sorted(shared):
            declaring = code.before(function.block()[0], f"int {', '.join(names)};")
            yield rebuild(shared[names[0]], declaring)


@edit("value", 3)
def copied_parameter(code: Code) -> Suggestions:
    """A parameter of C++ that is changed for the caller's sake, but is only a copy."""
    for variable in code.variables.all if code.tree.language == "cpp" else ():
        is_copy = variable.is_parameter and variable.declarator is variable.node
        writes = filter(None, (use.enclosing(*WRITES) for use in variable.uses))
        if is_copy and any(e.target().find("identifier")[0] in variable.uses for e in writes):
            yield rebuild(variable.declaration, variable.node.replaced(f"&{variable.name}"))
