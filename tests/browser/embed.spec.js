import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import {
  board,
  button,
  expect,
  open,
  openMenu,
  PHONE,
  settled,
  share,
  status,
  test,
  touch,
  violations,
} from "./page.js";

const SCRIPT = '<script src="knights-tour-element.js"></script>';

/** Opens a page of somebody else's, beside the site. Many course pages are not in UTF-8. */
async function host(page, body, style = "") {
  const html = `<!doctype html><html lang="en"><meta charset="gbk"><title>Host</title><link rel="icon" href="data:,"><style>${style}</style><main><h1>A course</h1>${body}</main>`;
  await page.route("**/host.html", (route) =>
    route.fulfill({ contentType: "text/html", body: html }),
  );
  await page.goto("./host.html");
}

/** Whether all of something lies within a box. */
async function expectInside(locator, outer) {
  const { x, y, width, height } = await locator.boundingBox();
  expect(
    Math.min(
      x - outer.x,
      y - outer.y,
      outer.x + outer.width - x - width,
      outer.y + outer.height - y - height,
    ),
  ).toBeGreaterThanOrEqual(0);
}

test("a framed board is whole from 320×320 up, and leads to the full page", async ({ page }) => {
  for (const [width, height] of [
    [320, 320],
    [560, 420],
    [900, 400],
  ]) {
    for (const query of [
      "size=8&step=9",
      "size=1000000000&step=9",
      "method=backtrack&placement=9",
      "size=12&view=story&step=3",
    ]) {
      await host(
        page,
        `<iframe title="Tour" src="./?${query}&embed=1" width="${width}" height="${height}"></iframe>`,
      );
      const [frame, box] = [
        page.frameLocator("iframe"),
        await page.locator("iframe").boundingBox(),
      ];
      await expect(status(frame)).not.toBeEmpty();
      for (const part of [
        board(frame),
        status(frame),
        button(frame, "Play"),
        frame.getByRole("link"),
      ])
        await expectInside(part, box);
      expect((await board(frame).boundingBox()).height, query).toBeGreaterThan(130);
      await expect(frame.getByRole("tablist")).toHaveCount(0);
    }
  }
  const [opened] = await Promise.all([
    page.waitForEvent("popup"),
    page.frameLocator("iframe").getByRole("link", { name: "Open the full page" }).click(),
  ]);
  await expect(opened.getByRole("tablist")).toBeVisible();
  expect(opened.url()).toContain("view=story&step=3");
});

test("the embed code from the menu shows the same board, and leaves the host's history alone", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openMenu(page, "?size=6&seed=4&step=7");
  const shown = await status(page).textContent();
  await share(page, "Copy embed code");
  await expect(page.getByText("The code is copied.")).toBeVisible();
  await host(page, await page.evaluate(() => navigator.clipboard.readText()));
  const [frame, entries] = [page.frameLocator("iframe"), await page.evaluate(() => history.length)];
  await expect(status(frame)).toHaveText(shown);
  await board(frame).click();
  await settled(page.frames()[1]);
  await expect(status(frame)).toHaveText(shown);
  await button(frame, "Start here").click();
  await expect(status(frame)).not.toHaveText(shown);
  await button(frame, "Back to the original").click();
  await expect(status(frame)).toHaveText(shown);
  await expect(button(frame, "Back to the original")).toBeHidden();
  expect(await page.evaluate(() => history.length)).toBe(entries);
  expect(
    (await new AxeBuilder({ page }).disableRules(["landmark-unique"]).analyze()).violations,
  ).toEqual([]);
});

