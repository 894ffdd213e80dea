"""Judging an output: whether it is right, where it is wrong, and which mistake explains that."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Literal, NamedTuple

from horsepath.errors import Note
from horsepath.judges.case import Case
from horsepath.judges.catalogue import find_problem
from horsepath.judges.problem import Problem
from horsepath.judges.questions import Alternative
from horsepath.judges.solving import Solution, solve_work
from horsepath.notation.printed.tours import PrintedTour
from horsepath.notation.text import Line, as_text, passed_over, require_size
from horsepath.pictures import Picture
from horsepath.programs.consoles import answer_in
from horsepath.programs.mistakes import Mistake, fitting_mistakes
from horsepath.programs.outputs import alternative_in, by_case, judged_lines, same_tokens, tokens
from horsepath.work import Work, finish, time_to_yield

Manner = Literal["pasted", "judge", "exercise"]
"""How strictly an output is read. "judge" ignores nothing. "pasted" ignores prompts and whatever
else is copied from a console. "exercise" does too, and lets a tour count from 0 or 1."""

_MOST_SURPLUS = 200_000  # characters
_SHOWN = 120  # characters of a line


class OutputCheck(NamedTuple):
    """What is right or wrong with an output.

    For layout, `expected` and `given` are the first line that differs, with white space shown.
    For wrong, they are the two answers to the first wrong case, which is number `at` from 0.
    `chatter` are the lines on which the program printed prompts, timings or frames. In the
    "judge" manner they are given only if the output is right without them.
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


def _compare(solution: Solution, output: str, explain: bool) -> Work[OutputCheck]:
    problem, lines = solution.problem, judged_lines(output)
    right = OutputCheck("right", Note("verdict_right", count=len(solution.answers)))
    if lines == judged_lines(solution.output):
        return right
    given, surplus = yield from by_case(lines, solution.answers)
    answers, first_other = list(solution.answers), Alternative()
    wrong: list[int] = []
    for at, text in enumerate(given):
        if text != answers[at] and not same_tokens(text, answers[at]):
            other, answers[at] = yield from _other_answer(solution, at, text)
            if other.answer is None or not same_tokens(text, answers[at]):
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
        return _layout_fault(judged_lines(expected), lines)
    if not wrong:
        return OutputCheck("wrong", Note("verdict_surplus", count=len(answers)), given=surplus)
    at, counts = wrong[0], {"wrong": len(wrong), "count": len(given)}
    note = Note("verdict_wrong", None, number=at + 1, line_in=solution.lines[at], **counts)
    remark = first_other.fault if given[at] else Note("output_ends_early")
    remarks = (remark,) if remark else ()
    case, picture = solution.cases[at], first_other.picture
    check = OutputCheck("wrong", note, remarks, answers[at], given[at], at, case, picture)
    if not explain:
        return check
    check = yield from with_picture(check, problem)
    mistakes = yield from fitting_mistakes(solution, given, wrong)
    notes = {repr(mistake.note): mistake.note for mistake in mistakes}
    check = check._replace(mistakes=tuple(notes.values()))
    return (yield from with_shortcut(check, mistakes[0])) if mistakes else check


def _other_answer(solution: Solution, at: int, text: str) -> Work[tuple[Alternative, str]]:
    """Reads `text` as another answer to case `at`. Returns that, and the text to expect."""
    problem, case, expected = solution.problem, solution.cases[at], solution.answers[at]
    is_none = expected == problem.worded(None, case, at + 1)
    if is_none or not (problem.question.has_many_answers and text):
        return Alternative(), expected
    other = yield from alternative_in(problem, case, text)
    if other.answer is None:
        return other, expected
    if problem.question.takes_any_layout:
        return other, text
    written = yield from problem.question.write(other.answer, case, problem.convention)
    return other, problem.worded(written, case, at + 1)


def _spaced(text: str) -> list[str]:
    return text.lstrip("\ufeff").replace(",", " , ").replace("[", " [ ").replace("]", " ] ").split()


