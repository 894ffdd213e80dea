"""The page reads what people really paste, and says what it took it for."""

from playwright.sync_api import expect

from acting import link, paste, press, type_into, unfold
from horsepath import KNIGHT


def test_a_typo_is_named_and_the_choice_is_the_users(visit):
    page = visit("#/judge")
    box, output = page.get_by_test_id("judge-input"), page.get_by_test_id("judge-output")
    box.fill("2\n2 2 5 2\n0 0 9")
    expect(page.get_by_test_id("judge-error")).to_contain_text("jumps, line 3: 3 values where 4")
    box.fill("2\n2 2 5 2\n0 0 9 9")
    cards = page.get_by_test_id("judge-candidates").get_by_role("button")
    expect(cards.first).to_contain_text("line 3: y2 is 9")
    expect(output).to_have_text("")
    box.fill("2\n2 2 5 2\n0 0 9 8")
    expect(page.get_by_test_id("judge-detected")).to_contain_text("Board: 10 rows of 9")
    expect(output).to_have_text("3 7")


def test_an_error_deep_in_a_long_paste_is_reached_and_mended(visit):
    page = visit(link("judge", problem="pta"))
    lines = ["2000", *["0 0 1 2"] * 2000]
    lines[1201] = lines[2000] = "0 0 9"
    box = page.get_by_test_id("judge-input")
    paste(box, "\r\n".join(lines))
    for number in 1202, 2001:
        page.get_by_role("button", name=f"Go to line {number}:").click()
        expect(box).to_be_focused()
        page.keyboard.type("0 0 9 8")
        page.get_by_role("button", name="Sample").focus()
    expect(page.get_by_test_id("judge-error")).to_have_count(0)
    expect(page.get_by_text("Lines 1951 to 2001 are shown")).to_be_visible()
    type_into(page, "Case", "1201")
    expect(page.get_by_role("button", name="#1201 0 0 9 8 7")).to_be_visible()


def test_a_tour_is_found_among_prompts(visit):
    printed = "Start? 0 0\n| 1 4 7 10 |\n| 12 9 2 5 |\n| 3 6 11 8 |\n15 ms"
    page = visit(link("tour", board="3x4", from_="0,0", mode="check"))
    type_into(page, "Your tour", printed)
    expect(page.get_by_text("Passed over lines 1, 5")).to_be_visible()


def test_two_tables_are_asked_about_and_arrays_that_are_not_in_use_say_so(visit):
    page = visit("#/learn")
    unfold(page, "Order of the moves")
    box = page.get_by_placeholder("int dx[8]")
    box.fill(f"old = {list(KNIGHT)}\nnew = {list(KNIGHT[::-1])}")
    expect(page.get_by_text("Which one is meant?")).to_be_visible()
    page.get_by_role("button", name="Line 2").click()
    expect(page.get_by_text("The table on line 2 is in use.")).to_be_visible()
    expect(page.get_by_role("button", name="Line 2")).not_to_have_css("box-shadow", "none")
    box.fill(f"new = {list(KNIGHT[::-1])}")
    expect(page.get_by_text("Your order is in use.")).to_be_visible()
    page.get_by_label("Preset").select_option("lab")
    expect(page.get_by_text("These arrays are not in use")).to_be_visible()
    press(page, "Use them")
    expect(page.get_by_text("Your order is in use.")).to_be_visible()
