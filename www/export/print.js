// Puts a sheet with the picture in the page's place while it is printed.

import { paintPicture } from "../stage/draw/picture.js";
import { html, refresh } from "../ui/dom.js";

/** @import { Exporter } from "./exporter.js" */

/** What a Print button asked for. A phone lays the pages out after `print` has returned, so it is kept until the page is next used. @type {string | undefined} */
let asked;

/** @param {"picture" | "printout"} what */
export function printView(what) {
  asked = what;
  print();
}

/**
 * Lays out what stands in the board's place, at the sheet's width and in the light theme, and copies that.
 * @param {Exporter["session"]} session @param {HTMLElement} cover @param {HTMLElement} sheet
 */
function copyCover(session, cover, sheet) {
  const [{ parentElement }, { dark }] = [cover, session];
  sheet.append(cover);
  session.dark = false;
  refresh(cover);
  const copy = /** @type {HTMLElement} */ (cover.cloneNode(true));
  const pictures = cover.querySelectorAll("canvas");
  for (const [i, canvas] of copy.querySelectorAll("canvas").entries())
    canvas.getContext("2d")?.drawImage(pictures[i], 0, 0);
  session.dark = dark;
  parentElement?.append(cover);
  refresh(cover);
  return copy;
}

/** @param {Exporter} exporter */
function paintBoard(exporter) {
  const [still, canvas] = [exporter.stillFor("png"), html("canvas")];
  if (still) Array.from(paintPicture(canvas, still, { ...exporter.session.style, dark: false }));
  return canvas;
}

/** @param {Exporter} exporter */
export function preparePrinting(exporter) {
  const { session } = exporter;
  /** @type {HTMLElement | undefined} */
  let sheet;
  function forget() {
    asked = undefined;
  }
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, forget, true);
  addEventListener("beforeprint", () => {
    sheet?.remove();
    if (session.view.printout && asked !== "picture") {
      sheet = html("div", { class: "print pages", "data-theme": "light" }, session.view.printout());
      return document.body.append(sheet);
    }
    const heading = html("figcaption", {}, exporter.title);
    sheet = html("figure", { class: "print", "data-theme": "light" }, heading);
    document.body.append(sheet);
    const { cover } = session.shown;
    sheet.append(cover ? copyCover(session, cover, sheet) : paintBoard(exporter));
  });
  // The picture is tens of megabytes.
  addEventListener("afterprint", () => {
    sheet?.remove();
    sheet = undefined;
  });
}
