// A still picture of a board with its edge labels and its caption, at any resolution: for files,
// animations and paper.

import { Camera } from "../../state/camera.js";
import { longerSide } from "../../state/squares.js";
import { drawBoard } from "./board.js";
import { captionLines, drawCaption, LEADING } from "./caption.js";
import { drawEdges, MARGIN } from "./edges.js";
import { inksOf, prepare } from "./inks.js";
import { showsNumbers } from "./numbers.js";
import { drawOverlay } from "./overlay.js";

/** @import { Key } from "../../../lib/solver.js" */
/** @import { Scene, Still, Style } from "../../state/view.js" */
/** @import { Paint } from "./board.js" */

/** A4 or Letter at 300 dots an inch, with some to spare. */
const PRINT_PIXELS = 3600;
/** The longest side on which numbers are still worth printing, and the size of such a square. */
export const NUMBERED = { side: 50, cell: 38 };
/** A small board or a close-up is drawn as if on a screen of this size. */
const SMALLEST_SIDE = 480;
const PIXELS_A_BAND = 100_000;

/** A camera on the still's part of the board. On the whole board, it is large enough for numbers. @param {Still} still */
export function cameraFor({ scene, focus, position }, pixels = PRINT_PIXELS) {
  const { size } = scene.route;
  const camera = Object.assign(new Camera(), { size });
  camera.resize(SMALLEST_SIDE, SMALLEST_SIDE);
  camera.jump(position ?? (focus && camera.framing(focus.origin, focus.size)));
  if (!camera.isFitted) return camera;

  const longest = longerSide(size);
  const isNumbered = longest <= NUMBERED.side && pixels / longest > 24;
  const side = isNumbered
    ? Math.max(longest * NUMBERED.cell, SMALLEST_SIDE)
    : Math.min(pixels, 1200);
  camera.resize(side, side);
  const { cellWidth, cellHeight } = camera;
  // A stretched side keeps the room that it was stretched in.
  const room = (/** @type {number} */ lines, /** @type {number} */ cell) =>
    lines * cell * (cell > camera.cell ? 4 : 1);
  camera.resize(room(size.cols, cellWidth), room(size.rows, cellHeight));
  return camera;
}

/**
 * The size of a picture in CSS pixels, and where the camera's view lies in it.
 * @param {CanvasRenderingContext2D} pen To measure with. @param {Camera} camera @param {string} [caption]
 */
export function layOut(pen, camera, caption) {
  const margin = MARGIN.left + 4;
  const width = Math.max(camera.width, caption ? SMALLEST_SIDE : 0) + 2 * margin;
  const type = Math.round(Math.min(width, 1400) / 38);
  const lines = caption ? captionLines(pen, caption, type, width) : [];
  const top = margin + lines.length * type * LEADING;
  const [left, height] = [(width - camera.width) / 2, top + camera.height + margin];
  return { camera, width, height, left, top, type, lines };
}

/** @typedef {ReturnType<typeof layOut>} Layout */

/**
 * All but the board and its path, which are there already.
 * @param {CanvasRenderingContext2D} pen Its origin is the corner of the camera's view.
 * @param {Layout} layout @param {Scene} scene @param {Omit<Style, "numbers"> & Paint} paint @param {Key} [key]
 */
export function finishPicture(pen, layout, scene, paint, key) {
  const { camera, width, height, left, top, type, lines } = layout;
  const inks = inksOf(paint.dark);
  drawEdges(pen, camera, paint, scene);
  const marks = scene.marks.filter(({ kind }) => kind !== "ring" || !paint.look?.lineOnly);
  drawOverlay(pen, camera, { ...scene, marks, light: undefined }, paint, key);
  drawCaption(pen, lines, type, { x: camera.width / 2, y: -top / 2 }, inks.ink);
  // The background comes last, as the holes in the board are painted clear.
  Object.assign(pen, { globalCompositeOperation: "destination-over", fillStyle: inks.field });
  pen.fillRect(-left - 1, -top - 1, width + 2, height + 2);
  pen.globalCompositeOperation = "source-over";
}

/**
 * Paints a band at a time, yielding the share that is done.
 * @param {HTMLCanvasElement} canvas @param {Still} still @param {Style} style
 * @param {{ pixels?: number, height?: number, camera?: Camera }} [framing] The picture is at most
 *   `pixels` wide, and as high.
 */
export function* paintPicture(canvas, still, style, framing = {}) {
  const { scene, caption } = still;
  const { pixels = PRINT_PIXELS, height: highest = pixels } = framing;
  const camera = framing.camera ?? cameraFor(still, Math.min(pixels, highest));
  const ruler = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const layout = layOut(ruler, camera, caption);
  const density = Math.min(pixels / layout.width, highest / layout.height);
  const paint = { ...style, density, numbers: Number(showsNumbers(camera, scene, style)) };
  const pen = prepare(canvas, layout.width, layout.height, density);
  const onPixel = (/** @type {number} */ place) => Math.round(place * density) / density;
  pen.translate(onPixel(layout.left), onPixel(layout.top));

  const [across, down] = [camera.width, camera.height].map((side) => Math.round(side * density));
  // Bands shorter than a few squares would draw each line many times over.
  const rows = Math.ceil(
    Math.max(PIXELS_A_BAND / across, Math.min(400, 2 * camera.cell * density)),
  );
  let key;
  for (let top = 0; top < down; top += rows) {
    const bottom = Math.min(top + rows, down);
    pen.save();
    pen.beginPath();
    pen.rect(0, top / density, camera.width + 1, (bottom - top) / density);
    pen.clip();
    const painted = drawBoard(pen, camera, scene, { ...paint, band: [top, bottom] });
    pen.restore();
    if (painted.last > 0n || !key) key = painted;
    yield bottom / down;
  }
  finishPicture(pen, layout, scene, paint, key);
}
