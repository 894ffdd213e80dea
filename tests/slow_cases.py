"""Marking only some cases of a test as slow, so that Pyodide still runs the others."""

import pytest


def slow_among(cases, slow):
    """Returns `cases` for `parametrize`, with the mark on those that are in `slow`."""
    return [pytest.param(case, marks=[pytest.mark.slow] * (case in slow)) for case in cases]
