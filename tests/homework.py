"""Formats that use every part of the language, and the programs of many packages in one binary."""

import subprocess
from functools import cache

from horsepath.judges.catalogue import all_problems
from horsepath.judges.custom import custom_problem
from horsepath.programs.classes.packages.choosing import choose_tests
from horsepath.programs.classes.packages.cpp import HEAD, library, linked, uses
from horsepath.work import finish

START, GOAL = {"is": "start"}, {"is": "goal"}
SIDES = [{"is": "rows", "min": 1, "max": 5}, {"is": "cols", "min": 1, "max": 4}]
SMALL = {"rows": 3, "cols": 4, "most_cases": 4}
FORMATS = {
    "route": {"question": "route", "squares": "letters", "base": 1, "link": "", "list": "{moves}: {items}", "answer": "Case {case} ({start}): {answer}", "none": "无解", "input": [SIDES, [START, GOAL]]},
    "route-grid": {"question": "route", "show": "grid", "width": 3, "input": [[START, GOAL], {"list": "pieces", "max": 12}]},
    "far-route": {"question": "route", "edges": "none", "link": "->", "cases": "until end", "end": "0 0 0 0"},
    "far-holes": {"question": "count-routes", "edges": "none", "most_cases": 2, "input": [[{"is": "goal", "min": -9, "max": 9}], {"list": "pieces", "max": 8}]},
    "far-camel": {"edges": "corner", "most_cases": 2, "steps": [[1, 3], [3, 1], [-1, 3], [3, -1], [-3, -1]]},
    "long-walks": {"question": "count-walks", **SMALL, "modulus": 10**9 + 7, "input": [[GOAL, {"is": "moves", "max": 10**9}]]},
    "long-exactly": {"question": "exact-moves", **SMALL, "holes": "1 2", "input": [[GOAL, {"is": "moves", "max": 10**9}]]},
    "squares": {"question": "count-squares", "most_cases": 4, "input": [[{"is": "side", "max": 24}, START, {"is": "moves", "max": 10**9}]]},
    "far-squares": {"question": "count-squares-within", "edges": "none", "most_cases": 4, "input": [[{"is": "moves", "max": 10**8}]]},
    "numbers": {"question": "count-routes", "squares": "number", "first": "col", "base": 1, "modulus": 7, "input": [[START, *SIDES, GOAL]]},
    "once": {"question": "reachable", "once": [[{"is": "last", "min": 2, "max": 6}, {"is": "cases"}]], "input": [[{"is": "skip"}, START, GOAL]], "steps": [[1, 2], [2, -1], [-1, -1]]},
    "within": {"question": "within-moves", "input": [[START, GOAL, {"is": "moves", "max": 5}]]},
    "exactly": {"question": "exact-moves", **SMALL, "input": [[START, GOAL, {"is": "moves"}]]},
    "shortest": {"question": "shortest-routes", "rows": 5, "cols": 5, "most": 3, "item": "{index}. {item}", "list": "{items}\n{count}"},
    "routes": {"question": "routes", **SMALL, "accepts": "one order"},
    "trips": {"question": "round-trips", **SMALL, "square": "{LETTER}{row+1}", "link": "-"},
    "all-routes": {"question": "count-all-routes", **SMALL, "holes": "1 1"},
    "tours": {"question": "tours", **SMALL, "width": 3, "between": "--\n"},
    "few-tours": {"question": "tours", "most": 2, "rows": 4, "cols": 5, "most_cases": 2},
    "any-tour": {"question": "tour", "show": "list", "start": "anywhere", "input": [SIDES]},
    "circuit": {"question": "tour", "closed": True, "input": [[{"is": "rows", "max": 7}, {"is": "cols", "max": 10}, START]]},
    "holes-tour": {"question": "has-tour", "rows": 5, "cols": 5, "input": [[START], {"list": "holes", "max": 4, "one_line": True}]},
}  # fmt: skip
PROBLEMS = {problem.key: problem for problem in all_problems()} | {
    f"custom-{name}": custom_problem({"version": 2, **spec}) for name, spec in FORMATS.items()
}


@cache
def selection_of(key):
    return finish(choose_tests(PROBLEMS[key], 5, 1))


def compile_together(wanted, folder):
    """`binary KEY ROLE ...` runs a (key, role). What no problem bears on is compiled only once."""
    shared, own, calls = {}, {key: {} for key in PROBLEMS}, []
    for key, role in wanted:
        for name, text in linked(PROBLEMS[key], role).items():
            is_shared = name in library() and own[key].keys().isdisjoint(uses(text))
            (shared if is_shared else own[key])[name] = text
        call = f"n{[*own].index(key)}::main_of_{role}({'argc - 2, argv + 2' * ('checker' in role)})"
        calls.append(f'if (name == "{key} {role}") return {call};')
    spaces = (
        "\n".join([f"namespace n{n} {{", *texts.values(), "}"])
        for n, texts in enumerate(own.values())
    )
    main = 'int main(int argc, char **argv) { string name = string(argv[1]) + " " + argv[2];'
    source = "\n".join([HEAD, *shared.values(), *spaces, main, *calls, "return 99; }"])
    (folder / "all.cpp").write_text(source, "ascii")
    subprocess.run(["g++", "-std=c++11", "-o", "all", "all.cpp"], cwd=folder, check=True)
    return folder / "all"
