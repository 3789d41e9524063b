// The moves of a game, and the search for a way to finish it. Undo and redo are steps along the
// game, so the play bar replays it too.

import { decodeMoves, encodeMoves } from "../../address.js";
import { inSlices } from "../../slices.js";
import { gameFault, hinter, position, theoryOf } from "../../solver.js";
import { areaOf, sameSquare } from "../../squares.js";
import { walkView } from "../walk.js";
import { sameBoardAndStart, savedGames, saveGame } from "./saves.js";

/** @import { Address } from "../../address.js" */
/** @import { Session } from "../../session.js" */
/** @import { Advice, Move, Square } from "../../solver.js" */

/**
 * What is known about the game at one step. It is dropped when the knight moves.
 * @typedef {object} Position
 * @property {bigint} step
 * @property {Move[]} moves
 * @property {Advice | "thinking"} [advice]
 * @property {boolean} [refused] Whether the last square chosen was no legal move.
 */

/** The address's game or, if it has none, the one last played here from the same start. @param {Session} session @param {Address[]} saved */
function squaresFor(session, saved) {
  const { address } = session;
  const { size, start, moves, step } = address;
  const resumed = !moves && !step && saved.find((game) => sameBoardAndStart(game, address));
  const squares = decodeMoves(start, resumed ? resumed.moves : moves);
  if (!gameFault(size, squares)) return squares;
  if (!resumed) session.problems.push({ name: "moves" });
  return [start];
}

export class Game {
  /** The last step that was the player's own, if a search made the rest. @type {bigint | undefined} */
  takenOverAt;
  #session;
  #squares;
  /** @type {Position | undefined} */
  #position;
  #thought = new AbortController();
  /** The last completion found, which answers at once for as long as the game keeps to it. @type {Square[]} */
  #completion = [];

  /** @param {Session} session @param {AbortSignal} signal */
  constructor(session, signal) {
    const { address } = session;
    this.#session = session;
    const saved = savedGames();
    /** The game last played before this one was opened, on any board. */
    this.latestSaved = saved.at(0);
    this.#squares = squaresFor(session, saved);
    this.size = address.size;
    this.theory = theoryOf(address.size, address.start);
    this.walk = position(this.size, this.#squares).walk;
    this.view = walkView(session, this.walk, address.step ?? this.walk.length);
    address.moves = encodeMoves(this.#squares);
    signal.addEventListener("abort", () => {
      this.#thought.abort();
      this.walk.free();
    });
  }

  get position() {
    const { step } = this.view.player;
    if (this.#position?.step !== step) {
      this.#thought.abort();
      const { walk, moves } = position(this.size, this.#played);
      walk.free();
      this.#position = { step, moves };
    }
    return this.#position;
  }

  get isWhole() {
    return this.view.player.step === areaOf(this.size);
  }

  /** The next square of the tour that was found, if one was. @returns {Square | undefined} */
  get hint() {
    const { advice, step } = this.position;
    return advice === "thinking" ? undefined : advice?.tour?.[Number(step)];
  }

  get #played() {
    return this.#squares.slice(0, Number(this.view.player.step));
  }

  /** Makes a legal move, in place of any that were undone. @param {Square} to */
  move(to) {
    this.takenOverAt = undefined;
    this.#goOnWith([...this.#played, to]);
    this.view.player.nudge(1);
  }

  /** Looks for a tour from the present position. @param {boolean} finishes Whether to play it out. */
  async ask(finishes) {
    this.view.player.playing = false;
    const asked = Object.assign(this.position, { refused: false });
    asked.advice = "thinking";
    this.#thought.abort();
    this.#thought = new AbortController();
    const { signal } = this.#thought;
    const advice = await inSlices(this.#think(this.#played), signal);
    if (!advice || signal.aborted || asked !== this.position) return;
    asked.advice = advice;
    this.#completion = advice.tour ?? this.#completion;
    if (finishes && advice.tour) {
      this.takenOverAt = asked.step;
      this.#goOnWith(advice.tour);
      this.view.player.toggle();
    }
    this.#session.redraw();
  }

  /** @param {Square[]} played @returns {Generator<undefined, Advice>} */
  *#think(played) {
    const tour = this.#completion;
    if (played.every((square, i) => sameSquare(square, tour[i]))) return { tour };
    const adviser = hinter(this.size, played);
    try {
      for (;;) {
        const advice = adviser.think();
        if (advice) return advice;
        yield;
      }
    } finally {
      adviser.free();
    }
  }

  /** Replaces the squares, and stays on the present step. @param {Square[]} squares */
  #goOnWith(squares) {
    const session = this.#session;
    this.walk.free();
    this.#squares = squares;
    this.#position = undefined;
    this.walk = position(this.size, squares).walk;
    this.view = walkView(session, this.walk, this.view.player.step);
    session.problems = [];
    session.adjust({ moves: encodeMoves(squares) });
    saveGame(session.address);
  }
}
