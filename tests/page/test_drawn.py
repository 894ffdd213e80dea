"""What is drawn is what the state and the solver say, and no more."""

import pytest
from playwright.sync_api import expect

from acting import link, press

MIDDLE_PIXEL = """(canvas) => {
  const { data } = canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1);
  return [...data.slice(0, 3)];
}"""
HEATS = """() => [0, 1, 2, 3, 4, 5, 6, 7].map((level) =>
  getComputedStyle(document.documentElement).getPropertyValue(`--heat-${level}`).trim())"""


def test_holes_are_drawn_whatever_digits_their_squares_have(visit):
    holes = [(n, 19 - n) for n in range(20)]
    listed = "_".join(f"{row},{col}" for row, col in holes)
    page = visit(link("moves", board="20x20", row0="top", holes=listed))
    drawn = page.locator(".board-svg .hole")
    expect(drawn).to_have_count(len(holes))
    places = drawn.evaluate_all("(all) => all.map((hole) => hole.getAttribute('transform'))")
    assert set(places) == {f"translate({100 * col} {100 * row})" for row, col in holes}


def test_a_large_map_is_painted_in_the_colours_of_the_theme(visit):
    page = visit(link("moves", board="200x200", from_="0,0", to="1,2", map=1))
    expect(page.locator(".legend")).to_contain_text("moves")
    painted = page.locator(".surface canvas").evaluate(MIDDLE_PIXEL)
    # The middle is half as far as the far corner, so its colour lies between the middle two.
    below, above = (bytes.fromhex(colour[1:]) for colour in page.evaluate(HEATS)[3:5])
    for channel, *ends in zip(painted, below, above, strict=True):
        assert min(ends) <= channel <= max(ends)


@pytest.mark.parametrize(
    ("goal", "says"),
    [("42 50", "the part of the board around the route"), ("9000 9000", "too far away to draw")],
)
def test_a_case_on_a_vast_board_says_how_much_of_it_is_drawn(visit, goal, says):
    page = visit(link("judge", problem="cses3218", input=f"1\n{goal}\n"))
    expect(page.get_by_text(says)).to_be_visible()


def test_the_solvers_tour_is_drawn_only_when_it_is_asked_for(visit):
    page = visit(link("learn", lesson="warnsdorff", greedy=0, board="10x10", from_="0,0"))
    expect(page.get_by_test_id("sentence")).to_be_visible()  # or Cancel might stop the first step
    press(page, "To the end")
    press(page, "Cancel")
    offer, visits = page.get_by_label("Show it on the board"), page.locator(".board-svg .visit")
    expect(offer).to_be_visible()
    assert visits.count() < 100
    offer.check()
    expect(visits).to_have_count(100)
