// What views point out on the board: ends, flaws, moves on offer, the edges of a join.

import { font } from "./inks.js";

/** @import { Camera } from "../../state/camera.js" */
/** @import { Inks } from "./inks.js" */
/** @import { Mark } from "../../state/view.js" */

/** Marks stay at least as large as on a square of this size, so that they can be found from afar. */
const SMALLEST = 14;

/** @param {Camera} camera */
export const ringRadius = (camera) => Math.max(SMALLEST, camera.cell) * 0.44;

/** @param {CanvasRenderingContext2D} pen @param {Camera} camera @param {Mark[]} marks @param {Inks} inks @param {number} clear How far lines keep from the centres of squares. */
export function drawMarks(pen, camera, marks, inks, clear) {
  const cell = Math.max(SMALLEST, camera.cell);
  const width = Math.max(1.5, cell * 0.04);
  for (const { kind, square, to = square, ink, text, isFaint, progress = 0 } of marks) {
    const { x, y } = camera.centreOf(square);
    if (Math.max(-x, -y, x - camera.width, y - camera.height) > 3 * cell) continue;
    pen.save();
    Object.assign(pen, { strokeStyle: inks[ink], fillStyle: inks[ink], lineWidth: width });
    pen.beginPath();
    if (kind === "ring") {
      pen.arc(x, y, ringRadius(camera), 0, 7);
    } else if (kind === "pulse") {
      pen.globalAlpha = 1 - progress;
      pen.lineWidth = 2 * width;
      pen.arc(x, y, cell * (0.44 + 1.1 * Math.sqrt(progress)), 0, 7);
    } else if (kind === "box") {
      pen.roundRect(x - cell * 0.48, y - cell * 0.48, cell * 0.96, cell * 0.96, cell * 0.08);
    } else if (kind === "cross") {
      pen.lineWidth = 2 * width;
      for (const slope of [-1, 1]) {
        pen.moveTo(x - cell * 0.22, y - slope * cell * 0.22);
        pen.lineTo(x + cell * 0.22, y + slope * cell * 0.22);
      }
    } else if (kind === "offer") {
      offer(pen, x, y, camera.cell, text, inks);
    } else if (kind === "badge") {
      // Any smaller, and it would cover the step's number.
      if (cell > 32) offer(pen, x + cell * 0.33, y - cell * 0.33, cell * 0.62, text, inks);
    } else if (kind === "label") {
      label(pen, x, y, camera.cell, text ?? "", inks);
    } else if (kind === "given" || kind === "number") {
      disc(pen, x, y, camera.cell, text ?? "", kind === "given", inks);
    } else if (kind === "thread") {
      const end = camera.centreOf(to);
      pen.globalAlpha = isFaint ? 0.4 : 1;
      pen.moveTo(x, y);
      pen.lineTo(end.x, end.y);
    } else {
      edge(pen, { x, y }, camera.centreOf(to), camera.cell, kind === "dashes", clear, inks);
    }
    pen.stroke();
    pen.restore();
  }
}

/** @param {CanvasRenderingContext2D} pen @param {number} x @param {number} y @param {number} cell @param {string | undefined} count @param {Inks} inks */
function offer(pen, x, y, cell, count, inks) {
  const isCounted = count !== undefined && cell >= SMALLEST;
  // A count is on a tile, so that it is not taken for a step number.
  const half = Math.max(7, cell * 0.2);
  const across = half * (0.6 + 0.4 * (count?.length ?? 1));
  if (isCounted) pen.roundRect(x - across, y - half, 2 * across, 2 * half, half / 4);
  else pen.arc(x, y, cell * 0.13, 0, 7);
  pen.fill();
  if (!isCounted) return;
  Object.assign(pen, {
    font: font(Math.max(10, Math.round(cell * 0.28)), 700),
    fillStyle: inks.field,
  });
  pen.fillText(count, x, y + cell * 0.015);
}

