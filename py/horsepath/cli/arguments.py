"""Every command's arguments, and the function that carries it out."""

from __future__ import annotations

import re
import sys
from argparse import (
    SUPPRESS,
    Action,
    ArgumentParser,
    Namespace,
    RawDescriptionHelpFormatter,
)
from collections.abc import Callable
from functools import partial
from typing import Any, NoReturn

from horsepath import __version__
from horsepath.errors import InputError

__all__ = ["COMMANDS", "parse"]

_ERRORS = {
    "usage_missing": "the following arguments are required: (?P<what>.+)",
    "usage_unknown": "unrecognized arguments: (?P<what>.+)",
    "usage_conflict": "argument (?P<what>.+): not allowed with argument (?P<other>.+)",
    "usage_value": "argument (?P<what>.+?):",
}


def _in_chinese(english: str) -> str:
    from horsepath.messages.help import CHINESE

    return CHINESE.get(english, english)


class _Layout(RawDescriptionHelpFormatter):
    """Lays the help out, and puts each piece of it through `say`."""

    def __init__(self, prog: str, say: Callable[[str], str]) -> None:
        # Asking the terminal for its width imports shutil, and with it every compressor.
        super().__init__(prog, width=100)
        self.say = say

    def start_section(self, heading: str | None) -> None:
        super().start_section(heading and self.say(heading))

    def add_text(self, text: str | None) -> None:
        super().add_text(text and self.say(text))

    def _get_help_string(self, action: Action) -> str:
        return self.say(action.help or "")


class _Parser(ArgumentParser):
    """Gives its help and its errors in the user's language."""

    def __init__(self, prog: str, description: str, lang: str) -> None:
        self.say: Callable[[str], str] = _in_chinese if lang == "zh" else str
        layout = partial(_Layout, say=self.say)
        super().__init__(prog, None, description, formatter_class=layout, allow_abbrev=False)

    def needed(self, name: str, **options: Any) -> None:
        """Declare a positional argument that must be given."""
        self.add_argument(name, metavar=name.upper(), **options)

    def one_of(self) -> Callable[..., Action]:
        """Return a function that declares flags of which at most one may be given."""
        return self.add_mutually_exclusive_group().add_argument

    def format_help(self) -> str:
        """argparse cuts the word "usage" off by its length, so that is changed only at the end."""
        return super().format_help().replace("usage: ", self.say("usage: "), 1)

    def error(self, message: str) -> NoReturn:
        """Print the usage, and raise argparse's `message` as an error that has both languages."""
        sys.stderr.write(self.format_usage().replace("usage: ", self.say("usage: "), 1))
        for code, pattern in _ERRORS.items():
            if found := re.match(pattern, message):
                raise InputError(code, None, **found.groupdict())
        raise InputError("usage_value", what=message)


def _count(word: str) -> int:
    if (number := int(word)) < 0:
        raise ValueError(word)
    return number


def _seconds(parser: _Parser, default: float, what: str = "give up after") -> None:
    text = f"{what} this long (default %(default)g)"
    parser.add_argument("--seconds", type=float, default=default, metavar="S", help=text)


def _problem(parser: _Parser) -> None:
    text = "a problem's key, name or number, or a custom format's .json file"
    parser.needed("key", help=text)
    parser.add_argument("--base", type=int, choices=(0, 1), help="count squares from 0 or from 1")
    parser.add_argument("--swap-axes", action="store_true", help="read the other axis first")


def _board(parser: _Parser) -> None:
    source = parser.one_of()
    source("--board", help="xiangqi, chess, or rows and columns such as 12x12")
    source("--fen", help="a xiangqi or chess position, or the word opening")
    source("--game", metavar="FILE", help="a xiangqi game as PGN, WXF, DhtmlXQ or a list of moves")
    source("--grid", metavar="FILE", help="a board drawn with . # X (free, hole, piece)")
    add = parser.add_argument
    text = "use the position after N moves of the game (default: all)"
    add("--ply", type=_count, metavar="N", help=text)
    add(
        "--holes", default="", metavar="SQUARES", help='squares that cannot be landed on: "1,2 3,4"'
    )
    add("--pieces", default="", metavar="SQUARES", help="pieces, which block legs")
    add("--no-legs", action="store_true", help="switch the leg rule off")
    add("--steps", help="a leaper such as 1x3, pairs, a program's two arrays, or rightward")
    add("--numbering", choices=("0", "1", "a1", "a0"), help="what the first square is called")
    add("--row0", choices=("top", "bottom"), help="where the first row is printed")


