// The order of the race, as far as it is known.

/**
 * @template T
 * @typedef {object} Standing
 * @property {T} entrant
 * @property {number} [place] From 1. Only an entrant that has answered gets one.
 * @property {boolean} [isTied] Whether another has the same place.
 * @property {number} ratio Its time over the quickest; a lower bound if it has no place.
 */

/** @typedef {{ status: string, milliseconds: number, spread?: number }} Timed */

/** The longest that any of them may well take. @param {Timed[]} group */
const slowestOf = (group) =>
  Math.max(...group.map(({ milliseconds, spread = 0 }) => milliseconds + spread));

/**
 * Entrants take turns, so what counts is each one's own time, and not who ends first. A time within
 * the spread of a quicker one ties with it. A place is known once everyone who is still searching has
 * already taken too long to share it. The entrants whose standing is not yet known are left out.
 * @template {Timed} T @param {T[]} entrants @returns {Standing<T>[]}
 */
export function standingsOf(entrants) {
  const having = (/** @type {string[]} */ ...statuses) =>
    entrants
      .filter(({ status }) => statuses.includes(status))
      .sort((a, b) => a.milliseconds - b.milliseconds);
  /** @type {T[][]} */
  const groups = [];
  for (const entrant of having("found", "exhausted")) {
    const last = groups.at(-1);
    if (last && entrant.milliseconds <= slowestOf(last)) last.push(entrant);
    else groups.push([entrant]);
  }
  const soonest = having("searching")[0]?.milliseconds ?? Infinity;
  const known = groups.filter((group) => slowestOf(group) < soonest);
  if (known.length === 0) return [];
  const placed = known.flatMap((group, i) => {
    const place = known.slice(0, i).flat().length + 1;
    // In the lanes' order, since the order of their times means nothing.
    const tied = entrants.filter((entrant) => group.includes(entrant));
    return tied.map((entrant) => ({ entrant, place, isTied: group.length > 1 }));
  });
  return [...placed, ...having("searching", "gaveUp").map((entrant) => ({ entrant }))].map(
    (standing) => ({
      ...standing,
      ratio: standing.entrant.milliseconds / known[0][0].milliseconds,
    }),
  );
}
