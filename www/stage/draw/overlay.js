// Draws what moves or changes between steps, over the board.

import { whereabouts } from "../../state/playback.js";
import { areaOf } from "../../state/squares.js";
import { clipTo, cssColour, inksOf } from "./inks.js";
import { drawKnight, isPin } from "./knight.js";
import { drawLabels, drawMarks } from "./marks.js";
import { lettering } from "./numbers.js";
import { drawL, drawLight, drawStreak, trailOf } from "./walk.js";

/** @import { Camera } from "../../state/camera.js" */
/** @import { Key } from "../../../lib/solver.js" */
/** @import { Paint } from "./board.js" */
/** @import { Scene } from "../../state/view.js" */

/** @param {CanvasRenderingContext2D} pen @param {Camera} camera @param {Scene} scene @param {Paint} paint @param {Key} [key]
 * @param {import("./pin.js").Point} [head] Of the pin, as the last frame of play returned it. */
export function drawOverlay(pen, camera, scene, paint, key, head) {
  const { route, marks, knight, light, firstNumber = 1n } = scene;
  const inks = paint.inks ?? inksOf(paint.dark);
  const numbered = paint.numbers > 0.5;
  const clear = numbered ? lettering(camera.cell, areaOf(camera.size)).radius * 1.3 : 0;
  pen.save();
  // A hop may rise above a board that is wholly in view, but nothing strays over the edge labels.
  if (!camera.isFitted) clipTo(pen, camera);
  if (knight && numbered && scene.showsL) drawL(pen, camera, knight, inks);
  const trail = knight && scene.hasTrail ? trailOf(camera, route, knight, numbered) : [];
  const isLit = paint.path && trail.length > 0;
  if (knight && isLit)
    drawStreak(pen, [...trail, camera.centreOf(whereabouts(knight))], camera.cell, inks, clear);
  if (light !== undefined) drawLight(pen, camera, route, light, inks, clear);
  drawMarks(pen, camera, marks, inks, clear);
  // A label would hide a pin altogether, but only part of a standing knight.
  const labelsFirst = isPin(camera, numbered);
  if (labelsFirst) drawLabels(pen, camera, marks, inks);
  const step = knight?.step && knight.step + firstNumber - 1n;
  const line =
    key && paint.path && !isLit ? { colour: cssColour(key.now), width: key.lineWidth } : undefined;
  const look = { inks, numbered, line, trail, head };
  const nextHead = knight && drawKnight(pen, camera, { ...knight, step }, look);
  if (!labelsFirst) drawLabels(pen, camera, marks, inks);
  pen.restore();
  return nextHead;
}