def _layout_fault(expected: list[str], actual: list[str]) -> OutputCheck:
    row = _first_difference(expected, actual)
    pair = expected[row : row + 1], actual[row : row + 1]  # One of them may have ended.
    column = _first_difference(*map("".join, pair))
    begin = max(0, column - _SHOWN // 2)
    shown = [_visible(lines[0])[begin : begin + _SHOWN] if lines else "" for lines in pair]
    note = Note("verdict_layout", number=row + 1, column=column + 1)
    return OutputCheck("layout", note, expected=shown[0], given=shown[1])


def _first_difference(one: Sequence[str], other: Sequence[str]) -> int:
    return next((at for at, (a, b) in enumerate(zip_longest(one, other)) if a != b), 0)


def _visible(line: str) -> str:
    return line.replace(" ", "·").replace("\t", "→") + "↵"


def with_picture(check: OutputCheck, problem: Problem) -> Work[OutputCheck]:
    """Returns `check` with its first wrong case drawn, and the first differing square."""
    if (case := check.case) is None:
        return check
    picture = check.picture or (yield from problem.question.draw(case))
    expected, actual = tokens(check.expected), tokens(check.given)
    at = _first_difference(expected, actual)
    if len(expected) == len(actual) and (square := problem.question.square_of(at, case)):
        remark = Note("cell_differs", square=square, expected=expected[at], given=actual[at])
        return check._replace(remarks=(remark,), picture=picture._replace(marked=[square]))
    return check._replace(picture=picture)


def with_shortcut(check: OutputCheck, mistake: Mistake) -> Work[OutputCheck]:
    """Returns `check` with the route of `mistake` drawn in, if that route is illegal."""
    case, picture = check.case, check.picture
    if not (case and picture and (stray := (yield from mistake.shortcut(case)))):
        return check
    why = next(filter(None, map(case.board.objection, stray, stray[1:])))
    remarks = (*check.remarks, Note("shortcut_taken", squares=stray, why=why))
    return check._replace(picture=picture._replace(stray=stray), remarks=remarks)


def compare_printout(
    solution: Solution, text: str, output: str, manner: Manner, *, explain: bool = True
) -> Work[OutputCheck]:
    """Judges what was printed for the input `text`. `explain` adds a picture and the mistakes."""
    if manner == "judge":
        strict = yield from _compare(solution, output, explain)
        if strict.verdict != "wrong":
            return strict
        lenient = yield from compare_printout(solution, "", output, "pasted", explain=False)
        if lenient.verdict == "wrong" or not lenient.chatter:
            return strict
        cause = (Note("printed_by_program"),)
        return strict._replace(remarks=cause, mistakes=(), chatter=lenient.chatter)
    answer = yield from answer_in(output, solution, text)
    tour, remarks = answer.tour, tuple(passed_over(answer.passed))
    if manner == "exercise" and tour and (choices := _numbering_choices(tour)) is not None:
        right = Note("verdict_right", count=1)
        return OutputCheck("right", right, (*choices, *remarks), chatter=answer.chatter)
    check = yield from _compare(solution, answer.text, explain)
    faults = (tour.verdict.note,) if tour and not tour.verdict.ok else check.remarks
    if answer.chatter and manner == "pasted":
        remarks += (Note("printed_by_program"),)
    return check._replace(remarks=(*faults, *answer.hints, *remarks), chatter=answer.chatter)


def _numbering_choices(tour: PrintedTour) -> list[Note] | None:
    """Returns notes on how `tour` is numbered, or None if it is wrong under any numbering."""
    bases = [hint.values["base"] for hint in tour.hints if hint.code == "right_from_other_base"]
    if not (tour.verdict.ok or bases):
        return None
    notes = [Note("squares_from_other_base", base=base) for base in bases[:1]]
    is_from_zero = any(0 in row for row in tour.grid)
    return notes + [Note("visits_from_other_base", first=0)] * is_from_zero


def check_output_work(
    problem: Problem, text: str, output: str, manner: Manner = "pasted"
) -> Work[OutputCheck]:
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
    """Judges `output` as an answer to the input `text`, and names the mistakes that explain it.

    >>> judgement = check_output("pta", "1\\n0 8 1 7", "2")
    >>> judgement.verdict, judgement.mistakes[0].code
    ('wrong', 'mistake_axes')
    """
    work = check_output_work(find_problem(problem), as_text(text), as_text(output), manner)
    return finish(work, seconds)
