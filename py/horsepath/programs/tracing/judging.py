"""Laying a run's tables on the board, and finding the first wrong value in them."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple

from horsepath.board import Square
from horsepath.errors import Note
from horsepath.programs.kinds import Cause
from horsepath.programs.source.tree import WRITES, Node, Tree
from horsepath.programs.tracing.log import Trace
from horsepath.programs.tracing.meaning import Meaning, Write, as_counts, as_distances, as_tour
from horsepath.programs.tracing.placing import Placed, Placement, place_counts, placed, queues_in
from horsepath.programs.tracing.setting import Setting
from horsepath.programs.tracing.tables import Table, with_fills
from horsepath.work import Work

MOST_TABLES = 8

_MOST_FILLED = 3000  # cells of one step that are taken as writes
_LITERALS = ("number_literal", "true", "false", "char_literal")
_ACCESSES = ("subscript_expression", "field_expression")
_LOGGED_FILLS = ("memset", "fill", "fill_n")


class FirstWrong(NamedTuple):
    """The first wrong value in a table: its step, its square, and the sentence about it."""

    at: int
    square: Square
    cause: Cause


def first_wrong(array: Placed) -> FirstWrong | None:
    if not (array.meaning and array.meaning.wrong):
        return None
    (at, square, value), why, missing = array.meaning.wrong
    step, square = array.table.steps[at], missing or square
    line, event = step.site.line, "value" if why.code.startswith("right_") else "move"
    if missing:  # The most deeply nested write is the one that should reach every square.
        others = _writes_in_source(step.site.node.tree, step.site.name)
        writes = [step.site.node, *filter(_is_computed, others)]
        line, event = max(writes, key=lambda each: len(each.loops_around())).line, "missing"
    code = f"first_wrong_queued_{event}" if array.table.is_queue else f"first_wrong_{event}"
    note = Note(code, cell=array.cell_text(square), value=value, why=why)
    pairs = zip(step.site.shown, step.shown, strict=False)
    shown = [Note("shown_value", name=name, value=n) for name, n in pairs if n is not None]
    if why.code.startswith("end_"):
        note = why
    elif shown and not missing:
        note = Note("with_values", what=note, values=shown)
    return FirstWrong(at, square, Cause("first_wrong", note).on_line(line))


def judged_tables(
    trace: Trace, setting: Setting, since: int, known: Mapping[str, Placement]
) -> Work[list[Placed]]:
    """Returns the tables and queues that lie on the board, with those that have a meaning first.

    Only what was logged `since` that time belongs to this case. `known` has the placement of each
    table in another run.
    """
    tables = []
    for table in trace.tables:
        placement = known.get(table.title)
        if setting.asks == "count" and not table.is_flat and not _holds_marks(table, trace.tree):
            cells = {write.square: write.value for write in _writes(Placed(table.since(since)))}
            placement = placement or place_counts(cells, setting)
        else:
            table = with_fills(table)
        tables.append((table.since(since), placement))

    def all_placed(usual: Placement | None) -> Work[list[Placed]]:
        arrays = []
        for table, placement in tables:
            if placement and not table.is_flat:
                arrays.append(Placed(table, placement, is_anchored=True))
            elif any(step.kind != "new" for step in table.steps):
                arrays += filter(None, [(yield from placed(table, setting, usual))])
        return sorted(arrays, key=lambda a: (-a.is_anchored, -len(a.table.cells_written())))

    arrays = yield from all_placed(None)
    if len(arrays) > 1:  # The table that is placed most surely shows how the others probably lie.
        arrays = yield from all_placed(arrays[0].placement)
    for queue in queues_in(trace, since)[:2]:
        arrays += filter(None, [(yield from queue.placed(setting))])
    judged = []
    for array in arrays[:MOST_TABLES]:
        judged.append(array._replace(meaning=(yield from _meaning(array, trace, setting))))
    return sorted(judged, key=lambda each: (not each.meaning, each.table.is_queue))


def _writes(array: Placed) -> list[Write]:
    """Returns this case's writes of whole numbers, as squares."""
    return [
        Write(at, array.placement.square(step.cell), step.value)
        for at, step in enumerate(array.table.steps)
        if at >= array.table.first and step.kind == "write" and type(step.value) is int
    ]


