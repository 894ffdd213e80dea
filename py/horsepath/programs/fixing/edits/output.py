"""Edits to how a program reads and prints."""

import json
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import product

from horsepath.programs.fixing.edits.code import Code
from horsepath.programs.fixing.edits.table import Suggestions, change, edit, insertion, rewrite
from horsepath.programs.source.splices import Splice
from horsepath.programs.source.tree import LOOPS, Node

_COMPARED = 300  # characters of each output
_RESPELLINGS = [
    ("%d", "%lld"), ("%ld", "%lld"), ("%lld", "%d"), ("%d ", "%-5d"), ("%d", "%-5d"),
    ("%5d", "%-5d"), ("%d", "%d "), ("%f", "%.5f"),
    ("\\n", ""), ("\\n", "\\n\\n"), ("\\n", " "), (" ", ""), (" ", "\\n"),
]  # fmt: skip
_OTHER_FORMATS = {
    ('"%c', '" %c'): 0, ("%c", " %c"): 0, (",", " "): 0, ("\\n", ""): 0,
    ("%d", "%lld"): 1.5, ("%lld", "%d"): 1.5,
}  # fmt: skip


@edit("layout", 1.6)
def printed_text(code: Code) -> Suggestions:
    """A wrong printed string. It is changed as the output differs, or in a usual way."""
    problem = code.problem
    words = [each for each in (problem.none, problem.yes, problem.no) if each and "{" not in each]
    changes = [(old, new, 0.0) for old, new in dict.fromkeys(_differences(code)) if old]
    changes += [(old, new, 0.3) for old, new in _RESPELLINGS]
    for string in code.find("string_literal", "char_literal"):
        statement = string.statement()
        if (statement.reads_input() and statement.kind not in LOOPS) or "\n" in string.text:
            continue
        quote = string.text[-1]
        prefix, _, body = string.text[:-1].partition(quote)
        bodies = [(body.replace(a, b, 1), rarity) for a, b, rarity in changes if a in body]
        bodies += [(body + "\\n", 0.3), (body + " ", 0.4), ("\\n" + body, 0.6)]
        if body[:1].isalpha():
            bodies += [(word + "\\n" * body.endswith("\\n"), 0.2) for word in words]
        for text, rarity in bodies:
            if string.kind != "char_literal" or len(text.replace("\\", "")) == 1:
                yield rewrite(string, prefix + quote + text + quote, rarity)
            elif string.parent.text_of("operator") == "<<":
                yield rewrite(string, f'"{text}"', rarity)


def _differences(code: Code) -> Iterator[tuple[str, str]]:
    """Yields how the output's text differs from the right one, with a little around each place."""
    actual, expected = code.hints.actual[:_COMPARED], code.hints.expected[:_COMPARED]
    opcodes = SequenceMatcher(None, actual, expected, autojunk=False).get_opcodes()
    for _, a, b, c, d in [each for each in opcodes if each[0] != "equal"][:4]:
        old, new = actual[a:b], expected[c:d]
        if not any(map(str.isdecimal, old + new)):
            for left, right in (2, 2), (2, 0), (0, 2), (1, 0), (0, 1), (0, 0):
                before, after = actual[max(0, a - left) : a], actual[b : b + right]
                yield _escaped(before + old + after), _escaped(before + new + after)
    for old, new in zip(actual.split(), expected.split(), strict=False):
        if old != new and not (old + new).replace("-", "").isdecimal():
            yield _escaped(old), _escaped(new)


def _escaped(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)[1:-1]


