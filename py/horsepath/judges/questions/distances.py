"""Questions about the shortest routes from one square to another."""

from itertools import combinations_with_replacement, cycle, product
from typing import Any

from horsepath.board import MAX_SIDE, Board, Window
from horsepath.judges.case import Case
from horsepath.judges.questions import Alternative, Question
from horsepath.judges.questions.paths import PathQuestion
from horsepath.notation.squares import Convention
from horsepath.numerals import to_decimal
from horsepath.pictures import Picture
from horsepath.routes.edgeless import first_window, is_edgeless, survey_on_any_board
from horsepath.routes.formula import ruler
from horsepath.routes.shortest import Survey
from horsepath.work import Work, done

_MOST_DRAWN = 1000  # moves
_MOST_WINDOWED = 20_000  # squares, for a case of test data
_SIGNS = list(product((1, -1), repeat=2))
# Formulas have exceptions at short distances, and the square of 2**16 overflows 32 bits to 0.
_GAPS = [*combinations_with_replacement(range(6), 2), (2**16, 2), (3, 2**16 + 3)]


def survey_of_case(case: Case) -> Work[Survey]:
    return survey_on_any_board(case.board, case.start, case.goal)


def part_between(case: Case) -> Board | Window:
    """Returns the part of the board that a program has to search between the start and the goal."""
    return first_window(*case[:3]) if is_edgeless(case.board) else case.board


class Way(Question):
    """The base of the questions about shortest routes."""

    small_case_count = 500

    def searched(self, case: Case) -> Board | Window | None:
        return None if case.board.is_plain else part_between(case)  # A plain board has a formula.

    def is_practical(self, case: Case) -> bool:
        needs_window = is_edgeless(case.board) and not case.board.is_plain
        return not needs_window or part_between(case).area <= _MOST_WINDOWED

    def draw(self, case: Case) -> Work[Picture]:
        survey = yield from survey_of_case(case)
        route = yield from survey.route(_MOST_DRAWN if case.board.is_plain else None)
        return Picture(case.board, case.start, case.goal, route or ())

    def hard_cases(self, small: Case, large: Case) -> Work[list[Case]]:
        """Every short offset, and from each corner the opposite one and its diagonal neighbour."""
        cases = [large._replace(goal=large.start)]
        for (dr, dc), (a, b) in zip(_GAPS if small.board.is_plain else (), cycle(_SIGNS)):
            (row, col), (to_row, to_col) = small.start, small.goal
            cases.append(small._replace(goal=(row + a * dr, col + b * dc)))
            cases.append(small._replace(start=(to_row + dc, to_col + dr)))
        last_row, last_col = large.board.rows - 1, large.board.cols - 1
        for row, col in product((0, last_row), (0, last_col)):
            beside = abs(row - 1), abs(col - 1)
            for goal in (last_row - row, last_col - col), beside:
                cases.append(large._replace(start=(row, col), goal=goal))
            cases.append(large._replace(start=beside, goal=(row, col)))
        return done(cases)


class Distance(Way, name="distance", rarity=0):
    """The fewest moves."""

    answer = "distance"

    def solve(self, case: Case) -> Work[int | None]:
        return (yield from survey_of_case(case)).distance


class Reachable(Way, name="reachable", rarity=1):
    """Whether there is a route."""

    answer = "yes_no"

    def solve(self, case: Case) -> Work[bool]:
        return (yield from survey_of_case(case)).distance is not None


class Within(Reachable, name="within-moves", rarity=0.5):
    """Whether there is a route of at most k moves."""

    options = "moves"

    def solve(self, case: Case) -> Work[bool]:
        fewest = (yield from survey_of_case(case)).distance
        return fewest is not None and fewest <= case.moves


class Route(Way, PathQuestion, name="route", rarity=0):
    """Any shortest route, with both ends."""

    answer = "route"
    has_many_answers = True

    def solve(self, case: Case) -> Work[object]:
        survey = yield from survey_of_case(case)
        return (yield from survey.route())

    def consider(self, text: str, case: Case, convention: Convention) -> Work[Alternative]:
        from horsepath.routes.checking import verdict_on

        board, start, goal = case[:3]
        route = yield from self.path_in(text, case, convention)
        verdict = yield from verdict_on((yield from survey_of_case(case)), route, [goal], False)
        if verdict.ok:
            return Alternative(route)
        return Alternative(None, verdict.note, Picture(board, start, goal, route, fault=verdict.at))

    def is_practical(self, case: Case) -> bool:
        apart = max(abs(a - b) for a, b in zip(case.start, case.goal, strict=True))
        return apart <= _MOST_DRAWN * 2 and super().is_practical(case)


class RouteCount(Way, name="count-routes", rarity=2):
    """How many shortest routes there are."""

    answer = "count"
    options = "modulus"

    def solve(self, case: Case) -> Work[Any]:
        survey = yield from survey_of_case(case)
        return (yield from survey.routes(count_only=True)).count

    def is_practical(self, case: Case) -> bool:
        return part_between(case).area <= 10_000


class OnlyRouteOrCount(RouteCount, PathQuestion, name="only-route-or-count"):
    """The shortest route if there is only one, and otherwise how many there are."""

    options = "spelling"

    def solve(self, case: Case) -> Work[object]:
        count = yield from super().solve(case)
        return (yield from Route().solve(case)) if count == 1 else count

    def write(self, answer: Any, case: Case, convention: Convention) -> Work[str]:
        if isinstance(answer, int):
            return done(to_decimal(answer))
        return super().write(answer, case, convention)

    def is_disputed(self, case: Case) -> Work[bool]:
        """Judges differ on whether the board has edges, and whether a piece can be landed on."""
        board, start, goal = case[:3]
        moves = (yield from survey_of_case(case)).distance
        if not moves:
            return True
        if board.area > _MOST_DRAWN:
            return False
        # No shortest route can use a square if, even on an open board, the way by it is longer.
        apart = ruler(MAX_SIDE, MAX_SIDE, -MAX_SIDE // 2)
        around = product(range(-2, board.rows + 2), range(-2, board.cols + 2))
        return any(
            (apart(*start, *square) or 0) + (apart(*square, *goal) or 0) <= moves
            for square in around
            if not board.is_free(square)
        )
