// Nothing that a person has reached is lost to slow typing, a double click, a reload or another tab.

import {
  board,
  button,
  centreOf,
  counter,
  enter,
  expect,
  field,
  followLead,
  heading,
  inPlayMenu,
  keepStill,
  open,
  param,
  picture,
  playMenu,
  settled,
  status,
  tab,
  test,
  touch,
} from "./page.js";

const EIGHT = [8, 8];
const entries = (page) => page.evaluate(() => history.length);

test("a field takes effect on Enter or on leaving it, however slowly it is typed @main", async ({
  page,
}) => {
  await open(page, "?size=10x12&start=3,4&step=50&labels=numbers");
  const before = await entries(page);
  await field(page, "Start square").focus();
  for (const key of ["Home", "Delete", "1", "0"]) {
    await page.keyboard.press(key);
    await settled(page);
  }
  await page.keyboard.press("Enter");
  await expect(field(page, "Start square")).toHaveAccessibleDescription(/10,4 is off the board/);
  await expect(status(page)).toContainText("Step 50 of 120");
  expect(await entries(page)).toBe(before);

  await field(page, "Rows").selectText();
  await page.keyboard.type("14");
  await page.keyboard.press("Tab");
  await expect(board(page)).toHaveAccessibleName("14×12 board: closed tour from (10,4)");
  expect(await entries(page)).toBe(before + 1);
  await page.evaluate(() => history.back());
  await expect(status(page)).toContainText("Step 50 of 120");
  await expect(field(page, "Start square")).toHaveValue("3,4");
});

test("a press that takes the focus from a field lands, whatever the field then says", async ({
  page,
}) => {
  await open(page, "?step=5");
  await field(page, "Rows").fill("many");
  await button(page, "6×6").click({ delay: 100 });
  await expect(status(page)).toContainText("of 36");
  await expect(field(page, "Rows")).toHaveValue("6");
});

test("a wrong size that is taken back keeps the step and the zoom", async ({ page }) => {
  await open(page, "?size=100&step=500&camera=20,20,12");
  for (const rows of ["10x", "1000", "100"]) await enter(page, "Rows", rows);
  await expect(page).toHaveURL(/size=100x100.*step=500&camera=20,20,12/);
});

test("typing replaces a field's value, though leaving the one before changed it", async ({
  page,
}) => {
  await open(page, "?step=1");
  await field(page, "Columns").fill("30");
  await page.keyboard.press("Tab");
  await expect(field(page, "Start square")).toHaveValue("0,0");
  await page.keyboard.type("2,3");
  await expect(field(page, "Start square")).toHaveValue("2,3");
});

test("whatever the page prints can be typed back", async ({ page }) => {
  await open(page, "?step=1");
  await enter(page, "Rows", "10⁹");
  await enter(page, "Columns", "987 654 321");
  await enter(page, "Start square", "(12 346, 1 000)");
  await enter(page, "Step", "1 000");
  await expect(page).toHaveURL(/size=1000000000x987654321&start=12346,1000&step=1000/);
  await enter(page, "Columns", "10×12");
  await expect(status(page)).toContainText("of 120");
});

test("a click moves the start only in Tour on numbered squares, and elsewhere offers it", async ({
  page,
}) => {
  for (const [query, place] of [
    ["size=1000000000&step=77", "step"],
    ["size=12&view=story&step=6", "step"],
    ["method=backtrack&placement=77&depth=34", "placement"],
    ["view=play&step=1", "step"],
  ]) {
    await open(page, `?${query}`);
    await settled(page);
    const before = await param(page, place);
    await board(page).click();
    await expect(button(page, "Start here")).toBeVisible();
    expect([await param(page, "start"), await param(page, place)]).toEqual(["0,0", before]);
    await button(page, "Start here").click();
    await expect.poll(() => param(page, "start")).not.toBe("0,0");
  }
});

test("a double click on the map zooms, even where its squares are numbered", async ({ page }) => {
  for (const [camera, span] of [
    ["", 2.5e8],
    ["&camera=500,500,15.6", 3.9],
  ]) {
    await open(page, `?size=1000000000&step=77${camera}`);
    await page.mouse.dblclick(460, 300);
    await expect
      .poll(async () => Number((await param(page, "camera"))?.split(",")[2]))
      .toBeCloseTo(span);
    await settled(page);
    await expect(page).toHaveURL(/start=0,0&step=77/);
  }
});

const REPEATING = /^(Step (back|forward)|(First|Last) step|Zoom (in|out)|Undo|Redo)$/;

