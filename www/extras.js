// All that the first screen can do without. It is fetched when something here is first wanted.

import { checkView } from "./views/check.js";
import { gameView } from "./views/game.js";
import { raceView } from "./views/race.js";
import { searchView } from "./views/search.js";
import { storyView } from "./views/story.js";

export { createExporter } from "./export/exporter.js";

export const views = {
  story: storyView,
  backtrack: searchView,
  warnsdorff: searchView,
  race: raceView,
  check: checkView,
  play: gameView,
};
