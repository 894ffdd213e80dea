"""Failures that may be this machine's fault, and not the program's."""

import re

from horsepath.errors import Note
from horsepath.programs.source.splices import spliced
from horsepath.programs.testing.subject import Subject
from horsepath.programs.testing.trials import Trial, Trials
from horsepath.work import Work

_SURELY_SENT = 20  # cases in one input, where the judge does not say how many it sends
_LACKING = re.compile(r"ModuleNotFoundError: No module named '(\w+)")


def doubt_about(trials: Trials, trial: Trial) -> Note | None:
    """Returns why a judge might accept the program on this input after all, if one might."""
    status, cases, problem = trial.run.status, trial.cases, trials.problem
    if trial.doubt:
        return trial.doubt
    if trials.subject.program and (module := _LACKING.search(trial.run.errors)):
        return Note("doubt_module", name=module[1])
    if status not in ("timeout", "stack", "memory") or (status == "timeout" and trial.has_answered):
        return None
    if status == "timeout" and problem.cases.most is None and len(cases) > _SURELY_SENT:
        return None if trials.seconds else Note("doubt_cases", count=len(cases))
    is_long_count = problem.question.name == "count-tours" and not trials.is_light(cases)
    if status == "timeout" and is_long_count and trials.subject.language == "python":
        return None if trials.seconds else Note("doubt_python")
    if trial.counted or not trials.subject.is_in_browser:
        return None
    if trials.is_light(cases) and (len(cases) == 1 or status == "stack"):
        return None
    if status == "timeout":
        return Note("doubt_time", seconds=trials.limit(cases))
    return Note(f"doubt_{status}")


def widened(trials: Trials) -> Work[Trials | None]:
    """Returns the trials of the program with 64 bits in a `long`, if here its `long` has 32."""
    program = trials.subject.program
    if not (program and program.is_c and trials.subject.is_in_browser):
        return None
    tree = program.tree
    types = [
        each for each in tree.find("sized_type_specifier") if each.text.split().count("long") == 1
    ]
    splices = [
        t.replaced(t.text.replace("long", "long long")) for t in types if "double" not in t.text
    ]
    for text in tree.find("string_literal") if splices else ():
        splices.append(text.replaced(text.text.replace("%ld", "%lld").replace("%lu", "%llu")))
    wide = (yield from program.rebuilt(spliced(tree.text, splices))) if splices else None
    return trials.of_another(Subject.of(wide)) if wide and wide.handle is not None else None
