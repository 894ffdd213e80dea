"""How many of the real Python fixes in ConDefects (appmlk/ConDefects) are among our candidates.

HORSEPATH_CONDEFECTS names a clone of it. Its programs solve other problems, so none is run.
"""

import ast
import os
import warnings
from pathlib import Path
from random import Random

from timing import heading, line

from horsepath import find_problem
from horsepath.programs.fixing.edits import Code, Hints, edits_of
from horsepath.programs.source.languages import Source
from horsepath.programs.source.parsing import python_tree
from horsepath.programs.source.splices import spliced

SAMPLE, LONGEST = 150, 1500  # programs, characters


def meaning_of(text):
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.dump(ast.parse(text))
    except (SyntaxError, ValueError):
        return None


def is_proposed(faulty, correct):
    """Whether one edit gives the very syntax tree that the author's fix has."""
    code = Code(python_tree(Source("python", faulty)), find_problem("pta"), Hints())
    changed = {*faulty.split("\n")} - {*correct.split("\n")}
    texts = (spliced(faulty, edit.splices) for edit in edits_of(code))
    expected = meaning_of(correct)
    return any(meaning_of(text) == expected for text in texts if not changed & {*text.split("\n")})


def main():
    folder = Path(os.environ["HORSEPATH_CONDEFECTS"])
    paths = sorted(folder.glob("Code/*/Python/*/faultyVersion.py"))
    short = [path for path in paths if path.stat().st_size <= LONGEST]
    pairs = [
        (path, path.with_name("correctVersion.py")) for path in Random(0).sample(short, SAMPLE)
    ]
    found = sum(is_proposed(*(path.read_text("utf-8") for path in pair)) for pair in pairs)
    heading("Real fixes", "What", "Count", "Share")
    line("Among the candidates", f"{found} of {SAMPLE}", f"{found / SAMPLE:.0%}")
