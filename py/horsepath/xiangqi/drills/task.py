"""One task of a drill, with feedback and hints for each move."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from horsepath.board import Square
from horsepath.errors import InputError, Note
from horsepath.xiangqi.horse import Goal, Horse
from horsepath.xiangqi.position import Position
from horsepath.xiangqi.trips import GameTrip


class WrongMove(NamedTuple):
    """Why a move is not allowed in a task, and the `pieces` that are the cause."""

    kind: Literal["barred", "unsafe", "longer"]
    note: Note
    pieces: Sequence[Square] = ()


class Hint(NamedTuple):
    """A hint, and the `points` that it refers to."""

    kind: Literal["attacked", "ends", "last_but_one", "next"]
    note: Note
    points: Sequence[Square]


class Task:
    """Red's horse on `start` is to reach `goal` by safe moves, and by as few as there can be.

    A `route` is the squares on which it has stood so far, from the start.

    >>> task = Task(Position({(0, 0): "N", (1, 0): "R"}), (0, 0), (2, 1))
    >>> task.moves, task.slip([(0, 0)], (2, 1)).note.text()
    (3, "The horse's leg is blocked by the chariot on (1,0).")
    """

    def __init__(self, position: Position, start: Square, goal: Goal) -> None:
        self.position, self.goal = position, goal
        self.horse = Horse(position, start, safe=True)
        self.start, self.trip = self.horse.start, GameTrip(self.horse, goal)
        self.solutions = self.horse.routes(goal)  # every best route, with their `count`
        if not self.solutions.count:
            raise InputError("no_route")
        self.moves = self.solutions.survey.distance or 0

    @property
    def question(self) -> Note:
        code = "task_safely" if self.horse.hazards else "task"
        return Note(code, aim=self.trip.phrase, moves=self.moves)

    def slip(self, route: Sequence[Square], target: Square) -> WrongMove | None:
        """Returns what is wrong with moving on to `target`, or None if a best route does that."""
        horse, made = self.horse, len(route)
        if why := horse.board.objection(route[-1], target):
            if why.code == "leg_barred":
                leg = [why.values["piece"]]
                return WrongMove("barred", Note("drill_leg", by=horse.named(leg)), leg)
            if why.code == "lands_on_piece":
                return WrongMove(
                    "barred", Note("drill_own_piece", by=horse.named([target])), [target]
                )
            return WrongMove("barred", Note("drill_not_a_move", square=route[-1], target=target))
        if hazard := horse.hazards.get(target):
            note = Note("drill_unsafe", why=horse.danger(target))
            return WrongMove("unsafe", note, hazard.checkers or hazard.takers)
        rest = horse.shortest(target, self.trip.goals, horse.hazards)
        if rest is None:
            code = "drill_capture" if target in horse.others else "drill_dead_end"
            return WrongMove("longer", Note(code, target=target, aim=self.trip.phrase))
        left = len(rest) - 1
        if made + left == self.moves:
            return None
        note = Note("drill_longer", target=target, left=left, total=made + left, fewest=self.moves)
        return WrongMove("longer", note)

    def followed(self, squares: Sequence[Square]) -> list[Square]:
        """Returns the route through `squares`, up to their first wrong move."""
        route = [self.start]
        for square in squares[: self.moves]:
            if self.slip(route, square):
                break
            route.append(square)
        return route

    def hints(self, route: Sequence[Square]) -> list[Hint]:
        """Returns the hints for the next move, from the weakest to the move itself."""
        made, horse = len(route) - 1, self.horse
        if made == self.moves:
            return []
        rests = [each[made:] for each in self.solutions if each[made] == route[-1]]
        ends, before = sorted({rest[-1] for rest in rests}), sorted({rest[-2] for rest in rests})
        hints = []
        if horse.hazards:
            traps = sorted(horse.hazards.keys() & horse.board.moves(route[-1]))
            note = Note("hint_traps", points=traps) if traps else Note("hint_no_traps")
            hints.append(Hint("attacked", note, traps))
        if isinstance(self.goal, str) and len(rests[0]) > 2:
            hints.append(Hint("ends", Note("hint_ends", points=ends), ends))
        if len(rests[0]) > 3:
            hints.append(Hint("last_but_one", Note("hint_last_but_one", points=before), before))
        target = rests[0][1]
        return [*hints, Hint("next", Note("hint_next", target=target), [target])]

    def __repr__(self) -> str:
        return f"Task({self.position!r}, {self.start}, {self.goal!r})"
