"""The form's edits, which Python makes."""

import json
from contextlib import suppress
from random import Random

import pytest

from horsepath import HorsepathError, InputError, all_problems, format_of
from horsepath.bridge import formats
from horsepath.bridge.wire import Request, encoded
from horsepath.work import finish

TYPED = ["", "0", "3", "12.5", "-1", "x y", "4000000000", "{items}", "1 1", "＃"]
STEPS = ["", "camel", "(1,2) (2,1)"]


def call(work, **arguments):
    return finish(Request({"problem": "custom", **arguments}, b"").run(work))


def test_whatever_is_typed_or_chosen_the_form_is_still_there():
    random = Random(0)
    for problem in all_problems():
        text = json.dumps(format_of(problem))
        for _ in range(8):
            form = call(formats.form, format=text, base=random.choice(["", "", "1"]))
            assert encoded(form, None, []) and form.groups["question"][0].path == "question"
            lines = form.once + form.input
            fields = [field for group in form.groups.values() for field in group]
            fields += [field for line in lines for field in line.fields]
            fields += [field for line in lines for value in line.values for field in value]
            field = random.choice(fields + fields[:1] * 3)
            texts = STEPS if field.path == "steps" else TYPED
            typed = random.choice([each for each, _ in field.choices] or texts)
            edits = [("set", field.path, typed)] * 5
            edits += [
                ("add", random.choice(["once", "input"]), random.choice(["values", "list", "grid"]))
            ]
            edits += [(random.choice(["remove", "up"]), line.path, "") for line in lines[-1:]]
            action, path, typed = random.choice(edits)
            text = call(formats.edit, format=text, action=action, path=path, text=typed)
            with suppress(HorsepathError):
                assert formats.problem_of(Request({"problem": "custom", "format": text}, b"")).title


def test_a_new_question_reads_only_what_it_needs():
    def roles(text):
        return [value[0].value for value in call(formats.form, format=text).input[0].values]

    text = call(formats.edit, format="", action="set", path="question", text="map")
    assert roles(text) == ["start"]
    text = call(formats.edit, format=text, action="set", path="question", text="route")
    assert roles(text) == ["start", "goal"]


def test_steps_are_shown_in_the_order_of_the_axes_and_unreadable_ones_are_refused():
    text = call(formats.edit, format='{"first": "col"}', path="steps", text="(1,2) (3,-1)")
    assert json.loads(text)["steps"] == [[2, 1], [-1, 3]]
    assert call(formats.form, format=text).groups["steps"][0].value == "(1,2)(3,-1)"
    with pytest.raises(InputError, match="x is not a number"):
        call(formats.edit, format=text, path="steps", text="x y")
