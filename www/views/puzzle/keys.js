// The keys of a puzzle, besides those that point at a square and choose it.

/** Digits that are typed within this time of each other make one number. */
const TYPING_MS = 1200;

/**
 * @param {import("../../state/session.js").Session} session @param {import("./sheet.js").Sheet} sheet
 * @param {import("./coach.js").Coach} coach @returns {(event: KeyboardEvent) => boolean} Whether it had a use for a key.
 */
export function keysFor(session, sheet, coach) {
  let typed = { digits: "", at: 0 };
  return ({ key, timeStamp }) => {
    if (/^\d$/.test(key)) {
      const goesOn = timeStamp - typed.at < TYPING_MS && Number(typed.digits + key) <= sheet.length;
      typed = { digits: (goesOn ? typed.digits : "") + key, at: timeStamp };
      const step = Number(typed.digits);
      if (sheet.lacks(step)) sheet.choose(step);
      else if (sheet.squareOf(step)) sheet.select(step);
    } else if (key === "Delete" || key === "Backspace") {
      const pointed = session.pinned && sheet.stepOn(session.pinned);
      sheet.erase(
        sheet.own.filter((it) => (pointed ? it.step === pointed : it === sheet.erasable)),
      );
    } else if (key.toLowerCase() === "h") coach.hint();
    else return false;
    coach.forgetClash();
    session.changed();
    return true;
  };
}
