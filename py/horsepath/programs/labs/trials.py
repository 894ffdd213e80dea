"""Testing a lab program on its own terms."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import product

from horsepath.board import Board, Square
from horsepath.errors import Note, NoTour
from horsepath.judges.case import Case
from horsepath.judges.problem import Problem
from horsepath.judges.questions.tours import WarnsdorffTour
from horsepath.judges.solving import Solution
from horsepath.notation.squares import Convention
from horsepath.pictures import Picture
from horsepath.pieces import KNIGHT
from horsepath.programs.checking import OutputCheck
from horsepath.programs.labs.dialogue import Dialogue
from horsepath.programs.labs.discovery import SAYS_NONE
from horsepath.programs.labs.printouts import Printout, stated_count
from horsepath.programs.source.shapes import integer_of
from horsepath.programs.testing.inputs import Input, Inputs
from horsepath.programs.testing.subject import Subject
from horsepath.programs.testing.trials import Trial, Trials
from horsepath.programs.toolchain.machine import Run
from horsepath.programs.tracing.endless import endless_loop
from horsepath.tours.count.exact import count_tours_work
from horsepath.tours.finding import tour_work
from horsepath.work import Work, part

__all__ = ["LabTrials", "is_lab", "lab_seconds"]

_MOST_STARTS, _STARTS_A_SIZE, _STARTS_IF_LISTING = 64, 9, 6
_MOST_LISTED = 60_000  # characters
_MOST_PROVED, _MOST_COUNTED = 25, 30  # squares on which a program can be asked to try everything
_REFUSES = re.compile(
    r"范围|重新|再输|再试|非法|错误|有误|无效|必须|太[大小]|invalid|error|again|range|must|too ",
    re.I,
)


def is_lab(problem: Problem) -> bool:
    """Whether `problem` asks for a knight's tour of an empty board, in whatever form."""
    is_plain = (
        {*problem.steps} == {*KNIGHT} and not problem.holes and "holes" not in problem.format.roles
    )
    asks_one = isinstance(problem.question, WarnsdorffTour)
    return (
        problem.question.is_exercise
        and is_plain
        and (asks_one or not problem.layout)
        and problem.cases.most == 1
    )


def lab_seconds(subject: Subject) -> float:
    """Returns how long to wait for a lab program. One that takes longer is slow, not wrong."""
    return 1 if subject.language in ("c", "cpp") else 3


