// The main canvas. The board is drawn on a layer that is kept until a step or the camera changes it,
// so a hop costs only the knight.

import { clamp } from "../state/squares.js";
import { html } from "../ui/dom.js";
import { drawBoard } from "./draw/board.js";
import { drawEdges, MARGIN } from "./draw/edges.js";
import { prepare } from "./draw/inks.js";
import { lastNumbered, showsNumbers } from "./draw/numbers.js";
import { drawOverlay } from "./draw/overlay.js";

/** @import { Key, Route } from "../../lib/solver.js" */
/** @import { Scene, Style } from "../state/view.js" */

/** While it keeps changing, the layer is a draft if a sharp one takes longer than this. */
const DRAFT_ABOVE_MS = 3;
/** A dense screen's draft has a quarter of the pixels if a sharp layer takes longer than this. */
const COARSE_ABOVE_MS = 11;
const SHARPEN_AFTER_MS = 120;
const FADE_SECONDS = 0.15;

/** Whole device pixels, so that the layer is copied and not resampled. @param {number} length */
const snap = (length) => Math.floor(length * devicePixelRatio) / devicePixelRatio;

export class BoardCanvas {
  /** @type {Key} */
  key = { first: 0n, last: 0n, now: 0, ramp: [], lineWidth: 1 };
  /** The canvas, in CSS pixels. */
  size = { width: 1, height: 1 };
  /** Whether a drag or a pinch is under way. */
  isHeld = false;
  #layer = document.createElement("canvas");
  /** @type {{ route?: Route, state?: string, draft?: boolean, isKept?: boolean, at: number }} */
  #drawn = { at: 0 };
  #sharpMs = 0;
  #numbers = 0;
  /** @type {import("./draw/pin.js").Point | undefined} */
  #pinHead;

  /** @param {import("../state/camera.js").Camera} camera @param {import("../ui/dom.js").Properties} properties */
  constructor(camera, properties) {
    this.camera = camera;
    this.canvas = html("canvas", properties);
  }

  /** Measures the canvas now, and whenever its size or the screen's density changes. @param {() => void} changed @param {AbortSignal} [signal] */
  watch(changed, signal) {
    const remeasure = () => {
      this.#measure();
      changed();
    };
    this.#measure();
    const sizes = new ResizeObserver(remeasure);
    sizes.observe(this.canvas);
    signal?.addEventListener("abort", () => sizes.disconnect());
    (function watchDensity() {
      const present = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      for (const act of [remeasure, watchDensity])
        present.addEventListener("change", act, { once: true, signal });
    })();
  }

  #measure() {
    const { width, height } = this.canvas.getBoundingClientRect();
    if (width === 0) return;
    this.size = { width, height };
    this.camera.resize(
      snap(width - MARGIN.left - MARGIN.right),
      snap(height - MARGIN.top - MARGIN.bottom),
    );
  }

  /** Where the camera's view begins on the canvas. */
  get corner() {
    return { x: snap(MARGIN.left), y: snap(MARGIN.top) };
  }

  /** @param {MouseEvent} event */
  pointOf(event) {
    const { left, top } = this.canvas.getBoundingClientRect();
    return { x: event.clientX - left - this.corner.x, y: event.clientY - top - this.corner.y };
  }

  /** Draws a frame, and says whether it needs another. @param {Scene} scene @param {Style} style @param {number} seconds @param {boolean} isPlaying */
  draw(scene, style, seconds, isPlaying) {
    const { camera } = this;
    const wanted = Number(showsNumbers(camera, scene, style));
    // Numbers fade as the camera moves, but never on squares that are far too small for them.
    const canFade = scene.route === this.#drawn.route && camera.cell > 16;
    const fade = canFade ? seconds / FADE_SECONDS : 1;
    this.#numbers += clamp(wanted - this.#numbers, -fade, fade);
    const paint = { ...style, numbers: this.#numbers, density: devicePixelRatio };

    const pen = prepare(this.canvas, this.size.width, this.size.height, paint.density);
    pen.translate(this.corner.x, this.corner.y);
    this.#drawBoard(pen, scene, paint);
    drawEdges(pen, camera, style, scene);
    // A paused picture does not depend on how it was come to.
    const head = isPlaying ? this.#pinHead : undefined;
    this.#pinHead = drawOverlay(pen, camera, scene, paint, this.key, head);
    return this.#numbers !== wanted || (Boolean(this.#drawn.draft) && !this.isHeld);
  }

  /** @param {CanvasRenderingContext2D} pen @param {Scene} scene @param {import("./draw/board.js").Paint} paint */
  #drawBoard(pen, scene, paint) {
    const { camera } = this;
    const state = JSON.stringify([
      camera,
      paint,
      `${scene.reached} ${lastNumbered(scene)}`,
      scene.tint,
      scene.copies,
      scene.byDirection,
      scene.parts,
    ]);
    const now = performance.now();
    const hasChanged = state !== this.#drawn.state || scene.route !== this.#drawn.route;
    const isBusy = this.isHeld || now - this.#drawn.at < SHARPEN_AFTER_MS;
    const copyLayer = () => pen.drawImage(this.#layer, 0, 0, camera.width, camera.height);
    if (!hasChanged && this.#drawn.isKept && (isBusy || !this.#drawn.draft)) return copyLayer();

    const draft = isBusy && this.#sharpMs > DRAFT_ABOVE_MS;
    const isCoarse = draft && this.#sharpMs > COARSE_ABOVE_MS && paint.density > 1;
    const density = isCoarse ? Math.max(1, paint.density / 2) : paint.density;
    // A picture that the next frame will replace is not worth a copy.
    const isKept = isCoarse || !(hasChanged && isBusy);
    const target = isKept ? prepare(this.#layer, camera.width, camera.height, density) : pen;
    this.key = drawBoard(target, camera, scene, { ...paint, density, draft });
    this.#drawn = { route: scene.route, state, draft, isKept, at: performance.now() };
    // Drafts can raise the estimate too, or a zoom from a cheap view would never coarsen.
    const took = this.#drawn.at - now;
    this.#sharpMs = draft ? Math.max(this.#sharpMs, took) : took;
    if (isKept) copyLayer();
  }
}
