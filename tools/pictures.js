// Redraws the pictures in the docs from the built page: `npm run pictures`.

import { withSite } from "./browsers.js";
import "./build.js";

/** Each picture's link, and whether it is of the board alone. @type {Record<string, [string, boolean]>} */
const PICTURES = {
  page: ["size=8x8&step=46&lang=en", false],
  "page-zh": ["size=8x8&step=46&lang=zh", false],
  lesson: ["method=backtrack&placement=200&lang=en", false],
  "lesson-zh": ["method=backtrack&placement=200&lang=zh", false],
  largest: ["size=1000000000&step=1000000000000000000&lang=en", true],
  loops: ["size=12&view=story&step=3&lang=en", true],
  join: ["size=12&view=story&step=4&lang=en", true],
  shape: ["lang=en", true],
  strip: ["size=4x15&start=0,7&view=story&step=5&lang=en", true],
};

/** Posters, as the page exports them. Each has its link, and perhaps a ready shape or a text to weave. @type {Record<string, { query: string, shape?: string, text?: string }>} */
const POSTERS = {
  untangled: { query: "size=38&symmetry=quarter&pattern=untangled" },
  woven: { query: "palette=ocean", text: "马" },
  whirl: { query: "pattern=whirl&colour=direction", shape: "Ring shape" },
};

await withSite(async (browser, url) => {
  for (const [name, [query, isBoard]] of Object.entries(PICTURES)) {
    const viewport = {
      width: isBoard ? 1000 : 1280,
      height: name === "strip" ? 480 : isBoard ? 800 : 720,
    };
    const page = await browser.newPage({ viewport, reducedMotion: "reduce" });
    await page.goto(`${url}?${query}`, { waitUntil: "networkidle" });
    if (name === "shape") {
      await page.getByText("Shapes and patterns").click();
      await page.getByRole("button", { name: "Knight shape" }).click();
      await page.getByText("Trimmed to fit").waitFor();
      await page.keyboard.press("End");
      await page.waitForURL(/step=\d{3}/);
    }
    if (name.startsWith("lesson"))
      await page
        .getByText(/estimate|估计值/)
        .first()
        .waitFor();
    await (isBoard ? page.locator(".picture") : page).screenshot({
      path: `docs/pictures/${name}.png`,
    });
  }
  for (const [name, { query, shape, text }] of Object.entries(POSTERS)) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 1200 } });
    await page.goto(`${url}?${query}&lang=en`);
    await page.getByText("Shapes and patterns").click();
    if (shape) await page.getByRole("button", { name: shape }).click();
    if (text) {
      await page.getByLabel("Weave it into a full board").check();
      await page.getByLabel("Shape from text").fill(text);
      await page.keyboard.press("Enter");
    }
    if (shape || text) await page.waitForURL(/holes=|weave=/);
    await page.getByText("The knight is home").waitFor({ timeout: 60_000 });
    await page.getByText("Export and share").click();
    await page.getByLabel("Format").selectOption("poster");
    await page.getByLabel("Paper").selectOption("square");
    const saved = page.waitForEvent("download");
    await page.getByRole("button", { name: "Download" }).click();
    await (await saved).saveAs(`docs/pictures/${name}.svg`);
  }
});
