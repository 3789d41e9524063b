// Simplified Chinese, in the terms of the algorithm textbooks.

import { areaOf, sizeText } from "../squares.js";
import { bytes, chessRange, rough } from "./units.js";

/** @param {import("../solver.js").Size} size */
const lines = (size) => (size.rows === 4 ? "行" : "列");
/** @param {import("../solver.js").Fault} fault */
const not = ({ text }) => (text ? `，不能是“${text}”。` : "。");
/** @param {string} square */
const at = (square) => (square ? `在 ${square}` : "不存在");

/** @type {typeof import("./en.js").en} */
export const zh = {
  languageTag: "zh-Hans",
  otherLanguage: "English",
  otherLanguageTag: "en",
  title: "马的周游路线",
  darkTheme: "深色主题",
  loadFailed: "求解器（WebAssembly）加载失败。请检查网络后刷新，或换用较新的浏览器。",
  loading: "正在加载…",
  storageBlocked: "浏览器禁止了本地存储，所做的选择在关闭页面后不会保留。",
  badParameter: (name) => `链接中的“${name}”无法识别，已忽略。`,

  inLink: "链接有误：",

  panel: "设置",
  views: "视图",
  tourTab: "周游路线",
  methodsTab: "算法",
  ownTab: "自己动手",
  method: "求解算法",
  divide: "分治法",
  backtrack: "回溯法",
  warnsdorff: "Warnsdorff 规则",
  race: "算法对比",
  activity: "内容",
  checkView: "检验路线",
  playView: "自己走一走",
  rows: "行数",
  cols: "列数",
  start: "起点",
  options: "选项",
  showPath: "显示路线",
  showNumbers: "显示步数",
  edgeLabels: "坐标标注",
  algebraicLabels: "代数记谱（a1）",
  numberLabels: "数字（从 0 起）",

  play: "播放",
  pause: "暂停",
  first: "第一步",
  back: "上一步",
  forward: "下一步",
  last: "最后一步",
  loop: "循环",
  scrubber: "进度",
  step: "步数",
  stage: "阶段",
  speed: "速度",
  perSecond: (speed) => `每秒 ${rough(speed)} 步`,
  atFullSpeed: "全速",
  secondsEach: (seconds) => `每阶段 ${rough(seconds)} 秒`,
  wholeTourIn: (seconds) => `${seconds} 秒走完`,
  stepOf: (step, last) => `第 ${step} 步，共 ${last} 步`,
  stepNumber: (step) => `第 ${step} 步`,
  home: (square) => `再跳回起点 ${square}`,
  closedTour: "周游回路",
  openTour: "不闭合路线",
  startMark: "起点",
  endMark: "终点",
  summary: (size, result, start) =>
    `${sizeText(size)} 棋盘${result ? `：${result}` : ""}${start ? `，起点 ${start}` : ""}`,

  zoomIn: "放大",
  zoomOut: "缩小",
  fit: "显示全盘",
  follow: "跟随马",
  boardKeys: "按回车后用方向键选格，再按回车确定，Esc 退出。+ 和 − 缩放，Shift 加方向键平移。",
  startHere: "设为起点",
  find: "跳转到方格",
  findHint: "行,列",
  legend: "颜色表示步数：视野内的方格由先到后。淡色的尚未走到。",
  stretched: "短边已拉宽显示。",

  onlyOpen: "此棋盘只有不闭合路线",
  noTourStatus: "没有周游路线",
  noTourFrom: (square) => `从 ${square} 出发没有周游路线`,
  noTourOn: (size) => `${sizeText(size)} 棋盘没有周游路线`,
  zoomForTint: "放大后可以看到绿色方格。",
  startsAreTinted: "从任一绿色方格出发都有周游路线。",
  startAt: (square) => `从 ${square} 出发`,
  trySize: (size) => `试试 ${sizeText(size)}`,
  noClosedTour: {
    singleSquare: () => "只有一个方格，马不必走就已走遍，但也无法跳回起点。",
    disconnected: () => "马无法到达某些方格。",
    oddArea: (size) =>
      `马每跳一步，所在方格的颜色就改变一次，所以回路中两种颜色的方格必须一样多。这里绿色的有 ${areaOf(size) / 2n + 1n} 格，其余的只有 ${areaOf(size) / 2n} 格。`,
    fourLines: (size) =>
      `绿色的外侧两${lines(size)}占一半方格，而马从那里只能跳到内侧，所以回路必须内外交替。但它同时还要黑白交替，于是外侧的方格只能走到一种颜色。`,
    searched: () => "这是穷举搜索的结论：所有走法都已试过，没有一条能闭合。",
  },
  noTour: {
    unreachable: (_, square) => `马从起点无论怎样跳，都到不了标有 ✕ 的 ${square}。`,
    boardSearched: () => "这是穷举搜索的结论：从每个起点出发的所有走法都已试过。",
    minorityColour: (size) =>
      `马每跳一步就换一种颜色。与四角同色的有 ${areaOf(size) / 2n + 1n} 格，另一色只有 ${areaOf(size) / 2n} 格，所以起点和终点都必须与四角同色。`,
    innerLine: (size) =>
      `外侧两${lines(size)}占一半方格，而马从那里只能跳到内侧，所以从内侧出发就必须始终内外交替。但它同时还要黑白交替，于是外侧的方格只能走到一种颜色。`,
    startSearched: () => "这是穷举搜索的结论：从这一格出发的所有走法都已试过。",
  },

  stageOf: (stage, last) => `第 ${stage} 阶段，共 ${last} 个阶段`,
  storyStart: (size) => `要求出 ${sizeText(size)} 棋盘上的周游路线，先把它分解为较小的子棋盘。`,
  storySplit: (level, parts) =>
    `第 ${level} 层分解：把仍然太大的棋盘分开，共得到 ${parts} 个子棋盘。`,
  storyBlocks: (blocks, allLoops) =>
    `这 ${blocks} 个子棋盘已经足够小，可以直接求出各自的${allLoops ? "回路" : "回路或路径"}。`,
  storyJoin: ({ cuts, links }) =>
    `在子棋盘的交界处，删去 ${cuts.length} 条红色虚线边，添上 ${links.length} 条粗线边。`,
  storyMerged: ({ children, loops, size }, others) =>
    `${children} ${loops ? "条回路" : "个部分"}合并成了 ${sizeText(size)} 棋盘上的一${loops ? "条回路" : "个部分"}${others > 0n ? `，本层其余 ${others} 处也这样合并` : ""}。`,
  storyEnd: (squares, closed) =>
    `得到走遍全部 ${squares} 格的${closed ? "周游回路" : "不闭合路线"}，只有最小的子棋盘用到了搜索。`,
  singleBlock: (size) => `${sizeText(size)} 无须分解`,
  singleBlockWhy: "它已经足够小，可以直接求解。需要分解的最小正方形棋盘是 12×12。",
  levels: "递归层数",
  blocks: "最小子棋盘数",
  joins: "合并次数",
  shapes: "实际构造的形状",
  costTitle: "复杂度分析",
  cost: [
    "n×n 的棋盘分成 4 个边长减半的子棋盘，合并时只改动常数条边：T(n) = 4T(n/2) + O(1)。解得 T(n) = O(n²)，即每格常数时间。",
    "而每一层只有少数几种不同的形状。每种形状只构造一次并共用，每层就只需常数时间，总共 O(log n)。",
  ],

  acceptOpen: "接受不闭合路线",
  heatMap: "热力图：试探越多，颜色越绿",
  strategies: {
    backtrack: "按固定顺序试探八个方向；无路可走时退回一步，再试下一个方向。",
    warnsdorff: "每次跳向出口最少的方格。棋盘上标出了各候选格的出口数。",
  },
  placements: "试探次数",
  backtracks: "回溯次数",
  depth: "深度",
  time: "用时",
  duration: (ms) =>
    ms < 1000 ? `${ms > 0 ? rough(ms) : "< 0.1"} 毫秒` : `${(ms / 1000).toFixed(1)} 秒`,
  depthOf: (depth, last) => `深度 ${depth}/${last}`,
  ready: "准备搜索",
  searching: "正在搜索…",
  stopped: "已停止",
  found: "已找到路线",
  foundWhy: "现在可以像其他路线一样播放。",
  gaveUp: (placements) => `试探 ${placements} 次后放弃`,
  gaveUpAfter: (time) => `${time}后放弃`,
  gaveUpWhy: "这并不说明无解：还有走法没有试过。",
  noTourExists: "不存在周游路线",
  noClosedTourExists: "不存在周游回路",
  exhaustedWhy: "从这个起点出发的所有走法都已试过。",
  tooLarge: "棋盘太大",
  flatOut: "全速运行",
  stop: "停止",
  keepGoing: "继续搜索",
  searchAgain: "重新搜索",
  searchOpen: "寻找不闭合路线",
  searchAnyway: "仍然搜索",
  racing: "正在对比…",
  raceOver: "对比结束",
  raceWhy: "各算法单独计时。棋盘超过 100×100 时不运行回溯法。",
  raceAgain: "再比一次",
  chart: "从角上出发求出完整回路的用时（横轴为棋盘边长，在本浏览器中实测）。✕ 表示放弃。",

  pasteLabel: "你的路线",
  pasteHint: "粘贴到这里，或拖入文件",
  longText: (length) => `已载入 ${length} 个字符，内容太长，不在此显示`,
  openFile: "打开文件",
  example: "看个例子",
  restoreText: "恢复原来的文本",
  sizeSetting: "棋盘大小",
  baseSetting: "起始编号",
  automatic: "自动识别",
  checkTitle: "你的路线正确吗？",
  checkHelp: "可以是步数矩阵、(行, 列) 坐标序列，或 a8 b6 这样的棋谱。格式和棋盘大小会自动识别。",
  unreadable: "无法读取",
  verdict: (outcome, size) =>
    `${{ closed: "周游回路", open: "不闭合路线", partial: "路线尚未走完", invalid: "路线有误" }[outcome]}，${sizeText(size)}`,
  outcomeWhy: (outcome, steps, area) =>
    outcome === "partial"
      ? `目前每一步都合法：已走 ${steps} 格，共 ${area} 格。`
      : `每格恰好经过一次，${outcome === "closed" ? "且终点可以" : "但终点不能"}一步跳回起点。`,
  flaws: {
    notAKnightsMove: (f) =>
      `从第 ${f.otherStep} 步 ${f.otherSquare} 到第 ${f.step} 步 ${f.square} 不是马步。`,
    squareTwice: (f) => `第 ${f.step} 步重复经过 ${f.square}：第 ${f.otherStep} 步已经走过。`,
    numberTwice: (f) => `数字 ${f.step} 出现了两次，分别在 ${f.square} 和 ${f.otherSquare}。`,
    numberMissing(f) {
      const twice =
        f.otherSquare && `${f.otherStep} 出现了两次，分别在 ${f.square} 和 ${f.otherSquare}`;
      const culprit = f.square && `，而 ${twice || `${f.square} 处的 ${f.otherStep} 过大`}`;
      return `缺少数字 ${f.step}${culprit}。`;
    },
    offBoard: (f) => `第 ${f.step} 步 ${f.square} 在棋盘之外。`,
    halvesDiffer: (f) =>
      `两部分不一致：第 ${f.step} 步在坐标序列中${at(f.square)}，在矩阵中${at(f.otherSquare)}。`,
  },
  magic: (row, col) => `这是半幻方路线：每行之和都是 ${row}，每列之和都是 ${col}。`,
  reading: ({ shape, base, hasLabels, skippedLines, sizeGuessed }) =>
    `识别为${
      {
        table: `从 ${base} 编号的步数矩阵`,
        flat: `不分行的步数矩阵，从 ${base} 编号`,
        pairs: `从 ${base} 起算的 (行, 列) 坐标序列`,
        algebraic: "代数记谱序列",
        indices: `方格编号序列（逐行从 ${base} 编号）`,
        textbook: `习题的输出文件：坐标序列和从 ${base} 编号的矩阵`,
        directions: " Parberry 方向数字",
        json: "本页面导出的 JSON",
        svg: "本页面导出的 SVG 图",
      }[shape]
    }${hasLabels ? "，带行列标号" : ""}${skippedLines ? `，略过了前后 ${skippedLines} 行文字` : ""}。${sizeGuessed ? "棋盘大小是推断的。" : ""}`,
  rival: (verdict, setting) => `换一种读法则是：${verdict}。可用“${setting}”指定。`,
  numbered: (number) => `原文编号 ${number}`,
  readThatWay: "改用这种读法",
  playOn: "从这里接着走",

  hint: "提示",
  finish: "帮我走完",
  undo: "撤销",
  redo: "重做",
  restart: "重新开始",
  onwardCounts: "显示各格的出口数",
  yourMove: "该你走了",
  firstMoveHelp: "选有标记的方格即跳过去；选其他方格则改从那里出发。",
  moveHelp: "每格恰好走一次。",
  illegalMove: "不能这样走",
  illegalMoveWhy: "马只能跳到有标记的方格。",
  replaying: "正在回放",
  thinking: "正在寻找路线…",
  hintIs: (square) => `试试 ${square}`,
  hintWhy: "这样走可以走遍全盘。",
  noTourLeft: "从这里已无法走遍全盘",
  seeTourTab: "原因见“周游路线”页。",
  resume: (size) => `继续上次的 ${sizeText(size)} 棋局`,
  goBackWhy: (step) => `从第 ${step} 步起仍然可以走遍全盘。`,
  goBackTo: (step) => `退回第 ${step} 步`,
  undecided: "未能在限定时间内判定",
  undecidedWhy: "搜索既没有找到路线，也没能证明无解。",
  stuck: "马已无路可走",
  stuckWhy: (steps, area) => `已走 ${steps} 格，共 ${area} 格。“提示”会告诉你该退回哪一步。`,
  gameDone: "已走遍全盘。可以回放、导出或分享。",
  gameLimit: (limit) => `手动走棋最大支持 ${limit}×${limit} 的棋盘。`,

  export: "导出与分享",
  format: "格式",
  formats: {
    png: "全盘图片（PNG）",
    pngView: "当前视图（PNG）",
    svg: "矢量图（SVG）",
    gif: "动画（GIF）",
    table: "步数矩阵（table）",
    textbook: "习题的输出文件（textbook）",
    plain: "经典程序的输出（plain）",
    pairs: "坐标序列（pairs）",
    algebraic: "代数记谱（algebraic）",
    csv: "电子表格（CSV）",
    json: "数据（JSON）",
  },
  download: "下载",
  copy: "复制",
  print: "打印",
  copyLink: "复制链接",
  exporting: "正在导出",
  cancel: "取消",
  cancelled: "已取消。",
  copied: "已复制。",
  linkCopied: "链接已复制。",
  linkLacksTour: "链接已复制，但其中不含这段文本，请一并发送。",
  copyBlocked: "浏览器禁止使用剪贴板，请改用“下载”。",
  copyLinkBlocked: (url) => `浏览器禁止使用剪贴板，请手动复制链接：${url}`,
  cannotCopyFilm: "动画无法放入剪贴板，请改用“下载”。",
  nothingToExport: "还没有完整的路线可供导出。",
  exportFailed: "浏览器未能生成该文件。",
  usePng: "任何棋盘都可以导出为 PNG 图片。",
  savedAs: (name, size) => `已保存为 ${name}（${bytes(size)}）。`,
  tooLargeToCopy: (size, limit) =>
    `内容约有 ${bytes(size)}，而复制的上限是 ${bytes(limit)}，请改用“下载”。`,
  tooLargeToExport: (size, limit, command) =>
    `内容约有 ${bytes(size)}，而页面导出的上限是 ${bytes(limit)}。可改存 PNG 图片，或用命令输出任意一段：${command}`,

  faults: {
    badSide: (f) => `边长须是 1 到 1,000,000,000 的整数${not(f)}`,
    badSize: (f) => `棋盘大小写作“行数x列数”，如 8x8${not(f)}`,
    badSquare: (f) => `方格写作“行,列”（如 2,3）或代数记谱（如 d6）${not(f)}`,
    offBoard: (f) =>
      `${f.text} 在棋盘之外：行号为 0 到 ${f.board.rows - 1}，列号为 0 到 ${f.board.cols - 1}${chessRange(f.board, "（a1 到 ", "）")}。`,
    badStep: (f) => `步数须是 1 到 ${f.last} 的整数${not(f)}`,
    tooManySquares: (f) => `共有 ${f.asked} 格，而此操作的上限是 ${f.limit} 格。`,
    tooLargeToSearch: (f) => `这种搜索最大支持 ${f.limit}×${f.limit} 的棋盘，分治法则不受此限。`,
    noTourFound: () => "其中既没有步数矩阵，也没有方格序列。",
    unknownEncoding: () => "该文件不是 UTF-8、UTF-16 或 GBK 编码的文本。",
    abridged: () => "部分数字被省略成了“...”，请完整输出。",
    unreadableFile: () => "浏览器无法打开该文件。",
    textTooLong: (f) =>
      `页面最多读取 ${f.mebibytes} MiB。更大的文件请用命令“knights-tour check”检验。`,
    strayText: (f) => `第 ${f.line} 行${f.text ? `的“${f.text}”` : "有些内容"}不属于路线。`,
    severalTours: (f) => `其中有 ${f.count} 条路线，请逐条检验。`,
    unevenRow: (f) =>
      `矩阵每行有 ${f.expected} 格，但文本第 ${f.line} 行中有一行是 ${f.found} 格。`,
    needsSize: (f) => `${f.cells} 个不分行的数字无法确定棋盘，请填写“棋盘大小”。`,
    wrongSize: (f) => `共有 ${f.cells} 格，而 ${sizeText(f.board)} 棋盘有 ${areaOf(f.board)} 格。`,
    wrongShape: (f) => `矩阵是 ${sizeText(f.found)} 的，而“棋盘大小”填的是 ${sizeText(f.board)}。`,
    enormous: (f) => `它需要 ${f.rows}×${f.cols} 的棋盘，远远超出这些内容所能填满的范围。`,
    newerVersion: (f) => `该文件的格式版本是 ${f.version}，本页面只能读取版本 1。`,
  },
};
