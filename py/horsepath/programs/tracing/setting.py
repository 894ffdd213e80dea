"""What is known of the case that a program is traced on."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from horsepath.board import Board, Square
from horsepath.judges.case import Case
from horsepath.judges.problem import Problem
from horsepath.judges.questions.counts import AllRoutes, PawnRoutes
from horsepath.judges.questions.distances import Distance, Reachable, Route, RouteCount
from horsepath.judges.questions.listings import EveryShortestRoute, EveryTour
from horsepath.judges.questions.maps import DistanceGrid, Farthest, GoalDistances
from horsepath.judges.questions.tours import AnyTour, HasTour, TourCount

Asked = Literal["distance", "tour", "count", "other"]
"""What a program's table is likely to hold: shortest routes, a tour, or counts of all routes."""

_TO_ONE_SQUARE = Distance, Route, RouteCount, Reachable, GoalDistances, EveryShortestRoute
_QUESTIONS: dict[Asked, tuple[type, ...]] = {
    "distance": (*_TO_ONE_SQUARE, DistanceGrid, Farthest),
    "tour": (AnyTour, HasTour, TourCount, EveryTour),
    "count": (AllRoutes,),
    "other": (object,),
}


class Setting(NamedTuple):
    """A board and what stands on it. `base` is the problem's number for the first row."""

    board: Board
    start: Square | None = None
    goal: Square | None = None
    horses: tuple[Square, ...] = ()
    asks: Asked = "other"
    base: int = 0
    is_lettered: bool = False
    prints_distances: bool = False
    """Whether the answer is the distance of the goal, or of every square, and nothing else."""
    printed: Mapping[Square, int] = {}
    """The number that a wrong output gives for each square, where it gives any."""

    @property
    def ends(self) -> list[Square]:
        """The start and the goal, as far as there are any."""
        return [end for end in (self.start, self.goal) if end]

    def is_step(self, square: Square, target: Square) -> bool:
        """Whether the piece could move so on an empty board without edges."""
        return (target[0] - square[0], target[1] - square[1]) in self.board.steps


def setting_of(problem: Problem, case: Case) -> Setting:
    """Returns `case` as a setting."""
    question, board, horses = problem.question, case.board, case.squares[:0]
    if isinstance(question, PawnRoutes):
        board = question.pawn_board(case)
        horses = tuple(square for square in case.squares if square in board)
    asks = next(name for name, classes in _QUESTIONS.items() if isinstance(question, classes))
    return Setting(
        board,
        case.start if "start" in question.needs or asks == "tour" else None,
        case.goal if "goal" in question.needs else None,
        horses,
        asks,
        problem.convention.base,
        problem.convention.style == "letters",
        type(question) in (Distance, DistanceGrid),
    )
