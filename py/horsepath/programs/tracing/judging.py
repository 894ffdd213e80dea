"""Laying a run's tables on the board, and finding the first wrong value in them."""

from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

from horsepath.board import Square
from horsepath.errors import Note
from horsepath.programs.source.shapes import called_name, cell_of, loops_around, prints, target_of
from horsepath.programs.source.tree import WRITES, Node
from horsepath.programs.tracing.aliases import may_be_written_unseen
from horsepath.programs.tracing.counts import as_counts, placement_of_counts
from horsepath.programs.tracing.distances import as_distances
from horsepath.programs.tracing.log import Trace
from horsepath.programs.tracing.meaning import Meaning, Write
from horsepath.programs.tracing.placing import Placed, Placement, placed, written_indices
from horsepath.programs.tracing.queues import placed_queue, queues_in
from horsepath.programs.tracing.setting import Setting
from horsepath.programs.tracing.sites import Site
from horsepath.programs.tracing.tables import Step, Table, with_fills
from horsepath.programs.tracing.tours import as_tour
from horsepath.work import Work

__all__ = ["Judged", "judged_tables"]

_MOST_TABLES = 8
_MOST_FILLED = 3000  # cells of one step that are taken as writes
_LITERALS = ("number_literal", "true", "false", "char_literal")


class Judged(NamedTuple):
    """A table on the board, whose steps before `first` belong to earlier cases."""

    placed: Placed
    first: int
    meaning: Meaning | None

    @property
    def first_wrong(self) -> Note | None:
        """The first wrong value in words, on the line that wrote it."""
        wrong = self.meaning.wrong if self.meaning else None
        if wrong is None:
            return None
        table, step = self.placed.table, self.placed.table.steps[wrong.write.at]
        square = wrong.missing or wrong.write.square
        cell = table.written(self.placed.placement.index_of(square))
        if wrong.why.code.startswith("end_"):
            return Note(wrong.why.code, step.site.line, **wrong.why.values)
        is_move = not wrong.why.code.startswith("right_")
        event = "missing" if wrong.missing else "move" if is_move else "value"
        code = f"first_wrong_{'queued_' * table.is_queue}{event}"
        note = Note(code, cell=cell, value=wrong.write.value, why=wrong.why)
        pairs = zip(step.site.shown, step.shown, strict=False)
        shown = [
            Note("shown_value", name=name, value=value)
            for name, value in pairs
            if value is not None
        ]
        if wrong.missing:
            return Note(note.code, _usual_write(step.site).line, **note.values)
        if step.kind != "write" or not shown:
            return Note(note.code, step.site.line, **note.values)
        return Note("with_values", step.site.line, what=note, values=shown)


def _usual_write(site: Site) -> Node:
    """Returns the write to the same table that is in most loops: it should reach each square."""
    cells = ((write, cell_of(target_of(write))) for write in site.node.tree.find(*WRITES))
    writes = [write for write, cell in cells if cell and cell.table.text == site.name]
    computed = [each for each in writes if each.parts[-1].kind not in _LITERALS]
    return max([site.node, *computed], key=lambda each: len(loops_around(each)))


def judged_tables(
    trace: Trace,
    setting: Setting,
    since: int,
    printed: Mapping[Square, int],
    known: Mapping[str, Placement],
) -> Work[list[Judged]]:
    """Returns the tables and queues that lie on the board, with those that have a meaning first.

    Only what was logged `since` that time belongs to this case. `printed` is what the output says
    of each square, and `known` how each table lay in another run.
    """
    arrays = yield from _all_placed(trace, setting, since, known, None)
    if len(arrays) > 1:  # the surest table tells how the others probably lie
        arrays = yield from _all_placed(trace, setting, since, known, arrays[0].placement)
    for queue in queues_in(trace, since)[:2]:
        arrays += filter(None, [(yield from placed_queue(queue, setting))])
    judged = []
    for array in arrays[:_MOST_TABLES]:
        first = _first_step(array.table, since)
        judged.append(
            Judged(array, first, (yield from _meaning(array, first, trace, setting, printed)))
        )
    return sorted(judged, key=lambda each: (not each.meaning, each.placed.table.is_queue))


def _first_step(table: Table, since: int) -> int:
    return sum(step.time < since for step in table.steps)


