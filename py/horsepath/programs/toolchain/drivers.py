"""A LeetCode solution is only a function. This supplies what LeetCode puts around it.

A driver takes every whole number of its input in turn, so it reads LeetCode's own spelling. A grid
is square, and the only argument.
"""

from horsepath.programs.source.tree import Node, Tree
from horsepath.programs.toolchain.draft import Draft

ANSWER_FOLLOWS = "\x1d"
"""A driver prints this before the answer. LeetCode ignores what the solution itself prints."""

_PYTHON_MODULES = "string re collections heapq bisect copy math itertools functools operator typing"
_PYTHON_DRIVER = """
def horsepath_main(function):
    import json, re, sys
    text = sys.stdin.read()
    numbers = [int(word) for word in re.findall("-?[0-9]+", text)]
    answer = function(*([json.loads(text[text.index("["):])] if {takes_grid} else numbers))
    print('\\x1d', {printed}, sep='')
horsepath_main({name})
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


def _parsed(signature: str) -> tuple[str, str, list[str]]:
    """Returns the result's type, the name and the parameters' types of "int f(int a, int b)"."""
    head, _, parameters = signature.rstrip(")").partition("(")
    returns, name = head.split()
    return returns, name, [each.split()[0] for each in parameters.split(",")]


def solution_in(tree: Tree, signature: str) -> Node | None:
    """Returns the definition of the function that `signature` describes, if there is one."""
    if not signature:
        return None
    returns, name, parameters = _parsed(signature)
    # In C, each grid comes with two more parameters for its size.
    sizes = 2 * [returns, *parameters].count("int[][]") if tree.language == "c" else 0
    count = len(parameters) + sizes
    return next((each for each in tree.definitions(name) if len(each.parameters()) == count), None)


def add_driver(draft: Draft, signature: str) -> None:
    """Makes `draft` a whole program, if it defines that function. Its own `main` is not used."""
    function, language = solution_in(draft.tree, signature), draft.tree.language
    if function is None:
        return
    returns, name, parameters = _parsed(signature)
    owner = function.enclosing("class_specifier", "struct_specifier")
    callee = f"{owner.text_of('name')}().{name}" if owner else name
    takes_grid = parameters == ["int[][]"]
    arguments = "grid" if takes_grid else ", ".join(f"at[{n}]" for n in range(len(parameters)))
    if language == "python":
        _drop_example(draft, callee.partition("(")[0])
        modules = _PYTHON_MODULES.split()
        draft.prelude = "".join(f"from {module} import *\n" for module in (*modules, "builtins"))
        draft.prelude += f"import sys, {', '.join(modules)}\n"
        printed = _PYTHON_PRINTED.get(returns, "json.dumps(answer, separators=',:')")
        draft.epilogue = _PYTHON_DRIVER.format(takes_grid=takes_grid, printed=printed, name=callee)
    elif language == "java":
        imports = "import java.util.*; import java.util.function.*; import java.util.stream.*; "
        draft.insert(0, imports)
        printed = _JAVA_PRINTED.get(returns, "answer")
        draft.epilogue = _JAVA_DRIVER.format(name=name, arguments=arguments, printed=printed)
    else:
        if language == "c":
            arguments += ", side, widths" * takes_grid + ", &side, &widths" * (returns == "int[][]")
        library = "#include <bits/stdc++.h>\n" if language == "cpp" else ""
        draft.prelude = f"{library}#include <horsepath_leetcode.h>\n{draft.prelude}"
        driver = f"HORSEPATH_MAIN({callee}({arguments}), {_C_PRINTS[returns]})"
        draft.epilogue = f"\n#undef main\n#undef int\n{driver}\n"
        draft.warnings = tuple(note for note in draft.warnings if note.code != "habit_no_include")


def _drop_example(draft: Draft, solution: str) -> None:
    """Removes the author's own test from Python: all from the first use of `solution` on."""
    statements = draft.tree.root.parts
    last_definition = max(at for at, each in enumerate(statements) if each.get("name"))
    signs = solution, "__name__", "input", "print"
    for statement in statements[last_definition + 1 :]:
        if any(name.text in signs for name in statement.find("identifier")):
            draft.splice(statement.start, len(draft.tree.text), "")
            return
