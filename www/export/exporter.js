// Hands the user a file, a copy or a link of what is shown, and says how that went.

import { t } from "../messages/index.js";
import { fileOfLink, LONGEST_QUERY } from "../state/link-file.js";
import { sizeText } from "../state/squares.js";
import { FORMATS } from "./formats.js";
import { makeFile, refusalOf } from "./make.js";

/** @import { Scene, View } from "../state/view.js" */
/** @import { Format } from "./formats.js" */
/** @typedef {() => string} Message Said in whichever language is current. */

/** @param {Blob} blob @param {string} name */
function download(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Nothing says when the browser has finished reading it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export class Exporter {
  /** The share of the job that is done, while there is one. @type {number | undefined} */
  progress;
  /** @type {Message | undefined} */
  message;
  #job = new AbortController();
  /** What the user chose about stopping, in each view. @type {WeakMap<View, boolean>} */
  #stops = new WeakMap();

  /** @param {import("../state/session.js").Session} session */
  constructor(session) {
    this.session = session;
    let { view } = session;
    session.addEventListener("change", () => {
      if (view !== session.view) this.message = undefined;
      view = session.view;
    });
  }

  /** Whether the board shows less than the whole picture. */
  get canStopAtStep() {
    const { scene, whole, cover } = this.session.shown;
    return Boolean(scene && whole && !cover && scene.reached < whole.route.length);
  }

  /** Pictures and prints stop where the user has paused, and are whole during play. */
  get stopsAtStep() {
    const { view } = this.session;
    return this.canStopAtStep && (this.#stops.get(view) ?? !view.player.playing);
  }

  /** @param {boolean} stops */
  stopAtStep(stops) {
    this.#stops.set(this.session.view, stops);
  }

  /** @param {Format} format @returns {Scene | undefined} */
  sceneFor(format) {
    const { scene, whole, cover } = this.session.shown;
    if (format === "board") return scene ?? whole;
    if (format === "pngView") return cover ? undefined : scene;
    const canStop = format === "png" || (format === "svg" && !scene?.parts);
    return canStop && (this.stopsAtStep || !whole) ? scene : whole;
  }

  /** @param {Format} format */
  download(format) {
    return this.#run(format, "download", async (making, name) => {
      const blob = await making;
      download(blob, name);
      return () => t.savedAs(name, blob.size);
    });
  }

  /** @param {Format} format */
  copy(format) {
    const type = FORMATS[format].type === "image/png" ? "image/png" : "text/plain";
    return this.#run(format, "copy", async (making) => {
      const typed = making.then((blob) => new Blob([blob], { type }));
      // WebKit allows the write only within the click, so it is given the promise of the file.
      const write = async () => navigator.clipboard.write([new ClipboardItem({ [type]: typed })]);
      const isWritten = write().then(
        () => true,
        () => false,
      );
      await typed;
      return (await isWritten) ? () => t.copied : () => t.copyBlocked;
    });
  }

  async copyLink() {
    const { session } = this;
    const link = { ...session.here(), ...session.shown.shared };
    const query = session.format(link);
    if (query.length > LONGEST_QUERY) {
      const name = `knights-tour-${sizeText(link.request.size, "x")}-link.json`;
      download(new Blob([fileOfLink(query)], { type: "application/json" }), name);
      return this.#say(() => t.linkAsFile(name));
    }
    const url = new URL(query, location.href).href;
    try {
      await navigator.clipboard.writeText(url);
      this.#say(() =>
        session.views[link.view].hasOwnBoard
          ? t.linkLacksTour
          : location.protocol === "file:"
            ? t.linkIsLocal
            : t.linkCopied,
      );
    } catch {
      this.#say(() => t.copyLinkBlocked(url));
    }
  }

  cancel() {
    this.#job.abort();
    this.progress = undefined;
    this.#say(() => t.cancelled);
  }

  /** @param {Message | undefined} message */
  #say(message) {
    this.message = message;
    this.session.changed();
  }

  /** @param {Format} format @param {"download" | "copy"} destination @param {(making: Promise<Blob>, name: string) => Promise<Message>} deliver */
  async #run(format, destination, deliver) {
    const { session } = this;
    const scene = this.sceneFor(format);
    if (!scene) return this.#say(() => t.nothingToExport);
    const refusal = refusalOf(format, destination, scene.route, session.link.request);
    if (refusal) return this.#say(refusal);

    this.#job.abort();
    this.#job = new AbortController();
    const { signal } = this.#job;
    const report = (/** @type {number} */ progress) =>
      Object.assign(this, { progress }).session.changed();
    this.message = undefined;
    report(0);
    const isStopped =
      (format === "png" || format === "svg") &&
      scene !== session.shown.whole &&
      scene.reached > 0n &&
      scene.reached < scene.route.total;
    const step = isStopped ? `-step-${session.view.player.step}` : "";
    const name = `knights-tour-${sizeText(scene.route.size, "x")}${step}${FORMATS[format].ending}`;
    const making = makeFile(format, scene, session, signal, report);
    const message = await deliver(making, name).catch(() => () => t.exportFailed);
    if (signal.aborted) return;
    this.progress = undefined;
    this.#say(message);
  }
}
