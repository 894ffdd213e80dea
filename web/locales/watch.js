// Watch my program. These words come with it, when it is first used.

import { wordsOf } from "./index.js";

export const w = wordsOf({
  on_failing: ["Watching it on the input that fails", "看它在出错的输入上怎么跑"],
  on_own: ["Watching it on your input", "看它在你的输入上怎么跑"],
  on_sample: ["Watching it on the sample", "看它在样例上怎么跑"],
  stop_watching: ["Stop watching", "结束观看"],
  watch_again: ["Watch it again", "重新看一遍"],
  changed: ["You have changed the program since this was recorded.", "记录之后你改过程序了。"],
  case: ["Case", "数据组"],
  array: ["Array", "数组"],
  distances: ["{name}: distances", "{name}：步数"],
  counts: ["{name}: counts of routes", "{name}：路线数"],
  visits: ["{name}: the squares it is given", "{name}：收到的格子"],
  visit: ["`{name}` is given {caption}", "`{name}` 收到 {caption}"],
  tour: ["{name}: a tour's steps", "{name}：遍历的次序"],
  step_of: ["Step {at} of {last}", "第 {at} 步，共 {last} 步"],
  before: ["Press play to see each write to {name}.", "点播放，看程序怎样一步步写 {name}。"],
  left_over: [
    "This is what the cases before left in {name}.",
    "这是前几组数据留在 {name} 里的内容。",
  ],
  write: ["`{caption}`", "`{caption}`"],
  off_board: ["`{caption}`, which is off the board", "`{caption}`，写到了棋盘外"],
  outside_array: ["`{caption}`, which is outside the array", "`{caption}`，下标越界了"],
  fill: ["Fills `{name}` with `{caption}`", "把 `{name}` 填成 `{caption}`"],
  fill_mixed: ["Fills `{name}`", "填写 `{name}`"],
  new: ["Makes `{name}` {caption}", "创建 `{name}` {caption}"],
  blank: ["Blank squares hold {value}.", "空白的格子里是 {value}。"],
  blank_unset: ["Blank squares have not been set.", "空白的格子还没赋过值。"],
  plus_one: ["Its distances count from 1.", "它的步数从 1 数起。"],
  to_fault: ["First wrong value", "第一个错误的值"],
  to_outside: ["First write off the board", "第一次写到棋盘外"],
  to_overrun: ["First write outside the array", "第一次下标越界"],
  no_blame_right: [
    "Its answer to this input is right, so no write is blamed.",
    "它在这组输入上的答案是对的，所以没有哪一步算写错。",
  ],
  no_blame: ["No write to {name} is certainly wrong.", "没有发现 {name} 的哪一次写入肯定是错的。"],
  between_sentences: [" ", ""],
  most_steps: ["At most {most} steps are played.", "最多播放 {most} 步。"],
});
