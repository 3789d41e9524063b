// Boards with holes and with a given end.

import { findTour } from "../../lib/index.js";
import { encodeHoles } from "../../www/state/holes.js";
import { seeded } from "../unit/random.js";
import {
  board,
  button,
  centreOf,
  chooseFormat,
  chooseShape,
  clickSquare,
  downloaded,
  drawn,
  enter,
  expect,
  exportKind,
  field,
  heading,
  inkAt,
  open,
  param,
  status,
  tab,
  test,
  touch,
} from "./page.js";

const EIGHT = [8, 8];
/** 8×8 without b4 and c4. */
const TWO_HOLES = "size=8x8&start=0,0&holes=rhBCd";
const choose = (page, name, mimeType, buffer) =>
  page.locator("[type=file]").setInputFiles({ name, mimeType, buffer: Buffer.from(buffer) });

async function squaresIn(page) {
  await drawn(page);
  await expect(status(page)).toContainText(/of \d/);
  return Number((await status(page).textContent()).match(/of (\d+)/)[1]);
}

const drawHoles = (page) => chooseShape(page, "Draw holes");

test("the tour or the proof follows each click, drag and key, and each can be undone @main", async ({
  page,
}) => {
  await open(page, "?step=1");
  await drawHoles(page);
  await expect(status(page)).toHaveText("Closed tour · 64 squares");
  const at = (square) => centreOf(page, EIGHT, square);
  const [hole, from, to, green] = [
    await at([3, 3]),
    await at([5, 2]),
    await at([5, 4]),
    await at([0, 2]),
  ];
  await page.mouse.click(hole.x, hole.y);
  await expect(page.getByText(/colours do not balance.* 31 are green and 32 plain/)).toBeVisible();
  expect((await inkAt(page, green, 10)).green).toBeCloseTo(1);

  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await expect(status(page)).toHaveText("Closed tour · 60 squares");
  await page.mouse.up();
  await board(page).focus();
  await page.keyboard.press("Enter");
  // These all come before the next frame.
  await board(page).evaluate((canvas) => {
    for (const key of ["ArrowRight", "Enter", "ArrowRight", "Enter"])
      canvas.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  });
  await expect(status(page)).toHaveText("Closed tour · 58 squares");

  await button(page, "Undo").dblclick();
  await expect(status(page)).toHaveText("Closed tour · 60 squares");
  await button(page, "Undo").click();
  await expect(heading(page, "No closed tour exists")).toBeVisible();
  await button(page, "Redo").click();
  await button(page, "Done").click();
  await page.reload();
  await expect(status(page)).toContainText("of 60");
});

test("each kind of proof is told, and drawn on the board", async ({ page }) => {
  const holesAt = (...places) =>
    encodeHoles(new Uint8Array(64).map((_, place) => places.includes(place)));
  for (const [query, words] of [
    [
      `holes=${holesAt(10, 17, 27, 36)}&start=7,7`,
      /falls into parts.* the red square to the other 59/,
    ],
    [
      `holes=${holesAt(10, 27)}&start=7,7`,
      /The red square needs 2 moves in or out. But its one amber neighbour can give only 1/,
    ],
  ]) {
    await open(page, `?${query}`);
    await expect(page.getByText(words)).toBeVisible();
    expect((await inkAt(page, await centreOf(page, EIGHT, [0, 0]), 40)).red).toBeGreaterThan(0.02);
  }
  await open(page, "?size=4x10&start=3,7&end=1,4");
  await expect(heading(page, "No tour ends on e3")).toBeVisible();
  await button(page, "Drop the end square").click();
  await expect(status(page)).toContainText("of 40");
});

test("where only an open tour is left, the page leads to a start that has one", async ({
  page,
}) => {
  await open(page, "?holes=rbBkB&open=1");
  await expect(heading(page, "No tour starts on a8")).toBeVisible();
  await button(page, "Start at b8").click();
  await expect(status(page)).toContainText("of 63");
  await open(
    page,
    `?holes=${encodeHoles(new Uint8Array(64).map((_, place) => [25, 27].includes(place)))}`,
  );
  await expect(button(page, "Trim to fit")).toBeVisible();
  await expect(button(page, "Look for an open tour")).toBeHidden();
});

