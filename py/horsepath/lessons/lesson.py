"""What all lessons share: the question, the moves of each square, and what a step looks like."""

from __future__ import annotations

from collections.abc import Generator
from copy import copy
from typing import Any, ClassVar, Self

from horsepath.board import Board, Square
from horsepath.errors import InputError
from horsepath.lessons.structures import CircularQueue, Frame, Stack

__all__ = ["Lesson", "StackLesson", "Steps"]

Steps = Generator[tuple[str, dict[str, Any]], None, None]
"""A run: each step is what happened, with the values that its sentence needs."""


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

    def route(self) -> list[Square]:
        return [frame.square for frame in self.stack.frames()]

    def counters(self) -> dict[str, int]:
        return {"pushes": self.stack.pushes, "pops": self.stack.pops, "peak": self.stack.peak}
