"""Finding the answer in a console: among prompts, echoed input, frames and footers.

A judge accepts none of those, but finding them tells a stray prompt from a wrong answer.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from horsepath.errors import InputError, Note
from horsepath.judges.questions import Grid
from horsepath.judges.questions.tours import AnyTour
from horsepath.judges.solving import Solution
from horsepath.notation.pasted import heading_kind, read_pasted
from horsepath.notation.printed.lines import without_escapes
from horsepath.notation.printed.tours import PrintedTour, Wanted, find_tour
from horsepath.notation.text import Line, plain, split_lines
from horsepath.programs.outputs import judged_lines, tokens
from horsepath.work import Work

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


class FoundAnswer(NamedTuple):
    """The `text` that is left to compare, and the lines that were `passed` over, wholly or partly.

    `chatter` are the lines on which the program itself printed more than an answer: prompts,
    timings and frames, but no echoed input or shell. `tour` is what was found for a single case
    that asks for any tour.
    """

    text: str
    passed: Sequence[Line] = ()
    chatter: Sequence[Line] = ()
    hints: Sequence[Note] = ()
    tour: PrintedTour | None = None


def answer_in(output: str, solution: Solution, text: str = "") -> Work[FoundAnswer]:
    """Returns the part of `output` that answers the input `text`, which may be echoed in it."""
    output = without_escapes(output).translate(_FROM_A_WEB_PAGE)
    if judged_lines(output) == judged_lines(solution.output):
        return FoundAnswer(output)
    raw = split_lines(output)
    lines = {number: plain(line).strip() for number, line in enumerate(raw, 1) if line.strip()}
    yield None
    wording = " ".join([*solution.answers[:50], solution.problem.none or ""])
    own_words = {word for word in tokens(wording) if word.isalpha()}
    gone = _console_lines(lines)
    ends = [*lines][:6] + [*lines][-6:]
    fences = {number for number in ends if _FENCE.fullmatch(lines[number])}
    console, gone = gone - fences, gone | fences
    echoes = yield from _echoes(lines, gone, text, own_words)
    kept = {number: line for number, line in enumerate(raw, 1) if number not in gone}
    known_words = own_words | {*tokens(text)} if echoes else own_words
    chatter = {number for number in echoes if _is_foreign(lines[number], known_words)}
    is_cut = bool(gone or echoes)
    # A tour's first step can look like the echoed start, so its reader is given the echoes too.
    answer = yield from _tour_in(kept, solution)
    if answer and answer.tour:
        echoes -= {line.number for line in answer.tour.lines}
        chatter &= echoes
    if answer is None:
        answer = yield from _without_prompts(kept, echoes, own_words)
    passed = console | echoes | {line.number for line in answer.passed}
    chatter |= {line.number for line in answer.chatter} - echoes
    return answer._replace(
        text=answer.text.strip("\n") if is_cut or passed else answer.text,
        passed=[Line(number, lines[number]) for number in sorted(passed)],
        chatter=[Line(number, lines[number]) for number in sorted(chatter)],
    )


def _console_lines(lines: dict[int, str]) -> set[int]:
    """Returns the lines at either end that a shell, an editor or a web page put there."""
    found = set()
    for order in lines.keys(), reversed(lines):
        for number in order:
            line = lines[number]
            is_known = any(kind.fullmatch(line[:300]) for kind in (_FENCE, _SHELL, _FOOTER))
            if not (is_known or heading_kind(line[:300]) == "output"):
                break
            found.add(number)
    return found


def _is_foreign(line: str, own_words: set[str]) -> bool:
    """Whether most of the words in `line` are not among `own_words`."""
    words = [word for word in tokens(line[:300]) if word.isalpha()]
    return 2 * sum(word not in own_words for word in words) > len(words)


def _echoes(
    lines: dict[int, str], gone: set[int], text: str, own_words: set[str]
) -> Work[set[int]]:
    """Returns the lines that repeat the input, perhaps after prompts, if all of it is repeated."""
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


def _without_prompts(
    kept: dict[int, str], echoes: set[int], own_words: set[str]
) -> Work[FoundAnswer]:
    """Removes echoes, prompts and timings. Any other unexpected words stay, and are wrong."""
    left, passed = [], []
    for number, raw in kept.items():
        if number in echoes:
            continue
        line = plain(raw).strip()
        is_prompt = _ASKS.search(line) or (number + 1 in echoes and line[-1:] in (":", "?", ">"))
        if (is_prompt or _TIMING.search(line)) and _is_foreign(line, own_words):
            passed.append(Line(number, line))
            # Where nothing is echoed, the answer follows its prompt on the same line.
            prompt, *rest = re.split(r"[:?>：？](?!.*[:?>：？]) ?", raw[:300], maxsplit=1)
            if is_prompt and rest and rest[0].strip() and not _is_foreign(rest[0], own_words):
                left.append(raw[len(prompt) + 1 :].removeprefix(" "))
        else:
            left.append(raw)
        if not number & 1023:
            yield None
    return FoundAnswer("\n".join(left), passed, passed)


def _tour_in(kept: dict[int, str], solution: Solution) -> Work[FoundAnswer | None]:
    """Returns the printed tour, if the input is one case that asks for any tour in any form."""
    problem, question = solution.problem, solution.problem.question
    if not (isinstance(question, AnyTour) and question.has_many_answers):
        return None
    if question.spelling or question.frame != "{items}" or len(solution.cases) != 1:
        return None
    case, board = solution.cases[0], solution.cases[0].board
    if problem.worded("", case, 1) or solution.answers == [problem.none]:
        return None
    in_place = "\n".join(kept.get(number, "") for number in range(1, max(kept, default=0) + 1))
    wanted = Wanted(board, case.start if question.needs else None, convention=problem.convention)
    try:
        found = yield from find_tour(in_place, wanted)
    except InputError as error:
        fault = Note(error.code, error.line, **error.values)
        plainly = yield from _without_prompts(kept, set(), set(tokens(problem.none or "")))
        return plainly._replace(hints=[fault] if error.line else [])
    if (text := _bare_grid(found, kept, board.area)) is not None:
        return FoundAnswer(text, found.passed, found.passed, found.hints, found)
    if cells := [-1 if cell is None else cell for row in found.grid for cell in row]:
        text = yield from question.style.write(Grid(board.cols, cells))
    else:
        text = yield from question.path_text(found.squares, case, problem.convention)
    return FoundAnswer(text, found.passed, [*found.passed, *found.lines], found.hints, found)


def _bare_grid(found: PrintedTour, kept: dict[int, str], area: int) -> str | None:
    """Returns the tour as it was printed, so that its spacing is judged, if it is only numbers."""
    is_bare = found.form == "grid" and all(_BARE.fullmatch(line.text) for line in found.lines)
    if not is_bare or sum(len(tokens(kept[line.number])) for line in found.lines) != area:
        return None
    span = range(found.lines[0].number, found.lines[-1].number + 1)
    text = "\n".join(line for number, line in kept.items() if number in span or not found.passed)
    return text if _BARE.fullmatch(plain(text).replace("\n", "").replace("\r", "")) else None