def _solve(parser: _Parser) -> None:
    _problem(parser)
    parser.add_argument(
        "file", nargs="?", metavar="FILE", help="the input (default: standard input)"
    )
    _seconds(parser, 60)


def _check(parser: _Parser) -> None:
    _problem(parser)
    parser.needed("input")
    parser.add_argument("output", metavar="OUTPUT", nargs="?", help="(default: standard input)")
    _seconds(parser, 60)


def _secret_seed(parser: _Parser) -> None:
    text = "the same seed gives the same tests (default: a random one)"
    parser.add_argument("--seed", type=int, metavar="N", help=text)


def _generate(parser: _Parser) -> None:
    _problem(parser)
    parser.needed("dir")
    _secret_seed(parser)
    parser.add_argument("--force", action="store_true", help="overwrite files that exist")


def _package(parser: _Parser) -> None:
    _problem(parser)
    parser.needed("file")
    add = parser.add_argument
    text = "FPS XML, Hydro's own zip, or the ICPC package's zip"
    add("--as", dest="format", choices=("fps", "hydro", "icpc"), help=text)
    add("--judge", choices=("hustoj", "hydro", "qduoj"), help="the judge that will import the FPS")
    add("--tests", type=int, metavar="N", help="how many tests (default 10)")
    _secret_seed(parser)
    add("--solution", action="store_true", help="include a solution in C++")
    add("--title", metavar="TEXT", help="instead of the problem's own")
    add("--intro", metavar="FILE", help="your own words, to open the statement")
    add("--seconds", type=int, metavar="S", help="the time limit (default: what the tests need)")
    add("--megabytes", type=int, metavar="N", help="the memory limit (default 256)")
    add("--force", action="store_true", help="overwrite files that exist")


def _size(word: str) -> tuple[int, int]:
    rows, cols = map(int, word.lower().replace("×", "x").split("x"))
    if min(rows, cols) < 1:
        raise ValueError(word)
    return rows, cols


def _required_size(parser: _Parser) -> None:
    text = "the board that a tour lab must use"
    parser.add_argument("--size", type=_size, metavar="ROWSxCOLS", help=text)


def _stress(parser: _Parser) -> None:
    _problem(parser)
    _required_size(parser)
    parser.add_argument("--seed", type=int, default=0, metavar="N")
    parser.add_argument("--rounds", type=_count, metavar="N", help="random inputs")
    parser.add_argument("--seconds", type=float, metavar="S", help="stop each run after this long")
    parser.add_argument("--source", metavar="FILE", help="a program in C, C++, Java or Python")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    parser.epilog = "Without --source, a command follows --, as in: stress pta -- ./a.out"


def _mark(parser: _Parser) -> None:
    _problem(parser)
    parser.needed("path", help="programs in C, C++, Java or Python, folders of them, or zips")
    add = parser.add_argument
    add("more", nargs="*", default=[], metavar="PATH")
    _required_size(parser)
    add("--problem", metavar="ID", help="which problem of a judge's export to mark")
    add("--passed-over", action="store_true", help="only list the files that would be passed over")
    add("--csv", metavar="FILE", help="also write the table for a spreadsheet")
    add("--force", action="store_true", help="overwrite files that exist")
    add("--fixes", action="store_true", help="look for a fix for each program, and show it")
    add("--no-sandbox", action="store_true", help="run the programs with all your own rights")
    add("--json", action="store_true", help="print the report as JSON")
    add("--seed", type=int, default=0, metavar="N")
    add("--rounds", type=_count, metavar="N", help="random inputs")
    add("--seconds", type=float, metavar="S", help="stop each run after this long")
    add("--jobs", type=_count, metavar="N", help="programs at a time (default: one for each core)")
    parser.epilog = (
        "Programs run in a sandbox, which needs Linux and bubblewrap. The page needs neither."
    )


