"""The kinds of thing that can be wrong with a program."""

from typing import Literal, NamedTuple, Self

from horsepath.errors import Note

CauseKind = Literal[
    # seen as the program ran
    "index", "overflow", "uninitialised", "division", "recursion", "exception", "memory",
    "exit_status", "no_return", "shared_rows", "first_wrong", "printing", "too_slow", "endless",
    # shown by what it prints for other inputs
    "stale", "reading", "move_table", "move_order", "edges", "axes", "base",
    "same_square", "start_unmarked", "blocked", "unreachable", "unchecked",
    "counting", "no_output", "layout", "prompt", "other_problem",
    # shown by a change that fixes it
    "off_by_one", "not_undone", "condition", "value", "name", "flow", "missing",
    # from the compiler
    "compile", "portability", "suspicious",
]  # fmt: skip


class Cause(NamedTuple):
    """A fault of a program, or a warning about it."""

    kind: CauseKind
    note: Note

    @property
    def line(self) -> int | None:
        return self.note.line

    @property
    def sentence(self) -> Note:
        """Its note without the line."""
        return Note(self.note.code, **self.note.values)

    def on_line(self, line: int | None) -> Self:
        return self._replace(note=Note(self.note.code, line, **self.note.values))
