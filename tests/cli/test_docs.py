"""The manual is current. Its Python examples run as doctests; its commands run here."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import manual
from horsepath import all_problems
from horsepath.judges.custom.keys import KEYS

PAGES = [*manual.ROOT.glob("*.md"), *manual.ROOT.glob("docs/*.md")]
COMMANDS = [
    example
    for page in sorted(PAGES)
    for block in re.findall(r"```console\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    for example in re.findall(r'\$ (?:echo "(.*)" \| )?horsepath (.*)\n((?:[^$].*\n)*)', block)
]


@pytest.mark.parametrize(("text", "words", "shown"), COMMANDS, ids=[each[1] for each in COMMANDS])
def test_a_command_prints_what_the_manual_shows(horsepath, text, words, shown):
    status, output, _ = horsepath(*shlex.split(words), text=text)
    assert status == 0 and doctest.OutputChecker().check_output(shown, output, doctest.ELLIPSIS), (
        output
    )


def test_the_list_of_problems_is_current():
    assert manual.PAGE.read_text("utf-8") == manual.current_page(), "run python3 docs/manual.py"


def test_every_key_and_choice_of_a_custom_format_is_described():
    text = manual.PAGE.with_name("formats.md").read_text("utf-8")
    assert [key for key in KEYS if f"`{key}`" not in text] == []
    assert [
        each
        for choices in KEYS.values()
        if isinstance(choices, tuple)
        for each in choices
        if isinstance(each, str) and f'"{each}"' not in text
    ] == []


def anchors_of(page):
    """Returns the anchors that GitHub gives to the headings of `page`."""
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_every_link_leads_to_a_file_and_its_heading():
    for page in PAGES:
        for name, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", page.read_text("utf-8")):
            target = Path(page.parent, name or page.name)
            assert target.exists(), (page.name, name)
            assert not anchor or anchor in anchors_of(target), (page.name, name, anchor)


def test_the_readmes_count_the_problems_rightly():
    text = "".join(page.read_text("utf-8") for page in PAGES)
    assert re.findall(r"(\d+)(?: judge problems| 道)", text) == [str(len(all_problems()))] * 2
