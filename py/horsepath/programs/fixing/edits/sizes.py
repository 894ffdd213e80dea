"""Edits that make room: a wider type, a larger array, or a deeper recursion."""

from collections.abc import Iterator

from horsepath.programs.fixing.edits.code import Code
from horsepath.programs.fixing.edits.table import Suggestions, change, edit, rebuild
from horsepath.programs.source.splices import Splice
from horsepath.programs.source.tree import FUNCTIONS, Node
from horsepath.programs.source.variables import Variable

_WIDER = {
    **dict.fromkeys(["int", "long", "long int", "unsigned", "unsigned int"], "long long"),
    **dict.fromkeys(["bool", "short", "char", "signed char", "unsigned char"], "int"),
    "float": "double",
}
_WIDE = ("long long", "long long int", "unsigned long long", "ll", "LL", "ull", "int64_t")
_LARGEST_INT, _COMPARED = 2**31 - 1, 300
_MARGIN, _LONG_QUEUE, _LARGE_SIDE = 5, 10**6, 1005


@edit("overflow", 1.2, python=False)
def wider_type(code: Code) -> Suggestions:
    """A type that is too narrow. It is widened along with its formats, or a cast is added."""
    lines = {fault.cause.line for fault in code.hints.faults if fault.cause.kind == "overflow"}
    narrow = [each for each in code.variables.all if _narrow_types(each.declaration)]
    small = [*filter(_may_be_too_small, narrow)]
    numbers = [int(each) for each in code.hints.expected[:_COMPARED].split() if each.isdecimal()]
    is_sure = bool(lines) or max(numbers, default=0) > _LARGEST_INT
    is_likely = is_sure or code.hints.is_large
    if not (is_likely or small):
        return
    functions = [*filter(_narrow_types, code.tree.find("function_definition"))]
    functions = [each for each in functions if each.function_name() != "main"]
    uses = ((each, use) for each in narrow for use in each.uses if use.line in lines)
    overflowing = dict.fromkeys(each for each, use in uses if each.rank or use.field == "left")
    wide = {each.name for each in code.variables.all if each.type in _WIDE}
    wide |= {e.function_name() for e in code.tree.find(*FUNCTIONS) if e.text_of("type") in _WIDE}
    cut_short = (
        e for e in narrow if e.value and wide & {n.text for n in e.value.find("identifier")}
    )
    at_fault = [each.declaration for each in (*overflowing, *(cut_short if is_likely else ()))]
    tables = [each for each in narrow if each.rank > 1 or (each.rank and not each.value)]
    groups = [*([each] for each in at_fault), at_fault, at_fault + functions]
    if is_likely:
        groups += [*([each.declaration] for each in tables[:3]), functions]
        groups += [[each.declaration for each in narrow] + functions]
    groups += [[each.declaration] for each in small[:2]]
    rarity = -0.9 if is_sure else 1.5
    for form in _long_formats(code, wide) if is_likely else ():
        yield rebuild(code.tree.covering(form.start, form.end).statement(), form, rarity=rarity)
    for at, group in enumerate(filter(None, groups)):
        about = group[0].parts[0] if group[0] in functions else group[0]
        yield rebuild(about, *_widened(code, group), rarity=rarity + 0.15 * at)
    for alias in code.tree.find("preproc_def", "type_definition", "alias_declaration"):
        kind = alias.get("value") or alias.get("type")
        if kind and kind.text.strip() in _WIDER and is_likely:
            words = alias.text.replace(";", " ").split()
            typed = {each.name for each in code.variables.all if each.type in words}
            wider = kind.replaced(_WIDER[kind.text.strip()])
            yield rebuild(alias, wider, *_long_formats(code, typed), rarity=rarity)
    for sign in code.find("+", "*"):
        if sign.line in lines and (first := sign.parent.parts[0]).kind != "binary_expression":
            yield change(sign.parent, first.replaced(f"(long long){first.text}"), rarity=1.2)


@edit("overflow", 1.2)
def narrow_sum(code: Code) -> Suggestions:
    """`accumulate` adds in the type of its first value."""
    for call in code.tree.calls("accumulate"):
        for first in (each for each in call.arguments()[2:3] if each.text == "0"):
            yield from (change(call, first.replaced(each)) for each in ("0LL", "0.0"))


def _may_be_too_small(variable: Variable) -> bool:
    """Whether it is a `float`, or a member or a table that keeps numbers in less than an `int`."""
    if _WIDER.get(variable.type) != "int":
        return variable.type == "float"
    writes = (each for use in variable.uses if (each := use.enclosing("assignment_expression")))
    values = [each.parts[-1] for each in writes if each.text.startswith(f"{variable.name}[")]
    is_member = variable.declaration.kind == "field_declaration" and variable.type != "bool"
    return is_member or any(each.find("identifier") for each in values)


