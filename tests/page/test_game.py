"""Safe routes and named goals in Moves, and the Practice view."""

import json
import re
from pathlib import Path
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from acting import (
    answer,
    click_square,
    copied,
    follow,
    link,
    paste,
    point,
    press,
    ready,
    type_into,
    unfold,
)
from horsepath import drill

GAME = "2bakab2/9/2n1c1n2/p1p1p1p1p/7r1/9/P1P1P1P1P/2N1C1N2/9/2BAKAB2 w"
DRILLS = Path(__file__).parents[1] / "fixtures" / "drills"


def task(page):
    return page.get_by_test_id("task")


def solve(page, set_task):
    expect(task(page)).to_contain_text(set_task.question.text())
    for square in set_task.solutions[0][1:]:
        click_square(page, *square)
    expect(task(page)).to_contain_text("Solved.")


def test_a_position_gets_safe_routes_their_cause_and_named_goals(first_visit, site):
    page = first_visit(link("moves", to="8,6"))
    expect(page.get_by_label("Safe moves only")).to_have_count(0)
    paste(page.locator("body"), GAME)
    expect(answer(page)).to_contain_text("6 moves")
    page.get_by_label("Safe moves only").check()
    expect(answer(page)).to_contain_text(
        re.compile(r"10 safe moves.*of 2.*the chariot on \(5,7\)", re.S)
    )
    page.mouse.move(*point(page, 5, 2))
    expect(page.get_by_test_id("pointed")).to_contain_text(
        "taken by the chariot on (5,7) or the soldier on (6,2)"
    )
    expect(page.locator(".board-svg .threat")).to_have_count(2)
    page.get_by_label("Show every distance").check()
    page.mouse.move(*point(page, 6, 5))
    expect(page.get_by_test_id("pointed")).to_contain_text("9 moves")

    unfold(page, "Real games")
    page.get_by_label("Aim").select_option("fork")
    expect(answer(page)).to_contain_text("forks the cannon on (7,4) and the general on (9,4)")
    page.get_by_label("Show the horse's posts").check()
    expect(page.locator(".board-svg .post")).to_have_count(8)
    page.reload()
    expect(answer(page)).to_contain_text("8 safe moves")
    click_square(page, 5, 2)
    expect(answer(page)).to_contain_text("No safe route")
    press(page, "Undo")
    expect(answer(page)).to_contain_text("forks")
    assert not [path for path in site.requests if "practice-" in path]


def test_a_piece_can_be_dragged_from_the_goal_that_a_named_goal_hides(visit):
    page = visit(link("moves", pieces="9,4k_5,2p", to="5,2", aim="check"))
    expect(answer(page)).to_contain_text("moves")
    page.mouse.move(*point(page, 5, 2))
    page.mouse.down()
    page.mouse.move(*point(page, 5, 4), steps=4)
    page.mouse.up()
    assert "5,4p" in unquote(copied(page, "Share"))


def test_a_chess_fen_does_the_same(visit):
    page = visit()
    paste(page.locator("body"), "7N/8/8/3q4/8/8/8/8 w - - 0 1")
    page.get_by_label("Safe moves only").check()
    type_into(page, "To", "e8")
    expect(answer(page)).to_contain_text(re.compile("5 safe moves.*the queen on d5", re.S))
    unfold(page, "Export")
    assert copied(page, "Copy FEN") == "7N/8/8/3q4/8/8/8/8 w - - 0 1"


def test_each_wrong_move_is_explained_and_hints_end_in_the_move(visit):
    tasks = drill(5, 7)
    page = visit(link("practice", level=5, seed=7))
    tries = {}
    for number, each in enumerate(tasks, 1):
        for target in [
            *each.horse.board.moves(each.start),
            *dict(each.horse.board.barred(each.start)),
        ]:
            if wrong := each.slip([each.start], target):
                tries.setdefault(wrong.kind, (number, target, wrong))
    assert set(tries) == {"barred", "unsafe", "longer"}
    for number, target, wrong in tries.values():
        press(page, f"Task {number}")
        expect(task(page)).to_contain_text(tasks[number - 1].question.text())
        click_square(page, *target)
        expect(task(page)).to_contain_text(wrong.note.text())
    press(page, "Task 10")
    expect(task(page)).to_contain_text(tasks[9].question.text())
    expect(page.locator(".board-svg .danger")).to_have_count(0)
    for hint in tasks[9].hints([tasks[9].start]):
        page.keyboard.press("h")
        expect(task(page)).to_contain_text(hint.note.text())
    expect(page.locator(".board-svg .danger")).to_have_count(len(tasks[9].horse.hazards))
    solve(page, tasks[9])
    expect(
        page.get_by_role("button", name="Task 10, solved with a wrong move or a hint")
    ).to_be_visible()
    page.get_by_role("link", name="See every best route").click()
    expect(answer(page)).to_contain_text(f"{tasks[9].moves} safe moves")


