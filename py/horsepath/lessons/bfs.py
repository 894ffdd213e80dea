"""Breadth-first search: squares leave the queue in the order of their distance."""

from collections import deque

from horsepath.lessons.lesson import FrontierLesson, Steps, Values, at

ROOM_WITHOUT_MARKS = 200_000  # slots of the queue


class BreadthFirst(FrontierLesson):
    """With `marks` off it forgets to mark squares as they are queued, as students often do.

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
