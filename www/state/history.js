// Keeps the browser's address and history in step with a session.
//
// A new request or view is a new entry, so Back undoes it. Steps and camera moves only amend the
// present entry. Its address is the link to share; its state has the exact place even during play,
// so that a reload goes on from there, and the choices that no link holds.

import { parseLink } from "./link.js";
import { LONGEST_QUERY } from "./link-file.js";
import { clamp } from "./squares.js";

/** @typedef {{ query: string, exact: string, playing: boolean, isHome?: boolean, isShared?: boolean, isSizeChosen?: boolean, lang?: string, choices?: import("./session.js").Choices }} Entry */

/** Browsers refuse a page that writes too often, so after a burst it slows down to this. */
const AMEND_EVERY_MS = 400;
const BURST = 20;

/** The language that the visit's link asked for. It holds whatever entry is shown. @returns {string | undefined} */
export const linkedLanguage = () =>
  history.state
    ? history.state.lang
    : (new URLSearchParams(location.search).get("lang") ?? undefined);

/** Holes that are too many for an address are only in the entry's state. @param {string} query */
const fitting = (query) =>
  query.length > LONGEST_QUERY ? query.replace(/holes=[^&]*/, "holes=file") : query;

/** @param {import("./session.js").Session} session */
export function keepHistory(session) {
  /** How a link with problems was understood. Until that changes it stays, to be mended. */
  let understood = "";
  let isArriving = true;
  /** A leaky-bucket rate limit: the time by which the writes so far will have drained from it. */
  let drainedAt = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let waiting;

  // After a reload, that is. Back and Forward leave the speed and its like as they are.
  Object.assign(session.choices, history.state?.choices);

  /** @param {"pushState" | "replaceState"} how */
  function write(how = "replaceState") {
    if (isArriving) return;
    const own = session.format(session.here());
    const query = own === understood && how === "replaceState" ? location.search : fitting(own);
    const place = session.here(true);
    const { view, isSizeChosen, choices } = session;
    /** @type {Entry} */
    const entry = {
      query,
      exact: session.format(place),
      playing: view.player.playing,
      isHome: place.isHome,
      isShared: place.isShared,
      isSizeChosen,
      lang: visit.lang,
      choices,
    };
    if (how === "replaceState" && JSON.stringify(entry) === JSON.stringify(history.state)) return;
    // New entries cannot wait their turn. A run of them must not leave the address stale for long.
    const now = performance.now();
    drainedAt = clamp(drainedAt, now, now + BURST * AMEND_EVERY_MS) + AMEND_EVERY_MS;
    try {
      history[how](entry, "", query);
    } catch {
      // The browser's limit was reached all the same. The next change will try again.
    }
  }

  async function arrive() {
    /** @type {Entry | null} */
    const entry = history.state?.query === location.search ? history.state : null;
    const { link, problems } = parseLink(
      entry?.query.includes("holes=file") ? entry.exact : location.search,
      session.views,
    );
    const resumed = entry && {
      ...parseLink(entry.exact, session.views).link,
      playing: entry.playing,
      isHome: entry.isHome,
      isShared: entry.isShared,
      isSizeChosen: entry.isSizeChosen ?? true,
    };
    isArriving = true;
    await session.arrive(resumed ?? link, problems);
    isArriving = false;
    understood = session.problems.length > 0 ? session.format(session.here()) : "";
  }

  session.addEventListener("leave", () => write());
  // Starting a view again where it stands is no change to undo.
  session.addEventListener("enter", () =>
    write(
      session.format(session.here(true)) === history.state?.exact ? "replaceState" : "pushState",
    ),
  );
  addEventListener("popstate", arrive);
  addEventListener("beforeunload", () => write());

  const visit = {
    lang: linkedLanguage(),
    arrive,
    /** Call it after each frame. */
    amend() {
      // Play writes at the slow rate from the first, which saves the burst for the user's own acts.
      const burst = session.view.player.playing && history.state?.playing ? 0 : BURST;
      const wait = drainedAt - performance.now() - burst * AMEND_EVERY_MS;
      clearTimeout(waiting);
      if (wait <= 0) write();
      else waiting = setTimeout(() => write(), wait);
    },
  };
  return visit;
}
