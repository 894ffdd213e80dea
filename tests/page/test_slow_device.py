"""A worker that is slow is waited for; one that is gone is replaced."""

import pytest
from playwright.sync_api import expect

from acting import answer, click_square, link, paste, press, ready

# Messages to workers wait in `held` until `release` is called.
HOLD = """const post = Worker.prototype.postMessage, end = Worker.prototype.terminate;
Object.assign(window, { held: [], ended: 0 });
Worker.prototype.postMessage = function (...message) {
  held ? held.push(() => post.apply(this, message)) : post.apply(this, message);
};
Worker.prototype.terminate = function () { ended++; end.call(this) };
window.release = () => { held.forEach((send) => send()); held = null };"""


def test_patience_with_a_silent_worker_grows_with_the_time_that_it_took_to_start(first_visit):
    page = first_visit(ready=False, script=HOLD)
    page.clock.install()
    page.reload()
    page.wait_for_function("() => held.length")
    page.clock.run_for(20_000)
    page.evaluate("release()")
    ready(page)
    expect(answer(page)).to_contain_text("of 6")
    page.evaluate("held = []")
    click_square(page, 4, 3)
    page.wait_for_function("() => held.length")
    page.clock.run_for(30_000)
    assert page.evaluate("ended") == 0
    page.evaluate("held = null")
    page.clock.run_for(200_000)
    assert page.evaluate("ended") == 1
    expect(answer(page)).to_contain_text("1 move")


@pytest.mark.long_work
def test_a_runner_that_never_starts_is_replaced(first_visit):
    lose_first_setup = """const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...more) {
      if (message.role === "runner" && !top.isLost) top.isLost = true;
      else post.call(this, message, ...more);
    };"""
    page = first_visit(link("code", problem="pta"), script=lose_first_setup)
    page.clock.install()
    paste(page.locator(".cm-content"), "print(1)")
    press(page, "Run")
    page.wait_for_function("() => window.isLost")
    page.clock.fast_forward(30_000)
    expect(page.get_by_test_id("code-verdict")).to_have_attribute("data-verdict", "wrong")
