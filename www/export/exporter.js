// Makes a file of the tour in view, and hands it to the user.

import { Camera } from "../camera.js";
import { paintPicture } from "../draw/picture.js";
import { t, wordFault } from "../messages/index.js";
import { inSlices } from "../slices.js";
import { isFault, solve } from "../solver.js";
import { areaOf, squareText } from "../squares.js";
import { estimatedBytes, writeText } from "./text.js";

/** @import { Format, Message } from "../controls/export-menu.js" */
/** @import { Scene } from "../draw/board.js" */

/** The most text that the page makes: a browser holds all of it in memory. */
const MOST_BYTES = { download: 300e6, copy: 5e6 };

/** @type {Partial<Record<Format, [extension: string, type: string]>>} */
const FILES = {
  png: ["png", "image/png"],
  pngView: ["png", "image/png"],
  gif: ["gif", "image/gif"],
  svg: ["svg", "image/svg+xml"],
  csv: ["csv", "text/csv"],
  json: ["json", "application/json"],
};

/** @param {Blob} blob @param {string} name */
function download(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Nothing says when the browser has finished reading it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Blob} blob */
async function copy(blob) {
  if (blob.type === "image/png")
    await navigator.clipboard.write([new ClipboardItem({ [blob.type]: blob })]);
  else await navigator.clipboard.writeText(await blob.text());
}

/**
 * @param {import("../session.js").Session} session
 * @param {{ dark: boolean, signal: AbortSignal, report: (share: number) => void }} job
 */
export function createExporter(session, { dark, signal, report }) {
  const { view, address, camera } = session;
  const { size } = camera;
  const options = {
    dark,
    path: address.path,
    numbers: address.numbers,
    algebraic: session.isAlgebraic,
  };

  /** @param {Format} format @param {Scene} scene @param {string} type @returns {Promise<Blob | null | undefined>} */
  async function make(format, scene, type) {
    if (format === "gif") {
      const { film } = await import("./film.js");
      return inSlices(film(size, scene, options), signal, report);
    }
    if (type !== "image/png") return inSlices(writeText(scene.walk, format, type), signal, report);
    const canvas = document.createElement("canvas");
    const { width, height, row, col, cell } = camera;
    const held =
      format === "pngView"
        ? Object.assign(new Camera(), { size, width, height, row, col, cell })
        : undefined;
    await inSlices(paintPicture(canvas, size, scene, { ...options, camera: held }), signal, report);
    return signal.aborted ? undefined : new Promise((resolve) => canvas.toBlob(resolve));
  }

  /** @param {Format} format @param {"download" | "copy"} destination @returns {Promise<Message | undefined>} */
  return async function run(format, destination) {
    const [extension, type] = FILES[format] ?? ["txt", "text/plain"];
    const isText = !["png", "gif"].includes(extension);
    const shown = format === "pngView" ? view?.scene() : view?.whole?.();
    if (!shown || (isText && shown.walk.length < areaOf(size))) return () => t.nothingToExport;
    if (format === "gif" && destination === "copy") return () => t.cannotCopyFilm;
    const start = shown.walk.squareAt(1) ?? address.start;
    const bytes = isText ? estimatedBytes(size, format) : 0;
    if (bytes > MOST_BYTES.download) {
      const open = shown.walk.closed ? "" : " --open";
      const command = `knights-tour solve ${size.rows}x${size.cols} --start ${squareText(start)}${open} --from 1 --count 1000`;
      return () => t.tooLargeToExport(bytes, MOST_BYTES.download, command);
    }
    if (bytes > MOST_BYTES[destination]) return () => t.tooLargeToCopy(bytes, MOST_BYTES.copy);

    // The job needs a walk that outlives the view, and the first screen's cannot write.
    const walk = "write" in shown.walk ? shown.walk.copy() : solve(size, start).walk;
    try {
      const blob = await make(format, { ...shown, walk }, type);
      if (!blob) return () => t.exportFailed;
      const name = `knights-tour-${size.rows}x${size.cols}${extension === "txt" ? `-${format}` : ""}.${extension}`;
      if (destination === "copy")
        return await copy(blob).then(
          () => () => t.copied,
          () => () => t.copyBlocked,
        );
      download(blob, name);
      return () => t.savedAs(name, blob.size);
    } catch (error) {
      return () => (isFault(error) ? `${wordFault(error)} ${t.usePng}` : t.exportFailed);
    } finally {
      walk.free();
    }
  };
}
