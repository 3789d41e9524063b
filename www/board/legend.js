// Explains the colours, on boards where numbers cannot.

import { byId, changeDetector, setText, show } from "../dom.js";
import { cssColour } from "../draw/inks.js";
import { t } from "../messages/index.js";
import { areaOf } from "../squares.js";

/** @param {import("../camera.js").Camera} camera */
export function createLegend(camera) {
  const hasChanged = changeDetector();

  /** @param {import("../draw/scene.js").Scene | undefined} scene @param {import("../draw/board.js").Key} key */
  return function render(scene, { first, last, ramp }) {
    show(byId("legend"), scene);
    if (!scene) return;
    const isStretched = camera.cellWidth !== camera.cellHeight;
    const area = areaOf(camera.size);
    setText(byId("legend-title"), t.legend + (isStretched ? t.stretched : ""));
    setText(byId("legend-first"), String(first));
    setText(byId("legend-last"), String(scene.walk.length < area ? area : last));
    if (hasChanged(...ramp))
      byId("legend-ramp").style.background = `linear-gradient(to right,${ramp.map(cssColour)})`;
  };
}
