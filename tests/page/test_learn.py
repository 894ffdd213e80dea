import csv
import io
import itertools
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from acting import (
    click_square,
    copied,
    follow,
    link,
    press,
    ready,
    restore,
    saved,
    type_into,
    unfold,
)
from horsepath import Board, lesson_listing, start_lesson
from horsepath.lessons.orders import ORDERS
from horsepath.lessons.syllabus import SYLLABUS

LAB = (Path(__file__).parents[1] / "programs" / "lab.py").read_text()
JUMPS = (Path(__file__).parents[2] / "web/views/learn/playback.js").read_text("utf-8")


def test_stepping_back_shows_exactly_what_stepping_forward_showed(visit):
    page = visit("#/learn")
    for lesson in SYLLABUS:
        follow(page, "learn", lesson=lesson, board="5x5", from_="0,0", to="4,4")

        def shown(step):
            expect(page.get_by_test_id("counters")).to_contain_text(f"Step{step} /")
            return (
                [
                    page.locator(part).all_inner_texts()
                    for part in (".sentence", ".structure", ".variables", ".lit")
                ]
                if step
                else None
            )

        forward = []
        for step in range(4):
            forward.append(shown(step))
            press(page, "Step forward")
        shown(4)
        for step in reversed(range(1, 4)):
            press(page, "Step back")
            assert shown(step) == forward[step] and all(forward[step])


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
    press(page, "Which backtracks least?")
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
    expect(page.get_by_test_id("comparison").get_by_text("7 moves")).to_have_count(5)


def test_a_stopped_run_is_not_called_no_solution(visit):
    page = visit(
        link("learn", lesson="warnsdorff", greedy=0, board="10x10", from_="0,0", lang="zh")
    )
    expect(page.get_by_test_id("sentence")).to_be_visible()  # or Cancel might stop the first step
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


def at_step(page, step):
    expect(page.get_by_test_id("counters")).to_contain_text(re.compile(f"(Step|步骤){step} /"))


def test_the_listing_follows_the_settings_and_the_readers_language(visit):
    page = visit(
        link("learn", board="5x6", from_="0,0", to="4,4", holes="1,1", order="lab", step=2)
    )
    board = Board(5, 6, holes=[(1, 1)], steps=ORDERS["lab"])
    expect(page.locator("[aria-current=step]")).to_have_text("enqueue(nr, nc, step + 1);")
    assert page.get_by_test_id("variables").inner_text().split()[6:10] == ["nr", "1", "nc", "2"]
    assert copied(page, "Copy") == lesson_listing(start_lesson("bfs", board)).text
    page.get_by_label("Mark squares when they are queued").uncheck()
    page.get_by_role("radio", name="Python").check()
    press(page, "中文")
    expect(page.get_by_test_id("listing")).to_contain_text("# 错误示范")
    forgetful = start_lesson("bfs", board, marks=False)
    assert copied(page, "复制") == lesson_listing(forgetful, "python", "zh").text
    follow(page, "learn", study="orders", lang="en")  # which only "warnsdorff" has
    expect(page.get_by_role("img", name="Order of the moves: (1,2)(2,1)")).to_be_visible()


def test_the_pages_examples_presets_and_jumps_are_those_of_the_lessons(visit):
    page = visit("#/learn")
    unfold(page, "How it works")
    for at, name in enumerate(SYLLABUS):
        page.locator(".syllabus input").nth(at).check()
        press(page, "Load the classic example")
        listing = lesson_listing(start_lesson(name))
        expect(page.locator(f"[aria-label='{name}.c'] samp")).to_have_text(listing.input)
        expect(page.locator(".source li")).to_have_text(listing.text.splitlines())
        jumps = re.search(rf'(?m)^  "?{name}"?: (.*)', JUMPS)[1]
        assert set(" ".join(re.findall('"(.*?)"', jumps)).split()) <= {*listing.lit}
    unfold(page, "Order of the moves")
    options = page.get_by_label("Preset").locator("option")
    expect(options).to_have_count(1 + len(ORDERS))
    assert options.evaluate_all("all => all.map(each => each.value)") == ["", *ORDERS]


def test_a_finished_tour_can_be_gone_back_to(visit):
    page = visit(link("learn", lesson="warnsdorff", board="5x5", from_="0,0", step=25))
    outcome = page.get_by_test_id("outcome")
    expect(outcome).to_have_text("Tour number 1 is found.")
    page.get_by_role("button", name="Go on to the next tour").dblclick()
    expect(outcome).to_have_text("Tour number 3 is found.")
    page.get_by_role("slider").fill("26")
    expect(page.get_by_test_id("sentence")).to_contain_text("To look for another tour")
    page.reload()
    at_step(page, 26)
    press(page, "Back to tour 2")
    expect(outcome).to_have_text("Tour number 2 is found.")
    press(page, "Back to tour 1")
    at_step(page, 25)
    expect(outcome).to_have_text("Tour number 1 is found.")


