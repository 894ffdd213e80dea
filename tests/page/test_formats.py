"""The custom format's form, proposals from an example, and finding a problem."""

import json

from playwright.sync_api import expect

from acting import link, press, ready, saved, type_into, unfold
from horsepath import custom_problem, solve

PHONE = {"viewport": {"width": 360, "height": 740}}


def choose(scope, label, value):
    scope.get_by_role("combobox", name=label, exact=True).select_option(value)


def test_the_form_shows_the_sample_as_it_is_edited_and_never_locks(visit):
    page = visit(link("judge", problem="custom", input="1\n4 4 2\n"))
    unfold(page, "Custom format")
    trial = page.get_by_test_id("format-trial")
    expect(trial).to_contain_text("3 values where 4 belong")
    choose(page, "Find", "count-walks")
    press(page, "+ Value")
    choose(page.get_by_role("group", name="Value 3"), "Is", "moves")
    press(page, "Remove: Value 1")
    expect(trial).to_contain_text("start (0,0); goal (4,4); k = 2")

    unfold(page, "Coordinates")
    choose(page, "Numbering", "1")
    expect(page.get_by_role("combobox", name="Counted from")).to_have_value("1")
    expect(page.get_by_test_id("judge-output")).to_have_text("2")

    type_into(page, "Rows", "12.5")
    expect(page.get_by_test_id("judge-error")).to_contain_text('a whole number, not "12.5"')
    page.reload()
    ready(page)
    unfold(page, "Custom format")
    expect(page.get_by_role("textbox", name="Rows", exact=True)).to_have_value("12.5")
    type_into(page, "Rows", "4000000000")
    expect(trial).to_contain_text("4000000000 rows of 8; start (1,1)")
    problem = custom_problem(json.loads(saved(page, "Save for the command line")))
    assert solve(problem, "1\n4 4 2").output == "2\n"

    type_into(page, "Steps, in order", "x y")
    expect(page.get_by_text("x is not a number")).to_be_visible()
    type_into(page, "Steps, in order", "(1,2) (2,1)")
    expect(page.get_by_label("Steps, in order")).to_have_value("(1,2)(2,1)")


def test_a_shared_format_says_what_it_is_before_anything_is_pasted(visit):
    spec = {"version": 1, "name": "Week 9", "rows": 6, "cols": 7, "answer": "Steps: {answer}"}
    page = visit(link("judge", problem="custom", format=json.dumps(spec)))
    summary = page.get_by_test_id("judge-summary")
    for words in "Week 9", "x1 y1", "Steps: <answer>":
        expect(summary).to_contain_text(words)
    expect(page.get_by_text("This is the sample's first case.")).to_be_visible()


def test_an_unknown_input_is_worked_out_from_its_sample_and_the_user_picks(visit):
    page = visit(link("judge", input="12 2\n1 1 12 12\n1 1 2 2\n"))
    unfold(page, "Work it out from its sample")
    type_into(page, "The sample's output", "Case 1: 8\nCase 2: 4\n")
    first = page.get_by_role("listitem", name="Format 1", exact=True)
    expect(first).to_contain_text("once for all cases")
    expect(page.get_by_test_id("judge-output")).to_have_text("")
    first.get_by_role("button", name="Use this").click()
    expect(first).to_have_count(0)
    type_into(page, "Input", "3 1\n1 1 3 3")
    expect(page.get_by_test_id("judge-output")).to_have_text("Case 1: 4")


def test_enter_takes_the_first_hit_and_a_phone_shows_the_case_below_the_output(visit):
    page = visit(link("judge", input="a1 h8\ne2 e4\n", problem="pta"), **PHONE)
    search = page.get_by_role("searchbox", name="Search")
    search.fill("杭电1372")
    search.press("Enter")
    expect(page.get_by_role("combobox", name="Problem")).to_have_value("uva439")
    press(page, "Copy it here")
    cases = page.get_by_role("group", name="Cases").get_by_role("button")
    expect(cases.first.locator("code").last).to_have_text("6")
    parts = page.get_by_test_id("judge-output"), page.locator(".board-svg"), page.locator(".more")
    tops = [part.bounding_box()["y"] for part in parts]
    assert tops == sorted(tops)


def test_moves_counts_under_a_modulus_and_steps_through_round_trips(visit):
    page = visit(link("moves", board="4x5", from_="1,1", to="3,3", exactly="100000"))
    expect(page.get_by_role("textbox", name="Modulo")).to_have_count(0)
    unfold(page, "More counts")
    type_into(page, "Modulo (optional)", "1")
    expect(page.get_by_text("Ways to arrive:")).to_have_text("Ways to arrive: 0")
    choose(page, "Step through", "trips")
    expect(page.get_by_text("In all:")).to_have_text("In all: 4,596")
    expect(page.get_by_test_id("every-route")).to_contain_text("(1,1) → (0,3)")
