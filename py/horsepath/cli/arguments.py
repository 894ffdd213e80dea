"""Every command's arguments, and the function that carries it out. Help: messages/help.json."""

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
from horsepath.errors import InputError, Note

__all__ = ["COMMANDS", "parse"]

_ERRORS = {
    "usage_missing": "the following arguments are required: (?P<what>.+)",
    "usage_unknown": "unrecognized arguments: (?P<what>.+)",
    "usage_conflict": "argument (?P<what>.+): not allowed with argument (?P<other>.+)",
    "usage_value": "argument (?P<what>.+?):",
}
_HEADINGS = {"positional arguments": "help_positional", "options": "help_options"}


def _translated(text: str, lang: str) -> str:
    """Return the message if `text` is the code of one. Only printing the help loads messages."""
    return Note(text).text(lang) if text.startswith("help_") else text


class _Layout(RawDescriptionHelpFormatter):
    """Lays the help out, and puts each piece of it through `say`."""

    def __init__(self, prog: str, say: Callable[[str], str]) -> None:
        # Asking the terminal for its width imports shutil, and with it every compressor.
        super().__init__(prog, width=100)
        self.say = say

    def start_section(self, heading: str | None) -> None:
        super().start_section(heading and self.say(_HEADINGS[heading]))

    def add_text(self, text: str | None) -> None:
        super().add_text(text and self.say(text))

    def _get_help_string(self, action: Action) -> str:
        return self.say(action.help or "")


class _Parser(ArgumentParser):
    """Gives its help and its errors in the user's language."""

    def __init__(self, prog: str, description: str, lang: str) -> None:
        self.say = partial(_translated, lang=lang)
        layout = partial(_Layout, say=self.say)
        super().__init__(
            prog, None, description, formatter_class=layout, add_help=False, allow_abbrev=False
        )
        self.add_argument("-h", "--help", action="help", help="help_help")
        self.add_argument("--lang", choices=("en", "zh"), help="help_lang")

    def needed(self, name: str, **options: Any) -> None:
        """Declare a positional argument that must be given."""
        self.add_argument(name, metavar=name.upper(), **options)

    def one_of(self) -> Callable[..., Action]:
        """Return a function that declares flags of which at most one may be given."""
        return self.add_mutually_exclusive_group().add_argument

    def format_help(self) -> str:
        """argparse cuts the word "usage" off by its length, so that is changed only at the end."""
        return super().format_help().replace("usage: ", self.say("help_usage"), 1)

    def error(self, message: str) -> NoReturn:
        """Print the usage, and raise argparse's `message` as an error that has both languages."""
        sys.stderr.write(self.format_usage().replace("usage: ", self.say("help_usage"), 1))
        for code, pattern in _ERRORS.items():
            if found := re.match(pattern, message):
                raise InputError(code, None, **found.groupdict())
        raise InputError("usage_value", what=message)


def _count(word: str) -> int:
    if (number := int(word)) < 0:
        raise ValueError(word)
    return number


def _seconds(parser: _Parser, default: float) -> None:
    parser.add_argument("--seconds", type=float, default=default, metavar="S", help="help_give_up")


def _problem(parser: _Parser) -> None:
    parser.needed("key", help="help_key")
    parser.add_argument("--base", type=int, choices=(0, 1), help="help_base")
    parser.add_argument("--swap-axes", action="store_true", help="help_swap_axes")


def _board(parser: _Parser) -> None:
    source = parser.one_of()
    source("--board", help="help_board")
    source("--fen", help="help_fen")
    source("--game", metavar="FILE", help="help_game")
    source("--grid", metavar="FILE", help="help_grid")
    add = parser.add_argument
    add("--ply", type=_count, metavar="N", help="help_ply")
    add("--holes", default="", metavar="SQUARES", help="help_holes")
    add("--pieces", default="", metavar="SQUARES", help="help_pieces")
    add("--no-legs", action="store_true", help="help_no_legs")
    add("--steps", help="help_steps")
    add("--numbering", choices=("0", "1", "a1", "a0"), help="help_numbering")
    add("--row0", choices=("top", "bottom"), help="help_row0")


def _solve(parser: _Parser) -> None:
    _problem(parser)
    parser.add_argument("file", nargs="?", metavar="FILE", help="help_input")
    _seconds(parser, 60)


def _check(parser: _Parser) -> None:
    _problem(parser)
    parser.needed("input")
    parser.add_argument("output", metavar="OUTPUT", nargs="?", help="help_output")
    _seconds(parser, 60)


def _secret_seed(parser: _Parser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="help_secret_seed")


