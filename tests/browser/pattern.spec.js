// Patterns and posters.

import { check, findTour } from "../../lib/index.js";
import { encodeHoles } from "../../www/state/holes.js";
import {
  button,
  chooseFormat,
  chooseShape,
  downloaded,
  enter,
  expect,
  field,
  HOME,
  heading,
  keepStill,
  open,
  openMenu,
  PHONE,
  param,
  picture,
  recordStatus,
  settled,
  status,
  tab,
  test,
  unfold,
} from "./page.js";

const combed = (page) => expect(status(page)).toHaveText(HOME, { timeout: 60_000 });

async function table(page) {
  await unfold(page, "Export and share");
  await chooseFormat(page, "table");
  return String((await downloaded(page)).bytes);
}

test("the count falls as a pattern is combed, and it ends on the library's tour @main", async ({
  page,
}) => {
  await open(page, "");
  const said = await recordStatus(page);
  await chooseShape(page, "Untangled");
  await expect(button(page, "Stop here")).toBeVisible();
  await combed(page);
  const counts = (await said())
    .flatMap((text) => /^Crossings: (\d+)/.exec(text)?.[1] ?? [])
    .map(Number);
  expect(new Set(counts).size).toBeGreaterThan(5);
  expect(counts).toEqual(counts.toSorted((a, b) => b - a));
  expect(await table(page)).toBe(findTour({ size: "30", pattern: "untangled" }).tour.text());

  await enter(page, "Start square", "3,4");
  await expect(status(page)).toContainText("of 900");
  expect(await table(page)).toBe(
    findTour({ size: "30", pattern: "untangled", start: "3,4" }).tour.text(),
  );
});

test("stopping keeps the tour so far, and its link shows the same", async ({ page }) => {
  await open(page, "?size=60&pattern=straight");
  await expect(status(page)).toContainText(", from");
  await button(page, "Stop here").click();
  await combed(page);
  const stopped = await table(page);
  expect(check(stopped).kind).toBe("closed");
  expect(await param(page, "rounds")).toMatch(/^\d+$/);
  await page.reload();
  await combed(page);
  expect(await table(page)).toBe(stopped);
});

test("a stopped combing says so, and goes on from its picture to the library's tour", async ({
  page,
}) => {
  await open(page, "?size=20&pattern=straight&rounds=14");
  await combed(page);
  const [turns] = /\d+/.exec(await page.getByText("The combing was stopped early").textContent());
  const said = await recordStatus(page);
  await button(page, "Comb on").click();
  await expect(page.getByText("as seldom as a search could make it")).toBeVisible({
    timeout: 60_000,
  });
  expect((await said()).find((text) => text.startsWith("Turns"))).toContain(`Turns: ${turns},`);
  expect(await table(page)).toBe(findTour({ size: "20", pattern: "straight" }).tour.text());
});

test("a combing that is stopped before its first round keeps its pattern", async ({ page }) => {
  await open(page, "?size=12&pattern=whirl&rounds=0");
  await combed(page);
  expect(await param(page, "rounds")).toBe("0");
  await button(page, "Comb on").click();
  await expect(page.getByText("It circles the centre.")).toBeVisible({ timeout: 60_000 });
});

test("with reduced motion, a stopped combing can go on too", async ({ page }) => {
  await keepStill(page);
  await open(page, "?size=200&pattern=whirl");
  await button(page, "Stop here").click();
  await expect(button(page, "Comb on")).toBeVisible({ timeout: 60_000 });
  await expect.poll(() => param(page, "rounds")).toMatch(/^\d+$/);
  expect(await param(page, "pattern")).toBe("whirl");
});

