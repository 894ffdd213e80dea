"""Which of the catalogue's problems a program is meant for."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from horsepath.judges.catalogue import all_problems, find_problem, problems_cited
from horsepath.judges.problem import Problem
from horsepath.programs.fixing.probes import nearness
from horsepath.programs.labs.discovery import discover
from horsepath.programs.labs.trials import lab_seconds
from horsepath.programs.testing.inputs import Input, Inputs
from horsepath.programs.testing.subject import Subject
from horsepath.programs.testing.trials import Trials
from horsepath.programs.toolchain.drivers import solution_in
from horsepath.programs.toolchain.machine import Run
from horsepath.work import Work, part

_MOST_STOPPED = 8  # runs that had to be stopped, after which no more samples are tried
_MOST_OFFERED, _MORE_INPUTS = 5, 4
_LEAST_FIT = 0.3
_FOR_A_FLOOD, _FOR_A_SAMPLE, _USUAL_START = 0.01, 0.15, 0.15  # seconds


class ProblemFit(NamedTuple):
    """A problem, and how near the program's outputs are to its right ones: 1 if all were right."""

    problem: Problem
    score: float


def only_choice(fits: list[ProblemFit]) -> Problem | None:
    """Returns the problem to test by, if the program is right for exactly one."""
    right = [fit.problem for fit in fits if fit.score >= 1]
    return right[0] if len(right) == 1 else None


def recognise(subject: Subject) -> Work[list[ProblemFit]]:
    """Returns the problems that a program may be meant for, the likeliest first."""
    for problem in all_problems():  # A LeetCode solution is known by its function.
        if solution_in(subject.tree, problem.signature):
            return [ProblemFit(problem, 1)]
    if not subject.is_runnable:
        return []
    fits = yield from fitting_problems(subject)
    if any(fit.score >= 1 for fit in fits):
        return fits
    # A program that crashes or never ends is near no problem's output, but may name its problem.
    cited, fitted = problems_cited(subject.tree.text), [fit.problem for fit in fits]
    fits += [ProblemFit(each, _LEAST_FIT) for each in cited[:1] if each not in fitted]
    if not (dialogue := (yield from discover(subject, lab_seconds(subject)))):
        return fits
    run = yield from subject.run(dialogue.example(dialogue.lines), lab_seconds(subject), True)
    score = _LEAST_FIT
    for tour in dialogue.tours_in(run.output)[:1]:
        _, squares = yield from tour.checked(tour.board, None)
        score = 1 if 2 * len(squares) > tour.board.area else score
    others = [fit for fit in fits if fit.problem.key != "lab"]
    return sorted([*others, ProblemFit(find_problem("lab"), score)], key=lambda fit: -fit.score)


def fitting_problems(subject: Subject, must_be_right: bool = False) -> Work[list[ProblemFit]]:
    """Tries each problem's sample, then more inputs for the best few, and ranks those.

    If the program `must_be_right` for one, less time is spent on the others.
    """
    cited = problems_cited(subject.tree.text)
    tried, stopped, quickest = [], 0, _USUAL_START
    known = sorted(_inputs(), key=lambda each: (each.problem not in cited, each.problem.is_rare))
    for at, inputs in enumerate(known):
        if stopped < _MOST_STOPPED and (sample := (yield from inputs.get(0))):
            trials = Trials(inputs.problem, subject)
            seconds = _FOR_A_SAMPLE + 3 * quickest if must_be_right else trials.short_limit
            limits = _FOR_A_FLOOD + 3 * quickest, seconds
            run, score = yield from part(_on_sample(trials, sample, limits), at / len(known))
            quickest = min(quickest, run.seconds) if run.status == "ok" else quickest
            stopped += run.status in ("timeout", "runaway")
            tried.append((score, trials))
    fits, least = [], 1 if must_be_right else _LEAST_FIT / 2
    for score, trials in sorted(tried, key=lambda each: -each[0])[: 2 * _MOST_OFFERED]:
        scores, inputs = [score], Inputs(trials.problem).fresh()
        for number in range(0, 2 * _MORE_INPUTS, 2) if score >= least else ():
            if given := (yield from inputs.get(number)):
                trial = yield from trials.of(given, trials.short_limit)
                if trial.failure != "timeout":
                    scores.append(nearness(trial))
                elif min(scores) < 1:  # It is not right here anyway, so it is not awaited again.
                    break
        fits.append(ProblemFit(trials.problem, sum(scores) / len(scores)))
    fits.sort(key=lambda fit: (-fit.score, fit.problem not in cited, fit.problem.is_rare))
    return [fit for fit in fits if fit.score >= _LEAST_FIT][:_MOST_OFFERED]


def _on_sample(trials: Trials, sample: Input, limits: Iterable[float]) -> Work[tuple[Run, float]]:
    """Returns the run on a sample, within the first of `limits` that is enough, and its nearness.

    A program that misreads its input often floods the output. That is neither awaited nor judged.
    """
    for seconds in limits:
        run = yield from trials.subject.run(sample.text, seconds, False)
        if len(run.output) > trials.most_output(sample):
            return run, 0
        if run.status != "timeout":
            break
    return run, nearness((yield from trials.judged(sample, run)))


@cache
def _inputs() -> list[Inputs]:
    """Returns the inputs of each judge's problem, so that its sample is solved only once."""
    return [Inputs(each) for each in all_problems() if not each.question.is_exercise]
