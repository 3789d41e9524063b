// A still as SVG. The same code draws it as draws the screen: Rust traces the board, and the marks
// and labels are drawn with a pen that keeps shapes.

import { pictureOf } from "../stage/draw/board.js";
import { lastNumbered, showsNumbers } from "../stage/draw/numbers.js";
import { cameraFor, finishPicture, layOut, NUMBERED } from "../stage/draw/picture.js";
import { areaOf } from "../state/squares.js";
import { svg } from "../ui/dom.js";
import { showsPath } from "./formats.js";
import { SvgPen } from "./svg-pen.js";

/** @import { Still, Style } from "../state/view.js" */

/** The side of a square in the `svg` format, which writes the path and its numbers. */
const UNITS = 100;

/** The format's path needs the whole board, and squares that are square. @param {Still} still */
function cameraForPath(still) {
  const camera = cameraFor(still);
  const { size } = camera;
  const isNumbered = areaOf(size) <= NUMBERED.side ** 2;
  const cell = Math.ceil(Math.max(camera.cell, isNumbered ? NUMBERED.cell : 0));
  camera.resize(size.cols * cell, size.rows * cell);
  return camera;
}

/**
 * The file's pieces in order, each with the share that is done.
 * @param {Still} still @param {Style} style @param {string} title
 */
export function* drawSvg(still, style, title) {
  const { scene } = still;
  const { route, reached, firstNumber = 1n } = scene;
  const hasPath = showsPath(scene);
  const camera = hasPath ? cameraForPath(still) : cameraFor(still);
  const shapes = new SvgPen();
  const pen = /** @type {CanvasRenderingContext2D} */ (/** @type {unknown} */ (shapes));
  const layout = layOut(pen, camera, still.caption);
  const paint = { ...style, density: 1, numbers: Number(showsNumbers(camera, scene, style)) };
  finishPicture(pen, layout, scene, paint);

  const scale = hasPath ? UNITS / camera.cell : 1;
  const [left, top] = [layout.left, layout.top].map((side) => Math.round(side * scale));
  const [width, height] = [camera.width, camera.height].map((side) => Math.round(side * scale));
  const bottom = Math.round((layout.height - layout.top - camera.height) * scale);
  const view = [-left, -top, width + 2 * left, top + height + bottom].join(" ");
  const size = `width="${Math.round(layout.width)}" height="${Math.round(layout.height)}"`;
  const board = hasPath ? ` data-board="0 0 ${width} ${height}"` : "";
  const xml = (/** @type {Element} */ element) => new XMLSerializer().serializeToString(element);
  const scaled = (/** @type {string} */ text) => `<g transform="scale(${scale})">${text}</g>\n`;
  const piece = (/** @type {string} */ text, progress = 0) => ({
    bytes: new TextEncoder().encode(text),
    progress,
  });

  const picture = pictureOf(camera, scene, { ...paint, band: [0, Math.round(camera.height)] });
  const traced = route.trace(picture);
  // Moves reach out of a close-up.
  const frame = `<clipPath id="view"><rect width="${camera.width}" height="${camera.height}"/></clipPath>`;
  yield piece(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${view}" ${size}${board} role="img">\n` +
      `${xml(svg("title", {}, title))}\n` +
      scaled(`${xml(shapes.under)}${frame}<g clip-path="url(#view)">${traced}</g>`),
  );
  if (hasPath) {
    const numbered = !style.numbers ? 0n : paint.numbers ? lastNumbered(scene) : reached;
    yield* route.draw({ ...style, look: picture.look, reached, numbered, firstNumber });
  }
  yield piece(`${scaled(xml(shapes.over))}</svg>\n`, 1);
}
