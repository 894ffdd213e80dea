"""Questions that list every route, round trip or tour; and judging someone else's list."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Literal, NamedTuple

from horsepath.board import Square
from horsepath.errors import Note
from horsepath.judges.case import Case
from horsepath.judges.questions import Alternative, require_printable
from horsepath.judges.questions.counts import count_of_routes
from horsepath.judges.questions.distances import Way, searched_part, survey_of_case
from horsepath.judges.questions.paths import PathQuestion, in_order
from horsepath.judges.questions.spelling import Speller, Spelling, filled
from horsepath.judges.questions.tours import count_of_tours, starts_of
from horsepath.notation.squares import Convention
from horsepath.notation.text import MAX_BYTES, plain
from horsepath.numerals import to_decimal
from horsepath.pictures import Picture
from horsepath.routes.checking import first_bad_move
from horsepath.routes.listing import routes_of
from horsepath.routes.unrepeated import RouteList, count_unrepeated
from horsepath.routes.walks import heading_of
from horsepath.tours.checking import check_tour_work
from horsepath.work import Work, done, finish, reserve

__all__ = ["Accepts", "EveryRoundTrip", "EveryRoute", "EveryShortestRoute", "EveryTour", "Listing"]

Accepts = Literal["any order", "one order", "any layout", "any number"]
"""What else is right: "any layout" is also any order, and "any number" also any layout."""
Route = Sequence[Square]
NextRoute = Callable[[], Work[Route | None]]
"""Each call finds the next route of a list, or None after the last."""

_MOST_TESTED = 500  # items in a case of test data
_BYTES_A_SQUARE = 80
_SURELY_BEGUN = 6  # squares joined by legal moves are no accident, wherever they start


class _Items(NamedTuple):
    routes: list[Route]
    total: int


class _Scan(NamedTuple):
    """The valid items in an output, up to the first that is `broken`; and that one's `fault`."""

    routes: list[Route]
    fault: Note | None = None
    broken: Route = ()


_Attempt = tuple[Route, Note | None, int]
"""The item that begins at some value of an output, if any; its fault; and its number of values."""


def _scanned(count: int, grace: int, attempt: Callable[[int], Work[_Attempt]]) -> Work[_Scan]:
    """Find the items among `count` values, of which some may be headings, numbers or totals.

    An item is tried at each value in turn. One that begins well and then goes wrong is broken,
    unless a valid one begins within the next `grace` values.
    """
    scan, at, broken_at = _Scan([]), 0, 0
    while at < count and not (scan.fault and at - broken_at > grace):
        route, fault, taken = yield from attempt(at)
        if route and not fault:
            scan.routes.append(route)
            scan, at = _Scan(scan.routes), at + taken
        else:
            if fault and len(route) >= len(scan.broken) + bool(scan.fault):
                scan, broken_at = _Scan(scan.routes, fault, route), broken_at if scan.fault else at
            at += 1
        yield at / count
    return scan


