"""Every command's arguments, and the function that carries it out.

An argument's help is the entry `help COMMAND NAME` of messages/help.json, or else `help NAME`.
"""

import re
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable
from functools import partial
from typing import Any, NoReturn

from horsepath import __version__
from horsepath.errors import InputError, Note

_PROBLEM = "KEY --base={0,1} --swap-axes"
_TESTING = "--size=ROWSxCOLS --seed=SEED:0 --rounds=N --seconds=S --json"
_BOARD = """--board=BOARD|--fen=FEN|--game=FILE|--grid=FILE --ply=N --holes=SQUARES --pieces=SQUARES
    --no-legs --steps=STEPS --numbering={0,1,a1,a0} --row0={top,bottom}"""
_NOTATION = "--notation={squares,iccs,chinese,wxf}:squares"

COMMANDS = {
    "solve": f"judge.solve {_PROBLEM} [FILE] --seconds=S:60",
    "check": f"check.check {_PROBLEM} INPUT [OUTPUT] --seconds=S:60",
    "generate": f"homework.generate {_PROBLEM} DIR --seed=SEED --force",
    "package": f"""homework.package {_PROBLEM} FILE --as={{fps,hydro,icpc}}
        --judge={{hustoj,hydro,qduoj}} --tests=COUNT --seed=SEED --solution --title=TEXT
        --intro=FILE --seconds=SECONDS --megabytes=MB --force""",
    "stress": f"stress.stress {_PROBLEM} --source=FILE {_TESTING}",
    "mark": f"""mark.mark {_PROBLEM} PATH... --problem=ID --passed-over --csv=FILE --force --fixes
        --no-sandbox {_TESTING} --jobs=N""",
    "problems": "judge.problems [WORD...] --as-format --like=INPUT,OUTPUT --pick=N --seconds=S:60",
    "distance": f"""moves.distance START GOAL {_BOARD} --safe
        --routes=N|--route=K|--exactly=K|--all-routes|--check=FILE --modulus=M {_NOTATION} --json
        --seconds=S:60""",
    "routes": f"""moves.routes START [GOAL] {_BOARD} --safe --first=N:1000|--count {_NOTATION}
        --seconds=S:60""",
    "map": f"moves.distance_map START {_BOARD} --safe --json|--csv",
    "drill": "drill.drill LEVEL --seed=SEED --answers|--play|--json",
    "tour": f"""tours.tour START {_BOARD} --end=SQUARE --closed --seed=SEED:0
        --first=N|--longest|--check=FILE --list|--json|--svg --seconds=S:10""",
    "count": f"tours.count [START] {_BOARD} --closed --estimate --json --seconds=S:60",
    "lesson": f"""lesson.lesson NAME --start=SQUARE --goal=SQUARE {_BOARD} --order=ORDER
        --cols-first --no-marks --plain|--table --no-backtracking --tours=N
        --trace|--listing={{c,python}}|--compare={{lessons,strategies,orders}} --limit=N --csv|--svg
        --seconds=S:60""",
}
"""Each command's function, then its usage. `|` joins rival flags, and a default follows `:`."""

_ERRORS = {
    "usage_missing": "the following arguments are required: (?P<what>.+)",
    "usage_unknown": "unrecognized arguments: (?P<what>.+)",
    "usage_conflict": "argument (?P<what>.+): not allowed with argument (?P<other>.+)",
    "usage_value": "argument (?P<what>.+?):",
}


def _count(word: str) -> int:
    if (number := int(word)) < 0:
        raise ValueError(word)
    return number


def _size(word: str) -> tuple[int, int]:
    rows, cols = map(int, word.lower().replace("×", "x").split("x"))
    if min(rows, cols) < 1:
        raise ValueError(word)
    return rows, cols


_TYPES: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(("N", "K", "M"), _count),
    **dict.fromkeys(("SEED", "LEVEL", "COUNT", "SECONDS", "MB"), int),
    "S": float,
    "ROWSxCOLS": _size,
}


