"""The lessons: a sentence for each step, and how a run ended."""

WORDS = {
    "step_begin": ("Everything is set up, with the horse on {here}.", "准备就绪，马在 {here}。"),
    "step_push": (
        "{here} is not on the route yet: push it, at depth {depth}.",
        "{here} 还不在当前路线上：入栈，深度 {depth}。",
    ),
    "step_pop": (
        "Every direction from {here} has been tried: pop it.",
        "{here} 的所有方向都试过了：出栈。",
    ),
    "step_too_deep": (
        "{here} is at depth {depth}, beyond the best so far, {best}: pop it at once.",
        "{here} 的深度 {depth} 已超过目前最优的 {best}：立即出栈。",
    ),
    "step_better": (
        "The goal, in {depth} {depth:move/moves}: the best so far. Pop it and look for better.",
        "到达终点，用了 {depth} 步，是目前最优的。出栈，继续找更短的。",
    ),
    "step_as_good": (
        "The goal again in {depth} {depth:move/moves}, no better than before: pop it.",
        "又到了终点，还是 {depth} 步，没有更好：出栈。",
    ),
    "step_write": (
        "{here} has no number yet: write {depth}, and push it.",
        "{here} 还没有数：写上 {depth}，入栈。",
    ),
    "step_improve": (
        "{here} had {old}, and {depth} is less: write it, and search on from there again.",
        "{here} 原来是 {old}，{depth} 更小：改写，并从这里重新搜索。",
    ),
    "step_no_gain": (
        "{here} already has {old}, and {depth} is no less: do not enter.",
        "{here} 已经是 {old}，{depth} 不会更小：不进入。",
    ),
    "step_dequeue": (
        "Take {here} from the front. It is {depth} {depth:move/moves} away, and is not the goal.",
        "队首 {here} 出队，它距起点 {depth} 步，不是终点。",
    ),
    "step_enqueue": (
        "{here} is new: it joins at the rear, {depth} {depth:move/moves} away.",
        "{here} 是新格子：从队尾入队，距起点 {depth} 步。",
    ),
    "step_enqueue_again": (
        "{here} has been queued before, but nothing marks it, so it joins again.",
        "{here} 以前入过队，但没有标记，于是又入队一次。",
    ),
    "step_expanded": (
        "All moves from {here} are done; {size} {size:waits/wait} in the queue.",
        "{here} 的走法都看完了，队列里还有 {size} 个。",
    ),
    "step_arrive": (
        "{here} leaves the queue, and it is the goal: {depth} {depth:move/moves}. Nothing behind it is nearer.",
        "{here} 出队，正是终点：{depth} 步。排在后面的都不会更近。",
    ),
    "step_overflow": (
        "The queue is full, with {size:,} waiting. Without marks it grows without end.",
        "队列满了，有 {size:,} 个在排队。不做标记，队列会无限增长。",
    ),
    "step_round": (
        "Round {number} of {total}: routes may now also pass through {here}.",
        "第 {number} 轮（共 {total} 轮）：现在允许路线经过 {here}。",
    ),
    "step_shortcut": (
        "{a} to {b} by way of {here} takes {first} + {second} = {sum}, less than before.",
        "{a} 经 {here} 到 {b} 只要 {first} + {second} = {sum} 步，比原来的少。",
    ),
    "step_round_done": (
        "Every pair has been tried through {here}; {count} improved.",
        "所有点对都试过经由 {here} 了，改进了 {count} 处。",
    ),
    "step_look_up": (
        "The table is complete, so {start} to {here} is one look-up.",
        "表已经填完，从 {start} 到 {here} 只需查一次表。",
    ),
    "step_fewest_exits": (
        "{here} has the fewest exits of those not yet tried, {exits}: push it.",
        "在没试过的格子里，{here} 的出口最少（{exits} 个）：入栈。",
    ),
    "step_first_free": (
        "{here} is the next free square in the order of the moves: push it.",
        "按方向顺序，{here} 是下一个没走过的格子：入栈。",
    ),
    "step_dead_end": (
        "No untried move is left from {here}: pop it, and step back.",
        "{here} 已经没有可试的方向：出栈，退回一步。",
    ),
    "step_tour": (
        "{here} was the last free square: tour number {number} is complete.",
        "{here} 是最后一个没走过的格子：第 {number} 条遍历完成。",
    ),
    "step_stuck_for_good": (
        "{here} is a dead end after {count} squares, and this program never steps back.",
        "走了 {count} 格后在 {here} 无路可走，而这个程序从不回溯。",
    ),
    "lesson_moves": ("The fewest moves: {moves}.", "最少 {moves} 步。"),
    "lesson_tour": ("Tour number {number} is found.", "找到了第 {number} 条遍历。"),
    "lesson_all_tours": (
        "Everything has been tried: there {number:is/are} just {number} {number:tour/tours}.",
        "所有可能都试过了：一共只有 {number} 条遍历。",
    ),
    "lesson_exhausted": (
        "No solution: every possibility has been tried.",
        "无解：所有可能都试过了。",
    ),
    "lesson_gave_up": (
        "The program gave up before it had tried everything, so this does not show that there is no solution.",
        "程序还没试完所有可能就停下了，不能据此断定没有答案。",
    ),
    "lesson_stopped": (
        "Stopped after {steps:,} steps. The search is slow, not wrong, and this does not show that there is no solution.",
        "在 {steps:,} 步后停止。搜索只是慢，并没有错；不能据此断定没有答案。",
    ),
    "solver_moves": (
        "The solver's answer: {moves} {moves:move/moves}.",
        "求解器的答案：{moves} 步。",
    ),
    "solver_tour": (
        "The solver does find a tour from this start.",
        "求解器找到了从这个起点出发的遍历。",
    ),
    "lesson_limit": (
        "A lesson takes boards of up to {limit} squares; beyond that its steps are too many to follow.",
        "演示最多支持 {limit} 格的棋盘；再大，步骤就多得看不过来了。",
    ),
    "floyd_limit": (
        "Floyd's algorithm is cubic: {area} squares would take {work:,} comparisons. The lesson takes up to {limit} squares.",
        "Floyd 算法是立方级的：{area} 格需要 {work:,} 次比较。演示最多支持 {limit} 格。",
    ),
    "unknown_lesson": (
        "There is no lesson {name}. The lessons are {names}.",
        "没有叫 {name} 的演示。可选：{names}。",
    ),
    "no_such_switch": (
        "The lesson {name} has no switch {switch}.",
        "演示 {name} 没有 {switch} 这个开关。",
    ),
}
