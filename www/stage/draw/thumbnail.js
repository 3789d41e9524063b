// A small picture of a whole route, without numbers.

import { Camera } from "../../state/camera.js";
import { changeDetector } from "../../ui/dom.js";
import { drawBoard } from "./board.js";
import { prepare } from "./inks.js";

export class Thumbnail {
  camera = new Camera();
  canvas = document.createElement("canvas");
  #hasChanged = changeDetector();

  /**
   * Draws it, unless it is already there.
   * @param {import("../../../lib/solver.js").Route} route @param {number} width @param {number} height @param {boolean} dark
   * @param {number} [copies] Of a symmetric tour, each in its colour.
   */
  draw(route, width, height, dark, copies) {
    const { camera } = this;
    const density = devicePixelRatio;
    if (!this.#hasChanged(route, width, height, dark, density)) return;
    camera.size = route.size;
    camera.resize(width, height);
    camera.jump();
    const pen = prepare(this.canvas, camera.width, camera.height, density);
    drawBoard(
      pen,
      camera,
      { route, reached: route.length + 1n, marks: [], copies },
      { dark, path: true, numbers: 0, density },
    );
  }
}
