"""Routes under the rules of the game: safe ones, or ones to a named goal, or both."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import takewhile

from horsepath.board import Square
from horsepath.errors import Note
from horsepath.routes.checking import Verdict, first_bad_move
from horsepath.routes.maps import DistanceMap
from horsepath.routes.shortest import Survey
from horsepath.routes.trips import Detour, Trip, barred_move
from horsepath.work import Work
from horsepath.xiangqi.goals import POSTS, goal_named
from horsepath.xiangqi.horse import Goal, Hazard, Horse, ThreatenedRoute

__all__ = ["GameTrip", "achievement", "aim_of"]


def aim_of(goal: Goal) -> Note:
    """The goal as a verb phrase, such as "give check"."""
    name = goal_named(goal) if isinstance(goal, str) else None
    if name in POSTS:
        return Note("aim_post", post=Note(f"post_{name}"))
    if name:
        return Note("aim_check" if name == "check" else "aim_fork")
    return Note("aim_square", square=goal)


def achievement(horse: Horse, goal: Goal, end: Square) -> Note | None:
    """What the horse does on `end`, if the goal is check or a fork."""
    name = goal_named(goal) if isinstance(goal, str) else None
    if name == "fork":
        return Note("forks", square=end, prey=horse.named(horse.prey(end)))
    if name != "check":
        return None
    checks = horse.checks(end)
    helpers = [square for square in checks if square != end]
    if not helpers:
        return Note("gives_check", square=end)
    code = "gives_double_check" if end in checks else "lets_check"
    return Note(code, square=end, by=horse.named(helpers))


class GameTrip(Trip):
    """The trip of a `horse` to its `aim`. `goals` are the points that the aim stands for."""

    def __init__(self, horse: Horse, aim: Goal) -> None:
        super().__init__(horse.board, horse.start, horse.start)
        self.horse, self.aim, self.goals = horse, aim, horse.goals(aim)

    @property
    def shunned(self) -> Mapping[Square, Hazard]:
        return self.horse.shunned

    @property
    def culprits(self) -> Sequence[Square]:
        return self.cause.pieces if self.cause else []

    def survey(self) -> Work[Survey]:
        return self.horse.survey(self.aim)

    def distance_map(self) -> Work[DistanceMap]:
        return self.horse.distance_map_work()

    @cached_property
    def cause(self) -> ThreatenedRoute | None:
        """The pieces that make the safe route longer, or bar it."""
        return self.horse.cause(self.aim)

    @cached_property
    def _unsafe_route(self) -> list[Square] | None:
        return self.horse.shortest(self.start, self.goals, ())

    def why_none(self, survey: Survey) -> Work[Note]:
        horse, aim = self.horse, aim_of(self.aim)
        if not self.goals:
            general = "k" if horse.is_red else "K"
            if aim.code == "aim_check" and general not in horse.others.values():
                return Note("no_general", general=Note(horse.rules.names[general]))
            return Note("no_such_point", aim=aim)
        if not self._unsafe_route:
            return Note("aim_out_of_reach", aim=aim)
        dangers = [horse.danger(goal) for goal in self.goals]
        if all(dangers):
            return Note("goal_unsafe", why=dangers)
        if count := (yield from self.distance_map()).reachable():
            return Note("no_safe_route", count=count, aim=aim)
        return Note("no_safe_move")

    def detour(self, survey: Survey) -> Work[Detour | None]:
        """The leg that costs moves, unless safety costs them, which `remarks` explains."""
        yield None
        if self.horse.safe and self._unsafe_route:
            return None
        unblocked = Horse(self.horse.position, self.start, board=self.board.replace(legs=False))
        free = unblocked.shortest(self.start, self.goals, ())
        return barred_move(self.board, free) if free and len(free) - 1 != survey.distance else None

    def remarks(self, survey: Survey) -> Work[list[Note]]:
        yield None
        if not (self.cause and self._unsafe_route):
            return []
        remarks = [Note("ignoring_safety", moves=len(self._unsafe_route) - 1), self.cause.note]
        if all(goal in self.shunned for goal in self.goals):
            return remarks  # `why_none` names the pieces that capture there
        landing = self.cause.route[self.cause.at]
        return [*remarks, Note("as_it_is", why=self.horse.danger(landing))]

    def arrival(self, route: Sequence[Square]) -> Note | None:
        return achievement(self.horse, self.aim, route[-1]) if route else None

    def verdict(self, squares: Sequence[Square]) -> Work[Verdict]:
        horse, last = self.horse, len(squares) - 1
        if squares and squares[0] == self.start:
            unsafe = 1 + len(list(takewhile(lambda s: s not in horse.shunned, squares[1:])))
            fault = yield from first_bad_move(self.board, squares[: unsafe + 1])
            if fault is not None:
                return fault
            if unsafe <= last:
                why = horse.danger(squares[unsafe])
                return Verdict(False, Note("unsafe_move", number=unsafe, why=why), unsafe)
            if squares[-1] not in self.goals and isinstance(self.aim, str):
                note = Note("misses_aim", square=squares[-1], aim=aim_of(self.aim))
                return Verdict(False, note, last)
        return (yield from super().verdict(squares))
