import {
  board,
  button,
  centreOf,
  clickSquare,
  enter,
  expect,
  field,
  followLead,
  HOME,
  heading,
  inkAt,
  inPlayMenu,
  open,
  param,
  picture,
  playMenu,
  recordStatus,
  settled,
  status,
  tab,
  test,
} from "./page.js";

const EIGHT = [8, 8];

test("it opens on 8×8 with the knight walking @main", async ({ page }) => {
  await open(page, "");
  await expect(status(page)).toHaveText(/Step ([3-9]|\d\d) of 64/);
  await expect(field(page, "Rows")).toHaveValue("8");
  await button(page, "Pause").click();
  await expect(button(page, "Play")).toBeVisible();
  expect((await inkAt(page)).vivid).toBeGreaterThan(0.001);
});

test("the first screen states the puzzle and its result, and leads on", async ({ page }) => {
  await open(page, "?step=5");
  await expect(page.getByText(/visit every square exactly once.*where it began/)).toBeVisible();
  await expect(heading(page, "A closed tour in 64 moves")).toBeVisible();
  await expect(button(page, "Zoom in")).toBeHidden();
  await followLead(page, "Why backtracking hangs");
  await expect(status(page)).toHaveText(/Searching… · depth \d+ of 64/);
  await expect(await inPlayMenu(page, "Speed")).toBeVisible();
  for (const control of [button(page, "Last step"), field(page, "Loop")])
    await expect(control).toBeHidden();
  await tab(page, "Tour").click();
  await followLead(page, "How the board divides");
  await expect(page.getByText("To tour the 12×12 board")).toBeVisible();
});

test("Last step makes the move home from the last step, and brings the knight into view", async ({
  page,
}) => {
  await open(page, "?size=100&step=10000&camera=90,90,10");
  await button(page, "Last step").click();
  await expect.poll(async () => Number.parseFloat(await param(page, "camera"))).toBeLessThan(10);
  await expect(status(page)).toHaveText(HOME);
  await expect(button(page, "Last step")).toBeDisabled();
});

test("under reduced motion it opens paused", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "");
  await settled(page);
  await expect(status(page)).toHaveText("Step 1 of 64 · a8");
});

test("a link opens paused, with the knight, path and numbers drawn up to its step @main", async ({
  page,
}) => {
  await open(page, "?size=8x8&start=0,0&step=3&lang=en");
  await expect(status(page)).toHaveText("Step 3 of 64 · e8");
  const at = async (square) => inkAt(page, await centreOf(page, EIGHT, square), 12);
  expect((await at([0, 4])).black).toBeGreaterThan(0.5);
  const numbered = (await at([1, 2])).black;
  expect((await at([0.5, 1])).vivid).toBeGreaterThan(0.2);
  expect(await at([1, 6])).toMatchObject({ black: 0, vivid: 0 });

  await page.getByText("Options").click();
  await field(page, "Show numbers").uncheck();
  expect((await at([1, 2])).black).toBeLessThan(numbered - 0.03);
  await field(page, "Show path").uncheck();
  expect((await at([0.5, 1])).vivid).toBe(0);
  const lettered = await picture(page);
  await field(page, "Edge labels").selectOption("numbers");
  await expect(status(page)).toHaveText("Step 3 of 64 · (0,4)");
  expect(await picture(page)).not.toBe(lettered);
});

test("buttons, keys, the scrubber and a typed step move the knight @main", async ({ page }) => {
  await open(page, "?step=10");
  const moves = [
    [() => button(page, "Step forward").click(), 11],
    [() => button(page, "Step back").click(), 10],
    [() => button(page, "Last step").click(), 64],
    [() => button(page, "First step").click(), 1],
    [() => page.keyboard.press("ArrowRight"), 2],
    [() => page.keyboard.press("End"), 64],
    [() => page.keyboard.press("ArrowLeft"), 63],
    [() => page.keyboard.press("Home"), 1],
    [() => enter(page, "Step", "４２"), 42],
    [() => field(page, "Position in the tour").fill("17"), 17],
  ];
  for (const [move, step] of moves) {
    await move();
    await expect(status(page)).toContainText(`Step ${step} of 64`);
  }
  await page.keyboard.press("Space");
  await expect(button(page, "Pause")).toBeVisible();
});

