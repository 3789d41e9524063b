// Choosing a size and a start: all on one screen, with each result where its cause is.

import {
  board,
  button,
  centreOf,
  clickSquare,
  drawn,
  enter,
  expect,
  field,
  keepStill,
  open,
  PHONE,
  playMenu,
  settled,
  status,
  test,
  tip,
  touch,
  unfold,
} from "./page.js";

const EIGHT = [8, 8];
const WHOLLY = { ratio: 0.99 };
const SIZES = ["6×6", "8×8", "10×12", "30×30", "100×100"];
const scrolled = (page) => page.evaluate(() => scrollY);

/** Whether an element is what a person sees at each of its ends, and so lies under nothing. */
const isOnTop = (locator) =>
  locator.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    element.style.pointerEvents = "auto";
    return [top + 3, bottom - 3].every((y) =>
      element.contains(document.elementFromPoint((left + right) / 2, y)),
    );
  });

async function expectInSight(locator) {
  await expect(locator).toBeInViewport(WHOLLY);
  await expect.poll(() => isOnTop(locator)).toBe(true);
}

async function typeIn(page, name, text) {
  await field(page, name).focus();
  await page.keyboard.type(text);
}

async function tapSquare(page, size, square) {
  const { x, y } = await centreOf(page, size, square);
  await page.touchscreen.tap(x, y);
}

/** Lets a start that waits for a second click take effect, if there is one. */
async function passDoubleClick(page) {
  await page.clock.runFor(600);
  await drawn(page);
}

test("a laptop's first screen has at most 30 controls, and its icons are the player's", async ({
  page,
}) => {
  await open(page, "?step=5");
  const controls = page
    .locator("button, input, select, textarea, summary, a, [tabindex]")
    .filter({ visible: true });
  expect(await controls.count()).toBeLessThanOrEqual(30);
  const wordless = await page
    .getByRole("button")
    .evaluateAll((all) => all.filter((one) => !one.textContent).map((one) => one.ariaLabel));
  expect(wordless).toEqual([
    "Dark theme",
    "First step",
    "Step back",
    "Play",
    "Step forward",
    "Last step",
  ]);
  await unfold(page, "Shapes and patterns");
  await expect(button(page, "Heart shape")).toHaveText("Heart shape");
  await unfold(page, "Export and share");
  await expect(page.getByRole("group", { name: "Export and share" }).locator("label")).toHaveText([
    "Picture",
    "Animation",
    "Data",
    "Share",
  ]);
});

test("a cue says that a click sets the start, until that has been done once @main", async ({
  page,
}) => {
  const cue = page.getByText("Click a square to set the start");
  await keepStill(page);
  await open(page, "?step=5");
  await enter(page, "Start square", "b2");
  await expect(cue).toBeVisible();
  await clickSquare(page, EIGHT, [2, 3]);
  await expect(field(page, "Start square")).toHaveValue("d6");
  await expect(cue).toBeHidden();
  await open(page, "?step=5");
  await expect(status(page)).toContainText("Step 5");
  await expect(cue).toBeHidden();
});

test("a click on the board that leaves a field applies it, and does no more", async ({ page }) => {
  await page.clock.install();
  await open(page, "?step=5");
  const { x, y } = await centreOf(page, EIGHT, [2, 3]);
  await typeIn(page, "Start square", "g2");
  await page.mouse.click(x, y);
  await passDoubleClick(page);
  await expect(field(page, "Start square")).toHaveValue("g2");
  await page.mouse.click(x, y);
  await expect(field(page, "Start square")).toHaveValue("d6");
});

test("a double click on a small board keeps the start and the step", async ({ page }) => {
  await page.clock.install();
  await open(page, "?step=30");
  const { x, y } = await centreOf(page, EIGHT, [1, 2]);
  await page.mouse.dblclick(x, y);
  await passDoubleClick(page);
  await expect(tip(page)).toHaveText("c7 · step 2");
  await expect(status(page)).toHaveText("Step 30 of 64 · a1");
});

