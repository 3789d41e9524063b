// What the page exports, in the order of its menu. `ending` is that of the file's name.

/** @type {(ending: string, type: string) => { group: "pictures" | "data", ending: string, type: string }} */
const picture = (ending, type) => ({ group: "pictures", ending, type });
/** @type {(ending: string, type?: string) => ReturnType<typeof picture>} */
const data = (ending, type = "text/plain") => ({ group: "data", ending, type });

export const FORMATS = {
  png: picture(".png", "image/png"),
  pngView: picture("-view.png", "image/png"),
  svg: picture(".svg", "image/svg+xml"),
  gif: picture(".gif", "image/gif"),
  table: data("-table.txt"),
  textbook: data("-textbook.txt"),
  plain: data("-plain.txt"),
  pairs: data("-pairs.txt"),
  algebraic: data("-algebraic.txt"),
  csv: data(".csv", "text/csv"),
  json: data(".json", "application/json"),
  board: data("-board.txt"),
};

/** @typedef {keyof typeof FORMATS} Format */