test("the move home is shown, and a looped tour starts again", async ({ page }) => {
  await open(page, "?step=63&hide=numbers");
  const midway = await centreOf(page, EIGHT, [1, 0.5]);
  const before = (await inkAt(page, midway, 6)).vivid;
  await button(page, "Play").click();
  await expect(status(page)).toHaveText(HOME);
  expect((await inkAt(page, await centreOf(page, EIGHT, [0, 0]), 12)).black).toBeGreaterThan(0.5);
  expect((await inkAt(page, midway, 6)).vivid).toBeGreaterThan(before);
  // Play starts a finished tour again anyway, so this goes back to before the end.
  await enter(page, "Step", "62");
  await field(page, "Loop").check();
  const said = await recordStatus(page);
  await button(page, "Play").click();
  await expect(status(page)).toHaveText(/Step ([2-9]|[1-5]\d) of 64/);
  expect(await said()).toContain(HOME);
  await expect(button(page, "Pause")).toBeVisible();
});

test("the start is typed in any usual way, or clicked @main", async ({ page }) => {
  await open(page, "?step=1");
  for (const [text, start] of [
    ["2,3", "2,3"],
    [" E4 ", "4,4"],
    ["５，６", "5,6"],
    ["e5 (3,4)", "3,4"],
  ]) {
    await enter(page, "Start square", text);
    await expect.poll(() => param(page, "start")).toBe(start);
  }
  await button(page, "Pause").click();
  await clickSquare(page, EIGHT, [7, 1]);
  await expect(field(page, "Start square")).toHaveValue("b1");
});

test("a smaller board keeps the start on it, and gives it back if the board grows again", async ({
  page,
}) => {
  await open(page, "?start=7,7");
  await enter(page, "Rows", "6");
  await expect(field(page, "Start square")).toHaveValue("h1");
  await enter(page, "Rows", "600");
  await expect(field(page, "Start square")).toHaveValue("7,7");
});

test("bad input names the rule, and the last good tour stays @main", async ({ page }) => {
  await open(page, "?size=6x8&step=20");
  const before = await picture(page);
  for (const text of ["", "0", "-3", "2.5", "abc", "10000000000", "<b>x</b>"]) {
    await enter(page, "Columns", text);
    await expect(field(page, "Columns")).toHaveAccessibleDescription(
      `A side is a whole number from 1 to 1,000,000,000${text && `, not “${text}”`}.`,
    );
  }
  await enter(page, "Start square", "6,0");
  await expect(field(page, "Start square")).toHaveAccessibleDescription(/rows run from 0 to 5/);
  expect((await picture(page)) === before).toBe(true);
  await enter(page, "Step", "49");
  await expect(field(page, "Step")).toHaveAccessibleDescription(/from 1 to 48/);
  await expect(status(page)).toContainText("Step 20 of 48");
});

test("a mangled link says what is wrong, and still shows a tour", async ({ page }) => {
  await open(page, "?size=8y8&start=9,9&step=x&method=magic&camera=1,NaN&%E0%A4%A");
  const alert = page.getByRole("alert").filter({ hasText: "link" });
  for (const words of [
    /8y8/,
    /9,9 is off the board/,
    /from 1 to 64/,
    /“method” could not be read.*“camera” could not be read/,
  ])
    await expect(alert).toContainText(words);
  await button(page, "Dismiss").click();
  await expect(alert).toBeHidden();
  await expect(status(page)).toContainText("of 64");
});

