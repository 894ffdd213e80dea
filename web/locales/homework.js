// Setting the homework on a school's judge.

export const HOMEWORK = {
  homework_hint: [
    "One file that your school's judge imports: the statement, the limits, the tests and, if needed, a checker.",
    "导出一个文件，直接导入学校的评测系统：题面、时空限制、测试数据，需要时还有 checker。",
  ],
  target: ["Judge", "评测系统"],
  sheet_language: ["Statement in", "题面语言"],
  tests: ["Tests", "测试点个数"],
  seed: ["Seed", "随机种子"],
  secret_seed: [
    "The seed is {seed}. Anyone who knows it can make the same tests, so keep it from your students.",
    "随机种子是 {seed}。知道它就能生成同样的测试数据，请不要告诉学生。",
  ],
  with_solution: ["Include a solution in C++", "附上 C++ 标程"],
  seconds: ["Time limit (s)", "时间限制（秒）"],
  megabytes: ["Memory (MB)", "内存限制（MB）"],
  title: ["Title", "标题"],
  intro: ["Your introduction (optional)", "题目背景（可不填）"],
  download_package: ["Download {name}", "下载 {name}"],
  all_caught: [
    "The tests catch all {n} known {n:mistake/mistakes}.",
    "测试点能查出全部 {n} 种常见错误。",
  ],
  some_missed: [
    "No test was seen to catch {n} of the known mistakes. Choose more tests:",
    "有 {n} 种常见错误查不出来，请增加测试点：",
  ],
  catches: ["catches {n}", "能查出 {n} 种错误"],
  input: ["Input", "输入"],
  preview: ["Preview the statement", "预览题面"],
  picture: ["The statement's picture", "题面的插图"],
};
