import {
  button,
  centreOf,
  clickSquare,
  downloaded,
  enter,
  expect,
  field,
  heading,
  inkAt,
  open,
  param,
  status,
  tab,
  test,
} from "./page.js";

const litLines = (page) =>
  page.getByRole("list", { name: "Pseudo-code" }).locator("[aria-current=step]");
const tree = (page) => page.getByRole("group", { name: "The recursion" });

/** The share of a picture that has the colour of a removed edge. */
const redShare = (page, { bytes }) =>
  page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, image.width, image.height);
    const reds = data.filter((red, i) => i % 4 === 0 && red > 190 && data[i + 1] < 50);
    return reds.length / (data.length / 4);
  }, bytes.toString("base64"));

test("12×12 is split, looped and joined, stage by stage @main", async ({ page }) => {
  await open(page, "?size=12&view=story&step=1");
  const captions = [
    /we divide it/,
    /makes 4 parts/,
    /4 blocks .* own loop/,
    /remove AB, CD, EF, GH .* add BC, DE, FG, HA/,
    /4 loops are now one loop/,
    /One closed tour of all 144/,
  ];
  const lines = [
    "tour(m×n board)",
    "split m",
    "if m < 12",
    "if there are 4 parts",
    "return the",
    "walk it",
  ];
  for (const [i, caption] of captions.entries()) {
    await expect(page.getByText(caption)).toBeVisible();
    await expect(litLines(page).first()).toContainText(lines[i]);
    if (i === 2 || i === 4) {
      const third = await inkAt(page, await centreOf(page, [12, 12], [8.5, 2.5]), 80);
      expect(third.green > 0.1).toBe(i === 2);
    }
    if (i === 3) expect((await inkAt(page)).red).toBeGreaterThan(0.001);
    await page.keyboard.press("ArrowRight");
  }
  await expect(page.getByText("T(n) = 4T(n/2) + O(1)")).toBeVisible();
});

test("the story plays to its end at any size and shape", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const size of ["1000000000", "25x31", "4x100&start=0,50", "3x999999998"]) {
    await open(page, `?size=${size}&view=story`);
    const stages = Number((await status(page).textContent()).split(" ").at(-1));
    for (let stage = 2; stage <= stages; stage++) {
      await page.keyboard.press("ArrowRight");
      await expect(status(page)).toHaveText(`Stage ${stage} of ${stages}`);
    }
    await expect(page.getByText(/One (closed|open) tour of all/)).toBeVisible();
  }
});

test("the story opens on 12×12, but keeps a size that was chosen", async ({ page }) => {
  await open(page, "");
  await tab(page, "Methods").click();
  await expect(page.getByText("To tour the 12×12 board")).toBeVisible();
  await button(page, "8×8").click();
  await expect(heading(page, "8×8 is a single block")).toBeVisible();
  await expect(page.getByText("Write it yourself")).toBeVisible();
  await button(page, "Try 12×12").click();
  await expect(status(page)).toContainText("of 6");
});

test("a chosen block shows its table and its edges, and a link keeps it", async ({ page }) => {
  await open(page, "?size=24&view=story&step=4");
  await clickSquare(page, [24, 24], [7, 8]);
  const needs = page.getByText(/edges \(6,8\)–\(7,6\) .* and \(11,9\)–\(10,11\)/);
  await expect(needs).toBeVisible();
  await expect.poll(() => param(page, "block")).toBe("7,8");
  await page.reload();
  const [, first, second] = (await needs.textContent()).match(/steps (\d+) and (\d+)/);
  const cells = await page
    .getByRole("table", { name: "The block’s table" })
    .getByRole("cell")
    .allTextContents();
  expect([cells.length, cells[2], cells[6]]).toEqual([36, first, second]);

  await open(page, "?size=24&view=story&step=4&block=99,x");
  await expect(page.getByText("The 6×6 block at (0,0)")).toBeVisible();
});

test("the tree follows the joins, and leads to any of them or to a block", async ({ page }) => {
  await open(page, "?size=24x26&view=story&step=4");
  await button(page, "12×12 at (12,14)").click();
  await expect(status(page)).toHaveText("Stage 11 of 15");
  await expect(tree(page).locator("[aria-current=true]")).toHaveText("12×12");
  await expect(button(page, "12×14 at (12,0), solved")).toBeVisible();
  await button(page, "6×6 at (18,20), solved").press("Enter");
  await expect(page.getByText("The 6×6 block at (18,20)")).toBeVisible();

  await open(page, "?size=1000000000&view=story&step=2");
  await tree(page).getByRole("button").last().click();
  await expect(page.getByText(/block at \(500000000, 500000000\)/)).toBeVisible();
  await expect.poll(() => param(page, "camera")).toMatch(/^5000000\d\d/);
});

test("a join of two parts lights its own lines, and names its squares", async ({ page }) => {
  for (const [size, side, first, part] of [
    ["6x12", "n", "A(r, c−2)(0,4)", "right"],
    ["12x6", "m", "A(r−2, c)(4,0)", "lower"],
  ]) {
    await open(page, `?size=${size}&view=story&step=2`);
    await expect(litLines(page).filter({ hasText: "split" })).toHaveText([new RegExp(`${side}$`)]);
    await open(page, `?size=${size}&view=story&step=4`);
    await expect(litLines(page)).toHaveText([
      /2 parts/,
      /remove edges AB, CD$/,
      /add edges BC, DA/,
    ]);
    const rows = page.getByRole("table", { name: "The squares of the join" }).getByRole("row");
    await expect(rows.first()).toHaveText(first);
    await expect(page.getByText(`top left square of the ${part} part`)).toBeVisible();
  }
});

test("a stage is exported with its letters, at any size @main", async ({ page }) => {
  for (const [size, stage] of [
    ["12x12", 4],
    ["1000000000x1000000000", 82],
  ]) {
    await open(page, `?size=${size}&view=story&step=${stage}`);
    await page.getByText("Export and share").click();
    await field(page, "Format").selectOption({ label: "This stage (SVG)" });
    const svg = await downloaded(page);
    expect(svg.name).toBe(`knights-tour-${size}-stage-${stage}.svg`);
    // Each letter lies on an outline of itself, which has no fill.
    const letters = String(svg.bytes).match(/(?<= fill="(?!none)[^>]*>)[A-H](?=<)/g);
    expect(letters.join("")).toBe("ABCDEFGH");
  }
  await field(page, "Format").selectOption({ label: "This stage (PNG)" });
  expect(await redShare(page, await downloaded(page))).toBeGreaterThan(0.001);
  await enter(page, "Stage", "83");
  expect(await redShare(page, await downloaded(page))).toBe(0);
});

test("the board stays the largest thing beside the lesson", async ({ page }) => {
  await open(page, "?view=story&step=3");
  expect((await centreOf(page, [12, 12], [0, 0])).cell * 12).toBeGreaterThan(500);
  await expect(page.getByText(/It must contain the edge/)).toBeInViewport({ ratio: 1 });
});
