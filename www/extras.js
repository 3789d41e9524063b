// All that the first screen can do without. It is fetched when something here is first wanted.

import { checkView } from "./views/check/view.js";
import { gameView } from "./views/game/view.js";
import { raceView } from "./views/race/view.js";
import { searchView } from "./views/search/view.js";
import { storyView } from "./views/story/view.js";

export { exportTour } from "./export/exporter.js";

export const views = {
  story: storyView,
  backtrack: searchView,
  warnsdorff: searchView,
  race: raceView,
  check: checkView,
  play: gameView,
};
