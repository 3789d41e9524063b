// English: why there is no tour, and why a request is refused.

import { areaOf } from "../../state/squares.js";
import { chessRange, some } from "../units.js";

/** @import { NoClosedTour, NoTour, Proof, Refusal, Size } from "../../../lib/solver.js" */
/** @import { Words } from "../index.js" */

/** @param {Size} size */
const lines = (size) => (size.rows === 4 ? "rows" : "columns");
/** @param {{ text: string }} refusal */
const not = ({ text }) => (text ? `, not “${text}”.` : ".");

const words = {
  failed: "Failed.",
  workFailed: "The work could not be done. The connection may be down, or the memory full.",
  /** @type {Record<NoClosedTour["kind"], (size: Size) => string>} */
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
  /** @type {Record<NoTour["kind"], (size: Size, square?: string) => string>} */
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
  /** @type {Words<Exclude<Proof, { kind: "tooFewMoves" }>>} */
  proofs: {
    colours({ light, dark, least, most }) {
      const colour = least + most > 0 ? "green" : "plain";
      const more = `one more ${colour} square`;
      const rule =
        least !== most
          ? `a tour from a ${colour} square needs equally many, or ${more}`
          : least
            ? `a tour between two ${colour} squares needs exactly ${more}`
            : "this tour needs equally many of each";
      return `The colours do not balance. Every move changes colour, so ${rule}. Here ${light} are green and ${dark} plain.`;
    },
    parts: ({ squares, others }) =>
      `The board falls into parts. No knight’s move joins the ${squares.length > 2 ? `${squares.length / 2} red squares` : "red square"} to the other ${others}.`,
    searched: () => "Every possibility has been searched, and none makes a tour.",
  },
  /**
   * @param {Extract<Proof, { kind: "tooFewMoves" }>} proof
   * @param {{ hasStart: boolean, hasEnd: boolean, isEndGiven: boolean }} ends Those that are, or may be, red.
   */
  tooFewMoves(proof, { hasStart, hasEnd, isEndGiven }) {
    const { needed, available, endsOnOtherColour } = proof;
    const [red, amber] = [proof.squares.length / 2, proof.neighbours.length / 2];
    const ends = [hasStart && "is the start", hasEnd && `${isEndGiven ? "is" : "may be"} the end`]
      .filter(Boolean)
      .map((role) => `${red > 1 ? "one" : "it"} ${role}`)
      .join(" and ");
    const need = red > 1 ? `The ${red} red squares need` : "The red square needs";
    const why = ends ? `, as ${ends}` : red > 1 ? ", two each" : "";
    const their = red > 1 ? "their" : "its";
    const givers = amber === 1 ? "one amber neighbour" : `${amber} amber neighbours`;
    const most = red > 1 ? "A neighbour gives at most two, and" : "But";
    const end = endsOnOtherColour
      ? " The tour cannot end on red, as its last square has the other colour."
      : "";
    return `${need} ${some(needed, "move")} in or out${why}. ${most} ${their} ${givers} can give only ${available}.${end}`;
  },
  /** @type {Partial<Words<Refusal | { kind: "badSeed", text: string }>>} */
  refusals: {
    badSide: (f) => `A side is a whole number from 1 to 1,000,000,000${not(f)}`,
    badSize: (f) => `A size is rows × columns, such as 8x8${not(f)}`,
    badSquare: (f) => `A square is row,column (such as 2,3) or a chess name (such as d6)${not(f)}`,
    twoSquares: (f) => `“${f.text}” names two different squares.`,
    offBoard: (f) =>
      `${f.text} is off the board: rows run from 0 to ${f.board.rows - 1} and columns from 0 to ${f.board.cols - 1}${chessRange(f.board, " (a1 to ", ")")}.`,
    badStep: (f) => `A step is a whole number from 1 to ${f.last}${not(f)}`,
    tooLargeToDraw: (f) => `Holes and an end square are for boards up to ${f.limit}×${f.limit}.`,
    tooLargeForPattern: (f) => `Patterns are for boards up to ${f.limit}×${f.limit}.`,
    tooLargeForPuzzle: (f) => `A puzzle has at most ${f.limit} squares.`,
    stepTwice: (f) => `The number ${f.step} is given twice.`,
    noSquares: () => "That would leave no square.",
    startOnHole: () => "That square is a hole.",
    endOnHole: () => "That square is a hole.",
    endIsStart: () => "The start and the end must differ. For a tour that returns, give no end.",
    badSeed: (f) => `A seed is a whole number from 0, of at most 19 digits${not(f)}`,
    badOrder: (f) => `An order is the digits 1 to 8, each once${not(f)}`,
    noQuarterTurn: (f) =>
      `Such a tour would repeat itself, turned, every ${areaOf(f.board) / 4n} moves. A quarter turn takes light squares to dark ones, which needs an odd number of moves, and ${areaOf(f.board) / 4n} is even.`,
    symmetryNotOffered: () =>
      "Symmetry is offered for closed tours of even square boards from 6×6, with no holes and no end square. This board may have such a tour all the same.",
    unclearMarks: (f) =>
      `It is not clear which of the marks ${[...f.marks].join(" ")} are holes. Write holes as #, the start as S, and squares in one other mark.`,
    onlyHoles: () => "It is drawn only in # and blanks, and both are holes.",
    secondEnd: (f) => `Line ${f.line} has a second ${f.mark}.`,
    notARow: (f) => `Line ${f.line}, “${f.text}”, is no row of squares.`,
    emptyRow: (f) => `Line ${f.line} is empty. Remove it, or write a row of holes as #.`,
    longField: (f) => `A square is one character, but line ${f.line} has “${f.text}”.`,
    unevenSpacing: (f) => `The spacing of line ${f.line} leaves its columns in doubt.`,
    notText: () => "It is not plain text. Save it as UTF-8.",
    tooLargeToSearch: (f) =>
      `This search takes boards up to ${f.limit}×${f.limit}. Divide and conquer takes any.`,
  },
};

export default words;
