"""What a person does on the page."""

from urllib.parse import urlencode

from playwright.sync_api import expect


def link(view, **state):
    return f"#/{view}?{urlencode({key.rstrip('_'): value for key, value in state.items()})}"


def follow(page, view, **state):
    """Open a link in the same tab."""
    page.evaluate("hash => { location.hash = hash }", link(view, **state))


def address(page, fragment=""):
    """The address of the page's site, with this fragment."""
    return page.url.partition("#")[0] + fragment


def another_tab(page, fragment="", script=None):
    tab = page.context.new_page()
    if script:
        tab.add_init_script(script)
    tab.goto(address(page, fragment))
    return tab


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def unfold(page, title):
    page.locator("summary", has_text=title).click()


def history(page):
    """Open History, and return its entries."""
    press(page, "History")
    expect(page.get_by_role("button", name="Save all my work")).to_be_enabled()
    return page.get_by_test_id("history-entry")


def restore(page, text):
    """Restore the latest entry of History that shows `text`."""
    press(history(page).filter(has_text=text).first, "Restore")


def answer(page):
    return page.get_by_test_id("answer")


def ready(page):
    expect(page.locator("html")).to_have_attribute("data-engine", "ready")


def point(page, row, col, rows=10, rises=True):
    """Where a square of a small board is on the screen."""
    where = [100 * col, 100 * (rows - 1 - row if rises else row)]
    return page.locator(".board-svg").evaluate(
        "(svg, [x, y]) => { const p = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()); return [p.x, p.y] }",
        where,
    )


def click_square(page, *square, **board):
    page.mouse.click(*point(page, *square, **board))


def type_into(page, label, text):
    field = page.get_by_role("textbox", name=label, exact=True)
    field.fill(text)
    field.blur()


def paste(locator, text):
    locator.evaluate(
        """(target, text) => {
          const event = new Event("paste", { bubbles: true, cancelable: true });
          event.clipboardData = { getData: () => text };
          target.dispatchEvent(event);
        }""",
        text,
    )


def saved(page, name, within=None):
    """The bytes of the file that a button saves."""
    scope = page.get_by_role("group", name=within, exact=True) if within else page
    with page.expect_download() as download:
        scope.get_by_role("button", name=name, exact=True).click()
    return download.value.path().read_bytes()


def copied(page, name):
    """The text that a button copies."""
    page.evaluate(
        "() => { window.copy = new Promise((take) => { navigator.clipboard.writeText = take }) }"
    )
    press(page, name)
    return page.evaluate("window.copy")


def editor(page):
    return page.locator(".cm-content")


def write_program(page, program):
    """Type over the whole program. The editor may undo the selection that `fill` would make."""
    editor(page).press("Control+a")
    page.keyboard.insert_text(program)


def find_bug(page, program, verdict="wrong"):
    """Paste a program over the one in the Code view, test it, and return the input and both outputs."""
    editor(page).press("Control+a")
    paste(editor(page), program)
    page.get_by_test_id("code-test").click()
    final = page.get_by_test_id("code-verdict")
    expect(final).to_have_attribute("data-verdict", verdict, timeout=180_000)
    return page.get_by_test_id("code-evidence").locator("pre").all_text_contents()
