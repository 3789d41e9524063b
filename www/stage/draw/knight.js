// The knight: its figure, its hop, and how it is found when it is small or out of sight.

import { whereabouts } from "../../state/playback.js";
import { areaOf, clamp } from "../../state/squares.js";
import { KNIGHT_DETAILS, KNIGHT_OUTLINE } from "./figure.js";
import { font } from "./inks.js";
import { lettering, shorten } from "./numbers.js";
import { PIN, pinHead } from "./pin.js";

/** @import { Camera } from "../../state/camera.js" */
/** @import { Inks } from "./inks.js" */
/** @import { Knight } from "../../state/playback.js" */
/** @import { Point } from "./pin.js" */

// A path keeps its text, for the pen that writes SVG.
const [BODY, DETAILS] = [KNIGHT_OUTLINE, KNIGHT_DETAILS].map((d) =>
  Object.assign(new Path2D(d), { d }),
);

/** On a smaller square than this the knight would be a speck, unless it wears its number. */
const SMALLEST_STANDING = 30;

/** Whether the knight is a pin on a map. @param {Camera} camera @param {boolean} numbered */
export const isPin = (camera, numbered) => !numbered && camera.cell < SMALLEST_STANDING;

/** @param {CanvasRenderingContext2D} pen @param {number} x @param {number} y @param {number} size @param {number} facing @param {string} fill @param {string} line */
function figure(pen, x, y, size, facing, fill, line) {
  pen.save();
  pen.translate(x, y);
  pen.scale((facing * size) / 100, size / 100);
  Object.assign(pen, { fillStyle: fill, strokeStyle: line, lineWidth: 7 });
  pen.stroke(BODY);
  pen.fill(BODY);
  pen.lineWidth = 3;
  pen.stroke(DETAILS);
  pen.fillStyle = line;
  pen.beginPath();
  pen.arc(-13, -19, 3.2, 0, 7);
  pen.fill();
  pen.restore();
}

/** A pin that points to the knight's square or, if that is out of view, towards it from the edge.
 * @param {CanvasRenderingContext2D} pen @param {Camera} camera @param {Point} at @param {Point} head @param {Inks} inks */
function pin(pen, camera, at, { x, y }, inks) {
  const angle = Math.atan2(at.y - y, at.x - x);
  const isSeen = camera.shows(at);
  const reach = isSeen ? Math.hypot(at.y - y, at.x - x) : PIN + 8;
  const spread = isSeen ? 0.13 : 0.7;
  Object.assign(pen, { fillStyle: inks.ink, strokeStyle: inks.field, lineWidth: 2 });
  pen.beginPath();
  pen.arc(x, y, PIN, angle + spread, angle - spread);
  pen.lineTo(x + reach * Math.cos(angle), y + reach * Math.sin(angle));
  pen.closePath();
  if (isSeen) {
    const radius = clamp(camera.cell * 0.3, 3, 6);
    pen.moveTo(at.x + radius, at.y);
    pen.arc(at.x, at.y, radius, 0, 7);
  }
  pen.stroke();
  pen.fill();
  figure(pen, x, y, PIN * 1.5, 1, inks.field, inks.ink);
}

/**
 * @param {CanvasRenderingContext2D} pen @param {Camera} camera @param {Knight} knight
 * @param {{ inks: Inks, line?: { colour: string, width: number }, trail: Point[], head?: Point, numbered: boolean }} look
 *   `line` is the move as it grows, and `trail` has the squares that were just visited.
 * @returns {Point | undefined} The pin's head, if it has one, which the next frame of play gives back as `head`.
 */
export function drawKnight(pen, camera, knight, { inks, line, trail, head, numbered }) {
  const { cell } = camera;
  const at = camera.centreOf(whereabouts(knight));
  const { type, characters, radius } = lettering(cell, areaOf(camera.size));
  const from = camera.centreOf(knight.isRetreat ? knight.to : knight.from);
  const travelled = Math.hypot(at.x - from.x, at.y - from.y);
  const clear = numbered ? radius + 0.04 * cell : 0;
  if (line && knight.hop < 1 && travelled > clear) {
    Object.assign(pen, {
      strokeStyle: knight.isRetreat ? inks.bad : line.colour,
      lineWidth: line.width,
    });
    pen.beginPath();
    pen.moveTo(
      from.x + ((at.x - from.x) * clear) / travelled,
      from.y + ((at.y - from.y) * clear) / travelled,
    );
    pen.lineTo(at.x, at.y);
    pen.stroke();
  }
  if (isPin(camera, numbered) || !camera.shows(at)) {
    const next = pinHead(camera, at, trail, head);
    pin(pen, camera, at, next, inks);
    return next;
  }

  const lift = Math.sin(Math.PI * knight.hop);
  Object.assign(pen, { fillStyle: "#000", globalAlpha: 0.2 - 0.08 * lift });
  pen.beginPath();
  pen.ellipse(at.x, at.y + cell * 0.36, cell * 0.33, cell * 0.08, 0, 0, 7);
  pen.fill();
  pen.globalAlpha = 1;
  const y = at.y - cell * (0.02 + 0.2 * lift);
  const facing = knight.to.col > knight.from.col !== Boolean(knight.isRetreat) ? -1 : 1;
  figure(pen, at.x, y, cell * (0.9 + 0.1 * lift), facing, inks.ink, inks.field);
  if (numbered && knight.step !== undefined) {
    const size = Math.max(9, Math.round(type * 0.8));
    const text = shorten(knight.step, characters);
    Object.assign(pen, { font: font(size), fillStyle: inks.ink });
    const [width, height] = [
      Math.max(pen.measureText(text).width + 0.7 * size, 0.56 * cell),
      1.25 * size,
    ];
    const top = y + cell * 0.42 - height;
    Object.assign(pen, { strokeStyle: inks.field, lineWidth: Math.max(2, cell * 0.05) });
    pen.beginPath();
    pen.roundRect(at.x - width / 2, top, width, height, size / 4);
    pen.stroke();
    pen.fill();
    pen.fillStyle = inks.field;
    pen.fillText(text, at.x, top + height * 0.54);
  }
}
