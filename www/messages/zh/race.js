// Simplified Chinese: the race.

import { sizeText } from "../../state/squares.js";
import { rough } from "../units.js";

/** @param {number} ratio */
const asLong = (ratio) => (ratio < 1.05 ? "与第一名相当" : `是第一名的 ${rough(ratio)} 倍`);

/** @type {typeof import("../en/race.js").default} */
const words = {
  readyToRace: "准备对比",
  startRace: "开始对比",
  racing: "正在对比…",
  raceOver: "对比结束",
  measuring: (percent) => `正在为图表测量数据… ${percent}%`,
  raceAgain: "再比一次",
  timeToBuild: "构造用时",

  sentences: (sentences) => sentences.join(""),
  winner: (name, time) => `${name}第一，用时 ${time}。`,
  runnerUp: (name, place, ratio) => `${name}第${place === 2 ? "二" : "三"}，用时${asLong(ratio)}。`,
  tie: (names, place) =>
    `${names.length > 2 ? "三种算法" : names.join("与")}并列第${place === 1 ? "一" : "二"}：差距在计时的波动范围之内。`,
  stillBehind: (name, ratio) => `${name}尚无结果，用时已${asLong(ratio)}。`,
  retired: (name) => `${name}已放弃。`,
  noWinner: "各算法都没有得出结果。",
  notDivided: (size) => `${sizeText(size)} 太小，无须分解`,
  notDividedWhy: "分治法把它当作一整块来求解。换一个大棋盘，才看得出分治的优势。",

  howTimed:
    "各算法回答同一个问题，计时到给出完整答案为止；不超过一百万格的路线还要全部写出。用时很短的，就重复多次，直到浏览器的时钟能够测准。用时之差若小于重复测量的波动，或不足 30%，就算作并列。",
  howCharted:
    "图表是在另外一些棋盘上寻找回路的结果。在限定的试探次数内，回溯法从 3×10 的每个起点出发都能走完，在 6×8 和 8×8 上却只有一两个起点能走完；Warnsdorff 规则则全部能走完。试探次数图中的折线，连接的是各棋盘上最容易的起点。",
  timeChart: "用时与正方形棋盘边长的关系（从右上角出发）",
  placementChart: "从各个起点出发所需的试探次数",
  gaveUpRow: "放弃",
  crossKey: (budget) => `✕\u00a0试探 ${budget} 次仍未找到（旁边的数字是起点个数）`,
  fromStarts: (counts, starts) =>
    `${starts} 个起点中有 ${counts.length} 个走完${counts.length > 0 ? `，试探 ${Math.min(...counts)} 至 ${Math.max(...counts)} 次` : ""}`,

  tableFile: "对比结果表（CSV）",
  chartFile: (format) => `图表（${format}）`,
  pointsFile: "图表的数据（CSV）",
};

export default words;
