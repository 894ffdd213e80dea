import json
from xml.etree import ElementTree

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


def test_clicks_drags_and_undo(visit):
    page = visit()
    expect(answer(page)).to_contain_text("3 moves")
    expect(answer(page)).to_contain_text("of 6")
    click_square(page, 9, 8)
    page.mouse.move(*point(page, 2, 2))
    page.mouse.down()
    page.mouse.move(*point(page, 0, 0), steps=6)
    page.mouse.up()
    expect(answer(page)).to_contain_text("7 moves")
    expect(answer(page)).to_contain_text("of 303")
    expect(page.get_by_test_id("pointed")).to_have_text("(0,0) · Horse")
    first = page.locator(".route-text").inner_text()
    press(page, "Next")
    expect(page.locator(".route-text")).not_to_have_text(first)
    press(page, "Undo")
    expect(page.get_by_role("textbox", name="From")).to_have_value("(2,2)")


def test_a_xiangqi_player_learns_which_leg_is_in_the_way(first_visit):
    page = first_visit(locale="zh-CN")
    unfold(page, "载入局面")
    type_into(page, "FEN、棋谱或字符棋盘", "4k4/9/9/9/9/9/9/9/9/HC2K4 w")
    expect(page.get_by_role("textbox", name="起点")).to_have_value("(0,0)")
    click_square(page, 1, 2)
    page.get_by_label("记法").select_option("chinese")
    expect(answer(page)).to_contain_text("马九进八 马八进六 马六退七")
    expect(answer(page)).to_contain_text("如果不蹩马腿只要 1 步，但马九进七被 (0,1) 的炮蹩了马腿")
    expect(page.locator(".blocker")).to_have_count(1)
    unfold(page, "检查我的路线")
    type_into(page, "你的路线", "1. 馬九進八 2. 马8进6 3. 马六退七")
    expect(page.get_by_text("唯一的最短路线")).to_be_visible()
    type_into(page, "终点", "b2")  # letters are ICCS on this board
    expect(page.get_by_role("textbox", name="终点")).to_have_value("(2,1)")
    type_into(page, "终点", "c1")
    page.get_by_label("蹩马腿").uncheck()
    expect(page.locator(".headline")).to_have_text("1 步")
    click_square(page, 0, 1)
    expect(answer(page)).to_contain_text("己方的棋子")
    unfold(page, "导出")
    assert copied(page, "复制 FEN") == "4k4/9/9/9/9/9/9/9/9/NC2K4 w"


def test_holes_the_map_the_counts_and_checking_a_route(visit):
    page = visit(link("moves", board="3x4", from_="0,0", to="1,2", map=1, row0="top"))
    page.get_by_role("radio", name="Hole").check()
    click_square(page, 2, 1, rises=False)
    click_square(page, 2, 0, rises=False)
    expect(page.locator(".legend")).to_contain_text("Unreachable: 8")
    follow(page, "moves", from_="0,0", to="7,7")
    unfold(page, "More counts")
    page.get_by_label("In exactly").fill("10")
    expect(page.get_by_text("515,813")).to_be_visible()
    unfold(page, "Check my route")
    type_into(page, "Your route", "[[0,0],[1,2],[2,2]]")
    expect(page.get_by_text("Move 2 is not legal")).to_be_visible()
    press(page, "Only move right")
    expect(page.get_by_text("Routes of any length:")).to_be_visible()


def test_what_is_typed_wrongly_is_explained_and_kept(visit):
    page = visit()
    type_into(page, "To", "10,3")
    expect(page.get_by_role("alert")).to_have_text(
        "The goal (10,3) is off the board, which runs from (0,0) to (9,8)."
    )
    expect(page.get_by_role("textbox", name="To")).to_have_value("10,3")
    page.get_by_label("Board", exact=True).select_option("custom")
    type_into(page, "Rows", "2.5")
    expect(page.get_by_text("2.5 is not a whole number")).to_be_visible()


def test_a_board_too_large_to_draw_still_gets_its_answer(visit):
    page = visit()
    page.get_by_label("Board", exact=True).select_option("custom")
    type_into(page, "Rows", str(10**18))
    type_into(page, "Columns", str(10**18))
    expect(page.get_by_text("too large to draw")).to_be_visible()
    type_into(page, "To", f"2 {10**18 - 2}")
    expect(page.locator(".headline")).to_have_text("499999999999999998 moves")


def test_a_large_map_pans_and_zooms(visit):
    page = visit(link("moves", board="1000x1000", from_="0,0", to="1,2", map=1))
    page.get_by_role("button", name="Go on").first.click()
    expect(page.locator(".legend")).to_contain_text("667 moves")
    for _ in range(6):
        press(page, "Zoom in")
    box = page.locator(".surface canvas").bounding_box()
    x, y = box["x"] + 300, box["y"] + 300
    page.mouse.move(x, y)
    before = page.get_by_test_id("pointed").inner_text()
    page.mouse.down()
    page.mouse.move(x + 200, y, steps=4)
    page.mouse.up()
    expect(page.get_by_test_id("pointed")).to_have_text(before)  # the square came along
    page.mouse.move(x, y)
    expect(page.get_by_test_id("pointed")).not_to_have_text(before)
    unfold(page, "Export")
    assert ElementTree.fromstring(saved(page, "SVG")).find("{*}image") is not None


def test_exports(visit):
    page = visit(link("moves", board="chess", names="a1", from_="0,0", to="7,7"))
    expect(answer(page)).to_contain_text("of 108")
    unfold(page, "Export")
    routes = saved(page, "Text, the first 1,000 at most").decode().splitlines()
    assert len(set(routes)) == 108 and all(route.startswith("a1 → ") for route in routes)
    assert saved(page, "CSV").endswith(b"\r\n0,3,2,3,2,3,4,5\r\n")
    assert json.loads(saved(page, "JSON"))["distances"][7][7] == 6
    assert saved(page, "PNG").startswith(b"\x89PNG")
    labels = [
        text.text
        for text in ElementTree.fromstring(saved(page, "SVG")).iter(
            "{http://www.w3.org/2000/svg}text"
        )
    ]
    assert {"a", "h", "8"} <= set(labels)
