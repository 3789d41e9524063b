// Keeps the browser's address and history in step with the page.
//
// A new board or view is a new entry, so Back undoes it. Steps and camera moves only amend the
// present entry, a few times a second at most: browsers refuse a page that writes faster.

const AMEND_EVERY_MS = 350;

let wanted = "";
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
  write("replaceState");
  resting = setTimeout(() => {
    resting = undefined;
    write("replaceState");
  }, AMEND_EVERY_MS);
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