def _generate(parser: _Parser) -> None:
    _problem(parser)
    parser.needed("dir")
    _secret_seed(parser)
    parser.add_argument("--force", action="store_true", help="help_force")


def _package(parser: _Parser) -> None:
    _problem(parser)
    parser.needed("file")
    add = parser.add_argument
    add("--as", dest="format", choices=("fps", "hydro", "icpc"), help="help_package_format")
    add("--judge", choices=("hustoj", "hydro", "qduoj"), help="help_judge")
    add("--tests", type=int, metavar="N", help="help_tests")
    _secret_seed(parser)
    add("--solution", action="store_true", help="help_solution")
    add("--title", metavar="TEXT", help="help_title")
    add("--intro", metavar="FILE", help="help_intro")
    add("--seconds", type=int, metavar="S", help="help_time_limit")
    add("--megabytes", type=int, metavar="N", help="help_megabytes")
    add("--force", action="store_true", help="help_force")


def _size(word: str) -> tuple[int, int]:
    rows, cols = map(int, word.lower().replace("×", "x").split("x"))
    if min(rows, cols) < 1:
        raise ValueError(word)
    return rows, cols


def _required_size(parser: _Parser) -> None:
    parser.add_argument("--size", type=_size, metavar="ROWSxCOLS", help="help_size")


def _stress(parser: _Parser) -> None:
    _problem(parser)
    _required_size(parser)
    parser.add_argument("--seed", type=int, default=0, metavar="N")
    parser.add_argument("--rounds", type=_count, metavar="N", help="help_rounds")
    parser.add_argument("--seconds", type=float, metavar="S", help="help_run_seconds")
    parser.add_argument("--source", metavar="FILE", help="help_source")
    parser.add_argument("--json", action="store_true", help="help_json")
    parser.epilog = "help_stress_command"


def _mark(parser: _Parser) -> None:
    _problem(parser)
    parser.needed("path", help="help_submissions")
    add = parser.add_argument
    add("more", nargs="*", default=[], metavar="PATH")
    _required_size(parser)
    add("--problem", metavar="ID", help="help_export_problem")
    add("--passed-over", action="store_true", help="help_passed_over")
    add("--csv", metavar="FILE", help="help_csv")
    add("--force", action="store_true", help="help_force")
    add("--fixes", action="store_true", help="help_fixes")
    add("--no-sandbox", action="store_true", help="help_no_sandbox")
    add("--json", action="store_true", help="help_json")
    add("--seed", type=int, default=0, metavar="N")
    add("--rounds", type=_count, metavar="N", help="help_rounds")
    add("--seconds", type=float, metavar="S", help="help_run_seconds")
    add("--jobs", type=_count, metavar="N", help="help_jobs")
    parser.epilog = "help_sandbox"


def _problems(parser: _Parser) -> None:
    parser.add_argument("words", nargs="*", metavar="WORD", help="help_search_words")
    parser.add_argument("--as-format", action="store_true", help="help_as_format")
    parser.add_argument("--like", nargs=2, metavar=("INPUT", "OUTPUT"), help="help_like")
    parser.add_argument("--pick", type=_count, metavar="N", help="help_pick")
    _seconds(parser, 60)


def _safe(parser: _Parser) -> None:
    parser.add_argument("--safe", action="store_true", help="help_safe")


def _distance(parser: _Parser) -> None:
    parser.needed("start", help="help_start")
    parser.needed("goal", help="help_goal")
    _board(parser)
    _safe(parser)
    add = parser.one_of()
    add("--routes", type=_count, metavar="N", help="help_list_routes")
    add("--route", type=_count, metavar="K", help="help_route")
    add("--exactly", type=_count, metavar="K", help="help_exactly")
    add("--all-routes", action="store_true", help="help_all_routes")
    add("--check", metavar="FILE", help="help_check_route")
    parser.add_argument("--modulus", type=_count, metavar="M", help="help_modulus")
    parser.add_argument(
        "--notation", choices=("squares", "iccs", "chinese", "wxf"), default="squares"
    )
    parser.add_argument("--json", action="store_true")
    _seconds(parser, 60)


def _routes(parser: _Parser) -> None:
    parser.needed("start")
    parser.add_argument("goal", metavar="GOAL", nargs="?", help="help_round_trip")
    _board(parser)
    _safe(parser)
    add = parser.one_of()
    add("--first", type=_count, default=1000, metavar="N", help="help_first_routes")
    add("--count", action="store_true", help="help_count_routes")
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
    parser.needed("level", type=int, help="help_level")
    parser.add_argument("--seed", type=int, metavar="N", help="help_drill_seed")
    add = parser.one_of()
    add("--answers", action="store_true", help="help_answers")
    add("--play", action="store_true", help="help_play")
    add("--json", action="store_true")


