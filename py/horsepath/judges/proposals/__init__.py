"""Finding formats that reproduce a sample, for the user to choose from.

`guesses` says how the input could be laid out, on which board, and what could be asked of it. Their
combinations are tried, the cheapest first, and `wording` fits the answers to the output.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from horsepath.errors import HorsepathError, InputError, Note, Words
from horsepath.judges.case import Case
from horsepath.judges.catalogue import all_problems
from horsepath.judges.custom import custom_problem
from horsepath.judges.custom.keys import VERSION, Spec
from horsepath.judges.detection import match_of
from horsepath.judges.problem import Problem
from horsepath.judges.proposals.guesses import Guess, boards_of, questions_of, shapes_of
from horsepath.judges.proposals.wording import answers_as_in, wording_of
from horsepath.judges.statement import aspects_of
from horsepath.notation.pasted import Pasted, read_pasted
from horsepath.notation.text import as_text, plain, split_lines
from horsepath.work import Work, attempt_steps, finish, part

_LONGEST_SAMPLE = 10_000  # characters
_MOST_PROPOSED = 8
_MOST_TRIED = 6000
_MOST_EXTRA = 3  # how much more than the cheapest a proposal may cost
_WEIGHT_ONCE_FOUND = 4  # A try counts as this many once there is a proposal.
_STEPS_A_TRY = 500  # yields of one format's work, so that the load of the machine changes nothing
_MOST_COST = 4  # if the output has no digits; each digit allows 1 more


class Proposal(NamedTuple):
    """A problem that gives the sample's output: one of the catalogue, or a custom one.

    The first has its whole description as `differences`, and the others what differs from that.
    """

    problem: Problem
    differences: list[Words]
    caveats: list[Note]
    """What the sample does not settle about it."""


def _clean_cases(problem: Problem, pasted: Pasted) -> Work[Sequence[Case]]:
    match = yield from match_of(problem, pasted)
    return () if match.fault else match.cases


def _known(pasted: Pasted, lines: Sequence[str]) -> Work[list[tuple[float, Proposal]]]:
    """Returns the problems of the catalogue that fit, each with its cost."""
    found, values = [], " ".join(line.text for line in pasted.lines).split()
    for problem in all_problems():
        with suppress(HorsepathError):
            cases = yield from _clean_cases(problem, pasted)
            answering = attempt_steps(answers_as_in(problem, cases, lines, {}), _STEPS_A_TRY)
            if cases and (answered := (yield from answering)):
                worded = map(problem.worded, answered[0], cases, range(1, len(cases) + 1))
                if " ".join(worded).split() == " ".join(lines).split():
                    is_sample = problem.sample.split() == values
                    cost = -2 if is_sample else 0.6 + problem.is_rare
                    found.append((cost, Proposal(problem, [], [])))
        yield None
    return found


def _candidates(pasted: Pasted, lines: Sequence[str]) -> Iterator[tuple[float, Spec | None]]:
    """Yields each format that reads the input, cheapest first. None lets the caller pause."""
    text = "\n".join(line.text for line in pasted.lines)
    numbers, order = len(re.findall("[0-9]+", " ".join(lines))), count()
    waiting: list[tuple[float, int, tuple[Guess, ...]]] = []

    def wait(*guesses: Guess) -> None:
        heappush(waiting, (sum(guess.cost for guess in guesses), next(order), guesses))

    for shape in shapes_of(pasted.lines):
        wait(shape)
        yield 0, None
    while waiting:
        cost, _, guesses = heappop(waiting)
        spec = {"version": VERSION} | {k: v for guess in guesses for k, v in guess.keys.items()}
        if len(guesses) == 1:
            for board in boards_of(guesses[0], text, lines):
                wait(*guesses, board)
        elif len(guesses) == 2 and (cases := _count_of_cases(spec, pasted)):
            for asked in questions_of(guesses[0], guesses[1], numbers / cases):
                wait(*guesses, asked)
        yield cost, spec if len(guesses) == 3 else None


def _count_of_cases(spec: Spec, pasted: Pasted) -> int:
    """Returns how many cases `spec` reads, with either axis first. "attacks" fits every board."""
    try:
        reader = custom_problem(spec | {"question": "attacks"}, sampled=False)
    except InputError:
        return 0
    readers = reader, reader.read_otherwise(swap=True)
    return next(filter(None, (len(finish(_clean_cases(each, pasted))) for each in readers)), 0)


def _is_plausible(problem: Problem, cases: Sequence[Case], lines: Sequence[str]) -> bool:
    """Returns whether a teacher could have meant these cases, and they can be answered soon."""
    for number, case in enumerate(cases, 1):
        # Any format could be made to fit by ignoring a square or a number that is in its way.
        if not all(word == str(number) or word.isalpha() for _, word in case.skipped):
            return False
    question = problem.question
    if question.answer in ("tour", "grid") or question.prints_grid:
        smallest = min(case.board.free_area for case in cases)
        if len(re.findall("[0-9]+", " ".join(lines))) < smallest / 2:
            return False
    return question.answer == "distance" or all(map(question.is_practical, cases))


def _tried(spec: Spec, pasted: Pasted, lines: Sequence[str]) -> Work[Proposal | None]:
    """Returns the format `spec` with a wording that prints `lines`, if there is one."""
    problem = custom_problem(spec, sampled=False)
    cases = yield from _clean_cases(problem, pasted)
    if not (cases and _is_plausible(problem, cases, lines)):
        return None
    if not (wording := (yield from wording_of(spec, problem, cases, lines))):
        return None
    sample = "".join(line.text + "\n" for line in pasted.lines)
    return Proposal(custom_problem(spec | wording.keys | {"sample": sample}), [], wording.caveats)


def _proposals(found: list[tuple[float, Proposal]]) -> Iterator[Proposal]:
    """Yields the cheapest first, without repeats, and with how each differs from the first."""
    described: list[list[Words]] = []
    for _, (problem, _, caveats) in sorted(found, key=lambda each: each[0]):
        aspects = aspects_of(problem)
        if aspects not in described:
            new = [each for each in aspects if each.en and not (described and each in described[0])]
            described.append(aspects)
            yield Proposal(problem, new, caveats)


def _output_lines(output: str) -> Work[list[str]]:
    """Returns the lines of `output` without any heading or fence, but with their own spacing."""
    kept = dict((yield from read_pasted(output, "output", titles=False)).lines)
    if not kept:
        raise InputError("like_no_output")
    raw = dict(enumerate(split_lines(output.lstrip("\ufeff")), 1))
    return [
        raw[n].rstrip() if plain(raw[n]).strip() == kept.get(n) else kept.get(n, "")
        for n in range(min(kept), max(kept) + 1)
    ]


def propose_formats_work(text: str, output: str, *, known: bool = True) -> Work[list[Proposal]]:
    """`propose_formats` as work. Without `known`, the catalogue is not asked."""
    if max(len(text), len(output)) > _LONGEST_SAMPLE:
        raise InputError("like_too_long", limit=_LONGEST_SAMPLE)
    pasted, lines = (yield from read_pasted(text)), (yield from _output_lines(output))
    found = (yield from part(_known(pasted, lines), 0)) if known else []
    tried, most_cost = 0, _MOST_COST + max(sum(map(str.isdigit, "".join(lines))), len(lines))
    for cost, spec in _candidates(pasted, lines):
        tried += bool(cost) * (_WEIGHT_ONCE_FOUND if found else 1)
        best = min((each[0] for each in found), default=inf)
        is_enough = tried > _MOST_TRIED or len(found) > 2 * _MOST_PROPOSED
        if is_enough or cost > min(max(best, 0) + _MOST_EXTRA, most_cost):
            break
        with suppress(HorsepathError):
            trial = spec and attempt_steps(_tried(spec, pasted, lines), _STEPS_A_TRY)
            if trial and (one := (yield from part(trial, tried / _MOST_TRIED))):
                found.append((cost, one))
        yield tried / _MOST_TRIED
    return list(_proposals(found))[:_MOST_PROPOSED]


def propose_formats(text: str, output: str, *, seconds: float | None = 60) -> list[Proposal]:
    """Returns the formats that give `output` for the input `text`, the likeliest first.

    >>> first, second, *_ = propose_formats("2\\n1 1 8 8\\n1 1 2 2", "Case 1: 6\\nCase 2: 4")
    >>> first.problem.size, first.problem.answer
    ((8, 8), 'Case {case}: {answer}')
    >>> second.differences[0].en
    'One corner, and no far edges; no leg is ever blocked.'
    """
    return finish(propose_formats_work(as_text(text), as_text(output)), seconds)
