"""How often a student's program gets its verdict, its line and its fix, and how long that takes.

The programs are those in programs/, or in the folder that HORSEPATH_STUDENTS names.
"""

import csv
import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from timing import heading, line

from horsepath import check_output, find_problem, generate
from horsepath.cli.compilers import NativeMachine
from horsepath.cli.stress import program_at
from horsepath.programs.report import Report
from horsepath.programs.source.files import place_of, split
from horsepath.programs.source.languages import Source, language_of
from horsepath.programs.stress import stress_work
from horsepath.programs.testing.subject import Subject
from horsepath.programs.toolchain.building import build_guessed
from horsepath.work import done, finish

FOLDER = Path(os.environ.get("HORSEPATH_STUDENTS", Path(__file__).parent / "programs"))
OWN_SHAPES = "lab", "leetcode", "files"
AT_ONCE, OTHER_SEED = 2, 99
SANITIZERS = "-O2", "-w", "-fsanitize=address,undefined", "-fno-sanitize-recover=undefined"


class Tested(NamedTuple):
    """A report, with the seconds until it had its causes and until it was complete."""

    report: Report
    to_causes: float
    to_end: float


class Result(NamedTuple):
    name: str
    group: str
    faulty_lines: set[str]
    key: str
    language: str
    tested: Tested

    @property
    def report(self):
        return self.tested.report

    @property
    def is_caught(self):
        return self.report.verdict not in ("passed", "undecided")

    @property
    def named_lines(self):
        """The lines that the report names, in its order, written as index.tsv writes them."""
        causes = [*self.report.causes, *self.report.warnings]
        places = [place_of(self.report.source, cause.line) for cause in causes if cause.line]
        return [*dict.fromkeys(f"{file}:{number}".lstrip(":") for file, number in places)]

    @property
    def is_located(self):
        return bool(self.faulty_lines.intersection(self.named_lines[:3]))

    @property
    def has_remedy(self):
        kinds = {cause.kind for cause in (*self.report.causes, *self.report.warnings)}
        return self.is_located and bool(self.report.fix or kinds & {"too_slow", "endless"})

    @property
    def is_fixed(self):
        return bool(self.report.fix and self.report.fix.is_complete)


def tested(key, source, seed=0):
    """What `horsepath stress` does, from a cold start."""
    problem, began, diagnosed = find_problem(key), perf_counter(), []

    def note_time(report):
        diagnosed.extend([perf_counter()] * report.is_seeking_fix)
        return done(None)

    with NativeMachine() as machine:
        subject = Subject.of(finish(build_guessed(source, machine, problem)))
        report = finish(stress_work(problem, subject, seed=seed, on_report=note_time))
    ended = perf_counter()
    report = report._replace(solution=None, check=None, table=None)  # which cannot be pickled
    return Tested(report, min([*diagnosed, ended]) - began, ended - began)


def result_of(row, folder=FOLDER):
    name, text = program_at(str(folder / row["file"]))
    key, language = row["file"].partition("_")[0], language_of(text, name)
    lines = set(row["lines"].replace("|", " ").split())
    test = tested(key, Source(language, text))
    result = Result(row["file"], row["group"], lines, key, language, test)
    marks = ["located"] * result.is_located + ["fixed"] * result.is_fixed
    times = f"{test.to_causes:.1f} {test.to_end:.1f} s"
    words = row["group"], row["file"], test.report.verdict, result.named_lines, *marks, times
    print(*words, file=sys.stderr, flush=True)
    return result


def passes_without_us(result):
    """Whether the fixed program is right on other inputs, as gcc's sanitizers or Python run it.

    It is None for a program that needs our dialogue, our driver or another compiler's headers.
    """
    if result.key.startswith(("lab", "lc")):
        return None
    files = split(Source(result.language, result.report.fix.source))
    with TemporaryDirectory() as folder:
        for name, text in files.items():
            Path(folder, name).write_text(text, "utf-8")
        command = [sys.executable, next(iter(files))]
        if result.language != "python":
            compiler, command = {"c": "gcc", "cpp": "g++"}[result.language], ["./a.out"]
            sources = [name for name in files if not name.endswith(".h")]
            building = [compiler, *SANITIZERS, *sources, "-lm"]
            if subprocess.run(building, cwd=folder, capture_output=True).returncode:
                return None
        command = ["sh", "-c", 'ulimit -s 262144; exec timeout 120 "$@"', "sh", *command]
        options = {"capture_output": True, "text": True, "env": {"ASAN_OPTIONS": "detect_leaks=0"}}
        for file in generate(result.key, OTHER_SEED):
            run = subprocess.run(command, input=file.input, cwd=folder, **options)
            if (
                run.returncode
                or check_output(result.key, file.input, run.stdout).verdict != "right"
            ):
                print("A fix fails:", result.name, run.stderr[:300], file=sys.stderr)
                return False
    return True


