"""What the formatter and the type checker cannot hold by themselves."""

import json
import re
from collections import Counter
from pathlib import Path

WEB = Path(__file__).parents[2] / "web"
WORDS = WEB.parent / "py/horsepath/messages/page"
VIEWS = WEB / "views" / "index.js"


def test_no_line_of_javascript_passes_120_columns():
    """Biome leaves templates and comments as they are. A glyph's outline is data."""
    too_long = [
        f"{path.relative_to(WEB)}:{number}"
        for path in WEB.rglob("*.[jt]s")
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
        if len(line) > 120 and path.name != "glyphs.js"
    ]
    assert too_long == []


def test_no_two_types_of_the_package_share_a_name():
    """So that a name means one thing, and a search for it finds that."""
    definition = re.compile(r"^class _?(\w+)|^_?([A-Z][a-z]\w*) = ", re.MULTILINE)
    sources = (path.read_text("utf-8") for path in (WEB.parent / "py").rglob("*.py"))
    names = Counter("".join(found) for text in sources for found in definition.findall(text))
    assert "Board" in names and "Square" in names
    names["Trial"] -= 1  # A released manual shows that of `compare_backtracking`, so it stays.
    assert [name for name in names if names[name] > 1] == []


def keys_of(path):
    return {key.rpartition(".")[0] for key in json.loads(path.read_text("utf-8"))}


def imported_by(path, found):
    found.add(path)
    for name in re.findall(r'(?:from |import\()"(\.[^"]+\.js)"', path.read_text("utf-8")):
        if (other := (path.parent / name).resolve()) not in found and other != VIEWS:
            imported_by(other, found)
    return found


def test_each_view_brings_the_words_that_it_uses():
    """The type checker knows every key, but not which of them have been fetched."""
    views = re.findall(r'import\("(.+?)"\)', VIEWS.read_text("utf-8"))
    assert len(views) == 6
    for entry in WEB / "main.js", *(VIEWS.parent / view for view in views):
        sources = {path: path.read_text("utf-8") for path in imported_by(entry, set())}
        brought = re.findall(r'"#words/(.+?)"', "".join(sources.values()))
        absent = {
            key for path in WORDS.iterdir() if path.name not in brought for key in keys_of(path)
        }
        for path, source in sources.items():
            said = re.findall(r"\b(?:t|fold|notify)\(([^(){}]*)", source)
            assert not absent & {*re.findall(r'(?<!== )"([\w-]+)"', " ".join(said))}, path
