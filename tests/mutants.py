"""Right solutions, changed mechanically, and whether each is really wrong: found without horsepath."""

import random
import re
import subprocess
import sys
from functools import cache
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

RIGHT = sorted((Path(__file__).parent / "programs" / "right").iterdir())
COMPARISONS = {"<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "=="}


class Mutant(NamedTuple):
    original: Path
    change: str
    line: int
    text: str

    @property
    def key(self):
        return self.original.name.partition("-")[0]

    def __str__(self):
        return f"{self.original.name}:{self.line} {self.change}: {self.text.splitlines()[self.line - 1].strip()}"


def unchanged(path):
    return Mutant(path, "none", 1, path.read_text())


def changes_of(line, is_python):
    """Each (name, new line). Text in quotes is left alone."""
    code = re.sub(r"\".*?\"|'.'", lambda quoted: "_" * len(quoted[0]), line)
    for sign in (
        re.finditer(r"(?<= )(?:[<>]=?|[=!]=)(?= [\w-])", code) if "queue<" not in code else ()
    ):
        yield "comparison", line[: sign.start()] + COMPARISONS[sign[0]] + line[sign.end() :]
    is_declaration = re.match(r"(?:const )?(?:int|bool|long)\b", line)
    for number in re.finditer(r"(?:(?<![\w\]] )-)?\b\d+\b", code):
        is_size = is_declaration and code[number.start() - 1] == "["
        value = int(number[0])
        for new in [value - 1 - value // 20] if is_size else [value - 1, value + 1]:
            yield (
                "size" if is_size else "constant",
                line[: number.start()] + str(new) + line[number.end() :],
            )
    if is_declaration and "[" in line and "=" not in line:
        for narrower in ("int", "short") if "long" in line else ("char",):
            yield "type", re.sub(r"long long|int|bool", narrower, line, count=1)
    if line.strip() and (line[-1] != ":" if is_python else line[0] == " " and line[-1] == ";"):
        yield "deletion", re.sub(r"\S.*", "pass" if is_python else ";", line)


def mutants_of(path):
    lines = path.read_text().splitlines()
    for at, line in enumerate(lines):
        for change, new in changes_of(line, path.suffix == ".py"):
            text = "\n".join([*lines[:at], new, *lines[at + 1 :]]) + "\n"
            if change == "type":
                text = text.replace("%lld", "%d")
            yield Mutant(path, change, at + 1, text)


def sample(each, seed):
    """As many changes of every program, each of its possible changes as likely as any other."""
    chance = random.Random(seed)
    return [mutant for path in RIGHT for mutant in chance.sample(list(mutants_of(path)), each)]


@cache
def own_inputs(key):
    """Far more inputs than a judge has."""
    chance = random.Random(1)

    def batches(cases, size):
        cases = chance.sample(cases, len(cases))
        groups = [cases[at : at + size] for at in range(0, len(cases), size)]
        return ["\n".join([str(len(g)), *(" ".join(map(str, case)) for case in g)]) for g in groups]

    if key == "pta":
        return batches([*product(range(10), range(9), repeat=2)], 1000)
    if key == "uva439":
        return [
            "\n".join("{}{} {}{}".format(*c) for c in product("abcdefgh", range(1, 9), repeat=2))
        ]
    if key == "poj1915":
        corners = [(n, *c) for n in (4, 5, 8) for c in product({0, 1, n - 2, n - 1}, repeat=4)]
        return batches([*corners, *((300, *c) for c in product((0, 299), repeat=4))], 100)
    if key == "p1443":
        sizes = [*product((1, 2, 3, 4, 7, 400), repeat=2)]
        return [f"{n} {m} {x} {y}" for n, m in sizes for x, y in {(1, 1), (n, m), (1, m // 2 + 1)}]
    if key == "p1002":
        cases = [
            (n, m, chance.randint(0, n), chance.randint(0, m))
            for n, m in product((1, 2, 5, 9, 20), repeat=2)
            for _ in range(6)
        ]
        return ["{} {} {} {}".format(*c) for c in cases if c[2:] not in ((0, 0), (1, 2), (2, 1))]
    sizes = [(n, m) for n, m in product(range(1, 27), repeat=2) if n * m <= 26]
    if key == "poj2488":
        return batches(sizes, 30)
    small = [(n, m) for n, m in sizes if 1 < n * m <= 20 and max(n, m) <= 9]
    return batches([(n, m, *start) for n, m in small for start in product(range(n), range(m))], 9)


def outputs(mutant, inputs, *options):
    """What it prints for each input, with its error output; None if it does not compile."""
    with TemporaryDirectory() as folder:
        source = Path(folder, "main" + mutant.original.suffix)
        source.write_text(mutant.text)
        command, log = [sys.executable, "-S", source], ""
        if source.suffix != ".py":
            command = [source.with_suffix("")]
            compiler = "gcc" if source.suffix == ".c" else "g++"
            built = subprocess.run(
                [compiler, "-O2", *options, source, "-o", *command], capture_output=True, text=True
            )
            if built.returncode:
                yield None
                return
            log = built.stderr
        for text in inputs:
            limited = ["sh", "-c", 'ulimit -f 40000; exec "$@" >out', "sh", *command]
            try:
                run = subprocess.run(
                    limited,
                    input=text + "\n",
                    capture_output=True,
                    text=True,
                    timeout=4,
                    cwd=folder,
                )
            except subprocess.TimeoutExpired:
                yield None, log + "STOPPED"
            else:
                printed = Path(folder, "out").read_text(errors="replace")
                is_flood = len(printed) > 10_000_000
                lines = [line.rstrip() for line in printed.rstrip().split("\n")]
                lines = printed.split() if mutant.key == "p1443" else lines  # its judge's way
                yield (
                    None if run.returncode else lines,
                    log + run.stderr + "STOPPED" * is_flood + "RETURNED" * (run.returncode > 0),
                )


@cache
def right_outputs(key):
    """Those of the problem's first program, which is in C or C++ and so the quickest."""
    right = next(each for each in map(unchanged, RIGHT) if each.key == key)
    return [printed for printed, _ in outputs(right, own_inputs(key))]


def is_really_wrong(mutant, more_inputs):
    """Whether it differs from its original on any input; None if it does not compile."""
    rights = (
        [printed for printed, _ in outputs(unchanged(mutant.original), more_inputs)]
        if more_inputs
        else []
    )
    runs = outputs(mutant, [*more_inputs, *own_inputs(mutant.key)])
    for right, run in zip([*rights, *right_outputs(mutant.key)], runs, strict=False):
        if run is None or run[0] != right:
            return run and True
    return False


def is_unclean(mutant, text):
    """Whether gcc's own sanitizers see it go outside an array on this input."""
    _, errors = next(outputs(mutant, [text], "-fsanitize=address,undefined", "-O1"))
    return bool(re.search(r"out of bounds|buffer-(?:over|under)flow", errors))
