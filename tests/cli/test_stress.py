"""The proof that `stress` works: right solutions pass, and students' mistakes are caught."""

import os
import re
import sys
import time
from pathlib import Path

import pytest

from horsepath import solve

PROGRAMS = Path(__file__).parents[1] / "programs"
# What is changed in the right solution, and what the report must then say.
MISTAKES = {
    "axes swapped": ("pta", "x1, y1, x2, y2 =", "y1, x1, y2, x2 =", "coordinates are swapped"),
    "counted from 1": (
        "pta",
        "map(int, input().split())",
        "(int(n) - 1 for n in input().split())",
        "counts from 1",
    ),
    "a square board": ("pta", "10, 9", "10, 10", "taken to be 10×10"),
    "no edges": (
        "pta",
        "0 <= a < ROWS and 0 <= b < COLS",
        "-5 < a < 15 and -5 < b < 15",
        "edges are ignored",
    ),
    "a move missing": ("pta", " (2, -1),", "", "(+2,-1) is missing"),
    "forward only": ("pta", "in STEPS", "in [s for s in STEPS if s[0] > 0]", "Only forward moves"),
    "squares counted": ("pta", "depth[x1, y1] = 0", "depth[x1, y1] = 1", "Squares are counted"),
    "state left over": ("pta", "depth.clear()", "pass", "case 2,"),
    "a line too many": (
        "pta",
        "print(depth.get((x2, y2), 0))",
        "print(depth.get((x2, y2), 0), end='\\n\\n')",
        "layout",
    ),
    "a crash on equal squares": (
        "pta",
        "print(depth",
        "1 / (x1 - x2 or y1 - y2); print(depth",
        "ZeroDivisionError",
    ),
    "row 0 on a map": (
        "p1443",
        "1 <= a <= n and 1 <= b <= m",
        "0 <= a <= n and 0 <= b <= m",
        "row 0 and column 0",
    ),
    "a map's axes": ("p1443", "n, m, x, y =", "n, m, y, x =", "coordinates are swapped"),
    "0 for no route": ("p1443", ", -1):<5", ", 0):<5", "0 where -1 belongs"),
    "legs ignored": ("oj7206", " and leg not in pieces", "", "legs are ignored"),
    "the leg at the far end": (
        "oj7206",
        "(x + int(dx / 2), y + int(dy / 2))",
        "(x + dx - int(dx / 2), y + dy - int(dy / 2))",
        "Wrong answer",
    ),
    "a tour one short": ("lab", "number == 64", "number == 63", "63 of 64"),
}


@pytest.fixture
def stress(called, tmp_path):
    def stressing(key, source, *options):
        (tmp_path / "solution.py").write_text(source)
        return called("stress", key, *options, "--", sys.executable, "-S", "solution.py")

    return stressing


@pytest.mark.parametrize("key", ["pta", "p1443", "oj7206", "lab"])
def test_a_right_solution_passes(stress, key):
    status, report, _ = stress(
        key, (PROGRAMS / f"{key}.py").read_text(), "--rounds", 20, "--seconds", 60
    )
    opening = "Its tour is right from all 64 starting squares" if key == "lab" else "No failure"
    assert status == 0 and report.startswith(opening)


@pytest.mark.parametrize("name", MISTAKES)
def test_a_wrong_solution_is_caught_shrunk_and_explained(stress, name):
    key, right, wrong, says = MISTAKES[name]
    source = (PROGRAMS / f"{key}.py").read_text()
    assert right in source
    status, report, _ = stress(key, source.replace(right, wrong), "--seconds", 60)
    assert status == 1 and says in report
    smallest = re.search(r":\n((?:  .*\n)+)", report)[1]
    assert len(solve(key, smallest).cases) == (
        2 if name in ("state left over", "a line too many") else 1
    )


def test_runaway_output_is_reported_as_such(stress):
    assert (
        "printed without end" in stress("pta", "while True: print('x' * 9999)", "--seconds", 60)[1]
    )


def test_arguments_never_pass_through_a_shell(horsepath, tmp_path):
    words = ["; echo > touched", "$(echo > touched)"]
    noting = "import sys; print(sys.argv[1:], end='', file=open('words', 'w'))"
    horsepath("stress", "lab", "--", sys.executable, "-c", noting, *words)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"words": str(words)}


if os.name == "posix":

    def is_running(pid):
        state = os.popen(f"ps -o stat= -p {int(pid)}").read().strip()
        return state != "" and not state.startswith("Z")

    def test_a_time_out_blames_no_queue_and_leaves_no_process(stress, tmp_path, monkeypatch):
        # Or it would be waited for on the samples of eight other problems.
        monkeypatch.setattr("horsepath.programs.recognising._MOST_STOPPED", 1)
        source = "import os\nos.fork()\nprint(os.getpid(), file=open('pids', 'a'), flush=True)\nwhile True: pass"
        status, report, _ = stress("pta", source, "--seconds", 0.1)
        assert status == 1 and "ran out of time" in report and "queue" not in report
        pids, deadline = (tmp_path / "pids").read_text().split(), time.monotonic() + 20
        while any(map(is_running, pids)) and time.monotonic() < deadline:
            time.sleep(0.05)
        assert len(pids) >= 2 and not any(map(is_running, pids))
