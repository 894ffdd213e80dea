"""The one language for formats."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from horsepath import (
    HorsepathError,
    InputError,
    all_problems,
    check_output,
    custom_problem,
    format_of,
    generate,
    solve,
    statement_of,
)
from horsepath.judges.custom import format_text, read_format
from horsepath.judges.custom.keys import DEFAULTS, KEYS
from horsepath.programs.generating import random_cases
from horsepath.work import finish

FIXTURES = Path(__file__).parents[1] / "fixtures"
CHOICES = {key: like for key, like in KEYS.items() if isinstance(like, tuple)}


def values(*roles):
    return [{"is": role} for role in roles]


@pytest.mark.parametrize("problem", all_problems(), ids=lambda problem: problem.key)
def test_every_problem_prints_reads_back_and_answers_alike(problem):
    text = format_text(format_of(problem))
    again = custom_problem(read_format(text))
    assert format_text(format_of(again)) == text
    fresh = [finish(random_cases(problem, Random(seed), "edge", 3)) for seed in range(3)]
    for each in [problem.sample, *map(problem.written, fresh)]:
        ours, theirs = solve(problem, each), solve(again, each)
        assert (theirs.output, list(theirs.cases), theirs.warnings) == (
            ours.output,
            list(ours.cases),
            [],
        )
    assert finish(random_cases(again, Random(0), "edge", 3)) == fresh[0]
    for words in statement_of(again)[:5]:
        assert words.en and words.zh


VARIANTS = {
    "a value to skip": (
        {"input": [values("skip", "start", "goal")]},
        "2\n#1 0 0 1 2\n#2 0 0 7 7",
        "1\n6\n",
    ),
    "a size once": ({"once": [values("rows", "cols")]}, "3 3\n2\n0 0 1 1\n0 0 2 2", "-1\n4\n"),
    "a size with the count": (
        {"once": [values("cases", "side")]},
        "2 3\n0 0 1 1\n0 0 2 2",
        "-1\n4\n",
    ),
    "the size last": ({"input": [values("start", "goal", "side")]}, "1\n0 0 1 1 3", "-1\n"),
    "the largest coordinate": (
        {"input": [values("last col", "last row")], "goal": "far corner"},
        "1\n2 1",
        "1\n",
    ),
    "a grid once": (
        {
            "once": [values("side"), {"grid": {"o": "free", "x": "holes", "P": "pieces"}}],
            "cases": "until end",
        },
        "3\noPo\nooo\nooo\n0 0 1 2\n1 2 0 0",
        "-1\n1\n",
    ),
    "a grid of numbers": (
        {
            "cases": "one",
            "input": [
                values("rows", "cols"),
                {"grid": {"0": "free", "-1": "holes", "10": "start", "20": "goal"}},
            ],
        },
        "3 3\n10 0 0\n0 0 -1\n20 0 0",
        "6\n",
    ),
    "goals": (
        {
            "question": "distances",
            "input": [values("start"), {"list": "goals", "one_line": True}],
            "list": "{count}: {items}",
        },
        "1\n0 0\n2\n1 1 1 2",
        "2: 4 1\n",
    ),
    "no edges": ({"edges": "none", "input": [values("goal")]}, "2\n1 1\n-1 -2", "2\n1\n"),
    "no input": (
        {"input": [], "start": "a1", "goal": "b2", "squares": "letters", "base": 1},
        "",
        "4\n",
    ),
    "k and a modulus": (
        {
            "question": "count-walks",
            "rows": 10,
            "cols": 9,
            "input": [values("goal", "moves", "modulus")],
        },
        "1\n7 7 10 1000",
        "813\n",
    ),
    "yes or no": (
        {"question": "exact-moves", "moves": 3, "yes": "#{case} 能", "no": "#{case} 不能"},
        "2\n0 0 1 2\n0 0 0 2",
        "#1 能\n#2 不能\n",
    ),
    "every shortest route": (
        {
            "question": "shortest-routes",
            "square": "{LETTER}{row+1}",
            "link": "-",
            "item": "{index}. {item}",
            "list": "{items}\ntotal {count}",
        },
        "1\n0 0 3 3",
        "1. A1-C2-D4\n2. A1-B3-D4\ntotal 2\n",
    ),
    "every route": (
        {
            "question": "routes",
            "rows": 3,
            "cols": 3,
            "squares": "number",
            "list": "{count}\n{items}",
        },
        "1\n0 1",
        "2\n0 5 6 1\n0 7 2 3 8 1\n",
    ),
    "a route as a grid": (
        {"question": "route", "show": "grid", "rows": 2, "cols": 3},
        "1\n0 0 1 2",
        "1 0 0\n0 0 2\n",
    ),
    "round trips": (
        {"question": "round-trips", "rows": 2, "cols": 3},
        "1\n0 0",
        "(0,0) (1,2) (0,0)\n",
    ),
    "a tour from any start": (
        {
            "question": "first-tour",
            "start": "anywhere",
            "show": "list",
            "square": "{number}",
            "input": [values("rows", "cols")],
            "list": "{moves}: {items}",
        },
        "2\n3 4\n3 3",
        "11: 0 6 8 1 7 9 2 11 5 3 10 4\n-1\n",
    ),
    "the first tours, and how many": (
        {
            "question": "tours",
            "rows": 3,
            "cols": 4,
            "input": [],
            "most": 1,
            "width": 3,
            "gap": "",
            "list": "{items}\n{count}",
        },
        "",
        "  1  4  7 10\n 12  9  2  5\n  3  6 11  8\n2\n",
    ),
    "circuits": (
        {
            "question": "count-tours",
            "closed": True,
            "input": [values("rows", "cols")],
            "most_tested": 20,
        },
        "1\n5 6",
        "16\n",
    ),
}


@pytest.mark.parametrize("name", VARIANTS)
def test_what_the_language_can_say(name):
    spec, text, output = VARIANTS[name]
    problem = custom_problem({"version": 2, **spec})
    assert solve(problem, text).output == output
    assert solve(custom_problem(format_of(problem)), text).output == output
    assert check_output(problem, text, output).verdict == "right"
    assert check_output(problem, text, output[:-2] + "7\n").verdict == "wrong"
    assert all(statement_of(problem).input)


@pytest.mark.slow
@pytest.mark.parametrize(
    "spec",
    [
        *(VARIANTS[name][0] for name in VARIANTS),
        {"cases": "until end", "end": "0 0", "rows": 3, "cols": 4},
        {"question": "has-tour", "answer": "Case {case}: {answer}", "rows": 5, "cols": 5},
        {"question": "warnsdorff-tour", "rows": 6, "cols": 6},
        {"rows": 4_000_000_000, "cols": 4_000_000_000},
    ],
    ids=str,
)
def test_test_data_is_read_whole_and_has_an_answer_a_case(spec):
    problem = custom_problem(
        {"most_cases": 20, "most_tested": 0 if "edges" in spec else 90, **spec}
        if {"input", "once"} & {*spec}
        else spec
    )
    for file in generate(problem):
        solution = solve(problem, file.input)
        assert (solution.output, solution.warnings) == (file.output, [])
        assert all(answer.strip()[-1] != ":" for answer in solution.answers) and solution.answers


def test_a_board_too_large_for_its_question_is_refused_for_that_reason():
    for spec in {"question": "map"}, {"steps": [[1, 3], [3, 1], [-1, 3]]}:
        with pytest.raises(InputError, match="16,000,000"):
            generate(custom_problem({"rows": 4_000_000_000, "cols": 4_000_000_000, **spec}))


def test_the_stored_formats_of_each_version_still_open():
    old = custom_problem(read_format((FIXTURES / "v1" / "format.json").read_text("utf-8")))
    assert solve(old, "1\n1 1 12 12").output == "Case 1: 8\n"
    assert format_of(old)["version"] == 2
    new = custom_problem(read_format((FIXTURES / "v2" / "format.json").read_text("utf-8")))
    assert solve(new, new.sample).output == "Case 1: 2\nA1-C2-D4\nA1-B3-D4\nCase 2: none\n"


@pytest.mark.parametrize("number", [0, 65])
def test_a_numbered_square_must_be_on_the_board(number):
    problem = custom_problem({"squares": "number", "base": 1, "cases": "one"})
    with pytest.raises(InputError, match=f"no square {number}: they run 1..64"):
        solve(problem, f"{number} 1")


def test_the_length_of_a_list_is_one_value_even_if_its_name_has_several_words():
    lines = [values("start", "goal"), {"list": "holes", "name": "number of holes"}]
    problem = custom_problem({"cases": "one", "input": lines})
    assert solve(problem, "0 0 1 2\n1\n5 5").output == "1\n"


def test_a_format_may_be_pasted_with_its_fence():
    assert read_format('```json\r\n{"rows": 5}\r\n```')["rows"] == 5


def test_no_damage_to_a_format_gives_anything_but_a_message():
    random, specs = Random(1), [json.dumps(format_of(problem)) for problem in all_problems()]
    odd = [
        None,
        True,
        -1,
        0,
        3,
        2.5,
        10**30,
        "",
        "x",
        "1 1",
        "{answer}",
        "\ud800",
        [],
        {},
        [[]],
        [{}],
        {"en": 1},
    ]
    odd += [choice for choices in CHOICES.values() for choice in choices]
    for _ in range(600):
        place = spec = json.loads(random.choice(specs))
        key = random.choice([*DEFAULTS, *["input"] * 30, *["question"] * 10])
        while (
            isinstance(place[key] if isinstance(place, list) else place.get(key), list | dict)
            and place[key]
            and random.random() < 0.9
        ):
            place = place[key]
            key = random.choice(range(len(place)) if isinstance(place, list) else list(place))
        place[key] = random.choice(CHOICES.get(key, odd) if random.random() < 0.7 else odd)
        with suppress(HorsepathError):
            problem = custom_problem(spec)
            assert statement_of(problem).task.zh
            solve(problem, problem.sample, seconds=0.02)


@pytest.mark.parametrize(
    ("spec", "text", "output"),
    [
        (
            {"squares": "number", "blocked": "holes", "cases": "one", "question": "count-routes"},
            "0 63\n10\n10 20 26 27 30 32 34 40 50 60",
            "10\n",
        ),
        (
            {
                "rows": 10,
                "cols": 9,
                "blocked": "pieces",
                "question": "route",
                "gap": "->",
                "cases": "one",
            },
            "0 0 1 2 1 0 1",
            "(0,0)->(2,1)->(3,3)->(1,2)\n",
        ),
        (
            {
                "size": "cols rows",
                "first": "col",
                "base": 1,
                "question": "map",
                "width": 3,
                "gap": "",
                "cases": "one",
            },
            "3 2 3 1",
            " -1 -1  0\n  1 -1 -1\n",
        ),
        (
            {
                "size": "n",
                "cases": "until end",
                "end": "0",
                "start": "corner",
                "goal": "far corner",
                "answer": "#{case} {start}: {answer}",
                "none": "no",
            },
            "8\n2\n0",
            "#1 (0,0): 6\nno\n",
        ),
        (
            {"rows": 3, "cols": 4, "question": "first-tour", "cases": "one", "numbered_from": 0},
            "0 0",
            "0 3 6 9\n11 8 1 4\n2 5 10 7\n",
        ),
        (
            {"answer": "{answer.__class__} {0} %s {answer}", "cases": "one"},
            "0 0 1 2",
            "{answer.__class__} {0} %s 1\n",
        ),
    ],
)
def test_classroom_variants_of_version_1(spec, text, output):
    assert solve(custom_problem(spec), text).output == output


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("{\n'rows'", "format_not_json"),
        ("[]", "not_a_format"),
        ('{"version": 3, "new": 1}', "format_newer"),
        ('{"row": 8}', "format_key"),
        ('{"base": 2}', "format_choice"),
        ('{"width": 1000000000}', "format_value"),
        ('{"rows": 0}', "bad_size"),
        ('{"steps": [[1]]}', "bad_step"),
        ('{"rows": 12.5}', "format_whole"),
        ('{"version": 1, "size": "big"}', "format_key"),
        ('{"input": [[{"is": "rows"}]]}', "format_half_size"),
        ('{"input": [[{"is": "start"}, {"is": "start"}]]}', "format_twice"),
        ('{"input": [[{"is": "start", "name": "x"}]]}', "format_names"),
        ('{"input": [[{"is": "side", "min": 9, "max": 3}]]}', "format_limits"),
        ('{"input": [[{"is": "count"}]]}', "format_count"),
        ('{"input": [{"list": "holes", "length": "above"}]}', "format_count"),
        ('{"input": [{"list": "holes", "length": "rest"}]}', "format_rest"),
        ('{"input": [{"list": "holes"}, [{"is": "side"}]]}', "format_size_late"),
        ('{"input": [{"grid": {"#": "holes"}}]}', "format_grid"),
        ('{"input": [{"grid": {",": "free"}}]}', "format_mark"),
        ('{"input": [[{"is": "cases"}]]}', "format_cases"),
        ('{"input": [7]}', "format_line"),
        ('{"question": "distances"}', "format_reads"),
        ('{"start": "anywhere"}', "format_anywhere"),
        ('{"start": "9 9"}', "format_square"),
        ('{"edges": "none", "squares": "letters"}', "format_pairs"),
        ('{"question": "route", "square": "{row}"}', "format_spelling"),
        ('{"question": "route", "list": "{count}"}', "format_needs_field"),
    ],
)
def test_a_bad_format_is_told_why(text, code):
    with pytest.raises(InputError) as caught:
        custom_problem(read_format(text))
    assert caught.value.code == code


def test_a_statement_puts_placeholders_in_words():
    output = statement_of(custom_problem({"answer": "Case {case}: {answer}"})).output
    assert "`Case <case number, from 1>: <answer>`" in output.en and "{" not in output.zh


@pytest.mark.parametrize(
    "keys",
    [
        {"distinct": True, "input": [[{"is": "start", "min": 5, "max": 7}, {"is": "goal"}]]},
        {"input": [[{"is": "side"}, {"is": "start", "min": 3, "max": 4}]]},
        {"edges": "none", "input": [[{"is": "goal", "min": -1, "max": 2}]]},
        {"question": "count-walks", "input": [[{"is": "moves", "min": 0, "max": 0}]]},
    ],
)
def test_generated_cases_keep_within_narrow_limits(keys):
    problem = custom_problem(keys)
    for scale in "edge", "any":
        cases = finish(random_cases(problem, Random(0), scale, 20))
        assert solve(problem, problem.written(cases)).warnings == []


def test_a_standing_horse_is_not_taken_for_the_goal():
    problem = custom_problem({"input": [values("start", "horse")]})
    assert solve(problem, "1\n1 2 7 7\n").output == "1\n"
