"""The board does what the hand meant, and its exports show what it shows."""

import re
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from acting import (
    answer,
    click_square,
    copied,
    follow,
    link,
    point,
    press,
    saved,
    type_into,
    unfold,
)

FEN = "3k5/4a4/3a5/9/2n6/6N2/9/4B4/4A4/2B1KA3 w"
RED_HORSE, BLACK_HORSE, ADVISOR = (4, 6), (5, 2), (8, 4)


def field(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def with_position(visit):
    page = visit()
    unfold(page, "Load a position")
    type_into(page, "FEN, game or grid", FEN)
    expect(field(page, "From")).to_have_value("(4,6)")
    unfold(page, "Export")
    return page


def drag(page, *squares):
    page.locator(".board-svg").scroll_into_view_if_needed()
    page.mouse.move(*point(page, *squares[0]))
    page.mouse.down()
    for square in squares[1:]:
        page.mouse.move(*point(page, *square))
    expect(page.locator(".piece.held")).to_have_count(1)
    page.mouse.up()


def numbers_in(svg):
    return {text.text for text in ElementTree.fromstring(svg).findall(".//{*}text")}


def test_choosing_a_horse_and_then_a_point_asks_for_the_route(visit):
    page = with_position(visit)
    click_square(page, *RED_HORSE)
    expect(page.get_by_test_id("pointed")).to_contain_text("picked up")
    expect(page.locator(".piece.held.red")).to_have_count(1)
    click_square(page, *ADVISOR)
    expect(page.locator(".route-text")).to_have_text("(4,6) → (6,5) → (8,4)")
    expect(page.locator(".piece.held")).to_have_count(0)
    click_square(page, *RED_HORSE)
    click_square(page, *BLACK_HORSE)  # with a horse in the hand, this is a capture
    expect(field(page, "To")).to_have_value("(5,2)")
    assert copied(page, "Copy FEN") == FEN
    click_square(page, *BLACK_HORSE)  # and with none, a choice
    expect(page.locator(".piece.held.black")).to_have_count(1)
    click_square(page, 3, 3)
    expect(page.locator(".route-text")).to_have_text("(5,2) → (3,3)")
    assert copied(page, "Copy FEN") == FEN.replace(" w", " b")


def test_a_position_changes_only_as_the_user_meant(visit):
    page = with_position(visit)
    for taken in ADVISOR, BLACK_HORSE:
        drag(page, RED_HORSE, (4, 5), taken)
        expect(page.get_by_text("That point is taken")).to_be_visible()
        assert copied(page, "Copy FEN") == FEN
    page.get_by_role("radio", name="Horse").check()
    click_square(page, *ADVISOR)
    field(page, "From").fill("5,2")  # on the way to another square
    type_into(page, "From", "8,4")
    expect(page.get_by_role("alert")).to_contain_text("A piece stands on (8,4)")
    assert copied(page, "Copy FEN") == FEN

    moved = FEN.replace("6N2", "N8")
    drag(page, RED_HORSE, ADVISOR, BLACK_HORSE, (4, 0))
    assert copied(page, "Copy FEN") == moved
    press(page, "Undo")
    assert copied(page, "Copy FEN") == FEN
    for restore in (
        lambda: type_into(page, "FEN, game or grid", FEN),
        lambda: press(page, "Load it again"),
    ):
        type_into(page, "From", "4,0")
        expect(field(page, "From")).to_have_value("(4,0)")
        assert copied(page, "Copy FEN") == moved
        restore()
        expect(field(page, "From")).to_have_value("(4,6)")
        assert copied(page, "Copy FEN") == FEN

    follow(page, "moves", board="6x6", from_="5,0", to="0,1", pieces="5,0N_3,0p")
    type_into(page, "Rows", "4")
    expect(field(page, "From")).to_have_value("(3,0)")
    expect(page.locator(".horse.red")).to_have_count(1)


def test_the_leg_rule_follows_the_piece_and_old_links_keep_their_meaning(visit):
    page = visit(link("moves", board="chess", from_="0,0", to="1,2", pieces="0,1p"))
    expect(page.locator(".headline")).to_have_text("3 moves")
    board, rule = page.get_by_label("Board", exact=True), page.get_by_label("block the leg")
    page.get_by_role("radio", name="Enemy").check()
    for empty_it in (
        lambda: press(page, "Clear"),
        lambda: [board.select_option(kind) for kind in ("xiangqi", "chess")],
    ):
        empty_it()
        click_square(page, 0, 1, rows=8)
        expect(rule).not_to_be_checked()
        expect(page.locator(".headline")).to_have_text("1 move")
    unfold(page, "Load a position")
    press(page, "Opening position")
    expect(rule).to_be_checked()

    follow(page, "tour", board="3x4", from_="0,0", pieces="0,1p", mode="play")
    expect(page.locator(".mark-next")).to_have_count(1)
    rule.uncheck()
    expect(page.locator(".mark-next")).to_have_count(2)


def test_reds_numerals_are_on_reds_side(visit):
    page = visit()
    for row0, side in ("bottom", "red"), ("top", "red"), ("bottom", "black"):
        follow(page, "moves", notation="chinese", row0=row0, side=side)
        expect(page.locator(f".horse.{side}")).to_have_count(1)
        expect(page.locator(".axes text").first).to_have_text("9" if row0 == "bottom" else "0")
        red, black = (page.locator(f".files.{each}") for each in ("red", "black"))
        expect(red).to_have_text("九八七六五四三二一")
        assert (red.bounding_box()["y"] > black.bounding_box()["y"]) == (row0 == "bottom")


def test_a_maps_exports_show_what_the_screen_shows(visit):
    page = visit(link("moves", board="3x3", from_="0,0", to="1,2", holes="2,1", map=1))
    unfold(page, "Export")
    assert saved(page, "CSV").split() == [b"2,#,4", b"5,,1", b"0,3,6"]
    for side, farthest in (21, 14), (60, 40):
        follow(page, "moves", board=f"{side}x{side}", from_="0,0", map=1, names="a1")
        expect(page.locator(".legend")).to_contain_text(f"{farthest} moves")
        svg = saved(page, "SVG")
        assert {str(moves) for moves in range(1, farthest + 1)} <= numbers_in(svg)
        assert svg.count(b"<text") >= side * side - 1


@pytest.mark.parametrize(("size", "width"), [((3, 30), 1440), ((20, 20), 360)])
def test_numbers_that_are_too_small_to_read_come_with_zoom(visit, size, width):
    rows, cols = size
    page = visit(viewport={"width": width, "height": 740})
    expect(page.locator(".board-svg")).to_be_visible()
    expect(page.get_by_role("button", name="Zoom in")).to_have_count(0)
    follow(page, "moves", board=f"{rows}x{cols}", to="0,0")

    def pitch():
        return point(page, 0, 1)[0] - point(page, 0, 0)[0]

    press(page, "Zoom in")
    press(page, "Zoom in")
    assert pitch() >= 48
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    click_square(page, rows // 2, cols // 2, rows=rows)
    expect(field(page, "To")).to_have_value(f"({rows // 2},{cols // 2})")
    for _ in range(3):
        page.keyboard.press("Shift+ArrowRight")
    expect(page.locator(".cursor")).to_be_in_viewport()
    last = page.locator(".ruler.of-cols span").last
    expect(last).to_have_text(str(cols - 1))
    expect(last).to_be_in_viewport()
    expect(page.locator(".ruler.of-rows").get_by_text("2", exact=True)).to_be_in_viewport()
    box = last.bounding_box()
    assert box["x"] + box["width"] / 2 == pytest.approx(point(page, 0, cols - 1)[0], abs=2)
    press(page, "Fit the whole board")
    assert pitch() < 34
    expect(answer(page)).to_be_visible()


def test_a_game_on_a_large_board_is_kept_in_view(visit):
    page = visit(link("tour", mode="play", board="90x90", from_="45,45", hints=1))
    expect(page.get_by_role("button", name="exits")).to_have_count(8)
    canvas = page.locator(".surface canvas")
    box = canvas.bounding_box()
    canvas.hover(position={"x": box["width"] / 2 + 2 * 28, "y": box["height"] / 2 - 28})
    expect(page.get_by_test_id("pointed")).to_contain_text("a legal move")


def test_learns_grid_is_the_tour_on_screen(visit):
    page = visit(link("learn", lesson="warnsdorff", greedy=0, board="10x10", from_="0,0"))
    expect(page.get_by_test_id("sentence")).to_be_visible()  # or Cancel might stop the first step
    press(page, "To the end")
    press(page, "Cancel")
    page.get_by_label("Show it on the board").check()
    unfold(page, "Export")
    grid = [line.split() for line in saved(page, "Numbered grid").decode().splitlines()]
    numbers = page.locator(".board-svg .visit").evaluate_all(
        "all => all.map((each) => [each.getAttribute('transform'), each.textContent.trim()])"
    )
    assert len(numbers) == 100
    for transform, number in numbers:
        x, y = (int(axis) // 100 for axis in re.findall(r"\d+", transform))
        assert grid[y][x] == number
