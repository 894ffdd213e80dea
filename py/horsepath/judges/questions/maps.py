"""Questions about the distances to many squares."""

from array import array
from typing import Any

from horsepath.board import MAX_SQUARES, Board, Square
from horsepath.judges.case import Case
from horsepath.judges.questions import Grid, Question
from horsepath.judges.questions.distances import Way
from horsepath.judges.questions.spelling import Speller, Spelling, filled
from horsepath.notation.squares import Convention
from horsepath.pictures import Picture
from horsepath.pieces import leaper
from horsepath.routes.edgeless import is_edgeless, survey_on_any_board
from horsepath.routes.search import UNREACHABLE
from horsepath.routes.shortest import distance_map_work, survey_of
from horsepath.work import Work, done, part, time_to_yield


class _GridQuestion(Question):
    answer = "grid"
    options = "style"
    most_generated = 10

    def write(self, answer: Grid, case: Case, convention: Convention) -> Work[str]:
        return self.style.write(answer)


class DistanceGrid(_GridQuestion, name="map", rarity=0):
    """The distance to every square, -1 where there is no route."""

    needs = ("start",)

    def solve(self, case: Case) -> Work[Grid]:
        return Grid(case.board.cols, (yield from distance_map_work(case.board, case.start)).cells)

    def draw(self, case: Case) -> Work[Picture]:
        distances = yield from distance_map_work(case.board, case.start)
        return Picture(case.board, case.start, cells=distances.cells)

    def hard_cases(self, small: Case, large: Case) -> Work[list[Case]]:
        """The far corner, and strips: their routes are the longest, and some squares have none."""
        rows, cols = large.board.rows, large.board.cols
        sizes = (rows, cols), (rows, 1), (1, cols), (rows, 2), (2, cols), (rows, 3), (3, cols)
        boards = [Board(*size, steps=large.board.mover) for size in sizes]
        return done([Case(board, (board.rows - 1, board.cols - 1)) for board in boards])

    def square_of(self, at: int, case: Case) -> Square:
        return divmod(at, case.board.cols)


class LeaperTable(_GridQuestion, name="leaper-table"):
    """For each leaper (a, b) that fits on the square board, its distance from start to goal."""

    def solve(self, case: Case) -> Work[Grid]:
        side = case.board.rows - 1
        cells = array("i", [UNREACHABLE]) * (side * side)
        for a in range(side):
            for b in range(a + 1):
                board = case.board.replace(steps=leaper(a + 1, b + 1))
                survey = yield from part(survey_of(board, case.start, case.goal), (a / side) ** 2)
                if survey.distance is not None:
                    cells[a * side + b] = cells[b * side + a] = survey.distance
                yield (a / side) ** 2
        return Grid(max(side, 1), cells)

    def draw(self, case: Case) -> Work[Picture]:
        return Way().draw(case)  # Only the knight's route is drawn.


class _SquareList(Question):
    answer = "list"
    options = "spelling frame"
    needs = ("start",)
    spelling: Spelling = Spelling()

    def listed(self, squares: list[Square], case: Case, convention: Convention) -> str:
        """Writes `squares` in the frame."""
        names = map(Speller(self.spelling, convention, case.board).name, squares)
        return filled(self.frame, items=self.spelling.link.join(names), count=len(squares))


class Farthest(_SquareList, name="farthest", rarity=1):
    """The greatest distance, then the squares at it, from the top rank down."""

    frame = "{moves} {items}"

    def solve(self, case: Case) -> Work[tuple[int, list[Square]]]:
        most, squares = (yield from distance_map_work(case.board, case.start)).farthest()
        return most, sorted(squares, key=lambda square: (-square[0], square[1]))

    def write(self, answer: Any, case: Case, convention: Convention) -> Work[str]:
        moves, squares = answer
        return done(filled(self.listed(squares, case, convention), moves=moves))

    def draw(self, case: Case) -> Work[Picture]:
        distances = yield from distance_map_work(case.board, case.start)
        _, farthest = distances.farthest()
        return Picture(case.board, case.start, cells=distances.cells, marked=farthest)


