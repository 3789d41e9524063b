// Explains the colours, on boards where numbers cannot.

import { byId, setText, show } from "../dom.js";
import { cssColour } from "../draw/inks.js";
import { hasRoom } from "../draw/numbers.js";
import { t } from "../messages/index.js";
import { areaOf } from "../squares.js";

/** @param {import("../session.js").Session} session */
export function createLegend({ camera }) {
  let shownRamp = "";

  /** @param {import("../draw/board.js").Scene | undefined} scene @param {import("../draw/board.js").Key} key */
  return function render(scene, key) {
    const isMap = scene && scene.walk.length > 1n && !hasRoom(camera.fitCell, areaOf(camera.size));
    show(byId("legend"), isMap);
    show(byId("finder"), isMap);
    if (!isMap) return;
    const isStretched = camera.cellWidth !== camera.cellHeight;
    setText(byId("legend-title"), t.legend + (isStretched ? t.stretched : ""));
    setText(byId("legend-first"), String(key.first));
    setText(
      byId("legend-last"),
      String(scene.walk.length < areaOf(camera.size) ? areaOf(camera.size) : key.last),
    );
    const ramp = key.ramp.map(cssColour).join();
    if (ramp !== shownRamp)
      byId("legend-ramp").style.background = `linear-gradient(to right,${ramp})`;
    shownRamp = ramp;
  };
}