class Listing(PathQuestion):
    """Lists all routes, or the first `most`. Each fills the template `item`; `gap` joins them.

    The frame's `{count}` is of them all, listed or not.
    """

    answer = "routes"
    options = f"{PathQuestion.options} item gap most accepts"
    item = "{item}"
    gap = "\n"
    most = 0
    accepts: Accepts = "any order"
    most_generated = 5
    is_tour = False

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.has_many_answers = self.accepts != "one order"
        self.is_exercise = self.takes_any_layout = self.accepts in ("any layout", "any number")

    def lists(self, case: Case) -> Work[Iterable[NextRoute]]:
        """The lists that together hold every item, in the order of backtracking."""
        raise NotImplementedError

    def count(self, case: Case) -> Work[int]:
        """How many items there are."""
        raise NotImplementedError

    def objection(self, route: Route, case: Case) -> Work[Note | None]:
        """Why `route` does not belong in the list, or None if it does."""
        if route[0] != case.start:
            return Note("wrong_start", square=route[0], start=case.start)
        if (fault := (yield from first_bad_move(case.board, route))) is not None:
            return fault.note
        visit: dict[Square, int] = {}
        end = case.goal if "goal" in self.needs else case.start
        for at, square in enumerate(route[:-1] if end == case.start else route, 1):
            if visit.setdefault(square, at) != at:
                return Note("visited_twice", square=square, a=visit[square], b=at)
        return None if route[-1] == end else Note("wrong_end", square=route[-1], end=end)

    def is_whole(self, route: Route, case: Case) -> bool:
        """Whether an item that begins with `route` ends there."""
        return route[-1] == case.goal

    def _first_routes(self, case: Case, most: int) -> Work[list[Route]]:
        """The first `most` items, or all if that is 0."""
        routes: list[Route] = []
        squares = 0
        for next_route in (yield from self.lists(case)):
            while route := (yield from next_route()):
                routes.append(route)
                squares += len(route) if self.spelling else case.board.area
                require_printable(2 * squares)
                if len(routes) == most:
                    return routes
                reserve(squares * _BYTES_A_SQUARE // (8 if self.is_tour else 1))
                yield None
            yield None
        return routes

    def solve(self, case: Case) -> Work[_Items | None]:
        routes = yield from self._first_routes(case, self.most)
        is_counted = len(routes) == self.most and "{count}" in self.frame
        total = (yield from self.count(case)) if is_counted else len(routes)
        return _Items(routes, total) if routes else None

    def write(self, answer: _Items, case: Case, convention: Convention) -> Work[str]:
        items = []
        for index, route in enumerate(answer.routes, 1):
            item = yield from self.path_text(route, case, convention)
            items.append(filled(self.item, item=item, index=index, moves=len(route) - 1))
            yield index / len(answer.routes)
        total = to_decimal(answer.total % case.modulus if case.modulus else answer.total)
        return filled(self.frame, items=self.gap.join(items), count=total)

    def draw(self, case: Case) -> Work[Picture]:
        routes = yield from self._first_routes(case, 1)
        return self._picture(routes[0] if routes else (), case)

    def _picture(self, route: Route, case: Case) -> Picture:
        start = case.start if self.needs else None
        goal = case.goal if "goal" in self.needs else None
        picture = Picture(case.board, route[0] if route else start, goal, route)
        return picture._replace(first=self.first, is_tour=True) if self.is_tour else picture

    def _scan_lists(self, text: str, case: Case, speller: Speller) -> Work[_Scan]:
        values, width, board = speller.values(text), len(speller.fields), case.board

        def attempt(at: int) -> Work[_Attempt]:
            square = speller.square_at(values, at)
            if not square or not board.is_free(square) or (self.needs and square != case.start):
                return (), None, 0
            route = [square]
            while not self.is_whole(route, case) and len(route) <= board.area:
                square = speller.square_at(values, at + width * len(route))
                if not square or board.objection(route[-1], square):
                    if len(route) < (2 if self.needs else _SURELY_BEGUN):
                        return (), None, 0
                    route += [square] if square else []
                    break
                route.append(square)
            return route, (yield from self.objection(route, case)), width * len(route)

        return _scanned(len(values), width, attempt)

    def _scan_grids(self, text: str, case: Case, first: int) -> Work[_Scan]:
        numbers = [int(digits[:20]) for digits in re.findall(r"(?:(?<!\w)-)?[0-9]+", plain(text))]
        area = case.board.area

        def attempt(at: int) -> Work[_Attempt]:
            grid = numbers[at : at + area]
            if len(grid) < area:
                return (), None, 0
            if route := in_order(grid, first, case.board.cols):
                return route, (yield from self.objection(route, case)), area
            is_a_grid = 2 * len(set(grid) & set(range(area + 1))) > area
            return (), Note("not_in_order", first=first) if is_a_grid else None, 0

        return _scanned(len(numbers), area - 1, attempt)

    def _scans(self, text: str, case: Case, convention: Convention) -> Iterator[Work[_Scan]]:
        """The ways to read `text`: as the problem writes it, then in any other accepted layout."""
        if self.spelling:
            yield self._scan_lists(text, case, Speller(self.spelling, convention, case.board))
        else:
            yield self._scan_grids(text, case, self.first)
        if self.takes_any_layout and self.is_tour:
            for first in self.first, 1 - self.first:
                yield self._scan_grids(text, case, first)
            for base in convention.base, 1 - convention.base:
                speller = Speller(Spelling(), convention._replace(base=base), case.board)
                yield self._scan_lists(text, case, speller)

    def _scan(self, text: str, case: Case, convention: Convention) -> Work[_Scan]:
        """The first reading that finds a valid item, or else the one that gets furthest."""
        scans = []
        for work in self._scans(text, case, convention):
            scans.append((yield from work))
            if scans[-1].routes:
                return scans[-1]
        return max(scans, key=lambda scan: len(scan.broken))

    def consider(self, text: str, case: Case, convention: Convention) -> Work[Alternative]:
        routes, fault, broken = yield from self._scan(text, case, convention)
        numbers: dict[tuple[Square, ...], int] = {}
        for number, route in enumerate(routes, 1):
            if (earlier := numbers.setdefault(tuple(route), number)) != number:
                twice = Note("listed_twice", a=earlier, b=number)
                return Alternative(None, twice, self._picture(route, case))
        if fault:
            shown = [square for square in broken if square in case.board]
            note = Note("listed_wrongly", number=len(routes) + 1, why=fault)
            return Alternative(None, note, self._picture(shown, case))
        if not routes:
            return Alternative(None, Note("none_listed"))
        expected = yield from self.solve(case)
        if expected is None or self.accepts == "any number" or len(routes) == len(expected.routes):
            return Alternative(_Items(routes, expected.total if expected else 0))
        note = Note("listed_count", count=len(routes), want=len(expected.routes))
        missing = next((route for route in expected.routes if tuple(route) not in numbers), ())
        if self.most:
            return Alternative(None, note)
        return Alternative(None, Note("one_missing", note=note), self._picture(missing, case))

    def is_small(self, case: Case) -> bool:
        """Whether plain backtracking gets through all items soon."""
        return case.board.free_area <= 20

    def is_practical(self, case: Case) -> bool:
        if searched_part(case).area > 10_000 or not self.is_small(case):
            return False
        return 0 < self.most <= _MOST_TESTED or finish(self.count(case)) <= _MOST_TESTED


class EveryRoute(Listing, name="routes", rarity=1):
    """The routes from start to goal that repeat no square."""

    def lists(self, case: Case) -> Work[Iterable[NextRoute]]:
        return done([RouteList(*case[:3]).next_route])

    def count(self, case: Case) -> Work[int]:
        return count_of_routes(case._replace(modulus=0))

    def is_small(self, case: Case) -> bool:
        return case.board.area <= 150 if heading_of(case.board.steps) else super().is_small(case)


class EveryShortestRoute(Listing, name="shortest-routes", rarity=1):
    """The routes from start to goal with the fewest moves."""

    def admit(self, case: Case) -> None:
        self.admit_grid(case)
        Way().admit(case)

    def lists(self, case: Case) -> Work[Iterable[NextRoute]]:
        routes = yield from routes_of((yield from survey_of_case(case)))
        numbers = iter(range(min(routes.count, MAX_BYTES)))

        def next_route() -> Work[Route | None]:
            number = next(numbers, None)
            return None if number is None else (yield from routes.nth_work(number))

        return [next_route]

    def count(self, case: Case) -> Work[int]:
        return (yield from routes_of((yield from survey_of_case(case)), count_only=True)).count

    def objection(self, route: Route, case: Case) -> Work[Note | None]:
        if fault := (yield from super().objection(route, case)):
            return fault
        fewest, moves = (yield from survey_of_case(case)).distance, len(route) - 1
        return None if moves == fewest else Note("not_shortest", moves=moves, fewest=fewest)

    def is_small(self, case: Case) -> bool:
        return True


class EveryRoundTrip(Listing, name="round-trips"):
    """The routes that return to the start, and repeat no other square."""

    needs = ("start",)

    def lists(self, case: Case) -> Work[Iterable[NextRoute]]:
        return done([RouteList(case.board, case.start, None).next_route])

    def count(self, case: Case) -> Work[int]:
        return count_unrepeated(case.board, case.start, None)

    def is_whole(self, route: Route, case: Case) -> bool:
        return len(route) > 1 and route[-1] == case.start


class EveryTour(Listing, name="tours", rarity=1):
    """The tours from the start or from `anywhere`; all, or just the `closed` ones."""

    options = f"{Listing.options} anywhere closed"
    prints_grid = True
    is_tour = needs_backtracking = True
    needs = ("start",)

    def lists(self, case: Case) -> Work[Iterable[NextRoute]]:
        from horsepath.tours.listing import TourList

        starts = starts_of(case, self.anywhere)
        return done(TourList(case.board, start, closed=self.closed).next_tour for start in starts)

    def count(self, case: Case) -> Work[int]:
        return count_of_tours(case, self.anywhere, self.closed)

    def objection(self, route: Route, case: Case) -> Work[Note | None]:
        start = None if self.anywhere else case.start
        verdict = yield from check_tour_work(case.board, route, start, None, self.closed)
        return None if verdict.ok else verdict.note

    def is_whole(self, route: Route, case: Case) -> bool:
        return len(route) == case.board.free_area

    def is_small(self, case: Case) -> bool:
        is_first_few = self.most and "{count}" not in self.frame
        return case.board.free_area <= (64 if is_first_few else 25)
