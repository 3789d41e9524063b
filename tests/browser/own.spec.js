import { readFileSync } from "node:fs";
import { solve } from "../../lib/index.js";
import {
  button,
  centreOf,
  clickSquare,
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
  tip,
} from "./page.js";

const TABLE = readFileSync("tests/golden/5x6.table", "utf8");
const EIGHT = [8, 8];

test("a pasted tour gets its verdict, and its first flaw is marked @main", async ({ page }) => {
  await open(page, "?view=check");
  await field(page, "Your tour").fill(TABLE);
  await expect(heading(page, "Closed tour, 5×6")).toBeVisible();
  await expect(page.getByText("Lines 1 to 5 were read as a table numbered from 1.")).toBeVisible();
  await field(page, "Your tour").fill("a8 b6 b3");
  await expect(
    page.getByText("Step 3 at b3 is not a knight’s move from step 2 at b6."),
  ).toBeVisible();
  await expect(status(page)).toHaveText("Step 2 of 64 · b6");
  expect((await inkAt(page, await centreOf(page, EIGHT, [5, 1]), 8)).red).toBeGreaterThan(0.4);
});

test("a list that counts from 1 keeps its own numbering on the page", async ({ page }) => {
  await open(page, "?view=check");
  await field(page, "Your tour").fill("8x8\n(1,1) (2,3) (4,4) (4,7)");
  await expect(page.getByText(/Step 4 at \(4,7\) is not .* step 3 at \(4,4\)/)).toBeVisible();
  await expect(status(page)).toHaveText("Step 3 of 64 · (4,4)");
  const { x, y } = await centreOf(page, EIGHT, [3, 6]);
  await page.mouse.move(x, y);
  await expect(tip(page)).toHaveText("(4,7)");
});

test("text that cannot be read stays in the box, as text", async ({ page }) => {
  await open(page, "?view=check");
  const text = "<img src=x onerror=alert(document.title)>";
  await field(page, "Your tour").fill(text);
  await expect(heading(page, "This could not be read")).toBeVisible();
  await tab(page, "Tour").click();
  await tab(page, "Check").click();
  await expect(field(page, "Your tour")).toHaveValue(text);
  await field(page, "Your tour").fill("(0,0) (99999999,99999999)");
  await expect(page.getByText(/far larger than the text could fill/)).toBeVisible();
});

test("files are opened or dropped, in the encodings that Windows uses @main", async ({ page }) => {
  await open(page, "?view=check");
  const choose = (buffer) =>
    page.locator("[type=file]").setInputFiles({ name: "tour.txt", mimeType: "text/plain", buffer });
  await choose(Buffer.from(`\ufeff${TABLE}`, "utf16le"));
  await expect(heading(page, "Closed tour, 5×6")).toBeVisible();
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    // 马, a full-width comma and ASCII, in GBK.
    dataTransfer.items.add(
      new File(
        [new Uint8Array([0xc2, 0xed, 10]), "a1", new Uint8Array([0xa3, 0xac]), "b3"],
        "tour.txt",
      ),
    );
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expect(heading(page, "Partial tour, 8×8")).toBeVisible();
  await choose(Buffer.alloc(9 << 20, "1 "));
  await expect(page.getByText(/reads up to 8 MiB/)).toBeVisible();
  await expect(field(page, "Your tour")).toHaveValue(/a1.+b3/);
});

test("a second reading of a tour that is not whole is named, and can be chosen", async ({
  page,
}) => {
  await open(page, "?view=check");
  await field(page, "Your tour").fill(TABLE.replace(/\d+/g, (step) => step - 1));
  await expect(status(page)).toContainText("numbered 29");
  await expect(button(page, "Read it that way")).toBeHidden();
  await field(page, "Your tour").fill("1 4 7 10\n0 9 2 5\n3 6 11 8");
  await expect(page.getByText(/Another reading gives: .*“Counting from” decides/)).toBeVisible();
  await button(page, "Read it that way").click();
  await expect(field(page, "Counting from")).not.toHaveValue("");
});

