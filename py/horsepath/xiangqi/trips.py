"""Routes under the rules of the game: safe ones, or ones to a named goal, or both."""

from collections.abc import Sequence
from itertools import takewhile

from horsepath.board import Square
from horsepath.errors import Note
from horsepath.routes.checking import Verdict, first_bad_move
from horsepath.routes.shortest import DistanceMap, Survey
from horsepath.routes.trips import Detour, Trip, barred_move
from horsepath.work import Work, done
from horsepath.xiangqi.horse import POSTS, Goal, Horse, goal_named


class GameTrip(Trip):
    """The trip of a `horse` to its `aim`. `goals` are the points that the aim stands for."""

    def __init__(self, horse: Horse, aim: Goal) -> None:
        super().__init__(horse.board, horse.start, horse.start)
        self.horse, self.goals, self.avoided = horse, horse.goals(aim), horse.avoided
        self.aim = (goal_named(aim) or aim) if isinstance(aim, str) else aim

    @property
    def phrase(self) -> Note:
        """The aim as a verb phrase, such as "give check"."""
        if self.aim in POSTS:
            return Note("aim_post", post=Note(f"post_{self.aim}"))
        if isinstance(self.aim, str):
            return Note("aim_check" if self.aim == "check" else "aim_fork")
        return Note("aim_square", square=self.aim)

    def survey(self) -> Work[Survey]:
        return done(self.horse.survey(self.aim))

    def distance_map(self) -> Work[DistanceMap]:
        return done(self.horse.distance_map())

    def why_none(self, survey: Survey) -> Work[Note]:
        horse, aim = self.horse, self.phrase
        if not self.goals:
            general = "k" if horse.is_red else "K"
            if self.aim == "check" and general not in horse.others.values():
                return Note("no_general", general=Note(horse.rules.names[general]))
            return Note("no_such_point", aim=aim)
        if not horse.shortest(self.start, self.goals):
            return Note("aim_out_of_reach", aim=aim)
        dangers = [horse.danger(goal) for goal in self.goals]
        if all(dangers):
            return Note("goal_unsafe", why=dangers)
        if count := (yield from self.distance_map()).reachable():
            return Note("no_safe_route", count=count, aim=aim)
        return Note("no_safe_move")

    def detour(self, survey: Survey) -> Work[Detour | None]:
        """Returns the blocked leg that costs moves. Where safety does, `threats` says so."""
        yield None
        if self.horse.safe and self.horse.shortest(self.start, self.goals):
            return None
        unblocked = Horse(self.horse.position, self.start, board=self.board.replace(legs=False))
        free = unblocked.shortest(self.start, self.goals)
        return barred_move(self.board, free) if free and len(free) - 1 != survey.distance else None

    def threats(self) -> tuple[list[Note], Sequence[Square]]:
        cause, unsafe = self.horse.cause(self.aim), self.horse.shortest(self.start, self.goals)
        if not (cause and unsafe):
            return [], []
        remarks = [Note("ignoring_safety", moves=len(unsafe) - 1), cause.note]
        if any(goal not in self.avoided for goal in self.goals):  # Otherwise `why_none` says this.
            landing = next(point for point in cause.route[1:] if point in self.avoided)
            remarks.append(Note("as_it_is", why=self.horse.danger(landing)))
        return remarks, cause.pieces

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
            unsafe = 1 + len(list(takewhile(lambda s: s not in self.avoided, squares[1:])))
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
