"""The register of a class, which has one submission for each student."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from posixpath import commonpath
from typing import NamedTuple, NotRequired, TypedDict

from horsepath.errors import InputError, Note
from horsepath.programs.classes.marking import students
from horsepath.programs.classes.marking.contents import UnreadUpload, natural_key, read_files
from horsepath.programs.classes.marking.exports import TEST_RUN, read_exports
from horsepath.programs.classes.marking.programs import chosen_program
from horsepath.work import Work


class Submission(TypedDict):
    """The work that is marked for a student. If there is no `code` to run, `why` says why."""

    student: str
    file: str
    code: str | None
    why: NotRequired[Note]
    attempts: int
    others: list[str]
    """Other programs that the student handed in with it, which are not marked."""
    groups: list[str]
    notes: list[Note]
    """`attempts` and `others` in words, where they are worth telling."""


class Register(NamedTuple):
    """The submissions for one `problem`. If that is None, the teacher must choose one first."""

    problems: dict[str, int]
    """The problems in a judge's export, each with the number of students who tried it."""
    problem: str | None
    submissions: list[Submission]
    passed_over: list[str]
    """The name of every file that is not part of a submission."""


def read_register(
    handed: Iterable[UnreadUpload], wanted: str = "", known: Sequence[Submission] = ()
) -> Work[Register]:
    """Sorts files by student, for the `wanted` problem. The `known` students keep their places."""
    files, seen = [], Counter[str]()
    for file in read_files(handed):
        seen[file.path] += 1
        path = file.path if seen[file.path] == 1 else f"{file.path} ({seen[file.path]})"
        files.append(file._replace(path=path))
        yield None
    files.sort(key=lambda file: natural_key(file.path))
    exported, loose = read_exports(files)
    if not (hand_ins := [*exported, *students.sorted_by_student(loose)]):
        raise InputError("class_empty")
    tried = Counter(problem for problem, _ in {(each.problem, each.student) for each in exported})
    names = sorted(tried.keys() - {"", TEST_RUN}, key=natural_key)
    problems = {name: tried[name] for name in names}
    if wanted:  # Hydro's problem P7 may be asked for as 7.
        names = [name for name in names if name.upper() in (wanted.upper(), f"P{wanted}")][:1]
    if problems and len(names) != 1:
        return Register(problems, None, [], [])
    problem = "".join(names)
    paths = [file.path for file in files if file.kind != "log"]
    return Register(problems, problem, *_submissions(hand_ins, problem, paths, known))


def _submissions(
    hand_ins: list[students.HandIn], problem: str, paths: list[str], known: Sequence[Submission]
) -> tuple[list[Submission], list[str]]:
    """Returns each student's last attempt at `problem`, and those `paths` that are in none."""
    shared = commonpath([each.above for each in hand_ins]) + "/"
    batches, used = defaultdict(list), set[str]()
    by_student = defaultdict(list)  # Only a judge's export has several attempts of one student.
    for place, each in enumerate(hand_ins):
        by_student[(each.student, each.files[0].batch) if each.problem else place].append(each)
    for attempts in by_student.values():
        own = [each for each in attempts if each.problem in ("", problem)]
        last = (own or attempts)[-1]
        main, code, parts, others = chosen_program(last.files)
        used.update(file.path for file in parts if own)
        submission = Submission(
            student=last.student,
            file=main.path.removeprefix(shared),
            code=code if own else None,
            attempts=len(own),
            others=[file.path.removeprefix(shared) for file in others],
            groups=sorted(last.groups),
            notes=[],
        )
        if submission["code"] is None:
            submission["why"] = main.why if own else Note("handed_other_problem", problem=problem)
        is_late = students.is_late(last.above.removeprefix(shared))
        batches[max(file.batch for file in last.files), is_late].append(submission)
    found = [*known]
    for batch in sorted(batches):
        _add(found, batches[batch])
    found[len(known) :] = sorted(found[len(known) :], key=lambda each: natural_key(each["file"]))
    for submission in found:
        count, files = submission["attempts"], submission["others"]
        submission["notes"] = [Note("class_attempts", count=count)] if count > 1 else []
        submission["notes"] += [Note("class_other_programs", files=files)] if files else []
    return found, [path.removeprefix(shared) for path in paths if path not in used]


def _add(submissions: list[Submission], batch: Sequence[Submission]) -> None:
    """Adds a batch. A student who is surely in the register already gets no second row."""
    earlier = dict(enumerate(submissions))
    for new in batch:
        same = [place for place, old in earlier.items() if _is_same_student(old, new)]
        if len(same) == 1:
            submissions[same[0]] = _merged(earlier.pop(same[0]), new)
        else:
            submissions.append(new)


def _is_same_student(old: Submission, new: Submission) -> bool:
    fewer, more = sorted(({*old["groups"]}, {*new["groups"]}), key=len)
    return fewer <= more and students.is_same_person(old["student"], new["student"])


def _merged(old: Submission, new: Submission) -> Submission:
    """Returns what is marked when `new` follows `old`. A document does not replace a program."""
    if new["code"] is None and (old["code"] is not None or not new["attempts"]):
        return old
    # A judge's later export holds the earlier attempts again.
    is_repeated = new["attempts"] > 1 or new["code"] == old["code"]
    attempts = (max if is_repeated else sum)([old["attempts"], new["attempts"]])
    return {**new, "student": old["student"], "groups": old["groups"], "attempts": attempts}
