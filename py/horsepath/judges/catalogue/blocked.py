"""Routes on boards with blocked squares."""

from horsepath.errors import Words
from horsepath.judges.parts import Field, Listed, Marks, Row
from horsepath.judges.problem import Problem, Promises, on_chessboard, until_end
from horsepath.judges.questions.distances import OnlyRouteOrCount
from horsepath.judges.questions.spelling import Spelling
from horsepath.notation.squares import Convention

_PROMISED = Words(
    "A route is promised. Where there is none all the same, this prints -1 with a warning.",
    "题目保证有解。如果实际无解，这里输出 -1 并给出提醒。",
)
_FEWEST = Words("The fewest moves.", "最少步数。")

PROBLEMS = [
    Problem(
        "knightjump",
        Words("Knight Jump", "骑士跳跃"),
        sources=["Kattis knightjump"],
        convention=Convention(base=1),
        layout=[Row(Field("N", "side", 1, 100)), Marks({".": "free", "#": "holes", "K": "start"})],
        none="-1",
        sample="4\n....\n....\n....\n...K\n",
        expected="2\n",
        input=Words(
            "N (up to 100), then N rows of `.` free, `#` blocked and one `K`. A `#` can be jumped over.",
            "N（至多 100），接下来 N 行：`.` 是空地，`#` 是障碍，恰有一个 `K`。障碍可以跳过，不能落脚。",
        ),
        output=Words(
            "The fewest moves to the top left square, or -1.", "到左上角的最少步数，到不了输出 -1。"
        ),
    ),
    Problem(
        "acwing188",
        Words("The Chivalrous Cow", "武士风度的牛"),
        sources=["AcWing 188", "USACO 2009 November"],
        layout=[
            Row(Field("C", "cols", 1, 150), Field("R", "rows", 1, 150)),
            Marks({".": "free", "*": "holes", "K": "start", "H": "goal"}),
        ],
        sample="10 11\n..........\n....*.....\n..........\n...*.*....\n.......*..\n..*..*...H\n"
        "*.........\n...*...*..\n.K........\n...*.....*\n..*....*..\n",
        expected="5\n",
        input=Words(
            "`C R`, columns first (up to 150), then R rows of `.` free, `*` blocked, `K` start, `H` goal.",
            "`C R`，先列数后行数（至多 150）；接下来 R 行：`.` 空地，`*` 障碍，`K` 起点，`H` 终点。",
        ),
        output=_FEWEST,
        unsettled=_PROMISED,
    ),
    on_chessboard(
        "board-obstacles",
        Words("The knight problem", "骑士问题"),
        sources=["ZSTU 2585"],
        cases=until_end("-1"),
        layout=[
            Listed("holes", "own", "b", 62, on_one_line=True),
            Row(Field("x y", "start"), Field("x y", "goal")),
        ],
        allows=Promises(distinct=True),
        answer="Board {case}: {answer} moves",
        none="Board {case}: not reachable",
        sample="10\nc1 d1 d5 c2 c3 c4 d2 d3 d4 c5\na1 f1\n0\n\nc1 b3\n2\nb3 c2\na1 b2\n-1\n",
        expected="Board 1: 7 moves\nBoard 2: 1 moves\nBoard 3: not reachable\n",
        input=Words(
            "Each case: b (up to 62), a line of b blocked squares, and a line with the start and a"
            " different goal. -1 ends the input.",
            "每组：障碍数 b（至多 62）、一行 b 个障碍格、一行起点和终点（两者不同）。读到 -1 结束。",
        ),
        output=Words(
            "`Board n: m moves`, even for 1, or `Board n: not reachable`.",
            "`Board n: m moves`（1 步也写 moves）或 `Board n: not reachable`。",
        ),
    ),
    Problem(
        "p2385",
        Words("Bronze Lilypad Pond", "青铜莲花池"),
        sources=["洛谷 P2385", "USACO 2007 February"],
        aliases=["bronlily"],
        convention=Convention(base=1),
        layout=[
            Row(
                Field("M", "rows", 1, 30), Field("N", "cols", 1, 30), Field("M1 M2", "leap", 1, 30)
            ),
            Marks({"2": "holes", "0": "holes", "1": "free", "3": "start", "4": "goal"}, gap=" "),
        ],
        allows=Promises(unequal_leap=True),
        sample="4 5 1 2\n1 0 1 0 1\n3 0 2 0 4\n0 1 2 0 0\n0 0 0 1 0\n",
        expected="2\n",
        input=Words(
            "`M N M1 M2` (up to 30): rows, columns and the two different lengths of a leap. Then M rows"
            " of 0 water, 1 lily pad, 2 rock, 3 start, 4 goal.",
            "`M N M1 M2`（至多 30）：行数、列数和每跳的两个不同跨度。接下来 M 行：0 水，1 莲叶，2 岩石，"
            "3 起点，4 终点。",
        ),
        output=_FEWEST,
        unsettled=Words(
            "The meaning of the digits was confirmed from the contest's tests, not its statement. "
            + _PROMISED.en,
            "各数字的含义是根据比赛数据确认的，未核对题面。" + _PROMISED.zh,
        ),
    ),
    Problem(
        "oj7206",
        Words("I am the fastest horse", "我是最快的马"),
        sources=["OpenJudge 07206"],
        aliases=["OpenJudge 7206", "蹩马腿"],
        size=(11, 11),
        layout=[
            Row(Field("x1 y1", "start")),
            Row(Field("x2 y2", "goal")),
            Listed("pieces", "own", "M", 31),
        ],
        question=OnlyRouteOrCount(spelling=Spelling(link="-")),
        sample="0 0\n2 4\n1\n1 1\n",
        expected="(0,0)-(1,2)-(2,4)\n",
        input=Words(
            "The start, the goal, M (up to 31), then M lines with the other pieces, which block legs.",
            "起点、终点、棋子数 M（至多 31），接下来 M 行是其他棋子的位置，它们会蹩马腿。",
        ),
        output=Words(
            "The shortest route if there is just one; otherwise the number of shortest routes.",
            "最短路线只有一条时输出这条路线，否则输出最短路线的条数。",
        ),
        unsettled=Words(
            "Published solutions differ on the edges and on captures. Here the board is 11×11, no"
            " piece is landed on, no route gives 0, and a start on the goal gives that square.",
            "公开题解对边界和能否吃子的理解不一。这里棋盘是 11×11，不能落在棋子上，无路可走输出 0，"
            "起点即终点时输出该点。",
        ),
    ),
    Problem(
        "chess-cavalry",
        Words("Chess cavalry", "骑兵"),
        sources=["CodinGame"],
        layout=[
            Row(Field("W", "cols", 2, 8), Field("H", "rows", 2, 8)),
            Marks({".": "free", "#": "holes", "B": "start", "E": "goal"}),
        ],
        none="Impossible",
        sample="3 2\n..E\nB..\n",
        expected="1\n",
        input=Words(
            "`W H`, columns first (2 to 8), then H rows of `.` free, `#` blocked, `B` start, `E` goal.",
            "`W H`，先列数后行数（2 到 8）；接下来 H 行：`.` 空地，`#` 障碍，`B` 起点，`E` 终点。",
        ),
        output=Words("The fewest moves, or `Impossible`.", "最少步数，到不了输出 `Impossible`。"),
        is_rare=True,
    ),
]
