"""The base of the questions whose answer is a route or a tour."""

from collections.abc import Sequence
from typing import Any

from horsepath.board import Square
from horsepath.errors import InputError
from horsepath.judges.case import Case
from horsepath.judges.questions import Grid, Question
from horsepath.judges.questions.spelling import Speller, filled, unframed
from horsepath.notation.squares import Convention
from horsepath.notation.text import integer, words
from horsepath.path import Tour
from horsepath.work import Work, time_to_yield


def in_order(numbers: Sequence[int], first: int, cols: int) -> list[Square] | None:
    """Returns a grid's squares by their numbers from `first`, if none is missing or repeated."""
    places = {number: at for at, number in enumerate(numbers) if number >= first}
    is_once_each = len(places) == sum(number >= first for number in numbers)
    if not is_once_each or max(places, default=0) != first + len(places) - 1:
        return None
    return [divmod(places[number], cols) for number in sorted(places)]


class PathQuestion(Question):
    """Its answer is a list of squares in a `spelling`, or a grid numbered from `first`."""

    options = "style first spelling frame"

    def path_text(self, path: Sequence[Square], case: Case, convention: Convention) -> Work[str]:
        """Writes one route or tour, without the frame."""
        board = case.board
        if self.spelling:
            name, names = Speller(self.spelling, convention, board).name, []
            for count, square in enumerate(path):
                names.append(name(square))
                if time_to_yield():
                    yield count / len(path)
            return self.spelling.link.join(names)
        if isinstance(path, Tour):
            numbers = yield from path.numbering(self.first)
            return (yield from self.style.write(Grid(path.board.cols, numbers)))
        cells = [self.first - 1] * board.area
        for number, (row, col) in enumerate(path, self.first):
            if (row, col) in board:  # a mistaken route may leave it
                cells[row * board.cols + col] = number
        return (yield from self.style.write(Grid(board.cols, cells)))

    def write(self, answer: Any, case: Case, convention: Convention) -> Work[str]:
        items = yield from self.path_text(answer, case, convention)
        return filled(self.frame, items=items, count=len(answer), moves=len(answer) - 1)

    def numbers_in(self, text: str, case: Case) -> list[int]:
        """Returns the grid in someone's answer, row after row."""
        numbers = [integer(word) for word in words(unframed(text, self.frame))]
        if len(numbers) != case.board.area:
            raise InputError("number_count", count=len(numbers), want=case.board.area)
        return numbers

    def path_in(self, text: str, case: Case, convention: Convention) -> Work[list[Square]]:
        """Returns the squares in someone's answer, legal or not."""
        if not self.spelling:
            path = in_order(self.numbers_in(text, case), self.first, case.board.cols)
            if path is None:
                raise InputError("not_in_order", first=self.first)
            return path
        speller, path = Speller(self.spelling, convention, case.board), []
        values, width = speller.values(unframed(text, self.frame)), len(speller.fields)
        for at in range(0, len(values), width):
            if not (square := speller.square_at(values, at)):
                word, example = " ".join(values[at : at + width]), speller.name(case.start)
                raise InputError("not_a_square", word=word, example=example)
            path.append(square)
            if time_to_yield():
                yield at / len(values)
        return path
