// What keys and presses mean across the whole page.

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

/** Gives the stage the keys that are pressed anywhere. @param {(event: KeyboardEvent) => void} onKey */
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
