// Puzzles, played as a person would.

import {
  board,
  button,
  centreOf,
  clickSquare,
  downloaded,
  expect,
  exportKind,
  field,
  heading,
  keepStill,
  open,
  openMenu,
  PHONE,
  param,
  recordStatus,
  status,
  tab,
  test,
  touch,
  unfold,
} from "./page.js";

/** Its answer is 1 4 7 10, 12 9 2 5, 3 6 11 8. */
const SMALL = "?view=puzzle&given=1.0.0.10_12.0.0.0_0.0.0.0&level=easy";
const SIZE = [3, 4];
const UP_FROM_TWO = [
  [1, 2],
  [2, 0],
  [0, 1],
  [1, 3],
  [2, 1],
  [0, 2],
  [2, 3],
  [1, 1],
  [2, 2],
];
const caption = (page) => page.locator(".caption");

async function write(page, ...squares) {
  for (const square of squares) await clickSquare(page, SIZE, square);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a puzzle is solved by taps, the knight runs it, and the next is larger @main", async ({
    page,
    browserName,
  }) => {
    await open(page, SMALL);
    await expect(caption(page)).toContainText("two squares one way and one across");
    await expect(button(page, "Hint")).toBeInViewport({ ratio: 1 });
    await button(page, "2").click();
    await page.evaluate(() => scrollTo(0, 0));
    for (const square of UP_FROM_TWO) {
      if (browserName === "chromium") await touch(page, [[await centreOf(page, SIZE, square)]]);
      else await write(page, square);
    }
    await expect(caption(page)).toHaveText(/^Solved · Time 0:\d\d · no hints · 1 day in a row$/);
    await expect(status(page)).toContainText("Step 12 of 12");
    await button(page, "Next puzzle").click();
    await expect(status(page)).toContainText("Easy 4×5");
    await button(page, "Today’s puzzle").click();
    await expect(caption(page)).toBeInViewport({ ratio: 1 });
  });
});

test("a first visit begins with the smallest, and a released link stays free play", async ({
  page,
}) => {
  await open(page, "?view=play");
  await expect(heading(page, "Your move")).toBeVisible();
  await page.getByRole("radio", { name: "Puzzles" }).check();
  await expect(status(page)).toContainText("Easy 3×4");
  await button(page, "Today’s puzzle").click();
  await expect.poll(() => param(page, "day")).toMatch(/^\d{4}-/);
  await expect(status(page)).toContainText(await param(page, "day"));
  await field(page, "Size").selectOption("10×10");
  await page.getByRole("radio", { name: "Hard" }).check();
  await button(page, "New puzzle").click();
  await expect(status(page)).toContainText("Hard 10×10 ·");
});

test("a broken rule shows at once, and a wrong number only when asked", async ({ page }) => {
  await open(page, SMALL);
  await button(page, "2").click();
  await write(page, [0, 1]);
  await expect(caption(page)).toHaveText("2 cannot be on b3: that is not a knight’s move from 1.");
  await write(page, [2, 1]);
  await expect(status(page)).toContainText("8 to go");
  await expect(caption(page)).not.toContainText("wrong");
  await button(page, "Check").click();
  await expect(caption(page)).toHaveText("The red 2 is wrong.");
  for (const [name, left] of [
    ["Erase", 9],
    ["Undo", 8],
    ["Redo", 9],
  ]) {
    await button(page, name).click();
    await expect(status(page)).toContainText(`${left} to go`);
  }
});

