import {
  board,
  button,
  centreOf,
  counter,
  drawn,
  enter,
  expect,
  field,
  HOME,
  heading,
  inkAt,
  keepStill,
  open,
  param,
  picture,
  settled,
  status,
  test,
  violations,
} from "./page.js";

const program = (page) => page.getByRole("region", { name: "The program" });
const lit = (page) => program(page).locator("code [aria-current]");
const calls = (page) => page.getByRole("list", { name: "Call stack" }).getByRole("listitem");
const moves = (page) => page.getByRole("list", { name: "The eight moves" }).getByRole("listitem");
const unfold = (page, title) => page.getByText(title, { exact: true }).click();
const row = (page, name) => page.getByRole("row").filter({ has: button(page, name) });
const BOUNDS = "Why check the bounds in nearStart?";
const FOLDS = ["The search tree", "Cures: reorder and prune", BOUNDS];

/** By placement two lines are lit, and they stay so until the next frame. */
async function byLine(page) {
  await field(page, "By line").check();
  await drawn(page);
}

test.beforeEach(({ page }) => keepStill(page));

test("the program is stepped line by line, both ways, and a link holds the line @main", async ({
  page,
}) => {
  await open(page, "?method=backtrack&placement=1");
  await byLine(page);
  const lines = [
    ["board[r][c] = step;", "writes step 2 on (2,1)"],
    ["step == R * C && nearStart", "not full yet"],
    ["board[nr][nc] == 0", "i = 0: move 1 leads to (0,0), which is taken by step 1"],
    ["board[nr][nc] == 0", "i = 1: move 2 leads to (1,-1), which is off the board"],
    ["board[nr][nc] == 0", "i = 2: move 3"],
    ["board[nr][nc] == 0", "i = 3: move 4 leads to (4,0), which is free"],
    ["2. Go deeper", "waits for tour(4, 0, 3)"],
    ["board[r][c] = step;", "writes step 3 on (4,0)"],
  ];
  for (const [way, list] of [
    ["Step forward", lines],
    ["Step back", lines.toReversed()],
  ]) {
    for (const [i, [code, words]] of list.entries()) {
      if (i > 0) await button(page, way).click();
      await expect(lit(page)).toContainText(code);
      await expect(program(page)).toContainText(words);
    }
  }
  for (let i = 0; i < 3; i++) await button(page, "Step forward").click();
  await expect.poll(() => param(page, "line")).toBe("4");
  await page.goto(page.url());
  await expect(program(page)).toContainText(lines[3][1]);
  await expect(calls(page)).toHaveText(["tour(2, 1, 2) i=1 move 2", "tour(0, 0, 1) i=6 move 7"]);
  for (const [i, name] of ["1: taken", "2: off the board", "3: off the board", "4: free"].entries())
    await expect(moves(page).nth(i)).toHaveAccessibleName(name);
});

test("a dead end lights the third case, and its call stays until it has returned", async ({
  page,
}) => {
  await open(page, "?size=3x10&method=backtrack");
  while ((await counter(page, "Backtracks").textContent()) === "0") {
    await button(page, "Step forward").click();
    await settled(page);
  }
  const depth = Number(await counter(page, "Depth").textContent());
  await byLine(page);
  await expect(lit(page)).toContainText("3. Dead end");
  await expect(calls(page)).toHaveCount(depth + 1);
  await button(page, "Step forward").click();
  await expect(lit(page)).toContainText("return false");
  await button(page, "Step forward").click();
  await expect(calls(page)).toHaveCount(depth);
});

test("the stack names each move in any order, and the first case suits the question", async ({
  page,
}) => {
  await open(page, "?method=backtrack&order=78651234&placement=1");
  await expect(calls(page).last()).toHaveText("tour(0, 0, 1) i=0 move 7");
  await expect(program(page)).toContainText("a move from start");
  for (const question of ["open=1", "end=0,1"]) {
    await open(page, `?method=backtrack&${question}`);
    await expect(program(page)).toContainText("1. Full: a tour");
  }
});

test("the outermost call clears the start", async ({ page }) => {
  await open(page, "?size=4&open=1&method=backtrack&line=1");
  await button(page, "Full speed").click();
  await expect(program(page)).toContainText("The first call returns false");
  await button(page, "Step back").click();
  await expect(program(page)).toContainText("no move from (0,0) leads to a tour, so it is cleared");
  await expect(calls(page)).toHaveText(["tour(0, 0, 1)"]);
});

test("the time goes back with the other counters", async ({ page }) => {
  const milliseconds = async () => {
    const [amount, unit] = (await counter(page, "Time").textContent()).split(" ");
    return amount * (unit === "s" ? 1000 : 1);
  };
  await open(page, "?method=backtrack&placement=10000000");
  await expect(status(page)).toContainText("Stopped");
  const far = await milliseconds();
  await enter(page, "Placement", "1000000");
  await expect(counter(page, "Placements")).toHaveText("1000000");
  expect((await milliseconds()) / far).toBeCloseTo(0.1, 1);
  await button(page, "First step").click();
  await expect(counter(page, "Time")).toHaveText("< 0.1 ms");
});

