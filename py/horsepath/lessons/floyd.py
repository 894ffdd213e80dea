"""Floyd's algorithm: the distance between every pair, allowing one more middle square a round."""

from itertools import product

from horsepath.board import Square
from horsepath.lessons.lesson import FAR, Lesson, Steps, Values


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
