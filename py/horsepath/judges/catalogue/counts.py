"""Counting routes and tours, and questions about exactly k moves."""

from horsepath.errors import Words
from horsepath.judges.parts import Field, Row
from horsepath.judges.problem import Problem, Promises, counted, on_plane, until_end
from horsepath.judges.questions.counts import AllRoutes, PawnRoutes, RoundTrips
from horsepath.judges.questions.tours import TourCount
from horsepath.judges.questions.walks import Arrival, Staying, WalkCount
from horsepath.notation.squares import Convention
from horsepath.pieces import NAMED_STEPS

_FAR = -(10**9), 10**9


PROBLEMS = [
    Problem(
        "p1002",
        Words("The pawn crosses the river", "过河卒"),
        sources=["洛谷 P1002", "NOIP 2002", "一本通 1314"],
        aliases=["马拦过河卒"],
        layout=[Row(Field("n m", "corner", 1, 20), Field("x y", "horse", 0, 20))],
        question=PawnRoutes(),
        sample="6 6 3 3\n",
        expected="6\n",
        input=Words(
            "`n m x y` (up to 20): the pawn's goal and the horse. The pawn starts on (0,0) and goes"
            " down or right.",
            "`n m x y`（至多 20）：卒的目标和马的位置。卒从 (0,0) 出发，只能向下或向右。",
        ),
        output=Words(
            "The routes that touch neither the horse nor its targets. It can pass 32 bits.",
            "不经过马及其控制点的路径条数，可能超过 32 位整数。",
        ),
        unsettled=Words(
            "A horse outside the rectangle still guards points inside. A guarded start gives 0 here.",
            "马在矩形之外时，它在矩形内的控制点仍然有效。起点被控制时，这里输出 0。",
        ),
    ),
    Problem(
        "p1644",
        Words("The jumping horse", "跳马问题"),
        sources=["洛谷 P1644"],
        rises=True,
        steps=NAMED_STEPS["rightward"],
        layout=[Row(Field("n m", "corner", 1, 18))],
        question=AllRoutes(),
        sample="4 8\n",
        expected="37\n",
        input=Words(
            "`n m` (up to 18), height first: the top right corner.",
            "`n m`（至多 18），先高后宽：右上角的坐标。",
        ),
        output=Words(
            "The routes from the bottom left in which every move goes right.",
            "从左下角出发、每步都向右的路线条数。",
        ),
    ),
    Problem(
        "oj4123",
        Words("The horse's move", "马走日"),
        sources=["OpenJudge 4123", "一本通 1219", "AcWing 1116"],
        aliases=["OpenJudge 04123"],
        cases=counted(9),
        layout=[Row(Field("n", "rows", 1, 9), Field("m", "cols", 1, 9), Field("x y", "start"))],
        question=TourCount(),
        sample="1\n5 4 0 0\n",
        expected="32\n",
        input=Words(
            "T (below 10), then T lines `n m x y`: an n×m board (sides below 10) and the start.",
            "组数 T（小于 10），每组一行 `n m x y`：n×m 的棋盘（边长小于 10）和起点。",
        ),
        output=Words(
            "The number of tours from the start, one case a line.",
            "每组一行，输出从起点遍历棋盘的方案数。",
        ),
        unsettled=Words(
            "The limits allow boards whose tours nobody can count by search; the public tests stop at"
            " 5×4. 1×1 is taken to have one tour.",
            "数据范围允许的大棋盘无法靠搜索数完；公开的数据最大是 5×4。1×1 按一种方案计。",
        ),
    ),
    Problem(
        "noip-knight",
        Words("The knight's travels", "骑士游历"),
        sources=["NOIP 1997"],
        convention=Convention(base=1, col_first=True),
        rises=True,
        steps=NAMED_STEPS["rightward"],
        layout=[
            Row(Field("n", "cols", 1, 50), Field("m", "rows", 1, 50), may_join=True),
            Row(Field("x1 y1", "start"), Field("x2 y2", "goal"), may_join=True),
        ],
        question=AllRoutes(),
        sample="10 10 1 5 3 5\n",
        expected="2\n",
        input=Words(
            "`n m x1 y1 x2 y2`, on one line or two: n columns and m rows, the start and the goal.",
            "`n m x1 y1 x2 y2`，写在一行或两行：n 列 m 行的棋盘、起点和终点。",
        ),
        output=Words(
            "The routes in which every move goes right, so that x grows. It can pass 32 bits.",
            "每步都向右（x 增大）的路线条数，可能超过 32 位整数。",
        ),
        unsettled=Words(
            "This is the task's second part. The limit of 50 a side is unconfirmed; test data keeps answers within 64 bits.",
            "这是原题的第二问。边长至多 50 这一点未经核实；测试数据的答案不超过 64 位整数。",
        ),
        is_rare=True,
    ),
    Problem(
        "abc145d",
        Words("Knight, with two moves", "骑士（两种走法）"),
        sources=["AtCoder ABC145 D"],
        convention=Convention(col_first=True),
        rises=True,
        steps=((2, 1), (1, 2)),
        modulus=10**9 + 7,
        layout=[Row(Field("X Y", "corner", 1, 10**6))],
        question=AllRoutes(),
        sample="3 3\n",
        expected="2\n",
        input=Words(
            "`X Y`, each up to 10^6: the goal. From (0,0), the only moves are (+1,+2) and (+2,+1).",
            "`X Y`（至多 10^6）：终点。从 (0,0) 出发，每步只能走 (+1,+2) 或 (+2,+1)。",
        ),
        output=Words("The number of routes modulo 1000000007.", "路线条数对 1000000007 取模。"),
        is_rare=True,
    ),
    Problem(
        "aoj776",
        Words("The horse's round trips", "马的走法"),
        sources=["AOJ 776"],
        size=(4, 5),
        convention=Convention(base=1),
        cases=until_end(),
        layout=[Row(Field("row col", "start"))],
        question=RoundTrips(),
        sample="2 2\n1 1\n1 3\n",
        expected="4596\n1508\n4772\n",
        input=Words("Lines `row col` until the input ends.", "每行 `row col`，读到文件结束。"),
        output=Words(
            "A line a case: the routes that return to the start and repeat no other square. Out and straight back is one, and each direction counts.",
            "每组一行：回到起点、途中不重复的走法数。走出去立刻走回来也算一种，正反两个方向各算一种。",
        ),
        unsettled=Words(
            "Some copies print `ERROR` for a start off the board; here that is bad input, and no test has it.",
            "有的版本在起点出界时输出 `ERROR`；这里把它当作输入有误，测试数据里也没有这种情况。",
        ),
        is_rare=True,
    ),
    on_plane(
        "abc239c",
        Words("Knight Fork", "骑士捉双"),
        sources=["AtCoder ABC239 C"],
        layout=[Row(Field("x1 y1", "start", *_FAR), Field("x2 y2", "goal", *_FAR))],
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
        layout=[Row(Field("x y", "goal"), Field("k", "moves", 0))],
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
        layout=[Row(Field("K", "moves", 1, 100_000)), Row(Field("X Y", "goal"))],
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
                Field("n", "side", 1, 25),
                Field("k", "moves", 0, 100),
                Field("row column", "start"),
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
        layout=[Row(Field("n", "length", 1, 5000), named=True)],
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