def _all_placed(
    trace: Trace,
    setting: Setting,
    since: int,
    known: Mapping[str, Placement],
    usual: Placement | None,
) -> Work[list[Placed]]:
    arrays = []
    for raw in trace.tables:
        table, placement = with_fills(raw), known.get(raw.title)
        if setting.subject == "count" and not raw.is_flat and not _holds_marks(raw):
            cells = {
                w.square: w.value
                for w in _writes(Placed(raw, Placement()), _first_step(raw, since))
            }
            table, placement = raw, placement or placement_of_counts(cells, setting)
        if placement and not table.is_flat:
            arrays.append(Placed(table, placement, is_anchored=True))
        elif any(step.kind != "new" for step in table.steps):
            arrays += filter(
                None, [(yield from placed(table, _first_step(table, since), setting, usual))]
            )
    return sorted(arrays, key=lambda a: (-a.is_anchored, -len(written_indices(a.table.steps))))


def _writes(array: Placed, first: int) -> list[Write]:
    """Returns the writes of whole numbers from step `first` on, as squares."""
    return [
        Write(at, array.placement.square(step.cell), step.value)
        for at, step in enumerate(array.table.steps)
        if at >= first and step.kind == "write" and type(step.value) is int
    ]


def _meaning(
    array: Placed, first: int, trace: Trace, setting: Setting, printed: Mapping[Square, int]
) -> Work[Meaning | None]:
    table, writes = array.table, _writes(array, first)
    if not (array.is_anchored and writes) or _holds_marks(table):
        return None
    site = table.steps[writes[-1].at].site
    is_whole = trace.run.status in ("ok", "waiting") and not trace.is_cut
    uses = [] if table.is_queue else site.node.tree.named(table.name.rpartition(".")[2])
    if may_be_written_unseen(uses):
        return None
    if table.is_queue and (
        setting.subject not in ("distance", "map") or not _is_counting_queue(array, writes)
    ):
        return None
    if setting.subject == "tour":
        return (yield from as_tour(writes, setting, is_whole=is_whole))
    if setting.subject == "count":
        return as_counts([*_filled(array, writes[0].at), *writes], setting, is_whole=is_whole)
    if setting.subject == "other":
        return None
    blanks = {block.value for step in table.steps if step.kind != "write" for block in step.blocks}
    most = max(setting.board.area, len(table.steps)) + 1
    writes = [
        w._replace(value=-1) if w.value > most or w.value in blanks - {0, 1, 2} else w
        for w in writes
    ]
    if table.is_queue:  # a square that is queued again is passed over when its turn comes
        writes = sorted({write.square: write for write in reversed(writes)}.values())
    is_answer = setting.prints_distances and any(map(_is_output, uses))
    return (
        yield from as_distances(writes, setting, printed, is_answer=is_answer, is_whole=is_whole)
    )


def _is_counting_queue(array: Placed, writes: list[Write]) -> bool:
    """Whether a breadth-first search keeps each square's distance in its queue."""
    call = array.table.steps[-1].site.node
    is_recursion = call.kind == "call_expression" and called_name(call) == array.table.name
    return not is_recursion and any(write.value for write in writes)


def _filled(array: Placed, before: int) -> list[Write]:
    """Returns the counts that a table was made or filled with, as `[[1] * m for ...]` gives."""
    cells: dict[Square, Write] = {}
    for at, step in enumerate(array.table.steps[:before]):
        for row, col, rows, cols, value in step.blocks if step.kind != "write" else ():
            if isinstance(value, int) and value > 0 and rows * cols <= _MOST_FILLED:
                for index in product(range(row, row + rows), range(col, col + cols)):
                    cells[index] = Write(at, array.placement.square(index), value)
    return [*cells.values()]


def _holds_marks(table: Table) -> bool:
    """Whether every line that writes to it, beyond the first, gives a fixed value."""
    writes = [step for step in table.steps if step.kind == "write"]
    is_fixed = [_gives_constant(step) for step in writes]
    name = table.name.rpartition(".")[2]
    if table.is_queue or not all(is_fixed):
        return False
    # On a tiny board, the line that counts may never have run.
    uses = writes[0].site.node.tree.named(name) if writes else []
    others = (use.enclosing(*WRITES) for use in uses)
    return not any(
        write
        and write.parts[0].text.startswith(table.name + "[")
        and write.parts[-1].kind not in _LITERALS
        for write in others
    )


def _gives_constant(step: Step) -> bool:
    write = step.site.node
    return write.text_of("operator") == "=" and write.parts[-1].kind in _LITERALS


def _is_output(use: Node) -> bool:
    """Whether this use of a table prints its cells or returns them, and does not only test them."""
    statement = use.statement()
    is_tested = any(each.field == "condition" for each in use.ancestors())
    is_listed = statement.kind == "for_range_loop" and any(
        map(prints, statement.find("expression_statement"))
    )
    return not is_tested and (
        prints(statement) or is_listed or statement.kind == "return_statement"
    )
