"""Edits to the piece's moves, whether they stand in a table or are written out."""

from collections.abc import Iterable
from itertools import permutations

from horsepath.pieces import Step
from horsepath.programs.fixing.edits.code import Code
from horsepath.programs.fixing.edits.table import Proposals, edit, insertion, redeclaration
from horsepath.programs.source.shapes import integer_of
from horsepath.programs.source.splices import Splice, spliced
from horsepath.programs.source.tree import Node

__all__ = []

_MOST_MISTYPED = 3


@edit("move_table", 0.3)
def move_table(code: Code) -> Proposals:
    """The moves that the table lacks, in place of those that are wrong or stand twice."""
    table = code.move_table
    if table is None or not 0 < len(table.lacking) <= _MOST_MISTYPED:
        return
    steps = table.steps
    spare = [
        at for at, each in enumerate(steps) if each not in table.wanted or steps.count(each) > 1
    ]
    ways = [
        (_rewritten([table.pairs[at] for at in places], table.lacking), places)
        for places in permutations(spare[::-1], len(table.lacking))
    ]
    for splices, places in sorted(ways, key=lambda way: len(way[0]))[:3]:
        is_padding = any(steps[at] == (0, 0) for at in places)
        about = code.tree.covering(splices[0].start, splices[0].end)
        yield redeclaration(about, *splices, rarity=0.3 * len(splices) + 3 * is_padding)


@edit("move_order", 2.5)
def move_order(code: Code) -> Proposals:
    """The table in the order that finds the first tour in dictionary order."""
    table, question = code.move_table, code.problem.question
    if table and question.needs_backtracking and not (table.lacking or question.has_many_answers):
        for order in sorted(table.steps), sorted(table.steps, key=lambda step: step[::-1]):
            if splices := _rewritten(table.pairs, order):
                yield redeclaration(code.tree.covering(*splices[0][:2]), *splices)


@edit("missing", 3.4)
def missing_move(code: Code) -> Proposals:
    """Where the moves are written out one by one, the mirror image of one is left out."""
    for sign in code.find("+", "-"):
        statement = sign.statement()
        anchor = statement.parent if statement.field == "consequence" else statement
        near = [each.kind for each in anchor.parent.parts if abs(each.line - anchor.line) <= 2]
        is_listed = near.count("if_statement") + near.count("expression_statement") > 2
        is_step = sign.parent.parts[-1].text in ("1", "2") and len(sign.parent.parts) == 2
        if is_listed and is_step and statement.kind == "expression_statement":
            mirrored = [sign.replaced("-" if sign.kind == "+" else "+")]
            for copied in statement, anchor:
                text = spliced(code.tree.text, mirrored, copied.start, copied.end)
                yield insertion(statement, code.after(anchor, text))


def _rewritten(pairs: Iterable[tuple[Node, Node]], steps: Iterable[Step]) -> list[Splice]:
    """Returns the splices that make these pairs of numbers into `steps`."""
    return [
        node.replaced(str(number))
        for nodes, step in zip(pairs, steps, strict=True)
        for node, number in zip(nodes, step, strict=True)
        if integer_of(node) != number
    ]