def _declaration(usage: str) -> tuple[str, dict[str, Any]]:
    """Returns the name and argparse's options for one argument of `COMMANDS`."""
    if not usage.startswith("--"):
        name = usage.strip("[].")
        repeats = {f"[{name}]": "?", f"[{name}...]": "*", f"{name}...": "+"}.get(usage)
        return name.lower(), {"metavar": name, "type": _TYPES.get(name), "nargs": repeats}
    flag, _, value = usage.partition("=")
    value, _, default = value.partition(":")
    if not value:
        return flag, {"action": "store_true"}
    if value.startswith("{"):
        return flag, {"choices": value.strip("{}").split(","), "default": default or None}
    if "," in value:
        return flag, {"metavar": tuple(value.split(",")), "nargs": 2}
    return flag, {"metavar": value, "type": _TYPES.get(value), "default": default or None}


class _CommandParser(ArgumentParser):
    """A parser whose help and errors are in the user's language."""

    def __init__(self, command: str, usage: list[str], lang: str, wants_help: bool) -> None:
        # Asking the terminal for its width would import shutil, and with it every compressor.
        layout = partial(RawDescriptionHelpFormatter, width=100)
        prog = f"horsepath {command}".strip()
        super().__init__(prog, formatter_class=layout, add_help=False, allow_abbrev=False)
        self.lang, self.command, self.wants_help = lang, command, wants_help
        self.description, self.epilog = self.help_on(command or "horsepath"), self.help_on("epilog")
        positionals = self.add_argument_group(self.help_on("positionals"))
        self.flags = self.add_argument_group(self.help_on("flags"))
        self.flags.add_argument("-h", "--help", action="help", help=self.help_on("--help"))
        for word in "--lang={en,zh}", *usage:
            group = self.flags if word.startswith("--") else positionals
            add = (group.add_mutually_exclusive_group() if "|" in word else group).add_argument
            for name, options in map(_declaration, word.split("|")):
                title = name if name.startswith("--") else name.upper()
                add(name, **options, help=self.help_on(title))

    def help_on(self, name: str) -> str:
        """Returns the help on `name`, if it is wanted: loading messages slows down the start."""
        if not self.wants_help:
            return ""
        from horsepath.messages import table_of

        texts, key = table_of("help"), f"{name}.{self.lang}"
        return texts.get(f"help {self.command} {key}") or texts.get(f"help {key}", "")

    def _translated(self, usage: str) -> str:
        """argparse cuts "usage: " off by its length, so it can be replaced only afterwards."""
        return usage.replace("usage: ", Note("help usage").text(self.lang), 1)

    def format_help(self) -> str:
        return self._translated(super().format_help())

    def error(self, message: str) -> NoReturn:
        """Prints the usage, and raises argparse's `message` as an error that has both languages."""
        sys.stderr.write(self._translated(self.format_usage()))
        for code, pattern in _ERRORS.items():
            if found := re.match(pattern, message):
                raise InputError(code, None, **found.groupdict())
        raise InputError("usage_value", what=message)


def parse(words: list[str], lang: str = "en") -> Namespace:
    """Returns the arguments. `handler` names the function to call; `program` is what follows --."""
    program: list[str] = []
    if "--" in words and "stress" in words[: words.index("--")]:
        words, program = words[: words.index("--")], words[words.index("--") + 1 :]
    wants_help = "-h" in words or "--help" in words
    command = next((word for word in words if not re.fullmatch("--lang.*|en|zh", word)), "")
    if command not in COMMANDS:
        parser = _CommandParser("", ["COMMAND"], lang, wants_help)
        version, about = f"horsepath {__version__}", parser.help_on("--version")
        parser.flags.add_argument("--version", action="version", version=version, help=about)
        parser.epilog = "\n".join(f"  {name:<10}{parser.help_on(name)}" for name in COMMANDS)
        parser.parse_args(words)
        parser.error("COMMAND")
    # Only the chosen command's parser is built, which also lets flags stand between its arguments.
    handler, *usage = COMMANDS[command].split()
    parser = _CommandParser(command, usage, lang, wants_help)
    parser.set_defaults(handler=handler, program=program)
    at = words.index(command)
    return parser.parse_intermixed_args(words[:at] + words[at + 1 :])
