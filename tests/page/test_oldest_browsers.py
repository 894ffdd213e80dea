"""The page uses nothing that MDN's data says is missing from the oldest browsers that it promises.

esbuild lowers syntax, but it adds no missing selector, property or function.
"""

import json
import re
from collections import defaultdict
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
OLDEST = re.findall(r'"([A-Z]\w+) ([\d.]+)"', (ROOT / "web/build/site.js").read_text("utf-8"))
# A browser that ignores one of these only looks or scrolls a little differently.
COSMETIC = {"-webkit-tap-highlight-color", "overflow-anchor"}


@pytest.fixture(scope="module")
def data():
    return json.loads((ROOT / "node_modules/@mdn/browser-compat-data/data.json").read_bytes())


def version(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def is_supported(feature):
    """Whether every promised browser has it. esbuild adds the vendor prefixes."""

    def has(browser, oldest):
        support = feature["__compat"]["support"][browser.lower()]
        return any(
            each["version_added"] not in (False, "preview")
            and "flags" not in each
            and version(each["version_added"]) <= version(oldest)
            for each in (support if isinstance(support, list) else [support])
        )

    return all(has(*browser) for browser in OLDEST)


def too_new(*groups):
    """The names that are unsupported in every group that has them."""
    verdicts = defaultdict(list)
    for group in groups:
        for name, feature in group.items():
            if "__compat" in feature:
                verdicts[name.removesuffix("_static")].append(is_supported(feature))
    return {name for name, each in verdicts.items() if not any(each)}


def used(pattern, files):
    paths = (path for path in (ROOT / "web").rglob(files) if "build" not in path.parts[-2:])
    return {name for path in paths for name in re.findall(pattern, path.read_text("utf-8"))}


def test_the_styles_use_nothing_too_new(data):
    css = data["css"]
    assert "has" in too_new(css["selectors"])
    functions = [css["types"], css["types"]["color"], css["types"]["image"]]
    found = (
        used(r":([a-z-]+)", "*.css") & too_new(css["selectors"])
        | used(r"([a-z-]+): ", "*.css") & too_new(css["properties"])
        | used(r"@([a-z-]+)", "*.css") & too_new(css["at-rules"])
        | used(r"[ (]([a-z-]+)\(", "*.css") & too_new(*functions)
    )
    assert found - COSMETIC == set()


def test_the_scripts_use_nothing_too_new(data):
    """A member is known by its name alone, so only classes that the page meets are looked at."""
    builtins = data["javascript"]["builtins"]
    classes = builtins | data["api"]
    named = used(r"\b[A-Z]\w+", "*.js") | {"Window", "Document", "Navigator", "HTMLDialogElement"}
    members = too_new(*(classes[name] for name in classes.keys() & named - {"CSS"}))
    members &= too_new(*classes.values()) | too_new(*builtins.values())
    own = used(r"\b(\w+)(?::| = |\(.*\) \{)", "*.js")
    assert {"ariaLabel", "toSorted"} <= members
    # `tags` belongs to CodeMirror.
    assert used(r"(?<!tags)\.(\w+)", "*.js") & members - own == set()
    imported = " ".join(used(r"import \{([^}]*)\}", "*.js")).replace(",", " ").split()
    declared = used(r"\bclass (\w+)", "*.js")
    assert used(r"\bnew (\w+)", "*.js") & too_new(classes) - {*imported, *declared} == set()
