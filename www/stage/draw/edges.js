// The board's outline and the labels along its left and bottom edges, which follow the view.

import { fileName } from "../../../lib/solver.js";
import { areaOf, clamp } from "../../state/squares.js";
import { font, inksOf } from "./inks.js";
import { ringRadius } from "./marks.js";

/** @import { Camera } from "../../state/camera.js" */
/** @import { Scene, Style } from "../../state/view.js" */

/** The room that labels need round the camera's view, in CSS pixels. */
export const MARGIN = { left: 30, top: 12, right: 12, bottom: 24 };

/** The labels grow with the view, as far as the margin allows. @param {Camera} camera */
const typeFor = ({ width, height }) => Math.round(clamp(Math.min(width, height) / 52, 12, 16));

/** The round numbers from `low` to `high` that are at least `least` apart. @param {number} low @param {number} high @param {number} least */
function* ticks(low, high, least) {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  const stride = power * ([1, 2, 5].find((factor) => power * factor >= least) ?? 10);
  for (let tick = Math.ceil(low / stride) * stride; tick <= high; tick += stride) yield tick;
}

/** @param {CanvasRenderingContext2D} pen @param {Camera} camera @param {Omit<Style, "numbers">} style @param {Scene} scene */
export function drawEdges(pen, camera, style, { route: { total }, sums }) {
  if (style.look?.lineOnly) return;
  const { firstLine, inks = inksOf(style.dark) } = style;
  const type = typeFor(camera);
  const algebraic = style.algebraic && !sums;
  const { rows, cols } = camera.size;
  const [left, right] = [Math.max(0, camera.x(0)), Math.min(camera.width, camera.x(cols))];
  const [top, bottom] = [Math.max(0, camera.y(0)), Math.min(camera.height, camera.y(rows))];
  // Holes are painted clear. A few are shaded to stand out; many are just the ground round a figure.
  if (total < areaOf(camera.size) && 5n * total > 4n * areaOf(camera.size)) {
    pen.save();
    Object.assign(pen, {
      globalCompositeOperation: "destination-over",
      fillStyle: inks.muted,
      globalAlpha: 0.55,
    });
    pen.fillRect(left, top, right - left, bottom - top);
    pen.restore();
  }
  Object.assign(pen, {
    strokeStyle: inks.line,
    lineWidth: 1,
    fillStyle: sums ? inks.accent : inks.muted,
    font: sums ? font(type - 1, 700) : font(type, 450),
  });
  pen.strokeRect(
    Math.round(left) - 0.5,
    Math.round(top) - 0.5,
    Math.round(right) - Math.round(left) + 1,
    Math.round(bottom) - Math.round(top) + 1,
  );

  /** @param {number} number */
  const grouped = (number) =>
    number < 1e4 ? String(number) : String(number).replace(/\B(?=(\d{3})+$)/g, "\u2009");
  /** @param {string} text */
  const room = (text) =>
    pen.measureText(text).width * (text.length > 2 ? 1.25 : 1) + (text.length > 2 ? 16 : 6);
  const colName = algebraic ? fileName : (/** @type {number} */ col) => grouped(col + firstLine);
  const [firstCol, lastCol] = [
    Math.max(0, camera.colAt(left) - 0.5),
    Math.min(cols - 1, camera.colAt(right) - 0.5),
  ];
  const colRoom = room(
    algebraic
      ? "m".repeat(fileName(Math.ceil(Math.max(0, lastCol))).length)
      : grouped(Math.ceil(lastCol)),
  );
  for (const col of ticks(firstCol, lastCol, colRoom / camera.cellWidth)) {
    const [text, x] = [sums?.cols[col] ?? colName(col), camera.x(col + 0.5)];
    const overhang = pen.measureText(text).width / 2;
    if (x - overhang > -MARGIN.left && x + overhang < camera.width + MARGIN.right)
      pen.fillText(text, x, bottom + 13, sums && camera.cellWidth - 4);
  }

  // Ranks count up from the bottom, and it is they that should be round.
  const [firstRow, lastRow] = [
    Math.max(0, camera.rowAt(top) - 0.5),
    Math.min(rows - 1, camera.rowAt(bottom) - 0.5),
  ];
  const [low, high] = algebraic ? [rows - lastRow, rows - firstRow] : [firstRow, lastRow];
  const isTurned = high >= 1000;
  const rowRoom = isTurned ? room(grouped(Math.ceil(high))) : type + 5;
  for (const number of ticks(low, high, rowRoom / camera.cellHeight)) {
    const text = sums?.rows[number] ?? grouped(algebraic ? number : number + firstLine);
    const y = camera.y((algebraic ? rows - number : number) + 0.5);
    const overhang = isTurned ? pen.measureText(text).width / 2 : 0;
    if (y - overhang < -MARGIN.top || y + overhang > camera.height + MARGIN.bottom) continue;
    pen.save();
    // A label keeps clear of a ring that reaches over the edge, as far as the margin allows.
    const clear = left - Math.max(6, ringRadius(camera) - camera.cellWidth / 2 + 5);
    const width = pen.measureText(text).width;
    pen.translate(isTurned ? clear - type / 2 : Math.max(clear, width - MARGIN.left), y);
    if (isTurned) pen.rotate(-Math.PI / 2);
    else pen.textAlign = "right";
    pen.fillText(text, 0, 0);
    pen.restore();
  }
}
