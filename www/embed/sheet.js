// The one style sheet that all elements share.

import pageStyle from "../style/index.css?inline";
import { html } from "../ui/dom.js";
import elementStyle from "./element.css?inline";
import embedStyle from "./embed.css?inline";

/** @type {Record<string, string>} */
const viewStyles = import.meta.glob("../views/**/*.css", {
  query: "?inline",
  import: "default",
  eager: true,
});
/** @type {CSSStyleSheet | undefined} */
let sheet;

/** The size of text that the reader has chosen in the browser, in pixels. @param {ShadowRoot} root */
function readersTextSize(root) {
  const probe = root.appendChild(html("div"));
  probe.style.font = "initial";
  const pixels = Number.parseFloat(getComputedStyle(probe).fontSize);
  probe.remove();
  // An element that its parent's shadow tree does not show has no style.
  return pixels || 16;
}

/**
 * Even in a shadow tree a `rem` is the size of the host page's root, which many pages set to 10 px or
 * 100 px. So each is turned into what it would be in a page of our own.
 * @param {ShadowRoot} root It must be in the document.
 */
export function adoptSheet(root) {
  if (!sheet) {
    const rem = readersTextSize(root);
    const text = [pageStyle, ...Object.values(viewStyles), embedStyle, elementStyle].join("");
    sheet = new CSSStyleSheet();
    sheet.replaceSync(text.replace(/(\d*\.?\d+)rem\b/g, (_, rems) => `${rems * rem}px`));
  }
  root.adoptedStyleSheets = [sheet];
}