test("the text shows what was read, and where its first flaw lies", async ({ page }) => {
  await open(page, "?view=check");
  await field(page, "Your tour").fill(
    "请输入😀 (0-7):\n1 4 7 10\n12 9 2 5\n3 6 8 11\nDone in 3 ms",
  );
  await expect(page.locator("mark.flaw")).toHaveText("8");
  expect((await page.locator("mark").allTextContents()).join("")).toBe(
    "1 4 7 10\n12 9 2 5\n3 6 8 11",
  );
  await expect(page.getByText("It is marked red, on line 4.")).toBeVisible();
});

test("a reload brings back the latest text and its size, which says when it decides", async ({
  page,
}) => {
  await open(page, "?view=check");
  await field(page, "Your tour").fill("a1 b3 c5");
  await enter(page, "Board size", "4x3");
  await page.reload();
  await expect(field(page, "Board size")).toHaveValue("4x3");
  await expect(
    page.getByText("“Board size” is set to 4x3, and that decides this verdict."),
  ).toBeVisible();
  await button(page, "Clear “Board size”").click();
  await expect(heading(page, "Partial tour, 8×8")).toBeVisible();
});

test("nearly 8 MiB is read in a worker, and a reload says that it was too long to keep", async ({
  page,
}) => {
  await open(page, "?view=check");
  await field(page, "Your tour").fill(TABLE);
  const text = solve({ rows: 1080, cols: 1080 })
    .tour.text("plain")
    .replace(" 700000 ", " 7000000 ");
  await Promise.all([
    page.waitForEvent("worker"),
    page
      .locator("[type=file]")
      .setInputFiles({ name: "tour.txt", mimeType: "text/plain", buffer: Buffer.from(text) }),
  ]);
  await expect(heading(page, "Invalid tour, 1080×1080")).toBeVisible();
  await expect(page.getByText(/See line \d+: “.*▸7000000◂/)).toBeVisible();
  await expect(page.getByText(/See line \d+/).locator(".digits")).toHaveCount(0);
  await page.reload();
  await expect(heading(page, "Your text could not be brought back")).toBeVisible();
});

test("a tour is played on from its first flaw, and finished by search @main", async ({ page }) => {
  await open(page, "?view=check");
  await field(page, "Your tour").fill("d4 f5 h6 h5");
  await button(page, "Play on from step 3").click();
  await expect(status(page)).toHaveText("Step 3 of 64 · h6");
  await button(page, "Finish it for me").click();
  await expect(heading(page, /(Closed|Open) tour, 8×8/)).toBeVisible();
  await button(page, "Go back to step 3").click();
  await expect(status(page)).toHaveText("Step 3 of 64 · h6");
  await enter(page, "Step", "40");
  await expect.poll(() => param(page, "step")).toBe("40");
  await page.reload();
  await button(page, "Go back to step 3").click();
  await expect(status(page)).toHaveText("Step 3 of 64 · h6");
});

