"""The solver's own tests again, on Pyodide's Python, which is newer and has 32-bit sizes."""

import shutil
import subprocess
import sysconfig
from pathlib import Path

ROOT = Path(__file__).parents[2]
# The property tests and the message tables gain nothing from it, and Hypothesis needs threads.
LEFT_OUT = ["test_properties.py", "test_messages.py"]


def test_the_solvers_tests_pass_inside_pyodide():
    arguments = [
        "-q",
        "-p",
        "no:cacheprovider",
        "--capture=sys",
        "--assert=plain",
        "-m",
        "not slow",
        "tests/solver",
    ]
    arguments += [f"--ignore=tests/solver/{name}" for name in LEFT_OUT]
    command = [
        shutil.which("node"),
        "tests/in-pyodide.js",
        sysconfig.get_path("purelib"),
        "pytest",
        *arguments,
    ]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, encoding="utf-8")
    assert result.returncode == 0 and " passed" in result.stdout, (
        result.stdout[-4000:] + result.stderr[-2000:]
    )
