"""Questions that list every route, round trip or tour; and judging someone else's list."""

import re
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Literal, NamedTuple

from horsepath.board import Board, Square, Window
from horsepath.errors import Note
from horsepath.judges.case import Case
from horsepath.judges.questions import Alternative, Question, require_printable
from horsepath.judges.questions.counts import AllRoutes, RoundTrips
from horsepath.judges.questions.distances import RouteCount, part_between, survey_of_case
from horsepath.judges.questions.paths import PathQuestion, in_order
from horsepath.judges.questions.spelling import Speller, Spelling, filled
from horsepath.judges.questions.tours import TourCount, starts_of
from horsepath.notation.squares import Convention
from horsepath.notation.text import plain
from horsepath.numerals import to_decimal
from horsepath.pictures import Picture
from horsepath.routes.checking import first_bad_move
from horsepath.routes.unrepeated import Maze
from horsepath.routes.walks import heading_of
from horsepath.tours.checking import check_tour_work
from horsepath.work import Search, Work, finish, next_found, reserve

Item = Sequence[Square]
"""One route or tour of a list."""
ItemReader = Callable[[int], tuple[Item, int] | None]
"""Returns the item that begins at this value of an output, and how many values it takes up."""

_MOST_TESTED = 500  # items in a case of test data
_BYTES_A_SQUARE = 80
_SURELY_BEGUN = 6  # So many squares joined by legal moves are no accident, wherever they start.


class _Scan(NamedTuple):
    """The valid items in an output, up to the first that is `broken`; and that one's `fault`."""

    items: list[Item]
    fault: Note | None = None
    broken: Item = ()


