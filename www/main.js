// The page: a header, the tabs, the size and the start, one stage, and its panel.

import { load } from "../lib/load.js";
import { Exporter } from "./export/exporter.js";
import { preparePrinting } from "./export/print.js";
import { chooseLanguage } from "./messages/index.js";
import { createHeader } from "./panel/header.js";
import {
  followChoices,
  holdPresses,
  ignoreStrayPresses,
  shareKeys,
  watchPresses,
} from "./panel/input.js";
import { createPanel } from "./panel/panel.js";
import { createSetup } from "./panel/setup.js";
import { createTabs } from "./panel/tabs.js";
import { Shaper } from "./shapes/shaper.js";
import { mountStage } from "./stage/stage.js";
import { keepHistory, linkedLanguage } from "./state/history.js";
import { Session } from "./state/session.js";
import { html, refresh } from "./ui/dom.js";
import { VIEWS } from "./views/registry.js";

async function start() {
  const session = new Session(VIEWS);
  if (new URLSearchParams(location.search).get("embed") === "1")
    return (await import("./embed/frame.js")).showFramed(session);
  const [main, app] = [html("main"), html("div", { class: "app loading" })];
  const exporter = new Exporter(session);
  const history = keepHistory(session);
  const tabs = createTabs(session);
  const before = [createHeader(session, history), tabs, createSetup(session)];
  const panel = createPanel(session, exporter);
  const around = [...before, panel];
  app.append(...before, main, panel);
  document.body.append(app);
  const isPressing = watchPresses(around, () => session.changed());
  // The camera needs its size before it can go where a link says.
  const stage = mountStage(main, session, {
    afterFrame() {
      if (!isPressing()) for (const part of around) refresh(part);
      main.classList.toggle("stays", Boolean(VIEWS[session.link.view].keepsBoardInSight));
      if (!stage.board.isHeld) history.amend();
    },
  });
  followChoices(session, tabs);
  shareKeys(stage.onKey);
  holdPresses(Shaper.of(session), app);
  ignoreStrayPresses(() => session.changed());
  preparePrinting(exporter);
  await history.arrive();
  for (const part of [main, ...around]) refresh(part);
  app.classList.remove("loading");
}

Promise.all([load(), chooseLanguage(linkedLanguage())]).then(start, () =>
  document.querySelector(".failure[hidden]")?.removeAttribute("hidden"),
);