def test_every_press_is_a_step_and_the_step_survives_a_reload(visit):
    page = visit("#/learn")
    for name in "Depth-first, bounded", "Counting tours":
        page.get_by_role("radio", name=name).click()
        page.keyboard.press("ArrowRight")
        at_step(page, 1)
        expect(page.get_by_role("radio", name=name)).to_be_checked()
    page.get_by_role("radio", name="Breadth-first").click()
    twice = "button => { button.click(); button.click() }"  # sooner than Python can answer
    page.get_by_role("button", name="Step forward").evaluate(twice)
    at_step(page, 2)
    page.get_by_role("button", name="Next dequeue").evaluate(twice)
    expect(page.get_by_test_id("counters")).to_contain_text("Dequeued3")
    sentence = page.get_by_test_id("sentence").inner_text()
    page.reload()
    expect(page.get_by_test_id("sentence")).to_have_text(sentence)


def test_each_kind_of_lesson_keeps_its_board_through_a_reload(visit):
    page = visit("#/learn")
    start = page.get_by_role("textbox", name=re.compile("From|Horse"))
    examples = {"Breadth-first": "(2,2)", "Warnsdorff's tour": "(1,1)", "The pawn's table": "(3,3)"}
    for at, (name, example) in enumerate(examples.items()):
        page.get_by_role("radio", name=name).check()
        expect(start).to_have_value(example)
        start.fill(f"4 {at + 1}")
        start.blur()
        expect(start).to_have_value(f"(4,{at + 1})")
    page.reload()
    ready(page)
    for at, name in enumerate(examples):
        page.get_by_role("radio", name=name).check()
        expect(start).to_have_value(f"(4,{at + 1})")


def test_lessons_that_are_passed_through_in_a_hurry_still_get_their_examples(visit):
    page = visit("#/learn")
    page.locator(".syllabus input").evaluate_all(
        "all => all.slice(-3).forEach(each => each.click())"
    )
    expect(page.get_by_role("textbox", name="Horse")).to_have_value("(3,3)")
    page.get_by_role("radio", name="Counting tours").check()
    expect(page.get_by_label("Rows", exact=True)).to_have_value("5")


def test_the_assignments_question_is_answered_and_exported(visit):
    page = visit(link("learn", lesson="warnsdorff", study="strategies", limit=1000))
    press(page, "Use the assignment's empty 8×8")
    expect(page.get_by_test_id("least")).to_contain_text("Warnsdorff's rule, with 46 from all 64")
    plain = page.get_by_role("row", name="Plain backtracking")
    expect(plain).to_contain_text("more than 1,000")
    plain.get_by_role("radio").check()
    expect(page.locator(".board-svg").get_by_text(">1k")).to_have_count(64)
    rows = list(csv.reader(io.StringIO(saved(page, "CSV").decode("utf-8-sig"))))
    assert len(rows) == 65 and rows[1][:3] == ["0", "0", "more than 1,000"]
    assert b"Fixed table of exits" in saved(page, "SVG") and saved(page, "PNG")[1:4] == b"PNG"
    unfold(page, "The table of every start")
    expect(page.get_by_test_id("starts").get_by_role("row")).to_have_count(65)
    page.get_by_role("radio", name="Fixed table of exits").check()
    row, col, _, pops, _ = next(row for row in rows[1:] if row[3].isdigit() and row[3] != "0")
    click_square(page, int(row), int(col), rows=8)
    press(page, "To the end")
    expect(page.get_by_test_id("counters")).to_contain_text(f"Pops{pops}Peak")
    press(page, "Which backtracks least?")
    page.get_by_role("radio", name="Orders of the moves").check()
    expect(page.get_by_test_id("rivals").get_by_role("radio")).to_have_count(len(ORDERS))


def test_edit_and_run_opens_the_listing_and_keeps_the_users_program(visit):
    page = visit("#/code")
    editor = page.get_by_role("textbox", name="Your program")
    editor.fill("print('mine')")
    page.get_by_role("link", name="Learn").click()
    page.get_by_role("radio", name="Python").check()
    expect(page.get_by_test_id("listing")).to_contain_text("def bfs")
    press(page, "Edit and run")
    expect(editor).to_contain_text("Breadth-first search")
    press(page, "Run")
    expect(page.locator("main pre").last).to_have_text("2 2 5 2\n3")
    page.reload()
    restore(page, "mine")
    expect(editor).to_have_text("print('mine')")


IN_SIGHT = """element => {
  const box = element.getBoundingClientRect();
  const pane = element.parentElement.closest(".scroller")?.getBoundingClientRect() ?? box;
  return box.height > 0 && box.top >= Math.max(0, pane.top) - 1 && box.left >= Math.max(0, pane.left) - 1
    && box.bottom <= Math.min(innerHeight, pane.bottom) + 1 && box.right <= Math.min(innerWidth, pane.right) + 1;
}"""


