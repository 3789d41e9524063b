// The small picture of the whole board that shows where the camera is.

import { changeDetector, html, onRefresh } from "../ui/dom.js";
import { inksOf, prepare } from "./draw/inks.js";
import { Thumbnail } from "./draw/thumbnail.js";

/** It is drawn at this size, and scaled by the page if that has less room. */
const SIDE = 112;
const PADDING = 5;
const SMALLEST_FRAME = 7;

/** @param {import("../state/session.js").Session} session @param {(row: number, col: number) => void} goTo */
export function createOverview(session, goTo) {
  const { camera } = session;
  const thumbnail = new Thumbnail();
  const own = thumbnail.camera;

  function sceneToShow() {
    const { scene, cover, picks } = session.shown;
    const isZoomed = camera.cell > camera.fitCell * 1.25;
    return isZoomed && !cover && picks !== "move" && !scene?.parts && scene?.route.length
      ? scene
      : undefined;
  }

  /** @param {MouseEvent} event */
  function onclick({ offsetX, offsetY }) {
    const [x, y] = [offsetX, offsetY].map((place) => (place * SIDE) / canvas.clientWidth - PADDING);
    goTo(own.rowAt(y), own.colAt(x));
  }

  const canvas = html("canvas", {
    shown: () => Boolean(sceneToShow()),
    // It keeps off the left edge, where the start and the row labels usually are.
    class: () => (camera.x(0) > -SIDE ? "overview right" : "overview"),
    onclick,
  });

  const hasChanged = changeDetector();
  return onRefresh(canvas, () => {
    const scene = sceneToShow();
    if (!scene) return;
    const { dark } = session;
    thumbnail.draw(scene.route, SIDE - 2 * PADDING, SIDE - 2 * PADDING, dark);
    const { field, ink } = session.style.inks ?? inksOf(dark);
    const { rows, cols } = camera.size;
    const [width, height] = [
      Math.min(cols, camera.width / camera.cellWidth) * own.cellWidth,
      Math.min(rows, camera.height / camera.cellHeight) * own.cellHeight,
    ].map((side) => Math.max(SMALLEST_FRAME, side));
    const [left, top] = [own.x(camera.col) - width / 2, own.y(camera.row) - height / 2];
    const knight = scene.knight && own.centreOf(scene.knight.to);
    // Most frames move nothing here by as much as a quarter of a pixel.
    const places = [left, top, width, height, ...Object.values(knight ?? {})];
    const quarters = places.map((place) => Math.round(4 * place));
    if (!hasChanged(scene.route, dark, field, ink, devicePixelRatio, ...quarters)) return;

    const pen = prepare(canvas, SIDE, SIDE, devicePixelRatio);
    pen.translate(PADDING, PADDING);
    pen.drawImage(thumbnail.canvas, 0, 0, own.width, own.height);
    pen.beginPath();
    pen.rect(left, top, width, height);
    if (knight) {
      pen.moveTo(knight.x + 1, knight.y);
      pen.arc(knight.x, knight.y, 1, 0, 7);
    }
    Object.assign(pen, { strokeStyle: field, lineWidth: 4 }).stroke();
    Object.assign(pen, { strokeStyle: ink, lineWidth: 1.8 }).stroke();
  });
}
