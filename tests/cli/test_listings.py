"""Every listing is compiled and run, with a probe at each lit line that prints the variables which
the page shows there. What the probes print must be the lesson's own steps, in order."""

import random
import re
import subprocess
import sys
from itertools import product
from unicodedata import east_asian_width

import pytest

import plain
from horsepath import KNIGHT, Board, InputError, leaper, start_lesson
from horsepath.lessons.listings import lesson_listing
from horsepath.lessons.syllabus import SYLLABUS

LANGUAGES = "c", "python"
COMMENT = {"c": "// ", "python": "(?:^| )# "}
STRICT = ["-Wall", "-Wextra", "-Werror"]
TOUR_SWITCHES = [
    {"greedy": greedy, "table": table, "backtracks": backtracks, "tours": tours}
    for greedy, table in ((True, False), (True, True), (False, False))
    for backtracks, tours in ((True, 1), (False, 1), (False, 2), (True, 2), (True, 0))
]
VARIANTS = [
    *((name, {}) for name in SYLLABUS if name != "warnsdorff"),
    ("bfs", {"marks": False}),
    *(("warnsdorff", switches) for switches in TOUR_SWITCHES),
]
OBSTACLES = [
    {"holes": [(1, 1)]},
    {"holes": [(0, 4), (3, 0)], "pieces": [(2, 2), (3, 0), (0, 0)]},
    {"pieces": [(2, 1), (3, 4)], "legs": False},
    {"pieces": [(1, 1)], "steps": [(1, 2), (0, 3), (2, -1), (-1, 0), (-2, -1)]},
]


def steps_of(lesson):
    yield "begin", lesson.variables("begin", {})
    for event, values in lesson.run():
        yield event, lesson.variables(event, values)


def depth(line):
    return len(line) - len(line.lstrip())


def probed(listing, language, probes):
    """The program, printing `probes[line]` once that line has done its work."""
    lines = listing.text.splitlines()
    codes = [re.sub(r"\s*" + COMMENT[language] + ".*", "", line) for line in [*lines, ""]]
    before, after = [""] * (len(lines) + 1), [""] * len(lines)
    for number, names in sorted(probes.items()):
        at, code = number - 1, codes[number - 1]
        if language == "c":
            values = "".join(f", (long long) ({name})" for name in names)
            probe = f'printf("@{number}{" %lld" * len(names)}\\n"{values});'
        else:
            probe = f'print("@{number}", {", ".join(names)})'
        indent = " " * depth(code)
        is_head = depth(codes[at + 1]) > depth(code)
        if number in listing.lit.get("round", []):  # a round is announced as its body begins
            before[at + 1] += f"{' ' * depth(codes[at + 1])}{probe}\n"
        elif is_head:  # a test that failed, or a loop that has run out
            end = next(n for n in range(number, len(lines)) if depth(lines[n]) <= depth(code))
            before[end + (codes[end] == indent + "}")] += f"{indent}{probe}\n"
        elif language == "c" and code.endswith(") break;"):
            lines[at] = code.replace("break;", f"{{ {probe} break; }}")
        else:
            leaves = code.split()[0].rstrip(";") in ("return", "continue", "break")
            (before if leaves else after)[at] += f"\n{indent}{probe}\n"
            if language == "c" and codes[at - 1].endswith(")"):
                before[at], after[at] = "{" + before[at], after[at] + "\n}"
    return "".join(f"{before[at]}{line}{after[at]}\n" for at, line in enumerate(lines))


def output_of(text, language, question, folder):
    command = [sys.executable, "-I", "-S", "-c", text]
    if language == "c":
        command = [folder / "listing"]
        checks = ["-fsanitize=bounds,signed-integer-overflow", "-fsanitize-undefined-trap-on-error"]
        compiling = ["gcc", "-xc", "-", *checks, "-o", *command]
        subprocess.run(compiling, input=text.encode(), check=True)
    return subprocess.run(
        command, input=question, capture_output=True, text=True, check=True
    ).stdout


def printed_by(lesson, name):
    """The words that the program must print at the lesson's end."""
    if name != "warnsdorff":
        if lesson.gave_up:
            return ["The", "queue", "is", "full"]
        return [str(-1 if lesson.answer is None else lesson.answer)]
    if not lesson.route():
        return f"Tours in all: {lesson.answer or 0}".split() if lesson.goes_on else ["No", "tour"]
    if not lesson.answer:
        return ["Stuck"]
    return [str(lesson.numbers().get(square, 0)) for square in plain.squares(lesson.board)]


def hold_to_the_lesson(folder, name, *question, **switches):
    """Returns the kinds of step that were taken."""
    lesson = start_lesson(name, *question, **switches)
    listings = {language: lesson_listing(lesson, language) for language in LANGUAGES}
    steps = list(steps_of(lesson))
    for language, listing in listings.items():
        shown = [(listing.lit[event][-1], variables) for event, variables in steps]
        probes = {lines[-1]: [] for lines in listing.lit.values()}  # also where it must not come
        probes |= {line: list(variables) for line, variables in shown}
        program = probed(listing, language, probes)
        lines = output_of(program, language, listing.input, folder).splitlines()
        taken = [line for line in lines if line.startswith("@")]
        assert taken == [" ".join([f"@{at}", *map(str, held.values())]) for at, held in shown]
        answer = " ".join(line for line in lines if not line.startswith("@"))
        assert answer.split() == printed_by(lesson, name)
    return {event for event, _ in steps}


