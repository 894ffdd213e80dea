"""Packages for a school's judge: what the teacher is told, and what is added to a statement."""

WORDS = {
    # Refusals
    "choice_tests": ("The number of tests", "测试点个数"),
    "choice_seconds": ("The time limit in seconds", "时间限制（秒）"),
    "choice_megabytes": ("The memory limit in MB", "内存限制（MB）"),
    "choice_seed": ("The seed", "随机种子"),
    "choice_title": ("The title", "标题"),
    "choice_note": ("Your introduction", "题目背景"),
    "choice_problem": ("The format", "自定义格式"),
    "package_format": (
        "A package is fps, hydro or icpc, and only fps is made for one judge: hustoj, hydro or qduoj.",
        "题目包的格式是 fps、hydro 或 icpc；只有 fps 可以指定评测系统：hustoj、hydro 或 qduoj。",
    ),
    "package_whole": ("{what} must be a whole number.", "{what}必须是整数。"),
    "package_range": (
        "{what} must be from {low} to {high}.",
        "{what}必须在 {low} 到 {high} 之间。",
    ),
    "package_long": ("{what} may have at most {limit} characters.", "{what}最多 {limit} 个字。"),
    "package_character": (
        "{where} holds the character {point}, which is not text, and which no package can carry.",
        "{where}里有字符 {point}，它不是文字，无法写进题目包。",
    ),
    "package_too_large": (
        "The package would pass {megabytes} MB, which judges do not import. Choose fewer tests.",
        "题目包会超过 {megabytes} MB，评测系统无法导入。请减少测试点。",
    ),
    "many_answers": ("Many answers are right here", "本题的正确答案不唯一"),
    "any_spacing": ("Any spacing is right here", "本题不限制空格的写法"),
    "spaces_end_rows": (
        "A right program may end a line with a space",
        "正确的程序可能在行末多输出一个空格",
    ),
    "which_judge": (
        "{why}, and judges need different files for that. Which is yours? Give --judge hustoj, --judge qduoj, or --as hydro.",
        "{why}，不同的评测系统为此需要不同的文件。你用的是哪一种？请加上 --judge hustoj 或 --judge qduoj，或者改用 --as hydro。",
    ),
    "hydro_drops_checker": (
        "{why}, so the problem needs a checker. Hydro drops the checker of an FPS file, and would fail right programs. Use --as hydro, which writes Hydro's own zip.",
        "{why}，所以需要 checker。Hydro 导入 FPS 时会丢掉 checker，正确的程序会被判错。请改用 --as hydro，导出 Hydro 自己的压缩包。",
    ),
    "hydro_total_time": (
        "Hydro does not judge a problem whose time limits add up to more than {total} s. With {seconds} s for each test, choose at most {most} {most:test/tests}.",
        "各测试点的时限加起来超过 {total} 秒时，Hydro 不予评测。每个测试点 {seconds} 秒，最多只能有 {most} 个测试点。",
    ),
    "judge_memory": (
        "This judge allows at most {most} MB of memory.",
        "这种评测系统的内存限制最多是 {most} MB。",
    ),
    "domjudge_name": (
        "DOMjudge refuses a zip whose name has no Latin letter or digit. Call it {name}.zip, for example.",
        "压缩包的文件名里没有英文字母或数字时，DOMjudge 会拒绝导入。可以改名为 {name}.zip。",
    ),
    "no_solution_in_cpp": (
        "This package needs a solution in C++, and none can be written for boards this large with these moves. Make the board smaller.",
        "这种题目包需要 C++ 标程，但棋盘这么大、又是这种走法时，无法生成标程。请把棋盘改小。",
    ),
    "numbers_run_together": (
        "The numbers of the grid run together, so no checker could read them. Widen the columns, or put a space between them.",
        "方阵里的数会连在一起，checker 无法读取。请加大宽度，或在数之间加空格。",
    ),
    # Remarks
    "package_written": (
        "Wrote {path}: {count} {count:test/tests}, {seconds} s, {megabytes} MB.",
        "已写入 {path}：{count} 个测试点，时间限制 {seconds} 秒，内存限制 {megabytes} MB。",
    ),
    "sample_is_the_test": (
        "The problem has no input, so there is one test, and the sample shows its answer. Read the programs too.",
        "本题没有输入，所以只有一个测试点，样例就是它的答案。请同时查看学生的代码。",
    ),
    "sample_made_up": (
        "The format has no sample, or its sample no longer fits, so the statement shows another. To choose it yourself, give the format a sample.",
        "这个格式没有样例，或者原来的样例已经不符合它，所以题面用了另一个样例。如果想自己指定，请在格式里填写样例。",
    ),
    "no_more_tests": (
        "Only {count} different {count:input was/inputs were} found.",
        "只找到 {count} 种不同的输入。",
    ),
    "exercise_base": (
        "The tests count squares from {base}, as the statement says. If your class counts otherwise, change the base before you export.",
        "测试数据的坐标从 {base} 开始，题面里已写明。如果课上的编号不同，请先改好起始编号再导出。",
    ),
    "long_backtracking": (
        "Plain backtracking is slow on the sample, and may run out of time. Submit a solution before you set the homework.",
        "朴素的回溯在样例上很慢，可能超时。布置之前，请先自己提交一次。",
    ),
    "tight_limit": (
        "A plain search may need up to {seconds} s for these tests, which is more than your limit.",
        "朴素的搜索在这些数据上可能需要 {seconds} 秒，超过了你设的时间限制。",
    ),
    "hustoj_compiles_checker": (
        "It holds a checker. On HUSTOJ, compile it after importing, in the problem's data folder: `g++ -o spj spj.cc`.",
        "题目包里有 checker。导入 HUSTOJ 后，请在这道题的数据目录里编译：`g++ -o spj spj.cc`。",
    ),
    "hustoj_hides": (
        "HUSTOJ imports a problem hidden. In its list of problems, click Reserved to make it Available.",
        "HUSTOJ 导入的题目是隐藏的。请在后台的问题列表里点击“未启用”，把它改为“启用”。",
    ),
    "hydro_hides": (
        "In Hydro's problem set, choose Import From Hydro. The problem is hidden until you add it to a homework, or edit it and untick Hidden.",
        "请在 Hydro 的题库里选择“从 Hydro 导入”。导入的题目是隐藏的：把它加进作业，或者编辑题目、取消“隐藏”，学生才能看到。",
    ),
    "qduoj_hides": (
        "QDUOJ imports a problem hidden. Edit it, add a tag, switch on Visible, and save.",
        "QDUOJ 导入的题目是隐藏的。请编辑这道题，添加一个标签，打开“是否可见”，再保存。",
    ),
    "qduoj_with_checker": (
        "QDUOJ imports a problem hidden, and cannot save one with a checker until its tests are uploaded again. In the list of problems, click Download TestCase. Then edit the problem: upload that zip under Test Case, press Compile under Special Judge, add a tag, switch on Visible, and save.",
        "QDUOJ 导入的题目是隐藏的；带 checker 的题目还要重新上传一次测试数据才能保存。请先在题目列表里点击 Download TestCase，再编辑这道题：上传刚下载的压缩包，在 Special Judge 处点击“编译”，添加一个标签，打开“是否可见”，然后保存。",
    ),
    "hydro_shows_solution": (
        "It holds a solution in C++, which Hydro adds to the problem's solutions. Delete it there if students can read those.",
        "题目包里有 C++ 标程，Hydro 会把它放进题解。如果学生能看题解，请在那里删掉。",
    ),
    "icpc_name": (
        "The file's name becomes the problem's: DOMjudge refuses one that is all Chinese, and Kattis allows only lower-case letters and digits.",
        "文件名会成为题目的编号；DOMjudge 不接受全是中文的文件名，Kattis 只允许小写字母和数字。",
    ),
    # What the tests catch
    "test_edge": ("edges", "边界数据"),
    "test_random": ("random", "随机数据"),
    "test_largest": ("largest", "最大数据"),
    "test_line": (
        "Test {number}: {kind}, {count} {count:case/cases}",
        "测试点 {number}：{kind}，{count} 组",
    ),
    "catches_lead": ("Catches:", "能查出："),
    "mistakes_lead": ("The known mistakes:", "常见错误："),
    "missed_lead": (
        "No test was seen to catch these; choose more tests:",
        "这些错误没有测试点能查出，请增加测试点：",
    ),
    # The statement
    "heading_input": ("Input", "输入"),
    "heading_output": ("Output", "输出"),
    "heading_limits": ("Limits", "数据范围"),
    "heading_sample_input": ("Sample input", "样例输入"),
    "heading_sample_output": ("Sample output", "样例输出"),
    "sheet_limits": (
        "Time limit: {seconds} s. Memory limit: {megabytes} MB.",
        "时间限制：{seconds} 秒。内存限制：{megabytes} MB。",
    ),
    "board_lead": ("The board:", "棋盘："),
    "rule_knight": (
        "A knight's move goes two squares along one axis and one along the other.",
        "走日字，就是沿一个方向走两格，同时沿另一个方向走一格。",
    ),
    "rule_legs": (
        "No move lands on a piece. A piece next to the horse also bars the two moves that begin by passing over it.",
        "不能落在别的棋子上。紧挨着马的棋子还会蹩马腿：朝它那个方向的两种走法都不能走。",
    ),
    "rule_holes": (
        "A blocked square cannot be landed on, but can be jumped over.",
        "障碍格不能落脚，但可以跳过。",
    ),
    "rule_length": ("k is one less than the number in the input.", "k 比输入的那个数小 1。"),
    "rule_pawn": (
        "The pawn goes one row or one column on at each step. The horse does not move.",
        "卒每步只能让行号或列号加一；马不动。",
    ),
    "rule_gathering": (
        "The king, who stands on the start, steps to any of his eight neighbours. Pieces may share a square. Once a knight has met him, it may carry him along, and only its own moves count.",
        "国王在起点，每步可以走到周围八格之一。几枚棋子可以同在一格。一个骑士与国王相遇后可以带着他走，此后只算骑士的步数。",
    ),
    "rule_staying": (
        "Each move is equally likely, even one that leaves the board, from where there is no way back.",
        "每种走法的概率相同，走出棋盘的也算在内；出了棋盘就不能再回来。",
    ),
    "rule_only_route": ("Where there is no route, the number is 0.", "无路可走时，条数是 0。"),
    "rule_round_trips": (
        "Going out and straight back is one, and each direction counts.",
        "走出一步立刻返回也算一种；方向相反的算两种。",
    ),
    "rule_first_tour": (
        "A tour visits every square once. From each square the steps are tried in their order, and at a dead end the last move is taken back.",
        "遍历是每格恰好走一次。在每一格都按顺序尝试各种走法，无路可走就退回一步。",
    ),
    "rule_tours": ("A tour visits every square once.", "遍历是每格恰好走一次。"),
    "rule_warnsdorff": (
        "A tour visits every square once, and the rule is to move to the square with the fewest ways on. Any tour from the start is right.",
        "遍历是每格恰好走一次；贪心规则是每步走向出口最少的格子。从起点出发的任何遍历都算对。",
    ),
    "tested_lead": ("In the tests:", "测试数据中："),
    "tested_counts": ("every answer is below 2^63", "答案小于 2^63"),
    "judged_exercise": (
        "Prompts and headings are passed over, and spacing is free.",
        "提示语和标题不影响评测，空格的写法不限。",
    ),
    "judged_as_sample": (
        "Here, though, all must be listed, and in the layout of the sample.",
        "但在本题中必须全部列出，并且按样例的格式输出。",
    ),
    "judged_any_spacing": (
        "Any white space may stand between values.",
        "各个值之间用任意空白分隔都可以。",
    ),
    "judged_no_prompts": ("Print nothing else, and no prompts.", "不要输出提示语或其他内容。"),
    "picture_name": ("The board", "棋盘"),
    "drawn_sample": ("The picture shows the sample.", "上图是样例。"),
    "drawn_case": (
        "The picture shows case {number} of the sample.",
        "上图是样例的第 {number} 组。",
    ),
    "drawn_moves": (
        "The picture shows the moves: from the red disc to any ring.",
        "上图是走法：从红色圆点可以走到任意一个圆圈。",
    ),
    "drawn_in_part": ("Only a part of the board is drawn.", "只画了棋盘的一部分。"),
    "drawn_start": ("The red disc is the start.", "红色圆点是起点。"),
    "drawn_goal": ("The ring is the goal.", "圆圈是终点。"),
    "drawn_marked": ("Rings mark the squares in question.", "圆圈是题目涉及的格子。"),
    "drawn_horses": ("Black discs are horses.", "黑色圆点是马。"),
    "drawn_holes": ("Grey squares are blocked.", "灰色的格子不能走。"),
    "drawn_distances": ("The numbers count moves.", "数字是步数。"),
    "drawn_route": ("The numbers follow one route.", "数字标出了一条路线。"),
}