test("a shape survives a wrong size and a reload, and is made smaller for a game", async ({
  page,
}) => {
  await open(page, "?step=1");
  await chooseShape(page, "Heart shape");
  await expect(field(page, "Rows")).toHaveValue("40");
  const holes = await param(page, "holes");
  for (const rows of ["4", "40"]) await enter(page, "Rows", rows);
  await expect.poll(() => param(page, "holes")).toBe(holes);
  const squares = await squaresIn(page);
  await page.reload();
  await enter(page, "Height", "80");
  await expect(field(page, "Rows")).toHaveValue("80");
  expect((await squaresIn(page)) / squares).toBeCloseTo(4, 0);
  await tab(page, "Play").click();
  await button(page, "Make the shape smaller").click();
  await expect(heading(page, "Your move")).toBeVisible();
  await expect(field(page, "Columns")).toHaveValue("30");
});

test("trimming shows what it changed, and gives a tour", async ({ page }) => {
  await open(page, `?holes=${encodeHoles(new Uint8Array(64).fill(1, 27, 28))}`);
  await button(page, "Trim to fit").click();
  await expect(page.getByText("Trimmed to fit: 1 square removed (red).")).toBeVisible();
  await expect(heading(page, "A closed tour in 62 moves")).toBeVisible();
  await expect(field(page, "Start square")).toHaveValue("a8");
});

test("an end is typed or clicked, and the tour ends there", async ({ page }) => {
  await open(page, "?step=1");
  await page.getByText("Options").click();
  await enter(page, "End square", "a8");
  await expect(field(page, "End square")).toHaveAccessibleDescription(/must differ/);
  await enter(page, "End square", "g1");
  await button(page, "Last step").click();
  await expect(status(page)).toContainText("Step 64 of 64 · g1");
  await drawHoles(page);
  await field(page, "End").check();
  await clickSquare(page, EIGHT, [4, 3]);
  await expect(field(page, "End square")).toHaveValue("d4");
});

