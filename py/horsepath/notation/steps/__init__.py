"""Reading a table of moves: by name, as pairs, or out of someone's program."""

import re
from collections.abc import Iterable

from horsepath.errors import InputError, Note
from horsepath.notation.steps.tables import Table, tables_in
from horsepath.notation.text import plain
from horsepath.pieces import KNIGHT, MAX_STEPS, NAMED_STEPS, Step, leaper

__all__ = ["read_steps", "require_knight", "steps_in", "steps_text"]

_MOST_MEGABYTES = 1
_LEAPER = re.compile(r"([0-9]{1,9}) ?[x×*] ?([0-9]{1,9})")


def steps_text(steps: Iterable[Step]) -> str:
    """`steps` as pairs, which `read_steps` reads back."""
    return "".join(f"({dr},{dc})" for dr, dc in steps)


def steps_in(text: str, first_is_row: bool = True) -> list[Table]:
    """Each different table of moves that `text` could mean, as (rows, columns)."""
    if len(text) > _MOST_MEGABYTES << 20:
        raise InputError("text_limit", megabytes=_MOST_MEGABYTES)
    return [
        table._replace(steps=tuple((a, b) if first_is_row else (b, a) for a, b in table.steps))
        for table in tables_in(plain(text))
    ]


def read_steps(text: str, first_is_row: bool = True) -> tuple[Step, ...]:
    """The steps in `text`, in order and with any repeats.

    It may name a set ("camel", "2x3"), list pairs, or be a program that holds one table of moves.
    `first_is_row` tells how to read each pair, or which of the two arrays is the rows.
    If it holds several, the `InputError` lists them.

    >>> read_steps("int dx[3]={1,-1,2}, dy[3]={2,2,-1};", first_is_row=False)
    ((2, 1), (2, -1), (-1, 2))
    """
    name = plain(text[:99]).strip().lower()
    if name in NAMED_STEPS:
        return NAMED_STEPS[name]
    if match := _LEAPER.fullmatch(name):
        return leaper(int(match[1]), int(match[2]))
    tables = steps_in(text, first_is_row)
    if not tables:
        raise InputError("no_steps")
    if len(tables) > 1:
        each = [Note("table_at", number=line, steps=steps_text(steps)) for steps, line in tables]
        raise InputError("several_tables", tables=each)
    if len(tables[0].steps) > MAX_STEPS:
        raise InputError("step_count", limit=MAX_STEPS)
    return tables[0].steps


def require_knight(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """`steps` if they are the knight's eight in some order; otherwise all that is wrong."""
    faults = []
    for number, step in enumerate(steps, 1):
        written = steps_text([step])
        if step not in KNIGHT:
            faults.append(Note("step_not_knight", number=number, step=written))
        elif (earlier := steps.index(step) + 1) < number:
            faults.append(Note("step_repeated", number=number, step=written, earlier=earlier))
    faults += [Note("step_missing", step=steps_text([s])) for s in KNIGHT if s not in steps]
    if faults:
        raise InputError("wrong_table", faults=faults)
    return steps