test("Back and reload return to what was there, and playing adds no history @main", async ({
  page,
}) => {
  await open(page, "?step=12");
  const entries = await page.evaluate(() => history.length);
  await button(page, "10×12").click();
  await expect(status(page)).toHaveText(/Step ([4-9]|\d\d) of 120/);
  await enter(page, "Step", "77");
  await expect.poll(() => param(page, "step")).toBe("77");
  expect(await page.evaluate(() => history.length)).toBe(entries + 1);
  await page.reload();
  await expect(status(page)).toContainText("Step 77 of 120");
  await page.evaluate(() => history.back());
  await expect(status(page)).toContainText("Step 12 of 64");
  await expect(field(page, "Columns")).toHaveValue("8");
});

test("boards without a closed tour are explained, on the board too @main", async ({ page }) => {
  await open(page, "?size=7x7&step=49");
  await expect(page.getByText(/25 are green and 24 are not/)).toBeVisible();
  await expect(status(page)).toContainText("open tour");

  await open(page, "?size=4x6&start=1,2");
  await expect(heading(page, "No tour starts on c3")).toBeVisible();
  const green = async (square) =>
    (await inkAt(page, await centreOf(page, [4, 6], square), 10)).green;
  expect([await green([3, 4]), await green([2, 4])].map(Math.round)).toEqual([1, 0]);
  await button(page, "Start at c4").click();
  await expect(status(page)).toContainText("of 24");

  await open(page, "?size=3x3");
  expect((await inkAt(page, await centreOf(page, [3, 3], [1, 1]), 10)).red).toBeGreaterThan(0.5);

  await open(page, "?size=4x4");
  await expect(page.getByText(/known by exhaustive search/)).toBeVisible();
  await button(page, "Try 5×4").click();
  await expect(status(page)).toContainText("of 20");
});

test.describe("in a Chinese browser with a dark, dense screen", () => {
  test.use({ locale: "zh-CN", colorScheme: "dark", deviceScaleFactor: 2 });

  test("the page follows suit, and remembers a change", async ({ page }) => {
    await open(page, "?step=1");
    await expect(status(page)).toHaveText("第 1 步，共 64 步 · a8");
    expect(await board(page).evaluate((canvas) => canvas.width / canvas.clientWidth)).toBe(2);
    expect((await inkAt(page)).black).toBeGreaterThan(0.5);
    await button(page, "深色主题").click();
    await button(page, "English").click();
    await open(page, "?step=1");
    await expect(status(page)).toContainText("Step 1 of 64");
    expect((await inkAt(page)).black).toBeLessThan(0.05);
  });
});

for (const [width, height] of [
  [390, 664],
  [1280, 720],
]) {
  test(`the board and play bar need no scrolling at ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const query of ["", "?size=1000000000&step=999999999999999999", "?view=story&size=12"]) {
      await open(page, query);
      for (const part of [
        board(page),
        button(page, "Step forward"),
        playMenu(page),
        field(page, "Position in the tour"),
      ]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}

test("on a laptop the whole panel is in sight, whatever the board", async ({ page }) => {
  for (const size of [8, 1000, 1000000000]) {
    await open(page, `?size=${size}&step=1`);
    await expect(page.getByText("Facts about this tour")).toBeInViewport({ ratio: 0.99 });
  }
});

test("words that could not be fetched hold up nothing else", async ({ page }) => {
  const broken = { contentType: "text/javascript", body: "(" };
  await open(page, "");
  await page.route(/play-.*js$/, (route) => route.fulfill(broken));
  await tab(page, "Play").click();
  await expect(page.getByText("Part of the page could not be loaded")).toBeVisible();
  await button(page, "中文").click();
  await expect(page).toHaveTitle("马的周游路线");
});

test("if a view or the solver cannot be loaded, the page says so", async ({ page }) => {
  await open(page, "");
  await page.route(/view-.*js$/, (route) =>
    route.fulfill({ contentType: "text/javascript", body: "(" }),
  );
  await tab(page, "Methods").click();
  await expect(page.getByText("Part of the page could not be loaded")).toBeVisible();
  await expect(status(page)).toContainText("of 64");
  await page.route("**/*.wasm", (route) =>
    route.fulfill({ contentType: "application/wasm", body: "broken" }),
  );
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("(WebAssembly) could not be loaded");
});
