// What a frame leaves alone to save time must still be right whenever it can be read.

import { button, expect, field, inPlayMenu, open, status, test } from "./page.js";

const FAST = "?size=1000&step=500000&camera=500,500,400";

test("fast play restates its words several times a second, and at once on a pause", async ({
  page,
}) => {
  await page.clock.install({ time: 0 });
  await open(page, FAST);
  await expect(status(page)).toContainText("Step 500000 ");
  await expect(await inPlayMenu(page, "Step")).toBeVisible();
  await page.clock.pauseAt(60_000);
  await button(page, "Play").click();
  const seen = new Set();
  for (let frame = 0; frame < 60; frame++) {
    await page.clock.runFor(16);
    seen.add(await status(page).textContent());
  }
  expect(seen.size).toBeGreaterThan(5);
  expect(seen.size).toBeLessThan(15);

  await button(page, "Pause").click();
  await page.clock.runFor(16);
  await expect(button(page, "Play")).toBeVisible();
  const step = await field(page, "Step").inputValue();
  await expect(status(page)).toContainText(`Step ${step} `);
  expect([...seen].join()).not.toContain(`Step ${step} `);
});

test("a long number stays in groups of three as its digits and its length change", async ({
  page,
}) => {
  await open(page, "?size=1000&step=99998");
  for (const [first, second] of [
    ["99", "999"],
    ["100", "000"],
    ["100", "001"],
  ]) {
    await button(page, "Step forward").click();
    await expect(status(page).locator(".digits")).toHaveText([first, second, "1", "000", "000"]);
  }
});

test("the overview follows the camera", async ({ page }) => {
  await open(page, FAST);
  const overview = () => page.locator(".overview").evaluate((canvas) => canvas.toDataURL());
  await expect(page.locator(".overview")).toBeVisible();
  const before = await overview();
  await page.keyboard.press("Shift+ArrowRight");
  await expect.poll(overview).not.toBe(before);
  await page.keyboard.press("Shift+ArrowLeft");
  await expect.poll(overview).toBe(before);
});
