// What the page exports, in the order of its menu.

const TEXT = { extension: "txt", type: "text/plain" };
const PNG = { extension: "png", type: "image/png" };

export const FORMATS = {
  png: PNG,
  pngView: PNG,
  svg: { extension: "svg", type: "image/svg+xml" },
  gif: { extension: "gif", type: "image/gif" },
  table: TEXT,
  textbook: TEXT,
  plain: TEXT,
  pairs: TEXT,
  algebraic: TEXT,
  csv: { extension: "csv", type: "text/csv" },
  json: { extension: "json", type: "application/json" },
};

/** @typedef {keyof typeof FORMATS} Format */
