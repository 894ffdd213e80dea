"""Adding the recorder's calls to Python. support/horsepath_recorder.py defines them.

Text is only put around what is there, and no line moves.
"""

from collections.abc import Iterator
from pkgutil import get_data

from horsepath.programs.source.splices import Wrap
from horsepath.programs.source.tree import COMPREHENSIONS, Node
from horsepath.programs.toolchain.draft import LAUNCHER, Draft
from horsepath.programs.toolchain.machine import Recipe
from horsepath.programs.tracing.sites import Sites

_SIMPLE_STATEMENTS = tuple(
    f"{kind}_statement" for kind in ("expression", "return", "break", "continue", "pass", "delete")
)
_SEARCHED_A_STEP, _COPIED_A_STEP = 8, 32  # items of a list


def python_recipe(draft: Draft, sites: Sites) -> Recipe:
    """Returns the recipe for the traced build, and adds its sites to `sites`."""
    files = draft.files(sites.instrumented([_steps, _after_statements, _writes, _calls]))
    main, subscripts = next(iter(files)), _subscript_sites(sites)
    arguments = len(sites.tree.line_starts), [site.shown for site in sites.all], subscripts
    launch = f"__import__('horsepath_recorder').run({main!r}, globals(), *{arguments!r})"
    recorder = get_data("horsepath.programs.toolchain", "support/horsepath_recorder.py") or b""
    files |= {LAUNCHER: draft.prelude + launch, "horsepath_recorder.py": recorder.decode()}
    return Recipe("python", files, [LAUNCHER], "traced")


def _subscript_sites(sites: Sites) -> dict[int, list[int]]:
    """Returns, for each line, the sites at which an IndexError on it may have arisen."""
    by_line: dict[int, list[int]] = {}
    for subscript in reversed(sites.running("subscript_expression")):
        if (cell := subscript.cell()) and sites.is_pure(subscript):
            shown = tuple(f"({part.text})" for part in subscript.parts)
            site = sites.add(subscript, cell.table.text, shown=shown)
            by_line.setdefault(subscript.line, []).append(site)
    return by_line


def _steps(sites: Sites) -> Iterator[Wrap]:
    """Each simple statement is a step, and so is each test and each iteration of a loop."""
    simple = sites.running(*_SIMPLE_STATEMENTS)
    headed = sites.running("if_statement", "while_statement", "for_range_loop", *COMPREHENSIONS)
    counted = sites.counted(simple + headed)
    for statement in simple:
        yield statement.wrapped(f"hp_line({statement.line}, {statement in counted:d}); ")
    for node in headed:
        parts = [each for each in node.children if each.field in ("right", "condition")]
        innermost = max(parts, key=lambda each: (each.field == "right", each.start))
        for part in parts:
            step = f"{node.line}, {node in counted and part is innermost:d}"
            if part.field == "right":
                yield part.wrapped(f" hp_turns({step}, {sites.add(node)}, (", "))")
            elif node.kind == "while_statement":
                site = sites.add(node, shown=sites.loop_state(node))
                yield part.wrapped(f" hp_turn({step}, {site}) or (", ")")
            else:
                yield part.wrapped(f" hp_line({step}) or (", ")")


def _after_statements(sites: Sites) -> Iterator[Wrap]:
    for statement, cell in sites.refills():
        site = sites.add(statement, cell.table.text, shown=(cell.table.text,))
        yield statement.wrapped("", f"; hp_table({site})")
    for statement in filter(Node.prints, sites.running("expression_statement")):
        yield statement.wrapped("", f"; hp_mark_output({statement.line})")


def _writes(sites: Sites) -> Iterator[Wrap]:
    for write, cell in sites.writes:
        if not cell.member:
            site = sites.add(write, cell.table.text, shown=sites.values_on(write))
            yield cell.table.wrapped(f"hp_cell({site}, {len(cell.subscripts)}, ", ")")


def _calls(sites: Sites) -> Iterator[Wrap]:
    for call, values in sites.visits():
        receiver = call.receiver()
        name = receiver.text if receiver and receiver.text != "self" else call.called_name()
        site = sites.add(call, name, shown=tuple(f"({each.text})" for each in values))
        yield call.wrapped(f"(hp_visit({site}) or ", ")")
    for node in sites.running("binary_expression"):
        operator, (left, *_, right) = node.text_of("operator"), node.parts
        if operator in ("in", "not in") and right.kind != "initializer_list":
            yield right.wrapped(f" hp_cost({node.line}, {_SEARCHED_A_STEP}, ", ")")
        elif operator == "*" and left.kind == "initializer_list":
            yield node.wrapped(f"hp_cost({node.line}, {_COPIED_A_STEP}, ", ")")
