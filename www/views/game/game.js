// The moves of a game, and the search for a way to finish it. Undo and redo are steps along the
// game, so the play bar can replay it too.

import { attempt, legalMoves, pack, Route } from "../../../lib/solver.js";
import { noteSolvedToday, Stopwatch } from "../../state/effort.js";
import { decodeMoves, encodeMoves, sameBoard } from "../../state/link.js";
import { earlier, Playback } from "../../state/playback.js";
import { sameSquare } from "../../state/squares.js";
import { Job } from "../../worker/job.js";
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
 * @property {boolean} [isHinted] Whether a hint was asked for, which counts once.
 * @property {boolean} [isRefused] Whether the last square chosen was no legal move.
 */

/** A finished game is played back in about this time. */
const REPLAY_SECONDS = 6;
/** To take back fewer moves than this and play differently is a correction, and not another game. */
const FEWEST_MOVES_KEPT = 5n;
const NO_EFFORT = { seconds: 0, hints: 0 };

export class Game {
  player = new Playback(1n, false);
  stopwatch = new Stopwatch();
  /** Whether the player made the move that finished it. */
  isWon = false;
  #session;
  /** @type {Square[]} */
  #squares = [];
  /** How it was last stored, once it has been. @type {string | undefined} */
  #query;
  /** Whether it began as someone else's. */
  #isShared;
  #savedStep;
  /** @type {Position | undefined} */
  #position;
  /** The last tour that was found, which answers at once for as long as the game keeps to it. @type {Square[]} */
  #tour = [];

  /** Opens the link's game or, if it has none, the player's own last one on its board. @param {Session} session @param {Link} link @param {AbortSignal} signal */
  constructor(session, link, signal) {
    const { request } = link;
    const here = savedGames(session.views).filter((game) => sameBoard(game.request, request));
    const mine = here.filter(({ place }) => !place.isShared);
    const isInLink = Boolean(link.moves || link.step);
    const isFromOutside = Boolean(link.moves && link.isShared);
    const stored = [...(isFromOutside ? here : mine), ...here].find(
      ({ place }) => !isInLink || (place.moves === link.moves && place.own === link.own),
    );
    const { moves = "", own, step } = isInLink ? link : (stored?.place ?? {});
    const squares = decodeMoves(request.start, moves);
    const isLegal = !attempt(() => legalMoves(request, pack(squares))).refusal;
    if (!isLegal && isInLink) session.problems.push({ name: "moves" });

    this.#session = session;
    this.thinking = new Job(signal, () => session.changed());
    this.request = request;
    this.#query = stored?.query;
    // A link may be the player's own, from earlier in a game.
    const later = mine.find(({ place }) => place.moves.startsWith(moves));
    this.#isShared = stored?.place.isShared ?? (isLegal && isFromOutside && !later);
    const source = stored ?? (isLegal && moves ? later : undefined);
    /** What it took. That runs on through Undo and Restart, until the game is finished. */
    this.effort = { ...NO_EFFORT, ...source?.effort };
    /** The last step that was the player's own, if the solver made the rest. */
    this.own = isLegal && own && own <= moves.length ? own : undefined;
    this.#show(isLegal ? squares : [request.start], step ?? BigInt(squares.length));
    this.#savedStep = this.player.step;
    this.isWon = this.isFinished && !this.own && this.effort.seconds > 0;
  }

