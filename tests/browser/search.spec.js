import {
  button,
  centreOf,
  counter,
  enter,
  expect,
  field,
  heading,
  inkAt,
  open,
  param,
  settled,
  status,
  test,
} from "./page.js";

test("backtracking finds the classic program's tour, which then plays and links @main", async ({
  page,
}) => {
  await open(page, "?size=6&start=0,2&method=backtrack");
  await button(page, "Full speed").click();
  await expect(heading(page, "Tour found")).toBeVisible();
  await expect(counter(page, "Placements")).toHaveText("33216");
  await expect(counter(page, "Backtracks")).toHaveText("33181");
  expect((await inkAt(page, await centreOf(page, [6, 6], [0, 2]), 12)).black).toBeGreaterThan(0.5);
  await enter(page, "Step", "7");
  await expect.poll(() => param(page, "step")).toBe("7");
  await page.reload();
  await expect(status(page)).toHaveText("Step 7 of 36 · a6");
});

test("a link to Warnsdorff's tour keeps showing the same one", async ({ page }) => {
  await open(page, "?size=10x12&start=3,4&method=warnsdorff&step=100");
  await expect(status(page)).toHaveText(/Step 100 of 120 · e8/);
});

test("stepping shows the knight meet a dead end and retreat", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "?size=3x10&method=backtrack");
  let depth = 1;
  while ((await counter(page, "Backtracks").textContent()) === "0") {
    depth = Number(await counter(page, "Depth").textContent());
    await button(page, "Step forward").click();
    await settled(page);
  }
  await expect(counter(page, "Depth")).toHaveText(String(depth - 1));
  expect((await inkAt(page)).red).toBeGreaterThan(0.0005);
});

test("Warnsdorff's rule shows each candidate, and finishes the largest board", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "?method=warnsdorff");
  const tile = async (square) =>
    (await inkAt(page, await centreOf(page, [8, 8], square), 14)).vivid;
  expect(await tile([2, 1])).toBeGreaterThan(0.5);
  expect(await tile([2, 2])).toBe(0);
  await open(page, "?size=1000&method=warnsdorff&open=1&step=1000000");
  await expect(status(page)).toContainText("Step 1000000 of 1000000");
  expect((await inkAt(page)).vivid).toBeGreaterThan(0.3);
  await enter(page, "Rows", "1001");
  await expect(page.getByText(/up to 1000×1000/)).toBeVisible();
});

test("stopping and new input take effect at once, and no late result arrives", async ({ page }) => {
  await open(page, "?method=backtrack");
  await button(page, "Full speed").click();
  await expect(counter(page, "Placements")).toHaveText(/\d{7}/);
  await button(page, "Stop").click();
  await expect(status(page)).toContainText("Stopped");
  const placements = await counter(page, "Placements").textContent();
  await expect(counter(page, "Placements")).toHaveText(placements);

  await open(page, "?size=6&method=backtrack");
  await button(page, "Full speed").click();
  await enter(page, "Columns", "8");
  await expect(status(page)).toHaveText(/depth ([2-9]|\d\d) of 48/);
  await button(page, "Stop").click();
  await settled(page);
  await expect(status(page)).toHaveText(/^Stopped · depth \d+ of 48$/);
});

test("a search that runs out of placements says that it gave up", async ({ page }) => {
  await open(page, "?method=backtrack&budget=5000");
  await button(page, "Full speed").click();
  await expect(heading(page, "Gave up after 5000 placements")).toBeVisible();
  await button(page, "Keep going").click();
  await expect(heading(page, "Gave up after 10000 placements")).toBeVisible();
});

test("theory speaks before a search, and the search agrees", async ({ page }) => {
  await open(page, "?size=5&method=backtrack");
  await expect(page.getByText(/13 are green/)).toBeVisible();
  await button(page, "Search anyway").click();
  await button(page, "Full speed").click();
  await expect(heading(page, "No closed tour exists")).toBeVisible();
  await expect(page.getByText("tried every path from this start")).toBeVisible();
  await field(page, "Accept an open tour").check();
  await button(page, "Full speed").click();
  await expect(status(page)).toHaveText(/Step 25 of 25 .* open tour/);
});

test("a board that is too large offers one that has a tour", async ({ page }) => {
  await open(page, "?size=2x1000&method=backtrack");
  await button(page, "Try 3×100").click();
  await expect(status(page)).toContainText("of 300");
});
