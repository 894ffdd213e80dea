"""What all lessons share: the question, the moves of each square, and what a step looks like."""

from collections.abc import Generator
from copy import copy
from typing import Any, ClassVar, Self

from horsepath.board import Board, Square
from horsepath.errors import InputError, Note
from horsepath.lessons.structures import CircularQueue, Frame, Stack

__all__ = ["BEGINNING", "FAR", "Event", "Lesson", "StackLesson", "Steps", "at"]

Event = tuple[str, dict[str, Any]]
"""One step of a run: what happened, with the values that its sentence needs."""
Steps = Generator[Event, None, None]

BEGINNING: Event = "begin", {}
FAR = 999
"""Stands for "no route is known". It is more than a route on the largest board can take."""


def at(square: Square) -> dict[str, int]:
    """`square` as the variables that every listing keeps it in."""
    return {"r": square[0], "c": square[1]}


class Lesson:
    """An algorithm with all its state in attributes, so that a run can be saved and resumed.

    `run` yields its steps. After any step named in `rests` the main loop is about to go round,
    so calling `run` on a `saved` copy carries on exactly as the original does.
    """

    rests: ClassVar[frozenset[str]]
    most_squares: ClassVar[int] = 900

    def __init__(self, board: Board, start: Square, goal: Square | None = None) -> None:
        if board.area > self.most_squares:
            raise self.too_large(board)
        self.start = board.standing(start, "start")
        self.goal = self.start if goal is None else board.standing(goal, "goal")
        self.board = board = board.lift(self.start)
        self.targets = {
            (row, col): [board.target((row, col), step) for step in board.steps]
            for row in range(board.rows)
            for col in range(board.cols)
            if (row, col) not in board.holes
        }
        """Where each direction leads from each square: None if off the board or barred."""
        self.answer: int | None = None
        self.gave_up = False
        """Whether it ended without having tried everything, so that no answer proves nothing."""
        self.begin()

    def too_large(self, board: Board) -> InputError:
        """Why `board` is refused."""
        return InputError("lesson_limit", limit=self.most_squares)

    def begin(self) -> None:
        """Set up the state before the first step."""
        raise NotImplementedError

    def run(self) -> Steps:
        """The algorithm."""
        raise NotImplementedError

    def route(self) -> list[Square]:
        """The route to draw at this moment."""
        return []

    def numbers(self) -> dict[Square, int]:
        """The numbers to write on the board at this moment."""
        return {}

    def flagged(self) -> list[Square]:
        """The squares to set apart at this moment, such as those that wait their turn."""
        return []

    def variables(self, event: str, values: dict[str, Any]) -> dict[str, int]:
        """What the listing's variables hold, just after the step that was last yielded."""
        raise NotImplementedError

    def settings(self) -> dict[str, int]:
        """What the listing depends on besides the board: its switches and its sizes."""
        return {}

    def move(self, here: Square, there: Square) -> dict[str, int]:
        """A move as the listing's variables: from (r, c), in direction k, to (nr, nc)."""
        return {**at(here), "k": self.targets[here].index(there), "nr": there[0], "nc": there[1]}

    def outcome(self) -> Note:
        """What a run that has ended showed. It says "no solution" only if all was tried."""
        if self.answer is not None:
            return Note("lesson_moves", moves=self.answer)
        return Note("lesson_gave_up" if self.gave_up else "lesson_exhausted")

    def counters(self) -> dict[str, int]:
        """The work done so far. The first counter is the measure by which lessons are compared."""
        raise NotImplementedError

    def saved(self) -> Self:
        """A copy that shares nothing that a run changes."""
        twin = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, Stack | CircularQueue):
                structure = copy(value)
                structure.slots = value.slots.copy()
                if isinstance(structure, Stack):
                    frames = [Frame(f.square, f.choices, f.tried) for f in structure.frames()]
                    structure.slots[: len(frames)] = frames
                setattr(twin, name, structure)
            elif isinstance(value, list):
                setattr(twin, name, list(map(copy, value)))
            elif isinstance(value, set | dict) and name != "targets":
                setattr(twin, name, value.copy())
        return twin


class StackLesson(Lesson):
    """A depth-first lesson, whose stack is the route that the horse has come by."""

    stack: Stack

    def frame(self, square: Square) -> Frame:
        """A frame that will try the legal directions from `square` in their order."""
        return Frame(square, tuple(d for d, target in enumerate(self.targets[square]) if target))

    def next_square(self, frame: Frame) -> Square:
        """Where the frame's next direction leads."""
        target = self.targets[frame.square][frame.next_direction()]
        assert target is not None
        return target

    def fields(self, frame: Frame, index: int) -> dict[str, str]:
        """What the listing keeps in the frame at `index`, besides r and c."""
        return {"next": str(frame.choices[frame.tried - 1] + 1 if frame.tried else 0)}

    def last_move(self) -> dict[str, int]:
        """The move that led to the top of the stack, as the listing's variables."""
        below, top = self.stack.slots[self.stack.top - 1 : self.stack.top + 1]
        return self.move(below.square, top.square)

    def route(self) -> list[Square]:
        return [frame.square for frame in self.stack.frames()]

    def counters(self) -> dict[str, int]:
        return {"pushes": self.stack.pushes, "pops": self.stack.pops, "peak": self.stack.peak}
