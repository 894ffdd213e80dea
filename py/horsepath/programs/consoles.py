"""Finding the answer in a console: among prompts, echoed input, frames and footers.

A judge takes none of those. To be as strict, compare the output as it is; what `answer_in` passes
over then tells a stray prompt from a wrong answer.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from horsepath.errors import InputError, Note
from horsepath.judges.case import Case
from horsepath.judges.problem import Problem
from horsepath.judges.questions import Table
from horsepath.judges.questions.tours import AnyTour
from horsepath.judges.solving import Solution
from horsepath.notation.pasted import heading_of, read_pasted
from horsepath.notation.printed.lines import printed_lines, without_escapes
from horsepath.notation.printed.tours import PrintedTour, Wanted, find_tour_among
from horsepath.notation.text import Line, plain, split_lines
from horsepath.programs.outputs import judged_lines, tokens
from horsepath.work import Work

__all__ = ["Answer", "answer_in", "wanted_tour"]

_FENCE = re.compile(r"(?:```|~~~)[\w+ ]*")
_SHELL = re.compile(
    r"(?:PS )?[A-Za-z]:\\.*|(?:\([\w.-]+\) )?\[?[\w.-]+@[\w.-]+[: ].*[$#%](?: .*)?|[$%❯➜](?: .*)?"
)
_FOOTER = re.compile(
    r"-{20,}|process (?:exited|returned|finished).*|press (?:any key|enter).*|.{0,3}按任意键.*"
    r"|进程已结束.*|.*\(进程 [0-9]+\) ?已退出.*|.*\(process [0-9]+\) exited.*"
    r"|(?:\.\.\.)?program (?:finished|ended|exited).*|\[(?:done|finished)\b.*",
    re.IGNORECASE,
)
_ASKS = re.compile(r"请|請|输入|輸入|please|enter\b|input", re.IGNORECASE)
_TIMING = re.compile(r"耗时|用时|时间|\btime\b|elapsed|[0-9] ?(?:ms|s|sec|seconds|毫?秒)\b", re.I)
_BARE = re.compile(r"[-0-9,\[\] ]*")
_FROM_A_WEB_PAGE = str.maketrans({"\u00a0": " ", "\u200b": None, "\ufeff": None})


class Answer(NamedTuple):
    """The `text` that is left to compare, and the lines that were `passed` over, whole or in part.

    `chatter` are the lines on which the program itself printed more than an answer: prompts,
    timings and frames, but no echoed input or shell. `tour` is what was found for a single case
    that asks for any tour.
    """

    text: str
    passed: Sequence[Line] = ()
    chatter: Sequence[Line] = ()
    hints: Sequence[Note] = ()
    tour: PrintedTour | None = None


def wanted_tour(problem: Problem, case: Case) -> Wanted:
    """What `find_tour` is to look for in an answer to `case`. A judge's grid has row 0 first."""
    return Wanted(
        case.board, case.start if problem.question.needs else None, convention=problem.convention
    )


def answer_in(output: str, solution: Solution, text: str = "") -> Work[Answer]:
    """The part of `output` that answers the input `text`, which a console may have echoed."""
    output = without_escapes(output).translate(_FROM_A_WEB_PAGE)
    if judged_lines(output) == judged_lines(solution.output):
        return Answer(output)
    raw = split_lines(output)
    lines = {number: plain(line).strip() for number, line in enumerate(raw, 1) if line.strip()}
    yield None
    wording = " ".join([*solution.answers[:50], solution.problem.none or ""])
    own_words = {word for word in tokens(wording) if word.isalpha()}
    fences = {n for n, line in _at_the_ends(lines) if _FENCE.fullmatch(line)}
    console = _console(lines) - fences
    echoes = yield from _echoes(lines, console | fences, text, own_words)
    gone = fences | console | echoes
    kept = {number: line for number, line in enumerate(raw, 1) if number not in gone}
    chatter = {
        number for number in echoes if _is_foreign(lines[number], own_words | {*tokens(text)})
    }
    # A tour's first step can look like the echoed start, so its reader is left to tell them apart.
    answer = yield from _tours_in(
        dict(sorted((kept | {n: raw[n - 1] for n in echoes}).items())), solution
    )
    if answer and answer.tour:
        echoes -= {line.number for line in answer.tour.lines}
        chatter &= echoes
    if answer is None:
        answer = yield from _without_prompts(kept, echoes, own_words)
    passed = console | echoes | {line.number for line in answer.passed}
    chatter |= {line.number for line in answer.chatter} - echoes
    return answer._replace(
        text=answer.text.strip("\n") if gone or passed else answer.text,
        passed=[Line(number, lines[number]) for number in sorted(passed)],
        chatter=[Line(number, lines[number]) for number in sorted(chatter)],
    )


def _at_the_ends(lines: dict[int, str]) -> list[tuple[int, str]]:
    listed = list(lines.items())
    return listed[:6] + listed[6:][-6:]