for (const [device, options, press] of [
  ["laptop", {}, (control) => control.click({ delay: 60 })],
  ["phone", PHONE, (control) => control.tap()],
]) {
  test.describe(`on a ${device}`, () => {
    test.use(options);

    test("Play after typing a size plays the new tour, whatever the old one was doing", async ({
      page,
    }) => {
      for (const query of ["", "?step=5"]) {
        await open(page, query);
        await typeIn(page, "Rows", "10");
        await press(button(page, "Play"));
        await expect(status(page)).toHaveText(/Step ([2-9]|\d\d) of 80/);
        await expect(button(page, "Pause")).toBeVisible();
      }
    });

    test("a typed start and then a ready size both take effect, and nothing moves", async ({
      page,
    }) => {
      for (const start of ["c3", "l10"]) {
        await open(page, "?step=5");
        await typeIn(page, "Start square", start);
        await press(button(page, "10×12"));
        await expect(board(page)).toHaveAccessibleName(`10×12 board: closed tour from ${start}`);
        expect(await scrolled(page)).toBe(0);
      }
    });

    test("a start waits in its field until both sides hold it", async ({ page }) => {
      await open(page, "?step=5");
      await typeIn(page, "Start square", "11,11");
      await press(field(page, "Rows"));
      await enter(page, "Rows", "12");
      await expect(field(page, "Start square")).toHaveAccessibleDescription(
        /rows run from 0 to 11/,
      );
      await enter(page, "Columns", "12");
      await expect(board(page)).toHaveAccessibleName("12×12 board: closed tour from l1");
      await expect(field(page, "Start square")).toHaveAccessibleDescription("");
    });

    test("a field's error is in sight, and moves nothing", async ({ page }) => {
      await open(page, "?step=5");
      const boxes = () =>
        Promise.all([board(page), button(page, "8×8")].map((it) => it.boundingBox()));
      const before = await boxes();
      await enter(page, "Columns", "x");
      await expectInSight(page.getByText("not “x”"));
      expect(await boxes()).toEqual(before);
    });

    test("the longest sides are shown whole", async ({ page }) => {
      for (const size of [1e7, 1e8, 1e9]) {
        await open(page, `?size=${size}`);
        await expect(field(page, "Rows")).toHaveValue(String(size));
        const cut = await field(page, "Rows").evaluate((it) => it.scrollWidth - it.clientWidth);
        expect(cut, String(size)).toBe(0);
      }
    });

    test("no ready size overflows its pill, in any tab", async ({ page }) => {
      for (const query of ["", "?view=story", "?method=backtrack&lang=zh"]) {
        await open(page, query);
        const overflows = await page
          .locator(".presets, .presets span")
          .evaluateAll((all) => all.map((one) => one.scrollWidth > one.clientWidth));
        expect(overflows).toEqual(Array(7).fill(false));
      }
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [width, height] of [
    [390, 664],
    [360, 640],
    [664, 390],
    [750, 340],
  ]) {
    test(`the size, the start, the board and Play are in sight at ${width}×${height}`, async ({
      page,
    }) => {
      await page.setViewportSize({ width, height });
      for (const query of ["", "&size=100", "&size=7", "&size=1000000000"]) {
        await open(page, `?step=5${query}`);
        const fields = ["Rows", "Columns", "Start square"].map((name) => field(page, name));
        const bar = [button(page, "Play"), field(page, "Position in the tour"), playMenu(page)];
        for (const part of [
          ...fields,
          ...SIZES.map((size) => button(page, size)),
          board(page),
          ...bar,
        ])
          await expect(part).toBeInViewport(WHOLLY);
        const boxes = await Promise.all(bar.map((part) => part.boundingBox()));
        expect(new Set(boxes.map(({ y, height }) => Math.round(y + height / 2))).size).toBe(1);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
        if (width === 390 || (width === 360 && !query))
          expect((await centreOf(page, [1, 1], [0, 0])).cell).toBeGreaterThanOrEqual(
            width === 390 ? 320 : 318,
          );
      }
    });
  }

  test("each reason and notice is on the screen with the board", async ({ page }) => {
    for (const [query, words] of [
      ["size=7&step=3", /25 are green/],
      ["size=7&step=3&lang=zh", /25 格/],
      ["size=4", /known by exhaustive search/],
      ["size=4x6&step=3", /green outer rows/],
      ["size=4x6&start=1,2", /starts on every green square/],
      ["size=4&method=backtrack", /known by exhaustive search/],
      ["holes=rbBkB", /colours do not balance/],
      ["size=12&symmetry=quarter", /36 is even/],
      ["step=3&hide=all", /could not be read/],
      ["view=check&palette=x", /could not be read/],
    ]) {
      await open(page, `?${query}`);
      await expectInSight(page.getByText(words));
      await expect(board(page)).toBeInViewport(WHOLLY);
    }
  });

  test("the answer of Go to square is in sight", async ({ page }) => {
    await open(page, "?size=100&step=3");
    await enter(page, "Go to square", "50,50");
    await settled(page);
    await expect(tip(page)).toHaveText("(50,50) · step 3735");
    await expectInSight(tip(page));
  });

  test("the board stays in sight of the choices below it, and the page stays put", async ({
    page,
  }) => {
    await open(page, "?step=1");
    await unfold(page, "Shapes and patterns");
    // Low on the screen, since a large board brings a legend that makes the stage taller.
    await button(page, "Star shape").evaluate((it) =>
      scrollBy(0, it.getBoundingClientRect().top - 500),
    );
    expect(await scrolled(page)).toBeGreaterThan(200);
    const before = await button(page, "Star shape").boundingBox();
    await button(page, "Heart shape").tap();
    await expect(field(page, "Rows")).toHaveValue("40");
    await expect(board(page)).toBeInViewport(WHOLLY);
    await expectInSight(button(page, "Star shape"));
    expect(Math.abs((await button(page, "Star shape").boundingBox()).y - before.y)).toBeLessThan(4);
  });

  test("a tap that puts the keyboard away sets no start", async ({ page }) => {
    await page.clock.install();
    await open(page, "?step=5");
    await field(page, "Start square").tap();
    await page.keyboard.type("g2");
    await tapSquare(page, EIGHT, [2, 3]);
    await passDoubleClick(page);
    await expect(field(page, "Start square")).toHaveValue("g2");
    await expect(field(page, "Start square")).not.toBeFocused();
  });

  test("a long press, and a tap when zoomed in, read a step and keep the tour", async ({
    page,
  }) => {
    await page.clock.install();
    await open(page, "?step=30");
    await touch(page, [[await centreOf(page, EIGHT, [1, 2])]], () =>
      expect(tip(page)).toHaveText("c7 · step 2"),
    );
    await passDoubleClick(page);
    await expect(tip(page)).toBeVisible();
    await expect(status(page)).toHaveText("Step 30 of 64 · a1");

    await open(page, "?size=100&step=30&camera=50.5,50.5,6");
    await board(page).tap();
    await passDoubleClick(page);
    await expect(tip(page)).toHaveText("(50,50) · step 3735");
    await expect(status(page)).toContainText("Step 30 of");
  });

  test("a button's long numbers stay on its lines, and only counts are grouped", async ({
    page,
  }) => {
    await open(page, "?size=100001&start=12345,12346");
    const offer = page.getByRole("button", { name: /^Start at \(1234\d, 1234\d\)$/ });
    expect((await offer.boundingBox()).height).toBe(44);
    await expect(page.getByRole("heading", { name: /No tour/ }).locator(".digits")).toHaveCount(0);
    await expect(page.getByText(/corners’ colour has/).locator(".digits")).toHaveCount(8);
    await open(page, "?view=gallery");
    await expect(page.getByText("OEIS A226697")).toBeVisible();
    await expect(page.locator(".digits")).toHaveCount(0);
  });
});
