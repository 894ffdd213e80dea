"""Every fast path against the plain way, on boards that nobody chose."""

from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

import plain
from horsepath import (
    KNIGHT,
    Board,
    InputError,
    NoTour,
    Undecided,
    all_problems,
    all_tours,
    check_output,
    count_all_routes,
    count_routes,
    count_tours,
    count_walks,
    distance,
    distance_map,
    find_problem,
    leaper,
    longest_route,
    route,
    shortest_routes,
    solve,
    tour,
)
from horsepath.notation.lists import read_sketch, read_squares
from horsepath.notation.printed.tours import Wanted, find_tour
from horsepath.notation.squares import Convention
from horsepath.notation.steps import read_steps
from horsepath.notation.text import decode
from horsepath.work import finish
from horsepath.xiangqi.position import Position

ONE_WAY = st.lists(
    st.tuples(st.integers(-3, 3), st.integers(-3, 3)).filter(any), min_size=1, max_size=6
)
STEPS = (
    st.sampled_from([KNIGHT, KNIGHT, leaper(1, 3), leaper(0, 1), KNIGHT + leaper(2, 2)]) | ONE_WAY
)
DENSE = st.sampled_from(
    [
        KNIGHT,
        KNIGHT,
        leaper(0, 1),
        KNIGHT + leaper(0, 1),
        KNIGHT[1:] + leaper(1, 1),
        leaper(0, 1)[1:] + leaper(0, 2),
    ]
)


@st.composite
def questions(draw, sizes, steps=STEPS, most_blocked=8):
    rows, cols = draw(sizes)
    square = st.tuples(st.integers(0, rows - 1), st.integers(0, cols - 1))
    start, goal = draw(square), draw(square)
    holes, pieces = (draw(st.sets(square, max_size=most_blocked)) for _ in range(2))
    return (
        Board(rows, cols, holes=holes - {start, goal}, pieces=pieces, steps=draw(steps)),
        start,
        goal,
    )


def sides(most):
    return st.tuples(st.integers(1, most), st.integers(1, most))


@given(questions(sides(12)) | questions(sides(45), st.just(KNIGHT), 0))
def test_maps_distances_and_routes(question):
    board, start, goal = question
    expected = plain.grid(board, start)
    moves = expected[goal[0]][goal[1]]
    assert list(distance_map(board, start)) == expected
    assert distance(board, start, goal) == moves
    found = route(board, start, goal)
    assert (
        found is None
        if moves is None
        else len(found) == moves + 1 and plain.is_route(board, found, start, goal)
    )


@given(questions(sides(7)))
def test_shortest_routes_are_counted_and_listed_in_order(question):
    expected = plain.shortest_routes(*question)
    assert count_routes(*question) == len(expected)
    assert list(shortest_routes(*question)) == expected


@given(questions(sides(6)), st.integers(0, 4))
def test_walks(question, moves):
    board, start, goal = question
    ends = [start]
    for _ in range(moves):
        ends = [target for square in ends for target in plain.moves(board, square, start)]
    assert count_walks(board, start, goal, moves) == ends.count(goal)


@given(
    questions(
        sides(5), ONE_WAY.map(lambda steps: [s for s in steps if 2 * s[0] - s[1] > 0] or [(1, 0)])
    )
)
def test_all_routes_of_steps_that_cannot_loop(question):
    board, start, goal = question
    ends, total = [start], 0
    while ends:
        total += ends.count(goal)
        ends = [target for square in ends for target in plain.moves(board, square, start)]
    assert count_all_routes(board, start, goal) == total


SMALL = questions(st.sampled_from([(2, 3), (3, 3), (2, 5), (4, 2)]), DENSE, 2) | questions(
    st.sampled_from([(3, 4), (4, 5), (3, 7), (4, 4)]), st.just(KNIGHT), 2
)


@settings(max_examples=500)
@given(SMALL, st.sampled_from(["open", "closed", "end"]))
def test_a_verdict_on_tours_agrees_with_an_exhaustive_search(question, kind):
    board, start, end = question
    options = {"closed": True} if kind == "closed" else {}
    if kind == "end" and end != start and end not in board.pieces:
        options["end"] = end
    expected = list(plain.tours(board, start, **options))
    try:
        assert list(tour(board, start, **options)) in expected
    except NoTour as proof:
        assert not expected and proof.text("zh")
    assert list(all_tours(board, start, **options)) == expected