for (const [kind, body, within] of [
  [
    "frame",
    '<iframe title="Tour" src="./?size=200&step=1&embed=1" width="500" height="500"></iframe>',
    (page) => page.frameLocator("iframe"),
  ],
  ["element", `${SCRIPT}<knights-tour size="200" step="1"></knights-tour>`, (page) => page],
]) {
  test(`over the ${kind}, the wheel scrolls the host until the board is focused, and after Esc`, async ({
    page,
  }) => {
    await host(page, body, "body { height: 3000px }");
    const scope = within(page);
    await expect(status(scope)).toContainText("Step 1 of");
    await board(scope).hover();
    await page.mouse.wheel(0, 40);
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(40);
    await board(scope).click();
    const scrolled = await page.evaluate(() => scrollY);
    await expect(async () => {
      await page.mouse.wheel(0, -200);
      await expect(button(scope, "Fit")).toBeEnabled({ timeout: 1000 });
    }).toPass();
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
    await page.keyboard.press("Escape");
    await page.mouse.wheel(0, 40);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);
  const VIEWPORT = '<meta name="viewport" content="width=device-width">';
  const STAGE = "size=24&view=story&step=5";

  for (const [where, show] of Object.entries({
    "a story on the full page": (page) => open(page, `?${STAGE}`),
    "a story in an element": (page) =>
      host(
        page,
        `${VIEWPORT}${SCRIPT}<knights-tour size="24" view="story" step="5"></knights-tour>`,
        "body { height: 3000px }",
      ),
    "an author's close-up": (page) =>
      host(
        page,
        `${VIEWPORT}${SCRIPT}<knights-tour size="99" camera="50,50,20" step="5"></knights-tour>`,
        "body { height: 3000px }",
      ),
  })) {
    test(`over ${where} a swipe scrolls the page, until the reader zooms`, async ({ page }) => {
      await show(page);
      await expect(button(page, "Fit")).toBeVisible();
      await settled(page);
      const box = await board(page).boundingBox();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      const picture = () => board(page).evaluate((canvas) => canvas.toDataURL());
      const swipe = async () => {
        await touch(
          page,
          [0, 20, 60, 100].map((up) => [{ x, y: y + 50 - up }]),
        );
        await settled(page);
      };
      const before = await picture();
      await swipe();
      expect(await page.evaluate(() => scrollY)).toBeGreaterThan(30);
      expect((await picture()) === before).toBe(true);

      await show(page);
      await expect(button(page, "Fit")).toBeVisible();
      await page.evaluate(() => scrollTo(0, 0));
      await touch(
        page,
        [20, 30, 40].map((half) => [
          { x: x - half, y },
          { x: x + half, y },
        ]),
      );
      await settled(page);
      const zoomed = await picture();
      await swipe();
      expect(await page.evaluate(() => scrollY)).toBe(0);
      expect((await picture()) === zoomed).toBe(false);
    });
  }
});

test("in Vue, step is both an attribute and a method @main", async ({ page }) => {
  await host(page, `${SCRIPT}<div id="app"></div>`);
  await page.addScriptTag({ path: "node_modules/vue/dist/vue.runtime.global.prod.js" });
  await page.evaluate(() => {
    window.props = Vue.reactive({ size: 6, step: "1", open: false });
    Vue.createApp(() => Vue.h("knights-tour", { ...props })).mount("#app");
  });
  await expect(status(page)).toHaveText("Step 1 of 36 · a6");
  await expect(page.getByRole("alert")).toBeEmpty();
  await page.locator("knights-tour").evaluate((tour) => tour.step(2));
  await expect(status(page)).toContainText("Step 3 of 36");
  await page.evaluate(() => Object.assign(props, { step: 9 }));
  await expect(status(page)).toContainText("Step 9 of 36");
  await page.evaluate(() => Object.assign(props, { step: undefined }));
  await expect(button(page, "Pause")).toBeVisible();
});

test("a step that is set before the element is defined is not lost", async ({ page }) => {
  const early = '<script>document.querySelector("knights-tour").step = 7</script>';
  await host(page, `<knights-tour></knights-tour>${early}${SCRIPT}`);
  await page.locator("knights-tour").evaluate((tour) => tour.step(2n));
  await expect(status(page)).toContainText("Step 9 of 64");
});

test("calls wait for an element to be attached, and it keeps its place when it is moved", async ({
  page,
}) => {
  await host(page, `${SCRIPT}<div lang="zh"></div>`);
  await page.evaluate(async () => {
    window.tour = document.createElement("knights-tour");
    await tour.step(20);
    await tour.play();
    tour.setAttribute("step", "10");
    document.body.append(tour);
  });
  await expect(status(page)).toContainText(/Step 3\d of 64/);
  await page.evaluate(() => tour.pause());
  await settled(page);
  const place = await status(page).textContent();
  const canvas = await board(page).elementHandle();
  await page.evaluate(() => document.querySelector("h1").after(tour));
  await settled(page);
  expect(await canvas.evaluate((canvas) => canvas.isConnected)).toBe(true);
  await page.evaluate(() => tour.remove());
  await page.evaluate(() => document.body.append(tour));
  await expect(status(page)).toHaveText(place);
  await page.evaluate(() => document.querySelector("[lang=zh]").append(tour));
  await expect(status(page)).toContainText(`第 ${place.match(/\d+/)} 步`);
});