for (const query of [
  "size=6&step=9",
  "size=4x6&start=1,2",
  "size=6&start=0,2&method=backtrack&placement=50",
  "size=5&method=backtrack",
  "view=play&size=6&moves=t",
]) {
  test(`a double click on any button does what one click does: ${query}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.addInitScript(() => Object.assign(Math, { random: () => 0.5 }));
    async function outcome(act) {
      await open(page, `?${query}&fresh=${Math.random()}`);
      await settled(page);
      await act();
      await expect(heading(page, "Looking for a tour")).toBeHidden();
      await settled(page);
      const result = await page.evaluate(() => [
        location.search,
        document.title,
        document.documentElement.dataset.theme,
      ]);
      await page.evaluate(() => localStorage.clear());
      return [...result, await status(page).textContent()];
    }
    await open(page, `?${query}`);
    await settled(page);
    const names = await page
      .getByRole("button", { disabled: false })
      .evaluateAll((all) => all.map((one) => one.ariaLabel ?? one.textContent));
    // Play and a count do not soon come to rest, and the presets are all alike.
    const tried = names.filter(
      (name) => !REPEATING.test(name) && !/^(Play|How many\?|30×30|100×100|10⁹|10×12)$/.test(name),
    );
    expect(tried.length).toBeGreaterThan(4);
    for (const name of tried)
      expect(await outcome(() => button(page, name).dblclick()), name).toEqual(
        await outcome(() => button(page, name).click()),
      );
  });
}

test("a double click on Play plays, on Stop keeps the search, and on a square makes one move", async ({
  page,
}) => {
  await open(page, "?step=3");
  await button(page, "Play").dblclick();
  await expect(status(page)).not.toContainText("Step 3 ");
  await open(page, "?method=backtrack");
  await button(page, "Full speed").dblclick();
  await expect(counter(page, "Placements")).toHaveText(/\d{6}/);
  await button(page, "Stop").dblclick();
  await settled(page);
  await expect(counter(page, "Placements")).toHaveText(/\d{6}/);
  await open(page, "?view=play");
  const { x, y } = await centreOf(page, EIGHT, [1, 2]);
  await page.mouse.dblclick(x, y);
  await expect(heading(page, "Your move")).toBeVisible();
  await expect(status(page)).toContainText("Step 2 of");
});

test("Space and the arrows drive the knight after any control was clicked @main", async ({
  page,
}) => {
  await keepStill(page);
  await open(page, "?method=warnsdorff");
  const controls = [
    field(page, "Backtracking"),
    playMenu(page),
    field(page, "Speed"),
    field(page, "By placement"),
    page.getByText("Options"),
    tab(page, "Methods"),
  ];
  for (const [i, control] of controls.entries()) {
    await control.click();
    await expect(page).toHaveURL(/method=backtrack/);
    await page.keyboard.press("ArrowRight");
    await expect(counter(page, "Placements")).toHaveText(String(i + 1));
  }
  await (await inPlayMenu(page, "Speed")).click();
  await page.keyboard.press("Space");
  await expect(button(page, "Pause")).toBeVisible();
});

test("a reload keeps the place in every view @main", async ({ page }) => {
  await keepStill(page);
  const forward = () => page.keyboard.press("ArrowRight");
  const counters = () => counter(page, /Placements|Backtracks/).allTextContents();
  const views = {
    "size=12&method=merge&step=2": forward,
    "size=30&step=70&camera=9,9,12": forward,
    "size=24&view=story&step=5": forward,
    "size=3x10&method=backtrack&placement=400": forward,
    "size=5x18&open=1&method=warnsdorff&placement=3000": forward,
    "size=6&method=warnsdorff&step=3": forward,
    "view=play&moves=tt": () => button(page, "Undo").click(),
    "view=check": () =>
      button(page, "Show an example")
        .click()
        .then(() => button(page, "Step back").click()),
  };
  for (const [query, act] of Object.entries(views)) {
    await open(page, `?${query}`);
    await settled(page);
    await act();
    await settled(page);
    const before = await status(page).textContent();
    const [drawn, counted] = [await picture(page), await counters()];
    await page.reload();
    await expect(status(page)).toHaveText(before);
    expect((await picture(page)) === drawn, query).toBe(true);
    expect(await counters()).toEqual(counted);
  }
});

test("a reload during play goes on from where the knight was", async ({ page }) => {
  await open(page, "?size=1000000000&step=500000000000000000&camera=9,9,20");
  await button(page, "Play").click();
  await expect.poll(() => param(page, "step")).toBeNull();
  await page.reload();
  await expect(status(page)).toContainText("50.0%");
  await expect(button(page, "Pause")).toBeVisible();
});

test("every view is as it was left after a visit to another tab", async ({ page }) => {
  await open(page, "?step=9");
  await followLead(page, "Why backtracking hangs");
  await button(page, "Full speed").click();
  await expect(counter(page, "Placements")).toHaveText(/\d{6}/);
  await button(page, "Stop").click();
  await settled(page);
  const placements = await counter(page, "Placements").textContent();
  await tab(page, "Play").click();
  for (const name of ["c7", "e6", "Undo"]) await button(page, name).click();
  await tab(page, "Tour").click();
  await expect(status(page)).toContainText("Step 9 of 64");
  await tab(page, "Methods").click();
  await expect(counter(page, "Placements")).toHaveText(placements);
  await tab(page, "Play").click();
  await expect(status(page)).toContainText("Step 2 of 64");
  await open(page, "?view=play");
  await expect(status(page)).toContainText("Step 2 of 64");
  await expect(button(page, "Redo")).toBeEnabled();
});

test("a link with a bad parameter stays to be mended, then follows the map", async ({ page }) => {
  await open(page, "?size=100&step=5&hide=all");
  await settled(page);
  await expect(page).toHaveURL(/hide=all/);
  await button(page, "Zoom in").click();
  await expect(page).toHaveURL(/camera=50,50,50$/);
});

test("games in two tabs, and a friend's link, all keep their saves", async ({ page, context }) => {
  const other = await context.newPage();
  await open(page, "?view=play");
  await open(other, "?view=play&size=6");
  await button(other, "b4").click();
  await expect(status(other)).toContainText("Step 2");
  await button(page, "c7").click();
  await expect(status(page)).toContainText("Step 2");
  await open(other, "?view=play&moves=xx");
  await button(other, "d2").click();
  await expect(status(other)).toContainText("Step 4");

  await open(page, "?view=play&size=6");
  await expect(status(page)).toHaveText("Step 2 of 36 · b4");
  await open(page, "?view=play");
  await expect(status(page)).toHaveText("Step 2 of 64 · c7");
  await button(page, "Resume the shared 8×8 game at step 4").click();
  await expect(status(page)).toHaveText("Step 4 of 64 · d2");
});

test("a restart and a new move keep the earlier game to resume", async ({ page }) => {
  await open(page, "?view=play");
  for (const name of [
    "b6",
    "a4",
    "b2",
    "d1",
    "f2",
    "Restart",
    "c7",
    "Resume your 8×8 game at step 6",
  ])
    await button(page, name).click();
  await expect(status(page)).toHaveText("Step 6 of 64 · f2");
  await page.keyboard.press("Control+z");
  await expect(status(page)).toContainText("Step 5 of 64");
});

test("a link's language holds for the visit, is not passed on, and Back does not switch it", async ({
  page,
}) => {
  await open(page, "?step=1&lang=zh");
  await button(page, "6×6").click();
  await page.reload();
  await expect(page).toHaveTitle("马的周游路线");
  expect(page.url()).not.toContain("lang");
  await button(page, "English").click();
  await page.evaluate(() => history.back());
  await expect(status(page)).toContainText("Step 1 of 64");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } });

  test("the board, the status and the view's buttons are in sight together", async ({ page }) => {
    const parts = {
      "view=play&moves=t": [button(page, "Hint"), button(page, "Undo")],
      "method=backtrack": [
        counter(page, "Placements"),
        button(page, "Full speed"),
        button(page, "Pause"),
      ],
    };
    for (const [query, own] of Object.entries(parts)) {
      await open(page, `?${query}`);
      for (const part of [tab(page, "Tour"), board(page), status(page), ...own])
        await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  });

  test("an error covers no control", async ({ page }) => {
    await open(page, "?step=5");
    for (const name of ["Rows", "Start square", "Step"]) await enter(page, name, "x");
    const boxes = (locator) =>
      locator
        .filter({ visible: true })
        .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    await expect(page.getByText("“x”")).toHaveCount(3);
    for (const a of await boxes(page.getByText("“x”"))) {
      const covered = (await boxes(page.locator("button, input"))).filter(
        (b) => a.top < b.bottom - 1 && b.top < a.bottom - 1 && a.left < b.right && b.left < a.right,
      );
      expect(covered).toEqual([]);
    }
  });

  test("a swipe on a fitted board scrolls the page", async ({ page }) => {
    await open(page, "?step=5");
    await touch(
      page,
      [400, 380, 340, 300, 260].map((y) => [{ x: 200, y }]),
    );
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await expect(page).toHaveURL(/start=0,0&step=5/);
  });
});
