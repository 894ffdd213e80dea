"""The depth-first searches: two for a shortest route, and two for tours."""

from collections.abc import Sequence

from horsepath.board import Square
from horsepath.errors import Note
from horsepath.lessons.lesson import FAR, Lesson, Steps, Values, at


class StackLesson(Lesson):
    """A depth-first search, whose stack is the route so far."""

    def begin(self) -> None:
        self.stack: list[Square] = []
        self.on_route: set[Square] = set()
        self.choices = dict(self.moves)  # each square's targets, in the order in which to try them
        self.tried: list[int] = []  # how many of its choices each square of the stack has tried
        self.pushes = self.peak = 0
        self.push(self.start)

    @property
    def top(self) -> int:
        return len(self.stack) - 1

    def push(self, square: Square) -> None:
        self.stack.append(square)
        self.on_route.add(square)
        self.tried.append(0)
        self.pushes += 1
        self.peak = max(self.peak, len(self.stack))

    def pop(self) -> None:
        self.on_route.remove(self.stack.pop())
        self.tried.pop()

    def next_choice(self) -> Square | None:
        """Returns the next square to try from the top of the stack, and counts it as tried."""
        choices, tried = self.choices[self.stack[-1]], self.tried[-1]
        if tried == len(choices):
            return None
        self.tried[-1] += 1
        return choices[tried]

    def route(self) -> list[Square]:
        return self.stack.copy()

    def counters(self) -> dict[str, int]:
        return {"pushes": self.pushes, "pops": self.pushes - len(self.stack), "peak": self.peak}


class DepthFirstBound(StackLesson):
    """Tries every route that repeats no square, and cuts off those longer than the best so far."""

    name = order = "dfs-bound"
    example = (10, 9), (2, 2), (5, 2)
    checkpoints = "push", "pop", "too_deep", "better", "as_good"
    best_route: Sequence[Square] = ()

    def run(self) -> Steps:
        stack = self.stack
        while stack:
            here, depth, best = stack[-1], len(stack) - 1, self.answer
            if best is not None and depth > best:
                self.pop()
                yield "too_deep", {"here": here, "depth": depth, "best": best}
            elif here == self.goal:
                self.answer, self.best_route = depth, self.route()
                self.pop()
                yield "as_good" if depth == best else "better", {"here": here, "depth": depth}
            elif (there := self.next_choice()) is None:
                self.pop()
                yield "pop", {"here": here}
            elif there not in self.on_route:
                self.push(there)
                yield "push", {"here": there, "depth": depth + 1}

    def route(self) -> list[Square]:
        return list(self.stack or self.best_route)

    def variables(self, event: str, values: Values) -> Values:
        here = values.get("here", self.start)
        where = self.move(self.stack[-2], here) if event == "push" else at(here)
        return {**where, "top": self.top, "best": FAR if self.answer is None else self.answer}


class DepthFirstRelax(StackLesson):
    """Writes its depth on a square, and enters it again each time that it finds a shorter way."""

    name = order = "dfs-relax"
    checkpoints = "write", "improve", "no_gain", "pop"
    calls = 1

    def run(self) -> Steps:
        while self.stack:
            here, depth = self.stack[-1], len(self.stack)
            if (there := self.next_choice()) is None:
                self.pop()
                self.answer = self.depth.get(self.goal)
                yield "pop", {"here": here}
                continue
            self.calls += 1
            old = self.depth.get(there)
            if old is not None and old <= depth:
                yield "no_gain", {"here": there, "depth": depth, "old": old}
                continue
            self.depth[there] = depth
            self.push(there)
            yield "write" if old is None else "improve", {"here": there, "depth": depth, "old": old}

    def variables(self, event: str, values: Values) -> Values:
        here = values.get("here", self.start)
        if event in ("begin", "pop"):
            return {**at(here), "top": self.top}
        move = self.move(self.stack[-1 if event == "no_gain" else -2], here)
        return {**move, "depth[nr][nc]": self.depth[here], "top": self.top}

    def counters(self) -> dict[str, int]:
        return {"writes": self.pushes, "calls": self.calls, **super().counters()}


