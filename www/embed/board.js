// The board without the page: a stage, and above it whatever the panel would have had to say, and
// the way back to what the page's author chose.

import { t, wordRefusal } from "../messages/index.js";
import { mountStage } from "../stage/stage.js";
import { button } from "../ui/controls.js";
import { html, refresh, repeat } from "../ui/dom.js";

/** @import { Link } from "../state/link.js" */
/** @import { Session } from "../state/session.js" */

/** What is wrong with the request, or why it has no tour. @param {Session} session */
function troubleOf({ link, problems, loadFailed, shown: { notice } }) {
  if (loadFailed) return t.loadFailed;
  if (link.view === "check") return t.checkNeedsPage;
  const leftOut = problems.map(
    ({ name, refusal }) => `${t.badAttribute(name)} ${wordRefusal(refusal)}`,
  );
  return [...leftOut, notice?.tone === "bad" && notice.text[0]].filter(Boolean).join(" ");
}

/** Whether the reader has put another tour or game in the author's place. @param {Session} session @param {Link} original */
function isReplaced(session, original) {
  const { view, request, moves } = session.here();
  if (original.moves && moves && moves !== original.moves) return true;
  if (view === original.view && request === original.request) return false;
  return session.format({ ...original, view, request }) !== session.format(original);
}

/** What to do in the view, or what its marks mean. @param {Session} session */
const createGuide = (session) =>
  repeat(
    html("p", { class: "guide" }),
    () => session.shown.guide ?? [],
    (part) => html("span", { "data-ink": () => part().ink }, () => part().text),
  );

/**
 * @param {HTMLElement} host @param {Session} session
 * @param {Link} original What the author chose.
 * @param {{ signal?: AbortSignal, afterFrame?: () => void }} [options]
 */
export function mountBoard(host, session, original, { signal, afterFrame } = {}) {
  /** Until the first view has opened, the session has a link of its own. */
  const blank = session.view;
  const run = () => session.arrive(original);
  const isOffered = () => session.view !== blank && isReplaced(session, original);
  const above = html(
    "div",
    { class: "above" },
    html("p", { class: "trouble", role: "alert" }, () => troubleOf(session)),
    createGuide(session),
    button(session, () => isOffered() && { label: t.backToOriginal, run }),
  );
  host.classList.add("embedded");
  host.append(above);
  refresh(above);
  return mountStage(host, session, {
    signal,
    isGuest: true,
    afterFrame() {
      refresh(above);
      afterFrame?.();
    },
  });
}
