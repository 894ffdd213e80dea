import ast
import re
from importlib import import_module
from pathlib import Path

import horsepath
from horsepath.messages import TOPICS, WORDS

SOURCES = [
    path for path in Path(horsepath.__file__).parent.rglob("*.py") if path.parent.name != "messages"
]
TREES = [ast.parse(path.read_text("utf-8")) for path in SOURCES]
NODES = [node for tree in TREES for node in ast.walk(tree)]


def test_both_languages_use_the_same_values_and_no_code_is_worded_twice():
    tables = [import_module(f"horsepath.messages.{topic}").WORDS for topic in TOPICS]
    assert sum(map(len, tables)) == len(WORDS)
    for code, pair in WORDS.items():
        english, chinese = (set(re.findall(r"\{(\w+)", text)) for text in pair)
        assert english == chinese, code


def test_every_code_that_is_raised_has_words_and_is_given_their_values():
    for node in NODES:
        is_message = isinstance(node, ast.Call) and getattr(node.func, "id", "") in (
            "Note",
            "InputError",
            "NoTour",
            "Undecided",
        )
        if is_message and isinstance(code := node.args[0], ast.Constant):
            given = {keyword.arg for keyword in node.keywords}
            assert None in given or set(re.findall(r"\{(\w+)", WORDS[code.value][0])) <= given, (
                code.value
            )


def test_no_words_are_left_unused():
    strings = {node.value for node in NODES if isinstance(node, ast.Constant)}
    strings |= {f"edit_{node.name}" for node in NODES if isinstance(node, ast.FunctionDef)}
    built = {
        prefix + name
        for prefix in (
            "ask_",
            "role_",
            "says_",
            "says_list_",
            "says_slot_",
            "key_",
            "choice_",
            "choice_edges ",
            "choice_length ",
            "step_",
            "strategy_",
            "stress_",
            "run_",
            "ran_",
            "standing_",
            "column_",
            "group_",
            "fix_",
            "found_",
            "doubt_",
            "habit_",
            "first_wrong_",
            "first_wrong_queued_",
        )
        for name in strings
        if isinstance(name, str)
    }
    assert set(WORDS) - strings - built == set()
