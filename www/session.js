// The page's state: an address, and the view that was opened from it. Input changes this, and
// drawing only reads it.

import { formatAddress, parseAddress } from "./address.js";
import { reducedMotion } from "./dom.js";
import * as history from "./history.js";
import { chessName, loadAll } from "./solver.js";
import { ontoBoard, sameSize, sameSquare } from "./squares.js";
import { isDark } from "./theme.js";
import { tourView } from "./views/tour.js";

/** @import { Address, Problem } from "./address.js" */
/** @import { Size, Square } from "./solver.js" */
/** @import { View } from "./views/view.js" */

export class Session {
  address = parseAddress("").address;
  /** Undefined while its code is being fetched. @type {View | undefined} */
  view;
  /** What was wrong with the link that the page was opened from. @type {Problem[]} */
  problems = [];
  /** Whether code that was needed could not be fetched. */
  loadFailed = false;
  /** @type {typeof import("./extras.js") | undefined} */
  #extras;
  #lifetime = new AbortController();

  /** @param {import("./camera.js").Camera} camera @param {() => void} redraw */
  constructor(camera, redraw) {
    this.camera = camera;
    this.redraw = redraw;
  }

  /** @returns {import("./draw/scene.js").Style} */
  get style() {
    const { path, numbers, labels } = this.address;
    const { rows, cols } = this.camera.size;
    const own = this.view?.labelling?.();
    const suitsChess = own?.algebraic ?? (cols <= 26 && rows < 100);
    const algebraic = labels ? labels === "algebraic" : suitsChess;
    return { dark: isDark(), path, numbers, algebraic, firstLine: own?.firstLine ?? 0 };
  }

  /** A square as the page names it: in the edge labels' terms, and as it can be typed. @param {Square} square */
  name(square) {
    const { algebraic, firstLine } = this.style;
    const [row, col] = [square.row + firstLine, square.col + firstLine];
    // Long numbers are set in groups, which a bare comma would not part clearly.
    const numbers = `(${row},${Math.max(row, col) < 1e4 ? "" : " "}${col})`;
    return algebraic ? `${chessName(this.camera.size, square)} ${numbers}` : numbers;
  }

  /** @param {string} query */
  arrive(query) {
    const { address, problems } = parseAddress(query);
    this.address = address;
    this.problems = problems;
    this.#open();
  }

  /**
   * Opens another board, start or view.
   * @param {Partial<Address>} changes
   * @param {boolean} [isCorrection] Replaces the last change in the history, as when typing goes on.
   */
  go(changes, isCorrection = false) {
    const old = this.address;
    const { size = old.size, start = old.start, view = old.view } = changes;
    const isSameBoard = sameSize(size, old.size);
    const keepsCamera = isSameBoard && view === old.view;
    this.address = {
      ...old,
      step: undefined,
      camera: keepsCamera ? old.camera : undefined,
      follow: keepsCamera && old.follow,
      moves: isSameBoard && sameSquare(start, old.start) ? old.moves : "",
      ...changes,
    };
    this.problems = [];
    (isCorrection ? history.amend : history.push)(formatAddress(this.address));
    this.#open();
  }

  /** Opens another board, with the start as near to the present one as it allows. @param {Size} size */
  resize(size) {
    this.go({ size, start: ontoBoard(size, this.address.start) });
  }

  /** Changes how the present view is shown. @param {Partial<Address>} changes */
  adjust(changes) {
    Object.assign(this.address, changes);
    this.redraw();
  }

  /** Opens the present view afresh. */
  restart() {
    this.address.step = undefined;
    this.#open();
  }

  /** Does what a click on a square means in the present view. @param {Square} square */
  pick(square) {
    if (this.view && !this.view.pick?.(square)) this.go({ start: square });
    this.redraw();
  }

  /** Takes the camera to a place, or to the whole board. @param {import("./address.js").Place} [place] */
  look(place) {
    this.camera[reducedMotion.matches ? "jump" : "fly"](place);
    this.redraw();
  }

  /** Brings a square into view if it is not. @param {Square} square */
  reveal(square) {
    const { camera } = this;
    if (camera.shows(camera.centreOf(square))) return;
    this.look({ ...camera.over(square), span: (camera.destination ?? camera.place).span });
  }

  /** Writes where playback and the camera have come to into the address. */
  record() {
    const { view, address } = this;
    if (!view) return;
    const { playing, seekable, step, last } = view.player;
    const { unlinked = [], needsStep } = view;
    const whilePlaying = needsStep ? (address.step ?? last) : undefined;
    if (seekable && last > 0n && !unlinked.includes("step"))
      address.step = playing ? whilePlaying : step;
    if (!(playing && address.follow))
      address.camera = unlinked.includes("camera") ? undefined : this.camera.destination;
    // A mangled link stays in the address bar, to be mended, until the user moves on.
    if (this.problems.length === 0) history.amend(formatAddress(address));
  }

  /** Everything beyond the first screen. */
  async extras() {
    try {
      [this.#extras] = await Promise.all([import("./extras.js"), loadAll()]);
    } catch {
      // Reported through `loadFailed`.
    }
    this.loadFailed = !this.#extras;
    this.redraw();
    return this.#extras;
  }

  async #open() {
    this.#lifetime.abort();
    this.#lifetime = new AbortController();
    const { signal } = this.#lifetime;
    const { address } = this;
    this.view = undefined;
    this.redraw();
    if (address.view !== "tour" && !this.#extras && !(await this.extras())) address.view = "tour";
    if (signal.aborted) return;
    this.camera.size = address.size;
    this.camera.jump(address.camera);
    const open = address.view === "tour" ? tourView : this.#extras?.views[address.view];
    this.view = open?.(this, signal);
    this.redraw();
  }
}
