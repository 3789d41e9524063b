// The board as a map: its parts, and the order in which a frame moves the camera and draws them.

import { byId, setAttribute, show } from "../dom.js";
import { isMap, whereabouts } from "../draw/scene.js";
import { createLegend } from "./legend.js";
import { createOverview } from "./overview.js";
import { createPointer } from "./pointer.js";
import { createSteering } from "./steering.js";

/** @import { Focus, View } from "../views/view.js" */

/** @param {import("../session.js").Session} session @param {import("./stage.js").Stage} stage */
export function createMap(session, stage) {
  const { camera, canvas } = stage;
  // A screen reader must pass the arrow keys through.
  canvas.role = "application";
  const pointer = createPointer(session, stage);
  const steering = createSteering(session, stage, pointer);
  const renderLegend = createLegend(camera);
  const drawOverview = createOverview(camera, steering.goTo);
  /** @type {{ view?: View, focus?: Focus }} */
  let framed = {};

  /** A view opens on its focus, and flies to each later one. @param {View} view */
  function frame(view) {
    const focus = view.focus?.();
    if (focus && focus !== framed.focus) {
      const place = focus.origin && camera.framing(focus.origin, focus.size);
      if (view === framed.view) session.look(place);
      else camera.jump(place);
    }
    framed = { view, focus };
  }

  /** Draws a frame, and says whether it needs another. @param {number} seconds */
  return function draw(seconds) {
    const { view, address, style } = session;
    if (!view) return false;
    stage.setCaption(view.caption?.() ?? "");
    frame(view);
    const scene = view.hidesBoard ? undefined : view.scene();
    const knight = address.follow && scene?.knight;
    const isPursuing = knight && camera.pursue(whereabouts(knight), seconds);
    const isFlying = camera.advance(seconds);

    for (const id of ["board", "map-tools"]) byId(id).style.visibility = scene ? "" : "hidden";
    const pointed = pointer.render(scene);
    const isSettling =
      scene && stage.draw({ ...scene, marks: [...scene.marks, ...pointed] }, style, seconds);
    const tour = scene?.parts ? undefined : scene;
    drawOverview(view.picksMoves ? undefined : tour, style.dark);
    const isMapped = tour && tour.walk.length > 1n && isMap(camera);
    renderLegend(isMapped ? tour : undefined, stage.key);
    // Squares are typed from 0, which would confuse where the board counts from 1.
    show(byId("finder"), isMapped && !style.firstLine);
    steering.render();
    setAttribute(canvas, "aria-label", view.summary());
    return Boolean(isPursuing || isFlying || isSettling);
  };
}
