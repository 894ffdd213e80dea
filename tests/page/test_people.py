"""By keyboard, by touch, and for screen readers."""

from itertools import pairwise
from pathlib import Path

import pytest
from playwright.sync_api import expect

from acting import answer, follow, link, point
from horsepath import drill

AXE = (Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8")
PHONE = {"viewport": {"width": 360, "height": 740}}
STATES = [
    ("moves", {"map": 1, "pieces": "2,3p", "exactly": 5, "mine": "2,2 3,3"}),
    ("moves", {"pieces": "5,7r_9,4k", "safe": 1, "aim": "wocao", "posts": 1}),
    ("practice", {"level": 4}),
    ("tour", {}),
    ("tour", {"mode": "play"}),
    ("tour", {"mode": "check", "mine": "1 2 3"}),
    ("judge", {"problem": "custom", "input": "2\n0 0 1 2\n1 1 2 2"}),
    ("judge", {"problem": "pta", "input": "1\n0 0 8 9"}),
    ("judge", {"input": "1\n5 4 0 0"}),
    ("code", {"problem": "pta"}),
    ("code", {"problem": "pta", "mode": "hand", "input": "1\n0 0 1 2"}),
    ("code", {"problem": "pta", "mode": "class"}),
    ("learn", {"lesson": "bfs"}),
    ("learn", {"lesson": "floyd"}),
    ("learn", {"lesson": "warnsdorff"}),
    ("learn", {"lesson": "warnsdorff", "board": "5x5", "study": "strategies", "limit": "1000"}),
    ("learn", {"lesson": "pawn", "step": "9"}),
]


def barriers(page):
    """What axe-core objects to, and whether the page scrolls sideways."""
    violations = page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
    is_too_wide = page.evaluate("document.documentElement.scrollWidth > innerWidth")
    return [(each["id"], each["nodes"][0]["html"]) for each in violations] + ["wide"] * is_too_wide


@pytest.mark.parametrize(("theme", "lang", "screen"), [("light", "zh", {}), ("dark", "en", PHONE)])
def test_axe_finds_nothing_and_nothing_scrolls_sideways(visit, theme, lang, screen):
    page = visit(link("moves", lang=lang), color_scheme=theme, **screen)
    page.evaluate(AXE)
    for view, state in STATES:
        follow(page, view, **state)
        expect(page.locator(f"main.{view}")).to_be_visible()
        # Not the comparison, which is long work, and has a test of its own.
        folds = (
            page.locator("details:not([open]) summary")
            .filter(has_not_text="Compare")
            .filter(has_not_text="比较")
        )
        folds.evaluate_all("(all) => all.forEach((summary) => summary.click())")
        expect(page.locator("[aria-busy=true]")).to_have_count(0)
        assert barriers(page) == [], (view, state)


def tab_to(page, target):
    for _ in range(60):
        page.keyboard.press("Tab")
        if target.evaluate("(element) => element === document.activeElement"):
            return
    pytest.fail("Tab never reaches it")


def enter(page, role, name):
    """Tab to a control, and press it."""
    control = page.get_by_role(role, name=name).first
    expect(control).to_be_enabled()
    tab_to(page, control)
    page.keyboard.press("Enter")


def test_each_views_main_job_by_keyboard_alone(visit):
    page = visit()

    def keys(*names):
        for name in names:
            page.keyboard.press(name)

    def open_view(name):
        tab_to(page, page.get_by_role("link", name=name))
        keys("Enter")

    tab_to(page, page.get_by_role("application"))
    keys("ArrowUp", "ArrowUp", "ArrowRight")
    expect(page.get_by_test_id("pointed")).to_have_text("(4,3)")
    keys("Enter")
    expect(answer(page)).to_contain_text("1 move")
    keys("Control+z")
    expect(answer(page)).to_contain_text("3 moves")
    open_view("Tour")
    expect(answer(page)).to_contain_text("90 squares")
    keys("Home", "ArrowRight")
    expect(page.get_by_test_id("tour-step")).to_have_text("Square 2 of 90")
    open_view("Judge")
    tab_to(page, page.get_by_test_id("judge-input"))
    page.keyboard.type("e2 e4")
    expect(page.get_by_test_id("judge-output")).to_contain_text("takes 2")
    open_view("Learn")
    expect(page.get_by_test_id("sentence")).to_be_visible()
    keys("p")
    expect(page.get_by_test_id("sentence")).to_contain_text("from the front")
    keys("End")
    expect(page.get_by_test_id("outcome")).to_have_text("The fewest moves: 3.")


def test_each_views_main_job_by_touch_on_a_phone(visit):
    page = visit(**PHONE)
    expect(page.locator(".headline")).to_have_text("3 moves")  # the page is still from here on
    page.get_by_role("radio", name="Horse").tap()
    page.locator(".board-svg").scroll_into_view_if_needed()
    page.touchscreen.tap(*point(page, 0, 0))
    expect(page.get_by_role("textbox", name="From")).to_have_value("(0,0)")
    page.get_by_role("radio", name="Goal").tap()
    page.locator(".board-svg").scroll_into_view_if_needed()
    page.touchscreen.tap(*point(page, 9, 8))
    expect(page.locator(".headline")).to_have_text("7 moves")
    expect(page.locator(".headline")).to_be_in_viewport()
    page.get_by_role("link", name="Tour").tap()
    expect(answer(page)).to_contain_text("90 squares")  # its player moves what is below the board
    page.get_by_role("radio", name="Play it yourself").tap()
    expect(page.locator(".mark-next")).to_have_count(8)
    page.locator(".board-svg").scroll_into_view_if_needed()
    page.touchscreen.tap(*point(page, 4, 3))
    expect(answer(page)).to_contain_text("2 of 90")
    page.get_by_role("link", name="Judge").tap()
    expect(page.get_by_label("Problem", exact=True)).to_contain_text("UVa 439")
    page.get_by_role("button", name="Sample").tap()
    expect(page.get_by_test_id("judge-output")).to_have_text("3\n7")
    page.get_by_role("link", name="Learn").tap()
    expect(page.get_by_test_id("sentence")).to_be_visible()
    page.get_by_role("button", name="Step forward").tap()
    expect(page.get_by_test_id("sentence")).to_contain_text("Take (2,2)")


def test_a_newcomer_finds_a_bug_and_watches_it_by_keyboard_alone(visit):
    page = visit(color_scheme="dark", **PHONE)
    page.evaluate(AXE)
    expect(page.get_by_role("link", name="Find the bug in your program")).to_be_in_viewport()
    enter(page, "link", "Find the bug in your program")
    enter(page, "button", "Try a wrong Python program")
    enter(page, "button", "Find my bug")  # past the editor, which must not keep the Tab key
    expect(page.get_by_test_id("code-verdict")).to_have_attribute("data-verdict", "wrong")
    assert barriers(page) == []
    enter(page, "button", "Watch my program")
    enter(page, "button", "Step forward")
    expect(page.get_by_test_id("watch-step")).to_contain_text("Step 1 of")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_test_id("watch-step")).to_contain_text("Step 2 of")
    assert barriers(page) == []
    enter(page, "button", "Stop watching")
    expect(page.get_by_test_id("code-verdict")).to_have_attribute("data-verdict", "wrong")


