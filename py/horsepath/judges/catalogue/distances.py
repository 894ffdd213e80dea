"""Distances on an empty board."""

from horsepath.errors import Words
from horsepath.judges.parts import Field, Row
from horsepath.judges.problem import (
    ENDLESS,
    Cases,
    Problem,
    Promises,
    counted,
    on_chessboard,
    on_plane,
    until_end,
)
from horsepath.notation.squares import Convention
from horsepath.pieces import KNIGHT, leaper

_START, _GOAL = Field("x1 y1", "start"), Field("x2 y2", "goal")
_COUNTED_PAIRS = Words(
    "T, then T lines `x1 y1 x2 y2`: a start and a goal.",
    "第一行是组数 T，接下来 T 行，每行 `x1 y1 x2 y2`，即起点和终点。",
)
_ONE_A_LINE = Words("The fewest moves, one case a line.", "每组一行，输出最少步数。")

PROBLEMS = [
    Problem(
        "pta",
        Words("Number of horse jumps", "马跳的步数"),
        sources=["PTA 7-9"],
        aliases=["拼题A", "象棋", "xiangqi"],
        size=(10, 9),
        rises=True,
        cases=counted(),
        layout=[Row(_START, _GOAL)],
        sample="2\n2 2 5 2\n0 0 9 8\n",
        expected="3\n7\n",
        input=_COUNTED_PAIRS,
        output=_ONE_A_LINE,
        unsettled=Words(
            "x runs along the long side. No limit on T is stated; the judge allows 400 ms and 64 MB.",
            "x 沿棋盘的长边。题面没有给出 T 的上限；时限 400 ms，内存 64 MB。",
        ),
    ),
    on_chessboard(
        "uva439",
        Words("Knight Moves", "马的移动"),
        sources=["UVa 439", "POJ 2243", "HDU 1372", "ZOJ 1091"],
        cases=until_end(),
        layout=[Row(_START, _GOAL)],
        answer="To get from {start} to {goal} takes {answer} knight moves.",
        sample="e2 e4\na1 b2\nb2 c3\na1 h8\na1 h7\nh8 a1\nb1 c3\nf6 f6\n",
        expected="To get from e2 to e4 takes 2 knight moves.\n"
        "To get from a1 to b2 takes 4 knight moves.\n"
        "To get from b2 to c3 takes 2 knight moves.\n"
        "To get from a1 to h8 takes 6 knight moves.\n"
        "To get from a1 to h7 takes 5 knight moves.\n"
        "To get from h8 to a1 takes 6 knight moves.\n"
        "To get from b1 to c3 takes 1 knight moves.\n"
        "To get from f6 to f6 takes 0 knight moves.\n",
        input=Words(
            "Lines such as `e2 e4` until the input ends.",
            "每行两个格子，如 `e2 e4`，读到文件结束。",
        ),
        output=Words(
            "A sentence a line. It says `moves` even for 1, and ends with a full stop.",
            "每行一句话。即使只有 1 步也写 `moves`，句末有句点。",
        ),
        unsettled=Words(
            "HDU's and ZOJ's copies are known by number and title only.",
            "HDU 和 ZOJ 上的版本只核对过题号和标题。",
        ),
    ),
    on_chessboard(
        "nakanj",
        Words("Minimum Knight moves", "骑士最少步数"),
        sources=["SPOJ NAKANJ"],
        cases=counted(4096),
        layout=[Row(_START, _GOAL)],
        sample="3\na1 h8\na1 c2\nh8 c3\n",
        expected="6\n1\n4\n",
        input=Words(
            "T (up to 4096), then T lines such as `a1 h8`.",
            "组数 T（至多 4096），接下来 T 行，每行形如 `a1 h8`。",
        ),
        output=_ONE_A_LINE,
    ),
    Problem(
        "poj1915",
        Words("Knight Moves on any square board", "骑士移动"),
        sources=["POJ 1915", "一本通 1257", "一本通 1450", "BOJ 7562"],
        aliases=["Knight Moves", "나이트의 이동"],
        cases=counted(),
        layout=[Row(Field("L", "side", 4, 300)), Row(_START), Row(_GOAL)],
        sample="3\n8\n0 0\n7 0\n100\n0 0\n30 50\n10\n1 1\n1 1\n",
        expected="5\n28\n0\n",
        input=Words(
            "T, then three lines a case: the side `L` (4 to 300), `x1 y1` and `x2 y2`.",
            "组数 T；每组三行：边长 `L`（4 到 300）、起点 `x1 y1`、终点 `x2 y2`。",
        ),
        output=_ONE_A_LINE,
        unsettled=Words(
            "One 一本通 test has the coordinate L, as if the side were L + 1. POJ and BOJ stop at"
            " L − 1, and so does this.",
            "一本通有一组数据的坐标等于 L，相当于边长是 L + 1。POJ 和 BOJ 的坐标只到 L − 1，这里也是。",
        ),
    ),
    Problem(
        "oj30283",
        Words("Grand knight's journey", "骑士大游历"),
        sources=["OpenJudge 30283"],
        size=(1000, 1000),
        cases=counted(20),
        layout=[Row(_START, _GOAL)],
        sample="4\n0 0 999 999\n0 0 1 2\n0 0 2 2\n500 500 505 505\n",
        expected="666\n1\n4\n4\n",
        input=_COUNTED_PAIRS,
        output=_ONE_A_LINE,
        unsettled=Words("Corners matter: `0 0 1 1` is 4.", "注意角落：`0 0 1 1` 的答案是 4。"),
    ),
    Problem(
        "kama127",
        Words("Knight's attack", "骑士的攻击"),
        sources=["卡码网 127", "KamaCoder 127"],
        aliases=["卡码网 126", "kama126", "代码随想录"],
        size=(1000, 1000),
        convention=Convention(base=1),
        cases=counted(100),
        layout=[Row(_START, _GOAL)],
        sample="6\n5 2 5 4\n1 1 2 2\n1 1 8 8\n1 1 8 7\n2 1 3 3\n4 6 4 6\n",
        expected="2\n4\n6\n5\n1\n0\n",
        input=_COUNTED_PAIRS,
        output=_ONE_A_LINE,
        unsettled=Words(
            "The story mentions the elephant's move, but only the knight's count.",
            "题面提到了象走田，但只按马走日计算。",
        ),
    ),
    Problem(
        "ccc10j5",
        Words("Knight Hop", "跳马"),
        sources=["CCC 2010 J5", "蓝桥杯 1001"],
        aliases=["lanqiao1001"],
        size=(8, 8),
        convention=Convention(base=1, col_first=True),
        rises=True,
        layout=[Row(_START, may_join=True), Row(_GOAL, may_join=True)],
        sample="2 1\n3 3\n",
        expected="1\n",
        input=Words(
            "The start and the goal as `x y`: on two lines at CCC, on one at 蓝桥杯.",
            "起点和终点，各为 `x y`：CCC 分两行，蓝桥杯写在一行。",
        ),
        output=Words("The fewest moves.", "最少步数。"),
        unsettled=Words(
            "蓝桥杯 asks for -1 where there is no route, which never happens.",
            "蓝桥杯要求无法到达时输出 -1，但这种情况不会出现。",
        ),
    ),
    Problem(
        "ybt1330",
        Words("Fewest steps", "最少步数"),
        sources=["一本通 1330", "洛谷 P1747"],
        aliases=["好奇怪的游戏", "A strange game", "p1747"],
        size=(100, 100),
        convention=Convention(base=1),
        steps=KNIGHT + leaper(2, 2),
        cases=Cases("fixed", 2, 2),
        layout=[Row(Field("x y", "start"))],
        sample="12 16\n18 10\n",
        expected="8\n9\n",
        input=Words(
            "Two lines `x y`, one for each piece. A piece moves as a knight, or two by two (田).",
            "两行，每行 `x y` 是一枚棋子的位置。棋子可以走日，也可以走田。",
        ),
        output=Words(
            "Two lines: each piece's fewest moves to (1,1).", "两行，各棋子到 (1,1) 的最少步数。"
        ),
        unsettled=Words(
            "Luogu's board has no far edges; the answers are the same.",
            "洛谷的棋盘没有远端边界，答案相同。",
        ),
    ),
    Problem(
        "cses3218",
        Words("Knight Moves Queries", "骑士步数查询"),
        sources=["CSES 3218"],
        size=ENDLESS,
        convention=Convention(base=1),
        cases=counted(100_000),
        layout=[Row(Field("x y", "start", 1, 10**9))],
        sample="4\n1 1\n2 3\n4 1\n42 1337\n",
        expected="0\n1\n3\n669\n",
        input=Words(
            "n (up to 100,000), then n lines `x y`, each from 1 to 10^9.",
            "询问数 n（至多 100000），接下来 n 行 `x y`，范围 1 到 10^9。",
        ),
        output=Words("The fewest moves to (1,1), one a line.", "每行输出到 (1,1) 的最少步数。"),
        unsettled=Words(
            "(1,1) is a real corner, so `2 2` is 4.", "(1,1) 是真正的角，所以 `2 2` 的答案是 4。"
        ),
    ),
    on_plane(
        "uva11852",
        Words("Knight's Trip", "骑士的旅程"),
        sources=["UVa 11852"],
        cases=until_end("END"),
        layout=[Row(Field("x y", "goal", -(10**9), 10**9))],
        sample="1 2\n2 4\nEND\n",
        expected="1\n2\n",
        input=Words(
            "Lines `x y`, each within ±10^9, then a line `END`.",
            "每行 `x y`，绝对值不超过 10^9；最后一行是 `END`。",
        ),
        output=Words(
            "The fewest moves from (0,0), one a line.", "每行输出从 (0,0) 出发的最少步数。"
        ),
        unsettled=Words(
            "There is no corner, so `1 1` is 2.", "棋盘没有角，所以 `1 1` 的答案是 2。"
        ),
    ),
    on_plane(
        "lc1197",
        Words("Minimum Knight Moves", "进击的骑士"),
        sources=["LeetCode 1197"],
        layout=[Row(Field("x y", "goal", -300, 300), named=True)],
        allows=Promises(most_apart=300),
        signature="int minKnightMoves(int x, int y)",
        sample="x = 2, y = 1\n",
        expected="1\n",
        input=Words(
            "`x = 2, y = 1`, with |x| + |y| up to 300.",
            "形如 `x = 2, y = 1`，|x| + |y| 不超过 300。",
        ),
        output=Words("The fewest moves from (0,0).", "从 (0,0) 出发的最少步数。"),
        unsettled=Words(
            "It is a function, so its arguments are written as in its examples.",
            "这是函数题，参数按示例的写法给出。",
        ),
    ),
    Problem(
        "grasshopper",
        Words("Grasshopper", "蚱蜢"),
        sources=["Kattis grasshopper"],
        convention=Convention(base=1),
        cases=until_end(),
        layout=[
            Row(
                Field("R", "rows", 1, 100),
                Field("C", "cols", 1, 100),
                Field("r1 c1", "start"),
                Field("r2 c2", "goal"),
            )
        ],
        none="impossible",
        sample="2 2 1 1 1 2\n8 8 1 1 1 2\n",
        expected="impossible\n3\n",
        input=Words(
            "Lines `R C r1 c1 r2 c2` until the input ends: rows, columns, the start and the goal.",
            "每行 `R C r1 c1 r2 c2`：行数、列数、起点和终点，读到文件结束。",
        ),
        output=Words(
            "The fewest moves or `impossible`, one case a line.",
            "每组一行，输出最少步数或 `impossible`。",
        ),
        unsettled=Words("The limit of 100 a side is unconfirmed.", "边长至多 100 这一点未经核实。"),
        is_rare=True,
    ),
]
