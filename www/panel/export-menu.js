// The export controls.

import { FORMATS } from "../export/formats.js";
import { t } from "../messages/index.js";
import { button, buttons, checkbox, select } from "../stage/controls.js";
import { html } from "../stage/dom.js";

/** @import { Format } from "../export/formats.js" */

/** @param {import("../export/exporter.js").Exporter} exporter */
export function createExportMenu(exporter) {
  const { session } = exporter;
  const formats = /** @type {Format[]} */ (Object.keys(FORMATS));
  /** @type {Format} */
  let format = "png";

  const groups = /** @type {const} */ (["pictures", "data"]).map((group) =>
    html(
      "optgroup",
      { label: () => t[group] },
      ...formats
        .filter((value) => FORMATS[value].group === group)
        .map((value) => html("option", { value }, () => t.formats[value])),
    ),
  );

  function choose(/** @type {string} */ chosen) {
    format = /** @type {Format} */ (chosen);
    exporter.message = undefined;
  }

  const actions = () => [
    { label: t.download, run: () => exporter.download(format) },
    format !== "gif" && { label: t.copy, run: () => exporter.copy(format) },
    { label: t.print, run: () => print() },
    { label: t.copyLink, run: () => exporter.copyLink() },
  ];

  return html(
    "div",
    { class: "stack" },
    select(
      session,
      () => t.format,
      groups,
      () => format,
      choose,
    ),
    buttons(session, actions),
    checkbox(
      session,
      () => t.stopAtStep,
      () => exporter.stopsAtStep,
      (stops) => exporter.stopAtStep(stops),
      { shown: () => exporter.canStopAtStep },
    ),
    html(
      "div",
      { shown: () => exporter.progress !== undefined, class: "work" },
      html("progress", { "aria-label": () => t.exporting, value: () => exporter.progress ?? 0 }),
      button(session, () => ({ label: t.cancel, run: () => exporter.cancel() })),
    ),
    html("p", { class: "aside export-message", "aria-live": "polite" }, () => exporter.message?.()),
  );
}