test("a game is played by click and key, undone, and survives a reload @main", async ({ page }) => {
  await open(page, "?view=play");
  expect((await inkAt(page, await centreOf(page, EIGHT, [1, 2]), 5)).vivid).toBeGreaterThan(0.9);
  await clickSquare(page, EIGHT, [1, 2]);
  await clickSquare(page, EIGHT, [7, 7]);
  await expect(page.getByText("can only move to a marked square")).toBeVisible();
  await field(page, "Show the number of onward moves").check();
  await button(page, "e8 · 3").click();
  await page.getByRole("application").focus();
  for (const key of ["Enter", "ArrowDown", "ArrowDown", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  await expect(status(page)).toHaveText("Step 4 of 64 · f6");
  await button(page, "Undo").click();
  await expect.poll(() => param(page, "step")).toBe("3");
  await page.reload();
  await button(page, "Redo").click();
  await expect(status(page)).toHaveText("Step 4 of 64 · f6");
  await open(page, "?view=play");
  await expect(status(page)).toHaveText("Step 4 of 64 · f6");
  await button(page, "Restart").click();
  await expect(status(page)).toHaveText("Step 1 of 64 · a8");
});

test("while a view is being fetched the present one stays, and a later choice wins", async ({
  page,
}) => {
  await open(page, "?step=5");
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/view-.*js$/, (route) => held.then(() => route.continue()));
  await tab(page, "Play").click();
  await button(page, "Step forward").click();
  await expect(status(page)).toContainText("Step 6 of 64");
  await tab(page, "Check").click();
  release();
  await expect(field(page, "Your tour")).toBeVisible();
  await page.waitForLoadState("networkidle");
  await expect(button(page, "Hint")).toBeHidden();
});

test("following every hint completes a tour", async ({ page }) => {
  await open(page, "?view=play&size=5&moves=t");
  for (let step = 2; step < 25; step++) {
    await expect(status(page)).toContainText(`Step ${step} of`);
    await button(page, "Hint").click();
    await button(page, (await heading(page, /^Try /).textContent()).split(" ")[1]).click();
  }
  await expect(heading(page, "Solved")).toBeVisible();
  await expect(page.locator(".caption")).toContainText("23 hints");
});

test("a lost game is told how far to go back", async ({ page }) => {
  await open(page, "?view=check");
  // Once b3 and c2 are both used, a1 can only be the very next square, and the last.
  await field(page, "Your tour").fill("b3 d4 c2 e3 g4 f2 e4 g3 f5");
  await button(page, "Play on from step 9").click();
  await button(page, "Hint").click();
  await expect(heading(page, "No tour is left from here")).toBeVisible();
  await clickSquare(page, EIGHT, [0, 0]);
  await button(page, "Go back to step 2").click();
  await button(page, "Hint").click();
  await expect(heading(page, /^Try (?!c2)/)).toBeVisible();
});

test("an illegal game in a link, or a board too large, is explained", async ({ page }) => {
  await open(page, "?view=play&moves=aaa");
  await expect(page.getByText(/“moves” could not be read/)).toBeVisible();
  await enter(page, "Rows", "31");
  await expect(page.getByText("boards up to 30×30")).toBeVisible();
});

test("the example does not cost the user their text", async ({ page }) => {
  await open(page, "?view=check");
  await field(page, "Your tour").fill("a1 b3 c5");
  await button(page, "Show an example").click();
  await expect(heading(page, "Closed tour, 6×6")).toBeVisible();
  await button(page, "Bring back the earlier text").click();
  await expect(field(page, "Your tour")).toHaveValue("a1 b3 c5");
  await button(page, "Show an example").click();
  await page.reload();
  await expect(heading(page, "Closed tour, 6×6")).toBeVisible();
  await button(page, "Bring back the earlier text").click();
  await expect(field(page, "Your tour")).toHaveValue("a1 b3 c5");
});

test("a game on one board does not cost the user their game on another", async ({ page }) => {
  await open(page, "?view=play");
  for (const name of ["c7", "e6", "6×6", "Resume your 8×8 game at step 3", "6×6", "b4", "8×8"])
    await button(page, name).click();
  await expect(status(page)).toHaveText("Step 3 of 64 · e6");
});

test("a game that cannot be won says so at once", async ({ page }) => {
  await open(page, "?view=play&size=5&start=0,1");
  await expect(heading(page, "No tour starts on b5")).toBeVisible();
  await button(page, "Start at b4").click();
  await expect(heading(page, "Your move")).toBeVisible();
});

test("on a phone, a verdict is repeated beside the board", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await open(page, "?view=check");
  await field(page, "Your tour").fill("a8 b6 b3");
  const news = () => status(page).evaluate((line) => getComputedStyle(line, "::after").content);
  await expect.poll(news).toContain("Invalid tour, 8×8");
});

