"""The keys that make a format print its answers as a sample's output does."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from horsepath.errors import InputError, Note
from horsepath.judges.case import Case
from horsepath.judges.custom.asking import QUESTIONS, keys_for, question_of
from horsepath.judges.custom.keys import DEFAULTS, Spec
from horsepath.judges.problem import Problem
from horsepath.judges.questions import AnswerText
from horsepath.judges.questions.spelling import TOKEN
from horsepath.notation.text import plain
from horsepath.work import Work

_DENIAL = re.compile(r"\bno|false|fail|impossible|invalid|can.?t|unreach|[不无否没]|-1", re.I)
_OPPOSITES = ("yes", "no"), ("true", "false"), ("success", "fail"), ("possible", "impossible")
_GRIDS: list[Spec] = [
    {"gap": "\t"},
    {"gap": "", "indent": "\t"},
    {"gap": ",", "nested": True},
    *(
        {"width": width, "align": align, "gap": gap}
        for gap, align, width in product(("", " "), ("right", "left"), range(2, 9))
    ),
]
_LINKS = " ", "->", "-", " -> ", "", ",", "\n", "→", "-->"


class Wording(NamedTuple):
    """Keys that print the sample's words and numbers. It `is_exact` if the spacing matches too."""

    keys: Spec
    is_exact: bool
    caveats: list[Note]


def _tokens(text: str) -> list[str]:
    return TOKEN.findall(plain(text))


def _split_among(lines: Sequence[str], answers: Sequence[AnswerText]) -> list[str] | None:
    """Splits `lines` among the `answers`, if each answer has the same number of extra lines."""
    filled = [line for line in lines if line]
    texts = (answer if isinstance(answer, str) else "" for answer in answers)
    heights = [max(1, sum(map(bool, text.split("\n")))) for text in texts]
    if len(answers) == 1:
        return ["\n".join(filled)]
    extra, left = divmod(len(filled) - sum(heights), len(answers))
    if left or not 0 <= extra <= 2:
        return None
    rest = iter(filled)
    return ["\n".join(next(rest) for _ in range(height + extra)) for height in heights]


def answers_as_in(
    problem: Problem, cases: Sequence[Case], lines: Sequence[str], solved: dict[Case, Any]
) -> Work[tuple[list[AnswerText], list[str]] | None]:
    """Returns each case's answer and its part of `lines`. If several are right, take the sample's.

    `solved` keeps the solver's answers, for the next way of printing them.
    """
    question, convention = problem.question, problem.convention
    answers: list[AnswerText] = []
    tokens = _tokens(" ".join(lines))
    for case in cases:
        question.admit(case)
        if case not in solved:
            solved[case] = yield from question.solve(case)
        raw = solved[case]
        answer = None if raw is None else (yield from question.write(raw, case, convention))
        own = _tokens(answer) if isinstance(answer, str) else []
        if len(own) > len(tokens) or not (question.has_many_answers or {*own} <= {*tokens}):
            return None
        answers.append(answer)
    if not (parts := _split_among(lines, answers)):
        return None
    for at, (case, text) in enumerate(zip(cases, parts, strict=True)):
        if question.has_many_answers and answers[at]:
            given = (yield from question.consider(text, case, convention)).answer
            if given is None:
                return None
            answers[at] = yield from question.write(given, case, convention)
    return answers, parts


def _with_fields(text: str, problem: Problem, case: Case, number: int) -> str:
    """Returns `text` with the case's squares and number turned into their fields."""
    name = problem.naming(case.board)
    for end in problem.question.needs if not name(case.start).isdigit() else ():
        text = text.replace(name(getattr(case, end)), f"{{{end}}}", 1)
    return re.sub(rf"(?<![-0-9]){number}(?![0-9])", "{case}", text, count=1)


def _templates(text: str, answer: str, problem: Problem, case: Case, number: int) -> Iterator[str]:
    """Yields `text` as a template, for each place where `answer` occurs in it, the last first."""
    spans, own = list(TOKEN.finditer(text)), list(TOKEN.finditer(answer))
    values, wanted = [plain(span[0]) for span in spans], [span[0] for span in own]
    for at in range(len(spans) - len(own), -1, -1) if own else ():
        if values[at : at + len(own)] == wanted:
            before, after = text[: spans[at].start()], text[spans[at + len(own) - 1].end() :]
            before = before.removesuffix(answer[: own[0].start()].strip())
            after = after.removeprefix(answer[own[-1].end() :].strip())
            if "\n" in answer:
                before, after = before.rstrip(" \t"), after.lstrip(" \t")
            yield _with_fields(f"{before}{{answer}}{after}", problem, case, number)


def _opposite(text: str) -> str | None:
    for pair in _OPPOSITES:
        for word, other in pair, pair[::-1]:
            if found := re.search(rf"\b{word}\b", text, re.IGNORECASE):
                cased = other.upper() if found[0].isupper() else other
                return text.replace(found[0], cased.title() if found[0].istitle() else cased)
    return None


def _key_of(answer: AnswerText) -> str:
    return "answer" if isinstance(answer, str) else {None: "none", True: "yes", False: "no"}[answer]


