// Hands the user a file, a copy or a link of what is shown, and says how that went.

import { Route } from "../../lib/solver.js";
import { t } from "../messages/index.js";
import { fileOfLink, LONGEST_QUERY } from "../state/link-file.js";
import { sizeText } from "../state/squares.js";
import { copy, download } from "../ui/hand-over.js";
import { FORMATS, FRAMES, isAnimated, showsPath } from "./formats.js";
import { makeFile, refusalOf } from "./make.js";

/** @import { OwnFile, Still, View } from "../state/view.js" */
/** @import { Format } from "./formats.js" */
/** @typedef {() => string} Message Said in whichever language is current. */

export class Exporter {
  /** The share of the job that is done, while there is one. @type {number | undefined} */
  progress;
  /** @type {Message | undefined} */
  message;
  /** Of a video. */
  frame = FRAMES[0];
  /** Whether an animation of a pattern shows its combing, and not the walk. */
  prefersCombing = true;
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

  /** Whether the view is telling a method in stages. */
  get showsStages() {
    return Boolean(this.session.view.player.hasStages);
  }

  /** @param {Format} format */
  showsCombing(format) {
    return isAnimated(format) && this.prefersCombing && Boolean(this.session.view.combing);
  }

  /** Whether the board shows something else than the finished picture. */
  get canStopAtStep() {
    const { scene, whole, cover } = this.session.shown;
    if (!scene || !whole || cover) return false;
    return this.showsStages || scene.reached < whole.route.total;
  }

