"""The two commonest changes to a problem: what it counts from, and which axis comes first."""

from horsepath.errors import InputError
from horsepath.judges.formats.reader import read_sheet
from horsepath.judges.problem import Problem
from horsepath.work import finish

__all__ = ["switched"]


def switched(problem: Problem, base: int | None = None, swap: bool = False) -> Problem:
    """`problem` counted from `base`, or with its axes swapped; its limits and sample follow.

    An input that names no square has its two sizes swapped instead.

    >>> from horsepath import find_problem
    >>> switched(find_problem("lab"), base=0).sample
    '0 0\\n'
    """
    if base not in (None, 0, 1):
        raise InputError("bad_base", value=base)
    if base in (None, problem.base) and not swap:
        return problem
    shift = 0 if base is None else base - problem.base
    swaps_sizes = swap and not problem.format.names_squares
    variant = problem.read_otherwise(base, swap and not swaps_sizes)
    variant = variant._replace(
        layout=[part.switched(shift, swaps_sizes) for part in problem.layout],
        opening=[part.switched(shift, swaps_sizes) for part in problem.opening],
    )
    cases = finish(read_sheet(problem.format, problem.sample)).cases
    return variant._replace(sample=variant.written(cases))
