// Which part of the board is in view.
//
// Coordinates are squares from the board's top left, as doubles, which are exact enough at 10⁹. They
// are turned into pixels here, never by a canvas transform, which is 16 pixels out by 10⁷.

import { clamp } from "./squares.js";

/** @import { Size, Square } from "../../lib/solver.js" */
/** @typedef {{ row: number, col: number, span: number }} Position The centre of the view, and the squares across its shorter side. */

/** The largest that a square is shown, in CSS pixels. */
const LARGEST_CELL = 160;
/** A board that would be thinner than this, in a view of that many pixels, is stretched to it. @param {number} pixels */
const thinnest = (pixels) => Math.min(48, pixels / 4);
/** The size of a square when the camera goes to look at one. */
export const CLOSE_CELL = 56;
/** How quickly a following camera closes on its target, per second. */
const FOLLOW_RATE = 3;

export class Camera {
  /** @type {Size} */
  size = { rows: 8, cols: 8 };
  width = 1;
  height = 1;
  row = 4;
  col = 4;
  /** The side of a square in CSS pixels. */
  cell = 0;
  /** @type {{ from: Position, to: Position, progress: number } | undefined} */
  #flight;

  get fitCell() {
    return Math.min(this.width / this.size.cols, this.height / this.size.rows, LARGEST_CELL);
  }

  get isFitted() {
    return this.cell <= this.fitCell * 1.0001;
  }

  get isClosest() {
    return this.cell >= LARGEST_CELL * 0.9999;
  }

  get cellWidth() {
    return Math.max(this.cell, thinnest(this.width) / this.size.cols);
  }

  get cellHeight() {
    return Math.max(this.cell, thinnest(this.height) / this.size.rows);
  }

  get squaresInView() {
    const { rows, cols } = this.size;
    return (
      Math.min(rows, this.height / this.cellHeight) * Math.min(cols, this.width / this.cellWidth)
    );
  }

  /** @returns {Position} */
  get position() {
    return { row: this.row, col: this.col, span: this.spanAt(this.cell) };
  }

  /** Where the camera is or soon will be; undefined if that is the whole board. */
  get destination() {
    const position = this.#flight?.to ?? this.position;
    return position.span < this.spanAt(this.fitCell) * 0.9999 ? position : undefined;
  }

  /** Another camera that stays where this one is now. */
  copy() {
    const { size, width, height, row, col, cell } = this;
    return Object.assign(new Camera(), { size, width, height, row, col, cell });
  }

  /** The squares across the shorter side at that size of square. @param {number} cell */
  spanAt(cell) {
    return Math.min(this.width, this.height) / cell;
  }

  /** @type {(col: number) => number} */
  x = (col) => this.width / 2 + (col - this.col) * this.cellWidth;
  /** @type {(row: number) => number} */
  y = (row) => this.height / 2 + (row - this.row) * this.cellHeight;
  /** @type {(x: number) => number} */
  colAt = (x) => this.col + (x - this.width / 2) / this.cellWidth;
  /** @type {(y: number) => number} */
  rowAt = (y) => this.row + (y - this.height / 2) / this.cellHeight;

  /** @param {Square} square */
  centreOf({ row, col }) {
    return { x: this.x(col + 0.5), y: this.y(row + 0.5) };
  }

  /** @param {{ x: number, y: number }} point */
  shows({ x, y }) {
    return x >= 0 && y >= 0 && x <= this.width && y <= this.height;
  }

  /** @param {{ x: number, y: number }} point @returns {Square | undefined} */
  squareAt(point) {
    const [row, col] = [Math.floor(this.rowAt(point.y)), Math.floor(this.colAt(point.x))];
    const isOnBoard = row >= 0 && col >= 0 && row < this.size.rows && col < this.size.cols;
    return isOnBoard && this.shows(point) ? { row, col } : undefined;
  }

  /** @param {number} width @param {number} height */
  resize(width, height) {
    const position = this.destination;
    this.width = Math.max(1, width);
    this.height = Math.max(1, height);
    this.jump(position);
  }

  /** Goes at once to a position, or to the whole board. @param {Position} [position] */
  jump(position) {
    this.#flight = undefined;
    this.#set(this.#allowed(position));
  }

  /** @param {Position} [position] */
  fly(position) {
    this.#flight = { from: this.position, to: this.#allowed(position), progress: 0 };
  }

