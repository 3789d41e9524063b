// What the browser tests share: a page that fails on any error, and ways to see what is drawn.

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { FORMATS } from "../../www/export/formats.js";

export { expect };

export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack ?? String(error)));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("request", (request) => {
      const url = request.url();
      if (/^https?:/.test(url) && !url.startsWith(baseURL)) errors.push(`request to ${url}`);
    });
    page.errors = errors;
    await use(page);
    expect(errors).toEqual([]);
    if (page.isClosed()) return;
    // A value that has no words shows as one of these. "Undefined behaviour" is C++'s own term.
    expect(await page.locator("body").innerText()).not.toMatch(
      /\[object |\bundefined\b(?! behaviour)|\bNaN\b/,
    );
  },
});

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const field = (page, name) => page.getByLabel(name, { exact: true });
export const tab = (page, name) => page.getByRole("tab", { name, exact: true });
export const counter = (scope, name) =>
  scope.getByRole("term").filter({ hasText: name }).locator("+ dd");
export const tip = (page) => page.locator(".pointer > span");
export const status = (page) => page.getByRole("status");
export const board = (page) => page.getByRole("application");
export const heading = (page, name) => page.getByRole("heading", { name });
export const param = (page, name) =>
  page.evaluate((name) => new URLSearchParams(location.search).get(name), name);

export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } };
export const HOME = "The knight is home, and the tour is closed";

export const playMenu = (page) =>
  page.getByRole("button", { name: /^(Speed and more|速度及更多)/ });

/** A field of the play bar's menu, which is unfolded for it. */
export async function inPlayMenu(page, name) {
  await drawn(page);
  if ((await playMenu(page).getAttribute("aria-expanded")) === "false")
    await playMenu(page).click();
  return field(page, name);
}

/** Opens a fold of the panel, unless it is open. */
export async function unfold(page, title) {
  const summary = page.locator("summary", { hasText: title });
  if (!(await summary.evaluate((summary) => summary.parentElement.open))) await summary.click();
}

export async function chooseShape(page, name) {
  await unfold(page, "Shapes and patterns");
  await button(page, name).click();
}

export async function followLead(page, name) {
  await unfold(page, "Facts about this tour");
  await button(page, name).click();
}

export const exportKind = (page, name) => page.getByRole("radio", { name, exact: true });

export async function chooseFormat(page, format) {
  const { kind } = FORMATS[format];
  await exportKind(page, kind[0].toUpperCase() + kind.slice(1)).check();
  await field(page, "Format").selectOption(format);
}

export async function share(page, name) {
  await exportKind(page, "Share").check();
  await button(page, name).click();
}

/** Real touch events: a finger for each point, through each frame, and then lifted. */
export async function touch(page, frames, whileHeld) {
  const session = await page.context().newCDPSession(page);
  const send = (type, points) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(({ x, y }, id) => ({ x, y, id })),
    });
  for (const [i, points] of frames.entries()) await send(i ? "touchMove" : "touchStart", points);
  await whileHeld?.();
  await send("touchEnd", []);
}

/** Resolves once the page shows what was last done to it, which takes a frame. */
export const drawn = (page) => page.evaluate(() => new Promise(requestAnimationFrame));

/**
 * Keeps each text of the status from now on, and gives a function that lists them. An assertion
 * only looks now and then, so it can miss a text that passes.
 */
export async function recordStatus(page) {
  const seen = await status(page).evaluateHandle((status) => {
    const seen = [];
    const changes = { childList: true, subtree: true, characterData: true };
    new MutationObserver(() => seen.push(status.textContent)).observe(status, changes);
    return seen;
  });
  return () => seen.jsonValue();
}

/** What axe finds wrong with the page: each rule, with the elements that break it. */
export async function violations(page) {
  // By default axe also describes all that passes, and opens a second page to merge its frames in.
  const axe = new AxeBuilder({ page }).options({ resultTypes: ["violations"] }).setLegacyMode();
  const found = (await axe.analyze()).violations;
  return found.map(({ id, nodes }) => `${id} ${nodes.map((node) => node.target)}`);
}

/** Replaces a field's text, and presses Enter. */
export async function enter(page, name, text) {
  if (/^(Step|Stage|阶段|Placement|Go to square)$/.test(name)) await inPlayMenu(page, name);
  if (/^(Height|Shape from text)$/.test(name)) await unfold(page, "Shapes and patterns");
  await field(page, name).fill(text);
  await field(page, name).press("Enter");
}

