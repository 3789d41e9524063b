// The colours and type of what is drawn over the board.

const NAMES = /** @type {const} */ ([
  "page",
  "field",
  "line",
  "ink",
  "muted",
  "accent",
  "good",
  "bad",
  "glow",
  "glow-edge",
]);

/** @typedef {Record<(typeof NAMES)[number], string>} Inks */

/** @type {Map<boolean, Inks>} */
const known = new Map();

/** The colours that hold within an element. @param {Element} element */
export function inksIn(element) {
  const style = getComputedStyle(element);
  return /** @type {Inks} */ (
    Object.fromEntries(NAMES.map((name) => [name, style.getPropertyValue(`--${name}`)]))
  );
}

/** The colours of either theme, from the style sheet that defines them. @param {boolean} dark */
export function inksOf(dark) {
  if (!known.has(dark)) {
    const probe = document.body.appendChild(document.createElement("div"));
    probe.dataset.theme = dark ? "dark" : "light";
    known.set(dark, inksIn(probe));
    probe.remove();
  }
  return /** @type {Inks} */ (known.get(dark));
}

/** @param {number} pixels */
export const font = (pixels, weight = 600) => `${weight} ${pixels}px system-ui, sans-serif`;

/** @param {number} rgb */
export const cssColour = (rgb) => `#${rgb.toString(16).padStart(6, "0")}`;

/**
 * Gives a canvas that many CSS pixels at that density, clears it, and gives its context.
 * @param {HTMLCanvasElement} canvas @param {number} width @param {number} height @param {number} density
 */
export function prepare(canvas, width, height, density) {
  const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side * density)));
  if (canvas.width !== across || canvas.height !== down)
    Object.assign(canvas, { width: across, height: down });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.setTransform(density, 0, 0, density, 0, 0);
  pen.clearRect(0, 0, width + 1, height + 1);
  Object.assign(pen, {
    textAlign: "center",
    textBaseline: "middle",
    lineCap: "round",
    lineJoin: "round",
  });
  return pen;
}

/** @param {CanvasRenderingContext2D} pen @param {{ width: number, height: number }} view */
export function clipTo(pen, { width, height }) {
  pen.beginPath();
  pen.rect(0, 0, width, height);
  pen.clip();
}
