"""Questions that list every route, round trip or tour; and judging someone else's list."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from horsepath.board import Square
from horsepath.errors import InputError, Note
from horsepath.judges.case import Case, End
from horsepath.judges.questions import Alternative
from horsepath.judges.questions.counts import count_of_routes
from horsepath.judges.questions.distances import Way, searched_area, survey_of_case
from horsepath.judges.questions.paths import PathQuestion
from horsepath.judges.questions.scanning import Scan, Sought, scan_grids, scan_lists
from horsepath.judges.questions.spelling import Speller, Spelling, filled
from horsepath.judges.questions.tours import count_of_tours, starts_of
from horsepath.notation.squares import Convention
from horsepath.notation.text import MAX_BYTES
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

_MOST_TESTED = 500  # items in a case of test data
_BYTES_A_SQUARE = 80


class _Items(NamedTuple):
    routes: list[Route]
    total: int


class Listing(PathQuestion):
    """Lists all routes, or the first `most`. Each fills the template `item`; `gap` joins them.

    The frame's `{count}` is of them all, listed or not.
    """

    answer = "routes"
    options = f"{PathQuestion.options} item gap most accepts"
    most_generated = 5
    is_tour = False

    def __init__(
        self,
        *,
        item: str = "{item}",
        gap: str = "\n",
        most: int = 0,
        accepts: Accepts = "any order",
        **written: Any,
    ) -> None:
        super().__init__(**written)
        self.item, self.gap, self.most, self.accepts = item, gap, most, accepts
        self.has_many_answers = accepts != "one order"
        self.is_exercise = self.takes_any_layout = accepts in ("any layout", "any number")

    def source(self, case: Case) -> Work[NextRoute]:
        """A function that returns each item in the order of backtracking, and at last None."""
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
        for at, square in enumerate(route[: -1 if self.end_of(case) == case.start else None], 1):
            if visit.setdefault(square, at) != at:
                return Note("visited_twice", square=square, a=visit[square], b=at)
        if route[-1] != self.end_of(case):
            return Note("wrong_end", square=route[-1], end=self.end_of(case))
        return None

    def end_of(self, case: Case) -> Square:
        """Where every item ends."""
        return case.goal

    def is_whole(self, route: Route, case: Case) -> bool:
        """Whether an item that begins with `route` ends there."""
        return route[-1] == case.goal

    def solve(self, case: Case) -> Work[_Items | None]:
        source, squares = (yield from self.source(case)), 0
        routes: list[Route] = []
        while len(routes) != (self.most or None) and (route := (yield from source())):
            routes.append(route)
            squares += len(route) if self.spelling else case.board.area
            if 2 * squares > MAX_BYTES:
                raise InputError("output_limit", megabytes=MAX_BYTES >> 20)
            reserve(squares * _BYTES_A_SQUARE // (1 + 7 * self.is_tour))
            yield None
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
        source = yield from self.source(case)
        return self._picture((yield from source()) or (), case)

    def _picture(self, route: Route, case: Case) -> Picture:
        start = route[0] if route else case.start if self.needs else None
        goal = case.goal if "goal" in self.needs else None
        first = self.first if self.is_tour else 0
        return Picture(case.board, start, goal, route, first=first, is_tour=self.is_tour)

    def _scan(self, text: str, case: Case, convention: Convention) -> Work[Scan]:
        sought = Sought(
            case.board,
            case.start if self.needs else None,
            lambda route: self.is_whole(route, case),
            lambda route: self.objection(route, case),
        )
        ways: list[tuple[Spelling | None, int]] = [(self.spelling, 0)]
        if self.takes_any_layout and self.is_tour:  # Try grids and lists, from either base.
            ways += [(None, 0), (None, 1), (Spelling(), 0), (Spelling(), 1)]
        scans = []
        for spelling, other in ways:
            if spelling:
                counted = convention._replace(base=1 - convention.base) if other else convention
                scan = scan_lists(text, Speller(spelling, counted, case.board), sought)
            else:
                scan = scan_grids(text, 1 - self.first if other else self.first, sought)
            scans.append((yield from scan))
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
        if searched_area(case) > 10_000 or not self.is_small(case):
            return False
        return 0 < self.most <= _MOST_TESTED or finish(self.count(case)) <= _MOST_TESTED


class EveryRoute(Listing, name="routes", rarity=1):
    """The routes from start to goal that repeat no square."""

    def source(self, case: Case) -> Work[NextRoute]:
        return done(RouteList(*case[:3]).next_route)

    def count(self, case: Case) -> Work[int]:
        return count_of_routes(case._replace(modulus=0))

    def is_small(self, case: Case) -> bool:
        return case.board.area <= 150 if heading_of(case.board.steps) else super().is_small(case)


class EveryShortestRoute(Listing, name="shortest-routes", rarity=1):
    """The routes from start to goal with the fewest moves."""

    def admit(self, case: Case) -> None:
        self.admit_grid(case)
        Way().admit(case)

    def source(self, case: Case) -> Work[NextRoute]:
        routes = yield from routes_of((yield from survey_of_case(case)))
        numbers = iter(range(min(routes.count, MAX_BYTES)))

        def following() -> Work[Route | None]:
            number = next(numbers, None)
            return None if number is None else (yield from routes.nth_work(number))

        return following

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

    def source(self, case: Case) -> Work[NextRoute]:
        return done(RouteList(case.board, case.start, None).next_route)

    def count(self, case: Case) -> Work[int]:
        return count_unrepeated(case.board, case.start, None)

    def end_of(self, case: Case) -> Square:
        return case.start

    def is_whole(self, route: Route, case: Case) -> bool:
        return len(route) > 1 and route[-1] == case.start


class EveryTour(Listing, name="tours", rarity=1):
    """The tours from the start or from `anywhere`; all, or just the `closed` ones."""

    options = f"{Listing.options} anywhere closed"
    prints_grid = True
    is_tour = needs_backtracking = True

    def __init__(self, *, closed: bool = False, anywhere: bool = False, **listed: Any) -> None:
        super().__init__(**listed)
        self.closed, self.anywhere = closed, anywhere
        self.needs: tuple[End, ...] = () if anywhere else ("start",)

    def source(self, case: Case) -> Work[NextRoute]:
        from horsepath.tours.listing import TourList

        starts = starts_of(case, self.anywhere)
        lists = (TourList(case.board, start, closed=self.closed) for start in starts)
        current = next(lists, None)

        def following() -> Work[Route | None]:
            nonlocal current
            while current:
                if tour := (yield from current.next_tour()):
                    return tour
                current = next(lists, None)
                yield None
            return None

        return done(following)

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