def test_a_marked_class_is_read_by_keyboard_alone(visit):
    page = visit(link("code", problem="pta", mode="class"))
    page.evaluate(AXE)
    papers = {"ann.py": b"print(input())", "bob.py": b"print(0"}
    tab_to(page, page.get_by_test_id("class-files"))
    page.get_by_test_id("class-files").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": code} for name, code in papers.items()]
    )
    expect(page.get_by_test_id("class-status")).to_be_attached()
    expect(page.locator("[aria-busy=true]")).to_have_count(0)
    assert barriers(page) == []
    enter(page, "button", "ann")
    expect(page.get_by_test_id("class-verdict")).to_have_attribute("data-verdict", "wrong")
    assert barriers(page) == []


def test_a_drill_is_played_by_keyboard_alone(visit):
    page = visit()
    page.evaluate(AXE)
    enter(page, "link", "Practise")
    task, said = drill(1, 1)[0], page.get_by_test_id("task")
    expect(said).to_contain_text(task.question.text())
    tab_to(page, page.get_by_role("application"))
    for (row, col), (to_row, to_col) in pairwise(task.solutions[0]):
        ups, rights = to_row - row, to_col - col
        keys = ["Up"] * ups + ["Down"] * -ups + ["Right"] * rights + ["Left"] * -rights
        for key in keys:
            page.keyboard.press(f"Arrow{key}")
        page.keyboard.press("Enter")
        expect(said).to_contain_text(f"→ ({to_row},{to_col})")
    expect(said).to_contain_text("Solved.")
    assert barriers(page) == []
    page.keyboard.press("n")
    expect(said).to_contain_text(drill(1, 1)[1].question.text())


def test_the_guide_is_in_the_page_in_both_languages(visit):
    page = visit("#/moves")
    page.locator("summary", has_text="How to use this page").click()
    expect(page.get_by_text("The judge says Time Limit Exceeded.")).to_be_visible()
    page.get_by_role("button", name="中文").click()
    expect(page.get_by_text("老师怎么布置作业？")).to_be_visible()
