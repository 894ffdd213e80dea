"""The Code view in Chromium, beside this machine's g++ and the command line."""

import os
import subprocess
import sys
import tempfile
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median
from time import perf_counter

import build
from bench_students import FOLDER, rows_in
from playwright.sync_api import expect, sync_playwright
from timing import amount, heading, line, versus

from acting import follow, link, paste, press, ready
from browsers import Site, launch
from page_machine import machine_in
from students import built

CPP = (build.ROOT / "tests/programs/p1443.cpp").read_text()
C = (build.ROOT / "web/views/code/examples/wrong.c").read_text().replace("-1, 1, 1}", "-1, 1, 2}")
EVERY = 3  # of the wrong programs, one in so many is timed
RELEASE = os.environ.get("HORSEPATH_RELEASE")  # the site as c461046 builds it
SLOW_LINE = {
    "offline": False,
    "latency": 20,
    "downloadThroughput": 20e6 / 8,
    "uploadThroughput": -1,
}
TIME_TEST = """() => new Promise((resolve) => {
  const began = performance.now();
  new MutationObserver(() => {
    if (document.querySelector("[data-verdict]")) resolve((performance.now() - began) / 1000);
  }).observe(document.body, { attributeFilter: ["data-verdict"], subtree: true });
  document.querySelector("[data-testid=code-test]").click();
})"""
STORED_PROGRAM = """(problem) => new Promise((resolve) => {
  indexedDB.open("horsepath").onsuccess = ({ target }) => {
    const read = target.result.transaction("records").objectStore("records").get(`code/code@${problem}`);
    read.onsuccess = () => resolve(read.result.value);
  };
})"""

_editions = count()


def unseen(program):
    """The page remembers what it has compiled."""
    return f"{program}\n{'//' if '#include' in program else '#'} {next(_editions)}\n"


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


def timed_test(page, program):
    """Returns the seconds of Find my bug, and its verdict."""
    page.locator(".cm-content").press("Control+a")
    paste(page.locator(".cm-content"), unseen(program))
    taken = float(page.evaluate(TIME_TEST))
    return taken, page.get_by_test_id("code-verdict").get_attribute("data-verdict")


def fixing(page, site, folder):
    """Each wrong program against its own fixed version, with the compiler and Python loaded."""
    page.goto(site.url + link("code", problem="p1443"))
    ready(page)
    for program in CPP, "print(input())":
        timed_test(page, program)
    times, ratios = [], []
    for row in [row for row in rows_in(FOLDER) if row["group"] in ("slip", "several")][::EVERY]:
        key = row["file"].partition("_")[0]
        follow(page, "code", problem=key)
        expect(page.get_by_label("Problem", exact=True)).to_have_value(key)
        taken, _ = timed_test(page, (FOLDER / row["file"]).read_text("utf-8"))
        if not page.get_by_test_id("code-show-fix").count():
            continue
        page.get_by_test_id("code-show-fix").click()
        page.get_by_test_id("code-apply-fix").click()
        press(page, "Cancel")
        right, verdict = timed_test(page, page.evaluate(STORED_PROGRAM, key))
        print(row["file"], verdict, f"{taken:.1f} {right:.1f} s", file=sys.stderr, flush=True)
        if verdict == "passed":
            times.append(taken)
            ratios.append(taken / right)
    target = "3" + " **missed**" * (median(ratios) > 3)
    work, ours = f"To the fix, median of {len(ratios)} programs", f"{median(times):.1f} s"
    line(work, ours, "the test of the fixed program", f"{median(ratios):.2g}", target)


def testing(page, site, folder):
    page.goto(site.url + link("code", problem="pta"))
    ready(page)
    (folder / "main.c").write_text(C)
    command = [sys.executable, "-m", "horsepath", "stress", "pta", "--source", folder / "main.c"]
    environment = os.environ | {"PYTHONPATH": str(build.ROOT / "py")}

    def ours():
        taken, verdict = timed_test(page, C)
        assert verdict == "passed"
        return taken

    def native():
        subprocess.run(command, env=environment, capture_output=True, check=True)

    ours()
    versus("The whole test of a right pta program", ours, "the command line", native, 3, rounds=5)


def first_verdict(browser, folder):
    """Returns the seconds from a first visit to the verdict on a right C program."""
    site, page = Site(folder), browser.new_page(locale="en", service_workers="block")
    page.context.new_cdp_session(page).send("Network.emulateNetworkConditions", SLOW_LINE)
    began = perf_counter()
    page.goto(site.url + link("code", problem="pta"))
    assert timed_test(page, C)[1] == "passed"
    taken = perf_counter() - began
    page.close()
    site.stop()
    return taken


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
        if RELEASE:
            ours, theirs = (
                partial(first_verdict, browser, f) for f in (site.folder, Path(RELEASE))
            )
            versus("C's first verdict, at 20 Mbit/s", ours, "c461046", theirs, 0.7, rounds=2)
        for measure in compiling, testing, fixing:
            page = browser.new_page(locale="en", service_workers="block")
            measure(page, site, folder)
            page.close()
        site.stop()
