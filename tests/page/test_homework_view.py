import re

from playwright.sync_api import expect

from acting import link, saved, unfold
from horsepath.programs.classes.packages import Choices, package


def test_a_teacher_exports_the_same_bytes_as_the_command_line(visit):
    page = visit(link("judge", problem="cses1689"))
    unfold(page, "Set the homework")
    report = page.get_by_test_id("homework")
    expect(report).to_contain_text("The tests catch all 3 known mistakes.")
    page.get_by_label("Tests", exact=True).fill("x")
    expect(report).to_contain_text("The number of tests must be a whole number.")
    page.get_by_label("Tests", exact=True).fill("４")
    page.get_by_label("Title").fill("<b>作业 3</b>")
    expect(page.get_by_text(re.compile(r"The seed is \d{4,}\."))).to_be_visible()
    page.get_by_label("Seed").fill("7")
    page.get_by_label("Statement in").select_option("zh")
    unfold(page, "Preview the statement")
    expect(report.get_by_role("heading", name="<b>作业 3</b>")).to_be_visible()
    report.get_by_text("Test 1: edge cases").click()
    expect(report.get_by_text("The two coordinates are swapped").first).to_be_visible()
    choices = Choices("fps", "hustoj", "zh", tests=4, seed=7, title="<b>作业 3</b>")
    assert saved(page, "Download cses1689.xml") == package("cses1689", choices).data

    page.get_by_label("Judge", exact=True).select_option("hydro")
    expect(report).to_contain_text("Import From Hydro")
    wanted = package("cses1689", choices._replace(format="hydro", judge=""))
    assert saved(page, "Download cses1689.zip") == wanted.data

    page.get_by_label("Judge", exact=True).select_option("icpc")
    assert "seed" not in page.url
    page.reload()
    unfold(page, "Set the homework")
    wanted = package("cses1689", choices._replace(format="icpc", judge=""))
    assert saved(page, "Download cses1689.zip") == wanted.data

    page.get_by_label("Problem", exact=True).select_option("pta")
    expect(page.get_by_label("Title")).to_have_value("")
    page.get_by_label("Problem", exact=True).select_option("cses1689")
    expect(page.get_by_label("Title")).to_have_value("<b>作业 3</b>")
