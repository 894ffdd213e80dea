"""The Code view, as a student uses it."""

import io
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import plain
from acting import (
    copied,
    editor,
    find_bug,
    link,
    paste,
    press,
    ready,
    type_into,
    write_program,
)
from browsers import next_version
from classroom import QUICK_PYTHON
from horsepath import Board
from students import changed

ROOT = Path(__file__).parents[2]
SWAPPED = QUICK_PYTHON.replace("x1, y1, x2, y2 =", "y1, x1, y2, x2 =")
WRONG_C = (ROOT / "web/views/code/examples/wrong.c").read_text()
WRONG_CPP = (ROOT / "tests/programs/pta.cpp").read_text().replace("1, 2};", "1, 1};")
PHONE = {"width": 360, "height": 740}

both_browsers = pytest.mark.parametrize("browser_name", ["chromium", "firefox"])


def expect_verdict(page, verdict):
    expect(page.get_by_test_id("code-verdict")).to_have_attribute("data-verdict", verdict)


def compiler_requests(site):
    return re.findall("/(clang|sysroot|precompiled)-", " ".join(site.requests))


IS_KEPT_SOON = """async (name) => {
  const cache = await caches.open(`horsepath-compiler ${new URL(".", location.href)}`);
  for (let tries = 0; tries < 600; tries++) {
    if ((await cache.keys()).some(({ url }) => url.includes(name))) return true;
    await new Promise((resume) => setTimeout(resume, 100));
  }
  return false;
}"""
# Every input that is shown before the verdict is final.
NOTE_INTERIM = """() => { window.interim = []; new MutationObserver(() => {
  const input = document.querySelector("[data-testid=code-evidence] pre")?.textContent;
  if (input && !document.querySelector("[data-verdict]")) interim.push(input);
}).observe(document.body, { childList: true, characterData: true, subtree: true }) }"""


def find_both_bugs(page):
    page.evaluate(NOTE_INTERIM)
    page.get_by_label("Problem", exact=True).select_option("pta")
    for program in WRONG_C, WRONG_CPP:
        text, expected, given = find_bug(page, program)
        count, x1, y1, x2, y2 = map(int, text.split())
        assert count == 1 and max(x1, y1, x2, y2) <= 2
        assert int(expected) == plain.distances(Board(10, 9), (x1, y1))[x2, y2] != int(given)
        expect(page.locator(".board-svg")).to_contain_text(f"{int(given)}≠{int(expected)}")
    assert page.evaluate("interim")


def test_the_problem_that_a_program_names_is_offered(visit):
    page = visit("#/code")
    paste(editor(page), "// 洛谷 P1443\n" + WRONG_CPP)
    page.get_by_role("button", name=re.compile("Choose .*P1443")).click()
    expect(page.get_by_label("Problem", exact=True)).to_have_value("p1443")


@both_browsers
@pytest.mark.long_work
def test_after_one_download_c_and_cpp_get_their_smallest_inputs_with_the_server_gone(
    first_visit, site, dist, tmp_path, browser_name, problems
):
    page = first_visit("#/code", service_workers="allow")
    expect(page.get_by_test_id("offline")).to_contain_text("Ready for offline use")
    assert compiler_requests(site) == []
    press(page, "Try a wrong C program")
    assert page.evaluate(IS_KEPT_SOON, "/sysroot-")
    editor(page).press("Control+a")
    paste(editor(page), WRONG_CPP)
    assert page.evaluate(IS_KEPT_SOON, "/precompiled-")
    if browser_name == "chromium":  # the compiler also outlives an update
        site.folder = next_version(dist, tmp_path / "next", "next")
        page.evaluate("navigator.serviceWorker.ready.then((kept) => { kept.update() })")
        press(page, "Update")
        expect(page.locator("body")).to_have_attribute("data-version", "next")
    site.stop()
    page.reload()
    ready(page)
    find_both_bugs(page)
    assert compiler_requests(site) == ["clang", "sysroot", "precompiled"]
    problems[:] = [each for each in problems if "net::ERR_" not in each]


