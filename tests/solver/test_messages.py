import ast
import json
import re
from pathlib import Path

import pytest

import horsepath
from horsepath.judges.problem import Promises
from horsepath.messages import TOPICS, table_of, template

PACKAGE = Path(horsepath.__file__).parent


@pytest.fixture(scope="module")
def nodes():
    trees = (ast.parse(path.read_text("utf-8")) for path in PACKAGE.rglob("*.py"))
    return [node for tree in trees for node in ast.walk(tree)]


@pytest.mark.parametrize("folder", ["messages", "messages/page"])
def test_both_languages_use_the_same_values_and_no_code_is_worded_twice(folder):
    texts = [path.read_text("utf-8") for path in (PACKAGE / folder).glob("*.json")]
    entries = [entry for text in texts for entry in json.loads(text, object_pairs_hook=list)]
    assert len(entries) == len(dict(entries)) > 1000
    for (key, english), (other, chinese) in zip(entries[::2], entries[1::2], strict=True):
        assert key.endswith(".en") and other == key.removesuffix("en") + "zh"
        assert {*re.findall(r"\{(\w+)", english)} == {*re.findall(r"\{(\w+)", chinese)}, key


def test_every_code_that_is_raised_has_words_and_is_given_their_values(nodes):
    for node in nodes:
        is_message = isinstance(node, ast.Call) and getattr(node.func, "id", "") in (
            "Note",
            "InputError",
            "NoTour",
            "Undecided",
        )
        if is_message and isinstance(code := node.args[0], ast.Constant):
            given = {keyword.arg for keyword in node.keywords}
            assert (
                None in given or set(re.findall(r"\{(\w+)", template(code.value, "en"))) <= given
            ), code.value


def test_no_words_are_left_unused(nodes):
    strings = {node.value for node in nodes if isinstance(node, ast.Constant)}
    strings |= {f"edit_{node.name}" for node in nodes if isinstance(node, ast.FunctionDef)}
    strings |= set(Promises._fields)  # These are also keys of a format.
    built = {
        prefix + name
        for prefix in (
            "ask_",
            "post_",
            "role_",
            "says_",
            "says_list_",
            "says_slot_",
            "key_",
            "label_",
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
            "inconclusive_",
            "habit_",
            "kind_",
            "first_wrong_",
            "first_wrong_queued_",
        )
        for name in strings
        if isinstance(name, str)
    }
    codes = {key.rpartition(".")[0] for topic in TOPICS for key in table_of(topic)}
    # The help's codes are made of commands and flags, and tests/cli/test_edges.py checks them.
    assert {code for code in codes - strings - built if not code.startswith("help ")} == set()
