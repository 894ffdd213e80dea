import csv
import io
from pathlib import Path

from playwright.sync_api import expect

from acting import click_square, follow, link, press, saved, type_into, unfold

LAB = (Path(__file__).parents[1] / "programs" / "lab.py").read_text()


def test_stepping_back_shows_exactly_what_stepping_forward_showed(visit):
    page = visit("#/learn")
    for lesson in "bfs", "dfs-bound", "dfs-relax", "floyd", "warnsdorff":
        follow(page, "learn", lesson=lesson, board="5x5", from_="0,0", to="4,4")

        def shown(step):
            expect(page.get_by_test_id("counters")).to_contain_text(f"Step{step} /")
            return (
                [
                    page.locator(part).inner_text()
                    for part in (".sentence", ".pane >> nth=0", ".lit")
                ]
                if step
                else None
            )

        forward = []
        for step in range(6):
            forward.append(shown(step))
            press(page, "Step forward")
        shown(6)
        for step in reversed(range(1, 6)):
            press(page, "Step back")
            assert shown(step) == forward[step] and forward[step][2].startswith("yield")


def test_a_lab_report_gets_the_grid_of_the_students_own_program(visit, capsys, monkeypatch):
    page = visit("#/learn")
    page.get_by_role("radio", name="Warnsdorff's tour").check()
    unfold(page, "Order of the moves")
    type_into(
        page,
        "Your program's two arrays",
        "int dx[8]={1,2,2,1,-1,-2,-2,-2}, dy[8]={-2,-1,1,2,2,1,-1,-2};",
    )
    expect(page.get_by_role("alert")).to_contain_text("(-1,-2) is missing")
    type_into(
        page,
        "Your program's two arrays",
        "int dx[8]={1,2,2,1,-1,-2,-2,-1}, dy[8]={-2,-1,1,2,2,1,-1,-2};",
    )
    page.get_by_role("radio", name="Column").check()
    expect(page.get_by_role("img", name="Order of the moves: (-2,1)(-1,2)")).to_be_visible()
    page.get_by_label("Show the pops from every start").check()
    expect(page.locator(".board-svg").get_by_text("46")).to_be_visible()
    click_square(page, 5, 4, rises=False)
    press(page, "Next pop")
    expect(page.get_by_test_id("sentence")).to_contain_text("pop it")
    press(page, "To the end")
    expect(page.get_by_test_id("counters")).to_contain_text("Pops46")
    unfold(page, "Export")
    monkeypatch.setattr("sys.stdin", io.StringIO("6 5"))
    exec(LAB, {})
    assert saved(page, "Numbered grid").decode().split() == capsys.readouterr().out.split()
    steps = list(
        csv.DictReader(
            io.StringIO(saved(page, "CSV, the first 100,000 at most").decode("utf-8-sig"))
        )
    )
    assert (steps[-1]["event"], steps[-1]["pops"]) == ("tour", "46")
    press(page, "Go on to the next tour")
    expect(page.get_by_test_id("outcome")).to_have_text("Tour number 2 is found.")


def test_a_million_steps_can_be_compared_and_scrubbed(visit):
    page = visit(link("learn", lesson="dfs-bound", from_="0,0", to="9,8"))
    press(page, "Next improvement")
    expect(page.get_by_test_id("sentence")).to_contain_text("in 63 moves")
    press(page, "To the end")
    expect(page.get_by_test_id("outcome")).to_have_text("The fewest moves: 7.")
    expect(page.get_by_test_id("counters")).to_contain_text("507,326")
    page.get_by_role("slider").fill("500000")
    expect(page.get_by_test_id("counters")).to_contain_text("500,000 /")
    page.reload()
    expect(page.get_by_test_id("counters")).to_contain_text("500,000 /")
    page.get_by_role("radio", name="Warnsdorff's tour").check()
    expect(page.get_by_role("textbox", name="From")).to_have_value("(1,1)")
    page.get_by_label("Board", exact=True).select_option("chess")
    expect(page.get_by_role("textbox", name="From")).to_have_value("(1,1)")
    page.get_by_role("radio", name="Breadth-first").check()
    expect(page.get_by_role("textbox", name="To")).to_have_value("(9,8)")
    follow(
        page, "learn", from_="0,0", to="9,8"
    )  # opening a part is the click that a link waits for
    unfold(page, "Compare")
    expect(page.get_by_test_id("comparison").get_by_text("7 moves")).to_have_count(4)


def test_a_stopped_run_is_not_called_no_solution(visit):
    page = visit(
        link("learn", lesson="warnsdorff", greedy=0, board="10x10", from_="0,0", lang="zh")
    )
    press(page, "跳到结尾")
    press(page, "取消")
    expect(page.get_by_test_id("outcome")).to_contain_text("只是慢")
    expect(page.locator(".narration")).to_contain_text("求解器找到了")
    expect(page.locator(".narration")).not_to_contain_text("无解")
    follow(page, "learn", lesson="warnsdorff", board="3x3", from_="0,0")
    press(page, "跳到结尾")
    expect(page.get_by_test_id("outcome")).to_contain_text("无解")
    follow(page, "learn", lesson="floyd", board="20x20")
    expect(page.get_by_role("alert")).to_contain_text("立方")