@edit("layout", 2.2)
def line_end(code: Code) -> Suggestions:
    """A line end or a space too many, or too few."""
    for statement in code.prints:
        head = statement.text[:-1].rstrip()
        names = {each.text: each for each in statement.find("identifier")}
        if "cout" in names:
            yield rewrite(statement, f"{head} << endl;")
            yield rewrite(statement, f'{head} << " ";')
        if (endl := names.get("endl")) and endl.field == "right":
            yield change(statement, Splice(endl.parent.parts[0].end, endl.end, ""))
        if code.is_python and "print" in names and "end=" not in head and not head.endswith("("):
            for end in "", " ":
                yield rewrite(statement, f"{head}, end={end!r})")
        loops = statement.loops_around()[:2]
        for anchor in statement, *loops, *(each.block()[-1] for each in loops):
            yield insertion(statement, code.after(anchor, _printing(code, "")), 0.2)


@edit("unreachable", 2.5)
def missing_none(code: Code) -> Suggestions:
    """An answer is printed where one is found, and nothing where there is none."""
    none = code.problem.none
    if not none or "{" in none:
        return
    text = _printing(code, none)
    for statement in code.prints:
        branch = statement.enclosing("if_statement")
        if branch and not branch.get("alternative"):
            yield change(statement, code.otherwise(branch, text))
        for loop in statement.loops_around()[:2]:
            yield insertion(statement, code.after(loop, text))


@edit("unreachable", 2.9)
def printed_blank(code: Code) -> Suggestions:
    """A table's marker for a square without an answer, printed as if it were one."""
    none = code.problem.none or "0"
    if not none.lstrip("-").isdecimal():
        return
    for statement in code.prints:
        for cell in statement.find("subscript_expression")[:1]:
            tests = [f"{cell.text} == {blank}" for blank in sorted(_blanks(code) - {none})]
            indices = [each.text for each in parts.indices] if (parts := cell.cell()) else []
            for marks in code.grids_at(statement) if len(indices) == 2 else ():
                tests.append(code.negation + marks.text_at(indices))
            for test in tests:
                in_c, in_python = f"{test} ? {none} : ", f"{none} if {test} else "
                yield rewrite(cell, f"({in_python if code.is_python else in_c}{cell.text})")


def _blanks(code: Code) -> set[str]:
    """Returns what the program may fill a table with: -1, or a large number."""
    numbers = {each.text for each in code.tree.find("number_literal")}
    blanks = {each for each in numbers if each == "-1" or len(each) > 5 or "e" in each}
    blanks |= {each.name for each in code.variables.all if "inf" in each.name.lower()}
    return blanks | {"0x3f3f3f3f" for each in numbers if each.lower() in ("0x3f", "63")}


def _printing(code: Code, line: str) -> str:
    """Returns the statement that prints `line`, in the program's own manner."""
    if code.is_python:
        return f"print({line!r})" if line else "print()"
    if code.tree.named("cout"):
        return f'cout << "{line}" << endl;' if line else "cout << endl;"
    return f'printf("{line}\\n");'


@edit("reading", 0.8)
def reading(code: Code) -> Suggestions:
    """A `scanf` with a wrong format, without `&`, or that takes the end of input for success."""
    for call in filter(Node.arguments, code.tree.calls("scanf", "scanf_s")):
        form, *targets = call.arguments()
        for (old, new), rarity in _OTHER_FORMATS.items():
            yield change(call, form.replaced(form.text.replace(old, new)), rarity=rarity)
        yield change(call, *(e.replaced(f"&{e.text}") for e in filter(code.is_number, targets)))
        if call.field == "condition":
            yield rewrite(call, f"{call.text} == {len(targets)}")


@edit("base", 2.6)
def other_base(code: Code) -> Suggestions:
    """What was read counts from 1, and the program from 0; or it lacks the board's border."""
    for statement in code.reads:
        names = [each.text for each in statement.find("identifier") if code.is_number(each)]
        groups = [names[-2:], names[-4:], names[:2]] if len(names) > 1 else []
        for group, sign, by in product(groups, "-+", (1, 2)):
            text = "; ".join(f"{name} {sign}= {by}" for name in group) + code.end
            yield change(statement, code.after(statement, text), rarity=by - 1)
