// Simplified Chinese: why there is no tour, and why a request is refused.

import { areaOf } from "../../state/squares.js";
import { chessRange } from "../units.js";

/** @param {import("../../../lib/solver.js").Size} size */
const lines = (size) => (size.rows === 4 ? "行" : "列");
/** @param {{ text: string }} refusal */
const not = ({ text }) => (text ? `，不能是“${text}”。` : "。");

/** @type {typeof import("../en/reasons.js").default} */
const words = {
  failed: "失败。",
  workFailed: "计算未能完成，可能是网络断开或内存不足。",
  noClosedTour: {
    singleSquare: () => "只有一个方格，马不必走就已走遍，但也无法跳回起点。",
    disconnected: () => "马无法到达某些方格。",
    oddArea: (size) =>
      `马每跳一步，所在方格的颜色就改变一次，所以回路中两种颜色的方格必须一样多。这里绿色的有 ${areaOf(size) / 2n + 1n} 格，其余的只有 ${areaOf(size) / 2n} 格。`,
    fourLines: (size) =>
      `绿色的外侧两${lines(size)}占一半方格，而马从那里只能跳到内侧，所以回路必须内外交替。但马每跳一步还要在深浅两色之间交替，于是外侧的方格中，它只能走到其中一种颜色的。`,
    searched: () => "这是穷举搜索的结论：所有走法都已试过，没有一条能闭合。",
  },
  noTour: {
    unreachable: (_, square) => `马从起点无论怎样跳，都到不了标有 ✕ 的 ${square}。`,
    boardSearched: () => "这是穷举搜索的结论：从每个起点出发的所有走法都已试过。",
    minorityColour: (size) =>
      `马每跳一步就换一种颜色。与四角同色的有 ${areaOf(size) / 2n + 1n} 格，另一色只有 ${areaOf(size) / 2n} 格，所以起点和终点都必须与四角同色。`,
    innerLine: (size) =>
      `外侧两${lines(size)}占一半方格，而马从那里只能跳到内侧，所以从内侧出发就必须始终内外交替。但马每跳一步还要在深浅两色之间交替，于是外侧的方格中，它只能走到其中一种颜色的。`,
    startSearched: () => "这是穷举搜索的结论：从这一格出发的所有走法都已试过。",
  },
  proofs: {
    colours({ light, dark, least, most }) {
      const colour = least + most > 0 ? "绿色" : "未着色";
      const rule =
        least !== most
          ? `从${colour}方格出发时，两种方格必须一样多，或${colour}的多一格`
          : least
            ? `起点和终点都是${colour}方格时，${colour}的必须恰好多一格`
            : "两种方格必须一样多";
      return `两种颜色不平衡。马每跳一步就换一种颜色，所以${rule}。这里绿色的有 ${light} 格，未着色的有 ${dark} 格。`;
    },
    parts: ({ squares, others }) =>
      `棋盘不连通：马无法从红色的 ${squares.length / 2} 格跳到其余 ${others} 格。`,
    searched: () => "所有可能都已搜索过，没有一种能构成路线。",
  },
  tooFewMoves(proof, { hasStart, hasEnd, isEndGiven }) {
    const { needed, available, endsOnOtherColour } = proof;
    const [red, amber] = [proof.squares.length / 2, proof.neighbours.length / 2];
    const ends = [hasStart && "是起点", hasEnd && `${isEndGiven ? "是" : "可以是"}终点`]
      .filter(Boolean)
      .map((role) => `${red > 1 ? "其中一格" : "它"}${role}`)
      .join("，");
    const why = ends ? `（${ends}，不必一进一出）` : red > 1 ? "（每格一进一出）" : "";
    const most = red > 1 ? "每个邻格（一步可达的方格）最多提供两次，" : "而";
    const end = endsOnOtherColour ? "终点必须是另一种颜色，不会在红色方格之中。" : "";
    return `红色的 ${red} 格共需跳进、跳出 ${needed} 次${why}。${most}黄色的 ${amber} 个邻格只能提供 ${available} 次。${end}`;
  },
  refusals: {
    badSide: (f) => `行数和列数须是 1 到 1,000,000,000 的整数${not(f)}`,
    badSize: (f) => `棋盘大小写作“行数x列数”，如 8x8${not(f)}`,
    badSquare: (f) => `方格写作“行,列”（如 2,3）或棋谱坐标（如 d6）${not(f)}`,
    twoSquares: (f) => `“${f.text}”指的是两个不同的方格。`,
    offBoard: (f) =>
      `${f.text} 在棋盘之外：行号为 0 到 ${f.board.rows - 1}，列号为 0 到 ${f.board.cols - 1}${chessRange(f.board, "（a1 到 ", "）")}。`,
    badStep: (f) => `当前步须是 1 到 ${f.last} 的整数${not(f)}`,
    tooLargeToDraw: (f) => `带空洞或指定终点的棋盘最大为 ${f.limit}×${f.limit}。`,
    tooLargeForPattern: (f) => `图案最大支持 ${f.limit}×${f.limit} 的棋盘。`,
    tooLargeForPuzzle: (f) => `谜题最多 ${f.limit} 格。`,
    stepTwice: (f) => `数字 ${f.step} 出现了两次。`,
    noSquares: () => "这样就一个方格也不剩了。",
    startOnHole: () => "这一格是空洞。",
    endOnHole: () => "这一格是空洞。",
    endIsStart: () => "起点和终点不能相同。要回到起点，不指定终点即可。",
    badSeed: (f) => `随机种子须是最多 19 位的非负整数${not(f)}`,
    badOrder: (f) => `顺序须由数字 1 到 8 组成，每个恰好一次${not(f)}`,
    noQuarterTurn: (f) =>
      `这样的回路每走 ${areaOf(f.board) / 4n} 步就相当于旋转 90°。旋转 90° 会把浅色格转到深色格上，而从浅色格到深色格要走奇数步，可是 ${areaOf(f.board) / 4n} 是偶数。`,
    symmetryNotOffered: () =>
      "对称回路只适用于 6×6 及以上、边长为偶数的正方形棋盘，且不能有空洞或指定终点。这并不表示这个棋盘上不存在对称的路线。",
    unclearMarks: (f) =>
      `无法确定 ${[...f.marks].join(" ")} 中哪些表示空洞。请用 # 表示空洞，S 表示起点，另一种符号表示方格。`,
    onlyHoles: () => "文件中只有 # 和空白字符，而两者都表示空洞。",
    secondEnd: (f) => `第 ${f.line} 行出现了第二个 ${f.mark}。`,
    notARow: (f) => `第 ${f.line} 行“${f.text}”不是一行方格。`,
    emptyRow: (f) => `第 ${f.line} 行是空行。请删去它，或用 # 写出这一行空洞。`,
    longField: (f) => `每个方格只能用一个字符表示，而第 ${f.line} 行有“${f.text}”。`,
    unevenSpacing: (f) => `第 ${f.line} 行的间距不均，无法确定各列。`,
    notText: () => "这不是纯文本，请另存为 UTF-8 编码。",
    tooLargeToSearch: (f) => `这种搜索最大支持 ${f.limit}×${f.limit} 的棋盘，分治法则不受此限。`,
  },
};

export default words;
