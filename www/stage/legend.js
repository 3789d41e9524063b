// Explains the colours, on boards where numbers cannot.

import { t } from "../messages/index.js";
import { areaOf } from "../state/squares.js";
import { changeDetector, html, onRefresh } from "../ui/dom.js";
import { cssColour } from "./draw/inks.js";
import { isMap } from "./draw/numbers.js";

/** @param {import("../state/session.js").Session} session @param {import("./canvas.js").BoardCanvas} board */
export function createLegend(session, board) {
  const { camera } = session;
  const hasChanged = changeDetector();
  const ramp = onRefresh(html("span", { class: "ramp" }), () => {
    const colours = board.key.ramp.map(cssColour).join();
    if (hasChanged(colours)) ramp.style.background = `linear-gradient(to right,${colours})`;
  });

  function shown() {
    const { scene, cover } = session.shown;
    return Boolean(scene && !cover && !scene.parts && scene.route.length > 1n && isMap(camera));
  }

  function title() {
    const area = areaOf(camera.size);
    const isWhole = session.shown.scene?.route.length === area;
    return t.legend(board.key.first, isWhole ? board.key.last : area);
  }

  const showsSteps = () => board.key.ramp.length > 0;
  const note = () =>
    (showsSteps() ? t.toCome : t.directionLegend) +
    (camera.cellWidth === camera.cellHeight ? "" : t.stretched);
  return html(
    "p",
    { shown, class: "legend", title: () => (showsSteps() ? title() : undefined) },
    html(
      "span",
      { shown: showsSteps, class: "scale" },
      html("span", {}, () => t.early),
      ramp,
      html("span", {}, () => t.late),
    ),
    html("span", {}, note),
  );
}
