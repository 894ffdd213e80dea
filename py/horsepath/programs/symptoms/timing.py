"""Telling a program that never ends from one whose time explodes, by timing it on many cases.

This is for Java and for a bare command, whose steps cannot be counted.
"""

from random import Random
from time import monotonic

from horsepath.errors import Note
from horsepath.judges.case import Case
from horsepath.programs.generating import made_up
from horsepath.programs.kinds import Cause
from horsepath.programs.symptoms.evidence import Evidence
from horsepath.programs.testing.trials import Trials
from horsepath.work import Work

_SECONDS = 7
_CASES = 150  # small ones, and as many of any size
_FEW_CASES = 5
_NOISE = 0.02  # seconds
_TINY_AREA, _SMALL_AREA = 9, 16
_TIMES_SHOWN, _COPIES = 3, 20
_SECONDS_A_SQUARE = 1e-4  # some fifty times a plain search


def cause_of_delay(evidence: Evidence) -> Work[Cause | None]:
    """Returns why the smallest failing input was stopped for its time, output or memory."""

    def written(case: Case) -> str:
        return " / ".join(evidence.problem.lines_of(case))

    smallest, limit = evidence.smallest, evidence.smallest.run.seconds
    finished, stuck = yield from _try_all_sizes(evidence)
    for code, test in (
        ("cause_endless_in_place", evidence.starts_on_goal),
        ("cause_endless_search", evidence.has_no_answer),
    ):
        is_exact = not any(test(case) for case in finished if case.board.area > _TINY_AREA)
        if len(stuck) > 1 and len(finished) > _FEW_CASES and all(map(test, stuck)) and is_exact:
            return Cause("endless", Note(code))
    growth = yield from _growth(evidence.trials, finished)
    if len(growth) > 1 and _is_steep(growth, stuck):
        rows = [Note("timed", input=written(case), ms=_ms(time)) for time, case in growth]
        return Cause("too_slow", Note("cause_too_slow", growth=rows, seconds=round(limit)))
    count, slowest = len(smallest.cases), growth[-1][0] if growth else 0
    if not stuck and count > _FEW_CASES and count * slowest > limit / 2:
        return Cause("too_slow", Note("cause_slow_each", ms=_ms(slowest), count=count))
    has_searched = not all(map(evidence.starts_on_goal, finished))
    is_tiny = stuck and stuck[0].board.area <= (_TINY_AREA if has_searched else _SMALL_AREA)
    if not finished and (is_tiny or any(map(evidence.starts_on_goal, stuck))):
        return Cause("endless", Note("cause_never_ends", input=written(stuck[0])))
    if is_tiny and smallest.failure == "timeout":
        return Cause("endless", Note("cause_endless_on_tiny", input=written(stuck[0])))
    return Cause("memory", Note("found_memory")) if smallest.run.status == "memory" else None


def _is_steep(growth: list[tuple[float, Case]], stuck: list[Case]) -> bool:
    """Whether a case took far too long for its board, or time rose with size until it ran out."""
    (least, quickest), (most, slowest) = growth[0], growth[-1]
    if most - least > slowest.board.area * _SECONDS_A_SQUARE:
        return True
    return bool(stuck) and quickest.board.area < slowest.board.area <= 2 * stuck[0].board.area


def _ms(seconds: float) -> float:
    return float(f"{max(1000 * seconds, 0.01):.2g}")


def _try_all_sizes(evidence: Evidence) -> Work[tuple[dict[Case, float], list[Case]]]:
    """Returns the single cases that finished, with their seconds, and those that did not."""
    trials, random = evidence.trials, Random(0)
    pool = evidence.pool = yield from evidence.inputs.small()
    small = sorted(pool, key=lambda case: (case.board.area, len(pool[case]), pool[case]))
    cases = small[:: 1 + len(small) // _CASES]
    for _ in range(_CASES):
        cases.append((yield from made_up(evidence.problem, random, "any")))
    cases.sort(key=lambda case: case.board.area)
    finished, stuck, deadline = dict[Case, float](), list[Case](), monotonic() + _SECONDS
    # Wide strides come first, so that all sizes are met however little time there is.
    for case in dict.fromkeys([*cases[::32], *evidence.smallest.cases[:1], *cases[::8], *cases]):
        is_hopeless = len(stuck) >= _FEW_CASES and all(map(evidence.starts_on_goal, finished))
        if is_hopeless or monotonic() > deadline:
            break
        if finished and sum(other.board.area < case.board.area for other in stuck) >= 2:
            continue
        run = (yield from trials.alone(case, trials.short_limit)).run
        if run.status == "ok":
            finished[case] = run.seconds
        elif run.status in ("timeout", "memory"):
            stuck.append(case)
    return finished, sorted(stuck, key=lambda case: case.board.area)


def _growth(trials: Trials, finished: dict[Case, float]) -> Work[list[tuple[float, Case]]]:
    """Returns the quickest case, then cases that each took far longer, with their seconds.

    A busy machine can delay any run, so the shortest of three counts. A quick case is repeated in
    one input, if the format allows, so that the program's start does not hide it.
    """
    by_time, allowed = sorted(finished, key=finished.__getitem__), trials.problem.cases
    rows: list[tuple[float, Case]] = []
    for case in by_time[:1] + by_time[1:][-_TIMES_SHOWN:]:
        seconds = finished[case]
        affordable = int(trials.short_limit / (seconds or 1e-3))
        copies = max(1, allowed.fewest, min(allowed.most or _COPIES, _COPIES, affordable))
        given = yield from trials.input_with([case] * copies)
        for _ in range(2):
            run = (yield from trials.afresh(given, 3 * trials.short_limit)).run
            if run.status == "ok":
                seconds = min(seconds, run.seconds / copies)
        if not rows or seconds > 2 * rows[-1][0] + _NOISE / copies:
            rows.append((seconds, case))
    return rows
