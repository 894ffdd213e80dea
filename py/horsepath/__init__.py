"""Everything about the move of the xiangqi horse and the chess knight.

>>> from horsepath import Board, distance
>>> distance(Board.xiangqi(), (2, 2), (5, 2))
3

Each name is loaded when it is first used, so that one small job does not pay for the whole package.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from horsepath.board import Board, Square
    from horsepath.errors import HorsepathError, InputError, Note, NoTour, Undecided
    from horsepath.judges.catalogue import all_problems, find_problem, search_problems
    from horsepath.judges.custom import custom_problem
    from horsepath.judges.custom.printing import format_of
    from horsepath.judges.detection import detect
    from horsepath.judges.proposals import propose_formats
    from horsepath.judges.solving import solve
    from horsepath.judges.statement import statement_of
    from horsepath.judges.variants import switched
    from horsepath.lessons.backtracks.study import compare_backtracking
    from horsepath.lessons.listings.writing import lesson_listing
    from horsepath.lessons.syllabus import start_lesson
    from horsepath.path import Tour
    from horsepath.pieces import KNIGHT, Piece, Step, leaper
    from horsepath.programs.checking import check_output
    from horsepath.programs.generating import generate
    from horsepath.routes.checking import Verdict, check_route
    from horsepath.routes.listing import ShortestRoutes, count_routes, shortest_routes
    from horsepath.routes.maps import DistanceMap
    from horsepath.routes.shortest import distance, distance_map, route
    from horsepath.routes.unrepeated import all_routes, count_round_trips, round_trips
    from horsepath.routes.walks import count_all_routes, count_walks
    from horsepath.tours.checking import check_tour, check_tour_grid
    from horsepath.tours.count.estimates import Estimate, estimate_tours
    from horsepath.tours.count.exact import count_tours
    from horsepath.tours.finding import tour
    from horsepath.tours.listing import all_tours
    from horsepath.tours.longest import Longest, longest_route
    from horsepath.xiangqi.chess import ChessPosition
    from horsepath.xiangqi.drills.levels import drill
    from horsepath.xiangqi.drills.task import Task
    from horsepath.xiangqi.horse import Horse
    from horsepath.xiangqi.moves import iccs_moves
    from horsepath.xiangqi.position import Game, Position, read_game

__version__ = "0.1.0"

_HOMES = {
    "board": "Board Square",
    "errors": "HorsepathError InputError NoTour Note Undecided",
    "judges.catalogue": "all_problems find_problem search_problems",
    "programs.checking": "check_output",
    "judges.custom": "custom_problem",
    "judges.custom.printing": "format_of",
    "judges.statement": "statement_of",
    "judges.detection": "detect",
    "programs.generating": "generate",
    "judges.proposals": "propose_formats",
    "judges.solving": "solve",
    "judges.variants": "switched",
    "lessons.backtracks.study": "compare_backtracking",
    "lessons.listings.writing": "lesson_listing",
    "lessons.syllabus": "start_lesson",
    "path": "Tour",
    "pieces": "KNIGHT Piece Step leaper",
    "routes.checking": "Verdict check_route",
    "routes.listing": "ShortestRoutes count_routes shortest_routes",
    "routes.maps": "DistanceMap",
    "routes.shortest": "distance distance_map route",
    "routes.unrepeated": "all_routes count_round_trips round_trips",
    "routes.walks": "count_all_routes count_walks",
    "tours.checking": "check_tour check_tour_grid",
    "tours.count.exact": "count_tours",
    "tours.count.estimates": "Estimate estimate_tours",
    "tours.finding": "tour",
    "tours.listing": "all_tours",
    "tours.longest": "Longest longest_route",
    "xiangqi.chess": "ChessPosition",
    "xiangqi.drills.levels": "drill",
    "xiangqi.drills.task": "Task",
    "xiangqi.horse": "Horse",
    "xiangqi.moves": "iccs_moves",
    "xiangqi.position": "Game Position read_game",
}

__all__ = [
    "KNIGHT",
    "Board",
    "ChessPosition",
    "DistanceMap",
    "Estimate",
    "Game",
    "Horse",
    "HorsepathError",
    "InputError",
    "Longest",
    "NoTour",
    "Note",
    "Piece",
    "Position",
    "ShortestRoutes",
    "Square",
    "Step",
    "Task",
    "Tour",
    "Undecided",
    "Verdict",
    "all_problems",
    "all_routes",
    "all_tours",
    "check_output",
    "check_route",
    "check_tour",
    "check_tour_grid",
    "compare_backtracking",
    "count_all_routes",
    "count_round_trips",
    "count_routes",
    "count_tours",
    "count_walks",
    "custom_problem",
    "detect",
    "distance",
    "distance_map",
    "drill",
    "estimate_tours",
    "find_problem",
    "format_of",
    "generate",
    "iccs_moves",
    "leaper",
    "lesson_listing",
    "longest_route",
    "propose_formats",
    "read_game",
    "round_trips",
    "route",
    "search_problems",
    "shortest_routes",
    "solve",
    "start_lesson",
    "statement_of",
    "switched",
    "tour",
]


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


if not TYPE_CHECKING:  # so that a type checker still notices a misspelt name

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names.split():
                globals()[name] = getattr(import_module(f"{__name__}.{home}"), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
