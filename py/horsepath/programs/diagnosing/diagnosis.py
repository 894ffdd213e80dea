"""What is known about a failure before a fix is looked for, and how a fix adds to it."""

from collections.abc import Sequence
from typing import NamedTuple

from horsepath.errors import Note
from horsepath.programs.fixing.edits import Hints
from horsepath.programs.kinds import Cause
from horsepath.programs.mistakes import Mistake
from horsepath.programs.report import TableView

__all__ = ["MOST_CAUSES", "Diagnosis"]

MOST_CAUSES = 5
_PLAINER_THAN_EDITS = ("no_return", "portability", "too_slow")


class Diagnosis(NamedTuple):
    """`hints` are for the search for a fix, and are None where no small edit can help."""

    causes: Sequence[Cause] = ()
    warnings: Sequence[Cause] = ()
    table: TableView | None = None
    hints: Hints | None = Hints()
    symptom: Cause | None = None
    """The one of `causes` that says what a fix has to put right, if only one does."""
    mistake: Mistake | None = None
    steps: int = 0
    """How many the failing run took."""

    def with_edits(self, edits: Sequence[Cause], is_complete: bool) -> list[Cause]:
        """Returns the causes with those that a fix has shown, each before its symptoms."""
        causes = self.causes
        if is_complete:  # the edits explain the symptom, and whatever has no line
            causes = [each for each in causes if each.line and each is not self.symptom]
        if is_complete and self.symptom and len(edits) == 1:
            both = {"mistake": self.symptom.sentence, "edit": edits[0].sentence}
            edits = [Cause(self.symptom.kind, Note("explained", edits[0].line, **both))]
        if not is_complete:
            edits = [Cause(e.kind, Note("one_of_several", e.line, edit=e.sentence)) for e in edits]
        kinds = {*_PLAINER_THAN_EDITS, *(each.kind for each in edits)}
        seen = [each for each in causes if each.line and each.kind in kinds]
        distinct: dict[object, Cause] = {}
        for each in *seen, *edits, *causes:
            distinct.setdefault((each.kind, each.line), each)
        return [*distinct.values()][:MOST_CAUSES]
