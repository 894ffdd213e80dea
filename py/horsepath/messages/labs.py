"""Testing a tour lab on its own terms."""

WORDS = {
    "lab_reads_from": (
        "It reads `{text}`, counted from {base}, on {board}.",
        "它读入 `{text}`，从 {base} 开始编号，用的是{board}。",
    ),
    "lab_reads": ("It reads `{text}`, on {board}.", "它读入 `{text}`，用的是{board}。"),
    "lab_reads_nothing": ("It reads nothing, and uses {board}.", "它不读入数据，用的是{board}。"),
    "lab_board": ("a board of {rows}×{cols}", "{rows}×{cols} 的棋盘"),
    "lab_any_board": ("a board of the size that it reads", "读入的棋盘大小"),
    "lab_passed": (
        "All {count} starts that were tried are right.",
        "试过的 {count} 个起点全都正确。",
    ),
    "lab_passed_run": ("Every tour that it prints is right.", "它输出的遍历全都正确。"),
    "lab_passed_some": (
        "Every tour that it printed is right, from {count} {count:start/starts}. From other starts it is slow.",
        "从 {count} 个起点输出的遍历全都正确；从其他起点出发则很慢。",
    ),
    "lab_slow_start": (
        "From some starts it had printed no tour when it was stopped. That makes it slow, but not wrong.",
        "从有些起点出发，等到被停下时它还没有输出遍历。这说明它慢，但不说明它错。",
    ),
    "lab_refused": (
        "It refused what was typed, so its input may be of another form.",
        "它不接受输入的内容，也许它要的是另一种格式。",
    ),
    "lab_not_understood": (
        "Undecided: it could not be worked out what this program reads, or where it prints its tour.",
        "无法判定：没能弄清这个程序要读入什么，或者它的遍历输出在哪里。",
    ),
    "lab_understood_forms": (
        "A start may be `3 4`, `3,4`, `(3,4)` or `a1`, after a size or a menu's 1. A tour may be a grid of numbers or a list of squares. In the page, Run lets you type the answers yourself.",
        "起点可以写成 `3 4`、`3,4`、`(3,4)` 或 `a1`，之前可以先读棋盘大小或菜单项 1；遍历可以输出成序号方阵或格子的列表。在网页里点“运行”，可以自己输入。",
    ),
    "lab_other_size": (
        "Its board is {rows}×{cols}, but {want_rows}×{want_cols} is required.",
        "它的棋盘是 {rows}×{cols}，而要求的是 {want_rows}×{want_cols}。",
    ),
    "lab_wrong_tour": ("What it prints is not a right tour.", "它输出的不是一个正确的遍历。"),
    "lab_second_round": ("The second round is wrong.", "第二轮的结果不对。"),
    "lab_no_tour": (
        "It prints no tour, but there is one from {square}.",
        "它没有输出遍历，可是从 {square} 出发是有解的。",
    ),
    "lab_no_tour_at_all": (
        "It prints no tour, but this board has one.",
        "它没有输出遍历，可是这个棋盘是有解的。",
    ),
    "lab_repeats_tour": ("It prints the same tour twice.", "它把同一个遍历输出了两次。"),
    "lab_wrong_count": (
        "It says that there are {stated} tours, but there are {count}.",
        "它说有 {stated} 种走法，实际上有 {count} 种。",
    ),
}
