"""Without a network, with a bad one, and from one version to the next."""

import hashlib
import shutil

import build
import pytest
from playwright.sync_api import expect

from acting import another_tab, answer, click_square, copied, find_bug, paste, press, ready, unfold
from browsers import next_version

both_browsers = pytest.mark.parametrize("browser_name", ["chromium", "firefox"])

# As in WebKit, where a data: worker cannot read them.
NO_BLOBS_FOR_WORKERS = """const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message, ...more) {
  if (Object.values({ ...message, ...message.args }).some((value) => value instanceof Blob)) throw new Error("a Blob");
  post.call(this, message, ...more);
}"""


def open_file(page, content):
    with page.expect_file_chooser() as chooser:
        press(page, "Open a file")
    chooser.value.set_files({"name": "a.in", "mimeType": "", "buffer": content})


def use_every_view(page):
    page.get_by_role("link", name="Moves").click()
    click_square(page, 4, 3)
    expect(answer(page)).to_contain_text("1 move")
    unfold(page, "Real games")
    page.get_by_role("link", name="Practise").click()
    expect(page.get_by_test_id("task")).to_contain_text("In 2 moves")
    page.get_by_role("link", name="Tour").click()
    expect(answer(page)).to_contain_text("90 squares")
    page.get_by_role("link", name="Learn").click()
    press(page, "To the end")
    expect(page.get_by_test_id("outcome")).to_contain_text("3")
    page.get_by_role("link", name="Judge").click()
    press(page, "Sample")
    expect(page.get_by_test_id("judge-output")).to_have_text("3\n7")
    open_file(page, "输入样例：\r\n1\r\n0 0 9 8".encode("gbk"))
    expect(page.get_by_test_id("judge-output")).to_have_text("7")
    press(page, "Find its bug")
    page.get_by_label("Problem", exact=True).select_option("pta")
    assert find_bug(page, "import decimal\nprint(decimal.Decimal(77))")[2].strip() == "77"


@both_browsers
def test_after_one_visit_it_works_with_the_server_stopped(first_visit, site):
    site.drops_html = True
    page = first_visit(service_workers="allow")
    expect(page.get_by_test_id("offline")).to_contain_text("Ready for offline use")
    site.stop()
    page.reload()
    ready(page)
    use_every_view(page)


@both_browsers
def test_the_single_file_is_the_whole_app(first_visit, dist, tmp_path):
    stick = shutil.copy(dist / "horsepath.html", tmp_path / "马 on a stick.html")
    assert stick.stat().st_size <= 12_000_000
    page = first_visit(url=stick.as_uri(), script=NO_BLOBS_FOR_WORKERS)
    use_every_view(page)
    page.get_by_role("link", name="Judge").click()
    open_file(page, b"1\n0 0 1 2" + b" " * 600_000)  # long enough to be held as a Blob
    expect(page.get_by_test_id("judge-output")).to_have_text("1")


LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const found = new Promise((resolve) => registration.addEventListener("updatefound", () => {
    const worker = registration.installing;
    worker.addEventListener("statechange", () => resolve(worker.state));
  }));
  await registration.update();
  return found;
}"""
# Playwright's `fill` takes Chromium 15 seconds for 1,400 lines.
TYPE_AT_ONCE = """(box, text) => {
  box.value = text;
  box.dispatchEvent(new InputEvent("input", { inputType: "insertText", bubbles: true }));
}"""


def test_an_update_comes_whole_or_not_at_all_and_is_only_offered(
    first_visit, site, dist, tmp_path, problems
):
    page = first_visit("#/judge", service_workers="allow")
    expect(page.get_by_test_id("offline")).to_contain_text("Ready for offline use")
    page.get_by_test_id("judge-input").evaluate(TYPE_AT_ONCE, "e2 e4\n" * 1400)
    others = ["another app", f"horsepath-compiler {site.url}"]
    for name in *others, f"horsepath {site.url} of-the-first-release":
        page.evaluate("name => caches.open(name).then(() => {})", name)
    site.folder = next_version(dist, tmp_path / "next", "next")
    for site.missing, site.cut_short in ("index.html", None), (None, "index.html"):
        assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    problems.clear()  # the failed downloads
    site.missing = site.cut_short = None
    site.requests.clear()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_text("A new version is ready")).to_be_visible()
    assert not [path for path in site.requests if "assets/" in path]
    expect(page.locator("body")).not_to_have_attribute("data-version", "next")
    press(page, "Update")
    expect(page.locator("body")).to_have_attribute("data-version", "next")
    expect(page.get_by_test_id("judge-input")).to_have_value("e2 e4\n" * 1400)
    assert [name for name in page.evaluate("caches.keys()") if "precache" not in name] == others


def test_a_tab_that_was_left_behind_by_an_update_does_not_blame_the_network(
    first_visit, site, dist, tmp_path, problems
):
    page = first_visit(service_workers="allow")
    expect(page.get_by_test_id("offline")).to_contain_text("Ready for offline use")
    behind = another_tab(page)
    expect(behind.get_by_test_id("offline")).to_contain_text("Ready for offline use")
    site.folder = next_version(dist, tmp_path / "next", "next")
    page.bring_to_front()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    press(page, "Update")
    expect(page.locator("body")).to_have_attribute("data-version", "next")
    behind.evaluate(
        "caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))"
    )
    site.missing = "assets/"  # as if the new version had other files
    press(behind, "History")
    expect(behind.get_by_role("status")).to_contain_text("updated in another tab")
    problems.clear()  # the failed downloads


def test_a_page_that_stays_open_finds_a_new_version_in_time(first_visit, site, dist, tmp_path):
    page = first_visit(ready=False, service_workers="allow")
    page.clock.install()
    page.reload()
    expect(page.get_by_test_id("offline")).to_contain_text("Ready for offline use")
    site.folder = next_version(dist, tmp_path / "next", "next")
    page.clock.fast_forward("31:00")
    expect(page.get_by_text("A new version is ready")).to_be_visible()


def test_the_single_file_can_be_had_offline_and_its_links_travel(first_visit, site, dist, tmp_path):
    page = first_visit("?from=chat", service_workers="allow")
    expect(page.get_by_test_id("offline")).to_contain_text("Ready for offline use")
    site.stop()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as one file").click()
    download.value.save_as(stick := tmp_path / "horsepath.html")
    assert stick.read_bytes() == (dist / "horsepath.html").read_bytes()
    single = first_visit(url=stick.as_uri(), ready=False)
    click_square(single, 9, 8)
    shared = copied(single, "Share")
    expect(single.get_by_role("status")).to_contain_text("names a file on this device")
    page.reload()
    expect(answer(page)).to_contain_text("3 moves")
    paste(page.locator("body"), shared)
    expect(answer(page)).to_contain_text("5 moves")


@pytest.mark.parametrize("fault", ["missing", "cut_short"])
def test_a_failed_load_is_explained_and_what_was_done_meanwhile_is_answered(
    first_visit, site, problems, fault
):
    setattr(site, fault, "wasm")
    page = first_visit(ready=False)
    expect(page.locator("html")).to_have_attribute("data-engine", "failed")
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
    click_square(page, 4, 3)
    problems.clear()  # the failed download
    setattr(site, fault, None)
    press(page, "Try again")
    expect(answer(page)).to_contain_text("1 move")


@pytest.mark.parametrize("death", ["setTimeout(() => { throw new Error('dead') })", "close()"])
def test_a_worker_that_dies_is_started_again(first_visit, problems, death):
    page = first_visit(ready=False)
    page.clock.install()
    page.reload()
    expect(answer(page)).to_contain_text("of 6")
    worker = page.workers[-1]
    with worker.expect_event("close"):
        worker.evaluate(f"() => {{ setTimeout(() => {{ {death} }}) }}")
    click_square(page, 4, 3)
    for _ in range(600):  # seconds, which the page counts while a worker is silent
        if not page.workers:
            page.clock.run_for(1000)
    expect(answer(page)).to_contain_text("1 move")
    click_square(page, 9, 8)
    expect(answer(page)).to_contain_text("5 moves")
    problems[:] = [each for each in problems if "dead" not in each]


HOLD_CALLS = """() => {
  const post = Worker.prototype.postMessage, held = [];
  Worker.prototype.postMessage = function (...message) { held.push(() => post.apply(this, message)) };
  window.release = () => { Worker.prototype.postMessage = post; held.forEach((send) => send()) };
}"""


def test_a_healthy_worker_outlives_a_rest_and_the_devices_sleep(first_visit):
    page = first_visit(ready=False)
    page.clock.install()
    page.reload()
    expect(answer(page)).to_contain_text("of 6")
    workers = page.workers
    page.evaluate(HOLD_CALLS)
    page.clock.run_for(7000)
    click_square(page, 4, 3)
    page.clock.run_for(1500)
    page.clock.fast_forward("10:00")
    page.evaluate("release()")
    expect(answer(page)).to_contain_text("1 move")
    assert page.workers == workers


def test_a_bug_in_python_is_shown_and_the_next_question_is_answered(first_visit):
    spoil = """const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      send.call(this, message.args?.to === "4,3" ? { ...message, call: "moves.none" } : message);
    }"""
    page = first_visit(script=spoil)
    click_square(page, 4, 3)
    expect(answer(page)).to_contain_text("LookupError: moves.none")
    click_square(page, 9, 8)
    expect(answer(page)).to_contain_text("5 moves")


def test_it_says_what_a_browser_lacks(first_visit):
    for feature in (
        "globalThis.WebAssembly",
        "globalThis.DecompressionStream",
        "Array.prototype.findLast",
    ):
        message = first_visit(ready=False, script=f"delete {feature}").get_by_role("alert")
        for words in "needs WebAssembly", "浏览器太旧", "Chrome 109":
            expect(message).to_contain_text(words)
    page = first_visit(ready=False, java_script_enabled=False)
    assert "needs JavaScript" in page.locator("body").inner_text()


def test_the_build_is_repeatable_spares_the_users_files_and_carries_its_notices(dist, tmp_path):
    (tmp_path / "assets").mkdir()
    (tmp_path / f"assets/main-{hashlib.sha256(b'old').hexdigest()[:12]}.js").write_text("old")
    own = [tmp_path / "assets" / name for name in ("photo.png", "main-0123456789ab.js")]
    for path in *own, tmp_path / "index.html":
        path.write_text("mine")
    with pytest.raises(SystemExit):
        build.build(tmp_path)
    assert (tmp_path / "index.html").read_text() == "mine"
    (tmp_path / "index.html").unlink()
    build.build(tmp_path)
    for path in own:
        assert path.read_text() == "mine"
        path.unlink()

    def contents(folder):
        return {
            path.relative_to(folder): hashlib.sha256(path.read_bytes()).digest()
            for path in folder.rglob("*.*")
        }

    assert contents(tmp_path) == contents(dist)
    notices = (dist / "NOTICES.txt").read_text()
    assert all(
        name in notices
        for name in (
            "Mozilla Public License",
            "PYTHON SOFTWARE",
            "BSD 3-Clause",
            "OPEN FONT",
            "Leonard Richardson",
        )
    )