  /** Moves the centre, or where a flight will end, without changing the zoom. @param {number} row @param {number} col */
  track(row, col) {
    if (this.#flight) this.#flight.to = this.#allowed({ ...this.#flight.to, row, col });
    else this.jump({ ...this.position, row, col });
  }

  /** @param {number} right @param {number} down In pixels that the board moves. */
  pan(right, down) {
    this.jump({
      ...this.position,
      row: this.row - down / this.cellHeight,
      col: this.col - right / this.cellWidth,
    });
  }

  /** Magnifies, keeping what is under the point there. @param {number} factor @param {{ x: number, y: number }} point */
  zoom(factor, { x, y }) {
    const [row, col] = [this.rowAt(y), this.colAt(x)];
    this.cell = clamp(this.cell * factor, this.fitCell, LARGEST_CELL);
    this.pan(x - this.x(col), y - this.y(row));
  }

  /** Where `zoom` would take it. @param {number} factor @param {{ x: number, y: number }} point */
  zoomedAt(factor, point) {
    const camera = this.copy();
    camera.zoom(factor, point);
    return camera.position;
  }

  /** The position above a square, with squares of the present size or another. @param {Square} square */
  over({ row, col }, cell = this.cell) {
    return { row: row + 0.5, col: col + 0.5, span: this.spanAt(cell) };
  }

  /** The position that shows a rectangle of the board. @param {Square} origin @param {Size} size */
  framing(origin, { rows, cols }) {
    const cell = Math.min(this.width / cols, this.height / rows) / 1.12;
    return { row: origin.row + rows / 2, col: origin.col + cols / 2, span: this.spanAt(cell) };
  }

  /** Moves after a square, and says whether it has further to go. @param {Square} target @param {number} seconds */
  pursue(target, seconds) {
    const { row, col } = this;
    const [down, right] = [target.row + 0.5 - row, target.col + 0.5 - col];
    // It trails the target, so that each hop does not shake it, but never by far.
    const lag =
      Math.hypot(down * this.cellHeight, right * this.cellWidth) /
      Math.min(this.width, this.height);
    const share = this.#flight
      ? 1
      : Math.max(1 - Math.exp(-FOLLOW_RATE * (seconds || 0.016)), 1 - 0.35 / lag);
    this.track(row + down * share, col + right * share);
    return Math.hypot(this.row - row, this.col - col) * this.cell > 0.05;
  }

  /** Goes on with a flight, and says whether it is still under way. @param {number} seconds */
  advance(seconds) {
    if (!this.#flight) return false;
    const { from, to } = this.#flight;
    // The camera climbs until it can see both ends, then descends. It travels in proportion to its
    // height, so the ground passes at an even pace on screen.
    const top = Math.max(from.span, to.span, Math.hypot(to.row - from.row, to.col - from.col) / 2);
    const [climb, descent] = [Math.log2(top / from.span), Math.log2(top / to.span)];
    const progress = Math.min(
      1,
      this.#flight.progress + seconds / Math.min(0.3 + 0.07 * (climb + descent), 1.8),
    );
    this.#flight.progress = progress;
    const eased = progress * progress * (3 - 2 * progress);
    const beyondTop = eased * (climb + descent) - climb;
    const span = top / 2 ** Math.abs(beyondTop);
    const travel = 2 * top - from.span - to.span;
    const byHeight = beyondTop < 0 ? 1 - (span - from.span) / travel : (span - to.span) / travel;
    const left = climb + descent > 0.5 ? byHeight : 1 - eased;
    this.#set({
      row: to.row + (from.row - to.row) * left,
      col: to.col + (from.col - to.col) * left,
      span,
    });
    if (progress === 1) this.jump(to);
    return progress < 1;
  }

  /** @param {Position} position */
  #set({ row, col, span }) {
    Object.assign(this, { row, col, cell: Math.min(this.width, this.height) / span });
  }

  /**
   * The nearest position that could be reached by zooming in on some point of the fitted board. So the
   * board is never lost, and zooming out always ends with it centred.
   * @param {Position} [position] @returns {Position}
   */
  #allowed(position) {
    const widest = this.spanAt(this.fitCell);
    const span = clamp(position?.span ?? widest, this.spanAt(LARGEST_CELL), widest);
    /** @type {(centre: number, side: number, pixels: number) => number} */
    const within = (centre, side, pixels) => {
      const inset = Math.min(side / 2, ((side / 2) * span) / widest);
      const isStretched = side * (Math.min(this.width, this.height) / span) <= thinnest(pixels);
      return isStretched ? side / 2 : clamp(centre, inset, side - inset);
    };
    return {
      row: within(position?.row ?? 0, this.size.rows, this.height),
      col: within(position?.col ?? 0, this.size.cols, this.width),
      span,
    };
  }
}