test("export says to wait for the combing, until it is stopped", async ({ page }) => {
  await openMenu(page, "?size=200&pattern=whirl", "table");
  await expect(status(page)).toContainText(", from");
  await button(page, "Download").click();
  await expect(page.getByText("still being combed")).toBeVisible();
  await button(page, "Stop here").click();
  await combed(page);
  await expect(page.getByText("still being combed")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap on Stop here does not move the slider that takes its place", async ({
    page,
  }) => {
    await open(page, "?size=200&pattern=whirl");
    await expect(status(page)).toContainText(", from");
    const { x, y, width, height } = await button(page, "Stop here").boundingBox();
    const session = await page.context().newCDPSession(page);
    // The taps carry their own times, however busy the machine is.
    async function tapAt(timestamp) {
      const send = (type, touchPoints) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
      await send("touchStart", [{ x: x + width / 2, y: y + height / 2 }]);
      await send("touchEnd", []);
      await settled(page);
    }
    const now = Date.now() / 1000;
    await tapAt(now);
    await combed(page);
    await tapAt(now + 0.15);
    await expect(status(page)).toHaveText(HOME);
    await tapAt(now + 2);
    await expect(status(page)).toContainText("of 40000");
  });
});

test("a text that is typed without Enter is what the next press weaves or combs", async ({
  page,
}) => {
  async function after(press) {
    await open(page, "");
    await unfold(page, "Shapes and patterns");
    await field(page, "Shape from text").fill("I");
    await press.click();
    await expect(button(page, "No pattern")).toBeVisible();
    await expect(field(page, "Shape from text")).toHaveValue("I");
    // The letter is far narrower than the knight or a plain board.
    expect(Number(await field(page, "Columns").inputValue())).toBeLessThan(
      0.7 * Number(await field(page, "Rows").inputValue()),
    );
  }
  await after(field(page, "Weave it into a full board"));
  await expect(field(page, "Weave it into a full board")).toBeChecked();
  await after(button(page, "Woven figure"));
  await after(button(page, "Whirl"));
});

test("a height that is typed without Enter holds for the shape that the next press makes", async ({
  page,
}) => {
  await open(page, "");
  await unfold(page, "Shapes and patterns");
  for (const [height, press] of [
    ["24", button(page, "Woven figure")],
    ["28", button(page, "Ring shape")],
    ["32", field(page, "Weave it into a full board")],
    ["36", button(page, "Heart shape")],
  ]) {
    await field(page, "Height").fill(height);
    await press.click();
    await expect(field(page, "Rows")).toHaveValue(height);
  }
});

test("a text that is typed without Enter is the board of whatever is pressed next", async ({
  page,
}) => {
  for (const [press, name] of [
    [button(page, "Another tour"), "seed"],
    [tab(page, "Play"), "view"],
  ]) {
    await open(page, "");
    await unfold(page, "Shapes and patterns");
    await field(page, "Shape from text").fill("T");
    await press.click();
    await expect.poll(() => param(page, name)).not.toBe(null);
    expect(await param(page, "holes")).not.toBe(null);
  }
});

test("a woven figure is scaled to a typed size, and is whole again at its own", async ({
  page,
}) => {
  const weave = () => param(page, "weave");
  const spelt = (...rows) =>
    encodeHoles(Uint8Array.from(rows.join(""), (it) => Number(it === "#")));
  const sides = spelt(...Array(6).fill("..########.."));
  await open(page, `?size=6x12&weave=${sides}`);
  await enter(page, "Columns", "6");
  await expect.poll(weave).toBe(spelt("######", ...Array(3).fill(".####."), "######", "######"));
  await enter(page, "Columns", "210");
  await expect(page.getByText("Patterns are for boards up to 200×200.")).toBeVisible();
  await enter(page, "Columns", "12");
  await expect.poll(weave).toBe(sides);
});

test("a text is woven into a full board, or cut out again", async ({ page }) => {
  await open(page, "");
  await unfold(page, "Shapes and patterns");
  await field(page, "Weave it into a full board").check();
  await enter(page, "Height", "24");
  await enter(page, "Shape from text", "T");
  await expect(page.getByText("Its moves are steep in the figure")).toBeVisible({
    timeout: 60_000,
  });
  await expect.poll(() => param(page, "colour")).toBe("direction");
  expect([await param(page, "holes"), await field(page, "Rows").inputValue()]).toEqual([
    null,
    "24",
  ]);
  await unfold(page, "Export and share");
  await chooseFormat(page, "gif");
  expect((await downloaded(page)).name).toMatch(/-weave-combing.gif$/);
  await chooseFormat(page, "svg");
  expect(check(String((await downloaded(page)).bytes)).kind).toBe("closed");
  await button(page, "Half-turn symmetry").click();
  await expect(page.getByText("turned by 180°")).toBeVisible({ timeout: 60_000 });
  await expect(page.getByText("Its moves are steep in the figure")).toBeVisible();
  await field(page, "Weave it into a full board").uncheck();
  await expect.poll(() => param(page, "holes")).not.toBe(null);
  expect(await param(page, "weave")).toBe(null);
});

