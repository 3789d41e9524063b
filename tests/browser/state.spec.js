// What a field shows is the state: nothing lives on unseen, and no error outlives its cause.

import {
  button,
  centreOf,
  chooseShape,
  enter,
  expect,
  field,
  heading,
  inPlayMenu,
  open,
  PHONE,
  param,
  picture,
  playMenu,
  status,
  tab,
  test,
  touch,
  unfold,
} from "./page.js";

test.use(PHONE);

test("a height that is refused is not used for the next shape", async ({ page }) => {
  await open(page, "?step=1");
  await chooseShape(page, "Ring shape");
  await expect(field(page, "Rows")).toHaveValue("40");
  await enter(page, "Height", "2");
  await expect(page.getByText("At a height of 2 it is too thin")).toBeInViewport();
  await expect(field(page, "Height")).toHaveValue("40");
  const ring = await param(page, "holes");
  await button(page, "Star shape").tap();
  await expect.poll(() => param(page, "holes")).not.toBe(ring);
  await expect(field(page, "Rows")).toHaveValue("40");
  await expect(page.getByText("too thin")).toBeHidden();
});

test("an earlier symmetry does not hide the tour that is drawn", async ({ page }) => {
  await open(page, "?size=10&symmetry=quarter&view=draw");
  await touch(page, [
    [await centreOf(page, [10, 10], [4, 4])],
    [await centreOf(page, [10, 10], [4, 5])],
  ]);
  await button(page, "Done").tap();
  await expect(heading(page, "A closed tour in 98 moves")).toBeVisible();
});

test("a symmetry is off, in sight, only while the board cannot have it", async ({ page }) => {
  const said = page.getByRole("alert").filter({ hasText: "Symmetry is off here" });
  const symmetric = page.getByText("turned by 90°");
  await open(page, "?size=10&symmetry=quarter");
  await enter(page, "Rows", "14");
  await expect(said).toBeInViewport({ ratio: 1 });
  await enter(page, "Columns", "14");
  await expect(symmetric).toBeVisible();
  await expect(said).toBeHidden();

  await tab(page, "Play").tap();
  await button(page, "5×5").tap();
  await button(page, "8×8").tap();
  await expect(status(page)).toContainText("of 64");
  await expect(said).toBeHidden();
  await tab(page, "Tour").tap();
  await expect(said).toContainText("no quarter-turn tour");
  await button(page, "6×6").tap();
  await expect(symmetric).toBeVisible();

  await button(page, "8×8").tap();
  await button(page, "Dismiss").tap();
  await button(page, "6×6").tap();
  await expect(heading(page, "A closed tour in 36 moves")).toBeVisible();
  await expect(symmetric).toBeHidden();
});

test("open tours that are counted are not asked for elsewhere", async ({ page }) => {
  await open(page, "?size=5x6&step=1");
  await button(page, "How many?").tap();
  await field(page, "Open tours too").check();
  await expect(page).toHaveURL(/open=1/);
  await tab(page, "Play").tap();
  await expect(page).toHaveURL(/view=play(?!.*open)/);
  await tab(page, "Tour").tap();
  await expect(field(page, "Open tours too")).toBeChecked();
  await tab(page, "Tour").click();
  await chooseShape(page, "Draw holes");
  await expect(field(page, "Accept an open tour")).not.toBeChecked();
});

test("a view with a board of its own opens whole after any other", async ({ page }) => {
  await open(page, "?view=gallery");
  const whole = await picture(page);
  await open(page, "?size=6&step=1");
  await chooseShape(page, "Famous tours");
  await expect(heading(page, /Euler/)).toBeVisible();
  expect((await picture(page)) === whole).toBe(true);
});

test("an error goes when the board changes, by a tap or by Back", async ({ page }) => {
  await open(page, "?size=30&step=1");
  await enter(page, "Go to square", "50,50");
  await expect(page.getByText("off the board")).toBeVisible();
  await button(page, "100×100").tap();
  await expect(await inPlayMenu(page, "Go to square")).toHaveValue("");
  await expect(page.getByText("off the board")).toBeHidden();

  await enter(page, "Start square", "1,1");
  await enter(page, "Rows", "0");
  await expect(page.getByText("not “0”")).toBeVisible();
  await page.goBack();
  await expect(field(page, "Rows")).toHaveValue("100");
  await expect(page.getByText("not “0”")).toBeHidden();
});

test("a reload keeps the speed, Loop and a shape's text", async ({ page }) => {
  await open(page, "?step=1");
  await enter(page, "Shape from text", "K");
  await expect(field(page, "Rows")).toHaveValue("40");
  await (await inPlayMenu(page, "Speed")).fill("0");
  await field(page, "Loop").check();
  await expect.poll(() => page.evaluate(() => history.state.choices.loop)).toBe(true);
  await page.reload();
  await expect(playMenu(page)).toHaveText("1 move/s");
  await expect(await inPlayMenu(page, "Loop")).toBeChecked();
  await page.keyboard.press("Escape");
  await unfold(page, "Shapes and patterns");
  await expect(field(page, "Shape from text")).toHaveValue("K");
});

test("Another tour is a different one, or says that there is no other", async ({ page }) => {
  await open(page, "?size=3x4&step=12");
  for (let presses = 0; presses < 6; presses++) {
    const before = await picture(page);
    await button(page, "Another tour").click();
    await expect.poll(async () => (await picture(page)) === before).toBe(false);
  }
  await open(page, "?size=3&holes=bQA&step=1");
  await button(page, "Another tour").tap();
  await expect(page.getByText("There is no other")).toBeInViewport();
  await expect(button(page, "Another tour")).toBeDisabled();
});

test("a start that has no tour leads to one that has", async ({ page }) => {
  await open(page, "?view=draw&holes=bAAQDAAEEgFA&open=1");
  await expect(heading(page, "No tour starts on a8")).toBeInViewport();
  await button(page, "Start at h1").tap();
  await expect(status(page)).toHaveText("Open tour · 56 squares");
});
