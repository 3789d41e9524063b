// A tour played by hand. Undo and redo are steps along the game, so the play bar replays it too.

import { decodeMoves, encodeMoves, formatAddress, parseAddress } from "../address.js";
import { byId, enable, inputById, onPress } from "../dom.js";
import { t } from "../messages/index.js";
import { save, saved } from "../saved.js";
import { inSlices } from "../slices.js";
import { attempt, emptyWalk, hinter, position } from "../solver.js";
import { areaOf, ontoBoard, sameSize, sameSquare } from "../squares.js";
import { walkView } from "./view.js";

/** @import { Session } from "../session.js" */
/** @import { Move, Square } from "../solver.js" */
/** @import { Notice, View } from "./view.js" */

/**
 * What is known about the game at one step. It is dropped when the knight moves.
 * @typedef {object} Position
 * @property {unknown} view
 * @property {bigint} step
 * @property {Move[]} moves
 * @property {{ tour?: Square[], backTo?: number } | "thinking"} [advice]
 * @property {boolean} refused Whether the last square chosen was no legal move.
 * @property {AbortController} thought
 */

/** On smaller squares than this, in CSS pixels, a game opens zoomed in. */
const SMALLEST_PLAYABLE = 18;

/** The address's game or, if it has none, the one last played here from the same start. @param {Session} session */
function gameOf(session) {
  const { size, start, moves, step } = session.address;
  const last = parseAddress(String(saved.game ?? "")).address;
  const resumes = !moves && !step && sameSize(size, last.size) && sameSquare(start, last.start);
  const squares = decodeMoves(start, resumes ? last.moves : moves);
  if (!attempt(() => position(size, squares).walk.free()).fault) return squares;
  if (!resumes) session.problems.push({ name: "moves" });
  return [start];
}

/** @param {Session} session @param {number} limit @returns {View} */
function tooLargeView(session, limit) {
  const size = { rows: 8, cols: 8 };
  const run = () => session.go({ size, start: ontoBoard(size, session.address.start) });
  return {
    ...walkView(session, emptyWalk(session.address.size), 1n),
    notice: () => ({
      tone: "bad",
      title: t.tooLarge,
      text: [t.gameLimit(limit)],
      actions: [{ label: t.trySize(size), run }],
    }),
    render() {
      for (const id of ["hint", "finish", "undo", "redo", "restart"]) enable(byId(id), false);
    },
  };
}

