"""The algorithms that fill a table by a recurrence: Floyd's, and 过河卒."""

from itertools import product

from horsepath.board import Square
from horsepath.errors import Note
from horsepath.lessons.lesson import FAR, Lesson, Steps, Values, at


class Floyd(Lesson):
    """After round k, `table[i][j]` is the shortest route that stops only on squares 0 to k."""

    name = "floyd"
    checkpoints = ("round_done",)
    most_squares, limit_error = 144, "floyd_limit"

    def begin(self) -> None:
        self.squares = tuple(self.moves)
        self.table = [
            [0 if a == b else 1 if b in self.moves[a] else FAR for b in self.squares]
            for a in self.squares
        ]
        self.middle = self.comparisons = self.improvements = 0
        self.improved: set[tuple[int, int]] = set()  # in this round

    def run(self) -> Steps:
        table, squares, n = self.table, self.squares, len(self.squares)
        for k in range(self.middle, n):
            self.improved = set()
            yield "round", {"here": squares[k], "number": k + 1, "total": n}
            for i, j in product(range(n), repeat=2):
                self.comparisons += 1
                if table[i][k] + table[k][j] < table[i][j]:
                    table[i][j] = table[i][k] + table[k][j]
                    self.improved.add((i, j))
                    self.improvements += 1
                    terms = {"first": table[i][k], "second": table[k][j], "sum": table[i][j]}
                    yield "shortcut", {"a": squares[i], "here": squares[k], "b": squares[j]} | terms
            self.middle += 1
            yield "round_done", {"here": squares[k], "count": len(self.improved)}
        self.answer = self.numbers().get(self.goal)
        yield "look_up", {"start": self.start, "here": self.goal}

    def numbers(self) -> dict[Square, int]:
        row = zip(self.squares, self.table[self.squares.index(self.start)], strict=True)
        return {square: moves for square, moves in row if moves < FAR}

    def variables(self, event: str, values: Values) -> Values:
        if event == "begin":
            return {"N": self.board.area}
        squares = values.get("a", self.start), values["here"], values.get("b", self.goal)
        i, k, j = (row * self.board.cols + col for row, col in squares)
        if event == "look_up":
            return {"i": i, "j": j, "d[i][j]": FAR if self.answer is None else self.answer}
        if event != "shortcut":
            return {"k": k}
        sums = {"d[i][k]": values["first"], "d[k][j]": values["second"], "d[i][j]": values["sum"]}
        return {"k": k, "i": i, "j": j, **sums}

    def counters(self) -> dict[str, int]:
        return {"comparisons": self.comparisons, "improvements": self.improvements}


class PawnTable(Lesson):
    """Counts a pawn's routes from (0,0) to `goal` that avoid what the horse on `start` guards."""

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
