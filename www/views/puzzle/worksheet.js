// Puzzles on paper for a class, with their answers on a page of their own. A unit is a millimetre.

import { makePuzzle, solvePuzzle } from "../../../lib/puzzle.js";
import { unpack } from "../../../lib/solver.js";
import { PAPERS } from "../../export/papers.js";
import { t } from "../../messages/index.js";
import { isHole } from "../../state/holes.js";
import { html, svg } from "../../ui/dom.js";
import { moveDiagram } from "./diagram.js";

/** @import { Level, Puzzle, Solved } from "../../../lib/puzzle.js" */
/** @typedef {{ puzzle: Puzzle, label: string, solved: Solved | undefined }} Exercise */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

/** Every printer reaches this near to the edge. The pages in puzzle.css have the same. */
const MARGIN = 14;
/** The room of the heading on each page, and of a puzzle's label. */
const [HEADING, ANSWERS_HEADING, LABEL] = [44, 14, 7];
const GAP = 8;
const LARGEST_SQUARE = 28;
/** The smallest boards run out of different answers. */
const MOST_SEEDS = 60;

/** @param {Solved | undefined} solved */
const answerOf = (solved) => (solved && "squares" in solved ? solved.squares : undefined);

/** @type {(x: number, y: number, size: number, words: string, more?: import("../../ui/dom.js").Properties) => SVGElement} */
const text = (x, y, size, words, more) => svg("text", { x, y, "font-size": size, ...more }, words);

/** A board as large as its box allows. @param {Exercise} exercise @param {Box} box @param {boolean} isAnswered */
function board({ puzzle, label, solved }, box, isAnswered) {
  const answer = answerOf(solved);
  const remark = isAnswered ? t.answerRemarks[solved?.kind ?? "gaveUp"] : "";
  const { rows, cols } = puzzle.size;
  const side = Math.min(box.width / cols, (box.height - LABEL) / rows, LARGEST_SQUARE);
  const [left, top] = [box.x + (box.width - side * cols) / 2, box.y + LABEL];
  const squares = Array.from({ length: rows * cols }, (_, place) => {
    const [row, col] = [Math.floor(place / cols), place % cols];
    return svg("rect", {
      x: left + col * side,
      y: top + row * side,
      width: side,
      height: side,
      fill: isHole(puzzle, { row, col }) ? "#444" : (row + col) % 2 ? "#ececec" : "#fff",
    });
  });
  const found =
    isAnswered && answer
      ? unpack(answer).map((square, i) => ({ square, step: i + 1 }))
      : puzzle.given;
  const numbers = found.map(({ square, step }) => {
    const isGiven = puzzle.given.some((it) => it.step === step);
    const size = side * (step > 99 ? 0.4 : 0.48);
    const [x, y] = [
      left + (square.col + 0.5) * side,
      top + (square.row + 0.5) * side + 0.35 * size,
    ];
    return text(x, y, size, String(step), isGiven ? { "font-weight": 700 } : { fill: "#444" });
  });
  return svg(
    "g",
    {},
    text(left, top - 2, 3.8, label + remark, { "font-weight": 600 }),
    svg("g", { stroke: "#555", "stroke-width": 0.25 }, ...squares),
    svg("g", { "text-anchor": "middle" }, ...numbers),
  );
}

/** The rule, the picture of the move, and a line for a name. @param {number} width @param {boolean} hasHoles */
function heading(width, hasHoles) {
  const rule = [...t.worksheetRule, ...(hasHoles ? [t.worksheetHoles] : [])];
  const nameAt = width - 78;
  return [
    text(0, 7, 7, t.worksheetTitle, { "font-weight": 700 }),
    text(nameAt - 2, 7, 4, t.worksheetName, { "text-anchor": "end" }),
    svg("path", { d: `M${nameAt} 7.6H${width}`, stroke: "#000", "stroke-width": 0.25 }),
    moveDiagram({ x: 0, y: 13, width: 25, height: 25 }),
    ...rule.map((line, i) => text(30, 18 + (hasHoles ? 5.2 : 5.8) * i, 3.9, line)),
  ];
}

/**
 * A puzzle and others like it, which are the same each time. No two have the same answer, so they may be fewer than asked.
 * @param {Puzzle} first @param {Level | undefined} itsLevel @param {Solved | undefined} itsAnswer @param {number} count
 * @returns {Exercise[]}
 */
export function exercisesLike(first, itsLevel, itsAnswer, count) {
  const seed = first.given.reduce(
    (sum, { square, step }) => (31 * sum + step * (square.row + 11 * square.col)) % 1e9,
    0,
  );
  const level = itsLevel ?? "medium";
  const found = [{ puzzle: first, solved: itsAnswer }];
  for (let i = 1; i <= MOST_SEEDS && found.length < count; i++) {
    const puzzle = makePuzzle(first, level, seed + i);
    if (!puzzle) break;
    const solved = solvePuzzle(puzzle);
    if (found.every((other) => String(answerOf(other.solved)) !== String(answerOf(solved))))
      found.push({ puzzle, solved });
  }
  return found.map((exercise, i) => ({
    ...exercise,
    label: `${i + 1}. ${t.puzzleTitle(first.size, i > 0 || itsLevel ? t.puzzleLevels[level] : undefined)}`,
  }));
}

/** @param {Exercise[]} exercises At most six. @param {"a4" | "letter"} paper */
export function worksheet(exercises, paper) {
  const [width, height] = [PAPERS[paper].width - 2 * MARGIN, PAPERS[paper].height - 2 * MARGIN - 1];
  const across = exercises.length > 1 ? 2 : 1;
  const down = Math.ceil(exercises.length / across);

  /** @param {SVGElement[]} top @param {number} y @param {boolean} isAnswered */
  function page(top, y, isAnswered) {
    const box = {
      width: (width + GAP) / across - GAP - 1,
      height: (height - y + GAP / 2) / down - GAP / 2,
    };
    const boards = exercises.map((exercise, i) => {
      const corner = {
        x: 0.5 + (i % across) * (box.width + GAP),
        y: y - 0.5 + Math.floor(i / across) * (box.height + GAP / 2),
      };
      return board(exercise, { ...box, ...corner }, isAnswered);
    });
    const size = { width: `${width}mm`, height: `${height}mm`, viewBox: `0 0 ${width} ${height}` };
    return svg("svg", { class: "page", ...size }, ...top, ...boards);
  }

  return html(
    "div",
    { class: `worksheet ${paper}` },
    page(heading(width, Boolean(exercises[0].puzzle.holes)), HEADING, false),
    page([text(0, 7, 7, t.worksheetAnswers, { "font-weight": 700 })], ANSWERS_HEADING, true),
  );
}