@both_browsers
@pytest.mark.long_work
def test_c_and_cpp_get_their_smallest_inputs_from_the_full_file(first_visit, dist, tmp_path):
    stick = shutil.copy(dist / "horsepath-full.html", tmp_path / "马 on a stick.html")
    find_both_bugs(first_visit("#/code", url=stick.as_uri()))


def test_only_the_full_file_is_large(dist):
    sizes = {path.name: path.stat().st_size for path in dist.rglob("*.*")}
    assert [name for name, size in sizes.items() if size > 25 * 2**20] == ["horsepath-full.html"]
    for_c = sum(n for name, n in sizes.items() if name.startswith(("clang", "sysroot")))
    assert for_c <= 18e6
    assert for_c + next(dist.glob("assets/precompiled-*")).stat().st_size <= 25e6
    notices = (dist / "NOTICES.txt").read_text("utf-8")
    assert all(
        name in notices for name in ("LLVM", "wasi-libc", "@codemirror/view", "browser_wasi_shim")
    )


def test_a_pasted_program_starts_the_download_of_what_its_language_needs(first_visit, site):
    page = first_visit(link("code", problem="pta"))
    paste(editor(page), WRONG_C)
    expect(editor(page)).to_contain_text("bfs")
    assert page.evaluate(IS_KEPT_SOON, "/sysroot-")
    expect(page.get_by_test_id("code-progress")).to_have_count(0)
    assert compiler_requests(site) == ["clang", "sysroot"]
    editor(page).press("Control+a")
    paste(editor(page), WRONG_CPP)
    assert page.evaluate(IS_KEPT_SOON, "/precompiled-")
    assert compiler_requests(site) == ["clang", "sysroot", "precompiled"]


@pytest.mark.long_work
def test_the_download_can_be_cancelled_may_fail_and_is_made_once(first_visit, site, problems):
    saving = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
    page = first_visit("#/code", script=saving)
    press(page, "Try a wrong C program")
    expect(page.get_by_text("The first run downloads the compiler (16 MB)")).to_be_visible()
    assert compiler_requests(site) == []
    held = []
    page.route("**/clang-*", lambda route: held.append(route))
    press(page, "Run")
    expect(page.get_by_test_id("code-progress")).to_contain_text("Downloading the compiler: ")
    press(page, "Cancel")
    expect(page.get_by_text("Cancelled")).to_be_visible()
    held[0].abort()
    page.unroute_all()
    site.cut_short = "clang-"
    press(page, "Try again")
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    expect(page.get_by_role("button", name="Test it by hand")).to_be_visible()
    site.cut_short = None
    press(page, "Try again")
    boxes = page.get_by_test_id("code-evidence").locator("pre")
    expect(boxes).to_have_count(3)
    site.missing = "precompiled-"  # C++ then does without its precompiled headers
    write_program(page, "#include <iostream>\nint main() { std::cout << 6 * 7; }")
    press(page, "Run")
    expect(boxes.last).to_have_text("42")
    assert "precompiled" in compiler_requests(site)
    write_program(page, WRONG_C)
    site.requests.clear()
    page.reload()
    press(page, "Run")
    expect(page.locator("iframe")).to_be_attached()  # the compiler's files are ready for its worker
    assert compiler_requests(site) == []
    problems[:] = [each for each in problems if "404" not in each]


