"""过河卒: counting a pawn's routes with a table that a recurrence fills."""

from horsepath.board import Square
from horsepath.errors import Note
from horsepath.lessons.lesson import Lesson, Steps, Values, at


class PawnTable(Lesson):
    """The pawn goes from (0,0) to `goal`, and avoids what the horse on `start` guards."""

    name, asks = "pawn", "routes"
    example = (7, 7), (3, 3), (6, 6)
    checkpoints = "origin", "add", "guarded", "taken"

    def begin(self) -> None:
        self.guarded = {self.start, *self.moves[self.start]}
        self.ways: dict[Square, int] = {}
        self.additions = 0

    def run(self) -> Steps:
        ways, width = self.ways, self.goal[1] + 1
        while self.goal not in ways:
            here = row, col = divmod(len(ways), width)
            if here in self.guarded or not self.board.is_free(here):
                ways[here] = 0
                yield "guarded" if here in self.guarded else "taken", {"here": here}
            elif here == (0, 0):
                ways[here] = 1
                yield "origin", {"here": here}
            else:
                a, b = (row - 1, col), (row, col - 1)
                first, second = ways.get(a, 0), ways.get(b, 0)
                ways[here] = first + second
                self.additions += 1
                sums = {"first": first, "second": second, "sum": ways[here]}
                yield "add", {"here": here, "a": a, "b": b, **sums}
        self.answer = ways[self.goal]
        yield "read_off", {"here": self.goal}

    def numbers(self) -> dict[Square, int]:
        return self.ways

    def tinted(self) -> list[Square]:
        return sorted(self.guarded)

    def variables(self, event: str, values: Values) -> Values:
        if event == "begin":
            return {"hr": self.start[0], "hc": self.start[1]}
        if event == "read_off":
            return {"gr": self.goal[0], "gc": self.goal[1], "f[gr][gc]": self.ways[self.goal]}
        terms = {"a": values["first"], "b": values["second"]} if event == "add" else {}
        return {**at(values["here"]), **terms, "f[r][c]": self.ways[values["here"]]}

    def outcome(self) -> Note:
        return Note("lesson_pawn_routes", count=self.answer)

    def counters(self) -> dict[str, int]:
        return {"filled": len(self.ways), "additions": self.additions}