test("a bad order in a link is reported beside the board", async ({ page }) => {
  await open(page, "?method=backtrack&order=1123");
  await expect(page.getByText(/In the link: An order is the digits 1 to 8/)).toBeInViewport();
});

test("in play, no frame says that a stranded path can still make a tour", async ({ page }) => {
  await open(page, "?size=100&method=warnsdorff&placement=9000");
  await expect(status(page)).toContainText("Stopped");
  await button(page, "Play").click();
  await drawn(page);
  const seen = await page.evaluate(async () => {
    const seen = { stranded: 0, contradicted: 0 };
    while (seen.stranded < 40 && document.querySelector(".steady:not([hidden])")) {
      await new Promise(requestAnimationFrame);
      const cards = [...document.querySelectorAll(".steady:not([hidden])")];
      const says = (words) => cards.some((card) => card.textContent.includes(words));
      if (!says("is stranded")) continue;
      seen.stranded++;
      if (says("It can still make a tour")) seen.contradicted++;
    }
    return seen;
  });
  expect(seen.stranded).toBeGreaterThan(0);
  expect(seen.contradicted).toBe(0);
});

test("any placement is gone to, forwards or back, and shows what its link shows", async ({
  page,
}) => {
  await open(page, "?method=backtrack&placement=1234567");
  await expect(page.getByText(/That is an estimate/)).toBeVisible();
  const linked = await picture(page);
  await enter(page, "Placement", "20,000,000");
  await expect(counter(page, "Placements")).toHaveText("20000000");
  await enter(page, "Placement", "1234567");
  await expect.poll(() => param(page, "placement")).toBe("1234567");
  expect((await picture(page)) === linked).toBe(true);
  await button(page, "Step back").click();
  await expect(counter(page, "Placements")).toHaveText("1234566");
  await enter(page, "Placement", "x");
  await expect(page.getByText("A placement is a whole number")).toBeVisible();
  await button(page, "First step").click();
  await expect(status(page)).toHaveText("Ready to search · depth 1 of 64");
});

test("the way to a far placement can be stopped", async ({ page }) => {
  await open(page, "?method=backtrack&placement=900000000000");
  await expect(status(page)).toHaveText("Going to placement 900000000000…");
  await button(page, "Stop").click();
  await expect(status(page)).toContainText("Stopped");
});

test("the chessboard is lost at step 10, and the tree shows that it is never revisited @main", async ({
  page,
}) => {
  await open(page, "?method=backtrack&placement=8");
  await expect(heading(page, "It can still make a tour")).toBeVisible();
  await button(page, "Step forward").click();
  await expect(heading(page, "Lost at step 10")).toBeVisible();
  await expect(page.getByText("Steps 2 and 10 take both neighbours of the start")).toBeVisible();
  await expect(page.getByText(/about 10¹⁷ placements, or .* years .* an estimate/)).toBeVisible();
  expect((await inkAt(page, await centreOf(page, [8, 8], [2, 1]), 34)).red).toBeGreaterThan(0.01);
  await enter(page, "Placement", "1000000");
  await unfold(page, "The search tree");
  await expect(page.getByRole("img", { name: /steps 1 to 3\d .* never been taken/ })).toBeVisible();
  await expect(page.getByRole("row").nth(10).getByRole("cell")).toHaveText([
    "10",
    "(1,2)",
    /^1 of \d$/,
    "999991",
  ]);
});

test("a search that gave up long after it was lost does not advise going on", async ({ page }) => {
  await open(page, "?method=backtrack&budget=5000&placement=5000");
  await expect(page.getByText("Going on will not help")).toBeVisible();
  await button(page, "Try the cures").click();
  await expect(field(page, "Prune")).toBeVisible();
});

test("the cures change the program and the link, and their counts are compared", async ({
  page,
}) => {
  await open(page, "?method=backtrack&open=1");
  await unfold(page, FOLDS[1]);
  await enter(page, "Order of the moves", "1234");
  await expect(page.getByText("An order is the digits 1 to 8")).toBeVisible();
  await enter(page, "Order of the moves", "78651234");
  await expect(field(page, "Order of the moves")).toBeFocused();
  await expect(program(page)).toContainText("dr[] = {2, 1, -1, -2, -2, -1, 1, 2}");
  await expect(row(page, "78651234")).toContainText("8250732");
  await button(page, "Full speed").click();
  await expect(heading(page, "Tour found")).toBeVisible();
  await expect(counter(page, "Placements")).toHaveText("8250732");
  await field(page, "Prune").check();
  await expect(program(page)).toContainText("isStuck(step)");
  await expect(page).toHaveURL(/order=78651234&prune=1/);
  await button(page, "Full speed").click();
  await expect(heading(page, "Tour found")).toBeVisible();
  const pruned = await counter(page, "Placements").textContent();
  expect(Number(pruned)).toBeLessThan(1e6);
  await expect(row(page, "78651234, pruned")).toContainText(pruned);
});

