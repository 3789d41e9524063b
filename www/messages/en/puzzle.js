// English: puzzles.

import { sizeText } from "../../state/squares.js";

/** @import { Conflict } from "../../../lib/puzzle.js" */
/** @import { Size } from "../../../lib/solver.js" */
/** @import { Words } from "../index.js" */

/** @typedef {[look: string, reason: string]} Hint */

const words = {
  puzzleLevels: { easy: "Easy", medium: "Medium", hard: "Hard" },
  /** @type {(size: Size, level?: string, day?: string) => string} */
  puzzleTitle: (size, level, day) =>
    `${level ? `${level} ` : "Puzzle, "}${sizeText(size)}${day ? `, ${day}` : ""}`,
  /** @param {number} count */
  squaresLeft: (count) => `${count} to go`,
  /** @type {(next: number, from: number) => string} */
  howAKnightMoves: (next, from) =>
    `A knight goes two squares one way and one across. Number its way over every square: choose a dot for ${next}, a move from ${from}.`,
  /** @type {(next: number, from: number) => string} */
  writeNext: (next, from) =>
    `Where does ${next} go? It is a move from ${from}. Or choose another number to carry on from.`,
  /** @param {number} next */
  writeAnywhere: (next) => `Choose a square for ${next}.`,
  /** @param {number} step */
  nothingNext: (step) => `No number next to ${step} is missing. Choose another to carry on from.`,
  /** @type {(step: number, square: string, other: number) => string} */
  clash: (step, square, other) =>
    `${step} cannot be on ${square}: that is not a knight’s move from ${other}.`,
  thinking: "Thinking…",
  allRight: "Every number is right so far.",
  /** @param {number[]} steps */
  wrongNumbers: (steps) =>
    steps.length > 1
      ? `The ${steps.length} red numbers are wrong.`
      : `The red ${steps[0]} is wrong.`,
  hints: {
    /** @type {(step: number, square: string) => Hint} */
    between: (step, square) => [
      `Look at ${step - 1} and ${step + 1}. Where can ${step} go?`,
      `Only ${square} is free and a move from both ${step - 1} and ${step + 1}, so it is ${step}.`,
    ],
    /** @type {(step: number, square: string, from: number, to: number) => Hint} */
    onlyMove: (step, square, from) => [
      `Look at ${from}. Which free squares are a move from it?`,
      `${square} is the only free square a move from ${from}, so it is ${step}.`,
    ],
    /** @type {(step: number, square: string, from: number, to: number) => Hint} */
    everyWay: (step, square, from, to) => [
      `Look for the ways from ${from} to ${to} in ${to - from} moves.`,
      `Every way from ${from} to ${to} over free squares has ${step} on ${square}.`,
    ],
    /** @type {(step: number, square: string, from: number) => Hint} */
    twoWays: (step, square, from) => [
      `Look at ${square}. How can the knight get in and out?`,
      `${square} has just two ways in and out, so it is joined to both. One is the ${from}, which lacks only ${step}.`,
    ],
    /** @type {(step: number, square: string, from: number, to: number) => Hint} */
    onlyNumber: (step, square, from, to) => [
      `Look at ${square}. Which of the missing numbers can reach it?`,
      `Only the way from ${from} to ${to} can pass ${square}, at ${step}. From the other gaps it is out of reach.`,
    ],
    /** @type {(step: number, square: string) => Hint} */
    searched: (step, square) => [
      `No simple rule helps here. Look at ${square}.`,
      `A search finds an answer with ${step} on ${square}.`,
    ],
  },
  goUp: "Count up",
  goDown: "Count down",
  erase: "Erase",
  checkNumbers: "Check",
  tellMe: "Tell me",
  writeHinted: "Write it",
  eraseWrong: "Clear red",
  missingNumbers: "Missing numbers: choose one to write",
  nextPuzzle: "Next puzzle",
  showAnswer: "Show the answer",
  playPuzzle: "Play the puzzle",
  solvePuzzle: "Solve it",
  /** @param {number} count */
  isPuzzleWhy: (count) =>
    `The table gives ${count} ${count === 1 ? "step" : "steps"} and leaves the rest to be found.`,
  asATour: "Read as a tour: ",
  answers: {
    one: "Exactly one tour passes through the given steps.",
    several: "Several tours pass through the given steps.",
    gaveUp: "The search gave up before it knew how many tours pass through the given steps.",
  },
  noAnswer: "No tour passes through the given steps. ",
  /** @type {Words<Exclude<Conflict, { kind: "stranded" }>>} */
  conflicts: {
    tooFar: ({ from, to, moves }) =>
      `${from} and ${to} are too far apart: the knight needs ${moves} moves between them.`,
    wrongColour: ({ from, to }) =>
      `Every move changes colour, so ${from} and ${to} must be on ${(to - from) % 2 ? "different colours" : "the same colour"}.`,
    noWay: ({ from, to }) => `No way over free squares leads from ${from} to ${to} in time.`,
    colours: () => "Every move changes colour, and one colour has too few squares for its numbers.",
    searched: () => "Every possibility has been tried.",
  },
  /** @param {string} square */
  strandedSquare: (square) => `No missing number can stand on ${square}.`,

  puzzleSize: "Size",
  level: "Level",
  myDrawing: "My drawn board",
  drawingHasNoTour: "That board has no tour. The Tour tab can trim it to fit.",
  newPuzzle: "New puzzle",
  todaysPuzzle: "Today’s puzzle",
  howToPlayTitle: "How to play",
  howToPlay: [
    "Each number is a knight’s move from the one before. There is one answer, and it never needs a guess.",
    "Choose a number, then squares to carry on from it. Choose it again to go the other way. If you are not sure, carry on from another.",
    "By keyboard: on the board, Enter and the arrows point, and Enter chooses. Type any number to make it the next. Delete erases, and H gives a hint.",
  ],
  worksheet: "Worksheet",
  puzzlesAPage: "Puzzles on the page",
  worksheetWhat:
    "The puzzle on the board comes first, then others like it. For another size or level, press “New puzzle” first. The answers are on a second page.",
  printWorksheet: "Print the worksheet",
  worksheetTitle: "Knight’s tour",
  worksheetName: "Name",
  worksheetRule: [
    "A knight goes two squares one way and one across, as in the picture.",
    "Write the missing numbers, one on each empty square,",
    "so that each number is a knight’s move from the one before.",
    "Tip: look for a number that has only one square left.",
  ],
  worksheetHoles: "The knight may jump over the black squares, but not land on them.",
  worksheetAnswers: "Answers",
  answerRemarks: {
    one: "",
    several: ": one of several",
    none: ": no answer",
    gaveUp: ": undecided",
  },
  puzzleFile: "The puzzle as a table (text)",
};

export default words;
