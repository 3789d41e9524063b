// A tour, or the beginning of one, on its board. It is an ordinary value: nobody has to free it.

import { RouteHandle } from "../pkg/knights_tour.js";
import { Held, holdDuring } from "./handles.js";

/** @import { Drawing, FormatName, MergeStage, Picture, Poster, RequestFields, Square, Whole, Writer } from "../pkg/knights_tour.js" */

/** Squares as they cross into wasm: `[row, col, row, col, …]`. @param {Square[]} squares */
export const pack = (squares) => Uint32Array.from(squares.flatMap(({ row, col }) => [row, col]));

/** @param {Uint32Array} numbers @returns {Square[]} */
export const unpack = (numbers) =>
  Array.from({ length: numbers.length / 2 }, (_, i) => ({
    row: numbers[2 * i],
    col: numbers[2 * i + 1],
  }));

/** @param {Pick<Writer, "next" | "progress">} writer */
function* chunksOf(writer) {
  for (let bytes = writer.next(); bytes; bytes = writer.next())
    yield { bytes: /** @type {Uint8Array<ArrayBuffer>} */ (bytes), progress: writer.progress };
}

export class Route {
  #held;

  /** @param {() => RouteHandle} make It must always give the same route. */
  constructor(make) {
    this.#held = new Held(make);
    const { size, length, total, closed } = this.#handle;
    this.size = size;
    this.length = length;
    /** The length of a whole tour. */
    this.total = total;
    this.closed = closed;
  }

  /** The tour that is asked for or, if there is none, an empty route. @param {RequestFields} request */
  static solve(request) {
    return new Route(() => RouteHandle.solve(request));
  }

  /**
   * @param {RequestFields} board Only its size and its holes count. @param {Uint32Array} [squares]
   * @param {{ tints?: Uint8Array }} [layers] A number for every square.
   */
  static listed(board, squares = pack([]), { tints } = {}) {
    return new Route(() => RouteHandle.listed(board, squares, tints));
  }

  /** An empty route that is painted as the loops of a stage. @param {RequestFields} board @param {MergeStage} stage */
  static loops(board, { squares, lengths, colours, firstIsPath }) {
    return new Route(() => RouteHandle.loops(board, squares, lengths, colours, firstIsPath));
  }

  get #handle() {
    return this.#held.borrow();
  }

  /** @param {Whole} step */
  squareAt(step) {
    return this.#handle.squareAt(step);
  }

  /** @param {Square} square */
  stepOf(square) {
    return this.#handle.stepOf(square);
  }

  /** @param {Whole} first @param {Whole} count */
  squares(first, count) {
    return this.#handle.squares(first, count);
  }

  story() {
    return this.#handle.story();
  }

  /** @param {CanvasRenderingContext2D} pen @param {number} left @param {number} top @param {Picture} picture */
  paint(pen, left, top, picture) {
    return this.#handle.paint(pen, left, top, picture);
  }

  /** The board as SVG shapes, without the route's own path and numbers. @param {Picture} picture */
  trace(picture) {
    return this.#handle.trace(picture);
  }

  /** Its line as SVG paths that fill a frame. @param {Poster} poster */
  poster(poster) {
    return this.#handle.poster(poster);
  }

  /** A whole tour in a format, in chunks. @param {FormatName} format */
  *write(format) {
    yield* holdDuring(this.#handle.write(format), chunksOf);
  }

  /** Its path and numbers as SVG shapes, in chunks. @param {Drawing} drawing */
  *draw(drawing) {
    yield* holdDuring(this.#handle.draw(drawing), chunksOf);
  }

  /** @param {FormatName} format @param {[first: Whole, count: Whole]} [steps] If not all. */
  text(format, steps) {
    const decoder = new TextDecoder();
    const chunks = steps
      ? holdDuring(this.#handle.slice(format, ...steps), chunksOf)
      : this.write(format);
    return Array.from(chunks, ({ bytes }) => decoder.decode(bytes)).join("");
  }
}
