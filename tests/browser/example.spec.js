// The small example, served as the plain files that it is.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test as base, expect } from "@playwright/test";
import sirv from "sirv";

const test = base.extend({
  page: async ({ page }, use) => {
    const server = createServer(sirv(".", { dev: true })).listen(0, "127.0.0.1");
    await once(server, "listening");
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(`http://127.0.0.1:${server.address().port}/examples/canvas.html`);
    await use(page);
    server.close().closeAllConnections();
    expect(errors).toEqual([]);
  },
});

async function ask(page, size, start) {
  await page.getByLabel("Size").fill(size);
  await page.getByLabel("Start").fill(start);
  await page.getByRole("button", { name: "Go" }).click();
}

/** What is drawn at the centre of each square: the path, the knight, or only the board. */
const centres = (page, rows, cols) =>
  page.locator("canvas").evaluate(
    (canvas, [rows, cols]) => {
      const cell = canvas.width / Math.max(rows, cols);
      const at = (row, col) => {
        const [x, y] = [col, row].map((line) => (line + 0.5) * cell);
        const [red, , blue] = canvas.getContext("2d").getImageData(x, y, 1, 1).data;
        return blue > red + 50 ? "o" : red < 50 ? "N" : ".";
      };
      return Array.from({ length: rows }, (_, row) =>
        Array.from({ length: cols }, (_, col) => at(row, col)).join(""),
      );
    },
    [rows, cols],
  );

test("the example walks a closed tour of the size and from the start that are typed", async ({
  page,
}) => {
  await expect(page.getByRole("status")).toHaveText(/Move \d+ of 64/);
  await ask(page, "5x6", "1,2");
  await expect(page.getByRole("status")).toHaveText("Home after 30 moves");
  expect(await centres(page, 5, 6)).toEqual(["oooooo", "ooNooo", "oooooo", "oooooo", "oooooo"]);
});

test("the example says why it cannot draw a tour", async ({ page }) => {
  await expect(page.getByRole("status")).toHaveText(/Move/);
  for (const [size, start, why] of [
    ["5x5", "a5", "no closed tour"],
    ["8x8", "9,9", "off the"],
    ["1000", "0,0", "at most 10,000 squares"],
  ]) {
    await ask(page, size, start);
    await expect(page.getByRole("status")).toContainText(why);
  }
});

test("the example has at most 80 lines", () => {
  expect(readFileSync("examples/canvas.html", "utf8").split("\n").length).toBeLessThanOrEqual(80);
});
