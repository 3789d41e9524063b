import { readFileSync } from "node:fs";
import {
  button,
  chooseFormat,
  chooseShape,
  counter,
  downloaded,
  enter,
  expect,
  field,
  HOME,
  heading,
  inkAt,
  open,
  openMenu,
  param,
  picture,
  status,
  tab,
  test,
} from "./page.js";

/** The tour that is shown, as rows of step numbers. The export menu must be open. */
async function table(page) {
  await chooseFormat(page, "csv");
  const lines = String((await downloaded(page)).bytes)
    .trim()
    .split("\n");
  return lines.map((line) => line.split(",").map(Number));
}

test("another tour keeps the start and the end, and its link keeps it @main", async ({ page }) => {
  await openMenu(page, "?size=8&start=2,3&end=7,7&step=1");
  const usual = await table(page);
  await button(page, "Another tour").click();
  await expect(status(page)).toContainText("Step 64 of 64 · h1");
  const other = await table(page);
  expect(other).not.toEqual(usual);
  expect([other[2][3], other[7][7]]).toEqual([1, 64]);

  await openMenu(page, await page.evaluate(() => location.search));
  expect(await table(page)).toEqual(other);
});

test("a seed outlives another tab, can be typed, and can be cleared", async ({ page }) => {
  await open(page, "?size=8&seed=7&step=64");
  const seeded = await picture(page);
  await tab(page, "Play").click();
  await expect.poll(() => param(page, "view")).toBe("play");
  await tab(page, "Tour").click();
  await expect.poll(() => picture(page)).toBe(seeded);
  await page.getByText("Options").click();
  await enter(page, "Seed", "-1");
  await expect(page.getByText(/A seed is a whole number.*“-1”/)).toBeVisible();
  await enter(page, "Seed", "０");
  await expect.poll(() => param(page, "seed")).toBe("0");
  await enter(page, "Seed", "");
  await expect.poll(() => param(page, "seed")).toBe(null);
});

test("every kind of board has another tour, and a board without a tour still says why", async ({
  page,
}) => {
  for (const [query, result] of [
    ["size=1000000000", "A closed tour in"],
    ["size=300", "A closed tour in"],
    ["size=3x4&holes=bBg", "tour"],
    ["size=5", "No tour here can return"],
  ]) {
    await open(page, `?${query}&seed=3&step=1`);
    await expect(heading(page, new RegExp(result)).last()).toBeVisible();
  }
  await button(page, "Another tour").click();
  await expect(status(page)).toContainText("Step 25 of 25");
  await open(page, "?size=5&start=0,1&seed=3");
  await expect(heading(page, "No tour starts on b5")).toBeVisible();
  await expect(button(page, "Another tour")).toBeHidden();
});

