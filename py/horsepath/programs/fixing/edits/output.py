"""Edits to how a program reads and prints."""

from __future__ import annotations

from collections.abc import Iterator
from difflib import SequenceMatcher

from horsepath.programs.fixing.edits.statements import block_of
from horsepath.programs.fixing.edits.table import Code, Proposal, edit, proposal
from horsepath.programs.source.shapes import arguments_of, calls_to, loops_around, prints, reads_input
from horsepath.programs.source.splices import Splice
from horsepath.programs.source.tree import LOOPS, Node

__all__ = []

_COMPARED = 300  # characters of each output
_RESPELLINGS = [
    ("%d", "%lld"), ("%ld", "%lld"), ("%lld", "%d"), ("%d ", "%-5d"), ("%d", "%-5d"), ("%5d", "%-5d"),
    ("%d", "%d "), ("%f", "%.5f"), ("\\n", ""), ("\\n", "\\n\\n"), ("\\n", " "), (" ", ""), (" ", "\\n"),
]  # fmt: skip


def _printed_strings(code: Code) -> list[Node]:
    strings = code.find("string_literal", "char_literal")
    return [
        each
        for each in strings
        if not reads_input(each.statement()) or each.statement().kind in LOOPS
    ]


def _escaped(text: str) -> str:
    return text.replace("\\", "\\\\").replace("\n", "\\n").replace("\t", "\\t").replace('"', '\\"')


def _differences(code: Code) -> Iterator[tuple[str, str]]:
    """Yields how the output's text differs from the right one, with a little around each place."""
    actual, expected = code.hints.actual[:_COMPARED], code.hints.expected[:_COMPARED]
    changes = [
        each
        for each in SequenceMatcher(None, actual, expected, False).get_opcodes()
        if each[0] != "equal"
    ]
    for _, a, b, c, d in changes[:4]:
        if not any(map(str.isdecimal, actual[a:b] + expected[c:d])):
            for left, right in (2, 2), (2, 0), (0, 2), (1, 0), (0, 1), (0, 0):
                before, after = actual[max(0, a - left) : a], actual[b : b + right]
                yield (
                    _escaped(before + actual[a:b] + after),
                    _escaped(before + expected[c:d] + after),
                )
    for old, new in zip(actual.split(), expected.split(), strict=False):
        if old != new and not (old + new).strip("-").isdecimal():
            yield _escaped(old), _escaped(new)


@edit("layout", 1.6)
def printed_text(code: Code) -> Iterator[Proposal]:
    problem = code.problem
    words = [each for each in (problem.none, problem.yes, problem.no) if each and "{" not in each]
    changes = [(old, new, 0.0) for old, new in dict.fromkeys(_differences(code)) if old]
    changes += [(old, new, 0.3) for old, new in _RESPELLINGS]
    for string in _printed_strings(code):
        text, quote = string.text, string.text[-1]
        head, body = text[: text.index(quote) + 1], text[text.index(quote) + 1 : -1]
        bodies = [(body.replace(old, new, 1), more) for old, new, more in changes if old in body]
        bodies += [(body + "\\n", 0.3), (body + " ", 0.4), ("\\n" + body, 0.6)]
        bodies += [
            (word + "\\n" * body.endswith("\\n"), 0.2) for word in words if body[:1].isalpha()
        ]
        for new_body, more in bodies:
            is_one_character = len(new_body.replace("\\", "")) == 1 or string.kind != "char_literal"
            yield proposal(
                string,
                string.replaced(
                    f"{head}{new_body}{quote}" if is_one_character else f'"{new_body}"'
                ),
                rarity=more,
            )


@edit("layout", 2.2)
def line_end(code: Code) -> Iterator[Proposal]:
    for statement in filter(prints, code.statements):
        if "cout" in statement.text:
            for more in " << endl", ' << " "':
                yield proposal(
                    statement, statement.replaced(f"{statement.text[:-1].rstrip()}{more};")
                )
            for name in statement.find("identifier"):
                if name.text == "endl":
                    yield proposal(statement, Splice(name.parent.parts[0].end, name.end, ""))
        if code.is_python and statement.text.endswith(")") and "end" not in statement.text:
            yield from (
                proposal(statement, statement.replaced(f"{statement.text[:-1]}, end={end!r})"))
                for end in ("", " ")
            )
        loops = loops_around(statement)[:2]
        for anchor in statement, *loops, *(block_of(each)[-1] for each in loops):
            yield proposal(statement, code.after(anchor, _printing(code, "")), rarity=0.2, is_placed=True)


@edit("reading", 0.8)
def reading(code: Code) -> Iterator[Proposal]:
    for call in calls_to(code.tree.root, "scanf", "scanf_s"):
        form, *targets = arguments_of(call)
        for old, new in (
            ('"%c', '" %c'),
            ("%c", " %c"),
            ("%d", "%lld"),
            ("%lld", "%d"),
            (",", " "),
            ("\\n", ""),
        ):
            yield proposal(
                call, form.replaced(form.text.replace(old, new)), rarity=1.5 * ("l" in old + new)
            )
        plain = [t for t in targets if (v := code.variables.of(t)) and v.is_number]
        if plain:
            yield proposal(call, *(each.replaced(f"&{each.text}") for each in plain))
        if call.field == "condition":
            yield proposal(call, call.replaced(f"{call.text} == {len(targets)}"))


@edit("unreachable", 2.5)
def missing_none(code: Code) -> Iterator[Proposal]:
    """An answer is printed where one is found, and nothing where there is none."""
    none = code.problem.none
    for statement in filter(prints, code.statements) if none and "{" not in none else ():
        text = _printing(code, none or "")
        if (branch := statement.enclosing("if_statement")) and not branch.get("alternative"):
            otherwise = f"else: {text}" if code.is_python else f"else {text}"
            yield proposal(statement, Splice(branch.end, branch.end, f"\n{code.indent_of(branch) or ''}{otherwise}"), is_alone=True)
        for loop in loops_around(statement)[1:]:
            yield proposal(statement, code.after(loop, text), is_placed=True)


def _printing(code: Code, line: str) -> str:
    """Returns the statement that prints `line`, in the program's own manner."""
    if code.is_python:
        return f"print({line!r})" if line else "print()"
    if code.tree.named("cout"):
        return f'cout << "{line}" << endl;' if line else "cout << endl;"
    return f'printf("{line}\\n");'
