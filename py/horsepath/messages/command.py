"""What only the command line says."""

WORDS = {
    "warning": ("warning: {note}", "提醒：{note}"),
    "usage_missing": ("{what} is missing.", "缺少 {what}。"),
    "usage_unknown": ("{what} is not an option of this command.", "这个命令没有 {what} 这个参数。"),
    "usage_value": ("{what} has a missing or wrong value.", "{what} 的值缺失或不正确。"),
    "usage_conflict": ("{what} cannot be combined with {other}.", "{what} 不能和 {other} 一起用。"),
    "cannot_read": ("Cannot read {path}: {why}.", "无法读取 {path}：{why}。"),
    "cannot_write": ("Cannot write {path}: {why}.", "无法写入 {path}：{why}。"),
    "standard_input": ("standard input", "标准输入"),
    "standard_output": ("standard output", "标准输出"),
    "cannot_run": ("Cannot run {path}: {why}.", "无法运行 {path}：{why}。"),
    "file_exists": (
        "{path} exists already. Nothing was written; --force overwrites it.",
        "{path} 已存在，没有写入任何文件；加 --force 可以覆盖。",
    ),
    "not_a_plain_file": (
        "Cannot write {path}: it is not a plain file.",
        "无法写入 {path}：它不是普通文件。",
    ),
    "secret_seed": (
        "The seed is {seed}. With --seed {seed} anyone can make the same tests, so keep it from your students.",
        "随机种子是 {seed}。任何人用 --seed {seed} 都能生成同样的测试数据，请不要告诉学生。",
    ),
    "bad_board": (
        "{word} is not a board: give xiangqi, chess, or rows and columns such as 12x12.",
        "{word} 不是棋盘：请写 xiangqi、chess，或 12x12 这样的行数和列数。",
    ),
    "flag_swap": ("--swap-axes reads it that way.", "加上 --swap-axes 就会这样读。"),
    "flag_base": ("--base {base} reads it that way.", "加上 --base {base} 就会这样读。"),
    "detected": (
        "Read as {title} ({key}). Board: {board}",
        "按《{title}》（{key}）读取。棋盘：{board}",
    ),
    "also_fits": ("These fit too, and agree: {keys}.", "这些题也符合，答案相同：{keys}。"),
    "candidates_and_slips": (
        "This may be one problem's input with a slip, or another's as it stands. Choose one:",
        "这份输入可能是某道题的输入写错了一处，也可能原样就是另一道题的。请选一道：",
    ),
    "candidates": (
        "Several problems fit this input, and they are not known to agree. Choose one:",
        "有好几道题都符合这份输入，答案却不能确定一致。请选一道：",
    ),
    "undecided_yet": ("(not decided in time)", "（未能及时算出）"),
    "no_match": ("No problem matches {key}.", "没有与 {key} 匹配的题目。"),
    "offer_estimate": (
        "For an estimate: horsepath count {square} --board {rows}x{cols} --estimate",
        "如需估计值：horsepath count {square} --board {rows}x{cols} --estimate",
    ),
    "offer_estimate_flag": (
        "--estimate gives an estimate instead.",
        "加上 --estimate 可以得到估计值。",
    ),
    "offer_longest": (
        "--longest prints the longest route that can be found.",
        "加上 --longest 可以输出能找到的最长路线。",
    ),
    "fewest_moves": ("{moves} {moves:move/moves}", "{moves} 步"),
    "route_count": ("{count} shortest {count:route/routes}", "{count} 条最短路线"),
    "map_summary": (
        "Farthest: {moves} {moves:move/moves}, on {squares}. Unreachable: {count}.",
        "最远 {moves} 步：{squares}。到不了的格子：{count} 个。",
    ),
    "files_written": (
        "Wrote {count} inputs and their outputs to {path}.",
        "已把 {count} 份输入和对应的输出写入 {path}。",
    ),
    "label_input": ("Input:", "输入："),
    "label_output": ("Output:", "输出："),
    "label_board": ("Board:", "棋盘："),
    "label_unsettled": ("Notes:", "说明："),
    "label_sample": ("Sample:", "样例："),
    "label_expected": ("Expected:", "正确答案："),
    "label_given": ("Yours:", "你的输出："),
    "label_errors": ("Its error output:", "错误输出："),
    "label_explains": ("The cause may be:", "原因可能是："),
    "source_or_command": (
        "Give either --source FILE, or -- and the command that runs the program.",
        "请给出 --source 文件，或者在 -- 之后给出运行程序的命令，二者选一。",
    ),
}
