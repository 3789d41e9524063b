// Where the text to check comes from: typed, pasted, dropped, opened or the example.

import { inputById } from "../../dom.js";
import { t } from "../../messages/index.js";
import { draft } from "../../saved.js";
import { admitText, attempt, chunksOf, decodeFile, solve } from "../../solver.js";
import { CORNER } from "../../squares.js";
import { onTyped } from "../../typing.js";

/** A longer text would make the box itself slow, so it is kept aside. */
const LONGEST_IN_BOX = 200_000;

/** The text that is too long for the box. It outlives the view, as the box's own does. @type {string | undefined} */
let keptAside;
/** The text that a file or the example replaced, until the user types. */
let replaced = "";

function example() {
  const { walk } = solve({ rows: 6, cols: 6 }, CORNER);
  const text = Array.from(chunksOf(walk.write("table", undefined, undefined)), decodeFile).join("");
  walk.free();
  return text;
}

/**
 * @param {AbortSignal} signal
 * @param {{ changed: () => void, refused: (fault: import("../../solver.js").Fault) => void }} on
 *   A text that is refused leaves the old one in place.
 */
export function createSource(signal, on) {
  const [box, file] = ["text", "file"].map(inputById);
  /** Counts the texts, so that a slow file cannot replace a later one. */
  let latest = 0;

  const textOf = () => keptAside ?? box.value;

  /** @param {string} [aside] @param {string} [before] */
  function changed(aside, before = "") {
    latest++;
    [keptAside, replaced] = [aside, before];
    // A reload brings back the user's own text, which has no other copy.
    if (!before) draft(box.value);
    on.changed();
  }

  /** @param {() => string} read */
  function take(read) {
    const before = replaced || textOf();
    const { value: text, fault } = attempt(read);
    if (fault) return on.refused(fault);
    const fits = text.length <= LONGEST_IN_BOX;
    box.value = fits ? text : "";
    changed(fits ? undefined : text, before === text ? "" : before);
  }

  /** @param {File | undefined} chosen */
  async function open(chosen) {
    if (!chosen) return;
    const own = ++latest;
    const isAdmitted = !attempt(() => admitText(chosen.size)).fault;
    const bytes = isAdmitted ? await chosen.arrayBuffer().catch(() => undefined) : undefined;
    if (signal.aborted || own !== latest) return;
    file.value = "";
    take(() => {
      admitText(chosen.size);
      if (!bytes) throw Object.assign(new Error(), { kind: "unreadableFile" });
      return decodeFile(new Uint8Array(bytes));
    });
  }

  /** @param {ClipboardEvent} event */
  function paste(event) {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.length <= LONGEST_IN_BOX) return;
    event.preventDefault();
    take(() => {
      admitText(text.length);
      return text;
    });
  }

  /** @param {DragEvent} event */
  function drop(event) {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    open(event.dataTransfer.files[0]);
  }

  onTyped(box, () => changed(), signal);
  box.addEventListener("paste", paste, { signal });
  file.addEventListener("change", () => open(file.files?.[0]), { signal });
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", drop, { signal });
  box.value ||= draft();

  return {
    get text() {
      return textOf();
    },
    /** Undefined if there is nothing to bring back. */
    get restore() {
      return replaced ? () => take(() => replaced) : undefined;
    },
    commands: { openFile: () => file.click(), example: () => take(example) },
    render() {
      box.placeholder = keptAside ? t.longText(keptAside.length) : t.pasteHint;
    },
  };
}
