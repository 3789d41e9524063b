// A view's own drawing as files to export: SVG as it is, and PNG from that.

import { svg } from "../ui/dom.js";

/** @import { OwnFile } from "../state/view.js" */

const SVG = "image/svg+xml";
/** The longer side of a PNG: a page's width at 300 dots an inch. */
const PNG_PIXELS = 2400;

/** A drawing that needs no style sheet. @param {number} width @param {number} height @param {string} paper @param {SVGElement[]} children */
export const drawing = (width, height, paper, ...children) =>
  svg(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": "system-ui, sans-serif" },
    svg("rect", { width, height, fill: paper }),
    ...children,
  );

/** @param {SVGElement} picture */
export const svgOf = (picture) =>
  new Blob([new XMLSerializer().serializeToString(picture)], { type: SVG });

/** @param {SVGElement} picture @param {number} [pixels] Of its longer side. */
export async function pngOf(picture, pixels = PNG_PIXELS) {
  const image = new Image();
  image.src = `data:${SVG},${encodeURIComponent(await svgOf(picture).text())}`;
  await image.decode();
  // An image rounds its own size to whole CSS pixels.
  const sides = String(picture.getAttribute("viewBox")).split(" ").slice(2).map(Number);
  const [width, height] = sides.map((side) => Math.round((side * pixels) / Math.max(...sides)));
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return canvas.convertToBlob();
}

/**
 * @param {(format: string) => string} label @param {string} ending Before the extension.
 * @param {(...args: Parameters<OwnFile["make"]>) => SVGElement | Promise<SVGElement>} draw
 * @returns {Record<string, OwnFile>}
 */
export const drawingFiles = (label, ending, draw) => ({
  png: {
    label: label("PNG"),
    ending: `${ending}.png`,
    type: "image/png",
    make: async (...args) => pngOf(await draw(...args)),
  },
  svg: {
    label: label("SVG"),
    ending: `${ending}.svg`,
    type: SVG,
    make: async (...args) => svgOf(await draw(...args)),
  },
});