@pytest.mark.parametrize("name", SYLLABUS)
def test_a_listing_takes_the_steps_of_the_classic_example(name, tmp_path):
    assert len(hold_to_the_lesson(tmp_path, name)) > 2


@pytest.mark.parametrize(("name", "switches"), VARIANTS, ids=str)
def test_a_listing_follows_the_board_the_order_and_the_switches(name, switches, tmp_path):
    chance = random.Random(str((name, switches)))
    for obstacles in [{}, *chance.sample(OBSTACLES, 1 if name == "warnsdorff" else 4)]:
        board = Board(4, 5, **{"steps": chance.sample(KNIGHT, 8), **obstacles})
        if name == "bfs" and switches and plain.distances(board, (0, 0)).get((3, 4)) is None:
            continue  # the flood has a test of its own
        assert hold_to_the_lesson(tmp_path, name, board, (0, 0), (3, 4), **switches)


@pytest.mark.parametrize(
    ("event", "name", "question", "switches"),
    [
        ("overflow", "bfs", (Board(5, 5, steps=leaper(1, 1)), (0, 0), (0, 1)), {"marks": False}),
        ("arrive", "bfs", (Board(1, 1), (0, 0), (0, 0)), {}),
        ("lower", "a-star", (Board(10, 9), (0, 0), (9, 8)), {}),
        ("all_tried", "a-star", (Board(3, 3), (0, 0), (1, 1)), {}),
        ("dead_end", "warnsdorff", (Board(8, 8), (5, 4)), {}),
        ("stuck_for_good", "warnsdorff", (Board(8, 8), (5, 4)), {"backtracks": False}),
        ("least_weight", "warnsdorff", (None, (2, 2)), {"table": True}),
        ("leave_tour", "warnsdorff", (Board(3, 4), (0, 0)), {"tours": 9}),
        ("tour", "warnsdorff", (Board(1, 1), (0, 0)), {}),
        ("counted", "count-tours", (Board(1, 1), (0, 0)), {}),
        ("add", "pawn", (Board(30, 30), (29, 0), (29, 29)), {}),
        ("taken", "pawn", (Board(2, 200, holes=[(1, 150)]), (0, 199), (1, 190)), {}),
    ],
)
def test_a_listing_takes_the_rare_steps_too(event, name, question, switches, tmp_path, monkeypatch):
    monkeypatch.setattr("horsepath.lessons.queues.ROOM_WITHOUT_MARKS", 5000)  # to fill it sooner
    assert event in hold_to_the_lesson(tmp_path, name, *question, **switches)


def columns(line):
    return sum(1 + (east_asian_width(character) in "WF") for character in line)


@pytest.mark.parametrize(("name", "switches"), VARIANTS, ids=str)
def test_a_listing_fits_a_page_and_is_commented_in_the_readers_language(name, switches):
    boards = [Board(10, 9), Board(12, 12), *(Board(10, 9, **each) for each in OBSTACLES)]
    boards += [Board(1, 140, holes=[(0, 9)]), Board(9, 9, steps=KNIGHT + leaper(10, 11) * 2)]
    for board, language in product(boards, LANGUAGES):
        lesson = start_lesson(name, board, (0, 0), (0, 1), **switches)
        english, chinese = (lesson_listing(lesson, language, lang) for lang in ("en", "zh"))
        assert english.lit == chinese.lit and english.text.isascii()
        longest = 85 if not board.is_plain else 68 if switches else 61
        for text in english.text, chinese.text:
            assert len(text.splitlines()) <= longest
            assert [line for line in text.splitlines() if columns(line) > 64] == []
            assert not re.search(r"yield|horsepath|[@$]|\s\|\s", text)
        for ours, theirs in zip(english.text.split("\n"), chinese.text.split("\n"), strict=True):
            code, *comment = re.split(COMMENT[language], ours, maxsplit=1)
            assert theirs.startswith(code) and theirs.isascii() == (not comment)


@pytest.mark.parametrize(
    "flags", [["-xc", "-std=gnu89"], ["-xc", "-std=c11", "-pedantic"], ["-xc++"]]
)
def test_the_c_compiles_without_a_warning_in_old_compilers_and_as_cpp(flags, tmp_path):
    for at, ((name, switches), obstacles) in enumerate(product(VARIANTS, [{}, OBSTACLES[1]])):
        lesson = start_lesson(name, Board(5, 5, **obstacles), (0, 0), **switches)
        (tmp_path / f"{at}.c").write_text(lesson_listing(lesson, "c", "zh").text, "utf-8")
    command = ["gcc", "-fsyntax-only", *STRICT, *flags, *tmp_path.iterdir()]
    assert subprocess.run(command, capture_output=True, text=True).stderr == ""


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_printed_listing_answers_any_question_and_refuses_one_off_the_board(
    language, horsepath, tmp_path
):
    status, text, _ = horsepath("lesson", "a-star", "--listing", language, "--board", "5x7")
    assert status == 0
    for goal in (4, 6), (0, 1), (1, 1):
        expected = plain.distances(Board(5, 7), (1, 1))[goal]
        assert output_of(text, language, f"1 1\n{goal[0]} {goal[1]}\n", tmp_path) == f"{expected}\n"
    with pytest.raises(subprocess.CalledProcessError) as refusal:
        output_of(text, language, "1 1 5 0\n", tmp_path)
    assert refusal.value.returncode == 1 and refusal.value.stdout == ""


def test_an_unknown_language_is_refused():
    with pytest.raises(InputError, match="c, python"):
        lesson_listing(start_lesson("bfs"), "java")
