"""Build the site into dist/. With --serve, also serve it on this machine and open a browser."""

import argparse
import contextlib
import hashlib
import os
import shutil
import subprocess
import sys
import webbrowser
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import ClassVar

ROOT = Path(__file__).resolve().parent
WHEELS = ROOT / ".cache" / "wheels"


def run(program: str, *arguments: str) -> None:
    """Runs a program of Node.js, or says what is missing."""
    path = shutil.which(program)
    if path is None:
        sys.exit(f"{program} was not found. Install Node.js 20 or later, which includes npm.")
    if subprocess.run([path, *arguments], cwd=ROOT, check=False).returncode:
        sys.exit(f"`{program} {' '.join(arguments)}` failed; its own message is above.")


def install_packages() -> None:
    """Runs `npm ci`, unless the packages of this lock file are there already."""
    lock = (ROOT / "package-lock.json").read_bytes()
    stamp = ROOT / "node_modules" / f".{hashlib.sha256(lock).hexdigest()}"
    if not stamp.exists():
        run("npm", "ci", "--ignore-scripts", "--include=dev")  # which removes any older stamp
        stamp.touch()


def fetch_wheels() -> None:
    """Has pip download the solver's dependencies, unless those of this very list are there."""
    pins = ROOT / "web" / "build" / "requirements.txt"
    stamp = WHEELS / hashlib.sha256(pins.read_bytes()).hexdigest()
    if stamp.exists():
        return
    shutil.rmtree(WHEELS, ignore_errors=True)
    # They are for Pyodide's Python. This one may be older than they allow.
    pure = "--only-binary=:all:", "--platform=any", "--implementation=py", "--python-version=3.14"
    pip = [sys.executable, "-m", "pip", "download", "--quiet", *pure, f"-r{pins}", f"-d{WHEELS}"]
    if subprocess.run(pip, check=False).returncode:
        sys.exit(f"pip could not download what {pins} lists; its own message is above.")
    stamp.touch()


def build(folder: Path) -> None:
    """Writes the site, and the single file horsepath.html, into `folder`."""
    install_packages()
    fetch_wheels()
    run("node", "web/build/site.js", str(folder.resolve()))


class Handler(SimpleHTTPRequestHandler):
    """Serves files quietly, with types that do not depend on the Windows registry."""

    extensions_map: ClassVar[dict[str, str]] = {  # type: ignore[misc]
        ".js": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
        ".webmanifest": "application/manifest+json",
    }

    def log_message(self, format: str, *args: object) -> None:
        pass


class Server(ThreadingHTTPServer):
    """On Windows, reusing an address would take over a port that is busy."""

    allow_reuse_address = os.name != "nt"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--serve", action="store_true", help="serve the site after building it")
    parser.add_argument("--port", type=int, default=8000, help="0 takes any free port")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument("--out", type=Path, default=ROOT / "dist", metavar="FOLDER")
    arguments = parser.parse_args()
    if not arguments.serve:
        build(arguments.out)
        print(f"Built {arguments.out}")
        return
    try:
        server = Server(("127.0.0.1", arguments.port), partial(Handler, directory=arguments.out))
    except (OSError, OverflowError) as error:
        sys.exit(f"Port {arguments.port} is busy or not allowed ({error}). Choose one with --port.")
    with server, contextlib.suppress(KeyboardInterrupt):
        build(arguments.out)
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Serving {address} (Ctrl-C stops it)", flush=True)
        has_screen = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()
        if has_screen and not arguments.no_browser:
            webbrowser.open(address)
        server.serve_forever()


if __name__ == "__main__":
    main()