class LabTrials(Trials):
    """A run has no time limit that it can fail. One that takes too long is only in doubt."""

    def __init__(
        self, problem: Problem, subject: Subject, dialogue: Dialogue, seconds: float | None
    ) -> None:
        is_lettered = dialogue.reads("square", "SQUARE")
        convention = (
            Convention("letters", 1, col_first=True)
            if is_lettered
            else Convention(base=dialogue.base)
        )
        super().__init__(
            problem._replace(size=dialogue.size, convention=convention), subject, seconds
        )
        self.dialogue, self.is_console = dialogue, not dialogue.needs_end
        self.remarks = [dialogue.summary]
        self._counts: dict[tuple[Case, bool], int] = {}

    def limit(self, cases: Sequence[Case]) -> float:
        """Returns the seconds after which a run is given up."""
        return self.seconds or lab_seconds(self.subject)

    def inputs(self, required: Square | None) -> Work[Inputs]:
        """Returns every start of its board, or several starts on each size that it may be given."""
        dialogue, sizes = self.dialogue, [self.dialogue.size]
        if dialogue.reads("n", "rows"):
            sizes = [
                (side, side)
                for side in range(dialogue.size[0], max(dialogue.most_side, dialogue.size[0]) + 1)
            ]
            side = dialogue.size[0]
            sizes += [(side, side + 1), (side + 1, side)] * (
                dialogue.reads("rows") and side < dialogue.most_side
            )
            sizes = [required] if required else sizes[:2] if dialogue.lists_all else sizes
        most = (
            _STARTS_IF_LISTING
            if dialogue.lists_all
            else _STARTS_A_SIZE
            if sizes[1:]
            else _MOST_STARTS
        )
        inputs = []
        for size in sizes:
            squares = [*product(range(size[0]), range(size[1]))]
            spread = [*squares[:: max(1, len(squares) // most) | 1], squares[-1], *squares]
            starts = [*dict.fromkeys(s for s in (*dialogue.known_starts, *spread) if s in squares)]
            for start in starts[:most] if dialogue.reads_start else squares[:1]:
                given = yield from self.input_with([Case(Board(*size), start)])
                if given.solution.answers != [self.problem.none] or len(squares) <= _MOST_PROVED:
                    inputs.append(given)
        if dialogue.again is not None and len(inputs) > 1:
            inputs.insert(3, (yield from self.input_with([*inputs[0].cases, *inputs[1].cases])))
        return Inputs.listed(self.problem, inputs)

    def batch_text(self, given: Input) -> str:
        """Returns the text of `given`, and what tells a program that goes on to stop."""
        return given.text + "n\n0\n" * (not self.dialogue.needs_end)

    def most_output(self, given: Input) -> int:
        """Returns the most that one of many quick runs may print."""
        return _MOST_LISTED if self.dialogue.lists_all else super().most_output(given)

    def input_typed(self, text: str) -> Work[Input | None]:
        """Returns the input that `text` is, if it is one of its starts. Empty text is the first."""
        inputs = yield from self.inputs(None)
        for number in range((yield from inputs.count())):
            if (given := (yield from inputs.get(number))) and text.split() in (
                [],
                given.text.split(),
            ):
                return given
        return None

    def input_with(self, cases: Sequence[Case]) -> Work[Input]:
        """Returns what is typed to ask these cases, with a right answer to each."""
        answers = []
        for board, start, *_ in cases:
            try:
                tour = yield from part(
                    tour_work(board, start, closed=self.dialogue.is_closed), None
                )
            except NoTour:
                answers.append(self.problem.none or "")
                continue
            numbers = {square: number for number, square in enumerate(tour, 1)}
            rows = ([numbers[row, col] for col in range(board.cols)] for row in range(board.rows))
            answers.append("\n".join("".join(f"{number:4}" for number in row) for row in rows))
        solution = Solution(self.problem, [*cases], [1] * len(cases), answers, [])
        return Input(self.dialogue.text_for(cases), solution)

    def judged(self, given: Input, run: Run) -> Work[Trial]:
        """Returns the verdict on a run: each tour must be legal, and "none" must be true."""
        dialogue, is_cut = self.dialogue, run.status in ("timeout", "runaway")
        tours = dialogue.tours_in(run.output)
        tours = tours[:-1] if is_cut and len(tours) > 1 else tours
        asked = [c for c, a in zip(given.cases, given.solution.answers, strict=True) if "\n" in a]
        rounds = (
            [(given.cases[0], tour) for tour in tours]
            if dialogue.lists_all
            else zip(asked, tours, strict=False)
        )
        if not asked and tours and tours[0].is_full:
            rounds = [(given.cases[0], tours[0])]
        for case, tour in rounds:
            if check := (yield from self._fault_in(tour, case, given)):
                return Trial(given, run, "wrong", check)
        has_all = len(tours) >= len(asked)
        if run.status in ("crash", "stack", "memory") and not (
            has_all and (dialogue.again is not None or not run.is_console)
        ):
            return Trial(given, run, "crash")
        if not has_all or (is_cut and not tours):
            return self._without_tour(given, run, asked[len(tours)] if asked else given.cases[0])
        if (
            not is_cut
            and len(given.cases) == 1
            and (note := (yield from self._miscount(given.cases[0], tours, run)))
        ):
            return Trial(given, run, "wrong", OutputCheck("wrong", note, case=given.cases[0], at=0))
        return Trial(
            given, run, None, OutputCheck("right", Note("verdict_right", count=len(given.cases)))
        )

    def _fault_in(self, tour: Printout, case: Case, given: Input) -> Work[OutputCheck | None]:
        start = case.start if self.dialogue.reads_start else None
        verdict, squares = yield from tour.checked(case.board, start)
        if verdict.ok:
            return None
        route = [*squares[: len(squares) if verdict.at is None else verdict.at + 1]]
        route = [square for square in route if square in case.board]
        picture = Picture(
            case.board,
            start,
            route=route,
            first=1,
            is_tour=True,
            fault=verdict.at if verdict.at and verdict.at < len(route) else None,
        )
        at = given.cases.index(case)
        printed = "\n".join("".join(f"{number:4}" for number in row) for row in tour.grid)
        note = Note("lab_second_round" if at else "lab_wrong_tour")
        return OutputCheck(
            "wrong", note, (verdict.note,), given.solution.answers[at], printed, at, case, picture
        )

    def _without_tour(self, given: Input, run: Run, case: Case) -> Trial:
        if run.status in ("timeout", "runaway"):
            return Trial(
                given,
                run,
                run.status,
                doubt=Note("lab_slow_start") if run.status == "timeout" else None,
            )
        at, last_lines = given.cases.index(case), "\n".join(run.output.strip().split("\n")[-2:])
        note = Note("lab_second_round" if at else "lab_wrong_tour")
        remarks = (
            Note("lab_no_tour", square=case.start)
            if self.dialogue.reads_start
            else Note("lab_no_tour_at_all"),
        )
        check = OutputCheck(
            "wrong", note, remarks, given.solution.answers[at], last_lines, at, case
        )
        is_refused = _REFUSES.search(last_lines) and not SAYS_NONE.search(last_lines)
        is_other_size = (case.board.rows, case.board.cols) != self.dialogue.size
        if _REFUSES.search(last_lines) and is_other_size:
            return Trial(given, run, None)
        return Trial(
            given,
            run,
            "wrong",
            check,
            doubt=Note("lab_refused") if is_refused and self.dialogue.known_starts == () else None,
        )

    def _miscount(self, case: Case, tours: list[Printout], run: Run) -> Work[Note | None]:
        """A count must be of all tours, unless the source names it as where the program stops."""
        if len({repr(tour) for tour in tours}) < len(tours) > 2 and self.dialogue.again is None:
            return Note("lab_repeats_tour")
        stated, program = stated_count(run.output), self.subject.program
        if stated is None or case.board.area > _MOST_COUNTED:
            return None
        numbers = program.tree.find("number_literal", "preproc_arg") if program else []
        if stated == len(tours) and (
            stated <= 1 or not program or stated in map(integer_of, numbers)
        ):
            return None
        starts = {tour.start for tour in tours}
        start = (
            case.start if self.dialogue.reads_start else starts.pop() if len(starts) == 1 else None
        )
        counts = []
        for is_closed in False, True:
            key = case._replace(start=start or (-1, -1)), is_closed
            if key not in self._counts:
                self._counts[key] = yield from part(
                    count_tours_work(case.board, None if is_closed else start, closed=is_closed),
                    None,
                )
            counts.append(self._counts[key])
        is_right = stated == counts[0] or (
            self.dialogue.is_closed and stated in (counts[1], 2 * counts[1])
        )
        return None if is_right else Note("lab_wrong_count", stated=stated, count=counts[0])

    def _within_limits(self, given: Input) -> Work[Trial]:
        trial = yield from self.afresh(given, self.limit(given.cases))
        if trial.failure == "timeout" and (tracer := (yield from self.subject.tracer())):
            count = yield from tracer.record(given.text, is_console=self.is_console)
            return trial._replace(counted=count, doubt=None if endless_loop(count) else trial.doubt)
        return trial
