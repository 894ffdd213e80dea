"""Testing a lab program with the dialogue that was found for it."""

import re
from collections.abc import Sequence

from horsepath.board import Board, Square
from horsepath.errors import Note
from horsepath.judges.case import Case
from horsepath.judges.problem import Problem
from horsepath.judges.questions import GridStyle
from horsepath.judges.questions.tours import AnyTour, WarnsdorffTour
from horsepath.judges.solving import Solution
from horsepath.notation.squares import Convention
from horsepath.pieces import KNIGHT
from horsepath.programs.checking import OutputCheck
from horsepath.programs.labs.dialogue import Dialogue
from horsepath.programs.labs.discovery import SAYS_NONE
from horsepath.programs.labs.printouts import Printout, stated_count
from horsepath.programs.testing.inputs import Input
from horsepath.programs.testing.subject import Subject
from horsepath.programs.testing.trials import Trial, Trials
from horsepath.programs.toolchain.machine import Run
from horsepath.programs.tracing.faults import endless_loop
from horsepath.tours.count.exact import count_tours_work
from horsepath.work import Work, part

_MOST_STARTS, _STARTS_A_SIZE, _STARTS_IF_LISTING = 64, 9, 6
_MOST_LISTED = 60_000  # characters
_MOST_PROVED = 25  # squares up to which a start without a tour is tested too
_MOST_COUNTED = 30  # squares
_MENU_LINES = 12
_STYLE = GridStyle(width=4, gap="")
_REFUSES = re.compile(
    r"范围|重新|再输|再试|非法|错误|有误|无效|必须|太[大小]|invalid|error|again|range|must|too ",
    re.I,
)


def is_lab(problem: Problem) -> bool:
    """Whether `problem` asks for a knight's tour of an empty board, in whatever form."""
    has_holes = problem.holes or "holes" in problem.roles
    is_plain = {*problem.steps} == {*KNIGHT} and not has_holes
    asks_tours = isinstance(problem.question, WarnsdorffTour) or not problem.layout
    return problem.question.is_exercise and is_plain and asks_tours and problem.cases.most == 1


def lab_seconds(subject: Subject) -> float:
    """Returns how long to wait for a lab program. One that takes longer is slow, not wrong."""
    return 1 if subject.language in ("c", "cpp") else 3


