// The text field, and what the rest of the page needs to know while someone is typing in one.

import { attempt } from "../../lib/solver.js";
import { wordRefusal } from "../messages/index.js";
import { labelled } from "./controls.js";
import { changeDetector, html, newId, onRefresh } from "./dom.js";

/** The text field that has the focus in an element's document or shadow tree. @param {Element} element */
export function focusedField(element) {
  const { activeElement } = /** @type {Document} */ (element.getRootNode());
  return activeElement instanceof HTMLInputElement && activeElement.type === "text"
    ? activeElement
    : undefined;
}

/** Whether that field holds typing that has yet to take effect. @param {Element} element */
export const isTyping = (element) => Boolean(focusedField(element)?.hasAttribute("data-edited"));

/** Whether the main pointer is a finger. */
export const isTouchScreen = () => matchMedia("(pointer: coarse)").matches;

/**
 * What is typed takes effect on Enter or on leaving the field, never half way. Text that is refused
 * stays, with the reason, until it is changed, Esc is pressed, or another value or view is shown.
 * @param {import("../state/session.js").Session} session
 * @param {{ label: () => string, value: () => string, apply: (text: string) => void }} model
 *   `apply` throws the solver's refusal.
 * @param {import("./dom.js").Properties} [properties]
 */
export function textField(session, { label, value, apply }, properties) {
  /** @type {import("../../lib/solver.js").Refusal | undefined} */
  let refusal;
  const detectChange = changeDetector();
  const hasChanged = () => detectChange(value(), session.view);
  const isEdited = () => input.hasAttribute("data-edited");
  const error = html("p", { id: newId(), class: "error", role: "alert" }, () =>
    wordRefusal(refusal),
  );

  function reset() {
    // A field that was just tabbed to is selected, so that typing replaces even its new value.
    const isSelected = input.selectionStart === 0 && input.selectionEnd === input.value.length;
    [refusal, input.value] = [undefined, value()];
    if (isSelected && focusedField(input) === input) input.select();
    input.removeAttribute("data-edited");
  }

  /** @param {string} text */
  function enter(text) {
    input.removeAttribute("data-edited");
    refusal = attempt(() => apply(text)).refusal;
    hasChanged();
    input.value = refusal ? text : value();
    session.changed();
  }

  /** @param {KeyboardEvent} event */
  function onkeydown({ key, isComposing }) {
    if (isComposing) return;
    if (key === "Escape") reset();
    if (key === "Enter") enter(input.value);
    // A keyboard on the screen would go on hiding the result.
    if (key === "Enter" && !refusal && isTouchScreen()) input.blur();
    session.changed();
  }

  /** @type {HTMLInputElement} */
  const input = html("input", {
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
    enterkeyhint: "go",
    ...properties,
    "aria-describedby": error.id,
    "aria-invalid": () => Boolean(refusal),
    onkeydown,
    onblur: () => isEdited() && document.hasFocus() && enter(input.value),
  });
  input.addEventListener("input", () => {
    refusal = undefined;
    input.setAttribute("data-edited", "");
    session.changed();
  });
  onRefresh(input, () => hasChanged() && !isEdited() && reset());
  return { input, field: labelled(label, input), error, value, enter, refusal: () => refusal };
}
