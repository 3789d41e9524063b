// When typed text takes effect.

/** Long enough that 100 is not first taken as 1 and 10, short enough to feel at once. */
const PAUSE_MS = 220;

/** Keys further apart than this are separate edits. */
const EDIT_MS = 3000;

/**
 * Calls `apply` when the field's text has changed: at once after a paste, Enter or leaving the
 * field, and after a short pause while keys are coming. `apply` is told whether the same edit has
 * been applied before, so that a slowly typed `2.5` can take back its `2`.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {(goesOn: boolean) => void} apply
 * @param {AbortSignal} [signal]
 * @returns {() => boolean} Whether a change is waiting.
 */
export function onTyped(field, apply, signal) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let goesOn = false;
  let lastKey = { text: "", at: Number.NEGATIVE_INFINITY };

  function flush() {
    clearTimeout(timer);
    timer = undefined;
    if (!signal?.aborted) apply(goesOn);
    goesOn = true;
  }

  /** @param {Event} event */
  function changed(event) {
    const { inputType = "", data, isComposing, timeStamp } = /** @type {InputEvent} */ (event);
    const text = field.value;
    const isKey = isComposing || data?.length === 1 || inputType.startsWith("delete");
    const extendsText = text.slice(0, -1) === lastKey.text || text === lastKey.text.slice(0, -1);
    goesOn &&= isKey && extendsText && timeStamp - lastKey.at < EDIT_MS;
    lastKey = { text, at: isKey ? timeStamp : Number.NEGATIVE_INFINITY };
    clearTimeout(timer);
    if (isKey) timer = setTimeout(flush, PAUSE_MS);
    else flush();
  }

  field.addEventListener("input", changed, { signal });
  field.addEventListener("change", () => timer && flush(), { signal });
  return () => timer !== undefined;
}
