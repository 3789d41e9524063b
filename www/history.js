// Keeps the browser's address and history in step with the page.
//
// A new board or view is a new entry, so Back undoes it. Steps and camera moves only amend the
// present entry. Browsers refuse a page that writes too often, so after a burst it slows down.

const AMEND_EVERY_MS = 400;
const BURST = 20;

let wanted = "";
/** The time by which all writes so far will have been earned. */
let paidUntil = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let resting;

/** @param {"pushState" | "replaceState"} how */
function write(how) {
  if (!wanted || wanted === location.search) return;
  try {
    history[how](null, "", wanted);
  } catch {
    // The browser's limit was reached all the same. The next change will try again.
  }
}

/** @param {string} query */
export function amend(query) {
  if (query === wanted) return;
  wanted = query;
  if (resting) return;
  const now = performance.now();
  paidUntil = Math.max(paidUntil, now) + AMEND_EVERY_MS;
  const wait = paidUntil - now - BURST * AMEND_EVERY_MS;
  if (wait <= 0) return write("replaceState");
  resting = setTimeout(() => {
    resting = undefined;
    write("replaceState");
  }, wait);
}

/** @param {string} query */
export function push(query) {
  write("replaceState");
  wanted = query;
  write("pushState");
}

/** Calls `open` with the query now, and after each Back or Forward. @param {(query: string) => void} open */
export function watch(open) {
  const arrive = () => {
    wanted = "";
    open(location.search);
  };
  addEventListener("popstate", arrive);
  arrive();
}
