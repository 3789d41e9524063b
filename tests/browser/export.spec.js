import { readFileSync } from "node:fs";
import {
  button,
  chooseFormat,
  chooseShape,
  downloaded,
  expect,
  field,
  HOME,
  heading,
  open,
  openMenu,
  share,
  status,
  tab,
  test,
} from "./page.js";

/** The size of an image, and the share of it that is strongly coloured. */
const examine = (page, bytes) =>
  page.evaluate(async (base64) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]),
    );
    const pen = new OffscreenCanvas(400, 400).getContext("2d");
    pen.drawImage(image, 0, 0, 400, 400);
    const pixels = new Uint32Array(pen.getImageData(0, 0, 400, 400).data.buffer);
    const vivid =
      pixels.filter((pixel) => Math.abs((pixel & 255) - ((pixel >> 8) & 255)) > 40).length /
      pixels.length;
    return { width: image.width, height: image.height, vivid };
  }, bytes.toString("base64"));

test("each text format downloads just as the command writes it @main", async ({ page }) => {
  await openMenu(page, "?size=5x6&start=1,2&step=3");
  for (const format of ["table", "plain", "pairs", "textbook", "algebraic", "csv", "json"]) {
    await chooseFormat(page, format);
    expect(String((await downloaded(page)).bytes)).toBe(
      readFileSync(`tests/golden/5x6.${format}`, "utf8"),
    );
  }
});

test("pictures are at print resolution, of the whole board or of the view @main", async ({
  page,
}) => {
  await openMenu(page, "?size=1000000000&step=999999999999999999&camera=500,500,12", "png");
  await field(page, "Pictures and prints stop at this step").uncheck();
  const whole = await downloaded(page);
  expect(whole.name).toBe("knights-tour-1000000000x1000000000.png");
  expect(await examine(page, whole.bytes)).toEqual({
    width: 3600,
    height: 3600,
    vivid: expect.closeTo(0.737, 2),
  });
  await chooseFormat(page, "pngView");
  const view = await downloaded(page);
  expect(view.name).toBe("knights-tour-1000000000x1000000000-view.png");
  const { width, height, vivid } = await examine(page, view.bytes);
  expect([width, height < 3000, vivid > 0.02, vivid < 0.3]).toEqual([3600, true, true, true]);
});

test("the animation's encoder is loaded on demand, and it shows every move", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await openMenu(page, "?size=3x4&step=1", "csv");
  await downloaded(page);
  expect(requests.join()).not.toContain("animation");
  await chooseFormat(page, "gif");
  const { bytes } = await downloaded(page);
  expect(requests.join()).toContain("animation");
  const frames = await page.evaluate(
    async (data) => {
      const decoder = new ImageDecoder({ type: "image/gif", data: new Uint8Array(data) });
      await Promise.all([decoder.completed, decoder.tracks.ready]);
      return decoder.tracks.selectedTrack.frameCount;
    },
    [...bytes],
  );
  expect(frames).toBe(11 * 5 + 1);
});

test("a search's tour is exported, but not before it is found", async ({ page }) => {
  await openMenu(page, "?size=6&start=0,2&method=backtrack", "plain");
  await button(page, "Download").click();
  await expect(page.getByText("no whole tour to export")).toBeVisible();
  await button(page, "Full speed").click();
  await expect(status(page)).toHaveText(HOME);
  expect(String((await downloaded(page)).bytes)).toMatch(/^7 10 1 14 17 28 \n/);
});

test("a long export shows progress and can be cancelled, and one too large says what to do", async ({
  page,
}) => {
  await openMenu(page, "?size=100&step=1", "gif");
  await button(page, "Download").click();
  await expect
    .poll(() => page.getByRole("progressbar").evaluate((bar) => bar.value))
    .toBeGreaterThan(0);
  await share(page, "Copy link");
  await expect(page.getByText(/The link is copied|Copy the link from here/)).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByText("Cancelled.")).toBeVisible();

  await openMenu(page, "?size=1000000&step=1", "table");
  await button(page, "Download").click();
  await expect(page.getByText(/about 13\sTB.*knights-tour solve 1000000x1000000/)).toBeVisible();
});

test("a file that was cancelled is not handed over when it is ready", async ({ page }) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const names = [];
  page.on("download", (download) => names.push(download.suggestedFilename()));
  await page.route(/rest.*wasm$/, (route) => held.then(() => route.continue()));
  await openMenu(page, "?size=6&step=36", "board");
  await button(page, "Download").click();
  await button(page, "Cancel").click();
  release();
  await chooseFormat(page, "csv");
  await downloaded(page);
  expect(names).toEqual(["knights-tour-6x6.csv"]);
});

