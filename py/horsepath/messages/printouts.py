"""Finding the answer in what a program printed."""

WORDS = {
    "no_tour_in_text": (
        "No tour was found here: neither a grid of visit numbers, nor a list of squares.",
        "这里没有找到遍历：既没有访问序号的方阵，也没有一串格子。",
    ),
    "line_passed_over": (
        "Passed over line {numbers}: “{text}”.",
        "略过了第 {numbers} 行：“{text}”。",
    ),
    "lines_passed_over": (
        "Passed over lines {numbers}, beginning with “{text}”.",
        "略过了第 {numbers} 行，其中第一行是“{text}”。",
    ),
    "output_read_in_part": (
        "The output is far longer than any answer; only its first {count:,} characters were read.",
        "输出比答案长得多；只读取了前 {count:,} 个字符。",
    ),
    "printed_by_program": (
        "An online judge takes nothing but the answer, in the statement's form: no prompts, frames or timings.",
        "在线评测只接受题面格式的答案，不能带提示语、边框或用时。",
    ),
    "visits_from_other_base": (
        "The visits are numbered from {first}, which a class exercise leaves open.",
        "访问序号从 {first} 开始；课程实验对此不作要求。",
    ),
    "squares_from_other_base": (
        "Rows and columns count from {base} in this program, which a class exercise leaves open.",
        "这个程序的行和列从 {base} 开始编号；课程实验对此不作要求。",
    ),
    "read_as_square_numbers": (
        "The numbers were read as those of the squares, row by row, in visiting order.",
        "这些数被当作格子的编号（逐行编号），按访问顺序排列。",
    ),
    "right_upside_down": (
        "It is right if its rows are read in the opposite order: the grid seems to be upside down.",
        "把各行的顺序倒过来就对了：方阵像是上下颠倒了。",
    ),
    "right_swapped": (
        "It is right with rows and columns exchanged.",
        "把行和列对调就对了。",
    ),
    "right_backwards": (
        "It is right if it is read from its last square to its first.",
        "从最后一格倒着读就对了。",
    ),
    "right_from_other_base": (
        "It is right if rows and columns count from {base}; here they count from {own}.",
        "如果行和列从 {base} 开始编号就对了；而这里是从 {own} 开始的。",
    ),
    "read_as_log": (
        "This was read as the log of a search: a move that was later undone does not count.",
        "这段文字被当作搜索过程来读：后来撤销的走法不算在内。",
    ),
    "unclear_log": (
        "From here on, {count} squares are named for a board of {want}, and it is not clear which of them make the tour. Give just the finished tour.",
        "从这里起一共出现了 {count} 个格子，而棋盘只有 {want} 格，看不出哪些属于最后的遍历。请只给出最终的结果。",
    ),
}
