// Wires the page together, and runs the frame loop.

import { createMap } from "./board/map.js";
import { Stage } from "./board/stage.js";
import { createAppearance } from "./controls/appearance.js";
import { createCommands } from "./controls/commands.js";
import { createExportMenu } from "./controls/export-menu.js";
import { createFields } from "./controls/fields.js";
import { createNotice } from "./controls/notice.js";
import { createOptions } from "./controls/options.js";
import { createPlayBar } from "./controls/play-bar.js";
import { preparePrinting } from "./controls/print.js";
import { createTabs } from "./controls/tabs.js";
import { byId, canvasById, keepingFieldStill, setText, show } from "./dom.js";
import * as history from "./history.js";
import { chooseLanguage, t } from "./messages/index.js";
import { Session } from "./session.js";
import { load } from "./solver.js";

/** A longer gap than this means that the tab was hidden, and the knight should not leap ahead. */
const LONGEST_FRAME_SECONDS = 0.25;

function start() {
  const stage = new Stage(canvasById("board"), byId("caption"));
  const session = new Session(stage.camera, redraw);
  const drawMap = createMap(session, stage);
  const parts = [
    createAppearance,
    createTabs,
    createFields,
    createOptions,
    createPlayBar,
    createCommands,
    createNotice,
    createExportMenu,
  ];
  const renderers = parts.map((create) => create(session));
  preparePrinting(session);
  let isRequested = false;
  /** The time of the last frame, while frames follow one another. @type {number | undefined} */
  let previous;

  /** Any number of calls make one frame, and a still page makes none. */
  function redraw() {
    if (!isRequested) requestAnimationFrame(frame);
    isRequested = true;
  }

  /** @param {number} now */
  function frame(now) {
    isRequested = false;
    const seconds = Math.min((now - (previous ?? now)) / 1000, LONGEST_FRAME_SECONDS);
    if (session.view?.player.advance(seconds)) redraw();
    keepingFieldStill(() => {
      for (const render of renderers) render();
      session.view?.render?.();
    });
    if (drawMap(seconds)) redraw();
    if (!stage.isHeld) session.record();
    previous = isRequested ? now : undefined;
  }

  // The camera needs its size before it can go where a link says.
  show(byId("app"), true);
  stage.measure();
  stage.watch(redraw);
  history.watch((query) => session.arrive(query));
}

load().then(start, () => {
  chooseLanguage(new URLSearchParams(location.search).get("lang"));
  setText(byId("failure"), t.loadFailed);
  show(byId("failure"), true);
});