def _tour(parser: _Parser) -> None:
    parser.needed("start")
    _board(parser)
    parser.add_argument("--end", metavar="SQUARE")
    parser.add_argument("--closed", action="store_true")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="help_tour_seed")
    add = parser.one_of()
    add("--first", type=_count, metavar="N", help="help_first_tours")
    add("--longest", action="store_true", help="help_longest")
    add("--check", metavar="FILE", help="help_check_tour")
    add = parser.one_of()
    add("--list", action="store_true", help="help_list_squares")
    add("--json", action="store_true")
    add("--svg", action="store_true")
    _seconds(parser, 10)


def _count_tours(parser: _Parser) -> None:
    parser.add_argument("start", metavar="START", nargs="?", help="help_any_start")
    _board(parser)
    parser.add_argument("--closed", action="store_true", help="help_closed")
    parser.add_argument("--estimate", action="store_true", help="help_estimate")
    parser.add_argument("--json", action="store_true")
    _seconds(parser, 60)


def _lesson(parser: _Parser) -> None:
    add = parser.add_argument
    parser.needed("name", help="help_lesson_name")
    add("--start", metavar="SQUARE", help="help_lesson_start")
    add("--goal", metavar="SQUARE")
    _board(parser)
    add("--order", help="help_order")
    add("--cols-first", action="store_true", help="help_cols_first")
    switch_off = partial(add, action="store_false", default=SUPPRESS)
    switch_off("--no-marks", dest="marks", help="help_no_marks")
    strategy = partial(parser.one_of(), default=SUPPRESS)
    strategy("--plain", action="store_false", dest="greedy", help="help_plain")
    strategy("--table", action="store_true", help="help_exits_table")
    switch_off("--no-backtracking", dest="backtracks", help="help_no_backtracking")
    add("--tours", type=_count, default=SUPPRESS, metavar="N", help="help_tours")
    task = parser.one_of()
    task("--trace", action="store_true", help="help_trace")
    task("--listing", choices=("c", "python"), help="help_listing")
    task("--compare", choices=("lessons", "strategies", "orders"), help="help_compare")
    add("--limit", type=_count, metavar="N", help="help_limit")
    form = parser.one_of()
    form("--csv", action="store_true", help="help_pops_csv")
    form("--svg", action="store_true", help="help_pops_svg")
    _seconds(parser, 60)


COMMANDS: dict[str, tuple[str, Callable[[_Parser], None], str]] = {
    "solve": ("judge.solve", _solve, "help_solve"),
    "check": ("debug.check", _check, "help_check"),
    "generate": ("debug.generate", _generate, "help_generate"),
    "package": ("package.package", _package, "help_package"),
    "stress": ("stress.stress", _stress, "help_stress"),
    "mark": ("mark.mark", _mark, "help_mark"),
    "problems": ("judge.problems", _problems, "help_problems"),
    "distance": ("moves.distance", _distance, "help_distance"),
    "routes": ("routes.routes", _routes, "help_routes"),
    "map": ("moves.distance_map", _map, "help_map"),
    "drill": ("drill.drill", _drill, "help_drill"),
    "tour": ("tours.tour", _tour, "help_tour"),
    "count": ("tours.count", _count_tours, "help_count"),
    "lesson": ("lesson.lesson", _lesson, "help_lesson"),
}


def parse(words: list[str], lang: str = "en") -> Namespace:
    """Return the arguments. `handler` names the function to call; `program` is what follows --."""
    program: list[str] = []
    if "--" in words and "stress" in words[: words.index("--")]:
        words, program = words[: words.index("--")], words[words.index("--") + 1 :]
    parser = _Parser("horsepath", "help_horsepath", lang)
    parser.add_argument(
        "--version", action="version", version=f"horsepath {__version__}", help="help_version"
    )
    at = next((at for at, word in enumerate(words) if word in COMMANDS), None)
    if at is None or not all(
        word.startswith("--lang") or word in ("en", "zh") for word in words[:at]
    ):
        parser.epilog = "\n".join(
            f"  {name:<10}{parser.say(entry[2])}" for name, entry in COMMANDS.items()
        )
        parser.needed("command", help="help_command")
        parser.parse_args(words)
        parser.error("COMMAND")
    # Only the chosen command's parser is built, which also lets flags stand between its arguments.
    handler, declare, summary = COMMANDS[words[at]]
    parser = _Parser(f"horsepath {words[at]}", summary, lang)
    declare(parser)
    parser.set_defaults(handler=handler, program=program)
    return parser.parse_intermixed_args(words[:at] + words[at + 1 :])
