"""The sample and as many tests as the teacher wants, each with the mistakes that it catches."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from random import Random
from typing import Literal, NamedTuple

from horsepath.errors import Note
from horsepath.judges.case import Case
from horsepath.judges.formats.generator import Scale
from horsepath.judges.problem import ENDLESS, Problem
from horsepath.judges.questions.listings import EveryTour, ListQuestion
from horsepath.judges.questions.tours import AnyTour, FirstTour, HasTour, starts_of
from horsepath.programs import generating
from horsepath.programs.mistakes import Mistake, mistakes_of
from horsepath.programs.testing.inputs import Input
from horsepath.tours.backtracking import backtrack
from horsepath.work import Work, finish, part, within

TestKind = Literal["sample", "edge", "largest", "random"]
Catcher = Callable[[Sequence[Case]], Work[set[int]]]

_KINDS = {"edge": "test_edge", "random": "test_random", "largest": "test_largest"}
# Where a judge states no number of cases, right programs may take milliseconds for each.
_UNSTATED_CASES = 100
_SECONDS_FOR_SAMPLE = 60
_MOST_TRIED = 40  # cases of a test that each mistake is tried on
_SQUARES_TRIED = 2500  # in those cases together. A board counts once for each horse or 4 moves.
_SURELY_BACKTRACKED, _MOST_TURNS = 30, 20_000  # squares; and steps of backtracking on larger boards
_REPEATS = 30  # duplicate inputs in a row, after which the search for more gives up


class Test(NamedTuple):
    """`catches` has the indices, in `Selection.mistakes`, of the mistakes that fail this test."""

    kind: TestKind
    input: str
    output: str
    cases: Sequence[Case]
    catches: Sequence[int] = ()

    def summary(self, number: int) -> Note:
        """Returns a line that describes it as the test with this `number`."""
        return Note("test_line", number=number, kind=Note(_KINDS[self.kind]), count=len(self.cases))


class Selection(NamedTuple):
    """Of the known `mistakes` that some input would catch, no test catches the `missed` ones."""

    sample: Test
    tests: Sequence[Test]
    mistakes: Sequence[Note]
    missed: Sequence[int]

    @property
    def with_sample(self) -> list[Test]:
        """The sample, and then the tests."""
        return [self.sample, *self.tests]

    @property
    def cases(self) -> list[Case]:
        """The cases of the sample and of every test."""
        return [case for test in self.with_sample for case in test.cases]


@lru_cache(maxsize=4096)
def _is_soon_toured(question: AnyTour | HasTour | EveryTour, case: Case, is_sample: bool) -> bool:
    """Returns whether backtracking soon finds the tours that are wanted, or runs out of routes."""
    board, squares, is_listed = case.board, case.board.free_area, isinstance(question, EveryTour)
    is_in_order = isinstance(question, FirstTour) or (is_listed and not question.has_many_answers)
    # The sample is the teacher's own choice, and a tour of an empty board is textbook work.
    is_known = is_sample if is_in_order else board.is_plain and not is_listed
    if is_known or squares <= _SURELY_BACKTRACKED:
        return True
    start, wanted = next(starts_of(case, question.anywhere)), getattr(question, "most", 1) or -1
    for turn, route in enumerate(backtrack(board, start, greedy=not is_in_order)):
        if len(route) == squares:
            wanted -= not question.closed or start in board.moves(list(route)[-1])
        if not wanted or turn == _MOST_TURNS:
            return not wanted
    return True


def within_reach(problem: Problem, samples: Sequence[Case]) -> Problem:
    """Returns `problem`, limited to the cases that a student's program can answer in time."""
    question, promised = problem.question, problem.allows
    if not isinstance(question, AnyTour | HasTour | ListQuestion):
        return problem

    def allows(case: Case) -> bool:
        if (promised and not promised(case)) or 0 < problem.most_tested < case.board.area:
            return False
        if not question.is_practical(case):
            return False
        if isinstance(question, AnyTour | HasTour | EveryTour):
            return _is_soon_toured(question, case, case in samples)
        return "{count}" not in question.frame or finish(question.count(case)) < 2**63

    return problem._replace(allows=allows)


def _test(problem: Problem, kind: TestKind, cases: Sequence[Case]) -> Work[Test]:
    text, solution = yield from Input.holding(problem, cases)
    # Importers drop an empty file, so a problem that reads nothing is given an empty line.
    return Test(kind, text or "\n", solution.output, cases)


def _sample(problem: Problem, cases: Sequence[Case]) -> Work[Test]:
    """Returns the problem's sample, without any case that the tests rule out."""
    fair = []
    for case in cases:
        fair += [case] if (yield from generating.sendable(problem, case)) else []
    fair = fair or [(yield from generating.made_up(problem, Random(0), "edge"))]
    return (yield from _test(problem, "sample", generating.packed(problem, fair)[0]))


