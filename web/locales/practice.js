// The Practice view. These words are fetched with it.

import { wordsOf } from "./index.js";

export const w = wordsOf({
  tasks: ["Tasks", "题目"],
  task_open: ["Task {n}", "第 {n} 题"],
  task_clean: ["Task {n}, solved", "第 {n} 题，已做对"],
  task_helped: ["Task {n}, solved with a slip or a hint", "第 {n} 题，已做对，走错过或用过提示"],
  how_to_move: ["Pick the point that the red horse jumps to.", "点一下红马要跳到的位置。"],
  so_far: ["Good. {n} more {n:move/moves}.", "很好，还有 {n} 步。"],
  solved: ["Solved.", "做对了！"],
  hint: ["Hint", "提示"],
  another_hint: ["Another hint", "再提示一下"],
  back_to_start: ["Back to the start", "回到起点"],
  next_task: ["Next task", "下一题"],
  study_in_moves: ["See every best route", "看所有最短路线"],
  finished: [
    "All done in {time}, and {clean} of {tasks} without a slip or a hint.",
    "全部完成！用时 {time}，{tasks} 题中有 {clean} 题一次做对。",
  ],
  your_best: ["That is your best at this level.", "这是你在这一级的最好成绩。"],
  another_set: ["Another set", "再来一组"],
  next_level: ["Next level", "下一级"],
  level: ["Level", "级别"],
  set_number: ["Set", "题组"],
  new_set: ["New set", "换一组"],
  start_again: ["Start this set again", "重做这一组"],
  first_rules: [
    "The horse goes one point straight and one slanted. A piece on the straight point blocks its leg.",
    "马走日：先直一格，再斜一格。直的那一格有棋子，就蹩了马腿。",
  ],
  rules: [
    "Only the horse moves. It must never land where it can be taken, or expose its general. A capture ends its route.",
    "只有这匹马走，其他棋子不动。每一步都不能被吃，也不能让己方被将军或将帅照面；吃子后就不能再走。",
  ],
  share_hint: [
    "The same level and set give everyone the same ten tasks. Share copies a link to them.",
    "级别和题组相同，十道题就人人相同。点“分享”可以把链接发给全班。",
  ],
  to_moves: ["Back to Moves", "返回步数"],
  with_answers: ["With an answer sheet", "附答案页"],
  print_now: ["Print the ten tasks", "打印这十道题"],
  sheet_title: ["Horse drills, level {level} · set {seed}", "跳马练习 级别 {level} · 第 {seed} 组"],
  sheet_key: ["The horse in the heavy ring is yours.", "粗圈里的马是你的。"],
  name_line: ["Name: ______________", "姓名：______________"],
  answers: ["Answers", "答案"],
  only_route: ["The only best route.", "最短路线只有这一条。"],
  best_routes: ["One of {n} best routes.", "最短路线共 {n} 条，这是其中之一。"],
  no_results: [
    "Finish a set, and your best result at its level is kept on this device.",
    "做完一组题，这一级的最好成绩就会保存在这台设备上。",
  ],
  best_hint: [
    "The most tasks without a slip or a hint, and then the least time. Kept on this device only.",
    "先比一次做对的题数，再比用时。只保存在这台设备上。",
  ],
  result: [
    "{clean} of {tasks} in {time} (set {seed})",
    "{clean}/{tasks}，用时 {time}（第 {seed} 组）",
  ],
});
