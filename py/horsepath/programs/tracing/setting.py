"""What is known of the case that a program is traced on."""

from typing import Literal, NamedTuple

from horsepath.board import Board, Square
from horsepath.judges.case import Case
from horsepath.judges.problem import Problem
from horsepath.judges.questions.counts import AllRoutes, PawnRoutes
from horsepath.judges.questions.distances import Distance, Reachable, Route, RouteCount
from horsepath.judges.questions.listings import EveryShortestRoute, EveryTour
from horsepath.judges.questions.maps import DistanceGrid, Farthest, GoalDistances
from horsepath.judges.questions.tours import AnyTour, HasTour, TourCount

__all__ = ["Setting", "Subject", "setting_of"]

Subject = Literal["distance", "map", "tour", "count", "other"]
"""What is asked: the way to one square, or to all; a tour; or how many routes there are."""

_SUBJECTS: dict[Subject, tuple[type, ...]] = {
    "distance": (Distance, Route, RouteCount, Reachable, GoalDistances, EveryShortestRoute),
    "map": (DistanceGrid, Farthest),
    "tour": (AnyTour, HasTour, TourCount, EveryTour),
    "count": (AllRoutes,),
}


class Setting(NamedTuple):
    """A board and what stands on it. `base` is what the problem calls the first row."""

    board: Board
    start: Square | None = None
    goal: Square | None = None
    horses: tuple[Square, ...] = ()
    subject: Subject = "other"
    base: int = 0
    is_lettered: bool = False
    prints_distances: bool = False
    """Whether the answer is the distance of the goal, or of every square, and nothing else."""

    @property
    def ends(self) -> list[Square]:
        """The start and the goal, as far as there are any."""
        return [end for end in (self.start, self.goal) if end]

    def is_step(self, square: Square, target: Square) -> bool:
        """Whether the piece could move so on an empty board without edges."""
        return (target[0] - square[0], target[1] - square[1]) in self.board.steps

    def are_linked(self, square: Square, other: Square) -> bool:
        """Whether the piece could move from either to the other. A recursion may go backwards."""
        return self.is_step(square, other) or self.is_step(other, square)


def setting_of(problem: Problem, case: Case) -> Setting:
    """Returns `case` as a setting."""
    question, board, horses = problem.question, case.board, case.squares[:0]
    if isinstance(question, PawnRoutes):
        board = question.pawn_board(case)
        horses = tuple(square for square in case.squares if square in board)
    kinds = (name for name, classes in _SUBJECTS.items() if isinstance(question, classes))
    subject: Subject = next(kinds, "other")
    return Setting(
        board,
        case.start if "start" in question.needs or subject == "tour" else None,
        case.goal if "goal" in question.needs else None,
        horses,
        subject,
        problem.convention.base,
        problem.convention.style == "letters",
        type(question) in (Distance, DistanceGrid),
    )
