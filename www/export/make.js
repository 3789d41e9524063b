// Makes the file of a still in any format, in slices so that the page stays alive.

import { loadAll } from "../../lib/load.js";
import { MOST_DRAWN, writeBoard } from "../../lib/solver.js";
import { t } from "../messages/index.js";
import { paintPicture } from "../stage/draw/picture.js";
import { boardOf } from "../state/request.js";
import { inSlices } from "../state/slices.js";
import { areaOf, longerSide, sizeText, squareText } from "../state/squares.js";
import { FORMATS, isAnimated, isPoster, isVideo, showsPath } from "./formats.js";

/** @import { Size } from "../../lib/solver.js" */
/** @import { Request } from "../state/request.js" */
/** @import { Scene, Still } from "../state/view.js" */
/** @import { Exporter } from "./exporter.js" */
/** @import { Format } from "./formats.js" */

/** The most text that the page makes: a browser holds all of it in memory. */
const MOST_BYTES = { download: 300e6, copy: 5e6 };
const MOST_SQUARES_AS_SVG = 1_000_000n;
/** More would be a grey blur even on A3. */
const MOST_SQUARES_AS_POSTER = 100_000n;
/** Chunks are handed to the browser in lots of this size, so that no one copy takes long. */
const LOT_BYTES = 2e6;

/** Near enough to tell the user. @param {Size} size @param {string} format */
function estimatedBytes({ rows, cols }, format) {
  const digits = (/** @type {number} */ count) => Math.max(1, Math.ceil(Math.log10(count)));
  const table = digits(rows * cols) + 1;
  const pairs = digits(rows) + digits(cols) + 4;
  return (
    rows *
    cols *
    ({ pairs, json: pairs, textbook: pairs + table, svg: 9, plot: 9 }[format] ?? table)
  );
}

/**
 * Why the file cannot be made, if it cannot.
 * @param {Format} format @param {"download" | "copy"} destination @param {Scene} scene @param {Request} request
 * @returns {(() => string) | undefined}
 */
export function refusalOf(format, destination, scene, request) {
  const { route } = scene;
  const { size, length } = route;
  // These are no larger than the screen makes them.
  if (format === "png" || format === "pngView" || (format === "svg" && !showsPath(scene)))
    return undefined;
  if (format === "board")
    return longerSide(size) > MOST_DRAWN ? () => t.drawLimit(MOST_DRAWN) : undefined;
  const needsTour = FORMATS[format].kind === "data" || format === "plot" || isPoster(format);
  if (length < (needsTour ? route.total : 1n)) return () => t.nothingToExport;
  if (isAnimated(format)) return undefined;
  if (isPoster(format))
    return length > MOST_SQUARES_AS_POSTER
      ? () => t.tooLargeForPoster(MOST_SQUARES_AS_POSTER)
      : undefined;
  if ((format === "svg" || format === "plot") && areaOf(size) > MOST_SQUARES_AS_SVG)
    return () => t.tooLargeForSvg(MOST_SQUARES_AS_SVG);
  const bytes = estimatedBytes(size, format);
  if (bytes <= MOST_BYTES[destination]) return undefined;
  if (bytes <= MOST_BYTES.download) return () => t.tooLargeToCopy(bytes, MOST_BYTES.copy);
  const { start, seed, symmetry } = request;
  const flags = [
    `--start ${squareText(start)}`,
    !route.closed && "--open",
    seed !== undefined && `--seed ${seed}`,
    symmetry && `--symmetry ${symmetry}`,
  ];
  const command = `knights-tour solve ${sizeText(size, "x")} ${flags.filter(Boolean).join(" ")} --from 1 --count 1000`;
  return () => t.tooLargeToExport(bytes, MOST_BYTES.download, command);
}

/** Yields the share that is done. @param {Iterable<{ bytes: Uint8Array<ArrayBuffer>, progress: number }>} chunks @param {string} type */
function* gather(chunks, type) {
  /** @type {Blob[]} */
  const lots = [];
  /** @type {Uint8Array<ArrayBuffer>[]} */
  let lot = [];
  let held = 0;
  for (const { bytes, progress } of chunks) {
    lot.push(bytes);
    held += bytes.length;
    if (held > LOT_BYTES) {
      lots.push(new Blob(lot));
      [lot, held] = [[], 0];
    }
    yield progress;
  }
  return new Blob([...lots, ...lot], { type });
}

/** What an animation shows: the combing, the stages, or else the walk to the still. @param {Format} format @param {Still} still @param {Exporter} exporter */
async function filmOf(format, still, exporter) {
  const { combing, stageAt, player } = exporter.session.view;
  const combed = exporter.showsCombing(format) && combing?.();
  const { combingOf, stagesOf } = await import("./film.js");
  if (combed) return combingOf(combed);
  if (player.hasStages && stageAt) return stagesOf(player.last, stageAt);
  return still;
}

/**
 * It is rejected, or gives no file, if the signal is aborted or the browser fails.
 * @param {Format} format @param {Still} still
 * @param {Exporter} exporter
 * @param {AbortSignal} signal @param {(share: number) => void} report
 * @returns {Promise<Blob | null | undefined>}
 */
export async function makeFile(format, still, exporter, signal, report) {
  const { session, frame, title } = exporter;
  const { style, link } = session;
  if (format === "gif" || isVideo(format)) {
    // The numbers of a combing would only flicker.
    const filmed = { ...style, numbers: style.numbers && !exporter.showsCombing(format) };
    const film = await filmOf(format, still, exporter);
    if (isVideo(format))
      return (await import("./video.js")).record(format, film, filmed, frame, signal, report);
    const { animate } = await import("./animation.js");
    return inSlices(animate(film, filmed), signal, report);
  }
  if (format === "png" || format === "pngView") {
    const canvas = document.createElement("canvas");
    const framing = format === "pngView" ? { camera: session.camera.copy() } : {};
    await inSlices(paintPicture(canvas, still, style, framing), signal, report);
    signal.throwIfAborted();
    return new Promise((resolve) => canvas.toBlob(resolve));
  }
  // The solver writes the other formats, with code that the first screen does not have.
  await loadAll();
  if (isPoster(format))
    return (await import("./poster.js")).posterFile(format, still.scene, session);
  const { type } = FORMATS[format];
  if (format === "board") return new Blob([writeBoard(boardOf(link.request))], { type });
  const chunks =
    format === "svg"
      ? (await import("./drawing.js")).drawSvg(still, style, title)
      : still.scene.route.write(format);
  return inSlices(gather(chunks, type), signal, report);
}
