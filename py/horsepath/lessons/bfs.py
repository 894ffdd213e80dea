"""Breadth-first search: squares leave the queue in the order of their distance."""

from collections import deque

from horsepath.lessons.lesson import FrontierLesson, Steps, Values, at

ROOM_WITHOUT_MARKS = 200_000


class BreadthFirst(FrontierLesson):
    """With `marks` off it forgets to mark squares as they are queued, as students often do.

    The listing's queue is a circular array of `size` slots, of which one always stays empty.
    """

    name = "bfs"
    switches = ("marks",)
    checkpoints = ("expanded",)
    pop_events = "dequeue", "arrive"
    marks = True

    def begin(self) -> None:
        super().begin()
        self.size = 1 + (self.board.area if self.marks else ROOM_WITHOUT_MARKS)
        self.queue = deque([(self.start, 0)])
        self.dequeued = 0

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
                self.peak = max(self.peak, len(queue))
                yield "enqueue" if is_new else "enqueue_again", {"here": there, "depth": depth + 1}
            yield "expanded", {"here": here, "size": len(queue)}

    def ends(self) -> dict[str, int]:
        """Returns the indices of the circular array's two ends."""
        enqueued = self.dequeued + len(self.queue)
        return {"front": self.dequeued % self.size, "rear": enqueued % self.size}

    def variables(self, event: str, values: Values) -> Values:
        if event in ("enqueue", "enqueue_again"):
            move = self.move(self.here, values["here"])
            return {**move, "step": values["depth"] - 1, **self.ends()}
        step = {"step": values["depth"]} if "depth" in values else {}
        return {**at(self.here), **step, **self.ends()}

    def settings(self) -> Values:
        return {"marks": self.marks, "size": self.size}

    def counters(self) -> dict[str, int]:
        enqueued = self.dequeued + len(self.queue)
        return {"enqueued": enqueued, "dequeued": self.dequeued, "peak": self.peak}