class LabTrials(Trials):
    """Trials without a time limit: a run that takes too long is inconclusive, not wrong."""

    def __init__(
        self, problem: Problem, subject: Subject, dialogue: Dialogue, seconds: float | None
    ) -> None:
        convention = Convention(base=dialogue.base)
        if dialogue.reads("square", "SQUARE"):
            convention = Convention("letters", 1, col_first=True)
        its_own = problem._replace(size=dialogue.size, convention=convention)
        super().__init__(its_own, subject, seconds)
        self.dialogue, self.is_console = dialogue, not dialogue.needs_end
        self.remarks = [dialogue.summary]
        self._counts: dict[tuple[Board, Square | None, bool], int] = {}

    def limit(self, cases: Sequence[Case]) -> float:
        return self.seconds or lab_seconds(self.subject)

    def inputs(self, required: Square | None) -> Work[list[Input]]:
        """Returns every start of its board, or several starts on each size that it may be given."""
        dialogue, sizes, inputs = self.dialogue, self.dialogue.sizes(required), []
        most = _STARTS_A_SIZE if len(sizes) > 1 else _MOST_STARTS
        for size in sizes:
            for start in dialogue.starts(size, _STARTS_IF_LISTING if dialogue.lists_all else most):
                given = yield from self.input_with([Case(Board(*size), start)])
                has_tour = given.solution.answers != [self.problem.none]
                if has_tour or given.squares <= _MOST_PROVED:
                    inputs.append(given)
        if dialogue.again is not None and len(inputs) > 1:
            inputs.insert(3, (yield from self.input_with([*inputs[0].cases, *inputs[1].cases])))
        return inputs

    def batch_text(self, given: Input) -> str:
        """Returns the text of `given`, followed by the answers that decline another round."""
        is_numbered = self.dialogue.lines[:1] == ("1",) or (self.dialogue.again or ())[:1] == ("1",)
        declining = "0\n" if is_numbered else "n\n0\n"  # scanf("%d") would stick at a letter
        return given.text + declining * (not self.dialogue.needs_end)

    def most_output(self, given: Input) -> int:
        return _MOST_LISTED if self.dialogue.lists_all else super().most_output(given)

    def input_typed(self, text: str) -> Work[Input | None]:
        """Returns the input that `text` is, if it is one of its starts. Empty text is the first."""
        for given in (yield from self.inputs(None)):
            if text.split() in ([], given.text.split()):
                return given
        return None

    def input_with(self, cases: Sequence[Case]) -> Work[Input]:
        """Returns what is typed to ask these cases, with a right answer to each."""
        question, answers = AnyTour(style=_STYLE, closed=self.dialogue.is_closed), []
        for case in cases:
            grid = yield from part(question.printed(case, self.problem.convention), None)
            answers.append(str(grid or self.problem.none or ""))
        solution = Solution(self.problem, [*cases], [1] * len(cases), answers, [])
        return Input(self.dialogue.text_for(cases), solution)

    def judged(self, given: Input, run: Run) -> Work[Trial]:
        """Returns the verdict on a run: each tour must be legal, and "none" must be true."""
        dialogue, first = self.dialogue, given.cases[0]
        is_cut = run.status in ("timeout", "runaway")
        tours = dialogue.tours_in(run.output)
        tours = tours[:-1] if is_cut and len(tours) > 1 else tours
        asked = [c for c, a in zip(given.cases, given.solution.answers, strict=True) if "\n" in a]
        cases = [first] * len(tours) if dialogue.lists_all else asked
        if not asked and tours and tours[0].is_full:
            cases = [first]
        for case, tour in zip(cases, tours, strict=False):
            drawn = yield from tour.drawn(case.board, case.start if dialogue.reads_start else None)
            if drawn.verdict == "wrong":
                printed = "\n".join(_STYLE.cell * len(row) % tuple(row) for row in tour.grid)
                check = _wrong(given, case, drawn.note, printed)
                return Trial(given, run, "wrong", check._replace(picture=drawn.picture))
        has_all = len(tours) >= len(asked)
        may_want_more = has_all and (dialogue.again is not None or not run.is_console)
        if run.status in ("crash", "stack", "memory") and not may_want_more:
            return Trial(given, run, "crash")
        if not has_all or (is_cut and not tours):
            return self._without_tour(given, run, asked[len(tours)] if asked else first)
        is_countable = not is_cut and len(given.cases) == 1
        if is_countable and (note := (yield from self._count_fault(run.output, tours, first))):
            return Trial(given, run, "wrong", OutputCheck("wrong", note, case=first, at=0))
        right = OutputCheck("right", Note("verdict_right", count=len(given.cases)))
        stated = stated_count(run.output)
        if stated not in (None, len(tours)) and first.board.area > _MOST_COUNTED:
            unchecked = Note("lab_count_unchecked", stated=stated, most=_MOST_COUNTED)
            right = right._replace(remarks=(unchecked,))
        return Trial(given, run, None, right)

    def _count_fault(self, output: str, tours: list[Printout], case: Case) -> Work[Note | None]:
        """Checks a stated number of tours, unless it may be a limit that the program stops at."""
        dialogue, stated, program = self.dialogue, stated_count(output), self.subject.program
        if len({repr(tour) for tour in tours}) < len(tours) > 2 and dialogue.again is None:
            return Note("lab_repeats_tour")
        if stated is None or case.board.area > _MOST_COUNTED:
            return None
        may_be_limit = stated <= 1 or not program or stated in program.tree.numbers()
        if stated == len(tours) and may_be_limit:
            return None
        starts = {case.start} if dialogue.reads_start else {tour.start for tour in tours}
        right = yield from self._count(case.board, starts.pop() if len(starts) == 1 else None)
        closed = yield from self._count(case.board, None, closed=True)
        if stated == right or (dialogue.is_closed and stated in (closed, 2 * closed)):
            return None
        return Note("lab_wrong_count", stated=stated, count=right)

    def _count(self, board: Board, start: Square | None, closed: bool = False) -> Work[int]:
        if (key := (board, start, closed)) not in self._counts:
            self._counts[key] = yield from part(count_tours_work(board, start, closed=closed), None)
        return self._counts[key]

    def _without_tour(self, given: Input, run: Run, case: Case) -> Trial:
        if run.status == "timeout":
            return Trial(given, run, "timeout", inconclusive=Note("lab_slow_start"))
        if run.status == "runaway":
            return Trial(given, run, "runaway")
        dialogue, lines = self.dialogue, run.output.strip().split("\n")
        last_lines = "\n".join(lines[-2:])
        is_refused = _REFUSES.search(last_lines)
        if is_refused and (case.board.rows, case.board.cols) != dialogue.size:
            return Trial(given, run, None)
        why = Note("lab_no_tour", square=case.start)
        why = why if dialogue.reads_start else Note("lab_no_tour_at_all")
        is_misread = is_refused and not (SAYS_NONE.search(last_lines) or dialogue.known_starts)
        refusal = Note("lab_refused") if is_misread else None
        # A menu may follow what it says of the tour.
        said = (line for line in reversed(lines[-_MENU_LINES:]) if SAYS_NONE.search(line))
        shown = last_lines if SAYS_NONE.search(last_lines) else next(said, last_lines)
        return Trial(given, run, "wrong", _wrong(given, case, why, shown), inconclusive=refusal)

    def _within_limits(self, given: Input) -> Work[Trial]:
        trial = yield from self.afresh(given, self.limit(given.cases))
        if trial.failure == "timeout" and (tracer := (yield from self.subject.tracer())):
            count = yield from tracer.record(given.text, is_console=self.is_console)
            reason = None if endless_loop(count) else trial.inconclusive
            return trial._replace(counted=count, inconclusive=reason)
        return trial


def _wrong(given: Input, case: Case, why: Note, printed: str) -> OutputCheck:
    at = given.cases.index(case)
    note = Note("lab_second_round" if at else "lab_wrong_tour")
    return OutputCheck("wrong", note, (why,), given.solution.answers[at], printed, at, case)
