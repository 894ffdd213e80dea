"""Telling a program that never ends from one whose time explodes, by timing it on many cases.

This is for Java and for a bare command, whose steps cannot be counted.
"""

from random import Random
from time import monotonic

from horsepath.errors import Note
from horsepath.judges.case import Case
from horsepath.programs.kinds import Cause
from horsepath.programs.sampling import made_up
from horsepath.programs.symptoms.evidence import Evidence
from horsepath.programs.symptoms.patterns import has_no_answer, stays_put
from horsepath.programs.testing.inputs import Input
from horsepath.programs.testing.trials import Trial
from horsepath.work import Work

__all__ = ["cause_of_delay"]

_SECONDS = 7
_RUNGS = 150  # small ones, and as many of any size
_HOPELESS = 5  # of the easiest cases, none finished
_NOTICEABLE = 0.02  # seconds
_TINY_AREA, _SMALL_AREA = 9, 16
_ROWS_SHOWN, _COPIES = 3, 20
_SECONDS_A_SQUARE = 1e-4  # some fifty times a plain search


def cause_of_delay(evidence: Evidence) -> Work[Cause | None]:
    """Why the smallest failing input was stopped for its time, its output or its memory."""
    smallest = evidence.smallest
    if smallest.has_answered and smallest.input.solution.output.strip():
        return Cause("endless", Note("cause_no_end_of_input"))
    if smallest.failure == "runaway":
        return Cause("endless", Note("cause_prints_for_ever"))
    finished, stuck = yield from _ladder(evidence)
    if note := _endless_on_a_sort(evidence, finished, stuck):
        return Cause("endless", note)
    growth = yield from _growth(evidence, finished)
    if len(growth) > 1 and (_is_explosive(growth) or _is_by_size(growth, stuck)):
        rows = [
            Note("timed", input=_written(evidence, case), ms=_ms(time)) for time, case in growth
        ]
        return Cause(
            "too_slow", Note("cause_too_slow", growth=rows, seconds=round(smallest.run.seconds))
        )
    count, pace = len(smallest.cases), growth[-1][0] if growth else 0
    if not stuck and count > _HOPELESS and count * pace > smallest.run.seconds / 2:
        return Cause("too_slow", Note("cause_slow_each", ms=_ms(pace), count=count))
    tiny = _TINY_AREA if _has_searched(evidence, finished) else _SMALL_AREA
    is_tiny = bool(stuck) and stuck[0].board.area <= tiny
    if stuck and not finished and (is_tiny or any(stays_put(evidence, case) for case in stuck)):
        return Cause("endless", Note("cause_never_ends", input=_written(evidence, stuck[0])))
    if is_tiny and smallest.failure == "timeout":
        return Cause("endless", Note("cause_endless_on_tiny", input=_written(evidence, stuck[0])))
    return Cause("memory", Note("found_memory")) if smallest.run.status == "memory" else None


def _has_searched(evidence: Evidence, finished: list[Trial]) -> bool:
    """Whether it came to the end of any case in which the horse has to move."""
    return not all(stays_put(evidence, trial.cases[0]) for trial in finished)


def _endless_on_a_sort(evidence: Evidence, finished: list[Trial], stuck: list[Case]) -> Note | None:
    """The sort of case on which, and only on which, the program never ends."""
    if len(stuck) < 2 or len(finished) <= _HOPELESS:
        return None
    sorts = {"cause_endless_in_place": stays_put, "cause_endless_search": has_no_answer}
    for code, is_of_sort in sorts.items():
        if all(is_of_sort(evidence, case) for case in stuck) and not any(
            is_of_sort(evidence, trial.cases[0]) and trial.cases[0].board.area > _TINY_AREA
            for trial in finished
        ):
            return Note(code)
    return None


def _is_explosive(growth: list[tuple[float, Case]]) -> bool:
    """Whether a case took far longer than a visit to each of its squares would."""
    (quickest, _), (slowest, case) = growth[0], growth[-1]
    return slowest - quickest > case.board.area * _SECONDS_A_SQUARE


def _is_by_size(growth: list[tuple[float, Case]], stuck: list[Case]) -> bool:
    """Whether the time rose with the board, until it ran out."""
    areas = [case.board.area for case in (growth[0][1], growth[-1][1], *stuck[:1])]
    return len(areas) == 3 and areas[0] < areas[1] and areas[1] <= 2 * areas[2]


def _ms(seconds: float) -> float:
    return float(f"{max(1000 * seconds, 0.01):.2g}")


def _written(evidence: Evidence, case: Case) -> str:
    return " / ".join(evidence.problem.lines_of(case))


def _ladder(evidence: Evidence) -> Work[tuple[list[Trial], list[Case]]]:
    """Single cases of every size: the trials that came to an end, and the other cases."""
    trials, random = evidence.trials, Random(0)
    pool = evidence.pool = yield from evidence.inputs.small()
    small = sorted(pool, key=lambda case: (case.board.area, len(pool[case]), pool[case]))
    rungs = small[:: 1 + len(small) // _RUNGS]
    for _ in range(_RUNGS):
        rungs.append((yield from made_up(evidence.problem, random, "any")))
    rungs.sort(key=lambda case: case.board.area)
    finished: list[Trial] = []
    stuck: list[Case] = []
    deadline = monotonic() + _SECONDS
    # Wide strides come first, so that however little time there is, all sizes are met.
    for case in dict.fromkeys([*rungs[::32], *evidence.smallest.cases[:1], *rungs[::8], *rungs]):
        if monotonic() > deadline or (
            len(stuck) >= _HOPELESS and not _has_searched(evidence, finished)
        ):
            break
        if finished and sum(other.board.area < case.board.area for other in stuck) >= 2:
            continue
        trial = yield from trials.alone(case, trials.short_limit)
        if trial.run.status == "ok":
            finished.append(trial)
        elif trial.run.status in ("timeout", "memory"):
            stuck.append(case)
    return finished, sorted(stuck, key=lambda case: case.board.area)


def _growth(evidence: Evidence, finished: list[Trial]) -> Work[list[tuple[float, Case]]]:
    """The quickest case, then cases that each took far longer than the last, with their seconds."""
    by_time = sorted(finished, key=lambda trial: trial.run.seconds)
    rows: list[tuple[float, Case]] = []
    for trial in by_time[:1] + by_time[1:][-_ROWS_SHOWN:]:
        seconds, blur = yield from _timed(evidence, trial)
        if not rows or seconds > 2 * rows[-1][0] + blur:
            rows.append((seconds, trial.cases[0]))
    return rows


def _timed(evidence: Evidence, trial: Trial) -> Work[tuple[float, float]]:
    """The seconds of the one case of `trial`, and how far off that may be.

    A busy machine can delay any run, so the shorter of two counts. A quick case is repeated in one
    input, if the format allows, so that the program's start does not hide it.
    """
    trials, most = evidence.trials, evidence.problem.cases.most
    copies = max(
        1, min(most or _COPIES, _COPIES, int(trials.short_limit / (trial.run.seconds or 1e-3)))
    )
    copies = max(copies, evidence.problem.cases.fewest)
    given = yield from Input.holding(evidence.problem, [trial.cases[0]] * copies)
    seconds = trial.run.seconds
    for _ in range(2):
        again = yield from trials.afresh(given, 3 * trials.short_limit)
        seconds = min(seconds, again.run.seconds / copies) if again.run.status == "ok" else seconds
    return seconds, _NOTICEABLE / copies
