// Simplified Chinese: the Check tab.

import { areaOf, sizeText } from "../../state/squares.js";
import page from "./page.js";

/** @param {string} square */
const at = (square) => (square ? `在 ${square}` : "不存在");

/** @type {typeof import("../en/check.js").default} */
const words = {
  pasteLabel: "你的路线",
  pasteHint: "粘贴到这里，或拖入文件",
  longText: (length) => `共 ${length} 个字符，太长，不显示`,
  openFile: "打开文件",
  example: "看个例子",
  tourAmong: (number, count) => `第 ${number} 条（共 ${count} 条）：`,
  severalJudged: (count, flawed) =>
    flawed
      ? `文本中有 ${count} 条路线，其中 ${flawed} 条不完整或有错。`
      : `文本中有 ${count} 条路线，全部正确。`,
  tourBefore: "上一条",
  tourAfter: "下一条",
  restoreText: "恢复原来的文本",
  sizeSetting: "棋盘大小",
  baseSetting: "起始编号",
  holesSetting: "把未填步数的方格当作空洞",
  automatic: "自动识别",
  forgetSize: "清空“棋盘大小”",
  useDrawing: "按我绘制的棋盘检验",
  judgedOnDrawing: "这是按你绘制的棋盘检验的。",
  notOfDrawing: (size) => `它的大小与你绘制的棋盘（${sizeText(size)}）不符。`,
  useOwnBoard: "不按绘制的棋盘检验",
  noText: "还没有可检验的文本",
  readingText: "正在读取…",
  notKept: "未能恢复你的文本",
  notKeptWhy: "浏览器没有足够的空间在刷新后保留它，请重新打开或粘贴。",
  textTooLong: (mebibytes) =>
    `页面最多读取 ${mebibytes} MiB。更大的文件请用命令“knights-tour check”检验。`,
  unreadable: "无法读取",
  numbered: (number) => `原文编号 ${number}`,
  readThatWay: "改用这种读法",
  readWithHoles: "按有空洞来读",
  readWithoutHoles: "按无空洞来读",
  holesAssumed: "已把未填步数的方格当作空洞。",
  showJoin: "看看回路怎样合并",
  stepsRead: (count) => `共读到 ${count} 步`,
  playOn: (step) => `从第 ${step} 步接着走`,

  outcome: (outcome, steps, total) =>
    outcome === "partial"
      ? `目前每一步都合法：已走 ${steps} 格，共 ${total} 格。`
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
    onHole: (f) => `第 ${f.step} 步 ${f.square} 落在空洞上。`,
    halvesDiffer: (f) =>
      `两部分不一致：第 ${f.step} 步在坐标序列中${at(f.square)}，在矩阵中${at(f.otherSquare)}。`,
  },
  flawAt: (line, quoted) =>
    quoted ? `见文本第 ${line} 行：“${quoted}”` : `已在文本第 ${line} 行用红色标出。`,
  sizeDecided: (size) => `“棋盘大小”填的是 ${size}，这个结论是由它决定的。`,
  howRead: ({ layout, base, hasLabels, sizeGuessed }, holes, first, last) =>
    `文本第 ${first === last ? first : `${first} 至 ${last}`} 行识别为${
      {
        table: `从 ${base} 编号的步数矩阵`,
        flat: `不分行的步数矩阵，从 ${base} 编号`,
        pairs: `从 ${base} 起算的 (行, 列) 坐标序列`,
        algebraic: "棋谱坐标序列",
        indices: `方格编号序列（逐行从 ${base} 编号）`,
        textbook: `坐标序列和从 ${base} 编号的矩阵`,
        directions: " Parberry 方向数字",
        json: "本页面导出的 JSON",
        svg: "本页面导出的 SVG 图",
      }[layout]
    }${hasLabels ? "，带行列标号" : ""}${holes ? `，有 ${holes} 个空洞` : ""}。${sizeGuessed ? "棋盘大小是推断的。" : ""}`,
  remarks: {
    semiMagic: (f) => `这是半幻方路线：每行之和都是 ${f.row}，每列之和都是 ${f.col}。`,
    axesSwapped: () => "行和列是对调的：坐标序列先写列，后写行。",
    rowsFromBottom: () => "坐标序列的行号从下往上数，矩阵则从上往下。",
    moveNumberSkips: (f) => `文本第 ${f.line} 行的步序号是 ${f.found}，按顺序应为 ${f.expected}。`,
    sizeContradicted: (f) => `文本中写的是 ${sizeText(f.stated)}，与路线的实际大小不符。`,
    squareLeftOut: (f) => `文本第 ${f.line} 行的 ${f.square} 被文字隔开，没有算作一步。`,
    otherReading: (f) =>
      `换一种读法则是：${page.verdict(f.outcome, f.board)}。可用“${f.base === undefined ? "棋盘大小" : "起始编号"}”指定。`,
    withHoles: (f) =>
      `若把 ${f.count} 个未填步数的方格当作空洞，结论则是：${page.verdict(f.outcome, f.board)}。`,
    loop: (f) =>
      `第 ${f.first} 至 ${f.last} 步自成一条 ${f.last - f.first + 1} 格的回路，没有走遍整个棋盘。`,
    moreLoops: (f) => `另外还有 ${f.count} 条回路。`,
    joinMissing: () => "分治法漏掉合并这一步时，就会留下这样的回路。",
    startTwice: (f) =>
      f.last
        ? `起点 ${f.square} 出现了两次：文本第 ${f.line} 行的那次算作跳回起点。`
        : `起点 ${f.square} 出现了两次，路线从文本第 ${f.line} 行读起。`,
  },
  whyUnreadable: {
    noTourFound: () => "其中既没有步数矩阵，也没有方格序列。",
    notUtf8: () => "其中的数字无法解码，请把文件另存为 UTF-8 编码。",
    tooManyNumbers: () => "其中有数百万个数字，但位数太少，不可能是这么长一条路线的步数或坐标。",
    fewMoves: (f) => `从文本第 ${f.place.line} 行起的数字，无论怎样读都几乎构不成马步。`,
    abridged: (f) => `文本第 ${f.place.line} 行的部分数字被省略成了“...”，请完整输出。`,
    strayText: (f) => `文本第 ${f.place.line} 行的“${f.place.text}”不属于路线。`,
    severalTours: () => "其中有多条路线，但无法分清。请用空行把它们隔开。",
    unevenRow: (f) => `矩阵每行有 ${f.expected} 格，但文本第 ${f.place.line} 行有 ${f.found} 格。`,
    needsSize: (f) => `${f.cells} 个不分行的数字无法确定棋盘，请填写“棋盘大小”。`,
    wrongCount: (f) =>
      `共有 ${f.cells} 格，而“棋盘大小”填的 ${sizeText(f.board)} 有 ${areaOf(f.board)} 格。`,
    wrongSize: (f) => `矩阵是 ${sizeText(f.found)} 的，而“棋盘大小”填的是 ${sizeText(f.board)}。`,
    enormous: (f) =>
      `文本第 ${f.place.line} 行的“${f.place.text}”所需的棋盘，远远超出这些内容所能填满的范围。`,
    damaged: (f) => `文件在第 ${f.place.line} 行处被截断或已损坏。`,
    badHoles: () => "空洞在棋盘之外或占满了棋盘，或者棋盘太大，不能带空洞。",
    newerVersion: (f) => `该文件的格式版本是 ${f.version}，比本页面更新。`,
  },
};

export default words;
