"""Work belongs to its problem, and whatever replaces it puts it into History first."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from acting import (
    another_tab,
    click_square,
    copied,
    editor,
    follow,
    history,
    link,
    paste,
    press,
    restore,
    saved,
    type_into,
    unfold,
    write_program,
)

FIXTURES = Path(__file__).parents[1] / "fixtures"
PHONE = {"viewport": {"width": 360, "height": 740}}


def choose(page, key):
    page.get_by_label("Problem", exact=True).select_option(key)


def open_work(page, content):
    with page.expect_file_chooser() as choosing:
        press(page, "Open saved work")
    choosing.value.set_files({"name": "work.json", "mimeType": "", "buffer": content})


def test_a_program_goes_with_the_first_choice_and_then_stays_with_its_problem(visit):
    page = visit("#/code")
    write_program(page, "print('first')")
    choose(page, "lab")
    expect(editor(page)).to_have_text("print('first')")
    follow(page, "code", problem="pta")
    expect(editor(page)).not_to_contain_text("first")
    write_program(page, "print('second')")
    page.go_back()
    expect(editor(page)).to_have_text("print('first')")
    page.reload()
    choose(page, "pta")
    expect(editor(page)).to_have_text("print('second')")
    choose(page, "p1443")
    write_program(page, "print('third')")
    choose(page, "lab")
    follow(page, "code", problem="P1443")  # one of its other names
    expect(editor(page)).to_have_text("print('third')")
    expect(history(page)).to_have_count(0)
    others = page.get_by_test_id("other-problem")
    expect(others).to_have_count(2)
    press(others.filter(has_text="second"), "Open")
    expect(page.get_by_label("Problem", exact=True)).to_have_value("pta")


def test_a_lessons_listing_does_not_replace_a_problems_program(visit):
    page = visit(link("code", problem="lab"))
    write_program(page, "print('mine')")
    page.get_by_role("link", name="Learn").click()
    press(page, "Edit and run")
    expect(editor(page)).to_contain_text("Breadth-first search")
    choose(page, "lab")
    expect(editor(page)).to_have_text("print('mine')")


def test_back_returns_from_a_link_also_when_it_was_opened_from_another_view(visit):
    page = visit(link("judge", problem="uva439"))
    field = page.get_by_test_id("judge-input")
    field.fill("a1 a2")
    follow(page, "judge", problem="uva439", input="e2 e4")
    expect(field).to_have_value("e2 e4")
    page.reload()
    page.go_back()
    expect(field).to_have_value("a1 a2")
    page.go_forward()
    expect(field).to_have_value("e2 e4")
    field.fill("b1 b2")
    page.get_by_role("link", name="Moves").click()
    follow(page, "judge", problem="uva439", input="h1 h8")
    expect(field).to_have_value("h1 h8")
    page.go_back()
    expect(page.locator("main")).to_have_class("moves")
    page.get_by_role("link", name="Judge").click()
    expect(field).to_have_value("b1 b2")
    field.fill("c1 c2")
    page.go_back()
    page.go_back()  # moving between views takes nothing back
    expect(field).to_have_value("c1 c2")


def test_an_entry_names_its_problem_and_is_deleted_only_after_a_question(visit):
    page = visit(
        link("code", problem="p1443"),
        script="navigator.storage.persist = async () => (window.asked = true)",
    )
    write_program(page, "print('old')")
    paste(page.locator("body"), "print('new')")
    expect(editor(page)).to_have_text("print('new')")
    assert page.evaluate("window.asked")
    choose(page, "lab")
    page.reload()
    entries = history(page)
    expect(entries).to_contain_text(["P1443"])
    press(entries, "Delete")
    press(entries, "No, keep")
    press(entries, "Restore")
    expect(page.get_by_label("Problem", exact=True)).to_have_value("p1443")
    expect(editor(page)).to_have_text("print('old')")
    expect(history(page).locator("pre")).to_have_text(["print('new')", "print('old')"])
    press(entries.first, "Delete")
    press(page, "Yes, delete")
    expect(entries).to_have_count(1)
    page.reload()
    expect(history(page).locator("pre")).to_have_text(["print('old')"])


def test_typing_and_placing_add_nothing_to_history_but_clearing_does(visit):
    page = visit()
    page.get_by_role("radio", name="Hole").check()
    for square in (7, 1), (7, 2), (7, 3), (7, 2):
        click_square(page, *square)
    unfold(page, "Check my route")
    page.locator("textarea").press_sequentially("2 2 4 3")
    page.keyboard.press("Backspace")
    press(page, "Clear")
    expect(history(page)).to_contain_text(["Holes: (7,1) (7,3)"])
    expect(page.get_by_test_id("history-entry")).to_have_count(1)


def test_ctrl_z_in_the_editor_undoes_a_replacement_but_never_a_loading(visit):
    page = visit(link("code", problem="lab"))
    write_program(page, "print(1)")
    paste(page.locator("body"), "print(2)")
    expect(editor(page)).to_have_text("print(2)")
    editor(page).press("Control+z")
    expect(editor(page)).to_have_text("print(1)")
    other = another_tab(page, "#/code")
    choose(page, "pta")
    choose(page, "lab")
    for tab in page, other:
        editor(tab).press("Control+z")
        editor(tab).press("Control+z")
        expect(editor(tab)).to_have_text("print(1)")


def test_a_paste_over_the_program_is_kept_without_the_editor_too(first_visit, site, problems):
    site.missing = "editor-"
    page = first_visit(link("code", problem="lab"), ready=False)
    box = page.locator(".work textarea").first
    box.fill("print('old')")
    box.select_text()
    page.keyboard.insert_text("print('new')")
    expect(editor(page)).to_have_count(0)
    expect(history(page).locator("pre")).to_have_text(["print('old')"])
    problems[:] = [each for each in problems if "404" not in each]


def test_all_work_moves_to_another_device_in_one_file(visit, first_visit):
    lab = visit(link("code", problem="lab"))
    write_program(lab, "print('马')")
    write_program(lab, "print('lab')")
    follow(lab, "moves", holes="7,7")
    history(lab)
    content = saved(lab, "Save all my work")
    home = first_visit(link("code", problem="lab"), ready=False)
    write_program(home, "print('home')")
    entries, newer = history(home), content.replace(b'"version":1', b'"version":2')

    def opens(file, saying):
        open_work(home, newer)  # so that the last file's message is not taken for this one's
        expect(home.get_by_role("dialog")).to_contain_text("newer horsepath")
        open_work(home, file)
        expect(home.get_by_role("dialog")).to_contain_text(saying)

    for damaged in content[:-9], b"[]", content.replace(b"7,7", b"x"):
        opens(damaged, "Nothing has been changed")
    expect(entries).to_have_count(0)
    for _ in range(2):
        opens(content, "Your work has been opened")
        expect(entries.locator("pre")).to_have_text(["print('home')", "print('马')"])
    home.reload()
    expect(editor(home)).to_have_text("print('lab')")
    home.get_by_role("link", name="Moves").click()
    assert "holes=7,7" in copied(home, "Share")


def test_an_entry_with_an_impossible_date_is_still_listed(visit):
    entry = {"view": "code", "kind": "program", "problem": "", "values": {"code": "print(1)"}}
    work = {"format": "horsepath-work", "version": 1, "views": {}}
    page = visit("#/code")
    entries = history(page)
    open_work(page, json.dumps(work | {"history": {"1": entry | {"at": 1e18}}}).encode())
    expect(entries.locator("pre")).to_have_text(["print(1)"])


@pytest.mark.parametrize("file", sorted(FIXTURES.glob("v*/work.json")))
def test_a_file_of_work_from_every_release_opens_when_pasted(visit, file):
    page = visit("#/code")
    paste(page.locator("main"), file.read_text("utf-8"))
    press(page.get_by_test_id("history-entry").filter(has_text="print(3)"), "Restore")
    expect(editor(page)).to_have_text("print(3)")
    restore(page, "print(4)")
    expect(editor(page)).to_have_text("print(4)")


def test_back_returns_from_a_students_program_to_the_class_and_the_teachers_own(visit):
    page = visit(link("code", problem="pta"))
    write_program(page, "print('teacher')")
    page.get_by_role("radio", name="Mark a class").check()
    file = {"name": "Zhang.java", "mimeType": "", "buffer": b"class Main {}"}
    page.get_by_test_id("class-files").set_input_files(file)
    page.get_by_test_id("class-row").get_by_role("button").first.click()
    press(page, "Open in the editor")
    expect(editor(page)).to_have_text("class Main {}")
    page.get_by_role("radio", name="By hand").check()
    page.get_by_label("Your program's output").fill("typed meanwhile")
    page.get_by_role("radio", name="Run it here").check()
    page.go_back()
    expect(page.get_by_test_id("class-verdict")).to_be_visible()
    page.get_by_role("radio", name="Run it here").check()
    expect(editor(page)).to_have_text("print('teacher')")


def test_judge_and_code_have_one_custom_format(visit):
    page = visit(link("code", problem="custom", mode="hand", input="1\n0 0 1 2"))
    type_into(page, "Your program's output", "1")
    expect(page.get_by_test_id("check-verdict")).to_have_attribute("data-verdict", "passed")
    page.get_by_role("link", name="Judge").click()
    choose(page, "custom")
    type_into(page, "An answer is printed as", "moves: {answer}")
    expect(page.get_by_test_id("format-trial")).to_contain_text("moves: ")
    page.get_by_role("link", name="Code").click()
    expect(page.get_by_test_id("code-evidence")).to_contain_text("moves: 1")


def test_an_action_waits_for_the_edits_before_it(visit):
    """`dispatch_event` leaves the focus in the field, as a tap on a phone does."""
    page = visit("#/practice", script="window.print = () => {}", **PHONE)
    page.evaluate(
        "() => { navigator.clipboard.writeText = async (text) => { window.shared = text } }"
    )
    for number, action in ("21", "Share"), ("22", "Print"):
        page.get_by_role("textbox", name="Set").fill(number)
        page.get_by_role("button", name=action).dispatch_event("click")
        page.wait_for_function("() => window.shared")  # or Share might wait for the next edit too
    expect(page.locator(".printed h2").first).to_contain_text("22")
    assert page.evaluate("shared").endswith("seed=21")
    follow(page, "tour", board="6x6")
    page.get_by_role("textbox", name="Rows").fill("7")
    assert "board=7x6" in copied(page, "Share")
    follow(page, "code", problem="pta")
    page.get_by_test_id("code-file").evaluate(
        """async (field) => {
          const files = new DataTransfer();
          files.items.add(new File(["print(1)"], "a.py"));
          field.files = files.files;
          field.dispatchEvent(new Event("change"));
          await new Promise(requestAnimationFrame);
          document.querySelector("[data-testid=code-test]").click();
        }"""
    )
    expect(page.get_by_test_id("code-verdict")).to_be_attached()
    page.get_by_role("link", name="Moves").click()  # the test goes on meanwhile
    page.get_by_role("link", name="Code").click()
    expect(page.get_by_test_id("code-verdict")).to_have_attribute("data-verdict", "wrong")
