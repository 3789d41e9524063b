// The page with `embed=1`, for an iframe. It leaves the history alone, since that is its host's too.

import "./embed.css";
import { t } from "../messages/index.js";
import { followTheme } from "../panel/header.js";
import { shareKeys } from "../panel/input.js";
import { parseLink } from "../state/link.js";
import { html, refresh, svg } from "../ui/dom.js";
import { mountBoard } from "./board.js";

const ARROW_OUT = "M14 5h5v5m0-5l-8 8m7 1v5H5V6h5";

/** @param {import("../state/session.js").Session} session */
export async function showFramed(session) {
  const main = html("main", { class: "framed" }, html("h1", { class: "unseen" }, t.title));
  const fullPage = html(
    "a",
    {
      class: "icon full-page",
      target: "_blank",
      href: () => session.format(session.here()),
      title: t.fullPage,
      "aria-label": t.fullPage,
    },
    svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: ARROW_OUT })),
  );
  followTheme(session);
  document.body.append(main);
  const { link, problems } = parseLink(location.search, session.views);
  const stage = mountBoard(main, session, link, { afterFrame: () => refresh(fullPage) });
  main.append(fullPage);
  shareKeys(stage.onKey);
  await session.arrive(link, problems);
}