def _problems(parser: _Parser) -> None:
    parser.add_argument("words", nargs="*", metavar="WORD", help="a name, a judge or a number")
    parser.add_argument("--as-format", action="store_true", help="print it as a custom format")
    text = "propose formats that give this sample's output"
    parser.add_argument("--like", nargs=2, metavar=("INPUT", "OUTPUT"), help=text)
    parser.add_argument("--pick", type=_count, metavar="N", help="print proposal N as a format")
    _seconds(parser, 60)


def _safe(parser: _Parser) -> None:
    text = "only legal moves, after which no enemy can take the horse"
    parser.add_argument("--safe", action="store_true", help=text)


def _distance(parser: _Parser) -> None:
    parser.needed("start", help="a square, such as 2,2 or e2; or horse")
    parser.needed("goal", help="a square; or check, fork, wocao, guajiao, diaoyu or gaodiao")
    _board(parser)
    _safe(parser)
    add = parser.one_of()
    add("--routes", type=_count, metavar="N", help="list the first N shortest routes")
    add("--route", type=_count, metavar="K", help="show the K-th shortest route, from 1")
    add("--exactly", type=_count, metavar="K", help="count the ways to arrive in exactly K moves")
    add("--all-routes", action="store_true", help="count all routes, for steps that cannot loop")
    add("--check", metavar="FILE", help="judge the route in FILE")
    parser.add_argument("--modulus", type=_count, metavar="M", help="give that count modulo M")
    parser.add_argument(
        "--notation", choices=("squares", "iccs", "chinese", "wxf"), default="squares"
    )
    parser.add_argument("--json", action="store_true")
    _seconds(parser, 60)


def _routes(parser: _Parser) -> None:
    parser.needed("start")
    parser.add_argument("goal", metavar="GOAL", nargs="?", help="(default: round trips)")
    _board(parser)
    _safe(parser)
    add = parser.one_of()
    add("--first", type=_count, default=1000, metavar="N", help="stop after N; 0 lists them all")
    add("--count", action="store_true", help="only count them")
    parser.add_argument(
        "--notation", choices=("squares", "iccs", "chinese", "wxf"), default="squares"
    )
    _seconds(parser, 60)


def _map(parser: _Parser) -> None:
    parser.needed("start")
    _board(parser)
    _safe(parser)
    form = parser.one_of()
    form("--json", action="store_true")
    form("--csv", action="store_true")


def _drill(parser: _Parser) -> None:
    parser.needed("level", type=int, help="1, an empty board, to 5, a middle game")
    parser.add_argument("--seed", type=int, metavar="N", help="the set's number (default: any)")
    add = parser.one_of()
    add("--answers", action="store_true", help="print a best route for each task too")
    add("--play", action="store_true", help="read moves from standard input, and judge each")
    add("--json", action="store_true")


def _tour(parser: _Parser) -> None:
    parser.needed("start")
    _board(parser)
    parser.add_argument("--end", metavar="SQUARE")
    parser.add_argument("--closed", action="store_true")
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="another seed, another tour"
    )
    add = parser.one_of()
    add("--first", type=_count, metavar="N", help="the first N tours that backtracking finds")
    add("--longest", action="store_true", help="where there is no tour, the longest route found")
    add("--check", metavar="FILE", help="judge the tour in FILE: a grid, or a list of squares")
    add = parser.one_of()
    add("--list", action="store_true", help="print squares instead of a grid")
    add("--json", action="store_true")
    add("--svg", action="store_true")
    _seconds(parser, 10)


def _count_tours(parser: _Parser) -> None:
    parser.add_argument("start", metavar="START", nargs="?", help="(default: from anywhere)")
    _board(parser)
    parser.add_argument("--closed", action="store_true", help="count each circuit once")
    parser.add_argument("--estimate", action="store_true", help="sample for 10 s instead")
    parser.add_argument("--json", action="store_true")
    _seconds(parser, 60)


