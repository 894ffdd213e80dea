"""Adding the recorder's calls to C and C++. support/include/horsepath_recorder.h defines them.

Text is only put around what is there, and no line moves. So gcc and clang log the same run.
"""

from collections.abc import Iterator

from horsepath.programs.source.splices import Wrap
from horsepath.programs.source.tree import BLOCKS, LOOPS, Cell, Node
from horsepath.programs.toolchain.draft import Draft
from horsepath.programs.toolchain.machine import Recipe
from horsepath.programs.tracing.sites import Sites

_STEPS_A_PUSH = 50  # far more than it costs, so that steps run out before memory does
_BYTES_A_STEP, _ITEMS_A_STEP = 32, 2
_NEED_AN_ITEM = ("front", "back", "top", "pop", "pop_back", "pop_front")
_USING_VALUES = ("return_statement", "init_declarator", "cast_expression", "unary_expression")


def c_recipe(draft: Draft, sites: Sites) -> Recipe:
    """Returns the recipe for the traced build, and adds its sites to `sites`."""
    parts = _statements, _after_statements, _indices, _writes, _calls, _copies, _unset_reads
    return draft.recipe(sites.instrumented(parts), "traced")


def _stands_alone(statement: Node) -> bool:
    """Whether it is a statement of a block or a branch, and not the first part of a `for`."""
    in_block = statement.parent.kind in BLOCKS or statement.parent.kind.startswith("preproc_")
    return in_block or statement.field in ("body", "consequence", "alternative")


def _statements(sites: Sites) -> Iterator[Wrap]:
    """Each statement is a step, and so is each iteration of a loop."""
    steps = [n for n in sites.tree.root.walk() if n.is_statement and _stands_alone(n)]
    steps = [*filter(sites.runs, steps)]
    counted = sites.counted(each for each in steps if each.kind not in BLOCKS)
    for node in steps:
        is_counted = node in counted and node.kind not in LOOPS
        step = "" if node.kind in BLOCKS else f"HP_LINE({node.line}, {is_counted:d}); "
        if node.field == "body" and node.parent.kind in LOOPS:
            state = sites.loop_state(node.parent)
            values = ", ".join(f"hp_put(HP_NUMBER({name}))" for name in state) or "(void)0"
            turn = f"if (hp_is_ending) HP_LOG('t', {sites.add(node.parent)}, {values}); "
            step = f"HP_LINE({node.parent.line}, {node.parent in counted:d}); {turn}{step}"
        if step:  # the body of a branch or a loop needs braces to hold two statements
            yield node.wrapped(f"{{ {step}", " }") if node.field else node.wrapped(step)


def _after_statements(sites: Sites) -> Iterator[Wrap]:
    """A table is logged whole after it is refilled, and output is marked with its line."""
    for statement, cell in sites.refills():
        if _stands_alone(statement):
            yield statement.wrapped("", f" if (hp_is_logging) {_table(sites, statement, cell)}")
    for statement in sites.running("expression_statement"):
        if statement.prints() and _stands_alone(statement):
            mark, text = f"hp_mark_output({statement.line})", f"\\037{statement.line}\\037"
            if any(name.text == "cout" for name in statement.find("identifier")):
                mark = f'std::cout.write("{text}", {len(str(statement.line)) + 2})'
            yield statement.wrapped("", f" if (hp_is_logging) {mark};")


def _is_plain_array(sites: Sites, table: Node, depth: int) -> bool:
    """Whether it is a C array. That may have a variable length, which no template can take."""
    variable = sites.variables.of(table)
    return bool(variable and depth < len(variable.sides) and (depth or not variable.is_parameter))


def _length(sites: Sites, table: Node, depth: int, part: str) -> str:
    """Returns the code for the length of `part`, which is `table` with `depth` subscripts."""
    if _is_plain_array(sites, table, depth):
        return f"(hp_int)(sizeof({part}) / sizeof(({part})[0]))"
    return f"HP_LENGTH(({part}))"


def _address(sites: Sites, table: Node) -> str:
    name = table.flat_text
    return name if _is_plain_array(sites, table, 0) else f"HP_ADDRESS(({name}))"


