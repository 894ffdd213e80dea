"""The student's program with some edits, built as a judge would build it."""

import re
from collections.abc import Sequence

from horsepath.programs.fixing.edits import Edit
from horsepath.programs.fixing.effort import Effort
from horsepath.programs.fixing.probes import Probe, nearness
from horsepath.programs.source.splices import Splice, before_splices, spliced
from horsepath.programs.source.tree import Tree
from horsepath.programs.testing.checks import faults_on
from horsepath.programs.testing.inputs import Input
from horsepath.programs.testing.subject import Subject
from horsepath.programs.testing.trials import Trial, Trials
from horsepath.programs.toolchain.headers import header_of
from horsepath.work import Work

Edits = tuple[Edit, ...]
"""Edits of the original, in the order in which they were found."""

_BUILT_IN = "__builtin_"  # needs no header, so a variant can use it
_STOPPED = ("timeout", "runaway")


def with_header(edit: Edit, tree: Tree) -> Edit:
    """Returns `edit` as a student would write it: with an #include in place of `__builtin_`."""
    names = re.findall(rf"{_BUILT_IN}(\w+)", " ".join(each.text for each in edit.splices))
    header = header_of(names[0], tree.language) if names else None
    if not header:
        return edit
    includes = [each for each in tree.root.parts if each.kind == "preproc_include"]
    if not (above := [each for each in includes if each.end <= edit.splices[0].start]):
        return edit
    at = tree.line_starts[above[-1].line]
    splices = [each._replace(text=each.text.replace(_BUILT_IN, "")) for each in edit.splices]
    return edit._replace(splices=(*splices, Splice(at, at, f"#include <{header}>\n")))


def _splices_of(edits: Edits) -> list[Splice]:
    """Returns each splice once, since two edits may add the same #include."""
    return [*dict.fromkeys(splice for edit in edits for splice in edit.splices)]


class Builds:
    """Each is made once. `trials` are the original's, which is `failing` on one input."""

    def __init__(self, trials: Trials, failing: Trial) -> None:
        assert trials.subject.program
        self.trials, self.failing, self.original = trials, failing, trials.subject.program
        self.language = self.original.tree.language
        self.effort = Effort(self.language)
        self._built: dict[str, Trials | None] = {self.original.tree.text: trials}
        self._done: dict[tuple[Trials, str], Trial] = {}
        self._ruled_out: set[frozenset[Splice]] = set()

    def text_with(self, edits: Edits) -> str:
        """Returns the source with `edits`."""
        return spliced(self.original.tree.text, _splices_of(edits))

    def trials_with(self, edits: Edits) -> Work[Trials | None]:
        """Returns the trials of the program with `edits`; None if it cannot be built."""
        text = self.text_with(edits)
        if text not in self._built:
            self.effort.add_build()
            subject = Subject.of((yield from self.original.rebuilt(text)))
            self._built[text] = self.trials.of_another(subject) if subject.is_runnable else None
        return self._built[text]

    def scored(self, edits: Edits, probes: Sequence[Probe]) -> Work[tuple[float, Trial | None]]:
        """Returns the mean nearness over `probes`, and the first failure.

        The probes after a run that had to be stopped count as failed.
        """
        done = yield from self._tried(edits, probes, goes_on=self.language != "java")
        failing = next((each for each in done if each.failure), None)
        return sum(map(nearness, done)) / len(probes), failing

    def passes(self, edits: Edits, probes: Sequence[Probe]) -> Work[bool]:
        """Returns whether the program with `edits` passes all `probes`."""
        done = yield from self._tried(edits, probes, goes_on=False)
        return not done[-1].failure

    def rule_out(self, edits: Edits) -> None:
        """Notes that `edits` are not enough, so that `needed` spends no build on them."""
        self._ruled_out.add(frozenset(_splices_of(edits)))

    def needed(self, edits: Edits, probes: Sequence[Probe]) -> Work[Edits]:
        """Returns `edits` less any without which the program still passes.

        A table with a wrong move is wrong whatever the probes show, so its edit always stays.
        """
        for edit in [each for each in edits if each.cause.note.code != "edit_move_table"]:
            fewer = tuple(each for each in edits if each is not edit)
            if fewer and (yield from self._are_enough(fewer, probes, must_be_clean=edit.is_alone)):
                edits = fewer
        return edits

    def _are_enough(self, edits: Edits, probes: Sequence[Probe], must_be_clean: bool) -> Work[bool]:
        """An array that is too small may pass by luck, so its faults can be asked for too."""
        given = self.failing.input
        if frozenset(_splices_of(edits)) in self._ruled_out:
            return False
        if not (yield from self.passes(edits, [Probe(given, 0), *probes])):
            return False
        trials = self._built[self.text_with(edits)]
        return not (must_be_clean and trials and (yield from faults_on(trials, given)))

    def rebased(self, edit: Edit, earlier: Edits, edited: Tree) -> Edit | None:
        """Returns an edit of `edited` as one of the original; None if it touches new text."""
        if not earlier:
            return edit
        made = _splices_of(earlier)
        splices = [moved for each in edit.splices if (moved := before_splices(each, made))]
        if len(splices) < len(edit.splices):
            return None
        line_end = edited.line_starts[edit.cause.line or 1] - 1
        place = before_splices(Splice(line_end, line_end, ""), made) or splices[0]
        cause = edit.cause.on_line(self.original.tree.line_at(place.start))
        return edit._replace(splices=tuple(splices), cause=cause)

    def _tried(self, edits: Edits, probes: Sequence[Probe], goes_on: bool) -> Work[list[Trial]]:
        trials, done = (yield from self.trials_with(edits)), list[Trial]()
        if trials is None:
            return [self.failing._replace(failure="crash")]
        for probe in probes:
            done.append(trial := (yield from self._trial(trials, probe.input)))
            if trial.failure in _STOPPED or (trial.failure and not goes_on):
                break
        return done

    def _trial(self, trials: Trials, given: Input) -> Work[Trial]:
        """Unlike `trials`, this also remembers a run that its short limit stopped."""
        if (key := (trials, given.text)) not in self._done:
            self._done[key] = yield from trials.of(given, 2 * trials.short_limit)
            self.effort.add_run(is_stopped=self._done[key].failure in _STOPPED)
        return self._done[key]
