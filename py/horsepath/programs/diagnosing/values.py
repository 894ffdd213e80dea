"""What the recorded run of a wrong answer shows: a wrong value, or the line that prints wrongly."""

from horsepath.errors import Note
from horsepath.programs.kinds import Cause
from horsepath.programs.report import TableView
from horsepath.programs.testing.recording import Recording
from horsepath.programs.testing.trials import Trial
from horsepath.programs.tracing.printing import line_of_difference, surplus_line

__all__ = ["first_wrong_value", "with_printing_line"]

_MOST_DRAWN = 2500  # squares


def first_wrong_value(
    failing: Trial, recording: Recording
) -> tuple[Cause, TableView | None] | None:
    """Returns the first wrong value or, where the table is right, the line that prints."""
    judged = [each for each in recording.tables if each.meaning]
    if not judged or recording.trial.failure not in ("wrong", "crash"):
        return None
    best = next((each for each in judged if each.first_wrong), judged[0])
    meaning, table, setting = best.meaning, best.placed.table, recording.setting
    assert meaning
    given, (actual, expected) = recording.trial.input, (meaning.actual, meaning.expected)
    square = (meaning.wrong.missing or meaning.wrong.write.square) if meaning.wrong else None
    view = TableView(table.title, given.text, setting.board, actual, expected, square)
    drawn = view if setting.board.area <= _MOST_DRAWN else None
    if note := best.first_wrong:
        return Cause("first_wrong", note), drawn
    asked = [setting.goal] if setting.goal else expected
    is_right = bool(expected) and all(max(actual.get(s, 0), 0) == expected.get(s, 0) for s in asked)
    holds_answer = not table.is_queue and (setting.prints_distances or setting.subject == "count")
    line = line_of_difference(recording.trace, given.solution.output, False)
    if is_right and holds_answer and line and failing.failure == "wrong":
        code = "cell_is_right" if setting.goal else "table_is_right"
        return Cause("printing", Note(code, line, name=table.title)), drawn
    return None


def with_printing_line(symptom: Cause, failing: Trial, recording: Recording) -> Cause:
    """Returns a fault of wording with the line that printed it, and any other as it is."""
    trace, expected = recording.trace, recording.trial.input.solution.output
    if symptom.kind == "exit_status":
        return symptom.on_line(trace.last_line or None)
    if symptom.kind == "prompt" and (surplus := surplus_line(trace, expected)):
        return symptom.on_line(surplus[0])
    if symptom.kind in ("prompt", "layout", "unreachable"):
        return symptom.on_line(line_of_difference(trace, expected, failing.failure == "layout"))
    return symptom
