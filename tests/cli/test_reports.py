"""The JSON of `stress` and `mark` keeps every key of version 1, with its meaning."""

import json
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parents[1] / "fixtures" / "reports"
CHANGING = "text", "remarks", "seconds", "passed", "tried", "tests", "input"


def holds(now, then):
    if isinstance(then, dict):
        return all(key in now and (key in CHANGING or holds(now[key], then[key])) for key in then)
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize(
    ("fixture", "words"),
    [
        ("report-v1", "stress pta --source a.py"),
        ("marks-v1", "mark pta a.py --rounds 0 --no-sandbox"),
    ],
)
def test_a_report_holds_what_version_1_held(horsepath, tmp_path, fixture, words):
    (tmp_path / "a.py").write_text("input()\nprint(1 // 0)\n")
    no_sandbox = {"PATH": ""}  # which would take most of the time
    now = json.loads(horsepath(*words.split(), "--json", env=no_sandbox)[1])
    assert holds(now, json.loads((FIXTURES / f"{fixture}.json").read_text("utf-8")))
