"""Runs inside Pyodide during the build, after the imports of the runner of users' programs."""

import marshal
import sys
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from zipfile import ZipFile, ZipInfo

UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)  # a .pyc that is never compared to a source


def full_stdlib() -> bytes:
    """Returns Pyodide's library with the loaded modules compiled. It is gzipped later."""
    loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
    path = next(each for each in sys.path if each.endswith(".zip"))
    with ZipFile(path) as stock, ZipFile(file := BytesIO(), "w") as archive:
        for name in stock.namelist():
            content = stock.read(name)
            if f"{path}/{name}" in loaded:
                level = 0 if "pyodide" in name else 2  # Only Pyodide reads its own docstrings.
                code = compile(content, f"{path}/{name}", "exec", dont_inherit=True, optimize=level)
                name, content = f"{name}c", MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code)
            archive.writestr(ZipInfo(name), content)
    return file.getvalue()
