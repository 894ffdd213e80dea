"""Every function of the bridge, called with random states that the page can reach.

A call may refuse its state with a message, but must never fail with an internal error. Replies are
encoded as they are for the page, which words every note in both languages.
"""

import json
from dataclasses import make_dataclass
from importlib import import_module
from inspect import isfunction
from itertools import product
from random import Random
from time import process_time
from typing import NamedTuple

import pytest

from horsepath import HorsepathError, Position, all_problems, format_of
from horsepath.bridge import TOPICS, moves
from horsepath.bridge.setup import pieces_text
from horsepath.bridge.wire import Request, encoded, failure
from horsepath.lessons.syllabus import SYLLABUS
from horsepath.work import finish

CALLS = 25  # for each function
SECONDS_A_CALL = 0.02  # of the processor; work that takes longer is cancelled, as the page may do
OPENING = pieces_text(Position.opening().pieces)
SIZES = {"xiangqi": (10, 9), "chess": (8, 8)}
BOARDS = ["xiangqi"] * 6 + ["chess", "chess", "1x1", "2x7", "3x4", "5x5", "10x9", "40x3"]
TYPED = ["", "3", "0", "-1", "１２", "x", "1e9", "9" * 30]
TEXTS = [
    *TYPED,
    *["2,2", "e2", "(2,2) (3,4)", "马八进七", "H2+3 H3-5", "b0c2", "1x3", "opening", "K.#\n.XH"],
    *["1 4 7 10\n12 9 2 5\n3 6 11 8", "3k5/9/9/9/9/9/9/9/4N4/4K4 w", "1. 炮二平五 马８进７", "{}"],
]
FLAG = ["0", "1"]

# The values that the page can give each field. A field that is not listed is left empty.
FIELDS = {
    # The board
    "side": ["red", "black"],
    "steps": ["", "", "", "", "rightward", "knight+elephant", "camel", "(1,2)(2,1)", "(0,1)"],
    "names": ["0", "1", "a0", "a1"],
    "row0": ["bottom", "top"],
    "text": TEXTS,
    "role": ["start", "goal"],
    "lang": ["en", "zh"],
    **dict.fromkeys(["legs", "safe", "anywhere", "anyStart", "dry", "swap"], FLAG),
    **dict.fromkeys(["rows", "cols", "modulus", "ply"], TYPED),
    # Moves, Tour and Practice
    "notation": ["squares", "iccs", "chinese", "wxf"],
    "aim": ["", "", "", "", "check", "fork", "wocao", "gaodiao"],
    "exactly": ["any", *TYPED],
    "every": ["routes", "trips"],
    "closed": ["0", "1", "never"],
    "moves": ["", "", "7", "54", "zz"],
    "form": ["json", "grid", "list", "svg"],
    "played": ["", "", "2,2", "4,4_6,5"],
    **dict.fromkeys(["route", "nth", "case", "seed"], ("1", "2", "999999")),
    **dict.fromkeys(["level", "task"], ("1", "2")),
    # Learn
    "lesson": list(SYLLABUS),
    "order": ["", "", "lab", "sorted", "(1,2)"],
    "step": ["0", "3", "50", "end"],
    "first": ["row", "col"],
    "listing": ["c", "python"],
    "ordersFor": ["", "plain", "table", "warnsdorff"],
    "until": ["", "", "pop round"],
    "limit": ["1000"],
    "tours": ["1", "2"],
    **dict.fromkeys(["marks", "greedy", "table", "backtracks"], FLAG),
    # Judge
    "base": ["", "", "0", "1"],
    "query": ["", "hdu 1372", "马", "?"],
    "action": ["set"],
    "path": ["question", "rows", "steps"],
}

# The fields that a topic, or one function, reads in its own way.
PROGRAM = {
    "code": ["print(3)", "int main() { return 0; }", "", "马"],
    "language": ["", "c", "cpp", "java", "python"],
    "file": ["", "a.py", "张三.cpp"],
    "output": ["3\n7\n", "", "x"],
}
OWN_FIELDS = {
    "code": PROGRAM,
    "marking": PROGRAM | dict.fromkeys(["files", "kinds", "known", "papers"], ("[]",)),
    "code.watch": {"number": ["1", "2"]},
    "judges.cited": PROGRAM,
    "homework": {"target": ["hustoj", "hydro", "qduoj", "icpc"], "tests": TYPED},
    "formats.edit": {"path": ["rows", "steps", "answer", "holes"]},
    "lessons.export": {"form": ["steps", "csv", "svg"]},
    "moves.export_map": {"form": ["json", "txt", "csv"]},
    "tours.export_drawn": {"route": ["0"], "board": ["xiangqi"], "holes": [""], "pieces": [""]},
}


