"""Finding the files under a path, and writing files so that none is ever left half done."""

import errno
import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from io import FileIO
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory

from horsepath.errors import InputError
from horsepath.programs.classes.marking.contents import UnreadUpload


def files_under(paths: Sequence[str], results: str | None) -> Iterator[UnreadUpload]:
    """Yields the files, except the `results` of an earlier run. A link to a folder is skipped."""

    def refuse(error: OSError) -> None:
        raise InputError("cannot_read", path=error.filename, why=error.strerror)

    for given in paths:
        if not Path(given).exists():
            raise InputError("cannot_read", path=given, why=os.strerror(errno.ENOENT))
    roots = list(dict.fromkeys(Path(os.path.abspath(path)) for path in paths))
    left_out = Path(os.path.abspath(results)) if results else None
    levels = zip(*((root if root.is_dir() else root.parent).parts for root in roots), strict=False)
    above = len([*takewhile(lambda names: len({*names}) == 1, levels)])
    for batch, root in enumerate(roots):
        # The common folder may have a student's name. With a dot, its files would count as hidden.
        top = root.parts[above - 1].lstrip(".") if above > 1 else ""
        walk = os.walk(root, onerror=refuse)
        found = (Path(folder, name) for folder, _, names in walk for name in names)
        for path in found if root.is_dir() else [root]:
            if path.is_file() and path != left_out:
                name = Path(top, *path.parts[above:]).as_posix()
                yield UnreadUpload(name, path.stat().st_size, partial(FileIO, path), batch)


def require_writable(path: Path, overwrite: bool) -> None:
    """Raises an `InputError` if writing to `path` would replace something that must stay."""
    if os.path.lexists(path) and not overwrite:
        raise InputError("file_exists", path=path)
    if os.path.exists(path) and not os.path.isfile(path):
        raise InputError("not_a_plain_file", path=path)


def write_files(files: Mapping[Path, bytes], overwrite: bool) -> None:
    """Writes all of `files`, or none: each is written beside its place, and then all are renamed.

    A file that is replaced keeps its permissions, and a link keeps pointing to it.
    """
    for path in files:
        require_writable(path, overwrite)
    targets = {path: Path(os.path.realpath(path)) for path in files}
    parents = {folder for target in targets.values() for folder in target.parents}
    new_folders = [folder for folder in parents if not os.path.exists(folder)]
    try:
        with ExitStack() as stack:
            temporary = {}
            for path, target in targets.items():
                target.parent.mkdir(parents=True, exist_ok=True)
                beside = TemporaryDirectory(prefix=".horsepath-", dir=target.parent)
                temporary[path] = Path(stack.enter_context(beside), target.name)
                with temporary[path].open("wb") as file:
                    file.write(files[path])
                    file.flush()
                    os.fsync(file.fileno())  # Some disks report only now that they are full.
                if target.exists():
                    shutil.copymode(target, temporary[path])
            for path, target in targets.items():
                temporary[path].replace(target)
    except OSError as error:
        for folder in sorted(new_folders, reverse=True):
            with suppress(OSError):
                folder.rmdir()
        raise InputError("cannot_write", path=path, why=error.strerror) from None
