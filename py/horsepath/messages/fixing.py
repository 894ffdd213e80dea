"""What each kind of edit shows to be wrong, and what a fix was shown to do."""

WORDS = {
    "explained": ("{mistake} {edit}", "{mistake}{edit}"),
    "one_of_several": (
        "Probably one of several bugs, since a change here helps: {edit}",
        "改这里会有好转，它很可能是几处错误之一：{edit}",
    ),
    "fix_complete": (
        "With this change it passes all {inputs} inputs.",
        "这样改之后，{inputs} 份输入全部通过。",
    ),
    "fix_partial": (
        "With this change more of its answers are right, but there is another bug.",
        "这样改之后，做对的答案变多了，但程序还有别的错。",
    ),
    "fix_unclean": (
        "With this change it passes all {inputs} inputs, but a fault remains. {fault}",
        "这样改之后，{inputs} 份输入全部通过，但还有一处隐患。{fault}",
    ),
    "fix_in_doubt": (
        "With this change it passes {inputs} inputs. The rest could not be decided here.",
        "这样改之后通过了 {inputs} 份输入，其余的在这里无法判定。",
    ),
    "edit_strictness": (
        "The test `{text}` is off by one at its limit.",
        "`{text}` 在边界上差了 1。",
    ),
    "edit_loop_range": (
        "The loop `{text}` begins or ends one off.",
        "循环 `{text}` 的起点或终点差了 1。",
    ),
    "edit_comparison": ("`{text}` is the wrong comparison.", "`{text}` 用错了比较运算符。"),
    "edit_assignment_in_test": (
        "`{text}` assigns, where it should compare.",
        "`{text}` 是赋值，而这里需要的是比较。",
    ),
    "edit_test_for_assignment": (
        "`{text}` only compares, and so changes nothing.",
        "`{text}` 只是比较，什么也没有改变。",
    ),
    "edit_unused_sum": (
        "`{text}` works out a value, and stores it nowhere.",
        "`{text}` 算出了一个值，却没有存起来。",
    ),
    "edit_loop_order": (
        "The loop `{text}` and one inside it are nested in the wrong order.",
        "循环 `{text}` 与它里面的循环嵌套顺序反了。",
    ),
    "edit_missing_handover": (
        "`{text}` is never replaced by what this turn of the loop has worked out.",
        "这一轮算出的新结果没有交给 `{text}`。",
    ),
    "edit_missing_start_test": (
        "`{text}` is tested only after a move, so a start that is the goal goes unnoticed.",
        "`{text}` 只在走了一步之后才判断，漏掉了起点就是终点的情况。",
    ),
    "edit_character": ("`{text}` has the wrong character.", "`{text}` 里的字符写错了。"),
    "edit_brackets": (
        "`{text}` is not worked out in the order that is meant: it lacks brackets.",
        "`{text}` 的运算顺序和想要的不一样：少了括号。",
    ),
    "edit_whole_division": (
        "`{text}` divides whole numbers, and so drops the fraction.",
        "`{text}` 是整数除法，小数部分被丢掉了。",
    ),
    "edit_missing_modulus": (
        "`{text}` is not reduced by the problem's modulus.",
        "`{text}` 没有按题目要求取模。",
    ),
    "edit_partly_filled": (
        "`{text}` fills only a part of the array.",
        "`{text}` 只填了数组的一部分。",
    ),
    "edit_missing_fill": (
        "`{text}` is not filled with the value that stands for a square not yet reached.",
        "`{text}` 没有先全部填上表示“还没到过”的值。",
    ),
    "edit_hidden_variable": (
        "`{text}` makes a new local variable, which hides the outer one of the same name.",
        "`{text}` 新建了一个局部变量，遮住了外面的同名变量。",
    ),
    "edit_copied_parameter": (
        "`{text}` is a copy, so the caller never sees what is done to it.",
        "`{text}` 是按值传递的副本，对它的修改传不回调用处。",
    ),
    "edit_missing_corner_test": (
        "Nothing tests that the tour in `{text}` begins in the top left corner.",
        "没有检查 `{text}` 里的路线是否从左上角出发。",
    ),
    "edit_missing_move": (
        "A move is left out here: the mirror image of `{text}`.",
        "这里少了一种走法：与 `{text}` 对称的那一种。",
    ),
    "edit_missing_none": (
        "`{text}` prints an answer that was found, but nothing is printed when there is none.",
        "找到答案时 `{text}` 会输出，但无解时什么也没有输出。",
    ),
    "edit_chained_comparison": (
        "In C and C++, `{text}` does not test a range: the first comparison gives 0 or 1, and that is compared.",
        "在 C 和 C++ 里，`{text}` 并不是在判断范围：前一个比较得到 0 或 1，再拿它去比较。",
    ),
    "edit_logic": ("In `{text}`, “and” and “or” are mixed up.", "`{text}` 里的“与”和“或”用混了。"),
    "edit_negation": ("The test `{text}` is the wrong way round.", "`{text}` 这个条件写反了。"),
    "edit_extra_clause": (
        "The test `{text}` does not belong in this condition.",
        "这个条件里不该有 `{text}`。",
    ),
    "edit_operator": ("`{text}` uses the wrong operation.", "`{text}` 用错了运算。"),
    "edit_missing_abs": ("`{text}` can be negative.", "`{text}` 可能是负数。"),
    "edit_printed_blank": (
        "`{text}` is printed as it is, even where it only marks a square without an answer.",
        "`{text}` 被原样输出了，可它有时只是表示“这一格没有答案”的标记。",
    ),
    "edit_constant": ("A number in `{text}` is wrong.", "`{text}` 里有个数写错了。"),
    "edit_plus_one": ("A value in `{text}` is off by one.", "`{text}` 里有个值差了 1。"),
    "edit_name": ("`{text}` uses the wrong variable.", "`{text}` 用错了变量。"),
    "edit_exchanged": (
        "Two values in `{text}` are in each other's place.",
        "`{text}` 里有两个值的位置写反了。",
    ),
    "edit_jump": ("`{text}` does not go on from the right place.", "`{text}` 跳到的地方不对。"),
    "edit_else_if": (
        "This test is made only when the one before it fails, but both can be true.",
        "只有前一个条件不成立时才会判断这个条件，可是两个条件可能同时成立。",
    ),
    "edit_missing_else": (
        "`{text}` runs even when the branch before it has run.",
        "前一个分支执行过之后，`{text}` 仍然会执行。",
    ),
    "edit_stray_semicolon": (
        "The semicolon in `{text}` ends the statement, so what follows does not belong to it.",
        "`{text}` 里的分号让语句提前结束了，后面的内容不再属于它。",
    ),
    "edit_missing_braces": (
        "`{text}` is not in the branch or the loop above it, whatever its indentation.",
        "不管怎么缩进，`{text}` 都不在上面的分支或循环里。",
    ),
    "edit_outside_its_block": (
        "`{text}` stands outside a loop or a branch that it belongs in.",
        "`{text}` 写在了循环或分支的外面。",
    ),
    "edit_inside_a_block": (
        "`{text}` stands inside a loop or a branch that it does not belong in.",
        "`{text}` 不该写在这个循环或分支里面。",
    ),
    "edit_order": ("`{text}` runs too early or too late.", "`{text}` 执行得太早或太晚了。"),
    "edit_extra_statement": ("`{text}` should not be there.", "`{text}` 是多余的。"),
    "edit_wrong_end": (
        "`{text}` uses the wrong end: a breadth-first search takes first what was put in first.",
        "`{text}` 用错了端：广度优先搜索要先进先出。",
    ),
    "edit_missing_reset": (
        "`{text}` still holds what the last case left in it.",
        "`{text}` 里还留着上一组数据的内容。",
    ),
    "edit_missing_mark": (
        "A square is not marked in `{text}` here.",
        "这里漏了在 `{text}` 里标记一个格子。",
    ),
    "edit_missing_unmark": (
        "What was done to `{text}` is not undone when the search comes back.",
        "递归返回后没有撤销对 `{text}` 的修改（回溯）。",
    ),
    "edit_missing_step": ("`{text}` never moves on.", "`{text}` 一直没有往前走。"),
    "edit_missing_last_return": (
        "`{text}` can reach its end without returning a value.",
        "`{text}` 可能走到末尾也没有返回值。",
    ),
    "edit_missing_otherwise": (
        "The squares that `{text}` passes over are not dealt with.",
        "被 `{text}` 跳过的格子没有得到处理。",
    ),
    "edit_shared_in_recursion": (
        "`{text}` sets a global variable, which the deeper calls of the recursion change again.",
        "`{text}` 改的是全局变量，更深一层的递归又会把它改掉。",
    ),
    "edit_missing_stop": (
        "The search goes on after `{text}` says that it has succeeded.",
        "`{text}` 已经表示找到了答案，搜索却没有停下。",
    ),
    "edit_growing_bound": (
        "`{text}` is tested again at each turn, while the queue changes.",
        "`{text}` 每一轮都会重新判断，而队列的长度一直在变。",
    ),
    "edit_narrow_sum": (
        "`{text}` adds in an `int`, since that is the type of its first value.",
        "`{text}` 的初值是 `int`，所以求和也按 `int` 来算。",
    ),
    "edit_true_division": (
        "`{text}` gives a fraction, where a whole number is needed.",
        "`{text}` 得到的是小数，这里需要的却是整数。",
    ),
    "edit_missing_return": (
        "The program should leave or return here, after `{text}`, and does not.",
        "在 `{text}` 之后，程序应该在这里跳出或返回，却没有。",
    ),
    "edit_missing_test": (
        "`{text}` lacks a test: of an edge, of an obstacle, or of a square that was visited.",
        "`{text}` 少了一个判断：边界、障碍，或者是否已经走过。",
    ),
    "edit_other_base": (
        "What `{text}` reads counts from another number than the program does.",
        "`{text}` 读入的坐标和程序里的编号起点不一样。",
    ),
    "edit_move_table": (
        "The number `{text}` in the table of moves is mistyped.",
        "方向数组里的 `{text}` 写错了。",
    ),
    "edit_move_order": (
        "The moves in this table are in the wrong order.",
        "方向数组里各步的顺序不对。",
    ),
    "edit_wider_type": (
        "The type in `{text}` cannot hold the values.",
        "`{text}` 的类型存不下这些值。",
    ),
    "edit_larger_array": ("`{text}` is too small.", "`{text}` 开小了。"),
    "edit_first_value": ("`{text}` has no first value.", "`{text}` 没有初值。"),
    "edit_named_constant": ("The value in `{text}` is wrong.", "`{text}` 的值不对。"),
    "edit_shared_rows": (
        "`{text}` repeats one row, where each row needs a list of its own.",
        "`{text}` 只是把同一行重复了多次，而每一行都需要自己的列表。",
    ),
    "edit_recursion_limit": (
        "`{text}` goes deeper than Python allows unless it is told otherwise.",
        "`{text}` 的递归深度超过了 Python 默认的上限。",
    ),
    "edit_printed_text": (
        "The text {text} is not what the statement asks for.",
        "{text} 和题目要求的输出不一致。",
    ),
    "edit_line_end": (
        "The line end or the space after `{text}` is not what the statement asks for.",
        "`{text}` 之后的换行或空格和题目要求的不一致。",
    ),
    "edit_reading": (
        "`{text}` does not read the input as it is meant to.",
        "`{text}` 没有正确地读入数据。",
    ),
}