class ListQuestion(PathQuestion):
    """Lists all routes, or the first `most`. Each fills the template `item`; `gap` joins them.

    The frame's `{count}` is of them all, listed or not.
    """

    answer = "routes"
    options = f"{PathQuestion.options} item gap most accepts"
    item = "{item}"
    gap = "\n"
    most = 0
    accepts: Literal["any order", "one order", "any layout", "any number"] = "any order"
    """What else is right: "any layout" is also any order, and "any number" also any layout."""
    most_generated = 5
    is_tour = False
    counter: ClassVar[type[Question]]
    """The question that asks how many items there are."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.has_many_answers = self.accepts != "one order"
        self.is_exercise = self.takes_any_layout = self.accepts in ("any layout", "any number")

    def search(self, case: Case) -> Search[Item]:
        """Yields each item in the order of backtracking, and its progress in between."""
        return Maze(case.board, case.start, self.ends(case)[1]).routes()

    def count(self, case: Case) -> Work[int]:
        counter = self.counter(anywhere=self.anywhere, closed=self.closed)
        return counter.solve(case._replace(modulus=0))

    def is_whole(self, route: Item, case: Case) -> bool:
        """Whether an item that begins with `route` ends there."""
        return route[-1] == case.goal

    def objection(self, route: Item, case: Case) -> Work[Note | None]:
        """Returns why `route` does not belong in the list, or None if it does."""
        if route[0] != case.start:
            return Note("wrong_start", square=route[0], start=case.start)
        if (fault := (yield from first_bad_move(case.board, route))) is not None:
            return fault.note
        visit: dict[Square, int] = {}
        end = self.ends(case)[1] or case.start
        for at, square in enumerate(route[:-1] if end == case.start else route, 1):
            if visit.setdefault(square, at) != at:
                return Note("visited_twice", square=square, a=visit[square], b=at)
        return None if route[-1] == end else Note("wrong_end", square=route[-1], end=end)

    def solve(self, case: Case) -> Work[tuple[list[Item], int] | None]:
        """Returns the items to print, and how many there are in all."""
        search, items, squares = self.search(case), [], 0
        while item := (yield from next_found(search)):
            items.append(item)
            squares += len(item) if self.spelling else case.board.area
            require_printable(2 * squares)
            if len(items) == self.most:
                is_counted = "{count}" in self.frame
                return items, (yield from self.count(case)) if is_counted else self.most
            reserve(squares * _BYTES_A_SQUARE // (8 if self.is_tour else 1))
            yield None
        return (items, len(items)) if items else None

    def write(self, answer: Any, case: Case, convention: Convention) -> Work[str]:
        (items, total), texts = answer, []
        for index, item in enumerate(items, 1):
            text = yield from self.path_text(item, case, convention)
            texts.append(filled(self.item, item=text, index=index, moves=len(item) - 1))
            yield index / len(items)
        count = to_decimal(total % case.modulus if case.modulus else total)
        return filled(self.frame, items=self.gap.join(texts), count=count)

    def draw(self, case: Case) -> Work[Picture]:
        return self._picture((yield from next_found(self.search(case))) or (), case)

    def _picture(self, route: Item, case: Case) -> Picture:
        start, goal = self.ends(case)
        picture = Picture(case.board, route[0] if route else start, goal, route)
        return picture._replace(first=self.first, is_tour=True) if self.is_tour else picture

    def consider(self, text: str, case: Case, convention: Convention) -> Work[Alternative]:
        items, fault, broken = yield from self._best_scan(text, case, convention)
        numbers: dict[tuple[Square, ...], int] = {}
        for number, item in enumerate(items, 1):
            if (earlier := numbers.setdefault(tuple(item), number)) != number:
                twice = Note("listed_twice", a=earlier, b=number)
                return Alternative(None, twice, self._picture(item, case))
        if fault:
            shown = [square for square in broken if square in case.board]
            note = Note("listed_wrongly", number=len(items) + 1, why=fault)
            return Alternative(None, note, self._picture(shown, case))
        if not items:
            return Alternative(None, Note("none_listed"))
        expected, total = (yield from self.solve(case)) or (items, 0)
        if self.accepts == "any number" or len(items) == len(expected):
            return Alternative((items, total))
        note = Note("listed_count", count=len(items), want=len(expected))
        if self.most:
            return Alternative(None, note)
        missing = next((item for item in expected if tuple(item) not in numbers), ())
        return Alternative(None, Note("one_missing", note=note), self._picture(missing, case))

    def _best_scan(self, text: str, case: Case, convention: Convention) -> Work[_Scan]:
        """Reads `text` as the problem writes it, and in the other accepted layouts."""
        works = [self._scan_grids(text, case, self.first)]
        if self.spelling:
            works = [self._scan_lists(text, case, self.spelling, convention)]
        if self.takes_any_layout and self.is_tour:
            rebased = convention._replace(base=1 - convention.base)
            works += (self._scan_grids(text, case, first) for first in (self.first, 1 - self.first))
            works += (self._scan_lists(text, case, Spelling(), c) for c in (convention, rebased))
        scans = []
        for work in works:
            scans.append((yield from work))
            if scans[-1].items:
                return scans[-1]
        return max(scans, key=lambda scan: len(scan.broken))

    def _scan_lists(
        self, text: str, case: Case, spelling: Spelling, convention: Convention
    ) -> Work[_Scan]:
        speller, board = Speller(spelling, convention, case.board), case.board
        values, width = speller.values(text), len(speller.fields)

        def item_at(at: int) -> tuple[Item, int] | None:
            square = speller.square_at(values, at)
            if not square or not board.is_free(square) or (self.needs and square != case.start):
                return None
            route = [square]
            while not self.is_whole(route, case) and len(route) <= board.area:
                square = speller.square_at(values, at + width * len(route))
                if not square or board.objection(route[-1], square):
                    if len(route) < (2 if self.needs else _SURELY_BEGUN):
                        return None
                    route += [square] if square else []
                    break
                route.append(square)
            return route, width * len(route)

        return (yield from self._scan(case, item_at, len(values), width))

    def _scan_grids(self, text: str, case: Case, first: int) -> Work[_Scan]:
        numbers = [int(digits[:20]) for digits in re.findall(r"(?:(?<!\w)-)?[0-9]+", plain(text))]
        area = case.board.area

        def item_at(at: int) -> tuple[Item, int] | None:
            grid = numbers[at : at + area]
            if route := in_order(grid, first, case.board.cols):
                return route, area
            return ((), area) if 2 * len(set(grid) & set(range(area + 1))) > area else None

        return (yield from self._scan(case, item_at, len(numbers) - area + 1, area - 1))

    def _scan(self, case: Case, item_at: ItemReader, count: int, grace: int) -> Work[_Scan]:
        """Finds the items among `count` values, of which some may be headings, numbers or totals.

        An item is tried at each value in turn; an empty one is a grid that is wrongly numbered. A
        wrong one counts as broken, unless a valid one begins within the next `grace` values.
        """
        scan, at, broken_at = _Scan([]), 0, 0
        misnumbered = Note("not_in_order", first=self.first)
        while at < count and not (scan.fault and at - broken_at > grace):
            yield at / count
            if found := item_at(at):
                item, length = found
                fault = (yield from self.objection(item, case)) if item else misnumbered
                if not fault:
                    scan.items.append(item)
                    scan, at = _Scan(scan.items), at + length
                    continue
                if not scan.fault or len(item) > len(scan.broken):
                    broken_at = broken_at if scan.fault else at
                    scan = _Scan(scan.items, fault, item)
            at += 1
        return scan

    def is_small(self, case: Case) -> bool:
        """Whether plain backtracking gets through all items soon."""
        return case.board.free_area <= 20

    def is_practical(self, case: Case) -> bool:
        if part_between(case).area > 10_000 or not self.is_small(case):
            return False
        return 0 < self.most <= _MOST_TESTED or finish(self.count(case)) <= _MOST_TESTED


class EveryRoute(ListQuestion, name="routes", rarity=1):
    """The routes from start to goal that repeat no square."""

    counter = AllRoutes

    def is_small(self, case: Case) -> bool:
        return case.board.area <= 150 if heading_of(case.board.steps) else super().is_small(case)


class EveryShortestRoute(ListQuestion, name="shortest-routes", rarity=1):
    """The routes from start to goal with the fewest moves."""

    counter = RouteCount

    def searched(self, case: Case) -> Board | Window | None:
        return RouteCount().searched(case)

    def search(self, case: Case) -> Search[Item]:
        routes = yield from (yield from survey_of_case(case)).routes()
        for number in range(routes.count):
            yield (yield from routes.nth_work(number))

    def objection(self, route: Item, case: Case) -> Work[Note | None]:
        if fault := (yield from super().objection(route, case)):
            return fault
        fewest, moves = (yield from survey_of_case(case)).distance, len(route) - 1
        return None if moves == fewest else Note("not_shortest", moves=moves, fewest=fewest)

    def is_small(self, case: Case) -> bool:
        return True


class EveryRoundTrip(ListQuestion, name="round-trips"):
    """The routes that return to the start, and repeat no other square."""

    counter = RoundTrips
    needs = ("start",)

    def is_whole(self, route: Item, case: Case) -> bool:
        return len(route) > 1 and route[-1] == case.start


class EveryTour(ListQuestion, name="tours", rarity=1):
    """The tours from the start or from `anywhere`; all, or just the `closed` ones."""

    counter = TourCount
    options = f"{ListQuestion.options} anywhere closed"
    prints_grid = True
    is_tour = needs_backtracking = True
    needs = ("start",)

    def search(self, case: Case) -> Search[Item]:
        from horsepath.tours.backtracking import tour_search

        for start in starts_of(case, self.anywhere):
            yield from tour_search(case.board, start, None, self.closed)
            yield None

    def objection(self, route: Item, case: Case) -> Work[Note | None]:
        start, _ = self.ends(case)
        verdict = yield from check_tour_work(case.board, route, start, None, self.closed)
        return None if verdict.ok else verdict.note

    def is_whole(self, route: Item, case: Case) -> bool:
        return len(route) == case.board.free_area

    def is_small(self, case: Case) -> bool:
        is_first_few = self.most and "{count}" not in self.frame
        return case.board.free_area <= (64 if is_first_few else 25)
