"""The files that judges export, whose names say who handed in what, for which problem."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from posixpath import basename, dirname

from horsepath.programs.classes.marking.contents import Upload
from horsepath.programs.classes.marking.students import HandIn

TEST_RUN = "0"
"""The problem of a run on the student's own input, which HUSTOJ logs with a number of 0 or less."""

# Hydro's names hold the numbers of the user, the problem and the record, which grows with time.
_HYDRO = re.compile(r"(?:(.*)/)?(U[0-9]+)_(P[0-9]+)_R([0-9a-f]+)(?:_S[0-9]+@[0-9.]+)?\.")
# Moodle's hold the student's name and number, in a folder's name or before each file's.
_MOODLE = re.compile(r"(?:(.*)/)?([^/]+?)_([0-9]+)_assignsubmission_")
_QDUOJ = re.compile(r"(.+)_(?:([A-Za-z0-9-]+)\.txt|([A-Z])\.\w+)")
# HUSTOJ's one text holds every attempt in order, each between a heading and a line of dashes.
_HEADING = r"([^\s:]+):Problem(-?[0-9]+):[^\r\n]*(?:\r\n?|\n)"
_RULE = rf"(?:\r\n?|\n|(?<=[\r\n]))-{{54}}\s*(?={_HEADING}|\Z)"
_HUSTOJ = re.compile(rf"(?s){_HEADING}(.*?)(?:{_RULE}|\Z)")


def _hydro(files: Sequence[Upload]) -> Iterator[HandIn]:
    records = defaultdict(list)  # A record is several files if a zip was handed in.
    for file in files:
        if found := _HYDRO.match(file.path):
            above, student, problem, record = found.groups("")
            records[record.zfill(24), above, student, problem].append(file)
    for (_, above, student, problem), own in sorted(records.items()):
        yield HandIn(student, own, above, problem=problem)


def _moodle(files: Sequence[Upload]) -> Iterator[HandIn]:
    students = defaultdict(list)
    for file in files:
        if found := _MOODLE.match(file.path):
            students[found.groups("")].append(file)
    for (above, student, number), own in students.items():
        yield HandIn(student, own, above, frozenset([number]))


def _qduoj(files: Sequence[Upload]) -> Iterator[HandIn]:
    """Each file is USER_PROBLEM.txt. People write such names too, so a whole folder must agree."""
    folders = defaultdict(list)
    for file in files:
        if file.kind == "source" or file.path.endswith(".txt"):
            folders[dirname(file.path)].append((file, _QDUOJ.fullmatch(basename(file.path))))
    for above, own in folders.items():
        read = [HandIn(m[1], [file], above, problem=m[2] or m[3]) for file, m in own if m]
        students, problems = {each.student for each in read}, {each.problem for each in read}
        is_lettered = all(re.fullmatch("[A-Z]", problem) for problem in problems)
        is_repeated = len(students) < len(read) or len(problems) <= len(read) / 2
        is_text = all(file.path.endswith(".txt") for file, _ in own)
        if len(read) == len(own) and (is_repeated or (is_lettered and is_text)):
            yield from read


def _hustoj(log: Upload) -> Iterator[HandIn]:
    for student, problem, code, *_ in _HUSTOJ.findall(log.text):
        file = Upload(f"{log.path}/{student}", batch=log.batch).holding(code)
        name = problem if int(problem) > 0 else TEST_RUN
        yield HandIn(student, [file], dirname(log.path), problem=name)


def read_exports(files: Sequence[Upload]) -> tuple[list[HandIn], list[Upload]]:
    """Returns what the judges' exports hold, the earliest attempt first; and the other files."""
    found = [each for file in files if file.kind == "log" for each in _hustoj(file)]
    rest = [file for file in files if file.kind != "log"]
    for read in _hydro, _moodle, _qduoj:
        found += read([file for file in rest if file.kind != "clutter" or read is _moodle])
        taken = {file.path for each in found for file in each.files}
        rest = [file for file in rest if file.path not in taken]
    return found, rest