def test_a_file_in_gbk_is_opened_and_its_compile_error_is_corrected_on_its_line(visit):
    page = visit(link("code", problem="pta"))
    source = '#include <stdio.h>\r\n// 马\r\nvoid main() {\r\n  puts("3\\n7")；\r\n}\r\n'
    page.get_by_test_id("code-file").set_input_files(
        {"name": "马.c", "mimeType": "", "buffer": source.encode("gbk")}
    )
    expect(editor(page)).to_contain_text("// 马")
    press(page, "Run")
    expect_verdict(page, "compile_error")
    expect(page.get_by_test_id("code-cause")).to_have_attribute("data-line", "4")
    expect(page.locator(".cm-line.cause")).to_contain_text("puts")
    expect(editor(page)).to_contain_text("full-width")
    press(page, "Line 4")
    page.keyboard.press("Backspace")
    page.keyboard.type(";")
    expect(page.locator(".cm-line.cause")).to_have_count(0)
    expect(page.get_by_text("You have changed the program")).to_be_visible()
    page.keyboard.press("Control+Enter")
    expect_verdict(page, "passed")
    expect(page.locator(".cm-line.warning")).to_have_text("void main() {")
    expect(page.locator(".board-svg .stop").first).to_be_visible()


def test_the_small_file_says_what_it_lacks_and_java_goes_by_hand(first_visit, dist):
    page = first_visit(link("code", problem="pta"), url=(dist / "horsepath.html").as_uri())
    paste(page.locator("body"), WRONG_C)
    expect(page.get_by_role("alert")).to_contain_text("horsepath-full.html")
    find_bug(page, "public class Main { int n; }", "undecided")
    expect(page.get_by_role("alert")).to_contain_text("Java cannot run")
    press(page, "Test it by hand")
    expect(page.get_by_role("button", name="Get a revealing input")).to_be_enabled()


