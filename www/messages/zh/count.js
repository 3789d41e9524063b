// Simplified Chinese: counting.

/** @type {typeof import("../en/count.js").default} */
const words = {
  whichTours: "统计范围",
  closedTours: "周游回路",
  allTours: "含不闭合路线",
  fromAnySquare: "翻看从各个方格出发的路线",
  counting: "正在计数…",
  findingTour: "正在查找这条路线…",
  closedCount: (count) => (count ? `共 ${count} 条周游回路` : "没有周游回路"),
  openCount: (count, end) =>
    `${count ? `共 ${count} 条` : "没有"}${end ? `终点为 ${end} 的` : ""}周游路线`,
  eachLoop: "每条回路只算一次，不区分起点和方向。",
  eachNumbering: "起点或方向不同就算不同的路线，无论能否闭合。",
  noneCloses: "这个棋盘没有周游回路，因此统计的是不闭合的路线。",
  onlyFromStart: "这些是从当前起点出发的路线；要看其余的，请勾选“翻看从各个方格出发的路线”。",
  fromStart: (count, start) =>
    count ? `其中 ${count} 条从 ${start} 出发。` : `其中没有从 ${start} 出发的。`,
  squaresShowStarts: "每格的数字是从该格出发的路线数。",
  quotedTitle: (title) => `${title}（引自文献）`,
  quoted: (source) => `此数字引自文献，并非在此算出。来源：${source}。`,
  cannotPage:
    "棋盘太大，本页无法按序号显示路线。按序号显示时，回路最大支持 6×8 的棋盘，不闭合路线最大支持 6×6。",

  tourNumber: "路线序号",
  tourRange: (last) => `1 到 ${last}`,
  badTourNumber: (last) => `路线序号必须是 1 到 ${last} 的整数。`,
  tourOf: (number, total) => `第 ${number} 条，共 ${total} 条`,
  firstTour: "第一条",
  previousTour: "上一条",
  nextTour: "下一条",
  randomTour: "随机一条",
  showStarts: "显示各格的路线数",
  countSmall: "统计 6×6",
  backToTour: "退出计数",

  cannotCount: "棋盘太大，无法计数",
  countLimits:
    "本页统计回路时，棋盘的行数或列数须不超过 6；统计不闭合路线时，棋盘最大为 6×6。自绘棋盘若细长或稀疏，还可以更大。",
  countRefusals: {
    tooLongToCount: (f) => `棋盘的行数或列数超过了 ${f.limit}。`,
    tooWideToCount: () => "计算量随行数、列数中较小的那个急剧增长。",
    frontierTooLarge: (f) => `计数时需要同时跟踪 ${f.squares} 个方格，而上限是 ${f.limit} 个。`,
    overBudget: (f) => `内存用量达到 ${f.mebibytes} MiB 的上限，计数已停止。`,
    outOfMemory: () => "浏览器无法提供更多内存，计数已停止。",
  },
};

export default words;
