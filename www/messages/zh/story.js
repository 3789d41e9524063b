// Simplified Chinese: divide and conquer.

import { sizeText } from "../../state/squares.js";

/** @type {typeof import("../en/story.js").default} */
const words = {
  needsRectangle: "分治法只适用于完整的矩形棋盘",
  needsRectangleWhy: "带空洞或指定终点的棋盘用回路合并法求解。",
  singleBlock: (size) => `${sizeText(size)} 无须分解`,
  singleBlockWhy: "它已经足够小，可以直接求解。需要分解的最小正方形棋盘是 12×12。",

  storyStart: (size) => `为了找到 ${sizeText(size)} 棋盘上的周游路线，先把它分解为较小的子棋盘。`,
  storySplit: (level, parts) =>
    `第 ${level} 层分解：把仍然太大的棋盘一分为二或一分为四，共得到 ${parts} 个子棋盘。`,
  storyBlocks: (blocks, allLoops) =>
    `这 ${blocks} 个子棋盘已经足够小，可以直接求出各自的${allLoops ? "回路" : "回路或路径"}。`,
  joinCaption: (cuts, links) =>
    `在子棋盘的交界处，删去红色虚线边 ${cuts}，添上粗线边 ${links}。`.replaceAll(", ", "、"),
  storyMerged: ({ children, loops, size }, others) =>
    `${children} ${loops ? "条回路" : "个子棋盘的路线"}合并在一起，${loops ? "成为" : "覆盖了"} ${sizeText(size)} 棋盘${loops ? "上的一条回路" : ""}${others > 0n ? `，本层其余 ${others} 处也这样合并` : ""}。`,
  storyEnd: (squares, closed) =>
    `得到走遍全部 ${squares} 格的${closed ? "周游回路" : "不闭合路线"}，只有最小子棋盘用到了搜索。`,
  levels: "递归层数",
  blocks: "最小子棋盘",
  joins: "合并次数",
  pieces: "实际构造的子棋盘",

  pseudoCode: "伪代码",
  code: {
    head: "tour(m 行 n 列的棋盘):",
    ifSmall: { wide: "若 m < 12 且 n < 12:", strip: "若它是核心或一个单元:" },
    returnTable: "返回最小子棋盘的步序号表",
    splitRows: "若 m ≥ 12 且 2m > n: 上下分开",
    splitCols: "若 n ≥ 12 且 2n > m: 左右分开",
    evenParts: "// 大致平分，行数和列数保持偶数",
    oddParts: "// 大致平分，奇数分成一奇一偶",
    splitStrip: "在两个单元之间把它分开",
    recurse: "对每个子棋盘: tour(子棋盘)",
    ifParts: (parts) => `若分成了 ${parts} 个子棋盘:`,
    remove: (edges) => `删去边 ${edges}`,
    add: (edges) => `添上边 ${edges}`,
    returnJoined: "返回合并后的路线",
    walk: "沿路线走一遍，给方格编号",
  },
  tree: "递归树",
  treeNode: (size, origin, isSolved) => `${size}，位于 ${origin}${isSolved ? "，已解决" : ""}`,

  startNotes: [
    "方格记作 (行, 列)，左上角是 (0,0)。马能一步跳到的两个方格之间的连线叫作“边”，不分方向。",
    "为每个方格保存它在回路上的两个邻格，而不是它的步序号。这样每次合并至多改动八个方格，到最后再统一编号。",
  ],
  sums: (sums) => `${sums.join("，")}。`,
  splitWhy: {
    loops:
      "行数不小于 12，且超过列数的一半，就把棋盘上下分开；列数同理，左右分开。前一部分取一半，若为奇数再加一，因为行数和列数都是奇数的子棋盘没有回路。",
    odd: "行数和列数都是奇数的棋盘没有回路。行数不小于 12，且超过列数的一半，就把棋盘上下分开；列数同理。奇数分成相近的一奇一偶，于是只有一个子棋盘是奇数×奇数。让起点落在其中，在它上面找一条从起点出发的路径。",
    strip:
      "宽为 3 或 4 的棋盘不能用并排的回路来合并。先取包含起点的一段作为“核心”，再在两端接上一个个短小的“单元”。",
  },
  levelAtOnce: "棋盘上一次显示整整一层。程序则是解完一个子棋盘再解下一个，结果相同。",
  blockTable: "最小子棋盘的步序号表",
  blockIs: (size, origin, paths) =>
    `位于 ${origin} 的 ${size} 子棋盘，方格沿它的${["回路", "路径", "两条路径"][paths]}依次编号。`,
  edgeWithSteps: (edge, steps) => `${edge}（第 ${steps.join("、")} 步）`,
  blockNeeds: (edges) =>
    `合并时会删去边 ${edges.join("和 ")}，所以它的路线必须包含${edges.length > 1 ? "这些边" : "这条边"}。`,
  chooseBlock: "可以在棋盘上或递归树中选择别的子棋盘。",
  joinTable: "合并用到的方格",
  joinAt: (square, part) => `(r, c) = ${square} 是${part}中左上角的方格。`,
  lastPart: "最后一个子棋盘",
  joinWhy: {
    loops:
      "回路删去一条边，就是一条走遍其全部方格的路径。新添的边把这些路径首尾连成一圈，便是一条回路。外侧的角没有改动，因此后续合并所需的边都还在。",
    odd: "回路删去一条边，就是一条走遍其全部方格的路径。新添的边把这些路径依次连起来，代替其中一个子棋盘删去的那条边。所以回路仍是回路，路径的起点也不变。",
    strip:
      "从一个子棋盘的路线中删去一条边，换成另一个子棋盘上的一条路径。宽为 4 的棋盘要这样做两次。",
  },
  walkNote: "编号时，从起点走到一个邻格，此后每次都走向不是来路的那个邻格。",
  cost: [
    "n×n 的棋盘分成 4 个 (n/2)×(n/2) 的子棋盘，合并时只改动常数条边：T(n) = 4T(n/2) + O(1)。解得 T(n) = O(n²)，即平均每格只需常数时间。",
    "不过，每一层只有少数几种不同的子棋盘。本页每种只构造一次并共用，总用时只需 O(log\u00a0n)。",
  ],

  threeJoins: "三种合并方式",
  joinsNotes: [
    "把棋盘横、竖各切一刀，得到四个子棋盘；只切一刀，得到两个。无论哪种情况，都是每个子棋盘删去一条边（红色虚线），再添上新的边（粗线），把断开的端点连成一圈。",
    "(r, c) 是最后一个子棋盘（右下、右侧或下方的那个）中左上角的方格。",
  ],
  joinKinds: {
    four: { name: "四个子棋盘", parts: ["左上", "右上", "右下", "左下"], lastPart: "右下子棋盘" },
    sideBySide: { name: "两个子棋盘，左右并排", parts: ["左侧", "右侧"], lastPart: "右侧子棋盘" },
    stacked: { name: "两个子棋盘，上下相接", parts: ["上方", "下方"], lastPart: "下方子棋盘" },
  },
  joinEdges: (cuts, links) => `删去 ${cuts}，添上 ${links}。`.replaceAll(", ", "、"),
  watchOn: (size) => `在 ${size} 棋盘上观看`,

  findingBases: "基础棋盘是怎样找到的",
  basesNotes: [
    "行数和列数都是偶数时，最小子棋盘的行数和列数只能是 6、8 或 10，共九种大小。为每种大小找一条回路，让它包含合并时可能删去的每一条边，它就能用在任何位置，这就是基础棋盘。",
    "三种合并方式共删去八条边。其中两条连着角上的方格，而角上的方格只有两种走法，所以任何回路都包含它们。其余六条是“必经边”，用回溯法来保证：马一到必经边的一端，下一步就必须跳到另一端。",
  ],
  searchForBase: "基础棋盘的搜索过程",
  searchCode: [
    "extend(s):",
    "  把马放在 s 上",
    "  若棋盘已走满: 返回 true",
    "  若 (0,0) 已没有空闲的邻格:",
    "    候选 = 无",
    "  否则，若有必经边从 s 通向空格:",
    "    候选 = 那个空格；有两个则为无",
    "  否则:",
    "    候选 = 空闲的邻格，出口少的在前",
    "  对每个候选 t:",
    "    若 extend(t): 返回 true",
    "  把马从 s 上拿走，返回 false",
    "extend((0,0))",
  ],
  basesOfPage:
    "示例程序就是这样找到下面九个基础棋盘的。演示中的最小子棋盘与它们不同：每个只需包含它自己在合并时会被删去的边。",
  baseBoard: "基础棋盘",
  baseDrawing: (size) => `${size} 的基础棋盘，虚线是六条必经边`,
  sixEdges: "六条必经边",
  neededFor: (edge, use) => `${edge}：${use}`,
  edgeUses: [
    "合并四个子棋盘时的 EF",
    "左右合并时的 CD",
    "上下合并时的 CD",
    "左右合并时的 AB",
    "上下合并时的 AB",
    "合并四个子棋盘时的 AB",
  ],
  copyBases: "复制九个基础棋盘的数组",
  clipboardBlocked: "浏览器禁止使用剪贴板。",

  writeIt: "自己动手写（C++、Python、Java）",
  programNotes: [
    "只要行数和列数都是不小于 6 的偶数（如 6×10、12×20、6×40），且不超过四百万格，这个程序都能求解。输入行数和列数，它就输出步序号表，可以粘贴到“检验”页验证。",
    "它的分解、合并以及所用字母都与演示相同。只是最小子棋盘的回路取自下面介绍的基础棋盘，所以具体走法与本页不同。",
  ],
  copyProgram: "复制程序",
  downloadProgram: (name) => `下载 ${name}`,
  theProgram: "程序",

  sources: "参考文献",
  // The style of GB/T 7714, which Chinese reports follow.
  citation(work) {
    const start = `${work.surname.toUpperCase()} ${work.initials.join(" ")}. ${work.title}`;
    return "journal" in work
      ? `${start}[J]. ${work.journal}, ${work.year}, ${work.volume}(${work.issue}): ${work.pages.join("-")}. DOI:${work.doi}.`
      : `${start}[M]. ${work.place}: ${work.publisher}, ${work.year}.`;
  },
  sourceGives: [
    "分治法及四个子棋盘的合并，适用于 n 为偶数的 n×n 和 n×(n+2) 棋盘。",
    "哪些棋盘存在周游回路。",
    "“出口最少者优先”的规则，用于搜索最小子棋盘。作者的姓也常拼作 Warnsdorff。",
  ],
  ownWork:
    "两个子棋盘的合并、其他矩形棋盘的分解规则和这些基础棋盘是本页自行给出的，引用时请注明本页网址。",
  copySources: "复制参考文献",
};

export default words;
