"""Without a network, with a bad one, and from one version to the next."""

import base64
import hashlib
import re
import shutil

import build
import pytest
from playwright.sync_api import expect

from acting import answer, click_square, press, ready, type_into, unfold

both_browsers = pytest.mark.parametrize("browser_name", ["chromium", "firefox"])

# As in WebKit, where a data: worker cannot read them.
NO_BLOBS_FOR_WORKERS = """const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message, ...more) {
  if (Object.values(message).some((value) => value?.constructor.name === "Blob")) throw new Error("a Blob");
  post.call(this, message, ...more);
}"""


def use_every_view(page):
    page.get_by_role("link", name="Moves").click()
    click_square(page, 4, 3)
    expect(answer(page)).to_contain_text("1 move")
    page.get_by_role("link", name="Tour").click()
    expect(answer(page)).to_contain_text("90 squares")
    page.get_by_role("link", name="Learn").click()
    press(page, "To the end")
    expect(page.get_by_test_id("outcome")).to_contain_text("3")
    page.get_by_role("link", name="Judge").click()
    press(page, "Sample")
    expect(page.get_by_test_id("judge-output")).to_have_text("3\n7")
    unfold(page, "Stress-test")
    type_into(page, "Your Python program", "import decimal\nprint(decimal.Decimal(1))")
    press(page, "Run")
    expect(page.get_by_test_id("stress-report")).to_contain_text("Wrong answer")


@both_browsers
def test_after_one_visit_it_works_with_the_server_stopped(visit, site):
    page = visit(service_workers="allow")
    expect(page.get_by_test_id("offline")).to_contain_text("Ready for offline use")
    site.stop()
    page.reload()
    ready(page)
    use_every_view(page)


@both_browsers
def test_the_single_file_is_the_whole_app(visit, dist, tmp_path):
    stick = shutil.copy(dist / "horsepath.html", tmp_path / "马 on a stick.html")
    assert stick.stat().st_size <= 12_000_000
    use_every_view(visit(url=stick.as_uri(), script=NO_BLOBS_FOR_WORKERS))


def deploy(dist, folder, name):
    """A new version of the site, that differs in its page alone."""

    def digest(path):
        return base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()

    shutil.copytree(dist, folder)
    page, worker = folder / "index.html", folder / "sw.js"
    page.write_bytes(page.read_bytes().replace(b"<body>", f'<body data-version="{name}">'.encode()))
    script = worker.read_text().replace(digest(dist / "index.html"), digest(page))
    worker.write_text(re.sub(r'"[0-9a-f]{12}"', f'"{name}"', script))
    return folder


LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const found = new Promise((resolve) => registration.addEventListener("updatefound", () => {
    const worker = registration.installing;
    worker.addEventListener("statechange", () => resolve(worker.state));
  }));
  await registration.update();
  return found;
}"""


def test_an_update_comes_whole_or_not_at_all_and_is_only_offered(
    visit, site, dist, tmp_path, problems
):
    page = visit("#/judge", service_workers="allow")
    expect(page.get_by_test_id("offline")).to_contain_text("Ready for offline use")
    page.get_by_test_id("judge-input").fill("e2 e4\n" * 1400)
    page.evaluate("caches.open('another app').then(() => {})")
    site.folder = deploy(dist, tmp_path / "next", "next")
    for site.missing, site.cut_short in ("icon-512", None), (None, "index.html"):
        assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
        assert len(page.evaluate("caches.keys()")) == 2
    problems.clear()  # the failed downloads
    site.missing = site.cut_short = None
    site.requests.clear()
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    assert not [path for path in site.requests if "assets/" in path]
    expect(page.get_by_text("A new version is ready")).to_be_visible()
    expect(page.locator("body")).not_to_have_attribute("data-version", "next")
    press(page, "Update")
    expect(page.locator("body")).to_have_attribute("data-version", "next")
    expect(page.get_by_test_id("judge-input")).to_have_value("e2 e4\n" * 1400)
    assert sorted(name.split()[-1] for name in page.evaluate("caches.keys()")) == ["app", "next"]


@pytest.mark.parametrize("fault", ["missing", "cut_short"])
def test_a_failed_load_is_explained_and_what_was_done_meanwhile_is_answered(
    visit, site, problems, fault
):
    setattr(site, fault, "wasm")
    page = visit(ready=False)
    expect(page.locator("html")).to_have_attribute("data-engine", "failed")
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
    click_square(page, 4, 3)
    problems.clear()  # the failed download
    setattr(site, fault, None)
    press(page, "Try again")
    expect(answer(page)).to_contain_text("1 move")


@pytest.mark.parametrize("death", ["setTimeout(() => { throw new Error('dead') })", "close()"])
def test_a_worker_that_dies_is_started_again(visit, problems, death):
    page = visit()
    expect(answer(page)).to_contain_text("of 6")
    page.workers[0].evaluate(f"() => {{ setTimeout(() => {{ {death} }}) }}")
    click_square(page, 4, 3)
    expect(answer(page)).to_contain_text("1 move")
    click_square(page, 9, 8)
    expect(answer(page)).to_contain_text("5 moves")
    problems[:] = [each for each in problems if "dead" not in each]


def test_a_bug_in_python_is_shown_and_the_next_question_is_answered(visit):
    spoil = """const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      send.call(this, message.args?.to === "4,3" ? { ...message, call: "moves.none" } : message);
    }"""
    page = visit(script=spoil)
    click_square(page, 4, 3)
    expect(answer(page)).to_contain_text("LookupError: moves.none")
    click_square(page, 9, 8)
    expect(answer(page)).to_contain_text("5 moves")


def test_it_says_what_a_browser_lacks(visit):
    page = visit(ready=False, script="delete globalThis.WebAssembly")
    expect(page.get_by_role("alert")).to_contain_text("needs WebAssembly")
    page = visit(ready=False, java_script_enabled=False)
    assert "needs JavaScript" in page.locator("body").inner_text()


def test_the_build_is_repeatable_and_carries_its_notices(dist, tmp_path):
    build.build(tmp_path)

    def contents(folder):
        return {
            path.relative_to(folder): hashlib.sha256(path.read_bytes()).digest()
            for path in folder.rglob("*.*")
        }

    assert contents(tmp_path) == contents(dist)
    notices = (dist / "NOTICES.txt").read_text()
    assert all(
        name in notices
        for name in ("Mozilla Public License", "PYTHON SOFTWARE", "BSD 3-Clause", "OPEN FONT")
    )
