// What the page exports, in the order of its menu. `ending` is that of the file's name.

/** @type {(kind: "picture" | "animation" | "data") => (ending: string, type?: string) => { kind: string, ending: string, type: string }} */
const ofKind =
  (kind) =>
  (ending, type = "text/plain") => ({ kind, ending, type });
const [picture, animation, data] = [ofKind("picture"), ofKind("animation"), ofKind("data")];

export const FORMATS = {
  png: picture(".png", "image/png"),
  pngView: picture("-view.png", "image/png"),
  svg: picture(".svg", "image/svg+xml"),
  poster: picture("-poster.svg", "image/svg+xml"),
  posterPng: picture("-poster.png", "image/png"),
  plot: picture("-plot.svg", "image/svg+xml"),
  posterPlot: picture("-paper-plot.svg", "image/svg+xml"),
  gif: animation(".gif", "image/gif"),
  mp4: animation(".mp4", "video/mp4"),
  webm: animation(".webm", "video/webm"),
  table: data("-table.txt"),
  textbook: data("-textbook.txt"),
  plain: data("-plain.txt"),
  pairs: data("-pairs.txt"),
  algebraic: data("-algebraic.txt"),
  csv: data(".csv", "text/csv"),
  json: data(".json", "application/json"),
  board: data("-board.txt"),
};

/** The frames of a video, in pixels. */
export const FRAMES = [
  { width: 1080, height: 1080 },
  { width: 1920, height: 1080 },
  { width: 720, height: 720 },
  { width: 1280, height: 720 },
];

/** @param {string} format @returns {format is "mp4" | "webm"} */
export const isVideo = (format) => format === "mp4" || format === "webm";
/** @param {string} format @returns {format is "poster" | "posterPng" | "posterPlot"} */
export const isPoster = (format) => String(format).startsWith("poster");
/** @param {Format} format */
export const isAnimated = (format) => FORMATS[format].kind === "animation";

/** Whether a scene has a route's path, and not the parts or the loops of a stage, or a bare board. @param {import("../state/view.js").Scene} scene */
export const showsPath = ({ route, parts }) => route.length > 0n && !parts;

/** @typedef {keyof typeof FORMATS} Format */
