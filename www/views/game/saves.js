// The games played in this browser, the latest first. docs/formats.md has the stored form.
//
// A game replaces only its own earlier self. So one in another tab, or in a friend's link, never
// costs the player their own game on the same board.

import { boardParams, parseLink, queryOf } from "../../state/link.js";
import { save, saved } from "../../state/saves.js";
import { areaOf } from "../../state/squares.js";

/** @import { Request } from "../../state/request.js" */
/** @import { Place } from "../../state/link.js" */
/** @import { Entry } from "../../state/view.js" */

/**
 * @typedef {object} SavedGame
 * @property {string} query It tells one game from another, and so leaves out the effort.
 * @property {{ seconds: number, hints: number }} effort What its moves took.
 * @property {Request} request
 * @property {Place & { moves: string, step: bigint, isShared: boolean }} place
 */

const MOST_GAMES = 100;

/** Every frame of a game asks for the others, so a query is parsed once. @type {Map<string, SavedGame | undefined>} */
let parsed = new Map();

/** @param {string} stored @param {Record<string, Entry>} views @returns {SavedGame | undefined} */
function parseGame(stored, views) {
  const [query] = stored.split("&seconds=");
  const { request, moves, own } = parseLink(query, views).link;
  if (!moves) return undefined;
  const params = new URLSearchParams(stored);
  const [undone, seconds, hints] = ["undone", "seconds", "hints"].map((name) =>
    Number(/^\d{1,9}$/.exec(params.get(name) ?? "") ?? 0),
  );
  // A stored `step` is not where the game was left, so `undone` says that.
  const step = BigInt(Math.max(0, moves.length - undone) + 1);
  const place = { moves, own, step, isShared: params.has("linked") };
  return { query, effort: { seconds, hints }, request, place };
}

/** @param {Pick<SavedGame, "query" | "effort">} game */
const storedFormOf = ({ query, effort: { seconds, hints } }) =>
  seconds || hints ? `${query}&seconds=${Math.ceil(seconds)}&hints=${hints}` : query;

/** @param {Record<string, Entry>} views */
export function savedGames(views) {
  const { games } = saved();
  const queries = Array.isArray(games) ? games.map(String) : [];
  parsed = new Map(queries.map((query) => [query, parsed.get(query) ?? parseGame(query, views)]));
  return [...parsed.values()].filter((game) => game !== undefined);
}

/** Whether its moves, undone ones included, make a tour. @param {Omit<SavedGame, "query">} game */
const isFinished = ({ request: { size, holes = new Uint8Array() }, place }) =>
  place.moves.length + 1 === Number(areaOf(size)) - holes.reduce((sum, hole) => sum + hole, 0);

/** How much the player would miss it: a tour made by hand most, and someone else's game least. @param {SavedGame} game */
const worthOf = (game) => (game.place.isShared ? 0 : isFinished(game) && !game.place.own ? 2 : 1);

/**
 * Stores a game as the latest, and gives its query. If there are then too many, the oldest of those
 * that are worth least goes.
 * @param {Omit<SavedGame, "query"> & { query?: string }} game With the query that it replaces, if any.
 * @param {Record<string, Entry>} views
 */
export function saveGame({ query: earlier, effort, request, place }, views) {
  const { moves, own, step, isShared } = place;
  const query = queryOf({
    ...boardParams(request),
    view: "play",
    moves,
    own,
    undone: moves.length + 1 - Number(step),
    linked: isShared && 1,
  });
  const others = savedGames(views).filter((it) => it.query !== earlier && it.query !== query);
  const dropped = others.toSorted((a, b) => worthOf(b) - worthOf(a)).slice(MOST_GAMES - 1);
  const games = [{ query, effort }, ...others.filter((it) => !dropped.includes(it))];
  save({ games: games.map(storedFormOf) });
  return query;
}