/** @param {Session} session @param {AbortSignal} signal @returns {View} */
export function gameView(session, signal) {
  const { size, start, step } = session.address;
  const { fault } = attempt(() => position(size, [start]).walk.free());
  if (fault) return tooLargeView(session, fault.limit);

  let squares = gameOf(session);
  let { walk } = position(size, squares);
  let view = walkView(session, walk, step ?? walk.length);
  session.address.moves = encodeMoves(squares);
  signal.addEventListener("abort", () => walk.free());
  const { camera } = session;
  if (camera.cell < SMALLEST_PLAYABLE)
    camera.jump({ ...walk.squareAt(view.player.step), span: camera.spanAt(2 * SMALLEST_PLAYABLE) });
  const counts = inputById("counts");
  const played = () => squares.slice(0, Number(view.player.step));
  const isWhole = () => view.player.step === areaOf(size);

  let here = known();
  /** The last completion found, which answers at once for as long as the game keeps to it. @type {Square[]} */
  let completion = [];

  /** @returns {Position} */
  function known() {
    const { walk, moves } = position(size, played());
    walk.free();
    return { view, step: view.player.step, moves, refused: false, thought: new AbortController() };
  }

  function current() {
    if (here.view !== view || here.step !== view.player.step) {
      here.thought.abort();
      here = known();
    }
    return here;
  }

  /** @param {Square[]} next @param {number} at The step to stand on. */
  function play(next, at) {
    walk.free();
    squares = next;
    ({ walk } = position(size, squares));
    view = walkView(session, walk, BigInt(at));
    session.problems = [];
    session.adjust({ moves: encodeMoves(squares) });
    save({ game: formatAddress(session.address) });
  }

  /** @param {Square} to */
  function move(to) {
    const before = played();
    play([...before, to], before.length);
    view.player.nudge(1);
    const isHidden = current().moves.some(([square]) => !camera.shows(camera.centreOf(square)));
    if (isHidden) session.look({ ...camera.place, row: to.row + 0.5, col: to.col + 0.5 });
  }

  function* think() {
    const game = played();
    if (game.every((square, i) => sameSquare(square, completion[i]))) return { tour: completion };
    const adviser = hinter(size, game);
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

  /** @param {boolean} finishes */
  async function ask(finishes) {
    view.player.playing = false;
    const asked = current();
    asked.thought.abort();
    Object.assign(asked, { advice: "thinking", refused: false, thought: new AbortController() });
    session.redraw();
    const advice = await inSlices(think(), AbortSignal.any([signal, asked.thought.signal]));
    if (!advice || signal.aborted || asked !== current()) return;
    asked.advice = advice;
    completion = advice.tour ?? completion;
    if (finishes && advice.tour) {
      play(advice.tour, Number(asked.step));
      view.player.toggle();
    }
    session.redraw();
  }

  /** @type {Record<string, () => unknown>} */
  const buttons = {
    hint: () => ask(false),
    finish: () => ask(true),
    undo: () => view.player.seek(view.player.step - 1n),
    redo: () => view.player.nudge(1),
    // The moves stay, so Redo can bring them back until another is made.
    restart: () => view.player.seek(1n),
  };
  for (const [id, press] of Object.entries(buttons)) {
    onPress(
      byId(id),
      () => {
        press();
        session.redraw();
      },
      signal,
    );
  }
  counts.addEventListener("change", session.redraw, { signal });

  /** @returns {Square | undefined} */
  function hinted() {
    const { advice, step } = current();
    return advice === "thinking" ? undefined : advice?.tour?.[Number(step)];
  }

  /** @returns {Notice} */
  function notice() {
    const { moves, advice, refused, step } = current();
    if (view.player.playing) return { title: t.replaying, text: [] };
    if (isWhole())
      return {
        tone: "good",
        title: t.verdict(walk.closed ? "closed" : "open", size),
        text: [t.gameDone],
      };
    const label = (/** @type {Move} */ [square, onward]) =>
      session.name(square).split(" ")[0] + (counts.checked ? ` · ${onward}` : "");
    const actions = moves.map((offer) => ({ label: label(offer), run: () => move(offer[0]) }));
    const hint = hinted();
    if (refused) return { title: t.yourMove, text: [t.illegalMove], actions };
    if (advice === "thinking") return { title: t.thinking, text: [], actions };
    if (hint)
      return { tone: "good", title: t.hintIs(session.name(hint)), text: [t.hintWhy], actions };
    if (advice?.backTo === 0)
      return { tone: "bad", title: t.noTourLeft, text: [t.noTourFromStart] };
    if (advice?.backTo) {
      const back = BigInt(advice.backTo);
      return {
        tone: "bad",
        title: t.noTourLeft,
        text: [t.goBackWhy(back)],
        actions: [{ label: t.goBackTo(back), run: () => view.player.seek(back) }],
      };
    }
    if (advice) return { title: t.undecided, text: [t.undecidedWhy], actions };
    if (moves.length === 0)
      return { tone: "bad", title: t.stuck, text: [t.stuckWhy(step, areaOf(size))] };
    return { title: t.yourMove, text: [step === 1n ? t.firstMoveHelp : t.moveHelp], actions };
  }

  return {
    get player() {
      return view.player;
    },
    scene() {
      const scene = view.scene();
      const hint = hinted();
      for (const [square, onward] of view.player.playing ? [] : current().moves) {
        const text = counts.checked ? String(onward) : undefined;
        scene.marks.push({
          kind: "offer",
          square,
          text,
          ink: sameSquare(square, hint) ? "good" : "accent",
        });
      }
      if (hint) scene.marks.push({ kind: "box", square: hint, ink: "good" });
      return scene;
    },
    speed: () => Math.max(4, squares.length / 10),
    status: () => view.status(),
    summary: () => view.summary(),
    whole: () => view.whole(),
    notice,
    pick(square) {
      if (current().moves.some(([to]) => sameSquare(to, square))) move(square);
      else if (view.player.step === 1n) return sameSquare(square, start);
      else current().refused = true;
      return true;
    },
    render() {
      const { step, last } = view.player;
      for (const id of ["hint", "finish"]) enable(byId(id), !isWhole());
      for (const id of ["undo", "restart"]) enable(byId(id), step > 1n);
      enable(byId("redo"), step < last);
    },
  };
}