test("without the bounds check, narrow rows give a false tour and wide ones the true one", async ({
  page,
}) => {
  await open(page, "?method=backtrack");
  await unfold(page, BOUNDS);
  await button(page, "Rows 7 wide").click();
  await expect(heading(page, "A false tour")).toBeVisible();
  await expect(page.getByText("After 42556 placements it ends on (1,0)")).toBeVisible();
  await expect(program(page)).toContainText("int board[100][7];");
  await expect(page.getByRole("row", { name: /board\[2\]\[-2\]/ })).toContainText(
    "board[1][5], which holds 1",
  );
  await expect(page.getByText("which holds 1")).toBeInViewport();
  await expect(heading(page, "A false tour")).toBeInViewport();
  await expect(page.getByRole("row", { name: /board\[-1\]\[1\]/ })).toContainText("memory before");
  await enter(page, "Width of the array’s rows", "5");
  await expect(page.getByText("from 6 to 100")).toBeVisible();
  await enter(page, "Width of the array’s rows", "100");
  await expect(page.getByRole("row", { name: /board\[2\]\[-2\]/ })).toContainText("an unused 0");
  await expect(page).toHaveURL(/array=100&placement=42556/);
  await button(page, "Rows 100 wide").click();
  await expect(heading(page, "Tour found")).toBeVisible();
  await expect(counter(page, "Placements")).toHaveText("684876");
});

test("a line or a width that cannot be used is reported", async ({ page }) => {
  for (const [name, value] of [
    ["line", "x"],
    ["array", "7"],
  ]) {
    await open(page, `?method=backtrack&${name}=${value}`);
    await expect(page.getByText(`The link’s “${name}” could not be read`)).toBeVisible();
  }
});

test("from the tour there is a way back into the search, and to its last line", async ({
  page,
}) => {
  await open(page, "?size=6&start=0,2&method=backtrack&step=36");
  await button(page, "Back to the search").click();
  await expect(counter(page, "Placements")).toHaveText("33215");
  await byLine(page);
  await button(page, "Full speed").click();
  await expect(lit(page)).toContainText("1. Full");
  await button(page, "Play the tour").click();
  await expect(status(page)).toHaveText(HOME);
});

test("Warnsdorff's rule shows the way home in its count, and says why it backs up", async ({
  page,
}) => {
  const panel = page.getByRole("complementary", { name: "Settings" });
  await open(page, "?method=warnsdorff");
  await expect(panel.getByText("5 moves to free squares, but counts 5 + 1 = 6")).toBeVisible();
  await field(page, "Accept an open tour").check();
  await expect(panel.getByText("Its count of 5 is the lowest")).toBeVisible();
  await open(page, "?size=3x12&method=warnsdorff");
  while (await heading(page, "It backs up").isHidden()) {
    await button(page, "Step forward").click();
    await settled(page);
  }
  await expect(panel.getByText(/is stranded: it has|start has no free neighbour/)).toBeVisible();
});

test("at 1280×720 the whole program stands beside a board that is larger", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, "?method=backtrack&placement=99");
  for (const text of ["const int R", "3. Dead end", "Call stack"])
    await expect(program(page).getByText(text)).toBeInViewport({ ratio: 0.9 });
  const [{ cell }, beside] = [
    await centreOf(page, [8, 8], [0, 0]),
    await program(page).boundingBox(),
  ];
  expect(8 * cell).toBeGreaterThan(480);
  const { x, width } = await board(page).boundingBox();
  expect(x + width).toBeLessThanOrEqual(beside.x);
});

for (const [width, height, colorScheme] of [
  [1280, 720, "light"],
  [390, 664, "dark"],
]) {
  test(`unfolded at ${width}×${height}, nothing overflows and axe finds nothing`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    await open(page, "?size=6&start=1,5&method=backtrack&placement=400&line=3&array=7");
    for (const title of FOLDS) await unfold(page, title);
    await expect(row(page, "Warnsdorff’s rule")).toContainText(/\d/);
    await settled(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    expect(await violations(page)).toEqual([]);
  });
}

test("the start and the end can be typed while a cure is on", async ({ page }) => {
  await open(page, "?size=6&method=backtrack&order=78651234&prune=1&placement=5");
  await enter(page, "Start square", "2,2");
  await expect.poll(() => param(page, "start")).toBe("2,2");
  expect(await param(page, "order")).toBe("78651234");
});
