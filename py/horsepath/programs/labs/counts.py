"""Checking how many tours a lab program says that there are."""

from horsepath.board import Board, Square
from horsepath.errors import Note
from horsepath.judges.case import Case
from horsepath.programs.labs.dialogue import Dialogue
from horsepath.programs.labs.printouts import Printout, stated_count
from horsepath.programs.source.shapes import numbers_in
from horsepath.programs.toolchain.building import Program
from horsepath.tours.count.exact import count_tours_work
from horsepath.work import Work, part

__all__ = ["Counts"]

_MOST_COUNTED = 30  # squares


class Counts:
    """The right counts, each worked out once."""

    def __init__(self, dialogue: Dialogue) -> None:
        self._dialogue = dialogue
        self._known: dict[tuple[Board, Square | None, bool], int] = {}

    def fault_in(
        self, output: str, tours: list[Printout], case: Case, program: Program | None
    ) -> Work[Note | None]:
        """A count must be of all tours, unless the source names it as where the program stops."""
        dialogue, stated = self._dialogue, stated_count(output)
        if len({repr(tour) for tour in tours}) < len(tours) > 2 and dialogue.again is None:
            return Note("lab_repeats_tour")
        if stated is None or case.board.area > _MOST_COUNTED:
            return None
        may_be_limit = stated <= 1 or not program or stated in numbers_in(program.tree)
        if stated == len(tours) and may_be_limit:
            return None
        starts = {case.start} if dialogue.reads_start else {tour.start for tour in tours}
        right = yield from self._of(case.board, starts.pop() if len(starts) == 1 else None, False)
        closed = yield from self._of(case.board, None, True)
        if stated == right or (dialogue.is_closed and stated in (closed, 2 * closed)):
            return None
        return Note("lab_wrong_count", stated=stated, count=right)

    def _of(self, board: Board, start: Square | None, is_closed: bool) -> Work[int]:
        if (key := (board, start, is_closed)) not in self._known:
            counting = count_tours_work(board, start, closed=is_closed)
            self._known[key] = yield from part(counting, None)
        return self._known[key]
