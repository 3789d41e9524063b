// What the page says to the player, and the moves that it offers as buttons.

import { theory } from "../../../lib/solver.js";
import { explanation } from "../../answer/explain.js";
import { t } from "../../messages/index.js";
import { runOfDays } from "../../state/effort.js";
import { sameBoard } from "../../state/link.js";
import { isDrawn } from "../../state/request.js";
import { areaOf, CORNER } from "../../state/squares.js";

/** @import { Square } from "../../../lib/solver.js" */
/** @import { Session } from "../../state/session.js" */
/** @import { Action, Notice } from "../../state/view.js" */
/** @import { Game } from "./game.js" */

/** Of the saved games, the player's own first. The panel lists them all. */
const MOST_OFFERED = 3;

/** @param {Game} game @param {bigint} step @returns {Action} */
const goBack = (game, step) => ({ label: t.goBackTo(step), run: () => game.player.seek(step) });

/** Whether the tour that the player has finished is shown, running or whole. @param {Game} game */
export const isCelebrating = ({ isWon, player }) =>
  isWon && (player.playing || player.step === player.last);

/** @param {Game} game */
export const wordEffort = ({ effort }) => t.effort(effort.seconds, effort.hints, runOfDays());

/** A puzzle, and the next larger board. @param {Session} session @param {Game} game @returns {Action[]} */
export function nextGames(session, { request }) {
  const sizes = (session.views.play.readySizes ?? []).map(([rows, cols]) => ({ rows, cols }));
  const size = sizes.find((size) => areaOf(size) > areaOf(request.size));
  const larger = size && {
    label: t.nextBoard(size),
    run: () => session.go({ size, start: CORNER }, {}),
  };
  return [
    { label: t.tryPuzzle, run: () => session.go({ view: "puzzle" }) },
    ...(larger ? [larger] : []),
  ];
}

/** What has happened that the player should hear of, the weightiest first. @param {Session} session @param {Game} game @param {Action[]} actions The moves. @returns {Notice | undefined} */
function news(session, game, actions) {
  const { request, hinted, player } = game;
  const { hint, isRefused, route } = game.position;
  const { total } = route;
  if (route.length === total)
    return {
      tone: "good",
      title: t.verdict(route.closed ? "closed" : "open", request.size),
      text: [t.gameDone],
    };
  if (game.thinking.isRunning) return game.thinking.notice(t.solving);
  if (game.thinking.failure) return { tone: "bad", title: t.failed, text: [t.workFailed], actions };
  if (hinted)
    return { tone: "good", title: t.hintIs(session.name(hinted)), text: [t.hintWhy], actions };
  const known = (player.step === 1n || hint) && !isDrawn(request) ? theory(request) : undefined;
  const why = known?.noTour && explanation(session, known);
  if (why) return { ...why, text: [t.seeTourTab] };
  if (hint?.backTo === 0)
    return {
      tone: "bad",
      title: request.end
        ? t.noTourTo(session.name(request.end))
        : t.noTourFrom(session.name(request.start)),
      text: [t.seeTourTab],
    };
  if (hint?.backTo) {
    const step = BigInt(hint.backTo);
    return {
      tone: "bad",
      title: t.noTourLeft,
      text: [t.goBackWhy(step)],
      actions: [goBack(game, step)],
    };
  }
  if (hint) return { title: t.undecided, text: [t.undecidedWhy], actions };
  if (actions.length === 0)
    return { tone: "bad", title: t.stuck, text: [t.stuckWhy(player.step, total)] };
  if (isRefused) return { title: t.illegalMove, text: [t.illegalMoveWhy], actions };
}

/** @param {Session} session @param {import("./saves.js").SavedGame} game @returns {Action} */
export function resume(session, { request, place }) {
  // One that was restarted and then left would look like no game at all.
  const step = place.step > 1n ? place.step : BigInt(place.moves.length + 1);
  return {
    label: t.resume(request.size, step, place.isShared, Boolean(place.own && place.own < step)),
    run: () => session.go(request, { ...place, step }),
  };
}

/** Ways back to the player's own work: before the solver took over, or in another game. @param {Session} session @param {Game} game @returns {Action[]} */
function waysBack(session, game) {
  const { own, others, player } = game;
  const resumes = others
    .filter(({ request }) => player.last === 1n || sameBoard(request, game.request))
    .sort((a, b) => Number(a.place.isShared) - Number(b.place.isShared))
    .slice(0, MOST_OFFERED)
    .map((other) => resume(session, other));
  return own && own < player.step ? [goBack(game, own), ...resumes] : resumes;
}

/** @param {Session} session @param {Game} game @param {boolean} showsCounts @param {(to: Square) => void} move @returns {Notice} */
export function gameNotice(session, game, showsCounts, move) {
  const back = waysBack(session, game);
  if (isCelebrating(game)) {
    const kind = t.verdict(game.player.closed ? "closed" : "open", game.request.size);
    return {
      tone: "good",
      title: t.solved,
      text: [kind, wordEffort(game), t.gameDone],
      actions: back,
    };
  }
  if (game.player.playing) return { title: t.replaying, text: [], actions: back };
  const actions = game.position.moves.map(({ square, onward }) => ({
    label: session.name(square) + (showsCounts ? ` · ${onward}` : ""),
    run: () => move(square),
  }));
  const said = news(session, game, actions);
  const notice = said ?? { title: t.yourMove, text: [], actions };
  return { ...notice, isNews: Boolean(said), actions: [...(notice.actions ?? []), ...back] };
}