def _table(sites: Sites, place: Node, cell: Cell) -> str:
    """Returns a block that logs the size and the cells of the table that holds `cell`."""
    table, name, rank = cell.table, cell.table.flat_text, len(cell.subscripts)
    site = sites.add(place, name, cell.member, ("row",) * (rank > 1))

    def at(part: str, depth: int, index: str) -> str:
        is_plain = _is_plain_array(sites, table, depth)
        return f"({part})[{index}]" if is_plain else f"HP_AT(({part}), {index})"

    begin = f"hp_begin_table({site}, {_address(sites, table)}, hp_rows, hp_cols)"
    if rank > 2:
        return f"{{ hp_int hp_rows = -1, hp_cols = -1; {begin}; }}"
    rows = _length(sites, table, 0, name) if rank == 2 else "1"
    first_row, row = (at(name, 0, "0"), at(name, 0, "hp_row")) if rank == 2 else (name, name)
    value = f"HP_NUMBER(({at(row, rank - 1, 'hp_col')}{cell.member}))"
    return (
        f"{{ hp_int hp_rows = {rows};"
        f" hp_int hp_cols = hp_rows > 0 ? {_length(sites, table, rank - 1, first_row)} : -1;"
        f" if ({begin}) for (hp_int hp_row = 0; hp_row < hp_rows; hp_row++)"
        " for (hp_int hp_col = 0; hp_col < hp_cols; hp_col++)"
        f" hp_next_cell(hp_col < {_length(sites, table, rank - 1, row)} ? {value} : HP_NONE); }}"
    )


def _indices(sites: Sites) -> Iterator[Wrap]:
    """Every index is checked. Those of a write are also kept in `hp_cell`, to be logged."""
    written = {each for _, cell in sites.writes for each in cell.subscripts[:3]}
    for subscript in sites.running("subscript_expression"):
        cell, base, index = subscript.cell(), subscript.parts[0], subscript.parts[-1]
        if cell is None or index is base:
            continue
        depth = len(cell.subscripts) - 1
        holder = subscript.parent
        is_address = holder.kind == "pointer_expression" and holder.text[0] == "&"
        is_known = sites.is_pure(base) and not is_address
        length = _length(sites, cell.table, depth, base.flat_text) if is_known else "-1"
        site = sites.add(subscript, cell.table.flat_text)
        key = "&hp_cell" if subscript in written else "0"
        if index.kind != "initializer_list":
            yield index.wrapped(f"HP_INDEX({site}, {length}, {key}, {depth}, (", "))")
            continue
        for place, part in enumerate(index.parts[:2], depth):
            yield part.wrapped(f"HP_INDEX({site}, -1, {key}, {place}, (", "))")


def _writes(sites: Sites) -> Iterator[Wrap]:
    """Each write to a table is logged, with the values that its line read just before."""
    for write, cell in sites.writes:
        shown, address = sites.values_on(write), _address(sites, cell.table)
        site = sites.add(write, cell.table.flat_text, cell.member, shown)
        taken = "".join(f" hp_shown[{n}] = HP_NUMBER(({each}));" for n, each in enumerate(shown))
        put = "".join(f" hp_put(hp_shown[{n}]);" for n in range(len(shown)))
        change = {"++": " + 1", "--": " - 1"}.get(write.children[-1].kind, "")
        logged = f"{put} hp_log_write({site}, {address}, &hp_cell, hp_now{change});"
        if len(cell.subscripts) == 1 and not cell.member:  # a structure, put into a queue
            visit = f"HP_LOG('v', {site}, HP_PUT(hp_new));"
            logged = f" if (hp_now != hp_now) {visit} else {{{logged} }}"
        before = (
            "({ hp_key hp_cell; hp_number hp_shown[8]; hp_cell.count = 0; if (hp_is_logging) {"
            f" if (hp_is_new({site}, {address})) {_table(sites, cell.table, cell)}{taken} }}"
            " HP_AUTO hp_new = ("
        )
        after = f"if (hp_is_logging) {{ hp_number hp_now = HP_NUMBER(hp_new);{logged} }}"
        yield write.wrapped(before, f"); {after} hp_new; }})")


