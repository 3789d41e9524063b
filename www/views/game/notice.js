// What the page says to the player, and the moves that it offers as buttons.

import { t } from "../../messages/index.js";
import { areaOf } from "../../squares.js";

/** @import { Move, Square } from "../../solver.js" */

/**
 * @param {import("../../session.js").Session} session @param {import("./game.js").Game} game
 * @param {{ showsCounts: boolean, move: (to: Square) => void }} host
 * @returns {import("../view.js").Notice}
 */
export function gameNotice(session, game, { showsCounts, move }) {
  const { size, view, walk, hint } = game;
  const { moves, advice, refused, step } = game.position;
  if (view.player.playing) return { title: t.replaying, text: [] };
  if (game.isWhole) {
    const title = t.verdict(walk.closed ? "closed" : "open", size);
    return { tone: "good", title, text: [t.gameDone] };
  }

  /** @param {Move} offer */
  const actionOf = ([square, onward]) => ({
    label: session.name(square).split(" ")[0] + (showsCounts ? ` · ${onward}` : ""),
    run: () => move(square),
  });
  const actions = moves.map(actionOf);
  if (refused) return { title: t.yourMove, text: [t.illegalMove], actions };
  if (advice === "thinking") return { title: t.thinking, text: [], actions };
  if (hint)
    return { tone: "good", title: t.hintIs(session.name(hint)), text: [t.hintWhy], actions };
  if (advice?.backTo === 0) return { tone: "bad", title: t.noTourLeft, text: [t.noTourFromStart] };
  if (advice?.backTo) {
    const back = BigInt(advice.backTo);
    const goBack = { label: t.goBackTo(back), run: () => view.player.seek(back) };
    return { tone: "bad", title: t.noTourLeft, text: [t.goBackWhy(back)], actions: [goBack] };
  }
  if (advice) return { title: t.undecided, text: [t.undecidedWhy], actions };
  if (moves.length === 0)
    return { tone: "bad", title: t.stuck, text: [t.stuckWhy(step, areaOf(size))] };
  return { title: t.yourMove, text: [step === 1n ? t.firstMoveHelp : t.moveHelp], actions };
}
