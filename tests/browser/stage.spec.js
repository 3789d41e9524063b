import { expect, test } from "@playwright/test";
import { createServer } from "vite";
import { board, button, enter, inkAt, status } from "./page.js";

test("two stages in one document each keep to themselves", async ({ page }) => {
  const server = await createServer({
    server: { host: "127.0.0.1", port: 0, hmr: false, watch: null },
  });
  try {
    await server.listen();
    await page.goto(`${server.resolvedUrls.local[0]}tests/browser/two-stages.html`);
    const [first, second] = [0, 1].map((i) => page.getByRole("region").nth(i));
    await button(first, "Step forward").click();
    await enter(second, "Step", "80");
    await board(second).press("ArrowRight");
    await expect(status(first)).toContainText("Step 4 of 36");
    await expect(status(second)).toContainText("Step 81 of 100");
    const vivid = async (stage) =>
      (await inkAt(Object.assign(stage, { evaluate: page.evaluate.bind(page) }))).vivid;
    expect(await vivid(first)).toBeGreaterThan(0.001);
    expect(await vivid(second)).toBeGreaterThan(3 * (await vivid(first)));
    const ids = await page.locator("[id]").evaluateAll((all) => all.map(({ id }) => id));
    expect(new Set(ids).size).toBe(ids.length);
  } finally {
    await server.close();
  }
});
