"""Going to any step of a lesson, forwards or back, without keeping the steps.

A few dozen saved copies of the lesson are spread along the run. Going back resumes the nearest
earlier one, so memory is bounded however long the run, and a jump costs a small part of it.
"""

from collections.abc import Container

from horsepath.errors import Note
from horsepath.lessons.lesson import Lesson, Values
from horsepath.work import Work, time_to_yield

Event = tuple[str, Values]
_MOST_SAVES = 64
_FIRST_SPACING = 512


class Timeline:
    """What is known of one run. Several playbacks may share it, and all add to it."""

    def __init__(self, lesson: Lesson) -> None:
        self.known = 0  # the furthest step seen so far
        self.total: int | None = None  # the number of steps, once the end has been seen
        self.spacing = _FIRST_SPACING
        self.saves: list[tuple[int, Lesson, Event]] = [(0, lesson, ("begin", {}))]

    def extend(self, lesson: Lesson, step: Event) -> None:
        """Counts a step that has not been seen before, and saves the lesson if a save is due."""
        self.known += 1
        if self.known >= self.saves[-1][0] + self.spacing and step[0] in lesson.checkpoints:
            self.saves.append((self.known, lesson.copy(), step))
            if len(self.saves) > _MOST_SAVES:
                self.saves, self.spacing = self.saves[::2], 2 * self.spacing


class Playback:
    """`lesson` is in its state after step number `at`, which was `step`."""

    def __init__(self, timeline: Timeline) -> None:
        self.timeline = timeline
        self._resume(*timeline.saves[0])

    def _resume(self, at: int, saved: Lesson, step: Event) -> None:
        self.at, self.lesson, self.step = at, saved.copy(), step
        self._run = self.lesson.run()

    @property
    def outcome(self) -> Note | None:
        """The result of the run, if this is its last step."""
        return self.lesson.outcome() if self.at == self.timeline.total else None

    def sentence(self) -> Note:
        """Returns what happened in this step, and why."""
        return Note(f"step_{self.step[0]}", **{"here": self.lesson.start, **self.step[1]})

    def advance(self) -> bool:
        """Makes one step, unless the run has ended."""
        step = next(self._run, None)
        if step is None:
            self.timeline.total = self.at
            return False
        self.at, self.step = self.at + 1, step
        if self.at > self.timeline.known:
            self.timeline.extend(self.lesson, step)
        return True

    def seek(self, target: int | None, until: Container[str] = ()) -> Work[None]:
        """Goes to step `target`, or with None to the end. It stops at any event in `until`."""
        if not until:
            *_, nearest = (s for s in self.timeline.saves if target is None or s[0] <= target)
            if nearest[0] > self.at or (target is not None and target < self.at):
                self._resume(*nearest)
        while (target is None or self.at < target) and self.advance():
            if self.step[0] in until:
                return
            if time_to_yield():
                yield None
