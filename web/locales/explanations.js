// Each lesson explained for a first-year student: its idea, why it is right, its cost and its pitfalls.

export const EXPLANATIONS = {
  about_bfs: [
    "Squares wait in a queue. Take the one at the front, " +
      "and put each square that it reaches, and that has never been queued, at the rear.",
    "格子在队列里排队。每次取出队首，把它一步能到、又从没入过队的格子放到队尾。",
  ],
  why_bfs: [
    "All the squares one move away leave the queue before any that is two away, and so on. " +
      "So the first time that the goal leaves, no shorter way can still be waiting.",
    "一步能到的格子都出队之后，才轮到两步能到的，依此类推。所以终点第一次出队时，后面不可能还有更短的走法。",
  ],
  cost_bfs: [
    "Each square is queued at most once and tries eight moves, " +
      "so the time and the memory grow in step with the number of squares.",
    "每个格子至多入队一次，每次试八个方向，时间和空间都与格子数成正比。",
  ],
  pitfall_bfs: [
    "Not marking a square when it is queued: the queue grows exponentially. " +
      "Forgetting `% SIZE` when `front` or `rear` moves on. Not clearing the marks and the queue between cases.",
    "入队时不做标记，队列会按指数增长。`front` 或 `rear` 后移时忘了 `% SIZE`。多组数据之间没有清空标记和队列。",
  ],
  "about_dfs-bound": [
    "Try every route that repeats no square, remember the shortest so far in `best`, " +
      "and turn back as soon as a route is longer than that.",
    "尝试每一条不重复的路线，用 `best` 记下目前最短的；一旦当前路线比它更长就回头。",
  ],
  "why_dfs-bound": [
    "A shortest route never repeats a square, so it is among those tried. " +
      "A route is dropped only when it is already longer than one that is known.",
    "最短路线不会重复经过同一格，所以一定在尝试之列。只有已经比已知路线更长的才会被剪掉。",
  ],
  "cost_dfs-bound": [
    "Exponential in the distance, and worse when the first route that it finds is long.",
    "随步数按指数增长；最先找到的路线越长，就越慢。",
  ],
  "pitfall_dfs-bound": [
    "Stopping at the first route, which is rarely the shortest. " +
      "Not unmarking a square on the way back. Starting `best` at 0.",
    "找到第一条路线就停（它多半不是最短的）。回溯时忘了取消标记。把 `best` 的初值设成 0。",
  ],
  "about_dfs-relax": [
    "Write on each square the moves that it took to get there, " +
      "and go on from a square only when that number has just become smaller.",
    "在每个格子上写下到达时的步数，只有把数改小了才从这里继续。",
  ],
  "why_dfs-relax": [
    "Every number is the length of a real route, and whenever one falls, its neighbours are tried again. " +
      "At the end no move can improve any number, so each is the fewest.",
    "每个数都是一条真实路线的长度；一个数变小，它的邻格就会重新试一遍。结束时哪一步都不能再把数改小，所以每个数都是最少步数。",
  ],
  "cost_dfs-relax": [
    "A square can be rewritten many times: up to quadratic in the number of squares.",
    "同一格可能被改写很多次，最坏与格子数的平方成正比。",
  ],
  "pitfall_dfs-relax": [
    "Going on when the depth only equals the number, which makes it exponential. " +
      "Reading the answer when the goal is first reached, before the search has ended.",
    "深度与原来的数相等时也继续搜，这样会变成指数级。第一次到达终点就输出，没等搜索结束。",
  ],
  about_floyd: [
    "Keep the distance between every pair of squares in `d`. " +
      "Round `k` asks of each pair whether going by way of square `k` is shorter.",
    "用 `d` 保存每两格之间的距离。第 `k` 轮检查每一对格子：经过 `k` 号格子会不会更近。",
  ],
  why_floyd: [
    "After round `k`, `d[i][j]` is the shortest route that stops only on squares 0 to `k`: " +
      "such a route either avoids `k`, or is two routes already known that meet there. " +
      "After the last round every square is allowed.",
    "第 `k` 轮之后，`d[i][j]` 是中途只经过 0 到 `k` 号格子的最短路线：它要么不经过 `k`，要么由两段已知的路线在 `k` 处接成。最后一轮之后，所有格子都可以经过。",
  ],
  cost_floyd: [
    "Cubic in the squares, 262,144 comparisons on 8×8, but only once; so it suits a small board with many questions.",
    "与格子数的立方成正比，8×8 要比较 262144 次，但只需算一次；适合棋盘小、询问多的题。",
  ],
  pitfall_floyd: [
    "Not making the loop over `k` the outermost. " +
      "An “infinity” so large that adding two overflows. Forgetting `d[i][i] = 0`.",
    "没有把 `k` 的循环放在最外层。“无穷大”取得太大，两个相加就溢出。忘了 `d[i][i] = 0`。",
  ],
  "about_a-star": [
    "Like breadth-first search, but it aims at the goal. " +
      "`g` is the moves so far and `h` an estimate of the moves to come; " +
      "the square with the least `f = g + h` goes next. Tinted squares wait in the open list.",
    "和广度优先相似，但朝着终点找。`g` 是已走的步数，`h` 是对剩余步数的估计；每次先处理 `f = g + h` 最小的格子。棋盘上涂成红色的格子正在开放表里等待。",
  ],
  "why_a-star": [
    "A move gains at most 2 along one axis and 3 along both, so `h` is never too large, " +
      "and no route through a square is shorter than its `f`. " +
      "When the goal has the least `f`, nothing that waits can do better.",
    "马一步在一个方向上至多走 2 格，两个方向合计 3 格，所以 `h` 绝不偏大，经过一格的路线不会比它的 `f` 更短。轮到终点的 `f` 最小时，还在等待的都不可能更好。",
  ],
  "cost_a-star": [
    "It never takes more squares than breadth-first search, and usually far fewer. " +
      "This program scans the list for the least `f`; on a large board, use a heap.",
    "处理的格子不会比广度优先多，通常少得多。这个程序逐个比较来找最小的 `f`；棋盘大时应改用堆。",
  ],
  "pitfall_a-star": [
    "An `h` that can be too large, such as rows plus columns without dividing by 3: " +
      "the answer may then not be the fewest. Not lowering `g` when a shorter way to a waiting square turns up.",
    "`h` 可能偏大，比如行差加列差却不除以 3，这样答案就未必最少。发现更短的走法时，没有更新表中格子的 `g`。",
  ],
  about_warnsdorff: [
    "The stack holds the route so far. " +
      "The horse goes to the free square with the fewest exits, " +
      "so that awkward squares are used before they are cut off; at a dead end it pops.",
    "栈里是已经走过的路线。马总是跳到出口最少的格子，趁难走的格子还没被封死先把它走掉；无路可走就出栈回溯。",
  ],
  why_warnsdorff: [
    "The rule only chooses which move to try first. " +
      "Each frame remembers what it has tried, so backtracking still reaches every route: " +
      "if there is a tour, it is found in the end.",
    "这条规则只决定先试哪个方向。栈里每一格都记着试过的方向，回溯仍然会试遍所有路线：只要有解，最终一定能找到。",
  ],
  cost_warnsdorff: [
    "Usually one push a square; but once it must backtrack, it can take exponentially long.",
    "通常每格只入栈一次；但一旦需要回溯，就可能耗时到指数级。",
  ],
  pitfall_warnsdorff: [
    "Calling a dead end “no solution”. Not clearing a square when it is popped. " +
      "Reading `board[nr][nc]` before testing that it is on the board.",
    "走进死路就输出“无解”。出栈时忘了把这一格清零。还没判断是否越界，就去读 `board[nr][nc]`。",
  ],
  "about_count-tours": [
    "`dfs` marks its square, calls itself for each free square one move away, " +
      "and unmarks its square before it returns. A call that marks the last free square counts one tour.",
    "`dfs` 先标记当前格，对一步能到的每个空格递归调用自己，返回之前再取消标记。哪次调用标记了最后一个空格，就记一条遍历。",
  ],
  "why_count-tours": [
    "The calls that have not yet returned are exactly the route so far. " +
      "Each call leaves the board as it found it, so every route is tried, and none twice.",
    "还没返回的那些调用，正好就是当前的路线。每次调用返回时都把棋盘恢复原样，所以每条路线都会试到，而且只试一次。",
  ],
  "cost_count-tours": [
    "Exponential in the squares: a moment for C on 5×5, and hopeless on 8×8. " +
      "The call stack is never deeper than the number of squares.",
    "随格子数按指数增长：5×5 用 C 瞬间就能算完，8×8 则毫无希望。调用栈的深度不超过格子数。",
  ],
  "pitfall_count-tours": [
    "Not marking the start. Not unmarking on the way back, as an early `return` easily causes. " +
      "Not setting `count` to 0 between cases.",
    "没有标记起点。回溯时没有取消标记（提前 `return` 最容易漏掉）。多组数据之间没有把 `count` 清零。",
  ],
  about_pawn: [
    "The horse stands still, and guards the tinted squares. " +
      "The pawn goes from row 0, column 0, to the next row or the next column. " +
      "`f[r][c]` counts its routes: `f[r-1][c] + f[r][c-1]`, or 0 on a guarded square.",
    "马站着不动，着红色的格子是它的控制点。卒从第 0 行第 0 列出发，每步走到下一行或下一列。`f[r][c]` 是到这一格的路径条数，等于 `f[r-1][c] + f[r][c-1]`；控制点上是 0。",
  ],
  why_pawn: [
    "The last move of a route comes from one of those two squares, never from both, so their counts add up. " +
      "Filling row by row means that both are ready when they are needed.",
    "一条路径的最后一步必定来自这两格之一，不会同时来自两格，所以条数相加。逐行填表，用到这两格时它们都已经算好。",
  ],
  cost_pawn: [
    "One addition a square, however many routes there are. Walking them one by one would take exponentially long.",
    "不论有多少条路径，每格只做一次加法。要是一条一条地搜，耗时是指数级的。",
  ],
  pitfall_pawn: [
    "Using `int`, which overflows on the judge's largest board. " +
      "Filling the first row and column with 1 even past a guarded square. " +
      "Forgetting the horse's own square, or marking targets that are off the board.",
    "用 `int` 存条数，数据大时会溢出。把第一行、第一列全填成 1，没考虑控制点后面走不到。漏了马自己所在的格子，或者标记控制点时越界。",
  ],
};
