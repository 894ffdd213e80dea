"""A*: the square that leaves the open list next is the one whose whole route looks shortest."""

from math import ceil

from horsepath.board import Square
from horsepath.lessons.lesson import FrontierLesson, Steps, Values, at


class AStar(FrontierLesson):
    """g is the moves so far, h is never more than the moves to come, and f is their sum.

    One move changes h by at most 1, so a square that has left the list is never improved.
    """

    name = "a-star"
    checkpoints = ("all_tried",)

    def begin(self) -> None:
        super().begin()
        self.reach = max(max(abs(dr), abs(dc)) for dr, dc in self.board.steps)
        self.stride = max(abs(dr) + abs(dc) for dr, dc in self.board.steps)
        self.open_list = [self.start]

    def rating(self, square: Square) -> Values:
        """Returns g, h and f. A move gains at most `reach` along one axis, `stride` along both."""
        a, b = abs(square[0] - self.goal[0]), abs(square[1] - self.goal[1])
        g, h = self.depth[square], max(ceil(max(a, b) / self.reach), ceil((a + b) / self.stride))
        return {"here": square, "g": g, "h": h, "f": g + h}

    def best(self) -> Square:
        """Returns the open square with the least f; of equals, the one that was added last."""
        return min(reversed(self.open_list), key=lambda square: self.rating(square)["f"])

    def run(self) -> Steps:
        open_list, g = self.open_list, self.depth
        while open_list:
            self.here = here = self.best()
            open_list.remove(here)
            if here == self.goal:
                self.answer = g[here]
                yield "take_goal", self.rating(here)
                return
            yield "take", self.rating(here)
            for there in self.moves[here]:
                is_new = there not in g
                if is_new:
                    open_list.append(there)
                    self.peak = max(self.peak, len(open_list))
                if is_new or g[here] + 1 < g[there]:
                    g[there], self.came_from[there] = g[here] + 1, here
                    yield "open" if is_new else "lower", self.rating(there)
            yield "all_tried", {"here": here, "size": len(open_list)}

    def tinted(self) -> list[Square]:
        return self.open_list

    def variables(self, event: str, values: Values) -> Values:
        size = len(self.open_list)
        if event in ("open", "lower"):
            move = self.move(self.here, values["here"])
            return {**move, "g[nr][nc]": values["g"], "h(nr, nc)": values["h"], "size": size}
        rating = self.rating(self.here)
        return {**at(self.here), "g[r][c]": rating["g"], "h(r, c)": rating["h"], "size": size}

    def counters(self) -> dict[str, int]:
        taken = len(self.depth) - len(self.open_list)
        return {"enqueued": len(self.depth), "dequeued": taken, "peak": self.peak}
