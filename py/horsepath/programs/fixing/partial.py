"""Whether edits that leave a program wrong have fixed one of its bugs, and are not just lucky."""

from __future__ import annotations

from collections.abc import Sequence

from horsepath.programs.fixing.builds import Builds, Edits
from horsepath.programs.fixing.probes import Probe
from horsepath.programs.fixing.proving import Proof
from horsepath.programs.testing.checks import faults_on
from horsepath.work import Work

__all__ = ["progress_with"]

_MOST_RARE = 2.6
_FEWEST_GAINED, _SHARE_GAINED = 2, 0.3  # different answers: in all, and for each probe that fails


def progress_with(edits: Edits, builds: Builds, probes: Sequence[Probe]) -> Work[Proof | None]:
    """Returns how far `edits` get, if they are likely ones that fix much and break nothing."""
    is_likely = all(edit.rarity <= _MOST_RARE for edit in edits)
    if not (is_likely and (trials := (yield from builds.trials_with(edits)))):
        return None
    gained, failing = set[str](), []
    for probe in probes:
        before = yield from builds.trials.of(probe.input, trials.short_limit)
        after = yield from trials.of(probe.input, trials.short_limit)
        if after.failure == "timeout" or (after.failure and not before.failure):
            return None
        if after.failure:
            failing.append(after)
        elif before.failure:
            gained.add(probe.input.solution.output)
    if not failing or len(gained) < max(_FEWEST_GAINED, _SHARE_GAINED * len(failing)):
        return None
    old_faults = yield from faults_on(builds.trials, builds.failing.input)
    if len((yield from faults_on(trials, builds.failing.input))) > len(old_faults):
        return None
    return Proof(len(probes) - len(failing), failing[0])
