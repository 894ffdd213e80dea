"""The test command: sets everything up, then lints, checks types and runs pytest.

`--quick` leaves out the browsers, the compilers and the slow tests. `--benchmark` runs the
benchmark instead, and `--webkit` the tests in WebKit. `--all` adds those in WebKit to the usual run.
Other arguments go to pytest, and skip the linters and type checkers.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
sys.path[:0] = [str(ROOT), str(ROOT / "tests")]

import build  # noqa: E402

from browsers import PROGRAMS, installed_browser  # noqa: E402

ENVIRONMENT = ROOT / ".venv"
SCRIPTS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / "python")
BROWSERS, COMPILERS = ["chromium", "firefox"], ["gcc", "g++", "javac", "bwrap"]
WEBKIT, WEBKIT_REQUIREMENTS = ["webkit", "xvfb-run"], ["tests/webkit/requirements.txt"]
DEBIAN_PACKAGES = {
    "chromium": "chromium-headless-shell fonts-liberation",
    "firefox": "firefox-esr",
    "webkit": "webkit2gtk-driver",
    "xvfb-run": "xvfb xauth",
    "gcc": "gcc libc6-dev",
    "g++": "g++",
    "javac": "default-jdk-headless",
    "bwrap": "bubblewrap",
}
SETTINGS = {
    "PYTHONPATH": str(ROOT / "py"),
    "PYTHONUTF8": "1",
    "PYTHONDONTWRITEBYTECODE": "",  # or every command that is tested would compile the package
    "DEBIAN_FRONTEND": "noninteractive",
}
PYTEST = PYTHON, "-m", "pytest", "-q"
# A file stays with one worker, so that its fixtures are made once. Files start in the order in which
# they are collected, and the solver's short ones come last, so both workers end together.
ON_TWO_CORES = "-n", "2", "--dist", "loadfile", "--no-loadscope-reorder"
# WebKitGTK has no headless mode, so it gets a display of its own.
IN_WEBKIT = "xvfb-run", "-a", *PYTEST, "tests/webkit"
# WebKit keeps little more than one core busy, so this test runs beside it.
IN_PYODIDE = "tests/cli/test_in_pyodide.py"
BACKGROUND = ThreadPoolExecutor()
QUICK = "-m", "not slow", "tests/solver", "tests/cli/test_commands.py", "py"


def succeeds(*command, **options):
    print(" ".join(["$", *command]), flush=True)
    return subprocess.run(command, cwd=ROOT, env=os.environ | SETTINGS, **options).returncode == 0


def install(requirements):
    """Install a pinned list, unless this very list is there already."""
    stamp = ENVIRONMENT / hashlib.sha256((ROOT / requirements).read_bytes()).hexdigest()
    if not (ENVIRONMENT / "pyvenv.cfg").exists():
        venv.create(ENVIRONMENT, with_pip=True)
    if not stamp.exists():
        # soupsieve asks for Python 3.11.5 and Debian 12 has 3.11.2, but nothing here calls it.
        options = "--quiet", "--no-compile", "--ignore-requires-python"
        if not succeeds(PYTHON, "-m", "pip", "install", *options, "-r", requirements):
            sys.exit(f"The packages in {requirements} could not be installed.")
        stamp.touch()


def is_installed(program):
    return installed_browser(program) if program in PROGRAMS else shutil.which(program)


def install_from_debian(programs):
    """Those that are missing, where that can be done: as root, with apt-get."""
    packages = " ".join(DEBIAN_PACKAGES[each] for each in programs if not is_installed(each))
    if packages and hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        succeeds("apt-get", "update", "-qq")
        command = "apt-get install -y -qq --no-install-recommends", packages
        succeeds(*" ".join(command).split(), stdout=subprocess.DEVNULL)


def set_up(requirements, programs, *steps):
    """Fetch from pip, npm and Debian at once. A browser that is still missing is Playwright's.

    The `steps` need nothing from Debian, so they begin meanwhile. Returns their futures.
    """
    debian = BACKGROUND.submit(install_from_debian, programs)
    npm = BACKGROUND.submit(build.install_packages)
    for each in "tests/requirements.txt", *requirements:
        install(each)
    npm.result()
    running = [BACKGROUND.submit(step) for step in steps]
    debian.result()
    for each in programs:
        if not is_installed(each) and not (
            each in BROWSERS and succeeds(PYTHON, "-m", "playwright", "install", each)
        ):
            sys.exit(f"No {each} was found. On Debian, install {DEBIAN_PACKAGES[each]}.")
    return running


def node_tool(script, *arguments):
    return shutil.which("node") or "node", f"node_modules/{script}", *arguments


def is_lint_free():
    checks = [
        (PYTHON, "-m", "ruff", "check", "."),
        (PYTHON, "-m", "ruff", "format", "--check", "."),
        node_tool("@biomejs/biome/bin/biome", "check", "--error-on-warnings", "."),
        (PYTHON, "-m", "mypy"),
        (PYTHON, "web/build/bridge_types.py"),
        node_tool("typescript/bin/tsc"),
        node_tool("typescript/bin/tsc", "-p", "web/offline"),
        (str(SCRIPTS / "lint-imports"),),
    ]
    failed = [check for check in checks if not succeeds(*check)]
    for check in failed:
        print("FAILED:", *check)
    return not failed


def site_builds():
    """Fill the build's cache now, or a worker would wait for it while the other builds the site."""
    with TemporaryDirectory() as folder:
        return succeeds(PYTHON, "build.py", "--out", folder)


def suite_passes(requirements, programs, *options):
    """Only the page's tests need the site, and those of the command line come before them."""
    lint, site = set_up(requirements, programs, is_lint_free, site_builds)
    return lint.result() & succeeds(*PYTEST, *ON_TWO_CORES, *options) & site.result()


def passes(arguments):
    match arguments:
        case []:
            return suite_passes([], BROWSERS + COMPILERS)
        case ["--all"]:
            programs = BROWSERS + COMPILERS + WEBKIT
            is_sound = suite_passes(WEBKIT_REQUIREMENTS, programs, f"--ignore={IN_PYODIDE}")
            in_pyodide = BACKGROUND.submit(succeeds, *PYTEST, IN_PYODIDE)
            return is_sound & succeeds(*IN_WEBKIT) & in_pyodide.result()
        case ["--quick"]:
            set_up([], [])
            return is_lint_free() & succeeds(*PYTEST, *ON_TWO_CORES, *QUICK)
        case ["--webkit", *rest]:
            set_up(WEBKIT_REQUIREMENTS, WEBKIT)
            return succeeds(*IN_WEBKIT, *rest)
        case ["--benchmark", *parts]:
            set_up(["tests/benchmarks/requirements.txt"], ["chromium"])
            return succeeds(PYTHON, "tests/benchmarks/run.py", *parts)
        case _:
            set_up([], BROWSERS)
            return succeeds(*PYTEST, *arguments)


if __name__ == "__main__":
    sys.exit(0 if passes(sys.argv[1:]) else 1)
