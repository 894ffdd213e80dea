"""Finding the table of moves in a program."""

import random

import pytest

from horsepath import KNIGHT, InputError, leaper
from horsepath.notation.steps import read_steps, require_knight, steps_in


def each(template, between="\n"):
    return lambda steps: between.join(
        template.format(i=i, n=i + 1, r=r, c=c) for i, (r, c) in enumerate(steps)
    )


def around(before, inner, after):
    return lambda steps: before + inner(steps) + after


def both(*writers):
    return lambda steps: "\n".join(write(steps) for write in writers)


ROWS, COLS = each("{r}", ", "), each("{c}", ", ")
WAYS = {
    "two arrays": both(around("int a[]={", ROWS, "};"), around("int b[]={", COLS, "};")),
    "legs between": both(
        around("int a[]={", ROWS, "}, la[]={-1,0,0,1,1,0,0,-1};"), around("int b[]={", COLS, "};")
    ),
    "from 1": both(around("a = [0, ", ROWS, "]"), around("b = [0, ", COLS, "]")),
    "two rows": both(around("int d[2][8]={{", ROWS, "},"), around("{", COLS, "}};")),
    "two rows, flat": both(around("int d[2][8]={", ROWS, ","), around("", COLS, "};")),
    "pairs": around("int d[8][2]={", each("{{{r},{c}}}", ","), "};"),
    "pairs, flat": around("int d[][2]={", each("{r},{c}", ",\n"), "};"),
    "with legs": around("int d[8][4]={", each("{{{r},{c},0,1}}", ","), "};"),
    "Pascal constants": around("d:array[1..8,1..2] of integer=(", each("({r},{c})", ","), ");"),
    "Pascal records": around("d: array[1..8] of P = (", each("(x:{r}; y:{c})", ","), ");"),
    "designated": around("P d[] = {", each("{{.x = {r}, .y = {c}}}", ","), "};"),
    "dictionaries": around("d = [", each('{{"dr": {r}, "dc": {c}}}', ","), "]"),
    "objects": around("Point[] d = {", each("new Point({r}, {c})", ",\n"), "};"),
    "pushed": each("d.push_back(make_pair({r}, {c}));"),
    "assigned pairs": each("d[{i}] = P({r}, {c});"),
    "assigned": each("u[{i}] = {r}; v[{i}] = {c};"),
    "assigned by axis": both(each("m[0][{i}]={r};"), each("m[1][{i}]={c};")),
    "assigned in Pascal": each("m[{n},1]:={r}; m[{n},2]:={c};"),
    "assigned fields": each("m[{i}].x = {r}; m[{i}].y = {c};"),
    "offsets": each("(p{r:+},q{c:+})", ","),
    "calls": each("if (ok(p {r:+}, q {c:+})) go(p {r:+}, q {c:+}, k + 1);"),
    "subscripts": each("seen[t.p{r:+}][t.q{c:+}] = 1;"),
    "conditions": each("(i == p{r:+} && j == q{c:+})", " ||\n"),
    "cases": each("case {i}: a = p{r:+}; b = q{c:+}; break;"),
}
ABOVE = """#include <stdio.h>
/* The old order: {1,2},{2,1},{-1,2},{-2,1},
   {1,-2},{2,-1},{-1,-2},{-2,-1} */
int wx[4] = {0, 1, 0, -1}, wy[4] = {1, 0, -1, 0};  // (1, 2)
int king[3][2] = {{1,1},{1,0},{0,1}}, primes[] = {2, 3, 5}, board[8][8] = {0};
"""
BELOW = '\nint main() { printf("from (1,1) to (8,8)"); w[0] = 1; walk(0, 0); walk(p - 1, q - 1); }'


@pytest.mark.parametrize("way", WAYS)
def test_the_order_is_found_alone_and_in_a_whole_program(way):
    rng = random.Random(way)
    for _ in range(20):
        steps = tuple(rng.sample(KNIGHT, 8))
        assert read_steps(WAYS[way](steps)) == steps
        assert read_steps(ABOVE + WAYS[way](steps) + BELOW) == steps


@pytest.mark.parametrize("way", WAYS)
def test_a_typo_in_a_table_is_named(way):
    with pytest.raises(InputError, match=r"move 3, \(2,2\), is not a knight's move"):
        require_knight(read_steps(ABOVE + WAYS[way]([*KNIGHT[:2], (2, 2), *KNIGHT[3:]])))


@pytest.mark.parametrize("way", ["two arrays", "pairs", "pairs, flat", "assigned", "offsets"])
def test_other_leapers_are_read_in_the_same_ways(way):
    assert read_steps(WAYS[way](leaper(1, 3))) == leaper(1, 3)


def test_two_different_tables_are_asked_about():
    first, second = WAYS["pairs"](KNIGHT), WAYS["calls"](KNIGHT[::-1])
    with pytest.raises(InputError, match=r"line 1: \(-2,1\).*line 3: \(-2,-1\)") as caught:
        read_steps(f"{first}\n\n{second}")
    assert caught.value.code == "several_tables"
    assert read_steps(f"{first}\n{WAYS['calls'](KNIGHT)}") == KNIGHT


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("int dx[8] = {-2,-1,1,2,2,1,-1,-2};", "array_count"),
        ("a = [-2,-1,1,2,2,1,-1,-2]\nb = [1,2,2,1,-1,-2,-2]", "array_lengths"),
        ("for (i = -2; i <= 2; i++) if (i * j == 2 || i * j == -2) go(1, 1);", "no_steps"),
        ("1,2 2,x", "not_a_number"),
    ],
)
def test_what_is_no_table_is_not_taken_for_one(text, code):
    with pytest.raises(InputError) as caught:
        read_steps(text)
    assert caught.value.code == code


@pytest.mark.parametrize("text", ["(1,2)", "1,2", "1 2\n", "[[1, 2]]", '"1,2"'])
def test_one_step_alone_is_a_table(text):
    assert read_steps(text) == ((1, 2),)


def test_a_row_may_give_its_leg_before_its_move():
    rows = [[int(dr / 2), int(dc / 2), dr, dc] for dr, dc in KNIGHT]
    assert read_steps(f"const t = {rows};") == KNIGHT


def test_only_the_first_lists_of_a_long_text_are_read():
    assert len(steps_in("1 2\n" * 3000)[0].steps) == 2000
