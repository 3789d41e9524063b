// A small picture of a whole walk, without numbers.

import { Camera } from "../camera.js";
import { changeDetector } from "../dom.js";
import { drawBoard } from "./board.js";
import { prepare } from "./inks.js";
import { wholeScene } from "./scene.js";

export class Thumbnail {
  camera = new Camera();
  canvas = document.createElement("canvas");
  #hasChanged = changeDetector();

  /**
   * Draws it, unless it is already there.
   * @param {import("../solver.js").Walk} walk @param {number} width @param {number} height @param {boolean} dark
   */
  draw(walk, width, height, dark) {
    const { camera } = this;
    const density = devicePixelRatio;
    if (!this.#hasChanged(walk, width, height, dark, density)) return;
    camera.size = walk.size;
    camera.resize(width, height);
    camera.jump();
    const pen = prepare(this.canvas, camera.width, camera.height, density);
    drawBoard(pen, camera, wholeScene(walk), { dark, path: true, numbers: 0, density });
  }
}
