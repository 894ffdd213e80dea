"""Routes under the rules of the game: safe ones, or ones to a named goal, or both."""

from collections.abc import Sequence
from functools import cached_property
from itertools import takewhile

from horsepath.board import Square
from horsepath.errors import Note
from horsepath.routes.checking import Verdict, first_bad_move
from horsepath.routes.shortest import DistanceMap, Survey
from horsepath.routes.trips import Detour, Trip, barred_move
from horsepath.work import Work, done
from horsepath.xiangqi.horse import POSTS, Goal, Horse, ThreatenedRoute, goal_named


class GameTrip(Trip):
    """The trip of a `horse` to its `aim`. `goals` are the points that the aim stands for."""

    def __init__(self, horse: Horse, aim: Goal) -> None:
        super().__init__(horse.board, horse.start, horse.start)
        self.horse, self.goals, self.shunned = horse, horse.goals(aim), horse.avoided
        self.aim = (goal_named(aim) or aim) if isinstance(aim, str) else aim

    @property
    def phrase(self) -> Note:
        """The aim as a verb phrase, such as "give check"."""
        if self.aim in POSTS:
            return Note("aim_post", post=Note(f"post_{self.aim}"))
        if isinstance(self.aim, str):
            return Note("aim_check" if self.aim == "check" else "aim_fork")
        return Note("aim_square", square=self.aim)

    def culprits(self) -> Sequence[Square]:
        return self._cause.pieces if self._cause else []

    def survey(self) -> Work[Survey]:
        return done(self.horse.survey(self.aim))

    def distance_map(self) -> Work[DistanceMap]:
        return done(self.horse.distance_map())

    @cached_property
    def _cause(self) -> ThreatenedRoute | None:
        return self.horse.cause(self.aim)

    @cached_property
    def _unsafe_route(self) -> list[Square] | None:
        return self.horse.shortest(self.start, self.goals)

    def why_none(self, survey: Survey) -> Work[Note]:
        horse, aim = self.horse, self.phrase
        if not self.goals:
            general = "k" if horse.is_red else "K"
            if self.aim == "check" and general not in horse.others.values():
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
        """Returns the blocked leg that costs moves. Where safety does, `remarks` says so."""
        yield None
        if self.horse.safe and self._unsafe_route:
            return None
        unblocked = Horse(self.horse.position, self.start, board=self.board.replace(legs=False))
        free = unblocked.shortest(self.start, self.goals)
        return barred_move(self.board, free) if free and len(free) - 1 != survey.distance else None

    def remarks(self, survey: Survey) -> Work[list[Note]]:
        yield None
        if not (self._cause and self._unsafe_route):
            return []
        remarks = [Note("ignoring_safety", moves=len(self._unsafe_route) - 1), self._cause.note]
        if all(goal in self.shunned for goal in self.goals):
            return remarks  # `why_none` names the pieces that capture there
        landing = next(point for point in self._cause.route[1:] if point in self.shunned)
        return [*remarks, Note("as_it_is", why=self.horse.danger(landing))]

    def arrival(self, route: Sequence[Square]) -> Note | None:
        if not route or self.aim not in ("check", "fork"):
            return None
        horse, end = self.horse, route[-1]
        if self.aim == "fork":
            return Note("forks", square=end, prey=horse.named(horse.prey(end)))
        if others := [square for square in horse.checks(end) if square != end]:
            code = "gives_double_check" if end in horse.checks(end) else "lets_check"
            return Note(code, square=end, by=horse.named(others))
        return Note("gives_check", square=end)

    def verdict(self, squares: Sequence[Square]) -> Work[Verdict]:
        horse, last = self.horse, len(squares) - 1
        if squares and squares[0] == self.start:
            unsafe = 1 + len(list(takewhile(lambda s: s not in self.shunned, squares[1:])))
            fault = yield from first_bad_move(self.board, squares[: unsafe + 1])
            if fault is not None:
                return fault
            if unsafe <= last:
                why = horse.danger(squares[unsafe])
                return Verdict(False, Note("unsafe_move", number=unsafe, why=why), unsafe)
            if squares[-1] not in self.goals and isinstance(self.aim, str):
                note = Note("misses_aim", square=squares[-1], aim=self.phrase)
                return Verdict(False, note, last)
        return (yield from super().verdict(squares))
