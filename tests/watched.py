"""Watching a program on any `Machine`, and reading what would be played."""

from horsepath import find_problem
from horsepath.programs.stress import calling_of, trials_for
from horsepath.programs.testing.subject import Subject
from horsepath.programs.tracing.playback import KINDS
from horsepath.programs.watch import watch_case, watch_unjudged
from horsepath.work import finish
from students import built


def watch(machine, language, code, key=None, text="", number=1):
    problem = key and find_problem(key)
    subject = Subject.of(built(machine, language, code, calling_of(problem)))
    tracer, trials = finish(subject.tracer()), problem and finish(trials_for(problem, subject))
    return finish(
        watch_case(trials, tracer, text, number) if trials else watch_unjudged(tracer, text)
    )


def steps_of(showing):
    """Each step of the case as (kind, line, caption)."""
    played = showing.playback
    kinds = [KINDS[kind] for kind in played.kinds]
    return list(zip(kinds, played.lines, played.captions, strict=True))[showing.first :]


def board_after(showing, count=None):
    """What each square holds after `count` steps, as text."""
    played, (_, _, rows, cols) = showing.playback, showing.window
    count = len(played.lines) if count is None else count
    held = {played.changes[3 * n]: played.changes[3 * n + 2] for n in range(played.ends[count])}
    blank = played.blanks[count - 1]
    values = (blank if held.get(spot, -1) < 0 else held[spot] for spot in range(rows * cols))
    texts = [played.texts[value] if value >= 0 else None for value in values]
    return [texts[row * cols : (row + 1) * cols] for row in range(rows)]
