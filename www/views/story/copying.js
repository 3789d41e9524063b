// A button that copies a text, and the message that says what came of it.

import { t } from "../../messages/index.js";
import { buttons } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { copy } from "../../ui/hand-over.js";

/**
 * @param {import("../../state/session.js").Session} session
 * @param {() => string} label @param {() => string} text
 * @param {() => import("../../state/view.js").Action} [download] What to offer beside it.
 */
export function copying(session, label, text, download) {
  /** @type {{ text: string, isCopied: boolean } | undefined} */
  let last;
  async function run() {
    last = { text: text(), isCopied: await copy(text()) };
    session.changed();
  }
  function message() {
    if (!last || last.text !== text()) return "";
    return last.isCopied ? t.copied : download ? t.copyBlocked : t.clipboardBlocked;
  }
  return html(
    "div",
    {},
    buttons(session, () => [{ label: label(), run }, ...(download ? [download()] : [])]),
    html("p", { class: "aside", "aria-live": "polite" }, message),
  );
}
