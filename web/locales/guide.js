// The short guide at the foot of the page: questions, each with its answer.

/** @type {[question: string[], answer: string[]][]} */
export const GUIDE = [
  [
    ["My program is not accepted. Where is it wrong?", "我的程序过不了，错在哪里？"],
    [
      "Open Code, paste the program, and press Find my bug. You get the smallest input that it gets wrong, " +
        "the line at fault and, where a small change is enough, a fix that has been tested.",
      "打开“程序”，粘贴代码，点“对拍找错”。你会得到最小的出错输入和出错的那一行；" +
        "如果改一两处就能对，还会给出测试过的改法。",
    ],
  ],
  [
    ["The judge says Time Limit Exceeded.", "评测结果是“超时”（TLE），怎么办？"],
    [
      "Find my bug counts what the program repeats, names the line, and links to the lesson that shows a quicker way.",
      "“对拍找错”会数出程序重复做了什么、在哪一行，并给出演示更快写法的链接。",
    ],
  ],
  [
    ["My tour lab has no judge.", "“马踏棋盘”实验没有在线评测，怎么检查？"],
    [
      "Paste it as it is, prompts and all. Find my bug works out what it reads, " +
        "and checks every tour that it prints. Run lets you type the answers yourself.",
      "原样粘贴即可，提示语不用删。“对拍找错”会自己弄清程序要读什么，再检查它输出的每一条路线。" +
        "想自己输入，就点“运行”。",
    ],
  ],
  [
    ["I only want the right output.", "我只想知道正确的输出。"],
    [
      "Paste the input into Judge. It recognises the problem, or asks which one you mean.",
      "把输入粘贴到“判题”里。它会认出是哪道题；拿不准时会请你选。",
    ],
  ],
  [
    ["What does “undecided” mean?", "“无法判定”是什么意思？"],
    [
      "The program failed only where this device may be to blame, or what it reads could not be worked out. " +
        "It may be right. A program that passes was right on every input tried, which is not a proof.",
      "程序只在可能是这台设备不够用的地方出了问题，或者没能弄清它要读什么，所以它也可能是对的。" +
        "“通过”则表示试过的输入都对，但这不是证明。",
    ],
  ],
  [
    ["How do I set homework?", "老师怎么布置作业？"],
    [
      "Choose a problem in Judge, and open Set the homework. It makes a package for HUSTOJ, Hydro, " +
        "QDUOJ or DOMjudge. Keep its seed to yourself, since the seed makes the tests.",
      "在“判题”里选一道题，展开“布置作业”，就能导出 HUSTOJ、Hydro、QDUOJ 或 DOMjudge 的题目包。" +
        "随机种子不要告诉学生，有了它就能生成同样的测试数据。",
    ],
  ],
  [
    ["How do I mark a class?", "老师怎么批改全班的作业？"],
    [
      "In Code, choose the problem and Mark a class, and drop a folder, a zip or a judge's export. " +
        "Each student gets one row. Late work can be added, and the marks can be saved as CSV or printed.",
      "在“程序”里选好题目和“批改作业”，把文件夹、压缩包或评测系统导出的文件拖进来。" +
        "每个学生一行；补交的作业可以再加进来；结果可以存成 CSV，也可以打印。",
    ],
  ],
  [
    ["Where is my work, and what if there is no network?", "我写的东西存在哪里？没有网络能用吗？"],
    [
      "It stays in this browser, and nothing is sent. History has whatever was replaced, " +
        "and saves all your work as one file. For a computer with no network, download a single file below.",
      "都存在这个浏览器里，不会上传。被替换掉的内容可以在“历史记录”里找回，也可以在那里把全部内容存成一个文件带走。" +
        "没有网络的电脑，可以用下面下载的单文件版。",
    ],
  ],
];
