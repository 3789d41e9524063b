// Where the head of the knight's pin goes, on squares that are too small to stand on.

import { clamp } from "../../state/squares.js";

/** @typedef {{ x: number, y: number }} Point */

/** The radius of the head. */
export const PIN = 16;
const DIRECTIONS = 16;
/** How far from its square the head may be, in units of the least. */
const REACHES = [1, 1.4, 1.9, 2.5, 3.2, 4, 5];

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/**
 * A place near the knight's square that covers none of its trail. Of those it is the nearest to
 * where the head was, so that it drifts while the knight darts about. If the square is out of view,
 * the head is at the edge.
 * @param {Pick<import("../../state/camera.js").Camera, "width" | "height" | "cell" | "shows">} camera
 * @param {Point} at @param {Point[]} trail @param {Point} [before] By default, above the square.
 */
export function pinHead(camera, at, trail, before) {
  /** @type {(point: Point, inset: number) => Point} */
  const inView = ({ x, y }, inset) => ({
    x: clamp(x, inset, camera.width - inset),
    y: clamp(y, inset, camera.height - inset),
  });
  if (!camera.shows(at)) return inView(at, PIN + 9);
  const least = PIN + 6 + camera.cell / 2;
  const wanted = before ?? { x: at.x, y: at.y - least };
  const around = REACHES.flatMap((reach) =>
    Array.from({ length: DIRECTIONS }, (_, i) => ({
      x: at.x + reach * least * Math.sin((2 * Math.PI * i) / DIRECTIONS),
      y: at.y - reach * least * Math.cos((2 * Math.PI * i) / DIRECTIONS),
    })),
  );
  const cost = (/** @type {Point} */ head) =>
    distance(head, wanted) + distance(head, at) ** 2 / (6 * least);
  const heads = [wanted, ...around]
    .map((head) => inView(head, PIN))
    .sort((a, b) => cost(a) - cost(b));
  const squares = [at, ...trail];
  const isClear = (/** @type {Point} */ head) =>
    squares.every((square) => distance(head, square) > least - 1);
  return heads.find(isClear) ?? heads[0];
}
