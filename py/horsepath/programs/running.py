"""The Run button: one run on the user's own input, whether or not a judge would send it."""

from horsepath.errors import Note
from horsepath.judges.problem import Problem
from horsepath.judges.solving import solve_work
from horsepath.notation.pasted import read_pasted
from horsepath.programs.checking import OutputCheck
from horsepath.programs.labs.printouts import printouts_in
from horsepath.programs.report import Report
from horsepath.programs.testing.inputs import Input
from horsepath.programs.testing.subject import Subject
from horsepath.programs.testing.trials import Trials
from horsepath.programs.tracing.faults import ending_of
from horsepath.work import Work

_CONSOLE_SECONDS = 5


def try_input_work(problem: Problem, subject: Subject, text: str) -> Work[Report]:
    """Returns the verdict on one run. Headings that were pasted with `text` are left out."""
    solution = yield from solve_work(problem, text)
    typed = "".join(f"{line.text}\n" for line in (yield from read_pasted(text)).lines)
    given, trials = Input(typed, solution), Trials(problem, subject)
    trial = yield from trials.of(given)
    inconclusive = trial.inconclusive
    if trial.failure and not inconclusive and (wide := (yield from subject.widened())):
        again = yield from trials.of_another(wide).of(given)
        inconclusive = None if again.failure else Note("inconclusive_long")
    verdict = "undecided" if inconclusive else trial.failure or "passed"
    remarks = [inconclusive] if inconclusive else []
    if trial.failure and typed.split() != problem.written(solution.cases).split():
        remarks.append(Note("input_as_typed"))
    return Report(
        verdict,
        Note(f"run_{verdict}"),
        given.text,
        trial.run,
        (yield from trials.drawn(trial)),
        causes=[] if inconclusive else [*filter(None, [ending_of(trial.run, subject.program)])],
        warnings=subject.warnings,
        remarks=[*remarks, *solution.warnings],
        log=subject.program.log if subject.program else "",
        passed=not trial.failure,
        tried=1,
        solution=solution,
        source=subject.tree.text,
    )


def console_work(subject: Subject, text: str, has_ended: bool) -> Work[Report]:
    """Returns a run that no problem judges. Unless `text` `has_ended`, it may ask for more."""
    typed = text if text.endswith("\n") or not text else f"{text}\n"
    run = yield from subject.run(typed, _CONSOLE_SECONDS, not has_ended)
    note = Note(f"ran_{run.status}", seconds=round(run.seconds))
    causes = [*filter(None, [ending_of(run, subject.program)])]
    source = subject.tree.text
    return Report("undecided", note, typed, run, None, causes, subject.warnings, source=source)


def printed_tour(output: str) -> Work[OutputCheck | None]:
    """Returns the check of the first wrong tour in a console's `output`, or else of the last."""
    check = None
    for tour in printouts_in(output):
        check = yield from tour.drawn(tour.board)
        if check.verdict == "wrong":
            return check
    return check and check._replace(note=Note("lab_last_tour", what=check.note))
