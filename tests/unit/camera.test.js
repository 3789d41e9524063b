import assert from "node:assert/strict";
import test from "node:test";
import { DIGIT_WIDTH, hasRoom, lettering, shorten } from "../../www/stage/draw/numbers.js";
import { Camera } from "../../www/state/camera.js";
import { seeded } from "./random.js";

const SIZES = [
  [1, 1],
  [8, 8],
  [200, 30],
  [3, 1e6],
  [1e9, 4],
  [1e9, 1e9],
];

function cameraOn([rows, cols]) {
  const camera = Object.assign(new Camera(), { size: { rows, cols } });
  camera.resize(900, 600);
  return camera;
}

test("zooming keeps the square under the pointer, down to the far corner", () => {
  const camera = cameraOn([1e9, 1e9]);
  const point = { x: 749.9999999, y: 599.9999999 };
  for (let i = 0; i < 80; i++) camera.zoom(1.3, point);
  assert.ok(camera.isClosest);
  assert.deepEqual(camera.squareAt(point), { row: 1e9 - 1, col: 1e9 - 1 });
});

test("no sequence of moves loses the board or makes it too thin to see", () => {
  const random = seeded(1);
  for (const size of SIZES) {
    const camera = cameraOn(size);
    for (let i = 0; i < 500; i++) {
      if (random(2)) camera.pan(random(1e4) - 5e3, random(1e4) - 5e3);
      else camera.zoom(2 ** (random(21) - 9), { x: random(900), y: random(600) });
      const width = Math.min(900, camera.x(size[1])) - Math.max(0, camera.x(0));
      const height = Math.min(600, camera.y(size[0])) - Math.max(0, camera.y(0));
      assert.ok(Math.min(width, height) > 47.9, `${size}: ${width}×${height}`);
    }
  }
});

test("a flight across the largest board stays finite and ends where it was sent", () => {
  const camera = cameraOn([1e9, 1e9]);
  camera.jump({ row: 100, col: 100, span: 10 });
  const position = { row: 1e9 - 100, col: 5e8, span: 12 };
  camera.fly(position);
  let frames = 0;
  for (; camera.advance(1 / 60); frames++)
    assert.ok(Object.values(camera.position).every(Number.isFinite));
  assert.deepEqual(camera.position, position);
  assert.ok(frames > 20 && frames < 120);
});

test("numbers never outgrow their squares", () => {
  for (const last of [9n, 64n, 900n, 10_000n, 10n ** 9n, 10n ** 18n]) {
    for (let cell = 16; cell <= 160; cell++) {
      if (!hasRoom(cell, last)) continue;
      const { type, characters, radius, stretch } = lettering(cell, last);
      const width = 2 * (radius + stretch);
      assert.ok(
        type >= 9 && width <= cell && shorten(last, characters).length * DIGIT_WIDTH * type < width,
        `${last} at ${cell}`,
      );
    }
  }
  assert.deepEqual([shorten(123n, 4), shorten(123456n, 4)], ["123", "…456"]);
});
