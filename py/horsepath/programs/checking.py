"""Is an output right; and if not, where is it wrong, and which mistake would explain that?"""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Literal, NamedTuple

from horsepath.errors import Note
from horsepath.judges.case import Case
from horsepath.judges.problem import Problem
from horsepath.judges.questions import Alternative
from horsepath.judges.solving import Solution, solve_work
from horsepath.notation.printed.tours import PrintedTour
from horsepath.notation.text import Line, as_text, passed_over, require_size
from horsepath.pictures import Picture
from horsepath.programs.consoles import answer_in
from horsepath.programs.fitting import fitting_mistakes
from horsepath.programs.mistakes import Mistake
from horsepath.programs.outputs import (
    alternative_in,
    by_case,
    judged_lines,
    tokens,
    visible,
)
from horsepath.work import Work, finish, time_to_yield

__all__ = [
    "Manner",
    "OutputCheck",
    "check_output",
    "check_output_work",
    "compare_output",
    "compare_printout",
    "with_picture",
    "with_shortcut",
]

Manner = Literal["pasted", "judge", "exercise"]
"""How an output is taken: as a console that someone copied, with whatever came along; as an online
judge takes it, passing over nothing; or as a teacher does, who also lets it count from 0 or 1."""

_MOST_SURPLUS = 200_000  # characters
_SHOWN = 120  # characters of a line


class OutputCheck(NamedTuple):
    """What is right or wrong with an output.

    For layout, `expected` and `given` are the first line that differs, with white space shown.
    For wrong, they are the two answers to the first wrong case, which is number `at` from 0.
    `chatter` are the lines on which the program printed prompts, timings or frames. In the
    judge's manner they are given only if the output is right without them.
    """

    verdict: Literal["right", "layout", "wrong"]
    note: Note
    remarks: tuple[Note, ...] = ()
    expected: str = ""
    given: str = ""
    at: int | None = None
    case: Case | None = None
    picture: Picture | None = None
    mistakes: tuple[Note, ...] = ()
    chatter: Sequence[Line] = ()


def compare_output(solution: Solution, output: str, *, explain: bool = True) -> Work[OutputCheck]:
    """Compare `output` with the solution. To `explain` is to draw it and to look for mistakes."""
    problem, lines = solution.problem, judged_lines(output)
    right = OutputCheck("right", Note("verdict_right", count=len(solution.answers)))
    if lines == judged_lines(solution.output):
        return right
    given, surplus = yield from by_case(lines, solution.answers)
    answers, first_other = list(solution.answers), Alternative()
    wrong: list[int] = []
    for at, text in enumerate(given):
        if text != answers[at] and tokens(text) != tokens(answers[at]):
            other, answers[at] = yield from _other_answer(solution, at, text)
            if other.answer is None or tokens(text) != tokens(answers[at]):
                first_other = first_other if wrong else other
                wrong.append(at)
        if time_to_yield():
            yield at / len(given)
    expected = solution._replace(answers=answers).output
    is_run_together = len(answers) > 1 and output.split() == ["".join(expected.split())]
    if not (wrong or surplus) or is_run_together:
        if lines == judged_lines(expected) or (problem.question.takes_any_layout and not wrong):
            return right
        if problem.any_spacing and _spaced(output) == _spaced(expected):
            return right._replace(remarks=(Note("spacing_differs"),))
        return _layout(judged_lines(expected), lines)
    if not wrong:
        return OutputCheck("wrong", Note("verdict_surplus", count=len(answers)), given=surplus)
    at = wrong[0]
    note = Note(
        "verdict_wrong",
        number=at + 1,
        line_in=solution.lines[at],
        wrong=len(wrong),
        count=len(given),
    )
    remark = first_other.fault if given[at] else Note("output_ends_early")
    remarks = (remark,) if remark else ()
    case, picture = solution.cases[at], first_other.picture
    check = OutputCheck("wrong", note, remarks, answers[at], given[at], at, case, picture)
    if not explain:
        return check
    check = yield from with_picture(check, problem)
    mistakes = yield from fitting_mistakes(solution, given, wrong)
    return (yield from _with_mistakes(check, mistakes, problem))


def _with_mistakes(
    check: OutputCheck, mistakes: list[Mistake], problem: Problem
) -> Work[OutputCheck]:
    notes = {repr(mistake.note): mistake.note for mistake in mistakes}
    check = check._replace(mistakes=tuple(notes.values()))
    return (yield from with_shortcut(check, mistakes[0], problem)) if mistakes else check


def _other_answer(solution: Solution, at: int, text: str) -> Work[tuple[Alternative, str]]:
    """`text` as another answer to case `at`; and what to expect: that one, if it is right too."""
    problem, case, ours = solution.problem, solution.cases[at], solution.answers[at]
    is_none = ours == problem.worded(None, case, at + 1)
    if is_none or not (problem.question.has_many_answers and text):
        return Alternative(), ours
    other = yield from alternative_in(problem, case, text)
    if other.answer is None:
        return other, ours
    if problem.question.takes_any_layout:
        return other, text
    written = yield from problem.question.write(other.answer, case, problem.convention)
    return other, problem.worded(written, case, at + 1)


