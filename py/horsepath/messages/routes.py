"""Boards, limits, routes and xiangqi positions."""

WORDS = {
    "square": ("square", "格子"),
    "start": ("start", "起点"),
    "goal": ("goal", "终点"),
    "end": ("end", "终点"),
    "hole": ("hole", "障碍"),
    "piece": ("piece", "棋子"),
    "rows": ("rows", "行"),
    "columns": ("columns", "列"),
    "bad_size": (
        "A side of the board must be a positive whole number, not {value}.",
        "棋盘的边长必须是正整数，不能是 {value}。",
    ),
    "bad_square": (
        "{value} is not a square: give a row and a column, as whole numbers.",
        "{value} 不是格子：请给出行和列两个整数。",
    ),
    "bad_step": (
        "{value} is not a step: give rows and columns, as whole numbers.",
        "{value} 不是走法：请给出行、列的两个整数增量。",
    ),
    "zero_step": ("A step of (0,0) goes nowhere.", "走法不能是 (0,0)。"),
    "step_count": (
        "A piece needs from 1 to {limit} steps.",
        "走法的数量必须在 1 到 {limit} 之间。",
    ),
    "bad_seconds": (
        "The time limit must be a number of seconds, not {value}.",
        "时限必须是秒数，不能是 {value}。",
    ),
    "bad_seed": (
        "The seed must be a whole number, not {value}.",
        "随机种子必须是整数，不能是 {value}。",
    ),
    "bad_move_count": (
        "The number of moves must be a whole number from 0, not {value}.",
        "步数必须是非负整数，不能是 {value}。",
    ),
    "side_limit": ("A side of the board can be at most 10^18.", "棋盘的边长最多是 10^18。"),
    "area_limit": (
        "{rows}×{cols} is past the largest board that can be mapped, searched or toured: {limit:,} squares.",
        "{rows}×{cols} 太大了：能计算步数表、搜索或遍历的棋盘最多 {limit:,} 格。",
    ),
    "route_limit": (
        "The route has {squares:,} squares; the limit is {limit:,}.",
        "这条路线有 {squares:,} 格，超过了 {limit:,} 格的上限。",
    ),
    "off_board": (
        "The {role} {square} is off the board, which runs from {first} to {last}.",
        "{role} {square} 不在棋盘上：棋盘从 {first} 到 {last}。",
    ),
    "on_hole": ("The {role} {square} is a hole.", "{role} {square} 是障碍，不能落脚。"),
    "start_taken": (
        "A piece stands on {square}, so the horse cannot be put there.",
        "{square} 上已经有棋子，马不能放在那里。",
    ),
    "on_own_piece": (
        "The {role} {square} holds one of the horse's own pieces, which it cannot capture.",
        "{role} {square} 上是己方的棋子，不能吃。",
    ),
    "out_of_time": (
        "Undecided: the search ran out of time after {seconds} s. That does not mean that there is no answer.",
        "未能判定：搜索在 {seconds} 秒后超时。这不代表无解。",
    ),
    "out_of_memory": (
        "Undecided: this would need more than {megabytes} MB of memory. That does not mean that there is no answer.",
        "未能判定：需要的内存超过 {megabytes} MB。这不代表无解。",
    ),
    "steps_can_loop": (
        "These steps can come back to a square, so routes of any length have no end. Choose steps that only go forward, such as the rightward horse.",
        "这组走法可以绕回原处，不限步数的路线有无穷多条。请选只能前进的走法，例如只向右的马。",
    ),
    "no_route": ("There is no route.", "无法到达。"),
    "no_route_why": (
        "No route: the horse can reach only {count:,} other {count:square/squares}, and not the goal.",
        "无法到达：马一共只能跳到 {count:,} 个格子，终点不在其中。",
    ),
    "no_route_narrow": (
        "No route: the board is too narrow for the horse to get there.",
        "无法到达：棋盘太窄，马跳不到那里。",
    ),
    "no_such_route": (
        "The shortest routes are numbered from 1 to {count}.",
        "最短路线的编号是 1 到 {count}。",
    ),
    "no_squares": ("No squares were given.", "没有给出任何格子。"),
    "wrong_start": (
        "It begins on {square}, but the start is {start}.",
        "它从 {square} 出发，而起点是 {start}。",
    ),
    "wrong_end": ("It ends on {square}, not on {end}.", "它停在 {square}，而终点是 {end}。"),
    "bad_move": ("Move {number} is not legal: {why}.", "第 {number} 步不合法：{why}。"),
    "lands_off_board": ("{target} is off the board", "{target} 在棋盘之外"),
    "not_a_move": (
        "{square} to {target} is not a move of this piece",
        "从 {square} 一步跳不到 {target}",
    ),
    "lands_on_hole": ("{target} is a hole", "{target} 是障碍"),
    "lands_on_piece": ("a piece stands on {target}", "{target} 上有棋子"),
    "goes_on_from_piece": (
        "the route ended with the capture on {square}",
        "在 {square} 吃子后路线就结束了",
    ),
    "leg_barred": (
        "the piece on {piece} blocks the leg from {square} to {target}",
        "从 {square} 到 {target} 被 {piece} 上的棋子蹩了马腿",
    ),
    "leg_in_the_way": (
        "Without the leg rule it would take {moves} {moves:move/moves}, but {why}.",
        "如果不蹩马腿只要 {moves} 步，但 {why}。",
    ),
    "leg_in_the_way_named": (
        "Without the leg rule it would take {moves} {moves:move/moves}, but the {kind} on {piece} blocks the leg of {move}.",
        "如果不蹩马腿只要 {moves} 步，但{move}被 {piece} 的{kind}蹩了马腿。",
    ),
    "no_such_chinese_move": (
        "Move {number}, {word}, is not a move of the horse, which then stands on {square}.",
        "第 {number} 步“{word}”不是这匹马的着法：它此时在 {square}。",
    ),
    "move_unread": (
        "“{word}” cannot be read as a horse's move, such as 马八进七 or H8+7.",
        "读不懂“{word}”：马的着法应写成 马八进七 或 H8+7 这样。",
    ),
    "not_shortest": (
        "Legal, but it takes {moves} moves where {fewest} are enough.",
        "合法，但用了 {moves} 步，最少只要 {fewest} 步。",
    ),
    "shortest": ("Legal and shortest.", "合法，而且最短。"),
    "only_shortest": ("Legal, and the only shortest route.", "合法，而且是唯一的最短路线。"),
    "shortest_of": (
        "Legal and shortest, one of {count}.",
        "合法，而且最短，是 {count} 条最短路线之一。",
    ),
    "bad_piece": (
        "{value} is not the FEN letter of a xiangqi piece.",
        "{value} 不是象棋棋子的 FEN 字母。",
    ),
    "fen_ranks": (
        "A xiangqi FEN has 10 ranks parted by /, but this has {count}.",
        "象棋 FEN 应有 10 行，用 / 分隔；这里有 {count} 行。",
    ),
    "fen_letter": (
        "Rank {rank} of the FEN has {mark}, which is no {game} piece.",
        "FEN 的第 {rank} 行里有 {mark}，这不是{game}棋子。",
    ),
    "fen_width": (
        "Rank {rank} of the FEN, {text}, has {count} points where {files} belong.",
        "FEN 的第 {rank} 行 {text} 有 {count} 个点，应为 {files} 个。",
    ),
    "fen_side": (
        "The side to move in a FEN is w, r or b, not {word}.",
        "FEN 里的走棋方应是 w、r 或 b，不能是 {word}。",
    ),
    "needs_xiangqi": (
        "That notation is for a horse on the xiangqi board.",
        "这种记法只适用于象棋棋盘上的马。",
    ),
    "window_limit": (
        "This case needs a search of {rows:,}×{cols:,} squares, and the limit is {limit:,}. Only the knight on an empty board can go any distance.",
        "这组数据需要搜索 {rows:,}×{cols:,} 格，而上限是 {limit:,} 格。只有空棋盘上的马不受距离限制。",
    ),
}
