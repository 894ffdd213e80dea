"""Depth-first search over every route that repeats no square, cut off by the best so far."""

from collections.abc import Sequence

from horsepath.board import Square
from horsepath.lessons.lesson import FAR, StackLesson, Steps, Values, at


class DepthFirstBound(StackLesson):
    """Each push is one call of the usual recursive function, and each pop its return."""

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
