// Three people's jobs, from start to end.

import { pathToFileURL } from "node:url";
import {
  button,
  centreOf,
  chooseFormat,
  downloaded,
  enter,
  expect,
  field,
  heading,
  inkAt,
  open,
  playMenu,
  status,
  tab,
  test,
} from "./page.js";

test("a teacher shows a join and backtracking in Chinese, from the offline file @main", async ({
  page,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL("dist/knights-tour.html").href);
  await button(page, "中文").click();
  await expect(page).toHaveTitle("马的周游路线");
  await tab(page, "算法").click();
  await expect(field(page, "分治法")).toBeChecked();
  await enter(page, "阶段", "4");
  await expect(page.getByText("删去红色虚线边 AB、CD、EF、GH")).toBeInViewport();
  expect((await inkAt(page)).red).toBeGreaterThan(0.001);
  await button(page, "下一步").click();
  await expect(page.getByText("4 条回路合并在一起")).toBeVisible();

  await field(page, "回溯法").check();
  await button(page, "6×6").click();
  await expect(status(page)).toHaveText(/正在搜索… · 深度 \d/);
  await button(page, "全速运行").click();
  await expect(heading(page, "已找到路线")).toBeVisible();
  await expect(page.getByText("27933739")).toBeInViewport();
  expect(requests.filter((url) => !/^data:|knights-tour\.html/.test(url))).toEqual([]);
});

test("a student gets the answer file, breaks a number and has the checker find it @main", async ({
  page,
}) => {
  await open(page, "");
  await enter(page, "Rows", "10");
  await enter(page, "Columns", "12");
  await enter(page, "Start square", "(3,4)");
  await expect(page.getByRole("application")).toHaveAccessibleName(
    "10×12 board: closed tour from e7",
  );
  await page.getByText("Export and share").click();
  await chooseFormat(page, "textbook");
  const answer = String((await downloaded(page)).bytes);
  expect(answer).toMatch(/^\(3,4\) /);

  await tab(page, "Check").click();
  await field(page, "Your tour").fill(answer);
  await expect(heading(page, "Closed tour, 10×12")).toBeVisible();
  await field(page, "Your tour").fill(answer.replace(/\b57 /, "75 "));
  await expect(page.getByText("The number 57 is missing, and 75 appears twice")).toBeVisible();
  await expect(status(page)).toContainText("Step 56 of 120");
  const [, row, col] = answer
    .split(/\s+/)[56]
    .match(/(\d+),(\d+)/)
    .map(Number);
  expect((await inkAt(page, await centreOf(page, [10, 12], [row, col]), 6)).red).toBeGreaterThan(
    0.4,
  );
});

test.describe("on a phone", () => {
  test.use({
    viewport: { width: 390, height: 664 },
    hasTouch: true,
    isMobile: true,
    deviceScaleFactor: 3,
  });

  test("a hobbyist tries 5×5 from a bad start, then 100×100, and saves a picture", async ({
    page,
  }) => {
    await open(page, "");
    await enter(page, "Rows", "5");
    await enter(page, "Columns", "5");
    await enter(page, "Step", "1");
    await playMenu(page).tap();
    const { x, y } = await centreOf(page, [5, 5], [0, 1]);
    await page.touchscreen.tap(x, y);
    await expect(heading(page, "No tour starts on b5")).toBeInViewport();
    await button(page, "Start at b4").tap();
    await expect(status(page)).toContainText("open tour");

    await button(page, "100×100").tap();
    await expect(status(page)).toContainText("of 10000");
    await field(page, "Position in the tour").fill("10000");
    expect((await inkAt(page)).vivid).toBeGreaterThan(0.3);
    await page.getByText("Export and share").tap();
    const { name, bytes } = await downloaded(page);
    expect([name, bytes.toString("latin1", 1, 4), bytes.readUInt32BE(16)]).toEqual([
      "knights-tour-100x100.png",
      "PNG",
      3600,
    ]);
  });
});
