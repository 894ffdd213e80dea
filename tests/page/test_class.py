"""Mark a class, as a teacher uses it."""

import csv
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import classroom
from acting import another_tab, press, ready, saved
from classroom import QUICK_PYTHON, RIGHT_C, zipped

STORED = Path(__file__).parents[1] / "fixtures/class/v1.json"
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
VIEW = "#/code?problem=pta&mode=class"


def hand_in(page, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    page.get_by_test_id("class-files").set_input_files(file)


def rows(page):
    return page.get_by_test_id("class-row")


def row(page, file):
    return rows(page).filter(has=page.get_by_text(re.compile(f"^{re.escape(file)}( ·|$)")))


def expect_verdicts(page, verdicts):
    for file, verdict in verdicts.items():
        expect(row(page, file)).to_have_attribute("data-verdict", verdict, timeout=180_000)
    expect(rows(page)).to_have_count(len(verdicts))


def violations(page):
    page.evaluate(AXE.read_text("utf-8"))
    found = page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
    return [(each["id"], each["nodes"][0]["html"]) for each in found]


def store(page, text):
    page.evaluate(
        """value => new Promise((done) => {
          indexedDB.open("horsepath").onsuccess = ({ target: { result } }) => {
            const writing = result.transaction("records", "readwrite");
            writing.objectStore("records").put({ version: 1, value }, "code/marked");
            writing.oncomplete = () => done(result.close());
          };
        })""",
        text,
    )
    page.reload()
    ready(page)


def test_a_zip_from_windows_is_marked_grouped_opened_and_exported(visit):
    page = visit(VIEW, script="window.print = () => {}")
    files = {
        "三班/=1+1.c": classroom.WRONG_TABLE_C,
        "三班/张三.c": RIGHT_C,
        "三班/李四/main.py": classroom.STALE_PYTHON,
        "三班/王五.zip": zipped({"李雷.c": classroom.STALE_C}, True),
        "三班/赵六.docx": classroom.WORD,
        "三班/<b>.c": "",
        "三班/Main.java": "class Main {}",
    }
    hand_in(page, "作业.zip", zipped(files, True))
    verdicts = {
        "=1+1.c": "wrong",
        "张三.c": "passed",
        "李四/main.py": "wrong",
        "王五.zip/李雷.c": "wrong",
        "赵六.docx": "undecided",
        "<b>.c": "compile_error",
        "Main.java": "undecided",
    }
    expect_verdicts(page, verdicts)
    expect(row(page, "张三.c")).to_contain_text(re.compile(r"\b(\d\d) / \1\b"))
    expect(row(page, "Main.java")).to_contain_text("The command line can mark it")
    page.reload()
    expect_verdicts(page, verdicts)
    with page.expect_download() as saving:
        press(page, "Save as CSV")
    with Path(saving.value.path()).open(encoding="utf-8-sig", newline="") as file:
        marks = {each["File"]: each for each in csv.DictReader(file)}
    assert len(marks) == 7 and marks["'=1+1.c"]["Line"] == "3"
    press(page, "Print feedback (7 pages)")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf())) == 7
    page.get_by_role("button", name="2 forgot to clear a queue").click()
    expect(rows(page)).to_have_count(2)
    page.get_by_role("button", name="1 had a wrong or missing move").click()
    press(page, "=1+1")
    expect(page.get_by_test_id("code-cause").first).to_have_attribute("data-kind", "move_table")
    expect(page.locator("main .handed-in .cause").first).to_contain_text("{1, 2, 2, 2, -1,")
    expect(page.locator("main .board-svg .piece")).to_be_visible()
    press(page, "Open in the editor")
    expect(page.locator(".cm-content")).to_contain_text("{1, 2, 2, 2, -1,")
    page.go_back()
    expect(page.get_by_test_id("class-verdict")).to_be_visible()
    page.go_back()
    expect(rows(page)).to_have_count(1)


