// Every picture is the scene on the screen: in each view, in each format.

import { readFileSync } from "node:fs";
import {
  chooseFormat,
  downloaded,
  enter,
  expect,
  field,
  HOME,
  heading,
  keepStill,
  open,
  openMenu,
  picture,
  status,
  tab,
  test,
  unfold,
} from "./page.js";

/** The average colours of the board in an image, on a grid. A GIF gives one of its frames. */
function boardIn(page, url, frameIndex) {
  const read = async ([url, frameIndex]) => {
    let image = Object.assign(new Image(), { src: url });
    await image.decode();
    const scale = 600 / Math.max(image.width, image.height);
    const [width, height] = [image.width, image.height].map((side) => Math.round(side * scale));
    if (frameIndex !== undefined) {
      const data = Uint8Array.from(atob(url.split(",")[1]), (letter) => letter.charCodeAt(0));
      const decoder = new ImageDecoder({ type: "image/gif", data });
      await Promise.all([decoder.completed, decoder.tracks.ready]);
      const { frameCount } = decoder.tracks.selectedTrack;
      ({ image } = await decoder.decode({ frameIndex: (frameCount + frameIndex) % frameCount }));
    }
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    Object.assign(pen, { fillStyle: "#fff", imageSmoothingQuality: "high" });
    pen.fillRect(0, 0, width, height);
    pen.drawImage(image, 0, 0, width, height);
    const { data } = pen.getImageData(0, 0, width, height);
    const [across, down] = [new Array(width).fill(0), new Array(height).fill(0)];
    // The numbers' plates are white too, so the paper is the white that a flood from the edges reaches.
    const isPaper = new Uint8Array(width * height);
    for (const waiting = [0, width * height - 1]; waiting.length > 0; ) {
      const i = waiting.pop();
      if (isPaper[i] !== 0 || Math.min(...data.subarray(4 * i, 4 * i + 3)) < 250) continue;
      isPaper[i] = 1;
      waiting.push(i - 1, i + 1, i - width, i + width);
    }
    for (let i = 0; i < width * height; i++) {
      if (isPaper[i]) continue;
      across[i % width]++;
      down[Math.floor(i / width)]++;
    }
    // A caption may be as wide as the board, but it is not as high. A seam is a thin gap.
    const [[left, right], [top, bottom]] = [across, down].map((counts) => {
      const most = Math.max(...counts);
      const lines = counts.map((count) => Number(count > 0.8 * most)).join("");
      const runs = [...lines.matchAll(/1+(0{1,3}1+)*/g)];
      const [run] = runs.sort((one, other) => other[0].length - one[0].length);
      return [run.index, run.index + run[0].length];
    });
    const cells = Array.from({ length: 12 * 12 }, () => [0, 0, 0, 0]);
    const place = (at, from, to) => Math.floor((12 * (at - from)) / (to - from));
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const sums = cells[12 * place(y, top, bottom) + place(x, left, right)];
        for (let part = 0; part < 4; part++) sums[part] += data[4 * (y * width + x) + part];
      }
    }
    return cells.flatMap((sums) => sums.map((sum) => (255 * sum) / sums[3]));
  };
  return page.evaluate(read, [url, frameIndex]);
}

/** How far two boards differ where they differ most, from 0 to 255. */
const gap = (one, other) => Math.max(...one.map((part, i) => Math.abs(part - other[i])));

/** Lines differ in width at each scale. SVG has larger plates for its numbers, and GIF fewer colours. */
const toleranceOf = (format) => (format === "svg" || format === "gif" ? 18 : 10);

async function expectSame(page, screen, url, format, frameIndex) {
  const file = await boardIn(page, url, frameIndex);
  expect(gap(screen, file), format).toBeLessThan(toleranceOf(format));
}

const TYPES = { png: "png", pngView: "png", svg: "svg+xml", gif: "gif" };

async function exported(page, format) {
  await chooseFormat(page, format);
  const { name, bytes } = await downloaded(page);
  const url = `data:image/${TYPES[format]};base64,${bytes.toString("base64")}`;
  return { name, url, text: String(bytes) };
}

const printed = (page) =>
  page.evaluate(() => {
    dispatchEvent(new Event("beforeprint"));
    const sheet = document.querySelector(".print");
    const [text, url] = [sheet.textContent, sheet.querySelector("canvas").toDataURL()];
    dispatchEvent(new Event("afterprint"));
    return { text, url };
  });

const BROKEN = "1 14 9 20 3\n24 19 2 15 10\n13 8 25 4 21\n18 23 6 11 16\n7 12 17 5 22";

/** For each view, links with what their files are called. */
const SCENES = {
  tour: [
    ["size=6&step=9", "6x6-step-9"],
    ["size=12&step=100&colour=direction", "12x12-step-100"],
    ["size=5&start=0,1", "5x5-no-tour"],
    ["size=6&symmetry=quarter&seed=3&step=20", "6x6-quarter-turn-seed-3-step-20"],
  ],
  draw: [["view=draw&holes=bAAQDAAEEgFA&open=1", "8x8-shape-no-tour"]],
  count: [["view=count&size=5x6&tour=3&step=12", "5x6-number-3-step-12"]],
  gallery: [["view=gallery&tour=beverley&step=40", "8x8-beverley-step-40"]],
  story: [
    ["view=story&size=12&step=3", "12x12-stage-3"],
    ["view=story&size=1000000000&step=82", "1000000000x1000000000-stage-82"],
  ],
  merge: [["method=merge&size=12&step=2", "12x12-merge-stage-2"]],
  backtrack: [["method=backtrack&size=6&placement=30", "6x6-backtrack-step-24"]],
  warnsdorff: [["method=warnsdorff&size=6&placement=9", "6x6-warnsdorff-step-9"]],
  play: [["view=play&size=6&moves=tt", "6x6-play-step-3"]],
  puzzle: [["view=puzzle&given=1.0.0.0.0_0.19.0.25.0_0.0.0.0.0_0.0.0.0.0_0.0.0.0.0", "5x5-puzzle"]],
  check: [["view=check", "5x5-check-step-4", BROKEN]],
};

