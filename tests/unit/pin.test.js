import assert from "node:assert/strict";
import test from "node:test";
import { solve } from "../../lib/index.js";
import { PIN, pinHead } from "../../www/stage/draw/pin.js";
import { Camera } from "../../www/state/camera.js";

test("the pin stays in view, and never covers the squares that were just visited", () => {
  for (const [side, pixels, moves] of [
    [30, 600, 15],
    [30, 320, 28],
    [100, 600, 50],
    [100, 320, 80],
  ]) {
    const camera = Object.assign(new Camera(), { size: { rows: side, cols: side } });
    camera.resize(pixels, pixels);
    const { tour } = solve(camera.size);
    const centres = Array.from({ length: side * side }, (_, i) =>
      camera.centreOf(tour.squareAt(i + 1)),
    );
    let head;
    for (let i = 0; i < centres.length; i += Math.ceil(side / 30) ** 2) {
      const trail = centres.slice(Math.max(0, i - moves), i);
      head = pinHead(camera, centres[i], trail, head);
      for (const { x, y } of [head, pinHead(camera, centres[i], trail)]) {
        assert.ok(Math.min(x, y, pixels - x, pixels - y) >= PIN);
        const gaps = [...trail, centres[i]].map((square) => Math.hypot(square.x - x, square.y - y));
        assert.ok(Math.min(...gaps) > PIN + camera.cell / 2, `${side} at step ${i + 1}`);
      }
    }
  }
});