def _spaced(text: str) -> list[str]:
    return text.lstrip("\ufeff").replace(",", " , ").replace("[", " [ ").replace("]", " ] ").split()


def _layout(expected: list[str], lines: list[str]) -> OutputCheck:
    pairs = enumerate(zip_longest(expected, lines), 1)
    number, (ours, theirs) = next((number, pair) for number, pair in pairs if pair[0] != pair[1])
    column = next(
        (at for at, (a, b) in enumerate(zip_longest(ours or "", theirs or "")) if a != b), 0
    )
    begin = max(0, column - _SHOWN // 2)
    ours, theirs = (
        "" if line is None else visible(line)[begin : begin + _SHOWN] for line in (ours, theirs)
    )
    note = Note("verdict_layout", number=number, column=column + 1)
    return OutputCheck("layout", note, expected=ours, given=theirs)


def with_picture(check: OutputCheck, problem: Problem) -> Work[OutputCheck]:
    """Return `check` with its first wrong case drawn, and the first differing square."""
    if (case := check.case) is None:
        return check
    picture = check.picture or (yield from problem.question.draw(case))
    ours, theirs = tokens(check.expected), tokens(check.given)
    at = next((at for at, (a, b) in enumerate(zip(ours, theirs, strict=False)) if a != b), 0)
    if len(ours) == len(theirs) and (square := problem.question.square_of(at, case)):
        remark = Note("cell_differs", square=square, expected=ours[at], given=theirs[at])
        return check._replace(remarks=(remark,), picture=picture._replace(marked=[square]))
    return check._replace(picture=picture)


def with_shortcut(check: OutputCheck, mistake: Mistake, problem: Problem) -> Work[OutputCheck]:
    """Return `check` with the route of `mistake` drawn in, if that route is illegal."""
    case, picture = check.case, check.picture
    if not (case and picture and (stray := (yield from mistake.shortcut(case, problem)))):
        return check
    why = next(filter(None, map(case.board.objection, stray, stray[1:])))
    remarks = (*check.remarks, Note("shortcut_taken", squares=stray, why=why))
    return check._replace(picture=picture._replace(stray=stray), remarks=remarks)


def compare_printout(
    solution: Solution, text: str, output: str, manner: Manner, *, explain: bool = True
) -> Work[OutputCheck]:
    """`compare_output` for all that a program printed for the input `text`, taken in `manner`."""
    if manner == "judge":
        strict = yield from compare_output(solution, output, explain=explain)
        if strict.verdict != "wrong":
            return strict
        lenient = yield from compare_printout(solution, "", output, "pasted", explain=False)
        if lenient.verdict == "wrong" or not lenient.chatter:
            return strict
        cause = (Note("printed_by_program"),)
        return strict._replace(remarks=cause, mistakes=(), chatter=lenient.chatter)
    answer = yield from answer_in(output, solution, text)
    tour, remarks = answer.tour, tuple(passed_over(answer.passed))
    if manner == "exercise" and tour and (liberties := _liberties(tour)) is not None:
        right = Note("verdict_right", count=1)
        return OutputCheck("right", right, (*liberties, *remarks), chatter=answer.chatter)
    check = yield from compare_output(solution, answer.text, explain=explain)
    faults = (tour.verdict.note,) if tour and not tour.verdict.ok else check.remarks
    if answer.chatter and manner == "pasted":
        remarks += (Note("printed_by_program"),)
    return check._replace(remarks=(*faults, *answer.hints, *remarks), chatter=answer.chatter)


def _liberties(tour: PrintedTour) -> list[Note] | None:
    """The choices of numbering under which `tour` is right, or None if there are none."""
    bases = [hint.values["base"] for hint in tour.hints if hint.code == "right_from_other_base"]
    if not (tour.verdict.ok or bases):
        return None
    notes = [Note("squares_from_other_base", base=base) for base in bases[:1]]
    is_from_zero = any(0 in row for row in tour.grid)
    return notes + [Note("visits_from_other_base", first=0)] * is_from_zero


def check_output_work(
    problem: Problem, text: str, output: str, manner: Manner = "pasted"
) -> Work[OutputCheck]:
    """`check_output` as work."""
    require_size(len(output))
    solution = yield from solve_work(problem, text)
    # A runaway output is judged by its beginning, which keeps the deadline and the memory cap.
    most = 4 * (len(solution.output) + len(text)) + _MOST_SURPLUS
    cut = [Note("output_read_in_part", count=most)] if len(output.rstrip()) > most else []
    check = yield from compare_printout(solution, text, output[:most], manner)
    return check._replace(remarks=(*check.remarks, *cut, *solution.warnings))


def check_output(
    problem: Problem | str,
    text: str,
    output: str,
    *,
    manner: Manner = "pasted",
    seconds: float | None = 60,
) -> OutputCheck:
    """Judge `output` as an answer to the input `text`, and name the mistakes that would explain it.

    >>> judgement = check_output("pta", "1\\n0 8 1 7", "2")
    >>> judgement.verdict, judgement.mistakes[0].code
    ('wrong', 'mistake_axes')
    """
    from horsepath.judges.catalogue import find_problem

    chosen = problem if isinstance(problem, Problem) else find_problem(problem)
    return finish(check_output_work(chosen, as_text(text), as_text(output), manner), seconds)
