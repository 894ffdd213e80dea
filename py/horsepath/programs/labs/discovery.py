"""Finding a lab program's dialogue by running it.

Answers are tried a line at a time, for as long as the program waits for more. A dialogue is taken
only when the tours that it prints follow the size and the starts that were typed.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import product

from horsepath.board import Square
from horsepath.programs.labs.dialogue import Dialogue, typed
from horsepath.programs.labs.printouts import Printout, printouts_in
from horsepath.programs.source.tree import LOOPS, Node, Tree
from horsepath.programs.testing.subject import Subject
from horsepath.programs.toolchain.machine import Run
from horsepath.programs.tracing.faults import endless_loop, faults_in
from horsepath.programs.tracing.tables import with_fills
from horsepath.work import Work, part

Lines = tuple[str, ...]

SAYS_NONE = re.compile(
    r"无解|没有|没找|未找|未能|不存在|失败|找不到|不成功|无法|不能|无路|走不|\bno\b|\bnot\b|n't|fail|impossible|none|cannot|stuck",
    re.IGNORECASE,
)

_STARTS: list[Lines] = [
    ("{row} {col}",), ("{row}", "{col}"), ("{row},{col}",), ("({row},{col})",),
    ("{square}",), ("{SQUARE}",),
]  # fmt: skip
_SIZES: list[Lines] = [("{n}",), ("{rows} {cols}",), ("{rows}", "{cols}"), ("{rows},{cols}",)]
_ON_ONE_LINE: list[Lines] = [("{n} {row} {col}",), ("{rows} {cols} {row} {col}",)]
_MENU: Lines = ("1",)
_GO_ON: list[Lines] = [(), ("y",), ("1",), ("Y",), ("yes",)]
# On a square board of any size, however it is numbered, each of these has a tour.
_PROBES = (1, 1), (1, 3), (3, 1), (2, 4), (3, 3), (4, 2)
_SIDES = 5, 8
_MOST_RUNS, _MOST_SLOW_RUNS = 160, 6
_LONGEST_READ = 5000  # characters
_CONVERTS_LETTERS = re.compile(r"""['"][aA]|\b(?:65|96|97)\b|\bord\(""")
_RANGE = re.compile(
    r"(?<![0-9.])([012]) *(?:-|~|～|—|到|至|to|and|\.\.|<=? *[a-z, ]+<=?) *([0-9]+)", re.I
)


def discover(subject: Subject, seconds: float) -> Work[Dialogue | None]:
    """Returns the dialogue of a program, or None if it cannot be worked out."""
    calls = subject.tree.find("call_expression")
    formats = [each.text for call in filter(Node.reads_input, calls) for each in call.arguments()]
    wants_commas = any("%d,%d" in each or each[1:-1] == "," for each in formats)
    wants_letters = not subject.program or _CONVERTS_LETTERS.search(subject.tree.text)

    def is_unlikely(lines: Lines) -> bool:
        """A program that sticks at what it cannot read uses up the few slow runs."""
        text = "".join(lines).lower()
        has_odd_letters = "{square}" in text and not wants_letters
        return has_odd_letters or (bool(lines) and wants_commas != ("," in text))

    scripts = sorted(_scripts(), key=is_unlikely)
    finder = _Finder(subject, seconds, is_console=True)
    dialogue = yield from finder.first_confirmed(scripts)
    if not dialogue and finder.has_only_waited:
        finder = _Finder(subject, seconds, is_console=False)
        dialogue = yield from finder.first_confirmed(scripts)
    return dialogue or (yield from finder.without_tours())


def _scripts() -> Iterator[Lines]:
    """Yields the sequences of lines that a program may read, the simplest first."""
    sized = [size + start for size in _SIZES for start in _STARTS]
    plain = [(), *_STARTS, *_SIZES, *sized, *_ON_ONE_LINE]
    yield from plain
    yield from (_MENU + lines for lines in plain)
    yield from (start + size for start in _STARTS[:3] for size in _SIZES[:3])
    yield from (lines + _MENU for lines in plain[1:])
    yield from (size + _MENU + start for size in _SIZES[:3] for start in _STARTS[:3])


class _Finder:
    def __init__(self, subject: Subject, seconds: float, is_console: bool) -> None:
        self._subject, self._seconds, self._is_console = subject, seconds, is_console
        self._runs: dict[str, Run] = {}
        self._accepted: list[Lines] = []
        """The scripts that the program read to their end, although it printed no tour."""

    @property
    def has_only_waited(self) -> bool:
        """Whether every run waited for more input, and printed only what it prints for none."""
        return {run[:2] for run in self._runs.values()} == {("waiting", self._runs[""].output)}

    @property
    def _is_exhausted(self) -> bool:
        slow = sum(run.seconds > self._seconds / 2 for run in self._runs.values())
        return len(self._runs) >= _MOST_RUNS or slow >= _MOST_SLOW_RUNS

    def first_confirmed(self, scripts: list[Lines]) -> Work[Dialogue | None]:
        """Returns the dialogue of the first script that the program's tours confirm."""
        for side, lines in product(_SIDES, scripts):
            is_new = side == _SIDES[0] or Dialogue(lines, (side, side)).reads_size
            if is_new and (dialogue := (yield from self._confirmed(lines, side))):
                return (yield from self._completed(dialogue))
        return None

    def _confirmed(self, lines: Lines, side: int) -> Work[Dialogue | None]:
        size, before = (side, side), None
        for count in range(len(lines)):
            before = yield from self._run(typed(lines[:count], size, _PROBES[0]))
            has_tour = any(each.is_full for each in printouts_in(before.output))
            if before.is_console and (before.status != "waiting" or has_tour):
                return None
        prompts = before.output if before and before.is_console else ""
        guess = Dialogue(lines, size, prompts=prompts, needs_end=not self._is_console)
        seen: dict[Square, Printout] = {}
        lows = [] if guess.reads_size else [low for low, _ in _RANGE.findall(prompts)]
        shift = int("2" in lows)  # A board with a border may count from 2.
        for row, col in _PROBES if guess.reads_start else _PROBES[:1]:
            start = row + shift, col + shift
            run = yield from self._run(typed(lines, size, start))
            if tours := guess.tours_in(run.output):
                seen[start] = tours[0]
            elif not seen and (run.status == "runaway" or _is_unfinished(run, before)):
                return None
            if len(seen) == 3:
                break
        if not seen:
            self._accepted.append(lines)
            return None
        return (yield from self._fitted(guess, seen))

    def _fitted(self, guess: Dialogue, seen: dict[Square, Printout]) -> Work[Dialogue | None]:
        """Finds the numbering under which each tour begins where it was asked to."""
        (start, tour), *_ = seen.items()
        if guess.reads_size:
            larger = (guess.size[0] + 1,) * 2
            run = yield from self._run(typed(guess.lines, larger, start))
            is_followed = any(each.size != tour.size for each in printouts_in(run.output)[:1])
            if not (is_followed or (tour.size == guess.size and run.status == "timeout")):
                return None
        if not guess.reads_start:
            return guess.with_fixed_size(tour.size)
        for is_mirrored, is_transposed, base in product((False, True), (False, True), (1, 0, 2)):
            turned = {at: each.turned(is_transposed, is_mirrored) for at, each in seen.items()}
            if all(each.begins_at((at[0] - base, at[1] - base)) for at, each in turned.items()):
                rows, cols = map(max, zip(*(each.size for each in turned.values()), strict=True))
                guess = guess.with_fixed_size((rows, cols))
                base = yield from self._promised_base(guess, guess.size, base)
                known = tuple((row - base, col - base) for row, col in seen)
                guess = guess._replace(is_transposed=is_transposed, is_mirrored=is_mirrored)
                return guess._replace(base=base, known_starts=known)
        shifts = {(at[0] - e.start[0], at[1] - e.start[1]) for at, e in seen.items() if e.start}
        if len(seen) > 2 and shifts in ({(0, 1)}, {(1, 0)}):  # It subtracts 1 on only one axis.
            guess = guess.with_fixed_size(tour.size)
            return guess._replace(base=(yield from self._promised_base(guess, guess.size, 1)))
        self._accepted.append(guess.lines)
        return None

    def _promised_base(self, guess: Dialogue, size: Square, base: int) -> Work[int]:
        """Returns the base that the prompt names, or else `base`. Only a prompt can ask for 2."""
        prompts = (yield from self._run(typed(guess.lines[:-1], guess.size, _PROBES[0]))).output
        ranges = [(int(low), int(high)) for low, high in _RANGE.findall(prompts)]
        lows = {low for low, high in ranges if high - low + 1 in size}
        return lows.pop() if len(lows) == 1 and guess.reads("row") else min(base, 1)

    def _completed(self, dialogue: Dialogue) -> Work[Dialogue]:
        """Adds whether it lists all tours, finds only closed ones, limits its size, or goes on."""
        run = yield from self._run(dialogue.example(dialogue.lines))
        outputs = [each.output[:_LONGEST_READ] for each in self._runs.values()]
        are_closed = []
        for tour in (each for output in outputs for each in printouts_in(output)[:1]):
            verdict, _ = yield from tour.checked(tour.board, None)
            are_closed += [verdict.note.code == "closed_tour"] * verdict.ok
        opening = yield from self._run(dialogue.example(_MENU * (dialogue.lines[:1] == _MENU)))
        limits = [*map(int, re.findall("[0-9]+", _last_line(opening.output)))]
        is_limited = len(limits) > 1 or "<" in opening.output
        dialogue = dialogue._replace(
            lists_all=len(printouts_in(run.output)) > 1,
            is_closed=len(are_closed) > 2 and all(are_closed),
            most_side=min(max(limits, default=_SIDES[1]), _SIDES[1]) if is_limited else _SIDES[1],
        )
        if run.status != "waiting" or dialogue.lists_all or not dialogue.reads_start:
            return dialogue
        return dialogue._replace(again=(yield from self._second_round(dialogue)))

    def _second_round(self, dialogue: Dialogue) -> Work[Lines | None]:
        """Returns the answer that makes it begin again, and the lines that it then reads."""
        lines = dialogue.lines
        for answer, first in product(_GO_ON, range(len(lines))):
            if not dialogue._replace(lines=lines[first:]).reads_start:
                continue
            prompt = _last_line((yield from self._run(dialogue.example(lines[:first]))).output)
            asked = yield from self._run(dialogue.example(lines + answer))
            if asked.status != "waiting" or not asked.output.strip().endswith(prompt):
                continue
            if prompt:
                return answer + lines[first:]
            if not answer:  # with no prompt to go by, it must print more
                second = yield from self._run(dialogue.example(lines + lines[first:]))
                if second.status == "waiting" and second.output != asked.output:
                    return lines[first:]
        return None

    def without_tours(self) -> Work[Dialogue | None]:
        """Returns the dialogue of a program that prints no tour, going by what its trace shows.

        It must write its first step where the start was typed, and then range over a square board.
        """
        ended = (run for run in self._runs.values() if run.status in ("ok", "waiting"))
        is_flooded = any(len(run.output) > _LONGEST_READ for run in self._runs.values())
        if (self._is_exhausted and is_flooded) or any(_may_show_tour(run.output) for run in ended):
            return None
        if not (tracer := (yield from self._subject.tracer())):
            return None
        for lines in self._accepted[:6]:
            guess, side, bases = Dialogue(lines, (6, 6)), 0, Counter[int]()
            for start in _PROBES[1:4] if guess.reads_start else _PROBES[:1]:
                trace = yield from tracer.record(typed(lines, guess.size, start), is_console=True)
                if any(each.cause.kind == "uninitialised" for each in faults_in(trace)):
                    return None  # it has not read what was typed
                if (loop := endless_loop(trace)) and not _reads_on(self._subject.tree, loop.line):
                    return guess.with_fixed_size((8, 8))
                for table in map(with_fills, trace.tables):
                    cells = [step.cell for step in table.steps if step.kind == "write"]
                    if cells and not table.is_flat and min(table.sides) >= _SIDES[0]:
                        bases.update({start[0] - cells[0][0]} & {start[1] - cells[0][1]})
                        side = max(side, _side_of(self._subject.tree, cells, min(table.sides)))
                        break
            if side and (not guess.reads_start or (bases and max(bases.values()) >= 2)):
                base = yield from self._promised_base(guess, (side, side), 1)
                return guess.with_fixed_size((side, side))._replace(base=base)
        return None

    def _run(self, text: str) -> Work[Run]:
        if text not in self._runs and not self._is_exhausted:
            running = self._subject.run(text, self._seconds, self._is_console)
            self._runs[text] = yield from part(running, None)
        return self._runs.get(text, Run("runaway"))


def _last_line(output: str) -> str:
    return output.strip().rpartition("\n")[2]


def _may_show_tour(output: str) -> bool:
    """Whether `output` has more numbers than prompts do, and is not just an empty board."""
    numbers = re.findall("[0-9]+", output[:_LONGEST_READ])
    return len(numbers) >= _SIDES[0] ** 2 and len({*numbers}) >= _SIDES[0]


def _is_unfinished(run: Run, before: Run | None) -> bool:
    """Whether the program has only asked for more, or has refused what it was given."""
    said = run.output.removeprefix(before.output) if before else ""
    return run.status == "waiting" and not SAYS_NONE.search(said)


def _reads_on(tree: Tree, line: int | None) -> bool:
    """Whether the loop on that line reads input, and so may only be stuck on what was typed."""
    return any(loop.line == line and loop.reads_input() for loop in tree.find(*LOOPS))


def _side_of(tree: Tree, cells: list[Square], most: int) -> int:
    """Returns the board's side: the table's, or 1, 2 or 4 less, whichever the source names."""
    named = tree.numbers()
    span = max(max(axis) - min(axis) + 1 for axis in zip(*cells, strict=True))
    sides = [side for side in range(max(span - 2, _SIDES[0]), min(most, 12) + 1) if side in named]
    return min(sides, key=lambda side: (side * side not in named, abs(side - span)), default=0)
