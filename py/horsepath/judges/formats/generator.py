"""Random cases that keep within a problem's limits, and a sample made from them."""

from contextlib import suppress
from random import Random
from typing import Literal

from horsepath.board import MAX_SQUARES, Board, Square
from horsepath.errors import HorsepathError, InputError, NoTour
from horsepath.judges.case import Case
from horsepath.judges.formats.builder import CaseBuilder
from horsepath.judges.formats.cursor import Cursor
from horsepath.judges.formats.reader import read_back, read_input
from horsepath.judges.parts import SIZES, SPOTS, Field, Listed, Marks, Row, roles_of
from horsepath.judges.problem import ENDLESS, Problem
from horsepath.pieces import leaper
from horsepath.routes.shortest import distance
from horsepath.work import Work, finish

Scale = Literal["edge", "any", "largest"]
"""An edge case is small, and near the corners."""

_SMALL = 7
_WIDE = 1000
_NARROWED_FROM = 10  # Each unit of shortfall beyond this halves a wide range.
_SHORT_OFFSETS = [(0, 0), (1, 1), (1, 1), (0, 1), (2, 2), (1, 2), (0, 2), (0, 3)]
_USUAL_HORSES = 63  # Each horse costs a search, so only the largest cases fill the board.
_MOST_SEARCHED, _LONGEST_LIST = 2500, 200_000  # squares
# How far values go where the problem states no limit. The reach is on a board without edges.
_USUAL_SIDE, _USUAL_REACH, _USUAL_LIST = 30, 100, 40
_USUAL_NUMBER = {"moves": 10, "length": 10, "modulus": 10_000, "count": 20, "cases": 20}
_SAMPLE_TRIES = 60
_MOST_SAMPLE_CASES = 10_000


