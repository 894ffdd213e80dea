"""Nothing is lost: links, reloads, the Back button, and what earlier releases stored."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from acting import answer, click_square, follow, link, press

FIXTURES = Path(__file__).parents[1] / "fixtures"
RECORDS = """(records) => new Promise((resolve) => {
  indexedDB.open("horsepath").onsuccess = ({ target }) => {
    const store = target.result.transaction("records", "readwrite").objectStore("records");
    for (const [key, record] of Object.entries(records)) store.put(record, key);
    const read = store.get("judge");
    store.transaction.oncomplete = () => resolve(read.result);
  };
})"""


def fixtures(name):
    return [
        json.loads(path.read_text("utf-8")) for path in sorted(FIXTURES.glob(f"v*/{name}.json"))
    ]


def test_links_of_every_release_open(visit, site):
    page = visit()
    for fragment, shows in (pair for links in fixtures("links") for pair in links.items()):
        page.goto(site.url + fragment)
        expect(page.get_by_role("main")).to_contain_text(shows, use_inner_text=True)


@pytest.mark.parametrize("records", fixtures("stored"))
def test_stored_state_of_every_release_opens(visit, site, records):
    page = visit()
    page.evaluate(RECORDS, records)
    page.reload()
    page.get_by_role("link", name="Judge").click()
    expect(page.get_by_test_id("judge-output")).to_have_text("3")
    press(page, "Bring mine back")
    expect(page.get_by_test_id("judge-output")).to_contain_text("e2 to e4")


@pytest.mark.parametrize("saved", fixtures("preferences"))
def test_the_language_and_theme_of_every_release_are_kept(visit, saved):
    page = visit(
        ready=False, script=f"localStorage.setItem('horsepath.preferences', {json.dumps(saved)!r})"
    )
    expect(page.locator("html")).to_have_attribute("lang", "zh-CN")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


@pytest.mark.parametrize(
    ("record", "says"),
    [
        ({"version": 2, "new": 1}, "newer horsepath"),
        ({"version": 1, "value": 7}, "could not be read"),
    ],
)
def test_a_newer_or_damaged_record_is_reported_and_left_alone(visit, record, says):
    page = visit("#/judge")
    page.evaluate(RECORDS, {"judge": record})
    page.reload()
    expect(page.get_by_role("status")).to_contain_text(says)
    press(page, "Sample")
    expect(page.get_by_test_id("judge-output")).to_have_text("3\n7")
    assert page.evaluate(RECORDS, {}) == record


def test_a_newer_or_damaged_link_is_reported_and_left_alone(visit, site):
    page = visit()
    for fragment, says in (
        ("#/moves?v=2&to=0,0", "newer horsepath"),
        ("#/moves?v=1&to=5,", "damaged"),
    ):
        page.goto(site.url + fragment)
        expect(page.get_by_role("status")).to_contain_text(says)
        expect(answer(page)).to_contain_text("3 moves")
        assert page.url.endswith(fragment)
    follow(page, "tour", moves="0000")
    expect(answer(page)).to_contain_text("damaged")


def test_reload_and_back_return_to_the_same_state(visit):
    page = visit()
    click_square(page, 9, 8)
    press(page, "Dark theme")
    page.get_by_role("link", name="Judge").click()
    page.get_by_test_id("judge-input").fill("a1 b3")
    press(page, "中文")
    page.reload()
    expect(page.get_by_test_id("judge-output")).to_contain_text("takes 1")
    page.go_back()
    expect(answer(page)).to_contain_text("5 步")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_link_never_destroys_a_draft(visit):
    page = visit("#/judge")
    field = page.get_by_test_id("judge-input")
    field.fill("my own text")
    follow(page, "judge", problem="lab")
    expect(page.get_by_label("Problem", exact=True)).to_have_value("lab")
    expect(field).to_have_value("my own text")
    follow(page, "judge", input="e2 e4")
    expect(page.get_by_test_id("judge-output")).to_contain_text("takes 2")
    page.reload()
    press(page, "Bring mine back")
    expect(field).to_have_value("my own text")


def test_a_short_link_that_turns_out_to_be_long_work_stops_and_asks(visit):
    page = visit(link("judge", problem="knightl", input="400"))
    expect(page.get_by_text("asks for a lot of work")).to_be_visible()


DENIED = """for (const name of ["indexedDB", "localStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError") } });
}
delete Navigator.prototype.serviceWorker;"""
FULL = "IDBObjectStore.prototype.put = Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError') }"


@pytest.mark.parametrize("script", [DENIED, FULL], ids=["denied", "full"])
def test_without_storage_it_still_works_and_says_so(visit, script):
    page = visit("#/judge", script=script, service_workers="allow")
    press(page, "Dark theme")
    press(page, "Sample")
    expect(page.get_by_test_id("judge-output")).to_have_text("3\n7")
    expect(page.get_by_role("status")).to_contain_text("storage is full or denied")