def out_of_sight(page, *selectors):
    """Those of `selectors` that match nothing, or something that is not wholly on the screen."""
    all_seen = f"all => all.length > 0 && all.every({IN_SIGHT})"
    return [each for each in selectors if not page.locator(each).evaluate_all(all_seen)]


def each_lesson(page):
    """Open each lesson some way in, on the xiangqi board, in each language."""
    for lang, (step, lesson) in itertools.product(["en", "zh"], enumerate(SYLLABUS, 20)):
        follow(page, "learn", lesson=lesson, step=step, lang=lang, to="6,7")
        at_step(page, step)
        expect(page.locator(f"[aria-label='{lesson}.c']")).to_be_attached()
        yield lesson


def test_a_phone_shows_the_board_the_sentence_the_buttons_and_a_pane_together(visit):
    page = visit("#/learn", viewport={"width": 375, "height": 667})
    always = ".board-svg", ".sentence", ".player button", ".variables"
    for lesson in each_lesson(page):
        listing, structure = page.locator(".workings > .when-narrow input").all()
        listing.check()
        assert out_of_sight(page, *always, ".lit") == [], lesson
        structure.check()
        assert out_of_sight(page, *always, ".structure :is(.matrix, [data-sight=vital])") == [], (
            lesson
        )
        assert page.evaluate("scrollY === 0 && document.documentElement.scrollWidth <= innerWidth")


def test_on_a_projector_no_line_wraps_and_the_text_is_large(visit):
    page = visit("#/learn", viewport={"width": 1366, "height": 768})
    size = "element => parseFloat(getComputedStyle(element).fontSize)"
    for lesson in each_lesson(page):
        parts = ".board-svg", ".sentence", ".player button", ".lit", ".variables", ".structure"
        assert out_of_sight(page, *parts) == [], lesson
        heights = page.locator(".source li").evaluate_all("all => all.map(li => li.offsetHeight)")
        assert max(heights) < 1.5 * min(heights)
        for box in ".program .scroller", ".structure .scroller":
            is_whole = page.locator(box).evaluate("box => box.scrollWidth <= box.clientWidth")
            assert is_whole or (lesson, box) == ("pawn", ".structure .scroller"), lesson
        assert page.locator(".source").evaluate(size) >= 16
        assert page.locator(".variables").evaluate(size) >= 16
        assert page.locator(".sentence").evaluate(size) >= 20


@pytest.mark.parametrize("size", [(375, 667), (1366, 768)])
def test_both_ends_of_the_queue_are_always_in_sight(visit, size):
    viewport = {"width": size[0], "height": size[1]}
    page = visit("#/learn", viewport=viewport)
    if size[0] < 800:
        page.get_by_role("radio", name="Circular queue").check()
    at_step(page, 0)
    hidden = page.evaluate(
        f"""async () => {{
          const hidden = [];
          for (let step = 1; !document.querySelector("[data-testid=outcome]"); step++) {{
            document.querySelector("[aria-label='Step forward']").click();
            while (parseInt(document.querySelector(".counters dd").textContent) !== step)
              await new Promise((resume) => setTimeout(resume));
            const last = [...document.querySelectorAll(".slots .filled")].slice(-1);
            hidden.push(![...document.querySelectorAll(".slots .pointed"), ...last].every({IN_SIGHT}));
          }}
          return hidden;
        }}"""
    )
    assert len(hidden) >= 187 and not any(hidden)


def test_the_lit_line_is_in_sight_on_returning_and_the_step_outlives_a_reload_elsewhere(visit):
    page = visit(link("learn", lesson="a-star", step=2), viewport={"width": 1366, "height": 768})
    press(page, "Step forward")
    at_step(page, 3)
    page.get_by_role("link", name="Moves").click()
    page.get_by_role("link", name="Learn").click()
    expect(page.locator("[aria-current=step]")).to_be_in_viewport(ratio=0.9)
    assert out_of_sight(page, ".lit") == []
    page.get_by_role("link", name="Moves").click()
    page.reload()
    page.get_by_role("link", name="Learn").click()
    at_step(page, 3)


def test_plain_backtracking_says_that_it_changes_the_board_and_back_returns_to_the_study(visit):
    page = visit("#/learn")
    page.get_by_role("radio", name="Warnsdorff's tour").check()
    expect(page.get_by_label("Rows", exact=True)).to_have_value("8")
    page.get_by_label("Plain backtracking").check()
    expect(page.get_by_text("The board is now 5×5")).to_be_visible()
    press(page, "Use 8×8")
    expect(page.get_by_label("Rows", exact=True)).to_have_value("8")
    follow(page, "learn", lesson="warnsdorff", board="5x5", study="strategies", limit=1000)
    expect(page.get_by_test_id("least")).to_be_visible()
    click_square(page, 0, 0, rows=5)
    expect(page.get_by_test_id("listing")).to_be_visible()
    page.go_back()
    expect(page.get_by_test_id("least")).to_be_visible()