class Generator(CaseBuilder):
    """Makes one random case at a `scale`. Its largest values may be `shortfall` below their limits.

    The caller raises `shortfall` each time that a case turns out to be impractical.
    """

    def __init__(self, problem: Problem, random: Random, scale: Scale, shortfall: int = 0) -> None:
        super().__init__(problem, Cursor.over([]))
        self.random, self.scale, self.shortfall = random, scale, shortfall

    def generate(self, like: Case | None = None) -> Work[Case]:
        """Returns a case that can share an input with `like`, or raises an `InputError`."""
        problem = self.problem
        if like and problem.opening:
            self.cursor = Cursor.over(problem.header_of(like))
            yield from self.read(problem.opening)
            problem = problem._replace(opening=())
        for field in problem.fields:  # The size comes first, since squares depend on it.
            if field.role in SIZES or field.role == "corner":
                self._fill_field(field)
        for part in problem.parts:
            if isinstance(part, Row):
                for field in part.fields:
                    if field.role not in SIZES and field.role != "corner":
                        self._fill_field(field)
            elif isinstance(part, Listed):
                yield from self._fill_list(part)
            elif isinstance(part, Marks):
                self._fill_marks(part)
            else:
                self.rows = self.cols = self.random.randint(part.low, part.high)
                self.lists["tour"] = yield from self._tour(may_repeat=False)
        return self.case()

    def _fill_field(self, field: Field) -> None:
        role, low, high, random = field.role, field.low, field.high, self.random
        if role in SPOTS:
            self.put(field, self._spot(field))
        elif role == "leap":
            most = high or low + 4
            most = min(most, low + random.choice((1, 2, 3, 4, most)))
            self.steps = leaper(random.randint(low, most), random.randint(low, most))
        elif role == "skip":
            number = self._between(low, low + 8 if high is None else high)
            self.skipped.append((field.name, str(number)))
        else:
            low = max(low, self.least(field))
            high = _USUAL_NUMBER.get(role, _USUAL_SIDE) if high is None else high
            self.store(field, self._between(low, max(low, high)))

    def _fill_list(self, part: Listed) -> Work[None]:
        area, is_fixed = self.rows * self.cols, part.length == "fixed"
        wanted = part.most if is_fixed else self.counts.get(part.role)
        if (wanted or 0) > min(area, _LONGEST_LIST):
            raise InputError("list_too_long", count=wanted)
        is_obstacle = part.role in ("holes", "pieces")
        if part.role == "tour":
            squares = (yield from self._tour(may_repeat=True))[: part.most or None]
        else:
            fewest, room = (0, area // 3) if is_obstacle else (1, area)
            most = max(fewest, min(part.most or _USUAL_LIST, room))
            is_many_horses = part.role == "horses" and most > _USUAL_HORSES
            most = _USUAL_HORSES if is_many_horses and self.scale != "largest" else most
            length = self._between(fewest, most) if wanted is None else wanted
            spare = 2 if wanted is not None or is_many_horses else 0  # for the start and the goal
            squares = self._scattered(length + spare)[:length]
        if is_obstacle and self.scale == "edge" and "start" in self.spots and squares:
            row, col = self.spots["start"]
            dr, dc = self.random.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
            if self._holds(leg := (row + dr, col + dc)):
                squares[0] = leg
        squares = self.lists[part.role] = sorted(set(squares)) if is_obstacle else squares
        if len(squares) != wanted if is_fixed else not squares and (wanted or not is_obstacle):
            raise InputError("list_ends_early", count=len(squares), want=wanted)

    def _fill_marks(self, part: Marks) -> None:
        roles, random = roles_of(part), self.random
        Board(self.rows, self.cols).require_searchable()
        ends = {role: self._any_square() for role in ("goal", "start") if role in roles}
        if len(set(ends.values())) < len(ends):
            raise InputError("square_shared")
        self.spots.update(ends.items())
        taken: set[Square] = set()
        for role in filter(roles.__contains__, ("horses", "goals", "holes", "pieces")):
            count = random.randint(1, 6)
            if role in ("holes", "pieces"):
                count = int(self.rows * self.cols * random.choice((0, 0.1, 0.2, 0.4)))
            self.lists[role] = sorted(set(self._scattered(count)) - taken)
            taken.update(self.lists[role])
        if budgets := part.marks_for("budget"):
            self.budgets = [int(random.choice(budgets)) for _ in self.lists["horses"]]

    def _holds(self, square: Square) -> bool:
        return 0 <= square[0] < self.rows and 0 <= square[1] < self.cols

    def _between(self, low: int, high: int) -> int:
        """Returns a number within these limits. After many impractical cases, wide ones narrow."""
        if high - low > _WIDE:
            high = low + max(_SMALL, (high - low) >> max(0, self.shortfall - _NARROWED_FROM))
        if self.scale == "largest":
            return self.random.randint(max(low, high - self.shortfall), high)
        return self.random.randint(low, min(high, low + _SMALL) if self.scale == "edge" else high)

    def _spot(self, field: Field) -> Square:
        """Returns a square for `field`. In an edge case, the goal is often close to the start."""
        base = self.problem.base
        if field.high is not None:
            return self._square_within(field.role, field.low, field.high)
        if field.role == "corner":
            return self._square_within(field.role, base, base + _USUAL_SIDE - 1)
        if (self.rows, self.cols) == ENDLESS:
            low = -_USUAL_REACH if self.problem.origin else base
            return self._square_within(field.role, low, _USUAL_REACH)
        start = self.spots.get("start")
        if start and self.scale == "edge" and field.role == "goal" and self.random.random() < 0.7:
            # These are the short distances that formulas get wrong.
            dr, dc = self.random.choice(_SHORT_OFFSETS)[:: self.random.choice((-1, 1))]
            around = ((start[0] + a * dr, start[1] + b * dc) for a in (-1, 1) for b in (-1, 1))
            if near := list(filter(self._holds, around)):
                return self.random.choice(near)
        return self._any_square()

    def _square_within(self, role: str, low: int, high: int) -> Square:
        """Returns a square whose two coordinates are written as `low` to `high`."""
        base = self.convention.base
        row, col = (max(0, self._coordinate(role, low, high) - base) for _ in range(2))
        if role in ("start", "goal"):
            row, col = min(row, self.rows - 1), min(col, self.cols - 1)
        if min(row, col) + base < low:  # The board is too small for these limits.
            raise InputError("cannot_generate")
        return row, col

    def _coordinate(self, role: str, low: int, high: int) -> int:
        if low < 0 and self.scale == "edge":
            return max(low, min(self.random.randint(-3, 3), high))
        if role == "horse" and self.scale != "edge":
            return self.random.randint(low, high)
        is_halved = self.problem.allows and low <= high // 2  # Extremes would break a promise.
        number = self._between(low, high // 2 if is_halved else high)
        return number * self.random.choice((-1, 1)) if low == -high else number

    def _any_square(self) -> Square:
        """Returns a square of the board: mostly near a corner, unless the scale is "any"."""
        random, sides = self.random, (self.rows, self.cols)
        if self.scale == "any" or random.random() < 0.2:
            reach = _SMALL + 5 if self.scale == "edge" else max(sides)
            row, col = (random.randrange(min(side, reach)) for side in sides)
        else:
            insets = [(side - 1, min(random.choice((0, 0, 0, 1, 2)), side - 1)) for side in sides]
            row, col = (random.choice((inset, last - inset)) for last, inset in insets)
        return row, col

    def _scattered(self, count: int) -> list[Square]:
        """Returns up to `count` different squares on which nothing stands yet."""
        area, origin, random = self.rows * self.cols, self.problem.origin, self.random
        taken = {*self.spots.values(), *self.problem.holes}
        if (self.rows, self.cols) == ENDLESS:  # Only squares near the others could matter.
            centres = [*self.spots.values()] or [(origin, origin)]
            reach = 3 if self.scale == "edge" else 2 * _SMALL
            near = (
                (abs(row + random.randint(-reach, reach)), abs(col + random.randint(-reach, reach)))
                for row, col in random.choices(centres, k=count)
            )
            return sorted(set(filter(self._holds, near)) - taken)
        if area > MAX_SQUARES:  # which may be more than a `range` can hold
            places = sorted({random.randrange(area) for _ in range(count)})
        else:
            places = random.sample(range(area), min(count, area))
        return [square for at in places if (square := divmod(at, self.cols)) not in taken]

    def _tour(self, may_repeat: bool) -> Work[list[Square]]:
        """Returns a random tour, which is sometimes made invalid on purpose."""
        from horsepath.tours.finding import tour_work

        random, board = self.random, Board(self.rows, self.cols)
        if board.area > _MOST_SEARCHED:
            raise InputError("list_too_long", count=board.area)
        start = (0, 0) if random.random() < 0.6 else self._any_square()
        end = None if random.random() < 0.5 else self._any_square()
        try:
            squares = list((yield from tour_work(board, start, end=end, seed=random.randrange(20))))
        except (InputError, NoTour):
            squares = random.sample(list(board.free_squares()), board.area)
        a, b = random.choices(range(len(squares)), k=2)
        flaw = random.randrange(6)
        if flaw == 0:
            squares[a], squares[b] = squares[b], squares[a]
        elif flaw == 1 and may_repeat:
            squares = squares[:2] * (board.area // 2)  # Every move is legal, and it closes.
        return squares


def _merits(problem: Problem, case: Case) -> tuple[bool, ...]:
    """Returns which qualities of a good sample `case` has, the most important first."""
    board, needs = case.board, problem.question.needs
    is_small = board.is_plain or board.area <= _MOST_SEARCHED
    needs_route = needs == ("start", "goal") and is_small
    return (
        not problem.allows or problem.allows(case),
        not problem.most_tested or board.area <= problem.most_tested,
        problem.question.is_practical(case),
        not needs_route or bool(distance(*case[:3])),
        bool(problem.size) or min(board.rows, board.cols) >= 5,
    )


def sample_for(problem: Problem) -> str:
    """Returns the problem's own sample if it is valid, or else a small one, always the same."""
    random = Random(0)
    with suppress(HorsepathError):
        if finish(read_input(problem, problem.sample)).cases:
            return problem.sample
    best: dict[tuple[bool, ...], Case] = {}
    for _ in range(_SAMPLE_TRIES):
        with suppress(HorsepathError):
            case = finish(Generator(problem, random, "edge").generate())
            if not problem.ends_input(case) and finish(read_back(problem, case, problem))[1]:
                best.setdefault(_merits(problem, case), case)
        if best and all(max(best)):
            break
    if not best or problem.cases.fewest > _MOST_SAMPLE_CASES:
        return ""
    return problem.written([best[max(best)]] * problem.cases.fewest)
