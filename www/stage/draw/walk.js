// What helps the eye to follow the walk: the trail of the last moves, the L of one move, and the
// light that runs round a tour once it has closed.

import { clamp, squareOf } from "../../state/squares.js";

/** @import { Route } from "../../../lib/solver.js" */
/** @import { Camera } from "../../state/camera.js" */
/** @import { Knight } from "../../state/playback.js" */
/** @import { Inks } from "./inks.js" */
/** @import { Point } from "./pin.js" */

/** Among numbers a few moves are enough. */
const NUMBERED_TRAIL = 3;
const LONGEST_TRAIL = 80;
/** A streak thins towards its tail in this many stages. */
const STAGES = 6;
/** The share of the tour that the light covers. */
const LIGHT_SHARE = 0.18;
/** The most squares that it is drawn through in a frame. */
const MOST_LIT = 400;
/** On a longer tour that would be less than a frame's run, so the light is a shower of sparks. */
const LONGEST_STREAKED = 40_000n;

/**
 * The centres of the squares that the knight has just been on, oldest first, up to the one that it left.
 * @param {Camera} camera @param {Route} route @param {Knight} knight @param {boolean} numbered
 */
export function trailOf(camera, route, { step = 1n, hop }, numbered) {
  const wanted = numbered ? NUMBERED_TRAIL : clamp(Math.round(300 / camera.cell), 8, LONGEST_TRAIL);
  // A knight on its way to step 1 is going home.
  const left = step === 1n && hop < 1 ? route.length : step - 1n;
  const length = Math.min(Number(left), wanted);
  return Array.from({ length }, (_, i) =>
    camera.centreOf(squareOf(route, left - BigInt(length - 1 - i))),
  );
}

/**
 * A bright line through the points, which is widest at the last.
 * @param {CanvasRenderingContext2D} pen @param {Point[]} points @param {number} cell @param {Inks} inks
 * @param {number} clear How far it keeps from each point, for the number there.
 */
export function drawStreak(pen, points, cell, inks, clear) {
  const moves = points.length - 1;
  const stages = Math.min(STAGES, moves);
  const widest = clamp(1.7 + cell * 0.13, 2, 7);
  pen.save();
  for (let stage = 1; stage <= stages; stage++) {
    const [first, last] = [stage - 1, stage].map((end) => Math.round((moves * end) / stages));
    pen.beginPath();
    for (let i = first; i < last; i++) {
      const [from, to] = [points[i], points[i + 1]];
      const length = Math.hypot(to.x - from.x, to.y - from.y);
      if (length <= 2 * clear) continue;
      const [right, down] = [to.x - from.x, to.y - from.y].map((way) => (way * clear) / length);
      pen.moveTo(from.x + right, from.y + down);
      pen.lineTo(to.x - right, to.y - down);
    }
    const share = stage / stages;
    const lineWidth = widest * (0.45 + 0.55 * share);
    pen.globalAlpha = share ** 1.5;
    Object.assign(pen, { strokeStyle: inks["glow-edge"], lineWidth: lineWidth + 2 }).stroke();
    pen.globalAlpha = 0.45 + 0.55 * share;
    Object.assign(pen, { strokeStyle: inks.glow, lineWidth }).stroke();
  }
  pen.restore();
}

/** Two squares one way and one across. @param {CanvasRenderingContext2D} pen @param {Camera} camera @param {Knight} knight @param {Inks} inks */
export function drawL(pen, camera, { from, to }, inks) {
  const [down, right] = [to.row - from.row, to.col - from.col];
  if (Math.abs(down * right) !== 2) return;
  const corner = Math.abs(down) === 2 ? { ...from, row: to.row } : { ...from, col: to.col };
  pen.save();
  pen.beginPath();
  for (const { x, y } of [from, corner, to].map((square) => camera.centreOf(square)))
    pen.lineTo(x, y);
  Object.assign(pen, {
    strokeStyle: inks.accent,
    lineWidth: camera.cell * 0.74,
    globalAlpha: 0.17,
  });
  pen.stroke();
  pen.restore();
}

/** Darkens the squares, so that a light shows against a whole tour. @param {CanvasRenderingContext2D} pen @param {Camera} camera @param {number} share @param {Inks} inks */
function dim(pen, camera, share, inks) {
  pen.save();
  Object.assign(pen, {
    globalCompositeOperation: "source-atop",
    globalAlpha: 0.36 * share,
    fillStyle: inks["glow-edge"],
  });
  pen.fillRect(0, 0, camera.width, camera.height);
  pen.restore();
}

/** @param {CanvasRenderingContext2D} pen @param {Point} centre @param {number} radius @param {Inks} inks */
function drawHalo(pen, { x, y }, radius, inks) {
  const halo = pen.createRadialGradient(x, y, 0, x, y, radius);
  halo.addColorStop(0, `${inks.glow}d0`);
  halo.addColorStop(1, `${inks.glow}00`);
  pen.fillStyle = halo;
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/**
 * @param {CanvasRenderingContext2D} pen @param {Camera} camera @param {Route} route A closed tour.
 * @param {number} progress From 0 to 1, by when all of the light is back at the start.
 * @param {Inks} inks @param {number} clear
 */
export function drawLight(pen, camera, route, progress, inks, clear) {
  const moves = Number(route.length);
  const isStreak = route.length <= LONGEST_STREAKED;
  const span = isStreak ? Math.min(moves * LIGHT_SHARE, MOST_LIT) : (moves * LIGHT_SHARE) / 3;
  const head = progress * (moves + span);
  const [first, last] = [head - span, head].map((place) => clamp(Math.round(place), 0, moves));
  const centre = (/** @type {number} */ place) =>
    camera.centreOf(squareOf(route, (BigInt(Math.round(place)) % route.length) + 1n));
  dim(pen, camera, Math.min(1, 8 * progress, 8 * (1 - progress)), inks);
  if (last < moves) drawHalo(pen, centre(last), Math.max(36, 1.2 * camera.cell), inks);
  if (isStreak) {
    const points = Array.from({ length: last - first + 1 }, (_, i) => centre(first + i));
    return drawStreak(pen, points, camera.cell, inks, clear);
  }
  pen.save();
  pen.fillStyle = inks.glow;
  for (let i = 1; i <= MOST_LIT && first < last; i++) {
    const { x, y } = centre(first + ((last - first) * i) / MOST_LIT);
    const side = 1.5 + (4 * i) / MOST_LIT;
    pen.fillRect(x - side / 2, y - side / 2, side, side);
  }
  pen.restore();
}
