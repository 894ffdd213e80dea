"""Watching a program on any `Machine`, and reading what would be played."""

from horsepath import find_problem
from horsepath.programs.stress import trials_for
from horsepath.programs.testing.subject import Subject
from horsepath.programs.watch import watch_case, watch_unjudged
from horsepath.work import finish
from students import built


def watch(machine, language, code, key=None, text="", number=1):
    problem = key and find_problem(key)
    subject = Subject.of(built(machine, language, code, problem))
    tracer, trials = finish(subject.tracer()), problem and finish(trials_for(problem, subject))
    return finish(
        watch_case(trials, tracer, text, number) if trials else watch_unjudged(tracer, text)
    )


def steps_of(showing):
    """Each step of the case as (kind, line, caption)."""
    played = showing.playback
    return list(zip(played.kinds, played.lines, played.captions, strict=True))[played.first :]


def board_after(showing, count=None):
    """What each square holds after `count` steps, as text."""
    played, (rows, cols) = showing.playback, showing.window.size
    changes, held = iter(played.changes[: [0, *played.ends][-1 if count is None else count]]), {}
    for begin, end, value in zip(changes, changes, changes, strict=True):
        text = played.texts[value % len(played.texts)] if value >= 0 else None
        held |= dict.fromkeys(range(begin, end), text)
    return [[held.get(row * cols + col) for col in range(cols)] for row in range(rows)]
