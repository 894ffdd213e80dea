"""Building and testing a student's program in this process, on any `Machine`."""

from functools import cache
from pathlib import Path

from horsepath import find_problem
from horsepath.programs.source.languages import Source, language_of
from horsepath.programs.stress import stress_work
from horsepath.programs.testing.inputs import Inputs
from horsepath.programs.testing.subject import Subject
from horsepath.programs.toolchain.building import build
from horsepath.work import finish

PROGRAMS = Path(__file__).parent / "programs"


def compiled(machine, language, text, problem=None):
    return finish(build(Source(language, text), machine, problem))


def built(machine, language, text, problem=None):
    program = compiled(machine, language, text, problem)
    assert program.handle is not None, program.log
    return program


def changed(name, changes):
    """The right program with this name, after each old text is replaced by the new."""
    text = (PROGRAMS / "right" / name).read_text("utf-8")
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    return text


@cache
def _inputs_of(key):
    return Inputs(find_problem(key), rounds=8)


def report_on(machine, key, text, **options):
    inputs = _inputs_of(key)
    subject = Subject.of(compiled(machine, language_of(text), text, inputs.problem))
    return finish(stress_work(inputs.problem, subject, inputs=inputs, **options))


def kinds(causes):
    return [cause.kind for cause in causes]


def said(report):
    return " ".join(cause.note.text("en", report.naming) for cause in report.causes)
