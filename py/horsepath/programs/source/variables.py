"""The variables of a program: where each is declared, where it is used, and what it holds."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from horsepath.programs.source.tree import COMPREHENSIONS, FUNCTIONS, LOOPS, Node, Tree

_DECLARING = ("declaration", "parameter_declaration", "for_range_loop", "field_declaration")
_SCOPES = ("compound_statement", "field_declaration_list", *LOOPS, *FUNCTIONS)
_PYTHON_SCOPES = (*COMPREHENSIONS, *FUNCTIONS)
_NUMBER_WORDS = {
    *("int", "long", "short", "char", "bool", "boolean", "unsigned", "signed", "double", "float"),
    *("size_t", "int64_t", "uint64_t", "ll", "LL", "ull", "ULL"),
}
_NOT_NUMBERS = ("initializer_list", "string_literal", "listcomp")
_SEQUENCES = ("std", "vector", "deque", "string", "auto")
_BETWEEN_WORDS = str.maketrans("<>,:", "    ")


class Variable:
    """One variable, constant or macro. `node` is its name where it is first given."""

    def __init__(self, node: Node, scope: Node, declaration: Node) -> None:
        self.node, self.scope, self.declaration = node, scope, declaration
        self.name, self.type = node.text, declaration.text_of("type")
        self.uses: list[Node] = []
        inner = [each for each in node.ancestors() if declaration.holds(each)][:-1]
        self.declarator = inner[-1] if inner else node
        self.sides = [each.get("size") for each in inner if each.kind == "array_declarator"]
        """The sizes in its declaration, if it is a plain array."""
        self.is_pointer = any(each.kind == "pointer_declarator" for each in inner)
        self.is_parameter = declaration.kind == "parameter_declaration"
        self.is_global = scope.parent is scope
        self.value = self.declarator.get("value") or declaration.get("value")
        if declaration.kind == "assignment_expression" and node.parent is declaration:
            self.value = declaration.get("right")

    @cached_property
    def is_constant(self) -> bool:
        """Whether it is a macro, or is declared `const`."""
        words = {child.text for child in self.declaration.children}
        return self.declaration.kind == "preproc_def" or bool(words & {"const", "constexpr"})

    @cached_property
    def rank(self) -> int:
        """The most subscripts that follow it anywhere or, if it is never used, that could."""
        if self.value and self.value.kind == "initializer_list" and not (self.uses or self.sides):
            return 1 + any(part.kind == "initializer_list" for part in self.value.parts)
        return max([len(self.sides), *(use.with_subscripts()[1] for use in self.uses)])

    @cached_property
    def is_number(self) -> bool:
        """Whether it holds one number, as far as its type or else its uses show."""
        if self.rank or self.is_pointer:
            return False
        if self.type and self.type != "auto":
            return self.type.split()[-1] in _NUMBER_WORDS
        if self.declaration.kind == "preproc_def":
            return self.value is not None and self.value.text.strip()[:1].isdecimal()
        is_object = self.value and self.value.kind in _NOT_NUMBERS
        return not is_object and not any(map(_is_used_as_object, self.uses))

    @property
    def holds_numbers(self) -> bool:
        """Whether its cells are numbers, as far as its type shows."""
        words = self.type.translate(_BETWEEN_WORDS).split()
        is_map = "map" in self.type
        return all(word in _NUMBER_WORDS or word in _SEQUENCES for word in words[-is_map:])

    @property
    def starts_unset(self) -> bool:
        """Whether it is a local number, or array of numbers, that is declared without a value."""
        is_local = self.declaration.kind == "declaration" and not self.is_global
        is_static = any(child.text in ("static", "extern") for child in self.declaration.children)
        is_of_numbers = self.type.rpartition(" ")[2] in _NUMBER_WORDS and not self.is_pointer
        is_plain = self.declarator.kind in ("identifier", "array_declarator")
        return is_local and is_of_numbers and is_plain and not is_static


class Variables:
    def __init__(self, tree: Tree) -> None:
        self.all = [*(_python_variables if tree.is_python else _c_variables)(tree)]
        self._by_name: dict[str, list[Variable]] = defaultdict(list)
        for variable in sorted(self.all, key=lambda each: (-each.scope.start, each.scope.end)):
            self._by_name[variable.name].append(variable)
        for name in tree.find("identifier"):
            if (used := self.of(name)) and name is not used.node:
                used.uses.append(name)

    def of(self, name: Node) -> Variable | None:
        """Returns the variable that the identifier `name` stands for."""
        return self.seen_from(name, name.text) if name.kind == "identifier" else None

    def seen_from(self, place: Node, name: str) -> Variable | None:
        """Returns the variable that `name` would stand for at `place`."""
        for variable in self._by_name.get(name, ()):
            is_hoisted = place.tree.is_python or variable.scope.kind == "field_declaration_list"
            if variable.scope.holds(place) and (is_hoisted or variable.node.start <= place.start):
                return variable
        return None

    def in_scope(self, place: Node) -> list[Variable]:
        """Returns the variables that can be named at `place`."""
        return [each for name in self._by_name if (each := self.seen_from(place, name))]


def _is_used_as_object(use: Node) -> bool:
    is_iterated = use.field == "right" and use.parent.kind in ("for_range_loop", *_PYTHON_SCOPES)
    return is_iterated or use.field == "function" or use.parent.kind == "field_expression"


def _c_variables(tree: Tree) -> Iterator[Variable]:
    for macro in tree.find("preproc_def"):
        yield Variable(macro.parts[0], tree.root, macro)
    for loop in tree.find("macro_loop"):  # its first argument is the loop's variable
        if names := loop.parts[0].find("identifier"):
            yield Variable(names[0], loop, names[0].parent)
    for declaration in tree.find(*_DECLARING):
        scope = declaration.enclosing(*_SCOPES) or tree.root
        if declaration.kind == "parameter_declaration" and scope.kind not in FUNCTIONS:
            continue
        for child in declaration.children:
            if child.field == "declarator":
                own_scope = declaration if declaration.kind in LOOPS else scope
                is_local = scope.kind == "compound_statement"
                for name in _names(child, is_local):
                    yield Variable(name, own_scope, declaration)


def _names(declarator: Node, is_local: bool) -> list[Node]:
    """Returns the names declared. Inside a function, `vector<int> v(n)` declares a variable."""
    if declarator.kind in ("identifier", "field_identifier"):
        return [declarator]
    if declarator.kind == "structured_binding_declarator":
        return declarator.parts
    if declarator.kind == "function_declarator" and not is_local:
        return []
    inner = declarator.get("declarator") or next(reversed(declarator.parts), None)
    return _names(inner, is_local) if inner else []


def _python_variables(tree: Tree) -> Iterator[Variable]:
    """Yields each variable in the function that assigns to it, unless it is `global` there."""
    seen = {
        (statement.enclosing(*FUNCTIONS), name)
        for statement in tree.find("global_statement", "nonlocal_statement")
        for name in statement.text.replace(",", " ").split()
    }
    for name in tree.find("identifier"):
        target = name
        while target.parent.kind == "initializer_list":
            target = target.parent
        is_assigned = target.field == "left" and target.parent.kind == "assignment_expression"
        scope = name.enclosing(*_PYTHON_SCOPES) or tree.root
        if (is_assigned or target.field == "declarator") and (scope, name.text) not in seen:
            seen.add((scope, name.text))
            yield Variable(name, scope, target.parent)
