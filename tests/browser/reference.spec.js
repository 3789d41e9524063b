// The folds below the story, and copying a lesson's program. tests/programs runs what is copied.

import { readFileSync } from "node:fs";
import {
  board,
  button,
  downloaded,
  expect,
  field,
  open,
  PHONE,
  status,
  test,
  unfold,
} from "./page.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const example = (name) => readFileSync(`examples/${name}`, "utf8");
const radio = (page, name) => page.getByRole("radio", { name, exact: true });
const listing = (page) => page.getByRole("group", { name: /^(The program|程序)$/ });

async function copied(page, label) {
  await button(page, label).click();
  await expect(page.getByText(/^(Copied\.|已复制。)$/)).toBeVisible();
  return (await page.evaluate(() => navigator.clipboard.readText())).replaceAll("\r", "");
}

test("the three joins have the letters of the programs, and lead to the story", async ({
  page,
}) => {
  await open(page, "?size=8&view=story");
  await unfold(page, "The three joins");
  const cells = page.getByRole("region", { name: /parts/ }).getByRole("cell");
  await expect(cells).toHaveCount(16);
  for (const text of await cells.allTextContents()) {
    const [, letter, formula] = text.match(/^(.) \((.*?)\)/);
    const code = formula.replaceAll("−", " - ").replaceAll("+", " + ");
    expect(example("divide.cpp")).toContain(`${letter} = {${code}}`);
  }
  await button(page, "Watch it on 12×6").click();
  await expect(status(page)).toContainText("Stage 4 of 6");
  await expect(page.getByText("top left square of the lower part")).toBeVisible();
});

test("each base board has the six edges that it lists, and all can be copied", async ({ page }) => {
  await open(page, "?view=story");
  await unfold(page, "How a base board is found");
  for (const rows of [6, 8, 10]) {
    for (const cols of [6, 8, 10]) {
      await field(page, "Base board").selectOption(`${rows}×${cols}`);
      await expect(page.getByRole("img", { name: `The ${rows}×${cols} base board` })).toBeVisible();
      const edges = page.getByRole("list", { name: "The six needed edges" }).getByRole("listitem");
      const steps = (await edges.allTextContents()).map((it) => it.match(/steps (\d+) and (\d+)/));
      expect(steps.map(([, a, b]) => Math.abs(a - b))).toEqual([1, 1, 1, 1, 1, 1]);
    }
  }
  await radio(page, "Python").check();
  const arrays = (await copied(page, "Copy all nine as arrays")).split(/BASE_\w+ = /).slice(1);
  const tables = arrays.map((array) => JSON.parse(array.replace(/,\s*]\s*$/, "]")));
  expect(tables.flat(2).join()).toBe(example("base-boards.txt").match(/\d+/g).join());
});

test("the language that is chosen is shown, handed over and kept for every lesson", async ({
  page,
}) => {
  await open(page, "?view=story");
  await unfold(page, "Write it yourself");
  for (const [language, file] of [
    ["C++", "divide.cpp"],
    ["Java", "Divide.java"],
    ["Python", "divide.py"],
  ]) {
    await radio(page, language).check();
    await expect.poll(() => listing(page).textContent()).toBe(example(file));
    expect(await copied(page, "Copy the program")).toBe(example(file));
    const { name, bytes } = await downloaded(page, `Download ${file}`);
    expect([name, String(bytes)]).toEqual([file, example(file)]);
  }
  await radio(page, "Backtracking").check();
  await expect(page.getByRole("combobox", { name: "Programming language" })).toHaveValue("python");
  expect(await copied(page, "Copy")).toContain("def tour(r, c, step):");
});

test("on the Chinese page the comments are Chinese, and only C++ gets a byte order mark", async ({
  page,
}) => {
  await open(page, "?view=story&lang=zh");
  await unfold(page, "自己动手写");
  await expect(listing(page)).toContainText("// 用分治法求马的周游回路");
  const source = await copied(page, "复制程序");
  expect(String((await downloaded(page, "下载 divide.cpp")).bytes)).toBe(`\ufeff${source}`);
  await radio(page, "Java").check();
  expect(String((await downloaded(page, "下载 Divide.java")).bytes)).toMatch(/^\/\/ 用分治法/);
});

test("the program without a bounds check is copied only as C++", async ({ page }) => {
  await open(page, "?view=backtrack&size=6&array=7");
  expect(await copied(page, "Copy C++")).toContain("int board[100][7];");
  await expect(field(page, "Programming language")).toBeHidden();
});

test("the sources are copied in the style of the page's language", async ({ page }) => {
  await open(page, "?view=story");
  await unfold(page, "Sources");
  expect(await copied(page, "Copy the references")).toMatch(
    /^\[1\] Parberry, I\. \(1997\)\. .* 73\(3\), 251–260\..*\n\[2\] Schwenk.*\n\[3\] von Warnsdorf/,
  );
  await open(page, "?view=story&lang=zh");
  await unfold(page, "参考文献");
  expect(await copied(page, "复制参考文献")).toMatch(/^\[1\] PARBERRY I\. .*\[J\]\. .*, 1997, 73/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a join that is asked for is in sight", async ({ page }) => {
    await open(page, "?view=story");
    await unfold(page, "The three joins");
    await button(page, "Watch it on 6×12").tap();
    await expect(status(page)).toContainText("Stage 4 of 6");
    await expect(board(page)).toBeInViewport({ ratio: 0.9 });
  });

  test("no fold and no copy control is wider than the screen", async ({ page }) => {
    const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - 390);
    await open(page, "?view=story");
    for (const title of ["The three joins", "How a base board", "Write it yourself", "Sources"])
      await unfold(page, title);
    await expect(button(page, "Copy the references")).toBeVisible();
    expect(await overflow()).toBe(0);
    await open(page, "?view=backtrack");
    await copied(page, "Copy");
    expect(await overflow()).toBe(0);
  });
});
