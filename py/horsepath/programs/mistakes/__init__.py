"""The mistakes that students make, each as what a program with that mistake would print."""

from collections.abc import Callable, Iterable

from horsepath.judges.problem import Problem
from horsepath.judges.questions import Question, counts, distances, listings, maps, tours, walks
from horsepath.judges.questions.gatherings import Gathering
from horsepath.programs.mistakes import bounds, moves, rules
from horsepath.programs.mistakes.mistake import Mistake, OffBoard, Unknowable

__all__ = ["Mistake", "OffBoard", "Unknowable", "mistakes_of"]

_FAMILIES: dict[str, Callable[[Problem], Iterable[Mistake]]] = {
    "axes": bounds.wrong_axes,
    "transposed": bounds.transposed,
    "base": bounds.wrong_base,
    "size": bounds.wrong_sizes,
    "edges": bounds.wrong_edges,
    "steps": moves.wrong_steps,
    "loose_steps": moves.loose_steps,
    "legs": rules.legs_ignored,
    "holes": rules.holes_ignored,
    "guards": rules.guards_ignored,
    "filled": rules.borders_filled,
    "squares": rules.squares_counted,
    "overflow": rules.overflowing,
    "unmarked": rules.start_unmarked,
    "unchecked": rules.end_unchecked,
}
# A question that is not listed has the families of its nearest base class.
_FAMILIES_OF: dict[type, str] = {
    Question: "axes base size edges steps legs holes",
    distances.Distance: "axes base size edges steps squares legs holes",
    distances.Reachable: "axes base edges steps legs holes",
    distances.Route: "axes base edges legs",
    maps.DistanceGrid: "axes base size edges steps squares legs holes transposed",
    maps.GoalDistances: "axes base size edges steps squares legs holes",
    maps.Farthest: "axes steps squares",
    maps.Attacks: "axes base size legs",
    maps.LeaperTable: "squares",
    maps.Meeting: "edges steps",
    Gathering: "edges steps",
    walks.Staying: "base size steps",
    walks.Arrival: "steps",
    counts.AllRoutes: "axes base size steps overflow",
    counts.RoundTrips: "axes base size steps",
    counts.PawnRoutes: "axes base steps filled guards overflow",
    listings.Listing: "axes base steps",
    tours.AnyTour: "axes base transposed",
    tours.AlphabeticalTour: "transposed steps",
    tours.HasTour: "base steps",
    tours.TourCount: "axes base size steps unmarked",
    tours.GivenTour: "steps loose_steps unchecked",
}


def mistakes_of(problem: Problem, *, rare: bool = False) -> list[Mistake]:
    """The mistakes that a solution to `problem` can be suspected of.

    There are so many `rare` ones that one would fit a single output by chance. They are for a
    program that can be run again.
    """
    question = problem.question
    families = next(filter(None, map(_FAMILIES_OF.get, type(question).__mro__)))
    if isinstance(question, walks.WalkCount) and question.anywhere:
        families = "steps holes"  # A larger board would also have more starts.
    every = (each for family in families.split() for each in _FAMILIES[family](problem))
    return [mistake for mistake in every if rare or not mistake.is_rare]
