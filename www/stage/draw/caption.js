// The words above the board in a picture.

import { font } from "./inks.js";

/** From one line to the next, as a share of the type size. */
export const LEADING = 1.35;

/** @param {CanvasRenderingContext2D} pen @param {string} text @param {number} type @param {number} width Of the picture. */
export function captionLines(pen, text, type, width) {
  pen.font = font(type, 450);
  const lines = [""];
  const words = new Intl.Segmenter(undefined, { granularity: "word" }).segment(text);
  for (const { segment, isWordLike } of words) {
    const isFull = pen.measureText(lines.at(-1) + segment).width > width - 3 * type;
    if (isWordLike && isFull) lines.push("");
    lines[lines.length - 1] += segment;
  }
  return lines;
}

/** @param {CanvasRenderingContext2D} pen @param {string[]} lines @param {number} type @param {import("./pin.js").Point} centre @param {string} ink */
export function drawCaption(pen, lines, type, { x, y }, ink) {
  Object.assign(pen, { font: font(type, 450), fillStyle: ink });
  for (const [i, line] of lines.entries())
    pen.fillText(line, x, y + (i - (lines.length - 1) / 2) * type * LEADING);
}
