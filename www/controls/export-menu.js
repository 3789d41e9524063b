// The export controls. The work itself is fetched on first use.

import { formatAddress } from "../address.js";
import { all, byId, inputById, onPress, setText, show } from "../dom.js";
import { FORMATS } from "../export/formats.js";
import { t } from "../messages/index.js";

/** @import { Message } from "../export/exporter.js" */
/** @import { Format } from "../export/formats.js" */

/** @param {import("../session.js").Session} session */
export function createExportMenu(session) {
  const menu = inputById("format");
  const progress = /** @type {HTMLProgressElement} */ (byId("export-progress"));
  const formats = /** @type {Format[]} */ (Object.keys(FORMATS));
  menu.append(...formats.map((format) => new Option("", format)));
  /** @type {AbortController | undefined} */
  let job;
  /** @type {Message | undefined} */
  let message;

  /** @param {Message} [said] */
  function say(said) {
    message = said;
    session.redraw();
  }

  /** @param {Message} [said] */
  function finish(said) {
    job?.abort();
    job = undefined;
    say(said);
  }

  /** @param {"download" | "copy"} destination */
  async function start(destination) {
    finish();
    job = new AbortController();
    const { signal } = job;
    progress.value = 0;
    const extras = await session.extras();
    if (signal.aborted) return;
    const report = (/** @type {number} */ share) => Object.assign(progress, { value: share });
    const format = /** @type {Format} */ (menu.value);
    const said = await extras?.exportTour(session, { format, destination, signal, report });
    if (!signal.aborted) finish(said);
  }

  async function copyLink() {
    const link = session.view?.link?.() ?? session.address;
    const url = new URL(formatAddress(link), location.href).href;
    const lacksTour = link.view === "check";
    try {
      await navigator.clipboard.writeText(url);
      say(() => (lacksTour ? t.linkLacksTour : t.linkCopied));
    } catch {
      say(() => t.copyLinkBlocked(url));
    }
  }

  /** @type {Record<string, () => void>} */
  const actions = {
    download: () => start("download"),
    copy: () => start("copy"),
    print: () => print(),
    link: copyLink,
  };
  for (const button of all("[data-export]")) onPress(button, actions[button.dataset.export ?? ""]);
  onPress(byId("export-cancel"), () => finish(() => t.cancelled));
  byId("export").addEventListener("toggle", () =>
    byId("export").scrollIntoView({ block: "nearest" }),
  );

  return function render() {
    for (const [i, format] of formats.entries()) setText(menu.children[i], t.formats[format]);
    if (!job && document.activeElement === byId("export-cancel")) menu.focus();
    show(byId("export-work"), job);
    setText(byId("export-message"), message?.() ?? "");
  };
}
