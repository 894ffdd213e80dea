"""Each view's main job in WebKit, the engine of every browser on an iPhone.

Playwright cannot drive Debian's WebKitGTK, so these go through WebDriver. They share one browser,
whose window is as narrow as a phone's.
"""

import os
import re
from pathlib import Path

import build
import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException, TimeoutException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

import plain
from acting import link
from browsers import Site, installed_browser
from classroom import QUICK_PYTHON
from horsepath import Board, drill

PROGRAMS = Path(__file__).parents[1] / "programs"
PATIENCE = 180  # seconds


class Page:
    """What a person does, each time waiting until it can be done."""

    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        wait = WebDriverWait(self.driver, PATIENCE, 0.2, [StaleElementReferenceException])
        try:
            return wait.until(lambda _: condition())
        except TimeoutException:
            pytest.fail("The page says:\n" + self.driver.find_element(By.TAG_NAME, "body").text)

    def find(self, selector, by=By.CSS_SELECTOR):
        return self.until(lambda: self.driver.find_element(by, selector))

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def in_sight(self, element):
        self.run("arguments[0].scrollIntoView({ block: 'center' })", element)
        return element

    def follow(self, view, **state):
        self.run("location.hash = arguments[0]", link(view, **state))
        self.find(f"main.{view}")

    def press(self, name):
        named = f'[normalize-space() = "{name}" or @aria-label = "{name}"]'
        self.in_sight(self.find(f"(//a | //button){named}[not(@disabled)]", By.XPATH)).click()

    def type_into(self, selector, text):
        self.in_sight(self.find(selector)).click()
        ActionChains(self.driver).send_keys(text).perform()

    def click_square(self, row, col):
        x, y = self.run(
            """const [svg, x, y] = arguments;
            const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
            return [point.x, point.y];""",
            self.in_sight(self.find(".board-svg")),
            100 * col,
            100 * (9 - row),
        )
        actions = ActionBuilder(self.driver)
        actions.pointer_action.move_to_location(round(x), round(y)).click()
        actions.perform()

    def expect(self, test_id, text):
        self.until(lambda: text in self.find(f"[data-testid={test_id}]").text)

    def find_bug(self):
        """The input and both outputs, for a program that is wrong."""
        self.press("Find my bug")
        verdict = self.find("[data-verdict]")
        assert verdict.get_attribute("data-verdict") == "wrong", self.find("main").text
        boxes = self.driver.find_elements(By.CSS_SELECTOR, "[data-testid=code-evidence] pre")
        return [box.get_property("textContent") for box in boxes]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build.build(folder)
    serving = Site(folder)
    yield serving
    serving.stop()


@pytest.fixture(scope="module")
def browser(site):
    # With no GPU, compositing a progress bar takes more time than the work that it stands for.
    # So does optimising Python and clang, for so short a visit.
    environment = os.environ | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "JSC_useOMGJIT": "0"}
    service = webdriver.WebKitGTKService(installed_browser("webkit"), env=environment)
    with webdriver.WebKitGTK(service=service) as driver:
        driver.set_window_size(390, 900)
        driver.get(site.url + link("moves", lang="en"))
        yield driver


@pytest.fixture
def page(browser):
    page = Page(browser)
    page.find("html[data-engine=ready]")
    yield page
    assert page.run("return document.documentElement.scrollWidth <= innerWidth")


def test_moves_answers_a_click_and_keeps_it_over_a_reload(page):
    page.press("Moves")
    page.expect("answer", "3 moves")
    page.click_square(4, 3)
    page.expect("answer", "1 move")
    page.driver.refresh()
    page.expect("answer", "1 move")


def test_tour_fills_a_small_board_and_a_large_one(page):
    page.press("Tour")
    page.expect("answer", "90 squares")
    page.follow("tour", board="50x50")
    said = page.until(lambda: re.search("2,500|Go on", page.find("[data-testid=answer]").text))
    if said[0] == "Go on":  # on a slow machine, the link's work is first offered
        page.press("Go on")
    page.expect("answer", "2,500 squares")
    page.find(".surface canvas")


def test_judge_answers_what_is_typed(page):
    page.press("Judge")
    page.type_into("[data-testid=judge-input]", "e2 e4")
    page.expect("judge-output", "To get from e2 to e4 takes 2 knight moves.")


def test_learn_plays_a_lesson_to_its_end(page):
    page.press("Learn")
    page.press("To the end")
    page.expect("outcome", "The fewest moves: 3.")


def test_a_task_of_a_drill_is_solved(page):
    task = drill(1, 42)[0]
    page.follow("practice", level=1, seed=42)
    page.expect("task", task.question.text())
    for square in task.solutions[0][1:]:
        page.click_square(*square)
    page.expect("task", "Solved.")


def test_code_compiles_c_finds_its_bug_and_plays_it_back(page):
    page.press("Code")
    page.press("Try a wrong C program")
    text, expected, given = page.find_bug()
    _, x1, y1, x2, y2 = map(int, text.split())
    assert int(expected) == plain.distances(Board(10, 9), (x1, y1))[x2, y2] != int(given)
    page.press("Watch my program")
    page.press("To the end")
    page.expect("watch-step", "=")


@pytest.mark.parametrize(
    ("name", "source", "right", "wrong"),
    [
        ("p1443.cpp", (PROGRAMS / "p1443.cpp").read_text(), "y > m", "y >= m"),
        ("pta.py", QUICK_PYTHON, "x1, y1, x2, y2 =", "y1, x1, y2, x2 ="),
    ],
    ids=["cpp", "python"],
)
def test_code_finds_the_bug_in_a_file(page, tmp_path, name, source, right, wrong):
    file = tmp_path / name
    file.write_text(source.replace(right, wrong))
    page.follow("code", problem=file.stem)
    page.until(lambda: page.find("select[aria-label=Problem]").get_property("value") == file.stem)
    page.find("[data-testid=code-file]").send_keys(str(file))
    page.until(lambda: wrong in page.find("main").text)
    _, expected, given = page.find_bug()
    assert expected.split() != given.split()


def test_after_one_visit_it_works_with_the_server_stopped(page, site):
    page.follow("moves", to="9,8")
    page.expect("offline", "Ready for offline use")
    site.stop()
    page.driver.refresh()
    page.expect("answer", "5 moves")


def test_the_single_file_answers(page, site):
    page.driver.get((site.folder / "horsepath.html").as_uri())
    page.expect("answer", "3 moves")
