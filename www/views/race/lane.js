// One method's place in the race: its board, how it stands, and its counters.

import { create, setPairs, setText } from "../../dom.js";
import { Thumbnail } from "../../draw/thumbnail.js";
import { t } from "../../messages/index.js";
import { isDark } from "../../theme.js";

/** @param {HTMLElement} parent @param {import("./timings.js").Method} method */
export function createLane(parent, method) {
  const thumbnail = new Thumbnail();
  const { canvas } = thumbnail;
  const [title, outcome, counters] = [create("h2"), create("p"), create("dl")];
  title.className = `series-${method}`;
  canvas.className = "lane-board";
  counters.className = "counters";
  parent.appendChild(create("div")).append(title, outcome, canvas, counters);

  /** @param {import("../../solver.js").Walk} walk @param {string} words @param {string[][]} pairs */
  return function render(walk, words, pairs) {
    setText(title, t[method]);
    setText(outcome, words);
    setPairs(counters, pairs);
    thumbnail.draw(walk, canvas.clientWidth, canvas.clientHeight, isDark());
  };
}