/** Asks for reduced motion in any browser. A stock Firefox ignores `emulateMedia`. */
export const keepStill = (page) =>
  page.addInitScript(() => {
    const match = window.matchMedia;
    window.matchMedia = (query) => match(query.includes("reduced-motion") ? "all" : query);
  });

export async function open(page, query) {
  await page.goto(`./${query}`);
  await expect(page.getByRole("tablist")).toBeVisible();
}

/** Opens a link, and in it the export menu. */
export async function openMenu(page, query, format) {
  await open(page, query);
  await page.getByText("Export and share").click();
  if (format) await chooseFormat(page, format);
}

/** Resolves once the page has asked for no frame during several of the browser's own. */
export function settled(page) {
  return page.evaluate(async () => {
    const request = window.requestAnimationFrame;
    let quiet = 0;
    window.requestAnimationFrame = (callback) => {
      quiet = 0;
      return request(callback);
    };
    while (quiet++ < 5) await new Promise(request);
    window.requestAnimationFrame = request;
  });
}

/** The centre of a square of a fitted board, in the page, found from the pixels that are drawn. */
export async function centreOf(page, [rows, cols], [row, col]) {
  await settled(page);
  const { left, top, right, bottom } = await board(page).evaluate((canvas) => {
    const { width, height } = canvas;
    const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
    const [across, down] = [new Array(width).fill(0), new Array(height).fill(0)];
    for (let i = 0; i < width * height; i++) {
      if (data[4 * i + 3] < 255) continue;
      across[i % width]++;
      down[Math.floor(i / width)]++;
    }
    const box = canvas.getBoundingClientRect();
    const ends = (counts, origin) => {
      const most = Math.max(...counts);
      const isBoard = (count) => count > 0.8 * most;
      return [counts.findIndex(isBoard), counts.findLastIndex(isBoard) + 1].map(
        (pixel) => origin + (pixel * box.width) / width,
      );
    };
    const [[left, right], [top, bottom]] = [ends(across, box.left), ends(down, box.top)];
    return { left, top, right, bottom };
  });
  const cell = (right - left) / cols;
  return { x: left + (col + 0.5) * cell, y: top + ((row + 0.5) * (bottom - top)) / rows, cell };
}

export async function clickSquare(page, size, square) {
  const { x, y } = await centreOf(page, size, square);
  await page.mouse.click(x, y);
}

/** The shares of the pixels near a point, or of the whole canvas, that are of each kind. */
export async function inkAt(page, point, radius) {
  await settled(page);
  return board(page).evaluate(
    (canvas, [point, radius]) => {
      const box = canvas.getBoundingClientRect();
      const scale = canvas.width / box.width;
      const area = point
        ? [point.x - box.left - radius, point.y - box.top - radius, 2 * radius, 2 * radius].map(
            (n) => Math.round(n * scale),
          )
        : [0, 0, canvas.width, canvas.height];
      const { data } = canvas.getContext("2d").getImageData(...area);
      const shares = { black: 0, vivid: 0, red: 0, green: 0 };
      for (let i = 0; i < data.length; i += 4) {
        const [r, g, b, alpha] = data.subarray(i, i + 4);
        const kinds = {
          black: Math.max(r, g, b) < 70,
          vivid: Math.max(r, g, b) - Math.min(r, g, b) > 90,
          red: r > 190 && g < 50 && b < 55,
          green: g > r + 20 && g > b,
        };
        for (const kind in kinds)
          shares[kind] += (alpha === 255 && kinds[kind]) / (data.length / 4);
      }
      return shares;
    },
    [point, radius],
  );
}

export async function picture(page) {
  await settled(page);
  return board(page).evaluate((canvas) => canvas.toDataURL());
}

/** Presses a button, and gives the name and bytes of the file that the page hands over. */
export async function downloaded(page, name = "Download") {
  // A stock Firefox does not tell Playwright of downloads, so the file is caught as it leaves.
  if (page.context().browser().browserType().name() === "firefox") {
    await page.evaluate(() => {
      window.caught = undefined;
      URL.createObjectURL = (blob) => {
        HTMLAnchorElement.prototype.click = async function () {
          const reader = new FileReader();
          reader.onload = () => Object.assign(window, { caught: [this.download, reader.result] });
          reader.readAsDataURL(blob);
        };
      };
    });
    await button(page, name).click();
    await expect.poll(() => page.evaluate(() => Boolean(window.caught))).toBe(true);
    const [file, url] = await page.evaluate(() => window.caught);
    return { name: file, bytes: Buffer.from(url.split(",")[1], "base64") };
  }
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const chunks = await (await download.createReadStream()).toArray();
  return { name: download.suggestedFilename(), bytes: Buffer.concat(chunks) };
}
