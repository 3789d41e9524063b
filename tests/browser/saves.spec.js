import { solve } from "../../lib/index.js";
import { encodeMoves } from "../../www/state/link.js";
import { button, expect, field, heading, open, status, tab, test, unfold } from "./page.js";

const TOUR = [...solve("6x6").tour];
const nameOf = ({ row, col }) => "abcdef"[col] + (6 - row);

async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

const store = (page, games) =>
  page.evaluate(
    (games) => localStorage.setItem("knights-tour", JSON.stringify({ games, version: 1 })),
    games,
  );
const stored = (page) => page.evaluate(() => JSON.parse(localStorage["knights-tour"]).games);
const FINISHED = `?size=6x6&start=0,0&view=play&moves=${encodeMoves(TOUR)}`;

test("a tour made by hand outlives Restart and the solver's tour @main", async ({ page }) => {
  await open(page, "?view=play&size=6");
  await press(page, ...TOUR.slice(1).map(nameOf), "Restart", "Finish it for me");
  await expect(button(page, "Go back to step 1")).toBeVisible();
  await open(page, "?view=play&size=6");
  await press(page, "Resume your 6×6 game at step 36");
  await expect(page).toHaveURL(new RegExp(`moves=${encodeMoves(TOUR)}&step=36`));
  await expect(
    button(page, "Resume your 6×6 game at step 36, finished by the solver"),
  ).toBeVisible();
});

test("a finished tour is kept, however few of its moves are replaced", async ({ page }) => {
  await open(page, "");
  await store(page, [FINISHED]);
  await open(page, "?view=play&size=6");
  await press(page, "Undo", "Finish it for me");
  await expect(button(page, "Resume your 6×6 game at step 36")).toBeVisible();
  expect(await stored(page)).toContain(FINISHED);
});

test("moves made by hand after the solver's are kept too", async ({ page }) => {
  await open(page, `${FINISHED}&own=2&step=10`);
  await press(page, ...TOUR.slice(10, 20).map(nameOf), "Restart", "Finish it for me");
  await expect(page.getByRole("button", { name: /6×6 game at step 20$/ })).toBeVisible();
});

test("making the move that was undone keeps the rest to redo", async ({ page }) => {
  await open(page, "?view=play");
  await press(page, "b6", "a4", "b2", "Restart", "b6", "Redo", "Redo");
  await expect(status(page)).toHaveText("Step 4 of 64 · b2");
});

test("one's own game is offered before any number of friends', and all are listed", async ({
  page,
}) => {
  await open(page, "?view=play");
  await press(page, "c7", "e6");
  for (const [moves, next] of [
    ["x", "a4"],
    ["xx", "d2"],
    ["xt", "f4"],
    ["xj", "f8"],
  ]) {
    await open(page, `?view=play&moves=${moves}`);
    await press(page, next);
  }
  await expect(page.getByRole("button", { name: /^Resume/ }).first()).toHaveText(
    "Resume your 8×8 game at step 3",
  );
  await unfold(page, "Other saved games (4)");
  await expect(page.getByRole("group").getByRole("button", { name: /^Resume/ })).toHaveCount(4);
});

test("when storage is full, shared games go first and tours made by hand last", async ({
  page,
}) => {
  const games = (count, more) =>
    Array.from(
      { length: count },
      (_, i) =>
        `?size=${7 + (i % 20)}x${9 + Math.floor(i / 20)}&start=0,0&view=play&moves=t${more}`,
    );
  await open(page, "");
  const [shared, own] = [games(1, "&linked=1"), games(98, "")];
  await store(page, [...shared, ...own, FINISHED]);
  for (const size of [8, 7]) {
    await open(page, `?view=play&size=${size}`);
    await press(page, `c${size - 1}`);
  }
  expect((await stored(page)).slice(2)).toEqual([...own.slice(0, -1), FINISHED]);
});

