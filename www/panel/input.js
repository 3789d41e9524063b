// What keys and presses mean across the whole page.

import { isDoubleTap } from "../stage/gestures.js";
import { refresh } from "../ui/dom.js";
import { focusedField, isTyping } from "../ui/text-field.js";

/**
 * Tells whether a control in these parts is being pressed. It must stay where it is until then, even
 * if the press took the focus from a field, and so applied it.
 * @param {HTMLElement[]} parts @param {() => void} released
 */
export function watchPresses(parts, released) {
  let isPressing = false;
  for (const part of parts) {
    part.addEventListener("pointerdown", ({ target, button }) => {
      isPressing =
        button === 0 &&
        target instanceof Element &&
        Boolean(target.closest("button, summary, label"));
    });
  }
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => {
      isPressing = false;
      released();
    });
  }
  return () => isPressing;
}

/**
 * The first press of a double click or tap may put a slider in the place of its button. The second
 * press was not meant for that. @param {() => void} ignored Puts the slider back.
 */
export function ignoreStrayPresses(ignored) {
  /** @type {PointerEvent | undefined} */
  let onButton;
  let isStray = false;
  addEventListener("pointerdown", (event) => {
    const { target } = event;
    isStray = isDoubleTap(onButton, event);
    onButton = target instanceof Element && target.closest("button") ? event : undefined;
  });
  addEventListener("keydown", () => {
    isStray = false;
  });
  /** @param {Event} event */
  function oninput(event) {
    if (!(isStray && event.target instanceof HTMLInputElement && event.target.type === "range"))
      return;
    event.stopPropagation();
    ignored();
  }
  addEventListener("input", oninput, true);
}

/**
 * A press that leaves the field of a shape comes before that shape is there. It is held until then,
 * and made if its button still says the same. The shapes' own buttons wait, or replace the shape.
 * @param {import("../shapes/shaper.js").Shaper} shaper @param {HTMLElement} app
 */
export function holdPresses(shaper, app) {
  let leavesField = false;
  app.addEventListener("pointerdown", () => {
    leavesField = isTyping(app);
  });
  /** @param {MouseEvent} event Its `detail` is 0 unless it came from the pointer. */
  function onclick(event) {
    const pressed = event.target instanceof Element && event.target.closest("button");
    if (!(leavesField && event.detail && shaper.making && pressed) || pressed.closest(".shapes"))
      return;
    event.stopPropagation();
    const label = () => pressed.getAttribute("aria-label") ?? pressed.textContent;
    const meant = label();
    shaper.whenMade(() => {
      refresh(app);
      if (pressed.isConnected && label() === meant) pressed.click();
    });
  }
  app.addEventListener("click", onclick, true);
}

/** Gives the stage the keys that are pressed anywhere. @param {(event: KeyboardEvent) => void} onKey */
export function shareKeys(onKey) {
  let isByPointer = false;
  /** @param {Event} event */
  function note({ type }) {
    isByPointer = type === "pointerdown";
  }
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, note, true);
  addEventListener("keydown", onKey);

  // iOS leaves the focus in a field when a button is tapped, but what was typed must come first.
  addEventListener(
    "click",
    ({ target }) => {
      if (target instanceof Element && target.closest("button, summary, canvas"))
        focusedField(target)?.blur();
    },
    true,
  );

  // A control that was used with the pointer gives up the focus, so that Space and the arrows go on
  // driving the knight. One that was reached by keyboard keeps it, and its own keys.
  for (const [type, controls] of [
    ["click", "button, summary, input[type]"],
    ["change", "select, input[type]"],
  ]) {
    addEventListener(type, () => {
      const focused = document.activeElement;
      if (isByPointer && focused instanceof HTMLElement && focused.matches(controls))
        focused.blur();
    });
  }
}

/**
 * Keeps the keyboard in the page when a choice replaces its control, and shows a new view from its top.
 * @param {import("../state/session.js").Session} session @param {HTMLElement} tabs
 */
export function followChoices(session, tabs) {
  const ownControls = () => [...(session.view.panel?.querySelectorAll("button, input") ?? [])];
  let [left, place] = ["", -1];
  session.addEventListener("leave", () => {
    left = session.link.view;
    place = ownControls().findIndex((control) => control.matches(":focus-visible"));
  });
  session.addEventListener("enter", () => {
    const [focused, isNewView] = [document.activeElement, left !== session.link.view];
    // It is like a new page. Within a view, the page never scrolls itself.
    if (isNewView) scrollTo(0, 0);
    // The button that was pressed goes with the view that was left.
    if (isNewView && focused?.matches(":is(.notice, .leads, .own, .extras) button")) {
      refresh(tabs);
      /** @type {HTMLElement | null} */ (tabs.querySelector("[aria-selected=true]"))?.focus();
    } else if (!isNewView && place >= 0) {
      // The next frame may replace the view's panel. The focus then takes the same place in the new one.
      const next = /** @type {HTMLElement | undefined} */ (ownControls()[place]);
      requestAnimationFrame(() => focused?.isConnected || next?.focus());
    }
  });
}
