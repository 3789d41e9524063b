// What the view has to say: a result or an explanation, with ways forward.

import { buttons } from "../ui/controls.js";
import { changeDetector, html, onRefresh, refresh, withCounts } from "../ui/dom.js";
import { paragraphs } from "../ui/parts.js";

/** @param {import("../state/session.js").Session} session */
export function createNotice(session) {
  const notice = () => session.shown.notice;
  const actions = () => notice()?.actions?.filter((action) => typeof action === "object") ?? [];

  function kind() {
    const { isReason, tone, isNews } = notice() ?? {};
    return isReason ? "reason" : tone || isNews ? "urgent" : "";
  }

  const words = html(
    "div",
    { "aria-live": "polite" },
    html(
      "h2",
      { shown: () => Boolean(notice()) },
      withCounts(() => notice()?.title),
    ),
    paragraphs(() => notice()?.text ?? []),
  );
  const element = html(
    "div",
    {
      // It stays in the page when it is empty, so that a screen reader hears it fill.
      class: () => (notice() ? `notice ${kind()}` : "unseen"),
      "data-tone": () => notice()?.tone,
    },
    words,
    buttons(session, actions),
  );

  // On a phone the board leaves room for a reason, unless it is being played or drawn on.
  const hasChanged = changeDetector();
  return onRefresh(element, () => {
    const reason = notice()?.isReason && !session.shown.buttons ? notice() : undefined;
    if (!hasChanged(reason?.title, reason?.text.join(), reason && innerWidth)) return;
    refresh(words);
    document.body.style.setProperty("--reason", `${reason ? words.offsetHeight : 0}px`);
  });
}
