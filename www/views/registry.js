// Every view, in the order of the tabs. All but the first are fetched when they are first wanted.

import { open as openTour } from "./tour/view.js";

/** @param {() => Promise<{ open: import("../state/view.js").Opener }>} fetch */
const later = (fetch) => async () => (await fetch()).open;

/** @type {Record<string, import("../state/view.js").Entry>} */
export const VIEWS = {
  tour: { tab: "tour", load: () => openTour },
  draw: { tab: "tour", load: later(() => import("./draw/view.js")), isUnlisted: true },
  story: {
    tab: "methods",
    load: later(() => import("./story/view.js")),
    mostSteps: 100n,
    needsRectangle: true,
  },
  merge: {
    tab: "methods",
    load: later(() => import("./merge/view.js")),
    method: "merge",
    mostSteps: 1_000_000n,
  },
  backtrack: { tab: "methods", load: later(() => import("./search/view.js")), method: "backtrack" },
  warnsdorff: {
    tab: "methods",
    load: later(() => import("./search/view.js")),
    method: "warnsdorff",
  },
  race: { tab: "methods", load: later(() => import("./race/view.js")) },
  play: { tab: "play", load: later(() => import("./game/view.js")) },
  check: {
    tab: "check",
    load: later(() => import("./check/view.js")),
    hasOwnBoard: true,
    mostSteps: 10_000_000n,
  },
};
