// Simplified Chinese: the facts about a tour.

/** @type {typeof import("../en/facts.js").default} */
const words = {
  factNames: { turns: "转向", crossings: "交叉", symmetry: "对称性", magic: "幻方" },
  countingFacts: "正在统计…",
  angle: (degrees, times) => `${degrees ? `${degrees}°` : "直行"}：${times}`,
  symmetriesFound: {
    quarterTurn: "旋转 90° 对称",
    halfTurn: "旋转 180° 对称",
    mirrorLeftRight: "左右对称",
    mirrorTopBottom: "上下对称",
    mirrorDiagonal: "关于主对角线对称",
    mirrorAntidiagonal: "关于副对角线对称",
  },
  noSymmetryFound: "无",
  magicKinds: { magic: "是", semiMagic: "半幻方", none: "否" },
  sumNames: { rows: "各行之和", cols: "各列之和", diagonals: "对角线之和" },
  sumRange: (least, most) => (least === most ? `都是 ${least}` : `${least} 到 ${most}`),
  movesUsed: "各方向跳了多少次",
  moveName: (down, right) =>
    `向${down < 0 ? "上" : "下"} ${Math.abs(down)} 格，向${right < 0 ? "左" : "右"} ${Math.abs(right)} 格`,
  factsLimit: (limit) => `只能统计不超过 ${limit} 格的路线。`,
};

export default words;