def share(what, results, is_counted, target=None):
    """Prints a row. A `target` of 0 is the most that is allowed, and any other the least."""
    part, whole = sum(bool(is_counted(each)) for each in results), len(results)
    is_missed = target is not None and (part < target * whole if target else part > 0)
    goal = "" if target is None else f"{target:.0%}" if target else "0"
    line(what, f"{part} of {whole}", f"{part / whole:.0%}", goal + " **missed**" * is_missed)


def print_shares(results):
    def wrong(*groups):
        return [each for each in results if each.group in groups and each.faulty_lines]

    right = [each for each in results if not each.faulty_lines]
    own_right = [each for each in right if each.group in OWN_SHAPES]
    own_driven = [
        each for each in wrong(*OWN_SHAPES) if each.report.note.code != "lab_not_understood"
    ]
    heading("Students' programs", "What", "Count", "Share", "Target")
    share("Right, and accused", right, lambda each: each.is_caught, 0)
    for what, group, located, fixed in (
        ("One bug", "slip", 0.85, 0.75),
        ("Two or three bugs", "several", 0.7, 0.4),
    ):
        share(f"{what}: caught", wrong(group), lambda each: each.is_caught)
        share(f"{what}: located", wrong(group), lambda each: each.is_located, located)
        share(f"{what}: completely fixed", wrong(group), lambda each: each.is_fixed, fixed)
    share(
        "Slow or endless: line and remedy",
        wrong("slow", "endless"),
        lambda each: each.has_remedy,
        0.8,
    )
    what = "Lab, LeetCode or several files"
    share(f"{what}, right: passed", own_right, lambda each: each.report.verdict == "passed", 0.9)
    share(f"{what}, wrong: driven", wrong(*OWN_SHAPES), lambda each: each in own_driven)
    share(f"{what}, driven: caught", own_driven, lambda each: each.is_caught, 1)
    share(f"{what}, driven: located", own_driven, lambda each: each.is_located, 0.7)
    with ProcessPoolExecutor(AT_ONCE) as pool:
        checks = pool.map(passes_without_us, [each for each in results if each.is_fixed])
    checks = [each for each in checks if each is not None]
    share("Complete fixes that fail the independent check", checks, lambda passes: not passes, 0)


def right_times(results):
    """The seconds that the test of a right program takes, by problem and language.

    Where the folder has no right one, a fixed one is tested.
    """
    times = {}
    for each in results:
        if not each.faulty_lines and each.report.verdict == "passed":
            times.setdefault((each.key, each.language), []).append(each.tested.to_end)
    for each in results:
        if each.is_fixed and (each.key, each.language) not in times:
            fixed = Source(each.language, each.report.fix.source)
            times[each.key, each.language] = [tested(each.key, fixed).to_end]
    return {kind: median(seconds) for kind, seconds in times.items()}


def print_times(results):
    right = right_times(results)
    fixed = [(each, each.tested.to_end) for each in results if each.is_fixed]
    slow = [(each, each.tested.to_causes) for each in results if each.group in ("slow", "endless")]
    heading("Time, against a right program", "Work", "Programs", "Median", "Median ratio", "Target")
    for what, timed in ("To the fix", fixed), ("To the cause of a slow or endless program", slow):
        pairs = [(t, right[e.key, e.language]) for e, t in timed if (e.key, e.language) in right]
        ratio = median(ours / theirs for ours, theirs in pairs)
        seconds = f"{median(ours for ours, _ in pairs):.1f} s"
        line(what, str(len(pairs)), seconds, f"{ratio:.2g}", "3" + " **missed**" * (ratio > 3))


def rows_in(folder):
    with (folder / "index.tsv").open(encoding="utf-8", newline="") as index:
        return [*csv.DictReader(index, delimiter="\t", quoting=csv.QUOTE_NONE)]


def main():
    with ProcessPoolExecutor(AT_ONCE) as pool:
        results = [*pool.map(result_of, rows_in(FOLDER))]
    print_shares(results)
    print_times(results)
