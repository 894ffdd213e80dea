"""马走日: counting every tour by recursive backtracking."""

from horsepath.errors import Note
from horsepath.lessons.lesson import Steps, TourLesson, Values, at


class CountTours(TourLesson):
    """The stack is the listing's call stack: a push is a call of `dfs`, and a pop its return."""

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
