"""Everything about the move of the xiangqi horse and the chess knight.

>>> from horsepath import Board, distance
>>> distance(Board.xiangqi(), (2, 2), (5, 2))
3

Each name is loaded when it is first used, so that one small job does not pay for the whole package.
"""

import re
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # This is the only list of the public names. `_homes` reads it too.
    from horsepath.board import Board as Board
    from horsepath.board import Square as Square
    from horsepath.errors import HorsepathError as HorsepathError
    from horsepath.errors import InputError as InputError
    from horsepath.errors import Note as Note
    from horsepath.errors import NoTour as NoTour
    from horsepath.errors import Undecided as Undecided
    from horsepath.judges.catalogue import all_problems as all_problems
    from horsepath.judges.catalogue import find_problem as find_problem
    from horsepath.judges.catalogue import search_problems as search_problems
    from horsepath.judges.custom import custom_problem as custom_problem
    from horsepath.judges.custom import format_of as format_of
    from horsepath.judges.detection import detect as detect
    from horsepath.judges.proposals import propose_formats as propose_formats
    from horsepath.judges.solving import solve as solve
    from horsepath.judges.statement import statement_of as statement_of
    from horsepath.judges.variants import switched as switched
    from horsepath.lessons.backtracks.study import compare_backtracking as compare_backtracking
    from horsepath.lessons.listings import lesson_listing as lesson_listing
    from horsepath.lessons.syllabus import start_lesson as start_lesson
    from horsepath.path import Tour as Tour
    from horsepath.pieces import KNIGHT as KNIGHT
    from horsepath.pieces import Piece as Piece
    from horsepath.pieces import Step as Step
    from horsepath.pieces import leaper as leaper
    from horsepath.programs.checking import check_output as check_output
    from horsepath.programs.generating import generate as generate
    from horsepath.routes.checking import Verdict as Verdict
    from horsepath.routes.checking import check_route as check_route
    from horsepath.routes.shortest import DistanceMap as DistanceMap
    from horsepath.routes.shortest import ShortestRoutes as ShortestRoutes
    from horsepath.routes.shortest import count_routes as count_routes
    from horsepath.routes.shortest import distance as distance
    from horsepath.routes.shortest import distance_map as distance_map
    from horsepath.routes.shortest import route as route
    from horsepath.routes.shortest import shortest_routes as shortest_routes
    from horsepath.routes.unrepeated import all_routes as all_routes
    from horsepath.routes.unrepeated import count_round_trips as count_round_trips
    from horsepath.routes.unrepeated import round_trips as round_trips
    from horsepath.routes.walks import count_all_routes as count_all_routes
    from horsepath.routes.walks import count_walks as count_walks
    from horsepath.tours.backtracking import all_tours as all_tours
    from horsepath.tours.checking import check_tour as check_tour
    from horsepath.tours.checking import check_tour_grid as check_tour_grid
    from horsepath.tours.count.estimates import Estimate as Estimate
    from horsepath.tours.count.estimates import estimate_tours as estimate_tours
    from horsepath.tours.count.exact import count_tours as count_tours
    from horsepath.tours.finding import tour as tour
    from horsepath.tours.longest import Longest as Longest
    from horsepath.tours.longest import longest_route as longest_route
    from horsepath.xiangqi.drills.levels import drill as drill
    from horsepath.xiangqi.drills.task import Task as Task
    from horsepath.xiangqi.horse import Horse as Horse
    from horsepath.xiangqi.moves import iccs_moves as iccs_moves
    from horsepath.xiangqi.position import ChessPosition as ChessPosition
    from horsepath.xiangqi.position import Game as Game
    from horsepath.xiangqi.position import Position as Position
    from horsepath.xiangqi.position import read_game as read_game

__version__ = "0.1.0"


@cache
def _homes() -> dict[str, str]:
    """The module of each public name, read from the imports above."""
    source = __spec__.loader.get_data(__file__)  # type: ignore[union-attr]
    found = re.findall(rb"from (\S+) import (\w+) as", source)
    return {name.decode(): home.decode() for home, name in found}


def __dir__() -> list[str]:
    return sorted({*globals(), *_homes()})


if not TYPE_CHECKING:  # A type checker must still notice a misspelt name.

    def __getattr__(name: str) -> object:
        if name == "__all__":
            return sorted(_homes())
        if name not in _homes():
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(_homes()[name]), name)
        return globals()[name]
