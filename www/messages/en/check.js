// English: the Check tab.

import { areaOf, sizeText } from "../../state/squares.js";
import page from "./page.js";

/** @import { Flaw, Outcome, Remark, Report, Size, Unreadable } from "../../../lib/solver.js" */
/** @import { Words } from "../index.js" */

/** @param {string} square */
const at = (square) => (square ? `at ${square}` : "nowhere");

const words = {
  pasteLabel: "Your tour",
  pasteHint: "Paste it here, or drop a file",
  /** @param {number} length */
  longText: (length) => `${length} characters: too long to show`,
  openFile: "Open a file",
  example: "Show an example",
  /** @type {(number: number, count: number) => string} */
  tourAmong: (number, count) => `${number} of ${count}: `,
  /** @type {(count: number, flawed: number) => string} */
  severalJudged: (count, flawed) =>
    flawed
      ? `The text has ${count} tours, and ${flawed} of them ${flawed > 1 ? "are" : "is"} not whole.`
      : `The text has ${count} tours, and all are whole.`,
  tourBefore: "Previous tour",
  tourAfter: "Next tour",
  restoreText: "Bring back the earlier text",
  sizeSetting: "Board size",
  baseSetting: "Counting from",
  holesSetting: "Squares without a step are holes",
  automatic: "Automatic",
  forgetSize: "Clear “Board size”",
  useDrawing: "Check it on my drawn board",
  judgedOnDrawing: "It was judged on your drawn board.",
  /** @param {Size} size */
  notOfDrawing: (size) => `It does not have the size of your drawn board, ${sizeText(size)}.`,
  useOwnBoard: "Check it without my drawn board",
  noText: "There is no text to check",
  readingText: "Reading…",
  notKept: "Your text could not be brought back",
  notKeptWhy: "The browser had no room to keep it over the reload. Open or paste it again.",
  /** @param {number} mebibytes */
  textTooLong: (mebibytes) =>
    `The page reads up to ${mebibytes} MiB. The command “knights-tour check” reads longer files.`,
  unreadable: "This could not be read",
  /** @param {bigint} number */
  numbered: (number) => `numbered ${number}`,
  readThatWay: "Read it that way",
  readWithHoles: "Read it with holes",
  readWithoutHoles: "Read it without holes",
  holesAssumed: "Squares without a step were taken for holes.",
  showJoin: "See how loops are joined",
  /** @param {number} count */
  stepsRead: (count) => `${count} step${count > 1 ? "s" : ""}, as read`,
  /** @param {bigint} step */
  playOn: (step) => `Play on from step ${step}`,

  /** @type {(outcome: Outcome, steps: number, total: bigint) => string} */
  outcome: (outcome, steps, total) =>
    outcome === "partial"
      ? `Legal so far: ${steps} of ${total} squares.`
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
    onHole: (f) => `Step ${f.step} at ${f.square} is on a hole.`,
    halvesDiffer: (f) =>
      `The halves disagree: the list has step ${f.step} ${at(f.square)}, and the table ${at(f.otherSquare)}.`,
  },
  /** @type {(line: number, quoted: string) => string} */
  flawAt: (line, quoted) =>
    quoted ? `See line ${line}: “${quoted}”` : `It is marked red, on line ${line}.`,
  /** @param {string} size */
  sizeDecided: (size) => `“Board size” is set to ${size}, and that decides this verdict.`,
  /** @type {(report: Report, holes: number, first: number, last: number) => string} */
  howRead: ({ layout, base, hasLabels, sizeGuessed }, holes, first, last) =>
    `${first === last ? `Line ${first} was` : `Lines ${first} to ${last} were`} read as ${
      {
        table: `a table numbered from ${base}`,
        flat: `a table without line breaks, numbered from ${base}`,
        pairs: `(row, column) pairs counted from ${base}`,
        algebraic: "a list of chess names",
        indices: `a list of squares, numbered row by row from ${base}`,
        textbook: `a list and a table numbered from ${base}`,
        directions: "Parberry’s direction digits",
        json: "this page’s JSON",
        svg: "this page’s SVG picture",
      }[layout]
    }${hasLabels ? ", with labels" : ""}${holes ? `, with ${holes} hole${holes > 1 ? "s" : ""}` : ""}.${sizeGuessed ? " The size is inferred." : ""}`,
  /** @type {Words<Remark>} */
  remarks: {
    semiMagic: (f) => `It is semi-magic: every row sums to ${f.row} and every column to ${f.col}.`,
    axesSwapped: () => "The axes are swapped: the list gives the column first.",
    rowsFromBottom: () => "The list counts its rows from the bottom, and the table from the top.",
    moveNumberSkips: (f) =>
      `On line ${f.line} the move number is ${f.found}, where ${f.expected} was due.`,
    sizeContradicted: (f) => `The text says ${sizeText(f.stated)}, but its tour has another size.`,
    squareLeftOut: (f) =>
      `${f.square} on line ${f.line} is set apart by words, so it was not taken as a step.`,
    otherReading: (f) =>
      `Another reading gives: ${page.verdict(f.outcome, f.board)}. “${f.base === undefined ? "Board size" : "Counting from"}” decides.`,
    withHoles: (f) =>
      `If ${f.count > 1 ? `the ${f.count} squares without a step are holes` : "the square without a step is a hole"}, the verdict is: ${page.verdict(f.outcome, f.board)}.`,
    loop: (f) =>
      `Steps ${f.first} to ${f.last} form a closed loop of ${f.last - f.first + 1} squares, short of the whole board.`,
    moreLoops: (f) =>
      f.count > 1 ? `There are ${f.count} more loops.` : "There is one more loop.",
    joinMissing: () => "In divide and conquer, that is what a missing join leaves.",
    startTwice: (f) =>
      f.last
        ? `The start ${f.square} is printed twice: on line ${f.line} it is the move home.`
        : `The start ${f.square} is printed twice; the list was read from line ${f.line}.`,
  },
  /** @type {Words<Unreadable>} */
  whyUnreadable: {
    noTourFound: () => "There is no table of steps and no list of squares in it.",
    notUtf8: () => "Its digits could not be decoded. Save the file as UTF-8.",
    tooManyNumbers: () =>
      "It has millions of numbers, but they are too small to number so long a tour.",
    fewMoves: (f) =>
      `The numbers from line ${f.place.line} on make hardly any knight’s moves, however they are read.`,
    abridged: (f) => `Line ${f.place.line} has “...” in place of some numbers. Print it in full.`,
    strayText: (f) => `“${f.place.text}” on line ${f.place.line} is no part of the tour.`,
    severalTours: () =>
      "It holds several tours that could not be told apart. Put empty lines between them.",
    unevenRow: (f) =>
      `A row on line ${f.place.line} has length ${f.found}, and the others ${f.expected}.`,
    needsSize: (f) => `${f.cells} numbers without rows suggest no board. Fill in “Board size”.`,
    wrongCount: (f) =>
      `It has ${f.cells} cells, but “Board size” says ${sizeText(f.board)}, which has ${areaOf(f.board)}.`,
    wrongSize: (f) =>
      `Its table is ${sizeText(f.found)}, but “Board size” says ${sizeText(f.board)}.`,
    enormous: (f) =>
      `“${f.place.text}” on line ${f.place.line} needs a board far larger than the text could fill.`,
    damaged: (f) => `The file is cut short or damaged, on line ${f.place.line}.`,
    badHoles: () =>
      "Its holes are off the board or cover it, or the board is too large to have any.",
    newerVersion: (f) =>
      `It is in version ${f.version} of the format, which is newer than this page.`,
  },
};

export default words;
