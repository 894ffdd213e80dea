"""`horsepath mark` beside a plain loop over the class, and its memory as the class grows."""

import json
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from timing import heading, line, ratio, seconds

from horsepath.judges.catalogue import find_problem
from horsepath.programs.testing.inputs import Inputs
from horsepath.work import finish

ROOT = Path(__file__).parents[2]
ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT / "py")}
LIMIT = 2
WRONG = [
    ("while (!q.empty()) q.pop();", ""),
    ("{-1, 1, -2, 2,", "{-1, 1, -2, 1,"),
    ("next.x >= 0", "next.x > 0"),
    ("seen[305][305]", "seen[105][105]"),
    ("start.step = 0", "start.step = 1"),
]
ENDLESS = [("        q.pop();\n", ""), ("k < 8; k++", "k < 8; k = (k + 1) % 8")]
# A process begins with its parent's peak, and the benchmark's own is large.
AFRESH = "import subprocess, sys; sys.exit(subprocess.call(sys.argv[1:]))"
PEAKS = """
import resource, sys
from horsepath.cli import main
main(sys.argv[1:])
whose = resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN
print(sum(resource.getrusage(each).ru_maxrss for each in whose), file=sys.stderr)
"""


def hand_in(folder, program, edits):
    right = (ROOT / "tests/programs/right" / program).read_text()
    Random(0).shuffle(edits)
    for number, (old, new) in enumerate(edits):
        assert old in right
        text = f"// {number}\n{right.replace(old, new)}"
        Path(folder, f"{number}{Path(program).suffix}").write_text(text)


def plain_loop(folder, tests):
    """It gives a program up at its first time-out, which is as quick as such a loop can be."""
    passed = 0
    with TemporaryDirectory() as built:
        for source in Path(folder).iterdir():
            subprocess.run(["g++", "-O2", "-w", source, "-o", f"{built}/a"], check=True)
            with suppress(subprocess.TimeoutExpired):
                options = {"capture_output": True, "text": True, "timeout": LIMIT}
                runs = [subprocess.run([f"{built}/a"], input=t.text, **options) for t in tests]
                passed += [run.stdout for run in runs] == [t.solution.output for t in tests]
    assert passed == 28


def mark(folder, *flags):
    command = [sys.executable, "-m", "horsepath", "mark", "poj1915", folder, "--json", *flags]
    done = subprocess.run(command, env=ENVIRONMENT, capture_output=True, check=True)
    verdicts = [each["verdict"] for each in json.loads(done.stdout)["submissions"]]
    assert (verdicts.count("passed"), verdicts.count("timeout")) == (28, 2)


def speed():
    inputs = Inputs(find_problem("poj1915"))
    tests = [finish(inputs.get(number)) for number in range(finish(inputs.count()))]
    with TemporaryDirectory() as folder:
        hand_in(folder, "poj1915-stl.cpp", [*WRONG, *WRONG, *ENDLESS, *[("", "")] * 28])
        theirs = seconds(lambda: plain_loop(folder, tests))
        for work, flags, most in ("on every core", [], 2), ("on one core", ["--jobs", "1"], None):
            ours = seconds(lambda flags=flags: mark(folder, "--seconds", str(LIMIT), *flags))
            ratio(f"40 submissions, {work}", ours, "a plain loop with g++", theirs, most)


def megabytes(count):
    """Of the command and its largest worker. gcc takes less than that for a program in C."""
    with TemporaryDirectory() as folder:
        edits = [("a >= 10", "a >= 9"), *[("", "")] * 9] * (count // 10)
        hand_in(folder, "pta-array-queue.c", edits)
        words = ["mark", "pta", folder, "--json", "--rounds", "2", "--csv", f"{folder}/marks.csv"]
        command = [sys.executable, "-c", AFRESH, sys.executable, "-c", PEAKS, *words]
        done = subprocess.run(command, env=ENVIRONMENT, capture_output=True, check=True)
    return int(done.stderr.split()[-1]) / (2**20 if sys.platform == "darwin" else 2**10)


def memory():
    few, many = megabytes(40), megabytes(400)
    target = "1.1" + " **missed**" * (many > 1.1 * few)
    line("Memory for 400", f"{many:.1f} MB", f"40, {few:.1f} MB", f"{many / few:.3g}", target)


def main():
    heading("Marking a class")
    speed()
    memory()
