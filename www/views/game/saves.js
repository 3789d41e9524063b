// The games played in this browser, the latest first. docs/formats.md has the stored form.
//
// A game replaces only its own earlier self. So one in another tab, or in a friend's link, never
// costs the player their own game on the same board.

import { boardParams, parseLink, queryOf } from "../../state/link.js";
import { save, saved } from "../../state/saves.js";

/** @import { Request } from "../../state/request.js" */
/** @import { Place } from "../../state/link.js" */
/** @import { Entry } from "../../state/view.js" */

/**
 * @typedef {object} SavedGame
 * @property {string} query As it is stored.
 * @property {Request} request
 * @property {Place & { moves: string, step: bigint }} place
 * @property {boolean} isFromLink Whether it began as someone else's.
 */

const MOST_GAMES = 20;

function storedQueries() {
  const { games } = saved();
  return Array.isArray(games) ? games.map(String) : [];
}

/** @param {Record<string, Entry>} views @returns {SavedGame[]} */
export function savedGames(views) {
  return storedQueries().flatMap((query) => {
    const { request, moves, own } = parseLink(query, views).link;
    const params = new URLSearchParams(query);
    // A stored `step` is not where the game was left, so `undone` says that.
    const undone = Number(/^\d+$/.exec(params.get("undone") ?? "") ?? 0);
    const step = BigInt(Math.max(0, (moves?.length ?? 0) - undone) + 1);
    return moves
      ? [{ query, request, place: { moves, own, step }, isFromLink: params.has("linked") }]
      : [];
  });
}

/** Gives the new query. @param {Omit<SavedGame, "query"> & { query?: string }} game With its earlier query, if it has one. */
export function saveGame({ query: earlier, request, place: { moves, own, step }, isFromLink }) {
  const undone = moves.length + 1 - Number(step);
  const query = queryOf({
    ...boardParams(request),
    view: "play",
    moves,
    own,
    undone,
    linked: isFromLink && 1,
  });
  const others = storedQueries().filter((other) => other !== earlier && other !== query);
  save({ games: [query, ...others].slice(0, MOST_GAMES) });
  return query;
}
