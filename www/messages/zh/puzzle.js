// Simplified Chinese: puzzles.

import { sizeText } from "../../state/squares.js";

/** @type {typeof import("../en/puzzle.js").default} */
const words = {
  puzzleLevels: { easy: "简单", medium: "中等", hard: "困难" },
  puzzleTitle: (size, level, day) => `${level ?? "谜题"} ${sizeText(size)}${day ? `，${day}` : ""}`,
  squaresLeft: (count) => `还差 ${count} 格`,
  howAKnightMoves: (next, from) =>
    `马走“日”字：直走两格，再横走一格。按顺序给每格填上数字：从 ${from} 跳一步，点一个圆点填上 ${next}。`,
  writeNext: (next, from) =>
    `${next} 该填在哪里？它与 ${from} 相隔一跳。也可以点别的数字，从那里接着填。`,
  writeAnywhere: (next) => `请选一格填上 ${next}。`,
  nothingNext: (step) => `${step} 的前后都不缺数字。请点别的数字，从那里接着填。`,
  clash: (step, square, other) => `${step} 不能填在 ${square}：马从 ${other} 跳不到这一格。`,
  thinking: "正在思考…",
  allRight: "到目前为止都填对了。",
  wrongNumbers: (steps) =>
    steps.length > 1 ? `这 ${steps.length} 个红色数字填错了。` : `红色的 ${steps[0]} 填错了。`,
  hints: {
    between: (step, square) => [
      `看看 ${step - 1} 和 ${step + 1}：${step} 能填在哪里？`,
      `从 ${step - 1} 和 ${step + 1} 都能跳到的空格只有 ${square}，所以它是 ${step}。`,
    ],
    onlyMove: (step, square, from) => [
      `看看 ${from}：从它能跳到哪些空格？`,
      `从 ${from} 能跳到的空格只有 ${square}，所以它是 ${step}。`,
    ],
    everyWay: (step, square, from, to) => [
      `找找从 ${from} 跳 ${to - from} 步到 ${to} 的走法。`,
      `从 ${from} 经空格走到 ${to}，无论怎样走，${step} 都在 ${square}。`,
    ],
    twoWays: (step, square, from) => [
      `看看 ${square}：马能从哪里进出？`,
      `进出 ${square} 只有两条路，两条都要走。其中一条通向 ${from}，而 ${from} 的前后只缺 ${step}。`,
    ],
    onlyNumber: (step, square, from, to) => [
      `看看 ${square}：还没填的数字里，哪些到得了这一格？`,
      `只有从 ${from} 到 ${to} 的这一段能经过 ${square}，正好是 ${step}；其他各段都到不了。`,
    ],
    searched: (step, square) => [
      `这里用不上简单的推理。看看 ${square}。`,
      `搜索到的一个答案里，${step} 在 ${square}。`,
    ],
  },
  goUp: "顺填",
  goDown: "倒填",
  erase: "擦除",
  checkNumbers: "检查",
  tellMe: "详解",
  writeHinted: "填上",
  eraseWrong: "擦错",
  missingNumbers: "还没填的数字：选一个来填",
  nextPuzzle: "下一题",
  showAnswer: "看答案",
  playPuzzle: "自己做这道题",
  solvePuzzle: "求解",
  isPuzzleWhy: (count) => `表中给定了 ${count} 步，其余各步有待填出。`,
  asATour: "若当作完整的路线来读：",
  answers: {
    one: "符合给定数字的路线恰好有一条。",
    several: "符合给定数字的路线不止一条。",
    gaveUp: "搜索已放弃，还不能确定有几条路线符合给定的数字。",
  },
  noAnswer: "没有符合给定数字的路线。",
  conflicts: {
    tooFar: ({ from, to, moves }) => `${from} 和 ${to} 离得太远：马至少要跳 ${moves} 步。`,
    wrongColour: ({ from, to }) =>
      `马每跳一步都换一次颜色，所以 ${from} 和 ${to} 所在方格的颜色必须${(to - from) % 2 ? "不同" : "相同"}。`,
    noWay: ({ from, to }) => `从 ${from} 经空格走到 ${to}，没有步数正好的走法。`,
    colours: () => "马每跳一步都换一次颜色，而其中一种颜色的方格不够用。",
    searched: () => "所有可能都已试过。",
  },
  strandedSquare: (square) => `还没填的数字都到不了 ${square}。`,

  puzzleSize: "大小",
  level: "难度",
  myDrawing: "我画的棋盘",
  drawingHasNoTour: "这个棋盘没有周游路线，可以在“周游路线”页自动修整。",
  newPuzzle: "出新题",
  todaysPuzzle: "今日谜题",
  howToPlayTitle: "玩法",
  howToPlay: [
    "相邻的两个数正好相隔马的一跳。答案只有一个，不用猜也能推出来。",
    "先点一个数字，再点空格，就能从它接着填；再点它一次则换个方向。拿不准时，先从别的数字填起。",
    "用键盘：在棋盘上按回车，用方向键选格，再按回车确定。直接输入数字可指定下一个要填的数。Delete 擦除，H 提示。",
  ],
  worksheet: "练习纸",
  puzzlesAPage: "每页题数",
  worksheetWhat:
    "第一题是棋盘上的这道，其余各题与它同类。要换大小或难度，请先按“出新题”。答案另起一页。",
  printWorksheet: "打印练习纸",
  worksheetTitle: "马的周游",
  worksheetName: "姓名",
  worksheetRule: [
    "马走“日”字：直走两格，再横走一格，如左图。",
    "请在每个空格里填上缺少的数字，",
    "使相邻的两个数正好相隔马的一跳。",
    "窍门：先找只剩一格可填的数字。",
  ],
  worksheetHoles: "马可以跳过黑色的格子，但不能落在上面。",
  worksheetAnswers: "答案",
  answerRemarks: { one: "", several: "：答案之一", none: "：无解", gaveUp: "：尚未判定" },
  puzzleFile: "谜题表格（文本）",
};

export default words;