test("the manual's example runs, in a story too", async ({ page }) => {
  const [, example] = /```html\n(.*?)```/s.exec(readFileSync("docs/embedding.md", "utf8"));
  for (const size of ['size="8x8"', 'size="12" view="story"']) {
    await host(page, example.replace('size="8x8"', size));
    await expect(page.locator("output")).toHaveText(/^Step [2-9]/);
  }
});

test("the host's root font size does not change the element's text", async ({ page }) => {
  const sizes = [];
  for (const root of ["100%", "62.5%", "100px"]) {
    await host(
      page,
      `${SCRIPT}<knights-tour step="1"></knights-tour>`,
      `html { font-size: ${root} }`,
    );
    sizes.push(
      await status(page).evaluate(
        (line) => `${getComputedStyle(line).fontSize} ${line.clientWidth}`,
      ),
    );
  }
  expect(sizes).toEqual(sizes.map(() => expect.stringMatching(/^13px /)));
  expect(new Set(sizes).size).toBe(1);
});

for (const [name, style] of Object.entries({
  "dark colours in a light page": "--knights-tour-background: #111; --knights-tour-text: #eee",
  "a dark background alone": "--knights-tour-background: #123",
  "light colours in a dark page":
    "color-scheme: dark; --knights-tour-background: #fff; --knights-tour-text: #222",
})) {
  test(`${name} leave every word readable`, async ({ page }) => {
    await host(
      page,
      `${SCRIPT}<knights-tour view="story" step="2" style="${style}"></knights-tour>`,
    );
    await expect(status(page)).toContainText("Stage 2");
    const { violations, passes } = await new AxeBuilder({ page })
      .withRules("color-contrast")
      .analyze();
    expect(violations).toEqual([]);
    expect(passes[0].nodes.some(({ html }) => html.includes("caption"))).toBe(true);
  });
}

test("Play says what to do and what a hint found, and backtracking has a key", async ({ page }) => {
  await host(
    page,
    `${SCRIPT}<knights-tour view="play" moves="t"></knights-tour>`,
    "knights-tour { width: 320px }",
  );
  await expect(page.getByText("Choose a marked square")).toBeVisible();
  await button(page, "Hint").click();
  await expect
    .poll(() => status(page).evaluate((line) => getComputedStyle(line, "::after").content))
    .toMatch(/Try \w\d/);
  await button(page, "Finish it for me").click();
  await button(page, "Back to the original").click();
  await expect(status(page)).toHaveText("Step 2 of 64 · c7");
  await page.locator("knights-tour").evaluate((tour) => tour.setAttribute("view", "backtrack"));
  for (const word of ["next", "free", "tried", "taken"])
    await expect(page.getByText(word, { exact: true })).toBeVisible();
});

test("an element plays, pauses and steps, with an event for each step @main", async ({ page }) => {
  await host(page, `${SCRIPT}<knights-tour size="30x30" start="d4" step="1"></knights-tour>`);
  const events = await page.evaluate(async () => {
    const [tour, events] = [document.querySelector("knights-tour"), []];
    await tour.pause();
    tour.addEventListener("step", ({ detail }) =>
      events.push({ ...detail, step: Number(detail.step) }),
    );
    await tour.step();
    await tour.step(10);
    await tour.step(-1);
    await tour.play();
    while (events.length < 40) await new Promise(requestAnimationFrame);
    await tour.pause();
    return events;
  });
  const walked = events.slice(2);
  expect(events.map(({ step }) => step)).toEqual([2, 12, ...walked.map((_, i) => 11 + i)]);
  const lengths = walked
    .slice(1)
    .map(
      ({ square }, i) =>
        (square.row - walked[i].square.row) ** 2 + (square.col - walked[i].square.col) ** 2,
    );
  expect(new Set(lengths)).toEqual(new Set([5]));
  await expect(status(page)).toContainText(`Step ${events.at(-1).step} of 900`);

  await page.locator("knights-tour").evaluate((tour) => tour.setAttribute("size", "6"));
  await expect(status(page)).toContainText("Step 1 of 36 · d4");
});

test("an element takes its orders once its tour has been combed", async ({ page }) => {
  await host(page, `${SCRIPT}<knights-tour size="12" pattern="whirl" step="1"></knights-tour>`);
  await page.locator("knights-tour").evaluate((tour) => tour.step(4));
  await expect(status(page)).toContainText("Step 5 of 144");
});

