// The export controls: a picture, an animation, data, or a link to share.

import { loadAll } from "../../lib/load.js";
import { FORMATS, FRAMES, isPoster, isVideo } from "../export/formats.js";
import { printView } from "../export/print.js";
import { fetchWords, t } from "../messages/index.js";
import { buttons, checkbox, radios, select } from "../ui/controls.js";
import { html, repeat } from "../ui/dom.js";
import { progressBar } from "../ui/parts.js";

/** @import { Format } from "../export/formats.js" */

const KINDS = /** @type {const} */ (["picture", "animation", "data", "share"]);

/** @param {import("../export/exporter.js").Exporter} exporter */
export function createExportMenu(exporter) {
  const { session } = exporter;
  /** @type {string} */
  let kind = KINDS[0];
  /** The format that was last chosen of each kind. @type {Record<string, string>} */
  const chosen = {};

  /** A view's own files come first and replace formats, and not every view shows the link's board. */
  function offered() {
    const { ownFiles } = exporter;
    const own = Object.keys(ownFiles).filter(
      (name) => (ownFiles[name].type.startsWith("image/") ? "picture" : "data") === kind,
    );
    const usual = /** @type {Format[]} */ (Object.keys(FORMATS)).filter(
      (name) =>
        FORMATS[name].kind === kind &&
        !(name in ownFiles) &&
        !(name === "pngView" && session.shown.cover) &&
        !(name === "board" && session.views[session.link.view].hasOwnBoard),
    );
    return [...own, ...usual];
  }
  const format = () => offered().find((name) => name === chosen[kind]) ?? offered()[0];

  const kinds = radios(
    () => t.export,
    KINDS.map((value) => ({ value, label: () => t.exportKinds[value] })),
    () => kind,
    (value) => {
      kind = value;
      exporter.message = undefined;
      session.changed();
    },
  );

  const formats = select(
    session,
    () => t.format,
    (menu) =>
      repeat(menu, offered, (name) =>
        html("option", { value: name }, () => exporter.labelOf(name())),
      ),
    format,
    (name) => {
      chosen[kind] = name;
      exporter.message = undefined;
      if (isPoster(name)) fetchPoster();
    },
  );

  const poster = html("div", { shown: () => isPoster(format()) });
  async function fetchPoster() {
    try {
      const [{ createPosterMenu }] = await Promise.all([
        import("./poster-menu.js"),
        fetchWords("poster"),
        loadAll(),
      ]);
      if (!poster.firstChild) poster.append(createPosterMenu(exporter, format));
    } catch {
      session.loadFailed = true;
    }
    session.changed();
  }

  const frames = FRAMES.map(({ width, height }, value) =>
    html("option", { value }, () => t.frameName(width, height)),
  );
  const frame = select(
    session,
    () => t.frame,
    frames,
    () => String(FRAMES.indexOf(exporter.frame)),
    (value) => Object.assign(exporter, { frame: FRAMES[Number(value)] }),
  );

  function actions() {
    if (kind === "share")
      return [
        { label: t.copyLink, run: () => exporter.copyLink() },
        { label: t.copyEmbed, run: () => exporter.copyEmbedCode() },
      ];
    return [
      { label: t.download, run: () => exporter.download(format()) },
      ...(kind === "animation" ? [] : [{ label: t.copy, run: () => exporter.copy(format()) }]),
      ...(kind === "picture" && !isPoster(format())
        ? [{ label: t.print, run: () => printView("picture") }]
        : []),
    ];
  }

  return html(
    "div",
    { class: "stack" },
    kinds,
    html("div", { shown: () => kind !== "share" }, formats),
    html("div", { shown: () => isVideo(format()) }, frame),
    poster,
    checkbox(
      session,
      () => t.showCombing,
      () => exporter.prefersCombing,
      (prefersCombing) => Object.assign(exporter, { prefersCombing }),
      { shown: () => kind === "animation" && Boolean(session.view.combing) },
    ),
    buttons(session, actions),
    html("p", { class: "aside export-message", "aria-live": "polite" }, () => exporter.message?.()),
    progressBar(
      session,
      () => exporter.progress !== undefined,
      () => exporter.cancel(),
      {
        "aria-label": () => t.exporting,
        value: () => exporter.progress ?? 0,
      },
    ),
    checkbox(
      session,
      () => (exporter.showsStages ? t.stopAtStage : t.stopAtStep),
      () => exporter.stopsAtStep,
      (stops) => exporter.stopAtStep(stops),
      { shown: () => kind === "picture" && !isPoster(format()) && exporter.canStopAtStep },
    ),
  );
}
