"""The searches that take squares from a queue: in order of arrival, or the most promising first."""

from collections import deque
from math import ceil

from horsepath.board import Square
from horsepath.lessons.lesson import Lesson, Steps, Values, at

ROOM_WITHOUT_MARKS = 200_000  # slots of the queue


class FrontierLesson(Lesson):
    """A search that expands one waiting square at a time, and records how each was reached."""

    order = "bfs"

    def begin(self) -> None:
        self.came_from: dict[Square, Square] = {}
        self.here = self.start
        self.peak = 1

    def route(self) -> list[Square]:
        route = [self.here]
        while route[-1] != self.start:
            route.append(self.came_from[route[-1]])
        return route[::-1]


class BreadthFirst(FrontierLesson):
    """Squares leave the queue in the order of their distance.

    With `marks` off it forgets to mark squares as they are queued, as students often do.
    The listing's queue is a circular array of `size` slots, of which one always stays empty.
    """

    name = "bfs"
    switches = ("marks",)
    checkpoints = ("expanded",)
    marks = True

    def begin(self) -> None:
        super().begin()
        self.size = 1 + (self.board.area if self.marks else ROOM_WITHOUT_MARKS)
        self.queue = deque([(self.start, 0)])
        self.enqueued, self.dequeued = 1, 0

    def run(self) -> Steps:
        queue = self.queue
        while queue:
            here, depth = queue.popleft()
            self.here = here
            self.dequeued += 1
            if here == self.goal:
                self.answer = depth
                yield "arrive", {"here": here, "depth": depth}
                return
            yield "dequeue", {"here": here, "depth": depth}
            for there in self.moves[here]:
                is_new = there not in self.depth
                if self.marks and not is_new:
                    continue
                if len(queue) == self.size - 1:
                    self.gave_up = True
                    yield "overflow", {"size": len(queue)}
                    return
                if is_new:
                    self.depth[there], self.came_from[there] = depth + 1, here
                queue.append((there, depth + 1))
                self.enqueued += 1
                self.peak = max(self.peak, len(queue))
                yield "enqueue" if is_new else "enqueue_again", {"here": there, "depth": depth + 1}
            yield "expanded", {"here": here, "size": len(queue)}

    def variables(self, event: str, values: Values) -> Values:
        ends = {"front": self.dequeued % self.size, "rear": self.enqueued % self.size}
        if event in ("enqueue", "enqueue_again"):
            return {**self.move(self.here, values["here"]), "step": values["depth"] - 1, **ends}
        step = {"step": values["depth"]} if "depth" in values else {}
        return {**at(self.here), **step, **ends}

    def counters(self) -> dict[str, int]:
        return {"enqueued": self.enqueued, "dequeued": self.dequeued, "peak": self.peak}


class AStar(FrontierLesson):
    """The square that leaves the open list next is the one whose whole route looks shortest.

    g is the moves so far, h is never more than the moves to come, and f is their sum.
    One move changes h by at most 1, so a square that has left the list is never improved.
    """

    name = "a-star"
    checkpoints = ("all_tried",)

    def begin(self) -> None:
        super().begin()
        self.reach = self.board.mover.reach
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
