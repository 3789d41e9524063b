// English: exports, links and embedding.

import { bytes } from "../units.js";

const words = {
  export: "Export and share",
  format: "Format",
  exportKinds: { picture: "Picture", animation: "Animation", data: "Data", share: "Share" },
  formats: {
    png: "Picture of the whole board (PNG)",
    pngView: "Picture of this view (PNG)",
    svg: "Scalable drawing (SVG)",
    poster: "Poster (SVG)",
    posterPng: "Poster (PNG)",
    posterPlot: "Path for a pen plotter, filling the paper (SVG)",
    plot: "Path for a pen plotter (SVG)",
    gif: "Animation (GIF)",
    mp4: "Video (MP4)",
    webm: "Video (WebM)",
    table: "Table of step numbers, aligned",
    textbook: "The exercise’s answer: list and table",
    plain: "Table of step numbers, single spaces",
    pairs: "List of (row,column) pairs",
    algebraic: "List of chess names",
    csv: "Spreadsheet (CSV)",
    json: "For programs (JSON)",
    board: "The board alone, with its holes",
  },
  paper: "Paper",
  papers: { a4: "A4", a3: "A3", letter: "Letter", square: "Square, 30 cm" },
  /** @param {bigint} limit */
  tooLargeForPoster: (limit) => `A poster holds up to ${limit} squares. Choose a smaller board.`,
  showCombing: "Show the combing, not the walk",
  frame: "Frame",
  /** @type {(width: number, height: number) => string} */
  frameName: (width, height) => `${width === height ? "Square" : "Wide"}, ${width}×${height}`,
  noEncoder:
    "This browser cannot encode that video. Try the other format, a smaller frame, or a GIF.",
  copyEmbed: "Copy embed code",
  embedCopied: "The code is copied. Paste it into your page’s HTML.",
  embedIsLocal:
    "The code is copied. It leads to this file, so put the file on your site and change the address.",
  cannotEmbed: "This board is too detailed for a link, so it cannot be embedded.",
  checkNeedsPage: "Checking needs the full page, which has the box for your text.",
  backToOriginal: "Back to the original",
  fullPage: "Open the full page",
  /** @param {string} name */
  badAttribute: (name) => `“${name}” could not be read, and was left out.`,
  stopAtStep: "Pictures and prints stop at this step",
  stopAtStage: "Pictures and prints stop at this stage",
  /** @param {string} format */
  stageFile: (format) => `This stage (${format})`,
  download: "Download",
  copy: "Copy",
  print: "Print",
  copyLink: "Copy link",
  exporting: "Exporting",
  copied: "Copied.",
  /** @type {(label: string, isText: boolean) => string} */
  fileCopied: (label, isText) => `Copied${isText ? " as text" : ""}: ${label}.`,
  linkCopied: "The link is copied.",
  linkIsLocal:
    "The link is copied. It leads to this file, so anyone else needs the file and the part after “?”.",
  /** @param {string} name */
  linkAsFile: (name) =>
    `This board is too detailed for a link, so it is saved as ${name}. Drop that on the Tour tab to open it.`,
  holesInFile:
    "This board’s holes were too many for a link. Ask for the file that “Copy link” saves, and drop it here.",
  linkLacksText: "The link is copied, but it does not hold the text. Share that too.",
  copyBlocked: "The browser blocked the clipboard. Use Download instead.",
  /** @param {string} url */
  copyLinkBlocked: (url) => `The browser blocked the clipboard. Copy the link from here: ${url}`,
  nothingToExport: "There is no whole tour to export yet.",
  exportFailed: "The browser could not make that file.",
  /** @param {bigint} limit */
  tooLargeForSvg: (limit) =>
    `A drawing holds up to ${limit} squares. A PNG picture can be made of any board.`,
  /** @type {(name: string, size: number) => string} */
  savedAs: (name, size) => `Saved as ${name} (${bytes(size)}).`,
  /** @type {(size: number, limit: number) => string} */
  tooLargeToCopy: (size, limit) =>
    `That would be about ${bytes(size)}, and the limit for copying is ${bytes(limit)}. Use Download instead.`,
  /** @type {(size: number, limit: number, command: string) => string} */
  tooLargeToExport: (size, limit, command) =>
    `That would be about ${bytes(size)}, and the page’s limit is ${bytes(limit)}. Save a PNG picture instead, or write any part with the command: ${command}`,
};

export default words;
