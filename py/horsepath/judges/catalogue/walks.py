"""Exactly k moves."""

from horsepath.errors import Words
from horsepath.judges.formats.fields import Amount, Size, Spot
from horsepath.judges.formats.format import Promises
from horsepath.judges.formats.layout import Row
from horsepath.judges.problem import CENTRE, ENDLESS, Problem
from horsepath.judges.questions.walks import Arrival, Staying, WalkCount
from horsepath.notation.squares import Convention

_FAR = -(10**9), 10**9

PROBLEMS = [
    Problem(
        "abc239c",
        Words("Knight Fork", "骑士捉双"),
        sources=["AtCoder ABC239 C"],
        size=ENDLESS,
        origin=CENTRE,
        convention=Convention(base=-CENTRE, col_first=True),
        rises=True,
        layout=[Row(Spot("start", "x1 y1", _FAR), Spot("goal", "x2 y2", _FAR))],
        allows=Promises(distinct=True),
        moves=2,
        question=Arrival(),
        sample="0 0 3 3\n",
        expected="Yes\n",
        input=Words(
            "`x1 y1 x2 y2`, each within ±10^9: two different points.",
            "`x1 y1 x2 y2`，绝对值不超过 10^9：两个不同的点。",
        ),
        output=Words(
            "`Yes` if some point is one move from both, or `No`.",
            "存在一个点到两者都只差一步则输出 `Yes`，否则输出 `No`。",
        ),
        is_rare=True,
    ),
    Problem(
        "nowcoder-horse",
        Words("Exactly k jumps", "象棋中马的跳法"),
        sources=["牛客"],
        size=(10, 9),
        rises=True,
        layout=[Row(Spot("goal"), Amount("k", "moves", 0))],
        question=WalkCount(),
        sample="7 7 10\n",
        expected="515813\n",
        input=Words(
            "`x y k`: a point of the xiangqi board, x along its long side, and a number of moves.",
            "`x y k`：象棋盘上的一个点（x 沿长边）和步数。",
        ),
        output=Words(
            "The ways to stand on (x,y) after exactly k moves from (0,0). Points may repeat.",
            "从 (0,0) 出发恰好走 k 步停在 (x,y) 的方法数，可以重复经过同一点。",
        ),
        unsettled=Words(
            "The limit on k is unconfirmed; test data keeps it within the sample's 10.",
            "k 的范围未经核实；测试数据里 k 不超过样例的 10。",
        ),
        is_rare=True,
    ),
    Problem(
        "niuniu",
        Words("Niuniu's horse", "跳马的方案数"),
        sources=["牛客"],
        aliases=["牛牛"],
        size=(9, 9),
        rises=True,
        modulus=10**9 + 7,
        layout=[Row(Amount("K", "moves", 1, 100_000)), Row(Spot("goal", "X Y"))],
        question=WalkCount(),
        sample="2\n3 3\n",
        expected="2\n",
        input=Words(
            "K (up to 100,000), then a line `X Y`, each from 0 to 8.",
            "步数 K（至多 100000），下一行是 `X Y`，范围 0 到 8。",
        ),
        output=Words(
            "The ways to stand on (X,Y) after exactly K moves from (0,0), modulo 1000000007.",
            "从 (0,0) 出发恰好走 K 步停在 (X,Y) 的方案数，对 1000000007 取模。",
        ),
        unsettled=Words("The board's size of 9×9 is unconfirmed.", "棋盘是 9×9 这一点未经核实。"),
        is_rare=True,
    ),
    Problem(
        "lc688",
        Words("Knight Probability in Chessboard", "骑士在棋盘上的概率"),
        sources=["LeetCode 688"],
        aliases=["“马”在棋盘上的概率"],
        layout=[
            Row(
                Size("n", "both", 1, 25),
                Amount("k", "moves", 0, 100),
                Spot("start", "row column"),
                named=True,
            )
        ],
        signature="double knightProbability(int n, int k, int row, int column)",
        question=Staying(),
        sample="n = 3, k = 2, row = 0, column = 0\n",
        expected="0.06250\n",
        input=Words(
            "`n = 3, k = 2, row = 0, column = 0`: the side (up to 25), the moves (up to 100) and the start.",
            "形如 `n = 3, k = 2, row = 0, column = 0`：边长（至多 25）、步数（至多 100）和起点。",
        ),
        output=Words(
            "The probability that k moves, each of the eight equally likely, never leave the board; with five decimals.",
            "每步等概率地选八个方向之一，走完 k 步仍在棋盘上的概率，保留五位小数。",
        ),
        unsettled=Words(
            "The limits are unconfirmed, and so is the tolerance of 10^-5 that is granted here.",
            "数据范围未经核实；这里允许 10^-5 的误差，这一点也未经核实。",
        ),
        is_rare=True,
    ),
    Problem(
        "lc935",
        Words("Knight Dialer", "骑士拨号器"),
        sources=["LeetCode 935"],
        size=(4, 3),
        holes=((3, 0), (3, 2)),
        modulus=10**9 + 7,
        layout=[Row(Amount("n", "length", 1, 5000), named=True)],
        signature="int knightDialer(int n)",
        question=WalkCount(anywhere=True, to_anywhere=True),
        sample="n = 2\n",
        expected="20\n",
        input=Words(
            "`n = 2`: how many digits (up to 5000) are dialled on the pad `123`, `456`, `789`, `*0#`.",
            "形如 `n = 2`：号码的位数（至多 5000）。键盘的四行是 `123`、`456`、`789`、`*0#`。",
        ),
        output=Words(
            "How many numbers a knight can dial from any digit, never on `*` or `#`, modulo 1000000007.",
            "骑士从任一数字出发、只落在数字上，能拨出的号码个数，对 1000000007 取模。",
        ),
        is_rare=True,
    ),
]
