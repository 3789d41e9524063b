// The choices for a poster, and its preview.

import "./poster.css";
import { refusalOf } from "../export/make.js";
import { PAPERS } from "../export/papers.js";
import { designOf, dotsAnInch, drawPoster, layOut } from "../export/poster.js";
import { svgOf } from "../export/svg-files.js";
import { t } from "../messages/index.js";
import { checkbox, labelled, select } from "../ui/controls.js";
import { changeDetector, html, onRefresh } from "../ui/dom.js";

/** @import { Design } from "../export/poster.js" */
/** @import { Paper } from "../export/papers.js" */

/** The preview waits for a slider to rest for this long, as a large one takes several frames. */
const PREVIEW_AFTER_MS = 80;

/** @param {import("../export/exporter.js").Exporter} exporter @param {() => string} format */
export function createPosterMenu(exporter, format) {
  const { session } = exporter;
  const design = () => designOf(session);
  const isPlot = () => format() === "posterPlot";

  /** @param {Partial<Design>} changes */
  function change(changes) {
    session.choices.poster = { ...session.choices.poster, ...changes };
    session.changed();
  }

  const scene = () => exporter.stillFor("poster")?.scene;
  /** Why there can be no poster, if there cannot. */
  function refusal() {
    const whole = scene();
    return whole
      ? refusalOf("poster", "download", whole, session.link.request)?.()
      : exporter.whyNotWhole;
  }
  function weight() {
    const whole = scene();
    return whole ? layOut(design(), whole, isPlot()).weight : 0.5;
  }

  /** @param {"margin" | "weight"} name @param {() => number} value @param {{ min: number, max: number, step: number }} range */
  function slider(name, value, range) {
    const oninput = () => change({ [name]: input.valueAsNumber });
    /** @type {HTMLInputElement} */
    const input = html("input", { type: "range", ...range, value: () => String(value()), oninput });
    return labelled(() => t.posterLength[name](value()), input);
  }

  const oninput = () => change({ caption: caption.value });
  /** @type {HTMLInputElement} */
  const caption = html("input", { maxlength: 120, value: () => design().caption, oninput });

  const preview = html("img", {
    shown: () => !refusal(),
    class: "poster",
    alt: () => t.posterPreview,
  });
  const hasChanged = changeDetector();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let waiting;
  onRefresh(preview, () => {
    const [whole, { style }] = [scene(), session];
    if (!whole || !hasChanged(whole.route, JSON.stringify([design(), style, isPlot()]))) return;
    clearTimeout(waiting);
    waiting = setTimeout(() => {
      URL.revokeObjectURL(preview.src);
      preview.src = URL.createObjectURL(svgOf(drawPoster(design(), whole, style, isPlot())));
    }, PREVIEW_AFTER_MS);
  });

  const note = () =>
    refusal() ?? (format() === "posterPng" ? t.posterDots(dotsAnInch(design().paper)) : "");
  return html(
    "div",
    { class: "poster-menu" },
    html("div", {}, preview, html("p", { class: "aside" }, note)),
    html(
      "div",
      { class: "stack" },
      select(
        session,
        () => t.paper,
        /** @type {Paper[]} */ (Object.keys(PAPERS)).map((value) =>
          html("option", { value }, () => t.papers[value]),
        ),
        () => design().paper,
        (paper) => change({ paper: /** @type {Paper} */ (paper) }),
      ),
      slider("margin", () => design().margin, { min: 0, max: 60, step: 1 }),
      slider("weight", weight, { min: 0.1, max: 5, step: 0.1 }),
    ),
    checkbox(
      session,
      () => t.roundedCorners,
      () => design().isRounded,
      (isRounded) => change({ isRounded }),
    ),
    html(
      "div",
      { shown: () => !isPlot() },
      labelled(() => t.posterCaption, caption),
    ),
  );
}
