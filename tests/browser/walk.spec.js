// What helps the eye to follow the knight, and the moment when its loop closes.

import { solve } from "../../lib/index.js";
import {
  board,
  button,
  centreOf,
  expect,
  field,
  HOME,
  inkAt,
  inPlayMenu,
  open,
  status,
  test,
} from "./page.js";

/** How many pixels of the canvas have the colour of the trail and the light, and where they are on average. */
const glow = (page) =>
  board(page).evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const box = canvas.getBoundingClientRect();
    let [pixels, x, y] = [0, 0, 0];
    for (let i = 0; i < data.length / 4; i++) {
      const [red, green, blue] = data.subarray(4 * i, 4 * i + 3);
      if (Math.abs(red - 255) + Math.abs(green - 210) + Math.abs(blue - 31) > 12) continue;
      [pixels, x, y] = [pixels + 1, x + (i % canvas.width), y + Math.floor(i / canvas.width)];
    }
    return { pixels, x: box.left + x / pixels, y: box.top + y / pixels };
  });

for (const [side, step] of [
  [30, 400],
  [100, 4000],
]) {
  test(`on ${side}×${side} the last moves are lit, the knight is large, and the rest is bare`, async ({
    page,
  }) => {
    const { tour } = solve({ rows: side, cols: side });
    const size = [side, side];
    await open(page, `?size=${side}&step=${step}&palette=ocean`);
    const { row, col } = tour.squareAt(step);
    const knight = await centreOf(page, size, [row, col]);
    const lit = await glow(page);
    expect(lit.pixels).toBeGreaterThan(60);
    expect(Math.hypot(lit.x - knight.x, lit.y - knight.y)).toBeLessThan(6 * knight.cell);
    expect((await inkAt(page, knight, 100)).black * 200 ** 2).toBeGreaterThan(400);

    const ahead = await centreOf(page, size, [0.9 * side, 0.2 * side]);
    const colours = await board(page).evaluate((canvas, { x, y }) => {
      const { data } = canvas.getContext("2d").getImageData(x - 20, y - 20, 40, 40);
      return Math.min(...data);
    }, ahead);
    expect(colours).toBeGreaterThan(205);
  });
}

test("a paused or slow move shows its L, and a fast one does not", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await open(page, "?step=2");
  // From a8 to c7 the L turns on c8.
  const corner = await centreOf(page, [8, 8], [0, 2]);
  const isTinted = () =>
    board(page).evaluate((canvas, { x, y }) => {
      const [red, , blue] = canvas.getContext("2d").getImageData(x, y, 1, 1).data;
      return blue > red + 10;
    }, corner);
  expect(await isTinted()).toBe(true);
  await inPlayMenu(page, "Speed");
  await page.clock.pauseAt(60_000);
  for (const [speed, shows] of [
    ["70", false],
    ["10", true],
  ]) {
    await field(page, "Speed").fill(speed);
    await field(page, "Position in the tour").fill("2");
    await page.clock.runFor(16);
    await button(page, "Play").click();
    await page.clock.runFor(16);
    await expect(status(page)).toHaveText("Step 2 of 64 · c7");
    expect(await isTinted()).toBe(shows);
  }
});

for (const side of [8, 100, 1000]) {
  test(`as ${side}×${side} closes, a light runs once round it`, async ({ page }) => {
    await page.clock.install({ time: 0 });
    await open(page, `?size=${side}&step=${side * side}&palette=ocean`);
    const middle = await centreOf(page, [1, 1], [0, 0]);
    await page.clock.pauseAt(60_000);
    await button(page, "Step forward").click();
    const quarters = new Set();
    for (let look = 0; look < 24; look++) {
      await page.clock.runFor(140);
      const { pixels, x, y } = await glow(page);
      if (pixels > 0) quarters.add(`${x > middle.x} ${y > middle.y}`);
    }
    expect(quarters.size).toBe(4);
    expect((await glow(page)).pixels).toBe(0);
    await expect(status(page)).toHaveText(HOME);
  });
}

test("reduced motion gets the words without the light, and a reload keeps them", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.clock.install({ time: 0 });
  await open(page, "?step=64&palette=ocean");
  await page.clock.pauseAt(60_000);
  await button(page, "Step forward").click();
  await page.clock.runFor(1000);
  await expect(status(page)).toHaveText(HOME);
  expect((await glow(page)).pixels).toBe(0);
  await page.clock.resume();
  await page.reload();
  await expect(status(page)).toHaveText(HOME);
});
