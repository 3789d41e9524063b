// Puts the whole numbered board in the page's place while it is printed.

import { byId, canvasById, setText } from "../dom.js";
import { paintPicture } from "../draw/picture.js";

/** @param {import("../session.js").Session} session */
export function preparePrinting(session) {
  const canvas = canvasById("print-board");
  addEventListener("beforeprint", () => {
    const { view, style } = session;
    if (!view) return;
    const scene = view.whole?.() ?? view.scene();
    Array.from(paintPicture(canvas, scene, { ...style, dark: false, numbers: true }));
    setText(byId("print-caption"), view.summary());
  });
  // The picture is tens of megabytes.
  addEventListener("afterprint", () => Object.assign(canvas, { width: 1, height: 1 }));
}
