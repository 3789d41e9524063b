// The picture of a knight's move, for the panel and for paper. It is five units wide and high.

import { KNIGHT_OUTLINE } from "../../stage/draw/figure.js";
import { svg } from "../../ui/dom.js";

/** @param {import("../../ui/dom.js").Properties} properties */
export function moveDiagram(properties) {
  const lines = [0, 1, 2, 3, 4, 5].map((at) => `M${at} 0V5M0 ${at}H5`).join("");
  const targets = [
    [1, 0],
    [3, 0],
    [0, 1],
    [4, 1],
    [0, 3],
    [4, 3],
    [1, 4],
    [3, 4],
  ];
  const stroke = { fill: "none", stroke: "currentColor" };
  return svg(
    "svg",
    { viewBox: "-0.05 -0.05 5.1 5.1", fill: "currentColor", ...properties },
    svg("path", { d: lines, ...stroke, "stroke-width": 0.04, opacity: 0.45 }),
    svg("path", { d: "M2.5 2V0.5H3.5", ...stroke, "stroke-width": 0.11 }),
    ...targets.map(([x, y]) => svg("circle", { cx: x + 0.5, cy: y + 0.5, r: 0.22 })),
    svg("path", { d: KNIGHT_OUTLINE, transform: "translate(2.5 2.5) scale(0.0095)" }),
  );
}
