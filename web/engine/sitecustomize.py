"""Python runs this as the solver's worker starts, before Pyodide sets itself up.

Pyodide imports an event loop, a package installer and the formatting of tracebacks, which take
over half of its start. The solver needs the last only after a bug, and the others never. So each
is replaced by as much as the pinned Pyodide asks of it. The user's own programs get the real ones.
"""

import gc
import sys
from collections import UserString
from importlib import import_module
from types import ModuleType


def stand_in(name: str, **members: object) -> ModuleType:
    """Have `import name` find a module with just these members."""
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(members)
    return module


def nothing() -> None:
    """What there is to do."""


def from_traceback(member: str) -> object:
    """A function of `traceback`, which imports the real module when it is first called."""
    if member.startswith("_"):
        raise AttributeError(member)

    def call(*arguments: object, **options: object) -> object:
        if sys.modules["traceback"] is deferred_traceback:
            del sys.modules["traceback"]
        return getattr(import_module("traceback"), member)(*arguments, **options)

    return call


deferred_traceback = stand_in("traceback", __getattr__=from_traceback)
stand_in("asyncio", get_event_loop=nothing, ensure_future=nothing)
stand_in("pyodide.webloop", _initialize_event_loop=nothing)
folder = UserString("/lib")
stand_in(
    "pyodide._package_loader", SITE_PACKAGES=folder, DSO_DIR=folder, init_loaded_packages=nothing
)

# The cycle collector would stop everything to walk a search's millions of objects, so the worker
# runs it only when there is nothing to do.
gc.disable()
