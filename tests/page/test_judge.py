import io
import json
import zipfile

import pytest
from playwright.sync_api import expect

from acting import copied, follow, link, paste, press, saved, type_into, unfold
from horsepath import all_problems, custom_problem, generate, solve


def expect_output(page, text):
    expect(page.get_by_test_id("judge-output")).to_have_js_property("textContent", text)


@pytest.mark.parametrize("browser_name", ["chromium", "firefox"])
def test_every_sample_gets_the_command_lines_output_and_a_picture(visit, browser_name):
    page = visit("#/judge")
    for problem in all_problems()[: None if browser_name == "chromium" else 3]:
        page.get_by_label("Problem", exact=True).select_option(problem.key)
        if problem.layout:
            press(page, "Sample")
            expect(page.get_by_test_id("judge-input")).to_have_value(problem.sample)
        expect_output(page, solve(problem, problem.sample).output)
        expect(page.locator(".board-svg .piece, .surface canvas").first).to_be_visible()


def test_a_paste_anywhere_is_detected_and_never_guessed_at(visit):
    page = visit()
    paste(page.locator("body"), "Sample Input\ne2 e4\na1 h8")
    expect(page.get_by_test_id("judge-detected")).to_contain_text("UVa 439")
    assert copied(page, "Copy").endswith("a1 to h8 takes 6 knight moves.\n")
    page.get_by_role("button", name="a1 h8").click()
    expect(page.locator(".board-svg .stop")).to_have_count(7)
    page.get_by_test_id("judge-input").fill("1\n5 4 0 0")
    cards = page.get_by_test_id("judge-candidates").get_by_role("button")
    expect(cards.locator("samp")).to_have_text(["3", "3", "32"])
    expect_output(page, "")
    cards.last.click()
    expect_output(page, "32\n")
    paste(page.locator("body"), "1\n7 7 0 0")  # the chosen problem stays
    expect(page.get_by_test_id("judge-error")).to_contain_text("Undecided")
    press(page, "Estimate the 7×7 case instead")
    expect(page.get_by_test_id("judge-estimate")).to_contain_text("An estimate, not a count")
    expect_output(page, "")


def test_an_error_marks_its_line_leaves_the_text_and_offers_its_fix(visit):
    page = visit(link("judge", problem="pta", lang="zh"))
    field = page.get_by_test_id("judge-input")
    field.fill("3\n2 2 5 2\n0 0 9 8\n")
    expect(page.get_by_test_id("judge-error")).to_have_text(
        "第 3 行：说好有 3 组数据，只给了 2 组。"
    )
    expect(page.locator(".has-mark")).to_have_css("--line", "3")
    expect(field).to_have_value("3\n2 2 5 2\n0 0 9 8\n")
    expect_output(page, "")
    press(page, "把组数改成 2")
    expect_output(page, "3\n7\n")
    page.get_by_label("搜索").fill("马踏")
    page.get_by_role("button", name="马踏棋盘").first.click()
    field.fill("0 0")
    press(page, "改为从 0 编号")
    expect_output(page, solve("lab", "1 1").output)
    with page.expect_file_chooser() as chooser:
        press(page, "打开文件")
    chooser.value.set_files(
        {"name": "a.in", "mimeType": "", "buffer": "输入样例：\r\n7 7".encode("gbk")}
    )
    expect_output(page, solve("lab", "8 8").output)


def test_long_text_is_previewed_answered_whole_and_survives_a_reload(visit):
    page = visit(link("judge", problem="pta"))
    paste(page.get_by_test_id("judge-input"), "100000\n" + "2 2 5 2\n" * 99_999 + "0 0 9 8\n")
    expect(page.get_by_text("Only part of the 100,000 lines")).to_be_visible()
    assert len(page.get_by_test_id("judge-input").input_value()) < 2000
    page.reload()
    expect(page.get_by_text("Only part of the 100,000 lines")).to_be_visible()
    assert saved(page, "Download") == b"3\n" * 99_999 + b"7\n"
    type_into(page, "Case", "100000")
    expect(page.locator(".board-svg .stop")).to_have_count(8)
    page.evaluate(
        "() => { const e = new Event('paste'); e.clipboardData = { getData: () => '1'.repeat(2 ** 25 + 1) }; dispatchEvent(e) }"
    )
    expect(page.get_by_text("more than the limit of 32 MB")).to_be_visible()


def test_a_teacher_makes_test_data_for_a_variant(visit, first_visit):
    page = visit(link("judge", problem="pta"))
    unfold(page, "Custom format")
    press(page, "Start from Number of horse jumps")
    for label in "Rows", "Columns":
        page.get_by_label(label, exact=True).fill("12")
        page.get_by_label(label, exact=True).blur()
    page.get_by_label("Counted from").select_option("1")
    page.get_by_test_id("judge-input").fill("1\n1 1 12 12")
    expect_output(page, "8\n")
    problem = custom_problem(json.loads(saved(page, "Save for the command line")))
    unfold(page, "Make test data")
    archive = zipfile.ZipFile(io.BytesIO(saved(page, "Download the zip")))
    seed = int(page.get_by_label("Seed").input_value())
    assert [archive.read(name).decode() for name in archive.namelist()] == [
        text for file in generate(problem, seed=seed) for text in file[1:]
    ]
    expect_output(first_visit("#" + page.url.partition("#")[2]), "8\n")


def test_markup_stays_text(visit):
    markup = '<img src=x onerror="window.hit=1"><script>window.hit=1</script>'
    spec = json.dumps({"name": markup, "answer": markup + "{answer}", "cases": "one"})
    page = visit(link("judge", problem="custom", format=spec, input="0 0 1 2"))
    expect_output(page, markup + "1\n")
    unfold(page, "Export")
    assert b"onerror" not in saved(page, "SVG")
    follow(page, "judge", problem=markup, input=markup)
    expect(page.get_by_test_id("judge-error")).to_contain_text("<img")
    follow(page, "judge", problem="pta", input="1\n<b>1</b> 2 3 4")
    expect(page.get_by_test_id("judge-error")).to_contain_text("<b>1</b> is not a number")
    follow(page, "learn", arrays=f"=cmd() {markup}", order="lab")
    assert b"cmd" not in saved(page, "CSV, the first 100,000 at most")
    assert page.evaluate("[window.hit, document.images.length]") == [None, 0]
