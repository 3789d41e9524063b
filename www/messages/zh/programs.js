// Simplified Chinese: the programs that the lessons offer.

/** @type {typeof import("../en/programs.js").default} */
const words = {
  programLanguage: "编程语言",
  comments: {
    // Divide and conquer.
    "A closed knight's tour by divide and conquer, after Parberry (1997). It reads the rows and the columns, both even and at least 6, and prints the step on each square.":
      "用分治法求马的周游回路，方法源自 Parberry（1997）。\n输入行数和列数（都是不小于 6 的偶数），输出每个方格的步序号。",
    "Finds the loop of a base board, whose sides are 6, 8 or 10.":
      "搜索基础棋盘（行数和列数为 6、8 或 10）上的回路。",
    "The six edges that a join may remove. The loop must have them all.":
      "合并时可能删去的六条边，回路必须全部包含。",
    "The squares to try next, the most promising first.":
      "下一步可以试探的方格，最有希望的排在前面。",
    "The last square must be a move away from the start.":
      "起点旁必须留有空格，最后一步才能跳回起点。",
    "A needed edge is taken at once. Two cannot both be taken.":
      "遇到必须包含的边就立即走；同时遇到两条，则此路不通。",
    "Warnsdorff's rule: the fewest onward moves first.": "Warnsdorff 规则：先试出口最少的方格。",
    "Backtracking: puts the knight on s and tries to finish the loop.":
      "回溯法：把马放在 s 上，试着走完回路。",
    "Each size is searched for only once.": "每种大小只搜索一次。",
    "Each square's two neighbours on its loop. They have no order, so no loop is ever reversed.":
      "每个方格在回路上的两个邻格。\n两者不分先后，所以合并时不必把回路反向。",
    "Copies the loop of a base board onto a block of the same size.":
      "把基础棋盘的回路复制到同样大小的最小子棋盘上。",
    "Square s gives up one neighbour for another.": "把方格 s 的一个邻格换成另一个。",
    "This square gives up one neighbour for another.": "把本方格的一个邻格换成另一个。",
    "Joins loops, given the squares A, B, C, D and so on. It removes the edges AB, CD, ... and links the loose ends in a ring: B to C, and so on back to A.":
      "合并回路，参数依次是方格 A、B、C、D 等。先删去边 AB、CD 等，\n再把断开的端点连成一圈：B 连 C，依此类推，最后连回 A。",
    "In each join, (r, c) is the top left square of the last part.":
      "以下三种合并中，(r, c) 都是最后一个子棋盘左上角的方格。",
    "top left": "左上",
    "top right": "右上",
    "bottom right": "右下",
    "bottom left": "左下",
    "left part": "左侧",
    "right part": "右侧",
    "upper part": "上方",
    "lower part": "下方",
    "A side of 12 or more is split, unless the other is at least twice as long. That keeps the parts close to square.":
      "行数（或列数）不小于 12，且超过列数（或行数）的一半，就一分为二。\n这样分出的子棋盘接近正方形。",
    "Half of a side, rounded up to an even number.": "取行数或列数的一半，若为奇数再加一。",
    "Makes one loop through a part of the board.": "构造一条走遍子棋盘的回路。",
    "Walks the loop, never going back the way it came, and prints the table of steps. Any square will do as the start.":
      "沿回路走一圈，不走回头路，然后输出步序号表。\n任何方格都可以作为起点。",

    // Backtracking.
    "A knight's tour by backtracking. It prints the step on each square.":
      "用回溯法求马的周游路线，输出每个方格的步序号。",
    "The eight moves, in the order of trying.": "八个方向，按试探的先后排列。",
    "The step on each square, or 0 while it is free.": "每个方格的步序号，0 表示还没有走过。",
    "Each x is a hole, which counts as taken.": "x 表示空洞，视为已被占用。",
    "The squares of the board that are a move away.": "棋盘内一步可以跳到的方格。",
    "How many squares a move away hold this value.": "一步可以跳到的方格中，有几个的值等于 value。",
    "Pruning: whether some square is now left with too few moves.":
      "剪枝：判断是否已有方格被困住。",
    "Whether the start is a move away.": "判断能否一步跳回起点。",
    "Puts the knight on (r, c) and tries to finish the tour.": "把马放在 (r, c) 上，试着走完路线。",
    "The calls go as deep as the tour is long.": "路线有多少步，递归就有多少层。",
  },
};

export default words;
