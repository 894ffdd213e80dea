"""Finding and launching a browser, and serving a built site to it."""

import base64
import hashlib
import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import ClassVar

# Playwright can drive Firefox's ESR as Debian ships it, but not a snap or any release at all.
# Chromium's headless shell builds no window around each page, which halves the cost of a visit.
PROGRAMS = {
    "chromium": ["chromium-headless-shell", "chromium", "google-chrome", "chromium-browser"],
    "firefox": ["firefox-esr"],
    "webkit": ["WebKitWebDriver"],
}
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# With no checks of bounds, the headless shell dies of a wild pointer that a browser would trap.
CHECKS_BOUNDS = "--js-flags=--wasm-enforce-bounds-checks"
# Most tests close their page before it pays Chromium to have optimised Python or clang. Even in a
# long one it pays only for the few functions that run far more than the rest.
OPTIMISING = {"none": "--liftoff-only", "hottest": "--wasm-tiering-budget=2000000000", "usual": ""}
# With no GPU, Firefox spends a third of a long test on drawing its progress 60 times a second.
FRUGAL_FIREFOX = {"layout.frame_rate": 15, "dom.ipc.processPrelaunch.enabled": False}
SUB_PATH = "/some/sub/path/"


def installed_browser(name):
    setting = os.environ.get(f"HORSEPATH_{name.upper()}")
    return setting or next(filter(None, map(shutil.which, PROGRAMS[name])), None)


def launch(playwright, name, optimising="usual"):
    path = installed_browser(name)
    if name == "chromium":
        flags = f"{CHECKS_BOUNDS} {OPTIMISING[optimising]}".strip()
        return playwright.chromium.launch(executable_path=path, args=[*QUIET, flags])
    channel = "moz-firefox" if path else None
    return playwright.firefox.launch(
        executable_path=path, channel=channel, firefox_user_prefs=FRUGAL_FIREFOX
    )


def new_context(browser, **options):
    if browser.browser_type.name == "firefox":
        # A stock Firefox cannot emulate these.
        options |= dict.fromkeys(
            ["color_scheme", "reduced_motion", "forced_colors", "contrast"], "null"
        )
    context = browser.new_context(**options)
    if browser.browser_type.name == "firefox" and options.get("service_workers") == "block":
        context.add_init_script("delete Navigator.prototype.serviceWorker")  # nor obey that option
    return context


class Handler(SimpleHTTPRequestHandler):
    extensions_map: ClassVar = {
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }

    def __init__(self, site, *arguments):
        self.site = site
        super().__init__(*arguments, directory=site.folder)

    def do_GET(self):
        if not self.path.startswith(SUB_PATH):
            return self.send_error(404)
        self.path = "/" + self.path.removeprefix(SUB_PATH)
        self.site.requests.append(self.path)
        if self.site.drops_html and self.path.endswith(".html"):
            self.send_response(308)
            self.send_header("Location", SUB_PATH + self.path[1:-5].removesuffix("index"))
            return self.end_headers()
        if self.site.missing and self.site.missing in self.path:
            return self.send_error(404)
        if self.site.cut_short and self.site.cut_short in self.path:
            content = Path(self.translate_path(self.path)).read_bytes()
            self.send_response(200)
            self.end_headers()
            return self.wfile.write(content[: len(content) // 2])
        return super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", self.site.cache_control)
        super().end_headers()

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 128  # or a burst of requests waits for TCP to try again


class Site:
    """Serves `folder` under a sub-path. Files named by `missing` or `cut_short` go wrong.

    With `drops_html` it redirects `index.html` to `/`, as Cloudflare Pages does.
    """

    def __init__(self, folder, cache_control="no-store"):
        self.folder, self.cache_control = folder, cache_control
        self.requests = []
        self.missing = self.cut_short = None
        self.drops_html = False
        self.server = Server(("127.0.0.1", 0), partial(Handler, self))
        self.server.handle_error = lambda *_: None  # a page that is closed hangs up
        self.origin = f"http://127.0.0.1:{self.server.server_port}"
        self.url = self.origin + SUB_PATH
        threading.Thread(target=partial(self.server.serve_forever, 0.05), daemon=True).start()

    def stop(self):
        self.server.shutdown()
        self.server.server_close()


def next_version(dist, folder, name):
    """A new version of the site, that differs in its page alone."""

    def digest(path):
        return base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()

    shutil.copytree(dist, folder, ignore=shutil.ignore_patterns("horsepath*.html"))
    page, worker = folder / "index.html", folder / "sw.js"
    page.write_bytes(page.read_bytes().replace(b"<body>", f'<body data-version="{name}">'.encode()))
    worker.write_text(worker.read_text().replace(digest(dist / "index.html"), digest(page)))
    return folder
