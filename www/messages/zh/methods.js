// Simplified Chinese: the Methods tab.

import { sizeText } from "../../state/squares.js";
import { rough } from "../units.js";

/** @type {(count: number, hasPath: boolean) => string} */
const loops = (count, hasPath) =>
  hasPath ? `1 条路径${count ? `和 ${count} 条回路` : ""}` : `${count} 条回路`;

/** @type {typeof import("../en/methods.js").default} */
const words = {
  needsRectangle: "分治法只适用于完整的矩形棋盘",
  needsRectangleWhy: "带空洞或指定终点的棋盘用回路合并法求解。",
  mergeLimit: (limit) => `逐步演示最大支持 ${limit}×${limit} 的棋盘，更大的请看“周游路线”页。`,
  tooHardToShow: "这条路线求解耗时较长，无法逐步演示",
  loops,
  mergeCover: (count, hasPath) =>
    `用二分图匹配给每个方格配两条边${hasPath ? "，起点和终点各一条" : ""}，棋盘便被 ${loops(count, hasPath)}覆盖。`,
  mergeChanges: {
    merge: "两条回路在此相邻。把红色虚线边换成粗线边，它们就合成了一条。",
    shake: "没有相邻的回路了。把红色虚线边换成粗线边，扰动一下。",
    search: "合并无法继续，余下的由精确搜索完成。",
  },
  mergeEnd: (squares, closed) =>
    `得到走遍全部 ${squares} 格的${closed ? "周游回路" : "不闭合路线"}。`,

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
  blocks: "最小子棋盘",
  joins: "合并次数",
  pieces: "不同子棋盘",
  costTitle: "复杂度分析",
  cost: [
    "n×n 的棋盘分成 4 个边长减半的子棋盘，合并时只改动常数条边：T(n) = 4T(n/2) + O(1)。解得 T(n) = O(n²)，即每格常数时间。",
    "而每一层只有少数几种不同的子棋盘。每种只构造一次并共用，每层就只需常数时间，总共 O(log n)。",
  ],

  heatMap: "热力图：试探越多，颜色越绿",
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
  gaveUp: (placements) => `试探 ${placements} 次后放弃`,
  gaveUpAfter: (time) => `${time}后放弃`,
  searchEnds: {
    found: "现在可以像其他路线一样播放。",
    gaveUp: "这并不说明无解：还有走法没有试过。",
    exhausted: "从这个起点出发的所有走法都已试过。",
  },
  fullSpeed: "全速运行",
  stop: "停止",
  keepGoing: "继续搜索",
  searchAgain: "重新搜索",
  searchAnyway: "仍然搜索",
  readyToRace: "准备对比",
  startRace: "开始对比",
  racing: "正在对比…",
  raceOver: "对比结束",
  raceAgain: "再比一次",
  chart:
    "在正方形棋盘上从角出发求出完整回路的用时（横轴为棋盘边长，在本浏览器中实测）。✕ 表示放弃。",
};

export default words;
