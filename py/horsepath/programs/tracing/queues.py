"""The squares that a program queues or recurses into, however it holds them."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from horsepath.programs.source.shapes import called_name, recursive_calls
from horsepath.programs.tracing.log import Trace, Visit
from horsepath.programs.tracing.placing import Placed, placed
from horsepath.programs.tracing.setting import Setting
from horsepath.programs.tracing.tables import Block, Step, Table
from horsepath.work import Work

__all__ = ["Queue", "placed_queue", "queues_in"]

_MOST_FIELDS = 4
_SAMPLE = 300


class Queue(NamedTuple):
    """All that was put into one queue, or passed to one recursive function."""

    name: str
    visits: list[Visit]
    is_recursion: bool

    @property
    def varying(self) -> list[int]:
        """The positions among a visit's values that hold whole numbers, and not always the same."""
        columns = zip(*(visit.values for visit in self.visits[:_SAMPLE]), strict=False)
        return [
            at
            for at, column in enumerate(columns)
            if len({*column}) > 1 and all(type(value) is int for value in column)
        ]


def queues_in(trace: Trace, since: int = 0) -> list[Queue]:
    """Returns the queues from that time on, the longest first.

    A square may be queued in pieces, as in `qx.push(x); qy.push(y)` or `q[tail].x = x; ...`.
    """
    if not trace.sites:
        return []
    recursive = {called_name(call) for call in recursive_calls(trace.sites[0].node.tree)}
    pieces = [(visit.site.name, visit) for visit in trace.visits]
    pieces += [piece for table in trace.tables for piece in _appended(table)]
    queues: dict[str, list[Visit]] = {}
    names: list[str] = []  # of the pieces that make up the last visit
    for name, piece in sorted(pieces, key=lambda each: each[1].time):
        is_piece = len(piece.values) == 1 and name not in recursive
        if piece.time < since:
            continue
        if is_piece and names and name not in names and len(names) < _MOST_FIELDS:
            whole = queues[names[0]][-1]
            queues[names[0]][-1] = whole._replace(values=whole.values + piece.values)
            names.append(name)
        else:
            queues.setdefault(name, []).append(piece)
            names = [name] * is_piece
    found = [
        Queue(visits[0].site.name, visits, name in recursive) for name, visits in queues.items()
    ]
    return sorted(found, key=lambda queue: -len(queue.visits))


def placed_queue(queue: Queue, setting: Setting) -> Work[Placed | None]:
    """Returns the queue as a table. A cell's value is the one queued with the square, or 0."""
    best, varying = None, queue.varying
    if len(queue.visits) == 1:
        varying = [*range(len(queue.visits[0].values))]
    for square in [*pairwise(varying), *((at,) for at in varying)]:
        rest = [at for at in varying if at not in square and queue.visits[0].values[at] in (0, 1)]
        steps = [
            _step(visit, square, rest[:1])
            for visit in queue.visits
            if len(visit.values) > varying[-1]
        ]
        table = Table(queue.name, "", [*filter(None, steps)], len(square) == 1, is_queue=True)
        if len(square) == 2 or not best:
            found = yield from placed(table, 0, setting, None)
            best = found if found and (not best or found.fit > best.fit) else best
    return best


def _step(visit: Visit, square: tuple[int, ...], rest: list[int]) -> Step | None:
    row, col = [0, *(visit.values[at] for at in square)][-2:]
    if not (isinstance(row, int) and isinstance(col, int)):
        return None
    value = visit.values[rest[0]] if rest else 0
    return Step("write", visit.site, visit.time, [Block(row, col, 1, 1, value)])


def _appended(table: Table) -> Iterator[tuple[str, Visit]]:
    """Yields the writes to an array that is used as a queue: each is one place after the last."""
    writes = [step for step in table.steps if step.kind == "write"]
    if not table.is_flat and table.sides[1] > _MOST_FIELDS:
        return
    places = [step.cell[table.is_flat] for step in writes[:_SAMPLE]]
    gaps = [b - a for a, b in pairwise(places) if a != b]
    is_copied = all(step.site.node.parts[-1].kind != "number_literal" for step in writes[2:_SAMPLE])
    if gaps and gaps.count(1) >= 0.8 * len(gaps) and is_copied:
        for step in writes:
            field = table.title + ("" if table.is_flat else str(step.cell[1]))
            yield field, Visit(step.site, step.time, (step.value,))
