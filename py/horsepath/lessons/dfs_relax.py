"""Depth-first search that writes its depth on a square only where that is an improvement."""

from horsepath.board import Square
from horsepath.lessons.lesson import StackLesson, Steps, Values, at


class DepthFirstRelax(StackLesson):
    """A square is entered again each time a shorter way to it is found."""

    name = order = "dfs-relax"
    checkpoints = "write", "improve", "no_gain", "pop"

    def begin(self) -> None:
        super().begin()
        self.depth = {self.start: 0}
        self.calls = 1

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

    def numbers(self) -> dict[Square, int]:
        return self.depth

    def variables(self, event: str, values: Values) -> Values:
        here = values.get("here", self.start)
        if event in ("begin", "pop"):
            return {**at(here), "top": self.top}
        move = self.move(self.stack[-1 if event == "no_gain" else -2], here)
        return {**move, "depth[nr][nc]": self.depth[here], "top": self.top}

    def counters(self) -> dict[str, int]:
        return {"writes": self.pushes, "calls": self.calls, **super().counters()}
