"""A LeetCode solution is only a function. This supplies what LeetCode puts around it.

A driver takes every whole number of its input in turn, so it reads LeetCode's own spelling. A grid
is square, and the only argument.
"""

from __future__ import annotations

from typing import NamedTuple

from horsepath.programs.source.shapes import function_name, parameters_of
from horsepath.programs.source.splices import Splice
from horsepath.programs.source.tree import Node, Tree
from horsepath.programs.toolchain.draft import Draft

__all__ = ["ANSWER_FOLLOWS", "solution_in", "with_driver"]

ANSWER_FOLLOWS = "\x1d"
"""A driver prints this before the answer. LeetCode passes over what the solution itself prints."""

_PYTHON_MODULES = "string re collections heapq bisect copy math itertools functools operator typing"
_PYTHON_DRIVER = """
def horsepath_main(function):
    import json, re, sys
    text = sys.stdin.read()
    numbers = [int(word) for word in re.findall("-?[0-9]+", text)]
    answer = function(*([json.loads(text[text.index("["):])] if {takes_grid} else numbers))
    print('\\x1d', {printed}, sep='')
horsepath_main({function})
"""
_PYTHON_PRINTED = {"double": "'%.5f' % answer", "bool": "str(bool(answer)).lower()"}
_JAVA_DRIVER = """
class HorsepathMain {{
  public static void main(String[] arguments) throws Exception {{
    String text = new String(System.in.readAllBytes()).replaceAll("[^-0-9]+", " ").trim();
    int[] at = java.util.Arrays.stream(text.split(" ")).mapToInt(Integer::parseInt).toArray();
    int side = (int) Math.sqrt(at.length), grid[][] = new int[side][];
    for (int i = 0; i < side; i++)
        grid[i] = java.util.Arrays.copyOfRange(at, i * side, i * side + side);
    var answer = new Solution().{name}({arguments});
    System.out.println("\\035" + {printed});
  }}
}}
"""
_JAVA_PRINTED = {
    "double": 'String.format(java.util.Locale.ROOT, "%.5f", answer)',
    "int[][]": 'java.util.Arrays.deepToString(answer).replace(" ", "")',
}
_C_PRINTS = {
    "int": 'printf("%lld\\n", (long long)answer);',
    "double": 'printf("%.5f\\n", (double)answer);',
    "bool": 'puts(answer ? "true" : "false");',
    "int[][]": "HORSEPATH_PRINT_GRID(answer);",
}


class _Signature(NamedTuple):
    returns: str
    name: str
    parameters: list[str]

    @classmethod
    def read(cls, text: str) -> _Signature:
        head, _, parameters = text.rstrip(")").partition("(")
        return cls(head.split()[0], head.split()[1], [p.split()[0] for p in parameters.split(",")])

    @property
    def takes_grid(self) -> bool:
        return self.parameters == ["int[][]"]

    def arguments(self, grid: str) -> str:
        return (
            grid if self.takes_grid else ", ".join(f"at[{n}]" for n in range(len(self.parameters)))
        )


def solution_in(tree: Tree, signature: str) -> Node | None:
    """Returns the definition of the function that `signature` describes, if there is one."""
    if not signature:
        return None
    wanted = _Signature.read(signature)
    sizes_in_c = 2 * (wanted.takes_grid + (wanted.returns == "int[][]")) * (tree.language == "c")
    for function in tree.find("function_definition"):
        count = len(parameters_of(function))
        if function_name(function) == wanted.name and count == len(wanted.parameters) + sizes_in_c:
            return function
    return None


def with_driver(draft: Draft, signature: str) -> Draft:
    """Returns `draft` as a whole program, if it defines that function. Its own `main` is unused."""
    function = solution_in(draft.tree, signature)
    if function is None:
        return draft
    wanted, language = _Signature.read(signature), draft.tree.language
    owner = function.enclosing("class_specifier", "struct_specifier")
    callee = f"{owner.text_of('name')}().{wanted.name}" if owner else wanted.name
    if language == "python":
        return _with_python_driver(draft, wanted, callee)
    if language == "java":
        printed = _JAVA_PRINTED.get(wanted.returns, "answer")
        driver = _JAVA_DRIVER.format(
            name=wanted.name, arguments=wanted.arguments("grid"), printed=printed
        )
        imports = "import java.util.*; import java.util.function.*; import java.util.stream.*; "
        return draft.with_splices([Splice(0, 0, imports)])._replace(epilogue=driver)
    arguments = wanted.arguments("grid, side, widths" if language == "c" else "grid")
    if language == "c" and wanted.returns == "int[][]":
        arguments += ", &side, &widths"
    driver = f"HORSEPATH_MAIN({callee}({arguments}), {_C_PRINTS[wanted.returns]})"
    warnings = tuple(note for note in draft.warnings if note.code != "habit_no_include")
    return draft._replace(
        prelude="#include <bits/stdc++.h>\n" * (language == "cpp")
        + f"#include <horsepath_leetcode.h>\n{draft.prelude}",
        epilogue=f"\n#undef main\n#undef int\n{driver}\n",
        warnings=warnings,
    )


def _with_python_driver(draft: Draft, wanted: _Signature, callee: str) -> Draft:
    """The author's own example is all that follows the first use of the solution."""
    statements = draft.tree.root.parts
    definitions = [at for at, each in enumerate(statements) if each.get("name")]
    after = statements[definitions[-1] + 1 :]
    signs = callee.partition("(")[0], "__name__", "input", "print"
    example = next((s for s in after if any(n.text in signs for n in s.find("identifier"))), None)
    if example:
        draft = draft.with_splices([Splice(example.start, len(draft.tree.text), "")])
    modules = _PYTHON_MODULES.split()
    prelude = "".join(f"from {module} import *\n" for module in (*modules, "builtins"))
    printed = _PYTHON_PRINTED.get(wanted.returns, "json.dumps(answer, separators=',:')")
    driver = _PYTHON_DRIVER.format(takes_grid=wanted.takes_grid, printed=printed, function=callee)
    return draft._replace(prelude=f"{prelude}import sys, {', '.join(modules)}\n", epilogue=driver)
