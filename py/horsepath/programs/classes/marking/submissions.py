"""The register of a class, which has one submission for each student."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from posixpath import commonpath
from typing import NamedTuple

from horsepath.errors import InputError, Note
from horsepath.programs.classes.marking.contents import natural_key, read_files
from horsepath.programs.classes.marking.exports import read_exports
from horsepath.programs.classes.marking.people import is_late, is_same_person
from horsepath.programs.classes.marking.programs import chosen_program
from horsepath.programs.classes.marking.students import HandIn, sorted_by_student
from horsepath.programs.classes.marking.unpacking import Handed
from horsepath.work import Work

__all__ = ["Delivery", "Register", "Submission", "read_delivery", "register_of"]

_TEST_RUN = "0"  # HUSTOJ's name for a run on the student's own input


class Submission(NamedTuple):
    """The work that is marked for a student. `content` is the program, or why there is none."""

    student: str
    file: str
    content: str | Note
    attempts: int = 1
    others: Sequence[str] = ()
    """Other programs that the student handed in with it, which are not marked."""
    groups: Sequence[str] = ()


class Delivery(NamedTuple):
    """The files that the teacher gave, by the student who handed them in."""

    hand_ins: Sequence[HandIn]
    paths: Sequence[str]

    @property
    def problems(self) -> dict[str, int]:
        """The problems in a judge's export, each with the number of students who tried it."""
        tried = Counter(problem for problem, _ in {(h.problem, h.student) for h in self.hand_ins})
        names = sorted(tried.keys() - {"", _TEST_RUN}, key=natural_key)
        return {name: tried[name] for name in names}

    def chosen(self, wanted: str) -> str | None:
        """Return the problem that `wanted` means, or None if the teacher must choose one."""
        names = [*self.problems]
        if not names or (len(names) == 1 and not wanted):
            return "".join(names)
        wanted = wanted.upper()
        return next((name for name in names if name.upper() in (wanted, f"P{wanted}")), None)


class Register(NamedTuple):
    """`passed_over` names every file that is no part of a submission."""

    submissions: list[Submission]
    passed_over: list[str]


def read_delivery(handed: Iterable[Handed]) -> Work[Delivery]:
    """Open the files and their zips, and sort what they hold by student."""
    files, seen = [], Counter[str]()
    for file in read_files(handed):
        seen[file.path] += 1
        path = file.path if seen[file.path] == 1 else f"{file.path} ({seen[file.path]})"
        files.append(file._replace(path=path))
        yield None
    files.sort(key=lambda file: natural_key(file.path))
    exported, loose = read_exports(files)
    if not (hand_ins := [*exported, *sorted_by_student(loose)]):
        raise InputError("class_empty")
    return Delivery(hand_ins, [file.path for file in files if file.kind != "log"])


def register_of(delivery: Delivery, problem: str, known: Sequence[Submission] = ()) -> Register:
    """Return the register for the judge's `problem`. The `known` students keep their places."""
    shared = commonpath([each.above for each in delivery.hand_ins])

    def shown(path: str) -> str:
        return path.removeprefix(f"{shared}/")

    found, used = defaultdict(list), set[str]()
    students = defaultdict(list)  # Only a judge's export has several attempts of one student.
    for place, each in enumerate(delivery.hand_ins):
        students[(each.student, each.files[0].batch) if each.problem else place].append(each)
    for attempts in students.values():
        own = [each for each in attempts if each.problem in ("", problem)]
        last = (own or attempts)[-1]
        main, content, parts, others = chosen_program(last.files)
        used.update(file.path for file in parts if own)
        submission = Submission(
            last.student,
            shown(main.path),
            content if own else Note("handed_other_problem", problem=problem),
            len(own),
            [shown(file.path) for file in others],
            sorted(last.groups),
        )
        found[max(file.batch for file in last.files), is_late(shown(last.above))].append(submission)
    submissions = [*known]
    for batch in sorted(found):
        _add(submissions, found[batch])
    by_name = sorted(submissions[len(known) :], key=lambda each: natural_key(each.file))
    passed_over = [shown(path) for path in delivery.paths if path not in used]
    return Register([*submissions[: len(known)], *by_name], passed_over)


def _add(submissions: list[Submission], batch: Sequence[Submission]) -> None:
    """Add a batch. A student who is surely in the register already gets no second row."""
    earlier = dict(enumerate(submissions))
    for new in batch:
        same = [place for place, old in earlier.items() if _is_same_student(old, new)]
        if len(same) == 1:
            submissions[same[0]] = _merged(earlier.pop(same[0]), new)
        else:
            submissions.append(new)


def _is_same_student(old: Submission, new: Submission) -> bool:
    fewer, more = sorted(({*old.groups}, {*new.groups}), key=len)
    return fewer <= more and is_same_person(old.student, new.student)


def _merged(old: Submission, new: Submission) -> Submission:
    """Return what is marked when `new` follows `old`. A report does not replace a program."""
    if isinstance(new.content, Note) and (isinstance(old.content, str) or not new.attempts):
        return old
    # A judge's later export holds the earlier attempts again.
    is_repeated = new.attempts > 1 or new.content == old.content
    attempts = max(old.attempts, new.attempts) if is_repeated else old.attempts + new.attempts
    return new._replace(student=old.student, groups=old.groups, attempts=attempts)
