// Famous tours, each shown with what is special in it.

import "./gallery.css";
import { factsOf, pack, Route } from "../../../lib/solver.js";
import { showRoute } from "../../answer/route.js";
import { t } from "../../messages/index.js";
import { Thumbnail } from "../../stage/draw/thumbnail.js";
import { Playback } from "../../state/playback.js";
import { button } from "../../ui/controls.js";
import { html, onRefresh } from "../../ui/dom.js";
import { NAMES, squaresOf } from "./tours.js";

/** @import { Session } from "../../state/session.js" */
/** @import { Name } from "./tours.js" */

const BOARD = { size: { rows: 8, cols: 8 } };
const THUMBNAIL_PIXELS = 64;

/** @param {Session} session @param {Name} name @param {Name} chosen */
function choice(session, name, chosen) {
  const [route, picture] = [Route.listed(BOARD, pack(squaresOf(name))), new Thumbnail()];
  const draw = () => picture.draw(route, THUMBNAIL_PIXELS, THUMBNAIL_PIXELS, session.dark);
  const face = html(
    "span",
    {},
    onRefresh(picture.canvas, draw),
    html("span", {}, () => t.famous[name].name),
  );
  const run = () => session.go({}, { params: { tour: name } });
  return button(
    session,
    () => ({ label: t.famous[name].name, run }),
    { "aria-pressed": name === chosen },
    face,
  );
}

/** @type {import("../../state/view.js").Opener} */
export function open(session, link) {
  const asked = link.params?.tour?.toLowerCase();
  const name = NAMES.find((name) => name === asked) ?? NAMES[0];
  if (asked && asked !== name) session.problems.push({ name: "tour" });
  const squares = pack(squaresOf(name));
  const route = Route.listed(BOARD, squares);
  const facts = factsOf(BOARD.size, squares);
  const { halfTurn, semiMagic, rowSums, columnSums, diagonalSums = [] } = facts;
  const special = {
    copies: halfTurn && !semiMagic ? 2 : undefined,
    sums: semiMagic ? { rows: rowSums.map(String), cols: columnSums.map(String) } : undefined,
  };
  /** Labels on the ends would cover numbers. @param {import("../../state/view.js").Scene} scene */
  const annotated = (scene) => ({
    ...scene,
    ...special,
    marks: scene.marks.map((mark) => ({ ...mark, text: undefined })),
  });
  const player = new Playback(route.length, route.closed);
  player.open({ step: link.step ?? route.length, playing: link.playing }, true);

  return {
    player,
    panel: html(
      "div",
      { class: "gallery first", role: "group", "aria-label": () => t.famousTours },
      ...NAMES.map((other) => choice(session, other, name)),
    ),
    place: (isExact) => ({ ...player.place(isExact), params: { tour: name } }),
    show() {
      const { scene, whole = scene, ...shown } = showRoute(session, route, player);
      const { title, story, source } = t.famous[name];
      return {
        ...shown,
        scene: annotated(scene),
        whole: annotated(whole),
        name,
        notice: {
          title,
          text: [story, semiMagic && t.famousSums(rowSums[0], diagonalSums), t.source + source],
          actions: [{ label: t.leaveGallery, run: () => session.go({ view: "tour" }) }],
        },
      };
    },
  };
}
