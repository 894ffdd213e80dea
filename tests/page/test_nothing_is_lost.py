"""Whatever a person does, in whichever order and tab, what they typed is on screen or in History.

Each thing typed or placed is unlike every other, and is called a mark. The user gives a mark up only
by taking back that one word or hole. HORSEPATH_VISITS asks for a longer run.
"""

import itertools
import os
import re
from urllib.parse import unquote

from hypothesis import HealthCheck, Phase, note, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test
from playwright.sync_api import expect

from acting import another_tab, click_square, follow, history, link, paste, press, unfold
from browsers import next_version

PROBLEMS = ["lab", "pta", "uva439"]
BOARD_LINKS = [{"from_": "0,0"}, {"holes": "0,1"}]
# Where the user works: the view, what shows its box, and the links that lead there.
PLACES = {
    "moves": ("moves", "Check my route", [*BOARD_LINKS, {"mine": "theirs"}]),
    "tour": ("tour", "Check mine", [*BOARD_LINKS, {"mode": "check", "mine": "theirs"}]),
    "judge": ("judge", None, [{"problem": "lab"}, {"problem": "pta", "input": "theirs"}, {"v": 1}]),
    "program": ("code", "Run it here", [{"problem": key} for key in PROBLEMS] + [{"v": 1}]),
    "class": ("code", "Mark a class", [{"problem": key, "mode": "class"} for key in PROBLEMS]),
    "learn": ("learn", "Order of the moves", [*BOARD_LINKS, {"arrays": "theirs"}]),
}
MOST_TABS = 3

# It ends after every read and write that has begun, since it could write itself.
STORAGE_IS_IDLE = """async () => {
  for (const _ of [1, 2]) await new Promise((resume) => setTimeout(() => {
    indexedDB.open("horsepath").onsuccess = ({ target: { result } }) => {
      result.transaction("records", "readwrite").objectStore("records").count().onsuccess = resume;
      result.close();
    };
  }));
}"""
ON_SCREEN = """async () => {
  const shared = new Promise((take) => { navigator.clipboard.writeText = async (text) => take(text) });
  document.querySelector(".share button").click();
  const holes = /holes=([^&]*)/.exec(await shared)?.[1] ?? "";
  const editor = document.querySelector(".code-editor")?.shadowRoot.querySelector(".cm-content");
  const boxes = [...document.querySelectorAll("textarea")].map((box) => box.value);
  return [`Holes: ${holes}`, document.querySelector("main").textContent, editor?.textContent, ...boxes].join("\\n");
}"""


def marks_in(text):
    holes = " ".join(re.findall(r"Holes: (.*)", unquote(text)))
    return {*re.findall(r"w\d+w", text), *re.findall(r"[6-9],\d", holes)}


