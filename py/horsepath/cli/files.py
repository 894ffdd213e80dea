"""Writing files so that a full disk or an interruption leaves nothing half done.

Every file that the command line writes for the user goes through `write_files`.
"""

import os
import shutil
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from horsepath.errors import InputError

__all__ = ["require_writable", "write_files"]


def require_writable(path: Path, overwrite: bool) -> None:
    """Raise an `InputError` if writing to `path` would replace something that must stay."""
    if os.path.lexists(path) and not overwrite:
        raise InputError("file_exists", path=path)
    if os.path.exists(path) and not os.path.isfile(path):
        raise InputError("not_a_plain_file", path=path)


def write_files(files: Mapping[Path, bytes], overwrite: bool) -> None:
    """Write all of `files`, or none: each is written beside its place, and then all are renamed.

    A file that is replaced keeps its permissions, and a link keeps pointing to it.
    """
    for path in files:
        require_writable(path, overwrite)
    targets = {path: Path(os.path.realpath(path)) for path in files}
    parents = {folder for target in targets.values() for folder in target.parents}
    new_folders = [folder for folder in parents if not os.path.exists(folder)]
    try:
        with ExitStack() as stack:
            drafts = {}
            for path, target in targets.items():
                target.parent.mkdir(parents=True, exist_ok=True)
                aside = TemporaryDirectory(prefix=".horsepath-", dir=target.parent)
                drafts[path] = Path(stack.enter_context(aside), target.name)
                with drafts[path].open("wb") as draft:
                    draft.write(files[path])
                    draft.flush()
                    os.fsync(draft.fileno())  # Some disks report only now that they are full.
                if target.exists():
                    shutil.copymode(target, drafts[path])
            for path, target in targets.items():
                drafts[path].replace(target)
    except OSError as error:
        for folder in sorted(new_folders, reverse=True):
            with suppress(OSError):
                folder.rmdir()
        raise InputError("cannot_write", path=path, why=error.strerror) from None
