// The size and the start. Bad text stays in its field with a message, and the last good tour stays
// on the board.

import { byId, create, inputById, onPress, setAttribute, setError, setText } from "../dom.js";
import { t, wordFault, wordProblem } from "../messages/index.js";
import { attempt, parseSide, parseSquare } from "../solver.js";
import { ontoBoard, sameSize, sameSquare, sizeText, squareText } from "../squares.js";
import { onTyped } from "../typing.js";

/** @import { Fault, Size, Square } from "../solver.js" */

const PRESETS = [
  [6, 6],
  [8, 8],
  [10, 12],
  [30, 30],
  [100, 100],
  [1e9, 1e9],
];
const IDS = /** @type {const} */ (["rows", "cols", "start"]);

/** @param {import("../session.js").Session} session */
export function createFields(session) {
  /** @type {{ rows?: Fault, cols?: Fault, start?: Fault }} */
  let faults = {};
  /** The address that the fields were last filled from, or that they made. */
  let shown = /** @type {unknown} */ (undefined);
  /** The start that was asked for, while a smaller board keeps the knight off it. @type {Square | undefined} */
  let displaced;
  /** The field whose edits are making one entry in the history. */
  let editing = "";

  /** @param {Size} size @param {Square} wanted @param {string} source */
  function request(size, wanted, source) {
    const start = ontoBoard(size, wanted);
    displaced = sameSquare(start, wanted) ? undefined : wanted;
    if (!sameSize(size, session.address.size) || !sameSquare(start, session.address.start)) {
      session.go({ size, start }, editing === source);
      editing = source;
    }
    shown = session.address;
  }

  /** @param {"rows" | "cols"} id */
  function applySide(id) {
    const { value, fault } = attempt(() => parseSide(inputById(id).value));
    faults[id] = fault;
    if (value === undefined) return;
    const size = { ...session.address.size, [id]: value };
    // A start that was refused as off the board may fit now.
    const retried = faults.start && attempt(() => parseSquare(size, inputById("start").value));
    faults.start = retried?.fault;
    request(size, retried?.value ?? displaced ?? session.address.start, id);
  }

  function applyStart() {
    const { value, fault } = attempt(() =>
      parseSquare(session.address.size, inputById("start").value),
    );
    faults.start = fault;
    if (value) request(session.address.size, value, "start");
  }

  /** The user's own spelling stays for as long as it names the start. */
  function fillStart() {
    const { size, start } = session.address;
    const typed = attempt(() => parseSquare(size, inputById("start").value)).value;
    if (!sameSquare(typed, start)) inputById("start").value = squareText(start);
  }

  for (const id of IDS) {
    let before = session.address;
    onTyped(inputById(id), (goesOn) => {
      if (!goesOn) before = session.address;
      session.problems = [];
      if (id === "start") applyStart();
      else applySide(id);
      if (faults[id] && goesOn) request(before.size, before.start, id);
      if (id !== "start" && !faults.start) fillStart();
      session.redraw();
    });
    byId(id).addEventListener("blur", () => {
      editing = "";
    });
  }

  const presets = PRESETS.map(([rows, cols]) => {
    const size = { rows, cols };
    const button = create("button", rows < 1e9 ? sizeText(size) : "10⁹");
    button.type = "button";
    button.title = sizeText(size);
    onPress(button, () => {
      session.resize(size);
      // On a phone the board may have been scrolled away.
      byId("stage").scrollIntoView({ block: "nearest" });
    });
    byId("presets").append(button);
    return { button, size };
  });

  return function render() {
    const { address, problems } = session;
    if (shown !== address) {
      shown = address;
      faults = {};
      displaced = undefined;
      editing = "";
      inputById("rows").value = String(address.size.rows);
      inputById("cols").value = String(address.size.cols);
      fillStart();
    }
    setError("rows", wordFault(faults.rows) || wordProblem(problems, "size"));
    setError("cols", wordFault(faults.cols));
    setError("start", wordFault(faults.start) || wordProblem(problems, "start"));
    const ignored = problems.filter(({ fault }) => !fault).map(({ name }) => t.badParameter(name));
    setText(byId("link-error"), session.loadFailed ? t.loadFailed : ignored.join(" "));
    const isWide = Math.max(address.size.rows, address.size.cols) >= 1e5;
    byId("presets").parentElement?.classList.toggle("wide", isWide);
    for (const { button, size } of presets)
      setAttribute(button, "aria-pressed", sameSize(size, address.size));
  };
}