test("of several tours the first flawed one is shown, and the others are a press away", async ({
  page,
}) => {
  await open(page, "?view=check");
  const [one, other] = ["1 4 7 10\n12 9 2 5\n3 6 11 8\n", "1 4 7 10\n8 11 2 5\n3 6 9 12\n"];
  await field(page, "Your tour").fill([one, other.replace("9 12", "9 13"), other].join("\n"));
  await expect(heading(page, "2 of 3: Invalid tour, 3×4")).toBeVisible();
  await expect(page.getByText("3 tours, and 1 of them is not whole")).toBeVisible();
  await expect(page.locator(".marked .flaw")).toHaveText("13");
  await button(page, "Next tour").click();
  await expect(heading(page, "3 of 3: Open tour, 3×4")).toBeVisible();
});

test("a tour round holes is named, and read that way until that is undone", async ({ page }) => {
  await open(page, "?view=check");
  await field(page, "Your tour").fill("1 4 7\n6 -- 2\n3 8 5");
  await expect(heading(page, "Partial tour, 3×3")).toBeVisible();
  await button(page, "Read it with holes").click();
  await page.reload();
  await expect(heading(page, "Closed tour, 3×3")).toBeVisible();
  await expect(field(page, "Squares without a step are holes")).toBeChecked();
  await button(page, "Read it without holes").click();
  await expect(heading(page, "Partial tour, 3×3")).toBeVisible();
});

test("a loop that was not joined is drawn, and leads to the join in the lesson", async ({
  page,
}) => {
  const block = solve("6").tour.text("plain").trim().split("\n");
  const zeros = (count) => " 0".repeat(count);
  const rows = block.map((row) => row.replace(/\d+/g, (step) => Number(step) + 72) + zeros(6));
  await open(page, "?view=check");
  await field(page, "Your tour").fill([...Array(6).fill(zeros(12)), ...rows].join("\n"));
  await expect(page.getByText("Steps 73 to 108 form a closed loop of 36 squares")).toBeVisible();
  await expect(status(page)).toHaveText("36 steps, as read");
  const vividAt = async (square) =>
    (await inkAt(page, await centreOf(page, [12, 12], square), 20)).vivid;
  // The number covers the middle of the square, where its two moves meet.
  await expect.poll(() => vividAt([8, 2])).toBeGreaterThan(0.03);
  expect(await vividAt([2, 8])).toBe(0);
  await button(page, "See how loops are joined").click();
  await expect.poll(() => param(page, "view")).toBe("story");
  await expect(status(page)).toContainText("Stage 4 of 6");
});

test("on a board of several levels, a missing join leads to the last one", async ({ page }) => {
  const block = solve("6").tour.text("plain").trim().split("\n");
  const zeros = (count) => " 0".repeat(count);
  const rows = [...block.map((row) => row + zeros(18)), ...Array(18).fill(zeros(24))];
  await open(page, "?view=check");
  await field(page, "Your tour").fill(rows.join("\n"));
  await button(page, "See how loops are joined").click();
  await expect(status(page)).toHaveText("Stage 13 of 15");
  await expect(page.locator(".caption")).toContainText("remove AB, CD, EF, GH");
});

test("a size that was typed at prompts decides, and the other reading is a press away", async ({
  page,
}) => {
  await open(page, "?view=check");
  await field(page, "Your tour").fill("Rows: 5\nColumns: 5\n(0,0) (1,2) (2,4) (3,6) (5,5) (4,3)");
  await expect(heading(page, "Invalid tour, 5×5")).toBeVisible();
  await expect(page.locator("mark.flaw")).toContainText("3,6");
  await button(page, "Read it that way").click();
  await expect(heading(page, "Partial tour, 6×7")).toBeVisible();
});
