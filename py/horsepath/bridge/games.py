"""What a board shows of a game: the points that are not safe, and the posts."""

from typing import TypedDict

from horsepath.bridge.setup import setup_of
from horsepath.bridge.wire import Request, place_of
from horsepath.routes.trips import Trip
from horsepath.work import Work
from horsepath.xiangqi.goals import POSTS, posts

__all__ = ["named_points"]


class Danger(TypedDict):
    """The places of the pieces that would take the horse on `place`, or give check meanwhile."""

    place: int
    takers: list[int]
    checkers: list[int]


def dangers_of(trip: Trip) -> list[Danger]:
    """The points that the horse must avoid."""
    board = trip.board
    return [
        {
            "place": place_of(board, point),
            "takers": [place_of(board, square) for square in takers],
            "checkers": [place_of(board, square) for square in checkers],
        }
        for point, (takers, checkers) in trip.shunned.items()
    ]


def named_points(request: Request) -> Work[dict[str, list[int]]]:
    """The two places of each post, for the horse's colour."""
    yield None
    board, start, terrain, *_ = setup_of(request)
    is_red = terrain.is_red(start)
    return {name: [place_of(board, point) for point in posts(name, is_red)] for name in POSTS}