def _lesson(parser: _Parser) -> None:
    add = parser.add_argument
    names = "bfs, dfs-bound, dfs-relax, floyd, a-star, warnsdorff, count-tours or pawn"
    parser.needed("name", help=names)
    add("--start", metavar="SQUARE", help="where the horse stands")
    add("--goal", metavar="SQUARE")
    _board(parser)
    add("--order", help="clockwise, lab, course, sorted, or a program's two arrays")
    add("--cols-first", action="store_true", help="the first of those arrays is the columns")
    switch_off = partial(add, action="store_false", default=SUPPRESS)
    switch_off("--no-marks", dest="marks", help="bfs: forget to mark squares")
    strategy = partial(parser.one_of(), default=SUPPRESS)
    strategy("--plain", action="store_false", dest="greedy", help="warnsdorff: plain backtracking")
    strategy("--table", action="store_true", help="warnsdorff: by the exits on the empty board")
    switch_off("--no-backtracking", dest="backtracks", help="warnsdorff: never pop")
    add("--tours", type=_count, default=SUPPRESS, metavar="N", help="warnsdorff: go on to tour N")
    task = parser.one_of()
    task("--trace", action="store_true", help="print every step")
    task("--listing", choices=("c", "python"), help="print it as a whole program")
    text = "the distance lessons; or, for warnsdorff, the pops from every start"
    task("--compare", choices=("lessons", "strategies", "orders"), help=text)
    add("--limit", type=_count, metavar="N", help="cut each start off past N pops (default 10000)")
    form = parser.one_of()
    form("--csv", action="store_true", help="the pops from every start, as a table")
    form("--svg", action="store_true", help="the same, as a picture")
    _seconds(parser, 60)


COMMANDS: dict[str, tuple[str, Callable[[_Parser], None], str]] = {
    "solve": ("judge.solve", _solve, "print a judge's exact output; KEY may be auto"),
    "check": ("debug.check", _check, "is an output right, and if not, where and why"),
    "generate": ("debug.generate", _generate, "write test data: 1.in, 1.out, 2.in ..."),
    "package": ("package.package", _package, "write a problem for a school's judge to import"),
    "stress": ("stress.stress", _stress, "run a program until it fails, and shrink the input"),
    "mark": ("mark.mark", _mark, "mark a whole class, and group it by cause"),
    "problems": ("judge.problems", _problems, "list or search the judge problems"),
    "distance": ("moves.distance", _distance, "the fewest moves, and the routes that take them"),
    "routes": ("routes.routes", _routes, "every route that repeats no square, or round trip"),
    "map": ("moves.distance_map", _map, "the fewest moves to every square"),
    "drill": ("drill.drill", _drill, "ten xiangqi tasks for the horse, to print or to play"),
    "tour": ("tours.tour", _tour, "visit every square once, or learn why that cannot be done"),
    "count": ("tours.count", _count_tours, "count tours"),
    "lesson": ("lesson.lesson", _lesson, "run a classroom algorithm and count its work"),
}


def parse(words: list[str], lang: str = "en") -> Namespace:
    """Return the arguments. `handler` names the function to call; `program` is what follows --."""
    program: list[str] = []
    if "--" in words and "stress" in words[: words.index("--")]:
        words, program = words[: words.index("--")], words[words.index("--") + 1 :]
    parser = _Parser("horsepath", "The xiangqi horse and the chess knight.", lang)
    parser.add_argument("--version", action="version", version=f"horsepath {__version__}")
    parser.add_argument("--lang", choices=("en", "zh"), help="the language of messages")
    at = next((at for at, word in enumerate(words) if word in COMMANDS), None)
    if at is None or not all(
        word.startswith("--lang") or word in ("en", "zh") for word in words[:at]
    ):
        parser.epilog = "\n".join(
            f"  {name:<10}{parser.say(entry[2])}" for name, entry in COMMANDS.items()
        )
        parser.needed("command", help="one of those below")
        parser.parse_args(words)
        parser.error("COMMAND")
    # Only the chosen command's parser is built, which also lets flags stand between its arguments.
    handler, declare, summary = COMMANDS[words[at]]
    parser = _Parser(f"horsepath {words[at]}", summary, lang)
    declare(parser)
    parser.add_argument("--lang", choices=("en", "zh"), help="the language of messages")
    parser.set_defaults(handler=handler, program=program)
    return parser.parse_intermixed_args(words[:at] + words[at + 1 :])
