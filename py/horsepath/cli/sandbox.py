"""Running other people's code under bubblewrap, away from the network and the user's files."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

import horsepath

_SYSTEM = "/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"
_SETTINGS = "/etc/alternatives", "/etc/ld.so.cache"
_TOOL_PARTS = "bin", "conf", "include", "lib", "lib64", "libexec", "pyvenv.cfg"
_SCRATCH_BYTES, _FILE_BYTES = 64 << 20, 256 << 20
_PROCESSES = 64  # threads count too, and Java starts about twenty
_NOBODY = 65534


@cache
def find_bwrap() -> str | None:
    """Returns the path of bubblewrap, if it is installed and this system lets it work."""
    if sys.platform != "linux" or not (bwrap := shutil.which("bwrap")):
        return None
    command = sandboxed(bwrap, ["true"], None, [], {}, False)
    works = subprocess.run(command, capture_output=True, check=False).returncode == 0
    return bwrap if works else None


def sandboxed(
    bwrap: str,
    command: Sequence[str],
    folder: Path | None,
    readable: Iterable[Path],
    environment: Mapping[str, str],
    is_building: bool,
) -> list[str]:
    """Returns `command` in a sandbox, where it sees the system's tools and a small /tmp of its own.

    It also sees `folder`, which it may write only if it `is_building`.
    """
    words = [bwrap, "--die-with-parent", "--clearenv", "--cap-drop", "ALL"]
    words += [f"--unshare-{each}" for each in ("net", "pid", "ipc", "uts", "cgroup-try")]
    words += ["--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev"]
    words += ["--perms", "1777", "--size", str(_SCRATCH_BYTES), "--tmpfs", "/tmp"]
    tools = [*_installation_of(command[0]), *Path("/etc").glob("java*")]
    shown = [path for path in (*map(Path, _SYSTEM + _SETTINGS), *tools) if path.exists()]
    for path in dict.fromkeys([*shown, *readable]):
        words += _mounting(path, "--ro-bind")
    # With the solver in reach, a Python program could ask it for the answers.
    solver = Path(horsepath.__file__).parent
    if any(solver.is_relative_to(path) for path in shown):
        words += ["--size", "4096", "--tmpfs", str(solver)]
    if folder:
        words += _mounting(folder, "--bind" if is_building else "--ro-bind")
    for name, value in {"PATH": "/usr/local/bin:/usr/bin:/bin", **environment}.items():
        words += ["--setenv", name, value]
    words += ["--remount-ro", "/", "--chdir", str(folder) if is_building else "/tmp"]
    limits = ["prlimit", f"--nproc={_PROCESSES}", f"--fsize={_FILE_BYTES}"]
    return [*words, *_as_nobody(), *limits, *command]


def _as_nobody() -> list[str]:
    """No limit on processes holds for root. A user namespace gives each run its own count."""
    if os.geteuid() != 0:
        return ["--unshare-user"]
    rights = ["--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"]
    user = [f"--reuid={_NOBODY}", f"--regid={_NOBODY}", "--clear-groups"]
    return [*rights, "setpriv", *user, "unshare", "--user"]


def _mounting(path: Path, how: str) -> list[str]:
    return ["--perms", "755", "--dir", str(path.parent), how, str(path), str(path)]


def _installation_of(tool: str) -> list[Path]:
    """Returns the folders of a compiler or an interpreter that is installed outside /usr."""
    prefixes = [Path(tool).parent.parent, Path(tool).resolve().parent.parent]
    is_tool = Path(tool).parent.name == "bin"
    outside = [each for each in prefixes if is_tool and each not in (Path("/"), Path("/usr"))]
    return [prefix / part for prefix in outside for part in _TOOL_PARTS]
