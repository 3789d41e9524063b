// Hands the user a file, or a text on the clipboard.

/** @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Nothing says when the browser has finished reading it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Says whether the browser allowed it. @param {string | Record<string, Promise<Blob>>} content */
export async function copy(content) {
  try {
    if (typeof content === "string") await navigator.clipboard.writeText(content);
    else await navigator.clipboard.write([new ClipboardItem(content)]);
    return true;
  } catch {
    return false;
  }
}