test("every view has its pictures tested", () => {
  const registry = readFileSync("www/views/registry.js", "utf8");
  const views = registry.match(/(?<=^ {2})\w+(?=: (later|\{))/gm);
  expect(views.sort()).toEqual([...Object.keys(SCENES), "race"].sort());
});

/** A frame in which the board's view is square, as a close-up's is in a file. */
const squareTheBoard = (page) =>
  page.locator(".frame").evaluate(({ style }) => {
    Object.assign(style, { flex: "none", width: "522px", height: "516px" });
  });

for (const [query, name, text] of Object.values(SCENES).flat()) {
  test(`each picture is the scene on the screen: ${query}`, async ({ page }) => {
    await open(page, `?${query}`);
    await squareTheBoard(page);
    if (text) await field(page, "Your tour").fill(text);
    await unfold(page, "Export and share");
    await page.mouse.move(0, 0);
    const screen = await boardIn(page, await picture(page));
    const caption = await page.locator(".caption").textContent();
    for (const format of ["png", "pngView", "svg"]) {
      const file = await exported(page, format);
      await expectSame(page, screen, file.url, format);
      if (format !== "pngView") expect(file.name).toBe(`knights-tour-${name}.${format}`);
      if (format === "svg") expect(file.text.replace(/<[^>]*>/g, "")).toContain(caption);
    }
    // A puzzle is printed as a worksheet.
    if (!query.includes("puzzle"))
      await expectSame(page, screen, (await printed(page)).url, "print");
  });
}

test("the comparison sees a single mark", async ({ page }) => {
  const boards = [];
  for (const query of ["?view=play&size=8&moves=tt", "?view=play&size=8&moves=tt&end=7,6"]) {
    await open(page, query);
    boards.push(await boardIn(page, await picture(page)));
  }
  expect(gap(...boards)).toBeGreaterThan(toleranceOf("svg"));
});

for (const query of ["view=story&size=12", "method=merge&size=12"]) {
  test(`an animation has each stage, and the switch gives the tour: ${query}`, async ({ page }) => {
    await open(page, `?${query}&step=1`);
    await squareTheBoard(page);
    await unfold(page, "Export and share");
    const gif = await exported(page, "gif");
    expect(gif.name).toMatch(/-stages.gif$/);
    for (const stage of [1, 2, 4]) {
      await enter(page, "Stage", String(stage));
      await page.keyboard.press("Escape");
      await expectSame(page, await boardIn(page, await picture(page)), gif.url, "gif", stage - 1);
    }
    expect((await printed(page)).text).toMatch(/^\d+×\d+ board: .* · Stage 4 of \d+$/);

    await chooseFormat(page, "svg");
    await field(page, "Pictures and prints stop at this stage").uncheck();
    const { name, text } = await exported(page, "svg");
    expect([name.includes("stage"), text.includes(">64</text>")]).toEqual([false, true]);
    expect((await printed(page)).text).toMatch(/^\d+×\d+ board: closed tour$/);
  });
}

test("an animation of a walk ends as the screen does", async ({ page }) => {
  await openMenu(page, "?size=5&step=25");
  const screen = await boardIn(page, await picture(page));
  await expectSame(page, screen, (await exported(page, "gif")).url, "gif", -1);
});

test("the race is printed with its results, and in the light theme", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, "?view=race&size=6&start=0,2&placement=0");
  await expect(status(page)).toHaveText("The race is over", { timeout: 90_000 });
  const [screen, lane] = [page.locator(".race"), page.locator(".lane canvas").first()];
  const before = await lane.evaluate((canvas) => canvas.toDataURL());
  const { text, url } = await printed(page);
  for (const part of await screen.locator(".verdict, .lane").allTextContents())
    expect(text).toContain(part);
  expect(Math.min(...(await boardIn(page, url)))).toBeGreaterThan(60);
  expect(await lane.evaluate((canvas) => canvas.toDataURL())).toBe(before);
  const pdf = (await page.pdf({ format: "A4" })).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("a drawing with a caption is read back as its tour", async ({ page }) => {
  await openMenu(page, "?view=count&size=5x6&tour=3&step=30");
  const { text } = await exported(page, "svg");
  expect(text).toContain("Tour 3 of 8");
  await tab(page, "Check").click();
  await field(page, "Your tour").fill(text);
  await expect(heading(page, "Closed tour, 5×6")).toBeVisible();
});

test("with reduced motion, a shape is shown and saved whole", async ({ page }) => {
  await keepStill(page);
  await openMenu(page, "?size=8&holes=rhBCd");
  await expect(status(page)).toHaveText(HOME);
  expect((await exported(page, "svg")).name).toBe("knights-tour-8x8-shape.svg");
});
