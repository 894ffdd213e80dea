"""A view fetches what it needs, and nothing that comes later can be found wanting."""

import gzip
import io
import marshal
import re
import zipfile

import build
import pytest
from playwright.sync_api import expect

from acting import answer, link, press

# The first worker is not given the second part.
WITHHOLD_ONCE = """const post = Worker.prototype.postMessage;
let given = 0;
Worker.prototype.postMessage = function (message, ...more) {
  const parts = message.parts?.filter(() => ++given !== 2);
  post.call(this, parts ? { parts } : message, ...more);
}"""


def python_fetched(site):
    """The paths of the modules in the parts that were asked for."""
    parts = [site.folder / path[1:] for path in site.requests if "/python-" in path]
    return " ".join(p for part in parts for p in marshal.loads(gzip.decompress(part.read_bytes())))


@pytest.mark.parametrize(
    ("view", "shown", "unneeded"),
    [
        ("moves", "3 moves", "judges/|tours/|lessons|programs/|causes|charset|bs4"),
        ("judge", "3\n7", "programs/|causes|charset|bs4|zipfile"),
    ],
)
def test_the_first_answer_costs_only_its_own_python(first_visit, site, view, shown, unneeded):
    page = first_visit(link(view, **({"input": "2\n2 2 5 2\n0 0 9 8"} if view == "judge" else {})))
    expect(answer(page).or_(page.get_by_test_id("judge-output"))).to_contain_text(shown)
    assert f"bridge/{view}" in python_fetched(site)
    assert re.findall(unneeded, python_fetched(site)) == []
    files = [site.folder / (path[1:] or "index.html") for path in site.requests]
    sizes = [len(gzip.compress(file.read_bytes(), 1)) for file in files]
    first_of_python = next(at for at, file in enumerate(files) if file.suffix == ".bin")
    assert sum(sizes) <= 5_000_000
    assert sum(len(gzip.compress(f.read_bytes())) for f in files[:first_of_python]) <= 100_000


def test_python_starts_without_the_modules_and_exports_that_the_solver_never_uses(dist):
    def unpacked(name):
        return gzip.decompress(next(dist.glob(f"assets/{name}-*")).read_bytes())

    starting = " ".join(zipfile.ZipFile(io.BytesIO(unpacked("stdlib"))).namelist())
    assert "sitecustomize" in starting
    assert re.findall("asyncio|inspect|traceback|webloop|_package_loader", starting) == []
    export = b"PyUnicode_Partition"  # Only an extension module would call it.
    assert export in (build.ROOT / "node_modules/pyodide/pyodide.asm.mjs").read_bytes()
    assert export not in unpacked("worker")


def test_the_runner_of_python_programs_compiles_nothing_as_it_starts(dist):
    library = gzip.decompress(next(dist.glob("assets/fullStdlib-*")).read_bytes())
    names = {*zipfile.ZipFile(io.BytesIO(library)).namelist()}
    assert {"asyncio/__init__.pyc", "heapq.pyc", "fractions.py"} <= names


def test_a_part_that_cannot_be_fetched_is_explained_and_tried_again(first_visit, site, problems):
    page = first_visit()
    expect(answer(page)).to_contain_text("of 6")
    site.missing = "python-"
    page.get_by_role("link", name="Tour").click()
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
    site.missing = None
    press(page, "Try again")
    expect(answer(page)).to_contain_text("90 squares")
    problems[:] = [each for each in problems if "404" not in each]


def test_an_import_that_the_build_did_not_foresee_costs_only_a_restart(first_visit, problems):
    expect(answer(first_visit(link("tour"), script=WITHHOLD_ONCE))).to_contain_text("90 squares")
    assert "Absent" in problems.pop()


def test_a_view_that_cannot_be_fetched_says_so(first_visit, site, problems):
    site.missing = "learn-"
    page = first_visit(link("learn", step=3))
    expect(page.get_by_role("alert")).to_contain_text("could not be fetched")
    assert "step=3" in page.url
    site.missing = None
    press(page, "Try again")
    expect(page.get_by_role("button", name="To the end")).to_be_visible()
    problems[:] = [each for each in problems if "404" not in each]
