import csv
import io
from xml.etree import ElementTree

import pytest

import plain
from horsepath import KNIGHT, Board, InputError, leaper, start_lesson
from horsepath.lessons.backtracks.exports import StudyExport
from horsepath.lessons.backtracks.study import compare_backtracking, pops_by_start
from horsepath.lessons.orders import LAB_ORDER, ORDERS
from horsepath.lessons.syllabus import run_to_end
from horsepath.notation.squares import NUMBERINGS
from horsepath.work import finish

STRATEGIES = {"plain": {"greedy": False}, "table": {"table": True}, "warnsdorff": {}}


@pytest.mark.parametrize(
    ("size", "steps", "popping"),
    [
        ((8, 8), LAB_ORDER, {}),
        ((10, 9), LAB_ORDER, {(7, 2): 75}),
        ((8, 8), KNIGHT, {(5, 4): 46}),
        ((10, 9), KNIGHT, {(3, 2): 114, (4, 1): 2715, (5, 8): 21, (9, 0): 9}),
    ],
)
def test_the_starts_from_which_warnsdorff_must_pop(size, steps, popping):
    trials = finish(pops_by_start(Board(*size, steps=steps), "warnsdorff", 5000))
    assert {start: trial.pops for start, trial in trials.items() if trial.pops} == popping


def by_the_fixed_table(board, start, limit):
    """The course's method: sort each square's moves once, by the exits of where they lead."""
    moves = {square: plain.moves(board, square, start) for square in plain.squares(board)}
    route, pops = [], 0

    def enter(square):
        nonlocal pops
        route.append(square)
        if len(route) == board.area:
            return True
        for there in sorted(moves[square], key=lambda each: len(moves[each])):
            if there not in route and enter(there):
                return True
        route.pop()
        pops += 1
        return pops > limit

    enter(start)
    return pops


def test_the_fixed_table_pops_as_a_plain_recursion_does():
    board = Board(8, 8, steps=ORDERS["course"])
    for start, trial in finish(pops_by_start(board, "table", 300)).items():
        pops = by_the_fixed_table(board, start, 300)
        assert trial == ((pops, "tour") if pops <= 300 else (300, "cut"))


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_each_count_is_that_of_the_lesson_and_is_cut_off_only_past_the_limit(strategy):
    for board in Board(3, 4), Board(4, 4, holes=[(0, 0)], pieces=[(1, 1)], steps=LAB_ORDER):
        for start, trial in finish(pops_by_start(board, strategy, 10**6)).items():
            lesson = start_lesson("warnsdorff", board, start, **STRATEGIES[strategy])
            finish(run_to_end(lesson))
            assert trial == (lesson.counters()["pops"], "tour" if lesson.answer else "none")
        assert finish(pops_by_start(board, strategy, trial.pops))[start] == trial
        lower = finish(pops_by_start(board, strategy, trial.pops - 1))[start]
        assert lower.ending == ("cut" if trial.pops else "tour")


def test_a_winner_is_named_only_when_the_cut_off_runs_cannot_change_it():
    def verdict(*board, **options):
        return compare_backtracking(*board, **options).verdict().text()

    assert verdict(limit=46).startswith("Fewest pops: Warnsdorff's rule, with 46 from all 64")
    assert "cut off" in verdict(limit=45)
    assert "lab" in verdict(orders_for="warnsdorff", limit=100)
    assert verdict(Board(3, 3)).startswith("All make the same")


def test_ones_own_order_joins_the_known_ones():
    own = LAB_ORDER[::-1]
    study = compare_backtracking(Board(5, 5, steps=own), orders_for="table", limit=10)
    assert [entry.steps for entry in study.entries] == [own, *ORDERS.values()]


def test_the_exports_say_more_than_and_follow_the_readers_board():
    report = StudyExport(compare_backtracking(limit=1000), NUMBERINGS["1"], True, "en")
    rows = list(csv.reader(io.StringIO(report.as_csv())))
    assert len(rows) == 65 and [row[:3] for row in rows if row[4] == "46"] == [
        ["6", "5", "more than 1,000"]
    ]
    assert "超过 1,000" in report._replace(lang="zh").as_csv()
    texts = [each.text for each in ElementTree.fromstring(report.as_svg()).findall(".//{*}text")]
    assert texts.count("46") == 1 and texts.count(">1k") > 64
    assert any("more than 1,000 pops" in (text or "") for text in texts)
    lines = [line.split() for line in report.as_text().splitlines()]
    assert lines[-9] == ["6", "0", "0", "0", "0", "46", "0", "0", "0"]


@pytest.mark.parametrize(
    ("board", "options"),
    [
        (Board(31, 30), {}),
        (Board(1, 1, holes=[(0, 0)]), {}),
        (None, {"limit": -1}),
        (None, {"limit": 2.5}),
        (None, {"orders_for": "best"}),
        (Board(5, 5, steps=leaper(1, 3)), {"orders_for": "plain"}),
    ],
)
def test_a_bad_question_is_refused_in_words(board, options):
    with pytest.raises(InputError) as refusal:
        compare_backtracking(board, **options)
    assert refusal.value.text("zh") != refusal.value.text()


def test_an_entry_keeps_its_released_figures():
    entry = compare_backtracking(limit=100).entries[2]
    assert (entry.total.pops, entry.most.pops, entry.clean, entry.cut) == (46, 46, 63, 0)
