// Opens the board that an outline, a text or a file stands for.

import { attempt, checkRequest, MOST_COMBED, MOST_DRAWN, parseBoard } from "../../lib/solver.js";
import { t, wordError } from "../messages/index.js";
import { parseLink } from "../state/link.js";
import { linkInFile } from "../state/link-file.js";
import { CORNER } from "../state/squares.js";
import { boardOf, drawOutline, drawPicture, drawSquares, drawText } from "./silhouette.js";
import { showWoven, wovenBoard } from "./weave.js";

/** @import { Size } from "../../lib/solver.js" */
/** @import { Session } from "../state/session.js" */
/** @typedef {{ outline: string } | { text: string } | { file: File } | { board: { size: Size, holes: Uint8Array } }} Source */
/** @typedef {(message: () => string) => void} Say */

const MOST_MEBIBYTES = { picture: 50, text: 8 };
/** What was asked of the board before does not suit a new shape. */
const CLEARED = { end: undefined, symmetry: undefined, weave: undefined };

/** UTF-8, or what a byte order mark says. @param {File} file @returns {Promise<string>} */
const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = reject;
    reader.readAsText(file);
  });

/** A board file is opened as it is, without trimming. @param {Session} session @param {string} text @param {boolean} weaves @param {Say} say */
function openText(session, text, weaves, say) {
  const query = linkInFile(text);
  if (query) {
    const { link, problems } = parseLink(query, session.views);
    if (problems.length > 0) return say(() => t.damagedLinkFile);
    const { view, request, ...place } = link;
    return session.go({ view, ...request }, place);
  }
  const { value, refusal } = attempt(() => {
    const board = parseBoard(text);
    if (weaves) checkRequest({ size: board.size, weave: board.holes });
    return { ...CLEARED, ...board, start: checkRequest(board) };
  });
  if (value) return weaves ? showWoven(session, value.size, value.holes) : session.go(value, {});
  if (refusal.kind === "tooLargeForPattern") say(() => wordError(t.refusals, refusal));
  else say(() => t.notABoard + wordError(t.refusals, refusal));
}

/**
 * @param {import("./shaper.js").Shaper} shaper @param {Source} source @param {Size} room The most rows and columns.
 * @param {boolean} weaves @param {(table: Uint8Array) => void} made Is given the holes of a drawing's board, once that is open.
 */
export async function openShape(shaper, source, room, weaves, made) {
  const { session, job } = shaper;
  /** @type {Say} */
  const say = (message) => shaper.say(message);
  let drawing;
  if ("file" in source) {
    const { file } = source;
    const kind = file.type.startsWith("image/") ? "picture" : "text";
    if (file.size > MOST_MEBIBYTES[kind] << 20)
      return say(() => t.fileTooLarge(MOST_MEBIBYTES[kind]));
    const opened = await (kind === "text" ? textOf(file) : drawPicture(file)).catch(
      () => undefined,
    );
    if (shaper.making !== source) return;
    if (opened === undefined) return say(() => t.unopened);
    if (typeof opened === "string") return openText(session, opened, weaves, say);
    drawing = opened;
  } else if ("board" in source) {
    drawing = drawSquares(source.board);
  } else {
    drawing = "text" in source ? drawText(source.text, room.rows) : drawOutline(source.outline);
  }
  const board = weaves ? wovenBoard(drawing, room.rows) : boardOf(drawing, room);
  if (!board) return say(() => t.nothingDrawn);
  if (!board.holes.includes(0)) return say(() => t.tooThin(room.rows));
  const isLowerThanAsked = shaper.isHeightChosen && board.size.rows < room.rows;
  if (weaves) {
    await showWoven(session, board.size, board.holes);
    made(board.holes);
    if (isLowerThanAsked && board.size.cols >= MOST_COMBED - 1) say(() => t.tooWide(MOST_COMBED));
    return;
  }
  job.run("trim", [board], (holes) => {
    if (!holes) return say(() => t.tooThin(room.rows));
    const request = { size: board.size, holes, start: CORNER, open: false, ...CLEARED };
    session.go(request, { untrimmed: { holes: board.holes, isMarked: false }, camera: undefined });
    made(holes);
    if (isLowerThanAsked && room.cols === MOST_DRAWN) say(() => t.tooWide(MOST_DRAWN));
  });
  session.changed();
}
