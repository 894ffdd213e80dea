"""The statement for a class: the problem's own, with its tests' limits and how output is judged."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from horsepath.errors import Note, Words
from horsepath.judges.case import Case
from horsepath.judges.catalogue import all_problems
from horsepath.judges.custom import UNNAMED
from horsepath.judges.formats.fields import Amount, Count, Leap, Size, Spot, listed_in
from horsepath.judges.formats.layout import Listed, Row
from horsepath.judges.problem import ENDLESS, Problem
from horsepath.judges.statement import Statement, statement_of
from horsepath.pieces import KNIGHT
from horsepath.programs.classes.packages.choosing import Selection, Test
from horsepath.programs.classes.packages.cpp.settings import is_scanned
from horsepath.programs.classes.packages.illustration import Illustration

__all__ = ["Paragraph", "Sheet", "sheet_of"]

Paragraph = Sequence[str]
"""Runs of text, of which every second is what a program reads or prints."""

_CODE = re.compile(r"`([^`]+)`")
# What a few words of a task leave open, for the questions where they do.
_RULES = {
    "pawn-routes": "rule_pawn",
    "gathering": "rule_gathering",
    "staying-chance": "rule_staying",
    "only-route-or-count": "rule_only_route",
    "count-round-trips": "rule_round_trips",
    "round-trips": "rule_round_trips",
    "first-tour": "rule_first_tour",
    "count-tours": "rule_tours",
    "has-tour": "rule_tours",
    "is-tour": "rule_tours",
    "tours": "rule_tours",
    "alphabetical-tour": "rule_tours",
    "warnsdorff-tour": "rule_warnsdorff",
}


class Sheet(NamedTuple):
    """A statement in one language. No text in it is markup."""

    lang: str
    title: str
    task: Sequence[Paragraph]
    picture: Illustration
    caption: str
    input: Sequence[Paragraph]
    output: Sequence[Paragraph]
    limits: Sequence[Paragraph]

    def samples(self, sample: Test) -> list[tuple[str, str]]:
        """Return the input and the output of `sample`, each with its heading."""
        texts = {"heading_sample_input": sample.input, "heading_sample_output": sample.output}
        return [(Note(code).text(self.lang), text) for code, text in texts.items()]

    @property
    def sections(self) -> list[tuple[str, Sequence[Paragraph]]]:
        """The sections that follow the task, each with its heading."""
        bodies = {
            "heading_input": self.input,
            "heading_output": self.output,
            "heading_limits": self.limits,
        }
        return [(Note(code).text(self.lang), body) for code, body in bodies.items() if body]


def _unstated_values(problem: Problem, cases: Sequence[Case]) -> Iterator[Note]:
    """Yield the tested range of each value that has no limit, so that students can size arrays."""
    for part in problem.format.parts:
        if isinstance(part, Listed) and not part.most:
            yield Note("says_most_listed", count=max(len(listed_in(c, part.role)) for c in cases))
        for field in part.fields if isinstance(part, Row) else ():
            if isinstance(field, Spot):
                is_open = not field.limits and (
                    problem.size == ENDLESS or field.role in ("corner", "horse")
                )
            else:
                is_open = isinstance(field, Size | Amount | Count | Leap) and field.high is None
            if is_open and not (isinstance(field, Count) and field.of == "cases"):
                written = (field.write(case, problem.convention) for case in cases)
                values = [int(word) for text in written for word in text.split()]
                names = ", ".join(field.names(problem.convention))
                yield Note("says_range", names=names, low=min(values), high=max(values))


def _tested(problem: Problem, selection: Selection) -> Iterator[Note]:
    """Yield what is true of the tests, beyond the problem's own limits."""
    tests, question = [selection.sample, *selection.tests], problem.question
    cases = [case for test in tests for case in test.cases]
    if not problem.cases.most:
        yield Note("says_most_cases", count=max(len(test.cases) for test in tests))
    yield from _unstated_values(problem, cases)
    if question.needs_backtracking and not problem.size:
        yield Note("says_most_squares", count=max(case.board.area for case in cases))
    if question.answer == "count" and not any(case.modulus for case in cases):
        yield Note("tested_counts")


def _board_rules(problem: Problem) -> Iterator[Note]:
    form = problem.format
    marks = {meaning for part in form.parts for meaning in getattr(part, "meanings", {}).values()}
    if set(problem.steps) == set(KNIGHT) and "leap" not in form.roles:
        yield Note("rule_knight")
    if "walls" in form.roles:
        yield Note("rule_legs")
    if problem.holes or "holes" in {*form.roles, *marks}:
        yield Note("rule_holes")


def _task_rules(problem: Problem) -> Iterator[Note]:
    if "length" in problem.format.roles:
        yield Note("rule_length")
    if rule := _RULES.get(problem.question.name):
        yield Note(rule)


def _judging(problem: Problem) -> Iterator[Note]:
    if is_scanned(problem):
        yield Note("judged_exercise")
        return
    if problem.question.is_exercise:
        yield Note("judged_as_sample")
    if problem.question.has_many_answers or problem.any_spacing:
        yield Note("judged_any_spacing")
    yield Note("judged_no_prompts")


def _title(custom: Problem) -> Words:
    """Return its title; or its question, if it has none or was copied with another question."""
    asked = {each.question.name for each in all_problems() if each.title == custom.title}
    if custom.title != UNNAMED and (not asked or custom.question.name in asked):
        return custom.title
    en, zh = (Note(f"ask_{custom.question.name}").text(lang) for lang in ("en", "zh"))
    return Words(en[0].upper() + en[1:], zh)


def _statement(problem: Problem) -> Statement:
    """Return the statement without those of the catalogue's words that would mislead a class.

    Its notes are about other judges, it tells which of many right answers is printed here, and it
    knows nothing of a changed base or order of the axes.
    """
    if problem.key == "custom":
        return statement_of(problem._replace(title=_title(problem)))
    is_changed = problem not in all_problems()
    is_open = problem.question.has_many_answers
    return statement_of(
        problem._replace(
            input=Words() if is_changed else problem.input,
            output=Words() if is_changed or is_open else problem.output,
            unsettled=Words(),
        )
    )


def sheet_of(
    problem: Problem, selection: Selection, picture: Illustration, lang: str, title: str, note: str
) -> Sheet:
    """Return the statement, under the teacher's `title` and opened by their `note`."""

    def text(pieces: Iterable[Note | Words], gap: tuple[str, str] = (" ", "")) -> str:
        return gap[lang == "zh"].join(filter(None, (piece.text(lang) for piece in pieces)))

    def paragraphs(*texts: str) -> list[Paragraph]:
        return [_CODE.split(line) for each in texts for line in each.splitlines() if line.strip()]

    said = _statement(problem)
    limits = text([said.limits])
    tested = text(_tested(problem, selection), ("; ", "；"))
    if tested:
        tested = text([Note("tested_lead"), Words(tested + ".", tested + "。")])
    return Sheet(
        lang,
        title or " ".join(said.title.text(lang).split()),
        [
            *([line] for line in note.splitlines() if line.strip()),
            *paragraphs(
                text([Note("board_lead"), said.board, *_board_rules(problem)]),
                text([said.task, *_task_rules(problem)]),
                text([said.notes]),
            ),
        ],
        picture,
        text(picture.caption),
        paragraphs(text([said.input])),
        paragraphs(text([said.output]), text(_judging(problem))),
        paragraphs(limits[:1].upper() + limits[1:], tested),
    )
