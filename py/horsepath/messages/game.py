"""The horse in a game: pieces, safety, the named goals and drills."""

WORDS = {
    "game_xiangqi": ("xiangqi", "象棋"),
    "game_chess": ("chess", "国际象棋"),
    "chariot": ("chariot", "车"),
    "horse": ("horse", "马"),
    "cannon": ("cannon", "炮"),
    "red_elephant": ("elephant", "相"),
    "black_elephant": ("elephant", "象"),
    "red_advisor": ("advisor", "仕"),
    "black_advisor": ("advisor", "士"),
    "red_general": ("general", "帅"),
    "black_general": ("general", "将"),
    "red_soldier": ("soldier", "兵"),
    "black_soldier": ("soldier", "卒"),
    "king": ("king", "王"),
    "queen": ("queen", "后"),
    "rook": ("rook", "车"),
    "bishop": ("bishop", "象"),
    "knight": ("knight", "马"),
    "pawn": ("pawn", "兵"),
    "piece_on": ("the {kind} on {square}", "{square} 的{kind}"),
    "this_comma_that": ("{this}, {that}", "{this}、{that}"),
    "this_and_that": ("{this} and {that}", "{this}和 {that}"),
    "this_or_that": ("{this} or {that}", "{this}或 {that}"),
    "chess_fen_ranks": (
        "A chess FEN has 8 ranks parted by /, but this has {count}.",
        "国际象棋 FEN 应有 8 行，用 / 分隔；这里有 {count} 行。",
    ),
    "chess_fen_moves": (
        "This chess FEN is followed by moves. Give the position after them instead.",
        "这个国际象棋 FEN 后面还跟着着法，请直接给出走完之后的局面。",
    ),
    "foreign_piece": (
        "The piece on {square}, {letter}, is no {game} piece.",
        "{square} 上的 {letter} 不是{game}的棋子。",
    ),
    "needs_a_game": (
        "Safe moves and named goals need the xiangqi board or the chess board.",
        "安全路线和将军、捉双等目标只适用于象棋或国际象棋的棋盘。",
    ),
    "needs_a_horse": (
        "Safe moves and named goals need a horse or a knight, not a piece with other steps.",
        "安全路线和将军、捉双等目标只适用于马，不能用别的走法。",
    ),
    "needs_kinds": (
        "Safe moves and named goals need to know what each piece is. Give the position as a FEN.",
        "安全路线和将军、捉双等目标需要知道每个棋子是什么，请用 FEN 给出局面。",
    ),
    "not_a_position": (
        "A horse stands in a Position or a ChessPosition, which from_fen makes; not in {value}.",
        "这里需要 Position 或 ChessPosition（可用 from_fen 得到），而不是 {value}。",
    ),
    "bad_goal": (
        "{word} is neither a square nor one of these goals: {names}.",
        "{word} 既不是格子，也不是这些目标之一：{names}。",
    ),
    "posts_need_xiangqi": (
        "The horse's posts are on the xiangqi board.",
        "卧槽、挂角、钓鱼、高钓是象棋棋盘上的位置。",
    ),
    "post_wocao": ("the elbow post (卧槽)", "卧槽位"),
    "post_guajiao": ("the palace corner (挂角)", "挂角位"),
    "post_diaoyu": ("the angler's post (钓鱼)", "钓鱼位"),
    "post_gaodiao": ("the high angler's post (高钓)", "高钓位"),
    "aim_square": ("reach {square}", "跳到 {square}"),
    "aim_post": ("reach {post}", "跳到{post}"),
    "aim_check": ("give check", "将军"),
    "aim_fork": ("fork two pieces", "捉双"),
    "taken_on": ("on {square}, {by} takes the horse", "马在 {square} 会被 {by}吃掉"),
    "generals_face": (
        "with the horse on {square}, the generals face each other",
        "马跳到 {square}，将帅就照面了",
    ),
    "left_in_check": (
        "with the horse on {square}, its {general} is in check from {by}",
        "马跳到 {square}，己方的{general}就被 {by}将军",
    ),
    "unsafe_move": ("Move {number} is not safe: {why}.", "第 {number} 步不安全：{why}。"),
    "misses_aim": (
        "It ends on {square}, and so does not {aim}.",
        "它停在 {square}，没有做到“{aim}”。",
    ),
    "ignoring_safety": (
        "Ignoring safety, it would take {moves} {moves:move/moves}.",
        "不顾安危只要 {moves} 步。",
    ),
    "cause_of_detour": (
        "The {count:cause is/causes are} {by}: but for {count:its threat/their threats}, {moves} safe {moves:move/moves} would do.",
        "问题出在 {by}：没有{count:它/它们}的威胁，{moves} 步就能安全到达。",
    ),
    "as_it_is": ("As it is, {why}.", "而现在，{why}。"),
    "no_general": (
        "No route: there is no enemy {general} to give check to.",
        "无法将军：棋盘上没有对方的{general}。",
    ),
    "no_such_point": (
        "No route: there is no point open to the horse on which it would {aim}.",
        "无法{aim}：这样的位置一个也没有，或者马不能落脚。",
    ),
    "aim_out_of_reach": (
        "No route: whichever way it goes, the horse cannot {aim}.",
        "无法到达：马无论怎么跳，都不能{aim}。",
    ),
    "goal_unsafe": ("No safe route: {why}.", "没有安全的路线：{why}。"),
    "no_safe_move": (
        "No safe route: the horse has no safe first move.",
        "没有安全的路线：马连第一步也没有安全的着法。",
    ),
    "no_safe_route": (
        "No safe route: the horse can safely get to only {count} other {count:point/points}, and cannot {aim}.",
        "没有安全的路线：马只能安全地跳到 {count} 个位置，不能{aim}。",
    ),
    "gives_check": ("On {square} the horse gives check.", "马在 {square} 将军。"),
    "gives_double_check": (
        "On {square} the horse gives check, together with {by}.",
        "马在 {square} 与 {by}双将。",
    ),
    "lets_check": (
        "With the horse on {square}, the check comes from {by}.",
        "马跳到 {square}，由 {by}将军。",
    ),
    "forks": ("On {square} the horse forks {prey}.", "马在 {square} 同时捉 {prey}。"),
    "level_empty_board": ("The empty board", "空盘跳马"),
    "level_legs": ("Blocked legs", "蹩马腿"),
    "level_safety": ("Safe moves", "别被吃掉"),
    "level_named_goals": ("Checks, forks and posts", "将军、捉双与马位"),
    "level_middle_game": ("The middle game", "实战中局"),
    "bad_level": (
        "The levels are 1 to {most}, not {value}.",
        "级别是 1 到 {most}，不能是 {value}。",
    ),
    "bad_drill_seed": (
        "A set's number is a whole number from 0 to {most}, not {value}.",
        "题组编号是 0 到 {most} 的整数，不能是 {value}。",
    ),
    "task": ("In {moves} {moves:move/moves}, {aim}.", "走 {moves} 步，{aim}。"),
    "task_safely": ("In {moves} safe {moves:move/moves}, {aim}.", "安全地走 {moves} 步，{aim}。"),
    "slip_not_a_move": (
        "A horse goes one point straight and one slanted, so not from {square} to {target}.",
        "马走日：先直一格，再斜一格。从 {square} 跳不到 {target}。",
    ),
    "slip_leg": ("The horse's leg is blocked by {by}.", "蹩马腿了：{by}挡住了马。"),
    "slip_own_piece": ("That is your own piece: {by}.", "不能吃自己的棋子：那是 {by}。"),
    "slip_unsafe": ("Not safe: {why}.", "不安全：{why}。"),
    "slip_capture": (
        "A capture ends the route, and the task is to {aim}.",
        "吃了子路线就结束了，可题目要的是{aim}。",
    ),
    "slip_dead_end": (
        "A dead end: from {target} there is no safe way to {aim}.",
        "这是死路：从 {target} 再也不能安全地{aim}。",
    ),
    "slip_longer": (
        "No longer shortest: from {target} it takes {left} more, so {total} moves in all, where {fewest} will do.",
        "绕远了：从 {target} 还要走 {left} 步，一共 {total} 步，而 {fewest} 步就够了。",
    ),
    "hint_traps": (
        "Of the moves from here, these are not safe: {points}.",
        "从这里跳出去，{points} 不安全。",
    ),
    "hint_no_traps": (
        "Every move from here is safe.",
        "从这里跳到哪儿都安全。",
    ),
    "hint_ends": ("The route can end here: {points}.", "最后一步可以落在 {points}。"),
    "hint_last_but_one": (
        "Think backwards. The last move can start here: {points}.",
        "倒着想：最后一步可以从 {points} 跳出。",
    ),
    "hint_next": ("Move to {target}.", "下一步跳到 {target}。"),
    "drill_title": (
        "Level {level}: {title}. Set {seed}.",
        "第 {level} 级：{title}。第 {seed} 组。",
    ),
    "drill_answers": ("Answers", "答案"),
    "drill_one_of": ("(one of {count} best routes)", "（最短路线共 {count} 条，这是其中之一）"),
    "drill_prompt": (
        "Type a square or a move, or ? for a hint.",
        "请输入落点或着法，输入 ? 看提示。",
    ),
    "drill_solved": ("Solved.", "做对了。"),
    "drill_score": (
        "{clean} of {tasks} without a slip or a hint.",
        "{tasks} 题中有 {clean} 题没有走错，也没有用提示。",
    ),
    "red": ("Red", "红方"),
    "black": ("Black", "黑方"),
    "game_move_unread": (
        "“{word}” cannot be read as a move, such as 炮二平五, C2=5 or h2e2. Put a comment in braces.",
        "读不懂“{word}”：着法应写成 炮二平五、C2=5 或 h2e2 这样；注释请放在花括号里。",
    ),
    "fen_moves": (
        "Move {number}, {word}, is not a legal move for {side} in that position.",
        "第 {number} 步“{word}”不是{side}在当时局面下的合法着法。",
    ),
    "game_move_unclear": (
        "Move {number}, {word}, fits several of {side}'s pieces. Say whether it is the front or the rear one.",
        "第 {number} 步“{word}”：{side}有不止一个棋子能这样走，请写明“前”或“后”。",
    ),
    "game_move_out_of_turn": (
        "Move {number}, {word}, is written as the other side's, but {side} is to move. Red's numerals are Chinese, and Black's Arabic.",
        "第 {number} 步轮到{side}走，“{word}”却是对方的写法：红方用汉字数字，黑方用阿拉伯数字。",
    ),
    "game_limit": ("A game may have up to {limit:,} moves.", "一盘棋最多只能有 {limit:,} 步。"),
    "game_comments": ("Comments were passed over, from here on.", "这里及以后的注释都略过了。"),
    "game_variations": (
        "Variations and other text in brackets were passed over, from here on. Only the main line is played.",
        "这里及以后的变着和括号里的文字都略过了，只走主线。",
    ),
    "game_further": (
        "Another game or position begins here. Only the first was read.",
        "从这里起是另一盘棋或另一个局面，只读取了第一个。",
    ),
    "game_ranks_unclear": (
        "These moves are legal whether ranks count from 0 or from 1. They were read from 0, as in ICCS.",
        "无论横线从 0 还是从 1 编号，这些着法都合法；这里按 ICCS 从 0 编号。",
    ),
    "game_position": (
        "This is the position after {ply} of the game's {count} {count:move/moves}. --ply N chooses another.",
        "棋谱共 {count} 步，这里用的是走完 {ply} 步的局面；可用 --ply N 另选。",
    ),
    "game_ply": (
        "The game has {count} {count:move/moves}, so there is no position after {ply}.",
        "棋谱只有 {count} 步，没有走完 {ply} 步的局面。",
    ),
    "dhtmlxq_position": (
        "DhtmlXQ_binit must have two digits for each of the 32 pieces, and no two pieces on one point.",
        "DhtmlXQ_binit 应给 32 个棋子各写两位数字，而且不能有两个棋子在同一点。",
    ),
    "dhtmlxq_moves": (
        "DhtmlXQ_movelist must have four digits for each move.",
        "DhtmlXQ_movelist 里每一步应是四位数字。",
    ),
    "no_game_in_text": (
        "No moves of a game were found either.",
        "也没有找到棋谱的着法。",
    ),
}
