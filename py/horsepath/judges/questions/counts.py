"""Questions that count routes of any length."""

from itertools import islice

from horsepath.board import Board, Window
from horsepath.judges.case import Case
from horsepath.judges.questions import Question
from horsepath.judges.questions.distances import Way
from horsepath.path import Path
from horsepath.pictures import Picture
from horsepath.routes.edgeless import is_edgeless
from horsepath.routes.unrepeated import Maze
from horsepath.routes.walks import count_walks_work, heading_of, is_two_stepped, times_of_steps
from horsepath.work import Work, done, next_found

_MOST_BACKTRACKED = 20  # squares
_MOST_DRAWN = 100  # moves


class AllRoutes(Question, name="count-all-routes", rarity=1):
    """How many routes lead from start to goal, and repeat no square."""

    answer = "count"
    options = "modulus"

    def searched(self, case: Case) -> Board | Window | None:
        return None if is_two_stepped(case.board) else case.board

    def solve(self, case: Case) -> Work[int]:
        if heading_of(case.board.steps):  # Such steps can never lead back to a square.
            return count_walks_work(*case[:3], None, case.modulus or None)
        return Maze(*case[:3]).count()

    def is_disputed(self, case: Case) -> Work[bool]:
        """No statement says whether staying put is a route, and solutions differ."""
        return case.start == case.goal or (yield from super().is_disputed(case))

    def draw(self, case: Case) -> Work[Picture]:
        board, start, goal = case[:3]
        if not is_two_stepped(board):
            return (yield from Way().draw(case))
        if not (times := times_of_steps(board, start, goal)):
            return Picture(board, start, goal)
        total = sum(times)  # the two steps are mixed evenly, which keeps the route straight
        mixed = ((at + 1) * times[1] // total - at * times[1] // total for at in range(total))
        moves = bytes(islice(mixed, _MOST_DRAWN if board.area > _MOST_DRAWN**2 else None))
        return Picture(board, start, goal, list(Path(start, board.steps, moves)))

    def is_practical(self, case: Case) -> bool:
        board = case.board
        if is_two_stepped(board) and (case.modulus or is_edgeless(board)):
            return sum(times_of_steps(*case[:3]) or ()) <= (10**6 if case.modulus else 100)
        return board.area <= (2500 if heading_of(board.steps) else _MOST_BACKTRACKED)

    def hard_cases(self, small: Case, large: Case) -> Work[list[Case]]:
        """Goals that have a route, which few random ones do: along each step and their sum."""
        board, (row, col), cases = large.board, large.start, []
        for dr, dc in (*board.steps, tuple(map(sum, zip(*board.steps[:2], strict=True)))):
            room = [(board.rows - 1 - row if dr > 0 else row) // abs(dr)] if dr else []
            room += [(board.cols - 1 - col if dc > 0 else col) // abs(dc)] if dc else []
            for times in dict.fromkeys((1, 2, 30, min(room, default=0))):
                cases.append(large._replace(goal=(row + times * dr, col + times * dc)))
        return done([*cases, small._replace(start=small.goal, goal=small.start)])


class RoundTrips(Question, name="count-round-trips", rarity=2):
    """How many routes return to the start, and repeat no other square."""

    answer = "count"
    options = "modulus"
    needs = ("start",)
    needs_backtracking = True
    most_generated = 20
    small_case_count = 30

    def solve(self, case: Case) -> Work[int]:
        return Maze(case.board, case.start).count()

    def draw(self, case: Case) -> Work[Picture]:
        trip = yield from next_found(Maze(case.board, case.start).routes())
        return Picture(case.board, case.start, route=trip or ())

    def is_practical(self, case: Case) -> bool:
        return case.board.free_area <= _MOST_BACKTRACKED

    def is_disputed(self, case: Case) -> Work[bool]:
        return done(False)


class PawnRoutes(AllRoutes, name="pawn-routes"):
    """How many routes a pawn has that touch neither the horse nor a square that it attacks."""

    reads = "horse"

    def pawn_board(self, case: Case) -> Board:
        """Returns the board as the pawn sees it. The steps of the case are the horse's."""
        board, (row, col) = case.board, case.squares[0]
        guarded = [(row + dr, col + dc) for dr, dc in ((0, 0), *board.steps)]
        return board.replace(holes=[s for s in guarded if s in board], steps=((0, 1), (1, 0)))

    def solve(self, case: Case) -> Work[int]:
        board = self.pawn_board(case)
        if board.holes & {case.start, case.goal}:
            return 0
        return (yield from count_walks_work(board, case.start, case.goal, None))

    def is_disputed(self, case: Case) -> Work[bool]:
        return case.start in self.pawn_board(case).holes or (yield from super().is_disputed(case))

    def is_practical(self, case: Case) -> bool:
        return case.board.area <= 2500

    def hard_cases(self, small: Case, large: Case) -> Work[list[Case]]:
        """The greatest counts, with the horse out of the way; and the horse along each edge."""
        row, col = large.goal
        horses = (0, col), (row, 0), (0, 4), (4, 0), (1, 4), (4, 1), (row - 1, col - 1), (row, 5)
        return done([large._replace(squares=(horse,)) for horse in horses])

    def draw(self, case: Case) -> Work[Picture]:
        board = self.pawn_board(case)
        picture = Picture(board, None, case.goal)
        if not board.holes & {case.start, case.goal}:
            picture = yield from Way().draw(case._replace(board=board))
        return picture._replace(start=None, horses=[s for s in case.squares if s in board])
