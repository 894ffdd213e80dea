"""The register of a class: one submission for each student, from whatever files were handed in."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from posixpath import commonpath
from typing import NamedTuple

from horsepath.errors import InputError, Note
from horsepath.programs.classes.marking.contents import File, read_file
from horsepath.programs.classes.marking.exports import read_exports
from horsepath.programs.classes.marking.names import in_register_order
from horsepath.programs.classes.marking.people import is_late, is_same_person
from horsepath.programs.classes.marking.programs import chosen_program
from horsepath.programs.classes.marking.students import HandIn, sorted_by_student
from horsepath.programs.classes.marking.unpacking import Allowance, Handed, unpacked
from horsepath.work import Work

__all__ = ["Delivery", "Register", "Submission", "read_delivery", "register_of"]

_TRIAL_RUN = "0"


class Submission(NamedTuple):
    """What counts of one student's work. `content` is the program, or says why there is none."""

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
        names = sorted(tried.keys() - {"", _TRIAL_RUN}, key=in_register_order)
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
    for each, fault in unpacked(handed, Allowance()):
        file = File(each.path, "unreadable", why=fault) if fault else read_file(each)
        seen[file.path] += 1
        path = file.path if seen[file.path] == 1 else f"{file.path} ({seen[file.path]})"
        files.append(file._replace(path=path, batch=each.batch))
        yield None
    files.sort(key=lambda file: in_register_order(file.path))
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
    for attempts in _attempts(delivery.hand_ins):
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
    by_name = sorted(submissions[len(known) :], key=lambda each: in_register_order(each.file))
    passed_over = [shown(path) for path in delivery.paths if path not in used]
    return Register([*submissions[: len(known)], *by_name], passed_over)


def _attempts(hand_ins: Sequence[HandIn]) -> Iterator[list[HandIn]]:
    """Yield each student's attempts. Only a judge's export has more than one."""
    students = defaultdict(list)
    for place, each in enumerate(hand_ins):
        students[(each.student, each.files[0].batch) if each.problem else place].append(each)
    yield from students.values()


def _add(submissions: list[Submission], batch: Sequence[Submission]) -> None:
    """Add a batch. A student who is surely in the register already keeps their one row."""
    earlier = dict(enumerate(submissions))
    for new in batch:
        same = [place for place, old in earlier.items() if _is_same_student(old, new)]
        if len(same) == 1:
            submissions[same[0]] = _followed(earlier.pop(same[0]), new)
        else:
            submissions.append(new)


def _is_same_student(old: Submission, new: Submission) -> bool:
    fewer, more = sorted(({*old.groups}, {*new.groups}), key=len)
    return fewer <= more and is_same_person(old.student, new.student)


def _followed(old: Submission, new: Submission) -> Submission:
    """Return what counts once `new` has followed `old`. A report does not replace a program."""
    if isinstance(new.content, Note) and (isinstance(old.content, str) or not new.attempts):
        return old
    # A judge's later export holds the earlier attempts again.
    is_repeated = new.attempts > 1 or new.content == old.content
    attempts = max(old.attempts, new.attempts) if is_repeated else old.attempts + new.attempts
    return new._replace(student=old.student, groups=old.groups, attempts=attempts)
