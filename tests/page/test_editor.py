"""The program's editor."""

from playwright.sync_api import expect

from acting import link, paste, press

LONG_LINE = "        result = [1, 2, 3, 4, 5, 6, 7, 8][0] + [1, 2, 3, 4, 5, 6][0] + [1][a]"
IS_UNCOVERED = """(element) => {
  const text = document.createRange();
  text.selectNodeContents(element);
  const { left, right, top, bottom } = text.getBoundingClientRect();
  const bar = document.querySelector("[data-testid=code-test]").getBoundingClientRect();
  const editor = element.closest(".cm-editor").getBoundingClientRect();
  return left >= editor.left && right <= editor.right && top >= Math.max(0, editor.top) && bottom <= bar.top;
}"""
NUMBERS_LINE_UP = """(editor) => {
  const tops = (selector) => [...editor.querySelectorAll(selector)].map((each) => each.getBoundingClientRect().top);
  const numbers = tops(".cm-gutterElement").slice(1);  // the first only sets the gutter's width
  return tops(".cm-line").every((top, at) => Math.abs(top - numbers[at]) < 2);
}"""


def test_on_a_phone_line_n_shows_all_of_a_long_line_and_its_remark(visit):
    page = visit(link("code", problem="pta"), viewport={"width": 360, "height": 740})
    program = "\n" * 25 + f"def f(a):\n    if a:\n{LONG_LINE}\n    return '{'x' * 150}'\nf(5)"
    paste(page.locator(".cm-content"), program)
    press(page, "Find my bug")
    expect(page.get_by_test_id("code-verdict")).to_have_attribute("data-verdict", "crash")
    page.locator(".code-editor").scroll_into_view_if_needed()
    page.wait_for_function(NUMBERS_LINE_UP, arg=page.locator(".cm-editor").element_handle())
    press(page, "Line 28")
    expect(page.locator(".cm-content")).to_be_focused()
    for part in ".cm-line.cause", ".cm-content .remark.cause":
        page.wait_for_function(IS_UNCOVERED, arg=page.locator(part).element_handle())
