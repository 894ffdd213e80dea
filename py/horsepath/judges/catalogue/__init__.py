"""The known problems, in a module for each family; and finding one by its key, name or number."""

import re
from collections.abc import Iterator
from importlib import import_module

from horsepath.errors import InputError
from horsepath.judges.problem import Problem
from horsepath.notation.text import plain

_FAMILIES = ("distances", "maps", "blocked", "counts", "tours")
_FIRST = ("pta", "uva439", "lab")
_JUDGES = {
    "HDU": ("杭电", "杭电OJ", "HDUOJ", "HDOJ"),
    "POJ": ("北大", "北大OJ", "PKU"),
    "ZOJ": ("浙大", "浙大OJ", "ZJU"),
    "洛谷": ("Luogu",),
    "LeetCode": ("力扣",),
    "一本通": ("信息学奥赛一本通", "ybt"),
    "OpenJudge": ("百练", "Bailian"),
    "BOJ": ("Baekjoon", "백준"),
    "牛客": ("牛客网", "Nowcoder"),
    "卡码网": ("KamaCoder",),
}
"""What else people call each judge."""
_TOUR = re.compile("骑士(周游|巡游|游历|旅行|遍历|的旅行)|马的周游|马踏棋盘")
"""A search for any of these names of a tour also finds the others."""


def _declared() -> Iterator[Problem]:
    """Loads each family only when it is reached, so that a distance never waits for tours."""
    for family in _FAMILIES:
        yield from import_module(f"{__name__}.{family}").PROBLEMS


def all_problems() -> list[Problem]:
    """Every problem, the three commonest first."""
    return sorted(_declared(), key=lambda problem: (*_FIRST, problem.key).index(problem.key))


def _folded(name: str) -> str:
    """Returns `name` in lower case, without spacing or punctuation."""
    return "".join(filter(str.isalnum, plain(name).casefold()))


def _names(problem: Problem) -> list[str]:
    """Returns all that it is called, with its numbers under each name of their judges."""
    names = [problem.key, *problem.title, *problem.sources, *problem.aliases]
    numbers = [name.partition(" ") for name in (*problem.sources, *problem.aliases)]
    return names + [f"{other} {n}" for judge, _, n in numbers for other in _JUDGES.get(judge, ())]


def search_problems(query: str) -> list[Problem]:
    """The problems that `query` names, or else those whose names hold each of its words.

    >>> [problem.key for problem in search_problems("HDU 1372")]
    ['uva439']
    """
    query = str(query)
    whole, parts = _folded(query), [_folded(word) for word in plain(query).split()]
    is_tour = _TOUR.fullmatch(whole.removesuffix("问题"))
    named, others, alike = [], [], []
    for problem in all_problems():
        names = list(map(_folded, _names(problem)))
        if whole in names:
            named.append(problem)
        elif all(any(part in name for name in names) for part in parts):
            others.append(problem)
        elif is_tour and any(map(_TOUR.match, names)):
            alike.append(problem)
    return named + others + alike


def problems_cited(text: str) -> list[Problem]:
    """The problems whose number on some judge occurs in `text`, as in a program's first comment.

    >>> [problem.key for problem in problems_cited("// hdu_1372, not P14430")]
    ['uva439']
    """

    def is_cited(name: str) -> bool:
        words = re.findall(r"\d+|[^\W\d]+", name)
        pattern = r"(?<![a-z\d]){}(?!\d)".format(r"[\W_]{0,2}".join(words))
        has_number = any(word.isdecimal() and word in text for word in words)
        return has_number and bool(re.search(pattern, text, re.IGNORECASE))

    return [problem for problem in all_problems() if any(map(is_cited, _names(problem)))]


def find_problem(key: Problem | str) -> Problem:
    """The problem with this key, or the only one with this name or judge's number."""
    if isinstance(key, Problem):
        return key
    key = str(key)
    for problem in _declared():
        if problem.key == key:
            return problem
    named = [p for p in all_problems() if _folded(key) in map(_folded, _names(p))]
    named = [p for p in named if _folded(p.key) == _folded(key)] or named
    if key.isdecimal() and not named:
        named = [p for p in all_problems() if key in re.findall("[0-9]+", " ".join(p.sources))]
    if len(named) == 1:
        return named[0]
    if near := named or (search_problems(key) if _folded(key) else []):
        raise InputError("which_problem", key=key, keys=[problem.key for problem in near])
    raise InputError("unknown_problem", key=key)
