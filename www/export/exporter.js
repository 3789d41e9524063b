// Makes a file of the tour in view, and hands it to the user.

import { paintPicture } from "../draw/picture.js";
import { t, wordFault } from "../messages/index.js";
import { inSlices } from "../slices.js";
import { isFault, solve } from "../solver.js";
import { areaOf, sizeText, squareText } from "../squares.js";
import { FORMATS } from "./formats.js";
import { estimatedBytes, writeText } from "./text.js";

/** @import { Scene } from "../draw/scene.js" */
/** @import { Session } from "../session.js" */

/**
 * @typedef {object} Job
 * @property {import("./formats.js").Format} format
 * @property {"download" | "copy"} destination
 * @property {AbortSignal} signal
 * @property {(share: number) => void} report Hears how much is done.
 *
 * @typedef {() => string} Message Said in whichever language is current.
 */

/** The most text that the page makes: a browser holds all of it in memory. */
const MOST_BYTES = { download: 300e6, copy: 5e6 };

/** @param {Blob} blob @param {string} name */
function download(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Nothing says when the browser has finished reading it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Blob} blob @returns {Promise<Message>} */
async function copy(blob) {
  try {
    if (blob.type === "image/png")
      await navigator.clipboard.write([new ClipboardItem({ [blob.type]: blob })]);
    else await navigator.clipboard.writeText(await blob.text());
    return () => t.copied;
  } catch {
    return () => t.copyBlocked;
  }
}

/** @param {Session} session @param {Job} job @param {Scene} scene @returns {Promise<Blob | null | undefined>} */
async function make({ style, camera }, { format, signal, report }, scene) {
  if (format === "gif") {
    const { film } = await import("./film.js");
    return inSlices(film(scene, style), signal, report);
  }
  const { type } = FORMATS[format];
  if (type !== "image/png") return inSlices(writeText(scene.walk, format, type), signal, report);
  const canvas = document.createElement("canvas");
  const framing = format === "pngView" ? { camera: camera.copy() } : {};
  await inSlices(paintPicture(canvas, scene, style, framing), signal, report);
  return signal.aborted ? undefined : new Promise((resolve) => canvas.toBlob(resolve));
}

/** Why the walk cannot be written as text, if it cannot. @param {Job} job @param {Scene} scene @returns {Message | undefined} */
function refusalOfText({ format, destination }, { walk }) {
  const { size } = walk;
  if (walk.length < areaOf(size)) return () => t.nothingToExport;
  const bytes = estimatedBytes(size, format);
  if (bytes <= MOST_BYTES[destination]) return undefined;
  if (bytes <= MOST_BYTES.download) return () => t.tooLargeToCopy(bytes, MOST_BYTES.copy);
  const request = `${sizeText(size, "x")} --start ${squareText(walk.squareAt(1))}`;
  const command = `knights-tour solve ${request}${walk.closed ? "" : " --open"} --from 1 --count 1000`;
  return () => t.tooLargeToExport(bytes, MOST_BYTES.download, command);
}

/** @param {Session} session @param {Job} job @returns {Promise<Message>} */
export async function exportTour(session, job) {
  const { format, destination } = job;
  const { extension } = FORMATS[format];
  const scene = format === "pngView" ? session.view?.scene() : session.view?.whole?.();
  if (!scene) return () => t.nothingToExport;
  if (format === "gif" && destination === "copy") return () => t.cannotCopyFilm;
  const refusal = !["png", "gif"].includes(extension) && refusalOfText(job, scene);
  if (refusal) return refusal;

  const { size } = scene.walk;
  const name = `knights-tour-${sizeText(size, "x")}${extension === "txt" ? `-${format}` : ""}.${extension}`;
  // The job needs a walk that outlives the view, and the first screen's cannot write.
  const walk = "write" in scene.walk ? scene.walk.copy() : solve(size, session.address.start).walk;
  try {
    const blob = await make(session, job, { ...scene, walk });
    if (!blob) return () => t.exportFailed;
    if (destination === "copy") return await copy(blob);
    download(blob, name);
    return () => t.savedAs(name, blob.size);
  } catch (error) {
    return () => (isFault(error) ? `${wordFault(error)} ${t.usePng}` : t.exportFailed);
  } finally {
    walk.free();
  }
}
