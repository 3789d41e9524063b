// A poster: the line of a tour on a sheet of paper, with a margin and a caption. A unit is a millimetre.

import { changeDpiBlob } from "changedpi";
import { font, inksOf } from "../stage/draw/inks.js";
import { svg } from "../ui/dom.js";
import { PAPERS } from "./papers.js";
import { pngOf, svgOf } from "./svg-files.js";

/** @import { Session } from "../state/session.js" */
/** @import { Scene } from "../state/view.js" */

/**
 * @typedef {object} Design
 * @property {import("./papers.js").Paper} paper
 * @property {number} margin
 * @property {number | undefined} weight Of the line. Without one, it suits the size of the squares.
 * @property {boolean} isRounded
 * @property {string} caption
 */

/** @type {Design} */
const USUAL = { paper: "a4", margin: 20, weight: undefined, isRounded: true, caption: "" };
const DOTS_AN_INCH = 300;
const INCH = 25.4;
/** The largest canvas that Safari on an iPhone allows. */
const MOST_PIXELS = 4096 ** 2;
/** The caption's type and its band, as shares of the paper's shorter side. */
const [TYPE, BAND] = [0.026, 0.085];

/** @param {Session} session @returns {Design} */
export const designOf = (session) => ({ ...USUAL, ...session.choices.poster });

/** The sheet lies on its side for a wide board. @param {Design} design @param {Scene} scene @param {boolean} isPlot */
export function layOut({ paper, margin, weight, caption }, { route: { size } }, isPlot) {
  const { width: shorter, height: longer } = PAPERS[paper];
  const [width, height] = size.cols > 1.1 * size.rows ? [longer, shorter] : [shorter, longer];
  const band = caption && !isPlot ? BAND * shorter : 0;
  const room = [width - 2 * margin, height - 2 * margin - band];
  const side = Math.min(room[0] / Math.max(1, size.cols - 1), room[1] / Math.max(1, size.rows - 1));
  const suited = Math.max(0.1, Math.round(10 * Math.min(side / 5, Math.sqrt(side) / 2.6)) / 10);
  // The caption follows the line, and the two are centred together.
  const drawn = Math.min(room[1], side * Math.max(1, size.rows - 1));
  const top = (height - band - drawn) / 2;
  /** @type {[number, number, number, number]} */
  const frame = [margin, top, room[0], drawn];
  return { width, height, frame, weight: weight ?? suited, baseline: top + drawn + band };
}

/** @param {Design} design @param {Scene} scene @param {import("../state/view.js").Style} style @param {boolean} isPlot */
export function drawPoster(design, scene, { dark, look }, isPlot) {
  const { width, height, frame, weight, baseline } = layOut(design, scene, isPlot);
  const { isRounded, caption } = design;
  const line = svg("g");
  line.innerHTML = scene.route.poster({
    dark,
    look: { ...look, copies: scene.copies ?? 1 },
    frame,
    weight,
    isRounded,
    isPlot,
  });
  const size = { width: `${width}mm`, height: `${height}mm`, viewBox: `0 0 ${width} ${height}` };
  // A plotter would draw the paper's edge, and has no use for text.
  if (isPlot) return svg("svg", size, ...line.children);
  const inks = inksOf(dark);
  const sheet = svg(
    "svg",
    size,
    svg("rect", { width, height, fill: inks.field }),
    ...line.children,
  );
  if (!caption) return sheet;
  const ruler = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );
  const ems = Object.assign(ruler, { font: font(100, 400) }).measureText(caption).width / 100;
  const type = Math.min(TYPE * Math.min(width, height), frame[2] / ems).toFixed(2);
  const face = {
    "font-family": "system-ui, sans-serif",
    "font-size": type,
    "text-anchor": "middle",
  };
  sheet.append(
    svg("text", { x: width / 2, y: baseline.toFixed(2), fill: inks.ink, ...face }, caption),
  );
  return sheet;
}

/** The resolution of a PNG. @param {import("./papers.js").Paper} paper */
export function dotsAnInch(paper) {
  const { width, height } = PAPERS[paper];
  return Math.min(DOTS_AN_INCH, Math.floor(INCH * Math.sqrt(MOST_PIXELS / (width * height))));
}

/** @param {"poster" | "posterPng" | "posterPlot"} format @param {Scene} scene @param {Session} session */
export async function posterFile(format, scene, session) {
  const design = designOf(session);
  const poster = drawPoster(design, scene, session.style, format === "posterPlot");
  if (format !== "posterPng") return svgOf(poster);
  const dots = dotsAnInch(design.paper);
  return changeDpiBlob(await pngOf(poster, (dots * PAPERS[design.paper].height) / INCH), dots);
}