test("a pattern says why it cannot be had, and gives way to a board that cannot have it", async ({
  page,
}) => {
  await open(page, "?size=300&pattern=whirl");
  await expect(page.getByText("Patterns are for boards up to 200×200.")).toBeVisible();
  await open(page, "?size=8&pattern=whirl");
  await tab(page, "Methods").click();
  await expect(page.getByText("pattern plays no part here")).toBeVisible();
  await tab(page, "Tour").click();
  await button(page, "10⁹").click();
  await expect(heading(page, "A closed tour in")).toBeVisible();
  const why = page.getByText("The pattern is off here. Patterns are for boards up to 200×200.");
  await expect(why).toBeVisible();
  await button(page, "6×6").click();
  await expect(why).toBeHidden();
});

test("the animation of a combing has no numbers, though the board shows them", async ({ page }) => {
  await open(page, "?size=8&pattern=whirl&step=64");
  await expect(page.getByText("It circles the centre.")).toBeVisible({ timeout: 60_000 });
  await unfold(page, "Export and share");
  await chooseFormat(page, "gif");
  const [screen, { bytes }] = [await picture(page), await downloaded(page)];
  await unfold(page, "Options");
  await field(page, "Show numbers").uncheck();
  expect(await picture(page)).not.toBe(screen);
  expect((await downloaded(page)).bytes.equals(bytes)).toBe(true);
});

test("the offline file combs too", async ({ page }) => {
  await page.goto(`file://${process.cwd()}/dist/knights-tour.html?size=12&pattern=whirl`);
  await combed(page);
  await expect(page.getByText("It circles the centre.")).toBeVisible();
});

test("colouring by direction changes the picture and the legend, and is in the link", async ({
  page,
}) => {
  await open(page, "?size=40&step=1600");
  const before = await picture(page);
  await unfold(page, "Options");
  await field(page, "Colour by direction").check();
  expect(await picture(page)).not.toBe(before);
  await expect(page.locator(".legend")).toHaveText(/direction of each move/, {
    useInnerText: true,
  });
  await expect.poll(() => param(page, "colour")).toBe("direction");
});

test("a poster has its paper, margin, line and caption, as SVG, PNG and plot", async ({ page }) => {
  await openMenu(page, "?size=10x12&step=7", "poster");
  const preview = page.getByRole("img", { name: "Preview of the poster" });
  await expect(preview).toHaveAttribute("src", /^blob:/);
  await page.getByLabel("Margin").fill("30");
  await page.getByLabel("Line:").fill("2");
  await field(page, "Rounded corners").uncheck();
  await field(page, "Caption, if you want one").fill("<b>马 & co");
  const poster = String((await downloaded(page)).bytes);
  for (const part of [
    'width="297mm" height="210mm"',
    'stroke-width="2"',
    ">&lt;b&gt;马 &amp; co</text>",
    " 31.00",
  ])
    expect(poster).toContain(part);
  expect(poster).not.toMatch(/\dQ/);

  await chooseFormat(page, "posterPlot");
  const plot = String((await downloaded(page)).bytes);
  expect([plot.match(/M\d/g).length, /<text|<rect/.test(plot)]).toEqual([1, false]);
  expect(() => check(plot)).toThrow();

  await chooseFormat(page, "posterPng");
  for (const [paper, width, height, dots] of [
    ["a4", 3508, 2480, 300],
    ["a3", 4861, 3438, 294],
  ]) {
    await field(page, "Paper").selectOption(paper);
    const { bytes } = await downloaded(page);
    const perMetre = bytes.readUInt32BE(bytes.indexOf("pHYs") + 4);
    expect([bytes.readUInt32BE(16), bytes.readUInt32BE(20), Math.round(perMetre * 0.0254)]).toEqual(
      [width, height, dots],
    );
  }
  await button(page, "10⁹").click();
  await expect(page.getByText("A poster holds up to")).toBeVisible();
});
