"""The Code view in Chromium, beside this machine's g++ and the command line."""

import os
import subprocess
import sys
import tempfile
from itertools import count
from pathlib import Path
from statistics import median

import build
from playwright.sync_api import expect, sync_playwright
from timing import amount, heading, line, versus

from acting import link, paste, ready
from browsers import Site, launch
from page_machine import machine_in
from students import built, changed

CPP = (build.ROOT / "tests/programs/p1443.cpp").read_text()
C = (build.ROOT / "web/views/code/examples/wrong.c").read_text().replace("-1, 1, 1}", "-1, 1, 2}")
BUGS = {
    "pta-array-queue.c": [{"{1, 2, 2, 1,": "{1, 2, 2, 2,"}, {"[y] + 1": "[y] + 2"}],
    "p1443-stl.cpp": [{"a > n ||": "a >= n ||"}, {"v + dy": "v + dx"}],
    "p1002-table.c": [{"j <= m; j++": "j <= n; j++"}, {"i < 8": "i < 7"}],
    "pta-deque.py": [{"if x == x2 and": "if x == x2 or"}],
}
TIME_TEST = """() => new Promise((resolve) => {
  const began = performance.now();
  new MutationObserver(() => {
    if (document.querySelector("[data-verdict]")) resolve((performance.now() - began) / 1000);
  }).observe(document.body, { attributeFilter: ["data-verdict"], subtree: true });
  document.querySelector("[data-testid=code-test]").click();
})"""

_editions = count()


def unseen(program):
    """The page remembers what it has compiled."""
    return f"{program}{'//' if '#include' in program else '#'} {next(_editions)}\n"


def compiling(page, site, folder):
    page.goto(site.url + "NOTICES.txt")
    machine = machine_in(page, site.folder)
    (folder / "main.cpp").write_text(CPP)

    def ours():
        built(machine, "cpp", unseen(CPP))

    def native():
        subprocess.run(["g++", "-O2", "main.cpp", "-o", "main"], cwd=folder, check=True)

    ours()
    versus("Compiling C++ with bits/stdc++.h", ours, "g++ -O2", native, 2, rounds=5)


def timed_test(page, program, verdict):
    page.locator(".cm-content").press("Control+a")
    paste(page.locator(".cm-content"), unseen(program))
    taken = float(page.evaluate(TIME_TEST))
    expect(page.get_by_test_id("code-verdict")).to_have_attribute("data-verdict", verdict)
    return taken


def fixing(page, site, folder):
    """Each wrong program against the right one that it was made from."""
    ratios = []
    for name, bugs in BUGS.items():
        page.goto(site.url + link("code", problem=name.partition("-")[0]))
        ready(page)
        right = min(timed_test(page, changed(name, {}), "passed") for _ in range(2))
        for changes in bugs:
            ratios.append(timed_test(page, changed(name, changes), "wrong") / right)
            expect(page.get_by_test_id("code-show-fix")).to_be_visible()
    target = "3" + " **missed**" * (median(ratios) > 3)
    work = f"To the fix, median of {len(ratios)} bugs"
    line(work, "", "the right program's test", f"{median(ratios):.2g}", target)


def testing(page, site, folder):
    page.goto(site.url + link("code", problem="pta"))
    ready(page)
    (folder / "main.c").write_text(C)
    command = [sys.executable, "-m", "horsepath", "stress", "pta", "--source", folder / "main.c"]
    environment = os.environ | {"PYTHONPATH": str(build.ROOT / "py")}

    def ours():
        return timed_test(page, C, "passed")

    def native():
        subprocess.run(command, env=environment, capture_output=True, check=True)

    ours()
    versus("The whole test of a right pta program", ours, "the command line", native, 3, rounds=5)


def main():
    expect.set_options(timeout=120_000)
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        build.build(folder / "site")
        site, browser = Site(folder / "site"), launch(playwright, "chromium")
        heading(f"Compiling and testing programs, in Chromium {browser.version.partition('.')[0]}")
        sizes = {f.name.split("-")[0]: f.stat().st_size / 1e6 for f in site.folder.glob("assets/*")}
        for_c = sizes["clangWorker"] + sizes["clang"] + sizes["sysroot"]
        amount("The compiler's download, for C", for_c, 18, "MB")
        amount("The compiler's download, for C++", for_c + sizes["precompiled"], 25, "MB")
        for measure in compiling, testing, fixing:
            page = browser.new_page(locale="en", service_workers="block")
            measure(page, site, folder)
            page.close()
        site.stop()
