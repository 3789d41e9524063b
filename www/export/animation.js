// A short looping GIF.

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { StillPainter, walkOf } from "./film.js";

/** @import { Still, Style } from "../state/view.js" */
/** @import { Shot } from "./film.js" */

const PIXELS = 540;
const MOST_SECONDS = 10;
const FRAMES_A_SECOND = 20;
/** The palette's last entry means "as in the frame before", which makes a frame small. */
const UNCHANGED = 255;

/**
 * Yields the share that is done.
 * @param {Shot[] | Still} film Or a tour to walk. @param {Style} style
 */
export function* animate(film, style) {
  const shots = Array.isArray(film) ? film : walkOf(film, MOST_SECONDS, FRAMES_A_SECOND);
  const painter = new StillPainter(shots, style, { width: PIXELS, height: PIXELS });
  const { canvas } = painter;
  const pen = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );

  /** @param {Shot} shot @param {number} share */
  function* pixelsOf(shot, share) {
    for (const _ of painter.paint(shot.still(), true)) yield share;
    return pen.getImageData(0, 0, canvas.width, canvas.height).data;
  }

  // Early on, a large board shows both visited and unvisited colours; at the end, the whole ramp.
  const samples = [];
  for (const share of [0.25, 0.5, 1]) {
    const pixels = yield* pixelsOf(shots[Math.floor(share * (shots.length - 1))], 0);
    samples.push(new Uint32Array(pixels.buffer).filter((_, i) => i % 7 === 0));
  }
  const sample = Uint32Array.from(samples.flatMap((pixels) => [...pixels]));
  const palette = quantize(new Uint8Array(sample.buffer), UNCHANGED, { format: "rgb565" });
  const padded = Array.from({ length: 256 }, (_, i) => palette[i] ?? [0, 0, 0]);

  const gif = GIFEncoder();
  /** @type {Uint8Array | undefined} */
  let previous;
  for (const [frame, shot] of shots.entries()) {
    const share = frame / shots.length;
    const indices = applyPalette(yield* pixelsOf(shot, share), palette, "rgb565");
    yield share;
    const before = previous;
    const changes = before
      ? indices.map((index, i) => (index === before[i] ? UNCHANGED : index))
      : indices;
    gif.writeFrame(changes, canvas.width, canvas.height, {
      palette: before ? undefined : padded,
      delay: 1000 * shot.seconds,
      transparent: Boolean(before),
      transparentIndex: UNCHANGED,
      dispose: 1,
    });
    previous = indices;
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
