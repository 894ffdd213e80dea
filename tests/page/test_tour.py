import json
import re
import struct
from xml.etree import ElementTree

from playwright.sync_api import expect

import plain
from acting import answer, click_square, copied, follow, link, press, saved, type_into, unfold
from horsepath import Board, tour


def field(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def test_the_page_shows_and_plays_the_command_lines_tour(visit):
    page = visit("#/tour")
    expect(answer(page)).to_contain_text("tour of 90 squares")
    press(page, "To the beginning")
    press(page, "Step forward")
    expect(page.get_by_test_id("tour-step")).to_have_text("Square 2 of 90")
    page.get_by_label("Speed").select_option("300")
    press(page, "Play")
    expect(page.get_by_test_id("tour-step")).to_have_text("Square 90 of 90")
    unfold(page, "Export")
    assert list(map(tuple, json.loads(saved(page, "JSON"))["squares"])) == tour(
        Board.xiangqi(), (2, 2)
    )
    press(page, "Another tour")
    expect(answer(page)).to_have_attribute("aria-busy", "false")
    grid = saved(page, "Numbered grid").decode()
    assert "moves=" in copied(page, "Share")
    page.get_by_role("radio", name="Check mine").check()
    type_into(page, "Your tour", grid)
    expect(answer(page)).to_contain_text("A valid closed tour")
    type_into(page, "Your tour", grid.replace("47", "46"))
    expect(answer(page)).to_contain_text("46 appears more than once")
    expect(page.locator(".mark-fault")).to_have_count(2)


def test_no_tour_is_drawn_as_well_as_said(visit):
    page = visit(link("tour", board="5x5", from_="0,1"))
    expect(answer(page)).to_contain_text("No tour")
    expect(page.locator(".board-svg .tint-one")).to_have_count(12)
    expect(page.locator(".legend")).to_contain_text("The other colour: 13")
    press(page, "Show the longest route")
    expect(answer(page)).to_contain_text("longest possible route from this start visits 24")
    page.get_by_label("Which starts have a tour").check()
    expect(page.locator(".board-svg .tint-yes")).to_have_count(13)
    follow(page, "tour", board="4x9", from_="1,1")
    expect(page.locator(".legend")).to_contain_text("Inner lanes")
    follow(page, "tour", board="3x3", from_="0,0")
    expect(answer(page)).to_contain_text("never reach (1,1)")
    expect(page.locator(".mark-fault")).to_have_count(1)


def test_counting_can_be_cancelled_and_an_estimate_says_what_it_is(visit):
    page = visit(link("tour", board="6x7", from_="0,0"))
    unfold(page, "How many")
    press(page, "Count")
    expect(page.get_by_test_id("tour-count").get_by_role("progressbar")).to_be_visible()
    press(page.get_by_test_id("tour-count"), "Cancel")
    expect(page.get_by_test_id("tour-count")).not_to_contain_text("Estimating")
    press(page, "Estimate instead")
    expect(page.get_by_test_id("tour-count")).to_contain_text("An estimate, not a count")
    follow(page, "tour", board="5x4", from_="0,0")
    press(page, "Count")
    expect(page.get_by_test_id("tour-count")).to_have_text("Tours from this start: 32")
    unfold(page, "Every tour")
    press(page, "Show the first")
    type_into(page, "Tour", "99")
    expect(page.get_by_role("group", name="Tour", exact=True)).to_contain_text("of 32")
    assert len(saved(page, "Export the first 1,000 at most").decode().split("\n\n")) == 32
    type_into(page, "Tour", "7")
    expect(page).to_have_url(re.compile("nth=7&moves="))
    page.reload()
    expect(field(page, "Tour")).to_have_value("7")
    press(page, "Next")
    expect(field(page, "Tour")).to_have_value("8")
    page.get_by_label("Must return").check()
    press(page, "Export the first 1,000 at most")
    expect(page.get_by_text("There is no such tour to save")).to_be_visible()


def test_a_puzzler_gets_stuck_learns_where_and_shares_the_finished_tour(visit, first_visit):
    page = visit(link("tour", mode="play", from_="1,2"))
    for count, square in enumerate([(3, 3), (2, 1), (0, 0)], 1):
        expect(page.locator(".headline")).to_have_text(f"{count} of 90")
        click_square(page, *square)
    expect(answer(page)).to_contain_text("Stuck")
    expect(answer(page)).to_contain_text("lost at move 2, from (3,3) to (2,1)")
    press(page, "Go back to before that move")
    page.get_by_label("Hint").check()
    expect(page.locator(".mark-next text")).to_have_count(7)
    press(page, "Finish it for me")
    expect(answer(page)).to_contain_text("Done")
    friend = first_visit("#" + copied(page, "Share").partition("#")[2])
    expect(answer(friend)).to_contain_text("90 of 90")
    unfold(friend, "Export")
    squares = list(map(tuple, json.loads(saved(friend, "JSON"))["squares"]))
    assert squares[1] == (3, 3) and plain.is_tour(Board.xiangqi(), squares, (1, 2))


def test_a_link_that_asks_for_a_million_squares_waits_for_a_click(visit):
    page = visit("#/tour")
    expect(answer(page)).to_contain_text("90 squares")
    follow(page, "tour", board="1000x1000")
    expect(answer(page)).to_contain_text("asks for a lot of work")
    press(page, "Go on")
    expect(answer(page)).to_contain_text("1,000,000 squares")


def test_an_open_tour_can_be_asked_for_and_is_played_to_its_last_square(visit):
    page = visit(link("tour", board="6x6", from_="0,0", closed=1, row0="top"))
    expect(answer(page)).to_contain_text("A closed tour")
    page.get_by_label("Must be open").check()
    expect(page.get_by_label("Must return")).not_to_be_checked()
    expect(answer(page)).to_contain_text("An open tour of 36")
    unfold(page, "Export")
    squares = list(map(tuple, json.loads(saved(page, "JSON"))["squares"]))
    assert plain.is_tour(Board(6, 6), squares, (0, 0)) and not plain.closes(Board(6, 6), squares)
    page.get_by_label("Speed").select_option("300")
    press(page, "Play")
    row, col = squares[-1]
    expect(page.locator(".piece.horse")).to_have_attribute(
        "transform", f"translate({100 * col} {100 * row})"
    )
    follow(page, "tour", board="3x3", from_="0,0", holes="1,1", closed="never")
    expect(answer(page)).to_contain_text("every tour from this start ends one move from it")

    follow(page, "tour", board="60x60", from_="0,0")
    expect(answer(page)).to_contain_text("3,600 squares")
    press(page, "To the beginning")
    press(page, "Step forward")
    texts = ElementTree.fromstring(saved(page, "SVG")).findall(".//{*}text")
    assert sorted(text.text for text in texts) == ["1", "2"]


def test_a_game_outlasts_a_change_of_its_aim_and_hides_the_tools(visit):
    page = visit(link("tour", mode="play", board="40x40", from_="0,0", hints=1))
    expect(page.get_by_role("radio", name="Hole")).to_have_count(1)
    canvas = page.locator(".surface canvas")
    expect(page.get_by_role("button", name="(1,2): 5 exits")).to_be_visible()
    hinted = canvas.screenshot()
    page.get_by_label("Hint").uncheck()
    assert canvas.screenshot() != hinted
    page.get_by_label("Hint").check()
    press(page, "(1,2): 5 exits")
    expect(page.locator(".headline")).to_have_text("2 of 1600")
    expect(page.get_by_role("radio", name="Hole")).to_have_count(0)
    expect(page.get_by_label("Must be open")).to_have_count(0)
    page.get_by_label("Must return").check()
    type_into(page, "End", "0,1")
    expect(page.get_by_label("Must return")).not_to_be_checked()
    expect(answer(page)).to_contain_text("can still be finished")
    expect(page.locator(".headline")).to_have_text("2 of 1600")
    type_into(page, "From", "5,5")
    expect(page.locator(".headline")).to_have_text("1 of 1600")


def test_a_click_that_is_no_move_is_explained(visit):
    page = visit(link("tour", mode="play"))
    expect(answer(page)).to_contain_text("can still be finished")
    click_square(page, 4, 3)
    expect(answer(page)).to_contain_text("2 of 90")
    click_square(page, 9, 8)
    expect(answer(page)).to_contain_text("cannot move from (4,3) to (9,8)")
    click_square(page, 2, 2)
    expect(answer(page)).to_contain_text("already been on (2,2)")


def test_the_png_of_a_large_board_is_whole_whatever_the_zoom(visit):
    page = visit(link("tour", board="30x60", from_="0,0"))
    expect(answer(page)).to_contain_text("1,800 squares")
    unfold(page, "Export")
    whole = saved(page, "PNG")
    width, height = struct.unpack(">II", whole[16:24])
    assert width >= 40 * 60 and 1.8 < width / height <= 2
    press(page, "Zoom in")
    assert saved(page, "PNG") == whole


def test_a_file_that_a_browser_does_not_save_can_be_copied_or_pressed(visit):
    page = visit("#/tour", script="HTMLAnchorElement.prototype.click = () => {}")
    expect(answer(page)).to_contain_text("tour of 90 squares")
    unfold(page, "Export")
    press(page, "Numbered grid")
    assert sorted(map(int, copied(page, "Nothing was saved?").split())) == list(range(1, 91))
    press(page, "PNG")
    press(page, "Nothing was saved?")
    expect(page.get_by_role("img", name="horsepath-tour.png")).to_be_visible()