def test_a_fix_is_found_for_an_opened_row_and_is_printed_only_on_request(visit):
    page = visit(VIEW, script="window.print = () => {}")
    files = {f"li/{name}": text for name, text in classroom.PROJECT_C.items()}
    hand_in(page, "class.zip", zipped(files | {"wu.py": classroom.STALE_PYTHON}))
    expect_verdicts(page, {"li/main.c": "wrong", "wu.py": "wrong"})
    expect(rows(page).first).to_contain_text(
        re.compile("bfs.c:3 .*Warning: main.c:4 scanf_s", re.S)
    )
    marks = saved(page, "Save as CSV")
    assert b"main.c:4: " in marks
    press(page, "li")
    expect(page.get_by_test_id("code-diff").locator("ins")).to_contain_text("{1, 2, 2, 1, -1,")
    expect(page.locator("main .handed-in .cause").first).to_have_attribute("data-line", "3")
    page.keyboard.press("Escape")
    press(page, "Print feedback (2 pages)")
    expect(page.locator(".printed article")).to_have_count(2)
    expect(page.locator(".printed .diff")).to_have_count(0)
    expect(page.locator(".printed article").first).to_contain_text("is mistyped")
    page.get_by_label("with fixes").check()
    press(page, "Print feedback (2 pages)")
    expect(page.locator(".printed .diff")).to_have_count(2, timeout=180_000)
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf())) == 2
    assert saved(page, "Save as CSV") == marks


def test_the_focus_goes_to_an_opened_paper_and_returns_to_its_row(visit):
    page = visit(VIEW)
    hand_in(page, "class.zip", zipped({"li.java": "class Main {}", "wu.java": "class Main { }"}))
    expect_verdicts(page, {"li.java": "undecided", "wu.java": "undecided"})
    student = page.get_by_role("button", name="wu", exact=True)
    student.press("Enter")
    expect(page.get_by_role("heading", name="wu")).to_be_focused(timeout=5000)
    page.keyboard.press("Escape")
    expect(student).to_be_focused(timeout=5000)


def test_marking_is_cancelled_reloaded_and_taken_up_again(visit, tmp_path):
    programs = {"1/a.py": QUICK_PYTHON, "2/a.py": "while True: pass", "3/a.py": "1 / 0"}
    for name, text in programs.items():
        (tmp_path / "class" / name).parent.mkdir(parents=True)
        (tmp_path / "class" / name).write_text(text)
    page = visit(VIEW)
    expect(page.get_by_test_id("class-folder")).to_be_attached()
    protocol = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(tmp_path / "class")], "dragOperationsMask": 1}
    for kind in "dragEnter", "dragOver", "drop":
        protocol.send("Input.dispatchDragEvent", {"type": kind, "x": 600, "y": 250, "data": data})
    expect(page.get_by_test_id("class-status")).to_contain_text("1 of 3 done. Marking 2")
    press(page, "Cancel")
    expect(page.get_by_test_id("class-status")).to_contain_text("Stopped, with 1 of 3 done.")
    page.reload()
    other = another_tab(page, VIEW)
    page.bring_to_front()
    press(page, "Mark the rest")
    for tab in page, other:
        expect_verdicts(tab, {"1/a.py": "passed", "2/a.py": "timeout", "3/a.py": "crash"})
    expect(row(page, "2/a.py")).to_contain_text("0+ / ")
    press(page, "New class")
    press(page, "Undo")
    expect(row(page, "3/a.py")).to_have_attribute("data-verdict", "crash")


