// The small picture of the whole board that shows where the camera is.

import { canvasById, show } from "../dom.js";
import { inksOf, prepare } from "../draw/inks.js";
import { Thumbnail } from "../draw/thumbnail.js";

/** @import { Camera } from "../camera.js" */
/** @import { Scene } from "../draw/scene.js" */

/** It is drawn at this size, and scaled by the page if that has less room. */
const SIDE = 112;
const PADDING = 5;
const SMALLEST_FRAME = 7;

/** @param {Camera} camera @param {(row: number, col: number) => void} goTo */
export function createOverview(camera, goTo) {
  const canvas = canvasById("overview");
  const thumbnail = new Thumbnail();
  const own = thumbnail.camera;

  canvas.addEventListener("click", ({ offsetX, offsetY }) => {
    const [x, y] = [offsetX, offsetY].map((place) => (place * SIDE) / canvas.clientWidth - PADDING);
    goTo(own.rowAt(y), own.colAt(x));
  });

  /** @param {Scene | undefined} scene @param {boolean} dark */
  return function draw(scene, dark) {
    const isZoomed = scene && scene.walk.length > 0n && camera.cell > camera.fitCell * 1.25;
    show(canvas, isZoomed);
    if (!isZoomed) return;
    // It keeps off the left edge, where the start and the row labels usually are.
    canvas.classList.toggle("right", camera.x(0) > -SIDE);
    thumbnail.draw(scene.walk, SIDE - 2 * PADDING, SIDE - 2 * PADDING, dark);
    const inks = inksOf(dark);
    const pen = prepare(canvas, SIDE, SIDE, devicePixelRatio);
    pen.translate(PADDING, PADDING);
    pen.drawImage(thumbnail.canvas, 0, 0, own.width, own.height);

    const width = Math.max(
      SMALLEST_FRAME,
      Math.min(camera.size.cols, camera.width / camera.cellWidth) * own.cellWidth,
    );
    const height = Math.max(
      SMALLEST_FRAME,
      Math.min(camera.size.rows, camera.height / camera.cellHeight) * own.cellHeight,
    );
    pen.beginPath();
    pen.rect(own.x(camera.col) - width / 2, own.y(camera.row) - height / 2, width, height);
    if (scene.knight) {
      const { x, y } = own.centreOf(scene.knight.to);
      pen.moveTo(x + 1, y);
      pen.arc(x, y, 1, 0, 7);
    }
    for (const [strokeStyle, lineWidth] of [
      [inks.plate, 4],
      [inks.ink, 1.8],
    ]) {
      Object.assign(pen, { strokeStyle, lineWidth }).stroke();
    }
  };
}
