// What the page says to the player, and the moves that it offers as buttons.

import { t } from "../../messages/index.js";
import { areaOf } from "../../squares.js";
import { explanation } from "../explain.js";

/** @import { Session } from "../../session.js" */
/** @import { Move, Square } from "../../solver.js" */
/** @import { Action, Notice } from "../view.js" */
/** @import { Game } from "./game.js" */

/** What has happened that the player should hear of. @param {Session} session @param {Game} game @param {Action[]} actions The moves. @returns {Notice | undefined} */
function news(session, game, actions) {
  const { size, walk, hint, view } = game;
  const { advice, refused, step } = game.position;
  if (game.isWhole)
    return {
      tone: "good",
      title: t.verdict(walk.closed ? "closed" : "open", size),
      text: [t.gameDone],
    };
  if (refused) return { title: t.illegalMove, text: [t.illegalMoveWhy], actions };
  if (advice === "thinking") return { title: t.thinking, text: [], actions };
  if (hint)
    return { tone: "good", title: t.hintIs(session.name(hint)), text: [t.hintWhy], actions };
  const why = game.theory.noTour && (step === 1n || advice) && explanation(session, game.theory);
  if (why) return { ...why, text: [t.seeTourTab] };
  if (advice?.backTo) {
    const back = BigInt(advice.backTo);
    const goBack = { label: t.goBackTo(back), run: () => view.player.seek(back) };
    return { tone: "bad", title: t.noTourLeft, text: [t.goBackWhy(back)], actions: [goBack] };
  }
  if (advice) return { title: t.undecided, text: [t.undecidedWhy], actions };
  if (actions.length === 0)
    return { tone: "bad", title: t.stuck, text: [t.stuckWhy(step, areaOf(size))] };
}

/** Ways back to the player's own work: before the search took over, or on another board. @param {Session} session @param {Game} game @returns {Action | undefined} */
function wayBack(session, { takenOverAt, latestSaved, view, walk }) {
  if (takenOverAt && takenOverAt < view.player.step)
    return { label: t.goBackTo(takenOverAt), run: () => view.player.seek(takenOverAt) };
  if (!latestSaved || walk.length > 1n) return undefined;
  const { size, start, moves } = latestSaved;
  return { label: t.resume(size), run: () => session.go({ size, start, moves }) };
}

/** @param {Session} session @param {Game} game @param {{ showsCounts: boolean, move: (to: Square) => void }} host @returns {Notice} */
export function gameNotice(session, game, { showsCounts, move }) {
  const back = wayBack(session, game);
  if (game.view.player.playing) return { title: t.replaying, text: [], actions: [back] };
  /** @param {Move} offer */
  const actionOf = ([square, onward]) => ({
    label: session.name(square).split(" ")[0] + (showsCounts ? ` · ${onward}` : ""),
    run: () => move(square),
  });
  const { moves, step } = game.position;
  const actions = moves.map(actionOf);
  const said = news(session, game, actions);
  const notice = said ?? {
    title: t.yourMove,
    text: [step === 1n ? t.firstMoveHelp : t.moveHelp],
    actions,
  };
  return { ...notice, isNews: Boolean(said), actions: [...(notice.actions ?? []), back] };
}
