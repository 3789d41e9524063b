// Names the squares of a join A, B, C…, in the order of the edges that it removes.

import { sameSquare } from "../../state/squares.js";

/** @import { Join, Square } from "../../../lib/solver.js" */

/**
 * @typedef {object} Lettering
 * @property {{ letter: string, square: Square }[]} squares
 * @property {string} cuts Such as "AB, CD".
 * @property {string} links
 */

/** @param {Join} join @returns {Lettering} */
export function lettered({ cuts, links }) {
  const ends = [...cuts, ...links].flat();
  const distinct = ends.filter((end, i) => ends.findIndex((other) => sameSquare(end, other)) === i);
  const letterOf = (/** @type {Square} */ square) =>
    "ABCDEFGH"[distinct.findIndex((other) => sameSquare(square, other))];
  const names = (/** @type {Square[][]} */ edges) =>
    edges.map((edge) => edge.map(letterOf).join("")).join(", ");
  return {
    squares: distinct.map((square) => ({ letter: letterOf(square), square })),
    cuts: names(cuts),
    links: names(links),
  };
}

/** How the parts of a join lie. @param {Join} join */
export const kindOf = ({ children, origin, meeting }) =>
  children === 4 ? "four" : meeting.row === origin.row ? "sideBySide" : "stacked";

/** A square as a program counts it from where the parts meet, such as "(r−1, c)". @param {Join} join @param {Square} square */
export function formula({ meeting }, { row, col }) {
  const term = (/** @type {string} */ name, /** @type {number} */ offset) =>
    name + (offset ? `${offset < 0 ? "−" : "+"}${Math.abs(offset)}` : "");
  return `(${term("r", row - meeting.row)}, ${term("c", col - meeting.col)})`;
}
