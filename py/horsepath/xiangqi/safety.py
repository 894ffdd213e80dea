"""Where a horse may not safely land, and which pieces are the cause.

The other pieces stand still, so the position after a move depends only on where the horse lands.
Each landing is judged in that position: with the horse gone from its start, where it may have been
a screen or have blocked a leg, and standing where it may now do either.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from horsepath.board import Square
from horsepath.errors import Note
from horsepath.xiangqi.rules import Pieces, Rules

__all__ = ["Hazard", "culprits_of", "hazards_of", "joined", "objection"]


class Hazard(NamedTuple):
    """Why a landing is not safe.

    `takers` could legally capture the horse there. `checkers` would give check to its general, or
    face it, so that the move is not even legal.
    """

    takers: tuple[Square, ...]
    checkers: tuple[Square, ...]

    @property
    def culprits(self) -> frozenset[Square]:
        """The pieces that would take the horse or give check."""
        return frozenset(self.takers + self.checkers)


def hazards_of(rules: Rules, others: Pieces, horse: str) -> dict[Square, Hazard]:
    """The unsafe landings of the piece with the letter `horse`, among the `others`.

    Check is worked out afresh only for a move that touches a line of check. Any other leaves the
    checks that there are without the horse.
    """
    red = horse.isupper()
    attackers: dict[Square, list[Square]] = {}
    for enemy in sorted(others):
        if others[enemy].isupper() != red:
            for target in rules.attacks(others, enemy):  # whatever stands on the target
                attackers.setdefault(target, []).append(enemy)
    ours, theirs = rules.lines_of_check(others, red), rules.lines_of_check(others, not red)
    standing, are_they_in_check = rules.checkers(others, red), rules.checkers(others, not red)

    def can_take(enemy: Square, landing: Square) -> bool:
        if enemy in theirs or landing in theirs:
            return not rules.exposes(others, enemy, landing)
        return not are_they_in_check

    hazards = {}
    for landing in rules.points if standing else sorted(attackers.keys() | ours):
        if landing not in others or others[landing].isupper() != red:
            takers = [enemy for enemy in attackers.get(landing, ()) if can_take(enemy, landing)]
            pieces = {**others, landing: horse} if landing in ours else None
            checkers = rules.checkers(pieces, red) if pieces else standing
            if takers or checkers:
                hazards[landing] = Hazard(tuple(takers), tuple(sorted(checkers)))
    return hazards


def joined(notes: Sequence[Note], last: str = "this_and_that") -> Note:
    """One or more things as one: "a, b and c"."""
    if len(notes) == 1:
        return notes[0]
    return Note(last, this=joined(notes[:-1], "this_comma_that"), that=notes[-1])


def objection(rules: Rules, others: Pieces, landing: Square, hazard: Hazard) -> Note:
    """The hazard as a clause. An illegal move is named in preference to a capture."""
    named = [rules.named(others, square) for square in hazard.checkers or hazard.takers]
    if not hazard.checkers:
        return Note("taken_on", square=landing, by=joined(named, "this_or_that"))
    if rules.is_facing(others, hazard.checkers):
        return Note("generals_face", square=landing)
    kind = Note(rules.names["K" if others[hazard.checkers[0]].islower() else "k"])
    return Note("left_in_check", square=landing, general=kind, by=joined(named))


def culprits_of(
    hazards: Mapping[Square, Hazard],
    shortest: Callable[[Iterable[Square]], Sequence[Square] | None],
) -> tuple[list[Square], Sequence[Square]] | None:
    """The pieces whose threats cost moves, and the route that is possible without them.

    `shortest(closed)` is a shortest route that lands on none of `closed`. A piece is named only
    after a search in which its threats were ignored came out shorter. If one piece is enough, it
    is the one that costs most. Otherwise they are several, of which none can be left out.
    """
    safe, reckless = shortest(hazards), shortest(())
    if reckless is None or (safe is not None and len(safe) == len(reckless)):
        return None
    culprits = {landing: hazard.culprits for landing, hazard in hazards.items()}

    def gain(ignored: set[Square]) -> Sequence[Square] | None:
        route = shortest(landing for landing, by in culprits.items() if not by <= ignored)
        return route if route and (safe is None or len(route) < len(safe)) else None

    alone = sorted({piece for by in culprits.values() if len(by) == 1 for piece in by})
    if gains := [([piece], route) for piece in alone if (route := gain({piece}))]:
        return min(gains, key=lambda each: len(each[1]))
    needed = {piece for landing in reckless[1:] for piece in culprits.get(landing, ())}
    best = reckless
    for piece in sorted(needed):
        if route := gain(needed - {piece}):
            needed, best = needed - {piece}, route
    return sorted(needed), best
