"""A table of moves that is plainly wrong in the source. It is a suspect like any other."""

from horsepath.errors import Note
from horsepath.judges.problem import Problem
from horsepath.notation.steps import steps_text
from horsepath.programs.mistakes import Mistake
from horsepath.programs.mistakes.moves import with_table
from horsepath.programs.source.moves import move_table
from horsepath.programs.toolchain.building import Program

__all__ = ["tables_in_source"]

_MOST_LACKING = 2


def tables_in_source(program: Program | None, problem: Problem) -> list[Mistake]:
    """Returns a mistake that moves by the program's own table, if that is nearly right."""
    table = (
        program and "leap" not in problem.format.roles and move_table(program.tree, problem.steps)
    )
    if not (table and (table.foreign or table.lacking)) or len(table.lacking) > _MOST_LACKING:
        return []
    faults = [Note("table_has", step=steps_text([step])) for step in table.foreign]
    faults += [Note("table_lacks", step=steps_text([step])) for step in table.lacking]
    note = Note("cause_table", table.pairs[0][0].line, faults=faults)
    mirrored = [(dc, dr) for dr, dc in table.steps]
    return [with_table(problem, note, steps) for steps in (table.steps, mirrored)]