def test_a_student_on_a_phone_finds_their_swapped_axes_by_hand(first_visit, capsys, monkeypatch):
    page = first_visit(link("judge", problem="pta"), locale="zh-CN", viewport=PHONE, has_touch=True)
    press(page, "检查它的输出")
    press(page, "取一份易错输入")
    monkeypatch.setattr("sys.stdin", io.StringIO(copied(page, "复制这份输入")))
    exec(SWAPPED, {})
    type_into(page, "你的程序的输出", capsys.readouterr().out)
    expect(page.get_by_test_id("code-cause")).to_contain_text(["两个坐标反了"])
    expect(page.locator(".board-svg .stray")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_on_a_phone_python_is_tested_alike_and_its_verdict_arrives_in_sight(visit):
    page = visit(link("judge", problem="pta"), viewport=PHONE)
    page.get_by_test_id("judge-input").fill(SWAPPED)
    press(page, "Open it in Code")
    expect(page.get_by_label("Language")).to_contain_text("Python (recognised)")
    page.get_by_role("textbox", name="Input for Run").scroll_into_view_if_needed()
    page.get_by_test_id("code-test").tap()
    expect_verdict(page, "wrong")
    expect(page.get_by_test_id("code-cause")).to_contain_text(["coordinates are swapped"])
    expect(page.locator(".verdict")).to_be_in_viewport()
    tops = [page.locator(part).bounding_box()["y"] for part in (".panel", ".stage", ".work")]
    assert tops == sorted(tops)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert "deque" not in page.url + copied(page, "Share")
    page.get_by_role("button", name="Watch my program").tap()
    expect(page.get_by_test_id("watch-step")).to_be_visible()
    expect(page.locator(".board-svg")).to_be_in_viewport()


def test_a_right_python_program_passes_and_no_run_sees_what_another_left(visit):
    page = visit(link("code", problem="pta"))
    fresh = (
        "import builtins, math\nassert not hasattr(math, 'seen')\nmath.seen = builtins.ROWS = 1\n"
    )
    find_bug(page, fresh + QUICK_PYTHON, "passed")
    type_into(page, "Input for Run", "1\n0 0 10 0")
    press(page, "Run")
    expect(page.get_by_role("alert")).to_contain_text("line 2")


@pytest.mark.long_work
def test_python_cannot_reach_the_network(first_visit, site, problems):
    page = first_visit(link("code", problem="pta", input="1\n0 0 0 0"))
    fetching = (
        f"import js\nask = js.XMLHttpRequest.new()\nask.open('GET', '{site.url}leak', False)\n"
    )
    write_program(page, fetching + "try: ask.send()\nexcept Exception: print('refused'.upper())")
    press(page, "Run")
    expect(page.get_by_test_id("code-evidence")).to_contain_text("REFUSED")
    assert "/leak" not in site.requests
    problems.clear()  # the browser logs the refused request


def test_a_difference_far_down_a_long_output_is_in_sight(visit):
    page = visit(link("code", problem="p1443", mode="hand", input="100 100 1 1"))
    right = plain.grid(Board(100, 100), (0, 0))
    rows = [[str(number) for number in row] for row in right]
    rows[89][79] = "777"
    paste(page.locator("body"), "\n".join(map(" ".join, rows)))
    marks = page.get_by_test_id("code-evidence").locator("mark")
    expect(marks).to_have_text([str(right[89][79]), "777"])
    for mark in marks.all():
        mark.locator("..").scroll_into_view_if_needed()
        expect(mark).to_be_in_viewport()
    page.locator(".surface canvas").hover()
    near = re.compile(r"\((8[5-9]|9[0-5]),(7[5-9]|8[0-5])\)")
    expect(page.get_by_test_id("pointed")).to_contain_text(near)


def test_a_fix_is_shown_on_request_applied_tested_again_and_undone(visit):
    page = visit(link("code", problem="pta"))
    find_bug(page, WRONG_C)
    expect(page.get_by_test_id("code-diff")).to_have_count(0)
    press(page, "Show the fix")
    expect(page.get_by_test_id("code-diff").locator("ins mark")).to_have_text("2")
    page.get_by_test_id("code-apply-fix").click()
    expect_verdict(page, "passed")
    press(page, "Undo")
    expect(editor(page)).to_contain_text("-1, 1, 1}")


def test_run_is_a_console_for_a_program_that_asks(visit):
    page = visit("#/code")
    paste(editor(page), 'a = int(input("a? "))\nprint(a + int(input("b? ")))')
    press(page, "Run")
    for prompt, answer in ("a?", "2"), ("b?", "5"):
        expect(page.get_by_test_id("code-console")).to_contain_text(prompt)
        field = page.get_by_test_id("code-console").get_by_role("textbox")
        field.press("0")
        field.press("Control+z")  # it undoes the typing, and not the view's last edit
        expect(field).to_have_value("", timeout=5000)
        field.fill(answer)
        page.keyboard.press("Enter")
    expect(page.get_by_test_id("code-console").locator("pre")).to_have_text("a? 2\nb? 5\n7")


def test_a_tour_at_the_console_is_drawn_the_way_up_that_it_was_printed(visit):
    page = visit("#/code")
    paste(editor(page), 'print("1 4 7 10\\n12 9 2 5\\n3 6 11 8\\n无解")')
    press(page, "Run")
    expect(page.get_by_test_id("code-verdict")).to_contain_text("The last tour that it printed")
    above, below = (
        page.locator(".board-svg .visit", has_text=n).bounding_box() for n in ("10", "11")
    )
    assert above["y"] < below["y"]


def test_several_files_are_opened_together_and_their_problem_is_recognised(visit):
    search, _, main = changed("p1002-table.c", {}).partition("int main")
    files = {"search.h": search, "main.c": f'#include "search.h"\nint main{main}'}
    page = visit("#/code")
    page.get_by_test_id("code-file").set_input_files(
        [{"name": name, "mimeType": "", "buffer": text.encode()} for name, text in files.items()]
    )
    expect(editor(page)).to_contain_text("search.h ======")
    page.get_by_test_id("code-test").click()
    expect(page.get_by_label("Problem", exact=True)).to_have_value("p1002", timeout=180_000)
    expect_verdict(page, "passed")
