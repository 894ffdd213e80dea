"""A homework's statement: the problem's own, plus its tests' limits and how output is judged."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from horsepath.errors import Note, Words
from horsepath.judges.catalogue import all_problems
from horsepath.judges.custom import UNNAMED
from horsepath.judges.parts import Listed, Row
from horsepath.judges.problem import ENDLESS, Problem
from horsepath.judges.statement import Statement, statement_of
from horsepath.pieces import KNIGHT
from horsepath.programs.classes.packages.choosing import Selection
from horsepath.programs.classes.packages.cpp import is_scanned
from horsepath.programs.classes.packages.illustration import Illustration, illustration_of
from horsepath.work import Work

Paragraph = Sequence[str]
"""Pieces of text. Those at odd places are code, such as what a program reads or prints."""

_CODE = re.compile(r"`([^`]+)`")
# The further rules of those questions whose short wording leaves something open.
_RULES = {
    "pawn-routes": "rule_pawn",
    "gathering": "rule_gathering",
    "staying-chance": "rule_staying",
    "only-route-or-count": "rule_only_route",
    "first-tour": "rule_first_tour",
    "warnsdorff-tour": "rule_warnsdorff",
    **dict.fromkeys(("round-trips", "count-round-trips"), "rule_round_trips"),
    **dict.fromkeys(("tours", "count-tours", "has-tour", "is-tour"), "rule_tours"),
    "alphabetical-tour": "rule_tours",
}


class Sheet(NamedTuple):
    """A statement in one language. No text in it is markup."""

    lang: str
    title: str
    task: Sequence[Paragraph]
    picture: Illustration
    sections: dict[str, list[Paragraph]]
    """The input, the output and any limits, by their headings."""
    samples: dict[str, str]
    """The sample's input and output, by their headings."""


def _tested(problem: Problem, selection: Selection) -> Iterator[Note]:
    """Yields the limits that the tests keep where the problem states none, for sizing arrays."""
    tests, cases, question = selection.with_sample, selection.cases, problem.question
    if not problem.cases.most:
        yield Note("says_most_cases", count=max(len(test.cases) for test in tests))
    for part in problem.parts:
        if isinstance(part, Listed) and not part.most:
            yield Note("says_most_listed", count=max(len(c.listed(part.role)) for c in cases))
        for field in part.fields if isinstance(part, Row) else ():
            is_on_board = field.role in ("start", "goal") and problem.size != ENDLESS
            if field.high is None and not is_on_board and field.role not in ("cases", "skip"):
                written = (field.write(case, problem.convention) for case in cases)
                values = [int(word) for text in written for word in text.split()]
                names = ", ".join(field.names(problem.convention))
                yield Note("says_range", names=names, low=min(values), high=max(values))
    if question.needs_backtracking and not problem.size:
        yield Note("says_most_squares", count=max(case.board.area for case in cases))
    if question.answer == "count" and not any(case.modulus for case in cases):
        yield Note("tested_counts")


def _rules(problem: Problem) -> Iterator[list[Note]]:
    """Yields what the statement adds to the board, to the task and to the output."""
    question, is_lenient = problem.question, is_scanned(problem)
    board = {
        "rule_knight": set(problem.steps) == set(KNIGHT) and "leap" not in problem.roles,
        "rule_legs": "pieces" in problem.roles,
        "rule_holes": bool(problem.holes) or "holes" in problem.roles,
    }
    task = {"rule_length": "length" in problem.roles, _RULES.get(question.name, ""): True}
    output = {
        "judged_as_sample": question.is_exercise,
        "judged_any_spacing": question.has_many_answers or problem.any_spacing,
        "judged_no_prompts": True,
    }
    for rules in board, task, {"judged_exercise": True} if is_lenient else output:
        yield [Note(code) for code, applies in rules.items() if code and applies]


def _title(custom: Problem) -> Words:
    """Returns its title, or else its question if the title is missing or is another question's."""
    asked = {each.question.name for each in all_problems() if each.title == custom.title}
    if custom.title != UNNAMED and (not asked or custom.question.name in asked):
        return custom.title
    en, zh = (Note(f"ask_{custom.question.name}").text(lang) for lang in ("en", "zh"))
    return Words(en[0].upper() + en[1:], zh)


def _statement(problem: Problem) -> Statement:
    """Returns the statement, without the parts of the catalogue's text that would mislead a class.

    Those are its notes on other judges, its choice among many right answers, and any description
    from before the base or the order of the axes was changed.
    """
    if problem.key == "custom":
        return statement_of(problem._replace(title=_title(problem)))
    is_changed = problem not in all_problems()
    if is_changed:
        problem = problem._replace(input=Words())
    if is_changed or problem.question.has_many_answers:
        problem = problem._replace(output=Words())
    return statement_of(problem._replace(unsettled=Words()))


def sheet_of(
    problem: Problem, selection: Selection, lang: str, title: str, note: str
) -> Work[Sheet]:
    """Returns the statement, under the teacher's `title` and opened by their `note`."""

    def text(pieces: Iterable[Note | Words], gap: tuple[str, str] = (" ", "")) -> str:
        return gap[lang == "zh"].join(filter(None, (piece.text(lang) for piece in pieces)))

    def paragraphs(*texts: str) -> list[Paragraph]:
        return [_CODE.split(line) for each in texts for line in each.splitlines() if line.strip()]

    said, sample = _statement(problem), selection.sample
    board_rules, task_rules, output_rules = _rules(problem)
    introduction = [[line] for line in note.splitlines() if line.strip()]
    board = text([Note("board_lead"), said.board, *board_rules])
    limits = text([said.limits])
    if tested := text(_tested(problem, selection), ("; ", "；")):
        tested = text([Note("tested_lead"), Words(tested + ".", tested + "。")])
    sections = {
        "heading_input": paragraphs(text([said.input])),
        "heading_output": paragraphs(text([said.output]), text(output_rules)),
        "heading_limits": paragraphs(limits[:1].upper() + limits[1:], tested),
    }
    samples = {"heading_sample_input": sample.input, "heading_sample_output": sample.output}
    return Sheet(
        lang,
        title or " ".join(said.title.text(lang).split()),
        [*introduction, *paragraphs(board, text([said.task, *task_rules]), text([said.notes]))],
        (yield from illustration_of(problem, sample.cases, lang)),
        {Note(code).text(lang): body for code, body in sections.items() if body},
        {Note(code).text(lang): content for code, content in samples.items()},
    )
