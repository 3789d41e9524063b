// Every view, in the order of the tabs. All but the first are fetched when they are first wanted.

import { fetchWords } from "../messages/index.js";
import { open as openTour } from "./tour/view.js";

/** @import { Entry, Opener } from "../state/view.js" */

/** @type {(tab: Entry["tab"], fetch: () => Promise<{ open: Opener }>, more?: Partial<Entry>) => Entry} */
const later = (tab, fetch, more) => ({
  tab,
  load: async () =>
    (await Promise.all([fetch(), fetchWords(tab === "tour" ? "page" : tab)]))[0].open,
  ...more,
});

/** @type {Record<string, Entry>} */
export const VIEWS = {
  tour: { tab: "tour", load: () => openTour },
  draw: later("tour", () => import("./draw/view.js"), { isUnlisted: true }),
  story: later("methods", () => import("./story/view.js"), {
    mostSteps: 100n,
    needsRectangle: true,
  }),
  merge: later("methods", () => import("./merge/view.js"), {
    method: "merge",
    mostSteps: 999_999n,
  }),
  backtrack: later("methods", () => import("./search/view.js"), { method: "backtrack" }),
  warnsdorff: later("methods", () => import("./search/view.js"), { method: "warnsdorff" }),
  race: later("methods", () => import("./race/view.js")),
  play: later("play", () => import("./game/view.js")),
  check: later("check", () => import("./check/view.js"), {
    hasOwnBoard: true,
    mostSteps: 9_999_999n,
  }),
};