def _mistakes_caught(
    problem: Problem, mistakes: Sequence[Mistake], pool: dict[Case, str], cases: Sequence[Case]
) -> Work[set[int]]:
    """Returns the indices of the `mistakes` that fail a case. Slow `cases` are not tried."""
    squares, right, caught = 0, {}, set()
    for at, case in enumerate(cases):
        if case in pool:
            right[case] = pool[case]
            continue
        squares += case.board.area * max(1, len(case.squares), case.moves // 4)
        if squares <= _SQUARES_TRIED and at < _MOST_TRIED:
            answer = yield from problem.question.printed(case, problem.convention)
            right[case] = problem.worded(answer, case, 1)
    for at, mistake in enumerate(mistakes):
        if (yield from generating.first_that(right, partial(mistake.is_wrong_on, right))):
            caught.add(at)
    return caught


def _most_catching(inputs: list[list[Case]], caught_by: Catcher) -> Work[list[list[Case]]]:
    """Returns some of `inputs`. Each catches the most of the mistakes that those before it miss."""
    catches, chosen = [], []
    for cases in inputs:
        catches.append((yield from caught_by(cases)))
    while best := max(catches, key=len, default=None):
        chosen.append(inputs[catches.index(best)])
        catches = [caught - best for caught in catches]
    return chosen


def _inputs(
    problem: Problem, caught_by: Catcher, edges: list[list[Case]], count: int, seed: int
) -> Work[list[tuple[TestKind, list[Case]]]]:
    """Chooses inputs that catch mistakes, the largest, and then other edge and random cases."""
    random = Random(seed)
    useful = yield from _most_catching(edges, caught_by)
    chosen: dict[str, tuple[TestKind, list[Case]]] = {}

    def offer(kind: TestKind, cases: list[Case]) -> bool:
        text = problem.written(cases)
        if is_taken := len(chosen) < count and text not in chosen:
            chosen[text] = kind, cases
        return is_taken

    for cases in useful[: max(1, count - 1)]:
        offer("edge", cases)
    is_one_size = problem.size not in (None, ENDLESS) and problem.cases.kind == "fixed"
    if not (is_one_size and problem.roles <= {"start", "goal"}):
        most = problem.cases.most or _UNSTATED_CASES
        offer("largest", (yield from generating.random_cases(problem, random, "largest", most)))
    spare = [cases for cases in edges if cases not in useful]
    random.shuffle(spare)
    for cases in spare[: (count - len(chosen)) // 2]:
        offer("edge", cases)
    repeats = 0
    while len(chosen) < count and repeats < _REPEATS:
        scale: Scale = "edge" if repeats % 3 == 2 else "any"
        cases = yield from generating.random_cases(problem, random, scale, random.randint(4, 20))
        repeats = 0 if offer("random", cases) else repeats + 1
    for cases in spare:
        offer("edge", cases)
    return sorted(chosen.values(), key=lambda each: list(_KINDS).index(each[0]))


def choose_tests(problem: Problem, count: int, seed: int) -> Work[Selection]:
    """Returns `count` different tests, or fewer if the problem has no more inputs."""
    has_sample = problem.sample or not problem.parts
    samples = (yield from generating.sample_cases(problem)) if has_sample else []
    problem = within_reach(problem, samples)
    sample = yield from within(_sample(problem, samples), _SECONDS_FOR_SAMPLE)
    pool = yield from part(generating.small_cases(problem), 0.05)
    edges = yield from part(generating.edge_cases(problem, pool), 0.2)
    edges += yield from part(generating.hard_cases(problem), 0.3)
    mistakes = mistakes_of(problem)
    caught_by = partial(_mistakes_caught, problem, mistakes, pool)
    packed = generating.packed(problem, list(dict.fromkeys(edges)))
    inputs = yield from part(_inputs(problem, caught_by, packed, count, seed), 0.4)
    catchable = set[int]()
    for case in edges:
        catchable |= yield from part(caught_by([case]), 0.5)
    tests: list[Test] = []
    catches = []
    for kind, cases in inputs:
        progress = 0.5 + len(tests) / len(inputs) / 2
        catches.append((yield from part(caught_by(cases), progress)))
        tests.append((yield from part(_test(problem, kind, cases), progress)))
    # Mistakes with the same words are listed as one, which is caught only if all of them are.
    ever_caught = set[int]().union(*catches)
    alike = defaultdict(set)
    for at in sorted(catchable | ever_caught):
        alike[mistakes[at].note.text("en")].add(at)
    groups = {at: group for at, group in enumerate(alike.values()) if group <= ever_caught}
    for number, caught in enumerate(catches):
        tests[number] = tests[number]._replace(catches=[at for at in groups if groups[at] & caught])
    notes = [mistakes[min(group)].note for group in alike.values()]
    return Selection(sample, tests, notes, [at for at in range(len(notes)) if at not in groups])
