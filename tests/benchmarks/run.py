"""The benchmark: `python3 tests/run.py --benchmark [PART ...]`.

Each figure is the best of several rounds, in which ours and its peer take turns. It prints the
tables of docs/performance.md.
"""

import platform
import sys
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT / "py"), str(ROOT / "tests"), str(ROOT)]

PARTS = ["solver", "judges", "pyodide", "page", "code", "students", "marking"]

print(f"Python {platform.python_version()} on {platform.machine()} {platform.system()}")
for part in sys.argv[1:] or PARTS:
    import_module(f"bench_{part}").main()
