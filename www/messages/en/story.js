// English: divide and conquer.

import { sizeText } from "../../state/squares.js";

/** @import { Join, Size } from "../../../lib/solver.js" */

const words = {
  needsRectangle: "This method needs a plain rectangle",
  needsRectangleWhy: "A board with holes or an end square is solved by loop merging.",
  /** @param {Size} size */
  singleBlock: (size) => `${sizeText(size)} is a single block`,
  singleBlockWhy:
    "It is small enough to solve directly, so there is nothing to divide. 12×12 is the smallest square board that is split.",

  /** @param {Size} size */
  storyStart: (size) => `To tour the ${sizeText(size)} board, we divide it into smaller ones.`,
  /** @type {(level: number, parts: bigint) => string} */
  storySplit: (level, parts) =>
    `Level ${level}: every part that is still too large is split, which makes ${parts} parts.`,
  /** @type {(blocks: bigint, allLoops: boolean) => string} */
  storyBlocks: (blocks, allLoops) =>
    `Each of the ${blocks} blocks is small enough to get its own ${allLoops ? "loop" : "loop or path"} at once.`,
  /** @type {(cuts: string, links: string) => string} */
  joinCaption: (cuts, links) =>
    `Where the parts meet, remove ${cuts} (dashed red) and add ${links} (bold).`,
  /** @type {(join: Join, others: bigint) => string} */
  storyMerged: ({ children, loops, size }, others) =>
    `The ${children} ${loops ? "loops are now one loop" : "parts are now joined"}, covering ${sizeText(size)}${others > 0n ? `, and the rest of this level (${others} more) is joined likewise` : ""}.`,
  /** @type {(squares: bigint, closed: boolean) => string} */
  storyEnd: (squares, closed) =>
    `One ${closed ? "closed" : "open"} tour of all ${squares} squares, with no search beyond the blocks.`,
  levels: "Levels",
  blocks: "Blocks",
  joins: "Joins",
  pieces: "Pieces built",

  pseudoCode: "Pseudo-code",
  code: {
    head: "tour(m×n board):",
    ifSmall: { wide: "if m < 12 and n < 12:", strip: "if it is the core or a unit:" },
    returnTable: "return a block’s table",
    splitRows: "if m ≥ 12 and 2m > n: split m",
    splitCols: "if n ≥ 12 and 2n > m: split n",
    evenParts: "// near half, into even parts",
    oddParts: "// near half, at most one odd",
    splitStrip: "split it between two units",
    recurse: "for each part: tour(part)",
    /** @param {number} parts */
    ifParts: (parts) => `if there are ${parts} parts:`,
    /** @param {string} edges */
    remove: (edges) => `remove edges ${edges}`,
    /** @param {string} edges */
    add: (edges) => `add edges ${edges}`,
    returnJoined: "return the joined parts",
    walk: "walk it and number the squares",
  },
  tree: "The recursion",
  /** @type {(size: string, origin: string, isSolved: boolean) => string} */
  treeNode: (size, origin, isSolved) => `${size} at ${origin}${isSolved ? ", solved" : ""}`,

  startNotes: [
    "Squares are (row, column), from 0 at the top left. An edge is a knight’s move between two squares, in either direction.",
    "Store each square’s two neighbours on its loop, rather than its step number. A join then changes eight squares at most, and the steps are numbered once, at the end.",
  ],
  /** @param {string[]} sums */
  sums: (sums) => `${sums.join(". ")}.`,
  splitWhy: {
    loops:
      "A side of 12 or more is split, unless the other is at least twice as long. The first part is half of it, made even by rounding up, because a part with two odd sides has no loop.",
    odd: "A board with two odd sides has no loop. A side of 12 or more is split, unless the other is at least twice as long. An odd side is split near its middle into an even and an odd part, so that the start lies in the one part with two odd sides. That part gets a path from the start.",
    strip:
      "Tours of boards 3 or 4 wide cannot be joined side by side. A core holds the start, and short units lengthen it at either end.",
  },
  levelAtOnce:
    "The board shows a whole level at once. A program finishes one part before it begins the next, with the same result.",
  blockTable: "The block’s table",
  /** @type {(size: string, origin: string, paths: number) => string} */
  blockIs: (size, origin, paths) =>
    `The ${size} block at ${origin}, numbered along its ${["loop", "path", "two paths"][paths]}.`,
  /** @type {(edge: string, steps: number[]) => string} */
  edgeWithSteps: (edge, steps) => `${edge} (steps ${steps.join(" and ")})`,
  /** @param {string[]} edges */
  blockNeeds: (edges) =>
    `It must contain the ${edges.length > 1 ? "edges" : "edge"} ${edges.join(" and ")}, which ${edges.length > 1 ? "joins" : "a join"} will remove.`,
  chooseBlock: "Choose another block on the board or in the tree.",
  joinTable: "The squares of the join",
  /** @type {(square: string, part: string) => string} */
  joinAt: (square, part) => `(r, c) = ${square} is the top left square of ${part}.`,
  lastPart: "the last part",
  joinWhy: {
    loops:
      "A loop without one edge is a path through all its squares. The new edges link these paths in a ring, which is one loop. The outer corners are untouched, so the edges that later joins need are still there.",
    odd: "A loop without one edge is a path through all its squares. The new edges link these paths one after another, in place of the edge that one part gave up. So a loop stays a loop, and a path keeps its start.",
    strip:
      "One part gives up an edge, and a path through the other part takes its place. On a board 4 wide that is done twice.",
  },
  walkNote:
    "To number the tour, go from the start to a neighbour, and always on to the neighbour that you did not come from.",
  cost: [
    "An n×n board is four boards of half the side and one join of a fixed number of edges: T(n) = 4T(n/2) + O(1). That is O(n²), a constant for each square.",
    "But each level has only a few different pieces. This page builds each once and shares it, which takes O(log\u00a0n).",
  ],

  threeJoins: "The three joins",
  joinsNotes: [
    "Splitting both sides makes four parts, and splitting one makes two. Either way, each part gives up one edge (dashed red), and new edges (bold) link the loose ends in a ring.",
    "(r, c) is the top left square of the last part: the bottom right, the right or the lower one.",
  ],
  joinKinds: {
    four: {
      name: "Four parts",
      parts: ["top left", "top right", "bottom right", "bottom left"],
      lastPart: "the bottom right part",
    },
    sideBySide: {
      name: "Two parts, side by side",
      parts: ["left", "right"],
      lastPart: "the right part",
    },
    stacked: {
      name: "Two parts, one above the other",
      parts: ["upper", "lower"],
      lastPart: "the lower part",
    },
  },
  /** @type {(cuts: string, links: string) => string} */
  joinEdges: (cuts, links) => `Remove ${cuts}. Add ${links}.`,
  /** @param {string} size */
  watchOn: (size) => `Watch it on ${size}`,

  findingBases: "How a base board is found",
  basesNotes: [
    "With even sides, every block has 6, 8 or 10 rows and columns, so there are nine sizes. A base board is a loop of such a size that can serve as any block, because it has every edge that a join may remove.",
    "The three joins remove eight edges. Two of them end on a corner square, which has only two moves, so every loop has those. Backtracking finds a loop with the other six: on reaching one end of a needed edge, the knight must go to its other end.",
  ],
  searchForBase: "The search for a base board",
  searchCode: [
    "extend(s):",
    "  put the knight on s",
    "  if the board is full: return true",
    "  if (0,0) has no free neighbour:",
    "    choices = none",
    "  else if a needed edge of s has a free end:",
    "    choices = that end (none if two do)",
    "  else:",
    "    choices = the free neighbours of s,",
    "      fewest onward moves first",
    "  for each t in choices:",
    "    if extend(t): return true",
    "  take the knight off s, and return false",
    "extend((0,0))",
  ],
  basesOfPage:
    "The example program finds the nine boards below in this way. The story’s blocks differ from them, because it asks each block only for the edges that its own joins remove.",
  baseBoard: "Base board",
  /** @param {string} size */
  baseDrawing: (size) => `The ${size} base board, with its six needed edges dashed`,
  sixEdges: "The six needed edges",
  /** @type {(edge: string, use: string) => string} */
  neededFor: (edge, use) => `${edge}: ${use}`,
  /** In the example program's order. */
  edgeUses: [
    "EF of four parts",
    "CD of a right part",
    "CD of a lower part",
    "AB of a left part",
    "AB of an upper part",
    "AB of four parts",
  ],
  copyBases: "Copy all nine as arrays",
  clipboardBlocked: "The browser blocked the clipboard.",

  writeIt: "Write it yourself, in C++, Python or Java",
  programNotes: [
    "This program solves every board whose sides are even and at least 6, such as 6×10, 12×20 or 6×40, up to four million squares. It reads the rows and the columns, and prints the table of steps. Paste that into Check.",
    "It makes the same cuts and joins as the story, with the same letters. Its blocks are the base boards that are explained below, so within a block its tour differs from the page’s.",
  ],
  copyProgram: "Copy the program",
  /** @param {string} name */
  downloadProgram: (name) => `Download ${name}`,
  theProgram: "The program",

  sources: "Sources",
  /** @param {import("../../views/story/sources.js").Work} work */
  citation(work) {
    const author = `${work.surname}, ${work.initials.join(". ")}. (${work.year}).`;
    const title = work.title.endsWith("?") ? work.title : `${work.title}.`;
    return "journal" in work
      ? `${author} ${title} ${work.journal}, ${work.volume}(${work.issue}), ${work.pages.join("–")}. https://doi.org/${work.doi}`
      : `${author} ${title} ${work.place}: ${work.publisher}.`;
  },
  sourceGives: [
    "Divide and conquer with the join of four parts, for even n×n and n×(n+2) boards.",
    "Which boards have a closed tour.",
    "The rule of the fewest onward moves, which finds the blocks. The name is often spelled Warnsdorff.",
  ],
  ownWork:
    "The joins of two parts, the rule for splitting other rectangles and the base boards were worked out for this page. For those, cite its address.",
  copySources: "Copy the references",
};

export default words;
