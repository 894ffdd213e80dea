"""Failures in which every value is right, and only what stands around the values is not."""

import re

from horsepath.errors import Note
from horsepath.judges.problem import Problem
from horsepath.programs.kinds import Cause
from horsepath.programs.outputs import judged_lines, tokens
from horsepath.programs.testing.trials import Trial

__all__ = ["cause_in"]


def cause_in(trial: Trial, problem: Problem) -> Cause | None:
    """The exit status, the layout, a prompt or the wording, if but for that `trial` is right."""
    check, ending = trial.check, re.fullmatch(r"\s*\[exit status (\d+)\]\s*", trial.run.errors)
    if ending and trial.has_answered and int(ending[1]) < 256:
        return Cause("exit_status", Note("cause_exit_status", status=int(ending[1])))
    if check is None or problem.question.is_exercise:
        return None
    if check.verdict == "layout":
        return Cause("layout", Note("cause_layout"))
    if check.chatter:
        return Cause("prompt", Note("cause_prompt", text=check.chatter[0].text))
    expected, actual = tokens(trial.input.solution.output), tokens(trial.run.output)
    own_words = {*expected, *tokens(f"{problem.none or ''} {problem.yes} {problem.no}")}
    foreign = {word for word in actual if word.isalpha() and word not in own_words}
    if foreign and [word for word in actual if word not in foreign] == expected:
        line = next(line for line in judged_lines(trial.run.output) if foreign & {*tokens(line)})
        return Cause("prompt", Note("cause_prompt", text=line.strip()))
    # Words of the format may differ, but not the letters of squares.
    wording = set(tokens(problem.answer.replace("{", " {").replace("}", "} ")))
    values = [word for word in expected if word not in wording or not word.isalpha()]
    if (
        values != expected
        and [w for w in actual if w not in wording | foreign or not w.isalpha()] == values
    ):
        return Cause("layout", Note("cause_wording"))
    return None
