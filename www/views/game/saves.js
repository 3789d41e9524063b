// The games last played in this browser: one for each board and start, the latest first.

import { formatAddress, parseAddress } from "../../address.js";
import { save, saved } from "../../saved.js";
import { sameSize, sameSquare } from "../../squares.js";

/** @import { Address } from "../../address.js" */

const MOST_GAMES = 20;

/** @type {(a: Address, b: Address) => boolean} */
export const sameBoardAndStart = (a, b) => sameSize(a.size, b.size) && sameSquare(a.start, b.start);

export function savedGames() {
  const queries = Array.isArray(saved.games) ? saved.games : [];
  return queries.map((query) => parseAddress(String(query)).address).filter(({ moves }) => moves);
}

/** @param {Address} address */
export function saveGame(address) {
  const others = savedGames().filter((game) => !sameBoardAndStart(game, address));
  save({ games: [address, ...others].slice(0, MOST_GAMES).map(formatAddress) });
}
