"""Reading pasted text: a judge's input, a custom format, a table of moves."""

WORDS = {
    "text_limit": (
        "The text is longer than the limit of {megabytes} MB.",
        "文本超过了 {megabytes} MB 的上限。",
    ),
    "output_limit": (
        "The output would be longer than the limit of {megabytes} MB.",
        "输出会超过 {megabytes} MB 的上限。",
    ),
    "not_text": ("This is not text in any usual encoding.", "这不是常见编码的文本文件。"),
    "text_wanted": ("Text is wanted here, not {kind}.", "这里需要文本，而不是 {kind}。"),
    "empty": ("There is no input.", "没有输入。"),
    "not_a_number": ("{word} is not a number.", "{word} 不是数字。"),
    "not_whole": ("{word} is not a whole number.", "{word} 不是整数。"),
    "number_too_long": (
        "{word} is too long to be a number here.",
        "{word} 太长，不是这里能用的数字。",
    ),
    "look_alike": ("Is it a letter typed for {meant}?", "是不是把 {meant} 打成了字母？"),
    "not_a_square": (
        "“{word}” is not a square such as {example}.",
        "“{word}”不是格子，应写成 {example} 这样。",
    ),
    "half_a_square": (
        "{count} {count:number/numbers} here, but a square takes two.",
        "这里有 {count} 个数，而每个格子需要两个。",
    ),
    "value_count": (
        "{count} {count:value/values} where {want} {want:belongs/belong}.",
        "这里有 {count} 个值，应为 {want} 个。",
    ),
    "line_should_be": ("The line should be: {names}.", "这一行应是：{names}。"),
    "line_ends_early": (
        "The line ends with {count} {count:value/values} where {want} belong.",
        "这一行末尾剩下 {count} 个值，应为 {want} 个。",
    ),
    "ends_early": (
        "The input ends here, but {wanted} should follow.",
        "输入到这里就结束了，后面还应有 {wanted}。",
    ),
    "list_ends_early": (
        "{want} squares announced, {count} given.",
        "应有 {want} 个格子，只给了 {count} 个。",
    ),
    "grid_ends_early": (
        "The input ends here, but the grid needs more rows.",
        "输入到这里就结束了，但棋盘的行数还不够。",
    ),
    "too_few_cases": (
        "{want} {want:case/cases} announced, {count} given.",
        "说好有 {want} 组数据，只给了 {count} 组。",
    ),
    "too_few_lines": (
        "The input ends here, after {count} of its {want} lines.",
        "输入到这里就结束了：应有 {want} 行，只给了 {count} 行。",
    ),
    "count_missing": ("The first line should be the number of cases.", "第一行应是数据的组数。"),
    "negative_count": ("A count cannot be {value}.", "个数不能是 {value}。"),
    "coordinate_off_board": (
        "{name} is {word}, but {name} runs {low}..{high}.",
        "{name} 是 {word}，但 {name} 的范围是 {low}..{high}。",
    ),
    "coordinate_too_low": (
        "{name} is {word}, but {name} begins at {low}.",
        "{name} 是 {word}，但 {name} 从 {low} 开始。",
    ),
    "beyond_reach": (
        "{name} is {word}, past the limit of 10^18 squares a side.",
        "{name} 是 {word}，超出了边长 10^18 的上限。",
    ),
    "square_off_board": (
        "{word} is off the board: {lanes} run {low}..{high}.",
        "{word} 不在棋盘上：{lanes}的范围是 {low}..{high}。",
    ),
    "number_off_board": (
        "There is no square {value}: they run {low}..{high}.",
        "没有 {value} 号格子：编号的范围是 {low}..{high}。",
    ),
    "on_blocked": ("The {role} {square} is blocked.", "{role} {square} 上有障碍。"),
    "mark_count": (
        "{count} {count:mark/marks} where {want} belong.",
        "这一行有 {count} 个符号，应为 {want} 个。",
    ),
    "bad_mark": ("{mark} is not one of the marks {marks}", "{mark} 不是可用的符号：{marks}"),
    "square_shared": ("Two things stand on one square.", "同一格上放了两样东西。"),
    "mark_twice": (
        "A second {mark}, where there can be only one.",
        "出现了第二个 {mark}，它只能有一个。",
    ),
    "mark_missing": ("The grid has no {mark} for the {role}.", "棋盘里缺少表示{role}的 {mark}。"),
    "not_a_grid": (
        "A grid is a list of rows, each a list of whole numbers or None.",
        "方阵应是若干行组成的列表，每一行是整数或 None 的列表。",
    ),
    "row_length": (
        "This row has {count} {count:number/numbers} where {want} belong.",
        "这一行有 {count} 个数，应为 {want} 个。",
    ),
    "not_a_numbering": (
        "{value} is out of place: the grid must hold each of 0..{last} once.",
        "{value} 不对：方阵里 0..{last} 应各出现一次。",
    ),
    "maybe_swapped": ("The two axes may be swapped.", "两个坐标可能写反了。"),
    "maybe_base": (
        "This problem counts from {own}; the input seems to count from {base}.",
        "本题从 {own} 开始编号，而这份输入像是从 {base} 开始的。",
    ),
    "maybe_swapped_or_base": (
        "The two axes may be swapped, or the input may count from {base}.",
        "可能是两个坐标写反了，也可能是从 {base} 开始编号的。",
    ),
    "fix_swap": ("Swap the axes", "交换两个坐标"),
    "fix_base": ("Count from {base}", "改为从 {base} 编号"),
    "fix_count": ("Change the count to {count}", "把组数改成 {count}"),
    "fix_add_count": ("Add the count {count}", "补上组数 {count}"),
    "fix_word": ("Change {word} to {meant}", "把 {word} 改成 {meant}"),
    "below_judge": (
        "{name} is {value}; the judge sends at least {limit}.",
        "{name} 是 {value}，而评测数据里它至少是 {limit}。",
    ),
    "above_judge": (
        "{name} is {value}; the judge allows at most {limit}.",
        "{name} 是 {value}，而评测数据里它至多是 {limit}。",
    ),
    "outside_promise": (
        "The judge would not send this case: it is outside the statement's limits.",
        "这组数据超出了题面的限制，评测时不会出现。",
    ),
    "answer_promised": (
        "This case has no answer, though the judge promises one; -1 is printed.",
        "题目保证有解，但这组数据无解；这里输出 -1。",
    ),
    "beyond_count": (
        "This is beyond the count of {count}, so the judge would not read it.",
        "这里已超出组数 {count}，评测程序不会读到。",
    ),
    "beyond_end": (
        "The input is complete before this, so the judge would not read it.",
        "在这之前输入就已完整，评测程序不会读到这里。",
    ),
    "no_sentinel": (
        "The judge would end the input with {sentinel}.",
        "评测数据的最后还会有一行 {sentinel}。",
    ),
    "uneven_lines": (
        "The lines break differently here than above. Is a value missing?",
        "这里的分行方式和前面不同，是不是漏了数？",
    ),
    "further_samples": (
        "Another sample begins here; only the first was read.",
        "这里开始是另一个样例；只读取了第一个。",
    ),
    "above_heading": (
        "This stands above the input's heading, and was not read.",
        "这一行在输入标题之上，没有读取。",
    ),
    "title_skipped": (
        "“{text}” was taken for a title, and not read.",
        "“{text}”被当作标题，没有读取。",
    ),
    "unknown_problem": (
        "No problem is called {key}. `horsepath problems` lists them.",
        "没有叫 {key} 的题目。`horsepath problems` 可以列出全部题目。",
    ),
    "which_problem": (
        "{key} does not name one problem. Did you mean {keys}?",
        "{key} 不能确定是哪道题。是不是 {keys}？",
    ),
    "nothing_fits": (
        "This fits none of the known problems. Choose one to be told what is wrong.",
        "这份输入不符合任何已知的题目。选定一道题，就能看到错在哪里。",
    ),
    "near_miss": ("As {title}, ", "如果这是《{title}》，"),
    "nearest_problems": ("These problems come nearest:", "最接近的是这几道题："),
    "outgrown_problems": (
        "It would also fit these, but for a square that is off their board:",
        "它也很像下面这些题的输入，只是有格子超出了它们的棋盘：",
    ),
    "lines_differ": (
        "The lines break differently than in this problem's input.",
        "这里的分行方式和本题的输入不同。",
    ),
    "comma_unclear": (
        "{word} may be one number or several. Write {meant}, or put a space after each comma.",
        "{word} 可能是一个数，也可能是几个数。请写成 {meant}，或在逗号后加空格。",
    ),
    "bad_base": (
        "A problem counts from 0 or from 1, not from {value}.",
        "只能从 0 或 1 开始编号，不能从 {value} 开始。",
    ),
    "board_fixed": ("{rows} rows of {cols}", "{rows} 行 {cols} 列"),
    "board_given": ("The size that the input gives", "大小由输入给出"),
    "board_endless": ("No edges at all", "没有任何边界"),
    "board_quadrant": ("One corner, and no far edges", "只有一个角，远端没有边界"),
    "board_with_legs": ("{size}; pieces block legs.", "{size}；会蹩马腿。"),
    "board_without_legs": ("{size}; no leg is ever blocked.", "{size}；不蹩马腿。"),
    "coordinates_none": ("The input names no square.", "输入里没有坐标。"),
    "coordinates_row_first": (
        "Row first, then column, counted from {base}.",
        "先行后列，从 {base} 开始编号。",
    ),
    "coordinates_col_first": (
        "Column first, then row, counted from {base}.",
        "先列后行，从 {base} 开始编号。",
    ),
    "coordinates_letters": (
        "A letter for the {lettered}, then a number from {base}.",
        "字母表示{lettered}，后面的数字从 {base} 开始。",
    ),
    "coordinates_number": (
        "One number a square, along the {first}, from {base}.",
        "每格一个编号，按{first}排列，从 {base} 开始。",
    ),
    "format_not_json": ("The format is not valid JSON.", "格式文件不是合法的 JSON。"),
    "not_a_format": ("This is not a horsepath problem format.", "这不是 horsepath 的题目格式。"),
    "format_newer": (
        "The format has version {version}, which needs a newer horsepath.",
        "这个格式的版本是 {version}，需要更新的 horsepath。",
    ),
    "format_key": ("The format has an unknown key, {key}.", "格式里有不认识的键 {key}。"),
    "format_choice": (
        "In the format, {key} must be one of: {choices}.",
        "格式里的 {key} 只能是：{choices}。",
    ),
    "format_value": (
        "In the format, {key} has a value of the wrong kind or size.",
        "格式里 {key} 的值类型不对，或者太大。",
    ),
    "no_format_for": ("A custom format cannot describe {key}.", "自定义格式无法描述 {key}。"),
    "no_steps": (
        "No steps were found. Give a program that spells them out, two arrays, or pairs such as (1,2) (2,1).",
        "没有找到走法。请给出写明了走法的程序、两个数组，或 (1,2) (2,1) 这样的数对。",
    ),
    "several_tables": (
        "There is more than one table of moves here. Which is meant? {tables}",
        "这里有不止一张走法表，要用哪一张？{tables}",
    ),
    "table_at": ("line {number}: {steps}", "第 {number} 行：{steps}"),
    "array_count": (
        "Found {count} {count:array/arrays} of numbers, where two belong: one for each axis.",
        "找到 {count} 个数组，应为两个，每个坐标一个。",
    ),
    "array_lengths": (
        "The arrays differ in length: {first} and {second}.",
        "两个数组的长度不同：{first} 和 {second}。",
    ),
    "wrong_table": (
        "These are not the knight's eight moves: {faults}.",
        "这不是马的八种走法：{faults}。",
    ),
    "step_not_knight": (
        "move {number}, {step}, is no knight's move",
        "第 {number} 个 {step} 不是日字",
    ),
    "step_repeated": (
        "move {number}, {step}, repeats move {earlier}",
        "第 {number} 个 {step} 与第 {earlier} 个重复",
    ),
    "step_missing": ("{step} is missing", "缺少 {step}"),
}
