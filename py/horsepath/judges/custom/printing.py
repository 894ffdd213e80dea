"""Any problem, printed as a format."""

import json
from collections.abc import Mapping
from typing import Any

from horsepath.errors import InputError, Words
from horsepath.judges.custom import UNNAMED
from horsepath.judges.custom.asking import keys_of_question
from horsepath.judges.custom.keys import DEFAULTS, PROBLEM_KEYS, Spec
from horsepath.judges.custom.lines import line_of
from horsepath.judges.problem import ENDLESS, ONE, Problem, Promises

__all__ = ["format_of", "format_text", "short_text"]

_ALWAYS = ("format", "version", "question", "cases", "input", "base", "first")


def _text(words: Words) -> str | dict[str, str]:
    return words.en if words.en == words.zh else dict(vars(words))


def _board_keys(problem: Problem) -> Spec:
    convention, size = problem.convention._replace(apart=False), problem.size or (0, 0)
    ends = {"start": problem.start, "goal": problem.goal}
    return {
        "edges": "all" if size != ENDLESS else "none" if problem.origin else "corner",
        **({"rows": size[0], "cols": size[1]} if size not in (ENDLESS, (0, 0)) else {}),
        "holes": ", ".join(convention.write(hole, size) for hole in problem.holes),
        "steps": [list(step) for step in problem.steps],
        "squares": convention.style,
        "capitals": convention.capitals,
        "apart": problem.convention.apart,
        "base": problem.base,
        "first": "col" if convention.col_first else "row",
        "row0": "bottom" if problem.rises else "top",
        "goal": "far corner" if problem.to_far_corner else "corner",
        **{end: convention.write(square, size) for end, square in ends.items() if square},
    }


def format_of(problem: Problem) -> Spec:
    """The format that reads and answers as `problem` does, without the keys that may be left out.

    A catalogue problem's own wording is left out too, since an edit would make it untrue.

    >>> from horsepath import find_problem
    >>> format_of(find_problem("cses3217"))["input"]
    [[{'name': 'n', 'is': 'side', 'min': 4, 'max': 1000}]]
    """
    kind, cases, allows = problem.question.name, problem.cases, problem.allows or Promises()
    if not kind or not isinstance(allows, Promises):
        raise InputError("no_format_for", key=problem.key)
    texts = problem.input, problem.output, problem.unsettled
    worded = zip(("about_input", "about_output", "notes"), texts, strict=True)
    spec = DEFAULTS | {
        "name": "" if problem.title == UNNAMED else _text(problem.title),
        "question": kind,
        "cases": "one" if cases == ONE else cases.kind,
        "most_cases": 0 if cases == ONE else cases.most or 0,
        "end": cases.sentinel,
        "once": list(map(line_of, problem.opening)),
        "input": list(map(line_of, problem.layout)),
        **_board_keys(problem),
        **keys_of_question(problem.question),
        **{key: getattr(problem, key) for key in (*PROBLEM_KEYS, "answer", "yes", "sample")},
        **allows._asdict(),
        **{key: _text(words) for key, words in worded if problem.key == "custom"},
    }
    is_fixed = problem.size not in (None, ENDLESS)
    shown = (*_ALWAYS, *("rows", "cols") * is_fixed)
    return {key: value for key, value in spec.items() if key in shown or value != DEFAULTS[key]}


def short_text(spec: Mapping[str, Any]) -> str:
    """A format as JSON for a link."""
    return json.dumps(spec, ensure_ascii=False, separators=(",", ":"))


def format_text(spec: Mapping[str, Any]) -> str:
    """A format as JSON for people: a key a line, and each line of the input on its own."""

    def dumped(value: Any) -> str:
        return json.dumps(value, ensure_ascii=False)

    def member(key: str, value: Any) -> str:
        if key in ("once", "input") and isinstance(value, list) and value:
            return f"  {dumped(key)}: [\n    " + ",\n    ".join(map(dumped, value)) + "\n  ]"
        return f"  {dumped(key)}: {dumped(value)}"

    return "{\n" + ",\n".join(member(*each) for each in spec.items()) + "\n}\n"
