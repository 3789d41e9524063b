// Where the text to check comes from: typed, pasted, dropped, opened or the example. It is kept in
// the tab with its settings, so that a reload brings it back.

import { Route } from "../../../lib/solver.js";
import { keepInTab, tabItem } from "../../state/saves.js";
import { CORNER } from "../../state/squares.js";

export const MOST_MEBIBYTES = 8;

export class Source {
  text = tabItem("");
  size = tabItem("-size");
  base = tabItem("-base");
  /** Whether squares without a step are holes. */
  hasHoles = tabItem("-holes") !== "";
  /** The user's text that a file or the example replaced, until they type. */
  replaced = tabItem("-replaced");
  /** Whether the text is judged on the drawn board, if there is one. */
  usesDrawing = tabItem("-undrawn") === "";
  /** Why the last text did not arrive. The one before it stays. @type {"tooLong" | "unopened" | "notKept" | undefined} */
  trouble = tabItem("-lost") ? "notKept" : undefined;
  /** Counts the texts, so that a slow file cannot replace a later one. */
  #latest = 0;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** @param {Partial<Pick<Source, "text" | "size" | "base" | "hasHoles" | "replaced" | "usesDrawing">>} changes */
  set(changes) {
    Object.assign(this, changes, { trouble: undefined });
    this.#latest++;
    keepInTab("-replaced", "");
    keepInTab("-size", this.size);
    keepInTab("-base", this.base);
    keepInTab("-holes", this.hasHoles ? "1" : "");
    keepInTab("-undrawn", this.usesDrawing ? "" : "1");
    keepInTab("-lost", keepInTab("", this.text) ? "" : "1");
    keepInTab("-replaced", this.replaced);
    this.#changed();
  }

  /** Takes a whole new text, which can be undone. @param {string} text */
  take(text) {
    if (text.length > MOST_MEBIBYTES << 20) return this.#refuse("tooLong");
    const before = this.replaced || this.text;
    // A text box has only one kind of line end.
    this.set({ text: text.replace(/\r\n?/g, "\n"), replaced: before === text ? "" : before });
  }

  takeExample() {
    Object.assign(this, { size: "", base: "", hasHoles: false, usesDrawing: false });
    this.take(
      Route.solve({ size: { rows: 6, cols: 6 }, start: CORNER, open: false }).text("table"),
    );
  }

  /** @param {File | undefined} file */
  open(file) {
    if (!file) return;
    if (file.size > MOST_MEBIBYTES << 20) return this.#refuse("tooLong");
    const own = ++this.#latest;
    const reader = new FileReader();
    reader.onloadend = () => {
      if (own !== this.#latest) return;
      if (typeof reader.result === "string") this.take(reader.result);
      else this.#refuse("unopened");
    };
    // This reads UTF-8, or what a byte order mark says.
    reader.readAsText(file);
  }

  /** @param {Source["trouble"]} trouble */
  #refuse(trouble) {
    this.trouble = trouble;
    this.#changed();
  }
}