def _meaning(array: Placed, trace: Trace, setting: Setting) -> Work[Meaning | None]:
    table, writes = array.table, _writes(array)
    if not (array.is_anchored and writes) or setting.asks == "other":
        return None
    uses = [] if table.is_queue else trace.tree.named(table.name.rpartition(".")[2])
    if table.is_queue:  # only a breadth-first search that queues each distance is judged
        call = table.steps[-1].site.node
        is_recursion = call.kind == "call_expression" and call.called_name() == table.name
        if is_recursion or setting.asks != "distance" or not any(w.value for w in writes):
            return None
    elif _holds_marks(table, trace.tree) or _may_be_written_unseen(uses, trace.tree):
        return None
    is_whole = trace.run.status in ("ok", "waiting") and not trace.is_cut
    if setting.asks == "tour":
        return (yield from as_tour(writes, setting, is_whole))
    if setting.asks == "count":
        return as_counts([*_filled(array, writes[0].at), *writes], setting, is_whole)
    # A value that the table was filled with, or a very large one, stands for "not yet reached".
    fills = {block.value for step in table.steps if step.kind != "write" for block in step.blocks}
    blanks, most = fills - {0, 1, 2}, max(setting.board.area, len(table.steps)) + 1
    writes = [w._replace(value=-1) if w.value > most or w.value in blanks else w for w in writes]
    if table.is_queue:  # a square that is queued again is passed over when its turn comes
        writes = sorted({write.square: write for write in reversed(writes)}.values())
    is_answer = setting.prints_distances and any(map(_is_output, uses))
    return (yield from as_distances(writes, setting, is_answer, is_whole))


def _filled(array: Placed, before: int) -> list[Write]:
    """Returns the counts that a table was made or filled with, as `[[1] * m for ...]` gives."""
    cells: dict[Square, Write] = {}
    for at, step in enumerate(array.table.steps[:before]):
        for row, col, rows, cols, value in step.blocks if step.kind != "write" else ():
            if isinstance(value, int) and value > 0 and rows * cols <= _MOST_FILLED:
                for index in product(range(row, row + rows), range(col, col + cols)):
                    cells[index] = Write(at, array.placement.square(index), value)
    return [*cells.values()]


def _writes_in_source(tree: Tree, name: str) -> list[Node]:
    cells = ((write, write.target().cell()) for write in tree.find(*WRITES))
    return [write for write, cell in cells if cell and cell.table.text == name]


def _is_computed(write: Node) -> bool:
    return write.parts[-1].kind not in _LITERALS


def _holds_marks(table: Table, tree: Tree) -> bool:
    """Whether only literals are ever assigned to its cells, as to those of `visited`."""
    nodes = {step.site.node for step in table.writes}
    if any(node.text_of("operator") != "=" or _is_computed(node) for node in nodes):
        return False
    # On a tiny board, the line that counts may never have run.
    computed = filter(_is_computed, tree.find(*WRITES) if nodes else [])
    return not any(write.target().text.startswith(f"{table.name}[") for write in computed)


def _is_output(use: Node) -> bool:
    """Whether this use of a table prints its cells or returns them, and does not only test them."""
    statement = use.statement()
    if any(each.field == "condition" for each in use.ancestors()):
        return False
    if statement.kind == "for_range_loop":
        return any(map(Node.prints, statement.find("expression_statement")))
    return statement.prints() or statement.kind == "return_statement"


def _may_be_written_unseen(uses: Sequence[Node], tree: Tree) -> bool:
    """Whether a macro, a pointer or a reference may write to a table, which is not logged."""
    macros = [macro.text for macro in tree.find("preproc_arg") if "=" in macro.text]
    for use in uses:
        part = use  # becomes `d[x][y].step`
        while part.parent.kind in _ACCESSES and part.field != "index":
            part = part.parent
        is_in_macro = any(f"{use.text}[" in macro for macro in macros)
        if is_in_macro or (part is not use and _is_aliased(part)):
            return True
    return False


def _is_aliased(part: Node) -> bool:
    """Whether a cell or a row is given another name, under which it may be written."""
    holder, call = part.parent, part.enclosing("call_expression")
    if part.tree.is_python:
        is_assigned = holder.kind == "assignment_expression" and part.field == "right"
        return is_assigned and bool(_writes_in_source(part.tree, holder.parts[0].text))
    if call and call.called_name() in _LOGGED_FILLS:
        return False
    if holder.kind == "init_declarator":
        return part.field == "value" and holder.parts[0].kind != "identifier"
    if holder.kind == "argument_list" and call:
        return _may_write(call, part)
    is_read_into = holder.text_of("operator") == ">>" and part.field == "right"
    return is_read_into or holder.kind == "pointer_expression"


def _may_write(call: Node, argument: Node) -> bool:
    """Whether `call` is of `swap`, of a macro that assigns, or takes `argument` by reference."""
    name, tree = call.called_name(), call.tree
    macros = (each for each in tree.find("preproc_function_def") if each.parts[0].text == name)
    if name == "swap" or any("=" in macro.text_of("value") for macro in macros):
        return True
    for function in tree.definitions(name):
        pairs = zip(function.parameters(), call.arguments(), strict=False)
        text = next((parameter.text for parameter, given in pairs if given is argument), "")
        if {*"&*["} & {*text} and "const" not in text:
            return True
    return False
