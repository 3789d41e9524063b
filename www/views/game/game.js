// The moves of a game, and the search for a way to finish it. Undo and redo are steps along the
// game, so the play bar can replay it too.

import { attempt, legalMoves, pack, Route } from "../../../lib/solver.js";
import { decodeMoves, encodeMoves, sameBoard } from "../../state/link.js";
import { Playback } from "../../state/playback.js";
import { sameSquare } from "../../state/squares.js";
import { Job } from "../worker/job.js";
import { savedGames, saveGame } from "./saves.js";

/** @import { Hint, Move, Square } from "../../../lib/solver.js" */
/** @import { Link } from "../../state/link.js" */
/** @import { Session } from "../../state/session.js" */

/**
 * What is known about the game at one step. It is dropped when the knight moves.
 * @typedef {object} Position
 * @property {Route} route The moves that have not been undone.
 * @property {Move[]} moves
 * @property {Hint} [hint]
 * @property {boolean} [isRefused] Whether the last square chosen was no legal move.
 */

/** A finished game is played back in about this time. */
const REPLAY_SECONDS = 10;
const FEWEST_MOVES_KEPT = 5n;

export class Game {
  player = new Playback(1n, false);
  #session;
  /** @type {Square[]} */
  #squares = [];
  /** How it was last stored, once it has been. @type {string | undefined} */
  #query;
  #isFromLink;
  #savedStep;
  /** @type {Position | undefined} */
  #position;
  /** The last tour that was found, which answers at once for as long as the game keeps to it. @type {Square[]} */
  #tour = [];

  /** Opens the link's game or, if it has none, the player's own last one on its board. @param {Session} session @param {Link} link @param {AbortSignal} signal */
  constructor(session, link, signal) {
    const { request } = link;
    const games = savedGames(session.views);
    const here = games.filter((game) => sameBoard(game.request, request));
    const isInLink = Boolean(link.moves || link.step);
    const stored = isInLink
      ? here.find(({ place }) => place.moves === link.moves)
      : (here.find((game) => !game.isFromLink) ?? here[0]);
    const { moves = "", own, step } = isInLink ? link : (stored?.place ?? {});
    const squares = decodeMoves(request.start, moves);
    const isLegal = !attempt(() => legalMoves(request, pack(squares))).refusal;
    if (!isLegal && isInLink) session.problems.push({ name: "moves" });

    this.#session = session;
    this.thinking = new Job(signal, () => session.changed());
    this.request = request;
    /** The games that were stored when this one was opened. */
    this.others = games.filter((game) => game !== stored);
    this.#query = stored?.query;
    this.#isFromLink = stored?.isFromLink ?? (isLegal && moves !== "");
    /** The last step that was the player's own, if the solver made the rest. */
    this.own = isLegal && own && own <= moves.length ? own : undefined;
    this.#replace(isLegal ? squares : [request.start], step ?? BigInt(squares.length));
    this.#savedStep = this.player.step;
  }

  get place() {
    const { playing, step, last } = this.player;
    return { moves: encodeMoves(this.#squares), own: this.own, step: playing ? last : step };
  }

  get position() {
    if (this.#position?.route.length !== this.player.step) {
      const { request } = this;
      const played = pack(this.#played);
      this.#position = { route: Route.listed(request, played), moves: legalMoves(request, played) };
    }
    return this.#position;
  }

  /** Whether its moves, undone ones included, make a tour. */
  get isFinished() {
    return this.player.last === this.position.route.total;
  }

  /** The next square of the tour that was found, if one was. */
  get hinted() {
    return this.position.hint?.tour?.[Number(this.player.step)];
  }

  get #played() {
    return this.#squares.slice(0, Number(this.player.step));
  }

  /** Makes a legal move, in place of any that were undone. @param {Square} to */
  move(to) {
    const { step } = this.player;
    // Undone moves that took some work stay stored, as a game to resume.
    if (this.#query && (this.own ?? this.player.last) - step >= FEWEST_MOVES_KEPT) {
      this.#save({ ...this.place, step: this.player.last });
      this.#query = undefined;
      this.others = savedGames(this.#session.views);
    }
    if (this.own && this.own >= step) this.own = undefined;
    this.#replace([...this.#played, to], step);
    this.player.nudge(1);
    this.#save();
  }

  /** Stores an undo or a redo, unless the game is still just someone's link. */
  update() {
    if (this.#query && !this.player.playing && this.player.step !== this.#savedStep) this.#save();
  }

  /** Looks for a tour from the present position. @param {boolean} finishes Whether to play it out. */
  ask(finishes) {
    this.player.playing = false;
    const [asked, played] = [this.position, this.#played];
    Object.assign(asked, { isRefused: false, hint: undefined });
    /** @param {Hint} hint */
    const answer = (hint) => {
      if (asked !== this.position) return;
      asked.hint = hint;
      this.#tour = hint.tour ?? this.#tour;
      if (!finishes || !hint.tour) return;
      const { step } = this.player;
      if (!this.own || this.own > step) this.own = step;
      this.#replace(hint.tour, step);
      this.player.toggle();
      this.#save();
    };
    if (played.every((square, i) => sameSquare(square, this.#tour[i])))
      answer({ tour: this.#tour });
    else this.thinking.run("hint", [this.request, pack(played)], answer);
  }

  /** @param {Square[]} squares @param {bigint} step */
  #replace(squares, step) {
    const { length, closed } = Route.listed(this.request, pack(squares));
    this.thinking.cancel();
    this.#squares = squares;
    this.#position = undefined;
    this.player = new Playback(length, closed).open({ step }, true);
    this.player.usualSpeed = Math.max(4, squares.length / REPLAY_SECONDS);
  }

  #save(place = this.place) {
    const { request } = this;
    this.#session.problems = [];
    this.#query = saveGame({ query: this.#query, request, place, isFromLink: this.#isFromLink });
    this.#savedStep = place.step;
  }
}
