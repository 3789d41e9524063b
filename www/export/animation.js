// A short looping GIF of the walk.

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { paintPicture } from "../stage/draw/picture.js";
import { squareOf } from "../state/squares.js";

/** @import { Scene, Style } from "../state/view.js" */

const PIXELS = 540;
const MOST_FRAMES = 200;
const FRAME_MS = 50;
const LAST_FRAME_MS = 2000;
/** The palette's last entry means "as in the frame before", which makes a frame small. */
const UNCHANGED = 255;

/**
 * Yields the share that is done.
 * @param {Scene} whole @param {Style} style
 */
export function* animate(whole, style) {
  const { route } = whole;
  const moves = route.length - BigInt(!route.closed);
  const framesAMove = Math.min(5, Math.floor(MOST_FRAMES / Number(moves || 1n)));
  const frames = framesAMove > 0 ? framesAMove * Number(moves) : MOST_FRAMES;
  const canvas = document.createElement("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );

  /** @param {number} frame */
  function* pixelsOf(frame) {
    const reached = 1n + (moves * BigInt(frame)) / BigInt(frames || 1);
    const hop = framesAMove > 0 ? (frame % framesAMove) / framesAMove : 0;
    const stepAt = (/** @type {bigint} */ count) => ((count - 1n) % route.length) + 1n;
    const [from, step] = [squareOf(route, stepAt(reached)), stepAt(reached + BigInt(hop > 0))];
    const knight = { from, to: squareOf(route, step), hop: hop || 1, step };
    for (const _ of paintPicture(canvas, { ...whole, reached, knight }, style, { pixels: PIXELS }))
      yield frame / (frames || 1);
    return pen.getImageData(0, 0, canvas.width, canvas.height).data;
  }

  // Half way, a large board shows both visited and unvisited colours; at the end, the whole ramp.
  const samples = [];
  for (const frame of [frames >> 2, frames]) {
    const painting = pixelsOf(frame);
    let next = painting.next();
    for (; !next.done; next = painting.next()) yield 0;
    samples.push(new Uint32Array(next.value.buffer).filter((_, i) => i % 5 === 0));
  }
  const both = new Uint32Array(samples[0].length * 2);
  both.set(samples[0]);
  both.set(samples[1], samples[0].length);
  const palette = quantize(new Uint8Array(both.buffer), UNCHANGED, { format: "rgb565" });
  const padded = Array.from({ length: 256 }, (_, i) => palette[i] ?? [0, 0, 0]);

  const gif = GIFEncoder();
  /** @type {Uint8Array | undefined} */
  let previous;
  for (let frame = 0; frame <= frames; frame++) {
    const indices = applyPalette(yield* pixelsOf(frame), palette, "rgb565");
    yield frame / (frames || 1);
    const before = previous;
    const changes = before
      ? indices.map((index, i) => (index === before[i] ? UNCHANGED : index))
      : indices;
    gif.writeFrame(changes, canvas.width, canvas.height, {
      palette: before ? undefined : padded,
      delay: frame === frames ? LAST_FRAME_MS : FRAME_MS,
      transparent: Boolean(before),
      transparentIndex: UNCHANGED,
      dispose: 1,
    });
    previous = indices;
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