test("a quarter turn opens on a board that has one, and each copy has one colour @main", async ({
  page,
}) => {
  await openMenu(page, "?step=1");
  await chooseShape(page, "Quarter-turn symmetry");
  await expect(status(page)).toHaveText(HOME);
  await button(page, "Another tour").click();
  await expect.poll(() => param(page, "seed")).not.toBe(null);
  const steps = await table(page);
  const shifts = steps.flatMap((row, r) =>
    row.map((step, c) => (steps[c][9 - r] - step + 100) % 100),
  );
  expect([[25], [75]]).toContainEqual([...new Set(shifts)]);

  await chooseFormat(page, "svg");
  const colours = String((await downloaded(page)).bytes).match(/(?<=<path stroke=")#\w+/g);
  expect(colours).toEqual([0, 25, 50, 75].flatMap((first) => Array(25).fill(colours[first])));
  expect(new Set(colours).size).toBe(4);
});

test("a symmetry that cannot be is told from one that is not offered", async ({ page }) => {
  await open(page, "?size=12&step=1");
  await chooseShape(page, "Quarter-turn symmetry");
  await expect(heading(page, "12×12 has no quarter-turn tour")).toBeVisible();
  await expect(page.getByText(/36 is even/)).toBeVisible();
  await button(page, "Try 14×14").click();
  await expect(heading(page, "A closed tour in 196 moves")).toBeVisible();
  await expect(status(page)).toHaveText(HOME);
  await open(page, "?size=16x14&symmetry=quarter");
  await expect(page.getByText(/may have such a tour all the same/)).toBeVisible();
  await button(page, "No symmetry").click();
  await expect(heading(page, "A closed tour in 224 moves")).toBeVisible();
});

test("the famous tours are what their sentences say @main", async ({ page }) => {
  await open(page, "?size=12&step=5");
  await chooseShape(page, "Famous tours");
  await expect(heading(page, /Euler’s tour/)).toBeVisible();
  for (const [name, diagonals] of [
    ["Beverley", "282 and 210"],
    ["Dudeney", "264 and 256"],
  ]) {
    await button(page, name).click();
    await expect(
      page.getByText(`260 for every row and column. The diagonals make ${diagonals}`),
    ).toBeVisible();
  }
  await button(page, "The Turk").click();
  await expect.poll(() => param(page, "tour")).toBe("turk");
  await page.reload();
  await expect(status(page)).toContainText("Step 64 of 64 · f3");
  await button(page, "Back to your board").click();
  await expect(status(page)).toContainText("of 144");
});

test("the facts follow the tour, ours or pasted, up to their limit", async ({ page }) => {
  await open(page, "?size=10&symmetry=quarter&step=1");
  await page.getByText("Facts about this tour").click();
  await expect(counter(page, "Symmetry")).toHaveText("quarter turn · half turn");
  await button(page, "No symmetry").click();
  await expect(counter(page, "Symmetry")).toHaveText("none");
  const moves = async () => {
    const counts = await page
      .getByRole("figure", { name: /each move/ })
      .getByRole("listitem")
      .allTextContents();
    return counts.reduce((sum, text) => sum + Number(text.split(": ")[1]), 0);
  };
  await enter(page, "Rows", "100000");
  await expect.poll(moves).toBe(1_000_000);
  await enter(page, "Columns", "12");
  await expect(page.getByText(/tours of up to 1000000 squares/)).toBeVisible();

  await tab(page, "Check").click();
  await field(page, "Your tour").fill("1 4 7\n6 # 2\n3 8 5");
  await expect(counter(page, "Crossings")).toHaveText("16");
  await expect(counter(page, "Column sums")).toHaveText("10 to 14");
});

test("line only leaves out the board, the numbers and the labels, in the chosen colours", async ({
  page,
}) => {
  await openMenu(page, "?size=8&step=64", "svg");
  await page.getByText("Options").click();
  await field(page, "Line only").check();
  expect((await inkAt(page)).vivid).toBeGreaterThan(0.03);
  await field(page, "Colours").selectOption("ink");
  expect((await inkAt(page)).vivid).toBeLessThan(0.005);
  const svg = String((await downloaded(page)).bytes);
  expect(svg).not.toMatch(/<text|<circle|<pattern/);
  expect(new Set(svg.match(/(?<=<path stroke=")#\w+/g)).size).toBe(1);
  await expect.poll(() => page.url()).toContain("look=line&palette=ink");
});

test("the page's plot is the command's", async ({ page }) => {
  await openMenu(page, "?size=5x6&start=1,2&step=3", "plot");
  expect(String((await downloaded(page)).bytes)).toBe(
    readFileSync("tests/golden/5x6.plot", "utf8"),
  );
});

test("a GIF of a large board lasts ten seconds", async ({ page }) => {
  await openMenu(page, "?size=100&step=1", "gif");
  const microseconds = await page.evaluate(
    async (base64) => {
      const data = Uint8Array.from(atob(base64), (c) => c.charCodeAt(0));
      const decoder = new ImageDecoder({ type: "image/gif", data });
      await Promise.all([decoder.completed, decoder.tracks.ready]);
      const { image } = await decoder.decode({
        frameIndex: decoder.tracks.selectedTrack.frameCount - 1,
      });
      return image.timestamp + image.duration;
    },
    (await downloaded(page)).bytes.toString("base64"),
  );
  expect(microseconds).toBe(10_000_000);
});

for (const [format, frame, width, height] of [
  ["mp4", "Wide, 1920×1080", 1920, 1080],
  ["webm", "Square, 720×720", 720, 720],
]) {
  test(`the walk as ${format} plays at ${width}×${height}, and its encoder comes on demand`, async ({
    page,
    context,
  }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await openMenu(page, "?size=3x4&step=1", format);
    await field(page, "Frame").selectOption({ label: frame });
    expect(requests.join()).not.toContain("video");
    const { bytes, name } = await downloaded(page);
    expect([name, requests.join().includes("video")]).toEqual([`knights-tour-3x4.${format}`, true]);
    const played = await (await context.newPage()).evaluate(
      async (src) => {
        const video = Object.assign(document.createElement("video"), { src, muted: true });
        await video.play();
        return [video.videoWidth, video.videoHeight, Math.round(video.duration * 30)];
      },
      `data:video/${format};base64,${bytes.toString("base64")}`,
    );
    expect(played).toEqual([width, height, 11 * 7 + 60]);
  });
}

test("a video shows its progress and can be cancelled", async ({ page }) => {
  await openMenu(page, "?size=100&step=1", "webm");
  await button(page, "Download").click();
  await expect
    .poll(() => page.getByRole("progressbar").evaluate((bar) => bar.value))
    .toBeGreaterThan(0);
  await button(page, "Cancel").click();
  await expect(page.getByText("Cancelled.")).toBeVisible();
  await chooseFormat(page, "csv");
  expect((await downloaded(page)).name).toBe("knights-tour-100x100.csv");
});

test("a shape gives way to a symmetry, and Back restores it", async ({ page }) => {
  await open(page, "?size=8&holes=rhBCd&step=1");
  await chooseShape(page, "Half-turn symmetry");
  await expect(page).toHaveURL(/symmetry=half/);
  await page.goBack();
  await expect(page).toHaveURL(/holes=rhBCd/);
  await open(page, "?size=8&holes=rhBCd&symmetry=half");
  await expect(heading(page, "Symmetry is not offered here")).toBeVisible();
});

test("other views say that they ignore a seed, and keep their squares under Line only", async ({
  page,
}) => {
  await open(page, "?size=8&view=play");
  const plain = await picture(page);
  await open(page, "?size=8&view=play&seed=5&look=line");
  await expect(page.getByText("seed, symmetry or pattern plays no part here")).toBeVisible();
  expect(await picture(page)).toBe(plain);
});

test("a counted tour outlives another tab, and Back returns to the one before", async ({
  page,
}) => {
  await open(page, "?size=6&step=1");
  await button(page, "How many?").press("Enter");
  await expect(tab(page, "Tour")).toBeFocused();
  await enter(page, "Tour number", "1000");
  await button(page, "Next tour").click();
  await expect(page.getByText("Tour 1001 of 9862")).toBeVisible();
  await page.goBack();
  await expect(page.getByText("Tour 1000 of 9862")).toBeVisible();
  await tab(page, "Check").click();
  await expect(field(page, "Your tour")).toBeVisible();
  await tab(page, "Tour").click();
  await expect(page.getByText("Tour 1000 of 9862")).toBeVisible();
  await tab(page, "Tour").click();
  await expect(button(page, "Another tour")).toBeVisible();
});
