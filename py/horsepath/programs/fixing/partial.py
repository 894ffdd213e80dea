"""Whether edits that leave a program wrong have fixed one of its bugs, and are not just lucky."""

from collections.abc import Sequence

from horsepath.programs.fixing.builds import Builds, Edits
from horsepath.programs.fixing.probes import Probe
from horsepath.programs.fixing.proving import Proof
from horsepath.programs.outputs import tokens
from horsepath.programs.testing.checks import faults_on
from horsepath.programs.testing.trials import Trial
from horsepath.work import Work

_MOST_RARE = 2.6
# Of the words that an edit puts right: the fewest that differ, the least for each that is still
# wrong, and the most that it may break for each, since some were right only by luck.
_FEWEST_GAINED, _SHARE_GAINED, _SHARE_BROKEN = 3, 0.3, 0.05


def progress_with(edits: Edits, builds: Builds, probes: Sequence[Probe]) -> Work[Proof | None]:
    """Returns how far `edits` get, if they are likely ones that fix much and break little."""
    is_likely = all(edit.rarity <= _MOST_RARE for edit in edits)
    if not (is_likely and (trials := (yield from builds.trials_with(edits)))):
        return None
    gained, broken, left, failing = list[str](), 0, 0, list[Trial]()
    for probe in probes:
        before = yield from builds.trials.of(probe.input, trials.short_limit)
        after = yield from trials.of(probe.input, trials.short_limit)
        if after.failure == "timeout":
            return None
        old, new = _wrong_words(before), _wrong_words(after)
        gained += [word for _, word in old - new]
        broken, left = broken + len(new - old), left + len(new)
        failing += [after] * bool(after.failure)
    fewest = 1 if all(edit.cause.kind == "layout" for edit in edits) else _FEWEST_GAINED
    is_much = len({*gained}) >= fewest and len(gained) >= _SHARE_GAINED * left
    if not (failing and is_much and broken <= _SHARE_BROKEN * len(gained)):
        return None
    old_faults = yield from faults_on(builds.trials, builds.failing.input)
    if len((yield from faults_on(trials, builds.failing.input))) > len(old_faults):
        return None
    return Proof(len(probes) - len(failing), failing[0])


def _wrong_words(trial: Trial) -> set[tuple[int, str]]:
    """Returns the expected words that the output lacks, each with its place."""
    expected = {*enumerate(tokens(trial.input.solution.output))}
    return expected - {*enumerate(tokens(trial.run.output))} if trial.failure else set()
