// The counting view's own controls: which tours, the number of one, and progress.

import { parseNumber } from "../../../lib/count.js";
import { t } from "../../messages/index.js";
import { checkbox, radios } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { refusal, withError } from "../../ui/parts.js";
import { textField } from "../../ui/text-field.js";

/** @import { Session } from "../../state/session.js" */
/** @import { CountState } from "./state.js" */

/** @param {Session} session @param {CountState} state */
function numberField(session, state) {
  const total = () => state.pager?.total ?? 0n;
  const value = () => state.pager?.number?.toString() ?? "";

  /** @param {string} text */
  function apply(text) {
    const number = parseNumber(text, total());
    if (number) return session.move(() => state.pager?.goTo(number));
    const isOfStart = state.request.open && !state.isFromAny;
    if (text.trim())
      throw refusal(() => t.badTourNumber(total()) + (isOfStart ? t.onlyFromStart : ""));
  }

  const field = textField(
    session,
    { label: () => t.tourNumber, value, apply },
    { inputmode: "numeric", placeholder: () => t.tourRange(total()) },
  );
  return withError(field, () => total() > 0n && !state.pager?.refusal);
}

/** @param {Session} session @param {CountState} state */
export function createPanel(session, state) {
  const kinds = radios(
    () => t.whichTours,
    [
      { value: "closed", label: () => t.closedTours },
      { value: "open", label: () => t.allTours },
    ],
    () => (state.request.open ? "open" : "closed"),
    (kind) => session.go({ open: kind === "open" }),
    { shown: () => state.mayClose },
  );
  const fromAny = checkbox(
    session,
    () => t.fromAnySquare,
    () => state.isFromAny,
    (isFromAny) => {
      state.isFromAny = isFromAny;
      state.page();
    },
    { shown: () => Boolean(state.counting.count?.starts?.length) },
  );
  const progress = html(
    "div",
    { shown: () => Boolean(state.running), class: "work" },
    html("progress", { "aria-label": () => t.counting, value: () => state.running?.progress ?? 0 }),
  );
  return html("div", { class: "parts" }, kinds, numberField(session, state), fromAny, progress);
}
