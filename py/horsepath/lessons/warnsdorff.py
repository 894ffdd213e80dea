"""马踏棋盘: a tour by backtracking on a stack, guided by Warnsdorff's rule."""

from horsepath.board import Square
from horsepath.errors import Note
from horsepath.lessons.lesson import Steps, TourLesson, Values, at


class Warnsdorff(TourLesson):
    """Go to the free square with the fewest exits; at a dead end, pop and try the next.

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
