// Where the lessons are read: on a phone, and on a projector.

import {
  board,
  button,
  centreOf,
  chooseFormat,
  downloaded,
  enter,
  expect,
  inkAt,
  keepStill,
  open,
  PHONE,
  settled,
  status,
  test,
  unfold,
} from "./page.js";

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [query, line] of [
    ["view=story&step=3", /remove edges AB, CD, EF, GH/],
    ["method=backtrack&size=6&placement=2", /board\[r\]\[c\] = step;.*writes step \d/],
    ["method=warnsdorff&placement=2", /Next: \w\d.*lowest/],
  ]) {
    test(`the lit line is on one screen with the board and the play bar: ${query}`, async ({
      page,
    }) => {
      await open(page, `?${query}`);
      const before = await board(page).boundingBox();
      await button(page, "Step forward").tap();
      const excerpt = page.locator(".excerpt");
      await expect(excerpt).toHaveText(line);
      for (const part of [excerpt, board(page), button(page, "Step forward")])
        await expect(part).toBeInViewport({ ratio: 1 });
      expect((await board(page).boundingBox()).y).toBe(before.y);
      expect(await page.evaluate(() => scrollY)).toBe(0);
    });
  }

  test("a tapped block shows its table in sight", async ({ page }) => {
    await open(page, "?view=story&size=20x18&step=3");
    const { x, y } = await centreOf(page, [20, 18], [15, 13]);
    await page.touchscreen.tap(x, y);
    const table = page.locator(".excerpt table");
    await expect(table.locator("td")).toHaveCount(80);
    for (const part of [table, board(page), button(page, "Step forward")])
      await expect(part).toBeInViewport({ ratio: 1 });
  });
});

test("text and code grow with the window", async ({ page }) => {
  const typeOf = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));
  await page.setViewportSize({ width: 1920, height: 1080 });
  await open(page, "?view=story&step=4");
  expect(await typeOf(".pseudo")).toBeGreaterThan(17);
  expect(await typeOf(".caption")).toBeGreaterThan(22);
  await expect(page.locator(".notes")).toBeInViewport({ ratio: 1 });
  await open(page, "?method=backtrack&size=6&placement=9");
  expect(await typeOf(".program pre")).toBeGreaterThan(16);
  await expect(page.locator(".calls")).toBeInViewport({ ratio: 1 });
});

test("Page Down and Page Up step, as a presenter's clicker sends them @main", async ({ page }) => {
  await open(page, "?view=story&step=2");
  for (const [key, stage] of [
    ["PageDown", 3],
    ["PageDown", 4],
    ["PageUp", 3],
  ]) {
    await page.keyboard.press(key);
    await expect(status(page)).toHaveText(`Stage ${stage} of 6`);
  }
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("the clicker steps while the focus is still in the field of a size", async ({ page }) => {
  await keepStill(page);
  await open(page, "?view=story");
  await enter(page, "Rows", "24");
  await expect(status(page)).toHaveText("Stage 1 of 11");
  await page.keyboard.press("PageDown");
  await expect(status(page)).toHaveText("Stage 2 of 11");
});

test("loop merging goes close to its swap, and back when none is left", async ({ page }) => {
  await open(page, "?method=merge&size=60&step=1");
  await button(page, "Step forward").click();
  await expect(button(page, "Fit")).toBeVisible();
  expect((await inkAt(page)).red).toBeGreaterThan(0.001);
  await page.keyboard.press("End");
  await settled(page);
  await expect(button(page, "Fit")).toBeHidden();
});

test("loop merging marks a path's ends, and calls it a path", async ({ page }) => {
  await open(page, "?method=merge&size=15&open=1&step=1");
  expect((await inkAt(page, await centreOf(page, [15, 15], [0, 0]), 18)).vivid).toBeGreaterThan(
    0.1,
  );
  await unfold(page, "Export and share");
  await chooseFormat(page, "svg");
  const drawing = String((await downloaded(page)).bytes);
  for (const mark of ["Start", "End"]) expect(drawing).toContain(`>${mark}</text>`);
  const captions = new Set();
  while ((await button(page, "Step forward").getAttribute("aria-disabled")) !== "true") {
    const before = await status(page).textContent();
    await page.keyboard.press("PageDown");
    await expect(status(page)).not.toHaveText(before);
    const caption = await page.locator(".caption").textContent();
    captions.add(caption.split(" run ")[0]);
    if (/a path and 1 loop$/.test(await status(page).textContent()))
      expect(caption).toMatch(/^The path and a loop run side by side/);
  }
  expect(captions).toContain("The path and a loop");
});