def _console(lines: dict[int, str]) -> set[int]:
    """The lines at either end that a shell, an editor or a web page put there."""
    found = set()
    for order in lines.keys(), reversed(lines):
        for number in order:
            line = lines[number]
            is_known = any(kind.fullmatch(line[:300]) for kind in (_FENCE, _SHELL, _FOOTER))
            if not (is_known or heading_of(line[:300]) == "output"):
                break
            found.add(number)
    return found


def _is_foreign(line: str, own_words: set[str]) -> bool:
    """Whether `line` has words, and mostly such as no answer has."""
    words = [word for word in tokens(line[:300]) if word.isalpha()]
    return 2 * sum(word not in own_words for word in words) > len(words)


def _echoes(
    lines: dict[int, str], gone: set[int], text: str, own_words: set[str]
) -> Work[set[int]]:
    """The lines that repeat the input, each perhaps after a prompt: all of it in order, or none."""
    typed = iter([tokens(line.text) for line in (yield from read_pasted(text)).lines])
    awaited, found = next(typed, None), set()
    for number, line in lines.items():
        if awaited and number not in gone and (given := tokens(line))[-len(awaited) :] == awaited:
            prompt = " ".join(given[: -len(awaited)])
            if not prompt or (_is_foreign(prompt, own_words) and re.search("[:?>]", line)):
                found.add(number)
                awaited = next(typed, None)
        if not number & 1023:
            yield None
    is_whole = awaited is None and len(found) + len(gone) < len(lines)
    return found | {n for n in lines if lines[n] in ("^Z", "^D")} if is_whole and found else set()


def _without_prompts(kept: dict[int, str], echoes: set[int], own_words: set[str]) -> Work[Answer]:
    """Words that are no answer's go if they ask for input, or give a time. Others are wrong."""
    left, passed = [], []
    for number, raw in kept.items():
        line = plain(raw).strip()
        is_prompt = _ASKS.search(line) or (number + 1 in echoes and line[-1:] in (":", "?", ">"))
        if (is_prompt or _TIMING.search(line)) and _is_foreign(line, own_words):
            passed.append(Line(number, line))
            # Where nothing is echoed, the answer follows its prompt on the same line.
            prompt, *rest = re.split(r"[:?>：？](?!.*[:?>：？]) ?", raw[:300], maxsplit=1)
            is_shared = (
                is_prompt and rest and rest[0].strip() and not _is_foreign(rest[0], own_words)
            )
            left += [raw[len(prompt) + 1 :].removeprefix(" ")] if is_shared else []
        else:
            left.append(raw)
        if not number & 1023:
            yield None
    return Answer("\n".join(left), passed, passed)


def _tours_in(kept: dict[int, str], solution: Solution) -> Work[Answer | None]:
    """The tour of each case in turn, if any tour is what is asked for, and each can be found."""
    problem, question = solution.problem, solution.problem.question
    if not (isinstance(question, AnyTour) and question.has_many_answers):
        return None
    if question.spelling or question.frame != "{items}":
        return None  # the format prescribes how it is written
    in_place = "\n".join(kept.get(number, "") for number in range(1, max(kept, default=0) + 1))
    lines = yield from printed_lines(in_place)
    wording = [problem.worded("", case, 1) for case in solution.cases[:1]]
    if len(solution.cases) != 1 or wording != [""] or solution.answers == [problem.none]:
        return None  # several answers are told apart by their place, which must be the judge's
    try:
        found = yield from find_tour_among(lines, wanted_tour(problem, solution.cases[0]))
    except InputError as error:
        fault = Note(error.code, error.line, **error.values)
        plainly = yield from _without_prompts(kept, set(), set(tokens(problem.none or "")))
        return plainly._replace(hints=[fault] if error.line else [])
    board = solution.cases[0].board
    if (text := _bare_grid(found, kept, board.area)) is not None:
        return Answer(text, found.passed, found.passed, found.hints, found)
    cells = [-1 if cell is None else cell for row in found.grid for cell in row]
    if not cells:
        order = {square: at for at, square in enumerate(found.squares, question.first)}
        cells = [order.get(divmod(at, board.cols), -1) for at in range(board.area)]
    text = yield from question.style.write(Table(board.cols, cells))
    return Answer(text, found.passed, [*found.passed, *found.lines], found.hints, found)


def _bare_grid(found: PrintedTour, kept: dict[int, str], area: int) -> str | None:
    """The tour in its own spacing, for the judge's sake, if it is a grid of numbers and no more."""
    is_bare = found.form == "grid" and all(_BARE.fullmatch(line.text) for line in found.lines)
    if not is_bare or sum(len(tokens(kept[line.number])) for line in found.lines) != area:
        return None
    span = range(found.lines[0].number, found.lines[-1].number + 1)
    text = "\n".join(line for number, line in kept.items() if number in span or not found.passed)
    return text if _BARE.fullmatch(plain(text).replace("\n", "").replace("\r", "")) else None