test("ten elements share one solver, keep to themselves, rest out of sight and go without a trace", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...args) => {
      const instance = await instantiate(...args);
      if (instance.exports.memory)
        window.memories = [...(window.memories ?? []), instance.exports.memory];
      return instance;
    };
  });
  const tours = Array.from(
    { length: 10 },
    (_, i) => `<knights-tour size="${20 + 2 * i}" ${i === 1 ? 'lang="zh-CN"' : ""}></knights-tour>`,
  );
  await host(page, SCRIPT + tours.join(""), "knights-tour { width: 400px }");
  const nth = (i) => page.locator("knights-tour").nth(i);
  await expect(status(nth(0))).toContainText(/Step \d\d+ of 400/);
  await expect(status(nth(1))).toContainText("484 步");
  await expect(status(nth(9))).toContainText("Step 1 of 1444");
  await nth(9).scrollIntoViewIfNeeded();
  await expect(status(nth(9))).toContainText(/Step \d\d+ of 1444/);
  const resting = await status(nth(0)).textContent();
  await expect(status(nth(9))).not.toHaveText(await status(nth(9)).textContent());
  expect(await status(nth(0)).textContent()).toBe(resting);
  expect(await page.evaluate(() => window.memories.length)).toBe(1);

  const grown = await page.evaluate(async () => {
    const sizes = [];
    window.removed = [];
    for (const tour of document.querySelectorAll("knights-tour")) tour.remove();
    for (let round = 0; round < 8; round++) {
      const tour = document.createElement("knights-tour");
      tour.setAttribute("size", "600");
      tour.setAttribute("method", "warnsdorff");
      await document.body.appendChild(tour).step();
      tour.remove();
      window.removed.push(new WeakRef(tour));
      sizes.push(window.memories[0].buffer.byteLength);
    }
    return sizes.at(-1) - sizes[2];
  });
  expect(grown).toBe(0);
  await settled(page);
  await page.requestGC();
  expect(await page.evaluate(() => window.removed.filter((tour) => tour.deref()).length)).toBe(0);
});

test("an element takes its colours from the host, and follows their changes", async ({ page }) => {
  await host(
    page,
    `${SCRIPT}<knights-tour step="64" hide="numbers"></knights-tour>`,
    "knights-tour { --knights-tour-path: lime; --knights-tour-light-squares: hsl(0 100% 50%) }",
  );
  const shareOf = (colour) =>
    board(page).evaluate((canvas, colour) => {
      const pixels = new Uint32Array(
        canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer,
      );
      return pixels.filter((pixel) => pixel === colour).length / pixels.length;
    }, colour);
  await expect.poll(() => shareOf(0xff00ff00)).toBeGreaterThan(0.05);
  expect(await shareOf(0xff0000ff)).toBeGreaterThan(0.2);
  await page
    .locator("knights-tour")
    .evaluate(({ style }) => style.setProperty("--knights-tour-path", "blue"));
  await expect.poll(() => shareOf(0xffff0000)).toBeGreaterThan(0.05);
  await page.evaluate(() => document.body.style.setProperty("color-scheme", "dark"));
  await expect.poll(() => shareOf(0xff29211f)).toBeGreaterThan(0.2);
});

test("a bad attribute, or a board without a tour, gets a message as text", async ({ page }) => {
  await host(
    page,
    `${SCRIPT}<knights-tour size="<img src=x>" step="2"></knights-tour><knights-tour size="4"></knights-tour>`,
  );
  await expect(page.getByRole("alert").first()).toContainText("such as 8x8, not “<img src=x>”");
  await expect(page.locator("img")).toHaveCount(0);
  await expect(page.getByText(/every path from every start has been tried/)).toBeVisible();
  expect(await violations(page)).toEqual([]);
});

test("a small element shows all three lanes of a race, and says that it cannot check", async ({
  page,
}) => {
  const elements =
    '<knights-tour view="race" size="6" start="0,5"></knights-tour><knights-tour view="check"></knights-tour>';
  await host(page, SCRIPT + elements, "knights-tour { width: 320px }");
  await expect(page.getByText("is third")).toBeVisible();
  const race = await page.getByRole("region", { name: "Race" }).boundingBox();
  await expectInside(page.getByText("Tour found").nth(2), race);
  await expect(page.getByText("Checking needs the full page")).toBeVisible();
});