def _narrow_types(declaration: Node) -> list[Node]:
    """Returns its type, or the types in a template's brackets, if there is a wider one."""
    kind = declaration.get("type")
    if kind and "<" in kind.text:
        lists = declaration.find("template_argument_list")
        types = [each for scope in lists for each in scope.find("type_descriptor")]
        return [each for each in types if each.text in _WIDER]
    return [kind] if kind and kind.text in _WIDER else []


def _widened(code: Code, declarations: list[Node]) -> list[Splice]:
    types = dict.fromkeys(each for group in map(_narrow_types, declarations) for each in group)
    splices = [each.replaced(_WIDER[each.text]) for each in types]
    if any(each.text == "long long" for each in splices):
        names = {each.name for each in code.variables.all if each.declaration in declarations}
        names |= {each.function_name() for each in declarations if each.get("body")}
        splices += _long_formats(code, names)
    return splices


def _long_formats(code: Code, names: set[str]) -> Iterator[Splice]:
    """Yields each format of `printf` and `scanf`, with `%lld` for these names."""
    for call in code.tree.calls("printf", "scanf", "scanf_s"):
        form, *values = call.arguments()
        head, *conversions = form.text.split("%")
        for at, value in enumerate(values[: len(conversions)]):
            first = value.find("identifier")[:1]
            if first and first[0].text in names and "ll" not in conversions[at]:
                conversions[at] = conversions[at].replace("ld", "d", 1).replace("d", "lld", 1)
        yield form.replaced("%".join([head, *conversions]))


@edit("index", 2.9)
def larger_array(code: Code) -> Suggestions:
    """An array that was overrun. Those of the same size grow with it."""
    for variable in code.faulted("index")[:2]:
        sides = _sides(code, variable)
        texts = [each.text for each in sides]
        twins = [v for v in code.variables.all if [s.text for s in _sides(code, v)] == texts]
        values = [code.constant_value(each) or 0 for each in sides]
        is_fixed, largest = all(values), max(values, default=0)
        growths = [_MARGIN, 3 * largest] if is_fixed else [1, _MARGIN]
        if is_fixed and len(sides) <= 2:
            growths.append((_LONG_QUEUE if len(sides) == 1 else _LARGE_SIDE) - largest)
        # A small input that overruns a fixed array more often has a wrong index.
        rarity = -2.2 if code.hints.is_large or not is_fixed else 0
        for at, growth in enumerate(each for each in growths if each > 0):
            grown = (_larger(code, s, growth) for v in (variable, *twins) for s in _sides(code, v))
            splices = dict.fromkeys(grown)
            proposal = rebuild(variable.declarator, *splices, rarity=rarity + 0.2 * at)
            yield proposal._replace(is_shown_at_splice=True)


def _sides(code: Code, variable: Variable) -> list[Node]:
    """Returns the expressions that give the sides of an array, a vector or a list."""
    if variable.sides:  # the 2 of `queue[N][2]` is no side of a board
        sides = [*filter(None, variable.sides)]
        return sides[:1] + [each for each in sides[1:] if (each.integer() or _MARGIN) >= _MARGIN]
    made = (variable.value or variable.node) if code.is_python else variable.declarator
    calls = made.find("argument_list", "parameter_list")
    sides = [e.parts[0] for e in calls if e.parts and not e.parent.text.startswith("sizeof")]
    repeats = made.find("binary_expression")
    sides += [each.parts[-1] for each in repeats if each.parts[0].kind == "initializer_list"]
    return [each for each in sides if not each.find("initializer_list")]


def _larger(code: Code, side: Node, growth: int) -> Splice:
    """Returns a larger `side`. A constant that only gives sizes is changed where it is defined."""
    named = code.variables.of(side)
    if named and named.is_constant and named.value and named.value.integer():
        is_only_size = all(use.parent.kind == "array_declarator" for use in named.uses)
        side = named.value if is_only_size else side
    if (value := side.integer()) is None:
        return side.replaced(f"{side.text} + {growth}")
    return side.replaced(side.text.replace(str(value), str(value + growth)))


@edit("recursion", 3, python=True)
def recursion_limit(code: Code) -> Suggestions:
    """Python's limit, where only a large input goes past it."""
    is_deep = any(fault.cause.kind == "recursion" for fault in code.hints.faults)
    if code.hints.is_large and is_deep:
        for call in code.tree.recursive_calls[:1]:
            yield rebuild(call, Splice(0, 0, "import sys\nsys.setrecursionlimit(1000000)\n"))
