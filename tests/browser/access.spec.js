import {
  board,
  button,
  drawn,
  expect,
  field,
  inkAt,
  inPlayMenu,
  open,
  playMenu,
  settled,
  status,
  test,
  violations,
} from "./page.js";

const VIEWS = [
  "size=8&start=x&step=5",
  "size=5&start=0,1",
  "size=1000&step=5&camera=9,9,20",
  "size=12&view=story&step=4",
  "method=backtrack",
  "size=6&method=warnsdorff&step=3",
  "size=6&start=0,2&view=race",
  "size=8&holes=rhBCd&view=draw",
  "size=8&holes=rJBgBW",
  "size=12&method=merge&step=3",
  "size=10&symmetry=quarter&seed=1&step=9",
  "size=8&symmetry=quarter",
  "view=gallery&tour=dudeney",
  "size=5&open=1&view=count",
  "view=check",
  "view=play&moves=t",
  "view=puzzle&given=1.0.0.10_12.0.0.0_0.0.0.0",
  "size=300&pattern=whirl",
];

async function openAll(page, query) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, `?${query}`);
  await page
    .locator("details")
    .evaluateAll((folds) => folds.map((fold) => fold.setAttribute("open", "")));
  await drawn(page);
  if (await playMenu(page).isVisible()) await playMenu(page).click();
}

for (const [colorScheme, lang] of [
  ["light", "en"],
  ["dark", "zh"],
]) {
  test(`axe finds nothing in any view: ${colorScheme}, ${lang}`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    for (const query of VIEWS) {
      await openAll(page, `${query}&lang=${lang}`);
      expect(await violations(page), query).toEqual([]);
    }
  });
}

test("the keyboard reaches every control, with visible focus", async ({ page }) => {
  await openAll(page, "size=1000&step=5");
  await expect(field(page, "Step")).toBeVisible();
  await expect(page.getByText(/tours of up to|Crossings/).first()).toBeVisible();
  // Tab stops once in a group of radio buttons.
  const controls = await page
    .locator("button, input:not([type=radio]:not(:checked)), select, summary, [tabindex]")
    .filter({ visible: true })
    .count();
  await button(page, "中文").focus();
  await page.keyboard.press("Shift+Tab");
  const reached = new Set();
  for (let i = 0; i < controls; i++) {
    await page.keyboard.press("Tab");
    await expect(page.locator(":focus")).toHaveCSS("outline-style", "solid");
    reached.add(
      await page
        .locator(":focus")
        .evaluate((element) =>
          [...document.all]
            .filter((e) => e.matches("button, input, select, summary, canvas"))
            .indexOf(element),
        ),
    );
  }
  expect(reached.size).toBe(controls);
});

test("the knight goes on while Tab passes through the step field, and waits for typing", async ({
  page,
}) => {
  await open(page, "?size=1000");
  await (await inPlayMenu(page, "Step")).focus();
  const frozen = await field(page, "Step").inputValue();
  await expect(status(page)).not.toContainText(`Step ${frozen} of`);
  await expect(field(page, "Step")).toHaveValue(frozen);
  await page.keyboard.type("987 654");
  await expect(button(page, "Play")).toBeVisible();
  await page.keyboard.press("Tab");
  await expect(status(page)).toContainText("Step 987654 of");
});

test("a square is chosen by keyboard, and each is announced @main", async ({ page }) => {
  await open(page, "?step=1");
  await board(page).focus();
  for (const key of ["Enter", "ArrowDown", "ArrowRight", "ArrowRight"])
    await page.keyboard.press(key);
  await expect(page.locator(".announcer")).toHaveText("c7 · step 2");
  await page.keyboard.press("Enter");
  await expect(field(page, "Start square")).toHaveValue("c7");
});

test("a screen reader gets the board and the result, and the step only when it stays", async ({
  page,
}) => {
  await open(page, "?size=5");
  await expect(board(page)).toHaveAccessibleName("5×5 board: open tour from a5");
  await expect(status(page)).toHaveAttribute("aria-live", "off");
  await button(page, "Pause").click();
  await expect(status(page)).toHaveAttribute("aria-live", "polite");
});

test("forced colours and 200% zoom keep the board and its controls", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await page.setViewportSize({ width: 640, height: 360 });
  await open(page, "?step=64");
  expect((await inkAt(page)).vivid).toBeGreaterThan(0.01);
  for (const part of [board(page), status(page), button(page, "Play"), playMenu(page)])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  await expect(button(page, "8×8")).toHaveCSS("outline-style", "solid");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(640);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } });

  test("every control is at least 44 pixels each way", async ({ page }) => {
    for (const query of VIEWS.filter((query) => !query.includes("race"))) {
      await openAll(page, query);
      await settled(page);
      const small = await page
        .locator("button, input, select, summary")
        .filter({ visible: true })
        .evaluateAll((controls) =>
          controls
            .filter((control) => {
              const { width, height } = (
                control.closest("label") ?? control
              ).getBoundingClientRect();
              return Math.min(width, height) < 44;
            })
            .map((control) => control.outerHTML),
        );
      expect(small).toEqual([]);
    }
  });
});

test("the keyboard keeps its place when a choice replaces the controls", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const [query, control, key, focused = control] of [
    ["?view=gallery", button(page, "The Turk"), "Enter"],
    ["?size=6&method=merge", page.getByRole("checkbox", { name: "Accept an open tour" }), "Space"],
    ["?size=6&view=draw", button(page, "Done"), "Enter", page.getByRole("tab", { name: "Tour" })],
  ]) {
    await open(page, query);
    const before = page.url();
    await control.press(key);
    await expect(page).not.toHaveURL(before);
    await settled(page);
    await expect(focused).toBeFocused();
  }
});
