import { solve } from "../../lib/index.js";
import {
  board,
  button,
  centreOf,
  enter,
  expect,
  field,
  inkAt,
  inPlayMenu,
  open,
  param,
  picture,
  settled,
  status,
  test,
  tip,
  touch,
} from "./page.js";

const LARGEST = { rows: 1e9, cols: 1e9 };
const { tour } = solve(LARGEST);

async function camera(page) {
  await settled(page);
  return (await param(page, "camera"))?.split(",").map(Number);
}

test("steps beyond 2^53 are exact everywhere @main", async ({ page }) => {
  const step = 999_999_999_999_999_997n;
  await open(page, `?size=1000000000&step=${step}`);
  await button(page, "Step forward").click();
  const { row, col } = tour.squareAt(step + 1n);
  await expect(status(page)).toHaveText(
    `Step ${step + 1n} of ${10n ** 18n} · (${row},${col}) · 99.9%`,
  );
  await expect(await inPlayMenu(page, "Step")).toHaveValue(String(step + 1n));
  await expect.poll(() => param(page, "step")).toBe(String(step + 1n));
  for (const [stop, end] of [
    ["1", 1n],
    ["10000", 10n ** 18n],
  ]) {
    await field(page, "Position in the tour").fill(stop);
    await expect(field(page, "Step")).toHaveValue(String(end));
  }
  await (await inPlayMenu(page, "Speed")).fill("100");
  await expect(page.getByText("all in 10 s")).toBeVisible();
  await (await inPlayMenu(page, "Speed")).fill("0");
  await expect(page.getByText("1 move/s")).toBeVisible();
});

test("from afar, visited parts are stronger than those to come", async ({ page }) => {
  await open(page, "?size=1000000000&step=500000000000000000");
  const vivid = async (square) =>
    (await inkAt(page, await centreOf(page, [8, 8], square), 20)).vivid;
  expect([await vivid([1, 6]), await vivid([6, 1])].map(Math.round)).toEqual([1, 0]);
  await expect(page.getByText("Visited early")).toBeVisible();
});

test("the wheel zooms on the square under the pointer, down to its exact step @main", async ({
  page,
}) => {
  await open(page, "?size=1000000000&step=1");
  await page.mouse.move(610, 200);
  const named = async () => (await tip(page).textContent()).match(/\d+/g);
  await expect(tip(page)).toBeVisible();
  const before = await named();
  for (let i = 0; i < 14; i++) await page.mouse.wheel(0, -400);
  await expect.poll(async () => (await camera(page))?.[2]).toBeLessThan(10);
  const [row, col, step] = await named();
  expect([row, col]).toEqual(before.slice(0, 2));
  expect(step).toBe(String(tour.stepOf({ row: Number(row), col: Number(col) })));
  await expect(page.locator(".overview")).toBeVisible();
});

test("a drag pans, never changes the start and cannot lose the board @main", async ({ page }) => {
  await open(page, "?size=100&step=10000&camera=50,50,20");
  async function drag(right) {
    await page.mouse.move(450, 300);
    await page.mouse.down();
    await page.mouse.move(450 + right, 300, { steps: 3 });
    await page.mouse.up();
  }
  await drag(304);
  await expect.poll(async () => (await camera(page)).map(Math.round)).toEqual([50, 40, 20]);
  for (let i = 0; i < 6; i++) await drag(400);
  expect((await inkAt(page)).vivid).toBeGreaterThan(0.1);
  await expect(field(page, "Start square")).toHaveValue("0,0");
});

test("buttons and keys zoom, pan and fit, and a link restores the camera", async ({ page }) => {
  await open(page, "?size=1000&step=500000");
  await button(page, "Zoom in").click();
  await page.keyboard.press("+");
  await expect.poll(() => camera(page)).toEqual([500, 500, 250]);
  await page.keyboard.press("Shift+ArrowDown");
  await expect.poll(async () => (await camera(page))[0]).toBeGreaterThan(520);
  await page.reload();
  await expect(button(page, "Zoom out")).toBeEnabled();
  await button(page, "Fit").click();
  await expect.poll(() => camera(page)).toBeUndefined();
});

test("the far corner of the largest board is drawn exactly", async ({ page }) => {
  const corner = { row: 1e9 - 1, col: 1e9 - 1 };
  await open(page, `?size=1000000000&step=${tour.stepOf(corner)}`);
  await enter(page, "Go to square", "999999999,999999999");
  await expect.poll(async () => (await camera(page))?.[2]).toBeLessThan(12);
  await expect(tip(page)).toHaveText(`(999999999, 999999999) · step ${tour.stepOf(corner)}`);
  await page.keyboard.press("Escape");
  // The knight is drawn by JS and the squares by Rust: both must put the corner in the same place.
  const edge = await centreOf(page, [1, 1], [0.5, 0.5]);
  expect((await inkAt(page, { x: edge.x - 28, y: edge.y - 30 }, 5)).black).toBeGreaterThan(0.7);
});

test("following dives to the knight and keeps it in view", async ({ page }) => {
  await open(page, "?size=1000000000&step=123456789012345678");
  await button(page, "Zoom to the knight").click();
  for (const step of [123456789012345678n, 777777777777777777n]) {
    await enter(page, "Step", String(step));
    const { row, col } = tour.squareAt(step);
    await expect
      .poll(async () => {
        const [atRow, atCol, span] = (await camera(page)) ?? [];
        return Math.hypot(atRow - row, atCol - col) < 2 && span < 20;
      })
      .toBe(true);
  }
});

test("a long strip stays visible, and can be zoomed", async ({ page }) => {
  await open(page, "?size=3x1000000&step=3000000");
  expect((await inkAt(page)).vivid).toBeGreaterThan(0.04);
  await enter(page, "Go to square", "1,654321");
  await expect(tip(page)).toContainText("(1, 654321) · step");
  expect((await inkAt(page)).black).toBeGreaterThan(0.002);
});

test("a still page draws nothing", async ({ page }) => {
  await open(page, "?size=100&step=500");
  await settled(page);
  await board(page).evaluate((canvas) => canvas.getContext("2d").fillRect(0, 0, 99, 99));
  const defaced = await board(page).evaluate((canvas) => canvas.toDataURL());
  expect(await picture(page)).toBe(defaced);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 664 } });

  test("a pinch zooms, a drag pans, and a tap asks before it moves the start", async ({ page }) => {
    await open(page, "?size=100&step=10000");
    const swipe = (...frames) =>
      touch(
        page,
        frames.map((xs) => xs.map((x) => ({ x, y: 340 }))),
      );
    await swipe([184, 224], [164, 244], [124, 284]);
    await expect.poll(async () => Math.round((await camera(page))?.[2])).toBe(25);
    const [, before] = await camera(page);
    await swipe([300], [250], [160]);
    await expect.poll(async () => Math.round((await camera(page))[1] - before)).toBe(11);

    await page.touchscreen.tap(200, 380);
    await expect(tip(page)).toBeVisible();
    const [row, col] = (await tip(page).textContent()).match(/\d+/g);
    await expect(field(page, "Start square")).toHaveValue("0,0");
    await button(page, "Start here").tap();
    await expect(field(page, "Start square")).toHaveValue(`${row},${col}`);
  });

  test("on a small board a tap sets the start without asking", async ({ page }) => {
    await open(page, "?step=1");
    const { x, y } = await centreOf(page, [8, 8], [2, 3]);
    await page.touchscreen.tap(x, y);
    await expect(field(page, "Start square")).toHaveValue("d6");
  });
});
