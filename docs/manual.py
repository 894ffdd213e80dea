"""Rewrites the catalogue in docs/problems.md from the problems' declarations."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "py"))

from horsepath import all_problems  # noqa: E402
from horsepath.judges.problem import Problem  # noqa: E402
from horsepath.judges.statement import board_note, coordinates_note  # noqa: E402

PAGE = ROOT / "docs" / "problems.md"
MARKER = "<!-- The rest is written by docs/manual.py. -->\n"


def entry(problem: Problem) -> str:
    facts = {
        "Input": problem.input.en,
        "Output": problem.output.en,
        "Board": f"{board_note(problem).text()} {coordinates_note(problem).text()}",
        "Notes": problem.unsettled.en,
    }
    head = f"\n### {problem.key}\n\n{' · '.join(problem.title)} ({', '.join(problem.sources)})\n\n"
    return head + "".join(f"- {name}: {fact}\n" for name, fact in facts.items() if fact)


def current_page() -> str:
    return (
        PAGE.read_text("utf-8").partition(MARKER)[0] + MARKER + "".join(map(entry, all_problems()))
    )


if __name__ == "__main__":
    PAGE.write_bytes(current_page().encode())
