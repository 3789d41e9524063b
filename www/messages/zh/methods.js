// Simplified Chinese: the Methods tab.

import { rough } from "../units.js";

/** @type {(count: number, hasPath: boolean) => string} */
const loops = (count, hasPath) =>
  hasPath ? `1 条路径${count ? `和 ${count} 条回路` : ""}` : `${count} 条回路`;

/** @type {typeof import("../en/methods.js").default} */
const words = {
  mergeLimit: (limit) => `逐步演示最大支持 ${limit}×${limit} 的棋盘，更大的棋盘请看“周游路线”页。`,
  tooHardToShow: "这条路线求解耗时较长，无法逐步演示",
  loops,
  mergeCover: (count, hasPath) =>
    `利用二分图匹配，给每个方格配两条边${hasPath ? "，起点和终点各一条" : ""}，棋盘便被 ${loops(count, hasPath)}覆盖。`,
  mergeChanges: {
    merge: (withPath) =>
      `${withPath ? "路径和一条回路" : "两条回路"}在此相邻。把红色虚线边换成粗线边，它们就合成了一条。`,
    shake: (withPath) =>
      `已经没有${withPath ? "彼此相邻或与路径相邻" : "彼此相邻"}的回路。把红色虚线边换成粗线边，扰动一下。`,
    search: () => "合并无法继续，余下的由精确搜索完成。",
  },
  mergeEnd: (squares, closed) =>
    `得到走遍全部 ${squares} 格的${closed ? "周游回路" : "不闭合路线"}。`,

  stageOf: (stage, last) => `第 ${stage} 阶段，共 ${last} 个阶段`,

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
};

export default words;
