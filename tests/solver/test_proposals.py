"""Formats made from an example."""

from itertools import count
from random import Random

import pytest

from horsepath import Board, HorsepathError, InputError, all_problems, propose_formats, solve, tour
from horsepath.judges.proposals import propose_formats_work
from horsepath.programs.generating import random_cases
from horsepath.work import finish

ON_AN_EMPTY_BOARD = [
    problem
    for problem in all_problems()
    if problem.question.name in ("distance", "distances", "map", "farthest", "leaper-table")
    and not {"marks", "holes", "pieces"} & problem.roles
]


@pytest.mark.slow
@pytest.mark.parametrize("problem", ON_AN_EMPTY_BOARD, ids=lambda problem: problem.key)
def test_a_sample_alone_recovers_a_format_that_answers_fresh_inputs(problem):
    scales = enumerate(["edge"] * 6 + ["any"] * 2)
    fresh = [problem.written(finish(random_cases(problem, Random(n), s, 8))) for n, s in scales]

    def agrees(proposal):
        try:
            return all(
                solve(proposal.problem, text).output == solve(problem, text).output
                for text in fresh
            )
        except HorsepathError:
            return False

    proposals = finish(propose_formats_work(problem.sample, problem.expected, known=False))
    assert all(each.problem.key == "custom" for each in proposals)
    assert any(map(agrees, proposals[:5]))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "output", "fresh", "answer"),
    [
        (
            "输入样例：\n6\n1 1 6 6\n0",
            "输出样例：\n最少需要 4 步",
            "3\n1 1 1 2\n4\n1 1 4 4\n0",
            "最少需要 3 步\n最少需要 2 步\n",
        ),
        ("2\nA1 B3 1\nA1 B2 3", "YES\nNO", "1\nA1 B2 4", "YES\n"),
        ("3 4\nS...\n..#.\n...E", "3", "2 3\nS..\n..E", "1\n"),
        ("0 0 3 3", "2\n(0,0)->(2,1)->(3,3)", "0 0 1 2", "1\n(0,0)->(1,2)\n"),
        ("a1 l12\nc4 e5", "8\n1", "l1 k2", "4\n"),
        ("2\n10 0 0 2\n8 3 3 1", "10\n8", "1\n3 1 1 5", "0\n"),
        ("3 3 0 0", "  0  3  2\n  3 -1  1\n  2  1  4", "1 2 0 0", "  0 -1\n"),
    ],
)
def test_variants_that_no_catalogue_has(text, output, fresh, answer):
    answers = []
    for proposal in propose_formats(text, output)[:5]:
        try:
            answers.append(solve(proposal.problem, fresh).output)
        except InputError:
            continue
    assert answer in answers


def test_a_known_sample_names_its_problem_and_each_other_says_how_it_differs():
    first, *others = propose_formats(
        "e2 e4\na1 b2",
        "To get from e2 to e4 takes 2 knight moves.\nTo get from a1 to b2 takes 4 knight moves.",
    )
    assert "uva439" in [each.problem.key for each in (first, *others)]
    assert others and all(0 < len(each.differences) < len(first.differences) for each in others)


def test_what_cannot_be_a_sample_is_refused():
    with pytest.raises(InputError, match="output too"):
        propose_formats("1 2", " ")
    with pytest.raises(InputError, match="10,000"):
        propose_formats("1 2\n" * 5000, "1")
    assert propose_formats("hello world", "42") == []


@pytest.mark.parametrize("text", ["3 4", "3 4\na1", "a1"])
def test_a_tour_may_be_a_list_of_lettered_squares(text):
    output = "".join(f"{'abcd'[col]}{row + 1}\n" for row, col in tour(Board(3, 4), (0, 0)))
    first = propose_formats(text, output)[0].problem
    assert (first.question.name, solve(first, text).output) == ("tour", output)


def test_no_format_is_made_to_fit_by_ignoring_a_square():
    assert propose_formats("a1 l12\nc4 e5", "9\n1") == []


def test_proposals_do_not_depend_on_the_clock(monkeypatch):
    def proposed():
        return [each.differences for each in propose_formats("a1 l12\nc4 e5", "8\n1", seconds=None)]

    usual = proposed()
    monkeypatch.setattr("horsepath.work.monotonic", count(0, 100).__next__)
    assert proposed() == usual != []
