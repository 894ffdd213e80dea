"""Testing a program: its verdict, what is in doubt, and why it fails."""

WORDS = {
    "stress_passed": (
        "No failure in {rounds} inputs. That is good evidence, not a proof.",
        "{rounds} 份输入全部通过。这是很好的迹象，但不是证明。",
    ),
    "stress_wrong": ("Wrong answer on input {rounds}.", "第 {rounds} 份输入答案错误。"),
    "stress_layout": ("Wrong layout on input {rounds}.", "第 {rounds} 份输入格式错误。"),
    "stress_crash": (
        "The program crashed on input {rounds}.",
        "程序在第 {rounds} 份输入上崩溃了。",
    ),
    "stress_timeout": (
        "The program ran out of time ({seconds} s) on input {rounds}.",
        "程序在第 {rounds} 份输入上超时了（{seconds} 秒）。",
    ),
    "stress_runaway": (
        "The program printed without end on input {rounds}.",
        "程序在第 {rounds} 份输入上不停地输出。",
    ),
    "stress_compile_error": ("The program does not compile.", "程序没有通过编译。"),
    "stress_undecided": (
        "Undecided: {passed} of {tried} inputs passed, and the program may not be to blame for the rest.",
        "无法判定：{tried} 份输入中通过了 {passed} 份，其余的未必是程序的错。",
    ),
    "stress_not_run": (
        "Undecided: this program cannot be run here.",
        "无法判定：这个程序在这里运行不了。",
    ),
    "run_passed": ("Right on this input.", "这份输入答对了。"),
    "run_wrong": ("Wrong answer on this input.", "这份输入答案错误。"),
    "run_layout": ("Right values, but in the wrong layout.", "数值都对，但格式不对。"),
    "run_crash": ("The program crashed.", "程序崩溃了。"),
    "run_timeout": ("The program ran out of time.", "程序超时了。"),
    "run_runaway": ("The program printed without end.", "程序不停地输出。"),
    "run_undecided": (
        "Undecided: it failed here, but may not fail on a judge.",
        "无法判定：在这里没有通过，在评测机上却未必。",
    ),
    "label_smallest": ("The smallest failing input found:", "找到的最小反例："),
    "label_in_doubt": ("An input in doubt:", "存疑的输入："),
    "either_cause": (
        "One of two things, which no input told apart. {one} Or: {other}",
        "原因是下面两者之一，没有找到能区分它们的输入。{one}或者：{other}",
    ),
    "label_cause": ("Cause:", "原因："),
    "label_causes": (
        "What was found, with each cause before its effects:",
        "发现的问题（先列原因，后列后果）：",
    ),
    "label_warnings": ("Warnings:", "提醒："),
    "label_deciding": (
        "To be sure, run the program on this input, and check its output:",
        "想确定原因，请用这份输入运行程序，再检查它的输出：",
    ),
    "no_known_mistake": (
        "No cause was found. Run the program on this input, and follow it step by step.",
        "没有找到原因。请用这份输入运行程序，一步一步跟踪。",
    ),
    "warning_slow": (
        "One input took {seconds} s here. A judge may allow less.",
        "有一份输入在这里用了 {seconds} 秒，评测机的时限可能更短。",
    ),
    "doubt_stack": (
        "The recursion went deeper than a browser allows, which is some thousands of calls. A judge allows far more.",
        "递归深度超过了浏览器的限制（几千层），而评测机允许的深度大得多。",
    ),
    "doubt_memory": (
        "The program wanted more memory than it gets in this page. A judge may give it more.",
        "程序需要的内存超过了本页能给的，评测机可能给得更多。",
    ),
    "doubt_time": (
        "A large input was not finished in {seconds} s, but this device may be slower than a judge.",
        "一份较大的输入在 {seconds} 秒内没有算完，但这台设备可能比评测机慢。",
    ),
    "doubt_python": (
        "Counting the tours of this board by backtracking takes any Python program long, and the judge's boards may be smaller.",
        "用 Python 回溯数这么大的棋盘本来就很慢，评测数据也未必有这么大。",
    ),
    "doubt_cases": (
        "The program was too slow for {count} cases at once, but the problem does not say that so many are sent.",
        "一次给 {count} 组数据时程序超时了，但题目没有说会有这么多组。",
    ),
    "doubt_long": (
        "It fails with 32 bits in a `long`, as here and on Windows, and not with 64, as on most judges. `long long` has 64 everywhere.",
        "`long` 是 32 位时（本页和 Windows 如此）出错，是 64 位时（多数评测机如此）不出错。`long long` 在哪里都是 64 位。",
    ),
    "doubt_module": (
        "The module {name} is not here. A judge may have it.",
        "这里没有 {name} 模块，评测机上可能有。",
    ),
    "cause_stale": (
        "Each case is right alone, but not after another: a queue, a counter or a table is not cleared between cases.",
        "每组数据单独运行都对，连在一起就错：队列、计数器或数组在两组之间没有清空。",
    ),
    "cause_stops_early": (
        "Each case is right alone, but the program stops after case {number}.",
        "每组数据单独运行都对，但程序做完第 {number} 组就停了。",
    ),
    "cause_layout": (
        "The values are right, but the spaces, line ends, capitals or punctuation are not.",
        "数值都对，但空格、换行、大小写或标点不对。",
    ),
    "cause_wording": (
        "The answer is right, but the text around it is not the statement's.",
        "答案本身是对的，但它前后的文字和题面不一致。",
    ),
    "cause_prompt": (
        "The program prints “{text}”, which the judge takes for part of the answer. Without such text this input is right.",
        "程序输出了“{text}”，评测机会把它当成答案的一部分。去掉这类提示文字，这份输入就对了。",
    ),
    "cause_same_square": (
        "It fails when the start is the goal, and in no other case that was tried.",
        "起点和终点相同时出错，试过的其他数据都对。",
    ),
    "cause_start_cell": (
        "Only the number on the start itself is wrong: it should be 0.",
        "只有起点本身的数字不对：应该是 0。",
    ),
    "cause_start_revisited": (
        "The start is not marked as visited, so the horse comes back to it, and it gets 2 in place of 0.",
        "起点没有标记为已访问，马又跳了回来，所以起点成了 2 而不是 0。",
    ),
    "cause_no_answer": (
        "It fails only where there is no route or no tour: what it prints then is not what the statement asks for.",
        "只在无解时出错：这时的输出不是题目要求的。",
    ),
    "cause_unreachable_cells": (
        "Squares that cannot be reached get {given} in place of -1. All others are right.",
        "到不了的格子输出了 {given}，应为 -1。其余格子都对。",
    ),
    "cause_move_order": (
        "Each tour is legal, but it is not the first one: the moves are tried in the wrong order.",
        "每条路线都合法，但不是最靠前的那一条：方向的尝试顺序不对。",
    ),
    "cause_table": ("The table of moves is wrong: {faults}.", "方向数组写错了：{faults}。"),
    "table_has": ("{step} is no move of this piece", "{step} 不是合法的走法"),
    "table_lacks": ("{step} is missing", "少了 {step}"),
    "cause_no_output": (
        "The program prints nothing, whatever its input.",
        "不论输入什么，程序都没有输出。",
    ),
    "cause_more_output": (
        "The right answer is always there, but other lines are printed with it, perhaps left from debugging.",
        "正确答案每次都在，但还输出了别的内容，也许是调试时留下的。",
    ),
    "cause_wraps": (
        "Large values overflow: they come out as they would in {bits} bits.",
        "较大的数溢出了：结果和只用 {bits} 位整数时一样。",
    ),
    "cause_shifted": (
        "Every answer is off by {by}: look at the value that the count begins with.",
        "每个答案都差 {by}：请检查计数的初值。",
    ),
    "cause_scaled": (
        "Every answer is {factor} times the right one: look at what is added at each step.",
        "每个答案都是正确答案的 {factor} 倍：请检查每一步加了多少。",
    ),
    "cause_too_slow": (
        "Its time grows steeply with the input: {growth}; and the failing input was stopped after {seconds} s.",
        "耗时随输入急剧增长：{growth}；而反例运行 {seconds} 秒后仍未结束。",
    ),
    "cause_slow_each": (
        "A case takes up to {ms} ms, which is too long for the {count} in this input.",
        "每组数据最多要 {ms} 毫秒，这份输入有 {count} 组，时间就不够了。",
    ),
    "cause_exit_status": (
        "The output is right, but the program ends with the status {status}, which a judge takes for a crash. It should be 0.",
        "输出是对的，但程序的返回值是 {status}，评测机会判为运行错误。返回值应该是 0。",
    ),
    "timed": ("{ms} ms for “{input}”", "“{input}”用 {ms} 毫秒"),
    "cause_no_end_of_input": (
        "It prints the right answers and then does not stop. Does it notice the end of its input?",
        "答案都输出对了，程序却不结束。它能发现输入已经结束吗？",
    ),
    "cause_prints_for_ever": ("A loop that prints never ends.", "有一个带输出的循环停不下来。"),
    "cause_never_ends": (
        "It finished no input that was tried, not even “{input}”.",
        "试过的输入没有一份能运行结束，连“{input}”也不行。",
    ),
    "cause_endless_in_place": (
        "It does not end when the start is the goal, though it answers other cases at once.",
        "起点和终点相同时程序不结束，其他数据都能马上算完。",
    ),
    "cause_endless_search": (
        "It does not end when there is no answer, though it answers other cases at once.",
        "无解时程序不结束，其他数据都能马上算完。",
    ),
    "cause_endless_on_tiny": (
        "It does not end on “{input}”, a board too small for any search to take long.",
        "输入“{input}”时程序不结束，而这么小的棋盘，什么搜索都用不了多久。",
    ),
    "kind_edges": (
        "The horse is kept within the wrong edges: look at the board's size and the edge test.",
        "马的活动范围和棋盘不一致：请检查棋盘大小和边界判断。",
    ),
    "kind_axes": ("Rows and columns are exchanged.", "行和列弄反了。"),
    "kind_base": ("Counting from 0 and from 1 are mixed up.", "从 0 开始和从 1 开始弄混了。"),
    "kind_move_table": (
        "A move is wrong or missing in the table of moves.",
        "方向数组里有一步写错或漏掉了。",
    ),
    "kind_unchecked": ("One of the conditions is not checked.", "漏掉了一个条件没有检查。"),
    "kind_blocked": ("Something that blocks the way is ignored.", "没有考虑挡路的格子或棋子。"),
    "stress_too_many_steps": (
        "The program is too slow: on input {rounds} it had not finished after {steps:,} steps.",
        "程序太慢：第 {rounds} 份输入执行了 {steps:,} 步还没有结束。",
    ),
    "stress_endless": (
        "The program never ends on input {rounds}.",
        "程序在第 {rounds} 份输入上陷入了死循环。",
    ),
    "label_your_table": (
        "Your table `{name}`, and the right one:",
        "你的表 `{name}`（左）和正确的表（右）：",
    ),
    "label_visits": ("How often `{name}` came to each square:", "`{name}` 到达每一格的次数："),
    "label_still_fails": ("It still fails on this input:", "这份输入仍然不对："),
    "in_file": ("{file}, {what}", "{file} {what}"),
    "input_as_typed": (
        "The program was given your input exactly as it is typed. A judge would send it in the statement's form.",
        "程序收到的就是你输入的原文；评测机会按题面的格式给数据。",
    ),
    "cause_other_problem": (
        "The program seems to be for another problem: it answers {title} ({key}) correctly, whose input or output is different.",
        "这个程序像是另一道题的：它能答对 {title}（{key}），那道题的输入或输出和本题不同。",
    ),
    "cause_stale_round": (
        "The first round is right, but not the second: something is not cleared between them.",
        "第一轮是对的，第二轮就错了：两轮之间有东西没有清空。",
    ),
    "auto_chosen": (
        "The program is taken to be for {title} ({key}).",
        "按 {title}（{key}）来测试这个程序。",
    ),
    "auto_several": (
        "The program may be for any of these, the likeliest first: {keys}. Name one in place of auto.",
        "这个程序可能是下列题目之一（可能性大的在前）：{keys}。请把 auto 换成其中一个。",
    ),
    "auto_none": (
        "The program fits none of the known problems. Name its problem; `horsepath problems` lists them.",
        "看不出这个程序是哪道题的。请指明题目；`horsepath problems` 可以列出全部题目。",
    ),
    "not_one_program": (
        "These files are not exactly one program. To test many programs, mark them as a class.",
        "这些文件不是恰好一个程序。要测试多个程序，请用批改功能。",
    ),
}
