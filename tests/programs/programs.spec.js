// Every program that the page offers, taken from the page in English and in Chinese, and run.

import { readFileSync } from "node:fs";
import { findTour } from "../../lib/index.js";
import { encodeHoles } from "../../www/state/holes.js";
import { button, downloaded, expect, field, open, test, unfold } from "../browser/page.js";
import { compile, tourIn } from "./run.js";

const LANGUAGES = [
  ["C++", "divide.cpp", "tour.cpp"],
  ["Python", "divide.py", "tour.py"],
  ["Java", "Divide.java", "Tour.java"],
];
const WORDS = {
  en: {
    write: "Write it yourself",
    download: "Download",
    menu: "Programming language",
    copy: "Copy",
    done: "Copied.",
    anyway: "Search anyway",
  },
  zh: {
    write: "自己动手写",
    download: "下载",
    menu: "编程语言",
    copy: "复制",
    done: "已复制。",
    anyway: "仍然搜索",
  },
};

const BASES = [6, 8, 10].flatMap((rows) => [6, 8, 10].map((cols) => `${rows} ${cols}`));
const SIZES = [...BASES, "12 12", "10 12", "12 20", "6 40", "46 8", "12 24", "22 12", "98 150"];
const BAD_INPUT = {
  "on one line": ["", "eight", "8", "8x8", "8 8.5", "8 8 8"],
  "even and at least 6": ["4 4", "7 7", "8 7", "-6 -6", "6 0"],
  "at most 4000000 squares": ["2002 2000", "2000000000 2000000000"],
};
/** 5×5 without its top right square. */
const holes = Uint8Array.from({ length: 25 }, (_, i) => i === 4);
const SEARCHES = [
  [`size=5&holes=${encodeHoles(holes)}&prune=1`, { size: "5", holes: ["0,4"], prune: true }],
  ["size=3x10&start=1,4", { size: "3x10", start: "1,4" }],
  ["size=8&prune=1&order=78651234", { size: "8", prune: true, order: "78651234" }],
  ["size=5&open=1", { size: "5", open: true }],
  ["size=5&open=1&prune=1", { size: "5", open: true, prune: true }],
  ["size=3x7&end=1,5", { size: "3x7", end: "1,5" }],
  ["size=3x7&end=1,5&prune=1", { size: "3x7", end: "1,5", prune: true }],
];

async function copied(page, label, done) {
  await button(page, label).click();
  await expect(page.getByText(done)).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

for (const [language, example, search] of LANGUAGES) {
  for (const [lang, words] of Object.entries(WORDS)) {
    // The Rust tests hold the C++ to the story's cuts and joins, so an equal table has them too.
    test(`divide and conquer in ${language} (${lang}) prints the tours of the C++`, async ({
      page,
    }) => {
      await open(page, `?view=story&lang=${lang}`);
      await unfold(page, words.write);
      await page.getByRole("radio", { name: language }).check();
      const { name, bytes } = await downloaded(page, `${words.download} ${example}`);
      expect([name, /\p{Script=Han}/u.test(bytes)]).toEqual([example, lang === "zh"]);
      const run = compile(name, bytes);
      const model = compile("divide.cpp", readFileSync("examples/divide.cpp"));
      for (const size of SIZES) {
        const [rows, cols] = size.split(" ").map(Number);
        const result = run(`${size}\r\n`);
        tourIn(result.stdout, { rows, cols });
        expect(result, size).toEqual({ ...model(size), status: 0 });
      }
      for (const [cause, inputs] of Object.entries(BAD_INPUT))
        for (const input of inputs)
          expect(run(input), input).toEqual({
            status: 1,
            stdout: "",
            stderr: expect.stringContaining(cause),
          });
    });

    test(`backtracking in ${language} (${lang}) prints the search's tour`, async ({ page }) => {
      async function output() {
        await field(page, words.menu).selectOption(language);
        const source = await copied(page, words.copy, words.done);
        expect(/\p{Script=Han}/u.test(source)).toBe(lang === "zh");
        return compile(search, source)();
      }
      for (const [query, request] of SEARCHES) {
        const { tour } = findTour({ ...request, method: "backtrack" });
        await open(page, `?view=backtrack&lang=${lang}&${query}`);
        const { stdout } = await output();
        const squares = tourIn(stdout, {
          ...tour.size,
          closed: tour.closed,
          holes: request.holes?.length,
        });
        expect(squares, query).toEqual([...tour].map(({ row, col }) => [row, col]));
      }
      const none = { status: 1, stdout: "", stderr: "There is no such tour." };
      await open(page, `?view=backtrack&lang=${lang}&size=3x4`);
      await button(page, words.anyway).click();
      expect(await output()).toEqual(none);
    });
  }
}
