"""The two commonest changes to a problem: what it counts from, and which axis comes first."""

from horsepath.errors import InputError
from horsepath.judges.formats.reader import read_input
from horsepath.judges.parts import SPOTS, Field, Part, Row
from horsepath.judges.problem import Problem
from horsepath.work import finish

_OTHER_SIDE = {"rows": "cols", "cols": "rows", "last row": "last col", "last col": "last row"}


def switched(problem: Problem, base: int | None = None, swap: bool = False) -> Problem:
    """Returns `problem` counted from `base`, or with swapped axes. Its limits and sample follow.

    An input that names no square has its two sizes swapped instead.

    >>> from horsepath import find_problem
    >>> switched(find_problem("lab"), base=0).sample
    '0 0\\n'
    """
    if base not in (None, 0, 1):
        raise InputError("bad_base", value=base)
    shift = 0 if base is None else base - problem.base
    if not (shift or swap):
        return problem
    swaps_sizes = swap and not problem.names_squares
    roles = _OTHER_SIDE if swaps_sizes else {}

    def moved(field: Field) -> Field:
        if field.role.startswith("last") or (field.role in SPOTS and field.high is not None):
            high = None if field.high is None else field.high + shift
            field = field._replace(low=field.low + shift, high=high)
        return field._replace(role=roles.get(field.role, field.role))

    def changed(part: Part) -> Part:
        if not isinstance(part, Row):
            return part
        return Row(*map(moved, part.fields), named=part.named, may_join=part.may_join)

    opening, layout = [*map(changed, problem.opening)], [*map(changed, problem.layout)]
    variant = problem.read_otherwise(base, swap and not swaps_sizes)
    variant = variant._replace(opening=opening, layout=layout)
    cases = finish(read_input(problem, problem.sample)).cases
    return variant._replace(sample=variant.written(cases))