class Visit(RuleBasedStateMachine):
    def __init__(self, first_visit, deploy, places):
        super().__init__()
        self.deploy, self.places = deploy, places
        self.tab = first_visit(ready=False, service_workers="allow")
        self.words = (f"w{number}w" for number in itertools.count())
        self.squares = [(row, col) for row in range(6, 10) for col in range(9)]
        self.marks = set()
        self.visited = []
        self.has_updated = False

    @rule(chance=st.randoms(use_true_random=True))
    def do_everything_in_the_next_place(self, chance):
        """One rule, since in so few steps Hypothesis would leave most of a dozen untried."""
        self.place, self.chance = next(self.places), chance
        self.visited.append(self.place)
        deeds = [self.type, self.replace, self.open_link] * 2
        deeds += [self.undo, self.undo_in_box, self.choose_problem, self.restore, self.back]
        deeds += [self.reload, self.change_tab, self.close_tab, self.update]
        for deed in [self.type, *chance.sample(deeds, len(deeds))]:
            note(f"{deed.__name__} in {self.place} of tab {self.tab.context.pages.index(self.tab)}")
            deed()

    @property
    def view(self):
        return PLACES[self.place][0]

    def shown(self):
        return marks_in(self.tab.evaluate(ON_SCREEN))

    def box(self):
        if self.place == "class":
            return self.tab.get_by_test_id("class-files")
        return self.tab.locator(".cm-content" if self.place == "program" else "textarea").first

    def enter(self):
        tab, opener = self.tab, PLACES[self.place][1]
        tab.get_by_role("link", name=self.view.title(), exact=True).click()
        expect(tab.locator(f"main.{self.view} .panel > progress")).to_have_count(0)
        if self.view in ("tour", "code"):
            tab.get_by_role("radio", name=opener).check()
        elif opener and not tab.locator("details[open]", has_text=opener).count():
            unfold(tab, opener)
        self.box().wait_for(state="attached")

    def turn_to(self, find_tab):
        self.tab.evaluate(STORAGE_IS_IDLE)
        self.tab = find_tab()
        self.tab.bring_to_front()
        self.tab.locator("main").wait_for()
        self.tab.evaluate(STORAGE_IS_IDLE)

    def made(self, mark):
        assert mark in self.shown()
        self.marks.add(mark)

    def type(self):
        self.enter()
        word = next(self.words)
        if self.place == "class":
            file = {"name": f"{word}.java", "mimeType": "text/plain", "buffer": b"class Main {}"}
            self.box().set_input_files(file)
            expect(self.tab.locator("main")).to_contain_text(word)
        else:
            self.box().press("Control+End")
            self.tab.keyboard.type(f" {word}")
        self.made(word)

    def replace(self):
        self.enter()
        word = next(self.words)
        if self.view in ("moves", "tour", "learn") and self.chance.random() < 0.6:
            self.tab.get_by_role("radio", name="Hole").check()
            self.tab.evaluate("scrollTo(0, 0)")
            row, col = self.squares.pop()
            click_square(self.tab, row, col)
            return self.made(f"{row},{col}")
        if self.place == "class":
            return self.type()
        if self.view in ("judge", "code") and self.chance.random() < 0.5:
            paste(self.tab.locator("body"), f"print({word})" if self.view == "code" else word)
        else:
            self.box().press("Control+a")
            self.tab.keyboard.insert_text(word)
        return self.made(word)

    def undo(self):
        self.enter()
        before = self.shown()
        self.tab.evaluate("document.activeElement.blur()")
        self.tab.keyboard.press("Control+z")
        gone = before - self.shown()
        if self.chance.random() < 0.5:
            self.tab.keyboard.press("Control+y")
            assert gone <= self.shown()
        elif len(gone) == 1 and "," in min(gone):
            self.marks -= gone

    def undo_in_box(self):
        """Ctrl+Z in the editor takes back typing, and never the loading of a program."""
        if self.place == "program":
            self.reload()
            before = self.shown()
            self.box().press("Control+z")
            assert self.shown() == before

    def open_link(self):
        state = self.chance.choice(PLACES[self.place][2])
        if len(self.tab.context.pages) < MOST_TABS and self.chance.random() < 0.4:
            self.turn_to(lambda: another_tab(self.tab, link(self.view, **state)))
        else:
            follow(self.tab, self.view, **state)
        expect(self.tab.locator("main")).to_have_class(self.view)

    def choose_problem(self):
        if self.view in ("judge", "code"):
            self.enter()
            key = self.chance.choice(["", *PROBLEMS])
            self.tab.get_by_label("Problem", exact=True).select_option(key)

    def restore(self):
        entries = history(self.tab).all()
        if entries:
            press(self.chance.choice(entries), "Restore")
        else:
            self.tab.keyboard.press("Escape")

    def back(self):
        self.tab.evaluate("navigation.canGoBack && navigation.back().finished.then(() => {})")

    def unchanged_by(self, action):
        self.enter()
        before = self.shown()
        action()
        self.enter()
        assert self.shown() == before

    def reload(self):
        self.unchanged_by(self.tab.reload)

    def change_tab(self):
        others = [tab for tab in self.tab.context.pages if tab is not self.tab]
        self.turn_to(lambda: self.chance.choice(others) if others else another_tab(self.tab))

    def close_tab(self):
        closing = self.tab
        self.change_tab()
        closing.close()

    def update(self):
        def install():
            name = self.deploy()
            self.tab.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
            press(self.tab, "Update")
            expect(self.tab.locator("body")).to_have_attribute("data-version", name)

        if not self.has_updated:
            self.tab.evaluate("navigator.serviceWorker.ready.then(() => {})")
            expect(self.tab.get_by_test_id("offline")).to_contain_text("Ready for offline use")
            self.unchanged_by(install)
            self.has_updated = True

    def teardown(self):
        """Close every tab, and look as the user would on the next day: in each view, and in History."""
        context, missing = self.tab.context, set(self.marks)
        tabs = context.pages
        self.turn_to(lambda: another_tab(self.tab))
        for tab in tabs:
            tab.close()
        for place in self.visited:
            self.place = place
            self.enter()
            missing -= self.shown()
        history(self.tab)
        while self.tab.get_by_role("button", name="Show more").count():
            press(self.tab, "Show more")
        missing -= marks_in("\n".join(self.tab.locator("dialog pre").all_text_contents()))
        context.close()
        assert not missing


def test_whatever_was_typed_or_placed_is_on_screen_or_in_history(first_visit, site, dist, tmp_path):
    names, places = map(str, itertools.count()), itertools.cycle(PLACES)

    def deploy():
        name = next(names)
        site.folder = next_version(dist, tmp_path / name, name)
        return name

    run_state_machine_as_test(
        seed(int(os.environ.get("HORSEPATH_VISITS", "1")))(
            lambda: Visit(first_visit, deploy, places)
        ),
        settings=settings(
            max_examples=int(os.environ.get("HORSEPATH_VISITS", "1")),
            stateful_step_count=len(PLACES),
            phases=[Phase.generate],  # shrinking would take many minutes
            suppress_health_check=list(HealthCheck),
        ),
    )
