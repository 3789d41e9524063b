// The colours and type of what is drawn over the board.

const LIGHT = {
  page: "#f3f1ec",
  ink: "#1e1f26",
  muted: "#5c5e6b",
  plate: "#ffffff",
  edge: "#cfcabd",
  accent: "#4338ca",
  good: "#0b7a5e",
  bad: "#d0212a",
};

/** @typedef {typeof LIGHT} Inks */

/** @type {Inks} */
const DARK = {
  page: "#121318",
  ink: "#f1f1f5",
  muted: "#a4a6b4",
  plate: "#14151a",
  edge: "#3a3d4a",
  accent: "#a9b1ff",
  good: "#5fe0b9",
  bad: "#ff7b78",
};

/** @param {boolean} dark */
export const inksOf = (dark) => (dark ? DARK : LIGHT);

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
