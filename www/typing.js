// When typed text takes effect.

/** Long enough that 100 is not first taken as 1 and 10, short enough to feel at once. */
const PAUSE_MS = 220;

/**
 * Calls `apply` when the field's text has changed: at once after a paste, Enter or leaving the
 * field, and after a short pause while keys are coming.
 * @param {HTMLInputElement | HTMLTextAreaElement} field @param {() => void} apply @param {AbortSignal} [signal]
 * @returns {() => boolean} Whether a change is waiting.
 */
export function onTyped(field, apply, signal) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  function flush() {
    clearTimeout(timer);
    timer = undefined;
    if (!signal?.aborted) apply();
  }
  field.addEventListener(
    "input",
    (event) => {
      const { inputType = "", data, isComposing } = /** @type {InputEvent} */ (event);
      clearTimeout(timer);
      if (isComposing || data?.length === 1 || inputType.startsWith("delete"))
        timer = setTimeout(flush, PAUSE_MS);
      else flush();
    },
    { signal },
  );
  field.addEventListener("change", () => timer && flush(), { signal });
  return () => timer !== undefined;
}
