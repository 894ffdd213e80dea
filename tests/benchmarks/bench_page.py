"""The page in Chromium, beside a bare page that starts stock Pyodide."""

import gzip
import shutil
import statistics
import tempfile
from pathlib import Path

import boards
import build
from playwright.sync_api import expect, sync_playwright
from timing import amount, heading, line, ratio

from acting import answer, follow, point, press, unfold
from browsers import Site, launch
from horsepath import Position
from horsepath.bridge.setup import pieces_text

REST_MS = 1000  # for the browser to clear away the page before, which is no part of a visit
STOCK = """<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
const answer = (await loadPyodide()).runPython("1 + 2");
document.body.innerHTML = `<p class="headline">${answer}</p>`;
</script>"""
WATCH = """
window.answered = new Promise((resolve) => new MutationObserver(() => {
  const answer = document.querySelector(".headline, [data-testid=judge-output]");
  if (answer?.textContent) resolve(performance.now());
}).observe(document, { childList: true, characterData: true, subtree: true }));
window.longest = 0;
new PerformanceObserver((list) => {
  for (const task of list.getEntries()) window.longest = Math.max(window.longest, task.duration);
}).observe({ type: "longtask" });
"""
# As one who has the sample on the clipboard, and pastes it as soon as there is a box.
PASTE_SAMPLE = """new MutationObserver((_, observer) => {
  const box = document.querySelector("[data-testid=judge-input]");
  if (!box) return;
  observer.disconnect();
  box.value = "2\\n2 2 5 2\\n0 0 9 8\\n";
  box.dispatchEvent(new InputEvent("input", { bubbles: true }));
}).observe(document, { childList: true, subtree: true });
"""
# What was asked for before the first of Python's files, and before the answer.
FETCHED = """async () => {
  const entries = performance.getEntriesByType("resource");
  const names = (until) => entries.filter((e) => e.startTime < until).map((e) => e.name);
  return [entries.find((e) => e.name.endsWith(".bin"))?.startTime, await window.answered].map(names);
}"""
# From an event on the page until the text of `selector` has changed.
TIME_CHANGE = """([event, selector]) => { window.taken = new Promise((resolve) => {
  const text = () => document.querySelector(selector)?.textContent;
  addEventListener(event, ({ timeStamp }) => {
    const before = text();
    new MutationObserver(() => text() && text() !== before && resolve(performance.now() - timeStamp))
      .observe(document, { childList: true, characterData: true, subtree: true });
  }, { once: true, capture: true });
}) }"""
# The clipboard is filled beforehand, so that only the page's part in a paste is timed.
PASTE = """async ([selector, text]) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  await new Promise((resume) => setTimeout(resume, 300));
  window.longest = 0;
  setTimeout(() => document.querySelector(selector).dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true })));
}"""


def opened(browser, url, script=""):
    page = browser.new_context(viewport={"width": 1440, "height": 900}, locale="en").new_page()
    page.add_init_script(WATCH + script)
    page.wait_for_timeout(REST_MS)
    page.goto(url)
    return page


def first_answers(browser, site, link=""):
    """Seconds to the first answer in a new profile, and again with everything cached."""
    page = opened(browser, site.url + link, PASTE_SAMPLE)
    cold = page.evaluate("window.answered")
    if page.get_by_test_id("offline").count():
        expect(page.get_by_test_id("offline")).to_contain_text("Ready")
    page.goto("about:blank")
    page.wait_for_timeout(REST_MS)
    page.goto(site.url + link)
    warm = page.evaluate("window.answered")
    page.context.close()
    return cold / 1000, warm / 1000


def downloads(browser, site, link):
    """Gzipped bytes before the board is drawn, and before the first answer."""
    page = opened(browser, site.url + link, PASTE_SAMPLE)
    page.evaluate("window.answered")
    stages = page.evaluate(FETCHED)
    page.context.close()
    files = [{"index.html", *(url.removeprefix(site.url) for url in urls)} for urls in stages]
    return [
        sum(len(gzip.compress((site.folder / file).read_bytes())) for file in each)
        for each in files
    ]


def start_up(browser, site, stock, rounds=5):
    links = {"Moves": "", "Judge": "#/judge"}
    rivals = [(stock, ""), *((site, link) for link in links.values())]
    times = [[first_answers(browser, *rival) for rival in rivals] for _ in range(rounds)]
    theirs, *ours = ([*map(min, zip(*each, strict=True))] for each in zip(*times, strict=True))
    for (view, link), (cold, warm) in zip(links.items(), ours, strict=True):
        ratio(f"{view}, to the first answer, cold", cold, "stock page", theirs[0], 0.45)
        ratio(f"{view}, to the first answer, warm", warm, "stock page", theirs[1], 0.4)
        to_board, to_answer = downloads(browser, site, link)
        amount(f"{view}, downloaded before the board is drawn", to_board / 1e3, 100, "KB")
        amount(f"{view}, downloaded before the first answer", to_answer / 1e6, 5, "MB")
    amount("The single file", (site.folder / "horsepath.html").stat().st_size / 1e6, 12, "MB")


