"""What all lessons share."""

from collections import deque
from collections.abc import Iterator
from copy import copy
from typing import Any, ClassVar, Literal, Self

from horsepath.board import Board, Square
from horsepath.errors import InputError, Note

Values = dict[str, Any]
Steps = Iterator[tuple[str, Values]]
"""Each step of a run: the event that happened, and the values that its sentence needs."""

FAR = 999
"""Stands for "no route is known". No route on the largest board is this long."""


def at(square: Square) -> Values:
    """Returns `square` as the variables in which every listing keeps it."""
    return {"r": square[0], "c": square[1]}


class Lesson:
    """An algorithm with all its state in attributes, so that a run can be copied and resumed.

    After an event in `checkpoints` the main loop starts a new turn, so `run` on a `copy` continues
    exactly as the original does. The listing's template may use any attribute.
    """

    name: ClassVar[str]
    asks: ClassVar[Literal["distance", "tour", "tours", "routes"]] = "distance"
    example: ClassVar[tuple[Square, Square, Square | None]] = (8, 8), (0, 0), (7, 7)
    """The classic question: the board's size, the start and the goal."""
    order: ClassVar[str] = "clockwise"
    switches: ClassVar[tuple[str, ...]] = ()
    """The attributes that the constructor's keywords may set."""
    checkpoints: ClassVar[tuple[str, ...]]
    most_squares: ClassVar[int] = 900
    limit_error: ClassVar[str] = "lesson_limit"

    def __init__(
        self, board: Board, start: Square, goal: Square | None = None, **switches: int
    ) -> None:
        for switch, value in switches.items():
            if switch not in self.switches:
                raise InputError("no_such_switch", name=self.name, switch=switch)
            setattr(self, switch, value)
        if (area := board.area) > self.most_squares:
            raise InputError(self.limit_error, limit=self.most_squares, area=area, work=area**3)
        self.start = board.standing(start, "start")
        self.goal = board.standing(goal or start, "goal")
        self.board = board = board.lift(self.start)
        squares = (divmod(index, board.cols) for index in range(area))
        self.moves = {each: board.moves(each) for each in squares if each not in board.holes}
        self.depth = {self.start: 0}  # the fewest moves so far, in lessons that keep them
        self.answer: int | None = None
        self.gave_up = False  # If it ends early, the lack of an answer proves nothing.
        self.begin()

    def begin(self) -> None:
        """Sets up the state before the first step."""
        raise NotImplementedError

    def run(self) -> Steps:
        """Yields each step as it is made."""
        raise NotImplementedError

    def variables(self, event: str, values: Values) -> Values:
        """Returns what the listing's variables hold just after the latest step."""
        raise NotImplementedError

    def counters(self) -> dict[str, int]:
        """Returns the work done so far. Lessons are compared by the first counter."""
        raise NotImplementedError

    def route(self) -> list[Square]:
        """Returns the route to draw now."""
        return []

    def numbers(self) -> dict[Square, int]:
        """Returns the numbers to write on the board now."""
        return self.depth

    def tinted(self) -> list[Square]:
        """Returns the squares to highlight now."""
        return []

    def outcome(self) -> Note:
        """Returns the result of a finished run: "no solution" only if everything was tried."""
        if self.answer is not None:
            return Note("lesson_moves", moves=self.answer)
        return Note("lesson_gave_up" if self.gave_up else "lesson_exhausted")

    def direction(self, here: Square, there: Square) -> int:
        """Returns the listing's `k` for this move."""
        return self.board.steps.index((there[0] - here[0], there[1] - here[1]))

    def move(self, here: Square, there: Square) -> Values:
        """Returns a move as the listing's variables."""
        return {**at(here), "k": self.direction(here, there), "nr": there[0], "nc": there[1]}

    def copy(self) -> Self:
        """Returns a copy that shares nothing that a run changes."""
        twin = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, list):
                setattr(twin, name, list(map(copy, value)))
            elif isinstance(value, set | dict | deque):
                setattr(twin, name, value.copy())
        return twin