def _calls(sites: Sites) -> Iterator[Wrap]:
    """Visits are logged, library calls cost steps, and a container must hold what is taken."""
    for call, values in sites.visits():
        receiver = call.receiver()
        site = sites.add(call, receiver.flat_text if receiver else call.called_name())
        put = ", ".join(f"HP_PUT(({value.flat_text}))" for value in values)
        cost = f"HP_SPEND({_STEPS_A_PUSH}), " if receiver and "push" in call.parts[0].text else ""
        yield call.wrapped(f"({cost}HP_LOG('v', {site}, {put}), ", ")")
    for call in sites.running("call_expression"):
        name, receiver, arguments = call.called_name(), call.receiver(), call.arguments()
        if not all(map(sites.is_pure, [*arguments, *filter(None, [receiver])])):
            continue
        if name == "memset" and len(arguments) == 3:
            cost = f"(hp_int)({arguments[2].flat_text}) / {_BYTES_A_STEP}"
            yield call.wrapped(f"(HP_COST({call.line}, {cost}), ", ")")
        elif name in ("find", "count", "fill") and len(arguments) == 3 and not receiver:
            cost = f"(({arguments[1].flat_text}) - ({arguments[0].flat_text})) / {_ITEMS_A_STEP}"
            yield call.wrapped(f"(HP_COST({call.line}, {cost}), ", ")")
        elif receiver and _needs_item(call):
            site = sites.add(call, receiver.flat_text)
            index = f"({arguments[0].flat_text})" if arguments else "0"
            check = f"HP_INDEX({site}, HP_LENGTH(({receiver.flat_text})), 0, 0, {index})"
            yield call.wrapped(f"({check}, ", ")")


def _copies(sites: Sites) -> Iterator[Wrap]:
    """A table that is passed by value is copied at each call."""
    for each in sites.variables.all:
        body = each.scope.get("body")
        is_copy = each.is_parameter and each.declarator is each.node
        if is_copy and body and each.type.count("vector") == 2 and sites.runs(body.children[0]):
            row = f"{_STEPS_A_PUSH} + {each.name}[0].size() / {_ITEMS_A_STEP}"
            rows = f"(hp_int){each.name}.size()"
            cost = f" if ({rows}) HP_COST({each.node.line}, {rows} * (hp_int)({row}));"
            yield body.children[0].wrapped("", cost)


def _needs_item(call: Node) -> bool:
    """Whether `call` takes an item from a container of C++, which must then hold one."""
    name, count = call.called_name(), len(call.arguments())
    is_direct = call.tree.language == "cpp" and "->" not in call.parts[0].text
    return is_direct and (count == 1 if name == "at" else not count and name in _NEED_AN_ITEM)


def _unset_reads(sites: Sites) -> Iterator[Wrap]:
    """A local variable that has no first value is checked wherever its value is used."""
    for variable in (each for each in sites.variables.all if each.starts_unset):
        name, declaration = variable.name, variable.declaration
        if _stands_alone(declaration) and sites.runs(declaration):
            yield declaration.wrapped("", f" HP_UNSET({name});")
        for use in variable.uses:
            node, depth = use.with_subscripts() if variable.sides else (use, 0)
            if not sites.runs(node) or depth != len(variable.sides):
                continue
            if _is_only_read(node):
                yield node.wrapped(f"HP_READ({sites.add(node, name)}, ", ")")
            elif _is_read_and_written(node) and sites.is_pure(node):
                check = f"HP_READ({sites.add(node, name)}, {node.flat_text})"
                yield node.parent.wrapped(f"({check}, ", ")")


def _is_only_read(node: Node) -> bool:
    parent = node.parent
    if parent.kind == "binary_expression":
        return parent.text_of("operator") != ">>"
    if parent.kind == "argument_list":
        return parent.parent.kind == "call_expression" and parent.parent.called_name() == "printf"
    is_bound = parent.kind == "init_declarator" and parent.parts[0].kind == "reference_declarator"
    is_value = node.field in ("index", "condition") or parent.kind in _USING_VALUES
    is_assigned = parent.kind == "assignment_expression" and node.field == "right"
    return is_assigned or (is_value and not is_bound)


def _is_read_and_written(node: Node) -> bool:
    is_target = node.field == "left" and node.parent.kind == "assignment_expression"
    is_combined = is_target and node.parent.text_of("operator") != "="
    return is_combined or node.parent.kind == "update_expression"
