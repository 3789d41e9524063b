// Simplified Chinese: the Play tab.

import { sizeText } from "../../state/squares.js";
import { clock } from "../units.js";

/** @type {typeof import("../en/play.js").default} */
const words = {
  hint: "提示",
  finish: "帮我走完",
  restart: "重来",
  onwardCounts: "显示各格的出口数",
  yourMove: "该你走了",
  illegalMove: "不能这样走",
  illegalMoveWhy: "马只能跳到有标记的方格。",
  replaying: "正在回放",
  hintIs: (square) => `试试 ${square}`,
  hintWhy: "这样走可以走遍全盘。",
  noTourLeft: "从这里已无法走遍全盘",
  seeTourTab: "原因见“周游路线”页。",
  resume: (size, step, isShared, isSolved) =>
    `继续${isShared ? "别人分享的" : "你的"} ${sizeText(size)} 棋局（第 ${step} 步${isSolved ? "，由程序走完" : ""}）`,
  savedGames: (count) => `已保存的其他棋局（${count}）`,
  goBackWhy: (step) => `退回到第 ${step} 步，就还能走遍全盘。`,
  goBackTo: (step) => `退回到第 ${step} 步`,
  undecided: "未能在限定时间内判定",
  stuck: "马已无路可走",
  stuckWhy: (steps, area) => `已走 ${steps} 格，共 ${area} 格。“提示”会告诉你该退回到哪一步。`,
  solved: "完成了",
  effort: (seconds, hints, days) =>
    [
      `用时 ${clock(seconds)}`,
      hints ? `用了 ${hints} 次提示` : "没用提示",
      days && `已连续 ${days} 天`,
    ]
      .filter(Boolean)
      .join(" · "),
  nextBoard: (size) => `下一局：${sizeText(size)}`,
  tryPuzzle: "试试谜题",
  gameDone: "已走遍全盘。可以回放、导出或分享。",
  gameLimit: (limit) => `“自己走”最大支持 ${limit}×${limit} 的棋盘。`,
};

export default words;