  get place() {
    const { playing, step, last } = this.player;
    const moves = encodeMoves(this.#squares);
    return { moves, own: this.own, step: playing ? last : step, isShared: this.#isShared };
  }

  /** The other games that are stored, the latest first. */
  get others() {
    return savedGames(this.#session.views).filter(({ query }) => query !== this.#query);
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

  /** The last step that the player chose. */
  get #lastChosen() {
    return this.own && this.isFinished ? this.own : this.player.last;
  }

  get #played() {
    return this.#squares.slice(0, Number(this.player.step));
  }

  /** Makes a legal move. Unless it is the one that was last undone, it replaces those. @param {Square} to */
  move(to) {
    const { step } = this.player;
    const isRedo = sameSquare(to, this.#squares[Number(step)]) && step < this.#lastChosen;
    const seconds = this.stopwatch.lap();
    if (!(isRedo && this.isFinished)) {
      if (!isRedo) this.#replace([...this.#played, to], undefined);
      this.effort.seconds += seconds;
    }
    this.thinking.cancel();
    this.player.nudge(1);
    this.#save();
    if (isRedo || !this.isFinished) return;
    this.isWon = true;
    noteSolvedToday();
    this.player.open({ step: this.#session.isStill ? this.player.last : undefined }, false);
  }

  /** Stores an undo or a redo, unless the game is still just someone's link. */
  update() {
    this.stopwatch.run();
    if (this.#query && !this.player.playing && this.player.step !== this.#savedStep) this.#save();
  }

  /** Looks for a tour from the present position. @param {boolean} finishes Whether to play it out. */
  ask(finishes) {
    this.player.playing = false;
    const [asked, played] = [this.position, this.#played];
    Object.assign(asked, { isRefused: false, hint: undefined });
    if (!finishes && !asked.isHinted) {
      asked.isHinted = true;
      if (!this.isFinished) this.effort.hints++;
      if (this.#query) this.#save();
    }
    /** @param {Hint} hint */
    const answer = (hint) => {
      if (asked !== this.position) return;
      asked.hint = hint;
      this.#tour = hint.tour ?? this.#tour;
      if (!finishes || !hint.tour) return;
      this.#replace(hint.tour, earlier(this.player.step, this.#lastChosen));
      this.player.toggle();
      this.#save();
    };
    if (played.every((square, i) => sameSquare(square, this.#tour[i])))
      answer({ tour: this.#tour });
    else this.thinking.run("hint", [this.request, pack(played)], answer);
  }

  /**
   * The only way in which moves are ever replaced. If those after the present step took some work, or
   * finished a tour, the game first stays stored as it is, and what follows is another.
   * @param {Square[]} squares @param {bigint | undefined} own
   */
  #replace(squares, own) {
    const { step, last } = this.player;
    const lost = this.#lastChosen - step;
    const isKept =
      lost >= FEWEST_MOVES_KEPT || (lost > 0n && this.#lastChosen === this.position.route.total);
    if (isKept) {
      this.#save({ ...this.place, step: last });
      this.#query = undefined;
    }
    if (isKept || step === 1n) this.#isShared = false;
    if (this.isFinished) this.effort = this.#effortUpTo(step, own);
    this.own = own;
    this.isWon = false;
    this.#show(squares, step);
  }

  /**
   * The effort of a game that branches off this finished one. With only its first few moves it is a
   * new attempt. Each of the solver's moves that it takes as its own counts as a hint.
   * @param {bigint} step @param {bigint | undefined} own Of the new game.
   */
  #effortUpTo(step, own) {
    const { seconds, hints } = step > FEWEST_MOVES_KEPT ? this.effort : NO_EFFORT;
    const taken = own ? 0 : Math.max(0, Number(step - this.#lastChosen));
    return { seconds, hints: hints + taken + Number(Boolean(this.position.isHinted)) };
  }

  /** @param {Square[]} squares @param {bigint} step */
  #show(squares, step) {
    const { length, closed } = Route.listed(this.request, pack(squares));
    this.thinking.cancel();
    this.#squares = squares;
    this.#position = undefined;
    this.player = new Playback(length, closed).open({ step }, true);
    this.player.usualSpeed = Math.max(4, squares.length / REPLAY_SECONDS);
  }

  #save(place = this.place) {
    const { effort, request } = this;
    this.#session.problems = [];
    this.#query = saveGame({ query: this.#query, effort, request, place }, this.#session.views);
    this.#savedStep = place.step;
  }
}