def responses(page):
    times = []
    for square in [(9, 8), (4, 3)] * 10:
        page.evaluate(TIME_CHANGE, ["pointerup", ".headline"])
        page.mouse.click(*point(page, *square))
        times.append(page.evaluate("window.taken"))
    amount("From a click to its answer, median of 20", statistics.median(times), 33, "ms")
    times = []
    for board in "6x9", "6x8", "5x12", "6x10", "4000x4000":
        is_count = len(board) < 5
        follow(page, "tour", board=board, from_="0,0")
        if board == "6x9":
            unfold(page, "How many")
        press(page, "Count" if is_count else "Go on")
        expect(page.get_by_role("button", name="Cancel")).to_be_visible()
        page.wait_for_timeout(1000 if is_count else 0)
        page.evaluate(TIME_CHANGE, ["click", ".headline"])
        page.evaluate("""() => {
          [...document.querySelectorAll("button")].find((each) => each.textContent === "Cancel").click();
          location.hash = "#/moves?board=20x20&to=" + Math.floor(Math.random() * 19) + ",19";
        }""")
        times.append(page.evaluate("window.taken"))
    amount("From Cancel to the next answer, worst of 5", max(times), 100, "ms")


def safety(page):
    fen = "2bakab2/9/2n1c1n2/p1p1p1p1p/7r1/9/P1P1P1P1P/2N1C1N2/9/2BAKAB2 w"
    pieces = pieces_text(Position.from_fen(fen).pieces)
    times = {"0": [], "1": []}
    for safe in "0101":
        follow(page, "moves", pieces=pieces, safe=safe)
        expect(answer(page)).to_contain_text("safe" if safe == "1" else "3 moves")
        for square in [(8, 6), (4, 0)] * 10:
            page.wait_for_timeout(100)  # for the count of routes, which follows the answer
            page.evaluate(TIME_CHANGE, ["pointerup", ".headline"])
            page.mouse.click(*point(page, *square))
            times[safe].append(page.evaluate("window.taken") / 1000)
    plain, safe = map(statistics.median, times.values())
    ratio("From a click to the safe route and its cause", safe, "without safety", plain, 2)


def largest_inputs(page):
    def longest(name):
        page.wait_for_timeout(500)
        taken = page.evaluate(
            "() => { const taken = window.longest; window.longest = 0; return taken }"
        )
        if taken:
            amount(f"Longest task: {name}", taken, 100, "ms")
        else:  # the browser reports none that is shorter
            line(f"Longest task: {name}", "under 50 ms", "", "", "100 ms")

    def zoom_in():
        for _ in range(7):
            press(page, "Zoom in")

    page.evaluate("window.longest = 0")
    follow(page, "moves", board="4000x4000", map=1)
    page.get_by_role("button", name="Go on").first.click()
    expect(page.locator(".legend")).to_be_visible()
    zoom_in()
    longest("a 4000×4000 map, zoomed")
    holes = set(boards.scattered(0.2))
    unfold(page, "Load a position")
    grid = "\n".join(
        "".join(".#"[(row, col) in holes] for col in range(1000)) for row in range(1000)
    )
    page.evaluate(PASTE, ["textarea", grid])
    expect(page.get_by_role("textbox", name="Rows")).to_have_value("1000")
    expect(page.locator(".legend")).to_contain_text("66")
    longest("a pasted 1000×1000 grid")
    for side in 1000, 4000:
        follow(page, "tour", board=f"{side}x{side}")
        press(page, "Go on")
        expect(answer(page)).to_contain_text(f"{side * side:,} squares")
        zoom_in()
        longest(f"a {side}×{side} tour, zoomed")
    follow(page, "judge", problem="pta")
    for count in 100_000, 3_900_000:
        page.evaluate(PASTE, ["textarea", f"{count}\n" + "2 2 5 2\n" * count])
        expect(page.get_by_text(f"{count:,} lines")).to_be_visible()
        longest(f"{count:,} cases in")
    follow(page, "judge", problem="cses3217", input="4")
    page.get_by_test_id("judge-input").fill("1000")
    expect(page.get_by_text("1,000 lines")).to_be_visible()
    longest("a 4 MB grid out")
    for lesson, board in ("dfs-relax", "20x20"), ("dfs-relax", "30x30"), ("floyd", "12x12"):
        follow(page, "learn", lesson=lesson, board=board)
        page.get_by_label("Speed").select_option("30000")
        press(page, "Play")
        page.wait_for_timeout(2000)
        longest(f"{lesson} on {board.replace('x', '×')} at full speed")


def main():
    expect.set_options(timeout=120_000)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build.build(Path(folder, "ours"))
        shutil.copytree(build.ROOT / "node_modules" / "pyodide", Path(folder, "stock"))
        Path(folder, "stock", "index.html").write_text(STOCK)
        site, stock = (Site(Path(folder, name), "max-age=600") for name in ("ours", "stock"))
        browser = launch(playwright, "chromium")
        heading(f"The page, in Chromium {browser.version.partition('.')[0]}")
        start_up(browser, site, stock)
        page = opened(browser, site.url)
        expect(page.get_by_test_id("offline")).to_contain_text("Ready")
        responses(page)
        safety(page)
        largest_inputs(page)
