"""Programs that read nothing, and list routes or tours."""

from horsepath.errors import Words
from horsepath.judges.problem import Problem
from horsepath.judges.questions import GridStyle
from horsepath.judges.questions.listings import EveryRoute, EveryTour
from horsepath.judges.questions.spelling import Spelling
from horsepath.notation.squares import Convention

_NOTHING = Words("None.", "没有输入。")

PROBLEMS = [
    Problem(
        "rightward-routes",
        Words("Every route to the right", "马的遍历（列出路线）"),
        sources=["教材例题"],
        aliases=["半张中国象棋棋盘"],
        size=(5, 9),
        rises=True,
        steps=((2, 1), (1, 2), (-1, 2), (-2, 1)),
        to_far_corner=True,
        layout=[],
        question=EveryRoute(spelling=Spelling("{row},{col}", "->"), accepts="any layout"),
        sample="",
        input=_NOTHING,
        output=Words(
            "All 37 routes from (0,0) to (4,8) in which every move goes right, one a line, as `0,0->2,1->…->4,8`.",
            "从 (0,0) 到 (4,8)、每步都向右的全部 37 条路线，每行一条，形如 `0,0->2,1->…->4,8`。",
        ),
        unsettled=Words(
            "Their order, a number before each and the arrow's spelling are unconfirmed, so any is accepted.",
            "路线的顺序、是否带序号、箭头的写法都未经核实，所以一律算对。",
        ),
        is_rare=True,
    ),
    Problem(
        "lab-tours",
        Words("Tours, listed without any input", "马踏棋盘（无输入，列出遍历）"),
        sources=["数据结构实验（无输入）"],
        size=(8, 8),
        convention=Convention(base=1),
        layout=[],
        question=EveryTour(
            style=GridStyle("%3d", ""), gap="\n\n", most=2, accepts="any number", anywhere=True
        ),
        sample="",
        input=_NOTHING,
        output=Words(
            "One or more different tours from any starts, as grids of visit numbers or as lists of squares.",
            "一个或多个互不相同的遍历，起点不限，写成访问序号的方阵或格子的列表都可以。",
        ),
        unsettled=Words(
            "Headings and totals are passed over. For another board, or to demand all tours, start a custom format from this.",
            "标题和总数不作检查。要换棋盘或要求列出全部遍历，可以以本题为基础自定义格式。",
        ),
        is_rare=True,
    ),
]
