"""Watching a program's writes on the board."""

WORDS = {
    "watch_lies": ("{cell} is taken to be {square}.", "这里把 {cell} 看作 {square}。"),
    "watch_cut": (
        "The run goes on, but only its first {steps:,} steps are shown. The limit is {most:,} an array.",
        "程序还在往下跑，这里只显示前 {steps:,} 步。每个数组最多记录 {most:,} 步。",
    ),
    "watch_alone": (
        "This case was run by itself, since those before it are too long to record or did not finish.",
        "前面几组数据太长，或者没能跑完，所以这一组是单独运行的。",
    ),
    "watch_differs": (
        "The program printed something else while it was watched, so this run may not be the one that was judged. Reading outside an array, or a variable before it is set, can do that.",
        "程序在被记录时的输出和平时不一样，所以这次运行未必和判题时相同。数组越界、变量没赋初值都可能造成这种情况。",
    ),
    "watch_timeout": (
        "The program was stopped after {steps:,} steps.",
        "程序执行 {steps:,} 步后被停下了。",
    ),
    "watch_runaway": (
        "The program was stopped because it printed too much.",
        "程序输出太多，被停下了。",
    ),
    "watch_limit": (
        "The program was stopped when it ran out of the browser's stack or memory.",
        "程序用完了浏览器的栈或内存，被停下了。",
    ),
    "watch_crash": (
        "The program ended with an error. These are its writes until then.",
        "程序运行出错了，这里是它出错之前的写入。",
    ),
    "watch_no_array": (
        "On this input the program writes to no table that is laid out as the board, and queues no square.",
        "在这组输入上，程序没有往任何按棋盘排列的表里写过东西，也没有把格子放进队列。",
    ),
    "watch_not_compiled": (
        "The program does not compile, so it cannot be watched. Press Run to see why.",
        "程序编译不通过，没法看它跑。点“运行”可以看到原因。",
    ),
    "watch_not_built": (
        "The program compiles, but the browser could not build it for watching.",
        "程序能编译，但浏览器没能为它加上记录。",
    ),
}