@cache
def tours_and_circuits(board):
    """The same empty board comes up with many starts, and its plain search is slow."""
    tours = [each for square in plain.free(board) for each in plain.tours(board, square)]
    closed = (each for each in tours if plain.closes(board, each))
    return tours, {frozenset(map(frozenset, zip(t, t[1:] + t[:1], strict=True))) for t in closed}


@settings(max_examples=120)
@given(SMALL)
def test_tour_counts_and_longest_routes(question):
    board, start, _ = question
    board = board.lift(start)
    tours, circuits = tours_and_circuits(board)
    assert count_tours(board, start) == sum(each[0] == start for each in tours)
    assert count_tours(board) == len(tours)
    assert count_tours(board, closed=True) == len(circuits)
    longest = longest_route(board, start, seconds=None)
    assert longest.proved and len(longest.squares) == max(map(len, plain.paths(board, start)))
    assert len(set(longest.squares)) == len(longest.squares)
    assert plain.is_route(board, longest.squares, start, longest.squares[-1])


FRAGMENTS = [
    *"0123456789",
    *" \n\n\n,-.=[]#*KHax",
    "\r",
    "10",
    "END",
    "-1",
    "e2",
    "A1",
    "输入:",
    "输出",
    "```",
    "２",
    "\ufeff",
    "²",
    "9" * 50,
    "x = ",
]
TEXT = (
    st.lists(st.sampled_from(FRAGMENTS), max_size=14).map(" ".join)
    | st.lists(st.sampled_from(FRAGMENTS), max_size=14).map("".join)
    | st.text(max_size=20)
)


@st.composite
def damaged_samples(draw):
    problem = draw(st.sampled_from(all_problems()))
    begin = draw(st.integers(0, len(problem.sample)))
    end = begin + draw(st.integers(0, 3))
    return problem, problem.sample[:begin] + draw(
        st.sampled_from(["", *FRAGMENTS])
    ) + problem.sample[end:]


@settings(max_examples=1200)
@given(st.tuples(st.sampled_from(all_problems()), TEXT) | damaged_samples())
def test_any_text_gets_an_answer_or_a_worded_error(case):
    problem, text = case
    try:
        notes = solve(problem, text, seconds=0.05).warnings
    except (InputError, Undecided) as error:
        notes = [error]
        assert error.line is None or 1 <= error.line <= len(text.splitlines()) + 1
    assert all(note.text("en") and note.text("zh") for note in notes)


@settings(max_examples=300)
@given(st.sampled_from([p for p in all_problems() if p.size != (1000, 1000)]), TEXT)
def test_any_output_gets_a_worded_verdict(problem, output):
    judgement = check_output(problem, problem.sample, output)
    assert all(
        note.text("zh") for note in (judgement.note, *judgement.remarks, *judgement.mistakes)
    )


@settings(max_examples=600)
@given(TEXT, st.binary(max_size=12))
def test_the_other_readers_raise_only_input_errors(text, data):
    readers = [
        lambda: finish(read_squares(text, Convention())),
        lambda: finish(find_tour(text, Wanted(Board(2, 3)))),
        lambda: finish(read_sketch(text)),
        lambda: read_steps(text),
        lambda: Position.from_fen("9/" * 9 + text),
        lambda: decode(data),
    ]
    for read in readers:
        try:
            read()
        except InputError as error:
            assert error.text("en") != error.text("zh")


@given(
    st.lists(st.tuples(*[st.integers(0, 9), st.integers(0, 8)] * 2), min_size=1, max_size=9),
    st.booleans(),
)
def test_the_bulk_path_answers_as_the_reader_does(cases, swap):
    problem = find_problem("pta").read_otherwise(base=1, swap=swap)
    lines = [
        " ".join(str(n + 1) for n in ((b, a, d, c) if swap else (a, b, c, d)))
        for a, b, c, d in cases
    ]
    text = "\n".join([str(len(cases)), *lines])
    quick, slow = solve(problem, text), solve(problem, text.replace(" ", "\u3000"))
    assert type(quick.cases) is not type(slow.cases)
    assert (quick.output, list(quick.cases)) == (slow.output, slow.cases)