for (const [how, play] of Object.entries({
  async "played on from Check"(page) {
    await open(page, "?view=check");
    await field(page, "Your tour").fill("a8 c7 e6 h8");
    await press(page, "Play on from step 3", "g5");
  },
  async "begun afresh from a friend's link"(page) {
    await open(page, "?view=play&moves=xx");
    await press(page, "Restart", "c7", "e6", "g5");
  },
  async "opened from a link to its earlier self"(page) {
    await open(page, "?view=play");
    await press(page, "c7", "e6", "d4", "b3");
    await open(page, "?view=play&moves=tt");
    await press(page, "g5");
  },
  async "come back to through the history"(page) {
    await open(page, "?view=play");
    await press(page, "c7", "e6");
    await tab(page, "Tour").click();
    await tab(page, "Play").click();
    await press(page, "Undo", "b5");
    await page.evaluate(() => history.go(-2));
    await press(page, "g5");
  },
})) {
  test(`a game ${how} is the player's own`, async ({ page }) => {
    await play(page);
    await expect(status(page)).toHaveText("Step 4 of 64 · g5");
    await open(page, "?view=play&size=6");
    await expect(button(page, "Resume your 8×8 game at step 4")).toBeVisible();
  });
}

test("a friend's game is still theirs after a reload", async ({ page }) => {
  await open(page, "?view=play&moves=tt");
  await page.reload();
  await press(page, "g5", "6×6");
  await expect(button(page, "Resume the shared 8×8 game at step 4")).toBeVisible();
});

test("games as each release stored them open whole, and stay when another is saved", async ({
  page,
}) => {
  const released = [
    "?size=8x8&start=0,0&view=play&moves=tt&step=2&camera=4,4,6&hide=path&lang=en",
    `${FINISHED}&own=3&undone=6`,
    "?size=5x5&start=0,0&view=play&moves=xj&undone=1&linked=1",
  ];
  await open(page, "");
  await store(page, released);
  await open(page, "?view=play&size=7");
  await press(page, "c6");
  expect((await stored(page)).slice(1)).toEqual(released);
  await open(page, "?view=play");
  await expect(status(page)).toHaveText("Step 3 of 64 · e6");
  await open(page, "?view=play&size=6");
  await expect(status(page)).toHaveText(`Step 30 of 36 · ${nameOf(TOUR[29])}`);
  await expect(button(page, "Go back to step 3")).toBeVisible();
  await open(page, "?view=play&size=9");
  await unfold(page, "Other saved games");
  await press(page, "Resume the shared 5×5 game at step 2", "Redo");
  await expect(status(page)).toHaveText("Step 3 of 25 · d4");
  await expect(heading(page, "Your move")).toBeVisible();
});

test.describe("a game's time and hints", () => {
  const names = TOUR.map(nameOf);
  const upTo = (step) => `?size=6x6&start=0,0&view=play&moves=${encodeMoves(TOUR.slice(0, step))}`;
  const effort = (page) => page.getByText(/^Time /);

  test("outlive a reload, and stay as they were when it was finished", async ({ page }) => {
    await open(page, "");
    await store(page, [`${upTo(33)}&seconds=3000&hints=2`]);
    await open(page, "?view=play&size=6");
    await press(page, names[33], "Hint");
    await expect(page).toHaveURL(/step=34/);
    await page.reload();
    await press(page, ...names.slice(34));
    await expect(effort(page)).toHaveText(/^Time 5\d:\d\d · 3 hints/);
    const finished = await stored(page);
    expect(finished).toHaveLength(1);

    await open(page, "?view=play&size=6");
    await expect(effort(page)).toHaveText(/^Time 5\d:\d\d · 3 hints/);
    await press(page, "Restart", "Hint", names[1], "Undo", names[35]);
    const [again, ...kept] = await stored(page);
    expect(again).toMatch(/&seconds=\d{1,3}&hints=0$/);
    expect(kept).toEqual(finished);
  });

  test("hold for an earlier position of it, and a hint counts once", async ({ page }) => {
    await open(page, "");
    await store(page, [`${upTo(35)}&seconds=3000&hints=2`]);
    await open(page, upTo(33));
    await press(page, "Hint");
    await expect(heading(page, "Try")).toBeVisible();
    await button(page, "Hint").press("Enter");
    await press(page, ...names.slice(33));
    await expect(effort(page)).toHaveText(/^Time 5\d:\d\d · 3 hints/);
    expect(await stored(page)).toHaveLength(1);
  });

  test("count the solver's moves that the player carries on from", async ({ page }) => {
    await open(page, `${FINISHED}&own=30&step=35`);
    await press(page, names[35]);
    await expect(effort(page)).toContainText("5 hints");
  });
});