test("a hint says where to look, then why, and is counted once", async ({ page }) => {
  await keepStill(page);
  await open(page, SMALL);
  await button(page, "2").click();
  await button(page, "Hint").click();
  await expect(caption(page)).toHaveText("Look at 10 and 12. Where can 11 go?");
  await expect(button(page, "11")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Tell me").click();
  await expect(caption(page)).toHaveText(
    "Only c1 is free and a move from both 10 and 12, so it is 11.",
  );
  await write(page, [2, 2]);
  await button(page, "2").click();
  await write(page, ...UP_FROM_TWO.slice(0, -1));
  await expect(caption(page)).toContainText("1 hint ·");
});

test("it can be played by keyboard alone", async ({ page }) => {
  await open(page, SMALL);
  await board(page).focus();
  for (const key of ["2", "Enter", "ArrowDown", "ArrowRight", "ArrowRight", "Enter"]) {
    await page.keyboard.press(key);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await expect(page.locator(".announcer")).toHaveText("c2 · 2");
  await page.keyboard.press("Delete");
  await expect(status(page)).toContainText("9 to go");
  await page.keyboard.press("Control+z");
  await expect(status(page)).toContainText("8 to go");
});

test("progress survives a reload, a second tab and a friend's link", async ({ page, context }) => {
  await open(page, "?view=play&size=6&moves=t");
  await button(page, "Undo").click();
  const games = () => page.evaluate(() => JSON.parse(localStorage.getItem("knights-tour"))?.games);
  await button(page, "c5").click();
  const before = await games();
  await open(page, SMALL);
  await button(page, "2").click();
  await write(page, [1, 2], [2, 0]);
  await page.reload();
  await expect(status(page)).toContainText("7 to go");
  const other = await context.newPage();
  await open(other, SMALL);
  await write(other, [0, 1]);
  await expect(status(other)).toContainText("6 to go");
  await other.close();
  await expect(status(page)).toContainText("6 to go");
  await open(page, "?view=puzzle&given=1.0.0_0.x.0_0.0.0");
  await expect(page.getByText("Several tours pass through the given steps.")).toBeVisible();
  await open(page, SMALL);
  await expect(status(page)).toContainText("6 to go");
  expect(await games()).toEqual(before);
});

test("a table of given steps in Check is solved or played, or said to have no answer", async ({
  page,
}) => {
  await open(page, "?view=check");
  await field(page, "Your tour").fill("1 . . . .\n. 19 . 25 .\n. . . . .\n. . . . .\n. . . . .");
  await expect(heading(page, "Puzzle, 5×5")).toBeVisible();
  await button(page, "Solve it").click();
  await expect(caption(page)).toHaveText("Exactly one tour passes through the given steps.");
  await expect(status(page)).toContainText("of 25");
  await tab(page, "Check").click();
  await field(page, "Your tour").fill("1 . . 2\n. . . .\n. . . 9");
  await button(page, "Play the puzzle").click();
  await expect(caption(page)).toContainText("1 and 2 are too far apart");
  await open(page, `?view=puzzle&given=1${".0".repeat(41)}${`_0${".0".repeat(41)}`.repeat(2)}`);
  await expect(status(page)).toContainText("125 to go");
  await open(page, "?view=puzzle&given=1.1.0");
  await expect(page.getByText("The number 1 is given twice.")).toBeVisible();
});

for (const [count, paper, box] of [
  [1, "a4", "594"],
  [4, "letter", "612"],
  [6, "a4", "594"],
]) {
  test(`a worksheet of ${count} on ${paper} is one page, and its answers another`, async ({
    page,
  }) => {
    await open(page, SMALL);
    await unfold(page, "Worksheet");
    await field(page, "Puzzles on the page").selectOption(String(count));
    await field(page, "Paper").selectOption(paper);
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
    expect(pdf.match(/(?<=\/MediaBox \[0 0 )\d+/g)).toEqual([box, box]);
    const [sheet, answers] = await page.evaluate(() => {
      dispatchEvent(new Event("beforeprint"));
      const texts = (part) => [...part.querySelectorAll("text")].map((it) => it.textContent);
      return [...document.querySelectorAll(".worksheet .page")].map(texts);
    });
    expect(sheet).toContain("Name");
    expect(answers.filter((text) => /^\d+$/.test(text))).toHaveLength(12 * count);
  });
}

/** The boards of the worksheet and then of its answers, each with its label, the places of its numbers and its count of holes. */
const printedBoards = (page) =>
  page.evaluate(() => {
    dispatchEvent(new Event("beforeprint"));
    return [...document.querySelectorAll(".worksheet .page > g")].map((board) => {
      const [label, ...numbers] = board.querySelectorAll("text");
      const corner = board.querySelector("rect");
      const place = (number) =>
        ["x", "y"].map((axis) => Math.round(number.getAttribute(axis) - corner.getAttribute(axis)));
      const holes = board.querySelectorAll("rect[fill='#444']").length;
      return { label: label.textContent, places: String(numbers.map(place)), holes };
    });
  });

test("a worksheet shows holes, repeats no puzzle, and says when there is not one answer", async ({
  page,
}) => {
  await open(page, "?view=puzzle&given=1.0.0_0.x.0_0.0.0");
  await expect(page.getByText("Several tours pass")).toBeVisible();
  await unfold(page, "Worksheet");
  await field(page, "Puzzles on the page").selectOption("6");
  const boards = await printedBoards(page);
  expect(boards.map(({ holes }) => holes)).toEqual(Array(12).fill(1));
  await expect(page.locator(".worksheet")).toContainText("jump over the black squares");
  expect(boards[6].label).toBe("1. Puzzle, 3×3: one of several");
  expect(new Set(boards.slice(6).map(({ places }) => places)).size).toBe(6);
});

test("a puzzle is exported as its table, and each Print prints what it is beside", async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.print = () => dispatchEvent(new Event("beforeprint"));
  });
  await openMenu(page, SMALL);
  await button(page, "Print").click();
  await expect(page.locator(".print canvas")).toBeAttached();
  await unfold(page, "Worksheet");
  // The browser's own Print gives the worksheet, whatever was printed before.
  expect(await printedBoards(page)).toHaveLength(2);
  await button(page, "Print").click();
  await expect(page.locator(".print canvas")).toBeAttached();
  await button(page, "Print the worksheet").click();
  await expect(page.locator(".print .worksheet")).toBeAttached();
  await exportKind(page, "Data").check();
  expect(String((await downloaded(page)).bytes)).toBe(" 1  .  . 10\n12  .  .  .\n .  .  .  .\n");
});

test("free play offers sizes that can be played, and ends as an event", async ({ page }) => {
  await open(page, "?view=play&size=8&start=0,1");
  await expect(button(page, "100×100")).toBeHidden();
  await button(page, "5×5").click();
  await expect(field(page, "Start square")).toHaveValue("a5");
  await button(page, "3×4").click();
  await write(page, ...UP_FROM_TWO.slice(0, -1), [0, 3], [2, 2]);
  await expect(status(page)).toContainText("Step 11 of 12");
  const said = await recordStatus(page);
  await write(page, [1, 0]);
  await expect(caption(page)).toContainText("Solved · Time");
  // The knight runs the tour again.
  await expect.poll(said).toContainEqual(expect.stringMatching(/^Step \d of 12/));
  await button(page, "Next: 5×5").click();
  await expect(status(page)).toContainText("Step 1 of 25");
});