def test_a_drill_survives_a_reload_and_its_best_result_is_kept_but_not_shared(visit):
    page = visit()
    page.get_by_role("link", name="Practise").click()
    type_into(page, "Set", "４２")
    for number, each in enumerate(drill(1, 42), 1):
        if number == 2:
            press(page, "Hint")
        if number == 4:
            page.reload()
        solve(page, each)
        if number < 10:
            press(page, "Next task")
    expect(task(page)).to_contain_text("9 of 10 without a wrong move or a hint. That is your best")
    assert copied(page, "Share").endswith("#/practice?v=1&seed=42")
    follow(page, "practice", level=3, seed=5)
    page.reload()
    unfold(page, "Best results")
    expect(page.locator(".facts")).to_contain_text(re.compile(r"9 of 10 in \d+:\d\d \(set 42\)"))


def test_stored_results_of_the_first_version_open(visit):
    page = visit("#/practice")
    page.evaluate(
        """(records) => new Promise((resolve) => {
          indexedDB.open("horsepath").onsuccess = ({ target: { result } }) => {
            const transaction = result.transaction("records", "readwrite");
            for (const [key, record] of Object.entries(records)) transaction.objectStore("records").put(record, key);
            transaction.oncomplete = resolve;
          };
        })""",
        json.loads((DRILLS / "results-v1.json").read_text()),
    )
    follow(page, "practice", level=3, seed=7)
    page.reload()
    expect(task(page)).to_contain_text(re.compile(r"not safe.*\(5,0\) → \(3,1\)", re.S))
    expect(page.get_by_role("button", name="Task 1, solved", exact=True)).to_be_visible()
    unfold(page, "Best results")
    expect(page.locator(".facts")).to_contain_text("8 of 10 in 3:05 (set 42)")


@pytest.mark.parametrize("is_single", [False, True])
def test_ten_tasks_and_their_answers_are_printed_on_three_pages(first_visit, dist, is_single):
    url = (dist / "horsepath.html").as_uri() if is_single else None
    page = first_visit(
        link("practice", level=4, seed=7, lang="zh"), url=url, script="window.print = () => {}"
    )
    ready(page)
    press(page, "打印这十道题")
    expect(page.locator(".sheets .tasks .board-svg")).to_have_count(10)
    expect(page.locator(".sheets .tasks .stop")).to_have_count(0)
    for each, shown in zip(drill(4, 7), page.locator(".answers figcaption").all(), strict=True):
        expect(shown).to_contain_text(" ".join(each.position.chinese_moves(each.solutions[0])))
    margin = dict.fromkeys(["top", "right", "bottom", "left"], "10mm")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4", margin=margin))) == 3
    page.keyboard.press("Escape")
    expect(page.locator(".sheets")).to_have_count(0)


def test_a_pasted_game_can_be_stepped_through(visit):
    page = visit(link("moves", to="1,3"), viewport={"width": 360, "height": 740})
    paste(page.locator("body"), "1. 炮二平五 马８进７ 2. 马二进五")
    expect(page.get_by_text("马二进五, is not a legal move")).to_be_in_viewport()
    page.evaluate("scrollTo(0, 0)")
    paste(page.locator("body"), "1. 相七进五 {飞相} 马８进７\n2. 马二进三 车９平８")
    move = page.get_by_label("Position after move")
    expect(move).to_have_value("4")
    for part in move, page.locator(".board-svg"):
        expect(part).to_be_in_viewport(ratio=1)
    expect(answer(page)).to_contain_text("1 move")
    expect(page.get_by_text("line 1: Comments were skipped")).to_be_visible()
    move.select_option("1")
    press(page, "One move back")
    expect(answer(page)).to_contain_text("No route")
    press(page, "Undo")
    expect(move).to_have_value("1")
    page.reload()
    unfold(page, "Load a position")
    expect(move).to_have_value("1")
    expect(answer(page)).to_contain_text("1 move")


def test_undo_takes_back_a_move_and_on_a_small_phone_the_reason_is_not_covered(visit):
    first = drill(5, 7)[0]
    page = visit("#/practice", viewport={"width": 320, "height": 568})
    follow(page, "practice", level=5, seed=7)
    expect(task(page)).to_contain_text(first.question.text())
    for undo in lambda: press(page, "Undo"), lambda: page.keyboard.press("Control+z"):
        page.evaluate("scrollTo(0, 0)")
        click_square(page, *first.solutions[0][1])
        expect(page.locator(".route-text")).to_be_visible()
        undo()
        expect(page.locator(".route-text")).to_have_count(0)
    page.keyboard.press("Control+z")
    assert page.url.endswith("level=5&seed=7")
    page.keyboard.press("h")
    page.evaluate("scrollTo(0, 0)")
    said, bar = (page.locator(part).bounding_box() for part in (".said", ".task-actions"))
    assert said["y"] + said["height"] <= bar["y"]
