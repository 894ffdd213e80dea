"""马踏棋盘: a tour by backtracking on a stack, guided by Warnsdorff's rule."""

from horsepath.board import Board, Square
from horsepath.lessons.lesson import StackLesson, Steps
from horsepath.lessons.structures import Frame, Stack


class Warnsdorff(StackLesson):
    """Go to the free square with the fewest exits; at a dead end, pop and try the next.

    Without `greedy` it is plain backtracking. Without `backtracks` it stops at the first dead
    end. It goes on until it has found `tours` tours.
    """

    rests = frozenset({"fewest_exits", "first_free", "dead_end"})

    def __init__(
        self,
        board: Board,
        start: Square,
        greedy: bool = True,
        backtracks: bool = True,
        tours: int = 1,
    ) -> None:
        self.greedy, self.backtracks, self.tours = greedy, backtracks, tours
        super().__init__(board, start)

    def begin(self) -> None:
        self.free = set(self.board.free_squares())
        self.total = len(self.free)
        self.stack = Stack(self.total)
        self.enter(self.start)

    def exits(self, square: Square | None) -> int:
        """How many free squares are one move from `square`."""
        return len(self.free.intersection(self.targets[square])) if square else 0

    def enter(self, square: Square) -> None:
        """Push `square`, with its free directions in the order in which to try them."""
        self.free.remove(square)
        targets = self.targets[square]
        choices = [d for d, target in enumerate(targets) if target in self.free]
        if self.greedy:
            choices.sort(key=lambda d: self.exits(targets[d]))  # ties keep the moves' order
        self.stack.push(Frame(square, tuple(choices)))

    def run(self) -> Steps:
        stack = self.stack
        while not stack.is_empty():
            frame = stack.peek()
            if stack.top + 1 == self.total:
                self.answer = (self.answer or 0) + 1
                yield "tour", {"here": frame.square, "number": self.answer}
                if self.answer == self.tours:
                    return
            if frame.has_more():
                there = self.next_square(frame)
                self.enter(there)
                event = "fewest_exits" if self.greedy else "first_free"
                yield event, {"here": there, "exits": len(stack.peek().choices)}
            elif self.backtracks:
                self.free.add(stack.pop().square)
                yield "dead_end", {"here": frame.square}
            else:
                self.gave_up = True
                yield "stuck_for_good", {"here": frame.square, "count": stack.top + 1}
                return

    def numbers(self) -> dict[Square, int]:
        return {square: number for number, square in enumerate(self.route(), 1)}
