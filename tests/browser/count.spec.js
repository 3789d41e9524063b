// Counting, and going to a tour by its number.

import { pathToFileURL } from "node:url";
import {
  button,
  chooseFormat,
  clickSquare,
  downloaded,
  enter,
  expect,
  field,
  heading,
  keepStill,
  open,
  param,
  tab,
  test,
  violations,
} from "./page.js";

const caption = (page, text) => page.getByText(text, { exact: true });

test.beforeEach(({ page }) => keepStill(page));

test("How many? counts, and goes to any tour, from the offline file @main", async ({ page }) => {
  await page.goto(`${pathToFileURL("dist/knights-tour.html").href}?size=6x6`);
  await button(page, "How many?").click();
  await expect(heading(page, "9862 closed tours")).toBeVisible();
  await expect(caption(page, "Tour 1 of 9862")).toBeVisible();
  await expect(button(page, "Previous tour")).toBeDisabled();
  await enter(page, "Tour number", "9,861");
  await button(page, "Next tour").click();
  await expect(caption(page, "Tour 9862 of 9862")).toBeVisible();
  await expect(button(page, "Next tour")).toBeDisabled();
  await enter(page, "Tour number", "9863");
  await expect(page.getByText("must be a whole number from 1 to 9862")).toBeVisible();
  await expect(field(page, "Tour number")).toHaveValue("9863");
});

test("a link shows the tour that the command lists under that number", async ({ page }) => {
  await open(page, "?size=6x7&view=count&tour=1000");
  await expect(caption(page, "Tour 1000 of 1067638")).toBeVisible();
  await page.getByText("Export and share").click();
  await chooseFormat(page, "csv");
  expect(String((await downloaded(page)).bytes)).toMatch(/^1,12,19,30,17,6,15\n/);
});

test("a random tour stays through a reload and another tab", async ({ page }) => {
  await open(page, "?size=3x30&view=count");
  await button(page, "Random tour").click();
  await expect.poll(() => param(page, "tour")).toMatch(/^\d+$/);
  const number = await param(page, "tour");
  await page.reload();
  await expect(page.getByText(`Tour ${number} of`)).toBeVisible();
  await tab(page, "Play").click();
  await expect(button(page, "Hint")).toBeVisible();
  await page.goBack();
  await expect(page.getByText(`Tour ${number} of`)).toBeVisible();
});

test("open tours are counted by their start, and written on the squares", async ({ page }) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.written.add(text);
      fillText.call(this, text, ...place);
    };
  });
  await open(page, "?size=5x5&view=count");
  await expect(heading(page, "1728 tours")).toBeVisible();
  await expect
    .poll(() => page.evaluate(() => [...window.written]))
    .toEqual(expect.arrayContaining(["304", "56", "64", "0"]));
  await clickSquare(page, [5, 5], [2, 2]);
  await expect(page.getByText("64 of them start on c3")).toBeVisible();
  await button(page, "First tour").click();
  await expect(caption(page, "Tour 1 of 64")).toBeVisible();
  await field(page, "Show tours from every square").check();
  await enter(page, "Tour number", "1728");
  await expect(caption(page, "Tour 1728 of 1728")).toBeVisible();
  await expect.poll(() => param(page, "tour")).toBe("1728");
  await page.reload();
  await expect(caption(page, "Tour 1728 of 1728")).toBeVisible();
});

test("a long count shows its progress, and can be cancelled and begun again", async ({ page }) => {
  await open(page, "?size=6x100&view=count");
  await expect
    .poll(() => page.getByRole("progressbar").evaluate((bar) => bar.value))
    .toBeGreaterThan(0);
  await button(page, "Cancel").first().click();
  await expect(heading(page, "Cancelled.")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
  await button(page, "Try again").click();
  await enter(page, "Columns", "8");
  await expect(heading(page, "55488142 closed tours")).toBeVisible({ timeout: 30_000 });
  await expect.poll(() => page.workers().length).toBe(1);
});

test("8×8 is said to be quoted, and a wider board is refused", async ({ page }) => {
  await open(page, "?view=count");
  await expect(heading(page, "13267364410532 closed tours")).toBeVisible();
  await expect(page.getByText(/quoted, not computed.*McKay/)).toBeVisible();
  await button(page, "10×12").click();
  await expect(heading(page, "Too large to count")).toBeVisible();
  await button(page, "Count 6×6").click();
  await expect(heading(page, "9862 closed tours")).toBeVisible();
});

test("a link's number that is no tour's is reported", async ({ page }) => {
  await open(page, "?size=5x6&view=count&tour=9");
  await expect(page.getByText("The link’s “tour” could not be read")).toBeVisible();
  await expect(caption(page, "Tour 1 of 8")).toBeVisible();
});

test("axe finds nothing in the counting view", async ({ page }) => {
  for (const [query, name] of [
    ["size=6x6&open=1&end=0,1&tour=2", "Next tour"],
    ["size=5x5", "First tour"],
    ["size=6x100", "Cancel"],
  ]) {
    await open(page, `?view=count&${query}`);
    await expect(button(page, name).first()).toBeVisible();
    expect(await violations(page)).toEqual([]);
  }
});
