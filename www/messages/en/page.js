// English: the first screen, and what the other tabs share. The English keys and signatures are the type of every language.

import { sizeText } from "../../state/squares.js";
import { rough, some } from "../units.js";

/** @import { Outcome, Size } from "../../../lib/solver.js" */

const words = {
  languageTag: "en",
  otherLanguage: "中文",
  otherLanguageTag: "zh-Hans",
  title: "Knight’s tour",
  darkTheme: "Dark theme",
  loadFailed: "Part of the page could not be loaded. Check the connection, and reload.",
  storageBlocked:
    "This browser blocks storage, so your choices last only until you close the page.",
  /** @param {string} name */
  badParameter: (name) => `The link’s “${name}” could not be read, and was left out.`,

  inLink: "In the link: ",

  dismiss: "Dismiss",

  setup: "Size and start",
  panel: "Settings",
  viewsLabel: "Views",
  tabs: { tour: "Tour", methods: "Methods", play: "Play", check: "Check" },
  views: {
    tour: {
      name: "Tour",
      about:
        "Can a chess knight visit every square exactly once and end up where it began? Choose a board, and watch.",
    },
    draw: {
      name: "Drawing",
      about:
        "Click or drag on the board to remove squares, or to bring them back. The knight jumps over holes.",
    },
    count: {
      name: "Counting",
      about: "How many tours does this board have? Count them all, and look at any one.",
    },
    gallery: {
      name: "Famous tours",
      about: "Four tours of the chessboard that are famous in their own right.",
    },
    merge: {
      name: "Loop merging",
      about:
        "Give every square two moves, which covers the board with loops. Then merge neighbouring loops until one is left. It works on any shape.",
    },
    story: {
      name: "Divide and conquer",
      about: "Split the board until each block is small, tour every block, then join their loops.",
    },
    backtrack: {
      name: "Backtracking",
      about:
        "Try the eight moves in a fixed order, and at a dead end go back and try the next. An early mistake is undone only after everything beyond it has been tried, which can take years.",
    },
    warnsdorff: {
      name: "Warnsdorff’s rule",
      about: "Always go to the square with the fewest onward moves. The board shows each count.",
    },
    race: {
      name: "Race",
      about: "The methods run side by side on this board, and each is timed on its own work.",
    },
    play: {
      name: "Free play",
      about: "Lead the knight to every square exactly once. Choose a marked square to move there.",
    },
    puzzle: {
      name: "Puzzles",
      about:
        "Number every square so that each number is a knight’s move from the one before. Those on solid discs are given.",
    },
    check: {
      name: "Check",
      about:
        "Is your tour right? Paste what your program prints: a table of steps, (row, column) pairs, or chess names such as a8 b6.",
    },
  },
  method: "Method",
  rows: "Rows",
  cols: "Columns",
  from: "from",
  start: "Start square",
  end: "End square",
  noEnd: "None: back to the start",
  options: "Options",
  acceptOpen: "Accept an open tour",
  seed: "Seed",
  noSeed: "None: the usual tour",
  switches: {
    byDirection: "Colour by direction",
    lineOnly: "Line only",
    path: "Show path",
    numbers: "Show numbers",
  },
  palette: "Colours",
  palettes: { sunset: "Sunset", ocean: "Ocean", forest: "Forest", ink: "Ink" },
  factsTitle: "Facts about this tour",
  edgeLabels: "Edge labels",
  algebraicLabels: "Chess names (a1)",
  numberLabels: "Numbers from 0",
  helpTitle: "Help and keys",
  help: [
    ["Click", "In Tour, start on that square"],
    ["Long press", "On a touch screen, read a square’s step"],
    ["Drag, wheel", "Move and zoom a large board; a double click zooms too"],
    ["Space", "Play or pause"],
    ["← →", "One step back or forward; Page Up and Page Down too"],
    ["Home, End", "First or last step"],
    ["+ − 0", "Zoom in, zoom out, show all"],
    ["Shift + arrows", "Move the view"],
    ["Ctrl + Z", "Undo a move or a stroke"],
    ["F", "Follow the knight"],
    ["Enter", "Apply a field; on the board, choose a square with the arrows"],
  ],

  play: "Play",
  pause: "Pause",
  first: "First step",
  back: "Step back",
  forward: "Step forward",
  last: "Last step",
  loop: "Loop",
  playMenu: "Speed and more",
  scrubber: "Position in the tour",
  step: "Step",
  stage: "Stage",
  speed: "Speed",
  /** @param {number} speed */
  perSecond: (speed) => `${rough(speed)} ${speed === 1 ? "move" : "moves"}/s`,
  atFullSpeed: "full speed",
  /** @param {number} seconds */
  secondsAStage: (seconds) => `${rough(seconds)} s/stage`,
  /** @param {number} seconds */
  wholeTourIn: (seconds) => `all in ${seconds} s`,
  /** @type {(step: bigint, last: bigint) => string} */
  stepOf: (step, last) => `Step ${step} of ${last}`,
  /** @param {bigint} step */
  stepNumber: (step) => `step ${step}`,
  home: "The knight is home, and the tour is closed",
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
  zoomToKnight: "Zoom to the knight",
  boardKeys:
    "Enter, then arrows and Enter: choose a square. Esc: leave. + and −: zoom. Shift and arrows: pan.",
  clickCue: "Click a square to set the start",
  tapCue: "Tap to set the start",
  startHere: "Start here",
  find: "Go to square",
  findHint: "row,column",
  /** @type {(first: bigint, last: bigint) => string} */
  legend: (first, last) =>
    `Colour shows when the knight arrives: here, from step ${first} to step ${last}.`,
  early: "Visited early",
  late: "late",
  toCome: "No colour: not yet",
  directionLegend: "Colour shows the direction of each move",
  stretched: " · thin side stretched",

  /** @param {bigint} moves */
  closedResult: (moves) => `A closed tour in ${moves} moves`,
  /** @param {bigint} squares */
  openResult: (squares) => `An open tour of all ${squares} squares`,
  anotherTour: "Another tour",
  lookingForAnother: "Looking for another…",
  /** @type {(closed: boolean) => string} */
  onlyTour: (closed) =>
    closed
      ? "There is no other: this is the board’s only closed tour."
      : "There is no other: this is the only such tour from this start.",
  noOtherFound: () => "No other was found.",
  symmetric: { half: "Half-turn symmetry", quarter: "Quarter-turn symmetry" },
  symmetryShown: {
    half: "The second half of the tour is the first, turned by 180°.",
    quarter: "Each quarter of the tour is the one before it, turned by 90°.",
  },
  varietyUnused: "Your seed, symmetry or pattern plays no part here. The Tour tab keeps it.",
  symmetryOff:
    "Symmetry is off here. It needs an even square board from 6×6, with no holes or end.",
  quarterTurnOff: "Symmetry is off here. This board has no quarter-turn tour.",
  /** @param {string} why */
  patternOff: (why) => `The pattern is off here. ${why}`,
  dropSymmetry: "No symmetry",
  /** @param {Size} size */
  noQuarterTurn: (size) => `${sizeText(size)} has no quarter-turn tour`,
  notOffered: "Symmetry is not offered here",
  famousTours: "Famous tours",
  howMany: "How many?",
  howItMerges: "How the loops merge",
  whyItHangs: "Why backtracking hangs",
  howItDivides: "How the board divides",
  onlyOpen: "No tour here can return to its start",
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

  shapesTitle: "Shapes and patterns",
  shapes: { knight: "Knight shape", heart: "Heart shape", star: "Star shape", ring: "Ring shape" },
  patterns: { straight: "Straight", untangled: "Untangled", whirl: "Whirl", weave: "Woven figure" },
  patternShown: {
    straight: "It turns as seldom as a search could make it. ",
    untangled: "It crosses itself as seldom as a search could make it. ",
    whirl: "It circles the centre. ",
    weave: "Its moves are steep in the figure, and shallow round it. ",
  },
  /** @type {Record<"turns" | "crossings", (now: number, first: number) => string>} */
  counted: {
    turns: (now, first) => `Turns: ${now}${now === first ? "" : `, from ${first}`}`,
    crossings: (now, first) => `Crossings: ${now}${now === first ? "" : `, from ${first}`}`,
  },
  combing: "Combing the tour…",
  combingWhy: "Each picture is a whole tour, a little tidier than the last.",
  stillCombing: "The tour is still being combed. Wait for it, or press “Stop here”.",
  combingStopped: "The combing was stopped early. ",
  stopCombing: "Stop here",
  combOn: "Comb on",
  dropPattern: "No pattern",
  weaveSwitch: "Weave it into a full board",
  shapeText: "Shape from text",
  shapeTextHint: "马, K or ♣",
  shapeHeight: "Height",
  openShape: "Picture…",
  openShapeHint: "Open or drop a picture, a board file, or a link that was saved as a file",
  nothingDrawn: "Nothing in it is dark or opaque.",
  /** @param {number} height */
  tooThin: (height) =>
    `At a height of ${height} it is too thin for a knight. Try a greater height.`,
  /** @param {number} limit */
  tooWide: (limit) => `The height was reduced, as a shape is at most ${limit} squares wide.`,
  shrinkShape: "Make the shape smaller",
  notABoard: "This is neither a picture nor a board. ",
  damagedLinkFile: "The link in that file is damaged.",
  /** @param {number} mebibytes */
  fileTooLarge: (mebibytes) => `That file is larger than the limit of ${mebibytes} MiB.`,
  draw: "Draw holes",
  toolsLabel: "A click sets",
  tools: { holes: "Holes", start: "Start", end: "End" },
  fillHoles: "Fill holes",
  done: "Done",
  hole: "hole",
  /** @param {bigint} count */
  squares: (count) => some(count, "square"),
  /** @param {number} limit */
  drawLimit: (limit) => `Holes and an end square are for boards up to ${limit}×${limit}.`,
  solving: "Looking for a tour…",
  mergeGaveUp: "Gave up",
  tryAgain: "Try again",
  trim: "Trim to fit",
  trimming: "Trimming the shape…",
  cannotTrim: "Trimming does not help here.",
  /** @type {(removed: number, added: number, isMarked: boolean) => string} */
  trimmed: (removed, added, isMarked) =>
    `Trimmed to fit: ${[removed && `${some(removed, "square")} removed${isMarked ? " (red)" : ""}`, added && `${some(added, "square")} added${isMarked ? " (green)" : ""}`].filter(Boolean).join(", ")}.`,
  /** @param {string} square */
  noTourTo: (square) => `No tour ends on ${square}`,
  dropEnd: "Drop the end square",
  noTourExists: "No tour exists",
  noClosedTourExists: "No closed tour exists",
  tooLarge: "The board is too large",
  searchOpen: "Look for an open tour",
  unopened: "The browser could not open that file.",
  /** @type {(outcome: Outcome, size: Size) => string} */
  verdict: (outcome, size) =>
    `${{ closed: "Closed tour", open: "Open tour", partial: "Partial tour", invalid: "Invalid tour" }[outcome]}, ${sizeText(size)}`,
  undo: "Undo",
  redo: "Redo",
  undecidedWhy: "The search found neither a tour nor a proof that none is left.",

  cancel: "Cancel",
  cancelled: "Cancelled.",
};

export default words;
