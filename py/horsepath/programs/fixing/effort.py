"""What a search may spend. Costs are counted and not timed, so every machine finds the same fix."""

from typing import NamedTuple

from horsepath.programs.source.languages import Language

_IN_ALL = 40_000
_STOPPED_RUN = 1000
_A_CHARACTER = 1e-3  # of an output, to compare it with the right one


class _Costs(NamedTuple):
    """About the milliseconds that each takes on a desktop."""

    build: float
    run: float
    variant: float
    step: float


_COSTS = {
    "c": _Costs(200, 10, 0.6, 1e-5),
    "cpp": _Costs(1200, 10, 0.6, 2e-5),
    "python": _Costs(10, 40, 0.8, 3e-4),
    "java": _Costs(900, 200, 0, 0),
}


class Effort:
    """The account of one search."""

    def __init__(self, language: Language) -> None:
        self._costs, self._spent = _COSTS[language], 0.0

    @property
    def used(self) -> float:
        """The fraction that has been spent. It may pass 1."""
        return self._spent / _IN_ALL

    def add_build(self) -> None:
        """Counts a compile."""
        self._spent += self._costs.build

    def add_run(self, is_stopped: bool) -> None:
        """Counts the run of a plain build, which is stopped after about a second."""
        self._spent += _STOPPED_RUN if is_stopped else self._costs.run

    def add_wait(self, seconds: float) -> None:
        """Counts a run that only its limit of time ended."""
        self._spent += 1000 * seconds

    def add_variant(self, steps: int, printed: int) -> None:
        """Counts the run of a variant that took so many steps, and printed so many characters."""
        self._spent += self._costs.variant + steps * self._costs.step + printed * _A_CHARACTER

    def variants_in(self, share: float, steps: int) -> int:
        """Returns how many runs of so many steps cost that share of the whole."""
        return int(share * _IN_ALL / (self._costs.variant + steps * self._costs.step))
