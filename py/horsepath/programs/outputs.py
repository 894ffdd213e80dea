"""A program's output, taken apart to be compared case by case."""

import re
from collections.abc import Sequence
from itertools import islice, zip_longest

from horsepath.errors import InputError, Note
from horsepath.judges.case import Case
from horsepath.judges.problem import Problem
from horsepath.judges.questions import Alternative
from horsepath.judges.questions.spelling import TOKEN, unframed
from horsepath.notation.text import plain, split_lines
from horsepath.work import Work, map_work


def judged_lines(text: str) -> list[str]:
    """Returns the lines as a judge sees them: without trailing spaces or trailing empty lines."""
    return [line.rstrip(" \t") for line in split_lines(text.lstrip("\ufeff").rstrip(" \t\r\n\x1a"))]


def tokens(text: str) -> list[str]:
    """Returns the numbers and words of `text`, whatever its layout."""
    return TOKEN.findall(plain(text).casefold())


def same_tokens(one: str, other: str) -> bool:
    """Whether two texts have the same `tokens`. Long ones are only read up to a difference."""
    pairs = zip_longest(*(TOKEN.finditer(plain(text).casefold()) for text in (one, other)))
    return one.split() == other.split() or all(a and b and a[0] == b[0] for a, b in pairs)


def by_case(lines: list[str], answers: Sequence[str]) -> Work[tuple[list[str], str]]:
    """Returns the part of an output that answers each case, and what is left after the last."""
    filled = [line for line in lines if line.strip()]
    if len(answers) == 1 and "\n" in answers[0].strip("\n"):
        return ["\n".join(filled)], ""
    heights = [max(1, len([*filter(None, a.split("\n"))])) if "\n" in a else 1 for a in answers]
    items, sizes, glue = filled, heights, "\n"
    if len(filled) != sum(heights):
        # Line breaks are out of place, so go by words if there is the right number of those.
        words, widths = " ".join(filled).split(), [len(answer.split()) for answer in answers]
        if len(words) == sum(widths):
            items, sizes, glue = words, widths, " "
    rest = iter(items)
    groups = yield from map_work(lambda size: glue.join(islice(rest, size)), sizes)
    return groups, glue.join(rest)


def bare_answer(text: str, problem: Problem, case: Case) -> str:
    """Returns `text` without as many words as the problem prints around an answer."""
    inner = unframed(text, problem.worded("{items}", case, 1))
    return re.sub(r"^(?:[ :]|\.(?![0-9]))+", "", inner).rstrip(" :.")  # The point of .5 stays.


def alternative_in(problem: Problem, case: Case, given: str) -> Work[Alternative]:
    """Reads an answer to a question that has many. A malformed one has only a `fault`."""
    answer = bare_answer(given, problem, case)
    try:
        return (yield from problem.question.consider(answer, case, problem.convention))
    except InputError as error:
        return Alternative(None, Note(error.code, **error.values))
