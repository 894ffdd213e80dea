"""Tours: why there is none, and what is wrong with one."""

WORDS = {
    "end_with_closed": (
        "A closed tour comes back to its start, so it takes no end.",
        "回路要回到起点，不能再指定终点。",
    ),
    "end_on_piece": (
        "The end {square} holds a piece, which a tour leaves out.",
        "终点 {square} 上有棋子，遍历不经过棋子。",
    ),
    "end_on_start": (
        "The end is the start. To come back to it, ask for a closed tour.",
        "终点和起点相同。要回到起点，请选择回路。",
    ),
    "too_few_squares": (
        "No closed tour: it needs at least three squares.",
        "没有回路：回路至少需要三个格子。",
    ),
    "only_closed": (
        "No open tour: a complete search shows that every tour from this start ends one move from it.",
        "没有不闭合的遍历：完整的搜索表明，从这个起点出发的每条遍历，最后一格都能一步跳回起点。",
    ),
    "no_tours_to_save": ("There is no such tour to save.", "没有符合条件的遍历可以导出。"),
    "cut_off": ("No tour: the horse can never reach {square}.", "无解：马永远到不了 {square}。"),
    "colours": (
        "No tour: every move changes colour, so the start's colour must have as many squares as the other, or one more. It has {own}, and the other {other}.",
        "无解：马每走一步都换一种颜色，所以与起点同色的格子必须和另一色一样多，或恰好多一个。现在同色 {own} 个，异色 {other} 个。",
    ),
    "colours_closed": (
        "No closed tour: every move changes colour, so a circuit needs as many squares of each. The start's colour has {own}, and the other {other}.",
        "没有回路：马每走一步都换一种颜色，回路要求两种颜色一样多。现在与起点同色 {own} 个，异色 {other} 个。",
    ),
    "end_needs_other_colour": (
        "No tour: every move changes colour, so with {own} squares of each a tour ends on the other colour. {end} has the start's.",
        "无解：马每走一步都换一种颜色，两色各 {own} 格时终点必与起点异色，而 {end} 与起点同色。",
    ),
    "end_needs_same_colour": (
        "No tour: every move changes colour, so with {own} squares against {other} a tour ends on the start's colour. {end} has the other.",
        "无解：马每走一步都换一种颜色，两色为 {own} 格和 {other} 格时终点必与起点同色，而 {end} 与起点异色。",
    ),
    "lanes": (
        "No tour: across a side of 4, the two outer lanes touch only the two inner ones. With an end on {square}, in an inner lane, the tour would have to alternate inner and outer. It alternates colours too, so it would meet outer squares of one colour only.",
        "无解：在宽为 4 的棋盘上，外侧两道的格子只与内侧两道相连。{square} 在内道，以它为端点就只能内外交替；而颜色也在交替，于是只能走到一种颜色的外道格子。",
    ),
    "lanes_closed": (
        "No closed tour: across a side of 4, the two outer lanes touch only the two inner ones, so a circuit would have to alternate inner and outer. It alternates colours too, so it would meet outer squares of one colour only.",
        "没有回路：在宽为 4 的棋盘上，外侧两道的格子只与内侧两道相连，回路只能内外交替；而颜色也在交替，于是只能走到一种颜色的外道格子。",
    ),
    "dead_end": (
        "No tour: {square} has only one neighbour, so the tour would have to end there, which its colour or the required end forbids.",
        "无解：{square} 只有一个相邻格，遍历只能在那里结束，但它的颜色或指定的终点不允许。",
    ),
    "dead_ends": (
        "No tour: {squares} have only one neighbour each, so each would have to be the last square.",
        "无解：{squares} 都只有一个相邻格，进去就出不来，不可能都排在最后。",
    ),
    "dead_end_closed": (
        "No closed tour: {square} has only one neighbour, so it cannot be both entered and left.",
        "没有回路：{square} 只有一个相邻格，不能既进又出。",
    ),
    "bottleneck": (
        "No tour: {square} is the only way into several parts of the board, and it can be passed only once.",
        "无解：{square} 是通往好几片区域的唯一入口，而它只能经过一次。",
    ),
    "bottleneck_closed": (
        "No closed tour: {square} is the only way into one part of the board, so there is no way back out.",
        "没有回路：{square} 是一片区域的唯一入口，进去之后就回不来了。",
    ),
    "two_pockets": (
        "No tour: {gates} are each the only way into a part of the board, and a tour cannot end in both.",
        "无解：{gates} 各是一片区域的唯一入口，遍历不可能同时在两片里结束。",
    ),
    "end_outside_pocket": (
        "No tour: {square} is the only way into one part of the board, so the tour must end in there, where it may not.",
        "无解：{square} 是一片区域的唯一入口，遍历只能在里面结束，但那里没有合适的终点。",
    ),
    "forced_moves": (
        "No tour: the squares near a corner have so few moves that these are forced. With the two given ends, they leave no way on from {square}.",
        "无解：角附近的格子可走的方向太少，走法是确定的；在给定的起点和终点下，照这样走到 {square} 就无路可走了。",
    ),
    "exhausted": (
        "No tour: a complete search ruled out every possibility.",
        "无解：完整的搜索排除了所有可能。",
    ),
    "no_way_home": (
        "No closed tour: no square is left from which to return to {square}.",
        "没有回路：已经没有格子能跳回 {square} 了。",
    ),
    "end_used_up": (
        "No tour: the end {square} has been visited too soon.",
        "无解：终点 {square} 已经提前走过了。",
    ),
    "longest_proved": (
        "The longest possible route from this start visits {count:,} {count:square/squares}.",
        "从这个起点出发，最多能走 {count:,} 格（已证明）。",
    ),
    "longest_found": (
        "The longest route found visits {count:,} {count:square/squares}; a longer one may exist.",
        "找到的最长路线有 {count:,} 格；也许还有更长的。",
    ),
    "out_of_reach": (
        "Undecided: with both sides at least 7, the tours are too many to count exactly in the memory allowed.",
        "未能判定：两边都不小于 7 时，遍历太多，无法在允许的内存里精确计数。",
    ),
    "estimate": (
        "An estimate, not a count: about {mean} ± {error} (one standard error, {runs} runs).",
        "估计值，不是精确计数：约 {mean} ± {error}（一个标准误，{runs} 次抽样）。",
    ),
    "estimate_limit": (
        "Tours can be estimated on boards of up to {limit} squares.",
        "只能估计不超过 {limit} 格的棋盘。",
    ),
    "no_estimate": (
        "Undecided: in {seconds} s too few samples reached the end of a tour to give an estimate.",
        "未能判定：{seconds} 秒内走完全程的样本太少，无法估计。",
    ),
    "start_not_free": (
        "It begins on {square}, which is not a free square of the board.",
        "它从 {square} 出发，那不是棋盘上可以落脚的格子。",
    ),
    "bad_tour_move": ("From {a} to {b} is not legal: {why}.", "从 {a} 到 {b} 不合法：{why}。"),
    "visited_twice": (
        "{square} is visited twice, as number {a} and as number {b}.",
        "{square} 走了两次：序号 {a} 和序号 {b}。",
    ),
    "number_twice": (
        "The number {number} stands more than once, on {squares}.",
        "序号 {number} 出现了不止一次：{squares}。",
    ),
    "number_missing": ("The number {number} is missing.", "缺少序号 {number}。"),
    "stuck": (
        "Legal so far, but stuck at {count} of {total} squares.",
        "每一步都合法，但走到第 {count} 格就无路可走了（共 {total} 格）。",
    ),
    "unfinished": (
        "Legal so far, but it stops at {count} of {total} squares.",
        "每一步都合法，但只走了 {count} 格（共 {total} 格）。",
    ),
    "not_closed": (
        "It visits every square, but is not closed: {square} is not one move from {start}.",
        "走遍了所有格子，但不是回路：从 {square} 一步回不到 {start}。",
    ),
    "open_tour": (
        "A valid open tour of all {total} squares.",
        "合法的遍历，走遍了全部 {total} 格（不是回路）。",
    ),
    "closed_tour": (
        "A valid closed tour of all {total} squares.",
        "合法的回路，走遍了全部 {total} 格。",
    ),
    "grid_size": (
        "The grid is {rows}×{cols}, but the board is {want_rows}×{want_cols}.",
        "这个方阵是 {rows}×{cols}，而棋盘是 {want_rows}×{want_cols}。",
    ),
    "bad_moves_text": (
        "The tour in this link is damaged, or does not fit its board.",
        "链接里的遍历已损坏，或与棋盘不符。",
    ),
}
