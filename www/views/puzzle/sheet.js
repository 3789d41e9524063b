// The numbers that a player has written on a puzzle, and the one that comes next. Every change is
// stored, and no number that breaks a rule is ever written.

import { brokenMoves } from "../../../lib/puzzle.js";
import { attempt, unpack } from "../../../lib/solver.js";
import { decodePuzzle, encodePuzzle } from "../../answer/puzzle.js";
import { noteSolvedToday, Stopwatch } from "../../state/effort.js";
import { areaOf, sameSquare } from "../../state/squares.js";
import { savedPuzzles, savePuzzle } from "./saves.js";

/** @import { Given, Puzzle } from "../../../lib/puzzle.js" */
/** @import { Square } from "../../../lib/solver.js" */

/**
 * @typedef {object} Pen Where the player is.
 * @property {number} from The number that is selected, or the one before `next` if that was chosen by itself.
 * @property {number} way 1 upwards, or -1 downwards.
 *
 * @typedef {{ own: Given[], pen: Pen }} State
 */

export class Sheet {
  /** The player's numbers. @type {Given[]} */
  own = [];
  /** @type {Pen} */
  pen = { from: 0, way: 1 };
  seconds = 0;
  hints = 0;
  stopwatch = new Stopwatch();
  /** @type {State[]} */
  #undone = [];
  /** @type {State[]} */
  #done = [];
  #params;
  #wasSolved = false;

  /** @param {Puzzle} puzzle @param {import("./choose.js").Params} params */
  constructor(puzzle, params) {
    this.puzzle = puzzle;
    this.#params = params;
    /** The last step. */
    this.length = Number(areaOf(puzzle.size)) - (puzzle.holes?.filter(Boolean).length ?? 0);
    this.restore();
    this.#done = [];
    this.#carryOn(this.own.at(-1)?.step ?? 1, 1);
  }

  /** The puzzle with the player's numbers given too. @returns {Puzzle} */
  get written() {
    return { ...this.puzzle, given: [...this.puzzle.given, ...this.own] };
  }

  get isSolved() {
    return this.written.given.length === this.length && brokenMoves(this.written).length === 0;
  }

  /** @param {number} step */
  squareOf(step) {
    return this.written.given.find((it) => it.step === step)?.square;
  }

  /** @param {Square} square */
  stepOn(square) {
    return this.written.given.find((it) => sameSquare(it.square, square))?.step;
  }

  /** @param {number} step */
  lacks(step) {
    return step >= 1 && step <= this.length && !this.squareOf(step);
  }

  get missing() {
    return Array.from({ length: this.length }, (_, i) => i + 1).filter((step) => this.lacks(step));
  }

  /** The number that a tap on an empty square writes, if there is one. */
  get next() {
    const step = this.pen.from + this.pen.way;
    return this.lacks(step) ? step : undefined;
  }

  /** Selects a written number, facing the way that it lacks a neighbour. Selected again, it turns round. @param {number} from */
  select(from) {
    const wished = from === this.pen.from ? -this.pen.way : 1;
    this.pen = {
      from,
      way: this.lacks(from + wished) || !this.lacks(from - wished) ? wished : -wished,
    };
  }

  /** Makes a missing number the next. @param {number} step */
  choose(step) {
    const way = this.squareOf(step + 1) && !this.squareOf(step - 1) ? -1 : 1;
    this.pen = { from: step - way, way };
  }

  /** Faces the nearest missing number that way, or failing that the other way. @param {number} from @param {number} wished */
  #carryOn(from, wished) {
    for (const way of [wished, -wished]) {
      const ahead = this.missing.filter((step) => (step - from) * way >= 0);
      const step = ahead.at(way > 0 ? 0 : -1);
      if (step === undefined) continue;
      this.pen = { from: step - way, way };
      if (!this.squareOf(step - way)) this.choose(step);
      return;
    }
    this.pen = { from, way: wished };
  }

  /** Writes the next number. If that would break a rule, it gives the number that is no move away. @param {Square} square */
  write(square) {
    const step = this.next;
    if (step === undefined) return undefined;
    const beside = this.written.given.filter((it) => Math.abs(it.step - step) === 1);
    const broken = unpack(brokenMoves({ ...this.puzzle, given: [...beside, { square, step }] }));
    const clashes = beside.filter((it) => broken.some((end) => sameSquare(end, it.square)));
    if (clashes.length > 0) return clashes.find((it) => it.step === this.pen.from) ?? clashes[0];
    this.#change([...this.own, { square, step }]);
    this.#carryOn(step, this.pen.way);
    return undefined;
  }

  /** The player's number that Erase takes away: the selected one, or else the last that was written. */
  get erasable() {
    return this.own.find(({ step }) => step === this.pen.from) ?? this.own.at(-1);
  }

  /** @param {Given[]} numbers The first of them becomes the next. */
  erase(numbers) {
    if (numbers.length === 0) return;
    const [{ step }] = numbers;
    const { way } = this.pen;
    this.#change(this.own.filter((it) => !numbers.includes(it)));
    if (this.squareOf(step - way)) this.pen = { from: step - way, way };
    else this.choose(step);
  }

  get canUndo() {
    return this.#done.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  undo = () => this.#travel(this.#done, this.#undone);
  redo = () => this.#travel(this.#undone, this.#done);

  /** @param {State[]} from @param {State[]} to */
  #travel(from, to) {
    to.push({ own: this.own, pen: this.pen });
    Object.assign(this, from.pop());
    this.save();
  }

  /** @param {Given[]} own */
  #change(own) {
    this.#done.push({ own: this.own, pen: this.pen });
    this.#undone = [];
    this.own = own;
    this.save();
  }

  save() {
    // The time and the hints stay those of the first solving.
    const lap = this.stopwatch.lap();
    if (!this.#wasSolved) this.seconds += lap;
    if (this.isSolved) noteSolvedToday();
    this.#wasSolved ||= this.isSolved;
    const { seconds, hints } = this;
    const written = encodePuzzle(this.written);
    savePuzzle({ ...this.#params, written, seconds, hints, isSolved: this.#wasSolved });
  }

  countHint() {
    if (!this.#wasSolved) this.hints++;
    this.save();
  }

  /** Takes up what is stored, which another tab may have changed. Undo goes back to what was here. */
  restore() {
    const stored = savedPuzzles().find(({ given }) => given === this.#params.given);
    const written = stored && attempt(() => decodePuzzle(stored.written)).value;
    if (!stored || !written) return;
    this.seconds = Number(stored.seconds) || 0;
    this.hints = Number(stored.hints) || 0;
    this.#wasSolved = Boolean(stored.isSolved);
    const own = written.given.filter(
      ({ step }) => !this.puzzle.given.some((it) => it.step === step),
    );
    const whole = { ...this.puzzle, given: [...this.puzzle.given, ...own] };
    if (stored.written === encodePuzzle(this.written) || attempt(() => brokenMoves(whole)).refusal)
      return;
    this.#done.push({ own: this.own, pen: this.pen });
    this.own = own;
    if (this.next === undefined) this.#carryOn(this.pen.from, this.pen.way);
  }
}