class Attacks(_SquareList, name="attacks", rarity=1):
    """The squares one move away, sorted as they are written."""

    frame = "{count}\n{items}"

    def admit(self, case: Case) -> None:
        """Accepts every board, since one move needs no search."""

    def solve(self, case: Case) -> Work[list[Square]]:
        return done(case.board.moves(case.board.standing(case.start, "start")))

    def write(self, answer: list[Square], case: Case, convention: Convention) -> Work[str]:
        is_lettered = convention.style == "letters"  # and then the letter comes first
        squares = sorted(answer, key=lambda s: convention.ordered(s)[:: -1 if is_lettered else 1])
        return done(self.listed(squares, case, convention))

    def draw(self, case: Case) -> Work[Picture]:
        return Picture(case.board, case.start, marked=(yield from self.solve(case)))

    def hard_cases(self, small: Case, large: Case) -> Work[list[Case]]:
        """Leaps that have only four steps, and the longest, from a corner and from the middle."""
        rows, cols = small.board.rows, small.board.cols
        leaps = (0, 1), (1, 1), (2, 2), (0, 3), (1, 2), (rows - 1, cols), (rows - 1, rows - 1)
        boards = [small.board.replace(steps=leaper(*leap)) for leap in leaps if any(leap)]
        starts = (0, 0), (rows // 2, cols // 2)
        return done([small._replace(board=board, start=s) for board in boards for s in starts])


class GoalDistances(Question, name="distances", rarity=0):
    """The distance to each listed goal, with a `link` between; -1 where there is no route."""

    answer = "list"
    options = "link frame"
    reads = "goals"
    needs = ("start",)
    most_generated = 10
    link = " "

    def admit(self, case: Case) -> None:
        for each in self._searches(case):
            Way().admit(each)

    def is_practical(self, case: Case) -> bool:
        return all(map(Way().is_practical, self._searches(case)))

    def _searches(self, case: Case) -> list[Case]:
        """Returns `case` or, where each goal needs a search of its own, a case for each."""
        if case.board.is_plain or not is_edgeless(case.board):
            return [case]
        return [case._replace(goal=goal) for goal in case.squares]

    def solve(self, case: Case) -> Work[list[int]]:
        board = case.board
        start, goals = board.standing(case.start, "start"), list(map(board.square, case.squares))
        if not (board.is_plain or is_edgeless(board)):
            cells = (yield from distance_map_work(board, start)).cells
            return [cells[row * board.cols + col] for row, col in goals]
        distances: list[int] = []
        for goal in goals:
            moves = None
            if goal not in board.holes:
                moves = (yield from survey_on_any_board(board, start, goal)).distance
            distances.append(UNREACHABLE if moves is None else moves)
            if time_to_yield():
                yield len(distances) / len(goals)
        return distances

    def write(self, answer: list[int], case: Case, convention: Convention) -> Work[str]:
        return done(filled(self.frame, items=self.link.join(map(str, answer)), count=len(answer)))

    def draw(self, case: Case) -> Work[Picture]:
        if case.board.area > MAX_SQUARES:
            return (yield from Way().draw(case._replace(goal=(*case.squares, case.start)[0])))
        cells = (yield from distance_map_work(case.board, case.start)).cells
        return Picture(case.board, case.start, cells=cells, marked=case.squares)

    def is_disputed(self, case: Case) -> Work[bool]:
        """Statements promise that each goal can be reached, or else differ in what is printed."""
        return UNREACHABLE in (yield from self.solve(case))

    def square_of(self, at: int, case: Case) -> Square | None:
        return case.squares[at] if self.frame == "{items}" and at < len(case.squares) else None


class Meeting(Question, name="meeting"):
    """The fewest moves in all that bring several horses to one square, within any budgets."""

    reads = "horses"
    needs = ()

    def _totals(self, case: Case) -> Work[dict[int, int]]:
        """Returns the total moves to each square where all can meet, by its index in a map."""
        totals, budgets = None, case.budgets or [case.board.area] * len(case.squares)
        for count, (horse, budget) in enumerate(zip(case.squares, budgets, strict=True)):
            mapping = distance_map_work(case.board, horse)
            cells = (yield from part(mapping, count / len(case.squares))).cells
            if totals is None:
                cols, reach = case.board.cols, 2 * budget + 1
                begin, end = max(0, horse[0] - reach) * cols, (horse[0] + reach) * cols
                totals = dict.fromkeys(range(len(cells))[begin:end], 0)
            totals = {at: n + cells[at] for at, n in totals.items() if 0 <= cells[at] <= budget}
        return totals or {}

    def solve(self, case: Case) -> Work[int | None]:
        if not case.squares:
            return 0
        return min((yield from self._totals(case)).values(), default=None)

    def draw(self, case: Case) -> Work[Picture]:
        totals = yield from self._totals(case)
        cells = array("i", [UNREACHABLE]) * case.board.area
        for at, total in totals.items():
            cells[at] = total
        best = divmod(min(totals, key=totals.__getitem__), case.board.cols) if totals else None
        return Picture(case.board, goal=best, cells=cells, horses=case.squares)

    def is_practical(self, case: Case) -> bool:
        return bool(case.squares) and case.board.area <= 10_000
