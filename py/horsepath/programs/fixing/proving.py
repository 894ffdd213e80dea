"""The test of a fix: built plainly, it must pass every input and fresh ones, and be clean."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import count
from typing import NamedTuple

from horsepath.errors import Note
from horsepath.programs.report import Change, Fix
from horsepath.programs.source.files import place_text
from horsepath.programs.testing.checks import first_faults
from horsepath.programs.testing.inputs import Input, Inputs
from horsepath.programs.testing.trials import Trial, Trials
from horsepath.programs.tracing.faults import Fault
from horsepath.work import Work

_MOST_INCONCLUSIVE = 2


class Proof(NamedTuple):
    """How many inputs a program `passed`, before the first that it fails or has a fault on."""

    passed: int
    failing: Trial | None = None
    faults: Sequence[Fault] = ()
    is_inconclusive: bool = False

    def as_fix(self, original: str, fixed: str) -> Fix:
        """Returns the fix that changes one source into the other, of which this is the proof."""
        changes, still_fails = changes_between(original, fixed), self.failing
        if still_fails is None:
            return Fix(fixed, changes, True, self.passed, Note("fix_complete", inputs=self.passed))
        code = "fix_inconclusive" if self.is_inconclusive else "fix_partial"
        note = Note(code, inputs=self.passed)
        if self.faults:
            note = Note("fix_unclean", inputs=self.passed, fault=self.faults[0].cause.sentence)
        return Fix(fixed, changes, False, self.passed, note, still_fails.input.text)


def proved(trials: Trials, inputs: Inputs, first: Sequence[Input]) -> Work[Proof]:
    """Tests the subject of `trials` on the inputs `first`, on all `inputs`, and on fresh ones."""
    passed, undecided = set[str](), list[Trial]()
    for each in Inputs.listed(trials.problem, first), inputs, inputs.fresh():
        for number in count():
            if not (given := (yield from each.get(number))) or len(undecided) == _MOST_INCONCLUSIVE:
                break
            trial = yield from trials.of(given)
            if trial.failure and not trial.inconclusive:
                return Proof(len(passed), trial)
            undecided += [trial] * bool(trial.failure)
            passed |= set() if trial.failure else {given.text}
    if undecided:
        return Proof(len(passed), undecided[0], is_inconclusive=True)
    if faults := (yield from first_faults(trials, inputs)):
        at_fault = yield from trials.of(faults[0][1])
        return Proof(len(passed), at_fault, [fault for fault, _ in faults])
    return Proof(len(passed))


def changes_between(original: str, fixed: str) -> list[Change]:
    """Returns the lines that differ.

    >>> changes_between("a\\nb\\nc", "a\\nB\\nc")
    [Change(line=2, before='b', after='B', place='')]
    """
    old, new = original.split("\n"), fixed.split("\n")
    return [
        Change(a + 1, "\n".join(old[a:b]), "\n".join(new[c:d]), place_text(original, a + 1))
        for tag, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
        if tag != "equal"
    ]
