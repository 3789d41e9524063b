// Gives the stage the keys that are pressed anywhere on the page.

/** @param {(event: KeyboardEvent) => void} onKey */
export function shareKeys(onKey) {
  let isByPointer = false;
  addEventListener(
    "pointerdown",
    () => {
      isByPointer = true;
    },
    true,
  );
  addEventListener(
    "keydown",
    () => {
      isByPointer = false;
    },
    true,
  );
  addEventListener("keydown", onKey);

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