/** A number of a puzzle. A given one is on a solid disc. @param {CanvasRenderingContext2D} pen @param {number} x @param {number} y @param {number} cell @param {string} text @param {boolean} isGiven @param {Inks} inks */
function disc(pen, x, y, cell, text, isGiven, inks) {
  const colours = [pen.fillStyle, inks.field];
  const [face, figures] = isGiven ? colours : colours.toReversed();
  Object.assign(pen, { fillStyle: face, lineWidth: Math.max(1, cell * 0.02) });
  pen.arc(x, y, Math.min(cell * 0.39, 9 + cell * 0.24), 0, 7);
  pen.fill();
  const size = Math.round(Math.min(cell * 0.46, 9 + cell * 0.24) * (text.length > 2 ? 0.76 : 1));
  Object.assign(pen, { font: font(size, isGiven ? 700 : 500), fillStyle: figures });
  pen.fillText(text, x, y + size * 0.05);
}

/** Text as large as its square allows. @param {CanvasRenderingContext2D} pen @param {number} x @param {number} y @param {number} cell @param {string} text @param {Inks} inks */
function label(pen, x, y, cell, text, inks) {
  const size = Math.round(cell * Math.min(0.36, 1.15 / text.length));
  if (size < 6) return;
  Object.assign(pen, {
    font: font(size, 700),
    strokeStyle: inks.field,
    lineWidth: size / 4,
    lineJoin: "round",
  });
  pen.strokeText(text, x, y + size * 0.05);
  pen.fillText(text, x, y + size * 0.05);
}

/**
 * A move, set off from the path beneath by a rim.
 * @param {CanvasRenderingContext2D} pen @param {{ x: number, y: number }} from @param {{ x: number, y: number }} to
 * @param {number} cell @param {boolean} isDashed @param {number} clear @param {Inks} inks
 */
function edge(pen, from, to, cell, isDashed, clear, inks) {
  const share = clear / Math.max(1, Math.hypot(to.x - from.x, to.y - from.y));
  const [right, down] = [(to.x - from.x) * share, (to.y - from.y) * share];
  const width = 1 + cell * (clear ? 0.05 : 0.12);
  pen.moveTo(from.x + right, from.y + down);
  pen.lineTo(to.x - right, to.y - down);
  pen.save();
  Object.assign(pen, {
    strokeStyle: inks.field,
    lineWidth: width * 1.8,
    globalAlpha: clear ? 0.6 : 1,
  });
  pen.stroke();
  pen.restore();
  pen.lineWidth = width;
  if (isDashed) pen.setLineDash([width * 1.2, width * 2]);
}

/** The rings' labels. @param {CanvasRenderingContext2D} pen @param {Camera} camera @param {Mark[]} marks @param {Inks} inks */
export function drawLabels(pen, camera, marks, inks) {
  const isRoomy = camera.cell > 60;
  const size = isRoomy ? Math.max(12, Math.round(camera.cell * 0.14)) : 10;
  const height = size + 5;
  const reach = Math.max(SMALLEST, camera.cell) * 0.46 + (isRoomy ? 0 : height / 2);
  pen.font = font(size);
  for (const { kind, square, ink, text, below } of marks) {
    const centre = camera.centreOf(square);
    if (kind !== "ring" || !text || !camera.shows(centre)) continue;
    const width = pen.measureText(text).width + size;
    // At the top edge a label has no room over a small ring, and stands beside it.
    const isBeside = !below && centre.y < SMALLEST;
    const side = centre.x > camera.width - 2 * width ? -1 : 1;
    const x = centre.x + (isBeside ? side * (reach + width / 2 - height / 4) : 0);
    const over = isBeside ? centre.y : Math.max(centre.y - reach, -4);
    const y = below ? centre.y + reach + height / 4 : over;
    pen.fillStyle = inks[ink];
    pen.beginPath();
    pen.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
    pen.fill();
    pen.fillStyle = inks.field;
    pen.fillText(text, x, y + 0.5);
  }
}