class TourLesson(StackLesson):
    """A depth-first search that must visit every free square, and so never captures."""

    def begin(self) -> None:
        for square, targets in self.moves.items():
            self.moves[square] = list(filter(self.board.is_free, targets))
        self.total = self.board.free_area
        super().begin()

    def numbers(self) -> dict[Square, int]:
        return {square: number for number, square in enumerate(self.stack, 1)}


class Warnsdorff(TourLesson):
    """马踏棋盘: go to the free square with the fewest exits; at a dead end, pop and try the next.

    With `table` the exits are those of the empty board. Without `greedy` it is plain
    backtracking. Without `backtracks` it stops at the first dead end. It goes on until it has
    found `tours` tours, or all of them if that is 0.
    """

    name, asks, order = "warnsdorff", "tour", "lab"
    example = (8, 8), (0, 0), None
    switches = "greedy", "table", "backtracks", "tours"
    checkpoints = "fewest_exits", "least_weight", "first_free", "dead_end", "leave_tour"
    greedy, table, backtracks, tours = True, False, True, 1

    def begin(self) -> None:
        self.table = self.greedy and self.table
        self.goes_on = self.backtracks and self.tours != 1
        super().begin()

    def unvisited(self, square: Square) -> list[Square]:
        return [there for there in self.moves[square] if there not in self.on_route]

    def exits(self, square: Square) -> int:
        return len(self.moves[square] if self.table else self.unvisited(square))

    def push(self, square: Square) -> None:
        super().push(square)
        self.choices[square] = self.unvisited(square)
        if self.greedy:
            self.choices[square].sort(key=self.exits)  # Ties keep the order of the moves.

    def run(self) -> Steps:
        choice = "least_weight" if self.table else "fewest_exits"
        while self.stack:
            here = self.stack[-1]
            if is_tour := len(self.stack) == self.total:
                self.answer = (self.answer or 0) + 1
                yield "tour", {"here": here, "number": self.answer}
                if self.answer == self.tours:
                    return
            if there := self.next_choice():
                self.push(there)
                exits = len(self.moves[there] if self.table else self.choices[there])
                yield choice if self.greedy else "first_free", {"here": there, "exits": exits}
            elif self.backtracks:
                self.pop()
                yield "leave_tour" if is_tour else "dead_end", {"here": here}
            else:
                self.gave_up = True
                if not is_tour:
                    yield "stuck_for_good", {"here": here, "count": len(self.stack)}
                return

    def variables(self, event: str, values: Values) -> Values:
        if "exits" not in values:
            found = {"found": self.answer or 0} if self.goes_on else {}
            return {**at(values.get("here", self.start)), "top": self.top, **found}
        rank = "weight[nr][nc]" if self.table else "exits(nr, nc)"
        ranked = {rank: values["exits"]} if self.greedy else {}
        return {**self.move(*self.stack[-2:]), **ranked, "top": self.top}

    def outcome(self) -> Note:
        if not self.answer:
            return super().outcome()
        return Note("lesson_tour" if self.stack else "lesson_all_tours", number=self.answer)


class CountTours(TourLesson):
    """马走日: counts every tour. A push is a call of the listing's `dfs`, and a pop its return."""

    name, asks = "count-tours", "tours"
    example = (5, 4), (0, 0), None
    checkpoints = "call", "return"
    count = 0

    def run(self) -> Steps:
        while self.stack:
            here = self.stack[-1]
            if len(self.stack) == self.total and not self.tried[-1]:
                self.count += 1
                yield "counted", {"here": here, "number": self.count}
            if (there := self.next_choice()) is None:
                self.pop()
                self.answer = None if self.stack else self.count
                yield "return", {"here": here}
            elif there not in self.on_route:
                self.push(there)
                yield "call", {"here": there, "number": len(self.stack)}

    def variables(self, event: str, values: Values) -> Values:
        step = len(self.stack) + (event == "return")
        return {**at(values.get("here", self.start)), "step": step, "count": self.count}

    def outcome(self) -> Note:
        return Note("lesson_tour_count", count=self.count)

    def counters(self) -> dict[str, int]:
        return {"calls": self.pushes, "tours": self.count, "peak": self.peak}
