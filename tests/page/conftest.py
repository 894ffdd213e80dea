"""The built site, served under a sub-path, in real browsers with real Pyodide."""

import os
import time

import build
import pytest
from playwright.sync_api import expect, sync_playwright

from browsers import Site, launch, new_context

expect.set_options(timeout=60_000)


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


@pytest.fixture
def visit(browsers, browser_name, site, problems, request):
    """Open the page in a new profile, and wait for Python unless `ready` is off."""
    contexts = []
    browser = browsers(browser_name, is_long_work="long_work" in request.keywords)

    def visiting(fragment="", *, url=None, ready=True, script=None, **options):
        options = {"viewport": {"width": 1440, "height": 900}, "locale": "en"} | options
        if browser_name == "chromium":  # filling the cache is slow, and few tests are about it
            options.setdefault("service_workers", "block")
        contexts.append(new_context(browser, **options))
        page = contexts[-1].new_page()
        own = (site.origin, "data:", "blob:", url or site.origin)
        page.on(
            "console", lambda message: message.type == "error" and problems.append(message.text)
        )
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on(
            "request", lambda request: request.url.startswith(own) or problems.append(request.url)
        )
        if script:
            page.add_init_script(script)
        page.goto((url or site.url) + fragment)
        if ready:
            expect(page.locator("html")).to_have_attribute("data-engine", "ready")
        return page

    yield visiting
    for context in contexts:
        context.close()
