import gc

import pytest

pytest.register_assert_rewrite("machines")

try:
    from hypothesis import settings
except ImportError:  # inside Pyodide, where only the tests that do without it are run
    pass
else:
    settings.register_profile(
        "seeded", derandomize=True, deadline=None, database=None, max_examples=150
    )
    settings.load_profile("seeded")


def pytest_collection_finish():
    """Spare the garbage collector its many walks over pytest's objects and a search's states."""
    gc.freeze()
    gc.set_threshold(100_000)
