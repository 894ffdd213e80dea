"""What a program's trace shows: its faults, its first wrong value, and why it is slow."""

WORDS = {
    "found_index": (
        "Index {index}, but `{name}` has {size} {unit}, numbered 0 to {last}.",
        "下标是 {index}，但 `{name}` 只有 {size} {unit}，下标从 0 到 {last}。",
    ),
    "unit_rows": ("rows", "行"),
    "unit_columns": ("columns", "列"),
    "unit_elements": ("elements", "个元素"),
    "found_index_length": (
        "Index {index}, but the array has {size} elements.",
        "下标是 {index}，但数组只有 {size} 个元素。",
    ),
    "found_index_unknown": ("An index is out of range ({name}).", "下标越界了（{name}）。"),
    "found_overflow": (
        "Overflow: {sum} does not fit in {bits} bits.",
        "溢出：{sum} 超出了 {bits} 位整数的范围。",
    ),
    "found_division": ("Division by zero.", "除以了 0。"),
    "found_recursion": (
        "The recursion goes on until the call stack is full.",
        "递归一直进行下去，直到把栈用完。",
    ),
    "found_recursion_limit": (
        "The recursion goes deeper than Python allows (RecursionError).",
        "递归深度超过了 Python 的限制（RecursionError）。",
    ),
    "found_unbound": (
        "A variable is read before it is set ({name}).",
        "变量还没有赋值就被读取了（{name}）。",
    ),
    "found_end_of_input": (
        "The program reads on after the input has ended ({name}).",
        "输入已经结束，程序还在读（{name}）。",
    ),
    "found_memory": ("The program uses up its memory.", "程序把内存用完了。"),
    "found_exception": ("{name}: {message}", "{name}：{message}"),
    "found_index_empty": (
        "Index {index}, but `{name}` is empty.",
        "下标是 {index}，但 `{name}` 是空的。",
    ),
    "found_empty": (
        "`{name}.{method}()` is called while `{name}` is empty.",
        "`{name}` 是空的，却调用了 `{name}.{method}()`。",
    ),
    "with_declaration": (
        "{what} `{name}` is declared on line {declared}.",
        "{what}`{name}` 在第 {declared} 行定义。",
    ),
    "found_unset": (
        "`{name}` is read before it has been given a value.",
        "`{name}` 还没有赋值就被读取了。",
    ),
    "found_unset_memory": (
        "Memory is read before it is set: the output changes with what it happens to hold.",
        "有内存还没有赋值就被读取了：它碰巧存着什么，输出就跟着变。",
    ),
    "found_shared_rows": (
        "All the rows of `{name}` are one and the same list, so a write to one row changes them all.",
        "`{name}` 的各行其实是同一个列表，改一行就等于改了所有行。",
    ),
    "found_crash": (
        "This is the last line that ran before the crash.",
        "这是程序崩溃前执行的最后一行。",
    ),
    "found_return": (
        "The function gets to its end without returning a value. In C++ that crashes on most judges.",
        "函数执行到结尾却没有返回值。在 C++ 里，这在多数评测机上会运行出错。",
    ),
    "found_system": (
        "`system` starts another program, which judges forbid or cannot do.",
        "`system` 要启动别的程序，评测机不允许或做不到。",
    ),
    "found_freopen": (
        "`freopen` puts a file in place of the standard input or output, so the judge's input is never read or the answer never seen.",
        "`freopen` 把标准输入或输出换成了文件，所以读不到评测机的输入，或者评测机看不到答案。",
    ),
    "first_wrong_value": (
        "`{cell}` ends as {value}, but {why}.",
        "`{cell}` 最后是 {value}，可是{why}。",
    ),
    "first_wrong_missing": (
        "`{cell}` is never given a value, but {why}.",
        "`{cell}` 从来没有被赋值，可是{why}。",
    ),
    "first_wrong_move": (
        "`{cell}` is set to {value} by a move that is not allowed: {why}.",
        "`{cell}` 被写成了 {value}，可是这一步不合规则：{why}。",
    ),
    "first_wrong_queued_value": (
        "{cell} is queued with {value}, but {why}.",
        "{cell} 入队时的步数是 {value}，可是{why}。",
    ),
    "first_wrong_queued_missing": (
        "{cell} is never queued, but {why}.",
        "{cell} 从来没有入队，可是{why}。",
    ),
    "first_wrong_queued_move": (
        "{cell} is queued by a move that is not allowed: {why}.",
        "{cell} 入队了，可是这一步不合规则：{why}。",
    ),
    "with_values": ("{what} Just before: {values}.", "{what}当时：{values}。"),
    "shown_value": ("`{name}` = {value}", "`{name}` = {value}"),
    "right_start": (
        "{square} is where the count begins, at {value}",
        "{square} 是出发点，应该是 {value}",
    ),
    "right_distance": (
        "{square} is {moves} {moves:move/moves} away",
        "到 {square} 最少要 {moves} 步",
    ),
    "right_distance_from": (
        "{square} is {moves} {moves:move/moves} away, which in this table is {value}",
        "到 {square} 最少要 {moves} 步，在这张表里应该是 {value}",
    ),
    "right_unreachable": ("no route leads to {square}", "{square} 根本走不到"),
    "right_routes": (
        "{count} {count:route leads/routes lead} to {square}",
        "到 {square} 有 {count} 条路",
    ),
    "right_routes_none": ("no route leads to {square}", "没有路能到 {square}"),
    "right_routes_on": (
        "{count} {count:route leads/routes lead} from {square} to the goal",
        "从 {square} 到终点有 {count} 条路",
    ),
    "right_routes_on_none": (
        "no route leads from {square} to the goal",
        "从 {square} 没有路能到终点",
    ),
    "wrong_off_board": (
        "it steps from {square} off the board, and goes on from there",
        "它从 {square} 跳到了棋盘外，还从那里接着走",
    ),
    "end_stuck": (
        "The path ends on {square}, after {count} of {squares} squares, with no free square a move away. No step is ever taken back: at a dead end, undo the last move and try another.",
        "走到 {square} 就无路可走了，{squares} 格只走了 {count} 格。程序从不回退：走进死胡同时，应当撤销上一步，换一个方向再试（回溯）。",
    ),
    "end_early": (
        "The path ends on {square}, after {count} of {squares} squares, although a free square is a move away.",
        "走到 {square} 就停下了，{squares} 格只走了 {count} 格，可是从这里还有空格可走。",
    ),
    "wrong_revisit": (
        "it comes to {square} again, which is already step {earlier} of this path",
        "它又走到了 {square}，可这一格已经是这条路的第 {earlier} 步了",
    ),
    "table_is_right": (
        "Every square that can be reached has its right value in `{name}`, but what this line prints is wrong.",
        "`{name}` 里能走到的格子的值都对，错在这一行的输出。",
    ),
    "cell_is_right": (
        "The goal has its right value in `{name}`, but what this line prints is wrong.",
        "`{name}` 里终点的值是对的，错在这一行的输出。",
    ),
    "on_input": ("On the input “{input}”: {what}", "输入“{input}”时：{what}"),
    "endless_loop": (
        "This loop never ends: it does the same again and again, and nothing leaves it.",
        "这是死循环：它反复做同样的事，没有任何语句能跳出来。",
    ),
    "endless_condition": (
        "This loop never ends: it does the same again and again, and `{condition}` stays true. Something in it has to move on.",
        "这是死循环：它反复做同样的事，`{condition}` 一直成立。循环里得有语句让它往前走。",
    ),
    "endless_reading": (
        "This loop never ends: it goes on after the input has ended. Compare what the read returns with the number of values that it should read.",
        "这是死循环：输入结束了它还在读。请把读入函数的返回值和应读到的个数作比较。",
    ),
    "times": ("{times:,} times", "{times:,} 次"),
    "times_at_least": ("at least {times:,} times", "至少 {times:,} 次"),
    "slow_marked_late": (
        "On “{input}” this line queued {square} {times}, because squares are marked when they are popped. Mark them when they are pushed.",
        "输入“{input}”时，这一行把 {square} 入队了 {times}，因为格子是出队时才标记的。请在入队时就标记。",
    ),
    "slow_unmarked": (
        "On “{input}” this line queued {square} {times}, because nothing marks it as visited. Mark each square when it is pushed, and pass over those that are marked.",
        "输入“{input}”时，这一行把 {square} 入队了 {times}，因为没有标记它已经走过。请在入队时标记，并跳过已标记的格子。",
    ),
    "slow_queued_again": (
        "On “{input}” this line queued {square} {times}. A breadth-first search needs each square once: pass over a square that has been queued before.",
        "输入“{input}”时，这一行把 {square} 入队了 {times}。广度优先搜索里每格只需入队一次：入过队的格子请跳过。",
    ),
    "slow_stack": (
        "On “{input}” this line pushed {square} {times}, because squares are taken from the end at which they were put in. Take them from the front of a queue, and each is needed once.",
        "输入“{input}”时，这一行把 {square} 放进去 {times}，因为格子是从放入的那一端取出的。改从队头取，每格只需一次。",
    ),
    "slow_depth_first": (
        "On “{input}”, `{name}` was called for {square} {times}: a depth-first search comes back to a square by every other way. For the fewest moves use a breadth-first search, which comes to each square once.",
        "输入“{input}”时，`{name}` 对 {square} 调用了 {times}：深度优先搜索会从各条路反复回到同一格。求最少步数请用广度优先搜索，每格只走一次。",
    ),
    "slow_recomputed": (
        "On “{input}”, `{name}({square})` was computed {times}. Store each result in a table the first time, and look it up after that.",
        "输入“{input}”时，`{name}({square})` 被计算了 {times}。请在第一次算出时存进表里，以后直接查表（记忆化）。",
    ),
    "slow_every_path": (
        "On “{input}”, `{name}` was called for {square} {times}, because it walks every route, one at a time. Keep a table of how many routes reach each square, and add those up.",
        "输入“{input}”时，`{name}` 对 {square} 调用了 {times}，因为它把每条路都走了一遍。请用表记下到每格的路数，再递推相加。",
    ),
    "slow_backtracking": (
        "On “{input}”, this line came to {square} {times}. Plain backtracking is right, but from some starts it takes very long. Try first the move that leaves the fewest exits (Warnsdorff's rule).",
        "输入“{input}”时，这一行走到 {square} {times}。朴素回溯没有错，但从有些起点出发会非常慢。请优先走出口最少的那一步（Warnsdorff 贪心规则）。",
    ),
    "slow_search": (
        "This line looks through a whole list each time, and it ran {times:,} times before the program was stopped. Keep what has been visited in a table or a set, which answers at once.",
        "这一行每次都要把整个列表找一遍，程序被停下前它执行了 {times:,} 次。请把走过的格子记在二维数组或集合里，一查便知。",
    ),
    "slow_scan": (
        "This loop looks through everything each time, and had taken {times:,} turns when the program was stopped. Keep what has been visited in a table, and take the next square from a queue.",
        "这个循环每次都要从头找一遍，程序被停下时它已经转了 {times:,} 次。请把走过的格子记在二维数组里，下一格从队列里取。",
    ),
    "slow_clearing": (
        "This line fills a large table, and it ran {times:,} times before the program was stopped. Make the table no larger than the board, or clear only the part that is used.",
        "这一行要填满一张很大的表，程序被停下前它执行了 {times:,} 次。请把表开成棋盘那么大，或者只清空用到的部分。",
    ),
    "slow_clearing_loop": (
        "This line clears a large table, and had run {times:,} times when the program was stopped. Clear only the part that is used.",
        "这一行在清空一张很大的表，程序被停下时已执行 {times:,} 次。请只清空用到的部分。",
    ),
    "slow_passes": (
        "This line had run {times:,} times when the program was stopped, because its loops go over the board again and again. A breadth-first search with a queue comes to each square once.",
        "程序被停下时这一行已执行 {times:,} 次，因为外面的循环一遍遍地扫整个棋盘。用队列做广度优先搜索，每格只需走一次。",
    ),
    "slow_each_case": (
        "From here all the work is done anew for each answer. Work the answers out in one go, store them, and look each one up.",
        "从这里开始，每求一个答案都要从头算一遍。请一次把答案都算好存起来，用的时候直接查表。",
    ),
    "slow_copy": (
        "The whole table is copied at each call of this function, because it is passed by value. Pass it by reference, with `&`.",
        "这个函数按值传参，每调用一次都要把整张表复制一遍。请加上 `&`，改成传引用。",
    ),
    "slow_in_all": (
        "That is why this line had run {times:,} times when the program was stopped.",
        "所以程序被停下时，这一行已经执行了 {times:,} 次。",
    ),
    "slow_line": (
        "Most of the work is here: this line had run {times:,} times when the program was stopped. Store what is worked out more than once, or find a way that needs fewer steps.",
        "时间主要花在这里：程序被停下时，这一行已执行 {times:,} 次。请把重复计算的结果存起来，或者换一种步数更少的算法。",
    ),
}
