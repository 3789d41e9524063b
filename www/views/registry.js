// Every view, in the order of the tabs. All but the first are fetched when they are first wanted.

import { loadAll } from "../../lib/load.js";
import { fetchWords } from "../messages/index.js";
import { open as openTour } from "./tour/view.js";

/** @import { Entry, Opener } from "../state/view.js" */

/**
 * @param {Entry["tab"]} tab @param {() => Promise<{ open: Opener }>} fetch
 * @param {string[]} words The parts of the messages that it uses. @param {Partial<Entry>} [more]
 * @returns {Entry}
 */
const later = (tab, fetch, words, more) => ({
  tab,
  load: async () => (await Promise.all([fetch(), loadAll(), ...words.map(fetchWords)]))[0].open,
  ...more,
});

/** @type {Record<string, Entry>} */
export const VIEWS = {
  tour: {
    tab: "tour",
    load: () => openTour,
    settings: ["seed", "symmetry", "method", "pattern", "weave", "rounds"],
    allowsLineOnly: true,
    keepsBoardInSight: true,
  },
  draw: later("tour", () => import("./draw/view.js"), [], {
    isUnlisted: true,
    settings: ["seed"],
    keepsBoardInSight: true,
  }),
  count: later("tour", () => import("./count/view.js"), ["count"], {
    isUnlisted: true,
    hasOwnOpen: true,
  }),
  gallery: later("tour", () => import("./gallery/view.js"), ["gallery"], {
    isUnlisted: true,
    hasOwnBoard: true,
    allowsLineOnly: true,
    keepsBoardInSight: true,
    mostSteps: 64n,
  }),
  story: later("methods", () => import("./story/view.js"), ["methods", "story", "programs"], {
    usualSize: { rows: 12, cols: 12 },
    mostSteps: 100n,
    needsRectangle: true,
  }),
  merge: later("methods", () => import("./merge/view.js"), ["methods"], {
    method: "merge",
    mostSteps: 999_999n,
  }),
  backtrack: later("methods", () => import("./search/view.js"), ["methods", "search", "programs"], {
    method: "backtrack",
    settings: ["order", "prune"],
  }),
  warnsdorff: later(
    "methods",
    () => import("./search/view.js"),
    ["methods", "search", "programs"],
    {
      method: "warnsdorff",
    },
  ),
  race: later("methods", () => import("./race/view.js"), ["methods", "race"], {
    // The largest that all three take. Up to about 30×30, two of them tie.
    usualSize: { rows: 100, cols: 100 },
    sizeInLinks: { rows: 8, cols: 8 },
  }),
  play: later("play", () => import("./game/view.js"), ["play"], {
    readySizes: [
      [3, 4],
      [5, 5],
      [6, 6],
      [7, 7],
      [8, 8],
      [10, 10],
    ],
  }),
  puzzle: later("play", () => import("./puzzle/view.js"), ["play", "puzzle"], {
    hasOwnBoard: true,
  }),
  check: later("check", () => import("./check/view.js"), ["check", "puzzle"], {
    hasOwnBoard: true,
    allowsLineOnly: true,
    mostSteps: 9_999_999n,
  }),
};
