// A video, encoded by the browser and put into its container by Mediabunny.

import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  QUALITY_HIGH,
  WebMOutputFormat,
} from "mediabunny";
import { inSlices } from "../state/slices.js";
import { StillPainter, walkOf } from "./film.js";

/** @import { Still, Style } from "../state/view.js" */

const MOST_SECONDS = 20;
const FRAMES_A_SECOND = 30;

/**
 * It is rejected with a `NotSupportedError` if the browser has no encoder for it.
 * @param {"mp4" | "webm"} container @param {import("./film.js").Shot[] | Still} film Or a tour to walk.
 * @param {Style} style @param {{ width: number, height: number }} frame
 * @param {AbortSignal} signal @param {(share: number) => void} report
 */
export async function record(container, film, style, frame, signal, report) {
  const shots = Array.isArray(film) ? film : walkOf(film, MOST_SECONDS, FRAMES_A_SECOND);
  const format = container === "mp4" ? new Mp4OutputFormat() : new WebMOutputFormat();
  const quality = QUALITY_HIGH;
  // An MP4 file can hold other codecs than H.264, but many players and editors cannot open it then.
  /** @type {import("mediabunny").VideoCodec[]} */
  const codecs = container === "mp4" ? ["avc"] : format.getSupportedVideoCodecs();
  const codec = await getFirstEncodableVideoCodec(codecs, { ...frame, quality });
  if (!codec) throw new DOMException("no encoder", "NotSupportedError");

  const painter = new StillPainter(shots, style, frame);
  const source = new CanvasSource(painter.canvas, { codec, quality });
  const output = new Output({ format, target: new BufferTarget() });
  output.addVideoTrack(source, { frameRate: FRAMES_A_SECOND });
  try {
    await output.start();
    let frames = 0;
    for (const [done, { still, seconds }] of shots.entries()) {
      await inSlices(painter.paint(still()), signal);
      // Editors and players cope best with a steady rate, so a long still is repeated.
      for (let left = Math.round(seconds * FRAMES_A_SECOND); left > 0; left--) {
        signal.throwIfAborted();
        await source.add(frames++ / FRAMES_A_SECOND, 1 / FRAMES_A_SECOND);
      }
      if (!signal.aborted) report(done / shots.length);
    }
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  return new Blob([/** @type {ArrayBuffer} */ (output.target.buffer)], { type: format.mimeType });
}