test("text and the link are copied", async ({ page, context, baseURL }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openMenu(page, "?size=5x6&start=1,2&step=9", "csv");
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await button(page, "Copy").click();
  await expect.poll(clipboard).toBe(readFileSync("tests/golden/5x6.csv", "utf8"));
  await share(page, "Copy link");
  await expect.poll(clipboard).toBe(`${baseURL}?size=5x6&start=1,2&step=9`);
});

test("Copy hands the clipboard a promise within the click, as WebKit demands", async ({ page }) => {
  await openMenu(page, "?step=9", "png");
  const calls = await button(page, "Copy").evaluate((copy) => {
    let calls = 0;
    navigator.clipboard.write = async () => calls++;
    copy.click();
    return calls;
  });
  expect(calls).toBe(1);
  await expect(page.getByText("Copied: Picture of the whole board (PNG).")).toBeVisible();
});

/** Those on plates. The knight wears its own. */
const numbersIn = (svg) =>
  [...svg.matchAll(/<circle[^>]*><text[^>]*>(\d+)</g)].map(([, number]) => Number(number));

test("the drawing matches the screen: its step, numbers, path, labels and theme", async ({
  page,
}) => {
  await openMenu(page, "?size=5x6&start=1,2&step=3", "svg");
  const drawing = async () => String((await downloaded(page)).bytes);
  const paused = await drawing();
  expect([numbersIn(paused), paused.includes(">f</text>")]).toEqual([[1, 2], true]);
  await field(page, "Pictures and prints stop at this step").uncheck();
  const whole = await drawing();
  const strokes = (svg) => svg.match(/<path stroke.*/g);
  expect(strokes(whole)).toEqual(strokes(readFileSync("tests/golden/5x6.svg", "utf8")));
  await tab(page, "Check").click();
  await expect(page.getByText("Saved as")).toBeHidden();
  await field(page, "Your tour").fill(whole);
  await expect(heading(page, "Closed tour, 5×6")).toBeVisible();

  await page.emulateMedia({ colorScheme: "dark" });
  await openMenu(page, "?size=5x6&step=30&hide=path,numbers&labels=numbers", "svg");
  const bare = await drawing();
  expect([numbersIn(bare), strokes(bare), bare.includes(">f<"), bare.includes("#14151a")]).toEqual([
    [],
    null,
    false,
    true,
  ]);
});

test("a half-played game is drawn without its undone moves", async ({ page }) => {
  await openMenu(page, "?view=play&moves=tt&step=2", "svg");
  expect(numbersIn(String((await downloaded(page)).bytes))).toEqual([1]);
  await chooseFormat(page, "png");
  const undone = (await downloaded(page)).bytes;
  await openMenu(page, "?view=play&moves=t&step=2", "png");
  expect(undone.equals((await downloaded(page)).bytes)).toBe(true);
});

test("a print at step 1 is a worksheet, and at the last step the answer", async ({ page }) => {
  async function vividInPrint(query) {
    await open(page, query);
    const url = await page.evaluate(() => {
      dispatchEvent(new Event("beforeprint"));
      return document.querySelector(".print canvas").toDataURL();
    });
    return (await examine(page, Buffer.from(url.split(",")[1], "base64"))).vivid;
  }
  expect(await vividInPrint("?step=1")).toBeLessThan(0.002);
  expect(await vividInPrint("?step=64")).toBeGreaterThan(0.05);
});

test("printing gives the whole board on one sheet", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, "?size=12x10&step=2");
  for (const landscape of [false, true]) {
    const pdf = (await page.pdf({ format: "A4", landscape })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
    expect(Number(pdf.match(/\/Height (\d+)/)[1])).toBeGreaterThan(3000);
  }
});

test("the drawing of a semi-magic tour has its sums", async ({ page }) => {
  await openMenu(page, "?view=gallery&tour=beverley", "svg");
  expect(String((await downloaded(page)).bytes).match(/>260</g)).toHaveLength(16);
});

test("a picture needs no more of the solver than the first screen has", async ({ page }) => {
  await page.route(/rest.*wasm$/, (route) => route.fulfill({ body: "broken" }));
  await openMenu(page, "?size=6&step=36", "png");
  expect((await downloaded(page)).name).toBe("knights-tour-6x6.png");
});

test("a view with a board of its own does not offer the link's board as a file", async ({
  page,
}) => {
  await openMenu(page, "?size=6", "board");
  await chooseShape(page, "Famous tours");
  await expect(field(page, "Format")).toHaveValue("table");
  await expect(page.getByRole("option", { name: "The board alone" })).toHaveCount(0);
});

test("the board is exported from a view that shows none", async ({ page }) => {
  await openMenu(page, "?size=3x4&view=race&placement=1", "board");
  expect(String((await downloaded(page)).bytes)).toBe("S...\n....\n....\n");
});
