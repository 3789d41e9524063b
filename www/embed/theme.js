// Gives an element's session the colours of the page that holds it.

import { inksIn } from "../stage/draw/inks.js";
import { html } from "../ui/dom.js";

/** Any CSS colour as `0xrrggbb`, or undefined if it is transparent. @param {string} colour */
function rgbOf(colour) {
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(1, 1).getContext("2d")
  );
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 1, 1);
  const [red, green, blue, opacity] = pen.getImageData(0, 0, 1, 1).data;
  return opacity ? (red << 16) | (green << 8) | blue : undefined;
}

/** Whether a colour is nearer to white than to black, by its luma. @param {number} rgb */
const isLight = (rgb) =>
  0.299 * (rgb >> 16) + 0.587 * ((rgb >> 8) & 255) + 0.114 * (rgb & 255) > 128;

/**
 * The theme gives the colours that the host does not, so it must suit the host's text or, failing
 * that, its background. Without either it is dark where the host's `color-scheme` is, so that it does
 * not go dark alone in a light page.
 * @param {HTMLElement} element @param {HTMLElement} themed Gets the theme's name. @param {HTMLElement} board Within that.
 * @param {import("../state/session.js").Session} session @param {AbortSignal} signal
 */
export function followHost(element, themed, board, session, signal) {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const probe = html("div", { class: "probe", ontransitionend: read });
  // Its colour changes with the host's scheme.
  const scheme = html("div", { class: "scheme", ontransitionend: read });

  function read() {
    const style = getComputedStyle(probe);
    const [text, background] = [style.borderRightColor, style.outlineColor].map(rgbOf);
    const schemes = getComputedStyle(element).colorScheme;
    if (text !== undefined) session.dark = isLight(text);
    else if (background !== undefined) session.dark = !isLight(background);
    else
      session.dark =
        schemes.includes("dark") && (prefersDark.matches || !schemes.includes("light"));
    themed.dataset.theme = session.dark ? "dark" : "light";
    const borders = [style.borderTopColor, style.borderBottomColor, style.borderLeftColor];
    const [lightSquares, darkSquares, path] = borders.map(rgbOf);
    session.theme = { inks: inksIn(board), look: { lightSquares, darkSquares, path } };
    session.changed();
  }

  board.append(probe);
  themed.before(scheme);
  prefersDark.addEventListener("change", read, { signal });
  read();
}
