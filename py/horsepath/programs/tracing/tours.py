"""Judging a table as the numbered steps of a tour."""

from collections.abc import Sequence

from horsepath.board import Board, Square
from horsepath.errors import Note
from horsepath.programs.tracing.meaning import Meaning, Write, Wrong, follows_mostly, illegal
from horsepath.programs.tracing.setting import Setting
from horsepath.work import Work, time_to_yield

__all__ = ["as_tour"]


def as_tour(writes: list[Write], setting: Setting, *, is_whole: bool) -> Work[Meaning | None]:
    """Follows the path as it grows and shrinks. A bad step counts once the program builds on it."""
    root = next((write for write in writes if write.value >= 0), None)
    if root is None or root.value > 2:
        return None
    is_marked = not setting.start or not setting.is_step(setting.start, root.square)
    base = root.value - (not is_marked)
    path = [root.square if is_marked else setting.start or root.square]
    fault: Wrong | None = None
    suspect: tuple[Write, Wrong] | None = None
    followed, seen = [], path
    for write in writes[writes.index(root) + is_marked :]:
        square, value = write.square, write.value
        depth = value - base
        if 1 < len(path) == setting.board.free_area and not (fault or suspect):
            if square != path[-1] or depth > 0:
                break  # it has a tour and is not going back, so the rest is for printing
            path.pop()
        if suspect and square == suspect[0].square and depth <= 0:
            suspect = None  # tried, and taken back
        if depth == 0 and base:
            path[:] = [square]
        if 0 < depth <= len(path):
            if suspect and value == suspect[0].value + 1:
                fault, seen = (fault, seen) if fault else (suspect[1], [*path])
            del path[depth:]
            followed.append(setting.is_step(path[-1], square))
            objection = _bad_step(path, write, base, setting.board)
            suspect = (write, objection) if objection else None
            path.append(square)
        if time_to_yield():
            yield None
    if base < 0 or len(followed) < 2 or not follows_mostly(followed):
        return None
    if suspect and len(path) == setting.board.free_area:
        fault = fault or suspect[1]
    is_one_way = len(followed) == len(path) - 1 and writes[-1].square == path[-1]
    if is_whole and is_one_way and len(path) < setting.board.free_area and not suspect:
        fault = fault or _end_of(path, writes[-1], setting.board)
    return Meaning("tour", base, fault, {square: base + at for at, square in enumerate(seen)}, {})


def _end_of(path: Sequence[Square], last: Write, board: Board) -> Wrong:
    """Returns what is wrong with a path that is no tour, and from which no step was taken back."""
    can_go_on = any(each not in path for each in board.moves(path[-1]))
    code = "end_early" if can_go_on else "end_stuck"
    return Wrong(last, Note(code, square=path[-1], count=len(path), squares=board.free_area))


def _bad_step(path: Sequence[Square], write: Write, base: int, board: Board) -> Wrong | None:
    if path[-1] not in board:
        return None
    if write.square in path:
        earlier = base + path.index(write.square)
        return Wrong(write, Note("wrong_revisit", square=write.square, earlier=earlier))
    return illegal(path[-1], write, board)
