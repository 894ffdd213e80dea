"""What can be wrong with a format, and with an answer to the questions that list."""

WORDS = {
    "more_routes": (
        "There are more than these {count}; --first 0 lists them all.",
        "不止这 {count} 条；加上 --first 0 可以全部列出。",
    ),
    "no_round_trip": ("No route leads back to the start.", "没有能回到起点的走法。"),
    "like_unseen": (
        "The sample shows only one kind of answer, so the words for the other are a guess.",
        "样例里只有一种结果，另一种结果（如无解）的写法是猜的。",
    ),
    "like_spacing": ("Its spacing differs from the sample's.", "它的空格和标点与样例不完全一样。"),
    "like_too_long": (
        "A sample may have up to {limit:,} characters.",
        "样例最多只能有 {limit:,} 个字符。",
    ),
    "like_no_output": ("Give the sample's output too.", "请同时给出样例输出。"),
    "like_none": (
        "No format was found that gives this output for this input. Check the sample, or describe the format yourself.",
        "没有找到能由这份输入得到这份输出的格式。请检查样例，或者自己描述格式。",
    ),
    "like_but": ("Like the first, but:", "与第一个的不同之处："),
    "like_choose": (
        "Each gives the sample's output, but they may disagree on other input. Compare them with the statement, then add --pick N to print one as a format.",
        "它们都能得到样例输出，但换一份输入可能就不同了。请对照题面选择，再加上 --pick N 输出这个格式。",
    ),
    "like_pick": ("--pick must be from 1 to {count}.", "--pick 应在 1 到 {count} 之间。"),
    "offer_like": (
        "With the sample's output too, `horsepath problems --like INPUT OUTPUT` proposes formats for it.",
        "如果还有样例输出，`horsepath problems --like INPUT OUTPUT` 可以推测它的格式。",
    ),
    "format_whole": (
        "In the format, {key} must be a whole number, not {value}.",
        "格式里的 {key} 必须是整数，不能是 {value}。",
    ),
    "format_line": (
        "In the format, {key} must be a list of values, or have one of the keys {kinds}.",
        "格式里的 {key} 应是一列值，或者带有下面的一个键：{kinds}。",
    ),
    "format_names": (
        "“{name}” has the wrong number of names: write it like “{example}”.",
        "“{name}”的名字个数不对，应写成“{example}”这样。",
    ),
    "format_limits": (
        "The limits of {name} do not fit: the least must not exceed the greatest, and a square needs both or neither.",
        "{name} 的范围不对：最小值不能大于最大值；格子的两个界限要么都给，要么都不给。",
    ),
    "format_count": (
        "A value that is a list's length, and a later list whose length is given above, must come together.",
        "“列表的长度”这个值，和它后面“长度已在上面给出”的列表，必须成对出现。",
    ),
    "format_mark": (
        "“{mark}” cannot be a mark. Marks hold no spaces, commas, brackets or quotes, and a horse's moves are digits.",
        "“{mark}”不能用作符号。符号里不能有空格、逗号、括号或引号；表示马的步数的符号必须是数字。",
    ),
    "format_grid": (
        "A grid needs a mark for a free square, and only spaces between its marks.",
        "棋盘图必须有表示空地的符号，符号之间只能是空格。",
    ),
    "format_twice": (
        "The input gives this twice: {what}. Keep one, or skip the other.",
        "输入里重复给出了：{what}。请只保留一个，或把另一个设为跳过。",
    ),
    "format_half_size": (
        "The input gives one side of the board. Let it give both, or one for both.",
        "输入只给了棋盘的一条边。请给出行数和列数，或者给出边长。",
    ),
    "format_size_late": (
        "The board's size must come before a list or a grid.",
        "棋盘大小必须写在列表或棋盘图之前。",
    ),
    "format_rest": (
        "What takes the rest of the input must be the last line, in a format with one case. A numbered grid stands alone.",
        "读到文件结束的内容必须放在最后，且只能有一组数据；序号方阵必须单独出现。",
    ),
    "format_cases": (
        "The number of cases can only be among the lines that stand once, in a format whose cases are counted.",
        "“数据组数”只能放在只出现一次的行里，而且数据组数要选“先给组数”。",
    ),
    "format_reads": (
        "This question needs the input to give {what}.",
        "这种问题要求输入给出{what}。",
    ),
    "format_anywhere": (
        "In this question, the {role} cannot be anywhere.",
        "这种问题的{role}不能是任意格。",
    ),
    "format_pairs": (
        "Squares must be pairs of numbers on a board without edges, and where one is a corner or a standing horse.",
        "棋盘没有边界，或输入里有对角、不动的马时，格子只能写成一对数。",
    ),
    "format_square": (
        "In the format, {key} is “{word}”, but should be on the board, and written like “{example}”.",
        "格式里的 {key} 是“{word}”，它应在棋盘上，并写成“{example}”这样。",
    ),
    "format_spelling": (
        "A square must be written with its row and its col or letter, or with its number, each in braces; and with no other digits.",
        "格子的写法里要有带花括号的 row 加 col（或 letter），或者 number，且不能有别的数字。",
    ),
    "format_needs_field": (
        "In the format, {key} must hold {field} once.",
        "格式里的 {key} 必须恰好包含一个 {field}。",
    ),
    "too_small": (
        "{name} is {value}, but must be at least {least}.",
        "{name} 是 {value}，但它至少应是 {least}。",
    ),
    "bad_modulus": (
        "A modulus must be a whole number from 1, not {value}.",
        "模数必须是正整数，不能是 {value}。",
    ),
    "reads_nothing": (
        "This problem has no input, so this is not read.",
        "本题没有输入，这里的内容不会被读取。",
    ),
    "not_in_order": (
        "The grid does not hold each number from {first} once, without a gap.",
        "方阵里的序号应从 {first} 起连续，且各出现一次。",
    ),
    "not_near_enough": (
        "It is not a number within 10^-{decimals} of the answer.",
        "这不是与答案相差不超过 10^-{decimals} 的数。",
    ),
    "listed_twice": (
        "Number {b} in the list repeats number {a}.",
        "列出的第 {b} 个与第 {a} 个重复。",
    ),
    "listed_wrongly": (
        "Number {number} in the list is wrong. {why}",
        "列出的第 {number} 个不对。{why}",
    ),
    "none_listed": ("No route or tour was found in the output.", "输出里没有找到任何路线或遍历。"),
    "listed_count": (
        "{count} {count:is/are} listed, where {want} {want:belongs/belong}.",
        "列出了 {count} 个，应为 {want} 个。",
    ),
    "one_missing": (
        "{note} The board shows one that is missing.",
        "{note}棋盘上画的是漏掉的一个。",
    ),
    "format_needs_edges": (
        "With this piece, input and output, the question needs a board with edges. Give it a size.",
        "按现在的走法、输入和输出，这个问题需要有边界的棋盘。请给出棋盘的大小。",
    ),
    "list_too_long": (
        "A list of {count:,} different squares is too long to be generated on this board.",
        "在这个棋盘上无法生成多达 {count:,} 个不同格子的列表。",
    ),
}
