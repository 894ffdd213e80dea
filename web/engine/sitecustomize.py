"""Python runs this as the solver's worker starts, before Pyodide sets itself up.

Pyodide imports an event loop, a package installer, and tools to run, inspect and trace source.
These take most of its start, and the solver needs none. So each is replaced by as much as the
pinned Pyodide asks of it. The user's own programs get the real ones.
"""

import sys
from collections import UserString
from importlib import import_module
from types import ModuleType, TracebackType

import parts  # noqa: F401  (it installs its importer)


def stand_in(name: str, **members: object) -> ModuleType:
    """Has `import name` find a module with just these members."""
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(members)
    return module


def nothing() -> None:
    """Does nothing."""


def print_exception(kind: type, error: BaseException, frames: TracebackType | None) -> None:
    """Prints where a bug happened. The worker has no source to quote."""
    while frames:
        code = frames.tb_frame.f_code
        print(f"{code.co_filename}:{frames.tb_lineno} in {code.co_name}", file=sys.stderr)
        frames = frames.tb_next
    print(f"{kind.__name__}: {error}", file=sys.stderr)


def eval_code(source: str, scope: dict[str, object] | None = None) -> object:
    """Pyodide sets itself up with lines such as "import builtins; builtins.__dict__"."""
    statements, _, value = source.rpartition("; ")
    exec(statements, scope)
    return eval(value, scope)


def from_inspect(member: str) -> object:
    """Pyodide takes one function. Whoever imports `inspect` after that gets the real module."""
    if member != "iscoroutinefunction":
        raise AttributeError(member)
    del sys.modules["inspect"]
    return lambda _: False


stand_in("traceback", print_exception=print_exception)
stand_in("_pyodide.docstring", get_cmeth_docstring=lambda _: "")
stand_in("_pyodide.jsbind", no_default=object(), default_signature=None)
stand_in("_pyodide._base", eval_code=eval_code, pyimport_impl=import_module)
stand_in("pyodide.code")
stand_in("inspect", __getattr__=from_inspect)
stand_in("asyncio", get_event_loop=nothing, ensure_future=nothing)
stand_in("pyodide.webloop", _initialize_event_loop=nothing)
folder = UserString("/lib")
stand_in(
    "pyodide._package_loader", SITE_PACKAGES=folder, DSO_DIR=folder, init_loaded_packages=nothing
)