test("a ready shape, a text and a picture each become a closed tour at the chosen height @main", async ({
  page,
}) => {
  await open(page, "?step=1");
  await chooseShape(page, "Heart shape");
  await expect(field(page, "Rows")).toHaveValue("40");
  await enter(page, "Height", "60");
  await expect(field(page, "Rows")).toHaveValue("60");
  const heart = await param(page, "holes");
  await enter(page, "Shape from text", "马i");
  await expect.poll(() => param(page, "holes")).not.toBe(heart);
  await expect(heading(page, /A closed tour in/)).toBeVisible();
  await expect(field(page, "Shape from text")).toBeFocused();

  const discs = (ground) =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="300" height="200">${ground}<circle cx="60" cy="90" r="50" fill="#345"/><circle cx="180" cy="90" r="50" fill="#345"/></svg>`;
  for (const ground of ['<rect width="300" height="200" fill="#bbb"/>', ""]) {
    await button(page, "8×8").click();
    await choose(page, "discs.svg", "image/svg+xml", discs(ground));
    await expect(field(page, "Columns")).toHaveValue("132");
    await expect(heading(page, /A closed tour in/)).toBeVisible();
    expect((await squaresIn(page)) / (2 * Math.PI * 30 ** 2)).toBeCloseTo(1, 1);
  }
});

test("a file that is no shape says why, and costs nothing", async ({ page }) => {
  await open(page, `?${TWO_HOLES}&step=9`);
  for (const [name, type, content, words] of [
    ["a.png", "image/png", "broken", /could not open/],
    [
      "a.svg",
      "image/svg+xml",
      '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
      /Nothing in it/,
    ],
    ["a.txt", "text/plain", "x.x\n.x.\n", /not clear which of the marks/],
  ]) {
    await choose(page, name, type, content);
    await expect(page.getByText(words)).toBeVisible();
  }
  await enter(page, "Rows", "1001");
  await expect(field(page, "Rows")).toHaveAccessibleDescription(/up to 1000×1000/);
  await expect(status(page)).toContainText("Step 9 of 62");
  await choose(page, "a.txt", "text/plain", "S..#\r\n....\r\n....\r\n....\r\n#..E\r\n");
  await expect(page).toHaveURL(/size=5x4&start=0,0&end=4,3&holes=/);
});

test("a drawn board is exported, checked, searched, raced and played", async ({ page }) => {
  await open(page, `?${TWO_HOLES}&step=62`);
  await page.getByText("Export and share").click();
  const { tour } = findTour({
    size: { rows: 8, cols: 8 },
    holes: [1, 2].map((col) => ({ row: 4, col })),
  });
  for (const format of ["table", "json", "pairs"]) {
    await tab(page, "Tour").click();
    await chooseFormat(page, format);
    const text = String((await downloaded(page)).bytes);
    expect(text).toBe(tour.text(format));
    await tab(page, "Check").click();
    await field(page, "Your tour").fill(text);
    await expect(heading(page, "Closed tour, 8×8")).toBeVisible();
  }
  await field(page, "Check it on my drawn board").uncheck();
  await expect(heading(page, "Partial tour, 8×8")).toBeVisible();

  await tab(page, "Methods").click();
  await expect(page.getByText(/First, every square gets two moves/)).toBeVisible();
  await page.keyboard.press("End");
  await expect(page.getByText("One closed tour of all 62 squares.")).toBeVisible();
  await expect(status(page)).toContainText("1 loop");
  await field(page, "Warnsdorff’s rule").check();
  await button(page, "Full speed").click();
  await expect(status(page)).toContainText("Step 62 of 62");
  await field(page, "Race").check();
  await expect(heading(page, "Loop merging")).toBeVisible();

  await tab(page, "Play").click();
  await button(page, "b6").click();
  await expect(button(page, "c4")).toBeHidden();
  await button(page, "Finish it for me").click();
  await expect(status(page)).toContainText(/Step \d\d of 62/);
});

test("a large board is solved in a worker, can be cancelled, and is shared as a file", async ({
  page,
}) => {
  const random = seeded(1);
  // Holes come in pairs on every third row, so the colours balance.
  const row = (i) =>
    Array.from({ length: 150 }, (_, j) =>
      i % 3 === 1 && i > 3 && i < 296 && j > 2 && j < 147 && random(2) === 0 ? "##" : "..",
    ).join("");
  const text = Array.from({ length: 300 }, (_, i) => row(i)).join("\n");
  await open(page, "?step=1");
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/client-.*js$/, (route) => held.then(() => route.continue()));
  await choose(page, "board.txt", "text/plain", text);
  await expect(heading(page, "Looking for a tour…")).toBeVisible();
  await button(page, "Cancel").click();
  release();
  await button(page, "Try again").click();
  const total = text.match(/\./g).length;
  await enter(page, "Step", "777");
  await expect(status(page)).toContainText(`Step 777 of ${total}`);
  const said = await status(page).textContent();
  await expect(page).toHaveURL(/holes=file&step=777/);
  await page.reload();
  await expect(status(page)).toHaveText(said);

  await page.getByText("Export and share").click();
  await exportKind(page, "Share").check();
  const { name, bytes } = await downloaded(page, "Copy link");
  await open(page, "?size=300&holes=file");
  await expect(page.getByText(/too many for a link/)).toBeVisible();
  await choose(page, name, "application/json", bytes);
  await expect(status(page)).toHaveText(said);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } });

  test("a finger draws, and does not scroll the page", async ({ page }) => {
    await open(page, "?view=draw");
    const points = [
      await centreOf(page, EIGHT, [5, 3]),
      await centreOf(page, EIGHT, [4, 3]),
      await centreOf(page, EIGHT, [2, 3]),
    ];
    await touch(
      page,
      points.map((point) => [point]),
    );
    await expect(status(page)).toHaveText("Closed tour · 60 squares");
    await expect(button(page, "Undo")).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});

test("after a shape, the lesson and the checker each offer a way to do without it", async ({
  page,
}) => {
  await open(page, "");
  await chooseShape(page, "Heart shape");
  await expect.poll(() => param(page, "holes")).not.toBe(null);
  const shape = await page.evaluate(() => location.search);
  await tab(page, "Check").click();
  await field(page, "Your tour").fill("1 4 7 10\n12 9 2 5\n3 6 11 8");
  await expect(page.getByText(/size of your drawn board, 40×\d+/)).toBeVisible();
  await button(page, "Check it without my drawn board").click();
  await expect(heading(page, "Open tour, 3×4")).toBeVisible();
  await open(page, `${shape}&view=story`);
  await button(page, "Try 12×12").click();
  await expect(status(page)).toContainText("Stage");
});
