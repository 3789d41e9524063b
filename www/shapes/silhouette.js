// Turns a drawing into a board: the squares that it mostly covers.

/** @import { Size } from "../../lib/solver.js" */

/** The longer side of a drawing, in pixels. */
const PIXELS = 1024;
/** Trimming thickens a thin stroke, but only within the board. */
const FEWEST_COLUMNS = 6;
/** The width of stroke that a knight needs; and, in ems, what each weight has and what may be added. */
const STROKE = { squares: 4, normal: 0.065, bold: 0.09, mostAdded: 0.03 };

/** @param {number} width @param {number} height */
function blank(width, height) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  const pen = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  pen.imageSmoothingQuality = "high";
  return pen;
}

/** @param {string} outline A path in a box of 100, centred on the origin. */
export function drawOutline(outline) {
  const pen = blank(PIXELS, PIXELS);
  pen.setTransform(PIXELS / 100, 0, 0, PIXELS / 100, PIXELS / 2, PIXELS / 2);
  pen.fill(new Path2D(outline));
  return pen;
}

/** A pixel for each square. @param {{ size: Size, holes: Uint8Array }} board */
export function drawSquares({ size, holes }) {
  const pen = blank(size.cols, size.rows);
  const pixels = pen.createImageData(size.cols, size.rows);
  for (let place = 0; place < holes.length; place++)
    pixels.data[4 * place + 3] = holes[place] ? 0 : 255;
  pen.putImageData(pixels, 0, 0);
  return pen;
}

/** @param {string} text @param {number} rows About how many squares high it will be. */
export function drawText(text, rows) {
  // In bold, the gaps in a character such as 爱 would close.
  const weight = /\p{Script=Han}/u.test(text) ? "normal" : "bold";
  const font = (/** @type {number} */ pixels) => `${weight} ${pixels}px system-ui, sans-serif`;
  const ems = Object.assign(blank(1, 1), { font: font(100) }).measureText(text).width / 100 + 1;
  const size = Math.min(PIXELS / 2, (3 * PIXELS) / ems);
  const pen = blank(ems * size, 2 * size);
  const lineWidth = size * Math.min(STROKE.squares / rows - STROKE[weight], STROKE.mostAdded);
  Object.assign(pen, { font: font(size), lineWidth, lineJoin: "round", textBaseline: "middle" });
  if (lineWidth > 0) pen.strokeText(text, size / 2, size);
  pen.fillText(text, size / 2, size);
  return pen;
}

/** The picture's opaque part if some of it is transparent, and else its dark part. @param {File} file */
export async function drawPicture(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const [width, height] = [image.naturalWidth || PIXELS, image.naturalHeight || PIXELS];
  const scale = PIXELS / Math.max(width, height);
  const pen = blank(width * scale, height * scale);
  const { canvas } = pen;
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  const pixels = pen.getImageData(0, 0, canvas.width, canvas.height);
  const { data } = pixels;
  const lightness = (/** @type {number} */ at) =>
    (2 * data[at] + 5 * data[at + 1] + data[at + 2]) >> 3;
  const counts = new Array(256).fill(0);
  let clear = 0;
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] < 128) clear++;
    else counts[lightness(at)]++;
  }
  // Rounded corners or a clear margin do not make a picture a cut-out.
  if (clear > (0.1 * data.length) / 4) return pen;
  const darkest = darkUpTo(counts);
  for (let at = 0; at < data.length; at += 4) if (lightness(at) > darkest) data[at + 3] = 0;
  pen.putImageData(pixels, 0, 0);
  return pen;
}

/** The lightness that best parts dark from light (Otsu, 1979). @param {number[]} counts The pixels of each lightness. */
function darkUpTo(counts) {
  const total = counts.reduce((sum, count) => sum + count);
  const whole = counts.reduce((sum, count, lightness) => sum + count * lightness, 0);
  let [best, threshold, dark, darkSum] = [0, 127, 0, 0];
  for (const [lightness, count] of counts.entries()) {
    [dark, darkSum] = [dark + count, darkSum + count * lightness];
    const spread = (darkSum * total - whole * dark) ** 2 / (dark * (total - dark));
    if (dark < total && spread > best) [best, threshold] = [spread, lightness];
  }
  return threshold;
}

/** The largest board that fits the room. Undefined if nothing is drawn. @param {CanvasRenderingContext2D} drawing @param {Size} room */
export function boardOf(drawing, room) {
  const { canvas } = drawing;
  const { data } = drawing.getImageData(0, 0, canvas.width, canvas.height);
  let [left, top, right, bottom] = [canvas.width, canvas.height, 0, 0];
  for (let y = 0, at = 3; y < canvas.height; y++) {
    for (let x = 0; x < canvas.width; x++, at += 4) {
      if (data[at] < 128) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  if (right === 0) return undefined;
  const [width, height] = [right - left, bottom - top];
  const scale = Math.min(room.rows / height, room.cols / width);
  const cols = Math.max(1, Math.round(width * scale));
  const pen = blank(Math.max(FEWEST_COLUMNS, cols), height * scale);
  const size = { rows: pen.canvas.height, cols: pen.canvas.width };
  // Drawn smaller in one go, a picture is sampled in some browsers rather than averaged.
  let small = blank(width, height);
  small.drawImage(canvas, -left, -top);
  while (small.canvas.height > 2 * size.rows) {
    const half = blank(small.canvas.width / 2, small.canvas.height / 2);
    half.drawImage(small.canvas, 0, 0, half.canvas.width, half.canvas.height);
    small = half;
  }
  pen.drawImage(small.canvas, (size.cols - cols) >> 1, 0, cols, size.rows);
  const squares = pen.getImageData(0, 0, size.cols, size.rows).data;
  const holes = new Uint8Array(size.rows * size.cols).map((_, place) =>
    Number(squares[4 * place + 3] < 128),
  );
  return { size, holes };
}
