"""The Judge view's test data."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from horsepath.bridge.problems import problem_of
from horsepath.bridge.wire import File, Request
from horsepath.notation.text import integer, plain
from horsepath.programs.generating import generate_work
from horsepath.work import Work

__all__ = ["generate"]


def generate(request: Request) -> Work[File]:
    """Returns a teacher's set of test files, as a zip that `seed` determines."""
    seed = integer(plain(request["seed"]).strip() or "0")
    files = yield from generate_work(problem_of(request), seed)
    packed_files = BytesIO()
    with ZipFile(packed_files, "w") as archive:
        for number, file in enumerate(files, 1):
            for suffix, text in ("in", file.input), ("out", file.output):
                archive.writestr(ZipInfo(f"{number}.{suffix}"), text, ZIP_DEFLATED)
                yield None
    return File(packed_files.getvalue())
