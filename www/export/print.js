// Puts the whole board in the page's place while it is printed.

import { html } from "../stage/dom.js";
import { paintPicture } from "../stage/draw/picture.js";

/** @param {import("./exporter.js").Exporter} exporter */
export function preparePrinting(exporter) {
  const { session } = exporter;
  /** @type {HTMLElement | undefined} */
  let sheet;
  addEventListener("beforeprint", () => {
    const [scene, canvas] = [exporter.sceneFor("png"), html("canvas")];
    if (scene) Array.from(paintPicture(canvas, scene, { ...session.style, dark: false }));
    sheet?.remove();
    sheet = html(
      "figure",
      { class: "print" },
      html("figcaption", {}, session.shown.summary),
      canvas,
    );
    document.body.append(sheet);
  });
  // The picture is tens of megabytes.
  addEventListener("afterprint", () => {
    sheet?.remove();
    sheet = undefined;
  });
}
