// The export controls, and printing. The work itself is fetched on first use.

import { formatAddress } from "../address.js";
import { all, byId, canvasById, inputById, onPress, setText, show } from "../dom.js";
import { paintPicture } from "../draw/picture.js";
import { t } from "../messages/index.js";
import { isDark } from "../theme.js";

const FORMATS = /** @type {const} */ ([
  "png",
  "pngView",
  "svg",
  "gif",
  "table",
  "textbook",
  "plain",
  "pairs",
  "algebraic",
  "csv",
  "json",
]);

/** @typedef {(typeof FORMATS)[number]} Format */
/** Said in whichever language is current. @typedef {() => string} Message */

/** @param {import("../session.js").Session} session */
export function createExportMenu(session) {
  const menu = inputById("format");
  const progress = /** @type {HTMLProgressElement} */ (byId("export-progress"));
  menu.append(...FORMATS.map((format) => new Option("", format)));
  /** @type {AbortController | undefined} */
  let job;
  /** @type {Message | undefined} */
  let message;

  /** @param {Message} [said] */
  function finish(said) {
    job?.abort();
    job = undefined;
    message = said;
    session.redraw();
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
    const exporter = extras?.createExporter(session, { dark: isDark(), signal, report });
    const said = await exporter?.(/** @type {Format} */ (menu.value), destination);
    if (!signal.aborted) finish(said);
  }

  async function copyLink() {
    const link = session.view?.link?.() ?? session.address;
    const url = new URL(formatAddress(link), location.href).href;
    const lacksTour = link.view === "check";
    try {
      await navigator.clipboard.writeText(url);
      finish(() => (lacksTour ? t.linkLacksTour : t.linkCopied));
    } catch {
      finish(() => t.copyLinkBlocked(url));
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

  addEventListener("beforeprint", () => {
    const { view, camera, isAlgebraic } = session;
    if (!view) return;
    const scene = view.whole?.() ?? view.scene();
    const look = { dark: false, path: session.address.path, numbers: true, algebraic: isAlgebraic };
    Array.from(paintPicture(canvasById("print-board"), camera.size, scene, look));
    setText(byId("print-caption"), view.summary());
  });
  // The picture is tens of megabytes.
  addEventListener("afterprint", () =>
    Object.assign(canvasById("print-board"), { width: 1, height: 1 }),
  );

  return function render() {
    for (const [i, format] of FORMATS.entries()) setText(menu.children[i], t.formats[format]);
    if (!job && document.activeElement === byId("export-cancel")) menu.focus();
    show(byId("export-work"), job);
    setText(byId("export-message"), message?.() ?? "");
  };
}
