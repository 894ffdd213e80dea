"""The built site, served under a sub-path, in real browsers with real Pyodide.

A test opens the page with `visit`, which lends it workers that have already started. It uses
`first_visit` if starting, downloading or confining a worker is its subject. In Firefox, which
runs few tests, every visit is a first one.
"""

import os
import time
from pathlib import Path

import build
import pytest
from playwright.sync_api import expect, sync_playwright

from acting import ready as wait_until_ready
from browsers import Site, launch, new_context
from page_machine import machine_in

expect.set_options(timeout=60_000)

LENDER, BORROWER = (Path(__file__).with_name(name) for name in ("lender.js", "borrower.js"))
DESKTOP = {"viewport": {"width": 1440, "height": 900}, "locale": "en"}


@pytest.fixture(scope="session")
def dist(tmp_path_factory):
    """One build for all of pytest's workers: the first to claim the folder makes it."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "site"
    done = folder.with_name("site-is-built")
    try:
        folder.mkdir()
    except FileExistsError:
        while not done.exists():
            time.sleep(0.2)
    else:
        try:
            build.build(folder)
        finally:
            done.touch()
    assert (folder / "index.html").exists()
    return folder


@pytest.fixture(scope="session")
def browsers():
    launched = {}
    with sync_playwright() as playwright:

        def browser(name, is_long_work=False):
            key = name, "hottest" if is_long_work and name == "chromium" else "none"
            if key not in launched:
                launched[key] = launch(playwright, *key)
            return launched[key]

        yield browser
        for browser in launched.values():
            browser.close()


@pytest.fixture
def browser_name():
    return "chromium"


@pytest.fixture
def site(dist):
    serving = Site(dist)
    yield serving
    serving.stop()


@pytest.fixture
def problems():
    """Console errors and requests to other origins. A test that expects one takes it out."""
    found = []
    yield found
    assert found == []


def report_problems(page, problems, *origins):
    own = ("data:", "blob:", *origins)
    page.on("console", lambda message: message.type == "error" and problems.append(message.text))
    page.on("pageerror", lambda error: problems.append(str(error)))
    page.on("request", lambda request: request.url.startswith(own) or problems.append(request.url))


@pytest.fixture
def first_visit(browsers, browser_name, site, problems, request):
    """Open the page of `site` in a new profile, and wait for Python unless `ready` is off."""
    contexts = []
    browser = browsers(browser_name, is_long_work="long_work" in request.keywords)

    def visiting(fragment="", *, url=None, ready=True, script=None, **options):
        # Filling the cache is slow, and few tests are about it.
        options = DESKTOP | {"service_workers": "block"} | options
        contexts.append(new_context(browser, **options))
        page = contexts[-1].new_page()
        report_problems(page, problems, site.origin, url or site.origin)
        if script:
            page.add_init_script(script)
        page.goto((url or site.url) + fragment)
        if ready:
            wait_until_ready(page)
        return page

    yield visiting
    for context in contexts:
        context.close()


class Lender:
    """A profile of Chromium with a tab that runs lender.js."""

    def __init__(self, browser, site):
        self.site, self.problems = site, []
        self.context = new_context(browser, **DESKTOP, has_touch=True, service_workers="block")
        self.tab = self.context.new_page()
        report_problems(self.tab, self.problems, site.origin)
        self.tab.goto(site.url + "icon.svg")  # which has no Content-Security-Policy
        self.tab.evaluate(f"() => {{ {LENDER.read_text('utf-8')} }}")
        self.protocol = self.context.new_cdp_session(self.tab)

    def new_tab(self):
        """Empty the profile's storage, and return a blank tab whose next page borrows workers."""
        everything = {"origin": self.site.origin, "storageTypes": "all"}
        self.protocol.send("Storage.clearDataForOrigin", everything)
        with self.tab.expect_popup() as opening:
            self.tab.evaluate("() => { endLoans(true); open() }")
        opening.value.add_init_script(path=BORROWER)
        return opening.value

    def close_tabs(self):
        for tab in self.context.pages:
            if tab is not self.tab:
                tab.close()
        self.tab.evaluate("endLoans(false)")


@pytest.fixture(scope="session")
def cached_site(dist):
    serving = Site(dist, cache_control="max-age=3600")
    yield serving
    serving.stop()


@pytest.fixture(scope="session")
def spare_lenders():
    """The `Lender` that the last test left, if it passed."""
    return []


@pytest.fixture
def visit(browsers, browser_name, cached_site, spare_lenders, problems, request):
    """Open the page in a new tab with nothing stored. A test may do so once."""
    if browser_name != "chromium":
        yield request.getfixturevalue("first_visit")
        return
    browser, failures = browsers("chromium", is_long_work=True), request.session.testsfailed
    lender = spare_lenders.pop() if spare_lenders else Lender(browser, cached_site)
    page = lender.new_tab()
    report_problems(page, problems, cached_site.origin)

    def visiting(fragment="", *, script=None, viewport=None, color_scheme=None):
        assert page.url == "about:blank", "another person's visit is a first_visit"
        page.set_viewport_size(viewport or DESKTOP["viewport"])
        if color_scheme:
            page.emulate_media(color_scheme=color_scheme)
        if script:
            page.add_init_script(script)
        page.goto(cached_site.url + fragment)
        wait_until_ready(page)
        return page

    yield visiting
    lender.close_tabs()
    problems += lender.problems
    if problems or request.session.testsfailed > failures:
        lender.context.close()
    else:
        spare_lenders.append(lender)


@pytest.fixture(scope="session")
def machines(browsers, cached_site, dist):
    """Returns the page's `Machine` in a browser. Each is started once."""
    made = {}

    def machine_of(name):
        if name not in made:
            page = new_context(browsers(name, is_long_work=True)).new_page()
            page.goto(cached_site.url + "NOTICES.txt")
            made[name] = machine_in(page, dist)
        return made[name]

    return machine_of
