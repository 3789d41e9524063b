// Simplified Chinese: the famous tours.

/** @type {typeof import("../en/gallery.js").default} */
const words = {
  famous: {
    euler: {
      name: "欧拉",
      title: "欧拉的周游路线（1759 年）",
      story:
        "先走遍下半盘，再沿旋转 180° 后的同一条路线走遍上半盘，因此中心对称的两格，步序号总是相差 32。",
      source: "OEIS A226697，转引自 Martin Gardner。",
    },
    turk: {
      name: "土耳其人",
      title: "“土耳其人”的周游路线",
      story:
        "1770 年问世的“土耳其人”号称是会下棋的机器，其实里面藏着棋手。它走的是一条回路，所以无论观众选哪一格作起点，都能照此走完。",
      source: "维基百科“Mechanical Turk”和“Knight’s tour”条目。",
    },
    beverley: {
      name: "贝弗利",
      title: "贝弗利的半幻方路线（1848 年）",
      story: "这是第一条各行、各列之和都相等的周游路线，常被误认为欧拉所作。",
      source: "G. P. Jelliss，Knight’s Tour Notes 第 9 卷。",
    },
    dudeney: {
      name: "杜德尼",
      title: "杜德尼刊出的半幻方回路",
      story: "这是他所能得到的最接近幻方的路线。他相信恰好构成幻方的路线并不存在。",
      source: "H. E. Dudeney，Amusements in Mathematics 中的“The Magic Knight’s Tour”。",
    },
  },
  famousSums: (sum, diagonals) =>
    `棋盘外侧标的是步序号之和：每行、每列都是 ${sum}，两条对角线则是 ${diagonals.join(" 和 ")}。`,
  source: "出处：",
  leaveGallery: "回到你的棋盘",
};

export default words;
