// The switches that are part of the address.

import { inputById } from "../dom.js";

/** @param {import("../session.js").Session} session */
export function createOptions(session) {
  const [path, numbers, labels, open] = ["show-path", "show-numbers", "labels", "open"].map(
    inputById,
  );
  path.addEventListener("change", () => session.adjust({ path: path.checked }));
  numbers.addEventListener("change", () => session.adjust({ numbers: numbers.checked }));
  labels.addEventListener("change", () =>
    session.adjust({ labels: labels.value === "numbers" ? "numbers" : "algebraic" }),
  );
  open.addEventListener("change", () => session.go({ open: open.checked }));

  return function render() {
    path.checked = session.address.path;
    numbers.checked = session.address.numbers;
    open.checked = session.address.open;
    const chosen = session.style.algebraic ? "algebraic" : "numbers";
    if (labels.value !== chosen) labels.value = chosen;
  };
}