def board_fields(random):
    board = random.choice([*BOARDS, "1000000000x1000000000"])
    rows, cols = SIZES.get(board) or map(int, board.split("x"))

    def square():
        return f"{random.randrange(min(rows, 12))},{random.randrange(min(cols, 12))}"

    start, is_drawn = square(), rows < 100
    taken = sorted({square() for _ in range(random.choice([0, 0, 3, 30]) * is_drawn)} - {start})
    random.shuffle(taken)
    letters = "rnbakcpRNBAKCP" if board == "xiangqi" else "rnbqkpRNBQKP"
    pieces = "_".join(each + random.choice(letters) for each in taken[2:])
    fields = {"board": board, "from": start, "holes": "_".join(taken[:2]), "pieces": pieces}
    if board == "xiangqi" and random.random() < 0.4:
        fields |= {"from": random.choice(["0,1", "9,7"]), "holes": "", "pieces": OPENING}
    return fields | {"to": square(), "target": square(), "end": random.choice(["", square()])}


def problem_fields(random):
    problem, other = random.sample(all_problems(), 2)
    text = random.choice([problem.sample] * 4 + [other.sample, problem.sample[:-3], ""])
    fields = {"problem": problem.key, "input": text, "expected": problem.expected}
    if random.random() < 0.3:
        fields |= {"problem": "custom", "format": json.dumps(format_of(problem))}
    return fields


def state_for(call, random):
    own = OWN_FIELDS.get(call.partition(".")[0], {}) | OWN_FIELDS.get(call, {})
    chosen = {key: random.choice(values) for key, values in (FIELDS | own).items()}
    return board_fields(random) | problem_fields(random) | chosen


def run(function, state):
    request, due = Request(state, b""), process_time() + SECONDS_A_CALL
    try:
        work = request.run(function)
        while process_time() < due:
            next(work)
            if request.question:  # This page has no compiler, so the program is never run.
                encoded(request.question, request.naming, [])
                request.question, request.answer = None, {"isReady": False}
        work.close()
    except StopIteration as stop:
        encoded(stop.value, request.naming, [])
    except HorsepathError as error:
        encoded(failure(error, request.naming), request.naming, [])


def functions():
    for topic in TOPICS:
        module = import_module(f"horsepath.bridge.{topic}")
        for name in module.__all__:
            if isfunction(function := getattr(module, name)):
                yield pytest.param(f"{topic}.{name}", function, id=f"{topic}.{name}")


@pytest.mark.slow
@pytest.mark.parametrize(("call", "function"), list(functions()))
def test_no_state_ends_in_an_internal_error(call, function):
    random = Random(call)
    for _ in range(CALLS):
        state = state_for(call, random)
        try:
            run(function, state)
        except Exception as error:
            raise AssertionError(f"{call} failed on {state}") from error


def test_records_cross_as_objects_with_their_fields_in_camel_case():
    class Inner(NamedTuple):
        is_red: bool
        square: tuple[int, int]

    outer = make_dataclass("Outer", ["all_of_them"])([Inner(True, (2, 5))])
    assert json.loads(encoded(outer, None, [])) == {
        "allOfThem": [{"isRed": True, "square": [2, 5]}]
    }


@pytest.mark.parametrize(
    ("function", "notation"), list(product([moves.route, moves.nth_route], FIELDS["notation"]))
)
def test_a_missing_route_is_no_text_in_every_notation(function, notation):
    walled_in = "0,0N_0,1P_1,0P"
    state = {"board": "xiangqi", "pieces": walled_in, "from": "0,0", "to": "1,3"}
    reply = finish(function(Request(state | {"notation": notation}, b"")))
    assert json.loads(encoded(reply, None, []))["one"]["text"] == ""