def _fits_verdict(text: str, answer: AnswerText) -> bool:
    """Returns whether `text` could be the words for this yes, no or missing answer."""
    is_denial = bool(_DENIAL.search(text)) or text == "0"
    has_numbers = text != "0" and re.search("[0-9]", text.replace("-1", ""))
    return is_denial != (answer is True) and not has_numbers and bool(re.search(r"\w", text))


def _fitted(
    problem: Problem, cases: Sequence[Case], lines: Sequence[str], solved: dict[Case, Any]
) -> Work[Wording | None]:
    """Finds a template for each kind of answer, so that every case is printed as in `lines`."""
    if not (found := (yield from answers_as_in(problem, cases, lines, solved))):
        return None
    keys: Spec = {}
    numbered = list(zip(range(1, len(cases) + 1), cases, *found, strict=True))
    for key in dict.fromkeys(map(_key_of, found[0])):
        alike = [each for each in numbered if _key_of(each[2]) == key]
        number, case, answer, text = alike[0]
        if isinstance(answer, str):
            templates = _templates(text, answer, problem, case, number)
            trials: list[Spec] = [{key: t} for t in templates if not re.search("[0-9]", t)]
        else:
            template = text if text.isdigit() else _with_fields(text, problem, case, number)
            trials = [{key: template}] * _fits_verdict(template, answer)
        for trial in trials:
            worded = problem._replace(**trial).worded
            if all(_tokens(worded(a, c, n)) == _tokens(t) for n, c, a, t in alike):
                keys |= trial
                break
        else:
            return None
    shown, problem = set(keys), problem._replace(**keys)
    if shown == {"none"}:
        return None
    printed = "\n".join(problem.worded(a, c, n) for n, c, a, _ in numbered)
    printed_lines = [line.rstrip() for line in printed.split("\n") if line.strip()]
    is_exact = printed_lines == [line for line in lines if line]
    if len(cases) > 1 and lines.count("") >= len(cases) - 1:
        keys["between"] = "\n"
    for key, other in ("yes", "no"), ("no", "yes"):
        if key in shown and other not in shown:
            keys[other] = _opposite(keys[key]) or DEFAULTS[other]
    question = problem.question
    has_two_kinds = question.answer in ("distance", "yes_no") or question.has_many_answers
    caveats = {"like_unseen": len(shown) == 1 and has_two_kinds, "like_spacing": not is_exact}
    return Wording(keys, is_exact, [Note(code) for code in caveats if caveats[code]])


def _word_choices(spec: Spec, lines: Sequence[str]) -> list[Spec]:
    """Returns the ways to print an answer that differ in their words and numbers."""
    kind = QUESTIONS[spec["question"]]
    keys = keys_for(kind)
    ways: list[Spec] = [{}]
    if "show" in keys:
        grids = [{"show": "grid", "numbered_from": first} for first in (1, 0)]
        squares = [""]
        if lettered := re.search(r"(?<![A-Za-z])[A-Za-z][0-9]", " ".join(lines)):
            letter = "{LETTER}" if lettered[0].isupper() else "{letter}"
            squares += [letter + ("{row}" if spec["base"] else "{row+1}")]
        lists = [{"show": "list", "square": s, "link": link} for s in squares for link in " \n"]
        ways = grids + lists if kind.prints_grid else lists + grids
    frames = ["", "{count}\n{items}", "{items}\n{count}", "{items}"] if "list" in keys else [""]
    frames += ["{moves}\n{items}"] if spec["question"] == "route" else []
    items = ["{item}", "{index}: {item}"] if "item" in keys else ["{item}"]
    return [way | {"list": f, "item": item} for f, item, way in product(frames, items, ways)]


def _spacing_choices(spec: Spec) -> list[Spec]:
    """Returns the ways to print the same words and numbers with other spacing."""
    keys = keys_for(QUESTIONS[spec["question"]])
    if "link" not in keys or spec.get("show") == "grid":
        return _GRIDS if "width" in keys else []
    pairs = ["({row},{col})", "{row},{col}", "{row} {col}", "({row}, {col})"]
    if spec["first"] == "col":
        pairs = [pair.format(row="{col}", col="{row}") for pair in pairs]
    is_pair = spec.get("squares", "pair") == "pair" and "square" in keys and not spec.get("square")
    squares = pairs if is_pair else [spec.get("square", "")]
    return [{"square": square, "link": link} for square in squares for link in _LINKS]


def wording_of(
    spec: Spec, problem: Problem, cases: Sequence[Case], lines: Sequence[str]
) -> Work[Wording | None]:
    """Returns the keys to add to `spec` so that `problem` prints `lines` for `cases`, or None."""
    solved: dict[Case, Any] = {}
    spec = spec | {"most": len(_tokens(" ".join(lines))) // 2 + 1}  # a longer list is not sought

    def fitted(keys: Spec) -> Work[Wording | None]:
        styled = problem._replace(question=question_of(DEFAULTS | spec | keys))
        try:
            found = yield from _fitted(styled, cases, lines, solved)
        except InputError:
            return None
        return found and found._replace(keys=keys | found.keys)

    for content in _word_choices(spec, lines):
        if loose := (yield from fitted(content)):
            for spacing in () if loose.is_exact else _spacing_choices(spec | content):
                if (found := (yield from fitted(content | spacing))) and found.is_exact:
                    return found
            return loose
    return None
