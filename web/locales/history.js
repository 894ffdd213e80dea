// The History dialog.

import { wordsOf } from "./index.js";

export const w = wordsOf({
  about: [
    "Before anything replaces what you typed or placed, the old version is kept here.",
    "你输入或摆放的内容被替换之前，旧的一份会先存到这里。",
  ],
  only_here: [
    "Your work is only in this browser. On a shared computer, save it to a file and take that along.",
    "内容只保存在这个浏览器里。如果用的是机房等公用电脑，请保存成文件带走。",
  ],
  empty: ["Nothing has been replaced yet.", "还没有内容被替换过。"],
  other_problems: ["Your work on other problems", "你在其他题目里的内容"],
  open: ["Open", "打开"],
  restore: ["Restore", "恢复"],
  delete: ["Delete", "删除"],
  delete_all: ["Delete all", "全部删除"],
  delete_one: ["Delete this entry? It cannot be brought back.", "删除这条记录吗？删除后无法找回。"],
  delete_every: [
    "Delete {n} {n:entry/entries}? This cannot be undone.",
    "删除全部 {n} 条记录吗？删除后无法找回。",
  ],
  delete_for_good: ["Yes, delete", "确定删除"],
  keep: ["No, keep", "不删除"],
  show_more: ["Show more", "显示更多"],
  limit: [
    "The page never deletes an entry. The only limit is the browser's storage, and you are told if that fills up.",
    "页面不会自动删除任何记录。唯一的上限是浏览器的存储空间，存满时会提示你。",
  ],
  room: ["It has used {used} MB of {all} MB.", "已用 {used} MB，共 {all} MB。"],
  save_all: ["Save all my work", "把全部内容保存为文件"],
  open_saved: ["Open saved work", "打开保存的文件"],
  file_opened: [
    "Your work has been opened. Whatever it replaced is listed below.",
    "已打开你保存的内容。被它替换的内容都列在下面。",
  ],
  file_newer: [
    "That file comes from a newer horsepath. Update the page to open it.",
    "这个文件来自更新版本的 horsepath，请先更新页面。",
  ],
  file_damaged: [
    "That file is damaged, or was not made by “Save all my work”. Nothing has been changed.",
    "这个文件已损坏，或者不是用“把全部内容保存为文件”得到的。没有改动任何内容。",
  ],
  work_board: ["Board", "棋盘"],
  work_position: ["Position", "局面"],
  work_route: ["Route", "路线"],
  work_tour: ["Tour", "遍历路线"],
  work_arrays: ["Table of moves", "方向数组"],
  work_input: ["Input", "输入"],
  work_sample: ["Sample output", "样例输出"],
  work_output: ["Output", "输出"],
  work_program: ["Program", "代码"],
  work_class: ["Marked class", "全班的批改结果"],
  work_format: ["Custom format", "自定义格式"],
  work_homework: ["Homework statement", "作业题面"],
  work_progress: ["Progress", "练习进度"],
});
