"""Whole runs side by side: the distance lessons on one question."""

from horsepath.board import Board, Square
from horsepath.errors import InputError
from horsepath.lessons.lesson import Lesson
from horsepath.lessons.syllabus import RIVALS, start_lesson
from horsepath.work import Work, attempt, part, time_to_yield

__all__ = ["compare_lessons", "run_to_end"]

_SECONDS_A_LESSON = 15


def run_to_end(lesson: Lesson) -> Work[int]:
    """Run `lesson` to its end without recording anything, and return its number of steps."""
    count = 0
    for _ in lesson.run():
        count += 1
        if time_to_yield():
            yield None
    return count


def compare_lessons(
    boards: dict[str, Board], start: Square, goal: Square
) -> Work[dict[str, tuple[Lesson, bool] | None]]:
    """Each distance lesson, and whether it finished; None if it refuses the board."""
    results: dict[str, tuple[Lesson, bool] | None] = {}
    for done, name in enumerate(RIVALS):
        try:
            lesson = start_lesson(name, boards[name], start, goal)
        except InputError as error:
            if error.code != "floyd_limit":
                raise
            results[name] = None
            continue
        steps = yield from part(attempt(run_to_end(lesson), _SECONDS_A_LESSON), done / len(RIVALS))
        results[name] = lesson, steps is not None
    return results