def test_an_exports_problem_is_chosen_and_late_work_follows_the_students_own(visit):
    page = visit(VIEW)
    attempts = [("s1", 7, "print(0)"), ("s2", 8, QUICK_PYTHON), ("s1", 7, classroom.CRASH_PYTHON)]
    log = "".join(f"{s}:Problem{p}:WA\r\n{text}\r\n{'-' * 54}\r\n" for s, p, text in attempts)
    hand_in(page, "logs-1.txt", log.encode())
    press(page, "7 (1 student)")
    expect_verdicts(page, {"logs-1.txt/s1": "crash", "logs-1.txt/s2": "undecided"})
    expect(row(page, "logs-1.txt/s1")).to_contain_text("last of 2 attempts")
    late = {"s1.py": QUICK_PYTHON, "s3.py": "while True: pass", "README.md": ""}
    hand_in(page, "late.zip", zipped(late))
    expect(row(page, "s1.py")).to_contain_text("last of 3 attempts")
    expect(page.get_by_test_id("class-status")).to_contain_text("Marking s3")
    press(page, "Cancel")
    marks = csv.DictReader(saved(page, "Save as CSV").decode("utf-8-sig").splitlines())
    assert [(each["Student"], each["Verdict"]) for each in marks] == [
        ("s1", "Passed"),
        ("s2", "Not run"),
        ("s3", "Not marked yet"),
    ]
    page.get_by_text("1 other file was passed over").click()
    expect(page.get_by_text("README.md")).to_be_visible()
    page.set_viewport_size({"width": 360, "height": 500})
    press(page, "s1")
    expect(page.get_by_role("heading", name="s1")).to_be_in_viewport()
    expect(page.get_by_text("Earlier: logs-1.txt/s1, Crashed")).to_be_attached()


@pytest.mark.parametrize("browser_name", ["chromium", "firefox"])
def test_files_dropped_on_code_wait_for_their_problem_and_too_many_are_refused(visit):
    verdicts = {"0.py": "crash", "1.java": "undecided"}
    page = visit("#/code")
    page.evaluate(
        """(names) => {
          const dataTransfer = new DataTransfer();
          for (const name of names) dataTransfer.items.add(new File(["1 / 0"], name));
          dispatchEvent(new DragEvent("drop", { dataTransfer }));
        }""",
        list(verdicts),
    )
    expect(page.get_by_text("Choose the problem that they solve.")).to_be_visible()
    page.get_by_label("Problem", exact=True).select_option("pta")
    press(page, "Start marking")
    expect_verdicts(page, verdicts)
    hand_in(page, "many.zip", zipped({f"{n}.c": "" for n in range(5001)}))
    expect(page.get_by_text("more than 5,000 files")).to_be_visible()
    page.get_by_label("Problem", exact=True).select_option("p1443")
    expect(rows(page)).to_have_count(0)
    press(page, "Mark for the problem above")
    expect_verdicts(page, verdicts)


def test_a_zip_dropped_on_judge_is_offered_to_mark_a_class(visit):
    page = visit("#/judge?problem=pta")
    page.get_by_test_id("judge-input").evaluate(
        """(box, bytes) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([Uint8Array.from(bytes)], "class.zip"));
          box.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        [*zipped({"张三.docx": classroom.WORD})],
    )
    press(page, "Mark a class")
    expect_verdicts(page, {"张三.docx": "undecided"})
    expect(page.get_by_label("Problem", exact=True)).to_have_value("pta")


def test_stored_classes_of_every_version_open_and_a_newer_one_is_left_alone(visit):
    page, stored = visit(VIEW), STORED.read_text("utf-8")
    store(page, stored)
    expect(page.get_by_role("button", name="1 had a wrong or missing move")).to_be_visible()
    expect(row(page, "waiting.py")).to_contain_text("Not marked yet")
    assert violations(page) == []
    press(page, "=1+1")
    assert violations(page) == []
    expect(page.get_by_test_id("class-verdict")).to_have_attribute("data-verdict", "wrong")
    expect(page.locator("main .board-svg .piece")).to_be_visible()
    page.go_back()
    expect(row(page, "waiting.py")).to_be_visible()
    store(page, STORED.with_name("v2.json").read_text("utf-8"))
    expect(row(page, "U13.py")).to_contain_text("last of 2 attempts")
    expect(rows(page).first).to_contain_text("Warning: Line 34 scanf_s")
    assert violations(page) == []
    store(page, json.dumps(json.loads(stored) | {"version": 3}))
    expect(page.get_by_text("from a newer version")).to_be_visible()
