// English. Its keys and signatures are the type that every other language must have.

import { areaOf, sizeText } from "../squares.js";
import { bytes, chessRange, rough } from "./units.js";

/** @import { Fault, Flaw, Join, NoClosedTour, NoTour, Outcome, Report, Size } from "../solver.js" */

/** @param {Size} size */
const lines = (size) => (size.rows === 4 ? "rows" : "columns");
/** @param {Fault} fault */
const not = ({ text }) => (text ? `, not “${text}”.` : ".");
/** @param {string} square */
const at = (square) => (square ? `at ${square}` : "nowhere");

export const en = {
  languageTag: "en",
  otherLanguage: "中文",
  otherLanguageTag: "zh-Hans",
  title: "Knight’s tour",
  darkTheme: "Dark theme",
  loadFailed:
    "The solver (WebAssembly) could not be loaded. Check the connection and reload, or try a newer browser.",
  loading: "Loading…",
  storageBlocked:
    "This browser blocks storage, so your choices last only until you close the page.",
  /** @param {string} name */
  badParameter: (name) => `The link’s “${name}” could not be read, and was left out.`,

  inLink: "In the link: ",

  panel: "Settings",
  views: "Views",
  tourTab: "Tour",
  methodsTab: "Methods",
  ownTab: "Your own",
  method: "Method",
  divide: "Divide and conquer",
  backtrack: "Backtracking",
  warnsdorff: "Warnsdorff’s rule",
  race: "Race all three",
  activity: "Activity",
  checkView: "Check a tour",
  playView: "Play a tour",
  rows: "Rows",
  cols: "Columns",
  start: "Start square",
  options: "Options",
  showPath: "Show path",
  showNumbers: "Show numbers",
  edgeLabels: "Edge labels",
  algebraicLabels: "Algebraic (a1)",
  numberLabels: "Numbers from 0",

  play: "Play",
  pause: "Pause",
  first: "First step",
  back: "Step back",
  forward: "Step forward",
  last: "Last step",
  loop: "Loop",
  scrubber: "Position in the tour",
  step: "Step",
  stage: "Stage",
  speed: "Speed",
  /** @param {number} speed */
  perSecond: (speed) => `${rough(speed)} a second`,
  atFullSpeed: "flat out",
  /** @param {number} seconds */
  secondsEach: (seconds) => `${rough(seconds)} s each`,
  /** @param {number} seconds */
  wholeTourIn: (seconds) => `all in ${seconds} s`,
  /** @type {(step: bigint, last: bigint) => string} */
  stepOf: (step, last) => `Step ${step} of ${last}`,
  /** @param {bigint} step */
  stepNumber: (step) => `step ${step}`,
  /** @param {string} square */
  home: (square) => `then home to ${square}`,
  closedTour: "closed tour",
  openTour: "open tour",
  startMark: "Start",
  endMark: "End",
  /** @type {(size: Size, result?: string, start?: string) => string} */
  summary: (size, result, start) =>
    `${sizeText(size)} board${result ? `: ${result}` : ""}${start ? ` from ${start}` : ""}`,

  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit",
  follow: "Follow the knight",
  boardKeys:
    "Enter, then arrows and Enter: choose a square. Esc: leave. + and −: zoom. Shift and arrows: pan.",
  startHere: "Start here",
  find: "Go to square",
  findHint: "row,column",
  legend:
    "Colour is the step: early to late among the squares in view. Faint ones are still to come.",
  stretched: " The thin side is stretched.",

  onlyOpen: "Open tour: this board has no closed one",
  noTourStatus: "No tour",
  /** @param {string} square */
  noTourFrom: (square) => `No tour starts on ${square}`,
  /** @param {Size} size */
  noTourOn: (size) => `${sizeText(size)} has no tour`,
  zoomForTint: "Zoom in to see the green squares.",
  startsAreTinted: "A tour starts on every green square.",
  /** @param {string} square */
  startAt: (square) => `Start at ${square}`,
  /** @param {Size} size */
  trySize: (size) => `Try ${sizeText(size)}`,
  /** @type {Record<NoClosedTour, (size: Size) => string>} */
  noClosedTour: {
    singleSquare: () => "One square is a whole tour, but the knight has no move to come home by.",
    disconnected: () => "The knight cannot reach every square.",
    oddArea: (size) =>
      `Every move changes colour, so a loop needs as many squares of one colour as of the other. Here ${areaOf(size) / 2n + 1n} are green and ${areaOf(size) / 2n} are not.`,
    fourLines: (size) =>
      `The green outer ${lines(size)} hold half of the squares and lead only to inner ones, so a loop must alternate outer and inner. It alternates light and dark too, so it would visit outer squares of one colour only.`,
    searched: () =>
      "This is known by exhaustive search: every path has been tried, and none closes.",
  },
  /** @type {Record<NoTour, (size: Size, square?: string) => string>} */
  noTour: {
    unreachable: (_, square) =>
      `No sequence of knight’s moves leads from the start to ${square}, marked ✕.`,
    boardSearched: () =>
      "This is known by exhaustive search: every path from every start has been tried.",
    minorityColour: (size) =>
      `Every move changes colour, and the corners’ colour has ${areaOf(size) / 2n + 1n} squares against ${areaOf(size) / 2n}. So a tour must start and end on the corners’ colour.`,
    innerLine: (size) =>
      `The outer ${lines(size)} hold half of the squares and lead only to inner ones, so from an inner start the knight must alternate inner and outer. It alternates light and dark too, so it would visit outer squares of one colour only.`,
    startSearched: () =>
      "This is known by exhaustive search: every path from this square has been tried.",
  },

  /** @type {(stage: bigint, last: bigint) => string} */
  stageOf: (stage, last) => `Stage ${stage} of ${last}`,
  /** @param {Size} size */
  storyStart: (size) => `To tour the ${sizeText(size)} board, we divide it into smaller ones.`,
  /** @type {(level: number, parts: bigint) => string} */
  storySplit: (level, parts) =>
    `Level ${level}: every part that is still too large is split, which makes ${parts} parts.`,
  /** @type {(blocks: bigint, allLoops: boolean) => string} */
  storyBlocks: (blocks, allLoops) =>
    `Each of the ${blocks} blocks is small enough to get its own ${allLoops ? "loop" : "loop or path"} at once.`,
  /** @param {Join} join */
  storyJoin: ({ cuts, links }) =>
    `Where the parts meet, remove ${cuts.length === 1 ? "the dashed red move" : `the ${cuts.length} dashed red moves`} and add the ${links.length} bold ones.`,
  /** @type {(join: Join, others: bigint) => string} */
  storyMerged: ({ children, loops, size }, others) =>
    `The ${children} ${loops ? "loops are now one loop" : "parts are now joined"}, covering ${sizeText(size)}${others > 0n ? `, and the rest of this level (${others} more) is joined likewise` : ""}.`,
  /** @type {(squares: bigint, closed: boolean) => string} */
  storyEnd: (squares, closed) =>
    `One ${closed ? "closed" : "open"} tour of all ${squares} squares, with no search beyond the blocks.`,
  /** @param {Size} size */
  singleBlock: (size) => `${sizeText(size)} is a single block`,
  singleBlockWhy:
    "It is small enough to solve directly, so there is nothing to divide. 12×12 is the smallest square board that is split.",
  levels: "Levels",
  blocks: "Blocks",
  joins: "Joins",
  shapes: "Shapes built",
  costTitle: "What it costs",
  cost: [
    "An n×n board is four boards of half the side and one join of a fixed number of moves: T(n) = 4T(n/2) + O(1). That is O(n²), a constant for each square.",
    "But each level has only a few different shapes. We build each shape once and share it, so the work is a constant for each level: O(log n).",
  ],

  acceptOpen: "Accept an open tour",
  heatMap: "Heat map (greener: more tries)",
  strategies: {
    backtrack: "Try the eight moves in a fixed order. At a dead end, go back and try the next.",
    warnsdorff: "Go to the square with the fewest onward moves. The board shows each count.",
  },
  placements: "Placements",
  backtracks: "Backtracks",
  depth: "Depth",
  time: "Time",
  /** @param {number} ms */
  duration: (ms) =>
    ms < 1000 ? `${ms > 0 ? rough(ms) : "< 0.1"} ms` : `${(ms / 1000).toFixed(1)} s`,
  /** @type {(depth: bigint, last: bigint) => string} */
  depthOf: (depth, last) => `depth ${depth} of ${last}`,
  ready: "Ready to search",
  searching: "Searching…",
  stopped: "Stopped",
  found: "Tour found",
  foundWhy: "It now plays like any other tour.",
  /** @param {bigint} placements */
  gaveUp: (placements) => `Gave up after ${placements} placements`,
  /** @param {string} time */
  gaveUpAfter: (time) => `gave up after ${time}`,
  gaveUpWhy: "That proves nothing: the search has not tried every path.",
  noTourExists: "No tour exists",
  noClosedTourExists: "No closed tour exists",
  exhaustedWhy: "The search has tried every path from this start.",
  tooLarge: "The board is too large",
  flatOut: "Run flat out",
  stop: "Stop",
  keepGoing: "Keep going",
  searchAgain: "Search again",
  searchOpen: "Look for an open tour",
  searchAnyway: "Search anyway",
  racing: "Racing…",
  raceOver: "The race is over",
  raceWhy: "Each method is timed on its own work. Backtracking is not tried beyond 100×100.",
  raceAgain: "Race again",
  chart:
    "Time to produce a whole closed tour from a corner, by side of the board, in this browser. ✕: gave up.",

  pasteLabel: "Your tour",
  pasteHint: "Paste it here, or drop a file",
  /** @param {number} length */
  longText: (length) => `${length} characters are loaded: too many to show here`,
  openFile: "Open a file",
  example: "Show an example",
  restoreText: "Bring back my text",
  sizeSetting: "Board size",
  baseSetting: "Counting from",
  automatic: "Automatic",
  checkTitle: "Is your tour right?",
  checkHelp:
    "Give a table of step numbers, a list of (row, column) pairs, or chess names such as a8 b6. The form and the size are worked out.",
  unreadable: "This could not be read",
  /** @type {(outcome: Outcome, size: Size) => string} */
  verdict: (outcome, size) =>
    `${{ closed: "Closed tour", open: "Open tour", partial: "Partial tour", invalid: "Invalid tour" }[outcome]}, ${sizeText(size)}`,
  /** @type {(outcome: Outcome, steps: bigint, area: bigint) => string} */
  outcomeWhy: (outcome, steps, area) =>
    outcome === "partial"
      ? `Legal so far: ${steps} of ${area} squares.`
      : `Every square is visited once, ${outcome === "closed" ? "and the last is" : "but the last is not"} a knight’s move from the first.`,
  /** @type {Record<Flaw["kind"], (flaw: Flaw) => string>} */
  flaws: {
    notAKnightsMove: (f) =>
      `Step ${f.step} at ${f.square} is not a knight’s move from step ${f.otherStep} at ${f.otherSquare}.`,
    squareTwice: (f) => `Step ${f.step} visits ${f.square} twice: it was step ${f.otherStep}.`,
    numberTwice: (f) => `The number ${f.step} appears twice, at ${f.square} and ${f.otherSquare}.`,
    numberMissing(f) {
      const twice = f.otherSquare && `appears twice, at ${f.square} and ${f.otherSquare}`;
      const culprit = f.square && `, and ${f.otherStep} ${twice || `at ${f.square} is too large`}`;
      return `The number ${f.step} is missing${culprit}.`;
    },
    offBoard: (f) => `Step ${f.step} at ${f.square} is off the board.`,
    halvesDiffer: (f) =>
      `The halves disagree: the list has step ${f.step} ${at(f.square)}, and the table ${at(f.otherSquare)}.`,
  },
  /** @type {(row: bigint, col: bigint) => string} */
  magic: (row, col) => `It is semi-magic: every row sums to ${row} and every column to ${col}.`,
  /** @param {Report} report */
  reading: ({ shape, base, hasLabels, skippedLines, sizeGuessed }) =>
    `Read as ${
      {
        table: `a table numbered from ${base}`,
        flat: `a table without line breaks, numbered from ${base}`,
        pairs: `(row, column) pairs counted from ${base}`,
        algebraic: "a list of chess names",
        indices: `a list of squares, numbered row by row from ${base}`,
        textbook: `the exercise’s answer file: a list, and a table numbered from ${base}`,
        directions: "Parberry’s direction digits",
        json: "this page’s JSON",
        svg: "this page’s SVG picture",
      }[shape]
    }${hasLabels ? ", with labels" : ""}${skippedLines ? `, passing over ${skippedLines} line${skippedLines > 1 ? "s" : ""} around it` : ""}.${sizeGuessed ? " The size is inferred." : ""}`,
  /** @type {(verdict: string, setting: string) => string} */
  rival: (verdict, setting) => `Another reading gives: ${verdict}. “${setting}” decides.`,
  /** @param {bigint} number */
  numbered: (number) => `numbered ${number}`,
  readThatWay: "Read it that way",
  playOn: "Go on from here",

  hint: "Hint",
  finish: "Finish it for me",
  undo: "Undo",
  redo: "Redo",
  restart: "Restart",
  onwardCounts: "Show onward counts",
  yourMove: "Your move",
  firstMoveHelp: "Choose a marked square to move there, or any other to start from it.",
  moveHelp: "Visit every square once.",
  illegalMove: "Not a legal move",
  illegalMoveWhy: "The knight can only move to a marked square.",
  replaying: "Replaying",
  thinking: "Looking for a tour…",
  /** @param {string} square */
  hintIs: (square) => `Try ${square}`,
  hintWhy: "That move leads to a tour.",
  noTourLeft: "No tour is left from here",
  seeTourTab: "The Tour tab says why.",
  /** @param {Size} size */
  resume: (size) => `Resume your ${sizeText(size)} game`,
  /** @param {bigint} step */
  goBackWhy: (step) => `A tour can still be made from step ${step}.`,
  /** @param {bigint} step */
  goBackTo: (step) => `Go back to step ${step}`,
  undecided: "Could not decide in time",
  undecidedWhy: "The search found neither a tour nor a proof that none is left.",
  stuck: "The knight is stuck",
  /** @type {(steps: bigint, area: bigint) => string} */
  stuckWhy: (steps, area) =>
    `It has visited ${steps} of ${area} squares. A hint says how far to go back.`,
  gameDone: "Every square is visited. You can replay, export or share it.",
  /** @param {number} limit */
  gameLimit: (limit) => `A game is played on boards up to ${limit}×${limit}.`,

  export: "Export and share",
  format: "Format",
  formats: {
    png: "Whole board (PNG)",
    pngView: "This view (PNG)",
    svg: "Drawing (SVG)",
    gif: "Animation (GIF)",
    table: "Table of steps (table)",
    textbook: "Answer file (textbook)",
    plain: "Classic output (plain)",
    pairs: "Coordinates (pairs)",
    algebraic: "Chess names (algebraic)",
    csv: "Spreadsheet (CSV)",
    json: "Data (JSON)",
  },
  download: "Download",
  copy: "Copy",
  print: "Print",
  copyLink: "Copy link",
  exporting: "Exporting",
  cancel: "Cancel",
  cancelled: "Cancelled.",
  copied: "Copied.",
  linkCopied: "The link is copied.",
  linkLacksTour: "The link is copied, but it does not hold the text. Share that too.",
  copyBlocked: "The browser blocked the clipboard. Use Download instead.",
  /** @param {string} url */
  copyLinkBlocked: (url) => `The browser blocked the clipboard. Copy the link from here: ${url}`,
  cannotCopyFilm: "A clipboard cannot hold an animation. Use Download instead.",
  nothingToExport: "There is no whole tour to export yet.",
  exportFailed: "The browser could not make that file.",
  usePng: "A PNG picture can be made of any board.",
  /** @type {(name: string, size: number) => string} */
  savedAs: (name, size) => `Saved as ${name} (${bytes(size)}).`,
  /** @type {(size: number, limit: number) => string} */
  tooLargeToCopy: (size, limit) =>
    `That would be about ${bytes(size)}, and the limit for copying is ${bytes(limit)}. Use Download instead.`,
  /** @type {(size: number, limit: number, command: string) => string} */
  tooLargeToExport: (size, limit, command) =>
    `That would be about ${bytes(size)}, and the page’s limit is ${bytes(limit)}. Save a PNG picture instead, or write any part with the command: ${command}`,

  /** @type {Record<string, ((fault: Fault) => string) | undefined>} */
  faults: {
    badSide: (f) => `A side is a whole number from 1 to 1,000,000,000${not(f)}`,
    badSize: (f) => `A size is rows × columns, such as 8x8${not(f)}`,
    badSquare: (f) => `A square is row,column (such as 2,3) or a chess name (such as d6)${not(f)}`,
    offBoard: (f) =>
      `${f.text} is off the board: rows run from 0 to ${f.board.rows - 1} and columns from 0 to ${f.board.cols - 1}${chessRange(f.board, " (a1 to ", ")")}.`,
    badStep: (f) => `A step is a whole number from 1 to ${f.last}${not(f)}`,
    tooManySquares: (f) => `That is ${f.asked} squares, and the limit for this is ${f.limit}.`,
    tooLargeToSearch: (f) =>
      `This search takes boards up to ${f.limit}×${f.limit}. Divide and conquer takes any.`,
    noTourFound: () => "There is no table of steps and no list of squares in it.",
    unknownEncoding: () => "The file is not text in UTF-8, UTF-16 or GBK.",
    abridged: () => "It has “...” in place of some numbers. Print it in full.",
    unreadableFile: () => "The browser could not open that file.",
    textTooLong: (f) =>
      `The page reads up to ${f.mebibytes} MiB. The command “knights-tour check” reads longer files.`,
    strayText: (f) =>
      `${f.text ? `“${f.text}”` : "Something"} on line ${f.line} is no part of the tour.`,
    severalTours: (f) => `It holds ${f.count} tours. Check one at a time.`,
    unevenRow: (f) =>
      `A row on line ${f.line} has length ${f.found}, and the others ${f.expected}.`,
    needsSize: (f) => `${f.cells} numbers without rows suggest no board. Fill in “Board size”.`,
    wrongSize: (f) => `It has ${f.cells} cells, but ${sizeText(f.board)} has ${areaOf(f.board)}.`,
    wrongShape: (f) =>
      `Its table is ${sizeText(f.found)}, but “Board size” says ${sizeText(f.board)}.`,
    enormous: (f) => `It needs a board of ${f.rows}×${f.cols}, far larger than it could fill.`,
    newerVersion: (f) =>
      `It is in version ${f.version} of the format, and this page reads version 1.`,
  },
};