  /** Pictures and prints stop at a stage, or where the user has paused. During a walk they are whole. */
  get stopsAtStep() {
    const { view } = this.session;
    const usually = this.showsStages || !view.player.playing;
    return this.canStopAtStep && (this.#stops.get(view) ?? usually);
  }

  /** Why there is no finished picture. */
  get whyNotWhole() {
    return this.session.shown.whyNotWhole ?? t.nothingToExport;
  }

  /** What a picture shows, in a line. */
  get title() {
    const { summary, whole } = this.session.shown;
    if (!whole || !this.showsStages || this.stopsAtStep) return summary;
    const { size, closed } = whole.route;
    return t.summary(size, closed ? t.closedTour : t.openTour);
  }

  /** @param {boolean} stops */
  stopAtStep(stops) {
    this.#stops.set(this.session.view, stops);
  }

  /** The files that only this view has. */
  get ownFiles() {
    return this.session.view.files?.() ?? {};
  }

  /** What a file is called in the menu. @param {string} format @returns {string} */
  labelOf(format) {
    const isStage = this.showsStages && this.stopsAtStep && ["png", "svg"].includes(format);
    const usual = isStage ? t.stageFile(format.toUpperCase()) : Reflect.get(t.formats, format);
    return this.ownFiles[format]?.label ?? usual;
  }

  /** @param {Format} format @returns {Still | undefined} */
  stillFor(format) {
    const { link, camera, shown } = this.session;
    const { scene, whole, cover, caption } = shown;
    if (format === "board")
      return { scene: { route: Route.listed(link.request), reached: 0n, marks: [] } };
    const isPicture = format === "png" || format === "svg";
    if (format !== "pngView" && !(isPicture && (this.stopsAtStep || !whole)))
      return whole && { scene: whole, caption: this.showsStages ? undefined : caption };
    if (!scene || cover) return undefined;
    // A stage is often a close-up, of which the whole board would show nothing.
    const position = this.showsStages && !showsPath(scene) ? camera.destination : undefined;
    return { scene, caption, position };
  }

  /** @param {string} format One of the view's own files, or a `Format`. */
  download(format) {
    return this.#run(format, "download", async (making, name) => {
      const blob = await making;
      download(blob, name);
      return () => t.savedAs(name, blob.size);
    });
  }

  /** @param {string} format */
  copy(format) {
    const file = this.ownFiles[format] ?? FORMATS[/** @type {Format} */ (format)];
    const type = file.type === "image/png" ? "image/png" : "text/plain";
    return this.#run(format, "copy", async (making) => {
      const typed = making.then((blob) => new Blob([blob], { type }));
      // WebKit allows the write only within the click, so it is given the promise of the file.
      const isWritten = copy({ [type]: typed });
      await typed;
      return (await isWritten)
        ? () => t.fileCopied(this.labelOf(format), type === "text/plain")
        : () => t.copyBlocked;
    });
  }

  get #query() {
    const { session } = this;
    return session.format({ ...session.here(), ...session.shown.shared });
  }

  copyLink() {
    const query = this.#query;
    if (query.length <= LONGEST_QUERY)
      return this.#copyText(new URL(query, location.href).href, "link");
    const name = `knights-tour-${sizeText(this.session.link.request.size, "x")}-link.json`;
    download(new Blob([fileOfLink(query)], { type: "application/json" }), name);
    this.#say(() => t.linkAsFile(name));
  }

  copyEmbedCode() {
    const query = this.#query;
    if (query.length > LONGEST_QUERY) return this.#say(() => t.cannotEmbed);
    const src = new URL(`${query}&embed=1`, location.href).href.replaceAll("&", "&amp;");
    const code = `<iframe src="${src}" title="${t.title}" width="560" height="560" loading="lazy" style="border:0;max-width:100%"></iframe>`;
    return this.#copyText(code, "embed");
  }

  /** @param {string} text It leads to this page. @param {"link" | "embed"} kind */
  async #copyText(text, kind) {
    const { hasUnsharedText } = this.session.shown;
    const isLocal = location.protocol === "file:";
    const done = () => (isLocal ? t[`${kind}IsLocal`] : t[`${kind}Copied`]);
    if (await copy(text)) this.#say(hasUnsharedText ? () => t.linkLacksText : done);
    else this.#say(() => t.copyLinkBlocked(text));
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

  /**
   * How to make a file of what is shown, or why it cannot be made.
   * @param {string} chosen @param {"download" | "copy"} destination @returns {Omit<OwnFile, "label" | "type"> | Message}
   */
  #plan(chosen, destination) {
    if (chosen in this.ownFiles) return this.ownFiles[chosen];
    const { session } = this;
    const format = /** @type {Format} */ (chosen);
    const still = this.stillFor(format);
    if (!still) return () => (this.stillFor(format) ? "" : this.whyNotWhole);
    const { name = session.link.view } = session.shown;
    const details = format === "board" ? [] : [name, this.#partShown(format, still)];
    return (
      refusalOf(format, destination, still.scene, session.link.request) ?? {
        ending: ["", ...details.filter(Boolean)].join("-") + FORMATS[format].ending,
        make: (signal, report) => makeFile(format, still, this, signal, report),
      }
    );
  }

  /** What a file has in place of the finished tour, for its name. @param {Format} format @param {Still} still */
  #partShown(format, { scene }) {
    const { shown, view } = this.session;
    const { route, reached } = scene;
    if (this.showsCombing(format)) return "combing";
    if (this.showsStages && isAnimated(format)) return "stages";
    if (this.showsStages && scene === shown.scene) return `stage-${view.player.step}`;
    if (route.length === 0n) return !shown.isToBeFilled && "no-tour";
    const isStopped = format !== "pngView" && scene !== shown.whole && reached < route.total;
    return isStopped && `step-${view.player.step}`;
  }

  /** @param {string} format @param {"download" | "copy"} destination @param {(making: Promise<Blob>, name: string) => Promise<Message>} deliver */
  async #run(format, destination, deliver) {
    const plan = this.#plan(format, destination);
    if (typeof plan === "function") return this.#say(plan);
    this.#job.abort();
    this.#job = new AbortController();
    const { signal } = this.#job;
    const report = (/** @type {number} */ progress) =>
      signal.aborted || Object.assign(this, { progress }).session.changed();
    this.message = undefined;
    report(0);
    const name = `knights-tour-${sizeText(this.session.camera.size, "x")}${plan.ending}`;
    const make = async () => {
      const blob = await plan.make(signal, report);
      signal.throwIfAborted();
      if (!blob) throw new Error("the file was not made");
      return blob;
    };
    const message = await deliver(make(), name).catch(
      (error) => () => (error?.name === "NotSupportedError" ? t.noEncoder : t.exportFailed),
    );
    if (signal.aborted) return;
    this.progress = undefined;
    this.#say(message);
  }
}
