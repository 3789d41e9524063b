// Simplified Chinese: backtracking and Warnsdorff's rule.

import { magnitude, timeSpan } from "../magnitude.js";
import { rough } from "../units.js";

const UNITS = ["秒", "分钟", "小时", "天", "年"];
const STATES = {
  off: "棋盘之外",
  hole: "空洞",
  taken: "已占用",
  kept: "终点，留到最后",
  tried: "已试过",
  free: "空闲",
};
/** The same, as the end of a sentence. */
const PREDICATES = { ...STATES, off: "在棋盘之外", hole: "是空洞", kept: "是终点，要留到最后" };

/** @type {typeof import("../en/search.js").default.lesson} */
const lesson = {
  placement: "试探序号",
  scrubber: "搜索进度，从 0 到 10 亿次试探",
  badPlacement: "试探序号是从 0 开始的整数，最多 18 位。",
  goingTo: (placement) => `正在前往第 ${placement} 次试探…`,
  backToSearch: "回到搜索",
  playTour: "播放路线",

  program: "程序",
  stepBy: "单步方式",
  byPlacement: "逐次试探",
  byLine: "逐行执行",
  linesPerSecond: (speed) => `${rough(speed)} 行/秒`,
  copy: "复制",
  copyBlocked: "浏览器不允许复制。",
  cases: ["1. 已走满，且能跳回起点", "2. 深入一层", "3. 无路可走：清除并返回"],
  openCase: "1. 已走满：找到路线",
  stack: "调用栈",
  trying: (i, name) => `i=${i} 方向 ${name}`,
  inOrder: "按顺序试探各方向：",
  next: "下一个",
  moves: "八个方向",
  states: STATES,
  says: {
    fullSpeed: "太快了，看不清。停下来就能看到执行到哪里。",
    place: (step, square) => `新的一层调用把步序号 ${step} 写入 ${square}。`,
    notFull: (step, last) => `这是第 ${step} 步，共需 ${last} 步，棋盘还没有走满。`,
    full: "棋盘已走满，判断成立。",
    notHome: "棋盘已走满，但从这里不能一步跳回起点。",
    done: "找到了！这层调用返回 true，栈中各层也依次返回 true。",
    falseTour: "它返回了 true，可是从这里并不能一步跳回起点。",
    notStuck: "没有方格被困住，继续搜索。",
    try: (i, { name, row, col, state, step }) =>
      `i = ${i}：方向 ${name} 指向 (${row},${col})，该位置${state === "taken" ? `已被第 ${step} 步占用` : PREDICATES[state]}。`,
    deeper: ({ row, col }, step) => `深入一层：本层等待 tour(${row}, ${col}, ${step}) 的结果。`,
    clear: (square) => `无路可走：从 ${square} 往哪个方向都走不通，清除这一格。`,
    fail: (square) => `返回 false。${square} 上的那层调用接着试下一个方向。`,
    exhausted: "最外层调用返回 false：这样的路线不存在。",
  },

  checking: "还能走完吗？",
  hopeful: "还能走完",
  hopefulWhy:
    "当前路径可以延伸成一条周游路线。搜索本身并不知道这一点，那条路线是用回路合并法找到的。",
  undecided: "也许还能走完",
  lostAt: (step, isFirst) => `${isFirst ? "" : "最迟"}在第 ${step} 步就走错了`,
  lostMark: "走错",
  cutOffBy: (steps) =>
    steps.length < 2
      ? "起点已没有空闲的邻格，马再也回不去了。"
      : `第 ${steps.join("、")} 步占用了起点${steps.length === 2 ? "仅有的两个" : "所有的"}邻格，马再也回不去了。`,
  leftAfter: (step) => `把走完第 ${step} 步后剩下的方格看作一个棋盘，以这一步为起点。`,
  atOnce: "搜索会立即从这一步退回。",
  estimating: "正在估算退回到这一步需要多久…",
  estimate(placementsPower, secondsPower) {
    const span = timeSpan(secondsPower);
    const time = span ? `约需 ${span.amount} ${UNITS[span.unit]}` : "不到 1 秒";
    return `退回到这一步大约要试探 ${magnitude(placementsPower)} 次，全速运行${time}。这只是估计值，用 Knuth 的随机探测法得出。`;
  },
  hopeless: "继续搜索也无济于事：它早就走错了，需要改进算法。",

  tree: "搜索树",
  settled: (steps, placements) =>
    `试探 ${placements} 次之后，${steps > 1 ? `第 1 至 ${steps} 步` : "只有第 1 步"}（阴影部分）从未被撤回。只有某一步之下的走法全部失败，这一步才会改变。`,
  treeKey: {
    failed: "已失败的分支",
    path: "当前路径（按步序号）",
    waiting: "尚未尝试的分支",
    bars: "该步之下的试探次数",
  },
  treeColumns: ["步序号", "方格", "分支", "其下试探次数"],
  branchOf: (branch, branches) => `${branch}/${branches}`,

  cures: "改进：调整顺序与剪枝",
  showCures: "试试改进办法",
  orderWhy:
    "换一种顺序，要试的路径还是那些，只是先后不同，快慢全凭运气。各方向的编号保持不变，标在马的周围。",
  order: "方向的顺序",
  pruneWhy:
    "剪枝：一旦有空闲的方格被困住，或回起点的路被切断，就立即回溯。找到的路线不变，试探次数只会更少或相同。",
  prune: "剪枝",
  trialColumns: ["点击观看", "找到路线所需的试探次数"],
  trial: (order, prune) => `${order}${prune ? "，剪枝" : ""}`,
  noneIn: (placements) => `试完 ${placements} 次，无解`,
  cutOff: "起点已没有空闲的邻格，马不可能再回去。",
  cutOffMark: "被切断",
  stranded: (square, ways) => `${square} 被困住了：${ways ? "进得去，却出不来" : "已经无法到达"}。`,
  strandedMark: "被困",

  bounds: "nearStart 为什么要检查越界？",
  boundsTry: "不做检查的程序看上去也能运行。去掉检查，试试从 (1,5) 出发的 6×6 棋盘：",
  boundsWhy: [
    "C++ 把数组各行首尾相接地存放，所以 board[r][-1] 其实是上一行的最后一个元素。在 100×100 的数组里，它是一个没用到的 0。第一行之上则是数组之前的内存：这是未定义行为，只因那里很少恰好是 1，才通常不出错。",
    "如果每行较窄，就会读到棋盘上的另一格；那一格若恰是起点，假回路就被当成了答案。这里只是模拟，不会真的越界。",
  ],
  tryWidth: (width) => `行宽 ${width}`,
  leaveOut: "去掉越界检查",
  width: "数组的行宽",
  badWidth: (least, most) => `行宽须是 ${least} 到 ${most} 之间的整数。`,
  reads: "在马当前的位置，这个判断会读取棋盘之外的这些元素：",
  noReads: "在马当前的位置，八个元素都在棋盘之内。",
  readColumns: ["想读的是", "实际读到"],
  read(cell, step) {
    if (!("square" in cell)) return `数组之${cell.kind === "before" ? "前" : "后"}的内存`;
    const name = `board[${cell.square.row}][${cell.square.col}]`;
    if (cell.kind === "unused") return `${name}，没用到的 0`;
    return `${name}，值为 ${step}${step === 1 ? "：正是起点！" : ""}`;
  },
  falseTour: "假回路",
  falseTourWhy: (end, start, placements) =>
    `试探 ${placements} 次后停在 ${end}，而从这里不能一步跳到 ${start}。程序读取棋盘左右两侧之外的元素时，绕到了另一行，恰好读到起点的 1。`,
  putBack: "恢复越界检查",

  goesTo: (square) => `下一步：${square}`,
  fewest: (count, isTie) =>
    `它的出口数最少，为 ${count}。${isTie ? "并列时选离中心最远的方格，再并列则按方向的顺序。" : ""}`,
  plusHome: (square, onward) =>
    `${square} 能跳到 ${onward} 个空闲的方格，却计为 ${onward} + 1 = ${onward + 1}：回路还可以从这里跳回起点。`,
  plusEnd: (square, onward) => `${square} 计为 ${onward} + 1，因为终点不需要出口。`,
  backsUp: "需要回溯",
  allFailed: "从这一格出发的走法都已失败。",
  noFreeMove: "从这一格已无处可跳。",
};

export default { lesson };
